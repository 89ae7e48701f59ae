/* What the files of the canvas share. */
#pragma once

#include <adwaita.h>

#include "base/caret.h"
#include "canvas/arrow-layer.h"
#include "canvas/canvas.h"
#include "canvas/cards/groups.h"
#include "canvas/wire-layer.h"
#include "view/drafts.h"

/* Below this zoom a card's text is too small to read, and cards are pictures or tiles. */
#define LOAM_ZOOM_READABLE 0.6

/* What stays clear around cards that are brought into view, in pixels. */
#define LOAM_VIEW_MARGIN 24

#define LOAM_CARD_MIN_WIDTH 120
#define LOAM_CARD_MIN_HEIGHT 60

typedef enum {
  LOAM_DRAG_NONE,
  LOAM_DRAG_PAN,
  LOAM_DRAG_MOVE,
  LOAM_DRAG_RESIZE,
  LOAM_DRAG_LASSO,
  LOAM_DRAG_LINK,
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
  LoamPoint anchor; /* The canvas point at which the drag began. */
  LoamPoint moved;
  GArray *held; /* Of gint64: the cards that are being moved. */
  LoamEdges edges;
  LoamRect original;    /* Of the card that is being resized. */
  GArray *outline;      /* Of LoamPoint: the lasso. */
  gboolean is_straight; /* The lasso is, and stands for a rectangle. */
  gint64 target; /* The group that the cards would be dropped in, or the card to link to; or 0. */
} LoamDrag;

/* The middle of one of a card's edges, from which a link is dragged. */
typedef struct {
  gint64 card; /* 0 for none. */
  LoamEdges edge;
} LoamPort;

struct _LoamCanvas {
  GtkWidget parent_instance;

  LoamSession *session;
  LoamBoard *board;

  LoamCamera camera;
  LoamCamera drawn_camera;        /* As in the last frame. */
  gboolean is_moving, is_zooming; /* In the last frame. */
  gboolean needs_first_fit;
  AdwAnimation *flight;
  LoamCamera flight_from, flight_to;
  GArray *earlier, *later; /* Of LoamCamera: where Back and Forward go, nearest last. */
  guint pursuit;           /* A tick callback, or 0. */
  AdwAnimation *glide;
  LoamCaretWatch *caret;
  GtkWidget *corner; /* What floats in the bottom corner at the end, or NULL. */

  GPtrArray *shown; /* Of LoamItem: those with a visible frame, farthest first. */
  GQueue hidden;    /* Of LoamItem: those whose frame is kept in case they return, oldest first. */
  GArray *painted_tiles; /* See tiles.h. */
  LoamCardDrafts *drafts;
  guint sync_tick;
  gint64 focus_wanted; /* A card that gets the focus once it has a frame. */
  gint64 flash_wanted; /* Likewise, a flash. */
  int width, height;   /* As last allocated. */

  gint64 entered;      /* The card that the keyboard went inside, or 0. */
  gboolean is_passing; /* Esc or Tab put the keyboard on a card, so Tab goes on and not inside. */

  LoamPictureCache pictures;
  guint settle_idle;

  LoamDrag drag;
  GtkGesture *drag_gesture;
  LoamPoint pointer;
  double pinch_zoom;
  LoamPort near_port;
  LoamWireLayer *wires;
  LoamArrowLayer *arrows;
  GArray *lost_sources; /* Of LoamLostSource; NULL until there has been one. */

  GSimpleActionGroup *actions;
  GtkWidget *cover; /* What is shown in its place, or NULL. */
  GtkWidget *menu;
  GtkWidget *prompt; /* The popover that asks for a name, or for a new fact. */
  gboolean has_menu_point;
  LoamPoint menu_point; /* Where the menu was opened, until its item has acted. */
  gint64 edit_wanted;   /* A new note that is edited once it has the focus. */
};

/* canvas-camera.c */
void loam_canvas_init_camera (LoamCanvas *self);
void loam_canvas_fly (LoamCanvas *self, const LoamCamera *camera);
/* An animated camera move that Back undoes. */
void loam_canvas_jump (LoamCanvas *self, const LoamCamera *camera);
void loam_canvas_retrace (LoamCanvas *self, gboolean forward);
/* Where the camera is going, so that quick key presses add up. */
const LoamCamera *loam_canvas_get_destination (LoamCanvas *self);
gboolean loam_canvas_is_bound_for (LoamCanvas *self, const LoamCamera *camera);
void loam_canvas_zoom_to (LoamCanvas *self, double zoom);
gboolean loam_canvas_get_fit (LoamCanvas *self, LoamCamera *camera); /* Of everything. */
void loam_canvas_zoom_to_fit (LoamCanvas *self, GArray *ids);        /* NULL for everything. */
void loam_canvas_show_whole (LoamCanvas *self, LoamItem *item);      /* Zooms out if need be. */
void loam_canvas_pan_to_item (LoamCanvas *self, LoamItem *item);     /* To a group's header. */

/* canvas-frames.c */
void loam_canvas_init_frames (LoamCanvas *self);
void loam_canvas_queue_sync (LoamCanvas *self);
void loam_canvas_sync_later (LoamCanvas *self); /* The same, from a layout or a snapshot. */
void loam_canvas_clear_frames (LoamCanvas *self);
gboolean loam_item_is_shown (LoamItem *item);          /* As a widget that the user can work. */
gboolean loam_item_has_visible_frame (LoamItem *item); /* That, or for taking its picture. */

