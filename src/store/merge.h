/* Taking one change out of a collection that has changed again since, element by element.
 *
 * Each version of the collection is the root of its contents (contents.h): "before" and "after" the
 * change, and "now". Inside a transaction. */
#pragma once

#include "store/element-keys.h"
#include "store/shape.h"

/* What tells a collection's elements apart. */
typedef enum {
  LOAM_MERGE_NONE,  /* Text, bytes and blocks change only as a whole. */
  LOAM_MERGE_LIST,  /* The element itself; equal ones are counted. */
  LOAM_MERGE_ARRAY, /* Its index. */
  LOAM_MERGE_SET,
  LOAM_MERGE_MAP,
} LoamMergeRule;

typedef struct {
  LoamFile *file;
  LoamElementKeys *keys;
  LoamMergeRule rule;
  gboolean by_equality; /* For the keys of a set or a map, as opposed to identity. */
  /* If set, a key that the change added to a map is kept when this answers TRUE for its value. */
  gboolean (*keeps) (LoamSpan value, gpointer data);
  gpointer keeps_data;
} LoamMerge;

LoamMerge loam_merge_for (LoamFile *file, LoamElementKeys *keys, const LoamShape *shape);

/* Each answers a set of numbers that stand for elements. Two changes conflict if the earlier one's
 * "needed" set intersects the later one's "touched" set. */
GHashTable *loam_merge_list_needed (const LoamMerge *merge, LoamSpan before, LoamSpan after,
                                    LoamSpan now);
GHashTable *loam_merge_list_touched (const LoamMerge *merge, LoamSpan before, LoamSpan after);

/* Whether "after" is clearly an edit of "before": it does not both add and remove elements. */
gboolean loam_merge_is_derived (const LoamMerge *merge, LoamSpan before, LoamSpan after);

/* The contents as they are now, without what the change added, and with what it removed or
 * replaced. What was added since stays. It writes any new chunks. */
GBytes *loam_merge_reverse (const LoamMerge *merge, LoamSpan before, LoamSpan after, LoamSpan now);
