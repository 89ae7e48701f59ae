#include "store/journal.h"

#include "st-tonel.h"
#include "store/source.h"
#include "store/summary.h"

/* Two cards that tick on the same place would each record it again at every tick. After this many
 * alternations, the last record covers the rest. */
#define MAX_AUTOMATIC_NOTES 64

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
loam_action_new_automatic (gint64 card, const char *summary)
{
  LoamAction *action = loam_action_new (LOAM_ACTOR_CARD, summary);
  action->card = card;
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
  g_free (action->control);
  g_free (action->code);
  g_clear_pointer (&action->quoted_cards, g_array_unref);
  loam_action_set_narration (action, NULL, NULL);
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

/* ---- The journal ----
 *
 * History can be looked back from just before any entry. So an action that goes on must note a
 * place again once a new entry has begun, or someone else has written there. Otherwise only the
 * first old value counts, which keeps a drag, a burst of typing or a day of ticks small. */

typedef struct {
  gint64 action;     /* The last one to note the place. */
  guint n_automatic; /* How many automatic actions have noted it in a row. */
} Note;

void
loam_journal_break (LoamStore *store)
{
  g_hash_table_remove_all (store->noted_places);
  store->first_unseen_object = 0;
}

/* The history row that the action continues, or 0. What an action does after it has been undone, or
 * has expired, becomes a new action. */
static gint64
find_row (LoamStore *store, const LoamAction *action, gint64 now)
{
  if (action->card != 0)
    return loam_db_get_int (store->db,
                            "SELECT iif (card = ?1 AND time / ?2 = ?3 / ?2, id, 0) FROM actions"
                            " WHERE card IN (?1, 0) ORDER BY id DESC",
                            DB_INT (action->card), DB_INT (G_TIME_SPAN_DAY), DB_INT (now));
  return action->id == 0
             ? 0
             : loam_db_get_int (store->db, "SELECT id FROM actions WHERE id = ? AND NOT undone",
                                DB_INT (action->id));
}

static void
open_row (LoamJournal *journal)
{
  LoamStore *store = journal->store;
  const LoamAction *action = journal->action;
  gint64 now = st_clock_now ();
  journal->id = find_row (store, action, now);
  if (journal->id == 0) {
    journal->id = store->file->next.action++;
    journal->has_noted = TRUE;
    loam_db_run (store->db, "INSERT INTO actions VALUES (?, ?, ?, '', 0, 0, 0, 0, 0, ?, 0, ?)",
                 DB_INT (journal->id), DB_INT (now), DB_TEXT (action->actor),
                 DB_INT (store->file->next.change), DB_INT (action->card));
    loam_journal_break (store);
  }

  /* Plain undo picks the action with the newest change, so a resumed action must record its changes
   * again. */
  if (action->card == 0 && store->noted_action != journal->id) {
    store->noted_action = journal->id;
    loam_journal_break (store);
  }
}

/* An object that only automatic actions have made and seen did not exist before any entry, so its
 * old values are useless. Recording them would keep everything that a ticking card ever made. */
static gboolean
is_unseen (LoamJournal *journal, const LoamPlace *place)
{
  LoamStore *store = journal->store;
  if (journal->action->card == 0)
    return FALSE;
  if (store->first_unseen_object == 0)
    store->first_unseen_object = store->file->next.object;
  return place->object >= store->first_unseen_object;
}

static gboolean
needs_noting (LoamJournal *journal, const LoamPlace *place)
{
  /* Every version of code is kept, so that the user can read it. */
  if (place->kind == LOAM_PLACE_CLASS || place->kind == LOAM_PLACE_METHOD)
    return TRUE;
  if (is_unseen (journal, place))
    return FALSE;

  g_autofree char *key = loam_place_key (place);
  Note *note = g_hash_table_lookup (journal->store->noted_places, key);
  gboolean is_automatic = journal->action->card != 0;
  if (!note)
    g_hash_table_insert (journal->store->noted_places, g_steal_pointer (&key),
                         note = g_new0 (Note, 1));
  if (note->action == journal->id || (is_automatic && note->n_automatic >= MAX_AUTOMATIC_NOTES))
    return FALSE;
  *note = (Note){ journal->id, is_automatic ? note->n_automatic + 1 : 0 };
  return TRUE;
}

gint64
loam_journal_add_change (LoamFile *file, gint64 entry, const LoamPlace *place, LoamSpan old_value)
{
  loam_db_run (file->db, "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?)",
               DB_INT (file->next.change), DB_INT (entry), DB_INT (place->kind),
               DB_INT (place->object), DB_TEXT (place->owner), DB_TEXT (place->name),
               DB_BLOB (old_value));
  return file->next.change++;
}

void
loam_journal_note (LoamJournal *journal, const LoamPlace *place, LoamSpan old_value)
{
  /* Uses are recorded only to find conflicts, and automatic actions never conflict. */
  if (!journal->action || (journal->action->card != 0 && place->kind == LOAM_PLACE_USE))
    return;
  if (journal->id == 0)
    open_row (journal);
  if (!needs_noting (journal, place))
    return;
  loam_journal_add_change (journal->store->file, journal->id, place, old_value);
  journal->has_noted = TRUE;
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
dup_source_text (const LoamPlace *place, LoamSpan value)
{
  if (place->kind == LOAM_PLACE_METHOD || !value.data)
    return loam_method_dup_source (value);
  g_autoptr (StClassDefinition) definition = loam_definition_decode (place->owner, value);
  return st_tonel_write_class (definition, ST_TONEL_FILE);
}

void
loam_journal_note_edit (LoamJournal *journal, const LoamPlace *place, LoamSpan old_value,
                        LoamSpan new_value)
{
  if (!journal->action)
    return;
  g_autofree char *old_text = dup_source_text (place, old_value);
  g_autofree char *new_text = dup_source_text (place, new_value);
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
  if (!action)
    return;
  if (journal->id == 0 && loam_action_needs_saving (action) && action->id == 0)
    open_row (journal);
  if (action->card == 0)
    journal->store->first_unseen_object = 0;

  if (!journal->has_noted && !loam_action_needs_saving (action))
    return;

  g_autofree char *summary = loam_summary_pack (action);
  loam_db_run (file->db,
               "UPDATE actions SET summary = ?, outside = outside OR ?, last = iif (?, ?, last)"
               " WHERE id = ?",
               DB_TEXT (summary), DB_INT (action->has_outside_effect), DB_INT (journal->has_noted),
               DB_INT (file->next.change - 1),
               DB_INT (journal->id != 0 ? journal->id : action->id));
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
