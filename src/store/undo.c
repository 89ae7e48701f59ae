/* Choosing what to undo or redo, and finding what stands in the way. swap.h does the rest. */
#include "store/history-private.h"
#include "store/journal.h"
#include "store/swap.h"

#include <glib/gi18n.h>
#include <inttypes.h>

/* More than this many conflicts are counted in a message, not named. */
#define MOST_NAMED 5
#define MOST_SUMMARY_CHARS 60

typedef struct {
  LoamStore *store;
  LoamDb *db;
  LoamUndo *result;
  gboolean is_redo;
  gint64 batch;      /* For a redo, the id of the first entry of the undo that it reverses. */
  gint64 mark;       /* Only changes from this one on are the targets'. */
  GArray *targets;   /* Of gint64: the actions that were asked for. */
  GArray *conflicts; /* Of gint64: standing actions that would have to be undone first. */
  GHashTable *involved;
} Request;

void
loam_undo_clear (LoamUndo *undo)
{
  g_clear_pointer (&undo->entries, g_ptr_array_unref);
  g_clear_pointer (&undo->records, g_ptr_array_unref);
  g_clear_pointer (&undo->conflicts, g_ptr_array_unref);
}

static Request
begin_request (LoamStore *store, const char *refusal, LoamUndo *result)
{
  *result = (LoamUndo){ loam_history_entries_new (), loam_record_array_new (),
                        loam_history_entries_new () };
  loam_file_begin_writing (store->file, refusal);
  return (Request){
    .store = store,
    .db = store->db,
    .result = result,
    .targets = g_array_new (FALSE, FALSE, sizeof (gint64)),
    .conflicts = g_array_new (FALSE, FALSE, sizeof (gint64)),
    .involved = g_hash_table_new (NULL, NULL),
  };
}

static void
request_clear (Request *request)
{
  g_array_unref (request->targets);
  g_array_unref (request->conflicts);
  g_hash_table_unref (request->involved);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static void
involve (Request *request, GArray *list, gint64 action)
{
  if (g_hash_table_add (request->involved, GSIZE_TO_POINTER (action)))
    g_array_append_val (list, action);
}

static int
compare_ascending (gconstpointer a, gconstpointer b)
{
  gint64 first = *(const gint64 *) a, second = *(const gint64 *) b;
  return (first > second) - (first < second);
}

/* Of gint64, ascending. */
static GArray *
list_changes (Request *request, GArray *actions)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (gint64));
  for (guint i = 0; i < actions->len; i++) {
    g_autoptr (GArray) changes = loam_db_list_ints (
        request->db,
        "SELECT seq FROM actions JOIN changes ON seq BETWEEN max (first, ?2) AND last"
        " WHERE id = ?1 AND action = ?1",
        DB_INT (g_array_index (actions, gint64, i)), DB_INT (request->mark));
    g_array_append_vals (all, changes->data, changes->len);
  }
  g_array_sort (all, compare_ascending);
  return all;
}

/* ---- Conflicts ---- */

static gint64
first_change (Request *request)
{
  gint64 first = G_MAXINT64;
  g_autoptr (GList) actions = g_hash_table_get_keys (request->involved);
  for (GList *each = actions; each; each = each->next)
    first = MIN (first, loam_db_get_int (request->db, "SELECT first FROM actions WHERE id = ?",
                                         DB_INT (GPOINTER_TO_SIZE (each->data))));
  return MAX (first, request->mark);
}

/* One pass through history, in which an action that writes where an involved one wrote before
 * becomes involved itself. */
static void
find_later_writers (Request *request)
{
  g_autoptr (GHashTable) written = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  sqlite3_stmt *rows =
      loam_db_query (request->db,
                     "SELECT place, object, owner, name, value IS NULL, action, undone"
                     " FROM changes CROSS JOIN actions ON id = action WHERE seq >= ? ORDER BY seq",
                     DB_INT (first_change (request)));

  LoamPlace place;
  while (loam_db_next (request->db, rows)
         && loam_place_from_row (request->store->file, rows, 0, &place)) {
    gint64 action = sqlite3_column_int64 (rows, 5);
    g_autofree char *key = loam_place_key (&place);
    if (!sqlite3_column_int (rows, 6) && g_hash_table_contains (written, key))
      involve (request, request->conflicts, action);
    if (!g_hash_table_contains (request->involved, GSIZE_TO_POINTER (action))
        || place.kind == LOAM_PLACE_USE)
      continue;

    g_hash_table_add (written, g_steal_pointer (&key));
    gboolean removes_class = place.kind == LOAM_PLACE_CLASS && sqlite3_column_int (rows, 4);
    place.kind = LOAM_PLACE_USE;
    if (removes_class)
      g_hash_table_add (written, loam_place_key (&place));
  }
}

