/* Clicking, dragging and dropping, which any node may ask for. */

#include "base/util.h"
#include "view/drawing-drag.h"
#include "view/drawing.h"
#include "view/part.h"

#include <glib/gi18n.h>
#include <math.h>

/* The drag's payload is an event that is never sent. It only carries the tree and the node. */
static LoamViewEvent *
new_payload (LoamPart *part)
{
  LoamView *root = loam_part_get_root (part);

  return root ? loam_view_event_new (root, part->node, LOAM_INPUT_DROP, NULL) : NULL;
}

static gboolean
drop_payload (LoamPart *part, const LoamViewEvent *payload)
{
  LoamView *root = loam_part_get_root (part);
  g_autoptr (LoamViewEvent) event = NULL;

  if (!root || !payload)
    return FALSE;

  event = loam_view_event_new_drop (root, part->node, payload->root, payload->node);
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

/* What has been picked up with the keyboard. The window holds it, as it may go to another card. */
typedef struct {
  LoamViewEvent *payload;
  GtkWidget *widget; /* A weak pointer. */
} Carried;

#define CARRIED "loam-carried"

static void
carried_free (gpointer data)
{
  Carried *carried = data;

  g_clear_pointer (&carried->payload, loam_view_event_unref);
  g_clear_weak_pointer (&carried->widget);
  g_free (carried);
}

static void
show_carried (GtkWidget *widget, gboolean is_carried)
{
  loam_widget_set_css_class (widget, "view-carried", is_carried);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      is_carried ? _ ("Picked up. Press Space where it should go, or Escape to leave it")
                 : _ ("Press Space to pick this up, and Space again where it should go"),
      -1);
}

static gboolean
put_down (GtkWidget *window)
{
  Carried *carried = g_object_get_data (G_OBJECT (window), CARRIED);

  if (!carried)
    return FALSE;

  if (carried->widget)
    show_carried (carried->widget, FALSE);
  gtk_widget_remove_css_class (window, "view-carrying");
  g_object_set_data (G_OBJECT (window), CARRIED, NULL);
  return TRUE;
}

static gboolean
on_window_key (GtkWidget *window, guint keyval)
{
  return keyval == GDK_KEY_Escape && put_down (window);
}

/* Escape works wherever the focus has gone meanwhile. */
static void
watch_for_escape (GtkWidget *window)
{
  GtkEventController *keys;

  if (g_object_get_data (G_OBJECT (window), "loam-escape"))
    return;

  keys = loam_widget_add_controller (window, gtk_event_controller_key_new (), GTK_PHASE_CAPTURE,
                                     "key-pressed", G_CALLBACK (on_window_key));
  g_object_set_data (G_OBJECT (window), "loam-escape", keys);
}

static void
pick_up (LoamPart *part, GtkWidget *window)
{
  Carried *carried = g_new0 (Carried, 1);

  put_down (window);
  carried->payload = new_payload (part);
  g_set_weak_pointer (&carried->widget, part->widget);
  g_object_set_data_full (G_OBJECT (window), CARRIED, carried, carried_free);
  show_carried (part->widget, TRUE);
  gtk_widget_add_css_class (window, "view-carrying");
  watch_for_escape (window);
}

/* Without a pointer, Space picks a part up, and Space on a target drops it there. */
static gboolean
carry (LoamPart *part)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (part->widget));
  const Carried *carried = g_object_get_data (G_OBJECT (window), CARRIED);

  if (carried && carried->widget == part->widget)
    return put_down (window);
  if (carried && loam_part_has (part, LOAM_VIEW_DROP_TARGET)
      && drop_payload (part, carried->payload))
    return put_down (window);
  if (!loam_part_has (part, LOAM_VIEW_DRAGGABLE))
    return FALSE;

  pick_up (part, window);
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
  g_autoptr (LoamViewEvent) payload = new_payload (part);
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (part->widget);
  g_autoptr (GdkPaintable) icon = gdk_paintable_get_current_image (live);

  if (!payload)
    return NULL;

  gtk_drag_source_set_icon (source, icon, (int) x, (int) y);
  return gdk_content_provider_new_typed (LOAM_TYPE_VIEW_EVENT, payload);
}

static GtkEventController *
new_drag (LoamPart *part)
{
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  loam_part_connect (part, source, "prepare", G_CALLBACK (on_drag_prepare));
  show_carried (part->widget, FALSE);
  return GTK_EVENT_CONTROLLER (source);
}

static gboolean
on_drop (LoamPart *part, const GValue *value)
{
  return drop_payload (part, g_value_get_boxed (value));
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
  /* A drawing that takes drags has controllers of its own for the pointer and the keys. */
  gboolean is_wanted =
      loam_part_has (part, flags)
      && (controller == &part->drop || !loam_part_has (part, LOAM_VIEW_TAKES_DRAGS));

  if (is_wanted == (*controller != NULL))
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

  if (keep_controller (part, &part->keys, any, new_keys)
      && !loam_view_is (part->node, LOAM_IS_CONTROL)) {
    gtk_widget_set_focusable (part->widget, part->keys != NULL);
    gtk_widget_add_css_class (part->widget, "view-focusable");
  }
  if (part->node->kind == LOAM_VIEW_DRAWING)
    loam_drawing_update_drag (part);
}
