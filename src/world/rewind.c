#include "world/rewind.h"

#include "store/guard.h"
#include "store/past.h"
#include "world/copier.h"
#include "world/shrinkage.h"
#include "world/walk.h"
#include "world/world-private.h"

typedef struct {
  StValue then;
  StValue today;
} Pair;

typedef struct {
  LoamWorld *world;
  Needs *needs;
  Copier *copier;
  Shrinkage *shrinkage;
  GHashTable *shared; /* What the rest of the world reaches without going through the card. */
  GArray *pairs;      /* The objects to set back. */
  gboolean has_changed;
  gboolean is_unfit;
  GError *error;
} Rewind;

/* ---- What others hold ---- */

static void
find_shared (Rewind *self, StValue card)
{
  StVm *vm = self->world->vm;
  g_autoptr (GArray) cards = loam_world_list_cards (self->world);
  g_autoptr (GArray) variables = walk_list_variables (vm);

  loam_id_set_add (self->shared, card);
  for (guint i = 0; i < cards->len; i++)
    walk_from (vm, loam_world_get_object (self->world, g_array_index (cards, gint64, i)),
               self->shared, NULL, NULL);
  for (guint i = 0; i < variables->len; i++) {
    const StMember *each = &g_array_index (variables, StMember, i);

    walk_from (vm, st_variable_get (vm, each->klass, each->name), self->shared, NULL, NULL);
  }
  g_hash_table_remove (self->shared, GSIZE_TO_POINTER (card));
}

/* ---- Counterparts ---- */

static StValue
new_twin (StVm *vm, StValue object)
{
  StClass *klass = st_class_of (vm, object);
  StKind kind = st_kind_of (object);
  StValue twin =
      st_object_new (vm, klass, kind == ST_KIND_ARRAY ? st_object_n_elements (object) : 0);

  for (guint i = 0; twin != ST_NONE && i < st_class_n_slots (klass); i++)
    st_object_set_slot (vm, twin, i, st_object_slot (vm, object, i));
  return twin;
}

static StValue
find_counterpart (StValue then, gpointer data)
{
  Rewind *self = data;
  StVm *vm = self->world->vm;
  StValue today = st_vm_object_with_id (vm, st_object_id (then));
  StKind kind = st_kind_of (then);

  if (today == ST_NONE && !self->error)
    today = loam_store_read_object (self->world->store, st_object_id (then), &self->error);
  if (today == ST_NONE)
    return ST_NIL;
  if (needs_is_other_card (self->needs, then) || kind == ST_KIND_TRANSIENT)
    return today;
  if (kind == ST_KIND_STRING || kind == ST_KIND_BYTES)
    return walk_same_elements (then, today) ? today : ST_NONE;

  if (loam_id_set_has (self->shared, today)) {
    if (kind == ST_KIND_BLOCK || kind == ST_KIND_CELL
        || !shrinkage_find (self->shrinkage, then, today))
      return today;
    today = new_twin (vm, today);
  }
  self->is_unfit |= today == ST_NONE;
  if (today == ST_NONE)
    return ST_NIL;
  g_array_append_vals (self->pairs, &(Pair){ then, today }, 1);
  return today;
}

static StClass *
find_class (StClass *then, gpointer data)
{
  Rewind *self = data;
  StVm *vm = self->world->vm;
  StClass *today = st_class_is_kernel (then) && !st_class_is_meta (then)
                       ? st_vm_find_kernel_class (vm, st_class_name (then))
                       : st_vm_find_class (vm, st_class_name (then));

  self->is_unfit |= !today;
  return today ? today : st_vm_find_kernel_class (vm, "String");
}

static StValue
bring (Rewind *self, StValue then)
{
  StValue today = copier_copy (self->copier, then);

  self->is_unfit |= today == ST_NONE;
  return today != ST_NONE ? today : ST_NIL;
}

/* ---- Setting back ---- */

static gboolean
is_same (StValue a, StValue b)
{
  return a == b || (st_kind_of (a) < ST_KIND_OBJECT && shrinkage_is_same (a, b));
}

static void
rewind_slots (Rewind *self, Pair pair)
{
  StVm *vm = self->world->vm;
  guint count = st_class_n_slots (st_class_of (self->needs->then, pair.then));
  g_autofree int *homes = shrinkage_match_slots (self->needs, pair.then, pair.today);

  for (guint i = 0; i < count; i++) {
    StValue then = st_object_slot (self->needs->then, pair.then, i);

    if (homes[i] < 0) {
      self->is_unfit |= loam_value_holds_something (then);
      continue;
    }

    StValue value = bring (self, then);

    if (!is_same (value, st_object_slot (vm, pair.today, homes[i]))) {
      st_object_set_slot (vm, pair.today, homes[i], value);
      self->has_changed = TRUE;
    }
  }
}

static void
rewind_elements (Rewind *self, Pair pair)
{
  g_autoptr (GArray) wanted = walk_list_elements (pair.then);
  g_autoptr (GArray) there = walk_list_elements (pair.today);
  StValue *values = (StValue *) (gpointer) wanted->data;
  gboolean differs = wanted->len != there->len;

  for (guint i = 0; i < wanted->len; i++) {
    values[i] = bring (self, values[i]);
    differs = differs || !is_same (values[i], g_array_index (there, StValue, i));
  }
  if (differs && !self->is_unfit && !self->error) {
    self->is_unfit = !st_object_set_elements (self->world->vm, pair.today, values, wanted->len);
    self->has_changed = TRUE;
  }
}

