/* Expiring history, and deleting what nothing reaches. */
#include "store/arrow-keys.h"
#include "store/birth.h"
#include "store/days.h"
#include "store/shape.h"
#include "store/trash.h"
#include "store/upkeep.h"

#include <glib/gi18n.h>

/* Whole days of use, between the day of an entry and the day on which it expires. */
#define HISTORY_DAYS 90

/* A sweep reads the whole world, so it waits until the garbage may amount to half of the world.
 * These minimums keep a small world from being swept all the time. */
#define MIN_ROWS_PER_SWEEP 1000
#define MIN_BYTES_PER_SWEEP (256 * 1024)

/* History is cut at one point, and everything after that point stays. The cut moves back until no
 * undo or redo after it has its target before it, and no entry before it wrote after an entry after
 * it began. So whatever stays can be undone, redone and looked back from. */
static gint64
find_first_kept (LoamDb *db, gint64 cut)
{
  gint64 needed_id = cut, needed_change = G_MAXINT64;
  gint64 least_target = cut, least_change = G_MAXINT64;
  sqlite3_stmt *rows =
      loam_db_query (db, "SELECT id, target, first, last FROM actions ORDER BY id DESC");
  while (loam_db_next (db, rows)) {
    gint64 id = sqlite3_column_int64 (rows, 0), target = sqlite3_column_int64 (rows, 1);
    gint64 first = sqlite3_column_int64 (rows, 2), last = sqlite3_column_int64 (rows, 3);
    if (target > 0)
      least_target = MIN (least_target, target);
    if (first > 0)
      least_change = MIN (least_change, first);
    if (id >= needed_id || last >= needed_change) {
      needed_id = MIN (id, least_target);
      needed_change = least_change;
    }
  }
  return needed_id;
}

/* Notes that today has come, and answers whether any history expired with that. */
static gboolean
expire (LoamFile *file, gint64 today)
{
  LoamDb *db = file->db;
  loam_days_note (db, today);
  gint64 cut = loam_days_is_doubtful (db, today) ? 0 : loam_days_expire (db, HISTORY_DAYS, today);
  gint64 first_kept = cut > 0 ? find_first_kept (db, cut) : 0;
  if (!loam_db_get_int (db, "SELECT 1 FROM actions WHERE id < ?", DB_INT (first_kept)))
    return FALSE;

  loam_trash_keep_changes (file, first_kept);
  loam_db_run (db, "DELETE FROM actions WHERE id < ?", DB_INT (first_kept));
  loam_db_run (db, "DELETE FROM changes WHERE action < ? AND action != ?", DB_INT (first_kept),
               DB_INT (LOAM_NO_ACTION));
  loam_db_run (db, "DELETE FROM edits WHERE action < ?", DB_INT (first_kept));
  loam_db_run (db,
               "DELETE FROM records WHERE kind IN (?, ?, ?)"
               " AND CAST (key AS INTEGER) BETWEEN 1 AND ? - 1",
               DB_TEXT (LOAM_RECORD_REQUEST), DB_TEXT (LOAM_RECORD_TRANSCRIPT),
               DB_TEXT (LOAM_RECORD_PUSHES), DB_INT (first_kept));
  return TRUE;
}

/* Deletes rows that were kept only for an undo or a redo. A card is kept while it is in the Trash,
 * or while undo could bring it back there. */
static void
delete_leftovers (LoamDb *db)
{
  loam_db_run (db,
               "DELETE FROM records WHERE NOT live AND kind || '/' || key NOT IN"
               " (SELECT owner FROM changes WHERE place IN (?1, ?2)"
               "  UNION SELECT ?3 || '/' || CAST (key AS INTEGER) FROM records WHERE kind = ?4"
               "  AND (live OR ?4 || '/' || key IN (SELECT owner FROM changes WHERE place = ?2)))",
               DB_INT (LOAM_PLACE_FIELD), DB_INT (LOAM_PLACE_RECORD), DB_TEXT (LOAM_RECORD_CARD),
               DB_TEXT (LOAM_RECORD_TRASH));
  loam_db_run (db,
               "DELETE FROM records WHERE kind = ? AND CAST (CAST (key AS INTEGER) AS TEXT) NOT IN"
               " (SELECT key FROM records WHERE kind = ?)",
               DB_TEXT (LOAM_RECORD_SUCCESSOR), DB_TEXT (LOAM_RECORD_CARD));
  loam_db_run (db,
               "WITH cards AS (SELECT key FROM records WHERE kind = ?)"
               " DELETE FROM records WHERE kind = ? AND (" LOAM_SQL_ARROW_FROM " NOT IN cards"
               " OR " LOAM_SQL_ARROW_TO " NOT IN cards)",
               DB_TEXT (LOAM_RECORD_CARD), DB_TEXT (LOAM_RECORD_ARROW));
  loam_db_run (db,
               "DELETE FROM meta WHERE key GLOB '" LOAM_BIRTH_KEY "*' AND key NOT IN"
               " (SELECT '" LOAM_BIRTH_KEY "' || key FROM records WHERE kind = ?)",
               DB_TEXT (LOAM_RECORD_CARD));
  loam_db_run (db,
               "DELETE FROM definitions WHERE place = ?1 AND owner != ''"
               " AND replace (owner, ' class', '') NOT IN"
               " (SELECT owner FROM definitions WHERE place = ?2"
               "  UNION SELECT owner FROM changes WHERE place = ?2)",
               DB_INT (LOAM_PLACE_VARIABLE), DB_INT (LOAM_PLACE_CLASS));
}

