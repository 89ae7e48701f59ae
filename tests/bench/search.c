/* Times searches through a session, as the window makes them. search.py runs it.
 *
 * Usage: bench-search WORLD RARE-WORD COMMON-WORD. Each line has a step, its processor time and its
 * wall time in milliseconds, and the number of cards that it found. */
#include "loam-search.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define REST_MILLISECONDS 1000
/* The process counts as idle when it uses less than this in such a rest. */
#define IDLE_MILLISECONDS 0.5

static double
now (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static double
get_resident_megabytes (void)
{
  g_autofree char *text = NULL;

  g_file_get_contents ("/proc/self/statm", &text, NULL, NULL);
  return g_ascii_strtod (strchr (text, ' '), NULL) * getpagesize () / 1e6;
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static gpointer
await (GAsyncResult **result)
{
  while (!*result)
    g_main_context_iteration (NULL, TRUE);

  g_autoptr (GAsyncResult) done = g_steal_pointer (result);

  return loam_session_finish (done, NULL);
}

static void
sync_with (LoamSession *session)
{
  GAsyncResult *result = NULL;

  loam_session_list_requests (session, 1, keep_result, &result);
  g_ptr_array_unref (await (&result));
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Answers the processor time that passed until it was idle. */
static double
rest (void)
{
  double began = now (CLOCK_PROCESS_CPUTIME_ID), last;

  do {
    gboolean is_over = FALSE;

    last = now (CLOCK_PROCESS_CPUTIME_ID);
    g_timeout_add_once (REST_MILLISECONDS, set_flag, &is_over);
    while (!is_over)
      g_main_context_iteration (NULL, TRUE);
  } while (now (CLOCK_PROCESS_CPUTIME_ID) - last > IDLE_MILLISECONDS);
  return last - began;
}

static void
time_search (LoamSession *session, const char *step, const char *text)
{
  double processor = now (CLOCK_PROCESS_CPUTIME_ID), wall = now (CLOCK_MONOTONIC);
  GAsyncResult *result = NULL;

  loam_session_search (session, text, NULL, keep_result, &result);

  g_autoptr (GArray) matches = await (&result);

  printf ("%s\t%.1f\t%.1f\t%u\n", step, now (CLOCK_PROCESS_CPUTIME_ID) - processor,
          now (CLOCK_MONOTONIC) - wall, matches->len);
}

int
main (int argc, char **argv)
{
  static const LoamSessionListener listener = { 0 };
  GAsyncResult *result = NULL;

  if (argc != 4)
    return 2;

  g_autoptr (LoamSession) session = loam_session_new (argv[1], 0, &listener, NULL);

  sync_with (session);

  double megabytes = get_resident_megabytes ();

  printf ("background\t%.1f\t0\t0\n", rest ());
  printf ("memory\t%.1f\t0\t0\n", get_resident_megabytes () - megabytes);
  time_search (session, "first search", argv[2]);
  time_search (session, "word in every card", argv[3]);
  loam_session_duplicate (session, (gint64[]){ 1 }, 1);
  sync_with (session);
  time_search (session, "just after a change", argv[2]);
  loam_session_undo (session, 0, FALSE, keep_result, &result);
  g_free (await (&result));
  time_search (session, "just after an undo", argv[2]);
  return 0;
}
