#include "store/contents.h"

#include <glib/gi18n.h>
#include <inttypes.h>

/* A leaf of references and a branch each take about a quarter of a page, so that the new chunks of
 * one small change share a page or two. */
#define LEAF_VALUES 32
#define LEAF_BYTES 2048
#define FAN_OUT 32
#define MAX_HEIGHT 8

/* A chunk, as the node above it sees it. */
typedef struct {
  gint64 id;     /* 0 while it has yet to be written. */
  guint64 count; /* Elements. */
  guint64 span;  /* For a leaf, positions in the heap; for a branch, its children. */
} Piece;

struct LoamLayout {
  GPtrArray *levels; /* Arrays of Piece, the leaves first. The root's children come last. */
};

static GArray *
pieces_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Piece));
}

static Piece *
piece_at (GArray *pieces, guint index)
{
  return &g_array_index (pieces, Piece, index);
}

static LoamLayout *
layout_new (void)
{
  LoamLayout *layout = g_new (LoamLayout, 1);
  layout->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  return layout;
}

void
loam_layout_free (LoamLayout *layout)
{
  if (!layout)
    return;
  g_ptr_array_unref (layout->levels);
  g_free (layout);
}

LoamNodeType
loam_node_type_for (StKind kind)
{
  if (kind == ST_KIND_STRING)
    return LOAM_NODE_TEXT;
  return kind == ST_KIND_BYTES ? LOAM_NODE_BYTES : LOAM_NODE_VALUES;
}

/* ---- Reading ---- */

static gboolean
report_malformed (LoamFile *file)
{
  return loam_db_damaged (file->db, _ ("the elements of a collection are malformed"));
}

static gboolean
leaf_is_valid (const LoamNode *leaf)
{
  LoamSpan rest = leaf->payload;
  LoamItem item;
  guint64 count = 0;
  switch (leaf->type) {
  case LOAM_NODE_BYTES:
    return leaf->count == rest.length;
  case LOAM_NODE_TEXT:
    for (gsize i = 0; i < rest.length; i++)
      count += (rest.data[i] & 0xC0) != 0x80;
    return leaf->count == count;
  default:
    for (; rest.length > 0; count++)
      if (!loam_take_item (&rest, &item))
        return FALSE;
    return leaf->count == count;
  }
}

static gboolean
take_piece (LoamSpan *in, Piece *piece)
{
  guint64 id;
  if (!loam_take_varint (in, &id) || !loam_take_varint (in, &piece->count))
    return FALSE;
  piece->id = (gint64) id;
  piece->span = piece->count;
  return piece->id > 0 && piece->count > 0 && piece->count <= G_MAXUINT32;
}

static gboolean
branch_is_valid (const LoamNode *branch)
{
  LoamSpan rest = branch->payload;
  Piece piece;
  guint64 count = 0;
  for (; rest.length > 0; count += piece.count)
    if (!take_piece (&rest, &piece))
      return FALSE;
  return count == branch->count && count > 0;
}

gboolean
loam_node_parse (LoamFile *file, LoamSpan bytes, LoamNode *node)
{
  guint64 head;
  if (!loam_take_varint (&bytes, &head) || !loam_take_varint (&bytes, &node->count)
      || head % 4 > LOAM_NODE_TEXT || head / 4 > MAX_HEIGHT)
    return report_malformed (file);
  node->type = head % 4;
  node->height = head / 4;
  node->payload = bytes;
  if (node->height == 0)
    return leaf_is_valid (node) || report_malformed (file);

  /* Each element takes at least a byte. A count above the file's size means that a damaged tree
   * repeats chunks, and reading it could exhaust memory. */
  return (branch_is_valid (node)
          && (node->count < 1 << 16 || node->count < loam_db_size (file->db)))
         || report_malformed (file);
}

static GBytes *
read_child (LoamFile *file, const LoamNode *parent, const Piece *piece, LoamNode *child)
{
  g_autoptr (GBytes) body =
      loam_db_get_bytes (file->db, "SELECT body FROM chunks WHERE id = ?", DB_INT (piece->id));
  if (!body)
    loam_db_damaged (file->db, _ ("chunk %" PRId64 " is missing"), piece->id);
  else if (!loam_node_parse (file, loam_span_of_bytes (body), child) || child->type != parent->type
           || child->height != parent->height - 1 || child->count != piece->count)
    report_malformed (file);
  return loam_db_ok (file->db) ? g_steal_pointer (&body) : NULL;
}

