/* The chart widget: its size, and picking a point with the pointer or the keyboard. */

#include "view/chart.h"

#include "base/util.h"
#include "view/part.h"

#include <math.h>

#define NATURAL_WIDTH 340
#define MIN_WIDTH 160
#define MIN_HEIGHT 140
/* How near the pointer has to be to a mark, in pixels. */
#define REACH 32
/* A chart with more marks takes too long to paint for the cursor to follow the pointer. */
#define MAX_FOLLOWED 2000
/* The cursor, and the tails of letters, may reach this far outside. */
#define MARGIN 4
#define NONE G_MAXUINT

#define LOAM_TYPE_CHART_WIDGET (loam_chart_widget_get_type ())
G_DECLARE_FINAL_TYPE (LoamChartWidget, loam_chart_widget, LOAM, CHART_WIDGET, GtkWidget)

struct _LoamChartWidget {
  GtkWidget parent_instance;
  GArray *marks; /* As last painted; empty once the node has changed. */
  graphene_rect_t disc;
  guint cursor; /* An index of the marks, or NONE. */
  gboolean by_keyboard;
};

G_DEFINE_FINAL_TYPE (LoamChartWidget, loam_chart_widget, GTK_TYPE_WIDGET)

static const LoamView *
node_of (LoamChartWidget *self)
{
  return loam_part_of (GTK_WIDGET (self))->node;
}

static const LoamChartMark *
mark_at (LoamChartWidget *self, guint index)
{
  return index < self->marks->len ? &g_array_index (self->marks, LoamChartMark, index) : NULL;
}

static double
x_of (LoamChartWidget *self, const LoamChartMark *mark)
{
  return node_of (self)->children[mark->series]->numbers[(gsize) mark->point * 2];
}

static char *
describe_mark (LoamChartWidget *self, const LoamChartMark *mark)
{
  const LoamView *series = node_of (self)->children[mark->series];
  g_autofree char *label = loam_view_chart_label (node_of (self), x_of (self, mark), TRUE);
  g_autofree char *value = loam_chart_print_value (
      series, mark->point, series->numbers[(gsize) mark->point * 2 + 1], TRUE);
  g_autofree char *share = loam_chart_print_share (mark->share);

  if (loam_chart_is_round (node_of (self)))
    return g_strdup_printf ("%s: %s (%s)", label, value, share);
  return g_strdup_printf ("%s%s%s: %s", loam_chart_series_name (series), series->label ? ", " : "",
                          label, value);
}

static void
paint (LoamChartWidget *self, cairo_t *cr)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");
  LoamChart chart = { widget,
                      node_of (self),
                      cr,
                      layout,
                      .width = gtk_widget_get_width (widget),
                      .height = gtk_widget_get_height (widget),
                      .marks = self->marks };
  g_autofree char *words = NULL;

  /* Long labels often begin alike, and differ at the end. */
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  loam_chart_use_small_text (&chart, FALSE);
  g_array_set_size (self->marks, 0);
  loam_chart_paint (&chart);
  self->disc = chart.disc;

  if (!mark_at (self, self->cursor))
    return;
  words = self->by_keyboard ? describe_mark (self, mark_at (self, self->cursor)) : NULL;
  loam_chart_paint_cursor (&chart, mark_at (self, self->cursor), words);
}

static void
loam_chart_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, graphene_rect_inset (&bounds, -MARGIN, -MARGIN));

  paint (LOAM_CHART_WIDGET (widget), cr);
  cairo_destroy (cr);
}

