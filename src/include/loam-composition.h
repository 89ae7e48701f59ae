/* What a node's neighbours say about how it should look. The window and the estimate of a card's
 * size both follow these rules. */
#pragma once

#include "loam-view.h"

/* A column or a panel. */
gboolean loam_view_is_lane (const LoamView *node);

/* A hero or a property that stands beside others of its kind is a summary figure: a value of medium
 * size with a small label. This answers true for such a node, and for a lane that stands beside
 * others and so may hold one. */
gboolean loam_view_child_is_figure (const LoamView *parent, gboolean parent_is_figure,
                                    const LoamView *child);

/* Whether the child is the one property at the top of a column that has a table, tabs or a picture.
 * It is a summary figure too. */
gboolean loam_view_is_lone_figure (const LoamView *parent, const LoamView *child);

/* Whether the node is a badge that stands by itself before a section. Either neighbour may be NULL.
 */
gboolean loam_view_is_banner (const LoamView *above, const LoamView *node, const LoamView *below);

/* Whether the child is a progress bar that no words explain, or a number or a choice with no other
 * field next to it, in a column that has a table, tabs or a picture. */
gboolean loam_view_is_between_sections (const LoamView *parent, const LoamView *child);

/* A figure of up to this many characters is large, and is never broken across lines. */
#define LOAM_FIGURE_LENGTH 14

/* Whether one of the figures in a row or a grid is longer. They are then all smaller. */
gboolean loam_view_has_long_figure (const LoamView *node);

/* Whether the node is a caption that names the picture below it. Either neighbour may be NULL. */
gboolean loam_view_is_picture_title (const LoamView *above, const LoamView *node,
                                     const LoamView *below);

/* How tall a card that follows this content gets before it scrolls. The root may be NULL. */
int loam_view_max_height (const LoamView *root);

/* What a column adds to its usual spacing between two nodes, in pixels. It is negative for those
 * that belong together, such as a figure and its caption. The one below may be NULL. */
int loam_view_extra_gap (const LoamView *above, const LoamView *node, const LoamView *below);

/* Whether a grid means the same with fewer columns. A calendar or a keypad does not. */
gboolean loam_view_grid_may_wrap (const LoamView *grid);

/* Whether it is a row or a grid with many lanes across, such as the days of a week. */
gboolean loam_view_is_wide_board (const LoamView *node);
