/* Lists that the world's thread works out and the window follows, such as the selection's wires. */
#include "base/sources.h"
#include "loam-made.h"
#include "session/session-private.h"

/* A world that keeps changing spends at most 1/REST_FACTOR of its time on each list. */
#define REST_FACTOR 20
#define MIN_REST (100 * G_TIME_SPAN_MILLISECOND)

/* ---- Sending ---- */

typedef struct {
  const ListListener *listener;
  GArray *list;
} Letter;

static void
letter_free (gpointer letter)
{
  g_array_unref (((Letter *) letter)->list);
  g_free (letter);
}

static void
deliver (gpointer session, gpointer data)
{
  const Letter *letter = data;

  if (letter->listener->func)
    letter->listener->func (letter->list, letter->listener->data);
}

void
worker_tell_list (Worker *worker, const ListListener *listener, GArray *list)
{
  Letter letter = { listener, g_array_ref (list) };

  loam_presenter_flush (worker->presenter);
  worker_tell (worker, deliver, g_memdup2 (&letter, sizeof letter), letter_free);
}

void
worker_tell_made (Worker *worker, GArray *cards)
{
  worker_tell_list (worker, &worker->session->made, cards);
}

void
loam_session_watch_made (LoamSession *session, void (*func) (GArray *cards, gpointer data),
                         gpointer data)
{
  session->made = (ListListener){ func, data };
}

/* ---- Watching ---- */

struct ListWatch {
  GSource source;
  Worker *worker;
  const ListListener *listener;
  GArray *(*find) (gpointer data);
  GEqualFunc equal;
  gpointer data;
  GArray *sent; /* NULL stands for an empty list. */
  gint64 rest_until;
};

static gboolean
was_sent (ListWatch *watch, GArray *list)
{
  gsize size = g_array_get_element_size (list);

  if (list->len != (watch->sent ? watch->sent->len : 0))
    return FALSE;
  for (guint i = 0; i < list->len; i++)
    if (!watch->equal (list->data + i * size, watch->sent->data + i * size))
      return FALSE;
  return TRUE;
}

static gboolean
refresh (GSource *source, GSourceFunc callback, gpointer data)
{
  ListWatch *watch = (ListWatch *) source;
  gint64 began = g_get_monotonic_time ();
  g_autoptr (GArray) list = watch->find (watch->data);
  gint64 cost = g_get_monotonic_time () - began;

  watch->rest_until = began + MAX (cost * REST_FACTOR, MIN_REST);
  g_source_set_ready_time (source, -1);
  if (was_sent (watch, list))
    return G_SOURCE_CONTINUE;
  g_clear_pointer (&watch->sent, g_array_unref);
  watch->sent = g_array_ref (list);
  worker_tell_list (watch->worker, watch->listener, list);
  return G_SOURCE_CONTINUE;
}

void
list_watch_refresh_soon (ListWatch *watch)
{
  if (g_source_get_ready_time (&watch->source) < 0)
    g_source_set_ready_time (&watch->source, watch->rest_until);
}

void
list_watch_refresh_now (ListWatch *watch)
{
  g_source_set_ready_time (&watch->source, 0);
}

ListWatch *
list_watch_new (Worker *worker, const ListListener *listener, GArray *(*find) (gpointer data),
                GEqualFunc equal, gpointer data)
{
  static GSourceFuncs funcs = { .dispatch = refresh };
  ListWatch *watch = (ListWatch *) g_source_new (&funcs, sizeof (ListWatch));

  watch->worker = worker;
  watch->listener = listener;
  watch->find = find;
  watch->equal = equal;
  watch->data = data;
  /* The first cards come first. */
  watch->rest_until = g_get_monotonic_time () + MIN_REST;
  g_source_attach (&watch->source, worker->session->world_context);
  return watch;
}

void
list_watch_free (ListWatch *watch)
{
  g_clear_pointer (&watch->sent, g_array_unref);
  loam_stop_source (&watch->source);
}
