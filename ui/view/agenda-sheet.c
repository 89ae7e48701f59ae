/* The sheet's state, its layout and its life as a scrollable widget. */

#include "view/agenda-sheet.h"

#include "base/util.h"

#include <glib/gi18n.h>

#define MIN_WIDTH 170
#define NATURAL_WIDTH 630
#define CLOCK_SECONDS 60

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };

static void scrollable_init (GtkScrollableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LoamAgendaSheet, loam_agenda_sheet, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, scrollable_init))

static guint used_signal, changed_signal;

/* ---- Events ---- */

LoamAgendaEvent *
loam_agenda_sheet_event (LoamAgendaSheet *self, guint index)
{
  return &g_array_index (self->events, LoamAgendaEvent, index);
}

gboolean
loam_agenda_event_touches (const LoamAgendaEvent *event, gint64 first, gint64 end)
{
  return event->start < end && (event->end > first || event->start >= first);
}

static int
compare_events (gconstpointer a, gconstpointer b, gpointer self)
{
  const LoamAgendaEvent *one = loam_agenda_sheet_event (self, *(const guint *) a);
  const LoamAgendaEvent *other = loam_agenda_sheet_event (self, *(const guint *) b);

  if (one->start != other->start)
    return one->start < other->start ? -1 : 1;
  return (one->end < other->end) - (one->end > other->end);
}

GArray *
loam_agenda_sheet_list (LoamAgendaSheet *self, gint64 first, gint64 end)
{
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < self->events->len; i++)
    if (loam_agenda_event_touches (loam_agenda_sheet_event (self, i), first, end))
      g_array_append_val (indices, i);
  g_array_sort_with_data (indices, compare_events, self);
  return indices;
}

guint
loam_agenda_sheet_find (LoamAgendaSheet *self, const LoamAgendaEvent *event, guint index)
{
  guint nearest = LOAM_NO_EVENT;
  gint64 least = G_MAXINT64;

  for (guint i = 0; i < self->events->len; i++) {
    const LoamAgendaEvent *each = loam_agenda_sheet_event (self, i);
    gint64 distance =
        2 * (ABS (each->start - event->start) + ABS (each->end - event->end)) + (i != index);

    if (distance < least && g_str_equal (each->title, event->title)) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

static void
read_events (LoamAgendaSheet *self)
{
  glong most = -1;

  g_array_set_size (self->events, loam_agenda_count (self->node));
  for (guint i = 0; i < self->events->len; i++) {
    LoamAgendaEvent *event = loam_agenda_sheet_event (self, i);
    glong length;

    *event = loam_agenda_get_event (self->node, i);
    length = g_utf8_strlen (event->title, -1);
    if (length > most) {
      most = length;
      self->longest = i;
    }
  }
}

/* A new node may come at any time, and must not take an event out of the user's hand. */
static void
follow_current (LoamAgendaSheet *self, const LoamAgendaEvent *shown)
{
  LoamAgendaEvent *event;

  self->edit.original.title = shown->title;
  self->current =
      loam_agenda_sheet_find (self, self->edit.grip ? &self->edit.original : shown, self->current);
  if (self->current == LOAM_NO_EVENT) {
    self->edit.grip = LOAM_GRIP_NONE;
    self->press.is_down = self->is_awaiting = FALSE;
    return;
  }

  event = loam_agenda_sheet_event (self, self->current);
  if (self->edit.grip || self->is_awaiting) {
    event->start = shown->start;
    event->end = shown->end;
  }
}

static const LoamAgendaStyle *
style_of (const LoamView *node)
{
  if (node->kind == LOAM_VIEW_TIMELINE)
    return &loam_agenda_timeline;
  return g_strcmp0 (node->text, "week") == 0 ? &loam_agenda_week : &loam_agenda_month;
}

void
loam_agenda_sheet_set_node (LoamAgendaSheet *self, LoamView *node)
{
  g_autoptr (LoamView) old = self->node;
  LoamAgendaEvent shown = { NULL };

  if (self->current != LOAM_NO_EVENT)
    shown = *loam_agenda_sheet_event (self, self->current);
  self->node = loam_view_ref (node);
  self->state.can_select = loam_agenda_get_state (node).can_select;
  self->state.can_move = loam_agenda_get_state (node).can_move;
  self->wants_first_scroll |= self->style != style_of (node);
  self->style = style_of (node);
  self->hovered = LOAM_NO_EVENT;
  read_events (self);
  if (shown.title)
    follow_current (self, &shown);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  loam_agenda_sheet_refresh (self);
}

void
loam_agenda_sheet_settle (LoamAgendaSheet *self)
{
  self->is_awaiting = FALSE;
  loam_agenda_sheet_set_node (self, self->node);
}

void
loam_agenda_sheet_use (LoamAgendaSheet *self, GVariant *value)
{
  g_signal_emit (self, used_signal, 0, value);
}

/* ---- Layout ---- */

graphene_rect_t
loam_agenda_sheet_mirror (LoamAgendaSheet *self, graphene_rect_t area)
{
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    area.origin.x = (float) self->width - area.origin.x - area.size.width;
  return area;
}

static void
measure_line (LoamAgendaSheet *self)
{
  int height;

  g_clear_object (&self->layout);
  self->layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), "0");
  pango_layout_get_pixel_size (self->layout, NULL, &height);
  self->line_height = MAX (height, 1);
}

