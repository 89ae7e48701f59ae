#include "store/json.h"

#include <glib/gi18n.h>
#include <string.h>

#include "loam-store.h"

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

typedef struct {
  LoamJsonFile *file;
  const char *at; /* The text ends in a NUL, which nothing accepts. */
  GString *buffer;
  const char *expected;
} Parser;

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
  const LoamJson *member = object && object->type == LOAM_JSON_OBJECT ? object->first : NULL;
  while (member && !g_str_equal (member->key, key))
    member = member->next;
  return member;
}

/* ---- Reading ---- */

static gboolean
expect (Parser *parser, const char *what)
{
  parser->expected = what;
  return FALSE;
}

static gboolean
take (Parser *parser, const char *token)
{
  parser->at += strspn (parser->at, " \t\r\n");
  gboolean found = strncmp (parser->at, token, strlen (token)) == 0;
  parser->at += found ? strlen (token) : 0;
  return found;
}

static int
read_escaped_unit (const char *at)
{
  int unit = at[0] == '\\' && at[1] == 'u' ? 0 : -1;
  for (int i = 2; i < 6 && unit >= 0; i++)
    unit = g_ascii_isxdigit (at[i]) ? unit * 16 + g_ascii_xdigit_value (at[i]) : -1;
  return unit;
}

static gboolean
parse_escape (Parser *parser)
{
  static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = parser->at[1] ? strchr (letters, parser->at[1]) : NULL;
  if (letter) {
    g_string_append_c (parser->buffer, meanings[letter - letters]);
    parser->at += 2;
    return TRUE;
  }

  int code = read_escaped_unit (parser->at);
  if (code < 0)
    return expect (parser, _ ("expected an escape such as \\n or \\u00e9"));
  parser->at += 6;
  int low = code >= 0xD800 && code < 0xDC00 ? read_escaped_unit (parser->at) : -1;
  if (low >= 0xDC00 && low < 0xE000) {
    code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
    parser->at += 6;
  }
  g_string_append_unichar (parser->buffer, code);
  return TRUE;
}

static const char *
parse_string (Parser *parser)
{
  GString *buffer = g_string_truncate (parser->buffer, 0);
  while (*parser->at != '"') {
    if ((guchar) *parser->at < ' ') {
      expect (parser, _ ("expected the closing quote of a string"));
      return NULL;
    }
    if (*parser->at != '\\')
      g_string_append_c (buffer, *parser->at++);
    else if (!parse_escape (parser))
      return NULL;
  }
  parser->at++;
  return g_string_chunk_insert_len (parser->file->strings, buffer->str, buffer->len);
}

static gboolean
skip_digits (Parser *parser)
{
  gsize count = strspn (parser->at, "0123456789");
  parser->at += count;
  return count > 0 || expect (parser, _ ("expected a digit"));
}

static gboolean
parse_number (Parser *parser, LoamJson *json)
{
  const char *start = parser->at;
  parser->at += *parser->at == '-';
  gboolean valid = skip_digits (parser);
  const char *integer_end = parser->at;
  if (valid && *parser->at == '.') {
    parser->at++;
    valid = skip_digits (parser);
  }
  if (valid && g_ascii_tolower (*parser->at) == 'e') {
    parser->at += parser->at[1] == '+' || parser->at[1] == '-' ? 2 : 1;
    valid = skip_digits (parser);
  }
  json->type = parser->at == integer_end ? LOAM_JSON_INTEGER : LOAM_JSON_FLOAT;
  json->length = parser->at - start;
  json->text = g_string_chunk_insert_len (parser->file->strings, start, json->length);
  return valid;
}

static LoamJson *parse_value (Parser *parser, guint depth);

static gboolean
parse_children (Parser *parser, LoamJson *json, LoamJsonType type, guint depth)
{
  gboolean is_object = type == LOAM_JSON_OBJECT;
  const char *closer = is_object ? "}" : "]";
  LoamJson **link = &json->first;
  json->type = type;
  if (depth == MAX_DEPTH)
    return expect (parser, _ ("expected less nesting"));
  if (take (parser, closer))
    return TRUE;

  do {
    const char *key = NULL;
    if (is_object && !take (parser, "\""))
      return expect (parser, _ ("expected a key in quotes"));
    if (is_object
        && !((key = parse_string (parser))
             && (take (parser, ":") || expect (parser, _ ("expected ':'")))))
      return FALSE;
    if (!(*link = parse_value (parser, depth + 1)))
      return FALSE;
    (*link)->key = key;
    link = &(*link)->next;
    json->length++;
  } while (take (parser, ","));
  return take (parser, closer)
         || expect (parser, is_object ? _ ("expected ',' or '}'") : _ ("expected ',' or ']'"));
}

