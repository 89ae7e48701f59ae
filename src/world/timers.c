/* Fires the cards' timers. They are due by the wall clock, which a main loop's timeouts do not
 * follow while the machine sleeps, so this waits on a timerfd. */
#include "world/world-private.h"

#include <glib-unix.h>
#include <sys/timerfd.h>

/* A timer whose firing cannot be saved, as on a full disk, stays due. */
#define RETRY_DELAY (5 * G_TIME_SPAN_SECOND)

struct Timers {
  LoamWorld *world;
  int fd;
  GSource *source;
  gint64 not_before;
};

void
timers_update (Timers *timers)
{
  struct itimerspec setting = { 0 };
  CardTimer timer;

  if (canvas_next_timer (timers->world->canvas, &timer) != NULL) {
    gint64 due = MAX (st_clock_to_system (MAX (timer.due, timers->not_before)), 1);

    setting.it_value.tv_sec = due / G_USEC_PER_SEC;
    setting.it_value.tv_nsec = due % G_USEC_PER_SEC * 1000;
  }
  timerfd_settime (timers->fd, TFD_TIMER_ABSTIME, &setting, NULL);
}

/* The timer goes in the same turn as the message, so that a crash can neither lose it nor repeat
 * it; but it goes first, so that it stays gone when the message fails. */
static gboolean
fire (LoamWorld *world, const Card *card, const char *selector)
{
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND, .card = card->id };
  g_autoptr (LoamJob) job =
      loam_job_new_send (world, &options, st_root_get (card->object), selector, NULL, 0);

  canvas_cancel_timer (world->canvas, canvas_edit (world->canvas, card->id), selector);
  job_start_at_once (job);
  return world_finish_turn (world, NULL, NULL);
}

void
loam_world_fire_due_timers (LoamWorld *world)
{
  /* A timer that one of these sets is due later than this, however short it is. */
  gint64 now = st_clock_now ();
  CardTimer timer;

  while ((world->flags & LOAM_WORLD_SAFE) == 0) {
    const Card *card = canvas_next_timer (world->canvas, &timer);

    if (card == NULL || timer.due >= now || !fire (world, card, timer.selector))
      break;
  }
}

static gboolean
on_due (int fd, GIOCondition condition, gpointer data)
{
  Timers *timers = data;
  CardTimer timer;
  const Card *card = canvas_next_timer (timers->world->canvas, &timer);

  if (card != NULL && timer.due <= st_clock_now () && !fire (timers->world, card, timer.selector))
    timers->not_before = st_clock_now () + RETRY_DELAY;
  timers_update (timers);
  return G_SOURCE_CONTINUE;
}

Timers *
timers_new (LoamWorld *world)
{
  Timers *timers = g_new0 (Timers, 1);

  timers->world = world;
  timers->fd = timerfd_create (CLOCK_REALTIME, TFD_CLOEXEC | TFD_NONBLOCK);
  if (timers->fd < 0)
    g_error ("Cannot make a timer: %s", g_strerror (errno));
  timers->source = g_unix_fd_source_new (timers->fd, G_IO_IN);
  g_source_set_callback (timers->source, G_SOURCE_FUNC (on_due), timers, NULL);
  g_source_attach (timers->source, world->context);
  timers_update (timers);
  return timers;
}

void
timers_free (Timers *timers)
{
  g_source_destroy (timers->source);
  g_source_unref (timers->source);
  close (timers->fd);
  g_free (timers);
}
