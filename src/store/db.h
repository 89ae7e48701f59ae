/* A connection to a world's database, with its statements and its one pending error.
 *
 * All work happens between loam_db_begin() and loam_db_end(). The first thing that goes wrong in
 * between is remembered, every later statement does nothing and finds nothing, and the end rolls
 * back and reports it. So code in between checks for failure only where it must stop a loop or
 * would act on what it did not get.
 *
 * The world's thread holds the mutex from the beginning to the end, and the keeper's thread uses
 * the connection only in between. */
#pragma once

#include <sqlite3.h>

#include "loam-ids.h"
#include "loam-store.h"
#include "loam-util.h"
#include "store/codec.h"
#include "store/disk.h"

typedef struct {
  sqlite3 *sqlite;
  LoamDisk *disk; /* NULL in memory. */
  GMutex mutex;
  gboolean is_held;
  char *name;             /* Of the file, for messages. */
  GHashTable *statements; /* By the address of their text. */
  const char *refusal;    /* How an error begins: N_ ("Cannot save %s"), for the name. */
  GError *error;
  gboolean is_snapshot; /* One read transaction lasts for as long as the connection. */
  gboolean was_damaged;
} LoamDb;

LoamDb *loam_db_new_in_memory (const char *name);
LoamDb *loam_db_new_on_disk (LoamDisk *disk, const char *name); /* Takes the disk. */
/* A copy in memory. If it fails, it is the copy that has the error. */
LoamDb *loam_db_copy (LoamDb *db);
void loam_db_free (LoamDb *db);

/* Both are for a writer, outside a transaction, and keep the pending error. Settling checkpoints
 * and empties the log, or answers SQLITE_BUSY while there is a reader. Reconnecting needs an empty
 * log, and switches to another disk, or to this one at another path. */
int loam_db_settle (LoamDb *db);
void loam_db_reconnect (LoamDb *db, LoamDisk *disk, const char *path);

void loam_db_begin (LoamDb *db, const char *refusal);
gboolean loam_db_end (LoamDb *db, GError **error);
/* For the statements that cannot be in a transaction. They end with loam_db_end() too. */
void loam_db_begin_bare (LoamDb *db, const char *refusal);

static inline gboolean
loam_db_ok (const LoamDb *db)
{
  return !db->error;
}

/* Each answers FALSE. The first takes a whole message, the second what is wrong with the file. */
gboolean loam_db_fail (LoamDb *db, LoamStoreError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* Fails with the transaction's error prefix ("Cannot save …") followed by the cause. */
gboolean loam_db_refuse (LoamDb *db, LoamStoreError code, const char *cause);
/* Translates the refusal, puts the name in it, and adds the cause. */
char *loam_explain_refusal (const char *refusal, const char *name, const char *cause);
gboolean loam_db_damaged (LoamDb *db, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean loam_db_check (LoamDb *db, int status); /* Fails unless the status is SQLITE_OK. */
void loam_db_fail_checksum (LoamDb *db);         /* For the page that the disk last refused. */

typedef struct {
  int type;
  gint64 number;
  LoamSpan span;
} LoamDbArg;

#define DB_INT(n) ((LoamDbArg){ SQLITE_INTEGER, (n), LOAM_NO_SPAN })
#define DB_TEXT(text) ((LoamDbArg){ SQLITE_TEXT, 0, loam_span_of_text (text) })
#define DB_BLOB(span) ((LoamDbArg){ SQLITE_BLOB, 0, (span) })
#define DB_ARGS(...) ((const LoamDbArg[]){ { 0 }, ##__VA_ARGS__ })

/* The SQL is a string constant, followed by one DB_INT, DB_TEXT or DB_BLOB for each parameter.
 * Asking for the same SQL again restarts its statement. */
#define loam_db_query(db, sql, ...) loam_db_query_args (db, sql, DB_ARGS (__VA_ARGS__))
#define loam_db_run(db, sql, ...) loam_db_run_args (db, sql, DB_ARGS (__VA_ARGS__))
/* These answer the first column of the first row, or 0 and NULL. */
#define loam_db_get_int(db, sql, ...) loam_db_get_int_args (db, sql, DB_ARGS (__VA_ARGS__))
#define loam_db_get_bytes(db, sql, ...) loam_db_get_bytes_args (db, sql, DB_ARGS (__VA_ARGS__))
#define loam_db_get_text(db, sql, ...) loam_db_get_text_args (db, sql, DB_ARGS (__VA_ARGS__))
/* An array of gint64: the first column of every row. */
#define loam_db_list_ints(db, sql, ...) loam_db_list_ints_args (db, sql, DB_ARGS (__VA_ARGS__))

sqlite3_stmt *loam_db_query_args (LoamDb *db, const char *sql, const LoamDbArg *args);
int loam_db_run_args (LoamDb *db, const char *sql, const LoamDbArg *args); /* Rows changed. */
gint64 loam_db_get_int_args (LoamDb *db, const char *sql, const LoamDbArg *args);
GBytes *loam_db_get_bytes_args (LoamDb *db, const char *sql, const LoamDbArg *args);
char *loam_db_get_text_args (LoamDb *db, const char *sql, const LoamDbArg *args);
GArray *loam_db_list_ints_args (LoamDb *db, const char *sql, const LoamDbArg *args);
void loam_db_run_script (LoamDb *db, const char *sql);
/* Runs the second statement for each id that the first lists and that is not in the set. */
void loam_db_delete_others (LoamDb *db, const char *list_sql, const char *delete_sql,
                            GHashTable *kept);

gboolean loam_db_next (LoamDb *db, sqlite3_stmt *rows);
/* Valid until the next row. Text is never NULL, and is empty unless it is valid UTF-8. */
const char *loam_db_text (sqlite3_stmt *rows, int column);
LoamSpan loam_db_span (sqlite3_stmt *rows, int column);

guint64 loam_db_size (LoamDb *db); /* In bytes. */
