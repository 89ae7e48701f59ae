/* What the user makes and names by hand, with no model.
 *
 * A new card lands in the free space nearest to a point, or with NULL in view. The calls that make
 * one answer its id, in a GArray of gint64. */
#pragma once

#include "loam-session.h"

/* With no text, the note is for the user to type in. Its first edit then joins the action that made
 * it, and if it is left blank that action is taken back. */
void loam_session_add_note (LoamSession *session, const char *text, const LoamRect *place,
                            GAsyncReadyCallback callback, gpointer data);
/* The user has left a card's editor without changing anything. */
void loam_session_abandon_edit (LoamSession *session, gint64 card);

/* Fails if a fact has that name already. */
void loam_session_add_fact (LoamSession *session, const char *name, const char *value,
                            const LoamRect *place, GAsyncReadyCallback callback, gpointer data);

void loam_session_add_table (LoamSession *session, const LoamRect *place,
                             GAsyncReadyCallback callback, gpointer data);
/* Copies a sheet of the file, or with "" its first table, into a table that can be edited. */
void loam_session_add_table_from_file (LoamSession *session, gint64 file, const char *sheet,
                                       GAsyncReadyCallback callback, gpointer data);

/* An empty name gives the card its own title again. */
void loam_session_rename (LoamSession *session, gint64 card, const char *name);
