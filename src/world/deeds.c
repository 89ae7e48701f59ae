#include "world/deeds.h"

#include "st-changes.h"
#include "world/entry-names.h"
#include "world/world-private.h"

/* No single change sums up a turn that writes more places than this. */
#define MAX_CHANGES 64
#define MAX_COMPARED_ELEMENTS 20000
/* The search for the card that holds an object: how deep, and how many objects in all. */
#define MAX_DEPTH 4
#define MAX_VISITS 4000
#define MAX_SEARCHED_ELEMENTS 200

typedef struct {
  LoamWorld *world;
  StVm *vm;
  gint64 card;
  GArray *deeds;
  gboolean has_value; /* One DEED_SET is enough. */
} Reader;

static void
deed_clear (gpointer data)
{
  g_free (((Deed *) data)->name);
  g_free (((Deed *) data)->value);
}

GArray *
deeds_new (void)
{
  return loam_array_new (sizeof (Deed), deed_clear);
}

static void
add (Reader *self, Deed deed)
{
  g_array_append_val (self->deeds, deed);
}

static gboolean
is_collection (StValue value)
{
  return value != ST_NONE && st_kind_of (value) >= ST_KIND_ARRAY
         && st_kind_of (value) <= ST_KIND_MAP;
}

/* ---- Which card holds an object ---- */

static gboolean
reaches (Reader *self, StValue from, StValue object, int depth, int *visits)
{
  gboolean has_slots = st_kind_of (from) == ST_KIND_OBJECT;
  gsize count = has_slots ? st_class_n_slots (st_class_of (self->vm, from))
                          : (is_collection (from) ? st_object_n_elements (from) : 0);

  for (gsize i = 0; depth > 0 && i < MIN (count, MAX_SEARCHED_ELEMENTS) && --*visits > 0; i++) {
    StValue part = has_slots ? st_object_slot (self->vm, from, i) : st_object_element (from, i);

    if (part == object
        || (depth > 1 && part != ST_NONE && st_kind_of (part) >= ST_KIND_OBJECT
            && !canvas_find (self->world->canvas, part)
            && reaches (self, part, object, depth - 1, visits)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
holds (Reader *self, gint64 card, StValue object, int depth)
{
  StValue root = loam_world_get_object (self->world, card);
  int visits = MAX_VISITS;

  return root != ST_NONE && reaches (self, root, object, depth, &visits);
}

/* Of all the other cards, only the slots are searched. Answers 0 if none is found. */
static gint64
find_holder (Reader *self, StValue object)
{
  gint64 own = object == ST_NONE ? 0 : loam_world_find_card (self->world, object);
  g_autoptr (GArray) all = NULL;

  if (own != 0 || object == ST_NONE)
    return own;
  for (int depth = 1; depth <= MAX_DEPTH; depth++)
    if (holds (self, self->card, object, depth))
      return self->card;

  all = loam_world_list_cards (self->world);
  for (guint i = 0; i < all->len; i++)
    if (holds (self, g_array_index (all, gint64, i), object, 1))
      return g_array_index (all, gint64, i);
  return 0;
}

static gboolean
includes (StValue collection, StValue entry)
{
  gsize count = is_collection (collection) ? st_object_n_elements (collection) : 0;

  for (gsize i = 0; i < count; i++)
    if (st_object_element (collection, i) == entry)
      return TRUE;
  return FALSE;
}

/* A card has neither gained nor lost an entry that another of its collections holds: it was only
 * selected, filtered, or moved to another column. */
static gboolean
is_held_elsewhere (Reader *self, gint64 card, StValue entry, StValue collection)
{
  StValue root = loam_world_get_object (self->world, card);
  guint n_slots = root == ST_NONE ? 0 : st_class_n_slots (st_class_of (self->vm, root));

  if (st_kind_of (entry) >= ST_KIND_OBJECT && st_object_id (entry) == 0)
    return FALSE;
  for (guint i = 0; i < n_slots; i++) {
    StValue outer = st_object_slot (self->vm, root, i);

    if (outer == collection || !is_collection (outer))
      continue;
    if (includes (outer, entry))
      return TRUE;
    for (gsize j = 0; j < MIN (st_object_n_elements (outer), MAX_SEARCHED_ELEMENTS); j++)
      if (st_object_element (outer, j) != collection
          && includes (st_object_element (outer, j), entry))
        return TRUE;
  }
  return FALSE;
}

/* ---- Values ---- */

/* Takes the name. */
static void
add_value (Reader *self, StValue holder, char *name, StValue value)
{
  char *shown = name && !self->has_value ? entry_name_value (self->vm, value) : NULL;

  if (!shown) {
    g_free (name);
    return;
  }
  self->has_value = TRUE;
  add (self, (Deed){ DEED_SET, find_holder (self, holder), 1, name, shown });
}

/* ---- Entries ---- */

/* Some of a collection's elements. In a map, each key is followed by its value. */
typedef struct {
  const StValue *at;
  guint length;
  guint stride;
} Run;

static void
trim_common_ends (Run *one, Run *other)
{
  guint stride = one->stride;
  gsize size = stride * sizeof (StValue);

  while (MIN (one->length, other->length) >= stride && memcmp (one->at, other->at, size) == 0) {
    *one = (Run){ one->at + stride, one->length - stride, stride };
    *other = (Run){ other->at + stride, other->length - stride, stride };
  }
  while (MIN (one->length, other->length) >= stride
         && memcmp (one->at + one->length - stride, other->at + other->length - stride, size)
                == 0) {
    one->length -= stride;
    other->length -= stride;
  }
}

/* Counts the elements or keys that the other run has fewer of, and points to the first. */
static guint
count_extra (Run run, Run other, const StValue **first)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  guint extra = 0;

  for (guint i = 0; run.length > 0 && i < other.length; i += other.stride) {
    gpointer key = GSIZE_TO_POINTER (other.at[i]);

    g_hash_table_insert (
        counts, key, GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) + 1));
  }
  for (guint i = 0; i < run.length; i += run.stride) {
    gpointer key = GSIZE_TO_POINTER (run.at[i]);
    guint left = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key));

    if (left > 0)
      g_hash_table_insert (counts, key, GUINT_TO_POINTER (left - 1));
    else if (run.at[i] != ST_NONE && run.at[i] != ST_NIL && extra++ == 0)
      *first = run.at + i;
  }
  return extra;
}

