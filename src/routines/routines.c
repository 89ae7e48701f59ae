/* Which routines there are, and when each is to run. */
#include "routines/routines-private.h"

#include "base/sources.h"
#include "view/views.h"

#include <glib/gi18n.h>

/* A run follows a change after a moment. An action that writes again may be a burst of typing, and
 * is given time to end. */
#define CHANGE_DELAY (200 * G_TIME_SPAN_MILLISECOND)
#define BURST_DELAY (2 * G_TIME_SPAN_SECOND)

void
routines_wake (LoamRoutines *routines)
{
  g_source_set_ready_time (&routines->source, 0);
}

Routine *
routines_find (LoamRoutines *routines, gint64 card)
{
  return g_hash_table_lookup (routines->by_card, &card);
}

GTimeZone *
routines_get_zone (LoamRoutines *routines)
{
  if (!routines->zone)
    routines->zone = g_time_zone_new_local ();
  return routines->zone;
}

/* ---- When ---- */

gint64
routines_cursor (LoamRoutines *routines, const Routine *routine, const LoamPlan *plan)
{
  LoamSchedule schedule = loam_schedule_parse (plan->rule);
  gint64 cursor = plan->since;

  if (!routine || routine->log.last_due == 0)
    return cursor;
  if (routine->log.since == plan->since)
    return routine->log.cursor;
  /* An undo may restore an old plan. Skip its occurrences that already ran under the newer plan. */
  if (routine->log.last_due <= routines_now () && schedule.kind != LOAM_SCHEDULE_ONCE)
    loam_schedule_advance (&schedule, &cursor, routine->log.last_due, routines_get_zone (routines));
  return cursor;
}

gint64
routines_next_run (LoamRoutines *routines, const Routine *routine, const LoamPlan *plan)
{
  if (!plan->is_active)
    return LOAM_NEVER;

  LoamSchedule schedule = loam_schedule_parse (plan->rule);
  gint64 next = loam_schedule_next (&schedule, routines_cursor (routines, routine, plan),
                                    routines_get_zone (routines));

  if (!routine || routine->plan.since != plan->since)
    return next;
  if (routine->log.retry.at != 0)
    next = MIN (next, routine->log.retry.at);
  return MAX (next, routine->log.not_before);
}

/* A run under LOAM_NOW was a trial, and comes again by the real clock. Where the log knows how far
 * the schedule had got before the clock jumped, it goes on from there, so that what has come due
 * since is not skipped. */
static gint64
corrected_cursor (Routine *routine, gint64 cursor, gint64 now)
{
  LoamSchedule schedule = loam_schedule_parse (routine->plan.rule);
  GTimeZone *zone = routines_get_zone (routine->routines);
  const LoamRunLog *log = &routine->log;
  gboolean was_trial = log->was_simulated && !routines_clock_is_simulated ();

  if (!was_trial && loam_schedule_correct (&schedule, cursor, now, zone) == cursor)
    return cursor;
  if (log->cursor_before_jump != 0 && log->since == routine->plan.since)
    cursor = MIN (cursor, log->cursor_before_jump);
  return MIN (cursor, loam_schedule_begin (&schedule, now, zone));
}

/* After the clock has been set back. This changes the log in memory only. */
static void
correct (Routine *routine)
{
  if (!routine->plan.is_active)
    return;

  LoamRunLog *log = &routine->log;
  gint64 now = routines_now ();
  gint64 cursor = routines_cursor (routine->routines, routine, &routine->plan);
  gint64 corrected = corrected_cursor (routine, cursor, now);

  if (corrected != cursor) {
    /* Trying out an earlier time leaves the real schedule as it is. */
    routine->has_correction |=
        !routines_clock_is_simulated () || log->was_simulated || log->last_due == 0;
    log->since = routine->plan.since;
    log->cursor = corrected;
    log->last_due = now;
    log->was_simulated &= routines_clock_is_simulated ();
    log->cursor_before_jump = log->not_before = 0;
    log->retry = (LoamRetry){ 0 };
  } else if (MAX (log->not_before, log->retry.at) > now + MAX_BACK_OFF_LENGTH) {
    log->not_before = 0;
    log->retry.at = MIN (log->retry.at, now);
    log->retry.since = MIN (log->retry.since, now);
  }
  if (routine->owed_at != LOAM_NEVER)
    routine->owed_at = MIN (routine->owed_at, st_clock_now () + BURST_DELAY);
}

