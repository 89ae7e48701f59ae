#include "store/db.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "store/descriptor.h"

/* How long to wait for a reader, which holds up only checkpoints and recovery. */
#define BUSY_MILLISECONDS 3000

G_DEFINE_QUARK (loam - store - error - quark, loam_store_error)

gboolean
loam_db_fail (LoamDb *db, LoamStoreError code, const char *format, ...)
{
  if (db->error)
    return FALSE;
  va_list args;
  va_start (args, format);
  db->error = g_error_new_valist (LOAM_STORE_ERROR, code, format, args);
  va_end (args);
  db->was_damaged |= code == LOAM_STORE_ERROR_DAMAGED;
  return FALSE;
}

char *
loam_explain_refusal (const char *refusal, const char *name, const char *cause)
{
  g_autoptr (GString) start = g_string_new (_ (refusal));
  g_string_replace (start, "%s", name, 1);
  /* Translators: what failed, as in “Cannot save notes.loam”, and why, as in “it is read-only.” */
  return g_strdup_printf (C_ ("failure and cause", "%s: %s"), start->str, cause);
}

gboolean
loam_db_refuse (LoamDb *db, LoamStoreError code, const char *cause)
{
  g_autofree char *message = loam_explain_refusal (db->refusal, db->name, cause);
  return loam_db_fail (db, code, "%s", message);
}

gboolean
loam_db_damaged (LoamDb *db, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *cause = g_strdup_vprintf (format, args);
  va_end (args);
  g_autofree char *valid = g_utf8_make_valid (cause, -1);
  g_autofree char *damage = g_strdup_printf (_ ("it is damaged (%s)."), valid);
  return loam_db_refuse (db, LOAM_STORE_ERROR_DAMAGED, damage);
}

void
loam_db_fail_checksum (LoamDb *db)
{
  if (db->disk->is_torn)
    loam_db_damaged (db, _ ("it was copied in the middle of a save, or has lost its log"));
  else if (db->disk->bad_page == 0)
    loam_db_damaged (db, _ ("a page in its log does not match its checksum"));
  else
    loam_db_damaged (db, _ ("page %" PRId64 " does not match its checksum"), db->disk->bad_page);
}

static int
find_system_cause (LoamDb *db, int status)
{
  if ((status & 0xFF) != SQLITE_IOERR && (status & 0xFF) != SQLITE_CANTOPEN)
    return 0;
  int cause = db->disk ? db->disk->cause : 0;
  if (db->disk)
    db->disk->cause = 0;
  return cause != 0 ? cause : sqlite3_system_errno (db->sqlite);
}

static void
fail_with_status (LoamDb *db, int status)
{
  if (db->disk && status == SQLITE_IOERR_DATA) {
    loam_db_fail_checksum (db);
    return;
  }
  int cause = find_system_cause (db, status);
  if (loam_errno_is_full (cause))
    status = SQLITE_FULL;

  switch (status & 0xFF) {
  case SQLITE_FULL:
    loam_db_refuse (db, LOAM_STORE_ERROR_FULL,
                    _ ("the disk is full. What was saved before is unharmed. Make room, "
                       "and try again."));
    break;
  case SQLITE_CORRUPT:
  case SQLITE_NOTADB:
  case SQLITE_CONSTRAINT:
  case SQLITE_MISMATCH:
  case SQLITE_ERROR: /* The statements are fixed, so it is the tables that are wrong. */
    loam_db_damaged (db, "%s", sqlite3_errmsg (db->sqlite));
    break;
  case SQLITE_READONLY:
    loam_db_refuse (db, LOAM_STORE_ERROR_READ_ONLY, _ ("it is read-only."));
    break;
  case SQLITE_BUSY:
  case SQLITE_LOCKED:
    loam_db_refuse (db, LOAM_STORE_ERROR_IN_USE,
                    _ ("another program is using it. Close that, and try again."));
    break;
  default: {
    g_autofree char *words =
        g_strconcat (cause != 0 ? g_strerror (cause) : sqlite3_errstr (status), ".", NULL);
    loam_db_refuse (db, LOAM_STORE_ERROR_IO, words);
  }
  }
}