static void
rewind_object (Rewind *self, Pair pair)
{
  /* A block never changes, but what it has captured may. */
  if (st_kind_of (pair.then) == ST_KIND_BLOCK) {
    bring (self, st_block_self (pair.then));
    for (guint i = 0; i < st_block_n_captures (pair.then); i++)
      bring (self, st_block_capture (pair.then, i));
    return;
  }
  self->is_unfit |= st_class_is_removed (st_class_of (self->world->vm, pair.today))
                    && !st_class_is_removed (st_class_of (self->needs->then, pair.then));
  rewind_slots (self, pair);
  rewind_elements (self, pair);
}

/* ---- Variables and code ---- */

static gboolean
is_emptied (StValue then, StValue today)
{
  return today == ST_NONE || !loam_value_holds_something (today)
         || (today == st_int (0) && then != today);
}

static gboolean
still_holds (Rewind *self, StValue then, StValue today)
{
  return !is_emptied (then, today) && !shrinkage_find (self->shrinkage, then, today);
}

/* Whether a variable that the class has gained since holds the value. */
static gboolean
was_renamed (Rewind *self, const Need *need, StValue then)
{
  StVm *vm = self->world->vm;
  StClass *today = need->klass ? st_vm_find_class (vm, need->name) : NULL;
  g_autoptr (GArray) variables = today ? need_list_variables (&(Need){ need->name, today }) : NULL;

  for (guint i = 0; variables && i < variables->len; i++) {
    const StMember *each = &g_array_index (variables, StMember, i);
    StClass *side =
        st_class_is_meta (each->klass) ? st_class_class_side (need->klass) : need->klass;
    StValue value = st_variable_get (vm, each->klass, each->name);

    if (st_variable_get (self->needs->then, side, each->name) == ST_NONE
        && st_kind_of (value) == st_kind_of (then) && still_holds (self, then, value))
      return TRUE;
  }
  return FALSE;
}

/* A variable of the card's class is the card's own while no other card is of that class. */
static gboolean
is_own_variable (Rewind *self, StClass *owner, StValue card)
{
  StClass *klass = owner ? st_class_instance_side (owner) : NULL;
  g_autoptr (GArray) cards = klass ? canvas_list (self->world->canvas, klass) : NULL;

  return klass && cards->len == 0 && st_is_kind_of (self->world->vm, card, klass);
}

static void
rewind_variables (Rewind *self, const Need *need, StValue card)
{
  StVm *vm = self->world->vm;
  g_autoptr (GArray) variables = need_list_variables (need);

  for (guint i = 0; i < variables->len; i++) {
    const StMember *each = &g_array_index (variables, StMember, i);
    StClass *owner = each->klass ? st_vm_find_class (vm, st_class_name (each->klass)) : NULL;
    StValue then = st_variable_get (self->needs->then, each->klass, each->name);
    StValue today = owner || !each->klass ? st_variable_get (vm, owner, each->name) : ST_NONE;

    if (then == ST_NONE || !loam_value_holds_something (then) || still_holds (self, then, today)
        || (today == ST_NONE && was_renamed (self, need, then)))
      continue;
    if (today != ST_NONE && is_emptied (then, today) && is_own_variable (self, owner, card)) {
      st_variable_set (vm, owner, each->name, bring (self, then));
      self->has_changed = TRUE;
    } else {
      self->is_unfit = TRUE;
    }
  }
}

/* Whether today's code still names a class or a method that has been removed. */
static gboolean
misses_code (Rewind *self, StValue card)
{
  StVm *vm = self->world->vm;
  const Needs *then = self->needs;
  g_autoptr (GArray) roots = g_array_new (FALSE, FALSE, sizeof (StValue));
  g_autoptr (Needs) today = needs_find (self->world, vm, g_array_append_val (roots, card),
                                        g_hash_table_ref (then->cards));

  for (guint i = 0; i < then->all->len; i++) {
    const Need *need = then->all->pdata[i];

    if (need->klass && !st_class_is_removed (need->klass) && !st_vm_find_class (vm, need->name)
        && g_hash_table_contains (today->words, need->name))
      return TRUE;
  }
  for (guint i = 0; i < then->extensions->len; i++)
    if (needs_may_send (today, st_method_selector (then->extensions->pdata[i])))
      return TRUE;
  return FALSE;
}

RewindResult
rewind_card (LoamWorld *world, Needs *needs, StValue then, StValue today, GError **error)
{
  g_autoptr (GHashTable) shared = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  g_autoptr (Shrinkage) shrinkage = shrinkage_new (needs);
  Rewind self = { world, needs, NULL, shrinkage, shared, pairs };
  CopyRules rules = { needs->then, world->vm, find_counterpart, find_class, NULL, &self };
  g_autoptr (Copier) copier = self.copier = copier_new (&rules);

  /* If its class was already removed then, there is no better version to restore. */
  if (st_class_is_removed (st_class_of (needs->then, then)))
    return REWIND_UNCHANGED;
  if (misses_code (&self, today))
    return REWIND_UNFIT;

  find_shared (&self, today);
  bring (&self, then);
  for (guint i = 0; i < needs->all->len; i++)
    rewind_variables (&self, needs->all->pdata[i], today);
  for (guint i = 0; i < pairs->len && !self.is_unfit && !self.error; i++)
    rewind_object (&self, g_array_index (pairs, Pair, i));

  if (self.error) {
    g_propagate_error (error, self.error);
    return REWIND_FAILED;
  }
  return self.is_unfit ? REWIND_UNFIT : self.has_changed ? REWIND_CHANGED : REWIND_UNCHANGED;
}
