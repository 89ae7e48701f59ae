#include "base/text.h"

#include <string.h>

/* The greatest length, up to "most", that does not end inside a character. */
static gsize
whole_characters (const char *text, gsize most)
{
  while (most > 0 && (text[most] & 0xC0) == 0x80)
    most--;
  return most;
}

void
loam_text_append_clipped (GString *out, const char *text, gsize most)
{
  gsize length = strlen (text);
  gsize kept = length <= most ? length : whole_characters (text, most);

  g_string_append_len (out, text, kept);
  if (kept < length)
    g_string_append_printf (out, "… (%zu more bytes)", length - kept);
}

static const char *
skip_characters (const char *text, gsize count)
{
  for (; *text != '\0' && count > 0; count--)
    text = g_utf8_next_char (text);
  return text;
}

char *
loam_text_start (const char *text, gsize max_chars)
{
  return g_strndup (text, skip_characters (text, max_chars) - text);
}

char *
loam_text_shorten (const char *text, gsize max_chars)
{
  g_autofree char *start = loam_text_start (text, max_chars);

  return text[strlen (start)] == '\0' ? g_steal_pointer (&start) : g_strconcat (start, "…", NULL);
}

char *
loam_text_fit (const char *text, gsize max_chars)
{
  if (*skip_characters (text, max_chars) == '\0')
    return g_strdup (text);

  g_autofree char *start = loam_text_start (text, max_chars - 1);

  return g_strconcat (g_strchomp (start), "…", NULL);
}

static GString *
append_line (GString *out, const char *text, gsize max_bytes, gsize max_chars)
{
  gsize start = out->len, n_chars = 0;
  gboolean gap = FALSE;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    if (g_unichar_isspace (c) || g_unichar_iscntrl (c)) {
      gap = n_chars > 0;
      continue;
    }
    if (out->len - start >= max_bytes || n_chars + gap >= max_chars)
      return g_string_append (out, "…");
    if (gap)
      g_string_append_c (out, ' ');
    g_string_append_unichar (out, c);
    n_chars += 1 + gap;
    gap = FALSE;
  }
  return out;
}

void
loam_text_append_line (GString *out, const char *text, gsize most)
{
  append_line (out, text, most, G_MAXSIZE);
}

char *
loam_text_shorten_line (const char *text, gsize max_chars)
{
  return g_string_free (append_line (g_string_new (NULL), text, G_MAXSIZE, max_chars), FALSE);
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

void
loam_texts_sort (GPtrArray *texts)
{
  g_ptr_array_sort (texts, compare_texts);
}

void
loam_text_append_indented (GString *out, const char *text)
{
  while (*text != '\0') {
    gsize length = strcspn (text, "\n");

    g_string_append (out, "  ");
    g_string_append_len (out, text, length);
    g_string_append_c (out, '\n');
    text += length + (text[length] == '\n');
  }
}

char *
loam_text_line_at (const char *text, guint number)
{
  for (; number > 1; number--) {
    text += strcspn (text, "\r\n");
    if (*text == '\0')
      return NULL;
    text += g_str_has_prefix (text, "\r\n") ? 2 : 1;
  }
  return g_strndup (text, strcspn (text, "\r\n"));
}

static void
end_word (GStrvBuilder *words, GString *word)
{
  if (word->len > 3 && g_str_has_suffix (word->str, "s") && !g_str_has_suffix (word->str, "ss"))
    g_string_truncate (word, word->len - 1);
  if (word->len > 0)
    g_strv_builder_add (words, word->str);
  g_string_truncate (word, 0);
}

GStrv
loam_text_words (const char *text)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autoptr (GString) word = g_string_new (NULL);
  gboolean after_lower = FALSE;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    if (!g_unichar_isalnum (c) || (after_lower && g_unichar_isupper (c)))
      end_word (words, word);
    if (g_unichar_isalnum (c))
      g_string_append_unichar (word, g_unichar_tolower (c));
    after_lower = g_unichar_islower (c);
  }
  end_word (words, word);
  return g_strv_builder_end (words);
}

GHashTable *
loam_text_keywords (const char *text)
{
  static const char *const filler[] = { "the",  "and",  "for",  "with",   "that",   "thi",
                                        "make", "show", "add",  "please", "what",   "from",
                                        "into", "can",  "you",  "card",   "widget", "are",
                                        "how",  "all",  "its",  "has",    "have",   "new",
                                        "one",  "each", "when", "want",   "give",   NULL };
  GHashTable *keywords = loam_text_table_new ();
  g_auto (GStrv) words = loam_text_words (text);

  for (char **word = words; *word; word++) {
    if (strlen (*word) > 2 && !g_strv_contains (filler, *word))
      g_hash_table_add (keywords, g_strdup (*word));
  }
  return keywords;
}

guint
loam_text_count_keywords (const char *text, GHashTable *keywords)
{
  g_auto (GStrv) words = loam_text_words (text ? text : "");
  g_autoptr (GHashTable) found = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **word = words; *word; word++) {
    if (g_hash_table_contains (keywords, *word))
      g_hash_table_add (found, *word);
  }
  return g_hash_table_size (found);
}

gboolean
loam_text_matches (const char *text, const char *query)
{
  g_autofree char *folded_text = g_utf8_casefold (text, -1);
  g_autofree char *folded_query = g_utf8_casefold (query, -1);
  g_auto (GStrv) parts = g_strsplit_set (folded_query, " \t\n*", -1);

  for (char **part = parts; *part; part++) {
    if (!strstr (folded_text, *part))
      return FALSE;
  }
  return TRUE;
}
