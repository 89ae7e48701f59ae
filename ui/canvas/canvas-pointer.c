/* What the pointer does on the canvas, apart from dragging: hover, scroll, pinch and clicks. */
#include <math.h>

#include "base/clicks.h"
#include "base/util.h"
#include "canvas/canvas-private.h"

/* How far outside and inside a card's edge the pointer takes hold of it, in pixels. */
#define GRIP_OUTSIDE 6
#define GRIP_INSIDE 3
#define GRIP_CORNER 16

#define BUTTON_BACK 8
#define BUTTON_FORWARD 9

#define PIXELS_PER_NOTCH 64
#define ZOOM_PER_NOTCH 1.15

/* Events in a popover pass through its ancestors, the canvas among them. */
gboolean
loam_canvas_is_own_event (LoamCanvas *self, GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  return !event
         || gdk_event_get_surface (event)
                == gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));
}

/* When zoomed in, a group may fill the view, so only its header drags it and the rest pans. */
LoamItem *
loam_canvas_get_item_at (LoamCanvas *self, double x, double y)
{
  LoamPoint point = loam_camera_to_canvas (&self->camera, x, y);
  LoamItem *item = loam_board_get_item_at (self->board, point);

  if (item && item->is_group && self->camera.zoom >= LOAM_ZOOM_READABLE
      && point.y > item->rect.y + LOAM_GROUP_HEADER)
    return NULL;
  return item;
}

static LoamEdges
edges_within (const LoamRect *rect, LoamPoint point, double reach)
{
  return (point.x < rect->x + reach ? LOAM_EDGE_LEFT : 0)
         | (point.x > rect->x + rect->width - reach ? LOAM_EDGE_RIGHT : 0)
         | (point.y < rect->y + reach ? LOAM_EDGE_TOP : 0)
         | (point.y > rect->y + rect->height - reach ? LOAM_EDGE_BOTTOM : 0);
}

LoamItem *
loam_canvas_get_edges_at (LoamCanvas *self, double x, double y, LoamEdges *edges)
{
  LoamPoint point = { x, y };

  for (guint i = self->shown->len; i-- > 0;) {
    LoamItem *item = self->shown->pdata[i];
    LoamRect seen = loam_camera_to_view (&self->camera, &item->rect);
    LoamRect reach = loam_rect_grow (&seen, GRIP_OUTSIDE);

    if (item->is_group || item->capture.is_active || !loam_rect_contains (&reach, point))
      continue;
    if (edges_within (&seen, point, GRIP_INSIDE) == 0)
      break;
    *edges = edges_within (&seen, point, GRIP_CORNER * self->camera.zoom);
    return item;
  }
  *edges = 0;
  return NULL;
}

static const char *
cursor_for_edges (LoamEdges edges)
{
  static const char *const names[16] = {
    [LOAM_EDGE_LEFT] = "w-resize",
    [LOAM_EDGE_RIGHT] = "e-resize",
    [LOAM_EDGE_TOP] = "n-resize",
    [LOAM_EDGE_BOTTOM] = "s-resize",
    [LOAM_EDGE_TOP | LOAM_EDGE_LEFT] = "nw-resize",
    [LOAM_EDGE_TOP | LOAM_EDGE_RIGHT] = "ne-resize",
    [LOAM_EDGE_BOTTOM | LOAM_EDGE_LEFT] = "sw-resize",
    [LOAM_EDGE_BOTTOM | LOAM_EDGE_RIGHT] = "se-resize",
  };

  return names[edges];
}

void
loam_canvas_update_cursor (LoamCanvas *self)
{
  GdkCursor *current = gtk_widget_get_cursor (GTK_WIDGET (self));
  LoamEdges edges = self->drag.edges;
  const char *name;

  if (self->drag.kind == LOAM_DRAG_NONE)
    loam_canvas_get_edges_at (self, self->pointer.x, self->pointer.y, &edges);
  if (self->drag.kind == LOAM_DRAG_LASSO || self->drag.kind == LOAM_DRAG_LINK
      || (self->drag.kind == LOAM_DRAG_NONE
          && loam_canvas_get_port_at (self, self->pointer).card != 0))
    name = "crosshair";
  else if (self->drag.started && self->drag.kind != LOAM_DRAG_RESIZE)
    name = "grabbing";
  else
    name = cursor_for_edges (edges);
  if (g_strcmp0 (name, current ? gdk_cursor_get_name (current) : NULL) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

static void
pointer_moved (LoamCanvas *self, double x, double y)
{
  self->pointer = (LoamPoint){ x, y };
  loam_canvas_update_cursor (self);
  loam_canvas_show_near_port (self);
}

static double
pixels_per_unit (GtkEventControllerScroll *scroll)
{
  return gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? PIXELS_PER_NOTCH
                                                                                : 2.5;
}

/* In the capture phase, so that it also works above a card that scrolls. */
static gboolean
scroll_to_zoom (LoamCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (scroll);
  double notches = dy * pixels_per_unit (scroll) / PIXELS_PER_NOTCH;
  LoamCamera camera;

  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK)
      || !loam_canvas_is_own_event (self, controller))
    return GDK_EVENT_PROPAGATE;
  camera =
      loam_camera_zoom_about (&self->camera, self->camera.zoom * pow (ZOOM_PER_NOTCH, -notches),
                              self->pointer.x, self->pointer.y);
  loam_canvas_set_camera (self, &camera);
  return GDK_EVENT_STOP;
}