/* canvas-pictures.c */
void loam_canvas_init_pictures (LoamCanvas *self);
void loam_canvas_clear_pictures (LoamCanvas *self);
void loam_canvas_forget_pictures (LoamCanvas *self); /* And titles, when the style has changed. */
/* The items that are to have a picture in this view, nearest first. */
GPtrArray *loam_canvas_list_pictured (LoamCanvas *self);
/* Those among them whose frames are needed now, to take their pictures from. */
GPtrArray *loam_canvas_list_captures (LoamCanvas *self, GPtrArray *pictured);
void loam_canvas_take_pictures (LoamCanvas *self); /* During a snapshot. */
void loam_item_begin_capture (LoamItem *item, LoamCaptureOrigin origin);
void loam_item_end_capture (LoamItem *item);
gboolean loam_item_is_drawn_as_widget (LoamItem *item);

/* canvas-pursuit.c */
typedef LoamCamera (*LoamAimFunc) (LoamCanvas *self, const LoamRect *bounds, GArray *foremost);
/* Jumps to where the function aims for these cards. The foremost are only passed on to it. */
void loam_canvas_pursue (LoamCanvas *self, GArray *ids, GArray *foremost, LoamAimFunc choose);
void loam_canvas_end_pursuit (LoamCanvas *self);

/* canvas-room.c */
void loam_canvas_init_room (LoamCanvas *self);
/* The part of the view that nothing floats over. It starts at the view's origin. */
LoamRect loam_canvas_get_free_area (LoamCanvas *self);
/* Likewise, but beside the map or above it, whichever shows this part of the canvas larger. */
LoamRect loam_canvas_get_area_for (LoamCanvas *self, const LoamRect *bounds);
/* Before the view takes this size. */
void loam_canvas_keep_card_in_view (LoamCanvas *self, int width, int height);

/* canvas-sizes.c */
void loam_canvas_allocate_frames (LoamCanvas *self);
/* Tells the world of the size that the user has given the card. */
void loam_canvas_send_size (LoamCanvas *self, LoamItem *item);
void loam_canvas_fit_to_content (LoamCanvas *self, LoamItem *item);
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

/* canvas-groups.c */
void loam_canvas_init_groups (LoamCanvas *self);
void loam_canvas_snapshot_groups (LoamCanvas *self, GtkSnapshot *snapshot);
/* After cards have been moved or resized without the board. */
void loam_canvas_fit_groups (LoamCanvas *self);
void loam_canvas_finish_glide (LoamCanvas *self);
gint64 loam_canvas_find_drop_group (LoamCanvas *self); /* For the cards that are being moved. */
void loam_canvas_drop_in_group (LoamCanvas *self);

/* canvas-group-actions.c */
void loam_canvas_init_group_actions (LoamCanvas *self);

/* canvas-rename.c */
void loam_canvas_init_rename (LoamCanvas *self);
void loam_canvas_rename (LoamCanvas *self, LoamItem *item);

/* canvas-making.c */
void loam_canvas_init_making (LoamCanvas *self);
void loam_canvas_note_menu (LoamCanvas *self, double x, double y);
/* Finishes a call that answers a new card, and selects and answers that; or shows the error. */
LoamItem *loam_canvas_finish_making (LoamCanvas *self, GAsyncResult *result);
void loam_canvas_start_wanted_edit (LoamCanvas *self);

/* canvas-links.c: dragging from one card's edge to another. */
LoamPort loam_canvas_get_port_at (LoamCanvas *self, LoamPoint point);
void loam_canvas_show_near_port (LoamCanvas *self);
gint64 loam_canvas_find_link_target (LoamCanvas *self);
void loam_canvas_link (LoamCanvas *self);
void loam_canvas_snapshot_links (LoamCanvas *self, GtkSnapshot *snapshot);

/* canvas-arrows.c. Each answers whether there was an arrow to act on. */
void loam_canvas_init_arrows (LoamCanvas *self);
gboolean loam_canvas_select_arrow_at (LoamCanvas *self, double x, double y); /* Or none. */
gboolean loam_canvas_label_arrow_at (LoamCanvas *self, double x, double y);
gboolean loam_canvas_offer_key_to_arrow (LoamCanvas *self, guint keyval, GdkModifierType modifiers);

/* canvas-focus.c */
void loam_canvas_init_focus (LoamCanvas *self);
gboolean loam_canvas_move_focus (GtkWidget *widget, GtkDirectionType direction);
void loam_canvas_press_control (LoamCanvas *self, LoamPoint point); /* In the view. */
LoamItem *loam_canvas_get_entered (LoamCanvas *self); /* Where the keyboard is inside, or NULL. */
gboolean loam_canvas_leave_card (LoamCanvas *self);   /* FALSE if it was inside none. */

/* canvas-in-use.c */
void loam_canvas_init_in_use (LoamCanvas *self);
void loam_canvas_report_in_use (LoamCanvas *self);

/* canvas-keys.c */
void loam_canvas_init_keys (LoamCanvas *self);

/* canvas-actions.c */
void loam_canvas_init_actions (LoamCanvas *self);
void loam_canvas_pop_up (LoamCanvas *self, GtkWidget *popover, double x, double y);
/* For the selection, or for the canvas itself if nothing is selected. */
void loam_canvas_show_menu (LoamCanvas *self, double x, double y);
void loam_canvas_shift_cards (LoamCanvas *self, GArray *ids, double dx, double dy);

/* backdrop.c */
void loam_backdrop_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, const LoamCamera *camera);

/* opening.c */
gboolean loam_canvas_is_over_header (LoamCanvas *self, double x, double y); /* Of a card. */