LoamTrace *
loam_sweep_file (LoamFile *file)
{
  LoamDb *db = file->db;
  LoamTrace *trace = loam_trace_new (file);
  loam_file_save_counters (file);
  delete_leftovers (db);
  loam_trace_add_everything (trace);
  loam_trace_run (trace);

  loam_db_delete_others (db, "SELECT id FROM objects", "DELETE FROM objects WHERE id = ?",
                         trace->objects);
  loam_db_delete_others (db, "SELECT id FROM chunks", "DELETE FROM chunks WHERE id = ?",
                         trace->chunks);
  loam_db_delete_others (db, "SELECT id FROM shapes", "DELETE FROM shapes WHERE id = ?",
                         trace->shapes);
  guint left = g_hash_table_size (trace->objects) + g_hash_table_size (trace->chunks);
  loam_file_set_meta (file, "sweep at",
                      file->next.object + file->next.chunk + MIN_ROWS_PER_SWEEP + left / 2);
  return trace;
}

/* An unsaved object may still refer to a swept one. The swept object loses its id, and counts as
 * new again. */
void
loam_sweep_follow (LoamStore *store, const LoamTrace *left)
{
  g_autoptr (GArray) ids = st_vm_list_ids (store->vm);
  for (guint i = 0; i < ids->len; i++) {
    guint64 id = g_array_index (ids, guint64, i);
    if (!loam_trace_has (left, id))
      st_object_set_id (store->vm, st_vm_object_with_id (store->vm, id), 0);
  }

  GHashTableIter iter;
  gpointer id;
  g_hash_table_iter_init (&iter, store->layouts);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    if (!g_hash_table_contains (left->objects, id))
      g_hash_table_iter_remove (&iter);

  g_autoptr (GPtrArray) shapes = loam_shapes_list (store->file);
  for (guint i = 0; i < shapes->len; i++) {
    LoamShape *shape = shapes->pdata[i];
    if (!loam_id_set_has (left->shapes, shape->id))
      loam_shape_forget (store->file, shape);
  }
  g_hash_table_remove_all (store->class_shapes);
}

void
loam_store_plan_sweep (LoamStore *store)
{
  store->sweep_at_ids = loam_file_get_meta (store->file, "sweep at");
  store->sweep_at_size = store->bytes_written + loam_db_size (store->db) / 2;
}

static gboolean
sweep_is_due (LoamStore *store)
{
  const LoamCounters *next = &store->file->next;
  return next->object + next->chunk > MAX (store->sweep_at_ids, MIN_ROWS_PER_SWEEP)
         || store->bytes_written > store->sweep_at_size + MIN_BYTES_PER_SWEEP;
}

/* Sweeps if that is wanted, or if history has expired. */
static gboolean
expire_and_sweep (LoamStore *store, gint64 today, gboolean is_wanted, GError **error)
{
  g_autoptr (LoamTrace) left = NULL;
  g_return_val_if_fail (st_write_log_is_empty (store->vm), FALSE);
  loam_file_begin_writing (store->file, N_ ("Cannot do the upkeep of %s"));
  if (expire (store->file, today) || is_wanted) {
    left = loam_sweep_file (store->file);
    loam_store_plan_sweep (store);
  }
  if (!loam_file_end (store->file, error)) {
    /* Trying again at once would only fail again. */
    store->sweep_at_ids = store->file->next.object + store->file->next.chunk + MIN_ROWS_PER_SWEEP;
    return FALSE;
  }
  if (left)
    loam_sweep_follow (store, left);
  return TRUE;
}

gboolean
loam_store_sweep (LoamStore *store, GError **error)
{
  return expire_and_sweep (store, loam_days_today (), TRUE, error);
}

static gboolean
is_new_day (LoamStore *store)
{
  return store->file->path && store->upkeep_date != loam_days_today () + 1;
}

gboolean
loam_store_needs_upkeep (LoamStore *store)
{
  if (store->file->outdated
      || (store->file->keeper && loam_keeper_is_holding_back (store->file->keeper)))
    return FALSE;
  return store->file->mode != LOAM_STORE_READ && (sweep_is_due (store) || is_new_day (store));
}

gboolean
loam_store_run_upkeep (LoamStore *store, GError **error)
{
  if (!loam_store_needs_upkeep (store))
    return TRUE;

  gint64 now = st_clock_now (), today = now / G_TIME_SPAN_DAY;
  gboolean backs_up = is_new_day (store);
  store->upkeep_date = today + 1;
  return expire_and_sweep (store, today, sweep_is_due (store), error)
         && (!backs_up || loam_backup_make (store->file, now, error));
}
