#include "fixture.h"

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>

#include "store/seal.h"

extern const guint8 st_kernel[];

const char box_class[] =
    "Class { #name : 'Box', #superclass : 'Object', #instVars : [ 'a', 'b' ] }\n"
    "Box >> a [ ^ a ]\n Box >> a: x [ a := x ]\n"
    "Box >> b [ ^ b ]\n Box >> b: x [ b := x ]\n";

StVm *
new_vm (void)
{
  return st_vm_new (&(StVmOptions){ st_kernel });
}

World *
world_open (const char *path, LoamStoreMode mode, GError **error)
{
  g_autoptr (World) world = g_new0 (World, 1);
  world->path = g_strdup (path);
  world->vm = new_vm ();
  world->store = loam_store_open (world->vm, path, mode, error);
  return world->store ? g_steal_pointer (&world) : NULL;
}

World *
world_new (void)
{
  World *world = g_new0 (World, 1);
  world->path = new_test_path ("test.loam");
  world_reopen (world);
  return world;
}

void
world_close (World *world)
{
  g_clear_pointer (&world->store, loam_store_free);
  g_clear_pointer (&world->vm, st_vm_free);
}

void
world_free (World *world)
{
  world_close (world);
  g_free (world->path);
  g_free (world);
}

void
world_reopen (World *world)
{
  g_autoptr (GError) error = NULL;
  world_close (world);
  world->vm = new_vm ();
  world->store = loam_store_open (world->vm, world->path, LOAM_STORE_WRITE, &error);
  g_assert_no_error (error);
}

/* ---- Turns ---- */

static StValue
finish (World *world, StProcess *process)
{
  if (st_process_run (process, 0) == ST_PROCESS_FINISHED)
    return st_process_get_result (process);
  const StFailure *failure = st_process_get_failure (process);
  g_test_message ("%s: %s", failure->class_name, failure->message);
  st_write_log_roll_back (world->vm, 0);
  return ST_NONE;
}

StValue
world_evaluate (World *world, StValue self, const char *code)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (StProcess) process =
      st_process_new_evaluation (world->vm, code, &(StEvaluation){ self }, &error);
  g_assert_no_error (error);
  return finish (world, process);
}

static StValue
evaluate (World *world, const char *code)
{
  StValue value = world_evaluate (world, ST_NONE, code);
  if (value == ST_NONE)
    g_error ("This failed: %s", code);
  return value;
}

void
world_load (World *world, const char *tonel)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (StLoadReport) report = st_vm_load (
      world->vm, &(StSource){ NULL, tonel, strlen (tonel) }, 1, ST_LOAD_RELAXED, &error);
  g_assert_no_error (error);
}

char *
world_print (World *world, const char *code)
{
  g_autoptr (StProcess) process =
      st_process_new_send (world->vm, evaluate (world, code), "printString", NULL, 0);
  char *text = st_string_dup (finish (world, process));
  st_write_log_roll_back (world->vm, 0);
  return text;
}

gboolean
world_turn (World *world, LoamAction *action, const char *code, GError **error)
{
  if (code)
    evaluate (world, code);
  gboolean saved = loam_store_commit (world->store, action, NULL, error);
  st_write_log_roll_back (world->vm, 0);
  return saved;
}

guint64
world_act (World *world, const char *tonel, const char *code)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, code ? code : "Define");
  g_autoptr (GError) error = NULL;
  if (tonel)
    world_load (world, tonel);
  world_turn (world, action, code, &error);
  g_assert_no_error (error);
  return loam_action_get_id (action);
}

guint64
world_commit_record (World *world, LoamRecord *record)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "Change a record");
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  g_autoptr (GError) error = NULL;
  g_ptr_array_add (records, record);
  loam_store_commit (world->store, action, records, &error);
  g_assert_no_error (error);
  return loam_action_get_id (action);
}

/* Without code, the card keeps its object. */
guint64
world_put_card (World *world, guint card, const char *code, gint64 x)
{
  g_autofree char *key = g_strdup_printf ("%u", card);
  LoamRecord *record = loam_record_new (LOAM_RECORD_CARD, key);
  loam_record_set_value (record, "object", world->vm,
                         code ? evaluate (world, code) : world_card_object (world, card));
  loam_record_set_int (record, "x", x);
  return world_commit_record (world, record);
}

