/* The life of LoamViews, and its records of cards and jobs. */
#include "view/order.h"
#include "view/repeat.h"
#include "view/translation.h"
#include "view/views-private.h"

#define PART "views"

static void
card_free (Card *card)
{
  g_clear_pointer (&card->tree, loam_view_unref);
  g_clear_pointer (&card->memory, st_root_free);
  g_free (card);
}

Card *
views_ensure_card (LoamViews *views, gint64 id)
{
  Card *card = g_hash_table_lookup (views->cards, &id);

  if (!card) {
    card = g_new0 (Card, 1);
    card->id = id;
    g_hash_table_insert (views->cards, &card->id, card);
  }
  return card;
}

static void
task_free (Task *task)
{
  g_clear_pointer (&task->event, loam_view_event_unref);
  g_clear_pointer (&task->load, st_root_free);
  g_free (task);
}

Task *
views_add_task (LoamViews *views, gint64 card)
{
  Task *task = g_new0 (Task, 1);

  task->views = views;
  task->card = card;
  g_hash_table_add (views->tasks, task);
  return task;
}

static gboolean
is_task_of (gpointer task, gpointer value, gpointer job)
{
  return ((Task *) task)->job == job;
}

LoamViewEvent *
loam_views_get_event_of (LoamViews *views, LoamJob *job)
{
  const Task *task = g_hash_table_find (views->tasks, is_task_of, job);

  return task ? task->event : NULL;
}

gboolean
loam_views_is_load (LoamViews *views, LoamJob *job)
{
  const Task *task = g_hash_table_find (views->tasks, is_task_of, job);

  return task && task->load;
}

static const StPrimitive primitives[] = {
  { "sound.play", 1, views_play_score },
  { "sound.score", 1, views_make_score },
  { "view.coordinates", 1, views_list_coordinates },
  { "view.order", 2, loam_view_order },
  { "view.fold", 1, loam_view_fold },
  { "view.matching", 3, loam_view_matching },
  { "view.cardWaits", 1, views_card_waits },
  { "view.cardWasDeleted", 1, views_card_was_deleted },
  { "view.reload", 0, views_reload },
  { "view.requestFacts", 0, views_request_facts },
  { "view.requestText", 0, views_request_text },
  { "view.translate", 3, loam_view_translate },
  { "view.readNumber", 2, views_read_number },
  { "view.findNumber", 1, views_find_number },
  { "view.readDate", 2, views_read_date },
  { "view.readTime", 1, views_read_time },
  { "view.formatNumber", 2, loam_view_format_number },
  { "view.formatAmount", 1, loam_view_format_amount },
  { "view.formatTime", 2, loam_view_format_time },
  { NULL },
};

LoamViews *
loam_views_new (LoamWorld *world)
{
  LoamViews *views = g_new0 (LoamViews, 1);

  views->world = world;
  views->vm = loam_world_get_vm (world);
  views->renderings = loam_renderings_new (views->vm);
  views->cards =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, (GDestroyNotify) card_free);
  views->tasks = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) task_free, NULL);
  views->unsettled = g_hash_table_new (NULL, NULL);
  st_vm_add_primitives (views->vm, primitives);
  loam_world_set_part (world, PART, views);
  loam_world_add_observer (world, &views_load_observer, views);
  return views;
}

LoamViews *
loam_views_from_world (LoamWorld *world)
{
  return loam_world_get_part (world, PART);
}

void
loam_views_free (LoamViews *views)
{
  loam_world_set_part (views->world, PART, NULL);
  loam_world_remove_observer (views->world, &views_load_observer, views);
  loam_views_set_request (views, NULL, NULL);
  views_end_burst (views);
  g_clear_pointer (&views->drag, loam_action_unref);
  g_hash_table_unref (views->tasks);
  g_hash_table_unref (views->unsettled);
  g_hash_table_unref (views->cards);
  loam_renderings_free (views->renderings);
  g_free (views);
}

void
loam_views_set_headless (LoamViews *views, gboolean headless)
{
  views->headless = headless;
}
