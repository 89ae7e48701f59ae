/* Reading an export: its code, then its objects, then the variables and records that reach them. */
#include <glib/gi18n.h>
#include <string.h>

#include "base/text.h"
#include "st-tonel.h"
#include "store/arrow-keys.h"
#include "store/binding.h"
#include "store/card-file.h"
#include "store/export-json.h"
#include "store/export.h"
#include "store/import-json.h"
#include "store/name-clashes.h"
#include "store/place.h"
#include "store/reader.h"
#include "store/source.h"

/* ---- Code ---- */

/* Relative paths, of the files in a folder and in the folders right inside it. */
static void
find_tonel (const char *folder, const char *relative, gboolean descend, GPtrArray *names)
{
  g_autofree char *path = g_build_filename (folder, relative, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *child = g_build_filename (relative, name, NULL);
    g_autofree char *child_path = g_build_filename (path, name, NULL);
    if (g_str_has_suffix (name, ".st") && g_file_test (child_path, G_FILE_TEST_IS_REGULAR))
      g_ptr_array_add (names, g_steal_pointer (&child));
    else if (descend)
      find_tonel (folder, child, FALSE, names);
  }
}

static void G_GNUC_PRINTF (3, 4)
    fail_because (LoamImport *import, LoamStoreError code, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *cause = g_strdup_vprintf (format, args);
  va_end (args);
  loam_db_fail (import->store->db, code, _ ("Cannot import %s: %s%s"), import->folder, cause,
                g_str_has_suffix (cause, ".") ? "" : ".");
}

static gboolean
add_packed_source (gpointer name, gpointer value, gpointer sources)
{
  const GString *text = value;
  if (g_str_has_suffix (name, ".st"))
    g_array_append_vals (
        sources, &(StSource){ g_strdup (name), g_memdup2 (text->str, text->len + 1), text->len },
        1);
  return FALSE;
}

static GArray *
read_sources (LoamImport *import, const char *folder)
{
  GArray *sources = st_sources_new ();
  if (import->packed) {
    g_tree_foreach (import->packed, add_packed_source, sources);
    return sources;
  }

  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  find_tonel (folder, LOAM_SOURCE_FOLDER, TRUE, names);
  loam_texts_sort (names);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);
    g_autoptr (GError) error = NULL;
    StSource source = { g_filename_display_name (names->pdata[i]) };
    if (!g_file_get_contents (path, (char **) &source.text, &source.length, &error))
      fail_because (import, LOAM_STORE_ERROR_INVALID, "%s", error->message);
    g_array_append_val (sources, source);
  }
  return sources;
}

static void
require_listed_files (LoamImport *import, GArray *sources)
{
  const LoamJson *files = loam_json_member (loam_json_file_get_root (import->file), "files");
  const LoamJson *name = files && files->type == ST_JSON_ARRAY ? files->first : NULL;
  g_autoptr (GHashTable) present = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < sources->len; i++)
    g_hash_table_add (present, (gpointer) g_array_index (sources, StSource, i).name);
  for (; name && name->type == ST_JSON_STRING; name = name->next)
    if (!g_hash_table_contains (present, name->text))
      loam_import_fail (import, name, _ ("the file %s is missing"), name->text);
}

/* An extension method that both have is no clash, as long as it is the same. */
static void
refuse_other_method (LoamImport *import, const StMember *member)
{
  const char *owner = st_class_name (member->klass);
  g_autoptr (GBytes) saved = loam_place_read (
      import->store->file, &(LoamPlace){ LOAM_PLACE_METHOD, 0, owner, member->name });
  if (!saved)
    return;

  StMethod *method = st_class_method (import->store->vm, member->klass, member->name);
  g_autofree char *source = loam_method_dup_source (loam_span_of_bytes (saved));
  g_autofree char *name = g_strconcat (owner, ">>", member->name, NULL);
  g_autoptr (GString) ours = g_string_new (NULL);
  g_autoptr (GString) theirs = g_string_new (NULL);
  st_tonel_append_method (ours, owner, "", source);
  st_tonel_append_method (theirs, owner, "", st_method_source (method));
  if (!g_string_equal (ours, theirs))
    fail_because (import, LOAM_STORE_ERROR_CONFLICT,
                  _ ("this world already has a different method named %s. "
                     "Import it into a new world instead"),
                  name);
}

/* The report's classes include those that were only given methods. */
static void
check_classes (LoamImport *import, const StLoadReport *report)
{
  for (guint i = 0; i < report->classes->len; i++) {
    const char *name = st_class_name (report->classes->pdata[i]);
    if (loam_place_has_value (import->store->file, LOAM_CLASS_PLACE (name)))
      fail_because (
          import, LOAM_STORE_ERROR_CONFLICT,
          _ ("this world already has a class named %s. Import it into a new world instead"), name);
    else if (!st_class_is_kernel (report->classes->pdata[i]))
      g_hash_table_add (import->report->code, g_strdup (name));
  }
}

