#include "store/migration.h"

#include <glib/gi18n.h>

#include "store/schema.h"
#include "store/upkeep.h"

/* For each format, the way there from the one before it. */
static const LoamMigration migrations[LOAM_FORMAT + 1] = { [2] = loam_schema_upgrade_to_2 };

static LoamMigration pretended;

gint64
loam_newest_format (void)
{
  return LOAM_FORMAT + (pretended != NULL);
}

void
loam_migration_pretend (LoamMigration migration)
{
  pretended = migration;
}

static gboolean
run_migrations (LoamDb *db, gint64 format, GError **error)
{
  g_autofree char *stamp =
      g_strdup_printf ("PRAGMA user_version = %" G_GINT64_FORMAT, loam_newest_format ());
  loam_db_begin (db, N_ ("Cannot bring %s up to date"));
  while (++format <= loam_newest_format ())
    (format <= LOAM_FORMAT ? migrations[format] : pretended) (db);
  loam_db_run_script (db, stamp);
  return loam_db_end (db, error);
}

static gboolean
move_to_memory (LoamFile *file, GError **error)
{
  LoamDb *copy = loam_db_new (":memory:", SQLITE_OPEN_READWRITE, file->db->name);
  sqlite3_backup *backup =
      loam_db_ok (copy) ? sqlite3_backup_init (copy->sqlite, "main", file->db->sqlite, "main")
                        : NULL;
  int status = backup ? sqlite3_backup_step (backup, -1) : SQLITE_NOMEM;
  sqlite3_backup_finish (backup);

  sqlite3_db_config (file->db->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  loam_db_free (file->db);
  file->db = copy;
  loam_db_begin_bare (copy, N_ ("Cannot open %s"));
  if (status != SQLITE_DONE)
    loam_db_refuse (copy, LOAM_STORE_ERROR_IO, sqlite3_errstr (status));
  return loam_db_end (copy, error);
}

gboolean
loam_migrate (LoamFile *file, gint64 format, GError **error)
{
  gboolean is_safe = file->mode == LOAM_STORE_READ ? move_to_memory (file, error)
                                                   : loam_backup_keep_format (file, format, error);
  return is_safe && run_migrations (file->db, format, error);
}
