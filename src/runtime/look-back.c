#include "runtime/look-back.h"

#include "world/restore.h"

LoamCard *
loam_runtime_take_snapshot (LoamRuntime *runtime, gint64 id)
{
  LoamCardInfo info;

  loam_world_get_card (runtime->world, id, &info);

  LoamCard *card = loam_card_copy (&(LoamCard){
      .id = id,
      .kind = info.kind,
      .class_name = st_class_name (st_class_of (loam_world_get_vm (runtime->world), info.object)),
      .frame = info.frame,
      .sized = info.sized,
  });

  loam_views_set_headless (runtime->views, TRUE);
  loam_world_begin_trial (runtime->world);
  card->title = loam_world_card_title (runtime->world, id);
  card->description = loam_world_card_description (runtime->world, id);
  card->view = loam_views_render (runtime->views, id);
  loam_world_end_trial (runtime->world);
  return card;
}

LoamCard *
loam_runtime_look_back (LoamRuntime *runtime, gint64 card, guint64 entry, GError **error)
{
  LoamMoment moment;

  if (!loam_world_find_moment (runtime->world, card, entry, &moment, error))
    return NULL;

  LoamWorld *world = loam_world_open_past (runtime->world, &moment, error);
  g_autoptr (LoamRuntime) past = world ? loam_runtime_new (world) : NULL;

  if (!past || !loam_world_require_past_card (world, card, entry, error))
    return NULL;
  return loam_runtime_take_snapshot (past, card);
}
