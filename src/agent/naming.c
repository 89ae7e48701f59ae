#include "agent/naming.h"
#include "base/numbers.h"
#include "loam-util.h"

#include <string.h>

/* The word lists are folded, and do not follow the locale: people write requests in languages that
 * Loam has no translation for. The rule for whole names needs none of them. */

/* Words of one or two letters are small too. */
static const char small_words[] =
    " the and for with that this these those what when where which who why how from into about "
    "can will does did are was were has have not all any per our your you its new one two more "
    "out off get make show add today now next untitled "
    "los las del una con por para que mis les des une pour der die das und fur von dos della van ";

static const char kind_words[] =
    " card cards widget list lists log tracker chart table board view timer calculator file note "
    "notes routine tool tarjeta lista liste ";

static const char file_endings[] = " csv tsv json txt md pdf xlsx png jpg jpeg ";

static const char pointing_words[] =
    " my our the this that mi mis el la los las mon ma mes le les mein meine meinem meinen meiner "
    "meu minha mio mia mijn ";

/* "The weight of the moon" is not the user's weight log. */
static const char of_words[] = " of de del du des di von ";

static const char referring_words[] =
    " it that them those again instead yes ok okay sure eso ca cela oui ja nochmal ";

/* A singular's ending and its plural's. Endings that also make other words, as in "plane" and
 * "counter", need a longer stem. */
static const struct {
  const char *one;
  const char *many;
  glong shortest_stem;
} endings[] = {
  { "", "s", 3 },   { "", "es", 3 },    { "y", "ies", 3 },  { "f", "ves", 3 }, { "z", "ces", 2 },
  { "u", "ux", 2 }, { "al", "aux", 3 }, { "ao", "oes", 3 }, { "o", "i", 4 },   { "a", "e", 4 },
  { "e", "en", 4 }, { "", "en", 5 },    { "", "e", 6 },     { "", "er", 6 },
};

/* Cyrillic and Greek nouns change their last letters with their case too. */
#define SHORTEST_DECLINED_STEM 4
#define MAX_CASE_ENDING_LENGTH 2

/* "Flash cards" and "to-do" are also written as one word. */
#define MAX_JOINED_WORDS 4

typedef enum {
  USE_PRESENT = 1 << 0,
  USE_POINTED_AT = 1 << 1,
} Use;

struct LoamNaming {
  GHashTable *uses;  /* Each form of each word, to its Use. */
  GHashTable *ids;   /* As digits. */
  GString *unspaced; /* What it has in scripts that put no space after a word. */
  gboolean refers_back;
};

#define is_among(word, list) loam_is_listed (word, strlen (word), list)

/* ---- Words ---- */

static gboolean
is_unspaced (gunichar c)
{
  GUnicodeScript script = g_unichar_get_script (c);

  return (g_unichar_iswide (c) && g_unichar_isalpha (c)) || script == G_UNICODE_SCRIPT_THAI
         || script == G_UNICODE_SCRIPT_LAO || script == G_UNICODE_SCRIPT_KHMER;
}

/* Other marks, such as the vowels of Indian scripts, tell words apart and so stay. */
static char *
fold (const char *word)
{
  g_autofree char *lower = g_utf8_casefold (word, -1);
  g_autofree char *apart = g_utf8_normalize (lower, -1, G_NORMALIZE_NFKD);
  GString *folded = g_string_new (NULL);

  for (const char *at = apart; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    if (c < 0x300 || c > 0x36F)
      g_string_append_unichar (folded, c == 0x131 ? 'i' : c);
  }
  g_autofree char *bare = g_string_free (folded, FALSE);

  return g_utf8_normalize (bare, -1, G_NORMALIZE_NFC);
}

static gboolean
begins_word (gunichar before, gunichar c)
{
  return !g_unichar_ismark (c)
         && ((g_unichar_islower (before) && g_unichar_isupper (c))
             || g_unichar_isdigit (before) != g_unichar_isdigit (c)
             || is_unspaced (before) != is_unspaced (c));
}

static void
end_word (GPtrArray *words, GString *word)
{
  if (word->len > 0)
    g_ptr_array_add (words, fold (word->str));
  g_string_truncate (word, 0);
}

static GPtrArray *
split (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) word = g_string_new (NULL);
  gunichar before = ' ';

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);
    gboolean belongs = g_unichar_isalnum (c) || (g_unichar_ismark (c) && word->len > 0);

    if (!belongs || begins_word (before, c))
      end_word (words, word);
    if (belongs)
      g_string_append_unichar (word, c);
    before = g_unichar_ismark (c) ? before : c;
  }
  end_word (words, word);
  return words;
}

static const char *
word_at (const GPtrArray *words, guint index)
{
  return index < words->len ? words->pdata[index] : "";
}

static gboolean
is_small (const char *word)
{
  gunichar first = g_utf8_get_char (word);

  return g_utf8_strlen (word, -1) < (is_unspaced (first) ? 2 : 3) || g_unichar_isdigit (first)
         || is_among (word, small_words) || is_among (word, file_endings);
}

/* What is left of a declined word without that many letters, or NULL. It ends in a hyphen, and so
 * is never taken for a word. */
static char *
declined_stem (const char *word, glong n_dropped)
{
  GUnicodeScript script = g_unichar_get_script (g_utf8_get_char (word));
  glong length = g_utf8_strlen (word, -1) - n_dropped;

  if ((script != G_UNICODE_SCRIPT_CYRILLIC && script != G_UNICODE_SCRIPT_GREEK)
      || length < SHORTEST_DECLINED_STEM)
    return NULL;
  return g_strdup_printf ("%.*s-", (int) (g_utf8_offset_to_pointer (word, length) - word), word);
}

