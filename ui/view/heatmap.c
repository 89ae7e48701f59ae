/* The heat map's widget: painting, tooltips, and choosing a day by pointer or keyboard. */
#include "base/util.h"
#include "loam-locale.h"
#include "view/heatmap-layout.h"
#include "view/palette.h"
#include "view/part.h"

#include <glib/gi18n.h>

#define MIN_WIDTH 160
#define GAP 6
#define LEADING 3
#define LEGEND_WIDTH 160
#define SWATCH 10
#define NO_DAY G_MININT

#define LOAM_TYPE_HEATMAP_AREA (loam_heatmap_area_get_type ())
G_DECLARE_FINAL_TYPE (LoamHeatmapArea, loam_heatmap_area, LOAM, HEATMAP_AREA, GtkWidget)

struct _LoamHeatmapArea {
  GtkWidget parent_instance;
  LoamHeatmap *heatmap;
  int cursor;                /* The day that keys act on. */
  int hovered;               /* Or NO_DAY. */
  GtkEventController *click; /* Only with a handler, since without one it drags the card. */
};

G_DEFINE_FINAL_TYPE (LoamHeatmapArea, loam_heatmap_area, GTK_TYPE_WIDGET)

typedef struct {
  LoamHeatmapArea *area;
  GtkSnapshot *snapshot;
  PangoLayout *text;
  LoamHeatmapLayout layout;
  GdkRGBA shades[LOAM_HEATMAP_LEVELS + 1];
} Painter;

static char *
format_day (int day, const char *format)
{
  g_autoptr (GDateTime) date = loam_heatmap_date (day);
  char *text = g_date_time_format (date, format);

  return text ? text : g_strdup ("");
}

static int
find_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return (int) ((g_date_time_to_unix (now) * G_USEC_PER_SEC + g_date_time_get_utc_offset (now))
                / G_TIME_SPAN_DAY);
}

static char *
describe_day (LoamHeatmapArea *self, int day)
{
  g_autoptr (GDateTime) date = loam_heatmap_date (day);
  g_autofree char *name = loam_locale_format_time (date, LOAM_SHOW_WEEKDAY | LOAM_SHOW_DATE);
  g_autofree char *value = loam_heatmap_print_value (self->heatmap, day, TRUE);

  if (self->heatmap->days[day - self->heatmap->first].point < 0)
    return g_steal_pointer (&name);
  return g_strdup_printf ("%s: %s", name, value);
}

