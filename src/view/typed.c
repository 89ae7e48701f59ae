#include "view/typed.h"

/* Arabic's own marks for decimals and thousands. */
#define ARABIC_DECIMAL_MARK 0x66B
#define ARABIC_GROUP_MARK 0x66C

static void
append_plain (GString *plain, gunichar character)
{
  if (g_unichar_isdigit (character))
    g_string_append_c (plain, (char) ('0' + g_unichar_digit_value (character)));
  else if (g_unichar_isspace (character))
    g_string_append_c (plain, ' ');
  else if (character == ARABIC_DECIMAL_MARK || character == ARABIC_GROUP_MARK)
    g_string_append_c (plain, character == ARABIC_DECIMAL_MARK ? '.' : '\'');
  /* The full-width forms of ASCII, which East Asian keyboards type. */
  else if (character > 0xFF00 && character < 0xFF5F)
    g_string_append_c (plain, (char) (character - 0xFEE0));
  else if (g_unichar_type (character) != G_UNICODE_FORMAT)
    g_string_append_unichar (plain, character);
}

char *
loam_typed_dup_plain (const char *text, gsize max_length)
{
  GString *plain;

  if (!text || strlen (text) > max_length || !g_utf8_validate (text, -1, NULL))
    return NULL;
  plain = g_string_new (NULL);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    append_plain (plain, g_utf8_get_char (at));
  return g_strstrip (g_string_free (plain, FALSE));
}

GStrv
loam_typed_match (GRegex **cache, const char *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;
  GStrv groups;
  int count;

  if (g_once_init_enter (cache))
    g_once_init_leave (cache, g_regex_new (pattern, 0, 0, NULL));
  if (!g_regex_match (*cache, text, 0, &match))
    return NULL;

  /* GLib leaves out the groups at the end that took no part in the match. */
  count = g_regex_get_capture_count (*cache) + 1;
  groups = g_new0 (char *, count + 1);
  for (int i = 0; i < count; i++)
    groups[i] =
        i < g_match_info_get_match_count (match) ? g_match_info_fetch (match, i) : g_strdup ("");
  return groups;
}
