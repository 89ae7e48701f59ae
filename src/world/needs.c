#include "world/needs.h"

#include "st-bar.h"
#include "st-singletons.h"
#include "store/dropped.h"
#include "world/walk.h"

#include <string.h>

typedef struct {
  Needs *needs;
  LoamStore *store;
  GHashTable *seen;
  GArray *objects;    /* Of StValue: those that have been seen, in order. */
  GHashTable *listed; /* The Needs that are in "all". */
  GPtrArray *lost;    /* StMethod: the past world's extensions that are missing today. */

  /* The code that is being read. */
  StClass *scope;
  Need *user;
} Search;

static void
need_free (gpointer data)
{
  g_ptr_array_unref (((Need *) data)->users);
  g_free (data);
}

void
needs_free (Needs *needs)
{
  g_hash_table_unref (needs->cards);
  g_ptr_array_unref (needs->all);
  g_hash_table_unref (needs->by_name);
  g_hash_table_unref (needs->words);
  g_ptr_array_unref (needs->extensions);
  g_array_unref (needs->dropped);
  g_free (needs);
}

gboolean
needs_is_other_card (const Needs *needs, StValue value)
{
  return value != ST_NONE && st_kind_of (value) >= ST_KIND_OBJECT
         && loam_id_set_has (needs->cards, st_object_id (value));
}

static gboolean
is_class_variable (StVm *vm, StClass *scope, const char *name)
{
  for (StClass *klass = st_class_instance_side (scope); klass;
       klass = st_class_superclass (klass)) {
    const StClassDefinition *definition = st_class_definition (klass);

    if (g_strv_contains (definition->class_variables, name))
      return TRUE;
    for (const char *const *pool = definition->pools; *pool; pool++)
      if (st_vm_find_class (vm, *pool)
          && g_strv_contains (st_class_definition (st_vm_find_class (vm, *pool))->class_variables,
                              name))
        return TRUE;
  }
  return FALSE;
}

static gboolean
is_outside_name (StVm *vm, StClass *scope, const char *name, NameUse use)
{
  return use == NAME_LOOKED_UP || (use == NAME_CAPITAL && !is_class_variable (vm, scope, name));
}

Need *
needs_resolve (const Needs *needs, StClass *scope, const char *name, NameUse use)
{
  Need *need = g_hash_table_lookup (needs->by_name, name);

  return need && is_outside_name (needs->then, scope, name, use) ? need : NULL;
}

GArray *
need_list_variables (const Need *need)
{
  GArray *members = g_array_new (FALSE, FALSE, sizeof (StMember));

  if (!need->klass)
    return g_array_append_vals (members, &(StMember){ NULL, need->name }, 1);

  StClass *side = st_class_class_side (need->klass);

  for (const char *const *name = st_class_definition (need->klass)->class_variables; *name; name++)
    g_array_append_vals (members, &(StMember){ need->klass, *name }, 1);
  for (StClass *klass = need->klass; !st_class_is_kernel (klass);
       klass = st_class_superclass (klass))
    for (const char *const *name = st_class_definition (klass)->class_slots; *name; name++)
      g_array_append_vals (members, &(StMember){ side, *name }, 1);
  return members;
}

/* ---- Searching ---- */

static void
add_need (Search *search, const char *name, StClass *klass, gboolean is_link)
{
  Need *need = g_hash_table_lookup (search->needs->by_name, name);

  if (!need) {
    need = g_new (Need, 1);
    *need = (Need){ g_intern_string (name), klass, g_ptr_array_new () };
    g_hash_table_insert (search->needs->by_name, (gpointer) need->name, need);
  }
  if (search->user)
    g_ptr_array_add (need->users, search->user);
  if (!is_link && g_hash_table_add (search->listed, need))
    g_ptr_array_add (search->needs->all, need);
}

/* Code that only names a kind of card means today's cards of that kind, or today's tool. */
static void
add_class (Search *search, StClass *klass, gboolean is_only_named)
{
  Needs *needs = search->needs;

  klass = st_class_instance_side (klass);
  if (st_class_is_kernel (klass))
    return;

  StClass *today = st_vm_find_class (needs->today, st_class_name (klass));

  add_need (search, st_class_name (klass), klass,
            is_only_named && today && !st_class_is_kernel (today)
                && st_class_inherits (klass, st_vm_find_kernel_class (needs->then, "AgentCard")));
}

