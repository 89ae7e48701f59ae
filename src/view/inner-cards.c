/* What ui card: needs of the world to show one card inside another. */
#include "store/trash.h"
#include "view/views-private.h"
#include "world/trust.h"

StValue
views_card_waits (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);

  return st_bool (!loam_world_in_preview (world)
                  && loam_world_card_waits (world, loam_world_find_card (world, args[1])));
}

StValue
views_card_was_deleted (StVm *vm, const StValue *args)
{
  LoamStore *store = loam_world_get_store (loam_world_from_vm (vm));
  guint64 object = st_object_id (args[1]);
  g_autoptr (GArray) deleted = store && object != 0 ? loam_trash_list_deleted (store, NULL) : NULL;

  for (guint i = 0; deleted && i < deleted->len; i++)
    if (g_array_index (deleted, LoamDeletedCard, i).object == object)
      return ST_TRUE;
  return ST_FALSE;
}

/* The card that described a node, or 0 if that is not on the canvas. */
static gint64
find_owner (LoamViews *views, const LoamViewEvent *event)
{
  StValue value = loam_views_find_node (views, event->root, event->node);

  if (value != ST_NONE)
    value = st_object_slot_named (views->vm, value, "view");
  if (value != ST_NONE)
    value = st_object_slot_named (views->vm, value, "card");
  return value != ST_NONE ? loam_world_find_card (views->world, value) : 0;
}

/* A stopwatch that is on screen by itself and inside another card must not run twice as fast. The
 * view that ticked first goes on, and another takes over once that has missed a tick. */
gboolean
views_claim_tick (LoamViews *views, gint64 host, const LoamViewEvent *event)
{
  gint64 owner = event->node->handle != 0 ? find_owner (views, event) : 0;
  gint64 now = g_get_monotonic_time ();
  double patience = MIN (1.5 * event->node->value + 100, G_MAXINT);

  if (owner == 0)
    return TRUE;

  Card *card = views_ensure_card (views, owner);

  if (card->tick_host != host && now < card->tick_host_until)
    return FALSE;
  card->tick_host = host;
  card->tick_host_until =
      MAX (card->tick_host_until, now + (gint64) patience * G_TIME_SPAN_MILLISECOND);
  return TRUE;
}
