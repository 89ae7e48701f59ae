/* Reading history: its entries, and the code that they changed. */
#include "store/diff.h"
#include "store/history-cards.h"
#include "store/history-private.h"
#include "store/summary.h"

#include <glib/gi18n.h>

/* An undo or a redo has no summary of its own, so it shows its target's. */
#define SELECT_ENTRIES                                                                             \
  "SELECT a.id, a.time, a.actor, t.summary, a.kind, a.target, a.undone, t.outside,"                \
  " EXISTS (SELECT 1 FROM edits WHERE seq BETWEEN t.first AND t.last AND action = t.id)"           \
  " FROM actions a JOIN actions t ON t.id = iif (a.kind = 0, a.id, a.target)"

void
loam_history_entry_free (LoamHistoryEntry *entry)
{
  g_free (entry->actor);
  g_free (entry->summary);
  g_free (entry->code);
  g_clear_pointer (&entry->cards, g_array_unref);
  g_free (entry);
}

GPtrArray *
loam_history_entries_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) loam_history_entry_free);
}

static char *
summarize (LoamEntryKind kind, const char *packed)
{
  g_autofree char *summary = loam_summary_dup_words (packed);
  if (kind == LOAM_ENTRY_UNDO)
    return g_strdup_printf (_ ("Undo: %s"), summary);
  return kind == LOAM_ENTRY_REDO ? g_strdup_printf (_ ("Redo: %s"), summary) : g_strdup (summary);
}

static LoamHistoryEntry *
entry_from_row (sqlite3_stmt *row)
{
  LoamEntryKind kind = CLAMP (sqlite3_column_int (row, 4), 0, LOAM_ENTRY_REDO);
  LoamHistoryEntry entry = {
    .id = sqlite3_column_int64 (row, 0),
    .time = sqlite3_column_int64 (row, 1),
    .actor = g_strdup (loam_db_text (row, 2)),
    .summary = summarize (kind, loam_db_text (row, 3)),
    .code = loam_summary_dup_code (loam_db_text (row, 3)),
    .kind = kind,
    .target = sqlite3_column_int64 (row, 5),
    .undone = sqlite3_column_int (row, 6) != 0,
    .has_outside_effect = sqlite3_column_int (row, 7) != 0,
    .changes_code = sqlite3_column_int (row, 8) != 0,
  };
  return g_memdup2 (&entry, sizeof entry);
}

LoamHistoryEntry *
loam_history_read_entry (LoamStore *store, gint64 id)
{
  sqlite3_stmt *row = loam_db_query (store->db, SELECT_ENTRIES " WHERE a.id = ?", DB_INT (id));
  return loam_db_next (store->db, row) ? entry_from_row (row) : NULL;
}

GPtrArray *
loam_history_list (LoamStore *store, const LoamHistoryFilter *filter, GError **error)
{
  LoamHistoryFilter wanted = filter ? *filter : (LoamHistoryFilter){ 0 };
  g_autoptr (GPtrArray) entries = loam_history_entries_new ();
  loam_file_begin (store->file, N_ ("Cannot read the history of %s"));
  g_autoptr (GHashTable) cards =
      wanted.card || wanted.with_cards ? loam_history_map_cards (store, wanted.card) : NULL;

  sqlite3_stmt *rows = loam_db_query (
      store->db, SELECT_ENTRIES " WHERE a.id < ? AND (? OR a.actor != ?) ORDER BY a.id DESC",
      DB_INT (wanted.before ? (gint64) wanted.before : G_MAXINT64), DB_INT (wanted.with_automatic),
      DB_TEXT (LOAM_ACTOR_CARD));
  while ((wanted.limit == 0 || entries->len < wanted.limit) && loam_db_next (store->db, rows)) {
    gint64 subject = sqlite3_column_int64 (rows, sqlite3_column_int (rows, 4) == 0 ? 0 : 5);
    GArray *changed = cards ? g_hash_table_lookup (cards, GSIZE_TO_POINTER (subject)) : NULL;
    if (wanted.card && !changed)
      continue;
    LoamHistoryEntry *entry = entry_from_row (rows);
    entry->cards = changed && wanted.with_cards ? g_array_ref (changed) : NULL;
    g_ptr_array_add (entries, entry);
  }
  return loam_file_end (store->file, error) ? g_steal_pointer (&entries) : NULL;
}

