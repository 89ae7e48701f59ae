#include "store/swap.h"

#include "store/binding.h"
#include "store/code.h"
#include "store/journal.h"

struct LoamSwap {
  LoamStore *store;
  GPtrArray *places; /* Each once; a field stands for its whole record, a slot for all of them. */
  GHashTable *keys;
};

LoamSwap *
loam_swap_new (LoamStore *store)
{
  LoamSwap *swap = g_new (LoamSwap, 1);
  swap->store = store;
  swap->places = g_ptr_array_new_with_free_func (g_free);
  swap->keys = loam_text_table_new ();
  return swap;
}

void
loam_swap_free (LoamSwap *swap)
{
  g_ptr_array_unref (swap->places);
  g_hash_table_unref (swap->keys);
  g_free (swap);
}

static void
note_touched (LoamSwap *swap, LoamPlace place)
{
  if (place.kind == LOAM_PLACE_FIELD)
    place.kind = LOAM_PLACE_RECORD;
  if (place.kind == LOAM_PLACE_RECORD || place.kind == LOAM_PLACE_SLOT)
    place.name = "";
  if (g_hash_table_add (swap->keys, loam_place_key (&place)))
    g_ptr_array_add (swap->places, loam_place_copy (&place));
}

void
loam_swap_write (LoamSwap *swap, const LoamPlace *place, LoamSpan value)
{
  loam_place_write (swap->store->file, place, value);
  note_touched (swap, *place);
}

/* ---- Following the file ---- */

static gboolean
has_kind (LoamSwap *swap, LoamPlaceKind kind)
{
  for (guint i = 0; i < swap->places->len; i++)
    if (((LoamPlace *) swap->places->pdata[i])->kind == kind)
      return TRUE;
  return FALSE;
}

static gboolean
is_of_touched_class (const LoamShape *shape, gpointer data)
{
  LoamSwap *swap = data;
  for (StClass *klass = shape->klass; klass && !st_class_is_kernel (klass);
       klass = st_class_superclass (klass)) {
    g_autofree char *key = loam_place_key (LOAM_CLASS_PLACE (st_class_name (klass)));
    if (g_hash_table_contains (swap->keys, key))
      return TRUE;
  }
  return FALSE;
}

static LoamRecord *
read_record (LoamSwap *swap, LoamReader *reader, const char *owner)
{
  LoamRecordName name = loam_record_name_parse (owner);
  g_autofree char *kind = name.kind;
  gboolean live;
  g_autoptr (GBytes) fields = loam_record_row_read (swap->store->file, kind, name.key, &live);
  return live ? loam_reader_decode_record (reader, kind, name.key, loam_span_of_bytes (fields))
              : loam_record_new_removed (kind, name.key);
}

/* Rows keep the values of dropped slots, so a restored slot gets them back. */
static void
refresh_instances (LoamSwap *swap, LoamReader *reader)
{
  g_autoptr (GArray) objects = loam_bind_find_objects (swap->store, is_of_touched_class, swap);
  for (guint i = 0; i < objects->len; i++)
    loam_reader_refresh (reader, g_array_index (objects, StValue, i), FALSE);
}

static void
refresh_values (LoamSwap *swap, LoamReader *reader, GPtrArray *records)
{
  gboolean has_classes = has_kind (swap, LOAM_PLACE_CLASS);
  if (has_classes)
    refresh_instances (swap, reader);
  if (has_classes || has_kind (swap, LOAM_PLACE_VARIABLE))
    loam_code_load_variables (swap->store, reader);

  for (guint i = 0; i < swap->places->len && loam_db_ok (swap->store->db); i++) {
    const LoamPlace *place = swap->places->pdata[i];
    gboolean is_object = place->kind == LOAM_PLACE_SLOT || place->kind == LOAM_PLACE_CONTENTS;
    StValue object = is_object ? st_vm_object_with_id (swap->store->vm, place->object) : ST_NONE;
    if (object != ST_NONE)
      loam_reader_refresh (reader, object, place->kind == LOAM_PLACE_CONTENTS);
    else if (place->kind == LOAM_PLACE_RECORD)
      g_ptr_array_add (records, read_record (swap, reader, place->owner));
  }
}

gboolean
loam_swap_finish (LoamSwap *swap, GPtrArray *records, GError **error)
{
  LoamStore *store = swap->store;
  loam_code_load_places (store, swap->places);
  LoamReader *reader = loam_reader_new (store);
  refresh_values (swap, reader, records);

  gboolean done = loam_reader_end (reader, error);
  loam_reader_free (reader);
  if (!done) {
    g_ptr_array_set_size (records, 0);
    st_write_log_roll_back (store->vm, 0);
    loam_bind_shapes (store);
  }
  st_write_log_clear (store->vm);
  loam_bind_note_saved (store);
  loam_journal_break (store);
  return done;
}