gboolean
loam_db_check (LoamDb *db, int status)
{
  if (status != SQLITE_OK)
    fail_with_status (db, status);
  return status == SQLITE_OK;
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

/* ---- Connecting ---- */

static void
lock_db (LoamDb *db)
{
  if (!db->is_held)
    g_mutex_lock (&db->mutex);
  db->is_held = TRUE;
}

static void
unlock_db (LoamDb *db)
{
  if (db->is_held)
    g_mutex_unlock (&db->mutex);
  db->is_held = FALSE;
}

static int
connect_to (LoamDb *db, const char *name, int sqlite_flags, const char *vfs)
{
  int status = sqlite3_open_v2 (name, &db->sqlite, sqlite_flags | SQLITE_OPEN_NOMUTEX, vfs);
  if (status != SQLITE_OK)
    return status;

  /* A world may come from anyone, so nothing in its schema gets to run. */
  sqlite3_db_config (db->sqlite, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_db_config (db->sqlite, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  sqlite3_db_config (db->sqlite, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  sqlite3_busy_timeout (db->sqlite, BUSY_MILLISECONDS);
  sqlite3_extended_result_codes (db->sqlite, TRUE);
  return sqlite3_exec (db->sqlite, "PRAGMA temp_store = MEMORY; PRAGMA cell_size_check = ON", NULL,
                       NULL, NULL);
}

/* Automatic checkpoints are off, because only the keeper checks that the file is still ours before
 * writing to it. */
static int
connect_to_disk (LoamDb *db)
{
  LoamDisk *disk = db->disk;
  int status =
      connect_to (db, disk->path, disk->is_writer ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY,
                  disk->vfs.zName);
  if (status != SQLITE_OK)
    return status;
  sqlite3_db_config (db->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  sqlite3_wal_autocheckpoint (db->sqlite, 0);
  /* Only some builds of SQLite clear deleted data by default. */
  status = sqlite3_exec (db->sqlite,
                         "PRAGMA synchronous = NORMAL; PRAGMA cache_size = -8000;"
                         "PRAGMA secure_delete = ON",
                         NULL, NULL, NULL);
  if (status == SQLITE_OK && disk->is_writer)
    loam_log_index_keep_writing (&disk->index);
  return status;
}

static LoamDb *
allocate (const char *name)
{
  LoamDb *db = g_new0 (LoamDb, 1);
  g_mutex_init (&db->mutex);
  db->name = g_strdup (name);
  db->refusal = N_ ("Cannot open %s");
  db->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
  return db;
}

LoamDb *
loam_db_new_in_memory (const char *name)
{
  LoamDb *db = allocate (name);
  loam_db_check (db, connect_to (db, ":memory:", SQLITE_OPEN_READWRITE, NULL));
  return db;
}

LoamDb *
loam_db_new_on_disk (LoamDisk *disk, const char *name)
{
  LoamDb *db = allocate (name);
  db->disk = disk;
  db->is_snapshot = !disk->is_writer;
  loam_db_check (db, connect_to_disk (db));
  return db;
}

LoamDb *
loam_db_copy (LoamDb *db)
{
  LoamDb *copy = loam_db_new_in_memory (db->name);
  gboolean was_held = db->is_held;
  lock_db (db);
  sqlite3_backup *backup =
      loam_db_ok (copy) ? sqlite3_backup_init (copy->sqlite, "main", db->sqlite, "main") : NULL;
  int status = backup ? sqlite3_backup_step (backup, -1) : SQLITE_NOMEM;
  sqlite3_backup_finish (backup);
  copy->refusal = db->refusal;
  copy->disk = db->disk; /* Borrowed for its errno. */
  loam_db_check (copy, status == SQLITE_DONE ? SQLITE_OK : status);
  copy->disk = NULL;
  if (!was_held)
    unlock_db (db);
  return copy;
}

static void
disconnect (LoamDb *db)
{
  g_hash_table_remove_all (db->statements);
  sqlite3_close (g_steal_pointer (&db->sqlite));
}

/* While a reader is active, a checkpoint would move only some pages, leaving a file that is invalid
 * without its log. A reader that starts after the check sees the whole log, so it is harmless. */
int
loam_db_settle (LoamDb *db)
{
  LoamDisk *disk = db->disk;
  if (loam_disk_get_log_size (disk) == 0)
    return SQLITE_OK;
  if (loam_log_index_has_readers (&disk->index))
    return SQLITE_BUSY;
  sqlite3_busy_timeout (db->sqlite, 0);
  int status =
      sqlite3_wal_checkpoint_v2 (db->sqlite, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
  sqlite3_busy_timeout (db->sqlite, BUSY_MILLISECONDS);
  return status;
}

/* If connecting fails, so does the next statement, with the same cause. */
void
loam_db_reconnect (LoamDb *db, LoamDisk *disk, const char *path)
{
  disconnect (db);
  if (disk) {
    loam_disk_free (db->disk);
    db->disk = disk;
  } else {
    loam_disk_detach_log (db->disk);
    loam_set_string (&db->disk->path, path);
  }
  connect_to_disk (db);
}

void
loam_db_free (LoamDb *db)
{
  disconnect (db);
  g_clear_pointer (&db->disk, loam_disk_free);
  g_hash_table_unref (db->statements);
  unlock_db (db);
  g_mutex_clear (&db->mutex);
  g_clear_error (&db->error);
  g_free (db->name);
  g_free (db);
}

/* ---- Transactions ---- */

void
loam_db_begin_bare (LoamDb *db, const char *refusal)
{
  lock_db (db);
  db->refusal = refusal;
}

void
loam_db_begin (LoamDb *db, const char *refusal)
{
  loam_db_begin_bare (db, refusal);
  if (loam_db_ok (db) && sqlite3_get_autocommit (db->sqlite))
    loam_db_run (db, "BEGIN");
}

/* After a failure the COMMIT does nothing, so the transaction is still open and is rolled back. */
gboolean
loam_db_end (LoamDb *db, GError **error)
{
  lock_db (db);
  for (sqlite3_stmt *each = NULL; db->sqlite && (each = sqlite3_next_stmt (db->sqlite, each));)
    if (sqlite3_stmt_busy (each))
      sqlite3_reset (each);

  if (db->sqlite && !db->is_snapshot) {
    if (!sqlite3_get_autocommit (db->sqlite))
      loam_db_run (db, "COMMIT");
    if (!sqlite3_get_autocommit (db->sqlite))
      sqlite3_exec (db->sqlite, "ROLLBACK", NULL, NULL, NULL);
  }
  unlock_db (db);
  if (loam_db_ok (db))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&db->error));
  return FALSE;
}

/* ---- Statements ---- */

/* A statement outside begin and end is a bug: it would hold the mutex and block the keeper. */
static void
require_begun (LoamDb *db)
{
  g_warn_if_fail (db->is_held || !db->disk);
  lock_db (db);
}

static int
bind (sqlite3_stmt *statement, int index, const LoamDbArg *arg, sqlite3_destructor_type lifetime)
{
  if (arg->type == SQLITE_INTEGER)
    return sqlite3_bind_int64 (statement, index, arg->number);
  if (arg->type == SQLITE_BLOB)
    return sqlite3_bind_blob64 (statement, index, arg->span.data, arg->span.length, lifetime);
  return sqlite3_bind_text64 (statement, index, (const char *) arg->span.data, arg->span.length,
                              lifetime, SQLITE_UTF8);
}

static sqlite3_stmt *
prepare (LoamDb *db, const char *sql, const LoamDbArg *args, sqlite3_destructor_type lifetime)
{
  if (!loam_db_ok (db))
    return NULL;
  require_begun (db);
  sqlite3_stmt *statement = g_hash_table_lookup (db->statements, sql);
  if (statement)
    sqlite3_reset (statement);
  else if (loam_db_check (db, sqlite3_prepare_v2 (db->sqlite, sql, -1, &statement, NULL)))
    g_hash_table_insert (db->statements, (gpointer) sql, statement);
  else
    return NULL;

  for (int i = sqlite3_bind_parameter_count (statement); i > 0; i--)
    loam_db_check (db, bind (statement, i, &args[i], lifetime));
  return statement;
}

gboolean
loam_db_next (LoamDb *db, sqlite3_stmt *rows)
{
  if (!loam_db_ok (db))
    return FALSE;
  int status = sqlite3_step (rows);
  if (status != SQLITE_ROW && status != SQLITE_DONE)
    fail_with_status (db, status);
  return status == SQLITE_ROW;
}

sqlite3_stmt *
loam_db_query_args (LoamDb *db, const char *sql, const LoamDbArg *args)
{
  return prepare (db, sql, args, SQLITE_TRANSIENT);
}

int
loam_db_run_args (LoamDb *db, const char *sql, const LoamDbArg *args)
{
  sqlite3_stmt *statement = prepare (db, sql, args, SQLITE_STATIC);
  while (loam_db_next (db, statement))
    continue;
  return loam_db_ok (db) ? sqlite3_changes (db->sqlite) : 0;
}

gint64
loam_db_get_int_args (LoamDb *db, const char *sql, const LoamDbArg *args)
{
  sqlite3_stmt *row = prepare (db, sql, args, SQLITE_STATIC);
  gint64 number = loam_db_next (db, row) ? sqlite3_column_int64 (row, 0) : 0;
  sqlite3_reset (row);
  return number;
}

GBytes *
loam_db_get_bytes_args (LoamDb *db, const char *sql, const LoamDbArg *args)
{
  sqlite3_stmt *row = prepare (db, sql, args, SQLITE_STATIC);
  GBytes *bytes = loam_db_next (db, row) ? loam_span_dup_bytes (loam_db_span (row, 0)) : NULL;
  sqlite3_reset (row);
  return bytes;
}

char *
loam_db_get_text_args (LoamDb *db, const char *sql, const LoamDbArg *args)
{
  g_autoptr (GBytes) bytes = loam_db_get_bytes_args (db, sql, args);
  return loam_span_dup_text (loam_span_of_bytes (bytes));
}

GArray *
loam_db_list_ints_args (LoamDb *db, const char *sql, const LoamDbArg *args)
{
  GArray *numbers = loam_ids_new ();
  sqlite3_stmt *rows = prepare (db, sql, args, SQLITE_STATIC);
  while (loam_db_next (db, rows)) {
    gint64 number = sqlite3_column_int64 (rows, 0);
    g_array_append_val (numbers, number);
  }
  return numbers;
}

void
loam_db_run_script (LoamDb *db, const char *sql)
{
  require_begun (db);
  if (loam_db_ok (db))
    loam_db_check (db, sqlite3_exec (db->sqlite, sql, NULL, NULL, NULL));
}

void
loam_db_delete_others (LoamDb *db, const char *list_sql, const char *delete_sql, GHashTable *kept)
{
  g_autoptr (GArray) ids = loam_db_list_ints (db, list_sql);
  for (guint i = 0; i < ids->len; i++) {
    gint64 id = g_array_index (ids, gint64, i);
    if (!loam_id_set_has (kept, id))
      loam_db_run (db, delete_sql, DB_INT (id));
  }
}

const char *
loam_db_text (sqlite3_stmt *rows, int column)
{
  const char *text = (const char *) sqlite3_column_text (rows, column);
  return text && g_utf8_validate (text, -1, NULL) ? text : "";
}

LoamSpan
loam_db_span (sqlite3_stmt *rows, int column)
{
  const guint8 *data = sqlite3_column_blob (rows, column);
  if (data)
    return (LoamSpan){ data, sqlite3_column_bytes (rows, column) };
  return loam_span_of_text (sqlite3_column_type (rows, column) == SQLITE_NULL ? NULL : "");
}

guint64
loam_db_size (LoamDb *db)
{
  return loam_db_get_int (db, "PRAGMA page_count") * loam_db_get_int (db, "PRAGMA page_size");
}
