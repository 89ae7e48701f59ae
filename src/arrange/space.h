/* A plane with boxes on it, which finds free room for another. */
#pragma once

#include "loam-arrange.h"

/* What is put somewhere gets this far from its neighbours, */
#define LOAM_SPACE_GAP 24
/* but may stay where it is with this, so that a card that has grown a little moves nothing. */
#define LOAM_SPACE_LEAST_GAP 7.5

typedef struct LoamSpace LoamSpace;

LoamSpace *loam_space_new (void);
void loam_space_free (LoamSpace *space);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamSpace, loam_space_free)

void loam_space_add (LoamSpace *space, const LoamRect *box);
gboolean loam_space_is_clear (LoamSpace *space, const LoamRect *box); /* By the least gap. */
/* The box itself if it is clear, else moved to free room nearby. */
LoamRect loam_space_find_room (LoamSpace *space, const LoamRect *box);
