/* The user's data that a request, or another program's model, removed, as computed from history. */
#pragma once

#include <gio/gio.h>

typedef struct LoamSession LoamSession;

typedef struct {
  gint64 action; /* Undoing it brings everything back. */
  gint64 card;   /* 0 for a variable that belongs to no card. */
  char *text;    /* "Removed 14 entries from Budget" */
} LoamRemoved;

GPtrArray *loam_removed_array_new (void); /* It frees its elements. */
void loam_removed_array_add (GPtrArray *array, gint64 action, gint64 card, const char *text);

/* Answers a GPtrArray of the LoamRemoved of the newest actions that are not undone and whose
 * notices have not been dismissed, newest first. Ask again when the history changes. */
void loam_session_list_removed (LoamSession *session, guint most_actions,
                                GAsyncReadyCallback callback, gpointer data);
/* With 0, those of every action. */
void loam_session_dismiss_removed (LoamSession *session, gint64 action);
