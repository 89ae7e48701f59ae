/* The store's private structure. */
#pragma once

#include "store/file.h"

struct LoamStore {
  StVm *vm;
  LoamFile *file;
  LoamDb *db; /* The file's. */

  GHashTable *class_shapes; /* For an StClass, the LoamShape of its new instances. */
  GHashTable *layouts;      /* For the id of a large collection, its LoamLayout. */
  GHashTable *broken;       /* "Class" or "Class>>selector" for stored code that did not load. */
  GPtrArray *problems;
  struct LoamGuard *guard;
  gint64 saved_next_card;

  /* For journal.c: places whose old value is already in history and need not be noted again. */
  GHashTable *noted_places;
  gint64 noted_action; /* The last one to write that was not automatic. */
  gint64 first_unseen_object;

  gint64 sweep_at_ids;  /* A sweep is due when this many objects and chunks have been made, */
  gint64 sweep_at_size; /* or bytes_written gets this far, */
  gint64 bytes_written;
  gint64 upkeep_date; /* The date on which the daily upkeep was last done, plus 1; 0 before that. */
};

LoamStore *loam_store_new (StVm *vm, LoamFile *file, GError **error); /* Takes the file. */
void loam_store_add_problem (LoamStore *store, const char *format, ...) G_GNUC_PRINTF (2, 3);
void loam_store_plan_sweep (LoamStore *store); /* Inside a transaction. */
