#include "ide/code-find.h"

#include "base/text.h"
#include "code/index.h"
#include "code/words.h"
#include "ide/code-values.h"

#define MAX_MATCHES 200
#define MAX_DETAIL_LENGTH 160
/* Fewer characters than this are in nearly every method. */
#define MIN_SOURCE_QUERY 3

typedef struct {
  StVm *vm;
  GPtrArray *methods;
  LoamCodeMatches *matches;
} Search;

static gboolean
has_room (Search *search)
{
  if (search->matches->entries->len < MAX_MATCHES)
    return TRUE;
  search->matches->n_left_out++;
  return FALSE;
}

static void
add_class (Search *search, const StClass *klass)
{
  if (has_room (search))
    loam_code_entries_add_class (search->matches->entries, klass, NULL);
}

/* With the line that the range begins in, unless the range is empty. */
static void
add_method (Search *search, const StMethod *method, guint start, guint end)
{
  const char *source = st_method_source (method), *first = source + start;
  g_autofree char *line = NULL;
  LoamCodeEntry *entry;
  GString *detail;

  if (!has_room (search))
    return;
  entry = loam_code_entries_add_method (search->matches->entries, method, NULL);
  if (start == end)
    return;
  while (first > source && first[-1] != '\n')
    first--;
  line = loam_text_line_at (first, 1);
  detail = g_string_new (NULL);
  loam_text_append_line (detail, line, MAX_DETAIL_LENGTH);
  entry->detail = g_string_free (detail, FALSE);
  entry->start = start;
  entry->end = end;
}

/* ---- Text ---- */

/* Only ASCII is folded, so that a match is as long as the query. */
static const char *
find_folded (const char *text, const char *query)
{
  gsize length = strlen (query);

  for (; *text != '\0'; text++)
    if (g_ascii_tolower (*text) == g_ascii_tolower (*query)
        && g_ascii_strncasecmp (text, query, length) == 0)
      return text;
  return NULL;
}

typedef enum { FIT_WHOLE, FIT_START, FIT_PART, FIT_NONE } Fit;

static Fit
fit_name (const char *name, const char *query)
{
  const char *found = find_folded (name, query);

  if (found != name)
    return found ? FIT_PART : FIT_NONE;
  return strlen (name) == strlen (query) ? FIT_WHOLE : FIT_START;
}

static void
find_names (Search *search, GPtrArray *classes, gboolean in_kernel, Fit fit)
{
  const char *query = search->matches->name;

  for (guint i = 0; i < classes->len; i++)
    if (st_class_is_kernel (classes->pdata[i]) == in_kernel
        && fit_name (st_class_name (classes->pdata[i]), query) == fit)
      add_class (search, classes->pdata[i]);
  for (guint i = 0; i < search->methods->len; i++)
    if (st_method_is_kernel (search->methods->pdata[i]) == in_kernel
        && fit_name (st_method_selector (search->methods->pdata[i]), query) == fit)
      add_method (search, search->methods->pdata[i], 0, 0);
}

static void
find_in_source (Search *search, gboolean in_kernel)
{
  const char *query = search->matches->name;

  for (guint i = 0; i < search->methods->len; i++) {
    const StMethod *method = search->methods->pdata[i];
    const char *source = st_method_source (method), *found;

    if (st_method_is_kernel (method) == in_kernel
        && fit_name (st_method_selector (method), query) == FIT_NONE
        && (found = find_folded (source, query)))
      add_method (search, method, found - source, found - source + strlen (query));
  }
}

static void
find_text (Search *search)
{
  g_autoptr (GPtrArray) classes = loam_index_classes (search->vm);

  for (int in_kernel = FALSE; in_kernel <= TRUE; in_kernel++) {
    for (Fit fit = FIT_WHOLE; fit < FIT_NONE; fit++)
      find_names (search, classes, in_kernel, fit);
    if (strlen (search->matches->name) >= MIN_SOURCE_QUERY)
      find_in_source (search, in_kernel);
  }
}

/* ---- Names ---- */

static void
find_implementors (Search *search)
{
  for (guint i = 0; i < search->methods->len; i++)
    if (g_str_equal (st_method_selector (search->methods->pdata[i]), search->matches->name))
      add_method (search, search->methods->pdata[i], 0, 0);
}

