/* Calls from any thread to the thread of one main context, in order. */
#pragma once

#include <glib.h>

typedef struct LoamMailbox LoamMailbox;

/* The owner is the mailbox's. The call may close the mailbox, and free the owner. */
typedef void (*LoamLetterFunc) (gpointer owner, gpointer letter);

LoamMailbox *loam_mailbox_new (GMainContext *context, gpointer owner);
/* On the context's thread, once nobody can post. What has not been delivered is only destroyed. */
void loam_mailbox_close (LoamMailbox *mailbox);

/* On the context's thread. While it is held, letters are queued but not delivered. */
void loam_mailbox_hold (LoamMailbox *mailbox, gboolean hold);

/* On the context's thread, while its main loop cannot run: waits for one letter, and delivers it if
 * it is urgent. Otherwise it keeps its place, for when the loop runs again. */
void loam_mailbox_wait (LoamMailbox *mailbox,
                        gboolean (*is_urgent) (LoamLetterFunc func, gconstpointer letter));

/* Takes the letter, and destroys it after the call; "destroy" may be NULL. */
void loam_mailbox_post (LoamMailbox *mailbox, LoamLetterFunc func, gpointer letter,
                        GDestroyNotify destroy);
