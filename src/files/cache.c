#include "files/cache.h"

#include "files/table-saving.h"
#include "st-time.h"

#define PART "files"

typedef struct {
  /* What it was worked out from. */
  StRoot *file;
  StRoot *bytes;
  LoamTableOptions options;

  gboolean was_on_canvas;
  GPtrArray *tables; /* NULL until they are needed, like the memo. */
  StRoot *memo;
} Entry;

struct LoamFileCache {
  LoamWorld *world;
  StVm *vm;
  GPtrArray *entries;
};

static void
entry_free (Entry *entry)
{
  st_root_free (entry->bytes);
  st_root_free (entry->file);
  g_clear_pointer (&entry->tables, g_ptr_array_unref);
  g_clear_pointer (&entry->memo, st_root_free);
  g_free (entry);
}

static gboolean
slot_is (StVm *vm, StValue file, const char *slot, const char *symbol)
{
  return st_object_slot_named (vm, file, slot) == st_symbol_new (vm, symbol, -1);
}

const LoamFormat *
loam_file_get_format (StVm *vm, StValue file)
{
  g_autofree char *name = st_string_dup (st_object_slot_named (vm, file, "format"));

  return loam_format_find (name);
}

static LoamTableOptions
options_of (StVm *vm, StValue file)
{
  StValue mark = st_object_slot_named (vm, file, "decimalMark");
  LoamTableOptions options = { LOAM_DATE_ORDER_UNKNOWN, 0 };

  if (slot_is (vm, file, "dateOrder", "dayFirst"))
    options.date_order = LOAM_DAY_FIRST;
  if (slot_is (vm, file, "dateOrder", "monthFirst"))
    options.date_order = LOAM_MONTH_FIRST;
  if (mark == st_char ('.') || mark == st_char (','))
    options.decimal_mark = (char) st_char_value (mark);
  return options;
}

static gboolean
is_for (const Entry *entry, StValue bytes, LoamTableOptions options)
{
  return st_root_get (entry->bytes) == bytes && entry->options.date_order == options.date_order
         && entry->options.decimal_mark == options.decimal_mark;
}

static Entry *
ensure_entry (LoamFileCache *cache, StValue file)
{
  StValue bytes = st_object_slot_named (cache->vm, file, "bytes");
  LoamTableOptions options = options_of (cache->vm, file);
  GPtrArray *tables = NULL;

  for (guint i = 0; i < cache->entries->len; i++) {
    Entry *known = cache->entries->pdata[i];

    if (!is_for (known, bytes, options))
      continue;
    if (st_root_get (known->file) == file)
      return known;
    /* Of a duplicate, or of the version that this file has just taken over. */
    tables = known->tables ? known->tables : tables;
  }

  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ st_root_new (cache->vm, file), st_root_new (cache->vm, bytes), options,
                    loam_world_find_card (cache->world, file) != 0,
                    tables ? g_ptr_array_ref (tables) : NULL };
  g_ptr_array_add (cache->entries, entry);
  return entry;
}

/* A file that has left the canvas may still be read by a card that holds it, and then gets a new
 * entry, which stays. A copy that the world does not hold has no id. */
static gboolean
is_outdated (LoamFileCache *cache, Entry *entry)
{
  StValue file = st_root_get (entry->file);
  gboolean was_on_canvas = entry->was_on_canvas;

  entry->was_on_canvas = loam_world_find_card (cache->world, file) != 0;
  return (was_on_canvas && !entry->was_on_canvas) || st_object_id (file) == 0
         || !is_for (entry, st_object_slot_named (cache->vm, file, "bytes"),
                     options_of (cache->vm, file));
}

static void
on_changed (LoamAction *action, gint64 card, gpointer data)
{
  LoamFileCache *cache = data;

  for (guint i = cache->entries->len; i-- > 0;)
    if (is_outdated (cache, cache->entries->pdata[i]))
      g_ptr_array_remove_index_fast (cache->entries, i);
}

static const LoamWorldObserver observer = { .changed = on_changed };

LoamFileCache *
loam_file_cache_new (LoamWorld *world)
{
  LoamFileCache *cache = g_new (LoamFileCache, 1);

  *cache = (LoamFileCache){ world, loam_world_get_vm (world),
                            g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free) };
  loam_world_set_part (world, PART, cache);
  loam_world_add_observer (world, &observer, cache);
  st_vm_add_primitives (cache->vm, loam_file_primitives);
  st_vm_add_primitives (cache->vm, loam_table_saving_primitives);
  return cache;
}

void
loam_file_cache_free (LoamFileCache *cache)
{
  loam_world_remove_observer (cache->world, &observer, cache);
  loam_world_set_part (cache->world, PART, NULL);
  g_ptr_array_unref (cache->entries);
  g_free (cache);
}

LoamFileCache *
loam_file_cache_from_vm (StVm *vm)
{
  return loam_world_get_part (loam_world_from_vm (vm), PART);
}

GBytes *
loam_file_peek_bytes (StVm *vm, StValue file)
{
  StValue bytes =
      st_kind_of (file) == ST_KIND_OBJECT ? st_object_slot_named (vm, file, "bytes") : ST_NONE;

  if (bytes == ST_NONE || st_kind_of (bytes) != ST_KIND_BYTES)
    return NULL;
  return g_bytes_new_static (st_bytes_data (bytes), st_object_n_elements (bytes));
}

StValue
loam_file_cache_get_memo (LoamFileCache *cache, StValue file)
{
  Entry *entry = ensure_entry (cache, file);

  if (!entry->memo)
    entry->memo = st_root_new (
        cache->vm,
        st_object_new (cache->vm, st_vm_find_kernel_class (cache->vm, "IdentityDictionary"), 0));
  return st_root_get (entry->memo);
}

GPtrArray *
loam_file_cache_get_tables (LoamFileCache *cache, StValue file, GError **error)
{
  Entry *entry = ensure_entry (cache, file);

  if (entry->tables)
    return entry->tables;

  g_autoptr (GBytes) borrowed = loam_file_peek_bytes (cache->vm, file);
  /* A table may point into the bytes that it is given, and the heap's can move. */
  g_autoptr (GBytes) bytes =
      g_bytes_new (g_bytes_get_data (borrowed, NULL), g_bytes_get_size (borrowed));

  entry->tables = loam_read_tables (bytes, loam_file_get_format (cache->vm, file), &entry->options,
                                    NULL, error);
  st_vm_renew_time_limit (cache->vm);
  return entry->tables;
}

void
loam_file_cache_set_tables (LoamFileCache *cache, StValue file, GPtrArray *tables)
{
  Entry *entry = ensure_entry (cache, file);

  g_clear_pointer (&entry->tables, g_ptr_array_unref);
  entry->tables = g_ptr_array_ref (tables);
}