/* A map's entry goes by its key, unless that is a serial number or a day. */
static char *
name_element (Reader *self, const StValue *element, guint stride)
{
  StKind kind = st_kind_of (element[0]);
  gboolean is_keyed = stride == 2 && kind != ST_KIND_STRING && kind != ST_KIND_SYMBOL;
  char *name = is_keyed ? entry_name (self->vm, element[1]) : NULL;

  return name ? name : entry_name (self->vm, element[0]);
}

static void
add_entries (Reader *self, Deed deed, StValue holder, StValue collection, const StValue *first)
{
  guint stride = st_kind_of (collection) == ST_KIND_MAP ? 2 : 1;

  deed.card = find_holder (self, holder);
  if (is_held_elsewhere (self, deed.card != 0 ? deed.card : self->card, first[0], collection))
    return;
  deed.name = name_element (self, first, stride);
  add (self, deed);
}

/* The first glass of a day makes that day's key, but is told as the second one will be. */
static gboolean
begins_tally (const StValue *pair)
{
  StKind kind = st_kind_of (pair[0]);

  return kind != ST_KIND_STRING && kind != ST_KIND_SYMBOL && pair[1] == st_int (1);
}

/* The holder is the collection itself, or the object whose slot it has come to be in. A turn that
 * both adds and removes has replaced or rebuilt something, which is not worth a guess. */
static void
compare (Reader *self, StValue holder, GArray *old, StValue collection)
{
  gsize count = st_object_n_elements (collection);
  g_autofree StValue *elements = g_new (StValue, count + 1);
  guint stride = st_kind_of (collection) == ST_KIND_MAP ? 2 : 1;
  Run before = { old ? (StValue *) (gpointer) old->data : NULL, old ? old->len : 0, stride };
  Run after = { elements, (guint) count, stride };
  const StValue *first = NULL;

  for (gsize i = 0; i < count; i++)
    elements[i] = st_object_element (collection, i);
  trim_common_ends (&before, &after);
  if (MIN (before.length, after.length) > MAX_COMPARED_ELEMENTS)
    return;

  guint added = count_extra (after, before, &first);
  guint removed = count_extra (before, after, &first);

  if (stride == 2 && after.length == 2 && removed == 0 && after.at[0] != ST_NONE) {
    add_value (self, holder, entry_name (self->vm, after.at[0]), after.at[1]);
    if (begins_tally (after.at))
      return;
  }
  if (first && (added == 0 || removed == 0))
    add_entries (self, (Deed){ added > 0 ? DEED_ADDED : DEED_REMOVED, .count = added + removed },
                 holder, collection, first);
}

/* The elements of an array are places, as on a board, and not entries. */
static void
read_elements (Reader *self, StValue collection)
{
  g_autoptr (GArray) old = NULL;

  if (is_collection (collection) && st_kind_of (collection) != ST_KIND_ARRAY)
    old = st_write_log_get_old_elements (self->vm, collection);
  if (old)
    compare (self, collection, old, collection);
}

/* Code such as "items := items copyWith: item" adds as well. A collection that was saved before has
 * only been switched to. */
static void
read_variable (Reader *self, const StChange *change, StValue holder, const char *name, StValue now)
{
  gboolean had_one = is_collection (change->old_value);
  g_autoptr (GArray) old = NULL;

  if (!is_collection (now)) {
    add_value (self, holder, entry_name_slot (name), now);
    return;
  }
  if (st_object_id (now) != 0 || (!had_one && st_kind_of (now) == ST_KIND_ARRAY))
    return;
  if (had_one
      && (st_kind_of (change->old_value) == ST_KIND_MAP) == (st_kind_of (now) == ST_KIND_MAP))
    old = st_write_log_get_old_elements (self->vm, change->old_value);
  if (old || change->old_value == ST_NIL)
    compare (self, holder, old, now);
}

