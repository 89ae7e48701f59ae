/* Routes wires one after another, and places their buttons, in the view's pixels. */
#pragma once

#include "canvas/cards/board.h"
#include "canvas/curve.h"

typedef struct {
  LoamRect view;
  GArray *cards;    /* Of LoamRect: what wires should avoid crossing. The caller fills it. */
  GArray *reserved; /* Of LoamRect: where no button may go. */
  GArray *anchors;  /* Of LoamPoint: the ends of the wires so far. */
} LoamRouter;

LoamRouter loam_router_new (const LoamRect *view);
void loam_router_clear (LoamRouter *router);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LoamRouter, loam_router_clear)

void loam_router_reserve (LoamRouter *router, const LoamRect *box);
/* Keeps buttons off the cards that the user is working in. */
void loam_router_reserve_in_use (LoamRouter *router, LoamBoard *board, const LoamCamera *camera);

/* The best curve from any side of one box to any side of the other, with room for a tag of that
 * size unless it is NULL. */
LoamCurve loam_router_route (LoamRouter *router, const LoamRect *from, const LoamRect *to,
                             const LoamRect *tag);

/* Each moves the box, and answers whether it found room: on the curve, or where the way from a card
 * in view to one that is not leaves the view. */
gboolean loam_router_place_tag (LoamRouter *router, LoamRect *box, const LoamCurve *curve);
gboolean loam_router_place_signpost (LoamRouter *router, LoamRect *box, const LoamRect *near,
                                     const LoamRect *far);