static void
plan_next_run (Routine *routine)
{
  gint64 next = routines_next_run (routine->routines, routine, &routine->plan);

  routine->due = next != LOAM_NEVER ? next * G_USEC_PER_SEC : LOAM_NEVER;
  if (routine->plan.is_active && routine->log.is_owed)
    routine->due = MIN (routine->due, routine->owed_at);
  routines_wake (routine->routines);
}

void
routine_update (Routine *routine)
{
  plan_next_run (routine);
  loam_world_invalidate_card (routine->routines->world, routine->log.card);
}

void
loam_routines_note_clock (LoamRoutines *routines)
{
  GHashTableIter iter;
  Routine *routine;

  g_clear_pointer (&routines->zone, g_time_zone_unref);
  g_hash_table_iter_init (&iter, routines->by_card);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &routine)) {
    gint64 due = routine->due;

    correct (routine);
    if (routine->has_correction)
      routine->has_correction = !loam_run_log_save (&routine->log, routines->store, NULL);
    plan_next_run (routine);
    if (routine->due != due)
      loam_world_invalidate_card (routines->world, routine->log.card);
  }
  routines_wake (routines);
}

/* ---- Changes that set routines off ---- */

static Routine *
find_by_action (LoamRoutines *routines, LoamAction *action)
{
  GHashTableIter iter;
  Routine *routine;

  g_hash_table_iter_init (&iter, routines->by_card);
  while (action && g_hash_table_iter_next (&iter, NULL, (gpointer *) &routine))
    if (routine->action == action)
      return routine;
  return NULL;
}

GArray *
routines_chain_of (LoamRoutines *routines, LoamAction *action)
{
  Routine *routine = find_by_action (routines, action);

  return routine ? g_array_copy (routine->chain) : loam_ids_new ();
}

/* The action may be NULL. */
static void
set_off (Routine *routine, LoamAction *action)
{
  g_autoptr (GArray) chain = routines_chain_of (routine->routines, action);
  gboolean is_burst = action && action == routine->trigger;

  if (loam_ids_contain (chain, routine->log.card))
    return;
  g_clear_pointer (&routine->owed_chain, g_array_unref);
  routine->owed_chain = g_steal_pointer (&chain);
  g_clear_pointer (&routine->trigger, loam_action_unref);
  routine->trigger = action ? loam_action_ref (action) : NULL;
  routine->owed_at = st_clock_now () + (is_burst ? BURST_DELAY : CHANGE_DELAY);
  if (!routine->log.is_owed) {
    routine->log.is_owed = TRUE;
    loam_run_log_save (&routine->log, routine->routines->store, NULL);
  }
  plan_next_run (routine);
}

static void
on_saving (LoamAction *action, gpointer data)
{
  LoamRoutines *routines = data;

  g_clear_pointer (&routines->written, g_array_unref);
  if (routines->watchers->len == 0)
    return;

  g_autoptr (GArray) watched = loam_ids_new ();

  for (guint i = 0; i < routines->watchers->len; i++)
    g_array_append_val (watched, ((Routine *) routines->watchers->pdata[i])->plan.watched);
  routines->written = loam_world_select_written (routines->world, watched);
}

static void
on_changed (LoamAction *action, gint64 card, gpointer data)
{
  LoamRoutines *routines = data;
  g_autoptr (GArray) written = g_steal_pointer (&routines->written);
  Routine *running = routines_find (routines, card);

  if (!action)
    return;
  if (running && running->job && running->action == action)
    run_note_change (running);
  for (guint i = 0; written && i < routines->watchers->len; i++) {
    Routine *watcher = routines->watchers->pdata[i];

    if (loam_ids_contain (written, watcher->plan.watched))
      set_off (watcher, action);
  }
}

