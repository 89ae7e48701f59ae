/* Five stars. They are one stop for the keyboard, and a slider to a screen reader. */

#include "base/util.h"
#include "view/group.h"
#include "view/part.h"

#include <glib/gi18n.h>

#define N_STARS 5

static int
count_lit (LoamPart *part)
{
  return GPOINTER_TO_INT (part->data);
}

static GVariant *
get_rating (LoamPart *part)
{
  return g_variant_new_double (count_lit (part));
}

static void
set_rating (LoamPart *part, GVariant *value)
{
  int count = (int) CLAMP (g_variant_get_double (value), 0, N_STARS), index = 0;
  g_autofree char *words = g_strdup_printf (ngettext ("%d star", "%d stars", count), count);

  part->data = GINT_TO_POINTER (count);
  LOAM_FOR_EACH_CHILD (star, part->control) {
    gboolean is_lit = index++ < count;

    gtk_image_set_from_icon_name (GTK_IMAGE (star),
                                  is_lit ? "starred-symbolic" : "non-starred-symbolic");
    loam_widget_set_css_class (star, "view-lit", is_lit);
  }
  gtk_accessible_update_property (GTK_ACCESSIBLE (part->control), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                  (double) count, GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, words, -1);
}

static void
sync_rating (LoamPart *part)
{
  loam_part_set_value (part, g_variant_new_double (part->node->value));
}

static void
rate (LoamPart *part, int count)
{
  if (count == count_lit (part) || count < 0 || count > N_STARS)
    return;

  loam_part_set_value (part, g_variant_new_double (count));
  loam_part_emit_value (part);
}

/* A click on the last star that is lit takes the rating away. */
static void
on_pressed (LoamPart *part, int n_presses, double x, double y, GtkGesture *click)
{
  GtkWidget *target = gtk_widget_pick (part->control, x, y, GTK_PICK_DEFAULT);
  int count = 0;

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (part->control);
  for (GtkWidget *star = target; GTK_IS_IMAGE (star); star = gtk_widget_get_prev_sibling (star))
    count++;
  if (count > 0)
    rate (part, count == count_lit (part) ? 0 : count);
}

static gboolean
on_key_pressed (LoamPart *part, guint keyval, guint keycode, GdkModifierType state)
{
  int forward = gtk_widget_get_direction (part->control) == GTK_TEXT_DIR_RTL ? -1 : 1;
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;

  if (digit >= 0)
    rate (part, digit);
  else if (keyval == GDK_KEY_Right || keyval == GDK_KEY_Left)
    rate (part, count_lit (part) + (keyval == GDK_KEY_Right ? forward : -forward));
  else if (keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete)
    rate (part, 0);
  else
    return FALSE;
  return TRUE;
}

static GtkWidget *
build_rating (LoamPart *part)
{
  GtkWidget *stars = loam_group_new (loam_line_layout_new (GTK_ORIENTATION_HORIZONTAL, 0),
                                     GTK_ACCESSIBLE_ROLE_SLIDER);
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (int i = 0; i < N_STARS; i++)
    loam_group_add (stars, g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_set_focusable (stars, TRUE);
  gtk_widget_add_css_class (stars, "view-rating");
  gtk_widget_add_css_class (stars, "view-focusable");
  gtk_accessible_update_property (GTK_ACCESSIBLE (stars), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) N_STARS, -1);
  loam_labelled_new (part, stars);
  loam_part_connect (part, click, "pressed", G_CALLBACK (on_pressed));
  loam_part_connect (part, keys, "key-pressed", G_CALLBACK (on_key_pressed));
  gtk_widget_add_controller (stars, click);
  gtk_widget_add_controller (stars, keys);
  return part->widget;
}

static void
update_rating (LoamPart *part, const LoamView *old)
{
  loam_labelled_update (part, FALSE);
}

const LoamPartClass loam_rating_class = { build_rating, update_rating, sync_rating, get_rating,
                                          set_rating };
