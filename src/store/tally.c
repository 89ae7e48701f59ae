#include "store/tally.h"

#include <string.h>

/* Objects that wrap a collection, as a Bag does, are opened this deep to count its entries. */
#define MAX_WRAPPERS 3

typedef struct {
  LoamRemovalKind kind;
  gboolean is_replaced;
  gboolean is_matched;
  guint first_leaf;
  guint n_leaves;
  gint64 entry;   /* For a field, the object that had it; 0 if it is an entry by itself. */
  LoamSpan typed; /* For a value of a card's own that the user put in. */
} Piece;

struct LoamTally {
  LoamActionDiff *diff;
  LoamStaysFunc stays;
  gpointer data;
  /* Each by side. */
  GArray *pieces[2];
  GArray *leaves[2];   /* Of gsize: hashes. */
  GHashTable *seen[2]; /* So that an object that two pieces share belongs to the first. */
  GHashTable *added;   /* How many times each leaf was added. */
  GHashTable *lists;   /* For a removed string, the first collection that lost it. */
  guint list;          /* Numbers the collection that is being split into pieces. */
};

static gsize
hash_span (LoamSpan span, gsize hash)
{
  for (gsize i = 0; i < span.length; i++)
    hash = (hash ^ span.data[i]) * 1099511628211U;
  return hash;
}

#define ITEM_SEED 14695981039346656037U
#define TEXT_SEED 1

/* A multiset. Answers FALSE, and changes nothing, if it has too few. */
static gboolean
count (GHashTable *counts, gsize key, int change)
{
  int now = GPOINTER_TO_INT (g_hash_table_lookup (counts, GSIZE_TO_POINTER (key))) + change;
  if (now >= 0)
    g_hash_table_insert (counts, GSIZE_TO_POINTER (key), GINT_TO_POINTER (now));
  return now >= 0;
}

/* ---- Leaves ---- */

static gsize
hash_immediate (LoamSpan value)
{
  LoamSpan rest = value;
  LoamItem item;
  /* A symbol that becomes a string is still there. */
  if (loam_take_item (&rest, &item) && item.tag == LOAM_TAG_SYMBOL)
    return hash_span (item.text, TEXT_SEED);
  return hash_span (value, ITEM_SEED);
}

static gboolean
is_leaf (LoamSpan value)
{
  return value.length > 0 && *value.data != LOAM_TAG_NIL && *value.data != LOAM_TAG_FALSE;
}

static void
add_leaf (LoamTally *tally, LoamSide side, gsize hash)
{
  g_array_append_val (tally->leaves[side], hash);
}

/* The keys of a dictionary inside an entry are only the names of its fields. */
static void
queue_parts (GString *queue, const LoamState *state)
{
  LoamSpan elements = loam_span_of_string (state->elements), key, value;
  loam_put_span (queue, loam_span_of_string (state->slots));
  if (state->shape->kind != ST_KIND_MAP)
    loam_put_span (queue, elements);
  while (state->shape->kind == ST_KIND_MAP && loam_take_value (&elements, &key)
         && loam_take_value (&elements, &value))
    loam_put_span (queue, value);
}

static void
add_leaves (LoamTally *tally, LoamSide side, LoamSpan root)
{
  g_autoptr (GString) queue = g_string_new_len ((const char *) root.data, root.length);
  for (gsize done = 0; done < queue->len;) {
    LoamSpan rest = { (const guint8 *) queue->str + done, queue->len - done }, value;
    if (!loam_take_value (&rest, &value))
      return;
    done += value.length;

    gint64 id = loam_value_object (value);
    g_auto (LoamState) state = { 0 };
    if (id == 0 && is_leaf (value))
      add_leaf (tally, side, hash_immediate (value));
    if (id == 0 || !loam_action_diff_read (tally->diff, id, side, &state))
      continue;
    if (loam_state_is_text (&state) && state.elements->len > 0)
      add_leaf (tally, side, hash_span (loam_span_of_string (state.elements), TEXT_SEED));
    else if (loam_state_is_text (&state))
      continue;
    else if (tally->stays (id, tally->data))
      add_leaf (tally, side, hash_immediate (value));
    else if (loam_id_set_add (tally->seen[side], id))
      queue_parts (queue, &state);
  }
}