static gboolean
is_world_global (StVm *vm, const char *name)
{
  return st_variable_get (vm, NULL, name) != ST_NONE && !st_vm_find_class (vm, name);
}

static const char *
saw_name (const char *name, NameUse use, gpointer data)
{
  Search *search = data;
  Needs *needs = search->needs;

  g_hash_table_add (needs->words, g_strdup (name));
  if (!is_outside_name (needs->then, search->scope, name, use)
      || st_singleton_find (needs->then, name) != ST_NONE)
    return NULL;
  if (st_vm_find_class (needs->then, name))
    add_class (search, st_vm_find_class (needs->then, name), TRUE);
  else if (is_world_global (needs->then, name) || is_world_global (needs->today, name)
           || (use == NAME_LOOKED_UP && !st_vm_find_class (needs->today, name)))
    add_need (search, name, NULL, FALSE);
  return NULL;
}

static void
read_source (Search *search, StClass *scope, const char *source)
{
  search->scope = scope;
  g_free (names_replace (source, saw_name, search));
}

static void
add_value (Search *search, StValue value)
{
  if (value == ST_NONE)
    return;
  if (st_kind_of (value) == ST_KIND_CLASS)
    add_class (search, st_class_from_value (search->needs->then, value), TRUE);
  else if (st_kind_of (value) >= ST_KIND_OBJECT && !needs_is_other_card (search->needs, value)
           && loam_id_set_add (search->seen, value))
    g_array_append_val (search->objects, value);
}

static void
read_block (Search *search, StValue block)
{
  g_autofree char *source = st_block_source (block);

  add_class (search, st_block_class (block), TRUE);
  if (!needs_is_other_card (search->needs, st_block_self (block)))
    read_source (search, st_block_class (block), source);
}

static void
add_dropped (Search *search, StValue object)
{
  GArray *dropped = search->needs->dropped;
  guint first = dropped->len;

  loam_dropped_read (search->store, object, dropped);
  for (guint i = first; i < dropped->len; i++)
    add_value (search, st_root_get (g_array_index (dropped, LoamDropped, i).value));
}

static void
enter_object (Search *search, StValue object)
{
  StVm *vm = search->needs->then;
  g_autoptr (GArray) parts = walk_list_parts (vm, object);

  if (st_kind_of (object) == ST_KIND_BLOCK) {
    read_block (search, object);
  } else {
    add_class (search, st_class_of (vm, object), FALSE);
    add_dropped (search, object);
  }
  for (guint i = 0; i < parts->len; i++)
    add_value (search, g_array_index (parts, StValue, i));
}

static void
read_methods (Search *search, StClass *side)
{
  g_autoptr (GPtrArray) methods = st_class_list_methods (search->needs->then, side);

  for (guint i = 0; i < methods->len; i++)
    read_source (search, side, st_method_source (methods->pdata[i]));
}

static void
enter_need (Search *search, Need *need)
{
  StVm *vm = search->needs->then;
  g_autoptr (GArray) variables = need_list_variables (need);

  for (guint i = 0; i < variables->len; i++) {
    const StMember *variable = &g_array_index (variables, StMember, i);

    add_value (search, st_variable_get (vm, variable->klass, variable->name));
  }
  if (!need->klass)
    return;

  search->user = need;
  add_class (search, st_class_superclass (need->klass), FALSE);
  for (const char *const *pool = st_class_definition (need->klass)->pools; *pool; pool++)
    if (st_vm_find_class (vm, *pool))
      add_class (search, st_vm_find_class (vm, *pool), FALSE);
  read_methods (search, need->klass);
  read_methods (search, st_class_class_side (need->klass));
  search->user = NULL;
}

