#include "agent/lingering.h"

#include "base/sources.h"
#include "world/debuggable.h"
#include "world/typed.h"

#define PART "lingering"
/* A process may write many times a second, and computing its removals may read every card. */
#define DELAY_MS 1000

struct LoamLingering {
  LoamWorld *world;
  GPtrArray *states;
  GSource *alarm;
};

static gboolean
has_processes (const LoamToolState *state)
{
  for (guint i = 0; i < state->jobs->len; i++)
    if (loam_job_has_processes (state->jobs->pdata[i]))
      return TRUE;
  return FALSE;
}

static gboolean
tell (gpointer data)
{
  LoamLingering *lingering = data;

  if (loam_world_is_paused (lingering->world))
    return G_SOURCE_CONTINUE;
  for (guint i = lingering->states->len; i-- > 0;) {
    loam_tool_state_tell_of_removals (lingering->states->pdata[i]);
    if (!has_processes (lingering->states->pdata[i]))
      g_ptr_array_remove_index (lingering->states, i);
  }
  g_clear_pointer (&lingering->alarm, g_source_unref);
  return G_SOURCE_REMOVE;
}

static void
on_changed (LoamAction *action, gint64 card, gpointer data)
{
  LoamLingering *lingering = data;

  for (guint i = 0; !lingering->alarm && i < lingering->states->len; i++) {
    if (((LoamToolState *) lingering->states->pdata[i])->action != action)
      continue;
    lingering->alarm = loam_start_source (g_timeout_source_new (DELAY_MS), tell, lingering,
                                          loam_world_get_context (lingering->world));
  }
}

static const LoamWorldObserver observer = { .changed = on_changed };

LoamLingering *
loam_lingering_new (LoamWorld *world)
{
  LoamLingering *lingering = g_new0 (LoamLingering, 1);

  lingering->world = world;
  lingering->states = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_tool_state_free);
  loam_world_set_part (world, PART, lingering);
  loam_world_add_observer (world, &observer, lingering);
  return lingering;
}

void
loam_lingering_free (LoamLingering *lingering)
{
  loam_world_remove_observer (lingering->world, &observer, lingering);
  loam_world_set_part (lingering->world, PART, NULL);
  if (lingering->alarm) {
    g_source_destroy (lingering->alarm);
    tell (lingering);
  }
  g_clear_pointer (&lingering->alarm, g_source_unref);
  g_ptr_array_unref (lingering->states);
  g_free (lingering);
}

void
loam_tool_state_retire (LoamToolState *state)
{
  LoamLingering *lingering = loam_world_get_part (state->world, PART);

  if (has_processes (state))
    g_ptr_array_add (lingering->states, state);
  else
    loam_tool_state_free (state);
}
