/* Kills and failing writes lose no turn that was reported, and leave no half of one.
 * "-m slow" kills a thousand times. */
#include <errno.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fixture.h"

/* A turn changes a slot, two large collections, a global and a method, which must all agree. */
static const char ledger_class[] =
    "Class { #name : 'Ledger', #superclass : 'Object', #instVars : [ 'n', 'list', 'map' ] }"
    "Ledger >> initialize [ n := 0. list := OrderedCollection new. map := Dictionary new ]"
    "Ledger >> version [ ^ 0 ]"
    "Ledger >> turn [ n := n + 1. list add: n printString. map at: n put: { n }."
    " list size > 150 ifTrue: [ list removeFirst. map removeKey: n - 150 ]."
    " Smalltalk at: #Last put: (ByteArray new: 3000 withAll: n \\\\ 256)."
    " Ledger compile: 'version ^ ' , n printString ]"
    "Ledger >> audit [ | range | range := (n - 149 max: 1) to: n."
    " ^ (list asArray = (range collect: #printString) and: [ map keys = range asArray and: ["
    "  self version = n and: [ n = 0 or: [ (Smalltalk at: #Last) last = (n \\\\ 256) ] ] ] ])"
    "  ifTrue: [ n ] ifFalse: [ -1 ] ]";

static World *
world_with_ledger (void)
{
  World *world = world_new ();
  world_load (world, ledger_class);
  world_turn (world, NULL, "Smalltalk at: #One put: Ledger new. 100 timesRepeat: [ One turn ]",
              NULL);
  return world;
}

static gint64
audit (World *world)
{
  return st_int_value (world_evaluate (world, ST_NONE, "One audit"));
}

static gboolean
take_turn (World *world, GError **error)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "turn");
  return world_turn (world, action, "One turn", error);
}

/* ---- Kills ---- */

/* Besides its turns it sweeps, reopens, and makes and undoes a change that is no part of them. */
static void
work_until_killed (World *world, guint seed, int reports)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  world_reopen (world);
  for (gint64 n = audit (world) + 1;; n++) {
    g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "turn");
    guint choice = g_rand_int_range (random, 0, 40);
    g_assert_true (world_turn (world, choice < 8 ? action : NULL, "One turn", NULL));
    g_assert_cmpint (write (reports, &n, sizeof n), ==, sizeof n);
    if (choice == 0)
      g_assert_true (loam_store_sweep (world->store, NULL));
    else if (choice == 1)
      world_reopen (world);
    else if (choice < 5)
      world_undo (world, world_act (world, NULL, "Smalltalk at: #Other put: (1 to: 200) asArray"));
  }
}

/* Answers the last turn that was reported. Most kills come after the first report, so that a busy
 * machine does not kill every worker before it has begun. */
static gint64
kill_worker (World *world, GRand *random, gint64 reported)
{
  int reports[2], status;
  guint seed = g_rand_int (random);
  g_assert_no_errno (pipe (reports));
  pid_t worker = fork ();
  g_assert_no_errno (worker);
  if (worker == 0) {
    close (reports[0]);
    work_until_killed (world, seed, reports[1]);
  }

  close (reports[1]);
  if (seed % 8 != 0)
    g_assert_cmpint (read (reports[0], &reported, sizeof reported), ==, sizeof reported);
  g_usleep (g_rand_int_range (random, 0, 20000));
  kill (worker, SIGKILL);
  waitpid (worker, &status, 0);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
  while (read (reports[0], &reported, sizeof reported) > 0)
    continue;
  close (reports[0]);
  return reported;
}

static void
test_kills (gconstpointer seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  g_autoptr (World) world = world_with_ledger ();
  gint64 saved = audit (world);
  world_close (world);

  for (guint i = 0; i < 40; i++) {
    gint64 reported = kill_worker (world, random, saved);
    assert_sound (world->path);
    g_autoptr (World) reader = world_open (world->path, LOAM_STORE_READ, NULL);
    saved = audit (reader);
    g_assert_cmpint (saved, >=, reported);
    g_assert_cmpint (saved, <=, reported + 1);
  }
  g_assert_cmpint (saved, >, 130);
}

/* ---- Failing writes ---- */

static struct {
  int writes_left; /* Below 0, none fails. */
  int cause;
  gboolean has_failed;
} fault = { -1 };