/* ---- Following the canvas ---- */

static void
routine_free (Routine *routine)
{
  loam_run_log_clear (&routine->log);
  g_clear_pointer (&routine->owed_chain, g_array_unref);
  g_clear_pointer (&routine->trigger, loam_action_unref);
  g_clear_pointer (&routine->action, loam_action_unref);
  g_clear_pointer (&routine->chain, g_array_unref);
  g_free (routine);
}

static Routine *
add_routine (LoamRoutines *routines, const LoamCardInfo *card)
{
  Routine *routine = g_new0 (Routine, 1);

  routine->routines = routines;
  routine->log = loam_run_log_read (routines->store, card->id);
  routine->plan = loam_world_get_plan (routines->world, card->object);
  g_hash_table_insert (routines->by_card, &routine->log.card, routine);
  return routine;
}

static void
take_plan (Routine *routine, const LoamPlan *plan)
{
  LoamRunLog *log = &routine->log;
  gboolean is_fresh = plan->is_active && routine->is_on_canvas
                      && (!routine->plan.is_active || routine->plan.since != plan->since);

  if (is_fresh && (log->n_failures > 0 || log->is_owed || log->retry.since != 0)) {
    log->retry = (LoamRetry){ 0 };
    log->n_failures = log->not_before = 0;
    log->is_owed = FALSE;
    loam_run_log_save (log, routine->routines->store, NULL);
  }
  routine->plan = *plan;
  correct (routine);
  g_ptr_array_remove (routine->routines->watchers, routine);
  if (plan->is_active && plan->watched != 0)
    g_ptr_array_add (routine->routines->watchers, routine);
  plan_next_run (routine);
}

static void
on_card_changed (gint64 id, gpointer data)
{
  LoamRoutines *routines = data;
  Routine *routine = routines_find (routines, id);
  LoamCardInfo card;
  gboolean is_there = loam_world_get_card (routines->world, id, &card);

  if (!routine && is_there && card.kind == LOAM_CARD_AUTOMATION)
    routine = add_routine (routines, &card);
  if (routine) {
    LoamPlan plan = is_there ? loam_world_get_plan (routines->world, card.object) : (LoamPlan){ 0 };

    take_plan (routine, &plan);
    routine->is_on_canvas = is_there;
  }
  /* A routine whose watched card is gone would never run again. Run it now, so that it fails and
   * says why. */
  for (guint i = 0; !is_there && i < routines->watchers->len; i++)
    if (((Routine *) routines->watchers->pdata[i])->plan.watched == id)
      set_off (routines->watchers->pdata[i], NULL);
}

/* A load may have ended that a run waits for. */
static void
on_card_invalidated (gint64 id, gpointer data)
{
  LoamRoutines *routines = data;

  for (guint i = 0; i < routines->running->len; i++)
    if (loam_ids_contain (((Routine *) routines->running->pdata[i])->reloaded, id))
      routines_wake (routines);
}

static const LoamWorldObserver observer = {
  .card_invalidated = on_card_invalidated,
  .changed = on_changed,
  .card_changed = on_card_changed,
  .saving = on_saving,
};

/* ---- Following the network ---- */

typedef struct {
  LoamJob *job;
  const char *host; /* Interned. */
} Question;

static gboolean
is_part_of_run (Routine *routine, LoamJob *job)
{
  return routine->job == job || reloads_include (routine, job);
}

static void
on_sending (LoamJob *job, const char *host, gboolean writes, gpointer data)
{
  GPtrArray *running = ((LoamRoutines *) data)->running;

  for (guint i = 0; i < running->len; i++)
    if (is_part_of_run (running->pdata[i], job))
      run_note_sending (running->pdata[i], job, host, writes);
}

/* A run's deadline is suspended while one of its loads waits for the user, as when the run itself
 * does. */
