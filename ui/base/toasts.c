#include "base/toasts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define CURRENT_TOAST "loam-current-toast"

/* Wraps where libadwaita's own title would cut an error off before it says what to do. */
static GtkWidget *
title_new (const LoamToast *toast)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *text = g_object_new (GTK_TYPE_LABEL, "label", toast->text, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "lines", 3, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 64, "xalign", 0.f, NULL);

  gtk_widget_add_css_class (box, "toast-title");
  gtk_box_append (GTK_BOX (box), text);
  if (toast->detail)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "label", toast->detail, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "css-classes",
                                  (const char *[]){ "caption", "dim-label", NULL }, NULL));
  return box;
}

static void
forget_toast (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, CURRENT_TOAST) == toast)
    g_object_set_data (overlay, CURRENT_TOAST, NULL);
}

void
loam_toast_show (GtkWidget *widget, const LoamToast *toast)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  AdwToast *last = g_object_get_data (G_OBJECT (overlay), CURRENT_TOAST);
  AdwToast *next = adw_toast_new ("");

  if (last)
    adw_toast_dismiss (last);
  adw_toast_set_custom_title (next, title_new (toast));
  /* Five seconds, and time to read. */
  adw_toast_set_timeout (next, 5 + MIN (g_utf8_strlen (toast->text, -1) / 20, 10));
  if (toast->undo != 0) {
    adw_toast_set_button_label (next, _ ("_Undo"));
    adw_toast_set_action_name (next, "world.undo-action");
    adw_toast_set_action_target (next, "x", toast->undo);
  } else if (toast->redo) {
    adw_toast_set_button_label (next, _ ("_Redo"));
    adw_toast_set_action_name (next, "world.redo");
  }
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