static int
set_text (PangoLayout *layout, const char *text)
{
  int width;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

static LoamHeatmapLayout
lay_out (LoamHeatmapArea *self, int width, int height)
{
  g_autoptr (PangoLayout) text = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  int gutter = 0, line;

  for (int day = 0; day < 7; day++) {
    g_autofree char *name = format_day (day, "%a");

    gutter = MAX (gutter, set_text (text, name));
  }
  pango_layout_get_pixel_size (text, NULL, &line);
  return loam_heatmap_lay_out (self->heatmap, width, height, gutter + GAP, line + LEADING);
}

static LoamHeatmapLayout
lay_out_as_shown (LoamHeatmapArea *self)
{
  return lay_out (self, gtk_widget_get_width (GTK_WIDGET (self)),
                  gtk_widget_get_height (GTK_WIDGET (self)));
}

/* ---- Painting ---- */

static void
show_text (Painter *painter, int x, int y)
{
  GdkRGBA ink = loam_palette_ink (GTK_WIDGET (painter->area), 0.7f);

  gtk_snapshot_save (painter->snapshot);
  gtk_snapshot_translate (painter->snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_append_layout (painter->snapshot, painter->text, &ink);
  gtk_snapshot_restore (painter->snapshot);
}

/* A border as wide as half the square fills it, and costs less than a clip for each day. */
static void
show_square (Painter *painter, graphene_rect_t square, float width, GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &square, square.size.width / 4.5f);
  gtk_snapshot_append_border (painter->snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
show_shade (Painter *painter, graphene_rect_t square, guint level)
{
  show_square (painter, square, square.size.width / 2, painter->shades[level]);
}

static void
show_ring (Painter *painter, int day, float width, float alpha)
{
  graphene_rect_t square = loam_heatmap_square_of (&painter->layout, day);

  if (day < painter->area->heatmap->first || day > painter->area->heatmap->last)
    return;
  graphene_rect_inset (&square, -1, -1);
  show_square (painter, square, width, loam_palette_ink (GTK_WIDGET (painter->area), alpha));
}

static int
month_of_week (const Painter *painter, int week)
{
  int day = MIN (painter->layout.start + week * 7 + 6, painter->area->heatmap->last);
  g_autoptr (GDateTime) date = loam_heatmap_date (day);

  return g_date_time_get_month (date);
}

/* A month is named above the week that it begins in, and at the start of a band if there is room.
 * They are placed from the right, so that it is that one which gives way. */
static void
paint_months (Painter *painter, int band)
{
  const LoamHeatmapLayout *layout = &painter->layout;
  int first = band * layout->n_columns;
  int limit = gtk_widget_get_width (GTK_WIDGET (painter->area));

  for (int week = MIN (first + layout->n_columns, layout->n_weeks) - 1; week >= first; week--) {
    int month = month_of_week (painter, week), x = layout->gutter + (week - first) * layout->pitch;
    gboolean shows_year = month == 1 && layout->n_weeks > 54;
    g_autofree char *name = NULL;

    if (week > first && month == month_of_week (painter, week - 1))
      continue;
    name = format_day (MIN (layout->start + week * 7 + 6, painter->area->heatmap->last),
                       shows_year ? "%Y" : "%Ob");
    if (x + set_text (painter->text, name) > limit)
      continue;
    show_text (painter, x, band * layout->band_height);
    limit = x - GAP;
  }
}

/* Small squares leave room for only Monday, Wednesday and Friday. Day 4 was a Monday. */
static void
paint_weekdays (Painter *painter, int band)
{
  const LoamHeatmapLayout *layout = &painter->layout;

  for (int day = layout->start; day < layout->start + 7; day++) {
    graphene_rect_t square = loam_heatmap_square_of (layout, day + band * layout->n_columns * 7);
    g_autofree char *name = format_day (day, "%a");
    int from_monday = ((day - 4) % 7 + 7) % 7;

    if (layout->pitch < layout->line_height && (from_monday % 2 == 1 || from_monday == 6))
      continue;
    set_text (painter->text, name);
    show_text (
        painter, layout->left,
        (int) (square.origin.y + (square.size.height - (float) layout->line_height + LEADING) / 2));
  }
}

/* Days that are only done or not done explain themselves. */
static gboolean
needs_legend (const LoamHeatmap *heatmap)
{
  return heatmap->n_values > 1
         || (heatmap->n_filled > 0 && heatmap->days[heatmap->highest - heatmap->first].value != 1);
}

/* From right to left: the highest value, its shades, and the lowest. */
static void
paint_legend (Painter *painter, int x, int y)
{
  const LoamHeatmap *heatmap = painter->area->heatmap;
  gboolean is_range = heatmap->n_values > 1;
  g_autofree char *high = loam_heatmap_print_value (heatmap, heatmap->highest, TRUE);
  g_autofree char *low =
      is_range ? loam_heatmap_print_value (heatmap, heatmap->lowest, TRUE) : g_strdup ("0");
  int top = y + (painter->layout.line_height - LEADING - SWATCH) / 2;

  x -= set_text (painter->text, high);
  show_text (painter, x, y);
  x -= GAP - 2;
  for (int level = LOAM_HEATMAP_LEVELS; level >= is_range;
       level -= is_range ? 1 : LOAM_HEATMAP_LEVELS) {
    x -= SWATCH + 2;
    show_shade (painter, GRAPHENE_RECT_INIT (x, top, SWATCH, SWATCH), level);
  }
  x -= GAP + set_text (painter->text, low);
  show_text (painter, x, y);
}

/* The keyboard brings no tooltip, so its day is spelled out here, if need be in place of the
 * legend. */
static void
paint_footer (Painter *painter)
{
  const LoamHeatmapLayout *layout = &painter->layout;
  LoamHeatmapArea *self = painter->area;
  int y = layout->n_bands * layout->band_height;
  int right = MAX (layout->gutter + layout->n_columns * layout->pitch - 2, MIN_WIDTH);
  g_autofree char *note = gtk_widget_has_visible_focus (GTK_WIDGET (self))
                              ? describe_day (self, self->cursor)
                          : self->heatmap->n_filled == 0 ? g_strdup (_ ("No data yet"))
                                                         : g_strdup ("");
  int width = set_text (painter->text, note);

  show_text (painter, layout->gutter + width > right ? 0 : layout->gutter, y);
  if (needs_legend (self->heatmap) && (width == 0 || layout->gutter + width + LEGEND_WIDTH < right))
    paint_legend (painter, right, y);
}

static void
choose_shades (Painter *painter)
{
  GtkWidget *widget = GTK_WIDGET (painter->area);
  LoamColor color = painter->area->heatmap->node->color;

  if (color.kind == LOAM_COLOR_NONE)
    color.kind = LOAM_COLOR_ACCENT;
  painter->shades[0] = loam_palette_ink (widget, 0.08f);
  for (int level = 1; level <= LOAM_HEATMAP_LEVELS; level++) {
    painter->shades[level] = loam_palette_resolve (widget, color);
    painter->shades[level].alpha = 0.06f + 0.94f * (float) level / LOAM_HEATMAP_LEVELS;
  }
}

static void
loam_heatmap_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LoamHeatmapArea *self = LOAM_HEATMAP_AREA (widget);
  const LoamHeatmap *heatmap = self->heatmap;
  g_autoptr (PangoLayout) text = gtk_widget_create_pango_layout (widget, NULL);
  Painter painter = { self, snapshot, text, lay_out_as_shown (self) };

  choose_shades (&painter);
  for (int band = 0; band < painter.layout.n_bands; band++) {
    paint_months (&painter, band);
    paint_weekdays (&painter, band);
  }
  for (int day = heatmap->first; day <= heatmap->last; day++)
    show_shade (&painter, loam_heatmap_square_of (&painter.layout, day),
                heatmap->days[day - heatmap->first].level);
  show_ring (&painter, find_today (), 1, 0.5f);
  if (self->hovered != NO_DAY)
    show_ring (&painter, self->hovered, 1, 1);
  if (gtk_widget_has_visible_focus (widget))
    show_ring (&painter, self->cursor, 2, 1);
  paint_footer (&painter);
}

static GtkSizeRequestMode
loam_heatmap_area_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
loam_heatmap_area_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  LoamHeatmapArea *self = LOAM_HEATMAP_AREA (widget);
  int width = loam_heatmap_natural_width (self->heatmap, lay_out (self, MIN_WIDTH, 0).gutter);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MIN_WIDTH;
    *natural = MAX (width, MIN_WIDTH);
  } else {
    /* GTK expects that more width never needs more height, so large squares are only a wish. */
    *minimum = lay_out (self, for_size < 0 ? G_MAXINT : for_size, 0).height;
    *natural = lay_out (self, for_size < 0 ? width : for_size, G_MAXINT).height;
  }
}