static void
follow_questions (Routine *routine)
{
  GArray *questions = routine->routines->questions;
  const char *host = NULL;

  for (guint i = 0; i < questions->len && !host; i++)
    if (is_part_of_run (routine, g_array_index (questions, Question, i).job))
      host = g_array_index (questions, Question, i).host;
  if (g_strcmp0 (host, routine->asked_host) == 0)
    return;
  if (!host || !routine->asked_host)
    loam_job_hold_clock (routine->job, host != NULL);
  loam_set_string (&routine->asked_host, host);
  routine_update (routine);
}

static void
question_clear (gpointer question)
{
  loam_job_unref (((Question *) question)->job);
}

static void
on_asking (LoamJob *job, const char *host, gpointer data)
{
  LoamRoutines *routines = data;

  if (host)
    g_array_append_vals (routines->questions,
                         &(Question){ loam_job_ref (job), g_intern_string (host) }, 1);
  for (guint i = 0; !host && i < routines->questions->len; i++)
    if (g_array_index (routines->questions, Question, i).job == job) {
      g_array_remove_index (routines->questions, i);
      break;
    }
  routines_wake (routines);
}

static void
on_answered (LoamJob *job, const LoamReplyNews *news, gpointer data)
{
  GPtrArray *running = ((LoamRoutines *) data)->running;

  for (guint i = 0; i < running->len; i++)
    if (is_part_of_run (running->pdata[i], job))
      run_note_reply (running->pdata[i], job, news);
}

static void
on_reload (LoamJob *job, gint64 card, gpointer data)
{
  LoamRoutines *routines = data;

  for (guint i = 0; i < routines->running->len; i++)
    if (is_part_of_run (routines->running->pdata[i], job)) {
      reloads_note (routines->running->pdata[i], card);
      routines_wake (routines);
    }
}

const LoamBrokerObserver loam_routines_broker_observer = { on_sending, on_asking, on_answered };

/* ---- The source ---- */

static void
demand_free (Demand *demand)
{
  g_clear_pointer (&demand->caller, st_process_unref);
  g_clear_pointer (&demand->action, loam_action_unref);
  g_clear_pointer (&demand->chain, g_array_unref);
  g_free (demand);
}

void
routines_demand (LoamRoutines *routines, const Demand *demand)
{
  g_queue_push_tail (&routines->demands, g_memdup2 (demand, sizeof *demand));
  routines_wake (routines);
}

static void
meet_demand (LoamRoutines *routines, Demand *demand)
{
  Routine *routine = routines_find (routines, demand->card);
  gboolean is_wanted =
      !demand->caller || st_process_get_state (demand->caller) == ST_PROCESS_PARKED;

  if (is_wanted && routine && routine->is_on_canvas && !routine->job && !routines->is_stopped)
    run_start_demanded (routine, demand);
  if (demand->caller)
    st_process_wake (demand->caller, ST_NIL);
  demand_free (demand);
}

static gboolean
follows_schedules (LoamRoutines *routines)
{
  LoamWorldFlags flags = loam_world_get_flags (routines->world);

  return !routines->is_stopped && (flags & LOAM_WORLD_SAFE) == 0
         && (routines->horizon != 0 || (flags & LOAM_WORLD_TIMERS) != 0);
}

static gint64
effective_due (const Routine *routine)
{
  gboolean is_hurried = routine->routines->horizon != 0 && routine->plan.is_active
                        && routine->log.is_owed && routine->owed_at != LOAM_NEVER;

  return is_hurried ? 0 : routine->due;
}

/* Stops the runs of routines that were deleted, and answers the idle one that is due first. */
static Routine *
survey (LoamRoutines *routines)
{
  g_autoptr (GList) all = g_hash_table_get_values (routines->by_card);
  Routine *first = NULL;

  for (GList *link = all; link; link = link->next) {
    Routine *routine = link->data;

    if (routine->plan.is_active && follows_schedules (routines))
      retries_follow_network (routine);
    if (routine->job && !routine->is_on_canvas && !routine->has_left)
      loam_job_stop (routine->job);
    else if (!routine->job && !routine->is_on_canvas)
      g_hash_table_remove (routines->by_card, &routine->log.card);
    else if (!routine->job
             && effective_due (routine) < (first ? effective_due (first) : LOAM_NEVER))
      first = routine;
  }
  return first;
}