static gboolean
share_a_place (Request *request, gint64 one, gint64 other)
{
  return loam_db_get_int (
      request->db,
      "SELECT 1 FROM (SELECT place, object, owner, name FROM actions JOIN changes"
      " ON seq BETWEEN first AND last AND action = id WHERE id = ? AND place != ?"
      " INTERSECT SELECT place, object, owner, name FROM actions JOIN changes"
      " ON seq BETWEEN first AND last AND action = id WHERE id = ?)",
      DB_INT (one), DB_INT (LOAM_PLACE_USE), DB_INT (other));
}

/* An older action counts as later if it was redone while this one was undone, unless the two were
 * undone one after the other: then this one's values were built on the older one's. */
static void
find_redone_writers (Request *request)
{
  g_autoptr (GArray) redone = loam_db_list_ints (
      request->db,
      "SELECT DISTINCT other.id FROM actions redo CROSS JOIN actions other ON other.id = "
      "redo.target"
      " WHERE redo.id > ?1 AND redo.kind = ?2 AND NOT other.undone AND ?3 ="
      " (SELECT kind FROM actions WHERE target = other.id AND id < ?1 ORDER BY id DESC)",
      DB_INT (request->batch), DB_INT (LOAM_ENTRY_REDO), DB_INT (LOAM_ENTRY_UNDO));

  for (guint i = 0; i < redone->len; i++) {
    gint64 other = g_array_index (redone, gint64, i);
    for (guint j = 0; j < request->targets->len; j++)
      if (share_a_place (request, other, g_array_index (request->targets, gint64, j)))
        involve (request, request->conflicts, other);
  }
}

static void
find_conflicts (Request *request)
{
  if (request->is_redo)
    find_redone_writers (request);

  /* Actions overlap in time, so one that has just been found may have earlier changes. */
  guint known;
  do {
    known = request->conflicts->len;
    find_later_writers (request);
  } while (request->conflicts->len > known);
  g_array_sort (request->conflicts, compare_ascending);
}

static void
put_entry_name (GString *out, const LoamHistoryEntry *entry)
{
  glong length = g_utf8_strlen (entry->summary, -1);
  g_autofree char *start = g_utf8_substring (entry->summary, 0, MIN (length, MOST_SUMMARY_CHARS));
  g_string_append_printf (out, "%" G_GUINT64_FORMAT " (%s%s)", entry->id,
                          g_strdelimit (start, "\n", ' '), length > MOST_SUMMARY_CHARS ? "…" : "");
}

static void
read_entries (Request *request, GArray *ids, GPtrArray *entries)
{
  for (guint i = ids->len; i-- > 0;) {
    LoamHistoryEntry *entry =
        loam_history_read_entry (request->store, g_array_index (ids, gint64, i));
    if (entry)
      g_ptr_array_add (entries, entry);
  }
}

static void
refuse_for_conflicts (Request *request)
{
  GPtrArray *conflicts = request->result->conflicts;
  read_entries (request, request->conflicts, conflicts);
  g_autoptr (LoamHistoryEntry) target =
      loam_history_read_entry (request->store, g_array_index (request->targets, gint64, 0));
  if (!target)
    return;

  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) later = g_string_new (NULL);
  put_entry_name (name, target);
  for (guint i = 0; i < MIN (conflicts->len, MOST_NAMED); i++)
    put_entry_name (g_string_append (later, i > 0 ? ", " : ""), conflicts->pdata[i]);
  if (conflicts->len > MOST_NAMED) {
    guint rest = conflicts->len - MOST_NAMED;
    g_autofree char *named = g_strdup (later->str);
    /* Translators: %s is a list of actions. */
    g_string_printf (later, ngettext ("%s and %u more", "%s and %u more", rest), named, rest);
  }
  loam_db_fail (
      request->db, LOAM_STORE_ERROR_CONFLICT,
      request->is_redo
          ? ngettext ("Cannot redo action %s by itself: it conflicts with the later action %s.",
                      "Cannot redo action %s by itself: it conflicts with the later actions %s.",
                      conflicts->len)
          : ngettext ("Cannot undo action %s by itself: it conflicts with the later action %s.",
                      "Cannot undo action %s by itself: it conflicts with the later actions %s.",
                      conflicts->len),
      name->str, later->str);
}

