#include "store/import-json.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "st-singletons.h"
#include "store/binding.h"
#include "store/contents.h"
#include "store/row.h"
#include "store/source.h"

/* An import consumes as many ids as its largest one, so this leaves room for many imports. */
#define MAX_ID (G_GINT64_CONSTANT (1) << 36)
/* Slots, captures and fields are found by searching, and no class can have more slots. */
#define MAX_MEMBERS 1024
/* For a card file. Each new combination of a class and slots costs more than the last. */
#define MAX_SHAPES 5000
#define MAX_ADDRESS_BYTES 2000

gboolean
loam_import_fail (LoamImport *import, const LoamJson *at, const char *format, ...)
{
  if (!loam_db_ok (import->store->db))
    return FALSE;
  va_list args;
  va_start (args, format);
  g_autofree char *cause = g_strdup_vprintf (format, args);
  va_end (args);
  g_autofree char *valid = g_utf8_make_valid (cause, -1);
  g_autofree char *place = loam_json_file_locate (import->file, at);
  return loam_db_fail (import->store->db, LOAM_STORE_ERROR_INVALID, _ ("Cannot import %s: %s: %s."),
                       import->folder, place, valid);
}

const LoamJson *
loam_import_require (LoamImport *import, const LoamJson *object, const char *key, StJsonToken type)
{
  static const LoamJson no_text = { ST_JSON_STRING, .text = "" };
  static const LoamJson no_children = { ST_JSON_ARRAY };
  static const char *const names[] = {
    [ST_JSON_INTEGER] = N_ ("expected \"%s\" with an integer"),
    [ST_JSON_STRING] = N_ ("expected \"%s\" with a string"),
    [ST_JSON_ARRAY] = N_ ("expected \"%s\" with an array"),
    [ST_JSON_OBJECT] = N_ ("expected \"%s\" with an object"),
  };
  const LoamJson *member = loam_json_member (object, key);
  if (member && member->type == type)
    return member;
  g_autoptr (GString) cause = g_string_new (_ (names[type]));
  g_string_replace (cause, "%s", key, 1);
  loam_import_fail (import, member ? member : object, "%s", cause->str);
  return type >= ST_JSON_ARRAY ? &no_children : &no_text;
}

const char *
loam_import_require_name (LoamImport *import, const LoamJson *object, const char *key)
{
  const LoamJson *name = loam_import_require (import, object, key, ST_JSON_STRING);
  if (name->length > 0 && g_utf8_validate_len (name->text, name->length, NULL)
      && !strchr (name->text, '\n'))
    return name->text;
  loam_import_fail (import, name, _ ("expected a name"));
  return "";
}

const LoamJson *
loam_import_members (LoamImport *import, const LoamJson *object, const char *key)
{
  const LoamJson *first = loam_json_member (object, key)
                              ? loam_import_require (import, object, key, ST_JSON_OBJECT)->first
                              : NULL;
  if (first && loam_json_member (object, key)->length > MAX_MEMBERS)
    loam_import_fail (import, first, _ ("expected at most %d names"), MAX_MEMBERS);
  for (const LoamJson *member = first; member; member = member->next)
    if (!*member->key || strpbrk (member->key, " \n") || !g_utf8_validate (member->key, -1, NULL))
      loam_import_fail (import, member, _ ("\"%s\" is not a name"), member->key);
  return loam_db_ok (import->store->db) ? first : NULL;
}

static LoamSpan
span_of (const LoamJson *json)
{
  return (LoamSpan){ (const guint8 *) json->text, json->length };
}

static gint64
require_number (LoamImport *import, const LoamJson *object, const char *key, gint64 most)
{
  const LoamJson *json = loam_import_require (import, object, key, ST_JSON_INTEGER);
  gint64 number = 0;
  if (!g_ascii_string_to_signed (json->text, 10, 1, most, &number, NULL))
    loam_import_fail (import, json, _ ("expected a number from 1 to %" PRId64), most);
  return number;
}

/* ---- Contents ---- */

typedef struct {
  LoamNodeType type;
  LoamSpan rest;
} Payload;

