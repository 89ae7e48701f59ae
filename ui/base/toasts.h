/* Toasts, shown in the toast overlay above a widget. Each replaces the last, so that an Undo button
 * is never about something that is long past. */
#pragma once

#include <adwaita.h>

typedef struct {
  const char *text;
  const char *detail; /* In small print after it; may be NULL. */
  gint64 undo;        /* An action to offer Undo for, or 0. */
  gboolean redo;      /* Offers Redo instead. */
} LoamToast;

void loam_toast_show (GtkWidget *widget, const LoamToast *toast);
void loam_toast_show_text (GtkWidget *widget, const char *text);

/* The window's toasts go to this overlay instead, whenever it is on screen. NULL ends that. */
void loam_toasts_prefer (GtkWidget *window, AdwToastOverlay *overlay);

/* As loam_session_finish(), for a call that the widget made. An error is shown as a toast, unless
 * the widget has left its window meanwhile. */
gpointer loam_finish_or_toast (gpointer widget, GAsyncResult *result);
