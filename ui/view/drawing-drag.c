#include "view/drawing-drag.h"

#include "loam-rect.h"
#include "view/drawing.h"

#include <math.h>

/* Points are in tenths of a unit, which is finer than a pixel at the greatest zoom. */
#define PRECISION 10
/* How far the pointer may slip during a click, in the widget's units. */
#define CLICK_SLIP 4
/* How far an arrow key moves the crosshair, unless Shift is held. */
#define KEY_STEP 10
#define CROSSHAIR_SIZE 8

typedef struct {
  LoamPoint point;
  guint phase;
} Step;

typedef struct {
  GtkEventController *controllers[4];

  /* The tree in which the drag began, or NULL between drags. All of a drag goes to one handler, so
   * that what its block has captured lasts from #began to #ended. */
  LoamView *root;
  LoamView *node;
  GArray *steps;       /* Those that have not been sent. */
  LoamViewEvent *sent; /* The last event. */
  guint tick;
  LoamPoint last;
  GtkEventController *window_keys;

  LoamPoint press;    /* In the widget's units. */
  gboolean may_click; /* The button is down, and the pointer has not yet slipped too far. */
  LoamPoint crosshair;
  gboolean by_keys;
} Drag;

/* ---- Sending ---- */

static void
send_steps (LoamPart *part)
{
  Drag *drag = part->data;
  GVariantBuilder steps;

  /* The rest of a drag that failed would fail too, and its error would hide the cause. */
  if (drag->sent && loam_view_event_has_failed (drag->sent))
    g_array_set_size (drag->steps, 0);
  if (drag->steps->len == 0)
    return;

  g_variant_builder_init (&steps, G_VARIANT_TYPE ("a(ddu)"));
  for (guint i = 0; i < drag->steps->len; i++) {
    const Step *step = &g_array_index (drag->steps, Step, i);

    g_variant_builder_add (&steps, "(ddu)", step->point.x, step->point.y, step->phase);
  }
  g_array_set_size (drag->steps, 0);
  g_clear_pointer (&drag->sent, loam_view_event_unref);
  drag->sent =
      loam_view_event_new (drag->root, drag->node, LOAM_INPUT_DRAG, g_variant_builder_end (&steps));
  loam_drawing_expect_changes (part->widget);
  loam_part_send (part, drag->sent);
}

static void send_soon (LoamPart *part);

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LoamPart *part = data;

  ((Drag *) part->data)->tick = 0;
  send_soon (part);
  return G_SOURCE_REMOVE;
}

/* Each event is a turn that is saved. While the world is busy with one, points are gathered for the
 * next, so that a slow card falls no further behind than that. */
static void
send_soon (LoamPart *part)
{
  Drag *drag = part->data;

  if (drag->may_click)
    return;
  if (!drag->sent || !loam_view_event_is_pending (drag->sent))
    send_steps (part);
  else if (drag->steps->len > 0 && drag->tick == 0)
    drag->tick = gtk_widget_add_tick_callback (part->widget, on_tick, part, NULL);
}

/* It stays short of the far edges, so that a card may divide it into the index of a cell. */
static double
keep_within (double coordinate, double size)
{
  return CLAMP (round (coordinate * PRECISION), 0, ceil (size * PRECISION) - 1) / PRECISION;
}

static LoamPoint
keep_inside (const LoamPart *part, LoamPoint point)
{
  return (LoamPoint){ keep_within (point.x, part->node->numbers[0]),
                      keep_within (point.y, part->node->numbers[1]) };
}

static void
add_step (Drag *drag, LoamPoint point, LoamDragPhase phase)
{
  g_array_append_vals (drag->steps, &(Step){ point, phase }, 1);
  drag->last = point;
}

/* A shortcut ends the drag first. Otherwise Undo would take back its start, and the handler would
 * add the rest to whatever came before. */
static gboolean
on_window_key (LoamPart *part, guint keyval, guint keycode, GdkModifierType state)
{
  if (state & GDK_CONTROL_MASK)
    loam_drawing_end_drag (part);
  return GDK_EVENT_PROPAGATE;
}

static void
watch_for_shortcuts (LoamPart *part)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  loam_part_connect (part, keys, "key-pressed", G_CALLBACK (on_window_key));
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (part->widget)), keys);
  g_set_weak_pointer (&((Drag *) part->data)->window_keys, keys);
}

static void
begin_at (LoamPart *part, LoamPoint point)
{
  Drag *drag = part->data;
  LoamView *root = loam_part_get_root (part);

  if (!root)
    return;
  drag->root = loam_view_ref (root);
  drag->node = loam_view_ref (part->node);
  add_step (drag, point, LOAM_PHASE_BEGAN);
  watch_for_shortcuts (part);
}

