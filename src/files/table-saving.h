/* Any table on any card as CSV: all its rows, in the order shown, with values as they are and not
 * as they were formatted. */
#pragma once

#include "view/views.h"

extern const StPrimitive loam_table_saving_primitives[];

/* The table is a node of a tree that was rendered for that card. It changes nothing. */
GBytes *loam_save_table (LoamWorld *world, gint64 card, LoamView *root, const LoamView *table,
                         GError **error);