/* ---- Pieces ---- */

static gboolean
add_piece (LoamTally *tally, LoamSide side, LoamRemovalKind kind, LoamSpan value)
{
  Piece piece = { kind, .first_leaf = tally->leaves[side]->len };
  add_leaves (tally, side, value);
  piece.n_leaves = tally->leaves[side]->len - piece.first_leaf;
  if (piece.n_leaves > 0)
    g_array_append_val (tally->pieces[side], piece);
  return piece.n_leaves > 0;
}

/* A task that is removed from both the list of tasks and the set of finished ones counts once. */
static void
add_elements (LoamTally *tally, LoamSide side, LoamSpan elements)
{
  gpointer list = GUINT_TO_POINTER (++tally->list);
  LoamSpan value;
  while (loam_take_value (&elements, &value)) {
    gpointer id = side == LOAM_BEFORE ? GSIZE_TO_POINTER (loam_value_object (value)) : NULL;
    if (id && !g_hash_table_contains (tally->lists, id))
      g_hash_table_insert (tally->lists, id, list);
    if (!id || g_hash_table_lookup (tally->lists, id) == list)
      add_piece (tally, side, LOAM_REMOVAL_ENTRIES, value);
  }
}

/* A key that holds a list, as a month holds its expenses, stands for all that is in the list. */
static void
add_pair (LoamTally *tally, LoamSide side, LoamSpan key, LoamSpan value)
{
  gint64 id = loam_value_object (value);
  g_auto (LoamState) state = { 0 };
  gboolean is_flag = value.length == 0 || *value.data <= LOAM_TAG_TRUE;
  if (id != 0 && !tally->stays (id, tally->data)
      && loam_action_diff_read (tally->diff, id, side, &state)
      && (state.shape->kind == ST_KIND_LIST || state.shape->kind == ST_KIND_SET))
    add_elements (tally, side, loam_span_of_string (state.elements));
  else if (!is_flag)
    add_piece (tally, side, LOAM_REMOVAL_ENTRIES, value);
  /* The keys may be all that there is; and what was a list's entry may have become a key. */
  if (is_flag || side == LOAM_AFTER)
    add_piece (tally, side, is_flag ? LOAM_REMOVAL_ENTRIES : LOAM_REMOVAL_VALUES, key);
}

static gboolean
has_entries (const LoamState *state)
{
  return state->shape->kind >= ST_KIND_ARRAY && state->shape->kind <= ST_KIND_MAP;
}

static void
add_entries (LoamTally *tally, LoamSide side, const LoamState *state)
{
  LoamSpan elements = loam_span_of_string (state->elements), key, value;
  if (state->shape->kind != ST_KIND_MAP) {
    add_elements (tally, side, elements);
    return;
  }
  while (loam_take_value (&elements, &key) && loam_take_value (&elements, &value))
    add_pair (tally, side, key, value);
}

/* Splits the object into pieces if it is a collection, or else the collections that it wraps. */
static void
add_collections (LoamTally *tally, LoamSide side, gint64 id, guint depth)
{
  g_auto (LoamState) state = { 0 };
  LoamSpan slots, value;
  if (id == 0 || tally->stays (id, tally->data) || loam_id_set_has (tally->seen[side], id)
      || !loam_action_diff_read (tally->diff, id, side, &state))
    return;
  if (has_entries (&state)) {
    loam_id_set_add (tally->seen[side], id);
    add_entries (tally, side, &state);
  }
  slots = loam_span_of_string (state.slots);
  while (depth < MAX_WRAPPERS && loam_take_value (&slots, &value))
    add_collections (tally, side, loam_value_object (value), depth + 1);
}

