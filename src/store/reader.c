#include "store/reader.h"

#include "st-singletons.h"
#include "store/contents.h"
#include "store/record-private.h"
#include "store/row.h"

#include <glib/gi18n.h>
#include <inttypes.h>

/* An object that is still to be filled in. Its spans are the reader's own copies. */
typedef struct {
  StValue object;
  gint64 id;
  const LoamShape *shape;
  const guint8 *body; /* Slots, then contents. */
  guint32 slots_length;
  guint32 contents_length; /* 0 to leave them alone. */
  gboolean read_only;
  gboolean is_refresh;
} Entry;

struct LoamReader {
  LoamStore *store;
  StVm *vm;
  LoamRowCursor cursor;
  GArray *entries;
  guint n_filled;
  GHashTable *made;    /* By id. */
  GHashTable *indices; /* For a shape, where each of its slots is in the class, or -1. */
  GStringChunk *bodies;
  GArray *elements; /* Of StValue; a scratch buffer. */
  GString *payload; /* Likewise. */
};

LoamReader *
loam_reader_new (LoamStore *store)
{
  LoamReader *reader = g_new0 (LoamReader, 1);
  reader->store = store;
  reader->vm = store->vm;
  reader->cursor.file = store->file;
  reader->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  reader->made = g_hash_table_new (NULL, NULL);
  reader->indices = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  reader->bodies = g_string_chunk_new (1 << 16);
  reader->elements = g_array_new (FALSE, FALSE, sizeof (StValue));
  reader->payload = g_string_new (NULL);
  return reader;
}

void
loam_reader_free (LoamReader *reader)
{
  g_array_unref (reader->entries);
  g_hash_table_unref (reader->made);
  g_hash_table_unref (reader->indices);
  g_string_chunk_free (reader->bodies);
  g_array_unref (reader->elements);
  g_string_free (reader->payload, TRUE);
  g_free (reader);
}

static StValue
report_misfit (LoamReader *reader, gint64 id)
{
  loam_db_damaged (reader->store->db, _ ("object %" PRId64 " does not fit its class"), id);
  return ST_NONE;
}

static StValue
require_room (LoamReader *reader, StValue value)
{
  LoamDb *db = reader->store->db;
  if (value == ST_NONE)
    loam_db_refuse (db, LOAM_STORE_ERROR_FULL, _ ("its objects do not fit in memory."));
  return value;
}

static gboolean
read_root (LoamReader *reader, const LoamShape *shape, LoamSpan contents, LoamNode *root)
{
  return loam_node_parse (reader->store->file, contents, root)
         && (root->type == loam_node_type_for (shape->kind)
             || loam_db_damaged (reader->store->db, _ ("a %s has elements of the wrong type"),
                                 shape->class_name));
}

/* Valid until the next call. */
static LoamSpan
read_payload (LoamReader *reader, const LoamNode *root, GString *buffer)
{
  if (root->height == 0)
    return root->payload;
  loam_contents_read_unseen (reader->store->file, root, NULL, g_string_truncate (buffer, 0));
  return loam_span_of_string (buffer);
}

/* ---- Values that have no row ---- */

static StValue
decode_class (LoamReader *reader, const LoamItem *item)
{
  const LoamShape *shape = loam_shape_get (reader->store->file, item->number);
  if (!shape || !shape->klass) {
    loam_db_damaged (reader->store->db, _ ("it refers to a class that cannot be made"));
    return ST_NONE;
  }
  return st_class_value (item->tag == LOAM_TAG_CLASS ? shape->klass
                                                     : st_class_class_side (shape->klass));
}

static StValue
decode_large_integer (LoamReader *reader, LoamSpan text)
{
  g_autofree char *digits = loam_span_dup_text (text);
  return require_room (reader, st_integer_parse (reader->vm, digits, 10));
}

static StValue
decode_singleton (LoamReader *reader, LoamSpan text)
{
  g_autofree char *name = loam_span_dup_text (text);
  return st_singleton_find (reader->vm, name);
}

static StValue make_object (LoamReader *reader, gint64 id);