gboolean
loam_contents_read_unseen (LoamFile *file, const LoamNode *root, GHashTable *seen, GString *payload)
{
  if (root->height == 0) {
    if (payload)
      loam_put_span (payload, root->payload);
    return TRUE;
  }

  Piece piece;
  for (LoamSpan rest = root->payload; take_piece (&rest, &piece);) {
    if (seen && !loam_id_set_add (seen, piece.id))
      continue;
    if (!payload && root->height == 1)
      continue;
    LoamNode child;
    g_autoptr (GBytes) body = read_child (file, root, &piece, &child);
    if (!body || !loam_contents_read_unseen (file, &child, seen, payload))
      return FALSE;
  }
  return TRUE;
}

void
loam_contents_read (LoamFile *file, LoamSpan contents, GString *payload)
{
  LoamNode root;
  if (loam_node_parse (file, contents, &root))
    loam_contents_read_unseen (file, &root, NULL, payload);
}

/* Answers how many children the branch has. */
static guint
add_children (LoamFile *file, const LoamNode *branch, LoamLayout *layout)
{
  guint n_children = 0;
  Piece piece;
  for (LoamSpan rest = branch->payload; take_piece (&rest, &piece); n_children++) {
    if (branch->height > 1) {
      LoamNode child;
      g_autoptr (GBytes) body = read_child (file, branch, &piece, &child);
      if (!body)
        break;
      piece.span = add_children (file, &child, layout);
    }
    g_array_append_val (layout->levels->pdata[branch->height - 1], piece);
  }
  return n_children;
}

LoamLayout *
loam_layout_read (LoamFile *file, const LoamNode *root)
{
  if (root->height == 0)
    return NULL;
  g_autoptr (LoamLayout) layout = layout_new ();
  for (guint i = 0; i < root->height; i++)
    g_ptr_array_add (layout->levels, pieces_new ());
  add_children (file, root, layout);
  return loam_db_ok (file->db) ? g_steal_pointer (&layout) : NULL;
}

/* ---- Comparing two versions ---- */

/* A run of the children of one level. The node gives their type, and the height above them. */
typedef struct {
  LoamNode above;
  GArray *pieces;
} Run;

static void
append_pieces (GArray *pieces, LoamSpan payload)
{
  Piece piece;
  while (take_piece (&payload, &piece))
    g_array_append_val (pieces, piece);
}

/* Goes one level down; from the leaves, into the payload. */
static void
descend (LoamFile *file, Run *run, GString *payload)
{
  g_autoptr (GArray) pieces = run->pieces;
  run->pieces = pieces_new ();
  for (guint i = 0; i < pieces->len; i++) {
    LoamNode child;
    g_autoptr (GBytes) body = read_child (file, &run->above, piece_at (pieces, i), &child);
    if (body && child.height > 0)
      append_pieces (run->pieces, child.payload);
    else if (body)
      loam_put_span (payload, child.payload);
  }
  run->above.height--;
}

/* Answers how many elements it dropped. */
static guint64
drop_shared_end (GArray *one, GArray *other, guint step, gboolean at_start)
{
  guint n_dropped = 0;
  guint64 count = 0, count_dropped = 0;
  for (guint i = 0; i < MIN (one->len, other->len); i++) {
    const Piece *piece = piece_at (one, at_start ? i : one->len - 1 - i);
    if (piece->id != piece_at (other, at_start ? i : other->len - 1 - i)->id)
      break;
    count += piece->count;
    if (count % step == 0) {
      n_dropped = i + 1;
      count_dropped = count;
    }
  }
  g_array_remove_range (one, at_start ? 0 : one->len - n_dropped, n_dropped);
  g_array_remove_range (other, at_start ? 0 : other->len - n_dropped, n_dropped);
  return count_dropped;
}

guint64
loam_contents_read_difference (LoamFile *file, const LoamNode roots[2], guint step,
                               GString *payloads[2])
{
  Run runs[] = { { roots[0], pieces_new () }, { roots[1], pieces_new () } };
  for (guint i = 0; i < 2; i++) {
    if (roots[i].height > 0)
      append_pieces (runs[i].pieces, roots[i].payload);
    else
      loam_put_span (payloads[i], roots[i].payload);
  }

  guint64 skipped = 0;
  for (guint height = MAX (roots[0].height, roots[1].height); height > 0; height--) {
    skipped += drop_shared_end (runs[0].pieces, runs[1].pieces, step, TRUE);
    drop_shared_end (runs[0].pieces, runs[1].pieces, step, FALSE);
    for (guint i = 0; i < 2; i++)
      if (runs[i].above.height == height)
        descend (file, &runs[i], payloads[i]);
  }
  g_array_unref (runs[0].pieces);
  g_array_unref (runs[1].pieces);
  return skipped;
}

/* ---- Finding the leaves that changed ---- */

