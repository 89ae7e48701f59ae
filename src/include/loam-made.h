/* The cards that the user has just made, which the window selects. The rules of loam-session.h hold
 * here too. */
#pragma once

#include "loam-session.h"

/* Called with the ids (gint64) of the cards that a command such as Duplicate has made, after their
 * snapshots have come. Pass NULL to stop. */
void loam_session_watch_made (LoamSession *session, void (*func) (GArray *cards, gpointer data),
                              gpointer data);
