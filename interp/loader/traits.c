/* There are no traits at run time. A class that uses some, as in #traits : 'TOne + TOther', gets a
 * copy of their slots and of each method that it does not define itself. A composition may leave
 * methods out, as in 'TOne - {#size}', or give them a second name: 'TOne @ {#count->#size}'. */
#include "loader/load.h"

#include <string.h>

#define MAX_DEPTH 100
#define BINARY_CHARACTERS "+-*/\\<>=~,@%|&?!"

typedef struct {
  StLoad *load;
  GArray *traits;      /* StLoadClass */
  GArray *methods;     /* StLoadMethod: the traits' own. */
  GHashTable *offered; /* From a trait to all its methods, once its own traits are flattened. */
  guint depth;
  char *fault;
} Flattening;

/* A composition being read. What its parts come to are arrays of StLoadMethod. */
typedef struct {
  Flattening *flattening;
  StLoadClass *user;
  const char *rest;
} Composition;

static GArray *read_sum (Composition *composition);

static const char *const *
join_names (StLoad *load, const char *const *first, const char *const *second)
{
  GPtrArray *names = g_ptr_array_new ();
  for (const char *const *name = first; *name; name++)
    g_ptr_array_add (names, (gpointer) *name);
  for (const char *const *name = second; *name; name++)
    if (!g_strv_contains (first, *name))
      g_ptr_array_add (names, (gpointer) *name);
  g_ptr_array_add (names, NULL);

  gpointer list = g_ptr_array_free (names, FALSE);
  g_ptr_array_add (load->memory, list);
  return list;
}

static const char *
keep_text (StLoad *load, char *text)
{
  g_ptr_array_add (load->memory, text);
  return text;
}

/* ---- Sets of methods ---- */

static GArray *
methods_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (StLoadMethod));
}

static GArray *
methods_of (GArray *all, const StLoadClass *owner)
{
  GArray *methods = methods_new ();
  for (guint i = 0; i < all->len; i++) {
    const StLoadMethod *method = &g_array_index (all, StLoadMethod, i);
    if (g_str_equal (method->tonel.class_name, owner->tonel.definition.name))
      g_array_append_vals (methods, method, 1);
  }
  return methods;
}

static int
index_of (GArray *methods, gboolean class_side, const char *selector)
{
  for (guint i = 0; i < methods->len; i++) {
    const StTonelMethod *method = &g_array_index (methods, StLoadMethod, i).tonel;
    if (method->class_side == class_side && g_str_equal (method->selector, selector))
      return (int) i;
  }
  return -1;
}

gboolean
st_load_is_requirement (const StLoadMethod *method)
{
  return method->from_trait && strstr (method->tonel.source, "self explicitRequirement");
}

/* Of two methods with one selector the earlier stays, unless it only states a requirement. */
static void
add_methods (GArray *methods, GArray *more)
{
  for (guint i = 0; i < more->len; i++) {
    const StLoadMethod *method = &g_array_index (more, StLoadMethod, i);
    int known = index_of (methods, method->tonel.class_side, method->tonel.selector);
    if (known < 0)
      g_array_append_vals (methods, method, 1);
    else if (st_load_is_requirement (&g_array_index (methods, StLoadMethod, known)))
      g_array_index (methods, StLoadMethod, known) = *method;
  }
}

/* The source of a method under another selector, or NULL if that takes other arguments. */
static char *
rename_source (const StTonelMethod *method, const char *selector)
{
  g_auto (GStrv) old_parts = g_strsplit (method->selector, ":", -1);
  g_auto (GStrv) new_parts = g_strsplit (selector, ":", -1);
  guint n_parts = g_strv_length (old_parts);
  if (n_parts != g_strv_length (new_parts)
      || !strchr (BINARY_CHARACTERS, *selector) != !strchr (BINARY_CHARACTERS, *method->selector))
    return NULL;

  g_autoptr (GString) source = g_string_new (NULL);
  const char *rest = method->source;
  for (guint i = 0; i < n_parts && *old_parts[i]; i++) {
    g_autofree char *keyword = g_strconcat (old_parts[i], n_parts > 1 ? ":" : "", NULL);
    const char *found = strstr (rest, keyword);
    if (!found)
      return NULL;
    g_string_append_len (source, rest, found - rest);
    g_string_append (source, new_parts[i]);
    rest = found + strlen (old_parts[i]);
  }
  g_string_append (source, rest);
  return g_string_free (g_steal_pointer (&source), FALSE);
}

