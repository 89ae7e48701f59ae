#include "view/shape-cache.h"

#include "view/palette.h"
#include "view/shapes.h"

#include <math.h>

/* A drawing is larger than this only when it is zoomed far in, and most of it is out of view. */
#define MAX_PIXELS 12e6
#define MAX_SIDE 8192

/* Where a widget lies on the screen's pixels. */
typedef struct {
  double density; /* Pixels for each of its own units. */
  double x, y;    /* How far its corner is into a pixel. */
} Placement;

struct LoamShapeCache {
  GtkWidget *widget;
  void (*moved) (GtkWidget *widget);
  GdkFrameClock *clock;
  gulong handler;
  Placement placement;

  /* What has been painted: the first shapes of that drawing, at that scale and in that style. */
  LoamView *drawing;
  guint n_shapes;
  double scale;
  GdkRGBA ink;
  guint font_serial;
  cairo_surface_t *surface;
  GdkTexture *texture;
};

static Placement
find_placement (GtkWidget *widget)
{
  int factor = gtk_widget_get_scale_factor (widget);
  graphene_matrix_t matrix;
  double x, y;

  if (!gtk_widget_compute_transform (widget, GTK_WIDGET (gtk_widget_get_native (widget)), &matrix))
    return (Placement){ factor };
  x = graphene_matrix_get_x_translation (&matrix) * factor;
  y = graphene_matrix_get_y_translation (&matrix) * factor;
  return (Placement){ graphene_matrix_get_x_scale (&matrix) * factor, x - floor (x),
                      y - floor (y) };
}

/* GTK does not tell a widget that an ancestor has been zoomed. */
static void
check_placement (LoamShapeCache *cache)
{
  Placement now = find_placement (cache->widget);

  if (now.density != cache->placement.density || now.x != cache->placement.x
      || now.y != cache->placement.y)
    cache->moved (cache->widget);
}

LoamShapeCache *
loam_shape_cache_new (GtkWidget *widget, void (*moved) (GtkWidget *widget))
{
  LoamShapeCache *cache = g_new0 (LoamShapeCache, 1);

  cache->widget = widget;
  cache->moved = moved;
  cache->placement = find_placement (widget);
  cache->clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  cache->handler =
      g_signal_connect_swapped (cache->clock, "after-paint", G_CALLBACK (check_placement), cache);
  return cache;
}

static void
empty (LoamShapeCache *cache)
{
  g_clear_pointer (&cache->drawing, loam_view_unref);
  g_clear_pointer (&cache->surface, cairo_surface_destroy);
  g_clear_object (&cache->texture);
  cache->n_shapes = 0;
}

void
loam_shape_cache_free (LoamShapeCache *cache)
{
  empty (cache);
  g_signal_handler_disconnect (cache->clock, cache->handler);
  g_object_unref (cache->clock);
  g_free (cache);
}

guint
loam_shapes_count_common (const LoamView *a, const LoamView *b)
{
  guint count = 0;

  if (a->numbers[0] != b->numbers[0] || a->numbers[1] != b->numbers[1])
    return 0;
  while (count < MIN (a->n_children, b->n_children)
         && loam_view_equal (a->children[count], b->children[count]))
    count++;
  return count;
}

static void
drop_if_outdated (LoamShapeCache *cache, const LoamView *drawing, double scale)
{
  GdkRGBA ink = loam_palette_ink (cache->widget, 1);
  guint font_serial = pango_context_get_serial (gtk_widget_get_pango_context (cache->widget));

  if (cache->drawing
      && (scale != cache->scale || !gdk_rgba_equal (&ink, &cache->ink)
          || font_serial != cache->font_serial
          || loam_shapes_count_common (cache->drawing, drawing) < cache->n_shapes))
    empty (cache);
  cache->scale = scale;
  cache->ink = ink;
  cache->font_serial = font_serial;
}

/* A copy, since a texture must not change, and the surface will. */
static GdkTexture *
new_texture (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_surface_flush (surface);
  pixels = g_bytes_new (cairo_image_surface_get_data (surface), stride * height);
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

static void
add_shapes (LoamShapeCache *cache, LoamView *drawing, guint end)
{
  double density = cache->scale * cache->placement.density;
  double width = ceil (drawing->numbers[0] * density + cache->placement.x);
  double height = ceil (drawing->numbers[1] * density + cache->placement.y);
  cairo_t *cr;

  if (width * height > MAX_PIXELS || MAX (width, height) > MAX_SIDE)
    return;
  if (!cache->surface)
    cache->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) width, (int) height);
  cr = cairo_create (cache->surface);
  cairo_translate (cr, cache->placement.x, cache->placement.y);
  cairo_scale (cr, density, density);
  loam_shapes_paint (cache->widget, cr, drawing, cache->n_shapes, end);
  cairo_destroy (cr);

  g_clear_object (&cache->texture);
  cache->texture = new_texture (cache->surface);
  g_clear_pointer (&cache->drawing, loam_view_unref);
  cache->drawing = loam_view_ref (drawing);
  cache->n_shapes = end;
}

guint
loam_shape_cache_snapshot (LoamShapeCache *cache, GtkSnapshot *snapshot, LoamView *drawing,
                           guint n_steady, double scale)
{
  const Placement *place = &cache->placement;

  drop_if_outdated (cache, drawing, scale);
  if (n_steady > cache->n_shapes)
    add_shapes (cache, drawing, n_steady);
  if (cache->texture)
    gtk_snapshot_append_texture (
        snapshot, cache->texture,
        &GRAPHENE_RECT_INIT (-place->x / place->density, -place->y / place->density,
                             gdk_texture_get_width (cache->texture) / place->density,
                             gdk_texture_get_height (cache->texture) / place->density));
  return cache->n_shapes;
}