static gboolean
skip_element (Payload *payload)
{
  LoamSpan *rest = &payload->rest, value;
  if (payload->type == LOAM_NODE_VALUES || rest->length == 0)
    return loam_take_value (rest, &value);
  do {
    rest->data++;
    rest->length--;
  } while (payload->type == LOAM_NODE_TEXT && rest->length > 0 && (*rest->data & 0xC0) == 0x80);
  return TRUE;
}

static gsize
copy_elements (GString *out, gsize start, gsize count, gpointer data)
{
  Payload *payload = data;
  LoamSpan before = payload->rest;
  for (gsize i = 0; i < count; i++)
    skip_element (payload);
  loam_put_span (out, (LoamSpan){ before.data, before.length - payload->rest.length });
  return count;
}

static void
write_row (LoamImport *import, LoamRow row, LoamSpan elements)
{
  Payload payload = { loam_node_type_for (row.shape->kind), elements }, counter = payload;
  LoamElements source = { payload.type, 0, copy_elements, &payload };
  while (skip_element (&counter))
    source.n_positions++;

  g_autoptr (GString) contents = g_string_new (NULL);
  g_autoptr (LoamLayout) layout = NULL;
  if (row.shape->kind == ST_KIND_BLOCK)
    loam_put_leaf (contents, payload.type, source.n_positions, elements);
  else if (loam_shape_has_contents (row.shape))
    layout = loam_contents_write (import->store->file, &source, NULL, NULL, contents);
  row.contents = loam_span_of_string (contents);
  loam_row_write (import->store->file, &row);
}

/* ---- Values ---- */

static void
note_text (LoamImport *import, const LoamJson *text)
{
  if (g_ascii_strncasecmp (text->text, "http", 4) == 0)
    g_ptr_array_add (import->report->addresses,
                     g_strndup (text->text, MIN (text->length, MAX_ADDRESS_BYTES)));
}

static void
put_string (LoamImport *import, GString *out, const LoamJson *text, gboolean read_only)
{
  note_text (import, text);
  LoamFile *file = import->store->file;
  gint64 id = file->next.object++;
  LoamShape *shape = loam_shape_ensure (file, "String", "String", ST_KIND_STRING, NULL);
  write_row (import, (LoamRow){ id, shape, read_only, loam_default_hash (id) }, span_of (text));
  loam_put_number (out, LOAM_TAG_OBJECT, id);
}

static void
put_integer (GString *out, const LoamJson *json)
{
  gint64 number;
  if (g_ascii_string_to_signed (json->text, 10, ST_INT_MIN, ST_INT_MAX, &number, NULL))
    loam_put_number (out, LOAM_TAG_INTEGER, number);
  else
    loam_put_text (out, LOAM_TAG_LARGE_INTEGER, span_of (json));
}

static void
put_special_float (LoamImport *import, GString *out, const LoamJson *name)
{
  if (!g_strv_contains ((const char *[]){ "nan", "inf", "-inf", NULL }, name->text))
    loam_import_fail (import, name, _ ("expected \"nan\", \"inf\" or \"-inf\""));
  loam_put_item (out, &(LoamItem){ LOAM_TAG_FLOAT, .real = g_ascii_strtod (name->text, NULL) });
}

static void
put_character (LoamImport *import, GString *out, const LoamJson *text)
{
  if (text->length != (gsize) g_utf8_skip[(guchar) *text->text])
    loam_import_fail (import, text, _ ("expected one character"));
  else
    loam_put_number (out, LOAM_TAG_CHARACTER, g_utf8_get_char (text->text));
}

static void
put_singleton (LoamImport *import, GString *out, const LoamJson *name)
{
  if (st_singleton_find (import->store->vm, name->text) == ST_NONE)
    loam_import_fail (import, name, _ ("Loam has no object of its own named %s"), name->text);
  loam_put_text (out, LOAM_TAG_SINGLETON, loam_span_of_text (name->text));
}

static gboolean
fail_without_class (LoamImport *import, const LoamJson *at, const char *name)
{
  return loam_import_fail (import, at, _ ("there is no class named %s in the export or in Loam"),
                           name);
}

static void
count_shape (LoamImport *import, const LoamJson *at, const LoamShape *shape)
{
  g_hash_table_add (import->shapes, (gpointer) shape);
  if (import->packed && g_hash_table_size (import->shapes) > MAX_SHAPES)
    loam_import_fail (
        import, at,
        _ ("a card file holds at most %d kinds of object. An export to a folder has no limit"),
        MAX_SHAPES);
}

