#include "world/transplant.h"

#include "store/dropped.h"
#include "store/export.h"
#include "store/past.h"
#include "world/copier.h"
#include "world/world-private.h"

#include <glib/gi18n.h>

typedef struct {
  LoamWorld *world;
  Needs *needs;
  GHashTable *code;
  GArray *dropped;
  GHashTable *taken; /* Names that are not free although nothing is defined under them. */
  StClass *scope;    /* Of the source that is being rewritten. */
  GError *error;
} Transplant;

/* ---- Choosing names. A need without a new name is met by what is there today. ---- */

static gboolean
is_free (Transplant *self, const char *name)
{
  return !st_vm_find_class (self->world->vm, name)
         && st_variable_get (self->world->vm, NULL, name) == ST_NONE
         && !g_hash_table_contains (self->taken, name);
}

/* Redefining a removed class would change the cards that are still its instances. */
static void
take_names_of_cards (Transplant *self)
{
  g_autoptr (GArray) ids = loam_world_list_cards (self->world);

  for (guint i = 0; i < ids->len; i++)
    for (StClass *klass = loam_card_class (self->world, g_array_index (ids, gint64, i));
         !st_class_is_kernel (klass); klass = st_class_superclass (klass))
      g_hash_table_add (self->taken, (gpointer) st_class_name (klass));
}

static const char *
invent_name (Transplant *self, const char *name)
{
  int length = strlen (name);

  while (length > 1 && g_ascii_isdigit (name[length - 1]))
    length--;
  for (guint number = 2;; number++) {
    g_autofree char *other = g_strdup_printf ("%.*s%u", length, name, number);

    if (is_free (self, other) && !g_hash_table_contains (self->needs->words, other)
        && !g_hash_table_contains (self->needs->by_name, other)) {
      g_hash_table_add (self->taken, (gpointer) g_intern_string (other));
      return g_intern_string (other);
    }
  }
}

static gboolean
is_met_today (Transplant *self, const Need *need)
{
  const Needs *needs = self->needs;
  g_autoptr (GArray) variables = need_list_variables (need);

  if (need->klass)
    return variables->len == 0 && need_has_same_code (needs, need);

  StValue then = st_variable_get (needs->then, NULL, need->name);
  StValue today = st_variable_get (needs->today, NULL, need->name);

  return needs_is_other_card (needs, then) && needs_is_other_card (needs, today)
         && st_object_id (then) == st_object_id (today);
}

static void
choose_names (Transplant *self)
{
  GPtrArray *all = self->needs->all;
  g_autoptr (GPtrArray) named = g_ptr_array_new ();

  take_names_of_cards (self);
  for (guint i = 0; i < all->len; i++) {
    Need *need = all->pdata[i];

    if (is_met_today (self, need))
      continue;
    need->new_name =
        need->klass && is_free (self, need->name) ? need->name : invent_name (self, need->name);
    g_ptr_array_add (named, need);
  }
  for (guint i = 0; i < named->len; i++) {
    const Need *need = named->pdata[i];

    for (guint j = 0; need->new_name != need->name && j < need->users->len; j++) {
      Need *user = need->users->pdata[j];

      if (!user->new_name) {
        user->new_name = invent_name (self, user->name);
        g_ptr_array_add (named, user);
      }
    }
  }
}

static const char *
name_today (Transplant *self, const char *name)
{
  const Need *need = g_hash_table_lookup (self->needs->by_name, name);

  return need && need->new_name ? need->new_name : name;
}

static StClass *
find_side (StClass *like, StClass *klass)
{
  return klass && st_class_is_meta (like) ? st_class_class_side (klass) : klass;
}

static StClass *
map_class (StClass *klass, gpointer data)
{
  Transplant *self = data;
  const char *name = st_class_name (st_class_instance_side (klass));

  return find_side (klass, st_class_is_kernel (klass)
                               ? st_vm_find_kernel_class (self->world->vm, name)
                               : st_vm_find_class (self->world->vm, name_today (self, name)));
}