/* The write that fails gets half of its bytes through, and all that follow it fail too. */
static ssize_t
failing_pwrite (int fd, const void *data, size_t length, off_t offset)
{
  if (fault.writes_left != 0) {
    fault.writes_left -= fault.writes_left > 0;
    return pwrite (fd, data, length, offset);
  }
  if (!fault.has_failed && length > 1) {
    fault.has_failed = TRUE;
    return pwrite (fd, data, length / 2, offset);
  }
  fault.has_failed = TRUE;
  errno = fault.cause;
  return -1;
}

static void
fail_after (int writes, int cause)
{
  sqlite3_vfs *vfs = sqlite3_vfs_find (NULL);
  sqlite3_syscall_ptr call = writes >= 0 ? (sqlite3_syscall_ptr) failing_pwrite : NULL;
  vfs->xSetSystemCall (vfs, "pwrite", call);
  vfs->xSetSystemCall (vfs, "pwrite64", call);
  fault.writes_left = writes;
  fault.cause = cause;
  fault.has_failed = FALSE;
}

static gboolean
undo_turn (World *world, GError **error)
{
  g_auto (LoamUndo) undo = { 0 };
  return loam_history_undo (world->store, 0, FALSE, &undo, error);
}

static gboolean
sweep (World *world, GError **error)
{
  return loam_store_sweep (world->store, error);
}

static gboolean
checkpoint (World *world, GError **error)
{
  world_close (world);
  return TRUE;
}

typedef struct {
  gboolean (*work) (World *world, GError **error);
  int effect; /* On the number of turns, if it succeeds. */
} Operation;

static void
test_each_write (gconstpointer data)
{
  const Operation *operation = data;
  g_autoptr (World) world = world_with_ledger ();
  gboolean has_failed = TRUE;
  int writes = 0;
  for (; has_failed; writes++) {
    g_autoptr (GError) error = NULL;
    g_assert_true (take_turn (world, NULL));
    gint64 expected = audit (world);
    fail_after (writes, writes % 2 ? EIO : ENOSPC);
    expected += operation->work (world, &error) ? operation->effect : 0;
    has_failed = fault.has_failed;
    fail_after (-1, 0);
    if (error)
      g_assert_error (error, LOAM_STORE_ERROR,
                      (writes % 2 ? LOAM_STORE_ERROR_IO : LOAM_STORE_ERROR_FULL));

    g_autoptr (World) reader = world_open (world->path, LOAM_STORE_READ, NULL);
    g_assert_cmpint (audit (reader), ==, expected);
    world_close (reader);
    assert_sound (world->path);
    if (!world->store)
      world_reopen (world);
    g_assert_cmpint (audit (world), ==, expected);
    /* Or each failed checkpoint would leave the next one more to write. */
    if (operation->work == checkpoint)
      world_reopen (world);
  }
  g_assert_cmpint (writes, >, 2);
}

static void
test_failed_definition (void)
{
  g_autoptr (World) world = world_new ();
  g_autoptr (GError) error = NULL;
  world_act (world, NULL, "Smalltalk at: #Held put: OrderedCollection new");
  world_load (world, box_class);
  fail_after (0, EDQUOT);
  g_assert_false (world_turn (world, NULL, "Held add: (Box new a: 1 @ 2)", &error));
  fail_after (-1, 0);
  assert_contains (error->message, "the disk is full");
  g_assert_null (st_vm_find_class (world->vm, "Box"));

  world_act (world, box_class, "Held add: (Box new a: 3 @ 4)");
  world_reopen (world);
  assert_prints (world, "Held collect: [ :box | box a ]", "an OrderedCollection((3@4))");
}

void
add_fault_tests (void)
{
  static const Operation turn = { take_turn, 1 }, undo = { undo_turn, -1 };
  static const Operation sweeping = { sweep, 0 }, closing = { checkpoint, 0 };
  for (guint seed = 1; seed <= (g_test_slow () ? 25 : 1); seed++) {
    g_autofree char *path = g_strdup_printf ("/kills/seed-%u", seed);
    g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_kills);
  }
  g_test_add_data_func ("/writes/commit", &turn, test_each_write);
  g_test_add_data_func ("/writes/undo", &undo, test_each_write);
  g_test_add_data_func ("/writes/sweep", &sweeping, test_each_write);
  g_test_add_data_func ("/writes/checkpoint", &closing, test_each_write);
  g_test_add_func ("/writes/definition", test_failed_definition);
}
