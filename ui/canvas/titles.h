/* Where titles go when the canvas is seen from afar, as on a map: at a size that can be read
 * whatever the zoom. A card's lies over its top. A group's covers no card and no other title, and
 * is left out if there is no such place. Lengths are in device pixels. */
#pragma once

#include "canvas/cards/board.h"

/* A title may lie this many logical pixels beside its card or group, and this many above. */
#define LOAM_TITLE_REACH_ACROSS 160
#define LOAM_TITLE_REACH_UP 32

#define LOAM_TITLE_MAX_LINES 2

typedef struct {
  GdkRectangle plate; /* The background that it needs; may be empty. */
  GdkRectangle line;  /* The room for its first line. The others follow below. */
  /* The picture is moved down or along, so that the title hides no more than its own small self. */
  int shift_x, shift_y;
  int n_lines;
  LoamLine lines[LOAM_TITLE_MAX_LINES]; /* Of the item's lettering. */
} LoamTitle;

/* A card or a group, and its place in the view. */
typedef struct {
  LoamItem *item;
  GdkRectangle box;
  LoamCardKind kind;
  LoamTitle *title; /* NULL if it has none. */
} LoamTile;

/* Gives titles to tiles, of which the groups come first, and answers the memory that holds them.
 * Drawing new titles gets only a slice of the frame; clears `complete` if some are left. */
LoamTitle *loam_titles_place (GtkWidget *widget, double zoom, LoamTile *tiles, guint n_tiles,
                              gboolean *complete);