static void
put_class (LoamImport *import, GString *out, const LoamJson *json, const char *tag)
{
  if (!loam_db_ok (import->store->db))
    return;
  const char *full_name = loam_import_require_name (import, json, tag);
  g_autofree char *name = loam_instance_side_name (full_name);
  StClass *klass = st_vm_find_class (import->store->vm, name);
  if (!klass && g_str_equal (tag, "class"))
    fail_without_class (import, json, name);
  LoamShape *shape =
      klass ? loam_shape_of_class (import->store, klass)
            : loam_shape_ensure (import->store->file, name, "Object", ST_KIND_CLASS, NULL);
  count_shape (import, json, shape);
  loam_put_number (out, g_str_equal (name, full_name) ? LOAM_TAG_CLASS : LOAM_TAG_METACLASS,
                   shape->id);
}

/* Answers the kind of the object. */
static StKind
put_reference (LoamImport *import, GString *out, const LoamJson *json)
{
  gint64 id = require_number (import, json, "ref", MAX_ID);
  StKind kind = GPOINTER_TO_INT (g_hash_table_lookup (import->kinds, GSIZE_TO_POINTER (id)));
  if (kind == ST_KIND_NIL)
    loam_import_fail (import, json, _ ("there is no object with the id %" PRId64), id);
  loam_put_number (out, LOAM_TAG_OBJECT, id + import->offset);
  return kind;
}

static void
put_tagged (LoamImport *import, GString *out, const LoamJson *json)
{
  const char *tag = json->length == 1 ? json->first->key : "";
  const LoamJson *text = json->first;
  gboolean has_text = json->length == 1 && text->type == ST_JSON_STRING;

  if (g_str_equal (tag, "ref")) {
    put_reference (import, out, json);
  } else if (g_str_equal (tag, "class") || g_str_equal (tag, "removedClass")) {
    put_class (import, out, json, tag);
  } else if (has_text && g_str_equal (tag, "literal")) {
    put_string (import, out, text, TRUE);
  } else if (has_text && g_str_equal (tag, "symbol")) {
    loam_put_text (out, LOAM_TAG_SYMBOL, span_of (text));
  } else if (has_text && g_str_equal (tag, "text")) {
    loam_put_text (out, LOAM_TAG_TEXT, span_of (text));
  } else if (has_text && g_str_equal (tag, "global")) {
    put_singleton (import, out, text);
  } else if (has_text && g_str_equal (tag, "character")) {
    put_character (import, out, text);
  } else if (has_text && g_str_equal (tag, "float")) {
    put_special_float (import, out, text);
  } else {
    loam_import_fail (import, json,
                      _ ("expected a value such as {\"ref\": 1} or {\"symbol\": \"a\"}"));
  }
}

void
loam_import_put_value (LoamImport *import, GString *out, const LoamJson *json)
{
  switch (json->type) {
  case ST_JSON_NULL:
    loam_put_span (out, loam_nil_span);
    break;
  case ST_JSON_FALSE:
  case ST_JSON_TRUE:
    loam_put_number (out, json->type == ST_JSON_TRUE ? LOAM_TAG_TRUE : LOAM_TAG_FALSE, 0);
    break;
  case ST_JSON_INTEGER:
    put_integer (out, json);
    break;
  case ST_JSON_FLOAT:
    loam_put_item (out, &(LoamItem){ LOAM_TAG_FLOAT, .real = g_ascii_strtod (json->text, NULL) });
    break;
  case ST_JSON_STRING:
    put_string (import, out, json, FALSE);
    break;
  case ST_JSON_OBJECT:
    put_tagged (import, out, json);
    break;
  default:
    loam_import_fail (import, json,
                      _ ("expected a value, and a collection is an object of its own"));
    break;
  }
}

/* ---- Objects ---- */

static void
put_capture (LoamImport *import, GString *out, const LoamJson *capture)
{
  g_autoptr (GString) value = g_string_new (NULL);
  gboolean is_cell = FALSE;
  if (loam_json_member (capture, "ref"))
    is_cell = put_reference (import, value, capture) == ST_KIND_CELL;
  else
    loam_import_put_value (import, value, capture);
  loam_put_text (out, LOAM_TAG_TEXT, loam_span_of_text (capture->key));
  loam_put_number (out, is_cell ? LOAM_TAG_TRUE : LOAM_TAG_FALSE, 0);
  loam_put_span (out, loam_span_of_string (value));
}