/* Input may come between a new node and its first frame. */
static void
ensure_marks (LoamChartWidget *self)
{
  cairo_surface_t *nowhere;
  cairo_t *cr;

  if (self->marks->len > 0)
    return;
  nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  cr = cairo_create (nowhere);
  paint (self, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (nowhere);
}

static void
set_cursor (LoamChartWidget *self, guint cursor, gboolean by_keyboard)
{
  g_autofree char *words = NULL;

  if (cursor == self->cursor && by_keyboard == self->by_keyboard)
    return;
  self->cursor = cursor;
  self->by_keyboard = by_keyboard;
  words = by_keyboard ? describe_mark (self, mark_at (self, cursor)) : NULL;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  words ? words : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
select_mark (LoamChartWidget *self, guint index)
{
  if (!mark_at (self, index) || !loam_chart_is_selectable (node_of (self)))
    return FALSE;
  loam_part_emit (loam_part_of (GTK_WIDGET (self)), LOAM_INPUT_ACTIVATE,
                  g_variant_new_double (x_of (self, mark_at (self, index))));
  return TRUE;
}

/* ---- The pointer ---- */

static guint
find_slice (LoamChartWidget *self, double x, double y)
{
  double radius = self->disc.size.width / 2;
  double dx = x - self->disc.origin.x - radius, dy = y - self->disc.origin.y - radius;
  double turn = fmod (atan2 (dx, -dy) / (2 * G_PI) + 1, 1);

  for (guint i = 0; i < self->marks->len && hypot (dx, dy) < radius; i++)
    if (turn < mark_at (self, i)->start + mark_at (self, i)->share)
      return i;
  return NONE;
}

static guint
find_mark (LoamChartWidget *self, double x, double y)
{
  double least = loam_chart_is_round (node_of (self)) ? 1 : REACH;
  guint nearest;

  ensure_marks (self);
  nearest = find_slice (self, x, y);
  for (guint i = 0; i < self->marks->len; i++) {
    const graphene_rect_t *area = &mark_at (self, i)->area;
    double distance = hypot (x - CLAMP (x, area->origin.x, area->origin.x + area->size.width),
                             y - CLAMP (y, area->origin.y, area->origin.y + area->size.height));

    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

static gboolean
loam_chart_widget_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
  LoamChartWidget *self = LOAM_CHART_WIDGET (widget);
  const LoamChartMark *mark = by_keyboard ? NULL : mark_at (self, find_mark (self, x, y));
  g_autofree char *words =
      mark ? describe_mark (self, mark) : g_strdup (gtk_widget_get_tooltip_text (widget));

  gtk_tooltip_set_text (tooltip, words);
  return words != NULL;
}

static void
on_motion (LoamChartWidget *self, double x, double y)
{
  guint index = self->marks->len <= MAX_FOLLOWED ? find_mark (self, x, y) : NONE;

  /* GTK also reports a pointer at rest, which must not take the cursor from the keyboard. */
  if (!self->by_keyboard)
    set_cursor (self, index, FALSE);
  if (loam_chart_is_selectable (node_of (self)))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), index != NONE ? "pointer" : NULL);
}

static void
on_pointer_left (LoamChartWidget *self)
{
  if (!self->by_keyboard)
    set_cursor (self, NONE, FALSE);
}

static void
on_released (LoamChartWidget *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  guint index = find_mark (self, x, y);

  set_cursor (self, index, FALSE);
  if (select_mark (self, index))
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* ---- The keyboard ---- */

/* The mark of the next series that is nearest to the cursor's label. */
static guint
step_across (LoamChartWidget *self, int step)
{
  const LoamChartMark *from = mark_at (self, self->cursor);
  guint first = self->cursor, nearest;

  while (mark_at (self, first) && mark_at (self, first)->series == from->series)
    first += step;
  if (!mark_at (self, first))
    return self->cursor;

  nearest = first;
  for (guint i = first;
       mark_at (self, i) && mark_at (self, i)->series == mark_at (self, first)->series; i += step)
    if (fabs (x_of (self, mark_at (self, i)) - x_of (self, from))
        < fabs (x_of (self, mark_at (self, nearest)) - x_of (self, from)))
      nearest = i;
  return nearest;
}

static guint
step_along (LoamChartWidget *self, int step, guint count)
{
  guint index = self->cursor, series = mark_at (self, index)->series;

  while (count-- > 0 && mark_at (self, index + step)
         && mark_at (self, index + step)->series == series)
    index += step;
  return index;
}

/* Answers NONE for a key that does not move the cursor. */
static guint
follow_key (LoamChartWidget *self, guint keyval)
{
  gboolean has_series = mark_at (self, 0)->series != mark_at (self, self->marks->len - 1)->series;

  switch (keyval) {
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    return step_along (self, keyval == GDK_KEY_Left ? -1 : 1, 1);
  case GDK_KEY_Home:
  case GDK_KEY_End:
    return step_along (self, keyval == GDK_KEY_Home ? -1 : 1, G_MAXUINT);
  case GDK_KEY_Up:
    return has_series ? step_across (self, 1) : step_along (self, -1, 1);
  case GDK_KEY_Down:
    return has_series ? step_across (self, -1) : step_along (self, 1, 1);
  default:
    return NONE;
  }
}

static gboolean
on_key_pressed (LoamChartWidget *self, guint keyval, guint keycode, GdkModifierType state)
{
  guint index;

  ensure_marks (self);
  if (self->marks->len == 0 || state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SHIFT_MASK))
    return FALSE;
  if (!mark_at (self, self->cursor))
    set_cursor (self, 0, TRUE);
  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space)
    return select_mark (self, self->cursor);

  index = follow_key (self, keyval);
  if (index != NONE)
    set_cursor (self, index, TRUE);
  return index != NONE;
}

