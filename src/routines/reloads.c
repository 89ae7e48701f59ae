/* The loads that a run sets off with #reload. They are jobs of their cards, but the run waits for
 * them before it ends, their requests count as its own, and it fails if one of them does. */
#include "routines/routines-private.h"

#include "view/repeat.h"

#include <glib/gi18n.h>

void
reloads_note (Routine *routine, gint64 card)
{
  if (!routine->reloaded)
    routine->reloaded = loam_ids_new ();
  loam_ids_add (routine->reloaded, card);
}

/* A load that was already running is not started again, so it counts as the requested one. */
gboolean
reloads_include (Routine *routine, LoamJob *job)
{
  return loam_ids_contain (routine->reloaded, loam_job_get_options (job)->card)
         && loam_views_is_load (loam_views_from_world (routine->routines->world), job);
}

static char *
describe_failure (LoamWorld *world, gint64 card)
{
  g_autofree char *cause = loam_views_find_load_failure (loam_views_from_world (world), card);
  g_autofree char *title = cause ? loam_world_card_title (world, card) : NULL;

  /* Translators: a card's title, and an error. */
  return cause ? g_strdup_printf (_ ("“%s” could not be loaded. %s"), title, cause) : NULL;
}

void
reloads_follow (Routine *routine)
{
  LoamWorld *world = routine->routines->world;
  GArray *cards = routine->reloaded;
  g_autofree char *failure = NULL;

  if (!routine->awaiting_loads)
    return;
  for (guint i = 0; i < cards->len; i++)
    if (loam_views_is_loading (loam_views_from_world (world), g_array_index (cards, gint64, i)))
      return;
  for (guint i = 0; i < cards->len && !failure; i++)
    failure = describe_failure (world, g_array_index (cards, gint64, i));

  g_autoptr (StProcess) process = g_steal_pointer (&routine->awaiting_loads);

  st_process_wake (process,
                   failure ? st_string_new (loam_world_get_vm (world), failure, -1) : ST_NIL);
}