/* Redo must not bring back instances, subclasses or methods of a class that is gone. */
static void
require_classes (Request *request, gint64 action)
{
  g_autoptr (GBytes) missing =
      loam_db_get_bytes (request->db,
                         "WITH own AS (SELECT place, owner FROM actions JOIN changes"
                         "  ON seq BETWEEN first AND last AND action = id WHERE id = ?1)"
                         " SELECT owner FROM own WHERE place = ?2"
                         " EXCEPT SELECT owner FROM own WHERE place = ?3"
                         " EXCEPT SELECT owner FROM definitions WHERE place = ?3",
                         DB_INT (action), DB_INT (LOAM_PLACE_USE), DB_INT (LOAM_PLACE_CLASS));
  g_autofree char *name = loam_span_dup_text (loam_span_of_bytes (missing));
  if (name)
    loam_db_fail (request->db, LOAM_STORE_ERROR_CONFLICT,
                  _ ("Cannot redo action %" PRId64
                     ": it needs the class %s, which is gone. Bring that back first."),
                  action, name);
}

/* ---- Doing it ---- */

static void
swap_actions (Request *request, LoamSwap *swap, GArray *actions, gboolean forwards)
{
  g_autoptr (GArray) changes = list_changes (request, actions);
  for (guint i = 0; i < changes->len; i++)
    loam_swap_change (swap, g_array_index (changes, gint64, forwards ? i : changes->len - 1 - i));
}

/* Entries that were made together share a batch, and are reversed together. */
static void
record_reversal (Request *request, GArray *actions, LoamEntryKind kind)
{
  LoamCounters *next = &request->store->file->next;
  gint64 batch = next->action;
  g_array_sort (actions, compare_ascending);
  for (guint i = 0; i < actions->len; i++) {
    gint64 action =
        g_array_index (actions, gint64, kind == LOAM_ENTRY_REDO ? i : actions->len - 1 - i);
    loam_db_run (request->db, "UPDATE actions SET undone = ? WHERE id = ?",
                 DB_INT (kind == LOAM_ENTRY_UNDO), DB_INT (action));
    loam_db_run (request->db, "INSERT INTO actions VALUES (?, ?, ?, '', ?, ?, ?, 0, 0, 0, 0)",
                 DB_INT (next->action++), DB_INT (loam_store_now (request->store)),
                 DB_TEXT (LOAM_ACTOR_USER), DB_INT (kind), DB_INT (action), DB_INT (batch));
  }
  if (actions->len > 0)
    loam_db_run (request->db,
                 "UPDATE actions SET undone = 1 WHERE id > ?1 AND id < ?2 AND NOT undone"
                 " AND target IN (SELECT target FROM actions WHERE id >= ?2)",
                 DB_INT (g_array_index (actions, gint64, 0)), DB_INT (batch));
  read_entries (request, actions, request->result->entries);
}

static gboolean
carry_out (Request *request, gboolean with_later, GError **error)
{
  g_autoptr (LoamSwap) swap = loam_swap_new (request->store);
  if (loam_db_ok (request->db))
    find_conflicts (request);
  if (request->conflicts->len > 0 && !with_later)
    refuse_for_conflicts (request);

  GArray *undone = request->conflicts;
  if (!request->is_redo)
    g_array_append_vals (undone, request->targets->data, request->targets->len);
  swap_actions (request, swap, undone, FALSE);
  record_reversal (request, undone, LOAM_ENTRY_UNDO);

  if (request->is_redo) {
    swap_actions (request, swap, request->targets, TRUE);
    record_reversal (request, request->targets, LOAM_ENTRY_REDO);
    for (guint i = 0; i < request->targets->len; i++)
      require_classes (request, g_array_index (request->targets, gint64, i));
  }
  if (loam_swap_finish (swap, request->result->records, error))
    return TRUE;
  g_ptr_array_set_size (request->result->entries, 0);
  return FALSE;
}

static void
choose_batch (Request *request, gint64 undo)
{
  request->batch =
      loam_db_get_int (request->db, "SELECT batch FROM actions WHERE id = ?", DB_INT (undo));
  g_autoptr (GArray) targets =
      loam_db_list_ints (request->db,
                         "SELECT target FROM actions WHERE id >= ?1 AND batch = ?1 AND kind = ?2 "
                         "AND NOT undone ORDER BY target",
                         DB_INT (request->batch), DB_INT (LOAM_ENTRY_UNDO));
  request->is_redo = TRUE;
  for (guint i = 0; i < targets->len; i++)
    involve (request, request->targets, g_array_index (targets, gint64, i));
  if (targets->len == 0)
    loam_db_fail (request->db, LOAM_STORE_ERROR_NOT_FOUND, _ ("There is nothing to redo."));
}