/* ---- Reading a composition ---- */

static void
fail_to_read (Composition *composition)
{
  if (!composition->flattening->fault)
    composition->flattening->fault =
        g_strdup_printf ("the traits '%s' are not of the form 'TOne + (TOther - {#size}) + "
                         "(TThird @ {#count->#size})'",
                         composition->user->tonel.traits);
}

static gboolean
skip_token (Composition *composition, const char *token)
{
  while (g_ascii_isspace (*composition->rest))
    composition->rest++;
  if (composition->flattening->fault || !g_str_has_prefix (composition->rest, token))
    return FALSE;
  composition->rest += strlen (token);
  return TRUE;
}

static void
expect_token (Composition *composition, const char *token)
{
  if (!skip_token (composition, token))
    fail_to_read (composition);
}

static const char *
take (Composition *composition, gsize length)
{
  const char *text =
      keep_text (composition->flattening->load, g_strndup (composition->rest, length));
  composition->rest += length;
  if (length == 0)
    fail_to_read (composition);
  return text;
}

static const char *
read_word (Composition *composition)
{
  const char *text = composition->rest;
  gsize length = 0;
  while (g_ascii_isalnum (text[length]) || text[length] == '_' || text[length] == ':'
         || (guchar) text[length] > 127)
    length++;
  return take (composition, length);
}

static const char *
read_selector (Composition *composition)
{
  skip_token (composition, "#");
  if (skip_token (composition, "'")) {
    const char *selector = take (composition, strcspn (composition->rest, "'"));
    expect_token (composition, "'");
    return selector;
  }
  gsize length = strspn (composition->rest, BINARY_CHARACTERS);
  if (length > 2 && g_str_has_prefix (composition->rest + length - 2, "->"))
    length -= 2;
  return length > 0 ? take (composition, length) : read_word (composition);
}

static void
read_exclusion (Composition *composition, GArray *methods)
{
  int index = index_of (methods, FALSE, read_selector (composition));
  if (index >= 0)
    g_array_remove_index (methods, index);
}

static void
read_alias (Composition *composition, GArray *methods)
{
  Flattening *flattening = composition->flattening;
  const char *selector = read_selector (composition);
  expect_token (composition, "->");
  const char *original = read_selector (composition);
  if (flattening->fault)
    return;

  int index = index_of (methods, FALSE, original);
  char *source =
      index < 0 ? NULL
                : rename_source (&g_array_index (methods, StLoadMethod, index).tonel, selector);
  if (!source) {
    flattening->fault =
        g_strdup_printf ("its traits have no #%s with the arguments of #%s", original, selector);
    return;
  }
  StLoadMethod alias = g_array_index (methods, StLoadMethod, index);
  alias.tonel.selector = selector;
  alias.tonel.source = keep_text (flattening->load, source);
  g_array_prepend_val (methods, alias);
}

static void
read_list (Composition *composition, GArray *methods, void (*read_item) (Composition *, GArray *))
{
  const char *end = skip_token (composition, "#(") ? ")" : "}";
  if (*end == '}')
    expect_token (composition, "{");
  while (!composition->flattening->fault && !skip_token (composition, end)) {
    read_item (composition, methods);
    skip_token (composition, ".");
  }
}

/* Gives the user the slots of its traits, and adds their methods to those it has. */
static void
add_traits (Flattening *flattening, StLoadClass *user, GArray *methods)
{
  Composition composition = { flattening, user, user->tonel.traits };
  if (!composition.rest || !*composition.rest)
    return;
  g_autoptr (GArray) sum = read_sum (&composition);
  if (*composition.rest)
    fail_to_read (&composition);
  add_methods (methods, sum);
}

static void
read_trait (Composition *composition, GArray *methods)
{
  Flattening *flattening = composition->flattening;
  const char *name = read_word (composition);
  StLoadClass *trait = st_load_find_header (flattening->traits, name);
  if (!trait && !flattening->fault)
    flattening->fault =
        g_strdup_printf ("its trait %s must be loaded together with it, and is not", name);
  if (!trait)
    return;

  if (!g_hash_table_contains (flattening->offered, trait)) {
    g_autoptr (GArray) all = methods_of (flattening->methods, trait);
    add_traits (flattening, trait, all);
    if (flattening->fault)
      return;
    g_hash_table_insert (flattening->offered, trait, g_steal_pointer (&all));
  }
  add_methods (methods, g_hash_table_lookup (flattening->offered, trait));

  StClassDefinition *user = &composition->user->tonel.definition;
  const StClassDefinition *used = &trait->tonel.definition;
  user->slots = join_names (flattening->load, user->slots, used->slots);
  user->class_slots = join_names (flattening->load, user->class_slots, used->class_slots);
}

