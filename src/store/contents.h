/* The elements of a collection, as a tree of chunks that never change.
 *
 * A small collection is one leaf, inside its object's row. A large one has its root there and the
 * rest in the chunks table. A change writes new leaves and the path above them, so its cost is
 * proportional to the change. The old root still describes the old contents, so history keeps only
 * that root. */
#pragma once

#include "store/file.h"

/* These numbers are in the file. */
typedef enum {
  LOAM_NODE_VALUES = 0,
  LOAM_NODE_BYTES = 1,
  LOAM_NODE_TEXT = 2,
} LoamNodeType;

typedef struct {
  LoamNodeType type;
  guint height;  /* 0 for a leaf. */
  guint64 count; /* Of all the elements below it. */
  LoamSpan payload;
} LoamNode;

LoamNodeType loam_node_type_for (StKind kind);
gboolean loam_node_parse (LoamFile *file, LoamSpan bytes, LoamNode *node);
void loam_put_leaf (GString *out, LoamNodeType type, guint64 count, LoamSpan payload);

/* Appends the payloads of all leaves in order, having checked them. */
void loam_contents_read (LoamFile *file, LoamSpan contents, GString *payload);
/* The same for a parsed root. Given a set, it passes over the chunks that are in it, and adds the
 * others. Without a payload to fill, it reads no leaves. */
gboolean loam_contents_read_unseen (LoamFile *file, const LoamNode *root, GHashTable *seen,
                                    GString *payload);
/* Reads two versions of one collection, without the chunks that both begin and end with. What it
 * leaves out at either end is a multiple of "step" elements. Answers how many it skipped first. */
guint64 loam_contents_read_difference (LoamFile *file, const LoamNode roots[2], guint step,
                                       GString *payloads[2]);

/* What is to be written. Positions count holes, which are not written. */
typedef struct {
  LoamNodeType type;
  gsize n_positions;
  /* Appends the elements at those positions, and answers how many there were. Calls ascend. */
  gsize (*encode) (GString *out, gsize start, gsize count, gpointer data);
  gpointer data;
} LoamElements;

/* Which positions in the heap each chunk of a collection stands for. It can be worked out from the
 * file only as long as the collection has no holes, so the writer keeps it from commit to commit.
 */
typedef struct LoamLayout LoamLayout;

LoamLayout *loam_layout_read (LoamFile *file, const LoamNode *root); /* NULL for a leaf. */
void loam_layout_free (LoamLayout *layout);                          /* Takes NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamLayout, loam_layout_free)

/* Appends the root to out and answers the new layout, or NULL for a leaf. With an old layout and
 * the StEdits made since, it keeps the chunks that they did not touch. */
LoamLayout *loam_contents_write (LoamFile *file, const LoamElements *elements,
                                 const LoamLayout *old, GArray *edits, GString *out);
