#include "base/toasts.h"

#include <glib/gi18n.h>

#include "base/labels.h"
#include "base/util.h"
#include "loam-session.h"

#define CURRENT_TOAST "loam-current-toast"
#define PREFERRED_OVERLAY "loam-preferred-overlay"
#define SHOWN_AT "loam-shown-at"

/* A little more than the animation with which a toast takes another's place. */
#define SLIDE_TIME (600 * G_TIME_SPAN_MILLISECOND)

/* Roughly, in pixels: a toast's buttons and margins, and one character. */
#define BUTTONS_WIDTH 200
#define CHARACTER_WIDTH 8

/* A toast is as tall as its text is at its natural width, which must therefore fit the window. */
static int
choose_line_length (GtkWidget *overlay)
{
  GtkRoot *window = gtk_widget_get_root (overlay);
  int room = window ? gtk_widget_get_width (GTK_WIDGET (window)) : 0;

  return room > 0 ? CLAMP ((room - BUTTONS_WIDTH) / CHARACTER_WIDTH, 16, 64) : 64;
}

/* Wraps where libadwaita's own title would cut an error off before it says what to do. */
static GtkWidget *
title_new (const LoamToast *toast, int line_length)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/base/toast-title.ui");

  gtk_label_set_text (loam_builder_get (builder, "text"), toast->text);
  gtk_label_set_max_width_chars (loam_builder_get (builder, "text"), line_length);
  /* Two lines just fit the bottom bar. With more it grows anyway, and can spare a margin. */
  loam_widget_set_css_class (loam_builder_get (builder, "text"), "long",
                             g_utf8_strlen (toast->text, -1) > 2 * line_length);
  gtk_label_set_text (loam_builder_get (builder, "detail"), toast->detail ? toast->detail : "");
  gtk_widget_set_visible (loam_builder_get (builder, "detail"), toast->detail != NULL);
  loam_label_offer_whole_text (loam_builder_get (builder, "text"));
  loam_label_offer_whole_text (loam_builder_get (builder, "detail"));
  return loam_builder_take_root (builder);
}

static void
forget_toast (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, CURRENT_TOAST) == toast)
    g_object_set_data (overlay, CURRENT_TOAST, NULL);
}

static void
fill (AdwToast *widget, const LoamToast *toast, GtkWidget *overlay)
{
  const char *action = toast->undo != 0 ? "world.undo-action" : toast->redo ? "world.redo" : NULL;

  adw_toast_set_custom_title (widget, title_new (toast, choose_line_length (overlay)));
  /* Five seconds, and time to read. */
  adw_toast_set_timeout (widget, 5 + MIN (g_utf8_strlen (toast->text, -1) / 20, 10));
  adw_toast_set_button_label (widget, toast->undo != 0 ? _ ("_Undo")
                                      : toast->redo    ? _ ("_Redo")
                                                       : NULL);
  /* GTK warns if an action is ever paired with another's target. */
  adw_toast_set_action_name (widget, NULL);
  adw_toast_set_action_target_value (widget,
                                     toast->undo != 0 ? g_variant_new_int64 (toast->undo) : NULL);
  adw_toast_set_action_name (widget, action);
}

static gboolean
is_sliding_in (GtkWidget *overlay, AdwToast *toast)
{
  const gint64 *shown_at = g_object_get_data (G_OBJECT (toast), SHOWN_AT);

  return adw_get_enable_animations (overlay) && g_get_monotonic_time () - *shown_at < SLIDE_TIME;
}

void
loam_toasts_prefer (GtkWidget *window, AdwToastOverlay *overlay)
{
  g_object_set_data (G_OBJECT (window), PREFERRED_OVERLAY, overlay);
}

static GtkWidget *
find_overlay (GtkWidget *widget)
{
  GtkRoot *window = gtk_widget_get_root (widget);
  GtkWidget *preferred = window ? g_object_get_data (G_OBJECT (window), PREFERRED_OVERLAY) : NULL;

  return preferred
                 && gtk_widget_get_mapped (preferred) == gtk_widget_get_mapped (GTK_WIDGET (window))
             ? preferred
             : gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
}

void
loam_toast_show (GtkWidget *widget, const LoamToast *toast)
{
  GtkWidget *overlay = find_overlay (widget);
  AdwToast *last = g_object_get_data (G_OBJECT (overlay), CURRENT_TOAST);
  gint64 now = g_get_monotonic_time ();

  /* libadwaita 1.2 crashes if a toast has gone before it has finished sliding in. */
  if (last && is_sliding_in (overlay, last)) {
    fill (last, toast, overlay);
    return;
  }
  if (last)
    adw_toast_dismiss (last);

  AdwToast *next = adw_toast_new ("");

  fill (next, toast, overlay);
  g_object_set_data_full (G_OBJECT (next), SHOWN_AT, g_memdup2 (&now, sizeof now), g_free);
  g_object_set_data (G_OBJECT (overlay), CURRENT_TOAST, next);
  g_signal_connect_object (next, "dismissed", G_CALLBACK (forget_toast), overlay,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), next);
}

void
loam_toast_show_text (GtkWidget *widget, const char *text)
{
  loam_toast_show (widget, &(LoamToast){ text });
}

gpointer
loam_finish_or_toast (gpointer widget, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  gpointer answer = loam_session_finish (result, &error);

  if (error && !loam_widget_is_gone (widget))
    loam_toast_show_text (widget, error->message);
  return answer;
}