/* ---- Input ---- */

static int
find_day (LoamHeatmapArea *self, double x, double y)
{
  LoamHeatmapLayout layout = lay_out_as_shown (self);
  int day;

  return loam_heatmap_day_at (&layout, x, y, &day) && day >= self->heatmap->first
                 && day <= self->heatmap->last
             ? day
             : NO_DAY;
}

static gboolean
loam_heatmap_area_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
  int day = find_day (LOAM_HEATMAP_AREA (widget), x, y);
  g_autofree char *text = day != NO_DAY ? describe_day (LOAM_HEATMAP_AREA (widget), day) : NULL;

  if (text)
    gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
move_cursor (LoamHeatmapArea *self, int day)
{
  g_autofree char *text = NULL;

  self->cursor = CLAMP (day, self->heatmap->first, self->heatmap->last);
  text = describe_day (self, self->cursor);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
select_cursor (LoamHeatmapArea *self)
{
  g_autoptr (GDateTime) date = loam_heatmap_date (self->cursor);

  loam_part_emit (loam_part_of (GTK_WIDGET (self)), LOAM_INPUT_ACTIVATE,
                  g_variant_new_take_string (g_date_time_format (date, "%F")));
}

static void
on_released (LoamHeatmapArea *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  int day = find_day (self, x, y);

  if (day == NO_DAY)
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  move_cursor (self, day);
  select_cursor (self);
}

static void
on_motion (LoamHeatmapArea *self, double x, double y)
{
  int day = find_day (self, x, y);

  if (day == self->hovered)
    return;
  self->hovered = day;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   self->click && day != NO_DAY ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (LoamHeatmapArea *self)
{
  on_motion (self, -1, -1);
}

static gboolean
on_key_pressed (LoamHeatmapArea *self, guint keyval, guint keycode, GdkModifierType state)
{
  static const struct {
    guint keyval;
    int days;
  } moves[] = { { GDK_KEY_Up, -1 },       { GDK_KEY_Down, 1 },      { GDK_KEY_Left, -7 },
                { GDK_KEY_Right, 7 },     { GDK_KEY_Page_Up, -28 }, { GDK_KEY_Page_Down, 28 },
                { GDK_KEY_Home, -99999 }, { GDK_KEY_End, 99999 } };

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++) {
    if (moves[i].keyval == keyval) {
      move_cursor (self, self->cursor + moves[i].days);
      return TRUE;
    }
  }
  if (!self->click
      || (keyval != GDK_KEY_space && keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter))
    return FALSE;
  select_cursor (self);
  return TRUE;
}

/* ---- The widget, and its part ---- */

static void
loam_heatmap_area_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (loam_heatmap_area_parent_class)->state_flags_changed (widget, previous);
  gtk_widget_queue_draw (widget);
}

