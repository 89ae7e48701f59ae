/* What the playground keeps in the world, and the Transcript. It evaluates as in loam-inspector.h.
 */
#pragma once

#include "loam-inspector.h"

/* Answers its text. */
void loam_session_load_playground (LoamSession *session, GAsyncReadyCallback callback,
                                   gpointer data);
/* This is not history. If it fails, a toast says so. */
void loam_session_save_playground (LoamSession *session, const char *text);
/* Adds lines to the saved text, for a window that has not loaded it yet. */
void loam_session_append_to_playground (LoamSession *session, const char *text);

typedef struct {
  GPtrArray *variables; /* Of LoamSlot, by name. */
  gboolean is_running;  /* An evaluation, or something that one forked. */
} LoamPlaygroundState;

void loam_playground_state_free (LoamPlaygroundState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamPlaygroundState, loam_playground_state_free)

/* Answers a LoamPlaygroundState. */
void loam_session_get_playground_state (LoamSession *session, GAsyncReadyCallback callback,
                                        gpointer data);

/* An action, which a toast offers to undo. */
void loam_session_remove_variable (LoamSession *session, const char *name);

/* What any of the world's code has written to the Transcript since the last call, also in a turn
 * that is still running; if there is too much, only the end. Never NULL. */
char *loam_session_take_output (LoamSession *session);
/* The function, which may be NULL, is called when there is output, and then not again until that
 * has been taken. */
void loam_session_watch_output (LoamSession *session, void (*func) (gpointer data), gpointer data);
