/* Sets and maps: entries in insertion order, found through an index of hash chains.
 *
 * Only the entries are the table's contents. The index is neither logged nor stored; code that
 * changes the entries directly drops it, and it is built again when it is next needed. Entries
 * count from one, so that zero can mean "none". */
#include "primitives/core.h"

#define UNDECIDED G_MAXUINT32
#define ALWAYS_INLINE static inline __attribute__ ((always_inline))

typedef struct {
  guint32 hash;
  guint32 next;
} Link;

typedef struct {
  guint64 reciprocal; /* Of n_buckets, since two multiplications are quicker than a division. */
  guint32 n_buckets;  /* A prime, so that keys in any arithmetic progression spread out. */
  guint32 capacity;
  guint32 first_live; /* All entries before this one are holes. */
  Link links[];       /* By entry, with a spare one for zero; then the buckets. */
} Index;

typedef struct {
  StObject *object;
  StValue *values;
  guint stride;
  guint32 limit;
  Index *index; /* Or NULL. */
} Table;

static inline guint32 *
bucket_for (Index *index, guint32 hash)
{
  guint64 remainder =
      (guint64) (((__uint128_t) (index->reciprocal * hash) * index->n_buckets) >> 64);
  return (guint32 *) (index->links + index->capacity + 1) + remainder;
}

static inline StValue *
entry_at (const Table *table, guint32 entry)
{
  return table->values + (gsize) (entry - 1) * table->stride;
}

ALWAYS_INLINE gboolean
open_table (StValue value, Table *table)
{
  gboolean is_map = st_has_format (value, ST_FORMAT_MAP);
  if (!is_map && !st_has_format (value, ST_FORMAT_SET))
    return FALSE;

  StElements elements = st_list_elements (st_object (value));
  StValue index = st_object (value)->slots[ST_TABLE_INDEX];
  *table = (Table){ st_object (value), elements.data, is_map ? 2 : 1,
                    (guint32) (elements.count >> is_map),
                    index != ST_NIL ? (Index *) st_body_bytes (index) : NULL };
  return TRUE;
}

static gboolean
get_live_entry (const Table *table, StValue number, guint32 *entry)
{
  gsize offset;
  if (!st_get_offset (number, table->limit, &offset))
    return FALSE;
  *entry = (guint32) offset + 1;
  return *entry_at (table, *entry) != ST_NONE;
}

static inline guint32
count_live (const Table *table)
{
  if (table->object->slots[ST_TABLE_SIZE] == ST_NIL) {
    gint64 count = 0;
    for (guint32 entry = 1; entry <= table->limit; entry++)
      count += *entry_at (table, entry) != ST_NONE;
    table->object->slots[ST_TABLE_SIZE] = st_int (count);
  }
  return (guint32) st_int_value (table->object->slots[ST_TABLE_SIZE]);
}

/* The hash that the index uses, from the one that Smalltalk answered. */
static inline guint32
fold_hash (StValue hash)
{
  if (st_has_format (hash, ST_FORMAT_LARGE_INTEGER))
    return (guint32) st_object (hash)->slots[0];
  guint64 bits = st_is_int (hash) ? (guint64) st_int_value (hash) : 0;
  return (guint32) bits + (guint32) (bits >> 32) * 2654435761u;
}

static inline gboolean
is_kernel_string (StValue value)
{
  return st_class_index_of (value) - ST_CLASS_BYTE_STRING
         <= ST_CLASS_WIDE_SYMBOL - ST_CLASS_BYTE_STRING;
}

/* Whether C knows what the key's #hash and #= answer. */
static inline gboolean
is_simple (StVm *vm, StValue key)
{
  return st_is_int (key) || st_is_char (key) || is_kernel_string (key)
         || st_class_traits (vm, st_class_index_of (key)) & ST_TRAIT_IDENTITY;
}

static inline StKeys
keys_of (StVm *vm, const Table *table)
{
  return vm->classes[table->object->class_index]->layout.keys;
}

/* FALSE if only Smalltalk knows the hash. */
ALWAYS_INLINE gboolean
hash_key (StVm *vm, StKeys keys, StValue key, guint32 *hash)
{
  if (keys == ST_KEYS_PLUGGABLE)
    return FALSE;
  if (st_is_int (key))
    *hash = fold_hash (key);
  else if (st_is_char (key))
    *hash = st_char_value (key);
  else if (is_kernel_string (key) && keys == ST_KEYS_EQUAL)
    *hash = st_string_hash (key);
  else if (keys == ST_KEYS_IDENTICAL || is_simple (vm, key))
    *hash = st_object_identity_hash (vm, key);
  else
    return FALSE;
  return TRUE;
}

static guint32
prime_from (guint32 number)
{
  for (number |= 1;; number += 2) {
    guint32 divisor = 3;
    while (divisor * divisor <= number && number % divisor != 0)
      divisor += 2;
    if (divisor * divisor > number)
      return number;
  }
}