static void
note_method (LoamImport *import, const StMember *member)
{
  const char *owner = st_class_name (member->klass);
  const StMethod *method = st_class_method (import->store->vm, member->klass, member->name);
  g_ptr_array_add (import->report->sources, g_strdup (st_method_source (method)));
  if (!g_hash_table_contains (import->report->code,
                              st_class_name (st_class_instance_side (member->klass)))
      && !loam_place_has_value (import->store->file,
                                &(LoamPlace){ LOAM_PLACE_METHOD, 0, owner, member->name }))
    g_hash_table_add (import->report->code, g_strconcat (owner, ">>", member->name, NULL));
}

static void
load_code (LoamImport *import, GArray *sources)
{
  if (!loam_db_ok (import->store->db))
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (StLoadReport) report = st_vm_load (import->store->vm, (StSource *) sources->data,
                                                sources->len, ST_LOAD_DEFAULT, &error);
  if (!report) {
    fail_because (import, LOAM_STORE_ERROR_INVALID, "%s", error->message);
    return;
  }
  check_classes (import, report);
  for (guint i = 0; i < report->methods->len; i++) {
    refuse_other_method (import, &g_array_index (report->methods, StMember, i));
    note_method (import, &g_array_index (report->methods, StMember, i));
  }
}

/* ---- Variables and records ----
 *
 * All of them are encoded before any is decoded, since that may add shapes, and giving those their
 * classes may collect. */

static GBytes *
encode_variable (LoamImport *import, const LoamJson *variable)
{
  GString *out = g_string_new (NULL);
  const LoamJson *value = loam_json_member (variable, "value");
  if (value)
    loam_import_put_value (import, out, value);
  else
    loam_import_fail (import, variable, _ ("expected a variable with a \"value\""));
  return g_string_free_to_bytes (out);
}

static void
set_variable (LoamImport *import, const LoamJson *variable, StValue value)
{
  StVm *vm = import->store->vm;
  const char *name = loam_import_require_name (import, variable, "name");
  if (!loam_json_member (variable, "class")) {
    if (st_variable_get (vm, NULL, name) != ST_NONE || !st_variable_set (vm, NULL, name, value))
      fail_because (
          import, LOAM_STORE_ERROR_CONFLICT,
          _ ("this world already has a global named %s. Import it into a new world instead"), name);
    return;
  }

  const char *class_name = loam_import_require_name (import, variable, "class");
  g_autofree char *instance_side = loam_instance_side_name (class_name);
  StClass *owner = st_vm_find_class (vm, class_name);
  if (!owner || st_class_is_kernel (owner)
      || loam_place_has_value (import->store->file, LOAM_CLASS_PLACE (instance_side))
      || !st_variable_set (vm, owner, name, value))
    loam_import_fail (import, variable, _ ("the export has no class %s with a variable %s"),
                      class_name, name);
}

static GBytes *
encode_record (LoamImport *import, const LoamJson *record)
{
  GString *out = g_string_new (NULL);
  for (const LoamJson *field = loam_import_members (import, record, "fields"); field;
       field = field->next) {
    loam_put_field_name (out, field->key);
    loam_import_put_value (import, out, field);
  }
  return g_string_free_to_bytes (out);
}

static void
renumber (LoamRecord *record, gint64 card, gint64 offset)
{
  static const char *const fields[] = { "card", "group" };
  const char *key = loam_record_get_key (record);
  gint64 target = loam_arrow_target (loam_record_get_kind (record), key);
  g_autofree char *new_key = target != 0 ? loam_arrow_key (card + offset, target + offset)
                                         : g_strdup_printf ("%" G_GINT64_FORMAT "%s", card + offset,
                                                            key + strcspn (key, "/"));
  loam_record_set_key (record, new_key);
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++) {
    gint64 other = loam_record_get_int (record, fields[i], 0);
    if (other > 0 && other < (gint64) ST_ID_MAX)
      loam_record_set_int (record, fields[i], other + offset);
  }
}

/* The canvas would leave out a card that is no object, and read a wrong measure as 0. */
static void
check_card (LoamImport *import, const LoamJson *record)
{
  static const char *const measures[] = { "x", "y", "width", "height" };
  const LoamJson *fields = loam_import_require (import, record, "fields", ST_JSON_OBJECT);
  const LoamJson *object = loam_json_member (fields, "object");
  if (object && !loam_json_member (object, "ref"))
    loam_import_fail (import, object, _ ("expected the card's \"object\", as in {\"ref\": 1}"));
  for (guint i = 0; i < G_N_ELEMENTS (measures); i++) {
    const LoamJson *measure = loam_json_member (fields, measures[i]);
    if (measure && measure->type != ST_JSON_INTEGER && measure->type != ST_JSON_FLOAT)
      loam_import_fail (import, measure, _ ("expected \"%s\" with a number"), measures[i]);
  }
}

