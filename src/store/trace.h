/* Finds what some roots reach in the file, without the heap. It checks each row on its way. */
#pragma once

#include "store/place.h"

typedef struct {
  LoamFile *file;
  /* Sets of ids. An object that the caller adds directly is not traversed. */
  GHashTable *objects;
  GHashTable *chunks;
  GHashTable *shapes;
  GArray *found; /* Of gint64: the objects that were entered or are about to be, in order. */
  guint n_entered;

  gboolean reads_all;     /* Also the chunks of text and bytes, which refer to nothing. */
  gboolean skips_dropped; /* Leaves out what is in slots that their class no longer has. */
  GHashTable *past;    /* If set, for an object's id a GArray of its changes, to be followed too. */
  GHashTable *borders; /* If set, a set of objects that are not added. */
  /* If set, it is told of each reference, and of each block's source. */
  void (*saw_reference) (gint64 id, gpointer data);
  void (*saw_source) (LoamSpan source, gpointer data);
  gpointer data;
} LoamTrace;

LoamTrace *loam_trace_new (LoamFile *file);
void loam_trace_free (LoamTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamTrace, loam_trace_free)

void loam_trace_add_object (LoamTrace *trace, gint64 id);
void loam_trace_add_items (LoamTrace *trace, LoamSpan items);
void loam_trace_add_fields (LoamTrace *trace, LoamSpan fields);
void loam_trace_add_records (LoamTrace *trace, sqlite3_stmt *rows); /* A query for their fields. */
void loam_trace_add_value (LoamTrace *trace, LoamPlaceKind kind, LoamSpan value);
void loam_trace_add_variables (LoamTrace *trace);
void loam_trace_add_present (LoamTrace *trace);    /* Live records, and variables. */
void loam_trace_add_everything (LoamTrace *trace); /* Records, variables and history. */
void loam_trace_run (LoamTrace *trace);            /* More roots may be added afterwards. */

static inline gboolean
loam_trace_has (const LoamTrace *trace, gint64 id)
{
  return g_hash_table_contains (trace->objects, GSIZE_TO_POINTER (id));
}

/* For each object that a live card's record holds, the card's id. */
GHashTable *loam_trace_map_cards (LoamFile *file);

GHashTable *loam_trace_index_past (LoamFile *file); /* For a trace's "past". */
/* A finished trace of what the world reaches now, without its history. */
LoamTrace *loam_trace_present (LoamFile *file);
