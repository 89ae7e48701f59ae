/* The map's widget: its buttons, and panning and zooming, which stay in the window and so make no
 * history. It follows its content until the user moves it. */
#include "base/util.h"
#include "loam-map.h"
#include "view/map-paint.h"
#include "view/map-streets.h"
#include "view/part.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_WIDTH 170
#define MIN_HEIGHT 170
#define NATURAL_WIDTH 420
#define NATURAL_HEIGHT 300
/* In pixels. */
#define KEY_STEP 64
#define SCROLL_PER_ZOOM 50
#define SCALE_ROOM 110

#define LOAM_TYPE_MAP (loam_map_get_type ())
G_DECLARE_FINAL_TYPE (LoamMap, loam_map, LOAM, MAP, GtkWidget)

struct _LoamMap {
  GtkWidget parent_instance;
  LoamMapStreets *streets;
  GtkWidget *empty, *retry, *buttons, *fit_button, *credit;

  LoamMapCamera camera;
  gboolean is_moved;
  int current; /* The child that is the keyboard's marker, or -1. */

  LoamMapPoint pointer;
  LoamMapCamera before_drag;
  /* The wheel belongs to the canvas, but from a press on the map until the pointer leaves it. */
  gboolean has_wheel;
  double scrolled; /* Toward the next zoom level. */
};

G_DEFINE_FINAL_TYPE (LoamMap, loam_map, GTK_TYPE_WIDGET)

static const LoamView *
node_of (LoamMap *self)
{
  return loam_part_of (GTK_WIDGET (self))->node;
}

static LoamMapScene
scene_of (LoamMap *self)
{
  gboolean is_crowded = gtk_widget_get_visible (self->credit)
                        && gtk_widget_get_width (self->credit) + SCALE_ROOM > self->camera.width;
  gboolean has_current = self->current >= 0 && loam_widget_contains_focus (GTK_WIDGET (self));

  return (LoamMapScene){ GTK_WIDGET (self), node_of (self), &self->camera,
                         has_current ? node_of (self)->children[self->current] : NULL,
                         is_crowded ? gtk_widget_get_height (self->credit) : 0 };
}

/* ---- The camera ---- */