static void
move_to (Drag *drag, LoamPoint point)
{
  if (drag->root && (point.x != drag->last.x || point.y != drag->last.y))
    add_step (drag, point, LOAM_PHASE_MOVED);
}

static void
forget_drag (Drag *drag)
{
  GtkEventController *keys = drag->window_keys;

  g_clear_weak_pointer (&drag->window_keys);
  if (keys && gtk_event_controller_get_widget (keys))
    gtk_widget_remove_controller (gtk_event_controller_get_widget (keys), keys);
  g_clear_pointer (&drag->root, loam_view_unref);
  g_clear_pointer (&drag->node, loam_view_unref);
  g_clear_pointer (&drag->sent, loam_view_event_unref);
}

void
loam_drawing_end_drag (LoamPart *part)
{
  Drag *drag = part->data;

  if (!drag || !drag->root)
    return;
  if (!drag->may_click) {
    add_step (drag, drag->last, LOAM_PHASE_ENDED);
    send_steps (part);
  }
  drag->may_click = FALSE;
  g_array_set_size (drag->steps, 0);
  forget_drag (drag);
  gtk_widget_queue_draw (part->widget);
}

static void
click_at (LoamPart *part, LoamPoint point)
{
  loam_part_emit (part, LOAM_INPUT_CLICK, g_variant_new ("(dd)", floor (point.x), floor (point.y)));
}

/* ---- The pointer ---- */

static LoamPoint
from_widget (const LoamPart *part, double x, double y)
{
  double scale = loam_drawing_get_scale (part->widget);

  return keep_inside (part, (LoamPoint){ x / scale, y / scale });
}

static void
on_pressed (LoamPart *part, double x, double y, GtkGesture *gesture)
{
  Drag *drag = part->data;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  loam_drawing_end_drag (part);
  drag->by_keys = FALSE;
  drag->press = (LoamPoint){ x, y };
  begin_at (part, from_widget (part, x, y));
  drag->may_click = drag->root && loam_part_has (part, LOAM_VIEW_CLICKABLE);
  send_soon (part);
}

/* GDK delivers one motion for each frame, and keeps the ones before it in its history. */
static void
move_through_history (LoamPart *part, GdkEvent *event)
{
  GtkNative *native = gtk_widget_get_native (part->widget);
  g_autofree GdkTimeCoord *history = NULL;
  guint count = 0;
  double left, top;

  if (event && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY)
    history = gdk_event_get_history (event, &count);
  gtk_native_get_surface_transform (native, &left, &top);
  for (guint i = 0; history && i < count; i++) {
    graphene_point_t point =
        GRAPHENE_POINT_INIT (history[i].axes[GDK_AXIS_X] - left, history[i].axes[GDK_AXIS_Y] - top);

    if (history[i].flags & GDK_AXIS_FLAG_X
        && gtk_widget_compute_point (GTK_WIDGET (native), part->widget, &point, &point))
      move_to (part->data, from_widget (part, point.x, point.y));
  }
}

static void
on_moved (LoamPart *part, double dx, double dy, GtkEventController *gesture)
{
  Drag *drag = part->data;

  move_through_history (part, gtk_event_controller_get_current_event (gesture));
  move_to (drag, from_widget (part, drag->press.x + dx, drag->press.y + dy));
  drag->may_click &= hypot (dx, dy) <= CLICK_SLIP;
  send_soon (part);
}

static void
on_released (LoamPart *part)
{
  Drag *drag = part->data;

  if (drag->may_click)
    click_at (part, from_widget (part, drag->press.x, drag->press.y));
  loam_drawing_end_drag (part);
}

/* This paints the shapes that are there before the first point has to be shown. */
static void
on_entered (LoamPart *part)
{
  loam_drawing_expect_changes (part->widget);
}

/* ---- The keys ---- */

static gboolean
move_crosshair (LoamPart *part, guint keyval, double step)
{
  Drag *drag = part->data;
  double dx = keyval == GDK_KEY_Left ? -step : keyval == GDK_KEY_Right ? step : 0;
  double dy = keyval == GDK_KEY_Up ? -step : keyval == GDK_KEY_Down ? step : 0;

  if (dx == 0 && dy == 0)
    return FALSE;
  drag->crosshair =
      keep_inside (part, (LoamPoint){ drag->crosshair.x + dx, drag->crosshair.y + dy });
  drag->crosshair = (LoamPoint){ floor (drag->crosshair.x), floor (drag->crosshair.y) };
  move_to (drag, drag->crosshair);
  return TRUE;
}

