#include "base/clicks.h"

#include <math.h>

#define BUTTONS                                                                                    \
  (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK | GDK_BUTTON4_MASK | GDK_BUTTON5_MASK)

/* After each layout GTK makes up a motion, without a time, from the pointer's present state. That
 * state can be ahead of the events. If the button is up already and its release is still on the
 * way, gestures take the motion to mean that they missed the release, and cancel the click. The
 * shorter the click, as with a tap on a touchpad, and the busier the window, the likelier it is. */
static gboolean
drop_early_motion (GtkEventControllerLegacy *controller, GdkEvent *event)
{
  static gboolean is_pressed;
  gboolean has_buttons = (gdk_event_get_modifier_state (event) & BUTTONS) != 0;
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_MOTION_NOTIFY && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return is_pressed && !has_buttons;
  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    is_pressed = type == GDK_BUTTON_PRESS;
  else if (type == GDK_MOTION_NOTIFY)
    is_pressed = has_buttons; /* The release of a drag may have gone to another program. */
  return GDK_EVENT_PROPAGATE;
}

/* It is not left without one, since a tooltip's timer may yet ask where the pointer is on it. */
static gboolean
replace_surface (gpointer popover)
{
  if (!gtk_widget_get_visible (popover) && gtk_widget_get_realized (popover)) {
    gtk_widget_unrealize (popover);
    gtk_widget_realize (popover);
  }
  return G_SOURCE_REMOVE;
}

/* GTK 4.8 keeps the surface of a closed popover, and may later take the pointer to be on it. The
 * next click then goes to the popover, and is lost. So it gets a new surface. */
static void
popover_closed (GtkWidget *popover)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, replace_surface, g_object_ref (popover), g_object_unref);
}

static void
watch_events (GtkWidget *widget)
{
  GtkEventController *controller;

  if (g_object_get_data (G_OBJECT (widget), "loam-clicks"))
    return;
  if (GTK_IS_POPOVER (widget))
    g_signal_connect (widget, "closed", G_CALLBACK (popover_closed), NULL);
  controller = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (drop_early_motion), NULL);
  gtk_widget_add_controller (widget, controller);
  g_object_set_data (G_OBJECT (widget), "loam-clicks", controller);
}

/* A tooltip often covers the next button. It hides when the pointer reaches it, but a click that
 * comes before the window has seen to that would go to the tooltip. */
static void
let_clicks_through (GtkNative *tooltip)
{
  cairo_region_t *nothing = cairo_region_create ();

  gdk_surface_set_input_region (gtk_native_get_surface (tooltip), nothing);
  cairo_region_destroy (nothing);
}

static gboolean
widget_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (!GTK_IS_NATIVE (widget))
    return TRUE;
  if (g_str_equal (gtk_widget_get_css_name (widget), "tooltip"))
    let_clicks_through (GTK_NATIVE (widget));
  else
    watch_events (widget);
  return TRUE;
}

/* A hook, since GTK makes tooltips, menus and dialogs without showing them to the application. */
void
loam_clicks_install (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, widget_realized,
                              NULL, NULL);
}

/* When a press is too far from the last to be a double click, GTK resets its count and forgets the
 * button, so the next press does not make a double click either. Resetting the gesture when the
 * pointer moves away avoids that. */

typedef struct {
  GtkGesture *gesture;
  double x, y;
} LastPress;

static void
pressed (LastPress *last, int n_presses, double x, double y)
{
  last->x = x;
  last->y = y;
}

static void
pointer_moved (GtkEventController *motion, double x, double y, LastPress *last)
{
  int reach;

  g_object_get (gtk_widget_get_settings (gtk_event_controller_get_widget (motion)),
                "gtk-double-click-distance", &reach, NULL);
  if (!gtk_gesture_is_active (last->gesture)
      && MAX (fabs (x - last->x), fabs (y - last->y)) >= reach)
    gtk_event_controller_reset (GTK_EVENT_CONTROLLER (last->gesture));
}

void
loam_clicks_count_by_place (GtkGestureClick *gesture)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  LastPress *last = g_new0 (LastPress, 1);

  last->gesture = GTK_GESTURE (gesture);
  g_object_set_data_full (G_OBJECT (gesture), "loam-last-press", last, g_free);
  g_signal_connect_swapped (gesture, "pressed", G_CALLBACK (pressed), last);
  g_signal_connect (motion, "motion", G_CALLBACK (pointer_moved), last);
  gtk_event_controller_set_propagation_phase (motion, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)),
                             motion);
}
