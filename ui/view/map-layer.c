#include "view/map-layer.h"

#include "loam-library.h"
#include "loam-map-tiles.h"
#include "view/part.h"

#include <glib/gi18n.h>
#include <math.h>

/* A header of current libshumate declares a const result. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wignored-qualifiers"
#include <shumate/shumate.h>
#pragma GCC diagnostic pop

/* clang-format off */
#define FUNCTIONS(X) \
  X (shumate_location_set_location) X (shumate_map_layer_new) X (shumate_map_source_get_type) \
  X (shumate_tile_get_x) X (shumate_tile_get_y) X (shumate_tile_get_zoom_level) \
  X (shumate_tile_set_paintable) X (shumate_tile_set_state) X (shumate_viewport_new) \
  X (shumate_viewport_set_reference_map_source) X (shumate_viewport_set_zoom_level)
/* clang-format on */

LOAM_DEFINE_LIBRARY (lib, "libshumate-1.0.so.1", FUNCTIONS)

typedef struct {
  ShumateMapSource parent_instance;
  LoamTileLayer *layer; /* NULL once that has been freed. */
} Source;

struct LoamTileLayer {
  Source *source;
  ShumateViewport *viewport;
  GtkWidget *widget;
  LoamMapCamera camera;
  GPtrArray *requests;
  gboolean has_tiles;
  LoamTileLayerFunc changed;
  gpointer data;
};

/* One of libshumate's. It is counted, since a fetch may outlast it. */
typedef struct {
  LoamTileLayer *layer;
  GTask *task;
  ShumateTile *tile;
  GCancellable *fetching;
  GError *failure;
} Request;

static void
request_clear (gpointer data)
{
  g_object_unref (((Request *) data)->tile);
  g_clear_error (&((Request *) data)->failure);
}

static void
stop_fetching (Request *request)
{
  g_cancellable_cancel (request->fetching);
  g_clear_object (&request->fetching);
}

/* libshumate reads the state of a tile that has failed, which may be gone, unless it is cancelled.
 */
