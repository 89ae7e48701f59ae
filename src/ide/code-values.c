/* Making and freeing the plain values of loam-code.h. */
#include "ide/code-values.h"

static void
entry_free (LoamCodeEntry *entry)
{
  g_free (entry->class_name);
  g_free (entry->selector);
  g_free (entry->group);
  g_free (entry->detail);
  g_free (entry);
}

GPtrArray *
loam_code_entries_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free);
}

LoamCodeEntry *
loam_code_entries_add (GPtrArray *entries, const char *class_name, const char *selector,
                       const char *group)
{
  LoamCodeEntry *entry = g_new0 (LoamCodeEntry, 1);

  entry->class_name = g_strdup (class_name);
  entry->selector = g_strdup (selector);
  entry->group = g_strdup (group);
  g_ptr_array_add (entries, entry);
  return entry;
}

LoamCodeEntry *
loam_code_entries_add_class (GPtrArray *entries, const StClass *klass, const char *group)
{
  LoamCodeEntry *entry = loam_code_entries_add (entries, st_class_name (klass), NULL, group);

  entry->is_kernel = st_class_is_kernel (klass);
  return entry;
}

LoamCodeEntry *
loam_code_entries_add_method (GPtrArray *entries, const StMethod *method, const char *group)
{
  LoamCodeEntry *entry = loam_code_entries_add (entries, st_class_name (st_method_class (method)),
                                                st_method_selector (method), group);

  entry->is_kernel = st_method_is_kernel (method);
  return entry;
}

static void
problem_free (LoamCodeProblem *problem)
{
  g_free (problem->message);
  g_free (problem->missing_slot);
  g_free (problem);
}

GPtrArray *
loam_code_problems_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) problem_free);
}

LoamCodeProblem *
loam_code_problems_add (GPtrArray *problems, gboolean is_error, guint start, guint end,
                        const char *message)
{
  LoamCodeProblem *problem = g_new (LoamCodeProblem, 1);

  *problem = (LoamCodeProblem){ is_error, start, end, g_strdup (message) };
  g_ptr_array_add (problems, problem);
  return problem;
}

void
loam_code_page_free (LoamCodePage *page)
{
  g_ptr_array_unref (page->classes);
  g_ptr_array_unref (page->methods);
  g_free (page->source);
  g_free (page->protocol);
  g_ptr_array_unref (page->warnings);
  g_ptr_array_unref (page->versions);
  g_free (page);
}

void
loam_code_matches_free (LoamCodeMatches *matches)
{
  g_free (matches->name);
  g_ptr_array_unref (matches->entries);
  g_free (matches);
}

void
loam_edit_outcome_free (LoamEditOutcome *outcome)
{
  g_ptr_array_unref (outcome->problems);
  g_free (outcome->class_name);
  g_free (outcome->selector);
  g_free (outcome);
}

void
loam_test_results_free (LoamTestResults *results)
{
  g_ptr_array_unref (results->failed);
  g_ptr_array_unref (results->skipped);
  g_ptr_array_unref (results->passed);
  g_free (results);
}

LoamDraft *
loam_draft_new (const char *class_name, const char *selector, const char *text, const char *base)
{
  LoamDraft draft = { g_strdup (class_name), g_strdup (selector), g_strdup (text),
                      g_strdup (base) };

  return g_memdup2 (&draft, sizeof draft);
}

void
loam_draft_free (LoamDraft *draft)
{
  g_free (draft->class_name);
  g_free (draft->selector);
  g_free (draft->text);
  g_free (draft->base);
  g_free (draft);
}
