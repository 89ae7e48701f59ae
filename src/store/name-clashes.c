#include "store/name-clashes.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-tokens.h"
#include "store/selection.h"

typedef struct {
  LoamImport *import;
  GStringChunk *texts;
  GHashTable *used;    /* The set of names that the import has or mentions. */
  GHashTable *renamed; /* From a name to the new one. */
  GHashTable *reused;  /* From a class's name to its StSource. */
} Names;

/* ---- Names in source ---- */

static gboolean
is_token (const StLexeme *token, StTokenKind kind, const char *one, const char *other)
{
  return token->kind == kind
         && (g_str_equal (token->text, one) || g_str_equal (token->text, other));
}

/* Of StLexeme: the tokens that may name a class or a global, in code or in a Tonel header. */
static GPtrArray *
pick_names (GArray *tokens)
{
  GPtrArray *names = g_ptr_array_new ();
  gboolean in_header = FALSE;
  for (guint i = 0; i < tokens->len; i++) {
    StLexeme *token = &g_array_index (tokens, StLexeme, i);
    if (token->kind == ST_TOKEN_OPEN_BRACE || token->kind == ST_TOKEN_CLOSE_BRACE)
      in_header = token->kind == ST_TOKEN_OPEN_BRACE && i > 0
                  && is_token (token - 1, ST_TOKEN_NAME, "Class", "Extension");
    gboolean is_quoted =
        (token->kind == ST_TOKEN_STRING || token->kind == ST_TOKEN_SYMBOL) && i > 1;
    if (!is_quoted  ? token->kind == ST_TOKEN_NAME && !token->is_in_array
        : in_header ? !is_token (token - 2, ST_TOKEN_SYMBOL, "category", "package")
                    : token[-1].kind == ST_TOKEN_KEYWORD
                          && is_token (token - 2, ST_TOKEN_NAME, "Smalltalk", "globals"))
      g_ptr_array_add (names, token);
  }
  return names;
}

static void
note_used (Names *names, const char *source)
{
  g_autoptr (GArray) tokens = st_lex (source, FALSE);
  g_autoptr (GPtrArray) picked = pick_names (tokens);
  for (guint i = 0; i < picked->len; i++)
    g_hash_table_add (names->used, g_strdup (((StLexeme *) picked->pdata[i])->text));
}

static char *
rewrite (Names *names, const char *source)
{
  g_autoptr (GArray) tokens = st_lex (source, FALSE);
  g_autoptr (GPtrArray) picked = pick_names (tokens);
  GString *out = g_string_new (NULL);
  const char *copied = source;
  for (guint i = 0; i < picked->len; i++) {
    const StLexeme *token = picked->pdata[i];
    const char *other = g_hash_table_lookup (names->renamed, token->text);
    const char *at = other ? strstr (source + token->start, token->text) : NULL;
    if (at && at < source + token->end) {
      g_string_append (g_string_append_len (out, copied, at - copied), other);
      copied = at + strlen (token->text);
    }
  }
  return g_string_free (g_string_append (out, copied), FALSE);
}

/* ---- Names in JSON ---- */

static void
set_text (Names *names, const LoamJson *json, const char *text)
{
  ((LoamJson *) json)->text = g_string_chunk_insert (names->texts, text);
  ((LoamJson *) json)->length = strlen (text);
}

static const LoamJson *
get_text (const LoamJson *object, const char *key)
{
  const LoamJson *json = loam_json_member (object, key);
  return json && json->type == ST_JSON_STRING && strlen (json->text) == json->length ? json : NULL;
}

static void
rewrite_member (Names *names, const LoamJson *object, const char *key)
{
  const LoamJson *json = get_text (object, key);
  g_autofree char *text = json ? rewrite (names, json->text) : NULL;
  if (text && !g_str_equal (text, json->text))
    set_text (names, json, text);
}

/* The keys of slots, captures and fields are the user's own words. */
static void
rewrite_json (Names *names, const LoamJson *json, gboolean has_own_keys)
{
  static const char *const tables[] = { "slots", "captures", "fields", NULL };
  if (json->type != ST_JSON_OBJECT && json->type != ST_JSON_ARRAY)
    return;
  gboolean has_our_keys = json->type == ST_JSON_OBJECT && !has_own_keys;
  if (has_our_keys) {
    rewrite_member (names, json, "class");
    rewrite_member (names, json, "source");
  }
  for (const LoamJson *child = json->first; child; child = child->next)
    rewrite_json (names, child, has_our_keys && g_strv_contains (tables, child->key));
}

/* ---- Deciding ---- */

static gboolean
is_taken (Names *names, const char *name)
{
  LoamStore *store = names->import->store;
  const StClass *klass = st_vm_find_class (store->vm, name);
  if (klass)
    return !st_class_is_kernel (klass);
  return loam_place_has_value (store->file, &(LoamPlace){ LOAM_PLACE_VARIABLE, 0, "", name })
         && st_variable_get (store->vm, NULL, name) != ST_NONE;
}

static void
give_free_name (Names *names, const char *name)
{
  StVm *vm = names->import->store->vm;
  for (guint n = 2; !g_hash_table_contains (names->renamed, name); n++) {
    g_autofree char *other = g_strdup_printf ("%s%u", name, n);
    if (g_hash_table_contains (names->used, other) || st_vm_find_class (vm, other)
        || st_variable_get (vm, NULL, other) != ST_NONE)
      continue;
    g_hash_table_add (names->used, g_strdup (other));
    g_hash_table_insert (names->renamed, g_strdup (name), g_strdup (other));
    g_ptr_array_add (
        names->import->report->notes,
        g_strdup_printf (_ ("This world has its own %s, so the imported one is %s."), name, other));
  }
}