static void
on_alarm (gboolean clock_was_set, gpointer routines)
{
  loam_routines_note_clock (routines);
}

static void
wait_until (LoamRoutines *routines, gint64 time)
{
  if (!routines->alarm && time != LOAM_NEVER) {
    routines->alarm = loam_alarm_new (loam_world_get_context (routines->world), on_alarm, routines);
    loam_alarm_watch_zone (routines->alarm);
  }
  if (routines->alarm)
    loam_alarm_set (routines->alarm, time);
}

/* Starts one run per dispatch, so that many due routines do not block the user's commands. */
static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  LoamRoutines *routines = (LoamRoutines *) source;

  g_source_set_ready_time (source, -1);
  while (routines->demands.length > 0)
    meet_demand (routines, g_queue_pop_head (&routines->demands));
  for (guint i = 0; i < routines->running->len; i++) {
    follow_questions (routines->running->pdata[i]);
    reloads_follow (routines->running->pdata[i]);
  }

  Routine *first = survey (routines);
  gint64 due = first && follows_schedules (routines) ? effective_due (first) : LOAM_NEVER;

  if (due <= (routines->horizon != 0 ? routines->horizon : st_clock_now ())) {
    run_start_due (first);
  } else if (routines->horizon == 0) {
    wait_until (routines, due);
  } else if (routines->running->len == 0) {
    routines->horizon = 0;
    if (routines->listener)
      routines->listener->caught_up (routines->listener_data);
  }
  return G_SOURCE_CONTINUE;
}

/* ---- From outside ---- */

LoamRoutineState
loam_routines_get_state (LoamRoutines *routines, gint64 card)
{
  const Routine *routine = routines_find (routines, card);

  if (!routine)
    return (LoamRoutineState){ 0 };

  LoamSchedule schedule = loam_schedule_parse (routine->plan.rule);
  g_autofree char *words =
      loam_schedule_describe_translated (&schedule, routines_get_zone (routines));
  gint64 next = routines_next_run (routines, routine, &routine->plan);
  const char *end;
  LoamRoutineState state = {
    .activity = routine->plan.is_active ? LOAM_ROUTINE_ACTIVE : LOAM_ROUTINE_PAUSED,
    .is_enabled = routine->plan.is_active,
    .has_failed = routine->log.has_failed,
    .is_retrying = routine->plan.is_active && routine->log.retry.at != 0,
    .is_offline = routine->plan.is_active && routine->log.retry.is_offline,
    .next_run = next != LOAM_NEVER ? next : 0,
  };

  if (routine->job)
    state.activity = routine->asked_host ? LOAM_ROUTINE_ASKING : LOAM_ROUTINE_RUNNING;
  g_strlcpy (state.schedule, words, sizeof state.schedule);
  /* A long translation may have been cut inside a character. */
  g_utf8_validate (state.schedule, -1, &end);
  state.schedule[end - state.schedule] = '\0';
  return state;
}

void
loam_routines_set_paused (LoamRoutines *routines, GArray *cards, gboolean paused)
{
  StVm *vm = loam_world_get_vm (routines->world);
  g_autofree char *title =
      cards->len == 1 ? loam_world_card_title (routines->world, g_array_index (cards, gint64, 0))
                      : NULL;
  guint count = cards->len;
  g_autofree char *summary =
      title
          ? g_strdup_printf (paused ? _ ("Paused ‘%s’") : _ ("Resumed ‘%s’"), title)
          : g_strdup_printf (paused ? ngettext ("Paused %u routine", "Paused %u routines", count)
                                    : ngettext ("Resumed %u routine", "Resumed %u routines", count),
                             count);
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, summary);
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (StValue));
  LoamCardInfo card;

  for (guint i = 0; i < cards->len; i++)
    if (loam_world_get_card (routines->world, g_array_index (cards, gint64, i), &card)
        && card.kind == LOAM_CARD_AUTOMATION)
      g_array_append_val (objects, card.object);

  StValue args[] = { st_array_new (vm, (StValue *) (gpointer) objects->data, objects->len),
                     st_bool (!paused) };
  g_autoptr (LoamJob) job = loam_job_new_class_send (
      routines->world, &(LoamJobOptions){ .kind = LOAM_JOB_HANDLER, .action = action },
      "AgentAutomation", "privateSet:active:", args, G_N_ELEMENTS (args));

  loam_job_start (job, NULL, NULL);
}