static StValue
new_index (StVm *vm, guint32 capacity)
{
  guint32 n_buckets = prime_from (capacity + capacity / 2);
  gsize bytes =
      sizeof (Index) + ((gsize) capacity + 1) * sizeof (Link) + n_buckets * sizeof (guint32);
  StValue index = st_bytes_alloc (vm, ST_CLASS_NONE, ST_FORMAT_BYTES, bytes);

  if (index != ST_NONE)
    *(Index *) st_body_bytes (index) =
        (Index){ G_MAXUINT64 / n_buckets + 1, n_buckets, capacity, 1 };
  return index;
}

static inline void
link_entry (Index *index, guint32 entry, guint32 hash)
{
  guint32 *bucket = bucket_for (index, hash);
  index->links[entry] = (Link){ hash, *bucket };
  *bucket = entry;
}

static void
use_index (StVm *vm, Table *table, StValue index)
{
  st_store_unlogged (vm, table->object, ST_TABLE_INDEX, index);
  open_table ((StValue) table->object, table);
}

/* Builds the index, with the given hashes for the live keys or, without them, if all are simple. */
static gboolean
build_index (StVm *vm, Table *table, const StValue *hashes)
{
  StValue index = new_index (vm, MAX (table->limit + table->limit / 2, 6));

  for (guint32 entry = 1; index != ST_NONE && entry <= table->limit; entry++) {
    StValue key = *entry_at (table, entry);
    guint32 hash;
    if (key == ST_NONE)
      continue;
    if (!hash_key (vm, keys_of (vm, table), key, &hash)) {
      if (!hashes)
        return FALSE;
      hash = fold_hash (*hashes);
    }
    hashes = hashes ? hashes + 1 : NULL;
    link_entry ((Index *) st_body_bytes (index), entry, hash);
  }
  if (index != ST_NONE)
    use_index (vm, table, index);
  return index != ST_NONE;
}

static gboolean
build_simple_index (StVm *vm, StValue value)
{
  Table table;
  return open_table (value, &table) && build_index (vm, &table, NULL);
}

ALWAYS_INLINE gboolean
open_indexed (StVm *vm, StValue value, Table *table)
{
  return open_table (value, table)
         && (G_LIKELY (table->index != NULL)
             || (build_simple_index (vm, value) && open_table (value, table)));
}

/* Makes room in the index for more entries. Holes are closed once they are a third of all, so that
 * removing costs a constant on average, also in the write log. */
static gboolean
grow (StVm *vm, Table *table)
{
  guint32 live = count_live (table);
  gboolean compact = table->limit - live > table->limit / 3;
  StValue index = new_index (vm, MAX (2 * (compact ? live : table->limit), 6));
  guint32 kept = 0;

  if (index == ST_NONE)
    return FALSE;
  if (compact)
    st_elements_will_change (vm, table->object, 0, (gsize) table->limit * table->stride);
  for (guint32 entry = 1; entry <= table->limit; entry++) {
    if (*entry_at (table, entry) == ST_NONE)
      continue;
    kept = compact ? kept + 1 : entry;
    link_entry ((Index *) st_body_bytes (index), kept, table->index->links[entry].hash);
    if (kept != entry)
      memcpy (entry_at (table, kept), entry_at (table, entry), table->stride * sizeof (StValue));
  }
  if (compact)
    st_list_splice (vm, table->object, (gsize) live * table->stride,
                    (gsize) (table->limit - live) * table->stride, 0);
  use_index (vm, table, index);
  return TRUE;
}

/* Answers the new entry, or 0 if the heap is full. */
static inline guint32
append (StVm *vm, Table *table, const StValue *key_and_value, guint32 hash)
{
  gint64 live = count_live (table);

  if ((table->limit == table->index->capacity && !grow (vm, table))
      || !st_list_append (vm, table->object, key_and_value, table->stride))
    return 0;
  link_entry (table->index, table->limit + 1, hash);
  table->object->slots[ST_TABLE_SIZE] = st_int (live + 1);
  return table->limit + 1;
}

/* The key's entry, or 0; UNDECIDED if Smalltalk has to be asked. */
ALWAYS_INLINE guint32
find (StVm *vm, StValue value, StValue key, Table *table, guint32 *hash)
{
  if (!open_indexed (vm, value, table) || !hash_key (vm, keys_of (vm, table), key, hash))
    return UNDECIDED;

  const Link *links = table->index->links;
  for (guint32 entry = *bucket_for (table->index, *hash); entry != 0; entry = links[entry].next) {
    StValue other = *entry_at (table, entry);
    if (other == key)
      return entry;
    if (links[entry].hash != *hash || keys_of (vm, table) == ST_KEYS_IDENTICAL)
      continue;
    if (!is_simple (vm, other))
      return UNDECIDED;
    if (is_kernel_string (key) && is_kernel_string (other) && st_string_equal (key, other))
      return entry;
  }
  return 0;
}