static void
lay_out (LoamAgendaSheet *self)
{
  /* The scale must not change under the pointer. */
  if (!self->edit.grip || !self->edit.by_pointer)
    self->style->find_period (self);
  g_array_set_size (self->pieces, 0);
  if (self->width > 0)
    self->style->lay_out (self);
}

static void
scroll_to (LoamAgendaSheet *self, double scroll)
{
  scroll = (int) CLAMP (scroll, 0, MAX (self->full_height - self->height, 0));
  if (scroll != self->scroll) {
    self->scroll = scroll;
    lay_out (self);
  }
}

gboolean
loam_piece_is_on (const LoamPiece *piece, gint64 time)
{
  return time >= piece->first_day && time < piece->last_day + LOAM_DAY;
}

const LoamPiece *
loam_agenda_sheet_current_piece (LoamAgendaSheet *self)
{
  const LoamPiece *found = NULL;
  guint n_more = 0;

  for (guint i = 0; i < self->pieces->len; i++) {
    const LoamPiece *piece = &g_array_index (self->pieces, LoamPiece, i);
    gboolean is_on_day = loam_piece_is_on (piece, self->cursor);

    if (piece->kind == LOAM_PIECE_MORE) {
      if (is_on_day && ++n_more == self->more && self->current == LOAM_NO_EVENT)
        return piece;
    } else if (piece->event == self->current && (!found || is_on_day)) {
      found = piece;
    }
  }
  return found;
}

static graphene_rect_t
current_area (LoamAgendaSheet *self)
{
  const LoamPiece *piece = loam_agenda_sheet_current_piece (self);

  if (piece)
    return piece->area;
  return self->style->cursor_area ? self->style->cursor_area (self)
                                  : LOAM_RECT (0, 0, self->width, self->height);
}

/* ---- Words ---- */

char *
loam_agenda_sheet_describe (LoamAgendaSheet *self, const LoamPiece *piece, const char *between)
{
  const LoamAgendaEvent *event;
  g_autofree char *times = NULL;

  if (piece->kind == LOAM_PIECE_MORE)
    return g_strdup_printf (ngettext ("%u more event", "%u more events", piece->n_hidden),
                            piece->n_hidden);
  event = loam_agenda_sheet_event (self, piece->event);
  times = loam_agenda_show_times (event);
  return g_strconcat (event->title, between, times, NULL);
}

static char *
describe_events (LoamAgendaSheet *self, const char *when, gint64 first, gint64 end)
{
  guint count = 0;

  for (guint i = 0; i < self->events->len; i++)
    count += loam_agenda_event_touches (loam_agenda_sheet_event (self, i), first, end);
  /* Translators: the first is a day, a month or a span of time. */
  return g_strdup_printf (ngettext ("%s, %u event", "%s, %u events", count), when, count);
}