StValue
world_card_object (World *world, guint card)
{
  g_autofree char *key = g_strdup_printf ("%u", card);
  g_autoptr (LoamRecord) record =
      loam_store_read_record (world->store, LOAM_RECORD_CARD, key, NULL);
  return record ? loam_record_get_value (record, "object") : ST_NONE;
}

void
world_undo (World *world, guint64 id)
{
  g_auto (LoamUndo) undo = { 0 };
  g_autoptr (GError) error = NULL;
  loam_history_undo (world->store, id, FALSE, &undo, &error);
  g_assert_no_error (error);
}

void
world_redo (World *world)
{
  g_auto (LoamUndo) undo = { 0 };
  g_autoptr (GError) error = NULL;
  loam_history_redo (world->store, &undo, &error);
  g_assert_no_error (error);
}

void
world_import (World *world, const char *folder)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "Import");
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) records = loam_store_import (world->store, folder, NULL, &error);
  g_assert_no_error (error);
  loam_store_commit (world->store, action, records, &error);
  g_assert_no_error (error);
}

/* ---- Files ---- */

void
assert_sound (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) faults = loam_store_check (path, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (faults->len > 0 ? faults->pdata[0] : NULL, ==, NULL);
}

char *
new_test_path (const char *name)
{
  static guint count;
  g_autofree char *folder = g_strdup_printf ("%s/%u", g_get_home_dir (), count++);
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return g_build_filename (folder, name, NULL);
}

GBytes *
read_bytes (const char *path)
{
  char *data;
  gsize length;
  g_assert_true (g_file_get_contents (path, &data, &length, NULL));
  return g_bytes_new_take (data, length);
}

static int
keep_first_value (void *value, int n_columns, char **texts, char **names)
{
  *(gint64 *) value = texts[0] ? g_ascii_strtoll (texts[0], NULL, 10) : 0;
  return 0;
}

gint64
run_sql (const char *path, const char *sql)
{
  sqlite3 *db;
  char *message = NULL;
  gint64 value = 0;
  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  sqlite3_exec (db, sql, keep_first_value, &value, &message);
  g_assert_cmpstr (message, ==, NULL);
  sqlite3_close (db);
  if (!g_str_has_prefix (sql, "SELECT")
      && !(g_str_has_prefix (sql, "PRAGMA") && !strchr (sql, '=')))
    g_assert_true (loam_seal_file (path));
  return value;
}

guint
count_files_with (const char *path, const char *text)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  if (!dir) {
    g_autoptr (GBytes) bytes = read_bytes (path);
    return memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text))
           != NULL;
  }
  guint count = 0;
  for (const char *name; (name = g_dir_read_name (dir));) {
    g_autofree char *child = g_build_filename (path, name, NULL);
    count += count_files_with (child, text);
  }
  return count;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
append_folder (GString *out, const char *path, gsize root_length)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  if (!dir) {
    g_autoptr (GBytes) text = read_bytes (path);
    g_string_append_printf (out, "== %s\n%s", path + root_length,
                            (const char *) g_bytes_get_data (text, NULL));
    return;
  }
  g_autoptr (GPtrArray) children = g_ptr_array_new_with_free_func (g_free);
  for (const char *name; (name = g_dir_read_name (dir));)
    g_ptr_array_add (children, g_build_filename (path, name, NULL));
  g_ptr_array_sort (children, compare_names);
  for (guint i = 0; i < children->len; i++)
    append_folder (out, children->pdata[i], root_length);
}

char *
read_folder (const char *folder)
{
  GString *out = g_string_new (NULL);
  append_folder (out, folder, strlen (folder) + 1);
  return g_string_free (out, FALSE);
}

void
remove_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *child = g_build_filename (folder, name, NULL);
    remove_folder (child);
  }
  g_remove (folder);
}

/* Setting takes a moment, which may leave the clock a microsecond off the system's. */
static void
reset_clock (gpointer unused)
{
  while (st_clock_to_system (0) != 0)
    st_clock_set (g_get_real_time ());
}

void
set_clock (gint64 now)
{
  g_test_queue_destroy (reset_clock, NULL);
  st_clock_set (now);
}

void
move_clock (gint64 span)
{
  set_clock (st_clock_now () + span);
}
