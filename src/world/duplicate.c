/* Copying a card's object, so that changing the copy leaves the original alone.
 *
 * Everything that it reaches is copied, except literals and named things: other cards, classes, and
 * the values of globals and class variables. */
#include "world/copier.h"
#include "world/walk.h"
#include "world/world-private.h"

typedef struct {
  LoamWorld *world;
  StValue card;
  GHashTable *named;
} Original;

static StValue
share (StValue object, gpointer data)
{
  const Original *original = data;
  gboolean has_name = loam_id_set_has (original->named, object)
                      || loam_world_find_card (original->world, object) != 0;

  return st_object_is_read_only (object) || (has_name && object != original->card) ? object
                                                                                   : ST_NONE;
}

StValue
world_copy_card (LoamWorld *world, StValue object)
{
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) variables = walk_list_variables (world->vm);
  Original original = { world, object, named };
  g_autoptr (Copier) copier =
      copier_new (&(CopyRules){ world->vm, world->vm, share, .data = &original });

  for (guint i = 0; i < variables->len; i++) {
    const StMember *each = &g_array_index (variables, StMember, i);

    loam_id_set_add (named, st_variable_get (world->vm, each->klass, each->name));
  }

  StValue copy = copier_copy (copier, object);

  return copy == object ? ST_NONE : copy;
}
