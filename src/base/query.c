#include "loam-query.h"

#include <stdlib.h>
#include <string.h>

#define MAX_FOLDED_BYTES (G_UNICHAR_MAX_DECOMPOSITION_LENGTH * 6)

/* Letters that people type without their stroke or as two, and that Unicode does not decompose. */
static const char *
respell (gunichar letter)
{
  static const char *const spellings[][2] = {
    { "ß", "ss" }, { "æ", "ae" }, { "œ", "oe" }, { "ø", "o" }, { "ł", "l" },     { "đ", "d" },
    { "ı", "i" },  { "ς", "σ" },  { "’", "'" },  { "‘", "'" }, { "\u00AD", "" }, /* Soft hyphen. */
  };

  for (gsize i = 0; letter >= 0x80 && i < G_N_ELEMENTS (spellings); i++)
    if (g_utf8_get_char (spellings[i][0]) == letter)
      return spellings[i][1];
  return NULL;
}

/* Answers how many bytes it has written. */
static gsize
fold_character (gunichar character, char *out)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gsize n_parts = g_unichar_fully_decompose (character, TRUE, parts, G_N_ELEMENTS (parts));
  char *end = out;

  for (gsize i = 0; i < n_parts; i++) {
    gunichar lower = g_unichar_tolower (parts[i]);
    const char *plain = respell (lower);

    if (plain)
      end = g_stpcpy (end, plain);
    else if (g_unichar_type (lower) != G_UNICODE_NON_SPACING_MARK)
      end += g_unichar_to_utf8 (lower, end);
  }
  return end - out;
}

static gboolean
is_ascii (char byte)
{
  return (guchar) byte < 0x80;
}

char *
loam_fold (const char *text, gssize length)
{
  const char *end = text + (length < 0 ? strlen (text) : (gsize) length);
  GString *out = g_string_sized_new (end - text);
  char folded[MAX_FOLDED_BYTES];
  gsize size;

  while (text < end) {
    const char *run = text;

    while (text < end && is_ascii (*text))
      text++;
    g_string_append_len (out, run, text - run);
    if (text < end) {
      g_string_append_len (out, folded, (gssize) fold_character (g_utf8_get_char (text), folded));
      text = g_utf8_next_char (text);
    }
  }
  size = out->len;
  for (char *at = out->str; at < out->str + size; at++)
    *at = (char) (*at >= 'A' && *at <= 'Z' ? *at + ('a' - 'A') : *at);
  /* A GString rounds its room up to a power of two, and an index keeps this for long. */
  return g_realloc (g_string_free (out, FALSE), size + 1);
}

/* Moves on through the text, and keeps count of the folded bytes that it has passed. */
static const char *
advance (const char *text, gsize *passed, gsize offset)
{
  char folded[MAX_FOLDED_BYTES];

  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gsize size = is_ascii (*text) ? 1 : fold_character (g_utf8_get_char (text), folded);

    if (*passed + size > offset)
      break;
    *passed += size;
  }
  return text;
}

const char *
loam_unfold (const char *text, gsize offset)
{
  gsize passed = 0;

  return advance (text, &passed, offset);
}

guint
loam_count_line_breaks (const char *start, const char *end)
{
  guint count = 0;

  for (; (start = memchr (start, '\n', end - start)); start++)
    count++;
  return count;
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (int) strlen (*(char *const *) b) - (int) strlen (*(char *const *) a);
}

GStrv
loam_query_parse (const char *text)
{
  g_autofree char *folded = loam_fold (text, -1);
  g_auto (GStrv) pieces = g_strsplit_set (folded, " \t\r\n", -1);
  GPtrArray *words = g_ptr_array_new ();

  for (char **piece = pieces; *piece; piece++)
    if (**piece != '\0')
      g_ptr_array_add (words, g_strdup (*piece));
  g_ptr_array_sort (words, compare_lengths);
  g_ptr_array_add (words, NULL);
  return (GStrv) g_ptr_array_free (words, FALSE);
}

static gboolean
holds_all (const char *start, const char *end, GStrv words)
{
  for (; *words; words++)
    if (!memmem (start, end - start, *words, strlen (*words)))
      return FALSE;
  return TRUE;
}

const char *
loam_query_find_line (GStrv words, const char *folded)
{
  for (const char *hit; words[0] && (hit = strstr (folded, words[0]));) {
    if (!words[1])
      return hit;

    const char *start = memrchr (folded, '\n', hit - folded);
    const char *end = strchrnul (hit, '\n');

    if (holds_all (start ? start : folded, end, words + 1))
      return hit;
    folded = end;
  }
  return NULL;
}

guint
loam_query_count_lines (GStrv words, const char *folded)
{
  guint count = 0;

  for (; (folded = loam_query_find_line (words, folded)); folded = strchrnul (folded, '\n'))
    count++;
  return count;
}

static gsize
measure_word_at (GStrv words, const char *folded)
{
  for (; *words; words++)
    if (strncmp (folded, *words, strlen (*words)) == 0)
      return strlen (*words);
  return 0;
}

GArray *
loam_query_mark (GStrv words, const char *text)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (LoamSpan));
  g_autofree char *folded = loam_fold (text, -1);
  const char *original = text, *line_end = folded;
  int n_lines = 0, line = -1;
  gsize passed = 0;

  for (const char *at = folded; *at != '\0';) {
    gsize length = measure_word_at (words, at);

    if (at >= line_end) {
      line_end = strchrnul (at + 1, '\n');
      line = holds_all (at, line_end, words) ? n_lines++ : -1;
    }
    if (length > 0) {
      const char *start = advance (original, &passed, at - folded);

      original = advance (start, &passed, at + length - folded);
      /* The word may end within a character that stands for several, such as a ligature. */
      const char *end =
          passed < (gsize) (at + length - folded) ? g_utf8_next_char (original) : original;

      g_array_append_vals (spans, &(LoamSpan){ start - text, end - text, line }, 1);
    }
    at += MAX (length, 1);
  }
  return spans;
}
