/* The wires of the selection, drawn over the cards.
 *
 * Each has a button, which names it for screen readers and goes to the card at its other end. That
 * is a tag on the curve or, if the card is out of view, a signpost at the edge. */
#pragma once

#include "canvas/arrow-layer.h"
#include "canvas/cards/board.h"

#define LOAM_TYPE_WIRE_LAYER (loam_wire_layer_get_type ())
G_DECLARE_FINAL_TYPE (LoamWireLayer, loam_wire_layer, LOAM, WIRE_LAYER, GtkWidget)

/* The board and the camera are the canvas's, and must outlive it. */
LoamWireLayer *loam_wire_layer_new (LoamBoard *board, const LoamCamera *camera,
                                    LoamArrowLayer *arrows);
void loam_wire_layer_set_wires (LoamWireLayer *self, GArray *wires); /* Of LoamWire. */

/* After the board or the camera has changed. The first only moves the wires, and the second brings
 * their words up to date as well. */
void loam_wire_layer_queue_layout (LoamWireLayer *self);
void loam_wire_layer_update (LoamWireLayer *self);

void loam_wire_layer_allocate (LoamWireLayer *self, int width, int height);