static StValue
decode_item (LoamReader *reader, const LoamItem *item)
{
  StVm *vm = reader->vm;
  const char *text = (const char *) item->text.data;
  switch (item->tag) {
  case LOAM_TAG_NIL:
    return ST_NIL;
  case LOAM_TAG_FALSE:
  case LOAM_TAG_TRUE:
    return st_bool (item->tag == LOAM_TAG_TRUE);
  case LOAM_TAG_INTEGER:
    return st_integer_new (vm, item->number);
  case LOAM_TAG_LARGE_INTEGER:
    return decode_large_integer (reader, item->text);
  case LOAM_TAG_FLOAT:
    return st_float_new (vm, item->real);
  case LOAM_TAG_CHARACTER:
    return st_char (item->number);
  case LOAM_TAG_SYMBOL:
    return require_room (reader, st_symbol_new (vm, text, item->text.length));
  case LOAM_TAG_TEXT:
    return require_room (reader, st_string_new (vm, text, item->text.length));
  case LOAM_TAG_CLASS:
  case LOAM_TAG_METACLASS:
    return decode_class (reader, item);
  case LOAM_TAG_SINGLETON:
    return decode_singleton (reader, item->text);
  case LOAM_TAG_OBJECT:
    return make_object (reader, item->number);
  }
  g_return_val_if_reached (ST_NONE);
}

static StValue
take_value (LoamReader *reader, LoamSpan *items)
{
  LoamItem item;
  StValue value = loam_take_item (items, &item) ? decode_item (reader, &item) : ST_NONE;
  if (value != ST_NONE)
    return value;
  loam_db_damaged (reader->store->db, _ ("a value is malformed"));
  items->length = 0;
  return ST_NIL;
}

StValue
loam_reader_decode (LoamReader *reader, LoamSpan item)
{
  return take_value (reader, &item);
}

StValue
loam_reader_get_object (LoamReader *reader, gint64 id)
{
  g_autoptr (GString) item = g_string_new (NULL);
  loam_put_number (item, LOAM_TAG_OBJECT, id);
  return loam_reader_decode (reader, loam_span_of_string (item));
}

/* ---- Blocks: source, class, self, then a name, "is a cell" and a value for each capture ---- */

static StValue
make_broken_block (LoamReader *reader, const char *source, const GError *error)
{
  loam_store_add_problem (reader->store,
                          _ ("A stored block no longer compiles (%s). Its source is "
                             "kept:\n%s"),
                          error->message, source);
  return st_block_new (reader->vm, "[ self error: 'This stored block no longer compiles' ]",
                       st_class_of (reader->vm, ST_NIL), NULL, 0, NULL);
}

static StValue
make_block (LoamReader *reader, gint64 id, LoamSpan items, gboolean *is_whole)
{
  LoamItem text, class_item, name, is_cell, skipped;
  if (!loam_take_item (&items, &text) || text.tag != LOAM_TAG_TEXT
      || !loam_take_item (&items, &class_item) || !loam_take_item (&items, &skipped)
      || (class_item.tag != LOAM_TAG_CLASS && class_item.tag != LOAM_TAG_METACLASS))
    return report_misfit (reader, id);
  StValue klass = decode_class (reader, &class_item);
  if (klass == ST_NONE)
    return ST_NONE;

  g_autoptr (GArray) captures = g_array_new (FALSE, FALSE, sizeof (StCapture));
  while (items.length > 0) {
    if (!loam_take_item (&items, &name) || name.tag != LOAM_TAG_TEXT
        || !loam_take_item (&items, &is_cell) || !loam_take_item (&items, &skipped))
      return report_misfit (reader, id);
    g_autofree char *capture_name = loam_span_dup_text (name.text);
    StCapture capture = { g_intern_string (capture_name), is_cell.tag == LOAM_TAG_TRUE };
    g_array_append_val (captures, capture);
  }

  g_autofree char *source = loam_span_dup_text (text.text);
  g_autoptr (GError) error = NULL;
  StValue block = st_block_new (reader->vm, source, st_class_from_value (reader->vm, klass),
                                (StCapture *) captures->data, captures->len, &error);
  *is_whole = block == ST_NONE;
  return block != ST_NONE ? block : make_broken_block (reader, source, error);
}

static void
fill_block (LoamReader *reader, StValue block, LoamSpan items)
{
  LoamItem name, skipped;
  loam_take_item (&items, &skipped);
  loam_take_item (&items, &skipped);
  gboolean fits = st_block_set_self (reader->vm, block, take_value (reader, &items));
  while (loam_take_item (&items, &name) && loam_take_item (&items, &skipped)) {
    g_autofree char *capture = loam_span_dup_text (name.text);
    st_block_set_capture (reader->vm, block, capture, take_value (reader, &items));
  }
  if (!fits && loam_db_ok (reader->store->db)) {
    g_autofree char *source = st_block_source (block);
    loam_store_add_problem (reader->store,
                            _ ("The receiver of a stored block is no longer a kind of %s:\n%s"),
                            st_class_name (st_block_class (block)), source);
  }
}

