#include "store/reversal.h"

#include "store/contents.h"
#include "store/merge.h"
#include "store/row.h"
#include "store/trace.h"

struct LoamReverser {
  LoamFile *file;
  LoamTimeline *timeline;
  LoamSwap *swap;
  LoamElementKeys *keys;
  LoamTrace *live; /* Made at need. */
  GArray *merged;
  GHashTable *sources; /* See is_repeat(). */
};

LoamReverser *
loam_reverser_new (LoamStore *store, LoamTimeline *timeline, LoamSwap *swap)
{
  LoamReverser *self = g_new (LoamReverser, 1);
  *self = (LoamReverser){ store->file,
                          timeline,
                          swap,
                          loam_element_keys_new (store),
                          .merged = loam_ids_new (),
                          .sources = loam_text_table_new () };
  return self;
}

void
loam_reverser_free (LoamReverser *self)
{
  loam_element_keys_free (self->keys);
  g_clear_pointer (&self->live, loam_trace_free);
  g_array_unref (self->merged);
  g_hash_table_unref (self->sources);
  g_free (self);
}

GArray *
loam_reverser_get_merged (LoamReverser *self)
{
  return self->merged;
}

/* ---- Collections, and their successors ---- */

/* One change to a collection, and the collection from which it is to be taken out. */
typedef struct {
  LoamMerge merge; /* Its rule is LOAM_MERGE_NONE if there is no such thing. */
  GBytes *before, *after;
  gint64 object;
  const LoamPlace *holder; /* If the object is a successor, the slot or variable that holds it. */
} Edit;

