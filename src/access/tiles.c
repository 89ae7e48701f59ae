#include "access/tiles.h"

#include "access/hosts.h"
#include "access/tile-cache.h"
#include "base/sources.h"
#include "loam-picture.h"
#include "providers/http.h"
#include "world/trust.h"

#include <glib/gi18n.h>

#define MAX_CONNECTIONS 2
#define DAY (24 * 60 * 60)
#define MIN_LIFE (7 * DAY)
#define MAX_LIFE (365 * DAY)
/* After a failure that is not one tile's, in seconds. */
#define PAUSE 30
#define MAX_TILE_BYTES (1 << 20)
/* Some thousands of tiles. Trimming reads the whole folder, so it is done once in many. */
#define MAX_CACHE_BYTES (128 << 20)
#define TILES_BETWEEN_TRIMS 200

struct LoamTiles {
  LoamWorld *world;
  LoamBroker *broker;
  GObject *work; /* A grant for "Once" lasts as long as this. */
  GQueue waiting, active;
  guint until_trim;

  GError *obstacle;     /* Why nothing is fetched, until the time below. */
  gint64 obstacle_end;  /* Monotonic. */
  gint64 requested_end; /* The server asked for a pause until then, which the user cannot end. */
};

typedef struct {
  LoamTiles *tiles; /* NULL once those have been freed. */
  gint64 card;
  char *url;
  GTask *task;
  LoamCachedTile cached;
  GSource *watch; /* Brings the task's cancellation to this thread, while it is active. */
  GCancellable *cancellable;
} Request;

static void start_waiting (LoamTiles *self);

/* A tile that has expired is better than none. */
static void
finish (Request *request, const GError *error)
{
  if (request->cached.picture)
    g_task_return_pointer (request->task, g_bytes_ref (request->cached.picture),
                           (GDestroyNotify) g_bytes_unref);
  else if (g_error_matches (error, LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_DENIED))
    g_task_return_new_error (request->task, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, "%s",
                             error->message);
  else if (error)
    g_task_return_error (request->task, g_error_copy (error));
  else
    g_task_return_new_error (request->task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Cancelled");

  g_clear_pointer (&request->watch, loam_stop_source);
  g_clear_object (&request->cancellable);
  loam_cached_tile_clear (&request->cached);
  g_object_unref (request->task);
  g_free (request->url);
  g_free (request);
}

static gint64
now_in_seconds (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

static gboolean
finish_from_cache (Request *request)
{
  if (!loam_tile_cache_read (request->url, &request->cached)
      || request->cached.expiry <= now_in_seconds ())
    return FALSE;
  finish (request, NULL);
  return TRUE;
}

/* ---- Replies ---- */

static gint64
find_life (SoupMessageHeaders *headers)
{
  const char *control = soup_message_headers_get_list (headers, "Cache-Control");
  const char *expires = soup_message_headers_get_one (headers, "Expires");
  GHashTable *directives = soup_header_parse_param_list (control ? control : "");
  const char *max_age = g_hash_table_lookup (directives, "max-age");
  g_autoptr (GDateTime) end = expires ? soup_date_time_new_from_http_string (expires) : NULL;
  gint64 life = max_age ? g_ascii_strtoll (max_age, NULL, 10)
                : end   ? g_date_time_to_unix (end) - now_in_seconds ()
                        : 0;

  soup_header_free_param_list (directives);
  return CLAMP (life, MIN_LIFE, MAX_LIFE);
}

static void
keep (LoamTiles *self, Request *request, SoupMessageHeaders *headers)
{
  const char *etag = soup_message_headers_get_one (headers, "ETag");

  if (etag || !request->cached.etag)
    loam_set_string (&request->cached.etag, etag && g_str_is_ascii (etag) ? etag : "");
  request->cached.expiry = now_in_seconds () + find_life (headers);
  if (self->until_trim-- == 0) {
    loam_tile_cache_trim (MAX_CACHE_BYTES);
    self->until_trim = TILES_BETWEEN_TRIMS;
  }
  loam_tile_cache_write (request->url, &request->cached);
}

static gboolean
take_picture (Request *request, const GString *body)
{
  g_autoptr (GBytes) picture = g_bytes_new (body->str, body->len);
  double width, height;

  loam_picture_measure (picture, &width, &height);
  if (width == 0 || width != height || body->len > MAX_TILE_BYTES)
    return FALSE;
  loam_cached_tile_clear (&request->cached);
  request->cached.picture = g_steal_pointer (&picture);
  return TRUE;
}

static GError *
read_reply (LoamTiles *self, Request *request, SoupMessage *message, const GString *body)
{
  SoupMessageHeaders *headers = soup_message_get_response_headers (message);
  const char *host = g_uri_get_host (soup_message_get_uri (message));
  guint status = soup_message_get_status (message);

  if ((status == SOUP_STATUS_NOT_MODIFIED && request->cached.picture)
      || (status == SOUP_STATUS_OK && take_picture (request, body))) {
    keep (self, request, headers);
    return NULL;
  }
  if (status == SOUP_STATUS_OK)
    return g_error_new (G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _ ("%s sent something that is not a piece of a map."), host);

  double delay = MIN (loam_http_requested_delay (headers) / 1000, DAY);

  if (delay > 0)
    self->requested_end = g_get_monotonic_time () + (gint64) (delay * G_USEC_PER_SEC);
  return g_error_new (G_IO_ERROR,
                      status == SOUP_STATUS_NOT_FOUND ? G_IO_ERROR_NOT_FOUND : G_IO_ERROR_FAILED,
                      _ ("%s answered with the status %u."), host, status);
}

/* The user is not asked again for each tile, nor is a server that has just failed. */
static void
note_failure (LoamTiles *self, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return;
  g_clear_error (&self->obstacle);
  self->obstacle = g_error_copy (error);
  self->obstacle_end =
      g_error_matches (error, LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_DENIED)
          ? G_MAXINT64
          : MAX (g_get_monotonic_time () + PAUSE * G_TIME_SPAN_SECOND, self->requested_end);
}

static void
on_read (SoupMessage *message, const GString *body, const GError *error, gpointer data)
{
  Request *request = data;
  LoamTiles *self = request->tiles;
  g_autoptr (GError) fault = self && body ? read_reply (self, request, message, body) : NULL;

  if (self) {
    g_queue_remove (&self->active, request);
    if (error || fault)
      note_failure (self, error ? error : fault);
  }
  finish (request, error ? error : fault);
  if (self)
    start_waiting (self);
}

/* ---- Requests ---- */

static gboolean
on_cancelled (GCancellable *of_task, gpointer data)
{
  g_autoptr (GCancellable) cancellable = g_object_ref (((Request *) data)->cancellable);

  g_cancellable_cancel (cancellable);
  return G_SOURCE_REMOVE;
}

static void
start (LoamTiles *self, Request *request)
{
  const char *etag = request->cached.etag;
  const char *headers[] = { etag && *etag ? "If-None-Match" : NULL, etag, NULL };
  g_autoptr (GError) error = NULL;
  g_autoptr (GUri) url = loam_url_parse (NULL, request->url, &error);

  if (!url || !loam_world_require_trust (self->world, request->card, &error)) {
    finish (request, error);
    return;
  }
  request->cancellable = g_cancellable_new ();
  request->watch = loam_start_source (
      g_cancellable_source_new (g_task_get_cancellable (request->task)),
      G_SOURCE_FUNC (on_cancelled), request, loam_world_get_context (self->world));
  g_queue_push_tail (&self->active, request);
  loam_broker_read (self->broker, &(LoamRead){ request->card, url, headers, self->work },
                    request->cancellable, on_read, request);
}

static int
compare_urls (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Request *) a)->url, ((const Request *) b)->url);
}

