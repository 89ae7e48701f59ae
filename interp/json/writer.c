#include "st-json.h"

#include <string.h>

static void
append_unit (GString *out, gunichar unit, StJsonEscapes escapes)
{
  g_string_append_printf (out, escapes == ST_JSON_ESCAPE_PLAIN ? "\\u%04x" : "\\u%04X", unit);
}

static void
append_character (GString *out, gunichar c, StJsonEscapes escapes)
{
  static const char specials[] = "\"\\\n\r\t\b\f", letters[] = "\"\\nrtbf";
  const char *special =
      c < 0x80 ? memchr (specials, (int) c, escapes == ST_JSON_ESCAPE_PLAIN ? 5 : 7) : NULL;

  if (special) {
    g_string_append_c (g_string_append_c (out, '\\'), letters[special - specials]);
  } else if (c >= ' ' && g_unichar_validate (c) && escapes != ST_JSON_ESCAPE_PHARO_ASCII) {
    g_string_append_unichar (out, c);
  } else if (c > 0xFFFF) {
    append_unit (out, 0xD800 + ((c - 0x10000) >> 10), escapes);
    append_unit (out, 0xDC00 + (c & 0x3FF), escapes);
  } else {
    append_unit (out, c, escapes);
  }
}

/* Reads one character and moves past it. UTF-8 has no surrogates, but a Smalltalk string may. */
static gunichar
next_character (const guchar **text, gsize left)
{
  const guchar *at = *text;
  gunichar c = *at < 0x80 ? *at : g_utf8_get_char_validated ((const char *) at, (gssize) left);

  if (left >= 3 && at[0] == 0xED && at[1] >= 0xA0)
    c = 0xD000 | (at[1] & 0x3F) << 6 | (at[2] & 0x3F);
  *text += c <= 0x10FFFF ? g_unichar_to_utf8 (c, NULL) : 1;
  return c <= 0x10FFFF ? c : 0xFFFD;
}

void
st_json_append_string (GString *out, const char *text, gsize length, StJsonEscapes escapes)
{
  const guchar *at = (const guchar *) text;

  g_string_append_c (out, '"');
  for (const guchar *end = length > 0 ? at + length : at; at != end;) {
    if (*at >= ' ' && *at < 0x7F && *at != '"' && *at != '\\')
      g_string_append_c (out, (char) *at++);
    else
      append_character (out, next_character (&at, end - at), escapes);
  }
  g_string_append_c (out, '"');
}

void
st_json_append_float (GString *out, double finite)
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
