/* Finds the owner of each changed object. tally.c counts what each owner lost. */
#include "store/removals.h"

#include "store/source.h"
#include "store/store-private.h"
#include "store/tally.h"

#include <glib/gi18n.h>

/* A card, a class with its variables, or a global. */
typedef struct {
  gint64 card;
  const char *name;
  GString *roots[2];    /* Items, by side. */
  GPtrArray *variables; /* The LoamDifferences of its own. */
} Owner;

typedef struct {
  LoamStore *store;
  LoamActionDiff *diff;
  GArray *removals;
  GPtrArray *owners;
  GHashTable *claims;   /* For an object, the first owner that reached it before the action. */
  GHashTable *suspects; /* The objects that may have lost something, and have no owner yet. */

  /* For the owner that is being processed. */
  const Owner *owner;
  GHashTable *reached_after;
  GHashTable *in_entries; /* The elements of its collections, and all that they reach. */
} Reckoning;

static void
owner_free (gpointer data)
{
  Owner *owner = data;
  g_string_free (owner->roots[LOAM_BEFORE], TRUE);
  g_string_free (owner->roots[LOAM_AFTER], TRUE);
  g_ptr_array_unref (owner->variables);
  g_free (owner);
}

static Owner *
add_owner (Reckoning *reckoning, const char *name)
{
  Owner *owner = g_new (Owner, 1);
  *owner = (Owner){ .name = g_intern_string (name),
                    .roots = { g_string_new (NULL), g_string_new (NULL) },
                    .variables = g_ptr_array_new () };
  g_ptr_array_add (reckoning->owners, owner);
  return owner;
}

/* ---- Owners ---- */

static void
add_card (Reckoning *reckoning, const char *key, gboolean is_live, LoamSpan fields)
{
  g_autofree char *record = g_strconcat (LOAM_RECORD_CARD "/", key, NULL);
  const LoamDifference *life =
      loam_action_diff_find (reckoning->diff, &(LoamPlace){ LOAM_PLACE_RECORD, 0, record, "" });
  LoamSpan root = loam_fields_get (fields, loam_span_of_text ("object"));
  gint64 card = loam_record_card (LOAM_RECORD_CARD, key), object = loam_value_object (root);
  gboolean was_live = life ? life->values[LOAM_BEFORE] != NULL : is_live;
  g_auto (LoamState) state = { 0 };
  if (object == 0 || !was_live
      || !loam_action_diff_read (reckoning->diff, object, LOAM_BEFORE, &state))
    return;

  Owner *owner = add_owner (reckoning, state.shape->class_name);
  owner->card = card;
  g_hash_table_insert (reckoning->claims, GSIZE_TO_POINTER (object), owner);
  if (life && !life->values[LOAM_AFTER]) {
    LoamRemoval removal = { card, owner->name, LOAM_REMOVAL_CARD, FALSE, 1 };
    g_array_append_val (reckoning->removals, removal);
    return;
  }
  loam_put_span (owner->roots[LOAM_BEFORE], root);
  loam_put_span (owner->roots[LOAM_AFTER], root);
}

static void
add_cards (Reckoning *reckoning)
{
  LoamDb *db = reckoning->store->db;
  sqlite3_stmt *rows = loam_db_query (
      db, "SELECT key, live, fields FROM records WHERE kind = ? ORDER BY length (key), key",
      DB_TEXT (LOAM_RECORD_CARD));
  while (loam_db_next (db, rows))
    add_card (reckoning, loam_db_text (rows, 0), sqlite3_column_int (rows, 1),
              loam_db_span (rows, 2));
}

static Owner *
owner_of_variable (Reckoning *reckoning, GHashTable *known, const LoamPlace *place)
{
  g_autofree char *name =
      *place->owner ? loam_instance_side_name (place->owner) : g_strdup (place->name);
  Owner *owner = g_hash_table_lookup (known, name);
  if (!owner) {
    owner = add_owner (reckoning, name);
    g_hash_table_insert (known, (gpointer) owner->name, owner);
  }
  return owner;
}

