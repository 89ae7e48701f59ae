#include "store/timeline.h"

#include "store/journal.h"

static void
change_free (gpointer change)
{
  g_free (((LoamChange *) change)->place);
  g_free (change);
}

static void
add_change (LoamTimeline *timeline, LoamChange row, const LoamPlace *place, LoamSpan old_value)
{
  LoamChange *change = g_memdup2 (&row, sizeof row);
  change->place = loam_place_copy (place);
  change->was_absent = !old_value.data;
  if (place->kind == LOAM_PLACE_SLOT || place->kind == LOAM_PLACE_VARIABLE)
    change->held = loam_value_object (old_value);
  g_ptr_array_add (timeline->changes, change);

  g_autofree char *key = loam_place_key (place);
  GPtrArray *same_place = g_hash_table_lookup (timeline->places, key);
  if (!same_place)
    g_hash_table_insert (timeline->places, g_steal_pointer (&key), same_place = g_ptr_array_new ());
  g_ptr_array_add (same_place, change);

  if (change->held == 0)
    return;
  GPtrArray *holders = g_hash_table_lookup (timeline->holders, GSIZE_TO_POINTER (change->held));
  if (!holders)
    g_hash_table_insert (timeline->holders, GSIZE_TO_POINTER (change->held),
                         holders = g_ptr_array_new ());
  g_ptr_array_add (holders, change);
}

/* An action's own changes stop being current once it has a later undo or redo. */
static void
retire_reversed (LoamTimeline *timeline)
{
  g_autoptr (GHashTable) reversed = g_hash_table_new (NULL, NULL);
  for (guint i = timeline->changes->len; i-- > 0;) {
    LoamChange *change = timeline->changes->pdata[i];
    if (change->kind != LOAM_ENTRY_ACTION)
      loam_id_set_add (reversed, change->action);
    else if (loam_id_set_has (reversed, change->action))
      change->is_current = FALSE;
    change->stands = change->is_current && change->kind != LOAM_ENTRY_UNDO;
    timeline->has_automatic_elements |=
        change->stands && change->is_automatic && change->place->kind == LOAM_PLACE_CONTENTS;
  }
}

LoamTimeline *
loam_timeline_read (LoamFile *file, gint64 first_seq)
{
  LoamTimeline *timeline = g_new (LoamTimeline, 1);
  *timeline = (LoamTimeline){
    file,
    g_ptr_array_new_with_free_func (change_free),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref),
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref),
  };

  sqlite3_stmt *rows = loam_db_query (
      file->db,
      "SELECT place, object, owner, name, value, seq, e.id, a.id, e.kind, e.undone, a.actor"
      " FROM changes CROSS JOIN actions e ON e.id = action"
      " CROSS JOIN actions a ON a.id = iif (e.kind = 0, e.id, e.target)"
      " WHERE seq >= ? ORDER BY seq",
      DB_INT (first_seq));
  LoamPlace place;
  while (loam_place_next (file, rows, &place)) {
    LoamChange change = {
      .seq = sqlite3_column_int64 (rows, 5),
      .entry = sqlite3_column_int64 (rows, 6),
      .action = sqlite3_column_int64 (rows, 7),
      .kind = CLAMP (sqlite3_column_int (rows, 8), 0, LOAM_ENTRY_REDO),
      .is_current = !sqlite3_column_int (rows, 9),
      .is_automatic = g_str_equal (loam_db_text (rows, 10), LOAM_ACTOR_CARD),
      .is_routine = g_str_equal (loam_db_text (rows, 10), LOAM_ACTOR_ROUTINE),
    };
    add_change (timeline, change, &place, loam_db_span (rows, 4));
  }
  retire_reversed (timeline);
  return timeline;
}

void
loam_timeline_free (LoamTimeline *timeline)
{
  g_hash_table_unref (timeline->holders);
  g_hash_table_unref (timeline->places);
  g_ptr_array_unref (timeline->changes);
  g_free (timeline);
}

void
loam_timeline_append (LoamTimeline *timeline, gint64 entry, const LoamPlace *place,
                      LoamSpan old_value)
{
  gint64 seq = loam_journal_add_change (timeline->file, entry, place, old_value);
  add_change (timeline, (LoamChange){ .seq = seq, .entry = entry }, place, old_value);
}

LoamLaterChanges
loam_timeline_list_later (LoamTimeline *timeline, const LoamPlace *place, gint64 seq)
{
  g_autofree char *key = loam_place_key (place);
  GPtrArray *all = g_hash_table_lookup (timeline->places, key);
  if (!all)
    return (LoamLaterChanges){ 0 };

  guint low = 0, high = all->len;
  while (low < high) {
    guint middle = low + (high - low) / 2;
    if (((LoamChange *) all->pdata[middle])->seq > seq)
      high = middle;
    else
      low = middle + 1;
  }
  return (LoamLaterChanges){ (LoamChange **) all->pdata + low, all->len - low };
}

GBytes *
loam_timeline_read_before (LoamTimeline *timeline, const LoamChange *change)
{
  return loam_db_get_bytes (timeline->file->db, "SELECT value FROM changes WHERE seq = ?",
                            DB_INT (change->seq));
}

GBytes *
loam_timeline_read_after (LoamTimeline *timeline, const LoamPlace *place, gint64 seq)
{
  LoamLaterChanges later = loam_timeline_list_later (timeline, place, seq);
  return later.count > 0 ? loam_timeline_read_before (timeline, later.first[0])
                         : loam_place_read (timeline->file, place);
}
