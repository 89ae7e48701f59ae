/* Choosing what to undo or redo, and finding the later actions that conflict with it.
 *
 * History only grows: an undo is a new entry with changes of its own, and a redo reverses those.
 * All of it happens in one transaction on the file, and the VM follows at the end (swap.h).
 *
 * Some conflicts show only in the result (breakage.c). So the undo is tried with the known
 * conflicts, and if that finds more it is rolled back and tried again. This ends because each retry
 * involves at least one more action. */
#include "loam-ids.h"
#include "loam-text.h"
#include "store/history-private.h"
#include "store/journal.h"
#include "store/renamed.h"
#include "store/undo-plan.h"

#include <glib/gi18n.h>
#include <inttypes.h>

/* More than this many conflicts are counted in a message, not named. */
#define MAX_NAMED 5
#define MAX_REASONS 3
#define MAX_SUMMARY_CHARS 80

void
loam_undo_clear (LoamUndo *undo)
{
  g_clear_pointer (&undo->entries, g_ptr_array_unref);
  g_clear_pointer (&undo->records, g_ptr_array_unref);
  g_clear_pointer (&undo->conflicts, g_ptr_array_unref);
  g_clear_pointer (&undo->reasons, g_ptr_array_unref);
  g_clear_pointer (&undo->merged, g_array_unref);
}

static LoamUndoPlan
begin_plan (LoamStore *store, const char *refusal, LoamUndo *result)
{
  *result = (LoamUndo){ loam_history_entries_new (), loam_record_array_new (),
                        loam_history_entries_new (), g_ptr_array_new_with_free_func (g_free),
                        loam_ids_new () };
  loam_file_begin_writing (store->file, refusal);
  return (LoamUndoPlan){
    .store = store,
    .db = store->db,
    .targets = loam_ids_new (),
    .conflicts = loam_ids_new (),
    .involved = g_hash_table_new (NULL, NULL),
    .reasons = g_ptr_array_ref (result->reasons),
  };
}

static void
drop_attempt (LoamUndoPlan *plan)
{
  g_clear_pointer (&plan->reverser, loam_reverser_free);
  g_clear_pointer (&plan->swap, loam_swap_free);
  g_clear_pointer (&plan->timeline, loam_timeline_free);
}

static void
plan_clear (LoamUndoPlan *plan)
{
  drop_attempt (plan);
  g_array_unref (plan->targets);
  g_array_unref (plan->conflicts);
  g_hash_table_unref (plan->involved);
  g_ptr_array_unref (plan->reasons);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LoamUndoPlan, plan_clear)

static void
involve (LoamUndoPlan *plan, GArray *list, gint64 action)
{
  if (loam_id_set_add (plan->involved, action))
    g_array_append_val (list, action);
}

void
loam_undo_plan_add_conflict (LoamUndoPlan *plan, gint64 action)
{
  involve (plan, plan->conflicts, action);
}

/* ---- Conflicts ---- */

static gint64
first_change (LoamUndoPlan *plan)
{
  gint64 first = G_MAXINT64;
  g_autoptr (GList) actions = g_hash_table_get_keys (plan->involved);
  for (GList *each = actions; each; each = each->next)
    first = MIN (first, loam_db_get_int (plan->db, "SELECT first FROM actions WHERE id = ?",
                                         DB_INT (GPOINTER_TO_SIZE (each->data))));
  return MAX (first, plan->mark);
}

/* An undo and its redo cancel out. If an action's next change at the place is an undo, then its
 * original write came before "change", and redoing it does not make it a later write. */
gboolean
loam_undo_plan_is_later (const LoamChange *change, const LoamChange *later, gpointer data)
{
  LoamUndoPlan *plan = data;
  if (later->seq < change->seq || !loam_undo_plan_must_respect (plan, later))
    return FALSE;
  if (later->kind != LOAM_ENTRY_REDO)
    return TRUE;

  LoamChange **next = loam_timeline_list_later (plan->timeline, later->place, change->seq).first;
  while ((*next)->action != later->action)
    next++;
  return (*next)->kind != LOAM_ENTRY_UNDO;
}

static void
add_found (const LoamChange *later, gpointer plan)
{
  loam_undo_plan_add_conflict (plan, later->action);
}

/* One pass through history, in which an action that writes where an involved one wrote before
 * becomes involved itself. */
