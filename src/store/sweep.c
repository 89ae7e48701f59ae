/* Expiring history, and deleting what nothing reaches. */
#include "store/journal.h"
#include "store/shape.h"
#include "store/upkeep.h"

#include <glib/gi18n.h>

#define HISTORY_SPAN (90 * G_TIME_SPAN_DAY)

/* A sweep reads the whole world, so it waits until there may be half a world of waste. These keep a
 * small world from being swept all the time. */
#define LEAST_ROWS_PER_SWEEP 1000
#define LEAST_BYTES_PER_SWEEP (256 * 1024)

static void
expire (LoamFile *file, gint64 now)
{
  LoamDb *db = file->db;
  gint64 first_kept = loam_db_get_int (db, "SELECT id FROM actions WHERE time >= ? ORDER BY id",
                                       DB_INT (now - HISTORY_SPAN));
  if (first_kept == 0)
    first_kept = file->next.action;
  if (loam_db_run (db, "DELETE FROM actions WHERE id < ?1 OR target BETWEEN 1 AND ?1 - 1",
                   DB_INT (first_kept))
      == 0)
    return;

  loam_db_run (db, "DELETE FROM changes WHERE action < ?", DB_INT (first_kept));
  loam_db_run (db, "DELETE FROM edits WHERE action < ?", DB_INT (first_kept));
  loam_db_run (db,
               "DELETE FROM records WHERE kind IN (?, ?)"
               " AND CAST (key AS INTEGER) BETWEEN 1 AND ? - 1",
               DB_TEXT (LOAM_RECORD_REQUEST), DB_TEXT (LOAM_RECORD_TRANSCRIPT),
               DB_INT (first_kept));
}

/* What was kept only so that an undo or a redo would find it again. */
static void
delete_leftovers (LoamDb *db)
{
  loam_db_run (db,
               "DELETE FROM records WHERE NOT live AND kind || '/' || key NOT IN"
               " (SELECT owner FROM changes WHERE place IN (?, ?))",
               DB_INT (LOAM_PLACE_FIELD), DB_INT (LOAM_PLACE_RECORD));
  loam_db_run (db,
               "DELETE FROM definitions WHERE place = ?1 AND owner != ''"
               " AND replace (owner, ' class', '') NOT IN"
               " (SELECT owner FROM definitions WHERE place = ?2"
               "  UNION SELECT owner FROM changes WHERE place = ?2)",
               DB_INT (LOAM_PLACE_VARIABLE), DB_INT (LOAM_PLACE_CLASS));
}

static void
delete_others (LoamDb *db, const char *list_sql, const char *delete_sql, GHashTable *kept)
{
  g_autoptr (GArray) ids = loam_db_list_ints (db, list_sql);
  for (guint i = 0; i < ids->len; i++) {
    gint64 id = g_array_index (ids, gint64, i);
    if (!g_hash_table_contains (kept, GSIZE_TO_POINTER (id)))
      loam_db_run (db, delete_sql, DB_INT (id));
  }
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

  delete_others (db, "SELECT id FROM objects", "DELETE FROM objects WHERE id = ?", trace->objects);
  delete_others (db, "SELECT id FROM chunks", "DELETE FROM chunks WHERE id = ?", trace->chunks);
  delete_others (db, "SELECT id FROM shapes", "DELETE FROM shapes WHERE id = ?", trace->shapes);
  guint left = g_hash_table_size (trace->objects) + g_hash_table_size (trace->chunks);
  loam_file_set_meta (file, "sweep at",
                      file->next.object + file->next.chunk + LEAST_ROWS_PER_SWEEP + left / 2);
  return trace;
}

/* Something that is not saved may still hold a deleted object. It is simply new again. */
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
    if (!g_hash_table_contains (left->shapes, GSIZE_TO_POINTER (shape->id)))
      loam_shape_forget (store->file, shape);
  }
  g_hash_table_remove_all (store->class_shapes);
  loam_journal_break (store);
}

void
loam_store_plan_sweep (LoamStore *store)
{
  store->sweep_at_ids = loam_file_get_meta (store->file, "sweep at");
  store->sweep_at_size = store->bytes_written + loam_db_size (store->db) / 2;
  store->oldest_time = loam_db_get_int (store->db, "SELECT time FROM actions ORDER BY id");
}

gboolean
loam_store_sweep (LoamStore *store, GError **error)
{
  g_return_val_if_fail (st_write_log_is_empty (store->vm), FALSE);
  loam_file_begin_writing (store->file, N_ ("Cannot tidy %s"));
  expire (store->file, loam_store_now (store));
  g_autoptr (LoamTrace) left = loam_sweep_file (store->file);
  loam_store_plan_sweep (store);
  if (loam_file_end (store->file, error)) {
    loam_sweep_follow (store, left);
    return TRUE;
  }

  /* Trying again at once would only fail again. */
  store->sweep_at_ids = store->file->next.object + store->file->next.chunk + LEAST_ROWS_PER_SWEEP;
  store->oldest_time = 0;
  return FALSE;
}

static gboolean
sweep_is_due (LoamStore *store)
{
  const LoamCounters *next = &store->file->next;
  /* A day's grace lets one sweep expire a day's actions, and not one each. */
  gint64 expired = loam_store_now (store) - HISTORY_SPAN - G_TIME_SPAN_DAY;
  return next->object + next->chunk > MAX (store->sweep_at_ids, LEAST_ROWS_PER_SWEEP)
         || store->bytes_written > store->sweep_at_size + LEAST_BYTES_PER_SWEEP
         || (store->oldest_time != 0 && store->oldest_time < expired);
}

static gboolean
backup_is_due (LoamStore *store)
{
  return store->file->path && store->backed_up_on != loam_store_now (store) / G_TIME_SPAN_DAY;
}

gboolean
loam_store_needs_tidying (LoamStore *store)
{
  return store->file->mode != LOAM_STORE_READ && (sweep_is_due (store) || backup_is_due (store));
}

gboolean
loam_store_tidy (LoamStore *store, GError **error)
{
  if (store->file->mode == LOAM_STORE_READ)
    return TRUE;
  if (sweep_is_due (store) && !loam_store_sweep (store, error))
    return FALSE;
  if (!backup_is_due (store))
    return TRUE;
  store->backed_up_on = loam_store_now (store) / G_TIME_SPAN_DAY;
  return loam_backup_make (store->file, loam_store_now (store), error);
}
