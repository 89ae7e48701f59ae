/* There are no traits at run time. A class that uses some, as in #traits : 'TOne + TOther', gets a
 * copy of their slots and of each method that it does not define itself. */
#include "loader/load.h"

#include <string.h>

typedef struct {
  StLoad *load;
  GArray *traits;  /* StLoadClass */
  GArray *methods; /* StLoadMethod: the traits' own. */
  StLoadClass *user;
  GPtrArray *used; /* StLoadClass: the traits that the user has had so far. */
  char *fault;
} Flattening;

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

static gboolean
has_method (GArray *methods, const StTonelMethod *wanted)
{
  for (guint i = 0; i < methods->len; i++) {
    const StTonelMethod *method = &g_array_index (methods, StLoadMethod, i).tonel;
    if (method->class_side == wanted->class_side && g_str_equal (method->selector, wanted->selector)
        && g_str_equal (method->class_name, wanted->class_name)
        && !strstr (method->source, "self explicitRequirement"))
      return TRUE;
  }
  return FALSE;
}

static void
copy_trait (Flattening *flattening, const StClassDefinition *trait)
{
  StLoad *load = flattening->load;
  StClassDefinition *user = &flattening->user->tonel.definition;
  user->slots = join_names (load, user->slots, trait->slots);
  user->class_slots = join_names (load, user->class_slots, trait->class_slots);

  for (guint i = 0; i < flattening->methods->len; i++) {
    StLoadMethod method = g_array_index (flattening->methods, StLoadMethod, i);
    if (!g_str_equal (method.tonel.class_name, trait->name))
      continue;
    method.tonel.class_name = user->name;
    method.from_trait = TRUE;
    if (!has_method (load->methods, &method.tonel))
      g_array_append_val (load->methods, method);
  }
}

/* A trait goes before those that it uses, so that its methods win over theirs. */
static void
use_composition (Flattening *flattening, const char *composition)
{
  if (strpbrk (composition, "-@")) {
    flattening->fault = g_strdup_printf ("traits can only be added up, as in 'TOne + TOther', and "
                                         "'%s' excludes or renames methods",
                                         composition);
    return;
  }

  g_auto (GStrv) names = g_strsplit_set (composition, "+(){}. \t\n", -1);
  for (char **name = names; *name && !flattening->fault; name++) {
    if (**name == '\0')
      continue;
    StLoadClass *trait = st_load_find_header (flattening->traits, *name);
    if (!trait) {
      flattening->fault =
          g_strdup_printf ("its trait %s must be loaded together with it, and is not", *name);
    } else if (!g_ptr_array_find (flattening->used, trait, NULL)) {
      g_ptr_array_add (flattening->used, trait);
      copy_trait (flattening, &trait->tonel.definition);
      if (trait->tonel.traits)
        use_composition (flattening, trait->tonel.traits);
    }
  }
}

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
      g_array_append_val (methods, *method);
      g_array_remove_index (load->methods, i);
    }
  }
}

gboolean
st_load_flatten_traits (StLoad *load)
{
  g_autoptr (GArray) traits = g_array_new (FALSE, FALSE, sizeof (StLoadClass));
  g_autoptr (GArray) methods = g_array_new (FALSE, FALSE, sizeof (StLoadMethod));
  separate_traits (load, traits, methods);

  for (guint i = 0; i < load->classes->len;) {
    StLoadClass *user = &g_array_index (load->classes, StLoadClass, i);
    g_autoptr (GPtrArray) used = g_ptr_array_new ();
    Flattening flattening = { load, traits, methods, user, used, NULL };
    if (user->tonel.traits)
      use_composition (&flattening, user->tonel.traits);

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
  return TRUE;
}