static char *
describe_cursor (LoamAgendaSheet *self)
{
  gint64 day = loam_agenda_floor (self->cursor, LOAM_DAY);
  LoamShown shown = self->style == &loam_agenda_week ? LOAM_SHOW_MOMENT : LOAM_SHOW_DATE;
  g_autofree char *when = loam_agenda_show_time (self->cursor, LOAM_SHOW_WEEKDAY | shown);

  return self->style->cursor_area ? describe_events (self, when, day, day + LOAM_DAY)
                                  : g_strdup (_ ("Timeline"));
}

/* Screen readers repeat a name that is set again, even if it is the same. */
static void
name_widget (GtkWidget *widget, char *name)
{
  if (g_strcmp0 (g_object_get_data (G_OBJECT (widget), "loam-name"), name) != 0)
    loam_widget_set_accessible_label (widget, name);
  g_object_set_data_full (G_OBJECT (widget), "loam-name", name, g_free);
}

static void
update_names (LoamAgendaSheet *self)
{
  const LoamPiece *piece = loam_agenda_sheet_current_piece (self);
  LoamAgendaEvent period = { .start = self->first, .end = self->end, .is_all_day = TRUE };
  g_autofree char *when = loam_agenda_show_times (&period);

  name_widget (GTK_WIDGET (self), describe_events (self, when, self->first, self->end));
  name_widget (self->marker,
               piece ? loam_agenda_sheet_describe (self, piece, ", ") : describe_cursor (self));
}

/* ---- Turning ---- */

static void
publish (LoamAgendaSheet *self)
{
  GtkAdjustment *adjustment = self->adjustments[GTK_ORIENTATION_VERTICAL];

  if (adjustment)
    gtk_adjustment_configure (adjustment, self->scroll, 0, MAX (self->full_height, self->height),
                              self->unit, self->height - self->head, self->height);
  update_names (self);
}

void
loam_agenda_sheet_refresh (LoamAgendaSheet *self)
{
  /* The focus may leave, and the world may answer, after the sheet has been disposed of. */
  if (!self->marker)
    return;
  lay_out (self);
  publish (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
}

void
loam_agenda_sheet_set_place (LoamAgendaSheet *self, LoamAgendaPlace place)
{
  gint64 clock = self->cursor - loam_agenda_floor (self->cursor, LOAM_DAY);

  self->state.place = (LoamAgendaPlace){ loam_agenda_clamp (place.time), place.span };
  self->style->find_period (self);
  if (self->style->cursor_area && (self->cursor < self->first || self->cursor >= self->end)) {
    loam_agenda_cancel_edit (self);
    self->cursor = loam_agenda_floor (self->state.place.time, LOAM_DAY) + clock;
    self->current = LOAM_NO_EVENT;
    self->more = 0;
    self->shows_cursor = FALSE;
  }
  loam_agenda_sheet_refresh (self);
}

void
loam_agenda_sheet_go_to (LoamAgendaSheet *self, LoamAgendaPlace place)
{
  loam_agenda_sheet_set_place (self, place);
  loam_agenda_sheet_use (self,
                         g_variant_new (LOAM_AGENDA_TURN, self->state.place.time, place.span));
}

/* A timeline that is turned no longer fits its events, and keeps its scale. */
static void
turn_to (LoamAgendaSheet *self, gint64 time)
{
  loam_agenda_sheet_go_to (
      self, (LoamAgendaPlace){ time, self->style->cursor_area ? 0 : self->end - self->first });
}

void
loam_agenda_sheet_turn (LoamAgendaSheet *self, int pages)
{
  loam_agenda_finish_edit (self);
  turn_to (self, self->style->turn (self, pages));
}

void
loam_agenda_sheet_go_to_today (LoamAgendaSheet *self)
{
  loam_agenda_finish_edit (self);
  if (self->style->cursor_area) {
    self->cursor = loam_agenda_floor (loam_agenda_now (), LOAM_HOUR);
    self->current = LOAM_NO_EVENT;
    self->more = 0;
  }
  turn_to (self, loam_agenda_now ());
}

void
loam_agenda_sheet_reveal (LoamAgendaSheet *self)
{
  const LoamPiece *piece;
  graphene_rect_t area;
  double above, below;

  lay_out (self);
  if ((self->cursor < self->first || self->cursor >= self->end)
      && (self->style->cursor_area || self->state.place.span > 0))
    turn_to (self, self->cursor);

  piece = loam_agenda_sheet_current_piece (self);
  area = current_area (self);
  above = area.origin.y - self->head;
  below = area.origin.y + area.size.height - self->height;
  if (!piece || !piece->is_in_head)
    scroll_to (self, self->scroll + MIN (above, MAX (below, 0)));
  loam_agenda_sheet_refresh (self);
}

GtkWidget *
loam_agenda_sheet_seek (LoamAgendaSheet *self, guint index)
{
  if (self->current != index || !loam_agenda_sheet_current_piece (self)) {
    loam_agenda_cancel_edit (self);
    self->cursor = loam_agenda_sheet_event (self, index)->start;
    self->current = index;
    self->more = 0;
  }
  self->wants_first_scroll &= self->width == 0;
  loam_agenda_sheet_reveal (self);
  return self->marker;
}

/* ---- The widget ---- */

static void
loam_agenda_sheet_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  LoamAgendaSheet *self = LOAM_AGENDA_SHEET (widget);

  measure_line (self);
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MIN_WIDTH;
    *natural = NATURAL_WIDTH;
  } else {
    *minimum = 0;
    *natural = self->style ? (int) self->style->natural_height (self) : 0;
  }
}

