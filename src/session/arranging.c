/* The commands of loam-arrange.h, laid out as in commands.c. */
#include "arrange/grouping.h"
#include "arrange/tidy.h"
#include "session/session-private.h"

#include <glib/gi18n.h>

/* Saves the edits, and offers to undo them if there is a toast. */
static void
finish_action (Worker *worker, Command *command, LoamAction *action, const char *toast)
{
  g_autoptr (GError) error = NULL;

  if (!loam_world_finish_arranging (worker->runtime->world, action, &error)) {
    loam_presenter_resend (worker->presenter, command->cards);
    worker_toast (worker, error->message, NULL);
  } else if (toast) {
    worker_toast (worker, toast, action);
  }
}

static void
finish (Worker *worker, Command *command, const char *summary, const char *toast)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, summary);

  finish_action (worker, command, action, toast);
}

static void
post (LoamSession *session, CommandFunc func, Command *command, gboolean flag)
{
  command->flag = flag;
  session_post (session, func, command);
}

static gint64
first_card (const Command *command)
{
  return command->cards->len > 0 ? g_array_index (command->cards, gint64, 0) : 0;
}

/* This runs Smalltalk, so it must come before any edit. */
static char *
first_title (Worker *worker, const Command *command)
{
  return loam_world_card_title (worker->runtime->world, first_card (command));
}

static void
tidy (Worker *worker, Command *command)
{
  LoamWorld *world = worker->runtime->world;
  g_autoptr (LoamCensus) census = loam_census_take (world, loam_tidy_list_free_cards (world));

  if (loam_tidy (world, census, NULL))
    finish (worker, command, C_ ("action", "Tidy"), _ ("Tidied"));
  else
    worker_toast (worker, _ ("Already tidy"), NULL);
}

void
loam_session_tidy (LoamSession *session)
{
  session_post_press (session, tidy, command_new (NULL, 0));
}

static void
make_group (Worker *worker, Command *command)
{
  LoamWorld *world = worker->runtime->world;

  if (!loam_world_get_card (world, first_card (command), NULL))
    return;

  g_autoptr (LoamCensus) census = loam_census_take (world, g_array_ref (command->cards));
  g_autofree char *title = loam_census_suggest_title (world, census);
  g_autofree char *summary = g_strdup_printf (_ ("Make the group “%s”"), title);
  gint64 group = loam_group_summon (world, first_card (command), title, FALSE);

  loam_group_take (world, group, command->cards, FALSE);
  finish (worker, command, summary, NULL);
  loam_presenter_flush (worker->presenter);
  session_tell_notice (worker->session, LOAM_NOTICE_REVEAL, group, NULL);
}

void
loam_session_group (LoamSession *session, const gint64 *cards, guint n_cards)
{
  session_post_press (session, make_group, command_new (cards, n_cards));
}

static void
ungroup (Worker *worker, Command *command)
{
  LoamWorld *world = worker->runtime->world;
  g_autoptr (GArray) cards = loam_world_without_members (world, command->cards);
  g_autofree char *title = first_title (worker, command);
  g_autofree char *summary =
      cards->len == 1 ? g_strdup_printf (_ ("Ungroup “%s”"), title)
                      : g_strdup_printf (
                          ngettext ("Ungroup %u card", "Ungroup %u cards", cards->len), cards->len);
  LoamCardInfo card;

  for (guint i = 0; i < cards->len; i++)
    if (loam_world_get_card (world, g_array_index (cards, gint64, i), &card)
        && card.kind == LOAM_CARD_GROUP) {
      loam_group_collapse (world, card.id, FALSE);
      loam_world_dismiss (world, card.id);
    }
  loam_group_take (world, 0, cards, FALSE);
  finish (worker, command, summary, NULL);
}

void
loam_session_ungroup (LoamSession *session, const gint64 *cards, guint n_cards)
{
  session_post_press (session, ungroup, command_new (cards, n_cards));
}

static void
rename_group (Worker *worker, Command *command)
{
  g_autofree char *title = first_title (worker, command);
  g_autofree char *summary = g_strdup_printf (_ ("Rename “%s” to “%s”"), title, command->text);

  loam_group_set_title (worker->runtime->world, first_card (command), command->text, FALSE);
  finish (worker, command, summary, NULL);
}

void
loam_session_rename_group (LoamSession *session, gint64 group, const char *title)
{
  Command *command = command_new (&group, 1);

  command->text = g_strdup (title);
  session_post (session, rename_group, command);
}

static void
collapse_group (Worker *worker, Command *command)
{
  g_autofree char *title = first_title (worker, command);
  g_autofree char *summary =
      g_strdup_printf (command->flag ? _ ("Collapse “%s”") : _ ("Expand “%s”"), title);

  loam_group_collapse (worker->runtime->world, first_card (command), command->flag);
  finish (worker, command, summary, NULL);
}

void
loam_session_collapse_group (LoamSession *session, gint64 group, gboolean collapsed)
{
  post (session, collapse_group, command_new (&group, 1), !!collapsed);
}

static void
pin (Worker *worker, Command *command)
{
  LoamWorld *world = worker->runtime->world;
  guint count = command->cards->len;
  g_autofree char *title = first_title (worker, command);
  g_autofree char *summary =
      count == 1
          ? g_strdup_printf (command->flag ? _ ("Pin “%s”") : _ ("Unpin “%s”"), title)
          : g_strdup_printf (command->flag ? ngettext ("Pin %u card", "Pin %u cards", count)
                                           : ngettext ("Unpin %u card", "Unpin %u cards", count),
                             count);

  for (guint i = 0; i < count; i++) {
    gint64 id = g_array_index (command->cards, gint64, i);
    LoamGrouping grouping = loam_world_get_grouping (world, id);

    grouping.pinned = command->flag;
    if (loam_world_get_card (world, id, NULL))
      loam_world_set_grouping (world, id, &grouping);
  }
  finish (worker, command, summary, NULL);
}

void
loam_session_pin (LoamSession *session, const gint64 *cards, guint n_cards, gboolean pinned)
{
  post (session, pin, command_new (cards, n_cards), !!pinned);
}

static void
drop_in_group (Worker *worker, Command *command)
{
  if (!worker->move)
    return;
  loam_group_take (worker->runtime->world, command->id, command->cards, TRUE);
  finish_action (worker, command, worker->move, NULL);
}

void
loam_session_drop_in_group (LoamSession *session, const gint64 *cards, guint n_cards, gint64 group)
{
  Command *command = command_new (cards, n_cards);

  command->id = group;
  session_post (session, drop_in_group, command);
}

static void
set_keep_tidy (Worker *worker, Command *command)
{
  loam_arranger_set_keep_tidy (worker->runtime->arranger, command->flag);
}

void
loam_session_set_keep_tidy (LoamSession *session, gboolean keep_tidy)
{
  post (session, set_keep_tidy, command_new (NULL, 0), keep_tidy);
}