static void
edit_clear (Edit *edit)
{
  g_clear_pointer (&edit->before, g_bytes_unref);
  g_clear_pointer (&edit->after, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Edit, edit_clear)

#define CONTENTS_OF(id) (&(LoamPlace){ LOAM_PLACE_CONTENTS, (id), "", "" })

static LoamMerge
merge_for (LoamReverser *self, gint64 object)
{
  LoamRow row;
  g_autoptr (GBytes) body = object != 0 ? loam_row_read (self->file, object, &row) : NULL;
  return body ? loam_merge_for (self->file, self->keys, row.shape) : (LoamMerge){ 0 };
}

/* An array grows by being replaced, and is then a list like any other. */
static LoamMerge
merge_for_successors (LoamReverser *self, gint64 object)
{
  LoamMerge merge = merge_for (self, object);
  if (merge.rule == LOAM_MERGE_ARRAY)
    merge.rule = LOAM_MERGE_LIST;
  return merge;
}

/* Ids ascend, so a collection that is older than another was not made from it. */
static gboolean
may_succeed (LoamReverser *self, gint64 old, gint64 new)
{
  LoamMergeRule rule = new > old ? merge_for_successors (self, old).rule : LOAM_MERGE_NONE;
  return rule != LOAM_MERGE_NONE && rule == merge_for_successors (self, new).rule;
}

/* A collection that something else still holds, such as an archive, has no successor. A literal
 * such as #() is shared only by chance, so it counts as dropped. */
static gboolean
was_dropped (LoamReverser *self, gint64 object)
{
  LoamRow row;
  g_autoptr (GBytes) body = loam_row_read (self->file, object, &row);
  if (!body || row.read_only)
    return body != NULL;
  if (!self->live)
    self->live = loam_trace_present (self->file);
  return !loam_trace_has (self->live, object);
}

static gint64
object_after (LoamReverser *self, const LoamPlace *holder, gint64 seq)
{
  g_autoptr (GBytes) value = loam_timeline_read_after (self->timeline, holder, seq);
  return loam_value_object (loam_span_of_bytes (value));
}

static Edit
read_edit_of_contents (LoamReverser *self, const LoamChange *change)
{
  return (Edit){ merge_for (self, change->place->object),
                 loam_timeline_read_before (self->timeline, change),
                 loam_timeline_read_after (self->timeline, change->place, change->seq),
                 change->place->object };
}

/* For a change that replaced one collection by another that was made from it. */
static Edit
read_edit_of_holder (LoamReverser *self, const LoamChange *change)
{
  gint64 new = change->held != 0 ? object_after (self, change->place, change->seq) : 0;
  if (!may_succeed (self, change->held, new))
    return (Edit){ 0 };

  Edit edit = {
    merge_for_successors (self, change->held),
    loam_timeline_read_after (self->timeline, CONTENTS_OF (change->held), change->seq),
    loam_timeline_read_after (self->timeline, CONTENTS_OF (new), change->seq),
    new,
    change->place,
  };
  if (!loam_merge_is_derived (&edit.merge, loam_span_of_bytes (edit.before),
                              loam_span_of_bytes (edit.after)))
    edit.merge.rule = LOAM_MERGE_NONE;
  return edit;
}

/* Whether an action since then gave the holder a collection that was not made from the last one. */
static gboolean
was_given_another (LoamReverser *self, const LoamPlace *holder, gint64 seq)
{
  LoamLaterChanges later = loam_timeline_list_later (self->timeline, holder, seq);
  for (guint i = 0; i < later.count; i++) {
    if (!later.first[i]->stands)
      continue;
    g_auto (Edit) edit = read_edit_of_holder (self, later.first[i]);
    if (edit.merge.rule == LOAM_MERGE_NONE)
      return TRUE;
  }
  return FALSE;
}

/* Treat a slot's change as an edit only if restoring the old collection would lose later edits. */
static Edit
plan_for_holder (LoamReverser *self, const LoamChange *change)
{
  Edit edit = read_edit_of_holder (self, change);
  if (edit.merge.rule == LOAM_MERGE_NONE)
    return edit;

  gint64 now = object_after (self, change->place, G_MAXINT64);
  g_autoptr (GBytes) contents = may_succeed (self, change->held, now)
                                    ? loam_place_read (self->file, CONTENTS_OF (now))
                                    : NULL;
  if (!contents || g_bytes_equal (contents, edit.after)
      || was_given_another (self, change->place, change->seq) || !was_dropped (self, change->held))
    edit.merge.rule = LOAM_MERGE_NONE;
  edit.object = now;
  return edit;
}

/* Points an edit at the successor of its collection, and answers whether there is one. */
static gboolean
find_successor (LoamReverser *self, const LoamChange *change, Edit *edit)
{
  GPtrArray *holders =
      g_hash_table_lookup (self->timeline->holders, GSIZE_TO_POINTER (edit->object));
  for (guint i = 0; holders && edit->merge.rule != LOAM_MERGE_ARRAY && i < holders->len; i++) {
    const LoamChange *drop = holders->pdata[i];
    gint64 now = drop->seq > change->seq ? object_after (self, drop->place, G_MAXINT64) : 0;
    if (may_succeed (self, edit->object, now) && was_dropped (self, edit->object)) {
      edit->object = now;
      edit->holder = drop->place;
      return TRUE;
    }
  }
  return FALSE;
}

/* ---- Conflicts ---- */

static void
find_next_writer (LoamReverser *self, const LoamChange *change, const LoamPlace *place,
                  gboolean finds_all, const LoamConflictSearch *search)
{
  LoamLaterChanges later = loam_timeline_list_later (self->timeline, place, change->seq);
  for (guint i = 0; i < later.count; i++) {
    if (!search->counts (change, later.first[i], search->data))
      continue;
    search->found (later.first[i], search->data);
    if (!finds_all)
      return;
  }
}

static void
add_later (LoamReverser *self, const LoamChange *change, const LoamPlace *place,
           const LoamConflictSearch *search, GPtrArray *found)
{
  LoamLaterChanges later = loam_timeline_list_later (self->timeline, place, change->seq);
  for (guint i = 0; i < later.count; i++)
    if (search->counts (change, later.first[i], search->data))
      g_ptr_array_add (found, later.first[i]);
}

/* The later changes that count, to a collection and to all that came between it and its successor.
 */
static GPtrArray *
list_later_edits (LoamReverser *self, const LoamChange *change, const Edit *edit,
                  const LoamConflictSearch *search)
{
  GPtrArray *found = g_ptr_array_new ();
  add_later (self, change, CONTENTS_OF (edit->object), search, found);
  if (!edit->holder)
    return found;

  add_later (self, change, edit->holder, search, found);
  LoamLaterChanges drops = loam_timeline_list_later (self->timeline, edit->holder, change->seq);
  for (guint i = 0; i < drops.count; i++)
    add_later (self, change, CONTENTS_OF (drops.first[i]->held), search, found);
  return found;
}

static gboolean
touches_any (LoamReverser *self, const LoamChange *later, const Edit *edit, GHashTable *needed)
{
  g_auto (Edit) other = later->place->kind == LOAM_PLACE_CONTENTS
                            ? read_edit_of_contents (self, later)
                            : read_edit_of_holder (self, later);
  if (other.merge.rule == LOAM_MERGE_NONE)
    return TRUE;

  g_autoptr (GHashTable) touched = loam_merge_list_touched (
      &edit->merge, loam_span_of_bytes (other.before), loam_span_of_bytes (other.after));
  GHashTableIter iter;
  gpointer key;
  g_hash_table_iter_init (&iter, touched);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    if (g_hash_table_contains (needed, key))
      return TRUE;
  return FALSE;
}

static void
find_same_elements (LoamReverser *self, const LoamChange *change, const Edit *edit,
                    const LoamConflictSearch *search)
{
  g_autoptr (GPtrArray) later = list_later_edits (self, change, edit, search);
  if (later->len == 0)
    return;

  g_autoptr (GBytes) now = loam_place_read (self->file, CONTENTS_OF (edit->object));
  g_autoptr (GHashTable) needed =
      loam_merge_list_needed (&edit->merge, loam_span_of_bytes (edit->before),
                              loam_span_of_bytes (edit->after), loam_span_of_bytes (now));
  for (guint i = 0; i < later->len && g_hash_table_size (needed) > 0; i++)
    if (touches_any (self, later->pdata[i], edit, needed))
      search->found (later->pdata[i], search->data);
}

static Edit
plan (LoamReverser *self, const LoamChange *change)
{
  return change->place->kind == LOAM_PLACE_CONTENTS ? read_edit_of_contents (self, change)
                                                    : plan_for_holder (self, change);
}

void
loam_reverser_find_conflicts (LoamReverser *self, const LoamChange *change,
                              const LoamConflictSearch *search)
{
  const LoamPlace *place = change->place;
  if (place->kind == LOAM_PLACE_USE)
    return;
  if (place->kind == LOAM_PLACE_CLASS && change->was_absent)
    find_next_writer (self, change, &(LoamPlace){ LOAM_PLACE_USE, 0, place->owner, "" }, TRUE,
                      search);

  g_auto (Edit) edit = plan (self, change);
  if (edit.merge.rule == LOAM_MERGE_NONE) {
    find_next_writer (self, change, place, FALSE, search);
    return;
  }
  gint64 own = edit.object;
  if (!edit.holder && find_successor (self, change, &edit)
      && was_given_another (self, edit.holder, change->seq)) {
    find_next_writer (self, change, edit.holder, FALSE, search);
    edit.object = own;
    edit.holder = NULL;
  }
  find_same_elements (self, change, &edit, search);
}

/* ---- Reversing ---- */

/* Records the change even if the value is the same, so that a redo finds every place of its
 * action. */
static void
write_place (LoamReverser *self, gint64 entry, const LoamPlace *place, LoamSpan value)
{
  g_autoptr (GBytes) old = loam_place_read (self->file, place);
  loam_timeline_append (self->timeline, entry, place, loam_span_of_bytes (old));
  if (place->kind != LOAM_PLACE_USE)
    loam_swap_write (self->swap, place, value);
}

static void
write_reference (LoamReverser *self, gint64 entry, const LoamPlace *holder, gint64 object)
{
  g_autoptr (GString) value = g_string_new (NULL);
  loam_put_number (value, LOAM_TAG_OBJECT, object);
  write_place (self, entry, holder, loam_span_of_string (value));
}

/* An array cannot change its size, so its holder gets a new one. */
static void
replace_array (LoamReverser *self, gint64 entry, const LoamPlace *holder, LoamRow array,
               LoamSpan contents)
{
  array.id = self->file->next.object++;
  array.hash = loam_default_hash (array.id);
  array.read_only = FALSE;
  array.contents = contents;
  loam_row_write (self->file, &array);
  write_reference (self, entry, holder, array.id);
}

/* An undo or a redo may have made the same edit in a collection and in its successor. If both now
 * lead to the same collection, only one of the two edits is applied. */
static gboolean
is_repeat (LoamReverser *self, const LoamChange *change, const Edit *edit)
{
  if (change->kind == LOAM_ENTRY_ACTION || change->place->kind != LOAM_PLACE_CONTENTS)
    return FALSE;
  gpointer source = GSIZE_TO_POINTER (change->place->object);
  char *key =
      g_strdup_printf ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT, change->entry, edit->object);
  gpointer first = g_hash_table_lookup (self->sources, key);
  g_hash_table_insert (self->sources, key, first ? first : source);
  return first && first != source;
}

