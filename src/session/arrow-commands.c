/* The session's side of loam-arrows.h, laid out as in commands.c. */
#include "session/session-private.h"
#include "world/arrows.h"

#include <glib/gi18n.h>

/* ---- Watching ---- */

void
loam_session_watch_arrows (LoamSession *session, void (*func) (GArray *arrows, gpointer data),
                           gpointer data)
{
  session->arrows = (ListListener){ func, data };
}

static GArray *
list_arrows (gpointer world)
{
  return loam_world_list_arrows (world);
}

static gboolean
are_same (gconstpointer a, gconstpointer b)
{
  const LoamArrow *arrow = a, *other = b;

  return arrow->from == other->from && arrow->to == other->to
         && g_str_equal (arrow->label, other->label);
}

/* A card's own code cannot change an arrow, but a press may bring back a card that has one. */
static void
on_changed (LoamAction *action, gint64 card, gpointer data)
{
  if (action || card == 0)
    list_watch_refresh_soon (((Worker *) data)->arrows);
}

static const LoamWorldObserver observer = { .changed = on_changed };

void
worker_watch_arrows (Worker *worker, gboolean watch)
{
  LoamWorld *world = worker->runtime->world;

  if (!watch) {
    loam_world_remove_observer (world, &observer, worker);
    g_clear_pointer (&worker->arrows, list_watch_free);
    return;
  }
  worker->arrows = list_watch_new (worker, &worker->session->arrows, list_arrows, are_same, world);
  loam_world_add_observer (world, &observer, worker);
  list_watch_refresh_now (worker->arrows);
}

/* ---- Actions ---- */

typedef enum { VERB_DRAW, VERB_LABEL, VERB_REVERSE, VERB_DELETE } Verb;

static char *
summarize (Verb verb, const char *from, const char *to)
{
  switch (verb) {
  case VERB_DRAW:
    return g_strdup_printf (_ ("Drew an arrow from ‘%s’ to ‘%s’"), from, to);
  case VERB_LABEL:
    return g_strdup_printf (_ ("Labelled the arrow from ‘%s’ to ‘%s’"), from, to);
  case VERB_REVERSE:
    return g_strdup_printf (_ ("Reversed the arrow from ‘%s’ to ‘%s’"), from, to);
  case VERB_DELETE:
  default:
    return g_strdup_printf (_ ("Deleted the arrow from ‘%s’ to ‘%s’"), from, to);
  }
}

static LoamAction *
new_action (LoamWorld *world, Verb verb, gint64 from, gint64 to)
{
  g_autofree char *from_title = loam_world_card_title (world, from);
  g_autofree char *to_title = loam_world_card_title (world, to);
  g_autofree char *summary = summarize (verb, from_title, to_title);

  return loam_action_new (LOAM_ACTOR_USER, summary);
}

/* The window shows a new arrow or label ahead of the world, so a failure sends the truth again. */
static void
finish (Worker *worker, const GError *error)
{
  g_autoptr (GArray) arrows = error ? loam_world_list_arrows (worker->runtime->world) : NULL;

  list_watch_refresh_now (worker->arrows);
  if (!error)
    return;
  worker_tell_list (worker, &worker->session->arrows, arrows);
  worker_toast (worker, error->message, NULL);
}

COMMAND (set_arrow, gint64 from, gint64 to, const char *label)
{
  g_autofree char *old = loam_world_dup_arrow_label (world, args->from, args->to);
  g_autoptr (LoamAction) action =
      new_action (world, old ? VERB_LABEL : VERB_DRAW, args->from, args->to);
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (old, args->label) != 0)
    loam_world_set_arrow (world, action, args->from, args->to, args->label, &error);
  finish (worker, error);
}

void
loam_session_set_arrow (LoamSession *session, gint64 from, gint64 to, const char *label)
{
  POST (session, set_arrow, PAUSE_DELAYS, .from = from, .to = to,
        .label = arg_text (session, label));
}

COMMAND (delete_arrow, gint64 from, gint64 to)
{
  g_autoptr (LoamAction) action = new_action (world, VERB_DELETE, args->from, args->to);
  g_autoptr (GError) error = NULL;

  if (loam_world_set_arrow (world, action, args->from, args->to, NULL, &error)
      && loam_action_get_id (action) != 0)
    worker_toast (worker, _ ("Arrow deleted"), action);
  finish (worker, error);
}

void
loam_session_delete_arrow (LoamSession *session, gint64 from, gint64 to)
{
  POST (session, delete_arrow, PAUSE_DELAYS, .from = from, .to = to);
}

COMMAND (reverse_arrow, gint64 from, gint64 to)
{
  g_autoptr (LoamAction) action = new_action (world, VERB_REVERSE, args->from, args->to);
  g_autoptr (GError) error = NULL;

  loam_world_reverse_arrow (world, action, args->from, args->to, &error);
  finish (worker, error);
}

void
loam_session_reverse_arrow (LoamSession *session, gint64 from, gint64 to)
{
  POST (session, reverse_arrow, PAUSE_DELAYS, .from = from, .to = to);
}
