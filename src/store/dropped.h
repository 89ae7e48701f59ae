/* Data that is in the file but not in the heap: the values of slots and variables that their class
 * has dropped, and the instances that only a deleted card or history still reaches. */
#pragma once

#include "store/store.h"

/* Gives a slot or class variable that has just been declared the values that the file kept for it,
 * as part of the turn under way. Never collects. */
void loam_dropped_bring_back (LoamStore *store, StClass *klass, const char *name, gboolean is_slot);

/* The value of a slot that the object's class has dropped. Free it before its VM. */
typedef struct {
  StRoot *object;
  const char *slot; /* Interned. */
  StRoot *value;
} LoamDropped;

GArray *loam_dropped_array_new (void);
/* Adds those of a saved object. Never collects. */
void loam_dropped_read (LoamStore *store, StValue object, GArray *dropped);
/* Saves them for objects that have just been saved for the first time, outside history. */
gboolean loam_dropped_write (LoamStore *store, GArray *dropped, GError **error);

/* The saved instances of a class and its subclasses, as StRoots, those that were only in the file
 * too. Free them before rolling back a change to their class, which cannot give them the slots that
 * they were read without. */
GPtrArray *loam_store_fetch_instances (LoamStore *store, StClass *klass, GError **error);
