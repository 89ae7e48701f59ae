/* Works out the wires of the selection again after each change. */
#include "arrange/wires.h"
#include "session/session-private.h"

/* The wires of more cards than this would be a tangle. */
#define MAX_SELECTED 12

struct WireWatch {
  LoamWorld *world;
  ListWatch *list;
  GArray *cards;
};

void
loam_session_watch_wires (LoamSession *session, LoamWiresFunc func, gpointer data)
{
  session->wires = (ListListener){ func, data };
}

static gboolean
are_same (gconstpointer a, gconstpointer b)
{
  const LoamWire *wire = a, *other = b;

  return wire->subject == other->subject && wire->kind == other->kind
         && wire->object == other->object;
}

static GArray *
find_wires (gpointer data)
{
  WireWatch *watch = data;

  return watch->cards->len > 0 ? loam_find_wires (watch->world, watch->cards)
                               : g_array_new (FALSE, FALSE, sizeof (LoamWire));
}

static void
on_changed (LoamAction *action, gint64 card, gpointer data)
{
  WireWatch *watch = data;

  if (watch->cards->len > 0)
    list_watch_refresh_soon (watch->list);
}

static const LoamWorldObserver observer = { .changed = on_changed };

void
wire_watch_select (WireWatch *watch, GArray *cards)
{
  g_array_set_size (watch->cards, 0);
  if (cards->len <= MAX_SELECTED)
    g_array_append_vals (watch->cards, cards->data, cards->len);
  list_watch_refresh_now (watch->list);
}

WireWatch *
wire_watch_new (Worker *worker)
{
  WireWatch *watch = g_new (WireWatch, 1);

  watch->world = worker->runtime->world;
  watch->list = list_watch_new (worker, &worker->session->wires, find_wires, are_same, watch);
  watch->cards = loam_ids_new ();
  loam_world_add_observer (watch->world, &observer, watch);
  return watch;
}

void
wire_watch_free (WireWatch *watch)
{
  loam_world_remove_observer (watch->world, &observer, watch);
  list_watch_free (watch->list);
  g_array_unref (watch->cards);
  g_free (watch);
}
