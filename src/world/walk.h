/* Visiting what some objects reach in the heap. Private to src/world. Nothing here collects. */
#pragma once

#include "st.h"

/* Answers whether to go on to what the value holds. */
typedef gboolean (*WalkFunc) (StValue value, gpointer data);

/* Visits each value that is not in the set yet, and adds it. Classes are visited but not entered;
 * numbers, symbols and the like are passed over, and so is ST_NONE. */
void walk_from (StVm *vm, StValue root, GHashTable *seen, WalkFunc visit, gpointer data);

/* Of StValue: the elements of an array, a list, a set or a map, without holes; else none. */
GArray *walk_list_elements (StValue object);
