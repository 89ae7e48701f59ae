/* The infinite canvas: it shows a board through a camera, and lets the user arrange the cards.
 *
 * Only cards that are on screen and near enough to read are widgets; the rest are tiles. The signal
 * "camera-changed" follows each pan and zoom, and "laid-out" whatever may have moved a card in the
 * view. "lost-sources-changed" brings the GArray of LoamLostSource. */
#pragma once

#include "canvas/cards/board.h"

#define LOAM_TYPE_CANVAS (loam_canvas_get_type ())
G_DECLARE_FINAL_TYPE (LoamCanvas, loam_canvas, LOAM, CANVAS, GtkWidget)

/* The session must last until the canvas is disposed. Without a camera, the canvas starts by
 * fitting the first cards that the board gets. */
LoamCanvas *loam_canvas_new (LoamSession *session, LoamBoard *board, const LoamCamera *camera);

/* Its actions, to be inserted as "canvas" on the canvas or above it. */
GActionGroup *loam_canvas_get_actions (LoamCanvas *self);

/* The context menu of the selection, or of the canvas itself if nothing is selected. */
GMenuModel *loam_canvas_dup_menu (LoamCanvas *self);
/* The part of it that is about a card's file and its tables. The item may be NULL. */
void loam_canvas_fill_file_menu (GMenu *section, const LoamItem *item);

const LoamCamera *loam_canvas_get_camera (LoamCanvas *self);
void loam_canvas_set_camera (LoamCanvas *self, const LoamCamera *camera);
LoamRect loam_canvas_get_viewport (LoamCanvas *self); /* In canvas units. */
/* The same, without the room that the map takes. New cards land in it. */
LoamRect loam_canvas_get_free_viewport (LoamCanvas *self);

/* Cards are brought into view clear of this widget, whenever it is visible. It floats in the bottom
 * corner at the end, and lasts as long as the canvas. */
void loam_canvas_set_corner (LoamCanvas *self, GtkWidget *corner);
/* Whether a card that is selected or has the focus lies in that part of the view, in pixels. */
gboolean loam_canvas_is_in_use_at (LoamCanvas *self, const LoamRect *area);

/* Moves the camera no more than it takes to read these cards (gint64), and flashes them. A
 * single card's group is opened if it is collapsed. */
void loam_canvas_reveal (LoamCanvas *self, GArray *ids);

/* Brings imported cards (gint64) into view: all of them if they can be read so, else the foremost.
 */
void loam_canvas_show_new_cards (LoamCanvas *self, GArray *ids, GArray *foremost);

/* Flies to a card, so that it is in the middle and near enough to read. */
void loam_canvas_center (LoamCanvas *self, LoamItem *item);

/* Before moving the camera far: Back will return to where it is now. */
void loam_canvas_remember_view (LoamCanvas *self);

/* Gives the focus to the card that is selected, if there is just one, else to the canvas. */
void loam_canvas_focus_selection (LoamCanvas *self);

/* Before the session ends: saves whatever has been typed in cards and is not in the world yet. */
void loam_canvas_keep_drafts (LoamCanvas *self);