typedef struct {
  LoamReverser *self;
  const LoamChange *change;
  gint64 entry;
} Reversing;

typedef struct {
  gint64 object;
  guint count;
} References;

static void
count_reference (gint64 id, gpointer data)
{
  References *references = data;
  references->count += id == references->object;
}

/* Whether no other place holds the object, or has since the timeline began. */
static gboolean
has_one_holder (LoamReverser *self, const LoamPlace *holder, gint64 object)
{
  g_autoptr (LoamTrace) trace = loam_trace_new (self->file);
  g_autofree char *own = loam_place_key (holder);
  References references = { object };
  trace->saw_reference = count_reference;
  trace->data = &references;
  loam_trace_add_present (trace);
  for (guint i = 0; i < self->timeline->changes->len; i++) {
    const LoamChange *change = self->timeline->changes->pdata[i];
    g_autofree char *key = loam_place_key (change->place);
    g_autoptr (GBytes) old =
        g_str_equal (key, own) ? NULL : loam_timeline_read_before (self->timeline, change);
    if (old)
      loam_trace_add_value (trace, change->place->kind, loam_span_of_bytes (old));
  }
  loam_trace_run (trace);
  return references.count == 1;
}

/* A change may have created a collection, as "at: month ifAbsentPut: [ … ]" does, to which a card
 * has since added automatically. Then the collection stays, without its initial elements. */
