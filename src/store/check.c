/* Verifying a world file: SQLite's own structure, then every row that the world or its history
 * needs. */
#include "store/trace.h"
#include "store/trash.h"

#include <glib/gi18n.h>
#include <inttypes.h>

static void
check_pages (LoamDb *db, GPtrArray *faults)
{
  sqlite3_stmt *rows = loam_db_query (db, "PRAGMA integrity_check (10)");
  while (loam_db_next (db, rows)) {
    g_autofree char *verdict = g_strdelimit (g_strdup (loam_db_text (rows, 0)), "\n", ' ');
    if (db->disk && db->disk->bad_page != 0)
      loam_db_fail_checksum (db);
    else if (!g_str_equal (verdict, "ok"))
      g_ptr_array_add (faults, g_strdup_printf (_ ("%s is damaged (%s)."), db->name, verdict));
  }
}

static void
check_history (LoamDb *db)
{
  gint64 stray =
      loam_db_get_int (db,
                       "SELECT seq FROM changes LEFT JOIN actions ON id = action"
                       " WHERE iif (id IS NULL, action != ?, seq NOT BETWEEN first AND last)",
                       DB_INT (LOAM_NO_ACTION));
  if (stray != 0)
    loam_db_damaged (db, _ ("change %" PRId64 " belongs to no action"), stray);
  gint64 undo = loam_db_get_int (
      db, "SELECT id FROM actions WHERE kind != 0 AND target NOT IN (SELECT id FROM actions)");
  if (undo != 0)
    loam_db_damaged (db, _ ("action %" PRId64 " undoes none"), undo);
}

GPtrArray *
loam_store_check (const char *path, GError **error)
{
  g_autoptr (LoamFile) file = loam_file_open (path, LOAM_STORE_READ, error);
  if (!file)
    return NULL;

  GPtrArray *faults = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (LoamTrace) trace = loam_trace_new (file);
  g_autoptr (GError) fault = NULL;
  trace->reads_all = TRUE;
  if (file->log_fault)
    g_ptr_array_add (faults, g_strdup (file->log_fault));

  loam_file_begin (file, N_ ("Cannot read %s"));
  check_pages (file->db, faults);
  check_history (file->db);
  loam_trace_add_everything (trace);
  loam_trace_run (trace);
  if (!loam_file_end (file, &fault))
    g_ptr_array_add (faults, g_strdup (fault->message));
  return faults;
}
