#include "world/imported-facts.h"

#include "code/mentions.h"
#include "world/trust.h"
#include "world/walk.h"

#include <glib/gi18n.h>

/* Bodies that take more comparisons than this count as different, which loses nothing. */
#define MAX_COMPARISONS 1000

struct FactKeys {
  StVm *vm;
  GHashTable *facts;   /* A folded key -> its fact. */
  GHashTable *numbers; /* A folded key -> the last number that was put after it. */
};

static char *
dup_key (StVm *vm, StValue fact)
{
  return st_string_dup (st_object_slot_named (vm, fact, "key"));
}

FactKeys *
fact_keys_new (LoamWorld *world)
{
  FactKeys *keys = g_new (FactKeys, 1);
  StVm *vm = loam_world_get_vm (world);
  g_autoptr (GArray) ids = loam_world_list_facts (world);

  *keys = (FactKeys){ vm, loam_text_table_new (), loam_text_table_new () };
  for (guint i = 0; i < ids->len; i++) {
    gint64 id = g_array_index (ids, gint64, i);
    g_autofree char *key = loam_fact_key (world, id);

    if (key && !loam_world_card_waits (world, id))
      g_hash_table_insert (keys->facts, loam_fold_key (key),
                           GSIZE_TO_POINTER (loam_world_get_object (world, id)));
  }
  return keys;
}

void
fact_keys_free (FactKeys *keys)
{
  g_hash_table_unref (keys->facts);
  g_hash_table_unref (keys->numbers);
  g_free (keys);
}

static StValue
find (FactKeys *keys, const char *key)
{
  g_autofree char *folded = loam_fold_key (key);

  return GPOINTER_TO_SIZE (g_hash_table_lookup (keys->facts, folded));
}

static gboolean
are_equal (StVm *vm, StValue a, StValue b, guint *budget)
{
  StKind kind = st_kind_of (a);

  if (a == b)
    return TRUE;
  if (kind != st_kind_of (b) || *budget == 0)
    return FALSE;
  --*budget;
  if (kind == ST_KIND_STRING)
    return walk_same_elements (a, b);
  if (st_class_of (vm, a) != st_class_of (vm, b)
      || (kind != ST_KIND_OBJECT && (kind < ST_KIND_ARRAY || kind > ST_KIND_MAP)))
    return FALSE;

  g_autoptr (GArray) first = walk_list_parts (vm, a);
  g_autoptr (GArray) second = walk_list_parts (vm, b);
  gboolean equal = first->len == second->len;

  for (guint i = 0; equal && i < first->len; i++)
    equal = are_equal (vm, g_array_index (first, StValue, i), g_array_index (second, StValue, i),
                       budget);
  return equal;
}

static gboolean
adds_nothing (StVm *vm, StValue fact, StValue other, const char *slot)
{
  StValue value = st_object_slot_named (vm, fact, slot);
  guint budget = MAX_COMPARISONS;

  return value == ST_NIL || are_equal (vm, value, st_object_slot_named (vm, other, slot), &budget);
}

StValue
fact_keys_find_twin (FactKeys *keys, StValue fact)
{
  StVm *vm = keys->vm;
  g_autofree char *key = dup_key (vm, fact);
  StValue other = key ? find (keys, key) : ST_NONE;

  return other != ST_NONE && st_class_is_kernel (st_class_of (vm, fact))
                 && adds_nothing (vm, fact, other, "body")
                 && adds_nothing (vm, fact, other, "proposal")
             ? other
             : ST_NONE;
}

static char *
find_free_key (FactKeys *keys, const char *key)
{
  char *folded = loam_fold_key (key);
  guint number = MAX (GPOINTER_TO_UINT (g_hash_table_lookup (keys->numbers, folded)), 1);
  char *free_key = NULL;

  do {
    loam_take_string (&free_key, g_strdup_printf ("%s%u", key, ++number));
  } while (find (keys, free_key) != ST_NONE);
  g_hash_table_insert (keys->numbers, folded, GUINT_TO_POINTER (number));
  return free_key;
}

void
fact_keys_claim (FactKeys *keys, StValue fact, GPtrArray *notes)
{
  StVm *vm = keys->vm;
  g_autofree char *key = dup_key (vm, fact);

  if (!key)
    return;
  if (find (keys, key) != ST_NONE) {
    g_autofree char *taken = g_steal_pointer (&key);

    key = find_free_key (keys, g_strstrip (taken));
    st_object_set_slot_named (vm, fact, "key", st_symbol_new (vm, key, -1));
    g_ptr_array_add (notes,
                     g_strdup_printf (_ ("Your fact “%s” stays as it is. The imported one is now "
                                         "“%s”."),
                                      taken, key));
  }
  g_hash_table_insert (keys->facts, loam_fold_key (key), GSIZE_TO_POINTER (fact));
}
