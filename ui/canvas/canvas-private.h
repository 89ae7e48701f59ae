/* What the files of the canvas share. */
#pragma once

#include <adwaita.h>

#include "canvas/canvas.h"

G_BEGIN_DECLS

/* Below this zoom a card's text is too small to read, and every card is a tile. */
#define LOAM_ZOOM_READABLE 0.6

#define LOAM_CARD_MIN_WIDTH 120
#define LOAM_CARD_MIN_HEIGHT 60

typedef enum {
  LOAM_DRAG_NONE,
  LOAM_DRAG_PAN,
  LOAM_DRAG_MOVE,
  LOAM_DRAG_RESIZE,
  LOAM_DRAG_LASSO,
} LoamDragKind;

typedef enum {
  LOAM_EDGE_LEFT = 1 << 0,
  LOAM_EDGE_RIGHT = 1 << 1,
  LOAM_EDGE_TOP = 1 << 2,
  LOAM_EDGE_BOTTOM = 1 << 3,
} LoamEdges;

typedef struct {
  LoamDragKind kind;
  gboolean started; /* The pointer has gone far enough for this not to be a click. */
  gboolean primary;
  GdkModifierType modifiers;
  gint64 card;      /* Under the pointer when it began, or 0. */
  LoamPoint anchor; /* The canvas point that the pointer took hold of. */
  LoamPoint moved;
  GArray *held; /* Of gint64: the cards that are being moved. */
  LoamEdges edges;
  LoamRect original; /* Of the card that is being resized. */
  GArray *outline;   /* Of LoamPoint: the lasso. */
} LoamDrag;

struct _LoamCanvas {
  GtkWidget parent_instance;

  LoamSession *session;
  LoamBoard *board;

  LoamCamera camera;
  LoamCamera drawn_camera; /* As in the last frame. */
  gboolean needs_first_fit;
  AdwAnimation *flight;
  LoamCamera flight_from, flight_to;

  GPtrArray *shown; /* Of LoamItem: those with a visible frame, farthest first. */
  GQueue hidden;    /* Of LoamItem: those whose frame is kept in case they return, oldest first. */
  guint sync_tick;
  gint64 focus_wanted; /* A card that gets the focus once it has a frame. */
  int width, height;   /* As last allocated. */

  LoamDrag drag;
  GtkGesture *drag_gesture;
  LoamPoint pointer;
  double pinch_zoom;

  GSimpleActionGroup *actions;
  GtkWidget *menu;
};

/* canvas-camera.c */
void loam_canvas_init_camera (LoamCanvas *self);
void loam_canvas_fly (LoamCanvas *self, const LoamCamera *camera);
/* Where the camera is going, so that quick key presses add up. */
const LoamCamera *loam_canvas_get_destination (LoamCanvas *self);
void loam_canvas_zoom_to (LoamCanvas *self, double zoom);
gboolean loam_canvas_get_fit (LoamCanvas *self, GArray *ids, LoamCamera *camera);
void loam_canvas_pan_into_view (LoamCanvas *self, const LoamRect *rect);

/* canvas-frames.c */
void loam_canvas_init_frames (LoamCanvas *self);
void loam_canvas_queue_sync (LoamCanvas *self);
void loam_canvas_allocate_frames (LoamCanvas *self);
void loam_canvas_clear_frames (LoamCanvas *self);
gboolean loam_item_is_shown (LoamItem *item);
/* Grows a rectangle to the least size at which the card's content fits. */
void loam_item_constrain (LoamItem *item, LoamRect *rect);

/* canvas-pointer.c and canvas-drag.c */
void loam_canvas_init_pointer (LoamCanvas *self);
void loam_canvas_init_drag (LoamCanvas *self);
void loam_canvas_follow_pointer (LoamCanvas *self);
gboolean loam_canvas_cancel_drag (LoamCanvas *self);
LoamItem *loam_canvas_get_item_at (LoamCanvas *self, double x, double y);
LoamItem *loam_canvas_get_edges_at (LoamCanvas *self, double x, double y, LoamEdges *edges);
gboolean loam_canvas_is_own_event (LoamCanvas *self, GtkEventController *controller);
void loam_canvas_update_cursor (LoamCanvas *self);

/* canvas-keys.c */
void loam_canvas_init_keys (LoamCanvas *self);

/* canvas-actions.c */
void loam_canvas_init_actions (LoamCanvas *self);
/* For the selection, or for the canvas itself if nothing is selected. */
void loam_canvas_show_menu (LoamCanvas *self, double x, double y);
void loam_canvas_shift_cards (LoamCanvas *self, GArray *ids, double dx, double dy);

/* backdrop.c */
void loam_backdrop_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, const LoamCamera *camera);

G_END_DECLS
