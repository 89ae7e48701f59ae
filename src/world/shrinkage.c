#include "world/shrinkage.h"

#include "store/guard.h"
#include "world/walk.h"

struct Shrinkage {
  const Needs *needs;
  GHashTable *shrunk; /* The objects of the past that are known to have lost something, */
  GHashTable *intact; /* and those known not to. */
};

typedef struct {
  StValue then;
  StValue today;
  int holder; /* The index of the step that led here, or -1. */
} Step;

Shrinkage *
shrinkage_new (const Needs *needs)
{
  Shrinkage self = { needs, g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL) };

  return g_memdup2 (&self, sizeof self);
}

void
shrinkage_free (Shrinkage *self)
{
  g_hash_table_unref (self->shrunk);
  g_hash_table_unref (self->intact);
  g_free (self);
}

/* A text that is the same for the same value in either VM. */
static char *
fingerprint (StValue value)
{
  StKind kind = st_kind_of (value);
  g_autofree char *text = NULL;
  double number;

  if (kind == ST_KIND_STRING || kind == ST_KIND_SYMBOL)
    text = st_string_dup (value);
  else if (kind == ST_KIND_INTEGER)
    text = st_integer_print (value, 16);
  else if (kind == ST_KIND_FLOAT && st_number_to_double (NULL, value, &number))
    text = g_strdup_printf ("%a", number);
  else if (kind != ST_KIND_CLASS)
    text = g_strdup_printf ("%" G_GUINT64_FORMAT,
                            kind >= ST_KIND_OBJECT ? st_object_id (value) : (guint64) value);
  return g_strdup_printf ("%d %s", kind, text ? text : "");
}

gboolean
shrinkage_is_same (StValue then, StValue today)
{
  if (then == ST_NONE || today == ST_NONE || st_kind_of (then) != st_kind_of (today))
    return FALSE;

  g_autofree char *old = fingerprint (then);
  g_autofree char *new = fingerprint (today);

  return g_str_equal (old, new);
}

/* A slot that has come to hold the value since, or -1. */
static int
find_new_home (const Needs *needs, StValue then, StValue today, StValue value)
{
  const char *const *names = st_class_slot_names (st_class_of (needs->today, today));

  for (int i = 0; value != ST_NIL && names[i]; i++)
    if (shrinkage_is_same (value, st_object_slot (needs->today, today, i))
        && !shrinkage_is_same (value, st_object_slot_named (needs->then, then, names[i])))
      return i;
  return -1;
}

int *
shrinkage_match_slots (const Needs *needs, StValue then, StValue today)
{
  StClass *old = st_class_of (needs->then, then);
  StClass *new = st_class_of (needs->today, today);
  const char *const *names = st_class_slot_names (old);
  guint count = st_class_n_slots (old);
  int *homes = g_new (int, count + 1);
  g_autofree gboolean *is_taken = g_new0 (gboolean, st_class_n_slots (new) + 1);
  /* In a class that has kept its slots, a value that has moved was moved by code. */
  gboolean is_reshaped = !g_strv_equal (names, st_class_slot_names (new));

  for (guint i = 0; i < count; i++) {
    StValue value = st_object_slot (needs->then, then, i);
    gboolean has_stayed =
        !is_reshaped
        || shrinkage_is_same (value, st_object_slot_named (needs->today, today, names[i]));

    homes[i] = has_stayed ? -1 : find_new_home (needs, then, today, value);
    if (homes[i] >= 0)
      is_taken[homes[i]] = TRUE;
  }
  for (guint i = 0; i < count; i++) {
    int namesake = st_class_slot_index (new, names[i]);

    if (homes[i] < 0 && namesake >= 0 && !is_taken[namesake])
      homes[i] = namesake;
  }
  return homes;
}

static void
add_slot_steps (const Needs *needs, GArray *steps, Step step, int index)
{
  g_autofree int *homes = shrinkage_match_slots (needs, step.then, step.today);

  for (guint i = 0; i < st_class_n_slots (st_class_of (needs->then, step.then)); i++) {
    StValue today = homes[i] >= 0 ? st_object_slot (needs->today, step.today, homes[i]) : ST_NIL;

    g_array_append_vals (steps, &(Step){ st_object_slot (needs->then, step.then, i), today, index },
                         1);
  }
}

/* Answers whether every element, or every key, is still there. */
static gboolean
add_element_steps (GArray *steps, Step step, int index)
{
  g_autoptr (GArray) old = walk_list_elements (step.then);
  g_autoptr (GArray) new = walk_list_elements (step.today);
  g_autoptr (GHashTable) there = loam_text_table_new ();
  guint last = st_kind_of (step.then) == ST_KIND_MAP ? 1 : 0; /* Of an entry's values. */

  for (guint i = 0; i + last < new->len; i += last + 1)
    g_hash_table_insert (there, fingerprint (g_array_index (new, StValue, i)),
                         GSIZE_TO_POINTER (g_array_index (new, StValue, i + last)));
  for (guint i = 0; i + last < old->len; i += last + 1) {
    g_autofree char *key = fingerprint (g_array_index (old, StValue, i));
    StValue then = g_array_index (old, StValue, i + last);
    gpointer today;

    if (g_hash_table_lookup_extended (there, key, NULL, &today))
      g_array_append_vals (steps, &(Step){ then, GPOINTER_TO_SIZE (today), index }, 1);
    else if (then != ST_NIL)
      return FALSE;
  }
  return new->len >= old->len;
}

/* Answers whether the value itself is whole, and adds a step for each that it holds. */
static gboolean
take_step (Shrinkage *self, GArray *steps, int index, GHashTable *seen)
{
  Step step = g_array_index (steps, Step, index);
  gpointer key = GSIZE_TO_POINTER (step.then);
  StKind kind = st_kind_of (step.then);

  if (!loam_value_holds_something (step.then))
    return TRUE;
  if (!loam_value_holds_something (step.today))
    return FALSE;
  if ((kind != ST_KIND_OBJECT && (kind < ST_KIND_ARRAY || kind > ST_KIND_MAP))
      || needs_is_other_card (self->needs, step.then) || g_hash_table_contains (self->intact, key)
      || !g_hash_table_add (seen, key))
    return TRUE;
  if (g_hash_table_contains (self->shrunk, key) || st_kind_of (step.today) < ST_KIND_OBJECT)
    return FALSE;
  add_slot_steps (self->needs, steps, step, index);
  return add_element_steps (steps, step, index);
}

gboolean
shrinkage_find (Shrinkage *self, StValue then, StValue today)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  g_array_append_vals (steps, &(Step){ then, today, -1 }, 1);
  for (int i = 0; i < (int) steps->len; i++) {
    if (take_step (self, steps, i, seen))
      continue;
    for (; i >= 0; i = g_array_index (steps, Step, i).holder)
      loam_id_set_add (self->shrunk, g_array_index (steps, Step, i).then);
    return TRUE;
  }
  for (guint i = 0; i < steps->len; i++)
    loam_id_set_add (self->intact, g_array_index (steps, Step, i).then);
  return FALSE;
}
