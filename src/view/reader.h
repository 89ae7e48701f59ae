/* Copies the nodes that a render left in the heap into a view tree.
 *
 * Smalltalk can put anything in a node's slots, so nothing is trusted: what comes out keeps every
 * rule of loam-view.h, and is of a size that the window can handle. */
#pragma once

#include "loam-util.h"
#include "loam-view.h"
#include "st.h"

/* Appends to "handles", an array of StValue, each node that events can name: handle 1 comes first.
 * Answers NULL if the root is no node. Never collects. */
LoamView *loam_view_read (StVm *vm, StValue root, gboolean headless, GArray *handles);
