#include "arrange/words.h"

#include "base/text.h"

#include <glib/gi18n.h>

/* In bytes, so that one Chinese character is enough. */
#define SHORTEST_WORD 3

/* Translators: Tidy does not group cards because they share one of these words. Do not translate
 * them one by one: list your language's small words of three letters or more, and its words for
 * kinds of card. */
static const char filler_words[] = N_ (
    "the and for with that this these those what when where which who why how from into about "
    "can could should would will does did are was were has have had not all any each per our your "
    "you its their there new one two more most some than then out off very just get make show "
    "card widget fact note tool routine file list tracker chart table view untitled "
    "daily weekly monthly today");

static const char file_endings[] = "csv tsv json txt pdf xlsx png jpg jpeg";

static void
add_words (GHashTable *set, const char *text)
{
  g_auto (GStrv) words = loam_text_words (text);

  for (char **word = words; *word; word++)
    g_hash_table_add (set, g_strdup (*word));
}

GHashTable *
loam_words_list_filler (void)
{
  GHashTable *filler = loam_text_table_new ();

  add_words (filler, filler_words);
  add_words (filler, _ (filler_words));
  add_words (filler, file_endings);
  return filler;
}

GPtrArray *
loam_words_of (const char *text, GHashTable *filler)
{
  g_auto (GStrv) all = loam_text_words (text);
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (char **word = all; *word; word++)
    if (strlen (*word) >= SHORTEST_WORD && !g_unichar_isdigit (g_utf8_get_char (*word))
        && !g_hash_table_contains (filler, *word)
        && !g_ptr_array_find_with_equal_func (words, *word, g_str_equal, NULL))
      g_ptr_array_add (words, g_strdup (*word));
  return words;
}
