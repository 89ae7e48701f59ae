#include "store/past.h"

#include "store/place.h"
#include "store/reader.h"
#include "store/shape.h"
#include "store/trace.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#define REFUSAL N_ ("Cannot read the history of %s")

gboolean
loam_history_find_moment (LoamStore *store, guint64 entry, LoamMoment *moment, GError **error)
{
  loam_file_begin (store->file, REFUSAL);
  sqlite3_stmt *row =
      loam_db_query (store->db, "SELECT first, time FROM actions WHERE id = ?", DB_INT (entry));
  if (loam_db_next (store->db, row))
    *moment = (LoamMoment){ sqlite3_column_int64 (row, 0), sqlite3_column_int64 (row, 1) };
  else
    loam_db_fail (store->db, LOAM_STORE_ERROR_NOT_FOUND,
                  _ ("There is no action %" PRId64 " in the history."), (gint64) entry);
  return loam_file_end (store->file, error);
}

static void
copy_file (LoamFile *from, LoamFile *to)
{
  loam_db_free (to->db);
  to->db = loam_db_copy (from->db);
  if (!loam_db_ok (to->db))
    loam_db_fail (from->db, to->db->error->code, "%s", to->db->error->message);
  to->next = from->next;
}

static void
write_back (LoamFile *from, LoamFile *to, gint64 first)
{
  g_autoptr (GHashTable) seen = loam_text_table_new ();
  sqlite3_stmt *rows = loam_db_query (
      from->db, "SELECT place, object, owner, name, value FROM changes WHERE seq >= ? ORDER BY seq",
      DB_INT (first));
  LoamPlace place;
  while (loam_db_ok (to->db) && loam_place_next (from, rows, &place))
    if (place.kind != LOAM_PLACE_USE && g_hash_table_add (seen, loam_place_key (&place)))
      loam_place_write (to, &place, loam_db_span (rows, 4));
}

LoamStore *
loam_store_open_past (StVm *vm, LoamStore *present, const LoamMoment *moment, GError **error)
{
  g_autoptr (LoamFile) file = loam_file_open (NULL, LOAM_STORE_SCRATCH, error);
  if (!file)
    return NULL;

  loam_file_begin (present->file, REFUSAL);
  copy_file (present->file, file);
  loam_file_begin (file, REFUSAL);
  loam_shapes_read (file);
  write_back (present->file, file, moment->change);
  if (moment->card != 0) {
    g_autofree char *owner = g_strdup_printf (LOAM_RECORD_CARD "/%" G_GINT64_FORMAT, moment->card);
    loam_place_write (file, &(LoamPlace){ LOAM_PLACE_RECORD, 0, owner, "" },
                      loam_span_of_text (""));
  }
  if (!loam_file_end (present->file, error) || !loam_file_end (file, error))
    return NULL;

  file->mode = LOAM_STORE_READ;
  file->is_new = FALSE;
  return loam_store_new (vm, g_steal_pointer (&file), error);
}

GHashTable *
loam_store_list_card_objects (LoamStore *store, GError **error)
{
  g_autoptr (LoamTrace) trace = loam_trace_new (store->file);
  loam_file_begin (store->file, N_ ("Cannot read %s"));
  sqlite3_stmt *rows = loam_db_query (store->db, "SELECT fields FROM records WHERE kind = ?",
                                      DB_TEXT (LOAM_RECORD_CARD));
  loam_trace_add_records (trace, rows);
  return loam_file_end (store->file, error) ? g_hash_table_ref (trace->objects) : NULL;
}

StValue
loam_store_read_object (LoamStore *store, guint64 id, GError **error)
{
  g_autoptr (LoamReader) reader = loam_reader_new (store);
  loam_file_begin (store->file, N_ ("Cannot read %s"));
  StValue object = loam_reader_get_object (reader, id);
  return loam_reader_end (reader, error) ? object : ST_NONE;
}
