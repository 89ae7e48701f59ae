/* Works out from history which existing data an action removed. It runs no code and needs no help
 * from the code that made the change. */
#pragma once

#include "store/store.h"

typedef enum {
  LOAM_REMOVAL_ENTRIES, /* Of lists, sets and dictionaries, at any depth. */
  LOAM_REMOVAL_TEXT,
  LOAM_REMOVAL_VALUES,
  LOAM_REMOVAL_FIELDS, /* Of entries that are still there. It counts those entries. */
  LOAM_REMOVAL_CARD,   /* All of it. */
} LoamRemovalKind;

typedef struct {
  gint64 card; /* Or 0, in which case see "owner". */
  /* Interned: the card's class, the class that has the variables, or a global. */
  const char *owner;
  LoamRemovalKind kind;
  gboolean is_replaced; /* Something else has taken its place. */
  guint count;
  char number[G_ASCII_DTOSTR_BUF_SIZE]; /* If it is one value, and the user typed that; or empty. */
} LoamRemoval;

/* An array of LoamRemoval. Data shared by several cards is attributed to the oldest. For an action
 * that only adds, the cost is proportional to the change; any other may read every card. */
GArray *loam_store_list_removals (LoamStore *store, guint64 action, GError **error);
