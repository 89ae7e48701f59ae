#include "st-json.h"

#include <string.h>

static const char letters[] = "\"\\/bfnrt'", meanings[] = "\"\\/\b\f\n\r\t'";

static StJsonToken
fail (StJsonReader *reader, StJsonProblem problem)
{
  reader->problem = problem;
  return ST_JSON_FAILED;
}

/* ---- Space ---- */

/* The length of a comment or a no-break space, or 0. */
static gsize
filler_length (const char *at)
{
  const char *close = at[0] == '/' && at[1] == '*' ? strstr (at + 2, "*/") : NULL;

  if (close)
    return close + 2 - at;
  if (at[0] == '/' && at[1] == '/')
    return strcspn (at, "\n");
  return at[0] == '\xC2' && at[1] == '\xA0' ? 2 : 0;
}

gboolean
st_json_skip_space (StJsonReader *reader)
{
  for (gsize length = 1; length > 0; reader->at += length) {
    char c = *reader->at;

    length = c == ' ' || c == '\n' || c == '\t' || c == '\r'
             || (c == '\f' && reader->dialect == ST_JSON_TOLERANT);
    if ((c == '/' || c == '\xC2') && reader->dialect == ST_JSON_HANDWRITTEN)
      length = filler_length (reader->at);
  }
  return reader->at == reader->end;
}

static gboolean
take (StJsonReader *reader, char mark)
{
  if (*reader->at != mark)
    return FALSE;
  reader->at++;
  st_json_skip_space (reader);
  return TRUE;
}

/* ---- Strings ---- */

/* The value of a \u escape, or -1. */
static int
escaped_unit (const char *at)
{
  int unit = at[0] == '\\' && at[1] == 'u' ? 0 : -1;

  for (int i = 2; i < 6 && unit >= 0; i++)
    unit = g_ascii_isxdigit (at[i]) ? unit * 16 + g_ascii_xdigit_value (at[i]) : -1;
  return unit;
}

static StJsonToken
read_string (StJsonReader *reader, StJsonToken token)
{
  gboolean is_tolerant = reader->dialect == ST_JSON_TOLERANT;

  for (const char *at = reader->at + 1;; at++) {
    while ((guchar) *at >= ' ' && *at != '"' && *at != '\\')
      at++;
    reader->at = at + (*at == '"');
    if (*at == '"')
      return token;
    if (*at != '\\') {
      if (at == reader->end || reader->dialect == ST_JSON_EXACT || (*at == '\n' && !is_tolerant))
        return fail (reader, ST_JSON_WANTS_QUOTE);
    } else if (*++at == 'u') {
      if (escaped_unit (at - 1) < 0)
        return fail (reader, ST_JSON_WANTS_HEX_DIGITS);
    } else if (*at == '\0' || !strchr (letters, *at) || (*at == '\'' && !is_tolerant)) {
      return fail (reader, ST_JSON_WANTS_ESCAPE);
    }
  }
}

/* Appends the meaning of an escape that has been checked, and answers the escape's length. */
static gsize
append_escape (GString *out, const char *at, StJsonDialect dialect)
{
  int unit = escaped_unit (at);

  if (unit < 0) {
    g_string_append_c (out, meanings[strchr (letters, at[1]) - letters]);
    return 2;
  }
  if ((unit & 0xFC00) == 0xD800 && (escaped_unit (at + 6) & 0xFC00) == 0xDC00) {
    g_string_append_unichar (out,
                             0x10000 + ((unit & 0x3FF) << 10) + (escaped_unit (at + 6) & 0x3FF));
    return 12;
  }
  g_string_append_unichar (out,
                           dialect == ST_JSON_EXACT || g_unichar_validate (unit) ? unit : 0xFFFD);
  return 6;
}

GString *
st_json_get_text (const StJsonReader *reader, GString *buffer)
{
  gboolean is_quoted = reader->token == ST_JSON_STRING || reader->token == ST_JSON_KEY;
  const char *at = reader->start + is_quoted, *end = reader->at - is_quoted;

  g_string_truncate (buffer, 0);
  for (const char *escape; (escape = memchr (at, '\\', end - at));) {
    g_string_append_len (buffer, at, escape - at);
    at = escape + append_escape (buffer, escape, reader->dialect);
  }
  return g_string_append_len (buffer, at, end - at);
}

