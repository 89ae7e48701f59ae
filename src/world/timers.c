/* Fires the cards' timers. They are due by the wall clock. */
#include "world/alarm.h"
#include "world/failure-messages.h"
#include "world/job-private.h"

/* A timer whose firing cannot be saved, as on a full disk, stays due. */
#define RETRY_DELAY (5 * G_TIME_SPAN_SECOND)

/* A clock that is set back by less than this only makes a timer that much late. */
#define MIN_SETBACK G_TIME_SPAN_MINUTE

/* This record exists while a timer's job waits, so that the next start can report a job that was
 * cut short. */
#define RECORD_FIRING "firing"

struct Timers {
  LoamWorld *world;
  LoamAlarm *alarm;
  gint64 not_before;
  gboolean has_begun; /* It has checked for timers that the last run left unfinished. */
};

/* ---- A clock that goes back ---- */

/* After the clock is set back, a timer seems to have been set in the future and would fire far too
 * late, so its delay counts from now instead. The clock may be the one that is wrong, so the
 * original time is restored once the clock catches up. */
static gint64
wanted_advance (const CardTimer *timer, gint64 now)
{
  if (now >= timer->set_at)
    return 0;
  return now < timer->set_at - timer->advance - MIN_SETBACK ? timer->set_at - now : timer->advance;
}

static gboolean
is_displaced (const CardTimer *timer, gpointer now)
{
  return timer->advance != wanted_advance (timer, *(gint64 *) now);
}

/* Answers FALSE if that cannot be saved. */
static gboolean
follow_clock (LoamWorld *world)
{
  gint64 now = st_clock_now ();
  g_autoptr (GArray) ids = canvas_list_timed (world->canvas, is_displaced, &now);

  for (guint i = 0; i < ids->len; i++) {
    GArray *timers = canvas_edit (world->canvas, g_array_index (ids, gint64, i))->timers;

    for (guint j = 0; j < timers->len; j++) {
      CardTimer *timer = &g_array_index (timers, CardTimer, j);
      gint64 advance = wanted_advance (timer, now);

      timer->due += timer->advance - advance;
      timer->advance = advance;
    }
  }
  return ids->len == 0 || loam_world_finish_turn (world, NULL, NULL);
}

/* ---- Firing ---- */

static StValue
receiver_of (LoamJob *job)
{
  return st_object_element (st_root_get (job->message), 0);
}

static void
note_firing (LoamJob *job, gboolean is_under_way)
{
  g_autofree char *key = g_strdup_printf ("%" G_GINT64_FORMAT "/%s", job->options.card, job->text);
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  LoamRecord *record = is_under_way ? loam_record_new (RECORD_FIRING, key)
                                    : loam_record_new_removed (RECORD_FIRING, key);

  if (is_under_way)
    loam_record_set_value (record, "object", job->world->vm, receiver_of (job));
  g_ptr_array_add (records, record);
  loam_store_commit (job->world->store, NULL, records, NULL);
}

/* Answers TRUE if the firing succeeded, or its failure needs no further reporting. */
static gboolean
settle (LoamJob *job)
{
  return !job->failure || failure_is_abandonment (job->failure)
         || failure_messages_post_for_timer (job->world, receiver_of (job), job->text,
                                             job->failure);
}

static void
on_ended_after_waiting (LoamJob *job, gpointer data)
{
  loam_job_report_failure (job);
  if (settle (job))
    note_firing (job, FALSE);
}

/* Before this process has fired any. */
static void
report_cut_short (LoamWorld *world)
{
  g_autoptr (GPtrArray) found = loam_store_read_records (world->store, RECORD_FIRING, NULL);
  g_autoptr (GPtrArray) removed = loam_record_array_new ();

  for (guint i = 0; found && i < found->len; i++) {
    const char *key = loam_record_get_key (found->pdata[i]);
    const char *slash = strchr (key, '/');
    StValue object = loam_record_get_value (found->pdata[i], "object");

    if (!slash || object == ST_NONE
        || !st_is_kind_of (world->vm, object, st_vm_find_kernel_class (world->vm, "AgentCard"))
        || failure_messages_post_for_timer (world, object, slash + 1, NULL))
      g_ptr_array_add (removed, loam_record_new_removed (RECORD_FIRING, key));
  }
  loam_store_commit (world->store, NULL, removed, NULL);
}

void
timers_update (Timers *timers)
{
  gint64 now = st_clock_now ();
  g_autoptr (GArray) displaced = canvas_list_timed (timers->world->canvas, is_displaced, &now);
  gboolean is_urgent = !timers->has_begun || displaced->len > 0;
  CardTimer timer;

  if (is_urgent || canvas_next_timer (timers->world->canvas, &timer))
    loam_alarm_set (timers->alarm, MAX (is_urgent ? 0 : timer.due, timers->not_before));
  else
    loam_alarm_set (timers->alarm, G_MAXINT64);
}

/* The timer is removed in the same turn as its message is sent, so a crash can neither lose nor
 * repeat it. It is removed before the job starts, so that the job's rollback does not restore
 * it. */
static gboolean
fire (LoamWorld *world, const Card *card, const char *selector)
{
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND, .card = card->id };
  g_autoptr (LoamJob) job =
      loam_job_new_send (world, &options, st_root_get (card->object), selector, NULL, 0);

  canvas_cancel_timer (world->canvas, canvas_edit (world->canvas, card->id), selector);
  job_start_at_once (job);
  if (!loam_world_finish_turn (world, NULL, NULL))
    return FALSE;
  if (!loam_job_has_ended (job))
    job->done = on_ended_after_waiting;
  if (!loam_job_has_ended (job) || !settle (job))
    note_firing (job, TRUE);
  return TRUE;
}

void
loam_world_fire_due_timers (LoamWorld *world)
{
  /* Read the clock once, so that a timer set by one of these does not fire in the same pass. */
  gint64 now = st_clock_now ();
  CardTimer timer;

  if ((world->flags & LOAM_WORLD_SAFE) != 0)
    return;
  if (!world->timers)
    report_cut_short (world);
  follow_clock (world);
  for (;;) {
    const Card *card = canvas_next_timer (world->canvas, &timer);

    if (!card || timer.due >= now || !fire (world, card, timer.selector))
      break;
  }
}

static void
on_due (gboolean clock_was_set, gpointer data)
{
  Timers *timers = data;
  LoamWorld *world = timers->world;
  CardTimer timer;

  if (clock_was_set)
    timers->not_before = 0;
  if (!timers->has_begun)
    report_cut_short (world);
  timers->has_begun = TRUE;

  gboolean is_saved = follow_clock (world);
  const Card *card = canvas_next_timer (world->canvas, &timer);

  if (!is_saved || (card && timer.due <= st_clock_now () && !fire (world, card, timer.selector)))
    timers->not_before = st_clock_now () + RETRY_DELAY;
  timers_update (timers);
}

Timers *
timers_new (LoamWorld *world)
{
  Timers *timers = g_new0 (Timers, 1);

  timers->world = world;
  timers->alarm = loam_alarm_new (world->context, on_due, timers);
  timers_update (timers);
  return timers;
}

void
timers_free (Timers *timers)
{
  loam_alarm_free (timers->alarm);
  g_free (timers);
}
