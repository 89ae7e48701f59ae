/* The user's arrows, over the cards: their lines and labels, the one that is selected, and the
 * field in which a label is typed. An arrow and a card are never selected together.
 *
 * It is a child of the canvas, and covers it. The signal "changed" asks for an update. */
#pragma once

#include "canvas/cards/board.h"
#include "canvas/router.h"
#include "loam-arrows.h"

#define LOAM_TYPE_ARROW_LAYER (loam_arrow_layer_get_type ())
G_DECLARE_FINAL_TYPE (LoamArrowLayer, loam_arrow_layer, LOAM, ARROW_LAYER, GtkWidget)

/* All three must outlast it. */
LoamArrowLayer *loam_arrow_layer_new (LoamSession *session, LoamBoard *board,
                                      const LoamCamera *camera);

/* Before a frame's layout, after anything has changed. Answers FALSE if it needs another frame. */
gboolean loam_arrow_layer_update (LoamArrowLayer *self);
void loam_arrow_layer_queue_layout (LoamArrowLayer *self);
void loam_arrow_layer_allocate (LoamArrowLayer *self, int width, int height);
/* Straight arrows avoid no card, so the canvas draws them before those that can be read. */
void loam_arrow_layer_snapshot_beneath (LoamArrowLayer *self, GtkSnapshot *snapshot);
/* Tells a router of the arrows' ends and labels, as last allocated, for wires to avoid. */
void loam_arrow_layer_reserve (LoamArrowLayer *self, LoamRouter *router);

/* An arrow that these answer is valid until the main loop runs. Each may be NULL. */
const LoamArrow *loam_arrow_layer_get_at (LoamArrowLayer *self, LoamPoint point); /* In the view. */
const LoamArrow *loam_arrow_layer_get_selected (LoamArrowLayer *self);

/* By its ends, so it may be one that is about to come. With 0 and 0, none. */
void loam_arrow_layer_select (LoamArrowLayer *self, gint64 from, gint64 to);

/* Opens the field for an arrow's label. If there is no such arrow, it is drawn, and saved when the
 * field closes, so that the two are one action. */
void loam_arrow_layer_edit (LoamArrowLayer *self, gint64 from, gint64 to);
gboolean loam_arrow_layer_is_editing_selected (LoamArrowLayer *self);
void loam_arrow_layer_finish_editing (LoamArrowLayer *self); /* Saves what has been typed. */
