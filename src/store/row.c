#include "store/row.h"

#include <glib/gi18n.h>
#include <inttypes.h>

enum {
  FLAG_READ_ONLY = 1 << 0,
  FLAG_HAS_HASH = 1 << 1,
};

/* Stepping over this many rows costs about as much as looking one up. */
#define MAX_STEPS 12

guint32
loam_default_hash (gint64 id)
{
  return (guint32) (((guint64) id * 2654435761U) % LOAM_HASH_MAX) + 1;
}

static gboolean
parse_body (LoamSpan body, LoamRow *row)
{
  guint64 flags, hash = loam_default_hash (row->id);
  if (!loam_take_varint (&body, &flags) || flags > (FLAG_READ_ONLY | FLAG_HAS_HASH))
    return FALSE;
  if ((flags & FLAG_HAS_HASH) && !loam_take_varint (&body, &hash))
    return FALSE;
  row->read_only = (flags & FLAG_READ_ONLY) != 0;
  row->hash = hash;

  LoamItem item;
  row->slots = body;
  for (guint i = 0; i < row->shape->n_slots; i++)
    if (!loam_take_item (&body, &item))
      return FALSE;
  row->slots.length -= body.length;
  row->contents = body;
  return hash > 0 && hash <= LOAM_HASH_MAX && row->shape->kind != ST_KIND_CLASS
         && loam_shape_has_contents (row->shape) == (body.length > 0);
}

static gboolean
parse (LoamFile *file, gint64 id, gint64 shape, LoamSpan body, LoamRow *row)
{
  *row = (LoamRow){ id, loam_shape_get (file, shape) };
  return (row->shape && parse_body (body, row))
         || loam_db_damaged (file->db, _ ("object %" PRId64 " is malformed"), id);
}

static gboolean
report_missing (LoamFile *file, gint64 id)
{
  return loam_db_damaged (file->db, _ ("object %" PRId64 " is missing"), id);
}

GBytes *
loam_row_read (LoamFile *file, gint64 id, LoamRow *row)
{
  sqlite3_stmt *found =
      loam_db_query (file->db, "SELECT shape, body FROM objects WHERE id = ?", DB_INT (id));
  if (!loam_db_next (file->db, found)) {
    report_missing (file, id);
    return NULL;
  }
  gint64 shape = sqlite3_column_int64 (found, 0);
  g_autoptr (GBytes) body = loam_span_dup_bytes (loam_db_span (found, 1));
  sqlite3_reset (found);
  return parse (file, id, shape, loam_span_of_bytes (body), row) ? g_steal_pointer (&body) : NULL;
}

void
loam_row_write (LoamFile *file, const LoamRow *row)
{
  gboolean has_hash = row->hash != loam_default_hash (row->id);
  g_autoptr (GString) body = g_string_sized_new (row->slots.length + row->contents.length + 8);
  loam_put_varint (body, (row->read_only ? FLAG_READ_ONLY : 0) | (has_hash ? FLAG_HAS_HASH : 0));
  if (has_hash)
    loam_put_varint (body, row->hash);
  loam_put_span (body, row->slots);
  loam_put_span (body, row->contents);
  loam_db_run (file->db,
               "INSERT INTO objects VALUES (?1, ?2, ?3)"
               " ON CONFLICT (id) DO UPDATE SET shape = ?2, body = ?3",
               DB_INT (row->id), DB_INT (row->shape->id), DB_BLOB (loam_span_of_string (body)));
}

LoamSpan
loam_row_slot (const LoamRow *row, const char *name)
{
  LoamSpan slots = row->slots, value = loam_nil_span;
  for (int i = loam_shape_slot_index (row->shape, name); i >= 0; i--)
    loam_take_value (&slots, &value);
  return value;
}

gboolean
loam_row_cursor_read (LoamRowCursor *cursor, gint64 id, LoamRow *row)
{
  LoamDb *db = cursor->file->db;
  if (!cursor->rows || id < cursor->id || id - cursor->id > MAX_STEPS) {
    cursor->rows = loam_db_query (
        db, "SELECT id, shape, body FROM objects WHERE id >= ? ORDER BY id", DB_INT (id));
    cursor->id = 0;
  }
  while (cursor->id < id && loam_db_next (db, cursor->rows))
    cursor->id = sqlite3_column_int64 (cursor->rows, 0);

  if (cursor->id != id || id <= 0 || id > (gint64) ST_ID_MAX || !loam_db_ok (db))
    return report_missing (cursor->file, id);
  return parse (cursor->file, id, sqlite3_column_int64 (cursor->rows, 1),
                loam_db_span (cursor->rows, 2), row);
}