/* Two maps may want the same tile. The second waits, and then finds it in the cache. */
static void
start_waiting (LoamTiles *self)
{
  for (GList *link = self->waiting.head, *next; link && self->active.length < MAX_CONNECTIONS;
       link = next) {
    Request *request = link->data;

    next = link->next;
    if (g_queue_find_custom (&self->active, request, compare_urls))
      continue;
    g_queue_delete_link (&self->waiting, link);
    if (g_cancellable_is_cancelled (g_task_get_cancellable (request->task)))
      finish (request, NULL);
    else if (finish_from_cache (request))
      continue;
    else if (self->obstacle && g_get_monotonic_time () < self->obstacle_end)
      finish (request, self->obstacle);
    else
      start (self, request);
  }
}

void
loam_tiles_get (LoamTiles *self, gint64 card, const char *url, GTask *task)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ self, card, g_strdup (url), g_object_ref (task) };
  if (finish_from_cache (request))
    return;
  g_queue_push_tail (&self->waiting, request);
  start_waiting (self);
}

void
loam_tiles_retry (LoamTiles *self)
{
  self->obstacle_end = self->requested_end;
}

LoamTiles *
loam_tiles_new (LoamWorld *world, LoamBroker *broker)
{
  LoamTiles *self = g_new0 (LoamTiles, 1);

  self->world = world;
  self->broker = broker;
  self->work = g_object_new (G_TYPE_OBJECT, NULL);
  return self;
}

/* The broker ends the active requests. */
void
loam_tiles_free (LoamTiles *self)
{
  Request *request;

  while ((request = g_queue_pop_head (&self->waiting)))
    finish (request, NULL);
  while ((request = g_queue_pop_head (&self->active)))
    request->tiles = NULL;
  g_clear_error (&self->obstacle);
  g_object_unref (self->work);
  g_free (self);
}
