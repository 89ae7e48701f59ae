/* Cards that are shown away from the canvas: filling the window, or in a window of their own. None
 * of this makes history. */
#pragma once

#include <gio/gio.h>

typedef struct LoamSession LoamSession;

#define LOAM_MAX_CARD_WINDOWS 16

typedef struct {
  gint64 card;
  int width, height;
  gboolean is_maximized;
} LoamWindowState;

/* These cards are rendered whatever the view says, and also while the main window is hidden. */
void loam_session_set_opened (LoamSession *session, const gint64 *cards, guint n_cards);

void loam_session_remember_window (LoamSession *session, const LoamWindowState *state);
void loam_session_forget_window (LoamSession *session, gint64 card);

/* Answers a GArray of the LoamWindowState that are remembered for cards on the canvas. */
void loam_session_list_windows (LoamSession *session, GAsyncReadyCallback callback, gpointer data);