static void
find_later_writers (LoamUndoPlan *plan)
{
  GPtrArray *changes = plan->timeline->changes;
  guint end = changes->len;
  while (end > 0 && !loam_undo_plan_must_respect (plan, changes->pdata[end - 1]))
    end--;

  LoamConflictSearch search = { loam_undo_plan_is_later, add_found, plan };
  for (guint i = 0; i < end && loam_db_ok (plan->db); i++)
    if (loam_undo_plan_reverses (plan, changes->pdata[i]))
      loam_reverser_find_conflicts (plan->reverser, changes->pdata[i], &search);
}

/* Repeats until no conflict is new. Actions overlap in time, so a newly found one may have changes
 * from before the start of the timeline. */
static void
begin_attempt (LoamUndoPlan *plan)
{
  guint known;
  do {
    known = plan->conflicts->len;
    drop_attempt (plan);
    plan->timeline = loam_timeline_read (plan->store->file, first_change (plan));
    plan->swap = loam_swap_new (plan->store);
    plan->reverser = loam_reverser_new (plan->store, plan->timeline, plan->swap);
    find_later_writers (plan);
  } while (plan->conflicts->len > known);
  loam_ids_sort (plan->conflicts);
}

/* Rolls the transaction back, and begins another. */
static void
start_over (LoamUndoPlan *plan)
{
  const char *refusal = plan->db->refusal;
  loam_db_refuse (plan->db, LOAM_STORE_ERROR_CONFLICT, "");
  loam_file_end (plan->store->file, NULL);
  loam_file_begin_writing (plan->store->file, refusal);
}

static char *
quote_entry (const LoamHistoryEntry *entry)
{
  g_autofree char *start = loam_text_shorten_line (entry->summary, MAX_SUMMARY_CHARS);
  return g_strdup_printf ("“%s”", start);
}

static char *
name_action (LoamUndoPlan *plan, gint64 id)
{
  g_autoptr (LoamHistoryEntry) entry = loam_history_read_entry (plan->store, id);
  return entry ? quote_entry (entry) : g_strdup ("");
}

static char *
name_entries (GPtrArray *entries)
{
  g_autoptr (GString) named = g_string_new (NULL);
  guint rest = entries->len - MIN (entries->len, MAX_NAMED);
  for (guint i = 0; i < entries->len - rest; i++) {
    g_autofree char *name = quote_entry (entries->pdata[i]);
    g_string_append_printf (named, i > 0 ? ", %s" : "%s", name);
  }
  if (rest == 0)
    return g_strdup (named->str);
  /* Translators: %s is a list of actions. */
  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", rest), named->str, rest);
}

static void
read_entries (LoamUndoPlan *plan, GArray *ids, GPtrArray *entries)
{
  for (guint i = ids->len; i-- > 0;) {
    LoamHistoryEntry *entry = loam_history_read_entry (plan->store, g_array_index (ids, gint64, i));
    if (entry)
      g_ptr_array_add (entries, entry);
  }
}

static void
refuse_for_conflicts (LoamUndoPlan *plan, LoamUndo *result)
{
  GPtrArray *conflicts = result->conflicts;
  if (loam_db_ok (plan->db))
    start_over (plan);
  read_entries (plan, plan->conflicts, conflicts);

  result->refused = g_array_index (plan->targets, gint64, 0);
  g_autofree char *name = name_action (plan, result->refused);
  g_autofree char *later = name_entries (conflicts);
  g_autoptr (GString) message = g_string_new (NULL);
  g_string_printf (
      message,
      plan->is_redo ? ngettext ("Cannot redo %s by itself: it conflicts with the later change %s.",
                                "Cannot redo %s by itself: it conflicts with the later changes %s.",
                                conflicts->len)
                    : ngettext ("Cannot undo %s by itself: it conflicts with the later change %s.",
                                "Cannot undo %s by itself: it conflicts with the later changes %s.",
                                conflicts->len),
      name, later);
  for (guint i = 0; i < MIN (plan->reasons->len, MAX_REASONS); i++)
    g_string_append_printf (message, " %s", (char *) plan->reasons->pdata[i]);
  loam_db_fail (plan->db, LOAM_STORE_ERROR_CONFLICT, "%s", message->str);
}

