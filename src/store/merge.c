#include "store/merge.h"

#include "store/align.h"
#include "store/contents.h"

/* Stands for the order of a list, among the numbers of its elements. */
#define ORDER GUINT_TO_POINTER (G_MAXUINT)

LoamMerge
loam_merge_for (LoamFile *file, LoamElementKeys *keys, const LoamShape *shape)
{
  static const LoamMergeRule rules[ST_KIND_TRANSIENT + 1] = {
    [ST_KIND_ARRAY] = LOAM_MERGE_ARRAY,
    [ST_KIND_LIST] = LOAM_MERGE_LIST,
    [ST_KIND_SET] = LOAM_MERGE_SET,
    [ST_KIND_MAP] = LOAM_MERGE_MAP,
  };
  LoamMergeRule rule = rules[shape->kind];
  return (LoamMerge){ file, keys, rule,
                      rule >= LOAM_MERGE_SET && !strstr (shape->base, "Identity") };
}

/* ---- Versions ---- */

typedef struct {
  GString *payload;
  GArray *elements; /* Of LoamSpan, into the payload. A map's key and value are one element. */
  GArray *keys;     /* Of guint. */
} Version;

static void
version_clear (Version *version)
{
  g_string_free (version->payload, TRUE);
  g_array_unref (version->elements);
  g_array_unref (version->keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Version, version_clear)

static Version
version_new (void)
{
  return (Version){ g_string_new (NULL), g_array_new (FALSE, FALSE, sizeof (LoamSpan)),
                    g_array_new (FALSE, FALSE, sizeof (guint)) };
}

static LoamSpan
element_at (const Version *version, guint index)
{
  return g_array_index (version->elements, LoamSpan, index);
}

static gpointer
key_at (const Version *version, guint index)
{
  return GUINT_TO_POINTER (g_array_index (version->keys, guint, index));
}

static guint
values_per_element (const LoamMerge *merge)
{
  return merge->rule == LOAM_MERGE_MAP ? 2 : 1;
}

/* The payload begins at that index of the collection. */
static void
split_payload (const LoamMerge *merge, Version *version, guint64 start)
{
  LoamSpan rest = loam_span_of_string (version->payload), element, value;
  while (loam_take_value (&rest, &element)) {
    guint key = merge->rule == LOAM_MERGE_ARRAY
                    ? start + version->keys->len
                    : loam_element_key (merge->keys, element, merge->by_equality);
    if (merge->rule == LOAM_MERGE_MAP && loam_take_value (&rest, &value))
      element.length += value.length;
    g_array_append_val (version->elements, element);
    g_array_append_val (version->keys, key);
  }
}

static Version
read_version (const LoamMerge *merge, LoamSpan contents)
{
  Version version = version_new ();
  loam_contents_read (merge->file, contents, version.payload);
  split_payload (merge, &version, 0);
  return version;
}

/* A change, with as much of the collection as differs. */
typedef struct {
  Version before, after;
  LoamAlignment alignment;
} Difference;

static void
difference_clear (Difference *difference)
{
  version_clear (&difference->before);
  version_clear (&difference->after);
  loam_alignment_clear (&difference->alignment);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Difference, difference_clear)

static Difference
read_difference (const LoamMerge *merge, LoamSpan before, LoamSpan after)
{
  Difference difference = { version_new (), version_new () };
  LoamNode roots[2];
  guint64 start = 0;
  if (loam_node_parse (merge->file, before, &roots[0])
      && loam_node_parse (merge->file, after, &roots[1]))
    start = loam_contents_read_difference (
        merge->file, roots, values_per_element (merge),
        (GString *[]){ difference.before.payload, difference.after.payload });
  split_payload (merge, &difference.before, start);
  split_payload (merge, &difference.after, start);
  difference.alignment = loam_align (difference.before.keys, difference.after.keys);
  return difference;
}

/* ---- One change ---- */

/* Whether an element that both versions have was given another value. */
static gboolean
was_rewritten (const LoamMerge *merge, const Difference *change, guint index)
{
  return (merge->rule == LOAM_MERGE_MAP || merge->rule == LOAM_MERGE_ARRAY)
         && !loam_span_equal (element_at (&change->before, index),
                              element_at (&change->after, change->alignment.forward[index]));
}

GHashTable *
loam_merge_list_touched (const LoamMerge *merge, LoamSpan before, LoamSpan after)
{
  GHashTable *keys = g_hash_table_new (NULL, NULL);
  g_auto (Difference) change = read_difference (merge, before, after);
  for (guint i = 0; i < change.before.keys->len; i++)
    if (change.alignment.forward[i] == LOAM_UNMATCHED || was_rewritten (merge, &change, i))
      g_hash_table_add (keys, key_at (&change.before, i));
  for (guint j = 0; j < change.after.keys->len; j++)
    if (change.alignment.backward[j] == LOAM_UNMATCHED)
      g_hash_table_add (keys, key_at (&change.after, j));
  if (merge->rule == LOAM_MERGE_LIST && change.alignment.reorders)
    g_hash_table_add (keys, ORDER);
  return keys;
}

gboolean
loam_merge_is_derived (const LoamMerge *merge, LoamSpan before, LoamSpan after)
{
  g_auto (Difference) change = read_difference (merge, before, after);
  return !(change.alignment.adds && change.alignment.removes);
}

/* ---- A change, and all that came after it ---- */

typedef struct {
  const LoamMerge *merge;
  Difference change; /* Of the whole collection. */
  Version now;
  LoamAlignment since;   /* From after the change to now. */
  GHashTable *newcomers; /* For the key of each element added since, its index now. */
} Threeway;

static void
threeway_clear (Threeway *self)
{
  difference_clear (&self->change);
  version_clear (&self->now);
  loam_alignment_clear (&self->since);
  g_hash_table_unref (self->newcomers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Threeway, threeway_clear)

static Threeway
read_threeway (const LoamMerge *merge, LoamSpan before, LoamSpan after, LoamSpan now)
{
  Threeway self = { merge,
                    { read_version (merge, before), read_version (merge, after) },
                    read_version (merge, now),
                    .newcomers = g_hash_table_new (NULL, NULL) };
  self.change.alignment = loam_align (self.change.before.keys, self.change.after.keys);
  self.since = loam_align (self.change.after.keys, self.now.keys);
  for (guint k = 0; k < self.now.keys->len; k++)
    if (self.since.backward[k] == LOAM_UNMATCHED)
      g_hash_table_insert (self.newcomers, key_at (&self.now, k), GUINT_TO_POINTER (k));
  return self;
}

/* For three versions of one length: whether the change wrote there, and something has since. */
static gboolean
was_overwritten (const Threeway *self, guint index)
{
  gpointer written = key_at (&self->change.after, index);
  return written != key_at (&self->change.before, index) && written != key_at (&self->now, index);
}

/* A list whose elements are only ever overwritten, such as a count for each weekday, is used as an
 * array. Its elements are matched by index rather than by value. */
static gboolean
is_used_as_array (const Threeway *self)
{
  if (self->merge->rule != LOAM_MERGE_LIST || !self->change.alignment.in_place
      || !self->since.in_place)
    return FALSE;

  /* A written element that is now somewhere else was moved, not overwritten. */
  for (guint i = 0; i < self->now.keys->len; i++)
    if (was_overwritten (self, i) && self->since.forward[i] != LOAM_UNMATCHED)
      return FALSE;
  return TRUE;
}

/* Whether an element that the change removed is back already. A list may hold a number twice, but
 * should not come to hold an object twice. */
static gboolean
is_back (const Threeway *self, guint index)
{
  return g_hash_table_contains (self->newcomers, key_at (&self->change.before, index))
         && (self->merge->rule != LOAM_MERGE_LIST
             || loam_value_object (element_at (&self->change.before, index)) != 0);
}

static void
add_overwritten (const Threeway *self, GHashTable *keys)
{
  for (guint i = 0; i < self->now.keys->len; i++) {
    if (was_overwritten (self, i)) {
      g_hash_table_add (keys, key_at (&self->change.after, i));
      g_hash_table_add (keys, ORDER);
    }
  }
}

/* A list's equal elements are interchangeable, so a change needs only the elements that cannot be
 * reversed in the list's present state. */
GHashTable *
loam_merge_list_needed (const LoamMerge *merge, LoamSpan before, LoamSpan after, LoamSpan now)
{
  if (merge->rule != LOAM_MERGE_LIST)
    return loam_merge_list_touched (merge, before, after);

  GHashTable *keys = g_hash_table_new (NULL, NULL);
  g_auto (Threeway) self = read_threeway (merge, before, after, now);
  const Difference *change = &self.change;
  if (is_used_as_array (&self)) {
    add_overwritten (&self, keys);
    return keys;
  }
  for (guint j = 0; j < change->after.keys->len; j++)
    if (change->alignment.backward[j] == LOAM_UNMATCHED && self.since.forward[j] == LOAM_UNMATCHED)
      g_hash_table_add (keys, key_at (&change->after, j));
  for (guint i = 0; i < change->before.keys->len; i++)
    if (change->alignment.forward[i] == LOAM_UNMATCHED && is_back (&self, i))
      g_hash_table_add (keys, key_at (&change->before, i));
  if (change->alignment.reorders && self.since.reorders)
    g_hash_table_add (keys, ORDER);
  return keys;
}

/* ---- Reversing it ---- */

/* An element of the result, to be sorted by where it goes and then by where it was before. */
typedef struct {
  guint64 rank;
  guint old_index;
  LoamSpan element;
} Placed;

/* Restored elements go between the present ones, so the present ones get the odd ranks. */
static void
place (GArray *result, guint index_now, gboolean is_there, guint old_index, LoamSpan element)
{
  Placed placed = { 2 * (guint64) index_now + is_there, old_index, element };
  g_array_append_val (result, placed);
}

static int
compare_placed (gconstpointer a, gconstpointer b)
{
  const Placed *one = a, *other = b;
  if (one->rank != other->rank)
    return one->rank < other->rank ? -1 : 1;
  return (one->old_index > other->old_index) - (one->old_index < other->old_index);
}

static void
place_by_index (const Threeway *self, GArray *result)
{
  for (guint i = 0; i < self->now.keys->len; i++) {
    gboolean was_written = key_at (&self->change.before, i) != key_at (&self->change.after, i);
    place (result, i, TRUE, i, element_at (was_written ? &self->change.before : &self->now, i));
  }
}

/* The index now of an element that was there before the change and after it, or LOAM_UNMATCHED. */
static guint
follow (const Threeway *self, guint index)
{
  guint after = self->change.alignment.forward[index];
  return after == LOAM_UNMATCHED ? after : self->since.forward[after];
}

/* The next place, from that one on, of an element that has been there all along. */
static guint
next_survivor (const Threeway *self, guint index)
{
  while (self->since.backward[index] == LOAM_UNMATCHED
         || self->change.alignment.backward[self->since.backward[index]] == LOAM_UNMATCHED)
    index++;
  return index;
}

/* Places each element from before the change that is to stay or to come back. One that comes back
 * takes the place of what replaced it, or else follows its old neighbour. */
static void
place_old_elements (Threeway *self, GArray *result)
{
  const Difference *change = &self->change;
  guint position = 0, next_after = 0;
  for (guint i = 0; i < change->before.keys->len; i++) {
    guint after = change->alignment.forward[i], now = follow (self, i);
    LoamSpan old = element_at (&change->before, i);
    gboolean is_restored = after == LOAM_UNMATCHED || was_rewritten (self->merge, change, i);

    if (after != LOAM_UNMATCHED) {
      next_after = after + 1;
    } else if (next_after < change->after.keys->len
               && change->alignment.backward[next_after] == LOAM_UNMATCHED) {
      guint replacement = self->since.forward[next_after++];
      if (replacement != LOAM_UNMATCHED && !change->alignment.reorders)
        position = replacement;
    }

    if (now != LOAM_UNMATCHED) {
      /* To undo a sort, the remaining elements fill the same positions in their old order. */
      guint at = change->alignment.reorders ? next_survivor (self, position) : now;
      place (result, at, TRUE, i, is_restored ? old : element_at (&self->now, now));
      position = at + 1;
    } else if (is_restored) {
      if (is_back (self, i))
        g_hash_table_remove (self->newcomers, key_at (&change->before, i));
      place (result, position, FALSE, i, old);
    }
  }
}

static gboolean
may_keep (const LoamMerge *merge)
{
  return merge->keeps && merge->rule == LOAM_MERGE_MAP;
}

static gboolean
is_kept (const Threeway *self, guint index)
{
  guint after = self->since.backward[index];
  if (after == LOAM_UNMATCHED)
    return g_hash_table_contains (self->newcomers, key_at (&self->now, index));

  LoamSpan rest = element_at (&self->now, index), key;
  return may_keep (self->merge) && self->change.alignment.backward[after] == LOAM_UNMATCHED
         && loam_span_equal (rest, element_at (&self->change.after, after))
         && loam_take_value (&rest, &key) && self->merge->keeps (rest, self->merge->keeps_data);
}

static void
place_newcomers (const Threeway *self, GArray *result)
{
  for (guint k = 0; k < self->now.keys->len; k++)
    if (is_kept (self, k))
      place (result, k, TRUE, 0, element_at (&self->now, k));
}

static GArray *
list_values (GArray *result)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (LoamSpan));
  LoamSpan value;
  for (guint i = 0; i < result->len; i++)
    for (LoamSpan rest = g_array_index (result, Placed, i).element;
         loam_take_value (&rest, &value);)
      g_array_append_val (values, value);
  return values;
}

