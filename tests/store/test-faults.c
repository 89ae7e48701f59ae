/* Kills and failing writes lose no turn that was reported, and leave no half of one.
 * A flipped bit is harmless or reported. "-m slow" kills and flips a thousand times. */
#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fixture.h"
#include "loam-backup.h"
#include "store/descriptor.h"
#include "store/seal.h"

/* The linker sends Loam's calls of pwrite() here, where a test can make them fail. */
ssize_t __real_pwrite64 (int fd, const void *data, size_t length, off_t offset);
ssize_t __wrap_pwrite64 (int fd, const void *data, size_t length, off_t offset);
static ssize_t (*faulty_pwrite) (int fd, const void *data, size_t length, off_t offset);

ssize_t
__wrap_pwrite64 (int fd, const void *data, size_t length, off_t offset)
{
  return (faulty_pwrite ? faulty_pwrite : __real_pwrite64) (fd, data, length, offset);
}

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
    return __real_pwrite64 (fd, data, length, offset);
  }
  if (!fault.has_failed && length > 1) {
    fault.has_failed = TRUE;
    return __real_pwrite64 (fd, data, length / 2, offset);
  }
  fault.has_failed = TRUE;
  errno = fault.cause;
  return -1;
}

static void
fail_after (int writes, int cause)
{
  faulty_pwrite = writes >= 0 ? failing_pwrite : NULL;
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

/* ---- A kill at each write of Forget Permanently ---- */

static int writes_before_kill;

static ssize_t
fatal_pwrite (int fd, const void *data, size_t length, off_t offset)
{
  if (writes_before_kill-- == 0)
    raise (SIGKILL);
  return __real_pwrite64 (fd, data, length, offset);
}

static gboolean
forget_until_killed (World *world, int writes)
{
  int status;
  pid_t worker = fork ();
  if (worker == 0) {
    world_reopen (world);
    writes_before_kill = writes;
    faulty_pwrite = fatal_pwrite;
    g_assert_true (loam_store_forget_card (world->store, 1, NULL));
    _exit (0);
  }
  waitpid (worker, &status, 0);
  g_assert_true (status == 0 || WTERMSIG (status) == SIGKILL);
  return status != 0;
}

/* Whoever opens the world next finishes, a reader too. */
static void
test_killed_forget (void)
{
  guint n_finished = 0;
  gboolean was_killed = TRUE;
  for (int writes = 0; was_killed; writes += g_test_slow () ? 1 : 13) {
    g_autoptr (World) world = world_new ();
    world_put_card (world, 1, "(1 to: 50) collect: [ :i | 'mum-' , i printString ]", 0);
    world_put_card (world, 2, "{ 'known-to-all' copy }", 0);
    g_assert_true (loam_store_run_upkeep (world->store, NULL));
    world_close (world);
    was_killed = forget_until_killed (world, writes);

    g_autoptr (World) next =
        world_open (world->path, writes % 2 ? LOAM_STORE_READ : LOAM_STORE_WRITE, NULL);
    g_autofree char *folder = g_path_get_dirname (world->path);
    g_assert_true (world_card_object (next, 2) != ST_NONE);
    if (world_card_object (next, 1) == ST_NONE) {
      n_finished += was_killed;
      g_assert_cmpuint (count_files_with (folder, "mum-"), ==, 0);
      g_assert_cmpuint (count_files_with (g_get_user_data_dir (), "mum-"), ==, 0);
      g_assert_cmpuint (count_files_with (g_get_user_data_dir (), "known-to-all"), ==, 1);
    }
    world_close (next);
    assert_sound (world->path);
    remove_folder (g_get_user_data_dir ());
  }
  g_assert_cmpuint (n_finished, >, 5);
}

/* ---- Flipped bits ---- */

/* All that a world shows: its code, its objects and its history. NULL if reading says damaged. */
static char *
describe (const char *path, LoamStoreMode mode)
{
  g_autofree char *folder = new_test_path ("export");
  g_autoptr (GError) error = NULL;
  g_autoptr (World) world = world_open (path, mode, &error);
  g_autoptr (GPtrArray) entries =
      world && loam_store_export (world->store, folder, NULL, 0, &error)
          ? loam_history_list (world->store, &(LoamHistoryFilter){ 0 }, &error)
          : NULL;
  if (!entries) {
    g_assert_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_DAMAGED);
    return NULL;
  }
  GString *text = g_string_new (NULL);
  g_autofree char *files = read_folder (folder);
  g_string_append (text, files);
  for (guint i = 0; i < entries->len; i++) {
    const LoamHistoryEntry *entry = entries->pdata[i];
    g_string_append_printf (text, "%s %" G_GINT64_FORMAT "\n", entry->summary, entry->time);
  }
  remove_folder (folder);
  return g_string_free (text, FALSE);
}

