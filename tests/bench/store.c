/* The world file's benchmark. It prints each figure beside its target, and fails if one is missed.
 *
 *   bench-store [TICKS]      864,000 ticks are a day at ten a second */
#include <glib/gstdio.h>
#include <stdio.h>
#include <time.h>

#include "fixture.h"

#define PRESSES 2001

static gboolean has_missed;

static void
report (const char *what, double figure, const char *unit, double target)
{
  printf ("%-58s %9.3f %-2s", what, figure, unit);
  if (target > 0)
    printf ("  at most %g%s", target, figure <= target ? "" : ": MISSED");
  printf ("\n");
  fflush (stdout);
  has_missed |= target > 0 && figure > target;
}

static double
milliseconds (clockid_t clock)
{
  struct timespec now;
  clock_gettime (clock, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
median (double *figures, guint count)
{
  qsort (figures, count, sizeof *figures, compare_doubles);
  return figures[count / 2];
}

static gint64
size_of (const char *path, const char *suffix)
{
  g_autofree char *name = g_strconcat (path, suffix, NULL);
  GStatBuf status;
  return g_stat (name, &status) == 0 ? status.st_size : 0;
}

static World *
world_with_counter (void)
{
  World *world = world_new ();
  world_act (world, box_class, "Smalltalk at: #Counter put: (Box new a: 0)");
  return world;
}

static double
time_commit (World *world, const char *code)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "Press +");
  world_evaluate (world, ST_NONE, code);
  double start = milliseconds (CLOCK_MONOTONIC);
  g_assert_true (loam_store_commit (world->store, action, NULL, NULL));
  return milliseconds (CLOCK_MONOTONIC) - start;
}

static void
measure_scratch (void)
{
  double times[21];
  for (guint i = 0; i < G_N_ELEMENTS (times); i++) {
    g_autoptr (StVm) vm = new_vm ();
    double start = milliseconds (CLOCK_MONOTONIC);
    loam_store_free (loam_store_open (vm, NULL, LOAM_STORE_SCRATCH, NULL));
    times[i] = milliseconds (CLOCK_MONOTONIC) - start;
  }
  report ("Opening and closing a scratch world", median (times, G_N_ELEMENTS (times)), "ms", 0);
}

/* In processor time, since the file is in the system's cache. */
static void
measure_opening (World *world)
{
  double times[3];
  for (guint i = 0; i < G_N_ELEMENTS (times); i++) {
    world_close (world);
    double start = milliseconds (CLOCK_PROCESS_CPUTIME_ID);
    world_reopen (world);
    times[i] = milliseconds (CLOCK_PROCESS_CPUTIME_ID) - start;
  }
  report ("Opening a million objects", median (times, G_N_ELEMENTS (times)) / 1000, "s", 1.5);
  report ("  The size of that file", size_of (world->path, "") / 1e6, "MB", 0);
}

static void
measure_presses (World *large)
{
  g_autoptr (World) empty = world_with_counter ();
  static double in_empty[PRESSES], in_large[PRESSES];
  for (guint i = 0; i < PRESSES; i++) {
    in_empty[i] = time_commit (empty, "Counter a: Counter a + 1");
    in_large[i] = time_commit (large, "Counter a: Counter a + 1");
  }
  report ("Committing a press in an empty world", median (in_empty, PRESSES), "ms", 0);
  report ("  Among a million objects, that takes",
          median (in_large, PRESSES) / median (in_empty, PRESSES), "x", 2);
}

/* The first of those presses conflicts with all the others. */
static void
measure_undo (World *world)
{
  g_auto (LoamUndo) undo = { 0 };
  double start = milliseconds (CLOCK_PROCESS_CPUTIME_ID);
  world_undo (world, 0);
  report ("Undoing one press there", milliseconds (CLOCK_PROCESS_CPUTIME_ID) - start, "ms", 0);

  start = milliseconds (CLOCK_PROCESS_CPUTIME_ID);
  g_assert_true (loam_history_undo (world->store, 3, TRUE, &undo, NULL));
  g_assert_cmpuint (undo.entries->len, ==, PRESSES - 1);
  world_redo (world);
  report ("Undoing 2,000 at once, and redoing them",
          milliseconds (CLOCK_PROCESS_CPUTIME_ID) - start, "ms", 0);
}

static void
measure_old_undo (World *world, const char *what, const char *code, const char *later)
{
  guint64 old = world_act (world, NULL, code);
  for (guint i = 0; i < 1000; i++)
    world_act (world, NULL, later);
  double start = milliseconds (CLOCK_PROCESS_CPUTIME_ID);
  world_undo (world, old);
  report (what, milliseconds (CLOCK_PROCESS_CPUTIME_ID) - start, "ms", 0);
}

