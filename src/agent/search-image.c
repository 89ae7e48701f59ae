/* search_image: the classes and methods of the world and the kernel. The world's come first in
 * every list, since those are the ones that the model cannot already know. */
#include "agent/tools.h"
#include "base/text.h"
#include "code/index.h"
#include "code/suggest.h"
#include "view/describe.h"

#define MAX_LINES 60
#define MAX_SOURCE_LENGTH 20000

typedef struct {
  LoamToolAnswer *answer;
  StVm *vm;
  const char *query;
  StClass *klass; /* NULL if none was given. */
  const char *selector;
  guint n_lines;
} Search;

/* Counts a line, and answers whether it is still to be written. */
static gboolean
has_room (Search *search)
{
  return ++search->n_lines <= MAX_LINES;
}

static void
end_list (Search *search, const char *similar)
{
  if (search->n_lines > MAX_LINES)
    g_string_append_printf (search->answer->text, "… and %u more. Narrow the search to see them.\n",
                            search->n_lines - MAX_LINES);
  if (search->n_lines == 0)
    g_string_append (search->answer->text, "None found.");
  if (search->n_lines == 0 && similar)
    g_string_append_printf (search->answer->text, " Similar: %s", similar);
}

static void
append_method_name (GString *out, const StMethod *method)
{
  g_string_append_printf (out, "%s>>%s", st_class_name (st_method_class (method)),
                          st_method_selector (method));
}

/* By name first, and then by comment. Without a query, the world's own. */
static void
find_classes (Search *search)
{
  g_autoptr (GPtrArray) classes = loam_index_classes (search->vm);
  g_autofree char *similar = NULL;

  for (int by_comment = FALSE; by_comment <= TRUE; by_comment++) {
    for (guint i = 0; i < classes->len; i++) {
      const StClassDefinition *definition = st_class_definition (classes->pdata[i]);
      gboolean by_name = loam_text_matches (definition->name, search->query);
      gboolean found = by_comment ? !by_name && definition->comment
                                        && loam_text_matches (definition->comment, search->query)
                                  : by_name;

      if (found && (*search->query != '\0' || !st_class_is_kernel (classes->pdata[i]))
          && has_room (search))
        loam_describe_class_briefly (search->answer->text, classes->pdata[i]);
    }
  }
  if (search->n_lines == 0)
    similar = loam_suggest_variables (search->vm, NULL, search->query);
  end_list (search, similar);
}

static void
find_selectors (Search *search)
{
  g_autoptr (GPtrArray) methods = loam_index_methods (search->vm, search->klass);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *similar = NULL;

  for (guint i = 0; i < methods->len; i++) {
    const char *selector = st_method_selector (methods->pdata[i]);
    const char *separator = " in ";
    guint n_classes = 0;

    if (loam_method_is_private (methods->pdata[i]) || !loam_text_matches (selector, search->query)
        || !g_hash_table_add (seen, (gpointer) selector) || !has_room (search))
      continue;
    g_string_append (search->answer->text, selector);
    for (guint j = i; j < methods->len && n_classes < 5; j++) {
      if (!g_str_equal (st_method_selector (methods->pdata[j]), selector))
        continue;
      g_string_append (search->answer->text, separator);
      g_string_append (search->answer->text,
                       ++n_classes < 5 ? st_class_name (st_method_class (methods->pdata[j])) : "…");
      separator = ", ";
    }
    g_string_append_c (search->answer->text, '\n');
  }
  if (search->n_lines == 0)
    similar = loam_suggest_selectors (search->vm, search->klass, search->query);
  end_list (search, similar);
}

static void
class_source (Search *search)
{
  g_autoptr (GString) source = g_string_new (NULL);

  if (!st_class_is_kernel (search->klass))
    loam_describe_class (source, search->vm, search->klass);
  if (source->len == 0 || source->len > MAX_SOURCE_LENGTH) {
    g_string_truncate (source, 0);
    loam_describe_protocol (source, search->vm, search->klass);
    g_string_append (search->answer->text, "Selectors only; method_source shows any of them.\n");
  }
  loam_text_append_clipped (search->answer->text, source->str, MAX_SOURCE_LENGTH);
}

