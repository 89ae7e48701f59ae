/* Opening a world, and reading its records. Objects are loaded on demand: the heap gets only what
 * the variables, and the records that have been read, can reach. */
#include "loam-sandbox.h"
#include "store/binding.h"
#include "store/code.h"
#include "store/contents.h"
#include "store/guard-private.h"
#include "store/place.h"
#include "store/upkeep.h"

#include <glib/gi18n.h>

static gboolean
load_world (LoamStore *store, GError **error)
{
  loam_file_begin (store->file, N_ ("Cannot open %s"));
  loam_code_load_all (store);
  loam_store_plan_sweep (store);

  g_autoptr (LoamReader) reader = loam_reader_new (store);
  loam_code_load_variables (store, reader);
  gboolean done = loam_reader_end (reader, error);
  loam_bind_note_saved (store);
  return done;
}

LoamStore *
loam_store_new (StVm *vm, LoamFile *file, GError **error)
{
  g_autoptr (LoamStore) store = g_new0 (LoamStore, 1);
  store->vm = vm;
  store->file = file;
  store->db = file->db;
  store->class_shapes = g_hash_table_new (NULL, NULL);
  store->layouts = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) loam_layout_free);
  store->broken = loam_text_table_new ();
  store->problems = g_ptr_array_new_with_free_func (g_free);
  store->noted_places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  store->guard = loam_guard_new (store);
  store->saved_next_card = file->next.card;

  gboolean done = file->mode == LOAM_STORE_SCRATCH || load_world (store, error);
  st_write_log_clear (vm);
  return done ? g_steal_pointer (&store) : NULL;
}

static void
warn_of_file_system (LoamStore *store)
{
  g_autofree char *system = loam_find_remote_file_system (store->file->path);
  if (system)
    loam_store_add_problem (
        store,
        _ ("“%s” is on a network file system (%s), where Loam cannot make sure that only one "
           "computer writes to it, or that a save has arrived. Move it to this computer’s disk. A "
           "folder that a sync client keeps there is safe."),
        store->db->name, system);
}

static void
warn_of_log (LoamStore *store)
{
  if (store->file->log_fault)
    loam_store_add_problem (store, "%s", store->file->log_fault);
  if (!store->file->stray_log)
    return;
  g_autofree char *place = g_filename_display_name (store->file->stray_log);
  loam_store_add_problem (
      store,
      _ ("Unsaved changes from an earlier file named “%s” were found. They are kept in "
         "%s, and come back when that file is opened, whatever its name is now."),
      store->db->name, place);
}

LoamStore *
loam_store_open (StVm *vm, const char *path, LoamStoreMode mode, GError **error)
{
  LoamFile *file = loam_file_open (path, mode, error);
  LoamStore *store = file ? loam_store_new (vm, file, error) : NULL;
  g_autoptr (GError) unfinished = NULL;
  if (store && file->path && !loam_forget_resume (file, &unfinished))
    loam_store_add_problem (store, "%s", unfinished->message);
  if (store)
    warn_of_log (store);
  if (store && mode == LOAM_STORE_WRITE)
    warn_of_file_system (store);
  return store;
}

void
loam_store_free (LoamStore *store)
{
  loam_guard_free (store->guard);
  loam_file_free (store->file);
  g_hash_table_unref (store->class_shapes);
  g_hash_table_unref (store->layouts);
  g_hash_table_unref (store->broken);
  g_ptr_array_unref (store->problems);
  g_hash_table_unref (store->noted_places);
  g_free (store);
}

const char *
loam_store_get_path (LoamStore *store)
{
  return store->file->path;
}

const char *
loam_store_get_world_id (LoamStore *store)
{
  return store->file->world_id;
}

gboolean
loam_store_is_new (LoamStore *store)
{
  return store->file->is_new;
}

void
loam_store_add_problem (LoamStore *store, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);
  if (!g_ptr_array_find_with_equal_func (store->problems, text, g_str_equal, NULL))
    g_ptr_array_add (store->problems, g_steal_pointer (&text));
}

GPtrArray *
loam_store_take_problems (LoamStore *store)
{
  GPtrArray *problems = store->problems;
  store->problems = g_ptr_array_new_with_free_func (g_free);
  return problems;
}

LoamFileNews *
loam_store_take_file_news (LoamStore *store)
{
  LoamFile *file = store->file;
  LoamFileNews *news = file->keeper ? loam_keeper_take_news (file->keeper) : NULL;
  if (!news || g_str_equal (news->path, file->path))
    return news;
  if (news->event == LOAM_FILE_MOVED || news->event == LOAM_FILE_DELETED)
    loam_backup_follow (file, news->path);
  loam_set_string (&file->path, news->path);
  store->upkeep_date = 0; /* Backups are kept per path, so the new path needs one. */
  return news;
}

void
loam_store_hold_back (LoamStore *store)
{
  if (store->file->keeper)
    loam_keeper_hold_back (store->file->keeper);
}

void
loam_store_watch_file (LoamStore *store, GSource *source)
{
  if (store->file->keeper)
    loam_keeper_watch (store->file->keeper, source);
}

/* ---- Records ---- */

/* Ends the transaction that the query was made in. */
static GPtrArray *
read_rows (LoamStore *store, const char *kind, sqlite3_stmt *rows, GError **error)
{
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  g_autoptr (LoamReader) reader = loam_reader_new (store);
  while (loam_db_next (store->db, rows))
    g_ptr_array_add (records, loam_reader_decode_record (reader, kind, loam_db_text (rows, 0),
                                                         loam_db_span (rows, 1)));
  return loam_reader_end (reader, error) ? g_steal_pointer (&records) : NULL;
}

GPtrArray *
loam_store_read_records (LoamStore *store, const char *kind, GError **error)
{
  loam_file_begin (store->file, N_ ("Cannot open %s"));
  sqlite3_stmt *rows = loam_db_query (
      store->db,
      "SELECT key, fields FROM records WHERE kind = ? AND live ORDER BY length (key), key",
      DB_TEXT (kind));
  return read_rows (store, kind, rows, error);
}

LoamRecord *
loam_store_read_record (LoamStore *store, const char *kind, const char *key, GError **error)
{
  loam_file_begin (store->file, N_ ("Cannot read %s"));
  sqlite3_stmt *rows = loam_db_query (
      store->db, "SELECT key, fields FROM records WHERE kind = ? AND key = ? AND live",
      DB_TEXT (kind), DB_TEXT (key));
  g_autoptr (GPtrArray) records = read_rows (store, kind, rows, error);
  if (records && records->len == 0)
    g_set_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_NOT_FOUND, "There is no %s %s.", kind,
                 key);
  return records && records->len > 0 ? g_ptr_array_steal_index (records, 0) : NULL;
}

gboolean
loam_store_has_class (LoamStore *store, const char *name)
{
  loam_file_begin (store->file, N_ ("Cannot read %s"));
  gboolean is_defined = loam_place_has_value (store->file, LOAM_CLASS_PLACE (name));
  loam_file_end (store->file, NULL);
  return is_defined;
}

guint64
loam_store_new_card_id (LoamStore *store)
{
  return store->file->next.card++;
}