static void
request_drop (gpointer data)
{
  Request *request = data;

  stop_fetching (request);
  if (request->task)
    g_task_return_new_error (request->task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Cancelled");
  g_clear_object (&request->task);
  g_rc_box_release_full (request, request_clear);
}

/* ---- The source ---- */

static void
fill_tile_async (ShumateMapSource *source, ShumateTile *tile, GCancellable *cancellable,
                 GAsyncReadyCallback callback, gpointer data)
{
  LoamTileLayer *self = ((Source *) source)->layer;
  Request *request = g_rc_box_new0 (Request);

  request->layer = self;
  request->task = g_task_new (source, cancellable, callback, data);
  request->tile = g_object_ref (tile);
  if (!self) {
    request_drop (request);
    return;
  }
  g_ptr_array_add (self->requests, request);
  self->changed (self->data);
}

static gboolean
fill_tile_finish (ShumateMapSource *source, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
source_class_init (gpointer klass, gpointer unused)
{
  ((ShumateMapSourceClass *) klass)->fill_tile_async = fill_tile_async;
  ((ShumateMapSourceClass *) klass)->fill_tile_finish = fill_tile_finish;
}

/* G_DEFINE_TYPE would link the library. */
static GType
source_get_type (void)
{
  static GType type;

  if (type == 0)
    type = g_type_register_static_simple (lib.shumate_map_source_get_type (), "LoamMapSource",
                                          sizeof (ShumateMapSourceClass), source_class_init,
                                          sizeof (Source), NULL, 0);
  return type;
}

/* ---- Fetching ---- */

static gboolean
is_in_sight (const Request *request)
{
  const LoamMapCamera *camera = &request->layer->camera;
  double count = ldexp (1, camera->zoom);
  LoamMapPoint middle = loam_map_camera_locate (
      camera, (LoamMapPoint){ (lib.shumate_tile_get_x (request->tile) + 0.5) / count,
                              (lib.shumate_tile_get_y (request->tile) + 0.5) / count });

  return (int) lib.shumate_tile_get_zoom_level (request->tile) == camera->zoom
         && fabs (middle.x - camera->width / 2) < (camera->width + LOAM_MAP_TILE_SIZE) / 2 - 0.5
         && fabs (middle.y - camera->height / 2) < (camera->height + LOAM_MAP_TILE_SIZE) / 2 - 0.5;
}

static void
show_tile (Request *request, GBytes *bytes)
{
  g_autoptr (GdkTexture) texture = loam_decode_image (bytes);
  g_autoptr (GTask) task = texture ? g_steal_pointer (&request->task) : NULL;

  if (!texture) {
    request->failure = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                                            _ ("A piece of the map is damaged."));
    return;
  }
  request->layer->has_tiles = TRUE;
  lib.shumate_tile_set_paintable (request->tile, GDK_PAINTABLE (texture));
  lib.shumate_tile_set_state (request->tile, SHUMATE_STATE_DONE);
  g_ptr_array_remove (request->layer->requests, request);
  g_task_return_boolean (task, TRUE);
}

static void
on_fetched (GObject *source, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = loam_session_finish (result, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_clear_object (&request->fetching);
    request->failure = g_steal_pointer (&error);
    if (bytes)
      show_tile (request, bytes);
    request->layer->changed (request->layer->data);
  }
  g_rc_box_release_full (request, request_clear);
}

static void
fill_in (GString *url, const char *mark, guint number)
{
  g_autofree char *digits = g_strdup_printf ("%u", number);

  g_string_replace (url, mark, digits, 0);
}

static void
start_fetching (Request *request, const LoamViewOrigin *origin, const char *address)
{
  g_autoptr (GString) url = g_string_new (address);

  fill_in (url, "{z}", lib.shumate_tile_get_zoom_level (request->tile));
  fill_in (url, "{x}", lib.shumate_tile_get_x (request->tile));
  fill_in (url, "{y}", lib.shumate_tile_get_y (request->tile));
  request->fetching = g_cancellable_new ();
  loam_session_get_tile (origin->session, origin->card, url->str, request->fetching, on_fetched,
                         g_rc_box_acquire (request));
}

void
loam_tile_layer_fetch (LoamTileLayer *self, const LoamViewOrigin *origin, const char *address)
{
  /* After a jump, current libshumate puts off asking for tiles until the next frame, and forgets to
   * if that has the same time as the last. Each allocation makes it look again. */
  gtk_widget_queue_allocate (self->widget);
  if (!self->has_tiles && self->requests->len == 0)
    self->changed (self->data);

  for (guint i = 0; i < self->requests->len; i++) {
    Request *request = self->requests->pdata[i];

    if (g_cancellable_is_cancelled (g_task_get_cancellable (request->task))
        || !is_in_sight (request))
      stop_fetching (request);
    else if (!request->fetching && !request->failure)
      start_fetching (request, origin, address);
  }
}

void
loam_tile_layer_reset (LoamTileLayer *self)
{
  for (guint i = 0; i < self->requests->len; i++) {
    stop_fetching (self->requests->pdata[i]);
    g_clear_error (&((Request *) self->requests->pdata[i])->failure);
  }
}

gboolean
loam_tile_layer_has_tiles (LoamTileLayer *self)
{
  return self->has_tiles;
}

const GError *
loam_tile_layer_get_failure (LoamTileLayer *self)
{
  for (guint i = 0; i < self->requests->len; i++) {
    const Request *request = self->requests->pdata[i];

    if (request->failure && is_in_sight (request))
      return request->failure;
  }
  return NULL;
}

/* ---- The layer ---- */

/* Answering a request makes libshumate ask for more, so they leave the list first. */
static void
drop_cancelled (LoamTileLayer *self)
{
  g_autoptr (GPtrArray) dropped = g_ptr_array_new_with_free_func (request_drop);

  for (guint i = self->requests->len; i-- > 0;) {
    const Request *request = self->requests->pdata[i];

    if (g_cancellable_is_cancelled (g_task_get_cancellable (request->task)))
      g_ptr_array_add (dropped, g_ptr_array_steal_index (self->requests, i));
  }
}

void
loam_tile_layer_look (LoamTileLayer *self, const LoamMapCamera *camera)
{
  self->camera = *camera;
  lib.shumate_viewport_set_zoom_level (self->viewport, camera->zoom);
  lib.shumate_location_set_location ((ShumateLocation *) self->viewport,
                                     loam_map_latitude (camera->center.y),
                                     loam_map_longitude (camera->center.x));
  gtk_widget_queue_draw (self->widget);
  drop_cancelled (self);
}

LoamTileLayer *
loam_tile_layer_new (GtkWidget *parent, LoamTileLayerFunc changed, gpointer data)
{
  LoamTileLayer *self;

  if (!lib_load ())
    return NULL;
  self = g_new0 (LoamTileLayer, 1);
  self->requests = g_ptr_array_new_with_free_func (request_drop);
  self->changed = changed;
  self->data = data;
  self->source = g_object_new (source_get_type (), "id", "loam", "max-zoom-level",
                               LOAM_MAP_MAX_ZOOM, "tile-size", LOAM_MAP_TILE_SIZE, NULL);
  self->source->layer = self;
  self->viewport = lib.shumate_viewport_new ();
  lib.shumate_viewport_set_reference_map_source (self->viewport, &self->source->parent_instance);
  self->widget =
      GTK_WIDGET (lib.shumate_map_layer_new (&self->source->parent_instance, self->viewport));
  gtk_widget_set_can_target (self->widget, FALSE);
  gtk_widget_set_parent (self->widget, parent);
  return self;
}

void
loam_tile_layer_free (LoamTileLayer *self)
{
  self->source->layer = NULL;
  g_ptr_array_unref (self->requests);
  gtk_widget_unparent (self->widget);
  g_object_unref (self->viewport);
  g_object_unref (self->source);
  g_free (self);
}
