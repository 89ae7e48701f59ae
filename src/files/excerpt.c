#include "files/excerpt.h"

#include "st-json.h"

#include <string.h>

#define MAX_ELEMENTS 3
#define MAX_DEPTH 16
#define MAX_STRING_BYTES 200

char *
loam_excerpt_text (const char *text, guint most_lines, gsize most_bytes)
{
  const char *end = text;

  for (guint lines = 1; *end != '\0' && (gsize) (end - text) < most_bytes;
       end = g_utf8_next_char (end))
    if (*end == '\n' && ++lines > most_lines)
      break;

  g_autofree char *start = g_strchomp (g_strndup (text, end - text));
  gboolean is_whole = end[strspn (end, " \t\n")] == '\0';

  return g_strconcat (start, is_whole ? "" : *end == '\n' ? "\n…" : "…", NULL);
}

static void lay_out (GString *out, StJsonReader *reader, gsize room);

static void
lay_out_members (GString *out, StJsonReader *reader, gsize room)
{
  gboolean is_list = reader->token == ST_JSON_ARRAY;
  guint depth = reader->depth, count = 0;

  while (reader->depth == depth && out->len < room && st_json_next (reader) < ST_JSON_CLOSE) {
    g_string_append_printf (out, "%s\n%*s", count > 0 ? "," : "", 2 * (int) depth, "");
    if ((count++ == MAX_ELEMENTS && is_list) || depth > MAX_DEPTH) {
      g_string_append (out, "…");
      while (reader->depth >= depth && st_json_next (reader) != ST_JSON_FAILED)
        continue;
    } else {
      lay_out (out, reader, room);
    }
  }
  if (count > 0)
    g_string_append_printf (out, "\n%*s", 2 * (int) depth - 2, "");
  g_string_append_c (out, is_list ? ']' : '}');
}

/* Appends the value, or the key and the value, that begins at the current token. */
static void
lay_out (GString *out, StJsonReader *reader, gsize room)
{
  const char *at = reader->start, *cut = reader->at;

  if (*at == '"' && cut - at > MAX_STRING_BYTES)
    cut = g_utf8_find_prev_char (at, at + MAX_STRING_BYTES);
  g_string_append_len (out, at, cut - at);
  g_string_append (out, cut < reader->at ? "…\"" : "");
  if (reader->token == ST_JSON_ARRAY || reader->token == ST_JSON_OBJECT)
    lay_out_members (out, reader, room);
  else if (reader->token == ST_JSON_KEY && st_json_next (reader) != ST_JSON_FAILED)
    lay_out (g_string_append (out, ": "), reader, room);
}

char *
loam_excerpt_json (const char *json, guint most_lines, gsize most_bytes)
{
  g_autoptr (GString) out = g_string_new (NULL);
  StJsonReader reader = { json, json + strlen (json), ST_JSON_TOLERANT, ST_JSON_MAX_DEPTH };

  st_json_next (&reader);
  lay_out (out, &reader, most_bytes + 1);
  return loam_excerpt_text (out->str, most_lines, most_bytes);
}
