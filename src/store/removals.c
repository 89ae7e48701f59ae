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
} Search;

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
add_owner (Search *search, const char *name)
{
  Owner *owner = g_new (Owner, 1);
  *owner = (Owner){ .name = g_intern_string (name),
                    .roots = { g_string_new (NULL), g_string_new (NULL) },
                    .variables = g_ptr_array_new () };
  g_ptr_array_add (search->owners, owner);
  return owner;
}

/* ---- Owners ---- */

static void
add_card (Search *search, const char *key, gboolean is_live, LoamSpan fields)
{
  g_autofree char *record = g_strconcat (LOAM_RECORD_CARD "/", key, NULL);
  const LoamDifference *life =
      loam_action_diff_find (search->diff, &(LoamPlace){ LOAM_PLACE_RECORD, 0, record, "" });
  LoamSpan root = loam_fields_get (fields, loam_span_of_text ("object"));
  gint64 card = loam_record_card (LOAM_RECORD_CARD, key), object = loam_value_object (root);
  gboolean was_live = life ? life->values[LOAM_BEFORE] != NULL : is_live;
  g_auto (LoamState) state = { 0 };
  if (object == 0 || !was_live
      || !loam_action_diff_read (search->diff, object, LOAM_BEFORE, &state))
    return;

  Owner *owner = add_owner (search, state.shape->class_name);
  owner->card = card;
  g_hash_table_insert (search->claims, GSIZE_TO_POINTER (object), owner);
  if (life && !life->values[LOAM_AFTER]) {
    LoamRemoval removal = { card, owner->name, LOAM_REMOVAL_CARD, FALSE, 1 };
    g_array_append_val (search->removals, removal);
    return;
  }
  loam_put_span (owner->roots[LOAM_BEFORE], root);
  loam_put_span (owner->roots[LOAM_AFTER], root);
}

static void
add_cards (Search *search)
{
  LoamDb *db = search->store->db;
  sqlite3_stmt *rows = loam_db_query (
      db, "SELECT key, live, fields FROM records WHERE kind = ? ORDER BY length (key), key",
      DB_TEXT (LOAM_RECORD_CARD));
  while (loam_db_next (db, rows))
    add_card (search, loam_db_text (rows, 0), sqlite3_column_int (rows, 1), loam_db_span (rows, 2));
}

static Owner *
owner_of_variable (Search *search, GHashTable *known, const LoamPlace *place)
{
  g_autofree char *name =
      *place->owner ? loam_instance_side_name (place->owner) : g_strdup (place->name);
  Owner *owner = g_hash_table_lookup (known, name);
  if (!owner) {
    owner = add_owner (search, name);
    g_hash_table_insert (known, (gpointer) owner->name, owner);
  }
  return owner;
}

static void
add_variables (Search *search)
{
  LoamDb *db = search->store->db;
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  sqlite3_stmt *rows =
      loam_db_query (db, "SELECT place, 0, owner, name, value FROM definitions WHERE place = ?",
                     DB_INT (LOAM_PLACE_VARIABLE));
  LoamPlace place;
  while (loam_place_next (search->store->file, rows, &place)) {
    Owner *owner = owner_of_variable (search, known, &place);
    for (LoamSide side = LOAM_BEFORE;
         side <= LOAM_AFTER && !loam_action_diff_find (search->diff, &place); side++)
      loam_put_span (owner->roots[side], loam_db_span (rows, 4));
  }

  for (guint i = 0; i < search->diff->differences->len; i++) {
    LoamDifference *difference = search->diff->differences->pdata[i];
    if (difference->place->kind != LOAM_PLACE_VARIABLE)
      continue;
    Owner *owner = owner_of_variable (search, known, difference->place);
    g_ptr_array_add (owner->variables, difference);
    for (LoamSide side = LOAM_BEFORE; side <= LOAM_AFTER; side++)
      loam_put_span (owner->roots[side], loam_span_of_bytes (difference->values[side]));
  }
}

/* ---- What an owner reaches ---- */

static gboolean
has_other_owner (Search *search, gint64 id)
{
  const Owner *claimant = g_hash_table_lookup (search->claims, GSIZE_TO_POINTER (id));
  return claimant && claimant != search->owner;
}