static void
show_camera (LoamMap *self)
{
  loam_map_streets_look (self->streets, &self->camera);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
note_move (LoamMap *self)
{
  self->is_moved = TRUE;
  gtk_widget_set_visible (self->fit_button, TRUE);
  show_camera (self);
}

static void
pan (LoamMap *self, double dx, double dy)
{
  loam_map_camera_pan (&self->camera, dx, dy);
  note_move (self);
}

static void
zoom_at (LoamMap *self, int steps, LoamMapPoint pixel)
{
  loam_map_camera_zoom (&self->camera, steps, pixel);
  note_move (self);
}

static void
zoom_in (LoamMap *self)
{
  zoom_at (self, 1, (LoamMapPoint){ self->camera.width / 2, self->camera.height / 2 });
}

static void
zoom_out (LoamMap *self)
{
  zoom_at (self, -1, (LoamMapPoint){ self->camera.width / 2, self->camera.height / 2 });
}

/* The keyboard would otherwise be left nowhere. */
static void
hide_button (LoamMap *self, GtkWidget *button)
{
  if (gtk_widget_is_focus (button))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (button, FALSE);
}

static void
fit (LoamMap *self)
{
  self->is_moved = FALSE;
  hide_button (self, self->fit_button);
  loam_map_camera_fit (&self->camera, node_of (self));
  show_camera (self);
}

/* ---- The streets ---- */

static void
show_streets_state (LoamMap *self)
{
  const GError *failure = loam_map_streets_get_failure (self->streets);

  gtk_widget_set_visible (self->credit, loam_map_streets_has_tiles (self->streets));
  if (!failure) {
    hide_button (self, self->retry);
    return;
  }
  gtk_widget_set_tooltip_text (self->retry, failure->message);
  gtk_widget_set_visible (self->retry, TRUE);
}

static void
retry (LoamMap *self)
{
  loam_map_streets_retry (self->streets);
}

/* ---- Markers ---- */

static gboolean
select_marker (LoamMap *self, const LoamView *marker)
{
  LoamPart *part = loam_part_of (GTK_WIDGET (self));
  LoamView *root = loam_part_get_root (part);
  g_autoptr (LoamViewEvent) event = NULL;

  if (!root || !marker || !(marker->flags & LOAM_VIEW_CLICKABLE))
    return FALSE;
  event = loam_view_event_new (root, marker, LOAM_INPUT_CLICK, g_variant_new ("(dd)", 0.0, 0.0));
  loam_part_send (part, event);
  return TRUE;
}

static gboolean
is_marker (const LoamView *part)
{
  return part->kind == LOAM_VIEW_MARKER && part->n_numbers >= 2;
}

static void
reveal_current (LoamMap *self)
{
  const LoamView *marker = node_of (self)->children[self->current];
  const LoamMapCamera *camera = &self->camera;
  LoamMapPoint at =
      loam_map_camera_locate (camera, loam_map_project (marker->numbers[0], marker->numbers[1]));
  g_autofree char *text = loam_map_describe (marker);

  if (at.x < 16 || at.x > camera->width - 16 || at.y < 28 || at.y > camera->height - 8)
    pan (self, at.x - camera->width / 2, at.y - camera->height / 2);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
step_to_marker (LoamMap *self, int step)
{
  int count = (int) node_of (self)->n_children;
  int index = self->current < 0 && step < 0 ? 0 : self->current;

  for (int i = 0; i < count; i++) {
    index = (index + step + count) % count;
    if (is_marker (node_of (self)->children[index])) {
      self->current = index;
      reveal_current (self);
      return;
    }
  }
}

static const LoamView *
pick (LoamMap *self, double x, double y)
{
  LoamMapScene scene = scene_of (self);

  return loam_map_pick (&scene, (LoamMapPoint){ x, y });
}

static gboolean
loam_map_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const LoamView *part = pick (LOAM_MAP (widget), x, y);
  g_autofree char *text = part ? loam_map_describe (part) : NULL;

  if (text)
    gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

/* ---- Input ---- */

static void
on_drag_begin (LoamMap *self)
{
  self->before_drag = self->camera;
  self->has_wheel = TRUE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_drag_update (LoamMap *self, double dx, double dy, GtkGesture *gesture)
{
  if (!gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy)
      && !gtk_widget_get_cursor (GTK_WIDGET (self)))
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  self->camera.center = self->before_drag.center;
  pan (self, -dx, -dy);
}

static void
on_drag_end (LoamMap *self)
{
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

static void
on_released (LoamMap *self, int n_presses, double x, double y)
{
  if (!select_marker (self, pick (self, x, y)) && n_presses % 2 == 0)
    zoom_at (self, 1, (LoamMapPoint){ x, y });
}

static gboolean
on_scroll (LoamMap *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  int steps;

  if (!self->has_wheel && !(loam_part_of (GTK_WIDGET (self))->setting & LOAM_ROOMY))
    return GDK_EVENT_PROPAGATE;
  self->scrolled -= is_wheel ? dy : dy / SCROLL_PER_ZOOM;
  steps = (int) self->scrolled;
  self->scrolled -= steps;
  if (steps != 0)
    zoom_at (self, steps, self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_motion (LoamMap *self, double x, double y)
{
  self->pointer = (LoamMapPoint){ x, y };
}

static void
on_leave (LoamMap *self)
{
  self->has_wheel = FALSE;
}

static gboolean
on_key_pressed (LoamMap *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;

  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    pan (self, keyval == GDK_KEY_Left ? -KEY_STEP : KEY_STEP, 0);
  else if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
    pan (self, 0, keyval == GDK_KEY_Up ? -KEY_STEP : KEY_STEP);
  else if (keyval == GDK_KEY_plus || keyval == GDK_KEY_equal || keyval == GDK_KEY_KP_Add)
    zoom_in (self);
  else if (keyval == GDK_KEY_minus || keyval == GDK_KEY_KP_Subtract)
    zoom_out (self);
  else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_0)
    fit (self);
  else if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
    step_to_marker (self, keyval == GDK_KEY_Page_Up ? -1 : 1);
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space)
    return select_marker (self, scene_of (self).current);
  else
    return FALSE;
  return TRUE;
}

/* ---- The widget, and its part ---- */

static void
loam_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LoamMap *self = LOAM_MAP (widget);
  LoamMapScene scene = scene_of (self);

  if (scene.node->n_children > 0) {
    loam_map_paint_ground (&scene, snapshot);
    gtk_widget_snapshot_child (widget, GTK_WIDGET (self->streets), snapshot);
    loam_map_paint_content (&scene, snapshot);
  }
  LOAM_FOR_EACH_CHILD (child, widget)
    if (child != GTK_WIDGET (self->streets))
      gtk_widget_snapshot_child (widget, child, snapshot);
}

static void
loam_map_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  gboolean is_width = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = is_width ? MIN_WIDTH : MIN_HEIGHT;
  *natural = is_width ? NATURAL_WIDTH : NATURAL_HEIGHT;
}

/* Each child aligns itself within the whole. */
static void
loam_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LoamMap *self = LOAM_MAP (widget);

  self->camera.width = width;
  self->camera.height = height;
  if (self->is_moved)
    loam_map_camera_pan (&self->camera, 0, 0);
  else
    loam_map_camera_fit (&self->camera, node_of (self));
  show_camera (self);
  LOAM_FOR_EACH_CHILD (child, widget) {
    GtkRequisition least;

    if (!gtk_widget_should_layout (child))
      continue;
    gtk_widget_get_preferred_size (child, &least, NULL);
    gtk_widget_allocate (child, MAX (width, least.width), MAX (height, least.height), -1, NULL);
  }
}