static void
add_variables (Reckoning *reckoning)
{
  LoamDb *db = reckoning->store->db;
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  sqlite3_stmt *rows =
      loam_db_query (db, "SELECT place, 0, owner, name, value FROM definitions WHERE place = ?",
                     DB_INT (LOAM_PLACE_VARIABLE));
  LoamPlace place;
  while (loam_place_next (reckoning->store->file, rows, &place)) {
    Owner *owner = owner_of_variable (reckoning, known, &place);
    for (LoamSide side = LOAM_BEFORE;
         side <= LOAM_AFTER && !loam_action_diff_find (reckoning->diff, &place); side++)
      loam_put_span (owner->roots[side], loam_db_span (rows, 4));
  }

  for (guint i = 0; i < reckoning->diff->differences->len; i++) {
    LoamDifference *difference = reckoning->diff->differences->pdata[i];
    if (difference->place->kind != LOAM_PLACE_VARIABLE)
      continue;
    Owner *owner = owner_of_variable (reckoning, known, difference->place);
    g_ptr_array_add (owner->variables, difference);
    for (LoamSide side = LOAM_BEFORE; side <= LOAM_AFTER; side++)
      loam_put_span (owner->roots[side], loam_span_of_bytes (difference->values[side]));
  }
}

/* ---- What an owner reaches ---- */

static gboolean
is_anothers (Reckoning *reckoning, gint64 id)
{
  const Owner *claimant = g_hash_table_lookup (reckoning->claims, GSIZE_TO_POINTER (id));
  return claimant && claimant != reckoning->owner;
}

static void
follow (Reckoning *reckoning, const GString *items, gboolean is_in_entry, GHashTable *reached,
        GArray *found)
{
  LoamSpan rest = loam_span_of_string (items), value;
  while (loam_take_value (&rest, &value)) {
    gint64 id = loam_value_object (value);
    if (id == 0 || is_anothers (reckoning, id)
        || !g_hash_table_add (reached, GSIZE_TO_POINTER (id)))
      continue;
    g_array_append_val (found, id);
    if (is_in_entry)
      g_hash_table_add (reckoning->in_entries, GSIZE_TO_POINTER (id));
  }
}

/* Fills the set, and answers the same ids in the order in which they were met. */
static GArray *
walk (Reckoning *reckoning, LoamSide side, GHashTable *reached)
{
  GArray *found = loam_ids_new ();
  follow (reckoning, reckoning->owner->roots[side], FALSE, reached, found);
  for (guint i = 0; i < found->len; i++) {
    gint64 id = g_array_index (found, gint64, i);
    g_auto (LoamState) state = { 0 };
    if (!loam_action_diff_read (reckoning->diff, id, side, &state))
      break;
    follow (reckoning, state.slots,
            g_hash_table_contains (reckoning->in_entries, GSIZE_TO_POINTER (id)), reached, found);
    if (!loam_state_is_text (&state))
      follow (reckoning, state.elements, TRUE, reached, found);
  }
  return found;
}

static gboolean
stays (gint64 id, gpointer data)
{
  Reckoning *reckoning = data;
  return is_anothers (reckoning, id)
         || (g_hash_table_contains (reckoning->claims, GSIZE_TO_POINTER (id))
             && g_hash_table_contains (reckoning->reached_after, GSIZE_TO_POINTER (id)));
}

/* ---- What it lost ---- */

/* Slots of kernel objects are mostly bookkeeping, and a fact keeps its earlier values itself. */
static gboolean
has_slots_of_the_users (const LoamShape *shape)
{
  return !loam_shape_is_kernel (shape) || g_str_equal (shape->class_name, "Association")
         || g_str_equal (shape->class_name, "AgentNote");
}