static gboolean
scroll_to_pan (LoamCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (scroll);
  gboolean sideways = gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK;
  double unit = pixels_per_unit (scroll) / self->camera.zoom;
  LoamCamera camera = self->camera;

  if (!loam_canvas_is_own_event (self, controller))
    return GDK_EVENT_PROPAGATE;
  camera.x += (sideways ? dy : dx) * unit;
  camera.y += (sideways ? dx : dy) * unit;
  loam_canvas_set_camera (self, &camera);
  loam_canvas_follow_pointer (self);
  return GDK_EVENT_STOP;
}

static void
pinch_began (LoamCanvas *self)
{
  self->pinch_zoom = self->camera.zoom;
}

static void
pinched (LoamCanvas *self, double scale, GtkGesture *gesture)
{
  LoamPoint center = self->pointer;
  LoamCamera camera;

  gtk_gesture_get_bounding_box_center (gesture, &center.x, &center.y);
  camera = loam_camera_zoom_about (&self->camera, self->pinch_zoom * scale, center.x, center.y);
  loam_canvas_set_camera (self, &camera);
}

static void
show_menu_at (LoamCanvas *self, double x, double y)
{
  LoamItem *item = loam_canvas_get_item_at (self, x, y);

  if (!loam_canvas_select_arrow_at (self, x, y) && (!item || !item->selected))
    loam_board_select_only (self->board, item);
  loam_canvas_focus_selection (self);
  loam_canvas_show_menu (self, x, y);
}

static void
secondary_pressed (LoamCanvas *self, int presses, double x, double y, GtkGesture *gesture)
{
  if (!loam_canvas_is_own_event (self, GTK_EVENT_CONTROLLER (gesture)))
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  show_menu_at (self, x, y);
}

static void
long_pressed (LoamCanvas *self, double x, double y)
{
  if (loam_canvas_cancel_drag (self))
    show_menu_at (self, x, y);
}

static void
side_button_pressed (LoamCanvas *self, int presses, double x, double y, GtkGestureSingle *gesture)
{
  loam_canvas_retrace (self, gtk_gesture_single_get_button (gesture) == BUTTON_FORWARD);
}

/* A double click on a tile goes to its card, on an edge makes the card fit its content, on a
 * group's header or an arrow renames it, on a card's header opens it, and on the background makes a
 * note. */
static void
primary_released (LoamCanvas *self, int presses, double x, double y)
{
  LoamEdges edges;
  LoamItem *item = loam_canvas_get_item_at (self, x, y);
  LoamItem *gripped = loam_canvas_get_edges_at (self, x, y, &edges);

  /* A click and then a drag is no double click. */
  if (presses != 2 || self->drag.started || (!gripped && loam_canvas_label_arrow_at (self, x, y)))
    return;
  if (gripped) {
    loam_board_select_only (self->board, gripped);
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "fit-content", NULL);
  } else if (item && self->camera.zoom < LOAM_ZOOM_READABLE)
    loam_canvas_center (self, item);
  else if (item && item->is_group && item->selected && self->drag.kind != LOAM_DRAG_NONE)
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "rename", NULL);
  else if (!item && self->drag.kind == LOAM_DRAG_PAN)
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "new-note-at",
                                    g_variant_new ("(dd)", x, y));
  else if (item && !item->is_group && loam_canvas_is_over_header (self, x, y)) {
    loam_board_select_only (self->board, item);
    gtk_widget_activate_action (GTK_WIDGET (self), "world.open", NULL);
  }
}

void
loam_canvas_init_pointer (LoamCanvas *self)
{
  GtkEventControllerScrollFlags axes = GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES;
  gpointer controller;

  controller = loam_widget_add_controller (self, gtk_event_controller_motion_new (),
                                           GTK_PHASE_CAPTURE, "motion", G_CALLBACK (pointer_moved));
  g_signal_connect_swapped (controller, "enter", G_CALLBACK (pointer_moved), self);
  loam_widget_add_controller (self, gtk_event_controller_scroll_new (axes), GTK_PHASE_CAPTURE,
                              "scroll", G_CALLBACK (scroll_to_zoom));
  loam_widget_add_controller (self, gtk_event_controller_scroll_new (axes), GTK_PHASE_BUBBLE,
                              "scroll", G_CALLBACK (scroll_to_pan));
  controller = loam_widget_add_controller (self, gtk_gesture_click_new (), GTK_PHASE_BUBBLE,
                                           "pressed", G_CALLBACK (secondary_pressed));
  gtk_gesture_single_set_button (controller, GDK_BUTTON_SECONDARY);
  for (guint button = BUTTON_BACK; button <= BUTTON_FORWARD; button++)
    gtk_gesture_single_set_button (loam_widget_add_controller (self, gtk_gesture_click_new (),
                                                               GTK_PHASE_CAPTURE, "pressed",
                                                               G_CALLBACK (side_button_pressed)),
                                   button);

  /* These share the drag's sequence, which it claims at once. */
  controller = loam_widget_add_controller (self, gtk_gesture_zoom_new (), GTK_PHASE_CAPTURE,
                                           "scale-changed", G_CALLBACK (pinched));
  g_signal_connect_swapped (controller, "begin", G_CALLBACK (pinch_began), self);
  gtk_gesture_group (controller, self->drag_gesture);
  controller = loam_widget_add_controller (self, gtk_gesture_click_new (), GTK_PHASE_CAPTURE,
                                           "released", G_CALLBACK (primary_released));
  loam_clicks_count_by_place (controller);
  gtk_gesture_group (controller, self->drag_gesture);
  controller = loam_widget_add_controller (self, gtk_gesture_long_press_new (), GTK_PHASE_CAPTURE,
                                           "pressed", G_CALLBACK (long_pressed));
  gtk_gesture_single_set_touch_only (controller, TRUE);
  gtk_gesture_group (controller, self->drag_gesture);
}
