/* What the user does to a world directly, without Smalltalk. Each call is a turn of its own, all or
 * nothing. Lists of cards are arrays of gint64, in which cards that have gone are passed over. */
#pragma once

#include "store/history.h"
#include "world/world.h"

/* ---- Looking. None of this makes history. ---- */

void loam_world_set_viewport (LoamWorld *world,
                              const LoamRect *viewport);         /* New cards land here. */
void loam_world_set_selection (LoamWorld *world, GArray *cards); /* They come to the front. */

/* The viewport and zoom are remembered for the next window, and for commands that add cards. */
void loam_world_save_camera (LoamWorld *world, const LoamRect *viewport, double zoom);
gboolean loam_world_load_camera (LoamWorld *world, LoamRect *viewport, double *zoom);

void loam_world_raise_cards (LoamWorld *world, GArray *cards);
/* Raises a card if another covers some of it. Unlike the rest, it is part of the turn under way. */
void loam_world_uncover_card (LoamWorld *world, gint64 id);

/* Says that there is a window, which measures these cards itself. */
void loam_world_set_on_screen (LoamWorld *world, GArray *cards);
/* What the window has measured, and what the same view is estimated at. 0 stands for unknown. */
void loam_world_set_fitted_size (LoamWorld *world, gint64 id, LoamSize measured,
                                 LoamSize estimated);
/* See loam_session_report_least_size(). */
void loam_world_set_least_size (LoamWorld *world, gint64 id, LoamSize size);
void loam_world_set_in_use (LoamWorld *world, GArray *cards); /* No push moves these. */

/* ---- Actions ---- */

gboolean loam_world_move_cards (LoamWorld *world, LoamAction *action, GArray *cards, double dx,
                                double dy, GError **error);
/* A width or a height of 0 makes that dimension follow the content. */
gboolean loam_world_resize_card (LoamWorld *world, LoamAction *action, gint64 id,
                                 const LoamRect *frame, GError **error);
gboolean loam_world_delete_cards (LoamWorld *world, LoamAction *action, GArray *cards,
                                  GError **error);
/* Each copy is sent #postCopy, and lands beside its original. Answers the copies, without the
 * members of groups, or NULL. */
GArray *loam_world_duplicate_cards (LoamWorld *world, LoamAction *action, GArray *cards,
                                    GError **error);

/* ---- History: as in store/history.h and store/store.h, and the canvas follows ---- */

gboolean loam_world_undo (LoamWorld *world, guint64 action, gboolean with_later, LoamUndo *result,
                          GError **error);
gboolean loam_world_redo (LoamWorld *world, LoamUndo *result, GError **error);
gboolean loam_world_take_back (LoamWorld *world, LoamAction *action, guint64 mark, GError **error);
gboolean loam_world_forget_card (LoamWorld *world, gint64 id, GError **error);