static void
loam_heatmap_area_finalize (GObject *object)
{
  g_clear_pointer (&LOAM_HEATMAP_AREA (object)->heatmap, loam_heatmap_free);
  G_OBJECT_CLASS (loam_heatmap_area_parent_class)->finalize (object);
}

static void
loam_heatmap_area_class_init (LoamHeatmapAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_heatmap_area_finalize;
  widget_class->snapshot = loam_heatmap_area_snapshot;
  widget_class->get_request_mode = loam_heatmap_area_get_request_mode;
  widget_class->measure = loam_heatmap_area_measure;
  widget_class->query_tooltip = loam_heatmap_area_query_tooltip;
  widget_class->state_flags_changed = loam_heatmap_area_state_flags_changed;
  gtk_widget_class_set_css_name (widget_class, "viewheatmap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
loam_heatmap_area_init (LoamHeatmapArea *self)
{
  gpointer motion = loam_widget_add_controller (self, gtk_event_controller_motion_new (),
                                                GTK_PHASE_BUBBLE, "motion", G_CALLBACK (on_motion));

  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  loam_widget_add_controller (self, gtk_event_controller_key_new (), GTK_PHASE_BUBBLE,
                              "key-pressed", G_CALLBACK (on_key_pressed));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  self->cursor = find_today ();
  self->hovered = NO_DAY;
}

static GtkWidget *
build_heatmap (LoamPart *part)
{
  return g_object_new (LOAM_TYPE_HEATMAP_AREA, NULL);
}

static void
update_heatmap (LoamPart *part, const LoamView *old)
{
  LoamHeatmapArea *self = LOAM_HEATMAP_AREA (part->widget);
  g_autofree char *summary = NULL, *name = NULL;

  g_clear_pointer (&self->heatmap, loam_heatmap_free);
  self->heatmap = loam_heatmap_new (part->node);
  summary = loam_heatmap_summarize (self->heatmap, TRUE);
  name = g_strdup_printf (_ ("Heat map: %s"), summary);
  loam_widget_set_accessible_label (part->widget, name);
  move_cursor (self, self->cursor);

  if (part->node->handle != 0 && !self->click)
    self->click = loam_widget_add_controller (self, gtk_gesture_click_new (), GTK_PHASE_BUBBLE,
                                              "released", G_CALLBACK (on_released));
  else if (part->node->handle == 0 && self->click)
    gtk_widget_remove_controller (part->widget, g_steal_pointer (&self->click));
  gtk_widget_set_has_tooltip (part->widget, TRUE);
  gtk_widget_queue_resize (part->widget);
}

const LoamPartClass loam_heatmap_class = { .build = build_heatmap, .update = update_heatmap };