static void
choose_entry (Request *request, gint64 id)
{
  g_autoptr (LoamHistoryEntry) entry = loam_history_read_entry (request->store, id);
  if (!entry)
    loam_db_fail (request->db, LOAM_STORE_ERROR_NOT_FOUND,
                  _ ("There is no action %" PRId64 " in the history."), id);
  else if (entry->undone)
    loam_db_fail (request->db, LOAM_STORE_ERROR_NOT_FOUND,
                  _ ("Action %" PRId64 " has been undone already."), id);
  else if (entry->kind == LOAM_ENTRY_UNDO)
    choose_batch (request, id);
  else
    involve (request, request->targets, entry->kind == LOAM_ENTRY_REDO ? entry->target : entry->id);
}

/* A request may have begun before a press and ended after it, so newest goes by the last change. */
static void
choose_newest (Request *request)
{
  gint64 id = loam_db_get_int (request->db,
                               "SELECT id FROM changes CROSS JOIN actions ON id = action"
                               " WHERE NOT undone AND actor != ? ORDER BY seq DESC",
                               DB_TEXT (LOAM_ACTOR_ROUTINE));
  if (id != 0)
    involve (request, request->targets, id);
  else
    loam_db_fail (request->db, LOAM_STORE_ERROR_NOT_FOUND, _ ("There is nothing to undo."));
}

gboolean
loam_history_undo (LoamStore *store, guint64 id, gboolean with_later, LoamUndo *result,
                   GError **error)
{
  g_return_val_if_fail (st_write_log_is_empty (store->vm), FALSE);
  g_auto (Request) request = begin_request (store, N_ ("Cannot undo in %s"), result);
  if (id != 0)
    choose_entry (&request, id);
  else
    choose_newest (&request);
  return carry_out (&request, with_later, error);
}

gboolean
loam_history_redo (LoamStore *store, LoamUndo *result, GError **error)
{
  g_return_val_if_fail (st_write_log_is_empty (store->vm), FALSE);
  g_auto (Request) request = begin_request (store, N_ ("Cannot redo in %s"), result);
  choose_batch (&request, loam_db_get_int (store->db,
                                           "SELECT iif (kind = ?1, id, 0) FROM actions"
                                           " WHERE (kind = ?1 AND NOT undone)"
                                           " OR (kind = 0 AND actor != ?2 AND last >= first)"
                                           " ORDER BY id DESC",
                                           DB_INT (LOAM_ENTRY_UNDO), DB_TEXT (LOAM_ACTOR_ROUTINE)));
  return carry_out (&request, FALSE, error);
}

/* ---- Taking back part of an action ---- */

guint64
loam_history_mark (LoamStore *store)
{
  loam_journal_break (store);
  return store->file->next.change;
}

/* Answers whether the whole action is gone. */
static gboolean
erase_since_mark (Request *request, const LoamAction *action)
{
  LoamDb *db = request->db;
  loam_file_save_counters (request->store->file);
  loam_db_run (db, "DELETE FROM changes WHERE seq >= ? AND action = ?", DB_INT (request->mark),
               DB_INT (action->id));
  loam_db_run (db, "DELETE FROM edits WHERE seq >= ? AND action = ?", DB_INT (request->mark),
               DB_INT (action->id));
  gboolean is_empty = !loam_db_get_int (
      db, "SELECT 1 FROM actions JOIN changes ON seq >= first AND action = id WHERE id = ?",
      DB_INT (action->id));
  if (is_empty && action->is_kept)
    loam_db_run (db, "UPDATE actions SET last = 0 WHERE id = ?", DB_INT (action->id));
  else if (is_empty)
    loam_db_run (db, "DELETE FROM actions WHERE id = ?1 OR (id > ?1 AND target = ?1)",
                 DB_INT (action->id));
  return is_empty && !action->is_kept;
}

gboolean
loam_history_take_back (LoamStore *store, LoamAction *action, guint64 mark, LoamUndo *result,
                        GError **error)
{
  g_return_val_if_fail (st_write_log_is_empty (store->vm), FALSE);
  g_auto (Request) request = begin_request (store, N_ ("Cannot undo in %s"), result);
  request.mark = mark;
  if (!loam_db_get_int (store->db, "SELECT NOT undone FROM actions WHERE id = ? AND last >= ?",
                        DB_INT (action->id), DB_INT (mark)))
    return loam_file_end (store->file, error);

  g_autoptr (LoamSwap) swap = loam_swap_new (store);
  involve (&request, request.targets, action->id);
  find_conflicts (&request);
  if (request.conflicts->len > 0)
    refuse_for_conflicts (&request);
  swap_actions (&request, swap, request.targets, FALSE);
  gboolean is_gone = erase_since_mark (&request, action);
  if (!loam_swap_finish (swap, result->records, error))
    return FALSE;
  if (is_gone)
    action->id = 0;
  return TRUE;
}
