/* The world's state, and what it allows. WorldState, in world-private.h, says what each part means.
 */
#include "world/debuggable.h"
#include "world/pause.h"
#include "world/trust.h"
#include "world/world-private.h"

gboolean
loam_world_is_paused (LoamWorld *world)
{
  return (world->state & WORLD_PAUSED) != 0;
}

gboolean
loam_world_in_trial (LoamWorld *world)
{
  return (world->state & WORLD_TRIAL) != 0;
}

gboolean
loam_world_in_preview (LoamWorld *world)
{
  return (world->state & WORLD_PREVIEW) != 0;
}

void
loam_world_begin_trial (LoamWorld *world)
{
  Mark mark = world_mark (world);

  g_array_append_val (world->trials, mark);
  world->state |= WORLD_TRIAL;
}

void
loam_world_end_trial (LoamWorld *world)
{
  g_return_if_fail (world->trials->len > 0);

  world_roll_back (world, &g_array_index (world->trials, Mark, world->trials->len - 1));
  g_array_set_size (world->trials, world->trials->len - 1);
  if (world->trials->len == 0)
    world->state &= ~WORLD_TRIAL;
}

/* Code that is not trusted runs only in a preview, which is a trial. A process that is parked ends
 * its trial as passed, and fails its render, which cannot wait. */
gboolean
world_may_reach_outside (gpointer data)
{
  LoamWorld *world = data;
  LoamJob *job = loam_world_current_job (world);
  gboolean is_render = loam_job_get_options (job)->kind == LOAM_JOB_RENDER
                       && loam_job_is_own_process (job, st_vm_current_process (world->vm));

  return !loam_world_in_trial (world) && !is_render;
}