static const char *
replace_name (const char *name, NameUse use, gpointer data)
{
  Transplant *self = data;
  const Need *need = needs_resolve (self->needs, self->scope, name, use);

  return need ? need->new_name : NULL;
}

static char *
rewrite (Transplant *self, StClass *scope, const char *source)
{
  self->scope = scope;
  return names_replace (source, replace_name, self);
}

/* ---- Code ---- */

static void define (Transplant *self, const char *name);

static void
define_class (Transplant *self, const Need *need)
{
  StClassDefinition definition = *st_class_definition (need->klass);
  g_autoptr (GPtrArray) pools = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  define (self, definition.superclass);
  for (const char *const *pool = definition.pools; *pool; pool++)
    g_ptr_array_add (pools, (gpointer) name_today (self, *pool));
  g_hash_table_insert (self->code, g_strdup (need->name), g_strdup (need->new_name));
  definition.name = need->new_name;
  definition.superclass = name_today (self, definition.superclass);
  definition.pools = (const char *const *) pools->pdata;
  if (!self->error)
    st_class_define (self->world->vm, &definition, ST_DEFINE_STORED, &self->error);
}

static void
define (Transplant *self, const char *name)
{
  const Need *need = g_hash_table_lookup (self->needs->by_name, name);

  if (need && need->klass && need->new_name && !st_vm_find_class (self->world->vm, need->new_name))
    define_class (self, need);
}

static void
compile (Transplant *self, StClass *side, const char *source, const char *protocol)
{
  if (!self->error)
    st_class_compile (self->world->vm, map_class (side, self), source, protocol, ST_DEFINE_STORED,
                      &self->error);
}

static char *
name_method (const StClass *side, const StMethod *method)
{
  return g_strconcat (st_class_name (side), ">>", st_method_selector (method), NULL);
}

static void
copy_methods (Transplant *self, GPtrArray *methods)
{
  for (guint i = 0; i < methods->len; i++) {
    const StMethod *method = methods->pdata[i];
    g_autofree char *source = rewrite (self, st_method_class (method), st_method_source (method));

    compile (self, st_method_class (method), source, st_method_protocol (method));
    if (!self->error)
      g_hash_table_insert (self->code, name_method (st_method_class (method), method),
                           name_method (map_class (st_method_class (method), self), method));
  }
}

/* A card's default title is its class's name, so a renamed class gets a #title that keeps the old
 * one. */
static void
keep_title (Transplant *self, const Need *need)
{
  StVm *then = self->needs->then;
  const StMethod *title = st_class_lookup (then, need->klass, "title");

  if (need->new_name == need->name || !title
      || st_method_class (title) != st_vm_find_kernel_class (then, "AgentCard"))
    return;

  g_autofree char *words = world_class_title (need->klass);
  g_autofree char *source = g_strdup_printf ("title\n\n\t^ '%s'", words);

  compile (self, need->klass, source, "describing");
}

static void
bring_code (Transplant *self)
{
  GPtrArray *all = self->needs->all;

  for (guint i = 0; i < all->len; i++)
    define (self, ((Need *) all->pdata[i])->name);
  for (guint i = 0; i < all->len; i++) {
    const Need *need = all->pdata[i];

    if (!need->klass || !need->new_name)
      continue;

    g_autoptr (GPtrArray) methods = st_class_list_methods (self->needs->then, need->klass);

    g_ptr_array_extend_and_steal (
        methods, st_class_list_methods (self->needs->then, st_class_class_side (need->klass)));
    copy_methods (self, methods);
    keep_title (self, need);
  }
  copy_methods (self, self->needs->extensions);
}

/* ---- Objects ---- */