/* ---- Single values ---- */

typedef struct {
  gboolean is_outermost;
  gboolean is_dropped;
  const LoamDifference *difference; /* NULL for the value of a key. */
} Overwrite;

/* Counters, colours, flags and dates in a card's own slots change all the time, and the user sees
 * that at a glance, so those count only if they were typed. In an entry, a number or a date is
 * something that the user typed. */
static gboolean
is_worth_telling (LoamSpan old, LoamSpan new, const LoamState *state, Overwrite overwrite)
{
  LoamItem item;
  if (!loam_take_item (&old, &item) || (item.tag == LOAM_TAG_INTEGER && item.number == 0))
    return FALSE;
  gboolean is_number = item.tag >= LOAM_TAG_INTEGER && item.tag <= LOAM_TAG_FLOAT;
  if (overwrite.is_dropped || (state->shape && !loam_shape_is_kernel (state->shape)))
    return TRUE;
  if (overwrite.is_outermost)
    return is_number && !is_leaf (new);
  return is_number || state->shape;
}

static gboolean
was_typed (LoamTally *tally, LoamSpan old, const LoamState *state, Overwrite overwrite)
{
  LoamItem item;
  return overwrite.is_outermost && overwrite.difference && loam_take_item (&old, &item)
         && (item.tag != LOAM_TAG_INTEGER || item.number != 0)
         && (state->shape || (item.tag >= LOAM_TAG_INTEGER && item.tag <= LOAM_TAG_FLOAT))
         && loam_action_diff_was_typed (tally->diff, overwrite.difference);
}

static Piece *
last_removed (LoamTally *tally)
{
  return &g_array_index (tally->pieces[LOAM_BEFORE], Piece, tally->pieces[LOAM_BEFORE]->len - 1);
}

static gboolean
is_extended (const LoamState *old, const LoamState *new)
{
  return new->shape &&loam_state_is_text (new)
         && g_strstr_len (new->elements->str, new->elements->len, old->elements->str);
}

static void
add_overwrite (LoamTally *tally, LoamSpan old, LoamSpan new, Overwrite overwrite)
{
  gint64 old_id = loam_value_object (old), new_id = loam_value_object (new);
  g_auto (LoamState) was = { 0 }, is = { 0 };
  if ((old_id && !loam_action_diff_read (tally->diff, old_id, LOAM_BEFORE, &was))
      || (new_id && !loam_action_diff_read (tally->diff, new_id, LOAM_AFTER, &is)))
    return;
  add_collections (tally, LOAM_AFTER, new_id, 0);
  add_piece (tally, LOAM_AFTER, LOAM_REMOVAL_VALUES, new);

  gboolean is_text = old_id && loam_state_is_text (&was);
  /* Such as the entry that was selected. Strings are shared too freely for this to hold deeper. */
  if (old_id && tally->stays (old_id, tally->data) && (!is_text || overwrite.is_outermost))
    return;
  guint known = tally->pieces[LOAM_BEFORE]->len;
  add_collections (tally, LOAM_BEFORE, old_id, 0);
  if (is_text && !is_extended (&was, &is))
    add_piece (tally, LOAM_BEFORE, LOAM_REMOVAL_TEXT, old);
  if (is_text || known != tally->pieces[LOAM_BEFORE]->len || loam_span_equal (old, new))
    return;
  if (is_worth_telling (old, new, &was, overwrite)) {
    add_piece (tally, LOAM_BEFORE, LOAM_REMOVAL_VALUES, old);
  } else if (was_typed (tally, old, &was, overwrite)) {
    if (add_piece (tally, LOAM_BEFORE, LOAM_REMOVAL_VALUES, old))
      last_removed (tally)->typed = old;
  } else if (!overwrite.is_outermost && !old_id && is_leaf (old) && *old.data != LOAM_TAG_INTEGER) {
    /* A tick, or a state such as #paid. */
    add_piece (tally, LOAM_BEFORE, LOAM_REMOVAL_FIELDS, old);
  }
}

