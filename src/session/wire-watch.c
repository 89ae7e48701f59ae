/* Works out the wires of the selection again after each change, and sends them if they differ. */
#include "arrange/wires.h"
#include "base/sources.h"
#include "session/session-private.h"

/* The wires of more cards than this would be a tangle. */
#define MAX_SELECTED 12

/* A world that keeps changing spends at most 1/REST_FACTOR of its time on wires. */
#define REST_FACTOR 20
#define MIN_REST (100 * G_TIME_SPAN_MILLISECOND)

struct WireWatch {
  GSource source;
  Worker *worker;
  GArray *cards;
  GArray *sent;
  gint64 rest_until;
};

static void
deliver (gpointer owner, gpointer wires)
{
  LoamSession *session = owner;

  if (session->wires_func)
    session->wires_func (wires, session->wires_data);
}

void
loam_session_watch_wires (LoamSession *session, LoamWiresFunc func, gpointer data)
{
  session->wires_func = func;
  session->wires_data = data;
}

static gboolean
are_same (GArray *wires, GArray *others)
{
  for (guint i = 0; i < MIN (wires->len, others->len); i++) {
    const LoamWire *wire = &g_array_index (wires, LoamWire, i);
    const LoamWire *other = &g_array_index (others, LoamWire, i);

    if (wire->subject != other->subject || wire->kind != other->kind
        || wire->object != other->object)
      return FALSE;
  }
  return wires->len == others->len;
}

static gboolean
refresh (GSource *source, GSourceFunc callback, gpointer data)
{
  WireWatch *watch = (WireWatch *) source;
  gint64 began = g_get_monotonic_time ();
  g_autoptr (GArray) wires = watch->cards->len > 0
                                 ? loam_find_wires (watch->worker->runtime->world, watch->cards)
                                 : g_array_new (FALSE, FALSE, sizeof (LoamWire));
  gint64 cost = g_get_monotonic_time () - began;

  watch->rest_until = began + MAX (cost * REST_FACTOR, MIN_REST);
  g_source_set_ready_time (source, -1);
  if (are_same (wires, watch->sent))
    return G_SOURCE_CONTINUE;
  g_array_unref (watch->sent);
  watch->sent = g_array_ref (wires);
  /* A wire may lead to a card that is new. */
  loam_presenter_flush (watch->worker->presenter);
  worker_tell (watch->worker, deliver, g_steal_pointer (&wires), (GDestroyNotify) g_array_unref);
  return G_SOURCE_CONTINUE;
}

static void
on_changed (LoamAction *action, gint64 card, gpointer data)
{
  WireWatch *watch = data;

  if (watch->cards->len > 0 && g_source_get_ready_time (&watch->source) < 0)
    g_source_set_ready_time (&watch->source, watch->rest_until);
}

static const LoamWorldObserver observer = { .changed = on_changed };

void
wire_watch_select (WireWatch *watch, GArray *cards)
{
  g_array_set_size (watch->cards, 0);
  if (cards->len <= MAX_SELECTED)
    g_array_append_vals (watch->cards, cards->data, cards->len);
  g_source_set_ready_time (&watch->source, 0);
}

WireWatch *
wire_watch_new (Worker *worker)
{
  static GSourceFuncs funcs = { .dispatch = refresh };
  WireWatch *watch = (WireWatch *) g_source_new (&funcs, sizeof (WireWatch));

  watch->worker = worker;
  watch->cards = loam_ids_new ();
  watch->sent = g_array_new (FALSE, FALSE, sizeof (LoamWire));
  g_source_attach (&watch->source, worker->session->world_context);
  loam_world_add_observer (worker->runtime->world, &observer, watch);
  return watch;
}

void
wire_watch_free (WireWatch *watch)
{
  loam_world_remove_observer (watch->worker->runtime->world, &observer, watch);
  g_array_unref (watch->cards);
  g_array_unref (watch->sent);
  loam_stop_source (&watch->source);
}
