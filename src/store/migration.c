#include "store/migration.h"

#include <glib/gi18n.h>

#include "store/schema.h"
#include "store/upkeep.h"

/* For each format, the way there from the one before it. Each runs inside a transaction. */
static void (*const migrations[LOAM_FORMAT + 1]) (LoamDb *db) = { [2] = loam_schema_upgrade_to_2 };

static gboolean
run_migrations (LoamDb *db, gint64 format, GError **error)
{
  g_autofree char *stamp = g_strdup_printf ("PRAGMA user_version = %d", LOAM_FORMAT);
  loam_db_begin (db, N_ ("Cannot bring %s up to date"));
  while (++format <= LOAM_FORMAT)
    migrations[format](db);
  loam_db_run_script (db, stamp);
  return loam_db_end (db, error);
}

static gboolean
migrate_in_memory (LoamFile *file, gint64 format, GError **error)
{
  LoamDb *original = file->db;
  if (original->disk) {
    original->refusal = N_ ("Cannot open %s");
    file->db = loam_db_copy (original);
    if (file->mode == LOAM_STORE_WRITE)
      file->outdated = original;
    else
      loam_db_free (original);
  }
  return run_migrations (file->db, format, error);
}

/* Format 1's backups do not use a log. */
static gboolean
start_logging (LoamDb *db, GError **error)
{
  if (db->disk->is_attached)
    return TRUE;
  loam_db_begin_bare (db, N_ ("Cannot bring %s up to date"));
  loam_db_run_script (db, "PRAGMA journal_mode = WAL; PRAGMA schema_version");
  loam_log_index_keep_writing (&db->disk->index);
  return loam_db_end (db, error);
}

/* Making room for the seals rewrites every page, in one transaction, which starts a log of its own.
 * A world for which that fails works as it did, and the next opening tries again. */
static void
add_seals (LoamDb *db)
{
  LoamDisk *disk = db->disk;
  if (disk->is_sealed)
    return;
  loam_db_begin_bare (db, N_ ("Cannot bring %s up to date"));
  if (loam_db_get_int (db, "PRAGMA page_size") == LOAM_PAGE_SIZE
      && disk->mirror[20] <= LOAM_SEAL_SIZE && loam_db_settle (db) == SQLITE_OK) {
    sqlite3_file_control (db->sqlite, "main", SQLITE_FCNTL_RESERVE_BYTES, &(int){ LOAM_SEAL_SIZE });
    disk->is_sealing = TRUE;
    loam_db_run_script (db, "VACUUM");
    disk->is_sealing = FALSE;
    disk->is_sealed = loam_db_ok (db);
    loam_db_settle (db);
  }
  loam_db_end (db, NULL);
}

gboolean
loam_migrate (LoamFile *file, gint64 format, GError **error)
{
  gboolean is_old = format < LOAM_FORMAT;
  if (file->mode == LOAM_STORE_READ)
    return !is_old || migrate_in_memory (file, format, error);

  if (file->keeps_format)
    return start_logging (file->db, error);

  g_autoptr (GError) failure = NULL;
  if ((!is_old || loam_backup_keep_format (file, format, &failure))
      && start_logging (file->db, &failure)
      && (!is_old || run_migrations (file->db, format, &failure))) {
    add_seals (file->db);
    return TRUE;
  }
  if (failure->code == LOAM_STORE_ERROR_FULL)
    return migrate_in_memory (file, format, error);
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}
