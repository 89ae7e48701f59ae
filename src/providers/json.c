#include "providers/json.h"

#include <string.h>

/* json-glib recurses for each level, and has no limit of its own. */
#define DEEPEST 64

static int
escaped_unit (const char *text)
{
  int unit = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++) {
    if (!g_ascii_isxdigit (text[i]))
      return -1;
    unit = unit * 16 + g_ascii_xdigit_value (text[i]);
  }
  return unit;
}

/* json-glib aborts on a surrogate without its partner, and ends a string at an escaped NUL, so both
 * are overwritten. Answers the length of the escape, or 0 if it is malformed. */
static int
repair_escape (char *text)
{
  int unit = escaped_unit (text);

  if (unit < 0)
    return text[1] != '\0' && strchr ("\"\\/bfnrt'", text[1]) ? 2 : 0;
  if ((unit & 0xFC00) == 0xD800 && (escaped_unit (text + 6) & 0xFC00) == 0xDC00)
    return 12;
  if (unit == 0 || (unit & 0xF800) == 0xD800) {
    text[2] = text[3] = text[4] = 'f';
    text[5] = 'd';
  }
  return 6;
}

/* Answers the closing quote, or NULL. */
static char *
repair_string (char *text)
{
  while (*text != '"') {
    int length = *text == '\\' ? repair_escape (text) : *text != '\0';

    if (length == 0)
      return NULL;
    text += length;
  }
  return text;
}

static char *
skip_space (char *text)
{
  return text + strspn (text, " \t\r\n");
}

static char *repair_value (char *text, int depth);

static char *
repair_member (char *text, int depth)
{
  text = skip_space (text);
  if (*text != '"' || !(text = repair_value (text, depth)) || *text != ':')
    return NULL;
  return repair_value (text + 1, depth);
}

static char *
repair_list (char *text, char close, int depth)
{
  if (*skip_space (text + 1) == close)
    return skip_space (text + 1);
  do
    text = close == '}' ? repair_member (text + 1, depth) : repair_value (text + 1, depth);
  while (text && *text == ',');
  return text && *text == close ? text : NULL;
}

static gsize
scalar_length (const char *text)
{
  char *end = NULL;

  if (g_str_has_prefix (text, "true") || g_str_has_prefix (text, "null"))
    return 4;
  if (g_str_has_prefix (text, "false"))
    return 5;
  if (!g_ascii_isdigit (text[*text == '-']))
    return 0;
  g_ascii_strtod (text, &end);
  return MIN ((gsize) (end - text), strspn (text, "+-.0123456789Ee"));
}

/* Answers what follows a value, or NULL if it is malformed. json-glib alone would not do: it takes
 * more than JSON, such as comments and several values, and leaks on some of what it refuses. */
static char *
repair_value (char *text, int depth)
{
  char *last;

  text = skip_space (text);
  if (*text == '"')
    last = repair_string (text + 1);
  else if (*text == '{' || *text == '[')
    last = depth < DEEPEST ? repair_list (text, *text == '{' ? '}' : ']', depth + 1) : NULL;
  else
    last = scalar_length (text) > 0 ? text + scalar_length (text) - 1 : NULL;
  return last ? skip_space (last + 1) : NULL;
}

JsonNode *
loam_json_parse (const char *text, gssize length)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text, length));
  g_autoptr (JsonParser) parser = NULL;
  const char *rest = *valid == '{' || *valid == '[' ? repair_value (valid, 0) : NULL;

  if (!rest || *rest != '\0')
    return NULL;
  parser = json_parser_new ();
  if (!json_parser_load_from_data (parser, valid, -1, NULL))
    return NULL;
  return json_parser_steal_root (parser);
}

gboolean
loam_json_is_object (JsonNode *node)
{
  return node && JSON_NODE_HOLDS_OBJECT (node);
}

guint
loam_json_length (JsonNode *array)
{
  if (!array || !JSON_NODE_HOLDS_ARRAY (array))
    return 0;
  return json_array_get_length (json_node_get_array (array));
}