/* ---- Collections that changed in place ---- */

/* The items of one side that the other does not have, wherever they stand. */
static GString *
subtract (const GString *from, const GString *others)
{
  GString *left = g_string_new (NULL);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  LoamSpan items = loam_span_of_string (others), value;
  if (others->len >= from->len && memcmp (from->str, others->str, from->len) == 0)
    return left;
  while (loam_take_value (&items, &value))
    count (counts, hash_span (value, ITEM_SEED), 1);
  for (items = loam_span_of_string (from); loam_take_value (&items, &value);)
    if (!count (counts, hash_span (value, ITEM_SEED), -1))
      loam_put_span (left, value);
  return left;
}

/* For each key, where its value begins. */
static GHashTable *
index_pairs (const GString *pairs)
{
  GHashTable *index = g_hash_table_new (NULL, NULL);
  LoamSpan items = loam_span_of_string (pairs), key, value;
  while (loam_take_value (&items, &key) && loam_take_value (&items, &value))
    g_hash_table_insert (index, GSIZE_TO_POINTER (hash_span (key, ITEM_SEED)),
                         (gpointer) value.data);
  return index;
}

/* As in a Bag, or a dictionary of glasses by day. */
static gboolean
counts_up (LoamSpan old, LoamSpan new)
{
  LoamItem was, is;
  return loam_take_item (&old, &was) && loam_take_item (&new, &is) && was.tag == LOAM_TAG_INTEGER
         && is.tag == LOAM_TAG_INTEGER && is.number > was.number;
}

/* Marks the pieces removed since that index as fields of an entry that stays. */
static void
mark_as_fields (LoamTally *tally, guint first)
{
  for (guint i = first; i < tally->pieces[LOAM_BEFORE]->len; i++)
    g_array_index (tally->pieces[LOAM_BEFORE], Piece, i).kind = LOAM_REMOVAL_FIELDS;
}

static void
add_pairs (LoamTally *tally, LoamSide side, const GString *own, const GString *others,
           gboolean is_outermost)
{
  g_autoptr (GHashTable) index = index_pairs (others);
  LoamSpan items = loam_span_of_string (own), key, value, other;
  while (loam_take_value (&items, &key) && loam_take_value (&items, &value)) {
    const guint8 *at = g_hash_table_lookup (index, GSIZE_TO_POINTER (hash_span (key, ITEM_SEED)));
    guint first = tally->pieces[LOAM_BEFORE]->len, list = tally->list;
    if (!at)
      add_pair (tally, side, key, value);
    else if (side == LOAM_BEFORE
             && loam_take_value (&(LoamSpan){ at, (const guint8 *) others->str + others->len - at },
                                 &other)
             && !loam_span_equal (value, other) && !(is_outermost && counts_up (value, other)))
      add_overwrite (tally, value, other, (Overwrite){ 0 });
    /* Removing a key that held a list removes that list's entries too. */
    if (!at && !is_outermost && list == tally->list)
      mark_as_fields (tally, first);
  }
}

static void
add_contents (LoamTally *tally, gint64 id, gboolean is_outermost)
{
  g_auto (LoamState) was = { 0 }, is = { 0 };
  if (!loam_action_diff_read (tally->diff, id, LOAM_BEFORE, &was)
      || !loam_action_diff_read (tally->diff, id, LOAM_AFTER, &is))
    return;

  if (loam_state_is_text (&was)) {
    g_autoptr (GString) item = g_string_new (NULL);
    loam_put_number (item, LOAM_TAG_OBJECT, id);
    add_piece (tally, LOAM_BEFORE, LOAM_REMOVAL_TEXT, loam_span_of_string (item));
    add_piece (tally, LOAM_AFTER, LOAM_REMOVAL_TEXT, loam_span_of_string (item));
  } else if (was.shape->kind == ST_KIND_MAP) {
    add_pairs (tally, LOAM_BEFORE, was.elements, is.elements, is_outermost);
    add_pairs (tally, LOAM_AFTER, is.elements, was.elements, is_outermost);
  } else {
    g_autoptr (GString) removed = subtract (was.elements, is.elements);
    g_autoptr (GString) added = subtract (is.elements, was.elements);
    guint first = tally->pieces[LOAM_BEFORE]->len;
    add_elements (tally, LOAM_BEFORE, loam_span_of_string (removed));
    if (!is_outermost && was.shape->kind == ST_KIND_ARRAY)
      mark_as_fields (tally, first);
    add_elements (tally, LOAM_AFTER, loam_span_of_string (added));
  }
}

