#include "ide/code-problems.h"

#include <glib/gi18n.h>

#include "code/index.h"
#include "code/suggest.h"
#include "code/words.h"
#include "ide/code-values.h"

#define MAX_WARNINGS 20

void
loam_problems_add_error (GPtrArray *problems, const char *source, const GError *error)
{
  g_autoptr (LoamWords) words = loam_words_read (source, FALSE);
  const char *reason;
  StPlace place = st_error_get_place (error, &reason);
  guint start = loam_source_position (source, place.line, place.column);
  const LoamWord *word = loam_words_at (words, start);

  loam_code_problems_add (problems, TRUE, start, word && word->start == start ? word->end : start,
                          reason);
}

/* Takes the text and the similar names, which may be NULL. */
static LoamCodeProblem *
add_warning (GPtrArray *problems, const LoamWord *word, char *text, char *similar)
{
  g_autofree char *first = text;
  g_autofree char *names = similar;
  /* Translators: a warning about code, and then a list of names that may have been meant. */
  g_autofree char *both = names ? g_strdup_printf (_ ("%s Similar: %s"), first, names) : NULL;

  return loam_code_problems_add (problems, FALSE, word->start, word->end, both ? both : first);
}

static void
check_variable (GPtrArray *problems, StVm *vm, StMethod *method, const LoamWord *word)
{
  StClass *klass = st_method_class (method);
  gboolean is_global = g_unichar_isupper (g_utf8_get_char (word->name));
  LoamCodeProblem *problem;

  if (loam_index_find_use (vm, method, word->name, LOAM_USE (ST_REFERENCE_UNDECLARED)) == 0)
    return;
  problem = add_warning (
      problems, word,
      is_global ? g_strdup_printf (_ ("There is no class or global named “%s”."), word->name)
                : g_strdup_printf (_ ("“%s” is neither a slot nor a temporary."), word->name),
      loam_suggest_variables (vm, klass, word->name));
  if (!is_global && !st_class_is_kernel (klass))
    problem->missing_slot = g_strdup (word->name);
}

/* "self" may be of any class below the method's. */
static gboolean
may_understand (StVm *vm, StClass *klass, const char *selector)
{
  g_autoptr (GPtrArray) classes = NULL;
  StMethod *fallback = st_class_lookup (vm, klass, "doesNotUnderstand:");

  if (st_class_lookup (vm, klass, selector) || (fallback && !st_method_is_kernel (fallback)))
    return TRUE;
  classes = st_vm_list_classes (vm);
  for (guint i = 0; i < classes->len; i++) {
    StClass *each =
        st_class_is_meta (klass) ? st_class_class_side (classes->pdata[i]) : classes->pdata[i];

    if (st_class_inherits (each, klass) && st_class_method (vm, each, selector))
      return TRUE;
  }
  return FALSE;
}

static void
check_send (GPtrArray *problems, StVm *vm, StMethod *method, const LoamWords *words,
            const LoamWord *word)
{
  StClass *receiver = loam_index_guess_receiver (vm, method, words, word);
  /* "ui" and "pen" are only naming conventions, so they improve suggestions but prove nothing. */
  gboolean is_sure =
      receiver
      && (st_class_is_meta (receiver) || st_class_inherits (st_method_class (method), receiver));

  if ((is_sure ? may_understand (vm, receiver, word->name) : st_vm_implements (vm, word->name))
      || loam_index_find_use (vm, method, word->name, LOAM_USE (ST_REFERENCE_SEND)) == 0)
    return;
  add_warning (problems, word,
               is_sure ? g_strdup_printf (_ ("%s does not understand #%s."),
                                          st_class_name (receiver), word->name)
                       : g_strdup_printf (_ ("Nothing implements #%s."), word->name),
               loam_suggest_selectors (vm, receiver, word->name));
}

void
loam_problems_add_warnings (GPtrArray *problems, StVm *vm, StMethod *method)
{
  g_autoptr (LoamWords) words = loam_words_read (st_method_source (method), TRUE);
  g_autoptr (GHashTable) reported = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < words->all->len && problems->len < MAX_WARNINGS; i++) {
    const LoamWord *word = loam_words_get (words, i);
    guint before = problems->len;

    if (!word->name || word->is_pattern || g_hash_table_contains (reported, word->name))
      continue;
    if (word->kind == LOAM_WORD_VARIABLE)
      check_variable (problems, vm, method, word);
    else if (word->kind == LOAM_WORD_SELECTOR && word->n_before == 0)
      check_send (problems, vm, method, words, word);
    if (problems->len > before)
      g_hash_table_add (reported, (gpointer) word->name);
  }
}
