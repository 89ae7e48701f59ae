#include "store/db.h"

#include <errno.h>
#include <glib/gi18n.h>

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

/* The connection does not always know why writing the log failed, but the log's file does. */
static int
find_system_cause (LoamDb *db, int status)
{
  if ((status & 0xFF) != SQLITE_IOERR && (status & 0xFF) != SQLITE_CANTOPEN)
    return 0;
  int cause = 0;
  sqlite3_file *log = NULL;
  if ((status & 0xFF) == SQLITE_IOERR)
    sqlite3_file_control (db->sqlite, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
  if (log && log->pMethods)
    log->pMethods->xFileControl (log, SQLITE_FCNTL_LAST_ERRNO, &cause);
  return cause != 0 ? cause : sqlite3_system_errno (db->sqlite);
}

static void
fail_with_status (LoamDb *db, int status)
{
  int cause = find_system_cause (db, status);
  if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG)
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

static gboolean
check (LoamDb *db, int status)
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

LoamDb *
loam_db_new (const char *uri, int sqlite_flags, const char *name)
{
  LoamDb *db = g_new0 (LoamDb, 1);
  db->name = g_strdup (name);
  db->refusal = N_ ("Cannot open %s");
  db->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
  sqlite_flags |= SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
  if (!check (db, sqlite3_open_v2 (uri, &db->sqlite, sqlite_flags, NULL)))
    return db;

  /* A world may come from anyone, so nothing in its schema gets to run. */
  sqlite3_db_config (db->sqlite, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_db_config (db->sqlite, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  sqlite3_db_config (db->sqlite, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  sqlite3_busy_timeout (db->sqlite, BUSY_MILLISECONDS);
  return db;
}

void
loam_db_free (LoamDb *db)
{
  g_hash_table_unref (db->statements);
  sqlite3_close (db->sqlite);
  g_clear_error (&db->error);
  g_free (db->name);
  g_free (db);
}

/* ---- Transactions ---- */

void
loam_db_begin_bare (LoamDb *db, const char *refusal)
{
  db->refusal = refusal;
}

void
loam_db_begin (LoamDb *db, const char *refusal)
{
  db->refusal = refusal;
  if (loam_db_ok (db) && sqlite3_get_autocommit (db->sqlite))
    loam_db_run (db, "BEGIN");
}

gboolean
loam_db_end (LoamDb *db, GError **error)
{
  for (sqlite3_stmt *each = NULL; db->sqlite && (each = sqlite3_next_stmt (db->sqlite, each));)
    if (sqlite3_stmt_busy (each))
      sqlite3_reset (each);

  if (db->sqlite && !db->is_snapshot) {
    if (!sqlite3_get_autocommit (db->sqlite))
      loam_db_run (db, "COMMIT");
    if (!sqlite3_get_autocommit (db->sqlite))
      sqlite3_exec (db->sqlite, "ROLLBACK", NULL, NULL, NULL);
  }
  if (loam_db_ok (db))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&db->error));
  return FALSE;
}

/* ---- Statements ---- */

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
  sqlite3_stmt *statement = g_hash_table_lookup (db->statements, sql);
  if (statement)
    sqlite3_reset (statement);
  else if (check (db, sqlite3_prepare_v2 (db->sqlite, sql, -1, &statement, NULL)))
    g_hash_table_insert (db->statements, (gpointer) sql, statement);
  else
    return NULL;

  for (int i = sqlite3_bind_parameter_count (statement); i > 0; i--)
    check (db, bind (statement, i, &args[i], lifetime));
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

GArray *
loam_db_list_ints_args (LoamDb *db, const char *sql, const LoamDbArg *args)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (gint64));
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
  if (loam_db_ok (db))
    check (db, sqlite3_exec (db->sqlite, sql, NULL, NULL, NULL));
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