/* ---- Making objects ---- */

static void
enqueue (LoamReader *reader, Entry entry, const LoamRow *row, gboolean contents_too)
{
  entry.id = row->id;
  entry.shape = row->shape;
  entry.slots_length = row->slots.length;
  entry.contents_length = contents_too ? row->contents.length : 0;
  if (entry.slots_length + entry.contents_length > 0)
    entry.body = (const guint8 *) g_string_chunk_insert_len (
        reader->bodies, (const char *) row->slots.data, entry.slots_length + entry.contents_length);
  g_array_append_val (reader->entries, entry);
}

/* Sets is_whole if there are no contents left to fill in. */
static StValue
allocate (LoamReader *reader, const LoamRow *row, gboolean *is_whole)
{
  const LoamShape *shape = row->shape;
  LoamNode root = { 0 };
  if (!shape->klass || st_class_instance_kind (shape->klass) != shape->kind)
    return report_misfit (reader, row->id);
  if (loam_shape_has_contents (shape) && !read_root (reader, shape, row->contents, &root))
    return ST_NONE;
  if (shape->kind == ST_KIND_CELL)
    return st_cell_new (reader->vm, ST_NIL);

  gboolean is_string = shape->kind == ST_KIND_STRING && st_class_is_kernel (shape->klass);
  gboolean is_bytes = shape->kind == ST_KIND_BYTES && st_class_is_kernel (shape->klass)
                      && g_str_equal (shape->class_name, "ByteArray");
  if (!is_string && !is_bytes && shape->kind != ST_KIND_BLOCK) {
    StValue object = st_object_new (reader->vm, shape->klass, root.count);
    return object == ST_NONE && root.count == 0 ? report_misfit (reader, row->id)
                                                : require_room (reader, object);
  }

  LoamSpan payload = read_payload (reader, &root, reader->payload);
  if (shape->kind == ST_KIND_BLOCK)
    return make_block (reader, row->id, payload, is_whole);
  *is_whole = TRUE;
  return require_room (
      reader, is_bytes ? st_bytes_new (reader->vm, payload.data, payload.length)
                       : st_string_new (reader->vm, (const char *) payload.data, payload.length));
}

/* One id is one heap object: reuse the one that this reader made or the VM already has. */
static StValue
make_object (LoamReader *reader, gint64 id)
{
  StValue object = (StValue) g_hash_table_lookup (reader->made, GSIZE_TO_POINTER (id));
  if (object == ST_NONE && id <= (gint64) ST_ID_MAX)
    object = st_vm_object_with_id (reader->vm, id);
  LoamRow row;
  if (object != ST_NONE || !loam_row_cursor_read (&reader->cursor, id, &row))
    return object;

  gboolean is_whole = FALSE;
  object = allocate (reader, &row, &is_whole);
  if (object == ST_NONE)
    return ST_NONE;
  st_object_set_identity_hash (object, row.hash);
  g_hash_table_insert (reader->made, GSIZE_TO_POINTER (id), (gpointer) object);
  enqueue (reader, (Entry){ .object = object, .read_only = row.read_only }, &row, !is_whole);
  return object;
}

void
loam_reader_refresh (LoamReader *reader, StValue object, gboolean contents_too)
{
  LoamRow row;
  if (loam_row_cursor_read (&reader->cursor, st_object_id (object), &row)
      && row.shape->kind == st_kind_of (object) && row.shape->kind != ST_KIND_BLOCK)
    enqueue (reader, (Entry){ .object = object, .is_refresh = TRUE }, &row, contents_too);
}

/* ---- Filling them in ---- */

static const int *
slot_indices (LoamReader *reader, const LoamShape *shape)
{
  int *indices = g_hash_table_lookup (reader->indices, shape);
  if (!indices) {
    indices = g_new (int, shape->n_slots);
    for (guint i = 0; i < shape->n_slots; i++)
      indices[i] = st_class_slot_index (shape->klass, shape->slots[i]);
    g_hash_table_insert (reader->indices, (gpointer) shape, indices);
  }
  return indices;
}

/* Skips slots that the class has dropped, so the objects that they hold are not loaded. */
static void
fill_slots (LoamReader *reader, const Entry *entry)
{
  const int *indices = slot_indices (reader, entry->shape);
  LoamSpan items = { entry->body, entry->slots_length }, skipped;
  for (guint i = 0; i < entry->shape->n_slots; i++) {
    if (indices[i] < 0)
      loam_take_value (&items, &skipped);
    else
      st_object_set_slot (reader->vm, entry->object, indices[i], take_value (reader, &items));
  }
}