gboolean
loam_difference_may_remove (LoamActionDiff *diff, const LoamDifference *difference)
{
  LoamSpan before = loam_span_of_bytes (difference->values[LOAM_BEFORE]);
  if (loam_span_equal (before, loam_span_of_bytes (difference->values[LOAM_AFTER])))
    return FALSE;
  if (difference->place->kind != LOAM_PLACE_CONTENTS)
    return is_leaf (before);

  g_auto (LoamState) was = { 0 }, is = { 0 };
  if (!loam_action_diff_read (diff, difference->place->object, LOAM_BEFORE, &was)
      || !loam_action_diff_read (diff, difference->place->object, LOAM_AFTER, &is))
    return FALSE;
  if (loam_state_is_text (&was))
    return TRUE;
  g_autoptr (GString) removed = subtract (was.elements, is.elements);
  return removed->len > 0;
}

/* ---- The tally ---- */

LoamTally *
loam_tally_new (LoamActionDiff *diff, LoamStaysFunc stays, gpointer data)
{
  LoamTally *tally = g_new (LoamTally, 1);
  *tally = (LoamTally){ diff, stays, data, .added = g_hash_table_new (NULL, NULL),
                        .lists = g_hash_table_new (NULL, NULL) };
  for (LoamSide side = LOAM_BEFORE; side <= LOAM_AFTER; side++) {
    tally->pieces[side] = g_array_new (FALSE, FALSE, sizeof (Piece));
    tally->leaves[side] = g_array_new (FALSE, FALSE, sizeof (gsize));
    tally->seen[side] = g_hash_table_new (NULL, NULL);
  }
  return tally;
}

static guint
count_pieces (const GArray *pieces, guint first, gboolean of_entries)
{
  guint n = 0;
  for (guint i = first; i < pieces->len; i++)
    n += !of_entries || g_array_index (pieces, Piece, i).kind == LOAM_REMOVAL_ENTRIES;
  return n;
}

void
loam_tally_add (LoamTally *tally, const LoamDifference *difference, gboolean is_outermost,
                gboolean is_dropped)
{
  GArray *removed = tally->pieces[LOAM_BEFORE], *added = tally->pieces[LOAM_AFTER];
  guint first_removed = removed->len, first_added = added->len;
  if (difference->place->kind == LOAM_PLACE_CONTENTS)
    add_contents (tally, difference->place->object, is_outermost);
  else
    add_overwrite (tally, loam_span_of_bytes (difference->values[LOAM_BEFORE]),
                   loam_span_of_bytes (difference->values[LOAM_AFTER]),
                   (Overwrite){ is_outermost, is_dropped, difference });

  /* Pieces count as replaced, rather than removed, if at least as many were added. */
  gboolean entries =
      count_pieces (added, first_added, TRUE) >= count_pieces (removed, first_removed, TRUE);
  for (guint i = first_removed; i < removed->len; i++) {
    Piece *piece = &g_array_index (removed, Piece, i);
    piece->is_replaced = piece->kind == LOAM_REMOVAL_ENTRIES ? entries : added->len > first_added;
    if (piece->kind == LOAM_REMOVAL_FIELDS) {
      piece->is_replaced = TRUE;
      piece->entry = is_outermost ? 0 : difference->place->object;
    }
  }
}