/* ---- Code ---- */

#define SELECT_EDITS "SELECT a.id, a.time, a.actor, a.summary, class, selector, old, new"

static void
code_change_free (gpointer data)
{
  LoamCodeChange *change = data;
  g_free (change->actor);
  g_free (change->summary);
  g_free (change->class_name);
  g_free (change->selector);
  g_free (change->before);
  g_free (change->after);
  g_free (change->diff);
  g_free (change);
}

static LoamCodeChange *
code_change_from_row (sqlite3_stmt *row)
{
  LoamCodeChange change = {
    .action = sqlite3_column_int64 (row, 0),
    .time = sqlite3_column_int64 (row, 1),
    .actor = g_strdup (loam_db_text (row, 2)),
    .summary = loam_summary_dup_words (loam_db_text (row, 3)),
    .class_name = g_strdup (loam_db_text (row, 4)),
    .selector = *loam_db_text (row, 5) ? g_strdup (loam_db_text (row, 5)) : NULL,
    .before = loam_span_dup_text (loam_db_span (row, 6)),
    .after = loam_span_dup_text (loam_db_span (row, 7)),
  };
  return g_memdup2 (&change, sizeof change);
}

/* An action that rewrote a method several times shows as having done so once. */
static void
add_merging (GPtrArray *changes, LoamCodeChange *change)
{
  LoamCodeChange *last = changes->len > 0 ? changes->pdata[changes->len - 1] : NULL;
  if (last && last->action == change->action && g_str_equal (last->class_name, change->class_name)
      && g_strcmp0 (last->selector, change->selector) == 0) {
    loam_take_string (&last->before, g_steal_pointer (&change->before));
    code_change_free (change);
  } else {
    g_ptr_array_add (changes, change);
  }
}

/* The edits of one method must come newest first. Ends the transaction. */
static GPtrArray *
read_code_changes (LoamStore *store, sqlite3_stmt *rows, GError **error)
{
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (code_change_free);
  while (loam_db_next (store->db, rows))
    add_merging (changes, code_change_from_row (rows));

  for (guint i = changes->len; i-- > 0;) {
    LoamCodeChange *change = changes->pdata[i];
    change->diff = loam_diff_lines (change->before, change->after);
    if (g_strcmp0 (change->before, change->after) == 0)
      g_ptr_array_remove_index (changes, i);
  }
  return loam_file_end (store->file, error) ? g_steal_pointer (&changes) : NULL;
}

GPtrArray *
loam_history_list_code (LoamStore *store, guint64 action, GError **error)
{
  loam_file_begin (store->file, N_ ("Cannot read the history of %s"));
  sqlite3_stmt *rows = loam_db_query (
      store->db,
      SELECT_EDITS " FROM actions a JOIN edits ON seq BETWEEN first AND last AND action = a.id"
                   " WHERE a.id = (SELECT iif (kind = 0, id, target) FROM actions WHERE id = ?)"
                   " ORDER BY class, selector, seq DESC",
      DB_INT (action));
  return read_code_changes (store, rows, error);
}

GPtrArray *
loam_history_list_versions (LoamStore *store, const char *class_name, const char *selector,
                            GError **error)
{
  loam_file_begin (store->file, N_ ("Cannot read the history of %s"));
  sqlite3_stmt *rows = loam_db_query (store->db,
                                      SELECT_EDITS " FROM edits JOIN actions a ON a.id = action"
                                                   " WHERE class = ? AND selector = ?"
                                                   " ORDER BY seq DESC",
                                      DB_TEXT (class_name), DB_TEXT (selector ? selector : ""));
  return read_code_changes (store, rows, error);
}