/* ---- Reading the request ---- */

static Use
look_up (const LoamNaming *naming, const char *form)
{
  return form ? GPOINTER_TO_UINT (g_hash_table_lookup (naming->uses, form)) : 0;
}

/* Takes the form, which may be NULL. */
static void
add_form (LoamNaming *naming, char *form, Use use)
{
  if (form)
    g_hash_table_insert (naming->uses, form, GUINT_TO_POINTER (use | look_up (naming, form)));
}

static char *
change_ending (const char *word, const char *from, const char *to, glong shortest_stem)
{
  int stem = (int) strlen (word) - (int) strlen (from);

  if (!g_str_has_suffix (word, from) || g_utf8_strlen (word, stem) < shortest_stem)
    return NULL;
  return g_strdup_printf ("%.*s%s", stem, word, to);
}

static void
add_word (LoamNaming *naming, const char *word, Use use)
{
  add_form (naming, g_strdup (word), use);
  if (is_small (word))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++) {
    glong stem = endings[i].shortest_stem;

    add_form (naming, change_ending (word, endings[i].one, endings[i].many, stem), use);
    add_form (naming, change_ending (word, endings[i].many, endings[i].one, stem), use);
  }
  for (glong n = 0; n <= MAX_CASE_ENDING_LENGTH; n++)
    add_form (naming, declined_stem (word, n), use);
}

static Use
use_of (const GPtrArray *words, guint first, guint last)
{
  const char *next = word_at (words, last + 1);
  gboolean is_pointed_at = first > 0 && is_among (word_at (words, first - 1), pointing_words)
                           && !is_among (next, of_words);

  return USE_PRESENT | (is_pointed_at || is_among (next, kind_words) ? USE_POINTED_AT : 0);
}

static void
add_words (LoamNaming *naming, const GPtrArray *words, guint first)
{
  g_autoptr (GString) joined = g_string_new (word_at (words, first));

  add_word (naming, joined->str, use_of (words, first, first));
  for (guint last = first + 1; last < MIN (first + MAX_JOINED_WORDS, words->len); last++) {
    g_string_append (joined, word_at (words, last));
    add_form (naming, g_strdup (joined->str), use_of (words, first, last));
  }
}

static void
add_ids (LoamNaming *naming, const char *request)
{
  g_autoptr (GRegex) pattern = g_regex_new ("(?:\\bcard +|(?<![\\w&])#)([0-9]+)\\b",
                                            G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (pattern, request, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_hash_table_add (naming->ids, g_match_info_fetch (match, 1));
}

LoamNaming *
loam_naming_new (const char *request)
{
  LoamNaming *naming = g_new0 (LoamNaming, 1);
  /* Beyond this, a request is pasted text and not the user's own words. */
  g_autofree char *start = g_strndup (request, 16000);
  g_autoptr (GPtrArray) words = split (start);

  naming->uses = loam_text_table_new ();
  naming->ids = loam_text_table_new ();
  naming->unspaced = g_string_new (NULL);
  add_ids (naming, start);
  for (guint i = 0; i < words->len; i++) {
    if (is_unspaced (g_utf8_get_char (words->pdata[i])))
      g_string_append_printf (naming->unspaced, "%s ", word_at (words, i));
    else
      add_words (naming, words, i);
    naming->refers_back |= is_among (words->pdata[i], referring_words);
  }
  return naming;
}

void
loam_naming_free (LoamNaming *naming)
{
  g_hash_table_unref (naming->uses);
  g_hash_table_unref (naming->ids);
  g_string_free (naming->unspaced, TRUE);
  g_free (naming);
}

/* ---- Matching ---- */

static Use
find_word (const LoamNaming *naming, const char *word)
{
  Use use = look_up (naming, word);

  if (is_unspaced (g_utf8_get_char (word)))
    return strstr (naming->unspaced->str, word) ? USE_PRESENT : 0;
  for (glong n = 0; n <= MAX_CASE_ENDING_LENGTH; n++) {
    g_autofree char *stem = declined_stem (word, n);

    use |= look_up (naming, stem);
  }
  return use;
}

/* The last significant word before any small one: "diary" in "Dream diary" and in "Diary of
 * dreams". NULL if the name has only small words and words for kinds of card. */
static const char *
main_word (const GPtrArray *words)
{
  const char *found = NULL;

  for (guint i = 0; i < words->len && (!found || !is_small (words->pdata[i])); i++)
    if (!is_small (words->pdata[i]) && !is_among (words->pdata[i], kind_words))
      found = words->pdata[i];
  return found;
}

gboolean
loam_naming_has_name (const LoamNaming *naming, const char *name)
{
  g_autoptr (GPtrArray) words = split (name);
  g_autoptr (GString) joined = g_string_new (NULL);
  const char *main = main_word (words);
  gboolean has_all = TRUE;

  for (guint i = 0; i < words->len; i++) {
    g_string_append (joined, words->pdata[i]);
    has_all &= is_small (words->pdata[i]) || find_word (naming, words->pdata[i]) != 0;
  }
  /* Names such as "To do" and "Today" turn up in any sentence. */
  if (!main)
    return joined->len >= 3 && (look_up (naming, joined->str) & USE_POINTED_AT) != 0;
  return has_all || look_up (naming, joined->str) != 0
         || (find_word (naming, main) & USE_POINTED_AT) != 0;
}

gboolean
loam_naming_has_id (const LoamNaming *naming, gint64 card)
{
  char digits[24];

  g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, card);
  return g_hash_table_contains (naming->ids, digits);
}

gboolean
loam_naming_refers_back (const LoamNaming *naming)
{
  return naming->refers_back;
}
