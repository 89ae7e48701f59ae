/* How a card uses the room of a whole window. Tables, charts, pictures and boards take the width
 * and the height, while words and controls keep a width that is easy to read.
 *
 * Each function adds to the usual arrangement, and does nothing unless the part is LOAM_ROOMY. */
#pragma once

#include "view/part.h"

void loam_room_arrange_box (LoamPart *part, GtkWidget *box, GtkOrientation orientation);
void loam_room_arrange_grid (LoamPart *part);
void loam_room_arrange_tabs (LoamPart *part);

/* Whether a picture or a drawing is enlarged to the width that it is given. */
gboolean loam_part_is_enlarged (const LoamPart *part);
