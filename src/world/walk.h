/* Visiting what some objects reach in the heap. Private to src/world. Nothing here collects. */
#pragma once

#include "st.h"

/* Answers whether to go on to what the value holds. */
typedef gboolean (*WalkFunc) (StValue value, gpointer data);

/* Visits each value that is not in the set yet, and adds it. Classes are visited but not entered;
 * numbers, symbols and the like are passed over, and so is ST_NONE. Without a function, it only
 * fills the set. */
void walk_from (StVm *vm, StValue root, GHashTable *seen, WalkFunc visit, gpointer data);

/* Of StValue: an object's slots and elements, or a block's self and captures; else none. */
GArray *walk_list_parts (StVm *vm, StValue object);
/* Of StValue: the elements of an array, a list, a set or a map, without holes; else none. */
GArray *walk_list_elements (StValue object);

/* Whether two objects have the very same elements, which across VMs suits only text and bytes. */
gboolean walk_same_elements (StValue one, StValue other);

/* Where the object's slots or elements hold a key of the table, puts that key's value. A block's
 * copied captures are immutable, so blocks are left alone. */
void walk_replace_parts (StVm *vm, StValue object, GHashTable *replacements);

/* Appends an StMember for each class variable that the class declares, and each of its class-side
 * slots. That includes the inherited ones, since every class has its own values for them. */
void walk_add_variables (GArray *variables, StClass *klass);
/* The same for all of the world's classes, after the globals, which have no class. */
GArray *walk_list_variables (StVm *vm);