static void
measure_adding (World *world, const char *what, const char *code)
{
  double sizes[1001];
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
    gint64 before = size_of (world->path, "-wal");
    time_commit (world, code);
    gint64 after = size_of (world->path, "-wal");
    /* A checkpoint may have emptied the log first. */
    sizes[i] = (after >= before ? after - before : after) / 1000.0;
  }
  report (what, median (sizes, G_N_ELEMENTS (sizes)), "kB", 0);
  /* Now and then the pages of several tables split in one commit. */
  report ("  At the 99th percentile", sizes[G_N_ELEMENTS (sizes) * 99 / 100], "kB", 8);
  report ("  The most in 1,001 additions", sizes[G_N_ELEMENTS (sizes) - 1], "kB", 0);
}

static void
measure_large_world (void)
{
  g_autoptr (World) world = world_with_counter ();
  world_evaluate (world, ST_NONE,
                  "Smalltalk at: #Rows put: ((1 to: 300000) asOrderedCollection collect: [ :i |"
                  "  Box new a: 'row ' , i printString; b: i @ 0.5 ]);"
                  " at: #List put: (1 to: 100000) asOrderedCollection;"
                  " at: #Map put: ((1 to: 100000) inject: Dictionary new into: [ :map :i |"
                  "  map at: i printString put: i; yourself ])");
  double start = milliseconds (CLOCK_PROCESS_CPUTIME_ID);
  world_act (world, NULL, NULL);
  report ("Saving a million new objects", (milliseconds (CLOCK_PROCESS_CPUTIME_ID) - start) / 1000,
          "s", 0);
  start = milliseconds (CLOCK_PROCESS_CPUTIME_ID);
  g_assert_true (loam_store_sweep (world->store, NULL));
  report ("Sweeping them", (milliseconds (CLOCK_PROCESS_CPUTIME_ID) - start) / 1000, "s", 0);

  measure_opening (world);
  measure_presses (world);
  measure_undo (world);
  measure_adding (world, "Adding to an OrderedCollection of 100,000 writes", "List add: 1");
  measure_adding (world, "Adding to a Dictionary of 100,000 writes", "Map at: Map size + 1 put: 1");
  measure_adding (world, "Adding a new object to 300,000 writes",
                  "Rows add: (Box new a: 'new' copy)");
  measure_old_undo (world, "Undoing an addition to that list, 1,000 later", "List add: -1",
                    "List add: 2");
  measure_old_undo (world, "The same in that Dictionary", "Map at: #old put: 1",
                    "Map at: Map size + 1 put: 1");
}

static double
kilobytes_of (World *world)
{
  return run_sql (world->path, "PRAGMA page_count") * run_sql (world->path, "PRAGMA page_size")
         / 1000.0;
}

/* Each tick leaves garbage, as a clock's does, and moves a window of samples on. */
static void
measure_ticks (guint ticks)
{
  g_autoptr (World) world = world_with_counter ();
  st_clock_set (20000 * G_TIME_SPAN_DAY + 12 * G_TIME_SPAN_HOUR);
  world_act (world,
             "Box >> tick [ a := a + 1. b removeFirst. b last b: a."
             " b add: (Box new a: { DateAndTime now. a printString }) ]",
             "Counter b: ((1 to: 100) asOrderedCollection collect: [ :each | Box new ])");
  double before = kilobytes_of (world), early = 0;
  for (guint i = 1; i <= ticks; i++) {
    g_autoptr (LoamAction) action = loam_action_new_automatic (1, "Automatic changes");
    g_autoptr (StProcess) tick = st_process_new_send (
        world->vm, st_variable_get (world->vm, NULL, "Counter"), "tick", NULL, 0);
    g_assert_cmpint (st_process_run (tick, 0), ==, ST_PROCESS_FINISHED);
    g_assert_true (loam_store_commit (world->store, action, NULL, NULL));
    if (loam_store_needs_upkeep (world->store))
      g_assert_true (loam_store_run_upkeep (world->store, NULL));
    if (i == ticks / 24)
      early = kilobytes_of (world);
  }
  g_autofree char *what = g_strdup_printf ("%u ticks add to the file", ticks);
  report (what, kilobytes_of (world) - before, "kB", 1000);
  report ("  Of that, after the first 24th of them", kilobytes_of (world) - early, "kB", 0);
  report ("  Entries that they added to history",
          run_sql (world->path, "SELECT count (*) - 2 FROM actions"), "", 1);
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("loam-bench-XXXXXX", NULL);
  g_setenv ("HOME", home, TRUE);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  measure_scratch ();
  measure_large_world ();
  measure_ticks (argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 864000);
  remove_folder (home);
  return has_missed;
}