static void
place_marker (LoamAgendaSheet *self)
{
  const LoamPiece *piece = loam_agenda_sheet_current_piece (self);
  double top = piece && piece->is_in_head ? 0 : self->head;
  graphene_rect_t area = loam_agenda_sheet_mirror (self, current_area (self));
  graphene_rect_t sight = LOAM_RECT (0, top, self->width, self->height - top);

  graphene_rect_intersection (&area, &sight, &area);
  gtk_widget_measure (self->marker, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->marker,
                            &(GtkAllocation){ (int) area.origin.x, (int) area.origin.y,
                                              MAX ((int) area.size.width, 1),
                                              MAX ((int) area.size.height, 1) },
                            -1);
}

/* A card that scrolls brings the focus into sight, so the marker must be in its new place first. */
gboolean
loam_agenda_sheet_take_focus (LoamAgendaSheet *self)
{
  place_marker (self);
  return gtk_widget_grab_focus (self->marker);
}

static gboolean
emit_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
loam_agenda_sheet_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LoamAgendaSheet *self = LOAM_AGENDA_SHEET (widget);
  double old_unit = self->unit;
  gboolean has_new_width = width != (int) self->width;

  self->width = width;
  self->height = height;
  measure_line (self);
  lay_out (self);
  if (self->wants_first_scroll)
    scroll_to (self, self->style->first_scroll ? self->style->first_scroll (self) : 0);
  else
    scroll_to (self, old_unit > 0 ? self->scroll * self->unit / old_unit + 0.5 : 0);
  self->wants_first_scroll = FALSE;
  publish (self);
  place_marker (self);
  /* A narrow sheet may have another title or none, which cannot change during layout. */
  if (has_new_width)
    g_idle_add_full (G_PRIORITY_DEFAULT, emit_changed, g_object_ref (self), g_object_unref);
  if (self->list)
    gtk_popover_present (GTK_POPOVER (self->list));
}

/* It moves the mark for now, and at midnight the one for today. */
static gboolean
on_clock (gpointer widget)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
loam_agenda_sheet_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (loam_agenda_sheet_parent_class)->map (widget);
  LOAM_AGENDA_SHEET (widget)->clock = g_timeout_add_seconds (CLOCK_SECONDS, on_clock, widget);
}

static void
loam_agenda_sheet_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&LOAM_AGENDA_SHEET (widget)->clock, g_source_remove);
  GTK_WIDGET_CLASS (loam_agenda_sheet_parent_class)->unmap (widget);
}