void
loam_routines_run_now (LoamRoutines *routines, gint64 card)
{
  routines_demand (routines, &(Demand){ .card = card });
}

void
loam_routines_set_listener (LoamRoutines *routines, const LoamRoutinesListener *listener,
                            gpointer data)
{
  routines->listener = listener;
  routines->listener_data = data;
}

void
loam_routines_run_due (LoamRoutines *routines)
{
  routines->horizon = st_clock_now ();
  loam_routines_note_clock (routines);
}

void
loam_routines_stop (LoamRoutines *routines)
{
  g_autoptr (GList) all = g_hash_table_get_values (routines->by_card);

  routines->is_stopped = TRUE;
  for (GList *link = all; link; link = link->next)
    run_interrupt (link->data);
  routines_wake (routines);
}

LoamRoutines *
loam_routines_new (LoamWorld *world)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };
  LoamRoutines *routines = (LoamRoutines *) g_source_new (&funcs, sizeof (LoamRoutines));
  StVm *vm = loam_world_get_vm (world);
  g_autoptr (GArray) cards =
      loam_world_list_cards_of (world, st_vm_find_kernel_class (vm, "AgentAutomation"));
  LoamWorldFlags flags = loam_world_get_flags (world);

  routines->world = world;
  routines->store = loam_world_get_store (world);
  routines->by_card =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, (GDestroyNotify) routine_free);
  routines->watchers = g_ptr_array_new ();
  routines->running = g_ptr_array_new ();
  routines->questions = loam_array_new (sizeof (Question), question_clear);
  g_source_attach (&routines->source, loam_world_get_context (world));
  st_vm_add_primitives (vm, routine_primitives);
  loam_world_set_part (world, ROUTINES_PART, routines);
  loam_world_add_observer (world, &observer, routines);
  loam_views_set_reload_func (loam_views_from_world (world), on_reload, routines);

  for (guint i = 0; i < cards->len; i++)
    on_card_changed (g_array_index (cards, gint64, i), routines);
  /* A read-only world recovers nothing, since the unfinished run may be another process's. */
  for (guint i = 0; i < cards->len && (flags & LOAM_WORLD_READ_ONLY) == 0; i++)
    run_recover (routines_find (routines, g_array_index (cards, gint64, i)));
  if ((flags & LOAM_WORLD_TIMERS) != 0)
    loam_routines_note_clock (routines);
  return routines;
}

void
loam_routines_free (LoamRoutines *routines)
{
  routines->listener = NULL;
  loam_routines_stop (routines);
  loam_world_remove_observer (routines->world, &observer, routines);
  loam_views_set_reload_func (loam_views_from_world (routines->world), NULL, NULL);
  loam_world_set_part (routines->world, ROUTINES_PART, NULL);
  g_queue_clear_full (&routines->demands, (GDestroyNotify) demand_free);
  g_clear_pointer (&routines->written, g_array_unref);
  g_ptr_array_unref (routines->watchers);
  g_ptr_array_unref (routines->running);
  g_array_unref (routines->questions);
  g_hash_table_unref (routines->by_card);
  g_clear_pointer (&routines->zone, g_time_zone_unref);
  g_clear_pointer (&routines->alarm, loam_alarm_free);
  if (routines->network)
    g_signal_handlers_disconnect_by_data (routines->network, routines);
  g_clear_object (&routines->network);
  loam_stop_source (&routines->source);
}
