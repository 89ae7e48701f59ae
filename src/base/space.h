/* A plane with boxes on it, which finds free room for another. */
#pragma once

#include "loam-rect.h"

/* The gap around a box when it is placed. */
#define LOAM_SPACE_GAP 24
/* The gap at which a box may stay where it is, so that a card that grows a little moves nothing. */
#define LOAM_SPACE_LEAST_GAP 7.5

typedef struct LoamSpace LoamSpace;

/* Gives the present frame of a box that may have moved, or answers FALSE if it takes no room. */
typedef gboolean (*LoamLocateFunc) (gint64 id, LoamRect *box, gpointer data);

LoamSpace *loam_space_new (void);
LoamSpace *loam_space_new_moving (LoamLocateFunc locate, gpointer data);
void loam_space_free (LoamSpace *space);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamSpace, loam_space_free)

void loam_space_add (LoamSpace *space, const LoamRect *box);
/* For a space whose boxes move: call it again each time that one has moved or grown. */
void loam_space_note (LoamSpace *space, gint64 id, const LoamRect *box);
gboolean loam_space_is_taken (LoamSpace *space, const LoamRect *box);
gboolean loam_space_is_clear (LoamSpace *space, const LoamRect *box); /* By the least gap. */
/* Of gint64: the ids of the boxes that are nearer to this one than the least gap, some perhaps
 * twice. */
GArray *loam_space_list_near (LoamSpace *space, const LoamRect *box);
/* The box itself if it is clear, else moved to free room nearby. */
LoamRect loam_space_find_room (LoamSpace *space, const LoamRect *box);

/* A search goes outwards from its starting points, from obstacle to obstacle, and tries the spots
 * around each, cheapest first. It may be run again for further boxes of any size. */
typedef struct LoamSearch LoamSearch;

/* An aligned spot lines up with an edge of its neighbour. One of infinite cost is not tried. */
typedef double (*LoamCostFunc) (const LoamRect *spot, gboolean is_aligned, gpointer data);

LoamSearch *loam_search_new (LoamSpace *space, LoamCostFunc cost, gpointer data);
void loam_search_free (LoamSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamSearch, loam_search_free)

void loam_search_start_at (LoamSearch *search, const LoamRect *box);
/* Moves the box to free room, or answers FALSE if the spots run out or it meets that many
 * obstacles. A new search has spots enough, since nothing lies to the right of its rightmost
 * obstacle. */
gboolean loam_search_run (LoamSearch *search, LoamRect *box, guint max_obstacles);