static void
on_scrolled (LoamAgendaSheet *self, GtkAdjustment *adjustment)
{
  if (adjustment != self->adjustments[GTK_ORIENTATION_VERTICAL]
      || (int) gtk_adjustment_get_value (adjustment) == (int) self->scroll)
    return;
  self->scroll = (int) gtk_adjustment_get_value (adjustment);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_adjustment (LoamAgendaSheet *self, GtkAdjustment **kept, GtkAdjustment *adjustment)
{
  if (*kept)
    g_signal_handlers_disconnect_by_data (*kept, self);
  g_set_object (kept, adjustment);
  if (adjustment)
    g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (on_scrolled), self,
                             G_CONNECT_SWAPPED);
}

static void
loam_agenda_sheet_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  LoamAgendaSheet *self = LOAM_AGENDA_SHEET (object);

  if (id <= PROP_VADJUSTMENT)
    set_adjustment (self, &self->adjustments[id - PROP_HADJUSTMENT], g_value_get_object (value));
}

static void
loam_agenda_sheet_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, LOAM_AGENDA_SHEET (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static gboolean
get_border (GtkScrollable *scrollable, GtkBorder *border)
{
  *border = (GtkBorder){ .top = (gint16) LOAM_AGENDA_SHEET (scrollable)->head };
  return TRUE;
}

static void
scrollable_init (GtkScrollableInterface *iface)
{
  iface->get_border = get_border;
}

static void
loam_agenda_sheet_dispose (GObject *object)
{
  LoamAgendaSheet *self = LOAM_AGENDA_SHEET (object);

  self->edit.grip = LOAM_GRIP_NONE;
  self->list = self->marker = NULL;
  loam_widget_remove_children (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (self->adjustments); i++)
    set_adjustment (self, &self->adjustments[i], NULL);
  G_OBJECT_CLASS (loam_agenda_sheet_parent_class)->dispose (object);
}

static void
loam_agenda_sheet_finalize (GObject *object)
{
  LoamAgendaSheet *self = LOAM_AGENDA_SHEET (object);

  g_clear_pointer (&self->node, loam_view_unref);
  g_clear_object (&self->layout);
  g_array_unref (self->events);
  g_array_unref (self->pieces);
  G_OBJECT_CLASS (loam_agenda_sheet_parent_class)->finalize (object);
}

static void
loam_agenda_sheet_class_init (LoamAgendaSheetClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = loam_agenda_sheet_set_property;
  object_class->get_property = loam_agenda_sheet_get_property;
  object_class->dispose = loam_agenda_sheet_dispose;
  object_class->finalize = loam_agenda_sheet_finalize;
  widget_class->measure = loam_agenda_sheet_measure;
  widget_class->size_allocate = loam_agenda_sheet_size_allocate;
  widget_class->snapshot = loam_agenda_paint;
  widget_class->focus = loam_agenda_move_focus;
  widget_class->map = loam_agenda_sheet_map;
  widget_class->unmap = loam_agenda_sheet_unmap;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name (widget_class, "agendasheet");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  used_signal = loam_signal_new (klass, "used", G_TYPE_VARIANT);
  changed_signal = loam_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
loam_agenda_sheet_init (LoamAgendaSheet *self)
{
  self->events = g_array_new (FALSE, FALSE, sizeof (LoamAgendaEvent));
  self->pieces = g_array_new (FALSE, FALSE, sizeof (LoamPiece));
  self->current = self->hovered = LOAM_NO_EVENT;
  self->cursor = self->state.place.time = loam_agenda_floor (loam_agenda_now (), LOAM_HOUR);
  self->marker =
      g_object_new (GTK_TYPE_BUTTON, "css-name", "agendacursor", "can-target", FALSE, NULL);
  gtk_widget_set_parent (self->marker, GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (self->marker, "clicked", G_CALLBACK (loam_agenda_activate), self,
                           G_CONNECT_SWAPPED);
  loam_agenda_add_pointer (self);
  loam_agenda_add_keys (self);
}
