/* What goes into an export: the whole world, or some cards and all that they need. */
#pragma once

#include "store/export.h"
#include "store/store-private.h"
#include "store/trace.h"

/* A class, a method, a variable or a record. */
typedef struct {
  LoamPlaceKind kind;
  char *owner; /* For a record, its kind. */
  char *name;  /* For a record, its key. */
  GBytes *value;
  gboolean is_selected;
} LoamExportItem;

typedef struct {
  GPtrArray
      *parts; /* LoamExportItem: only those that are selected, sorted by kind, owner and name. */
  LoamTrace *trace;    /* The objects. */
  GHashTable *shared;  /* The ids of those that are referred to more than once. */
  GHashTable *deleted; /* The ids of deleted cards' objects, which never leave. */
  gboolean links_to_deleted;
  GHashTable *classes; /* The names of the classes among the parts. */
  GPtrArray *sources;  /* Of the methods among them, and of the blocks among the objects. */
} LoamSelection;

/* Inside a transaction. */
LoamSelection *loam_selection_new (LoamStore *store, const LoamExportScope *scope);
void loam_selection_free (LoamSelection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamSelection, loam_selection_free)
