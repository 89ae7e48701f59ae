/* Damages a world file and then uses it. Random bytes would get no further than SQLite's header, so
 * the input is a list of blows to a sound world: most to one value in a row, some to the file. */
#include <sqlite3.h>

#include "fixture.h"
#include "fuzz.h"
#include "store/seal.h"

typedef struct {
  guint8 column;
  guint8 row;
  guint8 offset;
  guint8 manner;
  guint8 byte;
} Blow;

static const char *const columns[][2] = {
  { "objects", "body" },   { "objects", "body" },      { "objects", "shape" },
  { "chunks", "body" },    { "shapes", "class" },      { "shapes", "base" },
  { "shapes", "kind" },    { "shapes", "slots" },      { "definitions", "place" },
  { "records", "key" },    { "definitions", "owner" }, { "definitions", "value" },
  { "records", "fields" }, { "definitions", "name" },  { "changes", "place" },
  { "changes", "object" }, { "changes", "owner" },     { "changes", "name" },
  { "changes", "value" },  { "changes", "action" },    { "actions", "kind" },
  { "actions", "target" }, { "actions", "first" },     { "actions", "undone" },
};

static GBytes *
make_world (const char *path)
{
  g_autoptr (World) world = world_open (path, LOAM_STORE_WRITE, NULL);
  world_act (world, box_class, "Smalltalk at: #One put: Box new");
  world_put_card (
      world, 1,
      "| n | n := 0. One a: { [ n := n + 1 ]. 1 / 3. 2 ** 70. 0.5. $a. #b. 'é€' copy. Box."
      " #[ 1 2 ]. Set with: 1. (1 to: 200) asOrderedCollection. { 1 -> 2 } asDictionary }",
      5);
  world_act (world, "Class { #name : 'Box', #superclass : 'Object', #instVars : [ 'a', 'c' ] }",
             "One a first value. (One a at: 11) removeFirst. One a last at: 3 put: One");
  world_put_card (world, 1, NULL, 6);
  world_undo (world, 0);
  world_close (world);
  return read_bytes (path);
}

static void
bind_damaged (sqlite3_stmt *update, sqlite3_stmt *row, const Blow *blow)
{
  g_autoptr (GString) value =
      g_string_new_len (sqlite3_column_blob (row, 1), sqlite3_column_bytes (row, 1));
  gsize at = blow->offset % (value->len + 1);
  if (blow->manner % 4 == 0)
    g_string_truncate (value, at);
  else if (blow->manner % 4 == 1 || at == value->len)
    g_string_insert_c (value, at, blow->byte);
  else
    value->str[at] = blow->manner % 4 == 2 ? blow->byte : blow->byte % 16;
  sqlite3_bind_blob (update, 1, value->str, value->len, SQLITE_TRANSIENT);
}

static void
strike_row (sqlite3 *db, const Blow *blow)
{
  const char *const *names = columns[blow->column % G_N_ELEMENTS (columns)];
  g_autofree char *select = g_strdup_printf (
      "SELECT rowid, %s, typeof (%s) FROM %s LIMIT 1 OFFSET %u %% (SELECT count (*) FROM %s)",
      names[1], names[1], names[0], blow->row, names[0]);
  sqlite3_stmt *row, *update;
  sqlite3_prepare_v2 (db, select, -1, &row, NULL);
  g_assert_cmpint (sqlite3_step (row), ==, SQLITE_ROW);
  const char *type = (const char *) sqlite3_column_text (row, 2);
  g_autofree char *sql =
      g_strdup_printf ("UPDATE %s SET %s = CAST (? AS %s) WHERE rowid = ?", names[0], names[1],
                       g_str_equal (type, "null") ? "blob" : type);
  sqlite3_prepare_v2 (db, sql, -1, &update, NULL);
  if (blow->manner >= 240)
    sqlite3_bind_null (update, 1);
  else if (g_str_equal (type, "integer"))
    sqlite3_bind_int (update, 1, blow->byte % 16 - 1);
  else
    bind_damaged (update, row, blow);
  sqlite3_bind_int64 (update, 2, sqlite3_column_int64 (row, 0));
  sqlite3_finalize (row);
  sqlite3_step (update);
  sqlite3_finalize (update);
}

/* A few blows leave more of the world to be read than many would. */
static GBytes *
damage (const char *path, GBytes *sound, const Blow *blows, gsize n_blows)
{
  gsize size = g_bytes_get_size (sound);
  n_blows = n_blows > 0 ? MIN (n_blows, 1U + blows->manner / 4 % 4) : 0;
  g_file_set_contents_full (path, g_bytes_get_data (sound, NULL), size, G_FILE_SET_CONTENTS_NONE,
                            0600, NULL);
  sqlite3 *db;
  sqlite3_open (path, &db);
  sqlite3_exec (db, "PRAGMA synchronous = OFF", NULL, NULL, NULL);
  for (gsize i = 0; i < n_blows; i++)
    if (blows[i].column < 224)
      strike_row (db, &blows[i]);
  sqlite3_close (db);

  char *bytes = g_bytes_unref_to_data (read_bytes (path), &size);
  for (gsize i = 0; i < n_blows; i++)
    if (blows[i].column >= 224)
      bytes[(blows[i].row * 256 + blows[i].offset) % size] = blows[i].byte;
  /* A world from a stranger has checksums that match whatever is in it. */
  loam_seal_image ((guint8 *) bytes, size);
  g_file_set_contents_full (path, bytes, size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
  return g_bytes_new_take (bytes, size);
}

static void
discard (GPtrArray *array)
{
  if (array)
    g_ptr_array_unref (array);
}

static void
change_something (World *world)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "Change");
  g_autoptr (StProcess) process = st_process_new_evaluation (
      world->vm, "One a first value. (One a at: 11) add: One a last size. One a: One a printString",
      NULL, NULL);
  if (st_process_run (process, 50000) == ST_PROCESS_FINISHED)
    loam_store_commit (world->store, action, NULL, NULL);
  st_write_log_roll_back (world->vm, 0);
}

static void
use_world (World *world, const char *folder)
{
  g_autofree char *export = g_build_filename (folder, "export", NULL);
  g_auto (LoamUndo) redo = { 0 };
  g_auto (LoamUndo) undo = { 0 };
  discard (loam_store_read_records (world->store, LOAM_RECORD_CARD, NULL));
  discard (loam_history_list (world->store, &(LoamHistoryFilter){ .card = 1 }, NULL));
  discard (loam_history_list_code (world->store, 3, NULL));
  loam_history_redo (world->store, &redo, NULL);
  loam_store_export (world->store, export, NULL, 0, NULL);
  change_something (world);
  loam_history_undo (world->store, 1, TRUE, &undo, NULL);
  st_vm_collect (world->vm);
  loam_store_sweep (world->store, NULL);
  loam_store_forget_card (world->store, 1, NULL);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static GBytes *sound;
  g_autofree char *folder = g_dir_make_tmp ("loam-fuzz-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "fuzz.loam", NULL);
  if (!sound) {
    g_setenv ("XDG_DATA_HOME", folder, TRUE);
    sound = make_world (path);
  }

  g_autoptr (GBytes) before = damage (path, sound, (const Blow *) data, size / sizeof (Blow));
  discard (loam_store_check (path, NULL));
  World *world = world_open (path, LOAM_STORE_WRITE, NULL);
  if (world) {
    use_world (world, folder);
    world_free (world);
  } else {
    g_autoptr (GBytes) after = read_bytes (path);
    g_assert_true (g_bytes_equal (before, after));
  }
  remove_folder (folder);
  return 0;
}