static gsize
encode_values (GString *out, gsize start, gsize count, gpointer values)
{
  for (gsize i = start; i < start + count; i++)
    loam_put_span (out, g_array_index ((GArray *) values, LoamSpan, i));
  return count;
}

/* The one edit that leads from now to the result, so that the other chunks are kept. */
static StEdit
find_edit (const Threeway *self, GArray *result)
{
  guint start = 0, n = self->now.keys->len, m = result->len;
  guint step = values_per_element (self->merge);
  while (start < n && start < m
         && loam_span_equal (element_at (&self->now, start),
                             g_array_index (result, Placed, start).element))
    start++;
  while (n > start && m > start
         && loam_span_equal (element_at (&self->now, n - 1),
                             g_array_index (result, Placed, m - 1).element))
    n--, m--;
  return (StEdit){ start * step, (n - start) * step, (m - start) * step };
}

GBytes *
loam_merge_reverse (const LoamMerge *merge, LoamSpan before, LoamSpan after, LoamSpan now)
{
  LoamNode root;
  if ((loam_span_equal (after, now) && !may_keep (merge))
      || !loam_node_parse (merge->file, now, &root))
    return loam_span_dup_bytes (before);

  g_auto (Threeway) self = read_threeway (merge, before, after, now);
  g_autoptr (GArray) result = g_array_new (FALSE, FALSE, sizeof (Placed));
  if (is_used_as_array (&self)) {
    place_by_index (&self, result);
  } else {
    place_old_elements (&self, result);
    place_newcomers (&self, result);
    g_array_sort (result, compare_placed);
  }

  StEdit edit = find_edit (&self, result);
  if (edit.removed == 0 && edit.inserted == 0)
    return loam_span_dup_bytes (now);
  g_autoptr (GArray) values = list_values (result);
  g_autoptr (GArray) edits = g_array_append_val (g_array_new (FALSE, FALSE, sizeof edit), edit);
  g_autoptr (LoamLayout) old = loam_layout_read (merge->file, &root);
  GString *out = g_string_new (NULL);
  g_autoptr (LoamLayout) new = loam_contents_write (
      merge->file, &(LoamElements){ LOAM_NODE_VALUES, values->len, encode_values, values }, old,
      edits, out);
  return g_string_free_to_bytes (out);
}