/* The slots of the library's own objects are its bookkeeping, except for the body of a fact. */
static void
read_slot (Reader *self, const StChange *change)
{
  StValue now = st_object_slot_named (self->vm, change->object, change->name);
  g_autofree char *key =
      loam_fact_key (self->world, loam_world_find_card (self->world, change->object));

  if (now == ST_NONE)
    return;
  if (key && g_str_equal (change->name, "body"))
    read_variable (self, change, change->object, key, now);
  else if (!key && !st_class_is_kernel (st_class_of (self->vm, change->object)))
    read_variable (self, change, change->object, change->name, now);
}

static void
read_data (Reader *self, const StChange *change)
{
  StValue now = change->kind == ST_CHANGE_VARIABLE
                    ? st_variable_get (self->vm, change->klass, change->name)
                    : ST_NONE;

  if (change->kind == ST_CHANGE_ELEMENTS)
    read_elements (self, change->object);
  else if (change->kind == ST_CHANGE_SLOT)
    read_slot (self, change);
  else if (now != ST_NONE)
    read_variable (self, change, ST_NONE, change->name, now);
}

/* ---- Cards and code ---- */

/* Groups follow their cards, and a press that posts or dismisses a message is not about that. */
static void
read_canvas (Reader *self)
{
  g_autoptr (GArray) changes = canvas_get_changes (self->world->canvas);

  for (guint i = 0; i < changes->len; i++) {
    const Card *before = g_array_index (changes, CardChange, i).before;
    const Card *after = g_array_index (changes, CardChange, i).after;
    gboolean was_there = before && before->on_canvas;

    if (after->is_group || (self->card != 0 && card_kind (self->vm, after) == LOAM_CARD_MESSAGE))
      continue;
    if (was_there != after->on_canvas)
      add (self, (Deed){ was_there ? DEED_DELETED : DEED_MADE, after->id });
    else if (was_there && (before->x != after->x || before->y != after->y))
      add (self, (Deed){ DEED_MOVED, after->id });
  }
}

static void
read_touched_cards (Reader *self)
{
  g_autoptr (GArray) touched = loam_ids_new ();

  world_add_touched_cards (self->world, touched);
  for (guint i = 0; i < touched->len; i++)
    add (self, (Deed){ DEED_CHANGED, g_array_index (touched, gint64, i) });
}

void
deeds_read (LoamWorld *world, gint64 card, GArray *deeds)
{
  Reader self = { world, world->vm, card, deeds };
  g_autoptr (GArray) changes = st_write_log_get_changes (world->vm);

  read_canvas (&self);
  for (guint i = 0; i < changes->len; i++) {
    const StChange *change = &g_array_index (changes, StChange, i);

    if (change->kind == ST_CHANGE_CLASS || change->kind == ST_CHANGE_METHOD)
      add (&self, (Deed){ DEED_CODE, .name = g_strdup (
                                         st_class_name (st_class_instance_side (change->klass))) });
    else if (changes->len <= MAX_CHANGES)
      read_data (&self, change);
  }
  if (card == 0)
    read_touched_cards (&self);
}

/* ---- Whether what was entered was kept ---- */

static gboolean
spells (StVm *vm, const char *text, StValue value)
{
  g_autofree char *string = value == ST_NONE ? NULL : st_string_dup (value);
  double number;
  char *end;

  if (string)
    return g_str_equal (g_strstrip (string), text);
  return value != ST_NONE && st_number_to_double (vm, value, &number)
         && g_ascii_strtod (text, &end) == number && end != text && *end == '\0';
}

static gboolean
stores (StVm *vm, const StChange *change, const char *text)
{
  if (change->kind == ST_CHANGE_SLOT)
    return spells (vm, text, st_object_slot_named (vm, change->object, change->name));
  if (change->kind == ST_CHANGE_VARIABLE)
    return spells (vm, text, st_variable_get (vm, change->klass, change->name));
  if (change->kind != ST_CHANGE_ELEMENTS || !is_collection (change->object)
      || change->edits->len == 0)
    return FALSE;

  StEdit last = g_array_index (change->edits, StEdit, change->edits->len - 1);

  for (guint i = 0; i < MIN (last.inserted, MAX_SEARCHED_ELEMENTS); i++)
    if (spells (vm, text, st_object_element (change->object, last.start + i)))
      return TRUE;
  return FALSE;
}

gboolean
deeds_stored (LoamWorld *world, gint64 card, const char *text)
{
  g_autoptr (GArray) changes = st_write_log_get_changes (world->vm);
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  StValue fact = loam_world_card_is (world, card, LOAM_CARD_FACT)
                     ? loam_world_get_object (world, card)
                     : ST_NONE;

  for (guint i = 0; i < MIN (changes->len, MAX_CHANGES); i++) {
    const StChange *change = &g_array_index (changes, StChange, i);

    if (change->kind == ST_CHANGE_SLOT && change->object == fact
            ? g_str_equal (change->name, "body")
            : stores (world->vm, change, trimmed))
      return TRUE;
  }
  return FALSE;
}
