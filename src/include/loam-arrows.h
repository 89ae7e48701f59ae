/* The arrows that the user draws between cards. The rules of loam-session.h hold here too. */
#pragma once

#include "loam-session.h"

#define LOAM_ARROW_MAX_LABEL 120 /* In characters. */

/* There is at most one from a card to another, so its ends name it. */
typedef struct {
  gint64 from, to;
  char *label; /* One line; empty if it has none. */
} LoamArrow;

/* Called with all the LoamArrows whose ends are on the canvas, whenever they change. The array may
 * be kept, but not changed. Pass NULL to stop. */
void loam_session_watch_arrows (LoamSession *session, void (*func) (GArray *arrows, gpointer data),
                                gpointer data);

/* Each is an action. The first draws an arrow, or gives the one that is there another label. */
void loam_session_set_arrow (LoamSession *session, gint64 from, gint64 to, const char *label);
void loam_session_delete_arrow (LoamSession *session, gint64 from, gint64 to);
/* If there is an arrow each way, the two change places. */
void loam_session_reverse_arrow (LoamSession *session, gint64 from, gint64 to);
