#include "view/map-streets.h"

#include "base/settings.h"
#include "base/util.h"
#include "loam-map-tiles.h"
#include "view/map-layer.h"

#include <adwaita.h>

/* What only passes by, in a fast drag or on the way to another zoom, is not fetched. */
#define REST_MILLISECONDS 100

struct _LoamMapStreets {
  GtkWidget parent_instance;
  LoamMapCamera camera;
  gboolean has_camera;
  /* libshumate draws the tiles of two zoom levels in any order, so each level has a layer. The last
   * one that had tiles stays behind, enlarged, until the new ones cover it. */
  LoamTileLayer *front, *back;
  int front_zoom;
  guint timer;
};

G_DEFINE_FINAL_TYPE (LoamMapStreets, loam_map_streets, GTK_TYPE_WIDGET)

static guint changed_signal;

static void fetch_soon (LoamMapStreets *self);

static void
on_layer_changed (gpointer data)
{
  fetch_soon (data);
  g_signal_emit (data, changed_signal, 0);
}

static void
renew_front (LoamMapStreets *self)
{
  if (self->front && loam_tile_layer_has_tiles (self->front)) {
    g_clear_pointer (&self->back, loam_tile_layer_free);
    self->back = g_steal_pointer (&self->front);
    loam_tile_layer_reset (self->back);
  }
  g_clear_pointer (&self->front, loam_tile_layer_free);
  self->front = loam_tile_layer_new (GTK_WIDGET (self), on_layer_changed, self);
  self->front_zoom = self->camera.zoom;
  if (self->front)
    loam_tile_layer_look (self->front, &self->camera);
}

static gboolean
may_fetch (LoamMapStreets *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return self->has_camera && gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget)
         && loam_view_origin_find (widget);
}

static void
fetch (gpointer data)
{
  LoamMapStreets *self = data;
  g_autofree char *address = g_settings_get_string (loam_settings_get (), "tile-address");

  self->timer = 0;
  if (*address == '\0' || !may_fetch (self))
    return;
  if (!self->front || self->front_zoom != self->camera.zoom)
    renew_front (self);
  if (self->front)
    loam_tile_layer_fetch (self->front, loam_view_origin_find (GTK_WIDGET (self)), address);
  g_signal_emit (self, changed_signal, 0);
}

static void
fetch_soon (LoamMapStreets *self)
{
  if (self->timer == 0 && may_fetch (self))
    self->timer = g_timeout_add_once (REST_MILLISECONDS, fetch, self);
}

void
loam_map_streets_look (LoamMapStreets *self, const LoamMapCamera *camera)
{
  self->has_camera = TRUE;
  self->camera = *camera;
  if (self->front)
    loam_tile_layer_look (self->front, camera);
  if (self->back)
    loam_tile_layer_look (self->back, camera);
  fetch_soon (self);
}

gboolean
loam_map_streets_has_tiles (LoamMapStreets *self)
{
  return self->back || (self->front && loam_tile_layer_has_tiles (self->front));
}

const GError *
loam_map_streets_get_failure (LoamMapStreets *self)
{
  return self->front ? loam_tile_layer_get_failure (self->front) : NULL;
}

void
loam_map_streets_retry (LoamMapStreets *self)
{
  if (!self->front || !may_fetch (self))
    return;
  loam_session_retry_tiles (loam_view_origin_find (GTK_WIDGET (self))->session);
  loam_tile_layer_reset (self->front);
  on_layer_changed (self);
}

/* In the dark style, each colour keeps its hue and has its lightness reversed. */
static void
push_dark_colors (GtkSnapshot *snapshot)
{
  const float luma[] = { 0.2126f, 0.7152f, 0.0722f }, chroma = 0.7f, contrast = 0.8f, top = 0.92f;
  float cells[16] = { [15] = 1 };
  graphene_matrix_t matrix;
  graphene_vec4_t offset;

  for (int from = 0; from < 3; from++)
    for (int to = 0; to < 3; to++)
      cells[from * 4 + to] = (from == to ? chroma : 0) - (chroma + contrast) * luma[from];
  graphene_matrix_init_from_float (&matrix, cells);
  graphene_vec4_init (&offset, top, top, top, 0);
  gtk_snapshot_push_color_matrix (snapshot, &matrix, &offset);
}

static void
loam_map_streets_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  if (is_dark)
    push_dark_colors (snapshot);
  GTK_WIDGET_CLASS (loam_map_streets_parent_class)->snapshot (widget, snapshot);
  if (is_dark)
    gtk_snapshot_pop (snapshot);
}

/* A layer asks for the size of the whole world. */
static void
loam_map_streets_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LOAM_FOR_EACH_CHILD (layer, widget) {
    gtk_widget_measure (layer, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_allocate (layer, width, height, -1, NULL);
  }
}

static void
loam_map_streets_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (loam_map_streets_parent_class)->map (widget);
  fetch_soon (LOAM_MAP_STREETS (widget));
}

static void
loam_map_streets_unmap (GtkWidget *widget)
{
  if (LOAM_MAP_STREETS (widget)->front)
    loam_tile_layer_reset (LOAM_MAP_STREETS (widget)->front);
  GTK_WIDGET_CLASS (loam_map_streets_parent_class)->unmap (widget);
}

/* A card that waits for trust is insensitive until it gets that. */
static void
loam_map_streets_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (loam_map_streets_parent_class)->state_flags_changed (widget, previous);
  if (previous & GTK_STATE_FLAG_INSENSITIVE)
    fetch_soon (LOAM_MAP_STREETS (widget));
}

static void
loam_map_streets_dispose (GObject *object)
{
  LoamMapStreets *self = LOAM_MAP_STREETS (object);

  self->has_camera = FALSE;
  g_clear_pointer (&self->front, loam_tile_layer_free);
  g_clear_pointer (&self->back, loam_tile_layer_free);
  g_clear_handle_id (&self->timer, g_source_remove);
  G_OBJECT_CLASS (loam_map_streets_parent_class)->dispose (object);
}

static void
loam_map_streets_class_init (LoamMapStreetsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_map_streets_dispose;
  widget_class->snapshot = loam_map_streets_snapshot;
  widget_class->size_allocate = loam_map_streets_size_allocate;
  widget_class->map = loam_map_streets_map;
  widget_class->unmap = loam_map_streets_unmap;
  widget_class->state_flags_changed = loam_map_streets_state_flags_changed;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
  changed_signal = loam_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
loam_map_streets_init (LoamMapStreets *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