static gboolean
keep_for_card (LoamSpan value, gpointer data)
{
  const Reversing *reversing = data;
  LoamReverser *self = reversing->self;
  const LoamPlace *place = CONTENTS_OF (loam_value_object (value));
  LoamLaterChanges later = loam_timeline_list_later (self->timeline, place, reversing->change->seq);
  gboolean was_added_to = FALSE;
  for (guint i = 0; i < later.count; i++)
    was_added_to |= later.first[i]->stands && later.first[i]->is_automatic;

  /* A dictionary among other entries is a record, of which a card has only filled in a field. */
  LoamMerge merge = was_added_to ? merge_for (self, place->object) : (LoamMerge){ 0 };
  if (merge.rule != LOAM_MERGE_LIST && merge.rule != LOAM_MERGE_SET
      && (merge.rule != LOAM_MERGE_MAP || reversing->change->place->kind == LOAM_PLACE_CONTENTS))
    return FALSE;

  g_autoptr (GString) empty = g_string_new (NULL);
  loam_put_leaf (empty, LOAM_NODE_VALUES, 0, LOAM_NO_SPAN);
  g_autoptr (GBytes) begun = loam_timeline_read_before (self->timeline, later.first[0]);
  g_autoptr (GBytes) now = loam_place_read (self->file, place);
  g_autoptr (GBytes) rest = loam_merge_reverse (
      &merge, loam_span_of_string (empty), loam_span_of_bytes (begun), loam_span_of_bytes (now));
  if (loam_span_equal (loam_span_of_bytes (rest), loam_span_of_string (empty))
      || !has_one_holder (self, reversing->change->place, place->object))
    return FALSE;
  write_place (self, reversing->entry, place, loam_span_of_bytes (rest));
  return TRUE;
}

static void
reverse_place (LoamReverser *self, const LoamChange *change, gint64 entry)
{
  g_autoptr (GBytes) old = loam_timeline_read_before (self->timeline, change);
  if (change->place->kind == LOAM_PLACE_SLOT
      && loam_span_equal (loam_span_of_bytes (old), loam_nil_span)) {
    g_autoptr (GBytes) begun =
        loam_timeline_read_after (self->timeline, change->place, change->seq);
    g_autoptr (GBytes) now = loam_place_read (self->file, change->place);
    if (loam_span_equal (loam_span_of_bytes (begun), loam_span_of_bytes (now))
        && keep_for_card (loam_span_of_bytes (now), &(Reversing){ self, change, entry }))
      return;
  }
  write_place (self, entry, change->place, loam_span_of_bytes (old));
}

static void
reverse_edit (LoamReverser *self, const LoamChange *change, const Edit *edit, gint64 entry)
{
  LoamRow row;
  g_autoptr (GBytes) body = loam_row_read (self->file, edit->object, &row);
  if (!body || is_repeat (self, change, edit))
    return;
  LoamMerge merge = edit->merge;
  merge.keeps = self->timeline->has_automatic_elements ? keep_for_card : NULL;
  merge.keeps_data = &(Reversing){ self, change, entry };
  g_autoptr (GBytes) contents = loam_merge_reverse (&merge, loam_span_of_bytes (edit->before),
                                                    loam_span_of_bytes (edit->after), row.contents);

  if (edit->holder && row.shape->kind == ST_KIND_ARRAY)
    replace_array (self, entry, edit->holder, row, loam_span_of_bytes (contents));
  else
    write_place (self, entry, CONTENTS_OF (row.id), loam_span_of_bytes (contents));
  if (!g_bytes_equal (contents, edit->before))
    g_array_append_val (self->merged, row.id);
}

void
loam_reverser_reverse (LoamReverser *self, const LoamChange *change, gint64 entry)
{
  g_auto (Edit) edit = plan (self, change);
  if (edit.merge.rule == LOAM_MERGE_NONE) {
    reverse_place (self, change, entry);
    return;
  }

  /* Update a dropped collection too, because dropping it may be undone next. */
  reverse_edit (self, change, &edit, entry);
  if (edit.holder || !find_successor (self, change, &edit))
    return;

  /* Only an automatic action can have stored an unrelated collection there, and undo overwrites
   * those. */
  if (was_given_another (self, edit.holder, change->seq))
    write_reference (self, entry, edit.holder, change->place->object);
  else
    reverse_edit (self, change, &edit, entry);
}