char *
loam_import_name_block (const char *source)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, source, -1);
  return g_strconcat ("block ", digest, NULL);
}

/* Blocks are noted here, because one in a dropped slot is not loaded into the heap. The source is
 * decoded as the reader will decode it. */
static void
note_block (LoamImport *import, const LoamJson *klass, const LoamJson *text)
{
  const LoamJson *name = loam_json_member (klass, "class");
  g_autofree char *class_name =
      loam_instance_side_name (name && name->type == ST_JSON_STRING ? name->text : "");
  char *source = loam_span_dup_text (span_of (text));
  g_ptr_array_add (import->report->sources, source);
  if (klass->length != 1 || !st_vm_find_class (import->store->vm, class_name)
      || !g_hash_table_contains (import->report->code, class_name))
    g_hash_table_add (import->report->code, loam_import_name_block (source));
}

static void
put_block (LoamImport *import, GString *out, const LoamJson *block)
{
  const LoamJson *klass = loam_import_require (import, block, "in", ST_JSON_OBJECT);
  const LoamJson *self = loam_json_member (block, "self");
  const LoamJson *source = loam_import_require (import, block, "source", ST_JSON_STRING);
  note_block (import, klass, source);
  loam_put_text (out, LOAM_TAG_TEXT, span_of (source));
  put_class (import, out, klass,
             loam_json_member (klass, "removedClass") ? "removedClass" : "class");
  loam_import_put_value (import, out, self ? self : &(LoamJson){ ST_JSON_NULL });
  for (const LoamJson *each = loam_import_members (import, block, "captures"); each;
       each = each->next)
    put_capture (import, out, each);
}

static void
put_bytes (LoamImport *import, GString *out, const LoamJson *base64)
{
  gsize length;
  g_autofree guint8 *bytes = g_base64_decode (base64->text, &length);
  g_autofree char *again = g_base64_encode (bytes, length);
  if (!loam_span_equal (loam_span_of_text (again), span_of (base64)))
    loam_import_fail (import, base64, _ ("expected Base64"));
  loam_put_span (out, (LoamSpan){ bytes, length });
}

static void
put_elements (LoamImport *import, GString *out, const LoamJson *list, gboolean in_pairs)
{
  for (const LoamJson *each = list->first; each; each = each->next) {
    if (!in_pairs) {
      loam_import_put_value (import, out, each);
    } else if (each->type == ST_JSON_ARRAY && each->length == 2) {
      loam_import_put_value (import, out, each->first);
      loam_import_put_value (import, out, each->first->next);
    } else {
      loam_import_fail (import, each, _ ("expected a key and a value, as in [\"a\", 1]"));
    }
  }
}

static void
put_contents (LoamImport *import, GString *out, const LoamJson *object, StKind kind)
{
  const LoamJson *text =
      kind == ST_KIND_STRING ? loam_import_require (import, object, "text", ST_JSON_STRING) : NULL;
  if (text)
    note_text (import, text);
  if (text)
    loam_put_span (out, span_of (text));
  else if (kind == ST_KIND_BYTES)
    put_bytes (import, out, loam_import_require (import, object, "bytes", ST_JSON_STRING));
  else if (kind == ST_KIND_BLOCK)
    put_block (import, out, loam_import_require (import, object, "block", ST_JSON_OBJECT));
  else if (kind >= ST_KIND_ARRAY && kind <= ST_KIND_MAP)
    put_elements (import, out,
                  loam_import_require (import, object, kind == ST_KIND_MAP ? "entries" : "elements",
                                       ST_JSON_ARRAY),
                  kind == ST_KIND_MAP);
}

/* They may be misspelt, or lost from the class in a merge. */
static void
warn_of_unknown_slots (LoamImport *import, const StClass *klass, const char *const *slots)
{
  for (; slots && *slots; slots++)
    if (st_class_slot_index (klass, *slots) < 0)
      loam_store_add_problem (import->store,
                              _ ("The import has values for a slot “%s”, which %s does not have. "
                                 "They stay in the file, unused."),
                              *slots, st_class_name (klass));
}

