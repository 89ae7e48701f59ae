/* Calls from any thread to the thread of one main context, in order. */
#pragma once

#include <glib.h>

typedef struct LoamMailbox LoamMailbox;

/* The owner is the mailbox's. The call may close the mailbox, and free the owner. */
typedef void (*LoamLetterFunc) (gpointer owner, gpointer letter);

LoamMailbox *loam_mailbox_new (GMainContext *context, gpointer owner);
/* On the context's thread, once nobody can post. What has not been delivered is only destroyed. */
void loam_mailbox_close (LoamMailbox *mailbox);

/* On the context's thread. While it is held, letters only gather. */
void loam_mailbox_hold (LoamMailbox *mailbox, gboolean hold);

/* Takes the letter, and destroys it after the call; "destroy" may be NULL. */
void loam_mailbox_post (LoamMailbox *mailbox, LoamLetterFunc func, gpointer letter,
                        GDestroyNotify destroy);
