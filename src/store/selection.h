/* What goes into an export: the whole world, or some cards and all that they need. */
#pragma once

#include "store/store-private.h"
#include "store/trace.h"

/* A class, a method, a variable or a record. */
typedef struct {
  LoamPlaceKind kind;
  char *owner; /* For a record, its kind. */
  char *name;  /* For a record, its key. */
  GBytes *value;
  gboolean is_selected;
} LoamPart;

typedef struct {
  GPtrArray *parts;    /* LoamPart: only those that are selected, sorted by kind, owner and name. */
  LoamTrace *trace;    /* The objects. */
  GHashTable *shared;  /* The ids of those that are referred to more than once. */
  GHashTable *classes; /* The names of the classes among the parts. */
} LoamSelection;

/* Inside a transaction. With no cards, it selects everything. */
LoamSelection *loam_selection_new (LoamStore *store, const guint64 *cards, guint n_cards);
void loam_selection_free (LoamSelection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamSelection, loam_selection_free)