static LoamShape *
find_shape (LoamImport *import, const LoamJson *object, StKind kind, const char *const *slots)
{
  LoamStore *store = import->store;
  const char *name = loam_import_require_name (import, object, "class");
  StClass *klass = st_vm_find_class (store->vm, name);
  if (kind == ST_KIND_STRING && g_str_equal (name, "String"))
    return loam_shape_ensure (store->file, name, name, kind, NULL);
  if (loam_json_member (object, "removedFrom"))
    return loam_shape_ensure (
        store->file, name, loam_import_require_name (import, object, "removedFrom"), kind, slots);

  if (!klass || st_class_is_meta (klass))
    fail_without_class (import, object, name);
  else if (st_class_instance_kind (klass) != kind)
    loam_import_fail (import, object, _ ("an instance of %s is not of the kind \"%s\""), name,
                      loam_kind_name (kind));
  else
    warn_of_unknown_slots (import, klass, slots);
  return loam_db_ok (store->db) ? loam_shape_with_slots (store, klass, slots) : NULL;
}

static void
import_object (LoamImport *import, const LoamJson *object)
{
  gint64 id = require_number (import, object, "id", MAX_ID);
  StKind kind = GPOINTER_TO_INT (g_hash_table_lookup (import->kinds, GSIZE_TO_POINTER (id)));
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (8, NULL, TRUE);
  g_autoptr (GString) slots = g_string_new (NULL);
  g_autoptr (GString) elements = g_string_new (NULL);

  for (const LoamJson *slot = loam_import_members (import, object, "slots"); slot;
       slot = slot->next) {
    if (!loam_kind_has_slots (kind)
        || loam_json_member (loam_json_member (object, "slots"), slot->key) != slot)
      loam_import_fail (import, slot, _ ("the slot %s is one too many"), slot->key);
    g_ptr_array_add (names, (gpointer) slot->key);
    loam_import_put_value (import, slots, slot);
  }
  put_contents (import, elements, object, kind);

  const LoamJson *read_only = loam_json_member (object, "readOnly");
  LoamRow row = {
    .id = id + import->offset,
    .shape = find_shape (import, object, kind, (const char *const *) names->pdata),
    .read_only = read_only && read_only->type == ST_JSON_TRUE,
    .hash = loam_json_member (object, "hash")
                ? require_number (import, object, "hash", LOAM_HASH_MAX)
                : loam_default_hash (id + import->offset),
    .slots = loam_span_of_string (slots),
  };
  count_shape (import, object, row.shape);
  if (loam_db_ok (import->store->db))
    write_row (import, row, loam_span_of_string (elements));
}

/* Answers the object's id. */
static gint64
declare_object (LoamImport *import, const LoamJson *object)
{
  gint64 id = require_number (import, object, "id", MAX_ID);
  StKind kind = ST_KIND_OBJECT;
  if (loam_json_member (object, "kind")
      && (!loam_kind_parse (loam_import_require_name (import, object, "kind"), &kind)
          || kind == ST_KIND_CLASS))
    loam_import_fail (import, loam_json_member (object, "kind"),
                      _ ("there is no such kind of object"));
  if (!g_hash_table_insert (import->kinds, GSIZE_TO_POINTER (id), GINT_TO_POINTER (kind)))
    loam_import_fail (import, object, _ ("a second object has the id %" PRId64), id);
  return id;
}

void
loam_import_objects (LoamImport *import)
{
  LoamFile *file = import->store->file;
  const LoamJson *root = loam_json_file_get_root (import->file);
  if (root->type != ST_JSON_ARRAY) {
    loam_import_fail (import, root, _ ("expected an array of objects"));
    return;
  }

  gint64 largest = 0;
  for (const LoamJson *object = root->first; object; object = object->next) {
    gint64 id = declare_object (import, object);
    largest = MAX (largest, id);
  }
  import->offset = file->next.object - 1;
  file->next.object += largest;
  if (file->next.object > (gint64) ST_ID_MAX / 4)
    loam_import_fail (import, root, _ ("its ids are too large for this world"));

  for (const LoamJson *object = root->first; object && loam_db_ok (file->db); object = object->next)
    import_object (import, object);
}