/* A merge of two exports easily has two records of one name, and the second would hide the first.
 */
static void
check_records (LoamImport *import, const LoamJson *first)
{
  g_autoptr (GHashTable) seen = loam_text_table_new ();
  for (const LoamJson *record = first; record; record = record->next) {
    const char *kind = loam_import_require_name (import, record, "kind");
    const char *key = loam_import_require_name (import, record, "key");
    if (!g_hash_table_add (seen, g_strconcat (kind, "/", key, NULL)))
      loam_import_fail (import, record, _ ("a second %s has the key %s"), kind, key);
    if (g_str_equal (kind, LOAM_RECORD_CARD))
      check_card (import, record);
  }
}

/* A world without cards may still hold what the user typed, as in the playground. */
static gboolean
would_replace_work (LoamImport *import, const char *kind, const char *key)
{
  return !g_str_equal (key, "camera")
         && loam_db_get_int (import->store->db,
                             "SELECT count (*) FROM records WHERE kind = ? AND key = ? AND live",
                             DB_TEXT (kind), DB_TEXT (key))
                > 0;
}

/* Only a card's key is a bare number. A record of another kind with such a key would be silently
 * dropped. */
static gboolean
is_misspelt_card (const char *key)
{
  return loam_record_card (LOAM_RECORD_CARD, key) != 0;
}

static LoamRecord *
decode_record (LoamImport *import, LoamReader *reader, const LoamJson *json, LoamSpan fields)
{
  LoamFile *file = import->store->file;
  const char *kind = loam_import_require_name (import, json, "kind");
  const char *key = loam_import_require_name (import, json, "key");
  gint64 card = loam_record_card (kind, key), offset = file->next_at_begin.card - 1;
  if (strchr (kind, '/') || loam_record_is_log (kind) || card > G_MAXINT32
      || (card == 0 && (g_str_equal (kind, LOAM_RECORD_CARD) || is_misspelt_card (key))))
    loam_import_fail (import, json, _ ("a record cannot be %s/%s"), kind, key);
  if (card == 0 && (offset > 0 || would_replace_work (import, kind, key)))
    return NULL;

  LoamRecord *record = loam_reader_decode_record (reader, kind, key, fields);
  if (card != 0)
    renumber (record, card, offset);
  file->next.card = MAX (file->next.card, card + offset + 1);
  return record;
}

static GPtrArray *
encode_all (LoamImport *import, const LoamJson *first,
            GBytes *(*encode) (LoamImport *import, const LoamJson *json))
{
  GPtrArray *encoded = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  for (const LoamJson *each = first; each; each = each->next)
    g_ptr_array_add (encoded, encode (import, each));
  return encoded;
}

static void
load_roots (LoamImport *import, LoamReader *reader, GPtrArray *records)
{
  LoamDb *db = import->store->db;
  const LoamJson *root = loam_json_file_get_root (import->file);
  const LoamJson *variable = loam_import_require (import, root, "variables", ST_JSON_ARRAY)->first;
  const LoamJson *record = loam_import_require (import, root, "records", ST_JSON_ARRAY)->first;
  check_records (import, record);
  g_autoptr (GPtrArray) values = encode_all (import, variable, encode_variable);
  g_autoptr (GPtrArray) fields = encode_all (import, record, encode_record);
  loam_bind_shapes (import->store);

  for (guint i = 0; variable && loam_db_ok (db); variable = variable->next, i++)
    set_variable (import, variable,
                  loam_reader_decode (reader, loam_span_of_bytes (values->pdata[i])));
  for (guint i = 0; record && loam_db_ok (db); record = record->next, i++) {
    LoamRecord *decoded =
        decode_record (import, reader, record, loam_span_of_bytes (fields->pdata[i]));
    if (decoded)
      g_ptr_array_add (records, decoded);
  }
  loam_reader_finish (reader);
}

/* ---- All of it ---- */

static LoamJsonFile *
read_json (LoamImport *import, const char *folder, const char *name)
{
  g_autoptr (GError) error = NULL;
  LoamJsonFile *file =
      import->packed ? loam_json_file_parse (name, g_tree_lookup (import->packed, name), &error)
                     : loam_json_file_read (folder, name, &error);
  if (!file)
    fail_because (import, LOAM_STORE_ERROR_INVALID, "%s", error->message);
  return file;
}