static void
on_focus_changed (LoamChartWidget *self)
{
  gboolean is_focus = gtk_widget_is_focus (GTK_WIDGET (self));

  if (is_focus)
    ensure_marks (self);
  if (is_focus && self->marks->len > 0)
    set_cursor (self, mark_at (self, self->cursor) ? self->cursor : 0, TRUE);
  else
    set_cursor (self, NONE, FALSE);
}

/* ---- The widget ---- */

static void
loam_chart_widget_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  const LoamView *node = loam_part_of (widget)->node;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *natural = NATURAL_WIDTH;
    *minimum = MIN_WIDTH;
  } else {
    *natural = loam_chart_natural_height (node);
    /* Bars on their side each need a line for their label. */
    *minimum = MIN (*natural, MAX (MIN_HEIGHT, *natural * 3 / 4));
  }
}

static void
loam_chart_widget_finalize (GObject *object)
{
  g_array_unref (LOAM_CHART_WIDGET (object)->marks);
  G_OBJECT_CLASS (loam_chart_widget_parent_class)->finalize (object);
}

static void
loam_chart_widget_class_init (LoamChartWidgetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_chart_widget_finalize;
  widget_class->snapshot = loam_chart_widget_snapshot;
  widget_class->measure = loam_chart_widget_measure;
  widget_class->query_tooltip = loam_chart_widget_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "viewchart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
loam_chart_widget_init (LoamChartWidget *self)
{
  GtkEventController *motion = loam_widget_add_controller (
      self, gtk_event_controller_motion_new (), GTK_PHASE_BUBBLE, "motion", G_CALLBACK (on_motion));

  self->marks = g_array_new (FALSE, FALSE, sizeof (LoamChartMark));
  self->cursor = NONE;
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_pointer_left), self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
  loam_widget_add_controller (self, gtk_gesture_click_new (), GTK_PHASE_BUBBLE, "released",
                              G_CALLBACK (on_released));
  loam_widget_add_controller (self, gtk_event_controller_key_new (), GTK_PHASE_BUBBLE,
                              "key-pressed", G_CALLBACK (on_key_pressed));
}

static GtkWidget *
build_chart (LoamPart *part)
{
  return g_object_new (LOAM_TYPE_CHART_WIDGET, NULL);
}

static void
update_chart (LoamPart *part, const LoamView *old)
{
  g_autofree char *summary = loam_view_summarize_chart_translated (part->node);

  g_array_set_size (LOAM_CHART_WIDGET (part->widget)->marks, 0);
  loam_widget_set_accessible_label (part->widget, summary);
  gtk_widget_set_focusable (part->widget, part->keys || loam_chart_has_data (part->node));
  gtk_widget_set_has_tooltip (part->widget, TRUE);
  gtk_widget_queue_resize (part->widget);
}

const LoamPartClass loam_chart_class = { build_chart, update_chart };