/* Redo must not bring back instances, subclasses or methods of a class that is gone. */
static void
require_classes (LoamUndoPlan *plan, gint64 action)
{
  g_autofree char *name =
      loam_db_get_text (plan->db,
                        "WITH own AS (SELECT place, owner FROM actions JOIN changes"
                        "  ON seq BETWEEN first AND last AND action = id WHERE id = ?1)"
                        " SELECT owner FROM own WHERE place = ?2"
                        " EXCEPT SELECT owner FROM own WHERE place = ?3"
                        " EXCEPT SELECT owner FROM definitions WHERE place = ?3",
                        DB_INT (action), DB_INT (LOAM_PLACE_USE), DB_INT (LOAM_PLACE_CLASS));
  if (!name)
    return;

  g_autofree char *row = name_action (plan, action);
  loam_db_fail (plan->db, LOAM_STORE_ERROR_CONFLICT,
                _ ("Cannot redo %s: it needs the class %s, which is gone. Bring that back first."),
                row, name);
}

/* ---- Doing it ---- */

/* Reverses the actions' changes, newest first. "entries" maps each action to the entry that records
 * its reversal. Renamed slots follow in a second pass, once the classes are restored. */
static void
reverse_changes (LoamUndoPlan *plan, GHashTable *entries)
{
  GPtrArray *changes = plan->timeline->changes;
  guint count = changes->len;
  for (guint i = count; i-- > 0 && loam_db_ok (plan->db);) {
    const LoamChange *change = changes->pdata[i];
    gpointer entry = g_hash_table_lookup (entries, GSIZE_TO_POINTER (change->action));
    if (entry && change->is_current)
      loam_reverser_reverse (plan->reverser, change, GPOINTER_TO_SIZE (entry));
  }
  for (guint i = count; i-- > 0 && loam_db_ok (plan->db);) {
    const LoamChange *change = changes->pdata[i];
    gpointer entry = g_hash_table_lookup (entries, GSIZE_TO_POINTER (change->action));
    if (entry && change->is_current)
      loam_renamed_carry (plan->store, plan->timeline, plan->swap, change,
                          GPOINTER_TO_SIZE (entry));
  }
}

/* Entries that were made together share a batch, and are reversed together. The actions ascend. */
static void
reverse_actions (LoamUndoPlan *plan, GArray *actions, LoamEntryKind kind)
{
  if (actions->len == 0)
    return;
  LoamCounters *next = &plan->store->file->next;
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  gint64 batch = next->action;
  for (guint i = 0; i < actions->len; i++) {
    gint64 action =
        g_array_index (actions, gint64, kind == LOAM_ENTRY_REDO ? i : actions->len - 1 - i);
    g_hash_table_insert (entries, GSIZE_TO_POINTER (action), GSIZE_TO_POINTER (next->action));
    loam_db_run (plan->db, "UPDATE actions SET undone = ? WHERE id = ?",
                 DB_INT (kind == LOAM_ENTRY_UNDO), DB_INT (action));
    loam_db_run (plan->db, "INSERT INTO actions VALUES (?, ?, ?, '', ?, ?, ?, 0, 0, ?, 0, 0)",
                 DB_INT (next->action++), DB_INT (st_clock_now ()), DB_TEXT (LOAM_ACTOR_USER),
                 DB_INT (kind), DB_INT (action), DB_INT (batch), DB_INT (next->change));
  }
  loam_db_run (plan->db,
               "UPDATE actions SET undone = 1 WHERE id > ?1 AND id < ?2 AND NOT undone"
               " AND target IN (SELECT target FROM actions WHERE id >= ?2)",
               DB_INT (g_array_index (actions, gint64, 0)), DB_INT (batch));

  reverse_changes (plan, entries);
  loam_db_run (plan->db, "UPDATE actions SET last = ? WHERE id >= ?", DB_INT (next->change - 1),
               DB_INT (batch));
}

static GArray *
list_undone (LoamUndoPlan *plan)
{
  GArray *undone = g_array_copy (plan->conflicts);
  if (!plan->is_redo)
    g_array_append_vals (undone, plan->targets->data, plan->targets->len);
  loam_ids_sort (undone);
  return undone;
}

static void
write_reversal (LoamUndoPlan *plan)
{
  g_autoptr (GArray) undone = list_undone (plan);
  reverse_actions (plan, undone, LOAM_ENTRY_UNDO);
  if (plan->is_redo)
    reverse_actions (plan, plan->targets, LOAM_ENTRY_REDO);
}

