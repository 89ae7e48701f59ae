/* Dragging on a drawing, with the pointer or with a crosshair that the keys move. It also makes the
 * clicks of a drawing that takes both, since only it can tell them from a drag. */
#pragma once

#include "view/part.h"

/* The part of each is a drawing. The first adds or removes the controllers, as its node asks. */
void loam_drawing_update_drag (LoamPart *part);
void loam_drawing_end_drag (LoamPart *part);                     /* If one is under way. */
void loam_drawing_paint_crosshair (LoamPart *part, cairo_t *cr); /* In the drawing's units. */
