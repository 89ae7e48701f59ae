/* Copying a card's object, so that changing the copy leaves the original alone.
 *
 * Everything that it reaches is copied, except literals and named things: other cards, classes, and
 * the values of globals and class variables. A record's reference to a record of another card also
 * stays a reference. */
#include "store/related-cards.h"
#include "store/trash.h"
#include "world/arrows.h"
#include "world/copier.h"
#include "world/walk.h"
#include "world/world-private.h"

#include <glib/gi18n.h>

typedef struct {
  LoamWorld *world;
  GHashTable *cards; /* The objects of those that are being copied. */
  GHashTable *named;
} Original;

static StValue
share (StValue object, gpointer data)
{
  const Original *original = data;
  gboolean has_name = loam_id_set_has (original->named, object)
                      || loam_world_find_card (original->world, object) != 0;

  return st_object_is_read_only (object) || (has_name && !loam_id_set_has (original->cards, object))
             ? object
             : ST_NONE;
}

/* ---- References between records ---- */

typedef struct {
  Original *original;
  GHashTable *own;      /* The records in the lists that will be copied. */
  GHashTable *referred; /* What those records hold, directly or in an array. */
} References;

static void
note_fields (References *references, StValue record)
{
  g_autoptr (GArray) fields = walk_list_elements (record);

  for (guint i = 0; i < fields->len; i++) {
    StValue value = g_array_index (fields, StValue, i);

    if (st_kind_of (value) == ST_KIND_MAP)
      loam_id_set_add (references->referred, value);
    for (gsize j = 0; st_kind_of (value) == ST_KIND_ARRAY && j < st_object_n_elements (value); j++)
      loam_id_set_add (references->referred, st_object_element (value, j));
  }
}

static gboolean
note_records (StValue object, gpointer data)
{
  References *references = data;

  if (share (object, references->original) != ST_NONE)
    return FALSE;
  for (gsize i = 0; st_kind_of (object) == ST_KIND_LIST && i < st_object_n_elements (object); i++) {
    StValue record = st_object_element (object, i);

    if (st_kind_of (record) == ST_KIND_MAP) {
      loam_id_set_add (references->own, record);
      note_fields (references, record);
    }
  }
  return TRUE;
}

static void
name_referred_in (References *references, StValue list)
{
  for (gsize i = 0; st_kind_of (list) == ST_KIND_LIST && i < st_object_n_elements (list); i++) {
    StValue record = st_object_element (list, i);

    if (st_kind_of (record) == ST_KIND_MAP && loam_id_set_has (references->referred, record)
        && !loam_id_set_has (references->own, record))
      loam_id_set_add (references->original->named, record);
  }
}

/* Else the invoices of a copy would be for customers that are in no list, and that no edit reaches.
 */
static void
name_records_of_other_cards (Original *original, const StValue *objects, guint count)
{
  LoamWorld *world = original->world;
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) own = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) referred = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) ids = loam_world_list_cards (world);
  References references = { original, own, referred };
  LoamCardInfo card;

  for (guint i = 0; i < count; i++)
    walk_from (world->vm, objects[i], seen, note_records, &references);
  for (guint i = 0; g_hash_table_size (referred) > 0 && i < ids->len; i++) {
    if (!loam_world_get_card (world, g_array_index (ids, gint64, i), &card))
      continue;

    g_autoptr (GArray) slots = walk_list_parts (world->vm, card.object);

    for (guint j = 0; j < slots->len; j++)
      name_referred_in (&references, g_array_index (slots, StValue, j));
  }
}

/* ---- Copying ---- */

gboolean
world_copy_cards (LoamWorld *world, StValue *objects, guint count, GError **error)
{
  g_autoptr (GHashTable) cards = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) variables = walk_list_variables (world->vm);
  Original original = { world, cards, named };
  g_autoptr (Copier) copier =
      copier_new (&(CopyRules){ world->vm, world->vm, share, .data = &original });

  for (guint i = 0; i < variables->len; i++) {
    const StMember *each = &g_array_index (variables, StMember, i);

    loam_id_set_add (named, st_variable_get (world->vm, each->klass, each->name));
  }
  for (guint i = 0; i < count; i++)
    loam_id_set_add (cards, objects[i]);
  name_records_of_other_cards (&original, objects, count);
  for (guint i = 0; i < count; i++) {
    StValue copy = copier_copy (copier, objects[i]);

    if (copy == ST_NONE || copy == objects[i])
      return loam_fail (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                        _ ("There is not enough memory for a copy of that card."));
    objects[i] = copy;
  }
  return TRUE;
}

/* A copy whose making is undone can be found nowhere, so it has to be forgotten with its original.
 */
void
world_record_copies (LoamWorld *world, LoamAction *action, GArray *originals, GArray *copies,
                     gboolean is_from_trash)
{
  g_autoptr (GPtrArray) records = loam_record_array_new ();

  for (guint i = 0; i < copies->len; i++) {
    gint64 original = g_array_index (originals, gint64, i);
    gint64 copy = g_array_index (copies, gint64, i);

    if (copy != original)
      g_ptr_array_add (records, loam_successor_record_new (original, copy, is_from_trash));
  }
  if (records->len == 0)
    return;
  if (is_from_trash)
    g_ptr_array_add (records, loam_trash_record_new (g_array_index (originals, gint64, 0), FALSE));
  arrows_follow_copies (world, originals, copies, is_from_trash, records);
  if (loam_store_commit (world->store, action, records, NULL))
    world_adopt (world, action, NULL);
}