/* Calls "write" until it reveals no new conflict, and leaves its result in the open transaction. */
static void
attempt_until_sound (LoamUndoPlan *plan, void (*write) (LoamUndoPlan *plan))
{
  while (loam_db_ok (plan->db)) {
    begin_attempt (plan);
    guint known = plan->conflicts->len;
    g_autoptr (LoamTrace) before = loam_breakage_prepare (plan);
    write (plan);
    loam_breakage_find (plan, before);
    if (plan->conflicts->len == known || !loam_db_ok (plan->db))
      return;
    start_over (plan);
  }
}

static gboolean
finish (LoamUndoPlan *plan, LoamUndo *result, GError **error)
{
  if (!plan->swap)
    return loam_file_end (plan->store->file, error);
  if (!loam_swap_finish (plan->swap, result->records, error)) {
    g_ptr_array_set_size (result->entries, 0);
    return FALSE;
  }
  GArray *merged = loam_reverser_get_merged (plan->reverser);
  g_array_append_vals (result->merged, merged->data, merged->len);
  return TRUE;
}

static gboolean
carry_out (LoamUndoPlan *plan, gboolean with_later, LoamUndo *result, GError **error)
{
  attempt_until_sound (plan, write_reversal);
  if (plan->conflicts->len > 0 && !with_later)
    refuse_for_conflicts (plan, result);

  g_autoptr (GArray) undone = list_undone (plan);
  read_entries (plan, undone, result->entries);
  if (plan->is_redo)
    read_entries (plan, plan->targets, result->entries);
  for (guint i = 0; plan->is_redo && i < plan->targets->len; i++)
    require_classes (plan, g_array_index (plan->targets, gint64, i));
  return finish (plan, result, error);
}

static void
choose_batch (LoamUndoPlan *plan, gint64 undo)
{
  gint64 batch =
      loam_db_get_int (plan->db, "SELECT batch FROM actions WHERE id = ?", DB_INT (undo));
  g_autoptr (GArray) targets =
      loam_db_list_ints (plan->db,
                         "SELECT target FROM actions WHERE id >= ?1 AND batch = ?1 AND kind = ?2 "
                         "AND NOT undone ORDER BY target",
                         DB_INT (batch), DB_INT (LOAM_ENTRY_UNDO));
  plan->is_redo = TRUE;
  for (guint i = 0; i < targets->len; i++)
    involve (plan, plan->targets, g_array_index (targets, gint64, i));
  if (targets->len == 0)
    loam_db_fail (plan->db, LOAM_STORE_ERROR_NOT_FOUND, _ ("There is nothing to redo."));
}

static void
choose_entry (LoamUndoPlan *plan, gint64 id)
{
  g_autoptr (LoamHistoryEntry) entry = loam_history_read_entry (plan->store, id);
  if (!entry)
    loam_db_fail (plan->db, LOAM_STORE_ERROR_NOT_FOUND,
                  _ ("There is no action %" PRId64 " in the history."), id);
  else if (entry->undone)
    loam_db_fail (plan->db, LOAM_STORE_ERROR_NOT_FOUND, _ ("“%s” has been undone already."),
                  entry->summary);
  else if (entry->kind == LOAM_ENTRY_UNDO)
    choose_batch (plan, id);
  else
    involve (plan, plan->targets, entry->kind == LOAM_ENTRY_REDO ? entry->target : entry->id);
}

/* A request may have begun before a press and ended after it, so newest goes by the last change. */
static void
choose_newest (LoamUndoPlan *plan)
{
  gint64 id =
      loam_db_get_int (plan->db,
                       "SELECT id FROM changes CROSS JOIN actions ON id = action"
                       " WHERE NOT undone AND kind = 0 AND actor NOT IN (?, ?) ORDER BY seq DESC",
                       DB_TEXT (LOAM_ACTOR_ROUTINE), DB_TEXT (LOAM_ACTOR_CARD));
  if (id != 0)
    involve (plan, plan->targets, id);
  else
    loam_db_fail (plan->db, LOAM_STORE_ERROR_NOT_FOUND, _ ("There is nothing to undo."));
}