/* ---- Values ---- */

/* Skips a sign or a point of that length, and the digits after it. FALSE if there are none. */
static gboolean
skip_digits (StJsonReader *reader, gsize prefix)
{
  const char *first = reader->at += prefix;

  while (g_ascii_isdigit (*reader->at))
    reader->at++;
  return reader->at > first;
}

static StJsonToken
read_number (StJsonReader *reader)
{
  const char *first = reader->at + (*reader->at == '-');
  gboolean is_valid = skip_digits (reader, *reader->at == '-');
  const char *integer_end = reader->at;

  if (is_valid && *reader->at == '.')
    is_valid = skip_digits (reader, 1);
  if (is_valid && (*reader->at == 'e' || *reader->at == 'E'))
    is_valid = skip_digits (reader, reader->at[1] == '+' || reader->at[1] == '-' ? 2 : 1);
  if (reader->dialect == ST_JSON_HANDWRITTEN
      && (!is_valid || g_ascii_isalnum (*reader->at)
          || (*first == '0' && integer_end > first + 1))) {
    reader->at = reader->start;
    is_valid = FALSE;
  }
  if (!is_valid)
    return fail (reader, ST_JSON_WANTS_DIGIT);
  return reader->at == integer_end ? ST_JSON_INTEGER : ST_JSON_FLOAT;
}

static StJsonToken
read_word (StJsonReader *reader)
{
  /* The first three are in the order of their tokens. Python and JavaScript write the others. */
  static const char *const words[] = { "null", "false",    "true",     "None",
                                       "NaN",  "Infinity", "-Infinity" };
  gboolean is_handwritten = reader->dialect == ST_JSON_HANDWRITTEN;

  for (guint i = 0; i < (is_handwritten ? G_N_ELEMENTS (words) : 3); i++) {
    gsize length = strlen (words[i]);

    if ((is_handwritten ? g_ascii_strncasecmp : strncmp) (reader->at, words[i], length) == 0) {
      reader->at += length;
      return i < 3 ? (StJsonToken) i : ST_JSON_NULL;
    }
  }
  return fail (reader, ST_JSON_WANTS_VALUE);
}

static StJsonToken
read_value (StJsonReader *reader)
{
  const char *at = reader->start = reader->at;

  if (*at == '"')
    return read_string (reader, ST_JSON_STRING);
  if (g_ascii_isdigit (at[*at == '-']) || (*at == '-' && reader->dialect != ST_JSON_HANDWRITTEN))
    return read_number (reader);
  if (*at != '[' && *at != '{')
    return read_word (reader);
  if (reader->depth == reader->max_depth)
    return fail (reader, ST_JSON_WANTS_LESS_DEPTH);
  reader->closers[reader->depth++] = *at == '[' ? ']' : '}';
  reader->at++;
  return *at == '[' ? ST_JSON_ARRAY : ST_JSON_OBJECT;
}

/* What follows an opening bracket, or a value inside brackets. */
static StJsonToken
read_member (StJsonReader *reader)
{
  char closer = reader->closers[reader->depth - 1];
  gboolean is_first = reader->token == ST_JSON_ARRAY || reader->token == ST_JSON_OBJECT;
  gboolean has_comma = !is_first && take (reader, ',');

  reader->start = reader->at;
  if (*reader->at == closer && (!has_comma || reader->dialect == ST_JSON_HANDWRITTEN)) {
    reader->at++;
    reader->depth--;
    return ST_JSON_CLOSE;
  }
  if (!is_first && !has_comma)
    return fail (reader, closer == ']' ? ST_JSON_WANTS_ARRAY_END : ST_JSON_WANTS_OBJECT_END);
  if (closer == ']')
    return read_value (reader);
  return *reader->at == '"' ? read_string (reader, ST_JSON_KEY) : fail (reader, ST_JSON_WANTS_KEY);
}

StJsonToken
st_json_next (StJsonReader *reader)
{
  if (reader->token == ST_JSON_FAILED)
    return ST_JSON_FAILED;
  st_json_skip_space (reader);
  if (reader->token == ST_JSON_KEY)
    reader->token = take (reader, ':') ? read_value (reader) : fail (reader, ST_JSON_WANTS_COLON);
  else
    reader->token = reader->depth == 0 ? read_value (reader) : read_member (reader);
  return reader->token;
}