static void
method_source (Search *search)
{
  StMethod *method = st_class_lookup (search->vm, search->klass, search->selector);
  g_autofree char *similar = NULL;

  if (!method)
    method = st_class_lookup (search->vm, st_class_class_side (search->klass), search->selector);
  if (method) {
    loam_describe_method (search->answer->text, method);
    return;
  }
  similar = loam_suggest_selectors (search->vm, search->klass, search->selector);
  loam_tool_fail (search->answer, "%s does not understand #%s.", st_class_name (search->klass),
                  search->selector);
  if (similar)
    g_string_append_printf (search->answer->text, " Similar: %s", similar);
}

static void
implementors (Search *search)
{
  g_autoptr (GPtrArray) methods = loam_index_methods (search->vm, search->klass);
  g_autofree char *similar = NULL;

  for (guint i = 0; i < methods->len; i++) {
    if (g_str_equal (st_method_selector (methods->pdata[i]), search->selector)
        && has_room (search)) {
      append_method_name (search->answer->text, methods->pdata[i]);
      g_string_append_c (search->answer->text, '\n');
    }
  }
  if (search->n_lines == 0)
    similar = loam_suggest_selectors (search->vm, search->klass, search->selector);
  end_list (search, similar);
}

/* Also the users of a class or a global of that name. */
static void
senders (Search *search)
{
  g_autoptr (GPtrArray) methods = loam_index_methods (search->vm, search->klass);

  for (guint i = 0; i < methods->len; i++) {
    guint number = loam_index_find_use (search->vm, methods->pdata[i], search->selector,
                                        ~LOAM_USE (ST_REFERENCE_SLOT));
    g_autofree char *line =
        number > 0 ? loam_text_line_at (st_method_source (methods->pdata[i]), number) : NULL;

    if (!line || !has_room (search))
      continue;
    append_method_name (search->answer->text, methods->pdata[i]);
    g_string_append (search->answer->text, "    ");
    loam_text_append_line (search->answer->text, line, 120);
    g_string_append_c (search->answer->text, '\n');
  }
  end_list (search, NULL);
}

static gboolean
find_class (Search *search, const char *name)
{
  g_autofree char *similar = NULL;

  search->klass = st_vm_find_class (search->vm, name);
  if (search->klass)
    return TRUE;
  similar = loam_suggest_variables (search->vm, NULL, name);
  loam_tool_fail (search->answer, "There is no class “%s”.", name);
  if (similar)
    g_string_append_printf (search->answer->text, " Similar: %s", similar);
  return FALSE;
}

/* Models mix up "query" with the other two, so each stands in for the other. */
static char *
read_name (JsonNode *arguments, const char *name, const char *alternative)
{
  const char *text = loam_json_text (arguments, name);
  GString *line = g_string_new (NULL);

  if (*text == '\0' && alternative)
    text = loam_json_text (arguments, alternative);
  loam_text_append_line (line, text + (*text == '#'), 200);
  return g_string_free (line, FALSE);
}

void
loam_search_image (LoamToolAnswer *answer, LoamWorld *world, JsonNode *arguments)
{
  static const struct {
    const char *name;
    void (*run) (Search *search);
    gboolean needs_class;
    gboolean needs_selector;
  } actions[] = {
    { "find_classes", find_classes, FALSE, FALSE },
    { "find_selectors", find_selectors, FALSE, FALSE },
    { "class_source", class_source, TRUE, FALSE },
    { "method_source", method_source, TRUE, TRUE },
    { "senders", senders, FALSE, TRUE },
    { "implementors", implementors, FALSE, TRUE },
  };
  gsize i = 0;

  while (!loam_json_is (arguments, "action", actions[i].name))
    i++;

  gboolean lists_classes = actions[i].run == find_classes;
  g_autofree char *query = read_name (arguments, "query", lists_classes ? "class" : "selector");
  g_autofree char *selector = read_name (arguments, "selector", "query");
  g_autofree char *class_name =
      read_name (arguments, "class", actions[i].run == class_source ? "query" : NULL);
  Search search = {
    .answer = answer, .vm = loam_world_get_vm (world), .query = query, .selector = selector
  };

  if (actions[i].needs_class && *class_name == '\0')
    loam_tool_fail (answer, "%s needs “class”.", actions[i].name);
  else if (actions[i].needs_selector && *selector == '\0')
    loam_tool_fail (answer, "%s needs “selector”.", actions[i].name);
  else if (lists_classes || *class_name == '\0' || find_class (&search, class_name))
    actions[i].run (&search);
}