static void
read_term (Composition *composition, GArray *methods)
{
  const char *end = skip_token (composition, "(")   ? ")"
                    : skip_token (composition, "{") ? "}"
                                                    : NULL;
  if (!end) {
    read_trait (composition, methods);
    return;
  }
  while (!composition->flattening->fault && !skip_token (composition, end)) {
    g_autoptr (GArray) sum = read_sum (composition);
    add_methods (methods, sum);
    skip_token (composition, ".");
  }
}

/* The operators are binary messages, so they apply from left to right. */
static GArray *
read_sum (Composition *composition)
{
  Flattening *flattening = composition->flattening;
  GArray *methods = methods_new ();
  if (flattening->depth == MAX_DEPTH) {
    flattening->fault = g_strdup ("its traits use each other in a circle, or nest too deeply");
    return methods;
  }

  flattening->depth++;
  read_term (composition, methods);
  for (;;) {
    if (skip_token (composition, "+"))
      read_term (composition, methods);
    else if (skip_token (composition, "-"))
      read_list (composition, methods, read_exclusion);
    else if (skip_token (composition, "@"))
      read_list (composition, methods, read_alias);
    else
      break;
  }
  flattening->depth--;
  return methods;
}

/* ---- Flattening ---- */

static void
separate_traits (StLoad *load, GArray *traits, GArray *methods)
{
  for (guint i = load->classes->len; i-- > 0;) {
    if (g_array_index (load->classes, StLoadClass, i).tonel.is_trait) {
      g_array_append_val (traits, g_array_index (load->classes, StLoadClass, i));
      g_array_remove_index (load->classes, i);
    }
  }
  for (guint i = load->methods->len; traits->len > 0 && i-- > 0;) {
    StLoadMethod *method = &g_array_index (load->methods, StLoadMethod, i);
    if (st_load_find_header (traits, method->tonel.class_name)) {
      method->from_trait = TRUE;
      g_array_append_val (methods, *method);
      g_array_remove_index (load->methods, i);
    }
  }
}

static void
flatten_class (Flattening *flattening, StLoadClass *user, GArray *requirements)
{
  g_autoptr (GArray) methods = methods_of (flattening->load->methods, user);
  guint n_own = methods->len;
  add_traits (flattening, user, methods);

  for (guint i = n_own; i < methods->len && !flattening->fault; i++) {
    StLoadMethod *method = &g_array_index (methods, StLoadMethod, i);
    method->tonel.class_name = user->tonel.definition.name;
    g_array_append_vals (st_load_is_requirement (method) ? requirements : flattening->load->methods,
                         method, 1);
  }
}

gboolean
st_load_flatten_traits (StLoad *load)
{
  g_autoptr (GArray) traits = g_array_new (FALSE, FALSE, sizeof (StLoadClass));
  g_autoptr (GArray) methods = methods_new ();
  g_autoptr (GArray) requirements = methods_new ();
  g_autoptr (GHashTable) offered =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  separate_traits (load, traits, methods);

  for (guint i = 0; i < load->classes->len;) {
    StLoadClass *user = &g_array_index (load->classes, StLoadClass, i);
    Flattening flattening = { load, traits, methods, offered, 0, NULL };
    if (user->tonel.traits)
      flatten_class (&flattening, user, requirements);

    g_autofree char *fault = flattening.fault;
    if (!fault) {
      i++;
      continue;
    }
    const char *name = user->tonel.definition.name;
    if (!st_load_fail (load, ST_ERROR_DEFINITION, user->file, user->tonel.line, 0,
                       "%s cannot be defined: %s", name, fault))
      return FALSE;
    g_hash_table_add (load->skipped, (gpointer) name);
    g_array_remove_index (load->classes, i);
  }
  /* Last, so that whatever a superclass offers is there to meet them. */
  g_array_append_vals (load->methods, requirements->data, requirements->len);
  return TRUE;
}
