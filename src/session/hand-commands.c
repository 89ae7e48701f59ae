/* The commands of loam-hand.h, laid out as in commands.c. */
#include "arrange/grouping.h"
#include "arrange/tidy.h"
#include "loam-hand.h"
#include "session/session-private.h"
#include "store/summary.h"
#include "world/edits.h"
#include "world/groups.h"
#include "world/handmade.h"
#include "world/titles.h"

#include <glib/gi18n.h>

static GArray *
answer_card (Worker *worker, gint64 card)
{
  loam_presenter_flush (worker->presenter);
  return card != 0 ? loam_ids_new_single (card) : NULL;
}

/* ---- Notes ---- */

/* A new note whose first edit is under way, with what it takes to leave no trace of it. */
typedef struct {
  gint64 card;
  LoamAction *action;
  guint64 mark;
} BlankNote;

static BlankNote *
take_blank_note (Worker *worker, gint64 card)
{
  for (GSList *link = worker->blank_notes; link; link = link->next) {
    BlankNote *note = link->data;

    if (note->card == card) {
      worker->blank_notes = g_slist_delete_link (worker->blank_notes, link);
      return note;
    }
  }
  return NULL;
}

/* A note's title is its first words, so its action can be named only once they are saved. */
static void
name_action (LoamWorld *world, LoamAction *action, gint64 card)
{
  g_autofree char *title = loam_world_card_title (world, card);
  g_autofree char *summary = g_strdup_printf (_ ("Added the note ‘%s’"), title);

  loam_action_set_summary (action, summary);
  loam_world_finish_turn (world, action, NULL);
}

/* If the action cannot be taken back, the empty note simply stays. */
static void
settle_blank_note (Worker *worker, BlankNote *note)
{
  LoamWorld *world = worker->runtime->world;

  if (loam_world_is_blank_note (world, note->card))
    loam_world_take_back (world, note->action, note->mark, NULL);
  else if (loam_world_get_card (world, note->card, NULL))
    name_action (world, note->action, note->card);
  worker_note_history (worker);
  loam_action_unref (note->action);
  g_free (note);
}

gboolean
worker_write_blank_note (Worker *worker, gint64 card, LoamViewEvent *event)
{
  BlankNote *note = take_blank_note (worker, card);

  if (!note)
    return FALSE;

  g_autoptr (LoamJob) job =
      loam_views_new_event_job (worker->runtime->views, card, event, note->action, NULL);

  if (!job || !loam_job_run (job)) {
    worker->blank_notes = g_slist_prepend (worker->blank_notes, note);
    return FALSE;
  }
  settle_blank_note (worker, note);
  return TRUE;
}

void
worker_drop_blank_notes (Worker *worker)
{
  for (GSList *link = worker->blank_notes; link; link = link->next)
    settle_blank_note (worker, link->data);
  g_clear_slist (&worker->blank_notes, NULL);
}

QUESTION (add_note, g_array_unref, const char *text, const LoamRect *place)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, _ ("Added a note"));
  guint64 mark = loam_history_mark (loam_world_get_store (world));
  gint64 card = loam_world_add_note (world, action, args->text, args->place, error);

  if (card != 0 && *args->text != '\0') {
    name_action (world, action, card);
  } else if (card != 0) {
    BlankNote note = { card, loam_action_ref (action), mark };

    worker->blank_notes = g_slist_prepend (worker->blank_notes, g_memdup2 (&note, sizeof note));
  }
  return answer_card (worker, card);
}

void
loam_session_add_note (LoamSession *session, const char *text, const LoamRect *place,
                       GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, add_note, PAUSE_REFUSES, callback, data, .text = arg_text (session, text),
       .place = arg_rect (session, place));
}

COMMAND (abandon_edit, gint64 card)
{
  BlankNote *note = take_blank_note (worker, args->card);

  if (note)
    settle_blank_note (worker, note);
}

void
loam_session_abandon_edit (LoamSession *session, gint64 card)
{
  POST (session, abandon_edit, PAUSE_DELAYS, .card = card);
}

/* ---- Facts ---- */

QUESTION (add_fact, g_array_unref, const char *name, const char *value, const LoamRect *place)
{
  g_autofree char *summary = g_strdup_printf (_ ("Added the fact ‘%s’"), args->name);
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, summary);

  return answer_card (
      worker, loam_world_add_fact (world, action, args->name, args->value, args->place, error));
}

void
loam_session_add_fact (LoamSession *session, const char *name, const char *value,
                       const LoamRect *place, GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, add_fact, PAUSE_REFUSES, callback, data, .name = arg_text (session, name),
       .value = arg_text (session, value), .place = arg_rect (session, place));
}

/* ---- Tables ---- */

QUESTION (add_table, g_array_unref, const LoamRect *place)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, _ ("Added a table"));

  return answer_card (worker, loam_world_add_table (world, action, args->place, error));
}

void
loam_session_add_table (LoamSession *session, const LoamRect *place, GAsyncReadyCallback callback,
                        gpointer data)
{
  ASK (session, add_table, PAUSE_REFUSES, callback, data, .place = arg_rect (session, place));
}

QUESTION (add_table_from_file, g_array_unref, gint64 file, const char *sheet)
{
  g_autofree char *title = loam_world_card_title (world, args->file);
  g_autofree char *summary = g_strdup_printf (_ ("Made a table from ‘%s’"), title);
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, summary);

  loam_action_add_quoted_card (action, args->file);
  return answer_card (
      worker, loam_world_add_table_from_file (world, action, args->file, args->sheet, error));
}

void
loam_session_add_table_from_file (LoamSession *session, gint64 file, const char *sheet,
                                  GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, add_table_from_file, PAUSE_REFUSES, callback, data, .file = file,
       .sheet = arg_text (session, sheet));
}

/* ---- Renaming ---- */

/* A group has no title of its own to go back to, so it gets the one that a new group would. */
static char *
find_own_title (LoamWorld *world, gint64 card)
{
  if (!loam_world_card_is (world, card, LOAM_CARD_GROUP))
    return loam_world_card_unnamed_title (world, card);

  g_autoptr (LoamCensus) census = loam_census_take (world, loam_world_list_members (world, card));

  return loam_census_suggest_title (world, census);
}

COMMAND (rename_card, gint64 card, const char *name)
{
  g_autofree char *old = loam_world_card_title (world, args->card);
  g_autofree char *own = find_own_title (world, args->card);
  const char *title = *args->name != '\0' ? args->name : own;
  g_autofree char *summary = g_strdup_printf (_ ("Renamed ‘%s’ to ‘%s’"), old, title);
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, summary);
  g_autoptr (GError) error = NULL;

  if (!loam_world_get_card (world, args->card, NULL))
    return;
  if (loam_world_card_is (world, args->card, LOAM_CARD_GROUP))
    loam_group_set_title (world, args->card, title, FALSE);
  else
    loam_world_set_card_name (world, args->card, g_str_equal (title, own) ? "" : title);
  if (!loam_world_finish_turn (world, action, &error))
    worker_toast (worker, error->message, NULL);
}

void
loam_session_rename (LoamSession *session, gint64 card, const char *name)
{
  POST (session, rename_card, PAUSE_DELAYS, .card = card, .name = arg_text (session, name));
}
