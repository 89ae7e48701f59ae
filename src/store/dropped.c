#include "store/dropped.h"

#include "store/binding.h"
#include "store/place.h"
#include "store/reader.h"
#include "store/row.h"
#include "store/writer.h"

#include <glib/gi18n.h>

typedef struct {
  StClass *klass;
  const char *slot; /* NULL for any. */
} Wanted;

static gboolean
is_wanted (const LoamShape *shape, gpointer data)
{
  const Wanted *wanted = data;
  return st_class_inherits (shape->klass, wanted->klass)
         && (!wanted->slot || loam_shape_slot_index (shape, wanted->slot) >= 0);
}

/* Instances that are not in the heap get the slot's value when they are loaded. */
static void
fill_slots (LoamStore *store, LoamReader *reader, StClass *klass, const char *name)
{
  g_autoptr (GArray) objects = loam_bind_find_objects (store, is_wanted, &(Wanted){ klass, name });
  for (guint i = 0; i < objects->len; i++) {
    StValue object = g_array_index (objects, StValue, i);
    int index = st_class_slot_index (st_class_of (store->vm, object), name);
    g_autoptr (GBytes) kept = loam_place_read (
        store->file, &(LoamPlace){ LOAM_PLACE_SLOT, st_object_id (object), "", name });
    if (kept && index >= 0 && st_object_slot (store->vm, object, index) == ST_NIL)
      st_object_set_slot (store->vm, object, index,
                          loam_reader_decode (reader, loam_span_of_bytes (kept)));
  }
}

static void
fill_variable (LoamStore *store, LoamReader *reader, StClass *owner, const char *name)
{
  g_autoptr (GBytes) kept = loam_place_read (
      store->file, &(LoamPlace){ LOAM_PLACE_VARIABLE, 0, st_class_name (owner), name });
  if (kept && st_variable_get (store->vm, owner, name) == ST_NIL)
    st_variable_set (store->vm, owner, name,
                     loam_reader_decode (reader, loam_span_of_bytes (kept)));
}

/* Each subclass has a value of its own for a slot of the class side. */
static void
fill_class_slots (LoamStore *store, LoamReader *reader, StClass *meta, const char *name)
{
  g_autoptr (GPtrArray) classes = st_vm_list_classes (store->vm);
  for (guint i = 0; i < classes->len; i++)
    if (st_class_inherits (st_class_class_side (classes->pdata[i]), meta))
      fill_variable (store, reader, st_class_class_side (classes->pdata[i]), name);
}

void
loam_dropped_bring_back (LoamStore *store, StClass *klass, const char *name, gboolean is_slot)
{
  /* An import defines only new classes, inside its own transaction, so there is nothing to restore.
   * Test is_held first: otherwise the keeper's thread may be replacing the connection. */
  if (!store->db->is_snapshot && store->db->is_held && !sqlite3_get_autocommit (store->db->sqlite))
    return;

  g_autoptr (LoamReader) reader = loam_reader_new (store);
  g_autoptr (GError) error = NULL;
  loam_file_begin (store->file, N_ ("Cannot read %s"));
  if (!is_slot)
    fill_variable (store, reader, klass, name);
  else if (st_class_is_meta (klass))
    fill_class_slots (store, reader, klass, name);
  else
    fill_slots (store, reader, klass, name);
  if (!loam_reader_end (reader, &error))
    loam_store_add_problem (store, "%s", error->message);
}

static void
dropped_clear (gpointer data)
{
  LoamDropped *dropped = data;
  st_root_free (dropped->object);
  st_root_free (dropped->value);
}

GArray *
loam_dropped_array_new (void)
{
  return loam_array_new (sizeof (LoamDropped), dropped_clear);
}

void
loam_dropped_read (LoamStore *store, StValue object, GArray *dropped)
{
  if (st_class_is_kernel (st_class_of (store->vm, object)) || st_object_id (object) == 0)
    return;

  g_autoptr (LoamReader) reader = NULL;
  guint before = dropped->len;
  LoamRow row;
  loam_file_begin (store->file, N_ ("Cannot read %s"));
  g_autoptr (GBytes) body = loam_row_read (store->file, st_object_id (object), &row);
  for (guint i = 0; body && i < row.shape->n_slots; i++) {
    LoamSpan item = loam_row_slot (&row, row.shape->slots[i]);
    if (!loam_shape_has_dropped (row.shape, i) || loam_span_equal (item, loam_nil_span))
      continue;
    reader = reader ? reader : loam_reader_new (store);
    LoamDropped each = { st_root_new (store->vm, object), row.shape->slots[i],
                         st_root_new (store->vm, loam_reader_decode (reader, item)) };
    g_array_append_val (dropped, each);
  }
  gboolean done = reader ? loam_reader_end (reader, NULL) : loam_file_end (store->file, NULL);
  if (!done)
    g_array_set_size (dropped, before);
}

gboolean
loam_dropped_write (LoamStore *store, GArray *dropped, GError **error)
{
  if (dropped->len == 0)
    return TRUE;

  LoamJournal journal = { store };
  LoamWriter *writer = loam_writer_new (store, &journal);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  loam_file_begin_writing (store->file, N_ ("Cannot save %s"));
  /* A value may itself have a dropped slot, and so needs its row first. */
  for (guint i = 0; i < dropped->len; i++) {
    GString *item = g_string_new (NULL);
    loam_writer_encode (writer, item, st_root_get (g_array_index (dropped, LoamDropped, i).value));
    g_ptr_array_add (items, g_string_free_to_bytes (item));
  }
  loam_writer_finish (writer);
  for (guint i = 0; i < dropped->len; i++) {
    const LoamDropped *each = &g_array_index (dropped, LoamDropped, i);
    LoamPlace place = { LOAM_PLACE_SLOT, st_object_id (st_root_get (each->object)), "",
                        each->slot };
    if (place.object != 0)
      loam_place_write (store->file, &place, loam_span_of_bytes (items->pdata[i]));
  }
  gboolean saved = loam_file_end (store->file, error);
  loam_writer_close (writer, saved);
  loam_bind_note_saved (store);
  return saved;
}

GPtrArray *
loam_store_fetch_instances (LoamStore *store, StClass *klass, GError **error)
{
  g_autoptr (GPtrArray) roots = g_ptr_array_new_with_free_func ((GDestroyNotify) st_root_free);
  g_autoptr (LoamReader) reader = loam_reader_new (store);
  loam_file_begin (store->file, N_ ("Cannot read %s"));

  g_autoptr (GArray) ids = loam_bind_find_rows (store, is_wanted, &(Wanted){ klass });
  for (guint i = 0; i < ids->len; i++) {
    StValue object = loam_reader_get_object (reader, g_array_index (ids, gint64, i));
    g_ptr_array_add (roots, st_root_new (store->vm, object));
  }
  return loam_reader_end (reader, error) ? g_steal_pointer (&roots) : NULL;
}
