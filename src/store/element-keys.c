#include "store/element-keys.h"

#include "store/contents.h"
#include "store/row.h"

/* Enough for an array of dates. It also ends cycles. */
#define MAX_DEPTH 5

struct LoamElementKeys {
  LoamStore *store;
  GHashTable *numbers;   /* By GBytes that describe a value. */
  GHashTable *by_object; /* For an object's id, its key by equality. */
};

LoamElementKeys *
loam_element_keys_new (LoamStore *store)
{
  LoamElementKeys *keys = g_new (LoamElementKeys, 1);
  keys->store = store;
  keys->numbers =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  keys->by_object = g_hash_table_new (NULL, NULL);
  return keys;
}

void
loam_element_keys_free (LoamElementKeys *keys)
{
  g_hash_table_unref (keys->numbers);
  g_hash_table_unref (keys->by_object);
  g_free (keys);
}

static guint
intern (LoamElementKeys *keys, LoamSpan description)
{
  g_autoptr (GBytes) bytes = loam_span_dup_bytes (description);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (keys->numbers, bytes));
  if (number == 0) {
    number = g_hash_table_size (keys->numbers) + 1;
    g_hash_table_insert (keys->numbers, g_steal_pointer (&bytes), GUINT_TO_POINTER (number));
  }
  return number;
}

static gboolean
has_own_equality (StVm *vm, const LoamShape *shape)
{
  StMethod *method = shape->klass ? st_class_lookup (vm, shape->klass, "=") : NULL;
  return method
         && !st_class_inherits (st_vm_find_kernel_class (vm, "Object"), st_method_class (method));
}

static void describe (LoamElementKeys *keys, GString *out, LoamSpan values, guint depth);

/* Answers FALSE, having added nothing, for an object that is equal only to itself. */
static gboolean
describe_object (LoamElementKeys *keys, GString *out, gint64 id, guint depth)
{
  LoamFile *file = keys->store->file;
  LoamRow row;
  g_autoptr (GBytes) body = depth < MAX_DEPTH ? loam_row_read (file, id, &row) : NULL;
  if (!body || !has_own_equality (keys->store->vm, row.shape))
    return FALSE;

  g_autoptr (GString) payload = g_string_new (NULL);
  if (row.contents.length > 0)
    loam_contents_read (file, row.contents, payload);
  if (row.shape->kind == ST_KIND_STRING || row.shape->kind == ST_KIND_BYTES) {
    /* A string equals the symbol that is spelled like it. */
    loam_put_text (out, row.shape->kind == ST_KIND_STRING ? LOAM_TAG_SYMBOL : LOAM_TAG_TEXT,
                   loam_span_of_string (payload));
    return TRUE;
  }
  loam_put_text (out, LOAM_TAG_SINGLETON, loam_span_of_text (row.shape->class_name));
  describe (keys, out, row.slots, depth + 1);
  describe (keys, out, loam_span_of_string (payload), depth + 1);
  return TRUE;
}

static void
describe (LoamElementKeys *keys, GString *out, LoamSpan values, guint depth)
{
  LoamItem item;
  while (loam_take_item (&values, &item)) {
    if (item.tag == LOAM_TAG_FLOAT && ABS (item.real) < 1e15
        && item.real == (double) (gint64) item.real)
      loam_put_number (out, LOAM_TAG_INTEGER, (gint64) item.real);
    else if (item.tag != LOAM_TAG_OBJECT || !describe_object (keys, out, item.number, depth))
      loam_put_item (out, &item);
  }
}

guint
loam_element_key (LoamElementKeys *keys, LoamSpan value, gboolean by_equality)
{
  if (!by_equality)
    return intern (keys, value);

  gpointer id = GSIZE_TO_POINTER (loam_value_object (value));
  guint key = GPOINTER_TO_UINT (g_hash_table_lookup (keys->by_object, id));
  if (key != 0)
    return key;
  g_autoptr (GString) description = g_string_new (NULL);
  describe (keys, description, value, 0);
  key = intern (keys, loam_span_of_string (description));
  if (id)
    g_hash_table_insert (keys->by_object, id, GUINT_TO_POINTER (key));
  return key;
}