JsonNode *
loam_json_at (JsonNode *array, guint index)
{
  if (index >= loam_json_length (array))
    return NULL;
  return json_array_get_element (json_node_get_array (array), index);
}

JsonNode *
loam_json_get (JsonNode *node, const char *path)
{
  while (node && *path != '\0') {
    gsize length = strcspn (path, ".");
    g_autofree char *step = g_strndup (path, length);

    if (loam_json_is_object (node))
      node = json_object_get_member (json_node_get_object (node), step);
    else if (g_ascii_isdigit (*step))
      node = loam_json_at (node, g_ascii_strtoull (step, NULL, 10));
    else
      node = NULL;
    path += length + (path[length] == '.');
  }
  return !node || JSON_NODE_HOLDS_NULL (node) ? NULL : node;
}

static JsonNode *
get_typed (JsonNode *node, const char *path, GType type)
{
  JsonNode *found = loam_json_get (node, path);

  return found && json_node_get_value_type (found) == type ? found : NULL;
}

const char *
loam_json_string (JsonNode *node, const char *path)
{
  JsonNode *found = get_typed (node, path, G_TYPE_STRING);

  return found ? json_node_get_string (found) : NULL;
}

const char *
loam_json_text (JsonNode *node, const char *path)
{
  const char *text = loam_json_string (node, path);

  return text ? text : "";
}

gint64
loam_json_int (JsonNode *node, const char *path, gint64 otherwise)
{
  JsonNode *found = get_typed (node, path, G_TYPE_INT64);

  return found ? json_node_get_int (found) : otherwise;
}

gboolean
loam_json_is_true (JsonNode *node, const char *path)
{
  JsonNode *found = get_typed (node, path, G_TYPE_BOOLEAN);

  return found && json_node_get_boolean (found);
}

gboolean
loam_json_is (JsonNode *node, const char *path, const char *expected)
{
  return g_strcmp0 (loam_json_string (node, path), expected) == 0;
}

static void
append_string (GString *out, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  g_string_append_c (out, '"');
  for (const char *at = valid; *at != '\0'; at++) {
    if (*at == '"' || *at == '\\')
      g_string_append_c (g_string_append_c (out, '\\'), *at);
    else if (*at == '\n')
      g_string_append (out, "\\n");
    else if (*at == '\t')
      g_string_append (out, "\\t");
    else if ((guchar) *at < ' ')
      g_string_append_printf (out, "\\u%04x", (guint) *at);
    else
      g_string_append_c (out, *at);
  }
  g_string_append_c (out, '"');
}

/* json-glib 1.6 leaves the control character U+001F unescaped, which is not JSON. */
char *
loam_json_print (JsonNode *node)
{
  g_autofree char *printed = json_to_string (node, FALSE);
  GString *text = g_string_new (printed);

  g_string_replace (text, "\x1f", "\\u001f", 0);
  return g_string_free (text, FALSE);
}

void
loam_json_append (GString *out, const char *template, ...)
{
  va_list args;

  va_start (args, template);
  for (const char *at = template; *at != '\0'; at++) {
    g_autofree char *printed = NULL;

    if (*at != '%') {
      g_string_append_c (out, *at == '\'' ? '"' : *at);
      continue;
    }
    switch (*++at) {
    case 's':
      append_string (out, va_arg (args, const char *));
      break;
    case 'r':
      g_string_append (out, va_arg (args, const char *));
      break;
    case 'n':
      printed = loam_json_print (va_arg (args, JsonNode *));
      g_string_append (out, printed);
      break;
    case 'i':
      g_string_append_printf (out, "%" G_GINT64_FORMAT, va_arg (args, gint64));
      break;
    case ',':
      if (out->len > 0 && !strchr ("[{", out->str[out->len - 1]))
        g_string_append_c (out, ',');
      break;
    default:
      g_assert_not_reached ();
    }
  }
  va_end (args);
}