static void
find_lost_extensions (Search *search, StClass *side)
{
  Needs *needs = search->needs;
  g_autoptr (GPtrArray) methods = st_class_list_methods (needs->then, side);
  StClass *today = st_vm_find_class (needs->today, st_class_name (side));

  /* An untrusted method was not visible to the card, and must not come back as trusted. */
  for (guint i = 0; i < methods->len; i++)
    if (!st_method_is_kernel (methods->pdata[i])
        && st_method_get_bar (methods->pdata[i]) == ST_BAR_NONE && today
        && !st_class_lookup (needs->today, today, st_method_selector (methods->pdata[i])))
      g_ptr_array_add (search->lost, methods->pdata[i]);
}

gboolean
needs_may_send (const Needs *needs, const char *selector)
{
  g_autofree char *word = g_strndup (selector, strcspn (selector, ":"));

  return g_ascii_ispunct (*word) || g_hash_table_contains (needs->words, word);
}

/* Answers whether it found any. */
static gboolean
take_extensions (Search *search)
{
  guint before = search->lost->len;

  for (guint i = search->lost->len; i-- > 0;) {
    StMethod *method = search->lost->pdata[i];

    if (needs_may_send (search->needs, st_method_selector (method))) {
      g_ptr_array_add (search->needs->extensions, g_ptr_array_remove_index (search->lost, i));
      read_source (search, st_method_class (method), st_method_source (method));
    }
  }
  return search->lost->len < before;
}

static void
search_all (Search *search)
{
  GPtrArray *all = search->needs->all;
  guint n_objects = 0;
  guint n_needs = 0;

  while (n_objects < search->objects->len || n_needs < all->len || take_extensions (search)) {
    if (n_objects < search->objects->len)
      enter_object (search, g_array_index (search->objects, StValue, n_objects++));
    else if (n_needs < all->len)
      enter_need (search, all->pdata[n_needs++]);
  }
}

Needs *
needs_find (LoamWorld *past, StVm *today, GArray *roots, GHashTable *cards)
{
  StVm *then = loam_world_get_vm (past);
  Needs *needs = g_new (Needs, 1);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (StValue));
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) lost = g_ptr_array_new ();
  g_autoptr (GPtrArray) classes = st_vm_list_classes (then);
  Search search = { needs, loam_world_get_store (past), seen, objects, listed, lost };

  *needs = (Needs){
    .then = then,
    .today = today,
    .cards = cards,
    .all = g_ptr_array_new (),
    .by_name = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, need_free),
    .words = loam_text_table_new (),
    .extensions = g_ptr_array_new (),
    .dropped = loam_dropped_array_new (),
  };
  for (guint i = 0; i < classes->len; i++)
    if (st_class_is_kernel (classes->pdata[i])) {
      find_lost_extensions (&search, classes->pdata[i]);
      find_lost_extensions (&search, st_class_class_side (classes->pdata[i]));
    }
  for (guint i = 0; i < roots->len; i++)
    add_value (&search, g_array_index (roots, StValue, i));
  search_all (&search);
  return needs;
}

/* ---- Comparing with today ---- */

static gboolean
has_same_methods (const Needs *needs, StClass *then, StClass *today)
{
  g_autoptr (GPtrArray) old = st_class_list_methods (needs->then, then);
  g_autoptr (GPtrArray) new = st_class_list_methods (needs->today, today);

  for (guint i = 0; old->len == new->len &&i < old->len; i++)
    if (!g_str_equal (st_method_source (old->pdata[i]), st_method_source (new->pdata[i])))
      return FALSE;
  return old->len == new->len;
}

gboolean
need_has_same_code (const Needs *needs, const Need *need)
{
  StClass *today = st_vm_find_class (needs->today, need->name);

  if (!today || st_class_is_kernel (today))
    return FALSE;

  const StClassDefinition *old = st_class_definition (need->klass);
  const StClassDefinition *new = st_class_definition (today);

  /* The comment is what a tool or a routine shows as its purpose. */
  return g_str_equal (old->superclass, new->superclass) && g_strcmp0 (old->type, new->type) == 0
         && g_strcmp0 (old->comment, new->comment) == 0 && g_strv_equal (old->slots, new->slots)
         && g_strv_equal (old->class_slots, new->class_slots)
         && g_strv_equal (old->class_variables, new->class_variables)
         && g_strv_equal (old->pools, new->pools) && has_same_methods (needs, need->klass, today)
         && has_same_methods (needs, st_class_class_side (need->klass),
                              st_class_class_side (today));
}