static void
follow (Search *search, const GString *items, gboolean is_in_entry, GHashTable *reached,
        GArray *found)
{
  LoamSpan rest = loam_span_of_string (items), value;
  while (loam_take_value (&rest, &value)) {
    gint64 id = loam_value_object (value);
    if (id == 0 || has_other_owner (search, id) || !loam_id_set_add (reached, id))
      continue;
    g_array_append_val (found, id);
    if (is_in_entry)
      loam_id_set_add (search->in_entries, id);
  }
}

/* Fills the set, and answers the same ids in the order in which they were met. */
static GArray *
walk (Search *search, LoamSide side, GHashTable *reached)
{
  GArray *found = loam_ids_new ();
  follow (search, search->owner->roots[side], FALSE, reached, found);
  for (guint i = 0; i < found->len; i++) {
    gint64 id = g_array_index (found, gint64, i);
    g_auto (LoamState) state = { 0 };
    if (!loam_action_diff_read (search->diff, id, side, &state))
      break;
    follow (search, state.slots, loam_id_set_has (search->in_entries, id), reached, found);
    if (!loam_state_is_text (&state))
      follow (search, state.elements, TRUE, reached, found);
  }
  return found;
}

static gboolean
stays (gint64 id, gpointer data)
{
  Search *search = data;
  return has_other_owner (search, id)
         || (loam_id_set_has (search->claims, id) && loam_id_set_has (search->reached_after, id));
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
tally_object (Search *search, LoamTally *tally, gint64 id)
{
  GPtrArray *differences = g_hash_table_lookup (search->diff->by_object, GSIZE_TO_POINTER (id));
  g_auto (LoamState) state = { 0 };
  /* A removed object is counted under the place that held it. */
  if (!differences || !stays (id, search)
      || !loam_action_diff_read (search->diff, id, LOAM_AFTER, &state))
    return;

  StClass *klass = state.shape->klass;
  for (guint i = 0; i < differences->len; i++) {
    const LoamDifference *difference = differences->pdata[i];
    if (difference->place->kind == LOAM_PLACE_CONTENTS || has_slots_of_the_users (state.shape))
      loam_tally_add (tally, difference, !loam_id_set_has (search->in_entries, id),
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
search_owner (Search *search, const Owner *owner)
{
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  gboolean is_suspect = owner->variables->len > 0;
  search->owner = owner;
  g_hash_table_remove_all (search->in_entries);
  g_autoptr (GArray) before = walk (search, LOAM_BEFORE, reached);
  for (guint i = 0; i < before->len; i++) {
    gpointer id = GSIZE_TO_POINTER (g_array_index (before, gint64, i));
    g_hash_table_insert (search->claims, id, (gpointer) owner);
    is_suspect |= g_hash_table_remove (search->suspects, id);
  }
  if (!is_suspect)
    return;

  g_hash_table_remove_all (reached);
  g_array_unref (walk (search, LOAM_AFTER, reached));
  search->reached_after = reached;
  LoamTally *tally = loam_tally_new (search->diff, stays, search);
  for (guint i = 0; i < owner->variables->len; i++) {
    const LoamDifference *difference = owner->variables->pdata[i];
    loam_tally_add (tally, difference, TRUE,
                    is_variable_dropped (search->store->vm, difference->place));
  }
  for (guint i = 0; i < before->len; i++)
    tally_object (search, tally, g_array_index (before, gint64, i));
  loam_tally_finish (tally, &(LoamRemoval){ owner->card, owner->name }, search->removals);
  search->reached_after = NULL;
}

/* Answers whether the action may have removed anything at all. */
static gboolean
find_suspects (Search *search)
{
  gboolean has_any = FALSE;
  for (guint i = 0; i < search->diff->differences->len; i++) {
    const LoamDifference *difference = search->diff->differences->pdata[i];
    if (difference->place->kind == LOAM_PLACE_RECORD) {
      has_any |= difference->values[LOAM_BEFORE] && !difference->values[LOAM_AFTER];
    } else if (loam_difference_may_remove (search->diff, difference)) {
      has_any = TRUE;
      if (difference->place->object != 0)
        loam_id_set_add (search->suspects, difference->place->object);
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
  Search search = { store, diff, removals, owners, claims, suspects, .in_entries = in_entries };

  if (find_suspects (&search)) {
    add_cards (&search);
    add_variables (&search);
  }
  for (guint i = 0; i < owners->len; i++) {
    const Owner *owner = owners->pdata[i];
    if (g_hash_table_size (suspects) > 0 || owner->variables->len > 0)
      search_owner (&search, owner);
  }
  return loam_file_end (store->file, error) ? g_steal_pointer (&removals) : NULL;
}