static void
check_format (LoamImport *import)
{
  const LoamJson *format = loam_import_require (import, loam_json_file_get_root (import->file),
                                                "loamExport", ST_JSON_INTEGER);
  if (!g_ascii_string_to_signed (format->text, 10, 1, LOAM_EXPORT_FORMAT, NULL, NULL))
    loam_import_fail (
        import, format,
        _ ("it is of format %s, and this Loam reads up to %d. Update Loam to import it"),
        format->text, LOAM_EXPORT_FORMAT);
}

static void
import_folder (LoamImport *import, const char *folder, LoamReader *reader, GPtrArray *records)
{
  g_autoptr (LoamJsonFile) world = read_json (import, folder, LOAM_WORLD_JSON);
  import->file = world;
  if (world)
    check_format (import);
  g_autoptr (LoamJsonFile) objects = read_json (import, folder, LOAM_OBJECTS_JSON);
  if (!loam_db_ok (import->store->db))
    return;

  g_autoptr (GArray) sources = read_sources (import, folder);
  require_listed_files (import, sources);
  if (!loam_db_ok (import->store->db))
    return;

  g_autoptr (GStringChunk) new_names = loam_import_resolve_name_clashes (
      import, sources, loam_json_file_get_root (world), loam_json_file_get_root (objects));
  load_code (import, sources);
  import->file = objects;
  loam_import_objects (import);
  import->file = world;
  load_roots (import, reader, records);
}

/* Damage that the reader finds here is in the imported rows, so report it against the import. */
static void
blame_import (LoamImport *import, gboolean was_damaged)
{
  LoamDb *db = import->store->db;
  if (!g_error_matches (db->error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_DAMAGED))
    return;
  g_autoptr (GError) error = g_steal_pointer (&db->error);
  const char *detail = strrchr (error->message, '(');
  db->was_damaged = was_damaged;
  /* Translators: a file's name, and then the details in brackets. */
  fail_because (import, LOAM_STORE_ERROR_INVALID, _ ("%s is malformed %s"), LOAM_OBJECTS_JSON,
                detail ? detail : "");
}

void
loam_import_report_clear (LoamImportReport *report)
{
  g_clear_pointer (&report->code, g_hash_table_unref);
  g_clear_pointer (&report->sources, g_ptr_array_unref);
  g_clear_pointer (&report->notes, g_ptr_array_unref);
  g_clear_pointer (&report->addresses, g_ptr_array_unref);
}

static void
begin_report (LoamImport *import)
{
  LoamStore *store = import->store;
  *import->report = (LoamImportReport){
    .world_was_empty =
        store->file->next_at_begin.card == 1
        && loam_db_get_int (store->db, "SELECT count (*) FROM definitions WHERE value NOT NULL")
               == 0,
    .code = loam_text_table_new (),
    .sources = g_ptr_array_new_with_free_func (g_free),
    .notes = g_ptr_array_new_with_free_func (g_free),
    .addresses = g_ptr_array_new_with_free_func (g_free),
  };
}

static void
import_path (LoamImport *import, const char *path, LoamReader *reader, GPtrArray *records)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GTree) packed =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? loam_card_file_read (path, &error) : NULL;
  import->packed = packed;
  if (error)
    fail_because (import, LOAM_STORE_ERROR_INVALID, "%s", error->message);
  else if (!g_file_test (path, G_FILE_TEST_EXISTS))
    fail_because (import, LOAM_STORE_ERROR_INVALID, "%s", _ ("there is no such file or folder"));
  else
    import_folder (import, path, reader, records);
}

GPtrArray *
loam_store_import (LoamStore *store, const char *path, LoamImportReport *report, GError **error)
{
  g_return_val_if_fail (st_write_log_is_empty (store->vm), NULL);
  g_autofree char *name = g_filename_display_name (path);
  g_auto (LoamImportReport) unwanted = { 0 };
  g_autoptr (GHashTable) kinds = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) shapes = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  g_autoptr (LoamReader) reader = loam_reader_new (store);
  LoamImport import = {
    store, name, NULL, kinds, .shapes = shapes, .report = report ? report : &unwanted
  };
  gboolean was_damaged = store->db->was_damaged;
  guint n_problems = store->problems->len;

  loam_file_begin_writing (store->file, N_ ("Cannot import into %s"));
  begin_report (&import);
  import_path (&import, path, reader, records);
  blame_import (&import, was_damaged);
  gboolean done = loam_reader_end (reader, error);
  if (!done) {
    g_ptr_array_set_size (store->problems, (int) n_problems);
    st_write_log_roll_back (store->vm, 0);
    loam_bind_shapes (store);
    st_write_log_clear (store->vm);
  }
  loam_bind_note_saved (store);
  return done ? g_steal_pointer (&records) : NULL;
}