static void
store_value (StVm *vm, const Table *table, guint32 entry, StValue value)
{
  st_elements_store (vm, table->object, st_list_elements (table->object), 2 * (gsize) entry - 1,
                     value);
}

static StValue
table_find (StVm *vm, const StValue *args)
{
  Table table;
  guint32 hash;
  guint32 entry = find (vm, args[0], args[1], &table, &hash);
  return entry != UNDECIDED ? st_int (entry) : ST_NONE;
}

static StValue
table_includes (StVm *vm, const StValue *args)
{
  Table table;
  guint32 hash;
  guint32 entry = find (vm, args[0], args[1], &table, &hash);
  return entry != UNDECIDED ? st_bool (entry != 0) : ST_NONE;
}

static StValue
table_at (StVm *vm, const StValue *args)
{
  Table table;
  guint32 hash;
  guint32 entry = find (vm, args[0], args[1], &table, &hash);
  return entry != UNDECIDED && entry != 0 ? entry_at (&table, entry)[table.stride - 1] : ST_NONE;
}

StValue
st_table_at_put (StVm *vm, const StValue *args)
{
  Table table;
  guint32 hash;
  guint32 entry = find (vm, args[0], args[1], &table, &hash);

  if (entry == UNDECIDED || table.stride != 2 || !st_is_writable (args[0]))
    return ST_NONE;
  if (entry == 0)
    return append (vm, &table, args + 1, hash) != 0 ? args[2] : ST_NONE;
  store_value (vm, &table, entry, args[2]);
  return args[2];
}

static StValue
table_add (StVm *vm, const StValue *args)
{
  Table table;
  guint32 hash;
  guint32 entry = find (vm, args[0], args[1], &table, &hash);

  if (entry == UNDECIDED || table.stride != 1 || !st_is_writable (args[0]))
    return ST_NONE;
  return entry != 0 || append (vm, &table, args + 1, hash) != 0 ? args[1] : ST_NONE;
}

static StValue
table_probe (StVm *vm, const StValue *args)
{
  Table table;
  guint32 hash = fold_hash (args[1]);
  guint32 entry;

  if (!open_indexed (vm, args[0], &table))
    return ST_NONE;
  if (args[2] == st_int (0))
    entry = *bucket_for (table.index, hash);
  else if (get_live_entry (&table, args[2], &entry))
    entry = table.index->links[entry].next;
  else
    return st_int (0);
  while (entry != 0 && table.index->links[entry].hash != hash)
    entry = table.index->links[entry].next;
  return st_int (entry);
}

static StValue
table_append (StVm *vm, const StValue *args)
{
  Table table;
  guint32 hash;

  if (!open_indexed (vm, args[0], &table) || !st_is_writable (args[0]))
    return ST_NONE;
  if (!hash_key (vm, keys_of (vm, &table), args[1], &hash))
    hash = fold_hash (args[3]);
  guint32 entry = append (vm, &table, args + 1, hash);
  return entry != 0 ? st_int (entry) : ST_NONE;
}

static StValue
table_reindex (StVm *vm, const StValue *args)
{
  Table table;

  if (!open_table (args[0], &table) || !st_has_format (args[1], ST_FORMAT_ARRAY)
      || st_object (args[1])->size != count_live (&table))
    return ST_NONE;
  return build_index (vm, &table, st_object (args[1])->slots) ? args[0] : ST_NONE;
}

static StValue
table_size (StVm *vm, const StValue *args)
{
  Table table;
  return open_table (args[0], &table) ? st_int (count_live (&table)) : ST_NONE;
}

static StValue
table_limit (StVm *vm, const StValue *args)
{
  Table table;
  return open_table (args[0], &table) ? st_int (table.limit) : ST_NONE;
}

static StValue
table_next (StVm *vm, const StValue *args)
{
  Table table;

  if (!open_table (args[0], &table) || !st_is_int (args[1]) || st_int_value (args[1]) < 0)
    return ST_NONE;

  /* A set that is used as a work list keeps losing its first entry, so skip the known holes. */
  gboolean from_start = args[1] == st_int (0) && table.index;
  gint64 entry = from_start ? table.index->first_live : st_int_value (args[1]) + 1;
  while (entry <= table.limit && *entry_at (&table, (guint32) entry) == ST_NONE)
    entry++;
  if (from_start)
    table.index->first_live = (guint32) entry;
  return st_int (entry <= table.limit ? entry : 0);
}

static StValue
table_key_at (StVm *vm, const StValue *args)
{
  Table table;
  guint32 entry;
  if (!open_table (args[0], &table) || !get_live_entry (&table, args[1], &entry))
    return ST_NONE;
  return *entry_at (&table, entry);
}

