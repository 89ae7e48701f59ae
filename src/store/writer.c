#include "store/writer.h"

#include "st-singletons.h"
#include "store/binding.h"
#include "store/contents.h"
#include "store/row.h"

struct LoamWriter {
  LoamStore *store;
  StVm *vm;
  LoamJournal *journal;
  GArray *new_objects; /* Of StValue, in the order of their ids. */
  GHashTable *layouts; /* What store->layouts is to become, by id; NULL for none. */
  GHashTable *used;    /* The classes that got instances. */
  GString *slots;
  GString *contents;
};

LoamWriter *
loam_writer_new (LoamStore *store, LoamJournal *journal)
{
  LoamWriter *writer = g_new (LoamWriter, 1);
  *writer = (LoamWriter){
    store,
    store->vm,
    journal,
    g_array_new (FALSE, FALSE, sizeof (StValue)),
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) loam_layout_free),
    g_hash_table_new (NULL, NULL),
    g_string_new (NULL),
    g_string_new (NULL),
  };
  return writer;
}

static gboolean
install_layout (gpointer id, gpointer layout, gpointer layouts)
{
  if (layout)
    g_hash_table_insert (layouts, id, layout);
  else
    g_hash_table_remove (layouts, id);
  return TRUE;
}

void
loam_writer_close (LoamWriter *writer, gboolean saved)
{
  if (saved)
    g_hash_table_foreach_steal (writer->layouts, install_layout, writer->store->layouts);
  for (guint i = 0; !saved && i < writer->new_objects->len; i++)
    st_object_set_id (writer->vm, g_array_index (writer->new_objects, StValue, i), 0);

  g_array_unref (writer->new_objects);
  g_hash_table_unref (writer->layouts);
  g_hash_table_unref (writer->used);
  g_string_free (writer->slots, TRUE);
  g_string_free (writer->contents, TRUE);
  g_free (writer);
}

/* ---- Values ---- */

static void
encode_class (LoamWriter *writer, GString *out, StClass *klass)
{
  loam_put_number (out, st_class_is_meta (klass) ? LOAM_TAG_METACLASS : LOAM_TAG_CLASS,
                   loam_shape_of_class (writer->store, st_class_instance_side (klass))->id);
}

static void
encode_large_integer (GString *out, StValue integer)
{
  g_autofree char *digits = st_integer_print (integer, 10);
  loam_put_text (out, LOAM_TAG_LARGE_INTEGER, loam_span_of_text (digits));
}

static void
encode_symbol (GString *out, StValue symbol)
{
  g_autoptr (GString) text = g_string_new (NULL);
  st_string_append_to (text, symbol, 0, st_object_n_elements (symbol));
  loam_put_text (out, LOAM_TAG_SYMBOL, loam_span_of_string (text));
}

/* Also fixes the identity hash now. Assigning one is not a logged write, so a hash that was
 * assigned later would never be saved. */
static gint64
ensure_id (LoamWriter *writer, StValue object)
{
  gint64 id = st_object_id (object);
  if (id != 0)
    return id;
  id = writer->store->file->next.object++;
  st_object_set_id (writer->vm, object, id);
  if (st_object_peek_identity_hash (object) == 0)
    st_object_set_identity_hash (object, loam_default_hash (id));
  g_array_append_val (writer->new_objects, object);
  return id;
}

static void
encode_object (LoamWriter *writer, GString *out, StValue object)
{
  const char *name = st_singleton_name (writer->vm, object);
  if (name)
    loam_put_text (out, LOAM_TAG_SINGLETON, loam_span_of_text (name));
  else
    loam_put_number (out, LOAM_TAG_OBJECT, ensure_id (writer, object));
}