/* Turns the leaves that the edit touches into one that has yet to be written. */
static gboolean
apply_edit (GArray *leaves, const StEdit *edit)
{
  guint first = 0;
  guint64 start = 0;
  while (first + 1 < leaves->len && start + piece_at (leaves, first)->span <= edit->start)
    start += piece_at (leaves, first++)->span;

  guint last = first;
  guint64 span = piece_at (leaves, first)->span;
  while (start + span < (guint64) edit->start + edit->removed) {
    if (++last == leaves->len)
      return FALSE;
    span += piece_at (leaves, last)->span;
  }
  *piece_at (leaves, first) = (Piece){ .span = span - edit->removed + edit->inserted };
  g_array_remove_range (leaves, first + 1, last - first);
  return TRUE;
}

static GArray *
edited_leaves (const LoamLayout *old, GArray *edits, gsize n_positions)
{
  /* With more than four edits to a leaf, rewriting everything is cheaper than applying them. */
  GArray *old_leaves = old ? old->levels->pdata[0] : NULL;
  if (old && edits && edits->len <= 4 * old_leaves->len) {
    g_autoptr (GArray) leaves = g_array_copy (old_leaves);
    guint applied = 0;
    while (applied < edits->len && apply_edit (leaves, &g_array_index (edits, StEdit, applied)))
      applied++;
    guint64 total = 0;
    for (guint i = 0; i < leaves->len; i++)
      total += piece_at (leaves, i)->span;
    if (applied == edits->len && total == n_positions)
      return g_steal_pointer (&leaves);
  }
  return g_array_append_vals (pieces_new (), &(Piece){ .span = n_positions }, 1);
}

/* ---- Writing ---- */

void
loam_put_leaf (GString *out, LoamNodeType type, guint64 count, LoamSpan payload)
{
  loam_put_varint (out, type);
  loam_put_varint (out, count);
  loam_put_span (out, payload);
}

static guint64
put_branch (GString *out, LoamNodeType type, guint height, const Piece *children, guint n_children)
{
  guint64 count = 0;
  for (guint i = 0; i < n_children; i++)
    count += children[i].count;
  loam_put_varint (out, height * 4 + type);
  loam_put_varint (out, count);
  for (guint i = 0; i < n_children; i++) {
    loam_put_varint (out, children[i].id);
    loam_put_varint (out, children[i].count);
  }
  return count;
}

static guint64
encode_leaf (GString *out, const LoamElements *elements, gsize start, gsize span)
{
  g_autoptr (GString) payload = g_string_new (NULL);
  gsize count = elements->encode (payload, start, span, elements->data);
  loam_put_leaf (out, elements->type, count, loam_span_of_string (payload));
  return count;
}

static gint64
insert_chunk (LoamFile *file, const GString *body)
{
  loam_db_run (file->db, "INSERT INTO chunks VALUES (?, ?)", DB_INT (file->next.chunk),
               DB_BLOB (loam_span_of_string (body)));
  return file->next.chunk++;
}

static guint
leaf_capacity (const LoamElements *elements)
{
  return elements->type == LOAM_NODE_VALUES ? LEAF_VALUES : LEAF_BYTES;
}

/* A run at the end is likely to go on growing, so it fills its chunks. Others are split evenly. */
static guint64
next_share (guint64 left, guint capacity, gboolean at_end)
{
  guint64 n_chunks = (left + capacity - 1) / capacity;
  return at_end ? MIN (left, capacity) : (left + n_chunks - 1) / n_chunks;
}

typedef struct {
  LoamFile *file;
  const LoamElements *elements;
  GArray *leaves;
  guint64 position;
  guint64 holes; /* Positions that no leaf stands for yet, because they hold nothing. */
} LeafWriter;

static void
add_leaf (LeafWriter *writer, Piece leaf)
{
  writer->position += leaf.span;
  if (leaf.count > 0) {
    leaf.span += writer->holes;
    writer->holes = 0;
    g_array_append_val (writer->leaves, leaf);
  } else if (writer->leaves->len > 0) {
    piece_at (writer->leaves, writer->leaves->len - 1)->span += leaf.span;
  } else {
    writer->holes += leaf.span;
  }
}

static void
write_run (LeafWriter *writer, guint64 left, gboolean at_end)
{
  g_autoptr (GString) body = g_string_new (NULL);
  while (left > 0 && loam_db_ok (writer->file->db)) {
    Piece leaf = { .span = next_share (left, leaf_capacity (writer->elements), at_end) };
    leaf.count =
        encode_leaf (g_string_truncate (body, 0), writer->elements, writer->position, leaf.span);
    if (leaf.count > 0)
      leaf.id = insert_chunk (writer->file, body);
    add_leaf (writer, leaf);
    left -= leaf.span;
  }
}

