#include "store/place.h"
#include "store/record-private.h"

static void
field_clear (gpointer data)
{
  LoamField *field = data;
  g_free ((gpointer) field->item.text.data);
  g_clear_pointer (&field->root, st_root_free);
}

LoamRecord *
loam_record_new (const char *kind, const char *key)
{
  LoamRecord *record = g_new0 (LoamRecord, 1);
  record->kind = g_strdup (kind);
  record->key = g_strdup (key);
  record->fields = loam_array_new (sizeof (LoamField), field_clear);
  return record;
}

LoamRecord *
loam_record_new_removed (const char *kind, const char *key)
{
  LoamRecord *record = loam_record_new (kind, key);
  record->is_removed = TRUE;
  return record;
}

void
loam_record_free (LoamRecord *record)
{
  g_array_unref (record->fields);
  g_free (record->kind);
  g_free (record->key);
  g_free (record);
}

GPtrArray *
loam_record_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) loam_record_free);
}

const char *
loam_record_get_kind (const LoamRecord *record)
{
  return record->kind;
}

const char *
loam_record_get_key (const LoamRecord *record)
{
  return record->key;
}

gboolean
loam_record_is_kind (const LoamRecord *record, const char *kind)
{
  return g_str_equal (record->kind, kind);
}

gint64
loam_record_get_card (const LoamRecord *record)
{
  return loam_record_card (record->kind, record->key);
}

void
loam_record_set_key (LoamRecord *record, const char *key)
{
  g_autofree char *old = record->key;
  record->key = g_strdup (key);
}

gboolean
loam_record_is_removed (const LoamRecord *record)
{
  return record->is_removed;
}

void
loam_record_set_quiet (LoamRecord *record)
{
  record->is_quiet = TRUE;
}

/* ---- Setting ---- */

static LoamField *
find_field (const LoamRecord *record, const char *name)
{
  for (guint i = 0; i < record->fields->len; i++)
    if (g_str_equal (g_array_index (record->fields, LoamField, i).name, name))
      return &g_array_index (record->fields, LoamField, i);
  return NULL;
}

static void
remove_field (LoamRecord *record, const char *name)
{
  const LoamField *field = find_field (record, name);
  if (field)
    g_array_remove_index (record->fields, field - (LoamField *) record->fields->data);
}

static void
set_field (LoamRecord *record, const char *name, LoamItem item, StRoot *root)
{
  LoamField field = { g_intern_string (name), item, root };
  remove_field (record, name);
  g_array_append_val (record->fields, field);
}

void
loam_record_set_boolean (LoamRecord *record, const char *field, gboolean truth)
{
  set_field (record, field, (LoamItem){ truth ? LOAM_TAG_TRUE : LOAM_TAG_FALSE }, NULL);
}

void
loam_record_set_int (LoamRecord *record, const char *field, gint64 number)
{
  set_field (record, field, (LoamItem){ LOAM_TAG_INTEGER, .number = number }, NULL);
}

void
loam_record_set_double (LoamRecord *record, const char *field, double number)
{
  set_field (record, field, (LoamItem){ LOAM_TAG_FLOAT, .real = number }, NULL);
}

void
loam_record_set_text (LoamRecord *record, const char *field, const char *text)
{
  if (text)
    set_field (record, field,
               (LoamItem){ LOAM_TAG_TEXT, .text = loam_span_of_text (g_strdup (text)) }, NULL);
  else
    remove_field (record, field);
}

void
loam_record_set_value (LoamRecord *record, const char *field, StVm *vm, StValue value)
{
  record->vm = vm;
  if (value != ST_NONE)
    set_field (record, field, (LoamItem){ LOAM_TAG_OBJECT }, st_root_new (vm, value));
  else
    remove_field (record, field);
}

gboolean
loam_record_set_plain (LoamRecord *record, const char *field, LoamSpan encoded)
{
  LoamItem item;
  if (!loam_take_item (&encoded, &item)
      || (item.tag > LOAM_TAG_INTEGER && item.tag != LOAM_TAG_FLOAT && item.tag != LOAM_TAG_TEXT))
    return FALSE;
  item.text = loam_span_of_text (loam_span_dup_text (item.text));
  set_field (record, field, item, NULL);
  return TRUE;
}

/* ---- Getting ---- */

static LoamItem
get_item (const LoamRecord *record, const char *name)
{
  const LoamField *field = find_field (record, name);
  return field ? field->item : (LoamItem){ LOAM_TAG_OBJECT };
}

gboolean
loam_record_get_boolean (const LoamRecord *record, const char *field, gboolean fallback)
{
  LoamTag tag = get_item (record, field).tag;
  return tag == LOAM_TAG_TRUE || (tag != LOAM_TAG_FALSE && fallback);
}

gint64
loam_record_get_int (const LoamRecord *record, const char *field, gint64 fallback)
{
  LoamItem item = get_item (record, field);
  return item.tag == LOAM_TAG_INTEGER ? item.number : fallback;
}

double
loam_record_get_double (const LoamRecord *record, const char *field, double fallback)
{
  LoamItem item = get_item (record, field);
  if (item.tag == LOAM_TAG_INTEGER)
    return (double) item.number;
  return item.tag == LOAM_TAG_FLOAT ? item.real : fallback;
}

const char *
loam_record_get_text (const LoamRecord *record, const char *field)
{
  return (const char *) get_item (record, field).text.data;
}

/* The file stores plain numbers and booleans in the same way as Smalltalk's. */
StValue
loam_record_get_value (const LoamRecord *record, const char *field)
{
  const LoamField *found = find_field (record, field);
  if (!found || !record->vm)
    return ST_NONE;
  switch (found->item.tag) {
  case LOAM_TAG_OBJECT:
    return st_root_get (found->root);
  case LOAM_TAG_INTEGER:
    return st_integer_new (record->vm, found->item.number);
  case LOAM_TAG_FLOAT:
    return st_float_new (record->vm, found->item.real);
  case LOAM_TAG_TEXT:
    return ST_NONE;
  default:
    return found->item.tag == LOAM_TAG_NIL ? ST_NIL : st_bool (found->item.tag == LOAM_TAG_TRUE);
  }
}