void
loam_writer_encode (LoamWriter *writer, GString *out, StValue value)
{
  LoamItem number = { LOAM_TAG_FLOAT };
  switch (st_kind_of (value)) {
  case ST_KIND_NIL:
    loam_put_span (out, loam_nil_span);
    break;
  case ST_KIND_BOOLEAN:
    loam_put_number (out, value == ST_TRUE ? LOAM_TAG_TRUE : LOAM_TAG_FALSE, 0);
    break;
  case ST_KIND_INTEGER:
    if (st_is_int (value))
      loam_put_number (out, LOAM_TAG_INTEGER, st_int_value (value));
    else
      encode_large_integer (out, value);
    break;
  case ST_KIND_FLOAT:
    st_number_to_double (writer->vm, value, &number.real);
    loam_put_item (out, &number);
    break;
  case ST_KIND_CHARACTER:
    loam_put_number (out, LOAM_TAG_CHARACTER, st_char_value (value));
    break;
  case ST_KIND_SYMBOL:
    encode_symbol (out, value);
    break;
  case ST_KIND_CLASS:
    encode_class (writer, out, st_class_from_value (writer->vm, value));
    break;
  default:
    encode_object (writer, out, value);
  }
}

/* ---- Contents ---- */

typedef struct {
  LoamWriter *writer;
  StValue object;
} Collection;

static gsize
encode_elements (GString *out, gsize start, gsize count, gpointer data)
{
  const Collection *collection = data;
  StValue object = collection->object;
  gsize before = out->len, written = 0;

  if (st_kind_of (object) == ST_KIND_STRING) {
    st_string_append_to (out, object, start, count);
    written = count;
  } else if (st_kind_of (object) == ST_KIND_BYTES) {
    loam_put_span (out, (LoamSpan){ st_bytes_data (object) + start, count });
    written = count;
  } else {
    for (gsize i = start; i < start + count; i++) {
      StValue element = st_object_element (object, i);
      if (element != ST_NONE)
        loam_writer_encode (collection->writer, out, element);
      written += element != ST_NONE;
    }
  }
  collection->writer->store->bytes_written += out->len - before;
  return written;
}

static void
encode_collection (LoamWriter *writer, StValue object, const LoamLayout *old, GArray *edits)
{
  Collection collection = { writer, object };
  LoamElements elements = { loam_node_type_for (st_kind_of (object)), st_object_n_elements (object),
                            encode_elements, &collection };
  LoamLayout *layout = loam_contents_write (writer->store->file, &elements, old, edits,
                                            g_string_truncate (writer->contents, 0));
  if (layout || old)
    g_hash_table_insert (writer->layouts, GSIZE_TO_POINTER (st_object_id (object)), layout);
}

static void
encode_block (LoamWriter *writer, StValue block)
{
  g_autoptr (GString) items = g_string_new (NULL);
  g_autofree char *source = st_block_source (block);
  loam_put_text (items, LOAM_TAG_TEXT, loam_span_of_text (source));
  encode_class (writer, items, st_block_class (block));
  loam_writer_encode (writer, items, st_block_self (block));

  guint n_captures = st_block_n_captures (block);
  for (guint i = 0; i < n_captures; i++) {
    StValue capture = st_block_capture (block, i);
    loam_put_text (items, LOAM_TAG_TEXT, loam_span_of_text (st_block_capture_name (block, i)));
    loam_writer_encode (writer, items, st_bool (st_kind_of (capture) == ST_KIND_CELL));
    loam_writer_encode (writer, items, capture);
  }
  loam_put_leaf (writer->contents, LOAM_NODE_VALUES, 3 + 3 * n_captures,
                 loam_span_of_string (items));
}

/* ---- New objects ---- */

static void
write_row (LoamWriter *writer, StValue object, LoamShape *shape, LoamSpan contents)
{
  LoamRow row = {
    st_object_id (object),
    shape,
    st_object_is_read_only (object),
    st_object_peek_identity_hash (object),
    loam_span_of_string (writer->slots),
    contents,
  };
  loam_row_write (writer->store->file, &row);
}