static GArray *
write_leaves (LoamFile *file, const LoamElements *elements, GArray *edited)
{
  LeafWriter writer = { file, elements, pieces_new () };
  guint64 run = 0;
  for (guint i = 0; i < edited->len; i++) {
    const Piece *leaf = piece_at (edited, i);
    /* Merge a short run with the next leaf, so that the tree does not fill with tiny chunks. */
    if (leaf->id == 0 || (run > 0 && run < leaf_capacity (elements) / 4)) {
      run += leaf->span;
      continue;
    }
    write_run (&writer, run, FALSE);
    run = 0;
    add_leaf (&writer, *leaf);
  }
  write_run (&writer, run, TRUE);
  return writer.leaves;
}

static void
write_branches (LoamFile *file, LoamNodeType type, guint height, const Piece *children, guint left,
                gboolean at_end, GArray *branches)
{
  g_autoptr (GString) body = g_string_new (NULL);
  while (left > 0) {
    Piece branch = { .span = next_share (left, FAN_OUT, at_end) };
    branch.count = put_branch (g_string_truncate (body, 0), type, height, children, branch.span);
    branch.id = insert_chunk (file, body);
    g_array_append_val (branches, branch);
    children += branch.span;
    left -= branch.span;
  }
}

/* The branches of an old level, each with its children, by the id of the first. */
typedef struct {
  const Piece *branch;
  const Piece *children;
} OldBranch;

static GHashTable *
index_old_level (const LoamLayout *old, guint height)
{
  GHashTable *index = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  if (!old || height >= old->levels->len)
    return index;
  GArray *branches = old->levels->pdata[height];
  const Piece *children = piece_at (old->levels->pdata[height - 1], 0);
  for (guint i = 0; i < branches->len; children += piece_at (branches, i++)->span) {
    OldBranch entry = { piece_at (branches, i), children };
    g_hash_table_insert (index, GSIZE_TO_POINTER (children->id), g_memdup2 (&entry, sizeof entry));
  }
  return index;
}

static const Piece *
find_unchanged (GHashTable *index, GArray *children, guint first)
{
  const OldBranch *old =
      g_hash_table_lookup (index, GSIZE_TO_POINTER (piece_at (children, first)->id));
  if (!old || old->branch->span > children->len - first)
    return NULL;
  for (guint i = 1; i < old->branch->span; i++)
    if (old->children[i].id != piece_at (children, first + i)->id)
      return NULL;
  /* Rewrite the last branch if the children appended after it would fit in it. */
  guint after = children->len - first - old->branch->span;
  return after > 0 && old->branch->span + after <= FAN_OUT ? NULL : old->branch;
}

static GArray *
write_level (LoamFile *file, LoamNodeType type, guint height, GArray *children,
             const LoamLayout *old)
{
  g_autoptr (GHashTable) index = index_old_level (old, height);
  GArray *branches = pieces_new ();
  guint run = 0; /* Children before i that have no branch yet. */
  for (guint i = 0; i < children->len;) {
    const Piece *kept = run > 0 && run < FAN_OUT / 4 ? NULL : find_unchanged (index, children, i);
    if (!kept) {
      run++;
      i++;
      continue;
    }
    write_branches (file, type, height, piece_at (children, i - run), run, FALSE, branches);
    g_array_append_vals (branches, kept, 1);
    run = 0;
    i += kept->span;
  }
  write_branches (file, type, height, piece_at (children, children->len - run), run, TRUE,
                  branches);
  return branches;
}

LoamLayout *
loam_contents_write (LoamFile *file, const LoamElements *elements, const LoamLayout *old,
                     GArray *edits, GString *out)
{
  if (elements->n_positions <= leaf_capacity (elements)) {
    encode_leaf (out, elements, 0, elements->n_positions);
    return NULL;
  }

  g_autoptr (GArray) edited = edited_leaves (old, edits, elements->n_positions);
  g_autoptr (LoamLayout) layout = layout_new ();
  GArray *top = write_leaves (file, elements, edited);
  g_ptr_array_add (layout->levels, top);
  if (top->len == 0) {
    loam_put_leaf (out, elements->type, 0, LOAM_NO_SPAN);
    return NULL;
  }

  while (top->len > FAN_OUT) {
    top = write_level (file, elements->type, layout->levels->len, top, old);
    g_ptr_array_add (layout->levels, top);
  }
  put_branch (out, elements->type, layout->levels->len, piece_at (top, 0), top->len);
  return g_steal_pointer (&layout);
}
