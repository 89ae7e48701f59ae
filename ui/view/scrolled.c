#include "view/scrolled.h"

#include "base/util.h"

#include <math.h>

#define OWN_CONTROLLER "loam-own-scroll-controller"

/* GTK fades a scrollbar away while the pointer is elsewhere, and then nothing on a canvas full of
 * cards would tell which of them have more. */
static void
keep_shown (GtkWidget *scrollbar)
{
  if (gtk_widget_get_opacity (scrollbar) < 1)
    gtk_widget_set_opacity (scrollbar, 1);
}

static GtkAdjustment *
get_adjustment (GtkWidget *window, gboolean sideways)
{
  return sideways ? gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (window))
                  : gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (window));
}

static double
get_range (GtkWidget *window, gboolean sideways)
{
  GtkAdjustment *adjustment = get_adjustment (window, sideways);

  return gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_page_size (adjustment);
}

static gboolean
is_in_scrolling_window (GtkWidget *window, gboolean sideways)
{
  for (GtkWidget *outer = window; (outer = gtk_widget_get_parent (outer));)
    if (GTK_IS_SCROLLED_WINDOW (outer) && get_range (outer, sideways) >= 1)
      return TRUE;
  return FALSE;
}

/* At its end, a window hands the wheel on to one around it. It does not hand it to the canvas,
 * which would pull the card away from under the pointer. */
static gboolean
takes_wheel (GtkWidget *window, gboolean sideways, double turn)
{
  double value = gtk_adjustment_get_value (get_adjustment (window, sideways));
  double range = get_range (window, sideways);

  return range >= 1
         && ((turn > 0 ? range - value : value) >= 1 || !is_in_scrolling_window (window, sideways));
}

/* Runs before the window's own controller, which would take every event, and switches that off or
 * on. A stroke on a touchpad must stay with one widget, so its direction is not looked at. */
static gboolean
route_scroll (GtkWidget *window, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  gboolean sideways = (fabs (dx) > fabs (dy)) != ((state & GDK_SHIFT_MASK) != 0);
  gboolean takes = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL
                       ? takes_wheel (window, sideways, dx + dy)
                       : get_range (window, TRUE) >= 1 || get_range (window, FALSE) >= 1;

  gtk_event_controller_set_propagation_phase (g_object_get_data (G_OBJECT (window), OWN_CONTROLLER),
                                              takes ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
  return GDK_EVENT_PROPAGATE;
}

/* Current GTK passes on what the window has taken but could not follow, being at its end. */
static gboolean
keep_scroll (GtkEventControllerScroll *scroll)
{
  return GDK_EVENT_STOP;
}

void
loam_scrolled_share_wheel (GtkWidget *window)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (window);
  GObject *own = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller)
        && gtk_event_controller_get_propagation_phase (GTK_EVENT_CONTROLLER (controller))
               == GTK_PHASE_BUBBLE)
      own = controller;
  }
  if (!own)
    return;
  g_object_set_data (G_OBJECT (window), OWN_CONTROLLER, own);
  g_signal_connect_after (own, "scroll", G_CALLBACK (keep_scroll), NULL);
  loam_widget_add_controller (
      window, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
      GTK_PHASE_CAPTURE, "scroll", G_CALLBACK (route_scroll));
}

GtkWidget *
loam_scrolled_new (GtkWidget *child)
{
  GtkScrolledWindow *window = GTK_SCROLLED_WINDOW (gtk_scrolled_window_new ());

  gtk_scrolled_window_set_child (window, child);
  g_signal_connect (gtk_scrolled_window_get_hscrollbar (window), "notify::opacity",
                    G_CALLBACK (keep_shown), NULL);
  g_signal_connect (gtk_scrolled_window_get_vscrollbar (window), "notify::opacity",
                    G_CALLBACK (keep_shown), NULL);
  loam_scrolled_share_wheel (GTK_WIDGET (window));
  return GTK_WIDGET (window);
}