/* Searches the tokens, because the compiler leaves no trace of a message that it inlines. */
static void
add_if_sender (Search *search, const StMethod *method)
{
  g_autoptr (LoamWords) words = loam_words_read (st_method_source (method), TRUE);
  const LoamWord *word = loam_words_find (words, LOAM_WORD_SELECTOR, search->matches->name, 0);

  if (!word)
    word = loam_words_find (words, LOAM_WORD_SYMBOL, search->matches->name, 0);
  if (word)
    add_method (search, method, word->start, word->end);
}

static void
find_senders (Search *search)
{
  const char *selector = search->matches->name;
  g_autofree char *keyword = g_strndup (selector, strcspn (selector, ":"));

  for (guint i = 0; i < search->methods->len; i++)
    if (strstr (st_method_source (search->methods->pdata[i]), keyword))
      add_if_sender (search, search->methods->pdata[i]);
}

/* The class that declares a slot or a class variable which that class can see; or NULL. */
static StClass *
find_owner (StClass *klass, const char *name)
{
  for (; klass; klass = st_class_superclass (klass)) {
    const StClassDefinition *definition = st_class_definition (st_class_instance_side (klass));

    if (g_strv_contains (st_class_is_meta (klass) ? definition->class_slots : definition->slots,
                         name)
        || g_strv_contains (definition->class_variables, name))
      return st_class_instance_side (klass);
  }
  return NULL;
}

static void
find_references (Search *search, const StClass *owner)
{
  const char *name = search->matches->name;
  guint ways = owner ? LOAM_USE (ST_REFERENCE_SLOT) | LOAM_USE (ST_REFERENCE_CLASS_VARIABLE)
                     : LOAM_USE (ST_REFERENCE_GLOBAL) | LOAM_USE (ST_REFERENCE_UNDECLARED);

  for (guint i = 0; i < search->methods->len; i++) {
    StMethod *method = search->methods->pdata[i];
    g_autoptr (LoamWords) words = NULL;
    const LoamWord *word;

    if (loam_index_find_use (search->vm, method, name, ways) == 0
        || find_owner (st_method_class (method), name) != owner)
      continue;
    words = loam_words_read (st_method_source (method), TRUE);
    word = loam_words_find (words, LOAM_WORD_VARIABLE, name, 0);
    add_method (search, method, word ? word->start : 0, word ? word->end : 0);
  }
}

/* Answers whether it is a variable's name. */
static gboolean
take_name_at (LoamCodeMatches *matches, const LoamCodeQuery *query)
{
  g_autoptr (LoamWords) words = loam_words_read (query->text, query->is_method);
  const LoamWord *word = loam_words_at (words, query->position);

  matches->name = word ? g_strdup (word->name) : NULL;
  return word && word->kind == LOAM_WORD_VARIABLE;
}

static void
find_name (Search *search, StClass *klass, gboolean is_variable)
{
  LoamCodeMatches *matches = search->matches;
  StClass *owner = find_owner (klass, matches->name);
  StClass *home = owner ? owner : st_vm_find_class (search->vm, matches->name);

  if (is_variable && matches->kind == LOAM_FIND_SENDERS)
    matches->kind = LOAM_FIND_REFERENCES;
  if (matches->kind == LOAM_FIND_REFERENCES)
    find_references (search, owner);
  else if (matches->kind == LOAM_FIND_SENDERS)
    find_senders (search);
  else if (!is_variable)
    find_implementors (search);
  else if (home)
    add_class (search, home);
}

LoamCodeMatches *
loam_code_find (StVm *vm, const LoamCodeQuery *query)
{
  g_autoptr (GPtrArray) methods = loam_index_methods (vm, NULL);
  LoamCodeMatches *matches = g_new0 (LoamCodeMatches, 1);
  Search search = { vm, methods, matches };
  gboolean is_variable = query->at_position && take_name_at (matches, query);

  matches->kind = query->kind;
  matches->entries = loam_code_entries_new ();
  if (!query->at_position)
    matches->name = g_strstrip (g_strdup (query->text));
  if (!matches->name || *matches->name == '\0')
    g_clear_pointer (&matches->name, g_free);
  else if (query->kind == LOAM_FIND_TEXT)
    find_text (&search);
  else
    find_name (&search, query->class_name ? st_vm_find_class (vm, query->class_name) : NULL,
               is_variable);
  return matches;
}