static char *
class_name_of (const StSource *source)
{
  g_autofree char *name = g_path_get_basename (source->name);
  return g_str_has_suffix (name, ".class.st") ? g_strndup (name, strcspn (name, ".")) : NULL;
}

static GHashTable *
list_waiting_code (LoamDb *db)
{
  GHashTable *waiting = loam_text_table_new ();
  sqlite3_stmt *rows = loam_db_query (db, "SELECT fields FROM records WHERE kind = ? AND live",
                                      DB_TEXT (LOAM_RECORD_UNTRUSTED));
  while (loam_db_next (db, rows)) {
    g_autofree char *code = loam_fields_dup_text (loam_db_span (rows, 0), "code");
    g_auto (GStrv) items = g_strsplit (code ? code : "", "\n", -1);
    for (guint i = 0; items[i]; i++)
      g_hash_table_add (waiting, g_strdup (items[i]));
  }
  return waiting;
}

/* A class with variables cannot be reused, because the import and the world would share their
 * values. */
static gboolean
can_serve (Names *names, const char *name, const StSource *source, GTree *own_files)
{
  const StClass *klass = st_vm_find_class (names->import->store->vm, name);
  const GString *own = g_tree_lookup (own_files, source->name);
  return klass && own && own->len == source->length
         && memcmp (own->str, source->text, own->len) == 0
         && !*st_class_definition (klass)->class_variables
         && !*st_class_definition (klass)->class_slots;
}

static void
decide_classes (Names *names, GArray *sources, GPtrArray *taken)
{
  LoamStore *store = names->import->store;
  g_autoptr (GHashTable) waiting = list_waiting_code (store->db);
  g_autoptr (GTree) own_files = loam_export_files_new ();
  g_autoptr (LoamSelection) selection =
      loam_selection_new (store, &(LoamExportScope){ .classes = (const char **) taken->pdata });
  loam_export_add_code (own_files, selection->parts);

  for (guint i = 0; i < sources->len; i++) {
    StSource *source = &g_array_index (sources, StSource, i);
    g_autofree char *name = class_name_of (source);
    if (!name || !is_taken (names, name))
      continue;
    if (!g_hash_table_contains (waiting, name) && can_serve (names, name, source, own_files))
      g_hash_table_insert (names->reused, g_steal_pointer (&name), source);
    else
      give_free_name (names, name);
  }
}

static gboolean
rename_if_dependent (gpointer name, gpointer source, gpointer names)
{
  const char *text = ((StSource *) source)->text;
  g_autofree char *rewritten = rewrite (names, text);

  if (g_str_equal (rewritten, text))
    return FALSE;
  give_free_name (names, name);
  return TRUE;
}

/* What a reused class names is still what the import will reach. */
static void
rewrite_sources (Names *names, GArray *sources)
{
  for (guint i = sources->len; i-- > 0;) {
    StSource *source = &g_array_index (sources, StSource, i);
    g_autofree char *name = class_name_of (source);
    if (name && g_hash_table_contains (names->reused, name)) {
      g_ptr_array_add (names->import->report->sources, g_strdup (source->text));
      g_array_remove_index (sources, i);
    } else if (strlen (source->text) == source->length) {
      g_autofree char *old = (char *) source->text;
      source->text = rewrite (names, old);
      source->length = strlen (source->text);
    }
  }
}

GStringChunk *
loam_import_resolve_name_clashes (LoamImport *import, GArray *sources, const LoamJson *world,
                                  const LoamJson *objects)
{
  g_autoptr (GHashTable) used = loam_text_table_new ();
  g_autoptr (GHashTable) renamed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) reused = loam_text_table_new ();
  g_autoptr (GPtrArray) classes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) globals = g_ptr_array_new ();
  Names names = { import, g_string_chunk_new (256), used, renamed, reused };
  const LoamJson *variables = loam_import_require (import, world, "variables", ST_JSON_ARRAY);

  for (guint i = 0; i < sources->len; i++) {
    g_autofree char *name = class_name_of (&g_array_index (sources, StSource, i));
    if (name && is_taken (&names, name))
      g_ptr_array_add (classes, g_steal_pointer (&name));
  }
  for (const LoamJson *each = variables->first; each; each = each->next) {
    const LoamJson *name = get_text (each, "name");
    if (name)
      g_hash_table_add (used, g_strdup (name->text));
    if (name && !loam_json_member (each, "class") && is_taken (&names, name->text))
      g_ptr_array_add (globals, (gpointer) name->text);
  }
  if (classes->len + globals->len == 0)
    return names.texts;

  for (guint i = 0; i < sources->len; i++)
    note_used (&names, g_array_index (sources, StSource, i).text);
  for (guint i = 0; i < globals->len; i++)
    give_free_name (&names, globals->pdata[i]);
  if (classes->len > 0)
    decide_classes (&names, sources, classes);
  while (g_hash_table_foreach_remove (reused, rename_if_dependent, &names) > 0)
    continue;

  rewrite_sources (&names, sources);
  rewrite_json (&names, world, FALSE);
  rewrite_json (&names, objects, FALSE);
  for (const LoamJson *each = variables->first; each; each = each->next)
    rewrite_member (&names, each, "name");
  return names.texts;
}