gboolean
loam_history_undo (LoamStore *store, guint64 id, gboolean with_later, LoamUndo *result,
                   GError **error)
{
  g_return_val_if_fail (st_write_log_is_empty (store->vm), FALSE);
  g_auto (LoamUndoPlan) plan = begin_plan (store, N_ ("Cannot undo in %s"), result);
  if (id != 0)
    choose_entry (&plan, id);
  else
    choose_newest (&plan);
  return carry_out (&plan, with_later, result, error);
}

gboolean
loam_history_redo (LoamStore *store, LoamUndo *result, GError **error)
{
  g_return_val_if_fail (st_write_log_is_empty (store->vm), FALSE);
  g_auto (LoamUndoPlan) plan = begin_plan (store, N_ ("Cannot redo in %s"), result);
  choose_batch (&plan, loam_db_get_int (store->db,
                                        "SELECT iif (kind = ?1, id, 0) FROM actions"
                                        " WHERE (kind = ?1 AND NOT undone)"
                                        " OR (kind = 0 AND actor NOT IN (?2, ?3) AND last >= first)"
                                        " ORDER BY id DESC",
                                        DB_INT (LOAM_ENTRY_UNDO), DB_TEXT (LOAM_ACTOR_ROUTINE),
                                        DB_TEXT (LOAM_ACTOR_CARD)));
  return carry_out (&plan, FALSE, result, error);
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
erase_since_mark (LoamUndoPlan *plan, const LoamAction *action)
{
  LoamDb *db = plan->db;
  loam_file_save_counters (plan->store->file);
  loam_db_run (db, "DELETE FROM changes WHERE seq >= ? AND action = ?", DB_INT (plan->mark),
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

/* The reversal becomes part of the action itself, so that the two cancel out. */
static void
write_taking_back (LoamUndoPlan *plan)
{
  gint64 action = g_array_index (plan->targets, gint64, 0);
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  g_hash_table_insert (entries, GSIZE_TO_POINTER (action), GSIZE_TO_POINTER (action));
  reverse_changes (plan, entries);
  loam_db_run (plan->db, "UPDATE actions SET last = ? WHERE id = ?",
               DB_INT (plan->store->file->next.change - 1), DB_INT (action));
  loam_db_run (plan->db, "DELETE FROM edits WHERE seq >= ? AND action = ?", DB_INT (plan->mark),
               DB_INT (action));
}

/* If another action wrote in between, its old values include this action's writes, so the changes
 * that explain them must stay in history. */
static gboolean
has_interleaved_changes (LoamUndoPlan *plan, gint64 action)
{
  for (guint i = 0; i < plan->timeline->changes->len; i++) {
    const LoamChange *change = plan->timeline->changes->pdata[i];
    if (change->entry != action || change->place->kind == LOAM_PLACE_USE)
      continue;
    LoamLaterChanges later = loam_timeline_list_later (plan->timeline, change->place, change->seq);
    if (later.count > 0 && later.first[0]->entry != action)
      return TRUE;
  }
  return FALSE;
}

gboolean
loam_history_take_back (LoamStore *store, LoamAction *action, guint64 mark, LoamUndo *result,
                        GError **error)
{
  g_return_val_if_fail (st_write_log_is_empty (store->vm), FALSE);
  g_auto (LoamUndoPlan) plan = begin_plan (store, N_ ("Cannot undo in %s"), result);
  plan.mark = mark;
  if (!loam_db_get_int (store->db, "SELECT NOT undone FROM actions WHERE id = ? AND last >= ?",
                        DB_INT (action->id), DB_INT (mark)))
    return loam_file_end (store->file, error);

  involve (&plan, plan.targets, action->id);
  attempt_until_sound (&plan, write_taking_back);
  /* The model reads this refusal, so it names no action: their summaries quote the user's data. */
  if (plan.conflicts->len > 0 && loam_db_ok (plan.db)) {
    start_over (&plan);
    read_entries (&plan, plan.conflicts, result->conflicts);
    loam_db_fail (plan.db, LOAM_STORE_ERROR_CONFLICT,
                  _ ("It conflicts with a later change, so it cannot be undone by itself."));
  }
  gboolean is_gone = loam_db_ok (store->db) && !has_interleaved_changes (&plan, action->id)
                     && erase_since_mark (&plan, action);
  if (!finish (&plan, result, error))
    return FALSE;
  if (is_gone)
    action->id = 0;
  return TRUE;
}