static void
refresh_slots (LoamReader *reader, const Entry *entry)
{
  LoamRow row = { .shape = (LoamShape *) entry->shape,
                  .slots = { entry->body, entry->slots_length } };
  const char *const *names = st_class_slot_names (st_class_of (reader->vm, entry->object));
  for (guint i = 0; names[i]; i++)
    st_object_set_slot (reader->vm, entry->object, i,
                        loam_reader_decode (reader, loam_row_slot (&row, names[i])));
}

static void
decode_elements (LoamReader *reader, LoamNodeType type, LoamSpan payload, GArray *elements)
{
  StValue string = ST_NONE;
  if (type == LOAM_NODE_TEXT)
    string = require_room (reader,
                           st_string_new (reader->vm, (const char *) payload.data, payload.length));
  for (gsize i = 0; string != ST_NONE && i < st_object_n_elements (string); i++)
    g_array_append_vals (elements, &(StValue){ st_object_element (string, i) }, 1);
  for (gsize i = 0; type == LOAM_NODE_BYTES && i < payload.length; i++)
    g_array_append_vals (elements, &(StValue){ st_int (payload.data[i]) }, 1);
  while (type == LOAM_NODE_VALUES && payload.length > 0)
    g_array_append_vals (elements, &(StValue){ take_value (reader, &payload) }, 1);
}

static void
fill_contents (LoamReader *reader, const Entry *entry)
{
  LoamNode root;
  LoamSpan contents = { entry->body + entry->slots_length, entry->contents_length };
  if (!read_root (reader, entry->shape, contents, &root))
    return;
  /* reader->payload cannot be used here: loading a string element would overwrite it. */
  g_autoptr (GString) buffer = root.height > 0 ? g_string_new (NULL) : NULL;
  LoamSpan payload = read_payload (reader, &root, buffer);
  if (entry->shape->kind == ST_KIND_BLOCK) {
    fill_block (reader, entry->object, payload);
    return;
  }

  GArray *elements = g_array_set_size (reader->elements, 0);
  decode_elements (reader, root.type, payload, elements);
  if (!st_object_set_elements (reader->vm, entry->object, (StValue *) elements->data,
                               elements->len))
    report_misfit (reader, entry->id);
}

/* Filling an object can queue more, which may move the array, so each entry is copied out. */
void
loam_reader_finish (LoamReader *reader)
{
  for (; reader->n_filled < reader->entries->len && loam_db_ok (reader->store->db);
       reader->n_filled++) {
    Entry entry = g_array_index (reader->entries, Entry, reader->n_filled);
    if (entry.is_refresh && loam_kind_has_slots (entry.shape->kind))
      refresh_slots (reader, &entry);
    else if (entry.shape->n_slots > 0)
      fill_slots (reader, &entry);
    if (entry.contents_length > 0)
      fill_contents (reader, &entry);
    if (entry.read_only)
      st_object_set_read_only (entry.object);
  }
}

gboolean
loam_reader_end (LoamReader *reader, GError **error)
{
  loam_reader_finish (reader);
  if (!loam_file_end (reader->store->file, error))
    return FALSE;

  for (guint i = 0; i < reader->entries->len; i++) {
    const Entry *entry = &g_array_index (reader->entries, Entry, i);
    if (!entry->is_refresh)
      st_object_set_id (reader->vm, entry->object, entry->id);
    if (!entry->is_refresh || entry->contents_length > 0)
      g_hash_table_remove (reader->store->layouts, GSIZE_TO_POINTER (entry->id));
  }
  return TRUE;
}

LoamRecord *
loam_reader_decode_record (LoamReader *reader, const char *kind, const char *key, LoamSpan fields)
{
  LoamRecord *record = loam_record_new (kind, key);
  record->vm = reader->vm;
  if (!loam_fields_are_valid (fields))
    loam_db_damaged (reader->store->db, _ ("the record %s/%s is malformed"), kind, key);

  LoamSpan name, value;
  while (loam_take_field (&fields, &name, &value)) {
    g_autofree char *field = loam_span_dup_text (name);
    if (!loam_record_set_plain (record, field, value))
      loam_record_set_value (record, field, reader->vm, loam_reader_decode (reader, value));
  }
  return record;
}
