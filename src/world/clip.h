/* Pasting cards. In the world that they came from, a card that is still there is duplicated, and
 * one that has gone comes back itself. In any other they are imported.
 *
 * Pasted cards keep their layout, and land together in the free space nearest to a point, or with
 * NULL in view. */
#pragma once

#include "world/import.h"

/* Some cards as they were when they were cut or copied. Free it before its world. */
typedef struct LoamClip LoamClip;

/* The cards (gint64) include the members of the groups among them. */
LoamClip *loam_clip_new (LoamWorld *world, GArray *cards, gboolean is_cut);
void loam_clip_free (LoamClip *clip);
/* A rectangle that holds the position of each, and so tells them from the cards that an export of
 * them takes along. */
LoamRect loam_clip_get_area (const LoamClip *clip);

/* FALSE if a card is neither on the canvas nor in the Trash, as after undoing its making. */
gboolean loam_world_can_paste (LoamWorld *world, const LoamClip *clip);
/* Answers the pasted cards (gint64), or NULL if nothing has changed. */
GArray *loam_world_paste (LoamWorld *world, LoamAction *action, const LoamClip *clip,
                          const LoamRect *place, GError **error);

/* Imports a card file that was made of a clip with that area. Its code waits for trust. Answers the
 * clip's own cards (gint64), without those that came along, or NULL. */
GArray *loam_world_paste_file (LoamWorld *world, LoamAction *action, const char *path,
                               const LoamRect *area, const LoamRect *place, LoamImported *imported,
                               GError **error);