static StValue
table_value_at (StVm *vm, const StValue *args)
{
  Table table;
  guint32 entry;
  if (!open_table (args[0], &table) || !get_live_entry (&table, args[1], &entry))
    return ST_NONE;
  return entry_at (&table, entry)[table.stride - 1];
}

static StValue
table_value_at_put (StVm *vm, const StValue *args)
{
  Table table;
  guint32 entry;
  if (!open_table (args[0], &table) || table.stride != 2 || !st_is_writable (args[0])
      || !get_live_entry (&table, args[1], &entry))
    return ST_NONE;
  store_value (vm, &table, entry, args[2]);
  return args[2];
}

/* Answers the entry's value. */
ALWAYS_INLINE StValue
remove_entry (StVm *vm, const Table *table, guint32 entry)
{
  StValue *place = entry_at (table, entry);
  StValue value = place[table->stride - 1];

  if (table->index) {
    guint32 *link = bucket_for (table->index, table->index->links[entry].hash);
    while (*link != entry)
      link = &table->index->links[*link].next;
    *link = table->index->links[entry].next;
  }
  table->object->slots[ST_TABLE_SIZE] = st_int (count_live (table) - 1);
  st_log_if_watched (vm, table->object, (gsize) (place - table->values), table->stride,
                     table->stride);
  place[0] = place[table->stride - 1] = ST_NONE;
  return value;
}

static StValue
table_remove_at (StVm *vm, const StValue *args)
{
  Table table;
  guint32 entry;

  if (!open_table (args[0], &table) || !st_is_writable (args[0])
      || !get_live_entry (&table, args[1], &entry))
    return ST_NONE;
  remove_entry (vm, &table, entry);
  return args[0];
}

static StValue
table_remove_key (StVm *vm, const StValue *args)
{
  Table table;
  guint32 hash;
  guint32 entry = find (vm, args[0], args[1], &table, &hash);

  if (entry == UNDECIDED || entry == 0 || !st_is_writable (args[0]))
    return ST_NONE;
  return remove_entry (vm, &table, entry);
}

static StValue
table_remove_all (StVm *vm, const StValue *args)
{
  Table table;
  if (!open_table (args[0], &table) || !st_is_writable (args[0]))
    return ST_NONE;
  st_object_set_elements (vm, args[0], NULL, 0);
  return args[0];
}

static StValue
column (StVm *vm, StValue value, gboolean of_values)
{
  Table table;
  if (!open_table (value, &table))
    return ST_NONE;

  StValue array = st_array_alloc (vm, count_live (&table));
  gsize count = 0;
  for (guint32 entry = 1; array != ST_NONE && entry <= table.limit; entry++) {
    if (*entry_at (&table, entry) != ST_NONE)
      st_object (array)->slots[count++] =
          entry_at (&table, entry)[of_values ? table.stride - 1 : 0];
  }
  return array;
}

static StValue
table_keys (StVm *vm, const StValue *args)
{
  return column (vm, args[0], FALSE);
}

static StValue
table_values (StVm *vm, const StValue *args)
{
  return column (vm, args[0], TRUE);
}

StValue
st_table_copy (StVm *vm, StValue table)
{
  StValue copy = st_object_copy_range (vm, table, 0, st_object_n_elements (table));
  StValue index = st_object (table)->slots[ST_TABLE_INDEX];

  if (copy == ST_NONE || index == ST_NIL)
    return copy;
  StValue own = st_bytes_alloc (vm, ST_CLASS_NONE, ST_FORMAT_BYTES, st_object (index)->size);
  if (own == ST_NONE)
    return ST_NONE;
  memcpy (st_body_bytes (own), st_body_bytes (index), st_object (index)->size);
  st_object (copy)->slots[ST_TABLE_INDEX] = own;
  return copy;
}

const StPrimitive st_table_primitives[] = {
  { "table.find", 1, table_find },
  { "table.includes", 1, table_includes },
  { "table.at", 1, table_at },
  { "table.removeKey", 1, table_remove_key },
  { "table.atPut", 2, st_table_at_put },
  { "table.add", 1, table_add },
  { "table.probe", 2, table_probe },
  { "table.append", 3, table_append },
  { "table.reindex", 1, table_reindex },
  { "table.size", 0, table_size },
  { "table.limit", 0, table_limit },
  { "table.next", 1, table_next },
  { "table.keyAt", 1, table_key_at },
  { "table.valueAt", 1, table_value_at },
  { "table.valueAtPut", 2, table_value_at_put },
  { "table.removeAt", 1, table_remove_at },
  { "table.removeAll", 0, table_remove_all },
  { "table.keys", 0, table_keys },
  { "table.values", 0, table_values },
  { NULL },
};
