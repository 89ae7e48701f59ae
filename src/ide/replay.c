#include "ide/replay.h"

#include "view/repeat.h"
#include "world/narration.h"
#include "world/pause.h"

#include <glib/gi18n.h>

typedef enum {
  REPLAY_EVENT,
  REPLAY_RENDER,
  REPLAY_LOAD,
  REPLAY_ROUTINE,
  REPLAY_JOB, /* A timer or an evaluation, which need no more than to be copied. */
} ReplayKind;

struct LoamReplay {
  LoamWorld *world;
  LoamRoutines *routines;
  ReplayKind kind;
  gint64 card;
  char *title;
  LoamViewEvent *event;
  LoamJob *job;
  gconstpointer made; /* The event or the job that its last start made. Only to be compared. */
};

gboolean
loam_job_renders_card (LoamJob *job)
{
  return loam_job_get_options (job)->kind == LOAM_JOB_RENDER
         && g_strcmp0 (loam_job_get_selector (job), LOAM_RENDER_SELECTOR) == 0;
}

static ReplayKind
kind_of (LoamWorld *world, LoamJob *job)
{
  if (loam_job_renders_card (job))
    return REPLAY_RENDER;
  if (loam_views_get_event_of (loam_views_from_world (world), job))
    return REPLAY_EVENT;
  if (loam_views_is_load (loam_views_from_world (world), job))
    return REPLAY_LOAD;
  if (loam_job_get_options (job)->kind == LOAM_JOB_EVALUATION && loam_job_get_selector (job))
    return REPLAY_ROUTINE;
  return REPLAY_JOB;
}

static char *
name_job (LoamJob *job)
{
  if (loam_job_get_selector (job))
    /* Translators: what the debugger shows; %s is the name of a Smalltalk message. */
    return g_strdup_printf (_ ("Send #%s"), loam_job_get_selector (job));
  return g_strdup (loam_job_is_debuggable (job) ? _ ("Evaluate code")
                                                : _ ("Evaluate the model’s code"));
}

static char *
make_title (const LoamReplay *replay)
{
  switch (replay->kind) {
  case REPLAY_EVENT:
    return loam_view_event_describe (replay->event);
  case REPLAY_RENDER:
    return g_strdup (_ ("Show the card"));
  case REPLAY_LOAD:
    return g_strdup (_ ("Load the card’s data"));
  case REPLAY_ROUTINE:
    return g_strdup (_ ("Run the routine"));
  case REPLAY_JOB:
  default:
    return name_job (replay->job);
  }
}

static LoamReplay *
replay_new (LoamWorld *world, LoamRoutines *routines, ReplayKind kind, gint64 card, LoamJob *job)
{
  LoamReplay *replay = g_rc_box_new0 (LoamReplay);

  *replay = (LoamReplay){ world, routines, kind, card };
  /* A copy, because the window treats an event as pending while anyone else holds it. */
  if (kind == REPLAY_EVENT)
    replay->event =
        loam_view_event_copy (loam_views_get_event_of (loam_views_from_world (world), job));
  if (kind == REPLAY_JOB)
    replay->job = loam_job_copy (job, NULL);
  replay->title = make_title (replay);
  return replay;
}

LoamReplay *
loam_replay_new (LoamWorld *world, LoamRoutines *routines, LoamJob *job)
{
  return replay_new (world, routines, kind_of (world, job), loam_job_get_options (job)->card, job);
}

LoamReplay *
loam_replay_new_for_routine (LoamWorld *world, LoamRoutines *routines, gint64 card)
{
  return replay_new (world, routines, REPLAY_ROUTINE, card, NULL);
}

static void
replay_clear (gpointer data)
{
  LoamReplay *replay = data;

  g_free (replay->title);
  g_clear_pointer (&replay->event, loam_view_event_unref);
  g_clear_pointer (&replay->job, loam_job_unref);
}

LoamReplay *
loam_replay_ref (LoamReplay *replay)
{
  return g_rc_box_acquire (replay);
}

void
loam_replay_unref (LoamReplay *replay)
{
  g_rc_box_release_full (replay, replay_clear);
}

gint64
loam_replay_get_card (const LoamReplay *replay)
{
  return replay->card;
}

const char *
loam_replay_get_title (const LoamReplay *replay)
{
  return replay->title;
}

/* A handler is a block of the render that made it, so only a new render has the new code. */
static void
start_event (LoamReplay *replay)
{
  LoamViews *views = loam_views_from_world (replay->world);
  g_autoptr (LoamView) tree = loam_views_render (views, replay->card);
  g_autoptr (LoamViewEvent) event = loam_view_event_transfer (replay->event, tree);

  replay->made = event;
  if (event)
    loam_views_handle_event (views, replay->card, event);
}

/* A replayed timer gets no action, as the original had none. */
static void
start_job (LoamReplay *replay)
{
  g_autoptr (LoamAction) action = loam_job_get_options (replay->job)->kind != LOAM_JOB_BACKGROUND
                                      ? loam_action_new (LOAM_ACTOR_USER, "")
                                      : NULL;
  g_autoptr (LoamJob) job = loam_job_copy (replay->job, action);

  if (action)
    loam_narrate_code (action, _ ("Ran code again in the debugger"), "");
  replay->made = job;
  loam_job_start (job, NULL, NULL);
}

void
loam_replay_start (LoamReplay *replay)
{
  LoamWorld *world = replay->world;

  if (replay->card != 0 && !loam_world_get_card (world, replay->card, NULL))
    return;
  switch (replay->kind) {
  case REPLAY_EVENT:
    start_event (replay);
    break;
  case REPLAY_RENDER:
    loam_view_unref (loam_views_render (loam_views_from_world (world), replay->card));
    break;
  case REPLAY_LOAD:
    loam_views_repeat_failed_loads (loam_views_from_world (world), replay->card);
    break;
  case REPLAY_ROUTINE:
    loam_routines_run_now (replay->routines, replay->card);
    break;
  case REPLAY_JOB:
  default:
    start_job (replay);
  }
  replay->made = NULL;
}

gboolean
loam_replay_matches (const LoamReplay *replay, LoamJob *job)
{
  if (loam_job_get_options (job)->card != replay->card
      || kind_of (replay->world, job) != replay->kind)
    return FALSE;
  if (replay->kind == REPLAY_EVENT)
    return loam_views_get_event_of (loam_views_from_world (replay->world), job) == replay->made;
  return replay->kind != REPLAY_JOB || job == replay->made;
}

gboolean
loam_replay_is_render (const LoamReplay *replay)
{
  return replay->kind == REPLAY_RENDER;
}

gboolean
loam_replay_renders (const LoamReplay *replay)
{
  return replay->kind == REPLAY_EVENT || replay->kind == REPLAY_LOAD;
}
