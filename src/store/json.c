#include "store/json.h"

#include <glib/gi18n.h>
#include <string.h>

#include "loam-store.h"
#include "loam-util.h"

/* An export nests six deep. */
#define MAX_DEPTH 32
#define NODES_PER_BLOCK 1024

struct LoamJsonFile {
  char *name;
  char *text;
  gsize length;
  LoamJson *root;
  GStringChunk *strings;
  GPtrArray *blocks;
  guint n_nodes;
};

void
loam_json_file_free (LoamJsonFile *file)
{
  g_string_chunk_free (file->strings);
  g_ptr_array_unref (file->blocks);
  g_free (file->text);
  g_free (file->name);
  g_free (file);
}

const LoamJson *
loam_json_file_get_root (const LoamJsonFile *file)
{
  return file->root;
}

char *
loam_json_file_locate (const LoamJsonFile *file, const LoamJson *json)
{
  guint line = 1, column = 1;
  for (guint32 i = 0; i < json->offset; i++) {
    line += file->text[i] == '\n';
    column = file->text[i] == '\n' ? 1 : column + ((file->text[i] & 0xC0) != 0x80);
  }
  return g_strdup_printf (_ ("%s: line %u, column %u"), file->name, line, column);
}

const LoamJson *
loam_json_member (const LoamJson *object, const char *key)
{
  const LoamJson *member = object && object->type == ST_JSON_OBJECT ? object->first : NULL;
  while (member && !g_str_equal (member->key, key))
    member = member->next;
  return member;
}

/* ---- Reading ---- */

static const char *const expected[] = {
  [ST_JSON_WANTS_VALUE] = N_ ("expected a value"),
  [ST_JSON_WANTS_KEY] = N_ ("expected a key in quotes"),
  [ST_JSON_WANTS_COLON] = N_ ("expected ':'"),
  [ST_JSON_WANTS_ARRAY_END] = N_ ("expected ',' or ']'"),
  [ST_JSON_WANTS_OBJECT_END] = N_ ("expected ',' or '}'"),
  [ST_JSON_WANTS_QUOTE] = N_ ("expected the closing quote of a string"),
  [ST_JSON_WANTS_ESCAPE] = N_ ("expected an escape such as \\n or \\u00e9"),
  [ST_JSON_WANTS_HEX_DIGITS] = N_ ("expected an escape such as \\n or \\u00e9"),
  [ST_JSON_WANTS_DIGIT] = N_ ("expected a digit"),
  [ST_JSON_WANTS_LESS_DEPTH] = N_ ("expected less nesting"),
};

static LoamJson *
new_node (LoamJsonFile *file)
{
  if (file->n_nodes % NODES_PER_BLOCK == 0)
    g_ptr_array_add (file->blocks, g_new0 (LoamJson, NODES_PER_BLOCK));
  return (LoamJson *) file->blocks->pdata[file->blocks->len - 1]
         + file->n_nodes++ % NODES_PER_BLOCK;
}

static const char *
keep_text (LoamJsonFile *file, const StJsonReader *reader, GString *buffer)
{
  st_json_get_text (reader, buffer);
  return g_string_chunk_insert_len (file->strings, buffer->str, (gssize) buffer->len);
}

/* The value that begins at the current token. It is incomplete if the reader fails. */
static LoamJson *
parse_value (LoamJsonFile *file, StJsonReader *reader, GString *buffer)
{
  LoamJson *json = new_node (file);
  json->type = reader->token;
  json->offset = reader->start - file->text;
  if (json->type == ST_JSON_STRING || json->type == ST_JSON_INTEGER
      || json->type == ST_JSON_FLOAT) {
    json->text = keep_text (file, reader, buffer);
    json->length = buffer->len;
  }
  if (json->type != ST_JSON_ARRAY && json->type != ST_JSON_OBJECT)
    return json;

  for (LoamJson **link = &json->first; st_json_next (reader) < ST_JSON_CLOSE; json->length++) {
    const char *key = reader->token == ST_JSON_KEY ? keep_text (file, reader, buffer) : NULL;
    if (key)
      st_json_next (reader);
    *link = parse_value (file, reader, buffer);
    (*link)->key = key;
    link = &(*link)->next;
  }
  return json;
}

/* Answers NULL, or what is wrong at the reader's position. */
static const char *
parse_file (LoamJsonFile *file, StJsonReader *reader)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  if (!g_utf8_validate_len (file->text, file->length, &reader->at))
    return _ ("expected text in UTF-8");
  reader->at = file->text;
  if (file->length > G_MAXUINT32)
    return _ ("expected less than 4 GB");
  reader->at += strncmp (file->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  st_json_next (reader);
  file->root = parse_value (file, reader, buffer);
  if (reader->token == ST_JSON_FAILED)
    return _ (expected[reader->problem]);
  return st_json_skip_space (reader) ? NULL : _ ("expected the end of the file");
}

static LoamJsonFile *
fail_to_read (const char *name, const GError *cause, GError **error)
{
  return loam_fail_null (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_INVALID, "%s: %s", name,
                         cause ? cause->message
                               : _ ("there is no such file, so this is not an export"));
}

/* Takes the text. */
static LoamJsonFile *
parse_text (const char *name, char *text, gsize length, GError **error)
{
  g_autoptr (LoamJsonFile) file = g_new0 (LoamJsonFile, 1);
  file->name = g_strdup (name);
  file->text = text;
  file->length = length;
  file->strings = g_string_chunk_new (1 << 16);
  file->blocks = g_ptr_array_new_with_free_func (g_free);

  StJsonReader reader = { text, text + length, ST_JSON_EXACT, MAX_DEPTH };
  const char *problem = parse_file (file, &reader);
  if (!problem)
    return g_steal_pointer (&file);
  g_autofree char *place =
      loam_json_file_locate (file, &(LoamJson){ .offset = reader.at - file->text });
  return loam_fail_null (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_INVALID, "%s: %s", place,
                         problem);
}

LoamJsonFile *
loam_json_file_read (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) cause = NULL;
  char *text;
  gsize length;
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR)
      || !g_file_get_contents (path, &text, &length, &cause))
    return fail_to_read (name, cause, error);
  return parse_text (name, text, length, error);
}

LoamJsonFile *
loam_json_file_parse (const char *name, const GString *text, GError **error)
{
  if (!text)
    return fail_to_read (name, NULL, error);
  return parse_text (name, g_memdup2 (text->str, text->len + 1), text->len, error);
}
