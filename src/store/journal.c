#include "store/journal.h"

#include "store/source.h"

/* ---- Actions ---- */

LoamAction *
loam_action_new (const char *actor, const char *summary)
{
  LoamAction *action = g_atomic_rc_box_new0 (LoamAction);
  action->actor = g_utf8_make_valid (actor, -1);
  action->summary = g_utf8_make_valid (summary, -1);
  return action;
}

LoamAction *
loam_action_ref (LoamAction *action)
{
  return g_atomic_rc_box_acquire (action);
}

static void
action_clear (gpointer data)
{
  LoamAction *action = data;
  g_free (action->actor);
  g_free (action->summary);
}

void
loam_action_unref (LoamAction *action)
{
  g_atomic_rc_box_release_full (action, action_clear);
}

guint64
loam_action_get_id (const LoamAction *action)
{
  return action->id;
}

const char *
loam_action_get_actor (const LoamAction *action)
{
  return action->actor;
}

void
loam_action_set_summary (LoamAction *action, const char *summary)
{
  g_autofree char *old = action->summary;
  action->summary = g_utf8_make_valid (summary, -1);
  action->is_unsaved = TRUE;
}

void
loam_action_keep (LoamAction *action)
{
  action->is_unsaved |= !action->is_kept;
  action->is_kept = TRUE;
}

void
loam_action_mark_outside_effect (LoamAction *action)
{
  action->is_unsaved |= !action->has_outside_effect;
  action->has_outside_effect = action->is_kept = TRUE;
}

gboolean
loam_action_needs_saving (const LoamAction *action)
{
  return action && action->is_unsaved && (action->is_kept || action->id != 0);
}

/* ---- The journal ---- */

void
loam_journal_break (LoamStore *store)
{
  g_hash_table_remove_all (store->noted_places);
  store->noted_action = 0;
}

/* What an action does after it has been undone, or has expired, is an action of its own. */
static void
open_row (LoamJournal *journal)
{
  LoamStore *store = journal->store;
  const LoamAction *action = journal->action;
  if (action->id != 0
      && loam_db_get_int (store->db, "SELECT NOT undone FROM actions WHERE id = ?",
                          DB_INT (action->id))) {
    journal->id = action->id;
    return;
  }

  gint64 now = loam_store_now (store);
  journal->id = store->file->next.action++;
  loam_db_run (store->db, "INSERT INTO actions VALUES (?, ?, ?, '', 0, 0, 0, 0, 0, ?, 0)",
               DB_INT (journal->id), DB_INT (now), DB_TEXT (action->actor),
               DB_INT (store->file->next.change));
}

/* A drag or a burst of typing writes one place over and over, and only the first old value counts.
 * Each version of code is kept, to be read. */
static gboolean
is_news (LoamJournal *journal, const LoamPlace *place)
{
  LoamStore *store = journal->store;
  if (store->noted_action != journal->id)
    loam_journal_break (store);
  store->noted_action = journal->id;
  return place->kind == LOAM_PLACE_CLASS || place->kind == LOAM_PLACE_METHOD
         || g_hash_table_add (store->noted_places, loam_place_key (place));
}

void
loam_journal_note (LoamJournal *journal, const LoamPlace *place, LoamSpan old_value)
{
  if (!journal->action)
    return;
  if (journal->id == 0)
    open_row (journal);
  if (is_news (journal, place))
    loam_db_run (journal->store->db, "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?)",
                 DB_INT (journal->store->file->next.change++), DB_INT (journal->id),
                 DB_INT (place->kind), DB_INT (place->object), DB_TEXT (place->owner),
                 DB_TEXT (place->name), DB_BLOB (old_value));
}

void
loam_journal_note_use (LoamJournal *journal, const StClass *klass)
{
  klass = st_class_instance_side (klass);
  if (!st_class_is_kernel (klass) && !st_class_is_removed (klass))
    loam_journal_note (journal, &(LoamPlace){ LOAM_PLACE_USE, 0, st_class_name (klass), "" },
                       LOAM_NO_SPAN);
}

static char *
readable (const LoamPlace *place, LoamSpan value)
{
  if (place->kind == LOAM_PLACE_METHOD || !value.data)
    return loam_method_dup_source (value);
  g_autoptr (StClassDefinition) definition = loam_definition_decode (place->owner, value);
  GString *text = g_string_new (NULL);
  loam_tonel_put_definition (text, definition);
  return g_strchomp (g_string_free (text, FALSE));
}

void
loam_journal_note_edit (LoamJournal *journal, const LoamPlace *place, LoamSpan old_value,
                        LoamSpan new_value)
{
  if (!journal->action)
    return;
  g_autofree char *old_text = readable (place, old_value);
  g_autofree char *new_text = readable (place, new_value);
  loam_db_run (journal->store->db, "INSERT INTO edits VALUES (?, ?, ?, ?, ?, ?)",
               DB_INT (journal->store->file->next.change - 1), DB_INT (journal->id),
               DB_TEXT (place->owner), DB_TEXT (place->name), DB_TEXT (old_text),
               DB_TEXT (new_text));
}

void
loam_journal_finish (LoamJournal *journal)
{
  const LoamAction *action = journal->action;
  LoamFile *file = journal->store->file;
  if (journal->id == 0 && loam_action_needs_saving (action) && action->id == 0)
    open_row (journal);

  if (journal->id != 0)
    loam_db_run (file->db, "UPDATE actions SET summary = ?, outside = ?, last = ? WHERE id = ?",
                 DB_TEXT (action->summary), DB_INT (action->has_outside_effect),
                 DB_INT (file->next.change - 1), DB_INT (journal->id));
  else if (loam_action_needs_saving (action))
    loam_db_run (file->db, "UPDATE actions SET summary = ?, outside = ? WHERE id = ?",
                 DB_TEXT (action->summary), DB_INT (action->has_outside_effect),
                 DB_INT (action->id));
}

void
loam_journal_close (LoamJournal *journal, gboolean saved)
{
  if (!saved) {
    loam_journal_break (journal->store);
  } else if (journal->action) {
    journal->action->is_unsaved = FALSE;
    if (journal->id != 0)
      journal->action->id = journal->id;
  }
}
