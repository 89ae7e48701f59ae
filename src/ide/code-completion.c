#include "ide/code-completion.h"

#include "code/index.h"
#include "code/suggest.h"
#include "code/words.h"

#define MAX_COMPLETIONS 60

typedef struct {
  StVm *vm;
  StClass *klass; /* May be NULL. */
  LoamWords *words;
  const LoamWord *word; /* The one that is being typed. */
  const char *prefix;
  GPtrArray *found;
  GHashTable *seen;
} Completing;

static void
completion_free (LoamCompletion *completion)
{
  g_free (completion->text);
  g_free (completion->origin);
  g_free (completion);
}

static void
offer (Completing *self, const char *text, const StClass *origin)
{
  LoamCompletion *completion;

  if (self->found->len == MAX_COMPLETIONS || *text == '\0'
      || g_ascii_strncasecmp (text, self->prefix, strlen (self->prefix)) != 0
      || g_hash_table_contains (self->seen, text))
    return;
  completion = g_new (LoamCompletion, 1);
  completion->text = g_strdup (text);
  completion->origin = origin ? g_strdup (st_class_name (origin)) : NULL;
  g_hash_table_add (self->seen, completion->text);
  g_ptr_array_add (self->found, completion);
}

static void
offer_all (Completing *self, const char *const *names, const StClass *origin)
{
  for (; names && *names; names++)
    offer (self, *names, origin);
}

/* ---- Variables ---- */

static void
offer_variables (Completing *self, const char *const *variables)
{
  g_autoptr (GPtrArray) classes = loam_index_classes (self->vm);
  g_autoptr (GPtrArray) globals = st_vm_list_globals (self->vm);

  if (self->klass)
    offer_all (self, st_class_slot_names (self->klass), self->klass);
  for (guint i = self->words->all->len - 1; i-- > 0;) {
    const LoamWord *word = loam_words_get (self->words, i);

    if (word->kind == LOAM_WORD_VARIABLE && g_ascii_islower (*word->name))
      offer (self, word->name, NULL);
  }
  offer_all (self, variables, NULL);
  offer_all (self, (const char *const[]){ "self", "super", "nil", "true", "false", NULL }, NULL);
  for (StClass *klass = self->klass ? st_class_instance_side (self->klass) : NULL; klass;
       klass = st_class_superclass (klass))
    offer_all (self, st_class_definition (klass)->class_variables, klass);
  for (guint i = 0; i < globals->len; i++)
    offer (self, globals->pdata[i], NULL);
  for (guint i = 0; i < classes->len; i++)
    offer (self, st_class_name (classes->pdata[i]), NULL);
  offer_all (self, (const char *const[]){ "Smalltalk", "Transcript", NULL }, NULL);
}

/* ---- Selectors ---- */

static StClass *
guess_receiver (Completing *self, const LoamWord *selector)
{
  const LoamWord *word =
      selector->receiver >= 0 ? loam_words_get (self->words, selector->receiver) : NULL;

  if (word && word->kind == LOAM_WORD_VARIABLE)
    return loam_index_guess_class (self->vm, self->klass, word->name);
  if (word && word->kind == LOAM_WORD_STRING)
    return st_vm_find_kernel_class (self->vm, "String");
  if (word && word->kind == LOAM_WORD_NUMBER)
    return st_vm_find_kernel_class (self->vm, "SmallInteger");
  return NULL;
}

static int
compare_selectors (gconstpointer a, gconstpointer b)
{
  const StMethod *first = *(StMethod *const *) a, *second = *(StMethod *const *) b;

  if (st_method_is_kernel (first) != st_method_is_kernel (second))
    return st_method_is_kernel (first) - st_method_is_kernel (second);
  return (int) strlen (st_method_selector (first)) - (int) strlen (st_method_selector (second));
}

/* Takes the methods. Offers the rest of each selector that begins with the keywords so far. */
static void
offer_methods (Completing *self, GPtrArray *taken, const char *keywords, gboolean names_origin)
{
  g_autoptr (GPtrArray) methods = taken;

  g_ptr_array_sort (methods, compare_selectors);
  for (guint i = 0; i < methods->len; i++) {
    const StMethod *method = methods->pdata[i];
    const char *selector = st_method_selector (method);

    if (g_str_has_prefix (selector, keywords) && !loam_method_is_private (method))
      offer (self, selector + strlen (keywords), names_origin ? st_method_class (method) : NULL);
  }
}

static void
offer_understood (Completing *self, StClass *receiver, const char *keywords)
{
  if (!receiver)
    offer_methods (self, loam_index_methods (self->vm, NULL), keywords, FALSE);
  for (; receiver; receiver = st_class_superclass (receiver))
    offer_methods (self, st_class_list_methods (self->vm, receiver), keywords, TRUE);
}

/* After an argument, the next keyword of the same message is likelier than a new message. */
static void
offer_selectors (Completing *self)
{
  if (self->word->open_message >= 0) {
    const LoamWord *first = loam_words_get (self->words, self->word->open_message);

    offer_understood (self, guess_receiver (self, first), first->name);
  }
  offer_understood (self, guess_receiver (self, self->word), "");
}

GPtrArray *
loam_code_complete (StVm *vm, const LoamCodeQuery *query, const char *const *variables)
{
  /* Append a letter so that there is a word to complete, even if none has been typed yet. */
  g_autofree char *before =
      g_utf8_make_valid (query->text, MIN (query->position, strlen (query->text)));
  g_autofree char *text = g_strconcat (before, "x", NULL);
  g_autoptr (LoamWords) words = loam_words_read (text, query->is_method);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  const LoamWord *word = loam_words_get (words, words->all->len - 1);
  StClass *klass = query->class_name ? st_vm_find_class (vm, query->class_name) : NULL;
  Completing self = { vm,
                      klass,
                      words,
                      word,
                      before + word->start,
                      g_ptr_array_new_with_free_func ((GDestroyNotify) completion_free),
                      seen };

  if (word->is_pattern)
    return self.found;
  if (word->kind == LOAM_WORD_VARIABLE)
    offer_variables (&self, variables);
  else if (word->kind == LOAM_WORD_SELECTOR)
    offer_selectors (&self);
  return self.found;
}
