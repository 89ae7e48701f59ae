#include "code/suggest.h"

#include "base/text.h"

#include <string.h>

#define MAX_SUGGESTIONS 5
#define MIN_LIKENESS 0.62
/* Among all selectors, some are always fairly close by chance, so the threshold is higher. */
#define MIN_LIKENESS_ANYWHERE 0.72
#define MAX_NAME_LENGTH 100 /* Bounds the quadratic comparison. */

typedef struct {
  const char *name;
  double likeness;
} Candidate;

typedef struct {
  const char *wanted;
  GStrv words;
  GHashTable *seen;
  GArray *candidates;
  double least;
} Search;

/* From 0 to 1, by the edits that turn one into the other. Swapping two letters is one edit. */
static double
spelling_likeness (const char *a, const char *b)
{
  gsize a_length = strnlen (a, MAX_NAME_LENGTH);
  gsize b_length = strnlen (b, MAX_NAME_LENGTH);
  gsize rows[3][MAX_NAME_LENGTH + 1];

  for (gsize i = 0; i <= a_length; i++) {
    gsize *row = rows[i % 3];
    const gsize *above = rows[(i + 2) % 3];

    for (gsize j = 0; j <= b_length; j++) {
      if (i == 0 || j == 0) {
        row[j] = i + j;
        continue;
      }
      row[j] = above[j - 1] + (g_ascii_tolower (a[i - 1]) != g_ascii_tolower (b[j - 1]));
      row[j] = MIN (row[j], MIN (above[j], row[j - 1]) + 1);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = MIN (row[j], rows[(i + 1) % 3][j - 2] + 1);
    }
  }
  return 1 - (double) rows[a_length % 3][b_length] / (double) MAX (MAX (a_length, b_length), 1);
}

/* From 0 to 1, by the share of words that they have in common. */
static double
word_likeness (GStrv words, const char *name)
{
  g_auto (GStrv) others = loam_text_words (name);
  guint total = g_strv_length (words) + g_strv_length (others);
  guint shared = 0;

  for (char **word = words; *word; word++)
    shared += g_strv_contains ((const char *const *) others, *word);
  return total > 0 ? MIN (2.0 * shared / total, 1) : 0;
}

static void
consider (Search *search, const char *name, double bonus)
{
  gsize keyword = strcspn (search->wanted, ":");
  Candidate candidate = { name };

  if (g_str_equal (name, search->wanted) || !g_hash_table_add (search->seen, (gpointer) name))
    return;
  candidate.likeness =
      MAX (spelling_likeness (search->wanted, name), 0.9 * word_likeness (search->words, name));
  if (strcspn (name, ":") == keyword && strncmp (name, search->wanted, keyword) == 0)
    candidate.likeness += 0.3;
  if (candidate.likeness < search->least)
    return;
  candidate.likeness += bonus;
  g_array_append_val (search->candidates, candidate);
}

static Search
begin_search (const char *wanted)
{
  return (Search){ wanted, loam_text_words (wanted), g_hash_table_new (g_str_hash, g_str_equal),
                   g_array_new (FALSE, FALSE, sizeof (Candidate)), MIN_LIKENESS };
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  double difference = ((const Candidate *) b)->likeness - ((const Candidate *) a)->likeness;

  return (difference > 0) - (difference < 0);
}

static char *
end_search (Search *search)
{
  GString *names = g_string_new (NULL);
  const Candidate *best;

  g_array_sort (search->candidates, compare_candidates);
  best = (const Candidate *) search->candidates->data;
  /* When there is a close match, leave out much weaker ones. */
  for (guint i = 0; i < MIN (search->candidates->len, MAX_SUGGESTIONS); i++) {
    if (best[i].likeness > best[0].likeness - 0.3)
      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", best[i].name);
  }
  g_strfreev (search->words);
  g_hash_table_unref (search->seen);
  g_array_unref (search->candidates);
  return g_string_free (names, names->len == 0);
}

gboolean
loam_method_is_private (const StMethod *method)
{
  const char *protocol = st_method_protocol (method);

  return st_method_is_kernel (method)
         && ((protocol && g_str_has_prefix (protocol, "private"))
             || g_str_has_prefix (st_method_selector (method), "private"));
}

static void
consider_methods (Search *search, StVm *vm, StClass *klass, double bonus)
{
  g_autoptr (GPtrArray) methods = st_class_list_methods (vm, klass);

  for (guint i = 0; i < methods->len; i++) {
    if (!loam_method_is_private (methods->pdata[i]))
      consider (search, st_method_selector (methods->pdata[i]), bonus);
  }
}

char *
loam_suggest_selectors (StVm *vm, StClass *klass, const char *selector)
{
  g_autoptr (GPtrArray) classes = !klass ? st_vm_list_classes (vm) : NULL;
  Search search = begin_search (selector);

  if (!klass)
    search.least = MIN_LIKENESS_ANYWHERE;
  /* What a class adds is likelier to be meant than what every object has. */
  for (StClass *each = klass; each; each = st_class_superclass (each))
    consider_methods (&search, vm, each, g_str_equal (st_class_name (each), "Object") ? 0 : 0.1);
  for (guint i = 0; classes && i < classes->len; i++) {
    consider_methods (&search, vm, classes->pdata[i], 0);
    consider_methods (&search, vm, st_class_class_side (classes->pdata[i]), 0);
  }
  return end_search (&search);
}

char *
loam_suggest_variables (StVm *vm, StClass *klass, const char *name)
{
  g_autoptr (GPtrArray) classes = st_vm_list_classes (vm);
  g_autoptr (GPtrArray) globals = st_vm_list_globals (vm);
  Search search = begin_search (name);

  if (!g_ascii_islower (*name)) {
    for (guint i = 0; i < classes->len; i++)
      consider (&search, st_class_name (classes->pdata[i]), 0);
    for (guint i = 0; i < globals->len; i++)
      consider (&search, globals->pdata[i], 0);
  } else if (klass) {
    for (guint i = 0; i < st_class_n_slots (klass); i++)
      consider (&search, st_class_slot_names (klass)[i], 0);
  }
  return end_search (&search);
}
