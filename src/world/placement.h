/* Finding free space for new cards. Private to src/world.
 *
 * The search goes outwards from a starting point, from card to neighbouring card, and tries the
 * spots that line up with each one's edges, so cards end up in rows and columns. A placer indexes
 * the canvas once and remembers how far it got, so a turn may summon thousands of cards. */
#pragma once

#include "base/space.h"
#include "world/canvas.h"

#define CARD_GAP LOAM_SPACE_GAP

typedef struct Placer Placer;

/* Free space inside the viewport is preferred to any outside. With ignore_floating, cards whose
 * placing is PLACING_FLOATING take up no room. */
Placer *placer_new (Canvas *canvas, StVm *vm, const LoamRect *viewport, gboolean ignore_floating);
void placer_free (Placer *placer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Placer, placer_free)

/* Sets the card's position, near its anchor. */
void placer_place (Placer *placer, Card *card);
/* To be told of every card that anyone else shows, moves or resizes. */
void placer_note (Placer *placer, const Card *card);
gboolean placer_overlaps (Placer *placer, const Card *card);
