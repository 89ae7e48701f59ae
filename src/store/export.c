/* Laying out an export's files, and putting them in their folder. */
#include "store/export.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "st-tonel.h"
#include "store/export-json.h"
#include "store/json.h"
#include "store/source.h"

/* The files are a tree from relative paths to GStrings. */

static int
compare_paths (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (a, b);
}

GTree *
loam_export_files_new (void)
{
  return g_tree_new_full (compare_paths, NULL, g_free, loam_string_free);
}

static GString *
add_file (GTree *files, const char *path, const char *text)
{
  GString *contents = g_string_new (text);
  g_tree_insert (files, g_strdup (path), contents);
  return contents;
}

/* ---- Tonel ---- */

/* Names come from the file, and must not lead out of the folder. */
static char *
file_name_for (const char *name)
{
  char *safe = g_strndup (name, 200);
  for (char *at = safe; *at; at++)
    if (!g_ascii_isalnum (*at) && *at != '-' && (guchar) *at < 0x80)
      *at = '_';
  return safe;
}

static GString *
add_tonel_file (GTree *files, const char *package, const char *name, const char *suffix)
{
  g_autofree char *folder = file_name_for (package);
  g_autofree char *stem = file_name_for (name);
  g_autofree char *header = g_strdup_printf ("Package { #name : '%s' }\n", folder);
  g_autofree char *package_path = g_strdup_printf (LOAM_SOURCE_FOLDER "/%s/package.st", folder);
  g_autofree char *path = g_strdup_printf (LOAM_SOURCE_FOLDER "/%s/%s.%s.st", folder, stem, suffix);
  add_file (files, package_path, header);
  GString *text = g_tree_lookup (files, path);
  return text ? text : add_file (files, path, NULL);
}

static GString *
put_class (GTree *files, const LoamExportItem *part)
{
  g_autoptr (StClassDefinition) definition =
      loam_definition_decode (part->owner, loam_span_of_bytes (part->value));
  const char *package = definition->package ? definition->package : ST_DEFAULT_PACKAGE;
  GString *text = add_tonel_file (files, package, part->owner, "class");
  g_autofree char *header = st_tonel_write_class (definition, ST_TONEL_FILE);
  g_string_append_printf (text, "%s\n", header);
  return text;
}

/* Pharo tells an extension by its protocol, which must name the package. */
static void
put_method (GTree *files, GHashTable *class_texts, const LoamExportItem *part)
{
  g_autofree char *class_name = loam_instance_side_name (part->owner);
  g_autofree char *source = loam_method_dup_source (loam_span_of_bytes (part->value));
  g_autofree char *stored_protocol = loam_method_dup_protocol (loam_span_of_bytes (part->value));
  const char *protocol = stored_protocol ? stored_protocol : "as yet unclassified";
  GString *text = g_hash_table_lookup (class_texts, class_name);
  if (!text) {
    protocol = "*" ST_DEFAULT_PACKAGE;
    text = add_tonel_file (files, ST_DEFAULT_PACKAGE, class_name, "extension");
  }
  if (text->len == 0)
    g_string_printf (text, "Extension { #name : '%s' }\n", class_name);
  st_tonel_append_method (text, part->owner, protocol, source);
}

void
loam_export_add_code (GTree *files, GPtrArray *parts)
{
  g_autoptr (GHashTable) class_texts = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < parts->len; i++) {
    const LoamExportItem *part = parts->pdata[i];
    if (part->kind == LOAM_PLACE_CLASS)
      g_hash_table_insert (class_texts, part->owner, put_class (files, part));
  }
  /* Class-side methods come first, as they do in Pharo's files. */
  for (guint i = 0; i < 2 * parts->len; i++) {
    const LoamExportItem *part = parts->pdata[i % parts->len];
    if (part->kind == LOAM_PLACE_METHOD && (strchr (part->owner, ' ') != NULL) == (i < parts->len))
      put_method (files, class_texts, part);
  }
}

static GPtrArray *
list_paths (GTree *files)
{
  GPtrArray *paths = g_ptr_array_new ();
  for (GTreeNode *node = g_tree_node_first (files); node; node = g_tree_node_next (node))
    g_ptr_array_add (paths, g_tree_node_key (node));
  return paths;
}

GTree *
loam_store_lay_out (LoamStore *store, const LoamExportScope *scope, GError **error)
{
  g_autoptr (GTree) files = loam_export_files_new ();
  loam_file_begin (store->file, N_ ("Cannot export %s"));
  g_autoptr (LoamSelection) selection = loam_selection_new (store, scope);
  if (loam_db_ok (store->db))
    loam_export_add_code (files, selection->parts);
  if (loam_db_ok (store->db) && !scope->classes) {
    g_autoptr (GPtrArray) tonel = list_paths (files);
    g_tree_insert (files, g_strdup (LOAM_WORLD_JSON),
                   loam_export_world_json (store->file, selection, tonel));
    g_tree_insert (files, g_strdup (LOAM_OBJECTS_JSON),
                   loam_export_objects_json (store->file, selection));
  }
  add_file (files, ".project", "{\n\t'srcDirectory' : '" LOAM_SOURCE_FOLDER "'\n}\n");
  add_file (files, LOAM_SOURCE_FOLDER "/.properties", "{\n\t#format : #tonel\n}\n");
  return loam_file_end (store->file, error) ? g_steal_pointer (&files) : NULL;
}

/* ---- What it would hold ---- */