static gboolean
on_key_pressed (LoamPart *part, guint keyval, guint keycode, GdkModifierType state)
{
  Drag *drag = part->data;
  gboolean is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || (drag->root && !drag->by_keys))
    return FALSE;
  if (drag->root && (is_enter || keyval == GDK_KEY_space || keyval == GDK_KEY_Escape))
    loam_drawing_end_drag (part);
  else if (is_enter && loam_part_has (part, LOAM_VIEW_CLICKABLE))
    click_at (part, drag->crosshair);
  else if (is_enter || keyval == GDK_KEY_space)
    begin_at (part, drag->crosshair);
  else if (!move_crosshair (part, keyval, state & GDK_SHIFT_MASK ? 1 : KEY_STEP))
    return FALSE;

  drag->by_keys = TRUE;
  send_soon (part);
  gtk_widget_queue_draw (part->widget);
  return TRUE;
}

static void
on_focus_entered (LoamPart *part)
{
  Drag *drag = part->data;

  drag->by_keys = !drag->root;
  gtk_widget_queue_draw (part->widget);
}

static void
on_focus_left (LoamPart *part)
{
  Drag *drag = part->data;

  if (drag->by_keys)
    loam_drawing_end_drag (part);
  drag->by_keys = FALSE;
  gtk_widget_queue_draw (part->widget);
}

/* It is black inside white, to be seen on whatever has been drawn. A ring means that it is down. */
void
loam_drawing_paint_crosshair (LoamPart *part, cairo_t *cr)
{
  const Drag *drag = part->data;
  double scale = loam_drawing_get_scale (part->widget);

  if (!drag || !drag->by_keys)
    return;
  cairo_translate (cr, drag->crosshair.x, drag->crosshair.y);
  cairo_scale (cr, 1 / scale, 1 / scale);
  if (drag->root)
    cairo_arc (cr, 0, 0, CROSSHAIR_SIZE - 2, 0, 2 * G_PI);
  cairo_move_to (cr, -CROSSHAIR_SIZE, 0);
  cairo_line_to (cr, CROSSHAIR_SIZE, 0);
  cairo_move_to (cr, 0, -CROSSHAIR_SIZE);
  cairo_line_to (cr, 0, CROSSHAIR_SIZE);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

/* ---- Its life ---- */

static void
drag_free (gpointer data)
{
  Drag *drag = data;

  forget_drag (drag);
  g_array_unref (drag->steps);
  g_free (drag);
}

static void
add_drag (LoamPart *part)
{
  Drag *drag = g_new0 (Drag, 1);
  GtkEventController *gesture = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  *drag = (Drag){
    .controllers = { gesture, motion, keys, focus },
    .steps = g_array_new (FALSE, FALSE, sizeof (Step)),
    .crosshair = { floor (part->node->numbers[0] / 2), floor (part->node->numbers[1] / 2) },
  };
  part->data = drag;
  part->free_data = drag_free;
  loam_part_connect (part, gesture, "drag-begin", G_CALLBACK (on_pressed));
  loam_part_connect (part, gesture, "drag-update", G_CALLBACK (on_moved));
  loam_part_connect (part, gesture, "drag-end", G_CALLBACK (on_released));
  loam_part_connect (part, gesture, "cancel", G_CALLBACK (loam_drawing_end_drag));
  loam_part_connect (part, motion, "enter", G_CALLBACK (on_entered));
  loam_part_connect (part, keys, "key-pressed", G_CALLBACK (on_key_pressed));
  loam_part_connect (part, focus, "enter", G_CALLBACK (on_focus_entered));
  loam_part_connect (part, focus, "leave", G_CALLBACK (on_focus_left));
  for (guint i = 0; i < G_N_ELEMENTS (drag->controllers); i++)
    gtk_widget_add_controller (part->widget, drag->controllers[i]);
}

static void
remove_drag (LoamPart *part)
{
  Drag *drag = part->data;

  loam_drawing_end_drag (part);
  if (drag->tick != 0)
    gtk_widget_remove_tick_callback (part->widget, drag->tick);
  for (guint i = 0; i < G_N_ELEMENTS (drag->controllers); i++)
    gtk_widget_remove_controller (part->widget, drag->controllers[i]);
  g_clear_pointer (&part->data, drag_free);
  part->free_data = NULL;
}

void
loam_drawing_update_drag (LoamPart *part)
{
  gboolean takes_drags = loam_part_has (part, LOAM_VIEW_TAKES_DRAGS);

  if (takes_drags == (part->data != NULL))
    return;
  (takes_drags ? add_drag : remove_drag) (part);
  gtk_widget_set_cursor_from_name (part->widget, takes_drags   ? "crosshair"
                                                 : part->click ? "pointer"
                                                               : NULL);
  gtk_widget_set_focusable (part->widget, takes_drags || part->keys);
  gtk_widget_add_css_class (part->widget, "view-focusable");
}