static LoamJson *
new_node (LoamJsonFile *file)
{
  if (file->n_nodes % NODES_PER_BLOCK == 0)
    g_ptr_array_add (file->blocks, g_new0 (LoamJson, NODES_PER_BLOCK));
  return (LoamJson *) file->blocks->pdata[file->blocks->len - 1]
         + file->n_nodes++ % NODES_PER_BLOCK;
}

static LoamJson *
parse_value (Parser *parser, guint depth)
{
  LoamJson *json = new_node (parser->file);
  gboolean valid = take (parser, "");
  json->offset = parser->at - parser->file->text;

  if (*parser->at == '-' || g_ascii_isdigit (*parser->at)) {
    valid = parse_number (parser, json);
  } else if (take (parser, "\"")) {
    json->type = LOAM_JSON_STRING;
    valid = (json->text = parse_string (parser)) != NULL;
    json->length = parser->buffer->len;
  } else if (take (parser, "{")) {
    valid = parse_children (parser, json, LOAM_JSON_OBJECT, depth);
  } else if (take (parser, "[")) {
    valid = parse_children (parser, json, LOAM_JSON_ARRAY, depth);
  } else if (take (parser, "true")) {
    json->type = LOAM_JSON_TRUE;
  } else if (take (parser, "false")) {
    json->type = LOAM_JSON_FALSE;
  } else if (!take (parser, "null")) {
    valid = expect (parser, _ ("expected a value"));
  }
  return valid ? json : NULL;
}

static gboolean
parse_file (Parser *parser)
{
  LoamJsonFile *file = parser->file;
  const char *end;
  if (!g_utf8_validate_len (file->text, file->length, &end)) {
    parser->at = end;
    return expect (parser, _ ("expected text in UTF-8"));
  }
  if (file->length > G_MAXUINT32)
    return expect (parser, _ ("expected less than 4 GB"));
  take (parser, "\xEF\xBB\xBF");
  file->root = parse_value (parser, 0);
  return file->root && take (parser, "")
         && (*parser->at == '\0' || expect (parser, _ ("expected the end of the file")));
}

static LoamJsonFile *
fail_to_read (const char *name, const GError *cause, GError **error)
{
  g_set_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_INVALID, "%s: %s", name,
               cause ? cause->message : _ ("there is no such file, so this is not an export"));
  return NULL;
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

  g_autoptr (GString) buffer = g_string_new (NULL);
  Parser parser = { file, file->text, buffer };
  if (parse_file (&parser))
    return g_steal_pointer (&file);
  g_autofree char *place =
      loam_json_file_locate (file, &(LoamJson){ .offset = parser.at - file->text });
  g_set_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_INVALID, "%s: %s", place, parser.expected);
  return NULL;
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

/* ---- Writing ---- */

/* Answers how many bytes it has dealt with. UTF-8 has no surrogates, but a string may. */
static gsize
put_character (GString *out, const guint8 *at, gsize left)
{
  static const char specials[] = "\"\\\n\r\t", letters[] = "\"\\nrt";
  const char *special = *at ? strchr (specials, *at) : NULL;
  if (special) {
    g_string_append_printf (out, "\\%c", letters[special - specials]);
  } else if (*at < ' ') {
    g_string_append_printf (out, "\\u%04x", *at);
  } else if (*at < 0x80) {
    g_string_append_c (out, *at);
  } else if (left >= 3 && at[0] == 0xED && at[1] >= 0xA0) {
    g_string_append_printf (out, "\\u%04x", 0xD000 | (at[1] & 0x3F) << 6 | (at[2] & 0x3F));
    return 3;
  } else {
    gunichar code = g_utf8_get_char_validated ((const char *) at, left);
    g_string_append_unichar (out, code <= 0x10FFFF ? code : 0xFFFD);
    return code <= 0x10FFFF ? g_unichar_to_utf8 (code, NULL) : 1;
  }
  return 1;
}

void
loam_json_put_string (GString *out, LoamSpan text)
{
  g_string_append_c (out, '"');
  for (gsize i = 0; i < text.length;)
    i += put_character (out, text.data + i, text.length - i);
  g_string_append_c (out, '"');
}

void
loam_json_put_float (GString *out, double finite)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], finite), NULL) == finite)
      break;
  g_string_append (out, text);
  if (!strpbrk (text, ".e"))
    g_string_append (out, ".0");
}