static gsize
digest (const LoamTally *tally, LoamSide side, const Piece *piece)
{
  gsize sum = 0;
  for (guint i = 0; i < piece->n_leaves; i++) {
    gsize leaf = g_array_index (tally->leaves[side], gsize, piece->first_leaf + i);
    sum += (leaf ^ leaf >> 29) * 0x9E3779B97F4A7C15U;
  }
  return sum;
}

/* Matches all of a piece's leaves with added ones, or none of them. */
static gboolean
take_leaves (LoamTally *tally, const Piece *piece)
{
  const gsize *leaves = &g_array_index (tally->leaves[LOAM_BEFORE], gsize, piece->first_leaf);
  guint taken = 0;
  while (taken < piece->n_leaves && count (tally->added, leaves[taken], -1))
    taken++;
  for (guint i = 0; taken < piece->n_leaves && i < taken; i++)
    count (tally->added, leaves[i], 1);
  return taken == piece->n_leaves;
}

/* Match unchanged pieces first, so that their leaves cannot be used to account for a lost piece. */
static void
match_whole_pieces (LoamTally *tally)
{
  g_autoptr (GHashTable) digests = g_hash_table_new (NULL, NULL);
  GArray *removed = tally->pieces[LOAM_BEFORE], *added = tally->pieces[LOAM_AFTER];
  for (guint i = 0; i < tally->leaves[LOAM_AFTER]->len; i++)
    count (tally->added, g_array_index (tally->leaves[LOAM_AFTER], gsize, i), 1);
  for (guint i = 0; i < added->len; i++)
    count (digests, digest (tally, LOAM_AFTER, &g_array_index (added, Piece, i)), 1);
  for (guint i = 0; i < removed->len; i++) {
    Piece *piece = &g_array_index (removed, Piece, i);
    piece->is_matched =
        count (digests, digest (tally, LOAM_BEFORE, piece), -1) && take_leaves (tally, piece);
  }
}

static void
write_number (LoamRemoval *removal, LoamSpan value)
{
  LoamItem item;
  if (loam_take_item (&value, &item) && item.tag == LOAM_TAG_INTEGER)
    g_snprintf (removal->number, sizeof removal->number, "%" G_GINT64_FORMAT, item.number);
}

void
loam_tally_finish (LoamTally *tally, const LoamRemoval *model, GArray *removals)
{
  guint counts[LOAM_REMOVAL_CARD][2] = { { 0 } };
  g_autoptr (GHashTable) changed = g_hash_table_new (NULL, NULL);
  LoamSpan typed = { 0 };
  match_whole_pieces (tally);
  for (guint i = 0; i < tally->pieces[LOAM_BEFORE]->len; i++) {
    const Piece *piece = &g_array_index (tally->pieces[LOAM_BEFORE], Piece, i);
    if (piece->is_matched || take_leaves (tally, piece)
        || (piece->entry != 0 && !loam_id_set_add (changed, piece->entry)))
      continue;
    counts[piece->kind][piece->is_replaced]++;
    if (piece->kind == LOAM_REMOVAL_VALUES && piece->is_replaced)
      typed = piece->typed;
  }
  for (guint i = 0; i < 2 * LOAM_REMOVAL_CARD; i++) {
    LoamRemoval removal = { model->card, model->owner, i / 2, i % 2, counts[i / 2][i % 2] };
    if (removal.kind == LOAM_REMOVAL_VALUES && removal.is_replaced && removal.count == 1)
      write_number (&removal, typed);
    if (removal.count > 0)
      g_array_append_val (removals, removal);
  }

  for (LoamSide side = LOAM_BEFORE; side <= LOAM_AFTER; side++) {
    g_array_unref (tally->pieces[side]);
    g_array_unref (tally->leaves[side]);
    g_hash_table_unref (tally->seen[side]);
  }
  g_hash_table_unref (tally->added);
  g_hash_table_unref (tally->lists);
  g_free (tally);
}