static gboolean
passes_check (const char *path)
{
  g_autoptr (GPtrArray) faults = loam_store_check (path, NULL);
  return faults && faults->len == 0;
}

/* Flips bits among the first bytes of a copy, at random or else each in turn. */
static void
assert_flips_show (const char *original, gsize n_bytes, guint n_flips, GRand *random)
{
  g_autofree char *path = new_test_path ("flipped.loam");
  g_autofree char *expected = describe (original, LOAM_STORE_READ);
  gsize size;
  g_autofree guint8 *bytes = g_bytes_unref_to_data (read_bytes (original), &size);
  guint n_harmless = 0;
  for (guint i = 0; i < n_flips; i++) {
    guint bit = random ? (guint) g_rand_int_range (random, 0, MIN (n_bytes, size) * 8) : i;
    bytes[bit / 8] ^= 1 << bit % 8;
    g_file_set_contents_full (path, (char *) bytes, size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    bytes[bit / 8] ^= 1 << bit % 8;

    gboolean is_sound = passes_check (path);
    g_autofree char *shown = describe (path, i % 2 ? LOAM_STORE_READ : LOAM_STORE_WRITE);
    if (shown ? !g_str_equal (shown, expected) : is_sound)
      g_error ("Bit %u went unnoticed.", bit);
    n_harmless += is_sound;
  }
  g_test_message ("%u flips: %u harmless, the others reported.", n_flips, n_harmless);
}

static World *
world_with_past (void)
{
  World *world = world_with_ledger ();
  for (guint i = 0; i < 10; i++)
    take_turn (world, NULL);
  world_put_card (world, 1, "One", 0);
  g_assert_true (loam_store_run_upkeep (world->store, NULL));
  world_close (world);
  return world;
}

static void
test_flips (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (World) world = world_with_past ();
  g_autofree char *backup = loam_backup_find_newest (world->path);
  assert_flips_show (world->path, G_MAXSIZE, g_test_slow () ? 1000 : 60, random);
  assert_flips_show (backup, G_MAXSIZE, g_test_slow () ? 200 : 20, random);
}

/* No flag in the header may turn the checks off. */
static void
test_header_flips (void)
{
  g_autoptr (World) world = world_with_past ();
  assert_flips_show (world->path, 0, g_test_slow () ? LOAM_PAGE_SIZE * 8 : 24 * 8, NULL);
}

char *
copy_format_1 (void)
{
  g_autofree char *sample = g_build_filename (SAMPLES, "format-1.loam", NULL);
  g_autoptr (GBytes) bytes = read_bytes (sample);
  char *path = new_test_path ("old.loam");
  g_file_set_contents (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  return path;
}

/* Bringing a world up to date and sealing it are two transactions, each with its checkpoint. */
static void
test_killed_migration (void)
{
  g_autofree char *original = copy_format_1 ();
  g_autofree char *expected = describe (original, LOAM_STORE_READ);
  int status = -1, writes = 0;
  for (; status != 0; writes += g_test_slow () ? 1 : 17) {
    g_autofree char *path = copy_format_1 ();
    pid_t worker = fork ();
    if (worker == 0) {
      writes_before_kill = writes;
      faulty_pwrite = fatal_pwrite;
      _exit (!world_open (path, LOAM_STORE_WRITE, NULL));
    }
    waitpid (worker, &status, 0);
    g_assert_true (status == 0 || WTERMSIG (status) == SIGKILL);
    for (guint i = 0; i < 3; i++) {
      g_autofree char *shown = describe (path, i == 1 ? LOAM_STORE_WRITE : LOAM_STORE_READ);
      g_assert_cmpstr (shown, ==, expected);
    }
    g_autoptr (GBytes) bytes = read_bytes (path);
    g_assert_true (loam_seal_is_expected (g_bytes_get_data (bytes, NULL)));
  }
  g_assert_cmpint (writes, >, 50);
}

static void
test_flips_after_migration (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autofree char *path = copy_format_1 ();
  world_free (world_open (path, LOAM_STORE_WRITE, NULL));
  assert_flips_show (path, G_MAXSIZE, g_test_slow () ? 200 : 20, random);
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
  g_test_add_func ("/kills/forget", test_killed_forget);
  g_test_add_func ("/kills/migration", test_killed_migration);
  g_test_add_func ("/flips/anywhere", test_flips);
  g_test_add_func ("/flips/header", test_header_flips);
  g_test_add_func ("/flips/after-migration", test_flips_after_migration);
  g_test_add_data_func ("/writes/commit", &turn, test_each_write);
  g_test_add_data_func ("/writes/undo", &undo, test_each_write);
  g_test_add_data_func ("/writes/sweep", &sweeping, test_each_write);
  g_test_add_data_func ("/writes/checkpoint", &closing, test_each_write);
  g_test_add_func ("/writes/definition", test_failed_definition);
}