static void
tally_object (Reckoning *reckoning, LoamTally *tally, gint64 id)
{
  GPtrArray *differences = g_hash_table_lookup (reckoning->diff->by_object, GSIZE_TO_POINTER (id));
  g_auto (LoamState) state = { 0 };
  /* A removed object is counted under the place that held it. */
  if (!differences || !stays (id, reckoning)
      || !loam_action_diff_read (reckoning->diff, id, LOAM_AFTER, &state))
    return;

  StClass *klass = state.shape->klass;
  for (guint i = 0; i < differences->len; i++) {
    const LoamDifference *difference = differences->pdata[i];
    if (difference->place->kind == LOAM_PLACE_CONTENTS || has_slots_of_the_users (state.shape))
      loam_tally_add (tally, difference,
                      !g_hash_table_contains (reckoning->in_entries, GSIZE_TO_POINTER (id)),
                      klass && st_class_slot_index (klass, difference->place->name) < 0);
  }
}

static gboolean
is_variable_dropped (StVm *vm, const LoamPlace *place)
{
  StClass *klass = st_vm_find_class (vm, place->owner);
  return (*place->owner && !klass) || st_variable_get (vm, klass, place->name) == ST_NONE;
}

static void
reckon_owner (Reckoning *reckoning, const Owner *owner)
{
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  gboolean is_suspect = owner->variables->len > 0;
  reckoning->owner = owner;
  g_hash_table_remove_all (reckoning->in_entries);
  g_autoptr (GArray) before = walk (reckoning, LOAM_BEFORE, reached);
  for (guint i = 0; i < before->len; i++) {
    gpointer id = GSIZE_TO_POINTER (g_array_index (before, gint64, i));
    g_hash_table_insert (reckoning->claims, id, (gpointer) owner);
    is_suspect |= g_hash_table_remove (reckoning->suspects, id);
  }
  if (!is_suspect)
    return;

  g_hash_table_remove_all (reached);
  g_array_unref (walk (reckoning, LOAM_AFTER, reached));
  reckoning->reached_after = reached;
  LoamTally *tally = loam_tally_new (reckoning->diff, stays, reckoning);
  for (guint i = 0; i < owner->variables->len; i++) {
    const LoamDifference *difference = owner->variables->pdata[i];
    loam_tally_add (tally, difference, TRUE,
                    is_variable_dropped (reckoning->store->vm, difference->place));
  }
  for (guint i = 0; i < before->len; i++)
    tally_object (reckoning, tally, g_array_index (before, gint64, i));
  loam_tally_finish (tally, &(LoamRemoval){ owner->card, owner->name }, reckoning->removals);
  reckoning->reached_after = NULL;
}

/* Answers whether the action may have removed anything at all. */
static gboolean
find_suspects (Reckoning *reckoning)
{
  gboolean has_any = FALSE;
  for (guint i = 0; i < reckoning->diff->differences->len; i++) {
    const LoamDifference *difference = reckoning->diff->differences->pdata[i];
    if (difference->place->kind == LOAM_PLACE_RECORD) {
      has_any |= difference->values[LOAM_BEFORE] && !difference->values[LOAM_AFTER];
    } else if (loam_difference_may_remove (reckoning->diff, difference)) {
      has_any = TRUE;
      if (difference->place->object != 0)
        g_hash_table_add (reckoning->suspects, GSIZE_TO_POINTER (difference->place->object));
    }
  }
  return has_any;
}

GArray *
loam_store_list_removals (LoamStore *store, guint64 action, GError **error)
{
  loam_file_begin (store->file, N_ ("Cannot read %s"));
  g_autoptr (LoamActionDiff) diff = loam_action_diff_new (store->file, action);
  g_autoptr (GArray) removals = g_array_new (FALSE, FALSE, sizeof (LoamRemoval));
  g_autoptr (GPtrArray) owners = g_ptr_array_new_with_free_func (owner_free);
  g_autoptr (GHashTable) claims = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) suspects = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) in_entries = g_hash_table_new (NULL, NULL);
  Reckoning reckoning = {
    store, diff, removals, owners, claims, suspects, .in_entries = in_entries
  };

  if (find_suspects (&reckoning)) {
    add_cards (&reckoning);
    add_variables (&reckoning);
  }
  for (guint i = 0; i < owners->len; i++) {
    const Owner *owner = owners->pdata[i];
    if (g_hash_table_size (suspects) > 0 || owner->variables->len > 0)
      reckon_owner (&reckoning, owner);
  }
  return loam_file_end (store->file, error) ? g_steal_pointer (&removals) : NULL;
}
