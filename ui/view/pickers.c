#include "view/pickers.h"

#include "base/util.h"
#include "loam-locale.h"
#include "view/group.h"

#include <glib/gi18n.h>

#define HALF_HOUR (30 * 60)
#define N_HALF_HOURS 48
#define TIMES_PER_LINE 4
/* Nine in the morning. */
#define USUAL_HALF_HOUR 18

/* The popover owns it. */
typedef struct {
  GtkWidget *popover;
  GtkWidget *choices; /* The calendar, or the grid of times. */
  LoamPickedFunc func;
  LoamPart *part;
} Picker;

static Picker *
get_picker (GtkMenuButton *button)
{
  GtkPopover *popover = gtk_menu_button_get_popover (button);

  return popover ? g_object_get_data (G_OBJECT (popover), "loam-picker") : NULL;
}

static Picker *
add_picker (GtkMenuButton *button, GtkWidget *content, LoamPickedFunc func, LoamPart *part)
{
  Picker *picker = g_new0 (Picker, 1);

  *picker = (Picker){ gtk_popover_new (), NULL, func, part };
  g_object_set_data_full (G_OBJECT (picker->popover), "loam-picker", picker, g_free);
  gtk_popover_set_child (GTK_POPOVER (picker->popover), content);
  g_signal_connect (picker->popover, "show", G_CALLBACK (loam_anchor_popover), NULL);
  gtk_menu_button_set_popover (button, picker->popover);
  return picker;
}

static void
finish (Picker *picker, GDateTime *picked)
{
  gtk_popover_popdown (GTK_POPOVER (picker->popover));
  picker->func (picker->part, picked);
}

/* ---- Days ---- */

static void
on_day_picked (Picker *picker)
{
  g_autoptr (GDateTime) day = gtk_calendar_get_date (GTK_CALENDAR (picker->choices));

  finish (picker, day);
}

/* A calendar also changes its day as it is leafed through, so only a click on a day counts. */
static void
on_calendar_clicked (Picker *picker, int n_presses, double x, double y)
{
  GtkWidget *target = gtk_widget_pick (picker->choices, x, y, GTK_PICK_DEFAULT);

  if (target && gtk_widget_has_css_class (target, "day-number"))
    on_day_picked (picker);
}

static Picker *
add_day_picker (GtkMenuButton *button, LoamPickedFunc func, LoamPart *part)
{
  GtkWidget *box = loam_group_new_box (GTK_ORIENTATION_VERTICAL, 6);
  Picker *picker = add_picker (button, box, func, part);
  GtkGesture *click = gtk_gesture_click_new ();

  picker->choices = loam_group_add (box, gtk_calendar_new ());
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_calendar_clicked), picker);
  gtk_widget_add_controller (picker->choices, GTK_EVENT_CONTROLLER (click));
  g_signal_connect_swapped (loam_group_add (box, gtk_button_new_with_label (_ ("Select"))),
                            "clicked", G_CALLBACK (on_day_picked), picker);
  return picker;
}

void
loam_prepare_day_picker (GtkMenuButton *button, GDateTime *day, LoamPickedFunc func, LoamPart *part)
{
  Picker *picker = get_picker (button) ? get_picker (button) : add_day_picker (button, func, part);

  if (!day)
    return;

  /* Set the day to 1 first, because it is valid in every month while the year and month change. */
  g_object_set (picker->choices, "day", 1, NULL);
  g_object_set (picker->choices, "year", g_date_time_get_year (day), "month",
                g_date_time_get_month (day) - 1, "day", g_date_time_get_day_of_month (day), NULL);
}

/* ---- Times ---- */

static void
on_time_picked (GtkWidget *choice, Picker *picker)
{
  finish (picker, g_object_get_data (G_OBJECT (choice), "loam-time"));
}

static GtkWidget *
time_at (Picker *picker, int index)
{
  return gtk_grid_get_child_at (GTK_GRID (picker->choices), index % TIMES_PER_LINE,
                                index / TIMES_PER_LINE);
}

static void
focus_marked_time (Picker *picker)
{
  LOAM_FOR_EACH_CHILD (choice, picker->choices) {
    if (gtk_button_get_has_frame (GTK_BUTTON (choice))) {
      gtk_widget_grab_focus (choice);
      return;
    }
  }
  gtk_widget_grab_focus (time_at (picker, USUAL_HALF_HOUR));
}

static Picker *
add_time_picker (GtkMenuButton *button, LoamPickedFunc func, LoamPart *part)
{
  /* Current GTK does not show a popover that has no room for its least size. */
  GtkWidget *window = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                    "propagate-natural-height", TRUE, NULL);
  Picker *picker = add_picker (button, window, func, part);

  picker->choices = gtk_grid_new ();
  gtk_scrolled_window_set_child (
      GTK_SCROLLED_WINDOW (window),
      g_object_new (GTK_TYPE_VIEWPORT, "child", picker->choices, "scroll-to-focus", TRUE, NULL));
  gtk_widget_add_css_class (picker->choices, "view-times");
  for (int i = 0; i < N_HALF_HOURS; i++) {
    GDateTime *time = g_date_time_new_from_unix_utc ((gint64) i * HALF_HOUR);
    g_autofree char *words = loam_locale_format_time (time, LOAM_SHOW_TIME);
    GtkWidget *choice = gtk_button_new_with_label (words);

    g_object_set_data_full (G_OBJECT (choice), "loam-time", time,
                            (GDestroyNotify) g_date_time_unref);
    g_signal_connect (choice, "clicked", G_CALLBACK (on_time_picked), picker);
    gtk_grid_attach (GTK_GRID (picker->choices), choice, i % TIMES_PER_LINE, i / TIMES_PER_LINE, 1,
                     1);
  }
  g_signal_connect_swapped (picker->popover, "show", G_CALLBACK (focus_marked_time), picker);
  return picker;
}

void
loam_prepare_time_picker (GtkMenuButton *button, const char *words, LoamPickedFunc func,
                          LoamPart *part)
{
  Picker *picker = get_picker (button) ? get_picker (button) : add_time_picker (button, func, part);

  LOAM_FOR_EACH_CHILD (choice, picker->choices) {
    gtk_button_set_has_frame (GTK_BUTTON (choice),
                              g_str_equal (gtk_button_get_label (GTK_BUTTON (choice)), words));
  }
}
