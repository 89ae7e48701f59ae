/* The commands of loam-arrange.h, laid out as in commands.c. */
#include "arrange/grouping.h"
#include "arrange/tidy.h"
#include "session/session-private.h"

#include <glib/gi18n.h>

/* Saves the edits, and offers to undo them if there is a toast. Asking a card for its title runs
 * Smalltalk, so a command does that before any edit. */
static void
finish_action (Worker *worker, GArray *cards, LoamAction *action, const char *toast)
{
  g_autoptr (GError) error = NULL;

  if (!loam_world_finish_turn (worker->runtime->world, action, &error))
    worker_report_failure (worker, cards, error);
  else if (toast)
    worker_toast (worker, toast, action);
}

static void
finish (Worker *worker, GArray *cards, const char *summary, const char *toast)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, summary);

  finish_action (worker, cards, action, toast);
}

static gint64
first_card (GArray *cards)
{
  return cards->len > 0 ? g_array_index (cards, gint64, 0) : 0;
}

COMMAND (tidy, GArray *cards)
{
  g_autoptr (LoamCensus) census = loam_census_take (world, loam_tidy_list_free_cards (world));

  if (loam_tidy (world, census, NULL))
    finish (worker, args->cards, _ ("Tidied the canvas"), _ ("Tidied"));
  else
    worker_toast (worker, _ ("Already tidy"), NULL);
}

void
loam_session_tidy (LoamSession *session)
{
  POST (session, tidy, PAUSE_REFUSES, .cards = arg_cards (session, NULL, 0));
}

QUESTION (make_group, g_array_unref, GArray *cards)
{
  if (!loam_world_require_card (world, first_card (args->cards), NULL, error))
    return NULL;

  g_autoptr (LoamCensus) census = loam_census_take (world, g_array_ref (args->cards));
  g_autofree char *title = loam_census_suggest_title (world, census);
  g_autofree char *summary = g_strdup_printf (_ ("Made the group ‘%s’"), title);
  gint64 group = loam_group_summon (world, first_card (args->cards), title, FALSE);

  loam_group_take (world, group, args->cards, FALSE);
  finish (worker, args->cards, summary, NULL);
  loam_presenter_flush (worker->presenter);
  return loam_ids_new_single (group);
}

void
loam_session_group (LoamSession *session, const gint64 *cards, guint n_cards,
                    GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, make_group, PAUSE_REFUSES, callback, data,
       .cards = arg_cards (session, cards, n_cards));
}

COMMAND (ungroup, GArray *cards)
{
  g_autoptr (GArray) cards = loam_world_without_members (world, args->cards);
  g_autofree char *title = loam_world_card_title (world, first_card (args->cards));
  g_autofree char *summary =
      cards->len == 1
          ? g_strdup_printf (_ ("Ungrouped ‘%s’"), title)
          : g_strdup_printf (ngettext ("Ungrouped %u card", "Ungrouped %u cards", cards->len),
                             cards->len);
  LoamCardInfo card;

  for (guint i = 0; i < cards->len; i++)
    if (loam_world_get_card (world, g_array_index (cards, gint64, i), &card)
        && card.kind == LOAM_CARD_GROUP) {
      loam_group_collapse (world, card.id, FALSE);
      loam_world_dismiss (world, card.id);
    }
  loam_group_take (world, 0, cards, FALSE);
  finish (worker, args->cards, summary, NULL);
}

void
loam_session_ungroup (LoamSession *session, const gint64 *cards, guint n_cards)
{
  POST (session, ungroup, PAUSE_REFUSES, .cards = arg_cards (session, cards, n_cards));
}

COMMAND (collapse_group, GArray *cards, gboolean collapsed)
{
  g_autofree char *title = loam_world_card_title (world, first_card (args->cards));
  g_autofree char *summary =
      g_strdup_printf (args->collapsed ? _ ("Collapsed ‘%s’") : _ ("Expanded ‘%s’"), title);

  loam_group_collapse (world, first_card (args->cards), args->collapsed);
  finish (worker, args->cards, summary, NULL);
}

void
loam_session_collapse_group (LoamSession *session, gint64 group, gboolean collapsed)
{
  POST (session, collapse_group, PAUSE_DELAYS, .cards = arg_cards (session, &group, 1),
        .collapsed = !!collapsed);
}

COMMAND (pin, GArray *cards, gboolean pinned)
{
  guint count = args->cards->len;
  g_autofree char *title = loam_world_card_title (world, first_card (args->cards));
  g_autofree char *summary =
      count == 1 ? g_strdup_printf (args->pinned ? _ ("Pinned ‘%s’") : _ ("Unpinned ‘%s’"), title)
                 : g_strdup_printf (args->pinned
                                        ? ngettext ("Pinned %u card", "Pinned %u cards", count)
                                        : ngettext ("Unpinned %u card", "Unpinned %u cards", count),
                                    count);

  for (guint i = 0; i < count; i++) {
    gint64 id = g_array_index (args->cards, gint64, i);
    LoamGrouping grouping = loam_world_get_grouping (world, id);

    grouping.pinned = args->pinned;
    if (loam_world_get_card (world, id, NULL))
      loam_world_set_grouping (world, id, &grouping);
  }
  finish (worker, args->cards, summary, NULL);
}

void
loam_session_pin (LoamSession *session, const gint64 *cards, guint n_cards, gboolean pinned)
{
  POST (session, pin, PAUSE_DELAYS, .cards = arg_cards (session, cards, n_cards),
        .pinned = !!pinned);
}

COMMAND (drop_in_group, GArray *cards, gint64 group)
{
  if (!worker->move)
    return;
  loam_group_take (world, args->group, args->cards, TRUE);
  finish_action (worker, args->cards, worker->move, NULL);
}

void
loam_session_drop_in_group (LoamSession *session, const gint64 *cards, guint n_cards, gint64 group)
{
  POST (session, drop_in_group, PAUSE_DELAYS, .cards = arg_cards (session, cards, n_cards),
        .group = group);
}

COMMAND (set_keep_tidy, gboolean keep_tidy)
{
  loam_arranger_set_keep_tidy (worker->runtime->arranger, args->keep_tidy);
}

void
loam_session_set_keep_tidy (LoamSession *session, gboolean keep_tidy)
{
  POST (session, set_keep_tidy, PAUSE_DELAYS, .keep_tidy = keep_tidy);
}