static void
insert (LoamWriter *writer, StValue object)
{
  StClass *klass = st_class_of (writer->vm, object);
  LoamShape *shape = loam_shape_of_instances (writer->store, klass);
  if (!loam_shape_is_kernel (shape) && g_hash_table_add (writer->used, klass))
    loam_journal_note_use (writer->journal, klass);

  g_string_truncate (writer->slots, 0);
  g_string_truncate (writer->contents, 0);
  for (guint i = 0; i < shape->n_slots; i++)
    loam_writer_encode (writer, writer->slots, st_object_slot (writer->vm, object, i));
  if (shape->kind == ST_KIND_BLOCK)
    encode_block (writer, object);
  else if (loam_shape_has_contents (shape))
    encode_collection (writer, object, NULL, NULL);
  write_row (writer, object, shape, loam_span_of_string (writer->contents));
}

/* Writing a row can give ids to more objects, so the queue grows during the loop. */
void
loam_writer_finish (LoamWriter *writer)
{
  for (guint i = 0; i < writer->new_objects->len && loam_db_ok (writer->store->db); i++)
    insert (writer, g_array_index (writer->new_objects, StValue, i));
}

/* ---- Changed objects ---- */

static void
note_slot (LoamWriter *writer, const LoamRow *old, const char *name, LoamSpan value)
{
  LoamSpan old_value = loam_row_slot (old, name);
  if (!loam_span_equal (old_value, value))
    loam_journal_note (writer->journal, &(LoamPlace){ LOAM_PLACE_SLOT, old->id, "", name },
                       old_value);
}

/* Keeps the stored values of slots that the class has dropped, in case it declares them again. */
static LoamShape *
keep_unknown_slots (LoamWriter *writer, const LoamRow *old, LoamShape *shape)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (shape->n_slots + 1, NULL, TRUE);
  for (guint i = 0; i < shape->n_slots; i++)
    g_ptr_array_add (names, (gpointer) shape->slots[i]);

  for (guint i = 0; i < old->shape->n_slots; i++) {
    const char *name = old->shape->slots[i];
    LoamSpan value = loam_row_slot (old, name);
    if (g_ptr_array_find (names, name, NULL) || loam_span_equal (value, loam_nil_span))
      continue;
    g_ptr_array_add (names, (gpointer) name);
    loam_put_span (writer->slots, value);
  }
  if (names->len == shape->n_slots)
    return shape;
  return loam_shape_with_slots (writer->store, shape->klass, (const char *const *) names->pdata);
}

static LoamSpan
update_contents (LoamWriter *writer, StValue object, const LoamRow *old, GArray *edits)
{
  LoamFile *file = writer->store->file;
  const LoamLayout *layout =
      g_hash_table_lookup (writer->store->layouts, GSIZE_TO_POINTER (old->id));
  g_autoptr (LoamLayout) from_file = NULL;
  LoamNode root;
  if (!layout && loam_node_parse (file, old->contents, &root))
    layout = from_file = loam_layout_read (file, &root);

  encode_collection (writer, object, layout, edits);
  LoamSpan contents = loam_span_of_string (writer->contents);
  if (!loam_span_equal (contents, old->contents))
    loam_journal_note (writer->journal, &(LoamPlace){ LOAM_PLACE_CONTENTS, old->id, "", "" },
                       old->contents);
  return contents;
}

void
loam_writer_update (LoamWriter *writer, StValue object, GArray *edits)
{
  LoamRow old;
  g_autoptr (GBytes) body = loam_row_read (writer->store->file, st_object_id (object), &old);
  if (!body)
    return;

  LoamShape *shape = loam_shape_of_instances (writer->store, st_class_of (writer->vm, object));
  GString *slots = g_string_truncate (writer->slots, 0);
  for (guint i = 0; i < shape->n_slots; i++) {
    gsize start = slots->len;
    loam_writer_encode (writer, slots, st_object_slot (writer->vm, object, i));
    note_slot (writer, &old, shape->slots[i],
               (LoamSpan){ (const guint8 *) slots->str + start, slots->len - start });
  }
  if (old.shape != shape)
    shape = keep_unknown_slots (writer, &old, shape);
  write_row (writer, object, shape,
             edits ? update_contents (writer, object, &old, edits) : old.contents);
}
