/* Bringing cards back: from a moment of History as a copy, and from the Trash.
 *
 * Each call that changes the world is one action, all or nothing. A routine comes back paused, and
 * a fact whose key is in use gets another. */
#pragma once

#include "loam-past.h"
#include "store/past.h"
#include "world/world.h"

/* A read-only world, with a VM of its own, in which no timer fires. It is in safe mode if the
 * present world is. */
LoamWorld *loam_world_open_past (LoamWorld *present, const LoamMoment *moment, GError **error);

/* The moment just before an entry of History or, with 0, that of the card's going to the Trash. */
gboolean loam_world_find_moment (LoamWorld *world, gint64 card, guint64 entry, LoamMoment *moment,
                                 GError **error);
/* Fails with an error for the user unless the card is on the canvas of that past world. */
gboolean loam_world_require_past_card (LoamWorld *past, gint64 card, guint64 entry, GError **error);

/* Each answers the id of the card that it brought, or 0, and gives the action its summary. If the
 * card is not quite what the user would expect, the note is set to a sentence that says how. A
 * brief note suits a toast, and names no class. */
gint64 loam_world_restore_card (LoamWorld *world, LoamAction *action, gint64 card, guint64 entry,
                                gboolean is_brief, char **note, GError **error);
/* The card itself comes back, in today's class and with the data that it had. If that class cannot
 * hold the data, a copy comes with the old code, and references to the card point to the copy. */
gint64 loam_world_put_back (LoamWorld *world, LoamAction *action, gint64 card, gboolean is_brief,
                            char **note, GError **error);

/* As loam_session_list_trash(). Only between turns. */
GPtrArray *loam_world_list_trash (LoamWorld *world, GPtrArray *last, GError **error);
/* The title of a deleted card with that object id. Never NULL. Only between turns. */
char *loam_world_deleted_card_title (LoamWorld *world, gint64 card, guint64 object);
/* Answers how many cards there were, or -1. No primitive leads here: only the user empties it. */
int loam_world_empty_trash (LoamWorld *world, LoamAction *action, GError **error);