void
loam_export_contents_clear (LoamExportContents *contents)
{
  g_clear_pointer (&contents->cards, g_array_unref);
  g_clear_pointer (&contents->objects, g_array_unref);
  g_clear_pointer (&contents->classes, g_ptr_array_unref);
  g_clear_pointer (&contents->extensions, g_ptr_array_unref);
  g_clear_pointer (&contents->variables, g_ptr_array_unref);
  g_clear_pointer (&contents->sources, g_ptr_array_unref);
}

static void
list_part (LoamExportContents *contents, const LoamSelection *selection, const LoamExportItem *part)
{
  g_autofree char *class_name = loam_instance_side_name (part->owner);
  if (part->kind == LOAM_PLACE_CLASS)
    g_ptr_array_add (contents->classes, g_strdup (part->owner));
  else if (part->kind == LOAM_PLACE_VARIABLE)
    g_ptr_array_add (contents->variables,
                     g_strconcat (class_name, *class_name ? "." : "", part->name, NULL));
  else if (part->kind == LOAM_PLACE_METHOD
           && !g_hash_table_contains (selection->classes, class_name))
    g_ptr_array_add (contents->extensions, g_strconcat (part->owner, ">>", part->name, NULL));
  else if (part->kind == LOAM_PLACE_RECORD && g_str_equal (part->owner, LOAM_RECORD_CARD))
    g_array_append_vals (contents->cards, &(gint64){ loam_record_card (part->owner, part->name) },
                         1);
  else if (part->kind == LOAM_PLACE_RECORD)
    contents->has_drafts |=
        g_str_equal (part->owner, "draft") || g_str_has_prefix (part->name, "playground");
}

gboolean
loam_store_list_export (LoamStore *store, const LoamExportScope *scope,
                        LoamExportContents *contents, GError **error)
{
  loam_file_begin (store->file, N_ ("Cannot export %s"));
  g_autoptr (LoamSelection) selection = loam_selection_new (store, scope);
  *contents = (LoamExportContents){
    .cards = loam_ids_new (),
    .objects = g_array_copy (selection->trace->found),
    .classes = g_ptr_array_new_with_free_func (g_free),
    .extensions = g_ptr_array_new_with_free_func (g_free),
    .variables = g_ptr_array_new_with_free_func (g_free),
    .sources = g_ptr_array_ref (selection->sources),
    .links_to_deleted = selection->links_to_deleted,
  };
  for (guint i = 0; i < selection->parts->len; i++)
    list_part (contents, selection, selection->parts->pdata[i]);
  return loam_file_end (store->file, error);
}

/* ---- The folder ---- */

static gboolean
require_absent (const char *folder, GPtrArray *paths, GError **error)
{
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *path = g_build_filename (folder, paths->pdata[i], NULL);
    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      continue;
    g_autofree char *name = g_filename_display_name (path);
    return loam_fail (
        error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_CONFLICT,
        _ ("Cannot export: %s exists, and is not from an export. Choose another folder."), name);
  }
  return TRUE;
}

static gboolean
write_file (const char *folder, const char *name, const GString *text, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GError) cause = NULL;
  if (g_mkdir_with_parents (parent, 0777) != 0)
    return loam_fail_with_errno (error, errno, N_ ("Cannot make the folder %s"), parent);
  if (g_file_set_contents_full (path, text->str, text->len, G_FILE_SET_CONTENTS_CONSISTENT, 0666,
                                &cause))
    return TRUE;
  return loam_fail (error, LOAM_STORE_ERROR,
                    cause->code == G_FILE_ERROR_NOSPC ? LOAM_STORE_ERROR_FULL : LOAM_STORE_ERROR_IO,
                    _ ("Cannot export: %s."), cause->message);
}

static void
remove_stale_files (const char *folder, const LoamJson *earlier, GTree *files)
{
  const LoamJson *each = earlier && earlier->type == ST_JSON_ARRAY ? earlier->first : NULL;
  for (; each; each = each->next) {
    if (each->type != ST_JSON_STRING || g_tree_lookup (files, each->text)
        || !g_str_has_prefix (each->text, LOAM_SOURCE_FOLDER "/")
        || !g_str_has_suffix (each->text, ".st") || strstr (each->text, ".."))
      continue;
    g_autofree char *path = g_build_filename (folder, each->text, NULL);
    g_autofree char *package = g_path_get_dirname (path);
    g_unlink (path);
    g_rmdir (package);
  }
}

gboolean
loam_store_export (LoamStore *store, const char *folder, const guint64 *cards, guint n_cards,
                   GError **error)
{
  g_autoptr (GTree) files = loam_store_lay_out (store, &(LoamExportScope){ cards, n_cards }, error);
  if (!files)
    return FALSE;

  g_autoptr (GPtrArray) paths = list_paths (files);
  g_autoptr (LoamJsonFile) earlier = loam_json_file_read (folder, LOAM_WORLD_JSON, NULL);
  const LoamJson *manifest = earlier ? loam_json_file_get_root (earlier) : NULL;
  if (!loam_json_member (manifest, "loamExport") && !require_absent (folder, paths, error))
    return FALSE;

  /* Backwards, so that world.json is first and an export that was cut short can be repeated. */
  remove_stale_files (folder, loam_json_member (manifest, "files"), files);
  for (guint i = paths->len; i-- > 0;)
    if (!write_file (folder, paths->pdata[i], g_tree_lookup (files, paths->pdata[i]), error))
      return FALSE;
  return TRUE;
}
