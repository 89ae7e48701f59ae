/* Clicking, dragging and dropping, which any node may ask for. */

#include "view/drawing.h"
#include "view/part.h"

#include <glib/gi18n.h>
#include <math.h>

/* What is dragged is an event that is never sent, for the tree and the node that it holds. */
static LoamViewEvent *
new_cargo (LoamPart *part)
{
  LoamView *root = loam_part_get_root (part);

  return root ? loam_view_event_new (root, part->node, LOAM_INPUT_DROP, NULL) : NULL;
}

static gboolean
drop_cargo (LoamPart *part, const LoamViewEvent *cargo)
{
  LoamView *root = loam_part_get_root (part);
  g_autoptr (LoamViewEvent) event = NULL;

  if (!root || !cargo)
    return FALSE;

  event = loam_view_event_new_drop (root, part->node, cargo->root, cargo->node);
  loam_part_send (part, event);
  return TRUE;
}

static void
click_at (LoamPart *part, double x, double y)
{
  double scale = part->node->kind == LOAM_VIEW_DRAWING ? loam_drawing_get_scale (part->widget) : 1;

  loam_part_emit (part, LOAM_INPUT_CLICK,
                  g_variant_new ("(dd)", floor (x / scale), floor (y / scale)));
}

static void
on_released (LoamPart *part, int n_presses, double x, double y, GtkGesture *gesture)
{
  if (!gtk_widget_contains (part->widget, x, y))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  click_at (part, x, y);
}

static GtkEventController *
new_click (LoamPart *part)
{
  GtkGesture *click = gtk_gesture_click_new ();

  loam_part_connect (part, click, "released", G_CALLBACK (on_released));
  return GTK_EVENT_CONTROLLER (click);
}

/* Without a pointer, Space picks a part up, and Space on a target drops it there. */
static gboolean
carry (LoamPart *part)
{
  GObject *window = G_OBJECT (gtk_widget_get_root (part->widget));

  if (loam_part_has (part, LOAM_VIEW_DROP_TARGET)
      && drop_cargo (part, g_object_get_data (window, "loam-cargo"))) {
    g_object_set_data (window, "loam-cargo", NULL);
    return TRUE;
  }
  if (!loam_part_has (part, LOAM_VIEW_DRAGGABLE))
    return FALSE;

  g_object_set_data_full (window, "loam-cargo", new_cargo (part),
                          (GDestroyNotify) loam_view_event_unref);
  return TRUE;
}

static gboolean
on_key_pressed (LoamPart *part, guint keyval, guint keycode, GdkModifierType state)
{
  gboolean is_space = keyval == GDK_KEY_space;

  if (!gtk_widget_is_focus (part->widget) || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (is_space && carry (part))
    return TRUE;
  if (!loam_part_has (part, LOAM_VIEW_CLICKABLE)
      || !(is_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter))
    return FALSE;

  click_at (part, gtk_widget_get_width (part->widget) / 2.0,
            gtk_widget_get_height (part->widget) / 2.0);
  return TRUE;
}

static GtkEventController *
new_keys (LoamPart *part)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  loam_part_connect (part, keys, "key-pressed", G_CALLBACK (on_key_pressed));
  return keys;
}

static GdkContentProvider *
on_drag_prepare (LoamPart *part, double x, double y, GtkDragSource *source)
{
  g_autoptr (LoamViewEvent) cargo = new_cargo (part);
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (part->widget);
  g_autoptr (GdkPaintable) icon = gdk_paintable_get_current_image (live);

  if (!cargo)
    return NULL;

  gtk_drag_source_set_icon (source, icon, (int) x, (int) y);
  return gdk_content_provider_new_typed (LOAM_TYPE_VIEW_EVENT, cargo);
}

static GtkEventController *
new_drag (LoamPart *part)
{
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  loam_part_connect (part, source, "prepare", G_CALLBACK (on_drag_prepare));
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (part->widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("Press Space to pick this up, and Space again where it should go"), -1);
  return GTK_EVENT_CONTROLLER (source);
}

static gboolean
on_drop (LoamPart *part, const GValue *value)
{
  return drop_cargo (part, g_value_get_boxed (value));
}

static GtkEventController *
new_drop (LoamPart *part)
{
  GtkDropTarget *target = gtk_drop_target_new (LOAM_TYPE_VIEW_EVENT, GDK_ACTION_MOVE);

  loam_part_connect (part, target, "drop", G_CALLBACK (on_drop));
  return GTK_EVENT_CONTROLLER (target);
}

/* Answers whether anything changed. */
static gboolean
keep_controller (LoamPart *part, GtkEventController **controller, LoamViewFlags flags,
                 GtkEventController *(*make) (LoamPart *) )
{
  if (loam_part_has (part, flags) == (*controller != NULL))
    return FALSE;

  if (*controller) {
    gtk_widget_remove_controller (part->widget, g_steal_pointer (controller));
  } else {
    *controller = make (part);
    gtk_widget_add_controller (part->widget, *controller);
  }
  return TRUE;
}

void
loam_part_update_pointer (LoamPart *part)
{
  LoamViewFlags any = LOAM_VIEW_CLICKABLE | LOAM_VIEW_DRAGGABLE | LOAM_VIEW_DROP_TARGET;

  keep_controller (part, &part->drag, LOAM_VIEW_DRAGGABLE, new_drag);
  keep_controller (part, &part->drop, LOAM_VIEW_DROP_TARGET, new_drop);
  if (keep_controller (part, &part->click, LOAM_VIEW_CLICKABLE, new_click))
    gtk_widget_set_cursor_from_name (part->widget, part->click ? "pointer" : NULL);

  if (keep_controller (part, &part->keys, any, new_keys) && !loam_view_is_control (part->node)) {
    gtk_widget_set_focusable (part->widget, part->keys != NULL);
    gtk_widget_add_css_class (part->widget, "view-focusable");
  }
}
