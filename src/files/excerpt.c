#include "files/excerpt.h"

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

static const char *
skip_string (const char *at)
{
  for (at++; *at != '\0' && *at != '"'; at++)
    at += *at == '\\' && at[1] != '\0';
  return *at == '"' ? at + 1 : at;
}

/* To the bracket that closes the list or object in which it stands. */
static const char *
skip_to_close (const char *at)
{
  for (int depth = 0; *at != '\0'; at = *at == '"' ? skip_string (at) : at + 1) {
    depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    if (depth < 0)
      break;
  }
  return at;
}

static const char *
copy_string (GString *out, const char *at)
{
  const char *end = skip_string (at);
  const char *cut =
      end - at > MAX_STRING_BYTES ? g_utf8_find_prev_char (at, at + MAX_STRING_BYTES) : end;

  g_string_append_len (out, at, cut - at);
  g_string_append (out, cut < end ? "…\"" : "");
  return end;
}

static const char *
skip_space (const char *at)
{
  return at + strspn (at, " \t\r\n");
}

static const char *lay_out (GString *out, const char *at, int depth, gsize room);

static const char *
lay_out_members (GString *out, const char *at, int depth, gsize room)
{
  gboolean is_list = *at == '[';
  guint count = 0;

  g_string_append_c (out, *at);
  for (at = skip_space (at + 1); *at != '\0' && *at != ']' && *at != '}' && out->len < room;
       count++) {
    g_string_append_printf (out, "%s\n%*s", count > 0 ? "," : "", 2 * depth + 2, "");
    if ((is_list && count == MAX_ELEMENTS) || depth == MAX_DEPTH) {
      g_string_append (out, "…");
      at = skip_to_close (at);
      continue;
    }
    at = lay_out (out, at, depth + 1, room);
    if (*at == ':')
      at = lay_out (g_string_append (out, ": "), at + 1, depth + 1, room);
    at = *at == ',' ? skip_space (at + 1) : at;
  }
  if (count > 0)
    g_string_append_printf (out, "\n%*s", 2 * depth, "");
  g_string_append_c (out, is_list ? ']' : '}');
  return *at != '\0' ? at + 1 : at;
}

/* Appends the value that begins there, and answers what follows it. */
static const char *
lay_out (GString *out, const char *at, int depth, gsize room)
{
  at = skip_space (at);
  if (*at == '[' || *at == '{')
    return skip_space (lay_out_members (out, at, depth, room));
  if (*at == '"')
    return skip_space (copy_string (out, at));

  gsize length = strcspn (at, ",]} \t\r\n");

  g_string_append_len (out, at, (gssize) length);
  return skip_space (at + length);
}

char *
loam_excerpt_json (const char *json, guint most_lines, gsize most_bytes)
{
  g_autoptr (GString) out = g_string_new (NULL);

  lay_out (out, json, 0, most_bytes + 1);
  return loam_excerpt_text (out->str, most_lines, most_bytes);
}
