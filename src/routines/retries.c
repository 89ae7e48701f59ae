/* Retrying a run after a network failure, with growing delays. Such failures do not count towards
 * pausing the routine. */
#include "routines/routines-private.h"

#include <glib/gi18n.h>

/* In seconds. The delay doubles with each try, up to the longest. */
#define FIRST_DELAY 60
#define MAX_DOUBLINGS 4
#define MAX_DELAY_LENGTH (FIRST_DELAY << MAX_DOUBLINGS)
/* Failures that last this long may mean a wrong address, so the user is told. */
#define PATIENCE (24 * 3600)

/* ---- Being offline ---- */

/* A monitor reports in the context in which it was made. The default monitor would outlive this
 * world's context, so create a separate one. */
static gboolean
is_online (LoamRoutines *routines)
{
  if (!routines->network) {
    routines->network =
        g_initable_new (G_OBJECT_TYPE (g_network_monitor_get_default ()), NULL, NULL, NULL);
    if (!routines->network)
      return TRUE;
    g_signal_connect_swapped (routines->network, "notify", G_CALLBACK (routines_wake), routines);
  }
  return g_network_monitor_get_connectivity (routines->network) == G_NETWORK_CONNECTIVITY_FULL;
}

void
retries_follow_network (Routine *routine)
{
  LoamRunLog *log = &routine->log;

  if (!log->retry.is_offline || !is_online (routine->routines))
    return;
  log->retry.is_offline = FALSE;
  log->retry.n_tries = log->not_before = 0;
  log->retry.at = MIN (log->last_due, routines_now ());
  routine_update (routine);
}

/* ---- During a run ---- */

void
retries_note_reply (Routine *routine, const LoamReplyNews *news)
{
  RunTraffic *traffic = &routine->traffic;

  if (!news->is_temporary_failure)
    return;
  traffic->has_trouble = TRUE;
  traffic->trouble = *news;
  traffic->trouble.host = g_intern_string (news->host);
}

gboolean
retries_blames_network (Routine *routine, const LoamFailure *failure)
{
  RunTraffic *traffic = &routine->traffic;

  if (!traffic->has_trouble && traffic->unanswered && failure->cause.kind == ST_FAILURE_DEADLINE) {
    traffic->has_trouble = TRUE;
    traffic->trouble = (LoamReplyNews){ .host = traffic->last_host, .was_sent = TRUE };
  }
  return traffic->has_trouble && !failure->not_undone;
}

/* ---- After it ---- */

char *
retries_describe_trouble (const Routine *routine)
{
  const LoamReplyNews *trouble = &routine->traffic.trouble;

  if (trouble->status != 0)
    return g_strdup_printf (_ ("%s answered with status %u."), trouble->host, trouble->status);
  return trouble->was_sent ? g_strdup_printf (_ ("%s did not finish answering."), trouble->host)
                           : g_strdup_printf (_ ("%s could not be reached."), trouble->host);
}

gboolean
retries_plan (Routine *routine, gboolean repeats)
{
  const LoamReplyNews *trouble = &routine->traffic.trouble;
  LoamRunLog *log = &routine->log;
  LoamRetry *retry = &log->retry;
  gint64 now = routines_now ();
  gint64 delay = MAX (FIRST_DELAY << MIN (retry->n_tries, MAX_DOUBLINGS),
                      MIN (trouble->requested_delay, MAX_BACK_OFF_LENGTH));

  retry->is_offline =
      repeats && !trouble->was_sent && !trouble->is_nearby && !is_online (routine->routines);
  /* The system may be wrong about being offline, so there is still a try now and then. */
  if (retry->is_offline)
    delay = MAX_DELAY_LENGTH;
  retry->at = repeats ? now + delay : 0;
  retry->n_tries++;
  /* An attempt that reached no server puts no load on it, so scheduled runs need no back-off. */
  log->not_before = trouble->was_sent || retry->is_offline ? now + delay : 0;

  if (retry->since == 0 || retry->is_offline)
    retry->since = now;
  if (now - retry->since < PATIENCE)
    return FALSE;
  retry->since = now;
  return TRUE;
}
