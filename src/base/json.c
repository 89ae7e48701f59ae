#include "base/json.h"

#include "st-json.h"

#include <math.h>
#include <string.h>

/* json-glib recurses for each level when it prints or frees a tree. */
#define MAX_DEPTH 64

static JsonNode *read_node (StJsonReader *reader, GString *buffer);

/* A NUL becomes U+FFFD, because json-glib would end the string there. */
static char *
read_string (const StJsonReader *reader, GString *buffer)
{
  st_json_get_text (reader, buffer);
  return g_utf8_make_valid (buffer->str, (gssize) buffer->len);
}

static JsonNode *
read_array (StJsonReader *reader, GString *buffer)
{
  g_autoptr (JsonArray) array = json_array_new ();

  while (st_json_next (reader) < ST_JSON_CLOSE)
    json_array_add_element (array, read_node (reader, buffer));
  return json_node_init_array (json_node_alloc (), array);
}

static JsonNode *
read_object (StJsonReader *reader, GString *buffer)
{
  g_autoptr (JsonObject) object = json_object_new ();

  while (st_json_next (reader) == ST_JSON_KEY) {
    g_autofree char *key = read_string (reader, buffer);

    st_json_next (reader);
    json_object_set_member (object, key, read_node (reader, buffer));
  }
  return json_node_init_object (json_node_alloc (), object);
}

/* The value that begins at the current token. It is incomplete if the reader fails.
 *
 * json-glib's own parser would not do: it takes more than JSON, aborts on a surrogate without its
 * partner, and leaks on some of what it refuses. */
static JsonNode *
read_node (StJsonReader *reader, GString *buffer)
{
  g_autofree char *text = reader->token == ST_JSON_STRING ? read_string (reader, buffer) : NULL;

  switch (reader->token) {
  case ST_JSON_FALSE:
  case ST_JSON_TRUE:
    return json_node_init_boolean (json_node_alloc (), reader->token == ST_JSON_TRUE);
  case ST_JSON_INTEGER:
    return json_node_init_int (json_node_alloc (), g_ascii_strtoll (reader->start, NULL, 10));
  case ST_JSON_FLOAT:
    return json_node_init_double (json_node_alloc (), g_ascii_strtod (reader->start, NULL));
  case ST_JSON_STRING:
    return json_node_init_string (json_node_alloc (), text);
  case ST_JSON_ARRAY:
    return read_array (reader, buffer);
  case ST_JSON_OBJECT:
    return read_object (reader, buffer);
  default:
    return json_node_new (JSON_NODE_NULL);
  }
}

JsonNode *
loam_json_parse (const char *text, gssize length)
{
  g_autofree char *valid = g_utf8_make_valid (text, length);
  g_autoptr (GString) buffer = g_string_new (NULL);
  StJsonReader reader = { valid, valid + strlen (valid), ST_JSON_TOLERANT, MAX_DEPTH };

  if (st_json_next (&reader) != ST_JSON_ARRAY && reader.token != ST_JSON_OBJECT)
    return NULL;

  g_autoptr (JsonNode) root = read_node (&reader, buffer);

  return reader.token == ST_JSON_CLOSE && st_json_skip_space (&reader) ? g_steal_pointer (&root)
                                                                       : NULL;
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
  g_autofree char *valid = text ? g_utf8_make_valid (text, -1) : NULL;

  if (valid)
    st_json_append_string (out, valid, strlen (valid), ST_JSON_ESCAPE_PLAIN);
  else
    g_string_append (out, "null");
}

static void
append_number (GString *out, double number)
{
  if (!isfinite (number))
    g_string_append (out, "null");
  else if (number == floor (number) && fabs (number) < 1e15)
    g_string_append_printf (out, "%" G_GINT64_FORMAT, (gint64) number);
  else
    st_json_append_float (out, number);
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
    case 'f':
      append_number (out, va_arg (args, double));
      break;
    case 'b':
      g_string_append (out, va_arg (args, gboolean) ? "true" : "false");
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