static StValue
share (StValue object, gpointer data)
{
  Transplant *self = data;
  guint64 id = st_object_id (object);

  if (!needs_is_other_card (self->needs, object))
    return ST_NONE;
  if (st_vm_object_with_id (self->world->vm, id) != ST_NONE)
    return st_vm_object_with_id (self->world->vm, id);
  return !self->error ? loam_store_read_object (self->world->store, id, &self->error) : ST_NIL;
}

/* A block that another card made runs as part of that card, in the class that it has today. */
static char *
map_block (StValue block, StClass **klass, gpointer data)
{
  Transplant *self = data;
  g_autofree char *source = st_block_source (block);
  StClass *then = st_block_class (block);
  StClass *today = st_vm_find_class (self->world->vm, st_class_name (then));
  gboolean is_foreign = needs_is_other_card (self->needs, st_block_self (block)) && today;
  char *new_source = is_foreign ? g_strdup (source) : rewrite (self, then, source);

  *klass = is_foreign ? today : map_class (then, self);
  g_hash_table_insert (self->code, loam_import_name_block (source),
                       loam_import_name_block (new_source));
  return new_source;
}

static gboolean
copy_variables (Transplant *self, Copier *copier, const Need *need)
{
  g_autoptr (GArray) variables = need_list_variables (need);

  for (guint i = 0; i < variables->len; i++) {
    const StMember *variable = &g_array_index (variables, StMember, i);
    StValue value = st_variable_get (self->needs->then, variable->klass, variable->name);

    if (value == ST_NONE)
      continue;
    value = copier_copy (copier, value);
    if (value == ST_NONE)
      return FALSE;
    if (variable->klass)
      st_variable_set (self->world->vm, map_class (variable->klass, self), variable->name, value);
    else
      st_variable_set (self->world->vm, NULL, need->new_name, value);
  }
  return TRUE;
}

static gboolean
copy_dropped (Transplant *self, Copier *copier, const LoamDropped *then)
{
  StVm *vm = self->world->vm;
  StValue object = copier_copy (copier, st_root_get (then->object));
  StValue value = copier_copy (copier, st_root_get (then->value));

  if (object == ST_NONE || value == ST_NONE)
    return FALSE;

  LoamDropped copy = { st_root_new (vm, object), then->slot, st_root_new (vm, value) };

  g_array_append_val (self->dropped, copy);
  return TRUE;
}

static GArray *
bring_objects (Transplant *self, GArray *roots)
{
  CopyRules rules = { self->needs->then, self->world->vm, share, map_class, map_block, self };
  g_autoptr (Copier) copier = copier_new (&rules);
  g_autoptr (GArray) copies = g_array_copy (roots);
  GPtrArray *all = self->needs->all;
  gboolean fits = TRUE;

  for (guint i = 0; fits && i < roots->len; i++) {
    g_array_index (copies, StValue, i) = copier_copy (copier, g_array_index (roots, StValue, i));
    fits = g_array_index (copies, StValue, i) != ST_NONE;
  }
  for (guint i = 0; fits && i < all->len; i++)
    fits = !((Need *) all->pdata[i])->new_name || copy_variables (self, copier, all->pdata[i]);
  for (guint i = 0; fits && i < self->needs->dropped->len; i++)
    fits = copy_dropped (self, copier, &g_array_index (self->needs->dropped, LoamDropped, i));
  if (!fits && !self->error)
    g_set_error_literal (&self->error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                         _ ("There is not enough memory for a copy of that card."));
  return !self->error ? g_steal_pointer (&copies) : NULL;
}

GArray *
transplant (LoamWorld *world, Needs *needs, GArray *roots, GHashTable *code, GArray *dropped,
            GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  Transplant self = { world, needs, code, dropped, taken };

  choose_names (&self);
  bring_code (&self);
  if (self.error) {
    g_propagate_prefixed_error (error, self.error, "%s ",
                                _ ("The card’s code cannot be brought back."));
    return NULL;
  }

  GArray *copies = bring_objects (&self, roots);

  if (!copies)
    g_propagate_error (error, self.error);
  return copies;
}
