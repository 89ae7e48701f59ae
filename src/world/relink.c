#include "world/relink.h"

#include "world/walk.h"
#include "world/world-private.h"

void
world_relink (LoamWorld *world, gint64 id, StValue object, const Card *copy)
{
  StVm *vm = world->vm;
  StValue to = st_root_get (copy->object);
  g_autoptr (GArray) cards = canvas_list (world->canvas, NULL);
  g_autoptr (GArray) holders = st_vm_list_ids (vm);
  g_autoptr (GArray) variables = walk_list_variables (vm);
  g_autoptr (GHashTable) replacements = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < cards->len; i++)
    if (canvas_lookup (world->canvas, g_array_index (cards, gint64, i))->plan.watched == id)
      canvas_edit (world->canvas, g_array_index (cards, gint64, i))->plan.watched = copy->id;
  if (object == ST_NONE)
    return;

  g_hash_table_insert (replacements, GSIZE_TO_POINTER (object), GSIZE_TO_POINTER (to));
  for (guint i = 0; i < holders->len; i++)
    walk_replace_parts (vm, st_vm_object_with_id (vm, g_array_index (holders, guint64, i)),
                        replacements);
  for (guint i = 0; i < variables->len; i++) {
    const StMember *each = &g_array_index (variables, StMember, i);

    if (st_variable_get (vm, each->klass, each->name) == object)
      st_variable_set (vm, each->klass, each->name, to);
  }
}
