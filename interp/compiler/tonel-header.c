/* Headers are written in STON. Commas are optional here, and a list may also be written as a
 * literal array, since people and models mix the two notations. */
#include "compiler/tonel-private.h"

#include <string.h>

#define MAX_HEADER_DEPTH 16

static gboolean read_value (StTonelReader *reader, GPtrArray *values, guint depth);

static char
peek (StTonelReader *reader)
{
  reader->position = st_text_skip_space (&reader->text, reader->position);
  return st_text_at (&reader->text, reader->position);
}

static gboolean
accept (StTonelReader *reader, char c)
{
  if (peek (reader) != c)
    return FALSE;
  reader->position++;
  return TRUE;
}

/* Answers the position after the escape whose letter is at the given one. */
static guint
read_escape (const StText *text, guint position, GString *out)
{
  static const char letters[] = "bfnrt";
  char letter = st_text_at (text, position);
  const char *known = strchr (letters, letter);
  gunichar code = 0;
  guint n_digits = 0;

  for (; letter == 'u' && n_digits < 4; n_digits++) {
    int digit = g_ascii_xdigit_value (st_text_at (text, position + 1 + n_digits));
    if (digit < 0)
      break;
    code = code * 16 + (gunichar) digit;
  }
  if (n_digits == 4) {
    g_string_append_unichar (out, code != 0 && g_unichar_validate (code) ? code : 0xFFFD);
    return position + 5;
  }
  if (letter == '\0')
    return position;
  g_string_append_c (out, known ? "\b\f\n\r\t"[known - letters] : letter);
  return position + 1;
}

static char *
read_quoted (StTonelReader *reader)
{
  const StText *text = &reader->text;
  g_autoptr (GString) out = g_string_new (NULL);
  char quote = st_text_at (text, reader->position);
  guint position = reader->position + 1;

  while (position < text->length) {
    char c = text->text[position++];
    if (c == '\\') {
      position = read_escape (text, position, out);
    } else if (c != quote) {
      g_string_append_c (out, c);
    } else if (st_text_at (text, position) == quote) {
      g_string_append_c (out, text->text[position++]);
    } else {
      reader->position = position;
      return g_string_free (g_steal_pointer (&out), FALSE);
    }
  }
  st_tonel_fail (reader, reader->position,
                 "this string is never closed: expected %c but found the end of the source", quote);
  return NULL;
}

static gboolean
is_word_byte (char c)
{
  return g_ascii_isalnum (c) || (guchar) c >= 0x80 || (c != '\0' && strchr ("-_./", c));
}

/* A string, a symbol or a bare word. */
static char *
read_text (StTonelReader *reader, const char *expected)
{
  accept (reader, '#');
  if (peek (reader) == '\'' || peek (reader) == '"')
    return read_quoted (reader);

  guint start = reader->position;
  while (is_word_byte (st_text_at (&reader->text, reader->position)))
    reader->position++;
  if (reader->position > start)
    return g_strndup (reader->text.text + start, reader->position - start);
  st_tonel_expected (reader, expected);
  return NULL;
}

static gboolean
read_list (StTonelReader *reader, GPtrArray *values, char closer, guint depth)
{
  guint start = reader->position++;

  if (depth == MAX_HEADER_DEPTH)
    return st_tonel_fail (reader, start, "this list is nested too deeply");
  while (!accept (reader, closer)) {
    if (peek (reader) == '\0' || peek (reader) == '}')
      return st_tonel_fail (reader, start, "this list is never closed: expected '%c'", closer);
    if (!read_value (reader, values, depth + 1))
      return FALSE;
    if (!accept (reader, ',') && closer == '}')
      accept (reader, ':');
  }
  return TRUE;
}

static gboolean
read_value (StTonelReader *reader, GPtrArray *values, guint depth)
{
  if (peek (reader) == '#' && st_text_at (&reader->text, reader->position + 1) == '(')
    reader->position++;
  if (peek (reader) == '(')
    return read_list (reader, values, ')', depth);
  if (peek (reader) == '[')
    return read_list (reader, values, ']', depth);
  if (peek (reader) == '{')
    return read_list (reader, values, '}', depth);

  char *text = read_text (reader, "a value such as 'Name' or [ 'a', 'b' ]");
  if (text)
    g_ptr_array_add (values, text);
  return text != NULL;
}

static gboolean
read_entry (StTonelReader *reader, StTonelHeader *header)
{
  char *key = read_text (reader, "a key such as #name, or '}'");

  if (!key)
    return FALSE;

  GPtrArray *values = g_ptr_array_new_with_free_func (g_free);
  g_hash_table_replace (header, key, values);
  if (!accept (reader, ':'))
    return st_tonel_expected (reader, "':' after the key, or '}' before it,");
  return read_value (reader, values, 0);
}

StTonelHeader *
st_tonel_header_read (StTonelReader *reader)
{
  g_autoptr (StTonelHeader) header =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  guint start = reader->position++;

  while (!accept (reader, '}')) {
    if (peek (reader) == '\0') {
      st_tonel_fail (reader, start,
                     "this '{' is never closed: expected '}' but found the end of the source");
      return NULL;
    }
    if (!read_entry (reader, header))
      return NULL;
    accept (reader, ',');
  }
  return g_steal_pointer (&header);
}

const char *
st_tonel_header_text (StTonelHeader *header, const char *key)
{
  GPtrArray *values = g_hash_table_lookup (header, key);
  return values && values->len > 0 ? g_ptr_array_index (values, 0) : NULL;
}