static void
loam_map_dispose (GObject *object)
{
  loam_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (loam_map_parent_class)->dispose (object);
}

static void
loam_map_class_init (LoamMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_map_dispose;
  widget_class->snapshot = loam_map_snapshot;
  widget_class->measure = loam_map_measure;
  widget_class->size_allocate = loam_map_size_allocate;
  widget_class->query_tooltip = loam_map_query_tooltip;
  g_type_ensure (LOAM_TYPE_MAP_STREETS);
  gtk_widget_class_set_css_name (widget_class, "viewmap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/loam/view/map.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamMap, streets);
  gtk_widget_class_bind_template_child (widget_class, LoamMap, empty);
  gtk_widget_class_bind_template_child (widget_class, LoamMap, retry);
  gtk_widget_class_bind_template_child (widget_class, LoamMap, buttons);
  gtk_widget_class_bind_template_child (widget_class, LoamMap, fit_button);
  gtk_widget_class_bind_template_child (widget_class, LoamMap, credit);
  gtk_widget_class_bind_template_callback (widget_class, fit);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, retry);
  gtk_widget_class_bind_template_callback (widget_class, show_streets_state);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out);
}

static void
loam_map_init (LoamMap *self)
{
  self->current = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  loam_label_guard_links (self->credit);
}

static GtkWidget *
build_map (LoamPart *part)
{
  return g_object_new (LOAM_TYPE_MAP, NULL);
}

static void
update_map (LoamPart *part, const LoamView *old)
{
  LoamMap *self = LOAM_MAP (part->widget);
  const LoamView *node = part->node;
  g_autofree char *summary = loam_map_summarize (node, TRUE);
  g_autofree char *name = g_strdup_printf (_ ("Map: %s"), summary);

  if (self->current >= (int) node->n_children
      || (self->current >= 0 && !is_marker (node->children[self->current])))
    self->current = -1;
  if (node->n_children == 0 || (old && old->n_children == 0))
    self->is_moved = FALSE;
  gtk_widget_set_visible (self->fit_button, self->is_moved);
  /* A new card should not ask for a grant that it has no use for yet. */
  gtk_widget_set_visible (GTK_WIDGET (self->streets), node->n_children > 0);
  gtk_widget_set_visible (self->empty, node->n_children == 0);
  gtk_widget_set_visible (self->buttons, node->n_children > 0);
  loam_widget_set_accessible_label (part->widget, name);
  gtk_widget_set_has_tooltip (part->widget, TRUE);
  gtk_widget_queue_allocate (part->widget);
}

const LoamPartClass loam_map_class = { .build = build_map, .update = update_map };
