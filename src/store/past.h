/* The world as it once was.
 *
 * Each row of history holds the value from before it. So the past is a copy of the file, in memory,
 * in which the oldest value since a moment has been written back to every place. */
#pragma once

#include "store/store.h"

typedef struct {
  gint64 change; /* The first change that had not been made yet. */
  gint64 time;   /* In microseconds since 1970. */
  gint64 card;   /* If not 0, a card that is to be there even if history does not say so. */
} LoamMoment;

/* The moment just before an entry of any kind. Fails with LOAM_STORE_ERROR_NOT_FOUND. */
gboolean loam_history_find_moment (LoamStore *store, guint64 entry, LoamMoment *moment,
                                   GError **error);

/* As loam_store_open() with LOAM_STORE_READ, into a fresh VM. The answer shares nothing with the
 * present store, which is only read, and its objects have the ids that they have there. What is not
 * history, such as a card's cached loads, is as it is today. */
LoamStore *loam_store_open_past (StVm *vm, LoamStore *present, const LoamMoment *moment,
                                 GError **error);

/* The ids of all objects that are cards or, as far as the file records, once were. */
GHashTable *loam_store_list_card_objects (LoamStore *store, GError **error);
/* Brings the object with that id into the heap as it is today, on the canvas or not. Answers
 * ST_NONE on an error. Never collects. */
StValue loam_store_read_object (LoamStore *store, guint64 id, GError **error);
