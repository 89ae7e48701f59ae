/* A window that shows a card as it was before an entry of History, or as it is in the Trash, and
 * offers to bring it back. */
#pragma once

#include <adwaita.h>

#include "loam-past.h"

#define LOAM_TYPE_PAST_WINDOW (loam_past_window_get_type ())
G_DECLARE_FINAL_TYPE (LoamPastWindow, loam_past_window, LOAM, PAST_WINDOW, AdwWindow)

/* Each closes when its owner leaves its window, and the session must last until then. The cards are
 * an array of gint64, at least one, that the user can step through. */
void loam_past_window_show_entry (GtkWidget *owner, LoamSession *session, GArray *cards,
                                  gint64 entry, const char *summary);
void loam_past_window_show_trashed (GtkWidget *owner, LoamSession *session,
                                    const LoamTrashItem *item);
