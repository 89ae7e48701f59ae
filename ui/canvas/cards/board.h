/* The board: the window's copy of the world's cards, in stacking order, and which are selected.
 *
 * Signals: "changed" after anything that affects drawing; "item-changed" (LoamItem *) for a new
 * snapshot of a card that has a frame; "item-removed" (LoamItem *), just before it is freed;
 * "selection-changed"; "reshaped", when cards have come, gone, moved or changed size or group; and
 * "moved", when the world has moved cards, which stay where they were until loam_board_glide()
 * takes them there. */
#pragma once

#include <gtk/gtk.h>

#include "canvas/geometry.h"
#include "canvas/lettering.h"
#include "canvas/picture.h"
#include "canvas/sprite.h"

/* Owned by the board. */
typedef struct LoamItem {
  LoamCard *card;
  LoamRect rect;   /* Newer than the snapshot while the user moves or resizes the card. */
  LoamSized sized; /* Likewise. */
  gboolean held;   /* Being dragged, so a snapshot must not move it. */
  guint selected;  /* 0, or a number that grows with each card that is selected. */
  gboolean is_group;
  gboolean folded;          /* Out of sight, in a collapsed group. */
  GtkWidget *frame;         /* The canvas's, while the card is near enough to be a widget. */
  LoamSprite sprite;        /* Likewise. */
  LoamCapture capture;      /* Likewise. */
  LoamPicture *picture;     /* In the canvas's cache, or NULL. */
  LoamLettering *lettering; /* Of its title, once that has been drawn from afar. */

  /* See canvas-sizes.c. */
  int fit_width;             /* The width that it keeps while it follows its content; or 0. */
  gboolean fits_afresh;      /* It takes its content's natural width at the next chance. */
  gboolean has_footer;       /* An error or a trust bar, when it was last laid out. */
  guint design;              /* The snapshot's, when the width was chosen. */
  LoamSize least;            /* As last reported. */
  int measured_width;        /* What GTK answered when that was last worked out. */
  const void *measured_view; /* Likewise. It is only compared. */

  gboolean gliding;
  LoamPoint glide_start;

  /* See cards/groups.h. The last three are a group's. */
  struct LoamItem *group; /* Or NULL. */
  guint n_members;
  gboolean is_kept_open;
  LoamRect around;
} LoamItem;

#define LOAM_TYPE_BOARD (loam_board_get_type ())
G_DECLARE_FINAL_TYPE (LoamBoard, loam_board, LOAM, BOARD, GObject)

LoamBoard *loam_board_new (void);

/* Takes in snapshots (of LoamCard) and the ids (gint64) of cards that are gone. */
void loam_board_update (LoamBoard *self, GPtrArray *cards, GArray *removed);

/* Puts the cards that the world has moved that much of the way to their new places. */
void loam_board_glide (LoamBoard *self, double fraction);

/* Where an item is, or will be once it has glided there; for a folded one, where its group is. */
LoamRect loam_item_get_destination (const LoamItem *item);
/* The point that stands for it in a lasso or for the arrow keys. */
LoamPoint loam_item_get_center (const LoamItem *item);

/* Of LoamItem, from back to front. The groups come first. */
GPtrArray *loam_board_get_items (LoamBoard *self);
/* Those of them that reach into the area, and some around it, so that a frame need not go through
 * all. Whoever changes an item's rectangle says so, as fitting the groups does. */
GPtrArray *loam_board_dup_items_near (LoamBoard *self, const LoamRect *area);
void loam_board_note_reshaping (LoamBoard *self);
LoamItem *loam_board_lookup (LoamBoard *self, gint64 id);
LoamItem *loam_board_get_item_at (LoamBoard *self, LoamPoint point);

/* The nearest card from a point in a direction, which is a unit vector along an axis. */
LoamItem *loam_board_get_neighbour (LoamBoard *self, LoamPoint from, LoamPoint direction);

/* The rectangle around some cards (gint64), or all if ids is NULL. FALSE if there are none. */
gboolean loam_board_get_bounds (LoamBoard *self, GArray *ids, LoamRect *bounds);

/* Of LoamItem, in no order. These are the cards in use, which nothing may cover. */
GList *loam_board_list_selected (LoamBoard *self);
GArray *loam_board_dup_selection (LoamBoard *self); /* Of gint64, in the order of selecting. */
guint loam_board_count_selected (LoamBoard *self);
LoamItem *loam_board_get_only_selected (LoamBoard *self); /* NULL unless there is exactly one. */
void loam_board_set_selected (LoamBoard *self, LoamItem *item, gboolean selected);
void loam_board_select_only (LoamBoard *self, LoamItem *item); /* NULL selects nothing. */

/* Selects exactly the cards that pass the test. A folded card is never selected. */
typedef gboolean (*LoamItemTest) (LoamItem *item, gpointer data);
void loam_board_select_where (LoamBoard *self, LoamItemTest test, gpointer data);
void loam_board_select_all (LoamBoard *self);

/* Selects exactly these cards (gint64), and for a folded one its group. A selection that the user
 * did not choose, as of what a request made, does not narrow the next request until it is chosen,
 * which any of the calls above does too. */
void loam_board_select_ids (LoamBoard *self, GArray *ids, gboolean is_chosen);
gboolean loam_board_is_selection_chosen (LoamBoard *self);
void loam_board_choose_selection (LoamBoard *self);
