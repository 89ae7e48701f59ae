#include "store/schema.h"

#include "store/trash.h"

#define DAYS_TABLE                                                                                 \
  "CREATE TABLE days (id INTEGER PRIMARY KEY, date INTEGER UNIQUE, simulated INTEGER,"             \
  " until INTEGER, used INTEGER);"

/* A commit writes each page that it touches, and an action touches at least five tables, so pages
 * are small. For the same reason nothing that every commit writes has an index. */
const char loam_schema[] =
    "PRAGMA page_size = 512;"
    "BEGIN;"
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value) WITHOUT ROWID;"
    "CREATE TABLE shapes (id INTEGER PRIMARY KEY, class TEXT, base TEXT, kind TEXT, slots TEXT);"
    "CREATE TABLE objects (id INTEGER PRIMARY KEY, shape INTEGER, body BLOB);"
    "CREATE TABLE chunks (id INTEGER PRIMARY KEY, body BLOB);"
    "CREATE TABLE definitions (place INTEGER, owner TEXT, name TEXT, value BLOB,"
    " UNIQUE (place, owner, name));"
    "CREATE TABLE records (kind TEXT, key TEXT, live INTEGER, fields BLOB, UNIQUE (kind, key));"
    "CREATE TABLE actions (id INTEGER PRIMARY KEY, time INTEGER, actor TEXT, summary TEXT,"
    " kind INTEGER, target INTEGER, batch INTEGER, undone INTEGER, outside INTEGER,"
    " first INTEGER, last INTEGER, card INTEGER DEFAULT 0);"
    "CREATE TABLE changes (seq INTEGER PRIMARY KEY, action INTEGER, place INTEGER,"
    " object INTEGER, owner TEXT, name TEXT, value BLOB);"
    "CREATE TABLE edits (seq INTEGER PRIMARY KEY, action INTEGER, class TEXT, selector TEXT,"
    " old TEXT, new TEXT);" DAYS_TABLE;

void
loam_schema_upgrade_to_2 (LoamDb *db)
{
  loam_trash_fill_from_history (db);
  loam_db_run_script (db, "ALTER TABLE actions ADD COLUMN card INTEGER DEFAULT 0");
  loam_schema_upgrade_history (db);
  loam_db_run_script (db, DAYS_TABLE);
}
