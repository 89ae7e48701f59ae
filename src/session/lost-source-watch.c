/* The session's side of loam-lost-sources.h. */
#include "arrange/lost-sources.h"
#include "session/session-private.h"

void
loam_session_watch_lost_sources (LoamSession *session, void (*func) (GArray *lost, gpointer data),
                                 gpointer data)
{
  session->lost_sources = (ListListener){ func, data };
}

static GArray *
find_lost_sources (gpointer world)
{
  return loam_find_lost_sources (world);
}

static gboolean
are_same (gconstpointer a, gconstpointer b)
{
  const LoamLostSource *lost = a, *other = b;

  return lost->reader == other->reader && lost->source == other->source
         && lost->is_in_trash == other->is_in_trash && g_str_equal (lost->title, other->title);
}

/* What a card does by itself, perhaps many times a second, counts only if it deletes a card. */
static void
on_changed (LoamAction *action, gint64 card, gpointer data)
{
  Worker *worker = data;

  if (action || card == 0)
    list_watch_refresh_soon (worker->lost_sources);
}

static void
on_card_changed (gint64 card, gpointer data)
{
  Worker *worker = data;

  if (!loam_world_get_card (worker->runtime->world, card, NULL))
    list_watch_refresh_soon (worker->lost_sources);
}

static const LoamWorldObserver observer = { .changed = on_changed,
                                            .card_changed = on_card_changed };

void
worker_watch_lost_sources (Worker *worker, gboolean watch)
{
  LoamWorld *world = worker->runtime->world;

  if (!watch) {
    loam_world_remove_observer (world, &observer, worker);
    g_clear_pointer (&worker->lost_sources, list_watch_free);
    return;
  }
  worker->lost_sources =
      list_watch_new (worker, &worker->session->lost_sources, find_lost_sources, are_same, world);
  loam_world_add_observer (world, &observer, worker);
  list_watch_refresh_soon (worker->lost_sources);
}
