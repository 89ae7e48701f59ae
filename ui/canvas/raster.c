#include "canvas/raster.h"

#include <math.h>
#include <wchar.h>

#define FADE_WIDTH 16

G_STATIC_ASSERT (sizeof (wchar_t) == sizeof (guint32));

void
loam_raster_init (LoamRaster *raster, const GdkRectangle *area)
{
  raster->area = *area;
  raster->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area->width, area->height);
  raster->pixels = (guint32 *) cairo_image_surface_get_data (raster->surface);
}

/* Not a texture, which GTK 4.8's software renderer would convert pixel by pixel. */
void
loam_raster_finish (LoamRaster *raster, GtkSnapshot *snapshot, int scale)
{
  const GdkRectangle *area = &raster->area;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (area->x, area->y, area->width, area->height);
  cairo_t *cr;

  graphene_rect_scale (&bounds, 1.f / scale, 1.f / scale, &bounds);
  cairo_surface_mark_dirty (raster->surface);
  cairo_surface_set_device_scale (raster->surface, scale, scale);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_set_source_surface (cr, raster->surface, bounds.origin.x, bounds.origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  g_clear_pointer (&raster->surface, cairo_surface_destroy);
}

guint32
loam_raster_color (const GdkRGBA *color)
{
  return 0xff000000 | (guint32) lroundf (color->red * 255) << 16
         | (guint32) lroundf (color->green * 255) << 8 | (guint32) lroundf (color->blue * 255);
}

static inline guint32 *
pixel_at (LoamRaster *raster, int x, int y)
{
  return raster->pixels + (gsize) (y - raster->area.y) * raster->area.width + (x - raster->area.x);
}

/* Coverage runs from 0 to 256. Two channels are mixed in each multiplication. */
static inline void
blend (guint32 *pixel, guint32 color, guint32 coverage)
{
  guint32 rest = 256 - coverage;
  guint32 even = (color & 0xff00ff) * coverage + (*pixel & 0xff00ff) * rest;
  guint32 odd = (color >> 8 & 0xff00ff) * coverage + (*pixel >> 8 & 0xff00ff) * rest;

  *pixel = (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

static void
fill_span (LoamRaster *raster, int start, int end, int y, guint32 color)
{
  start = MAX (start, raster->area.x);
  end = MIN (end, raster->area.x + raster->area.width);
  if (start < end)
    wmemset ((wchar_t *) pixel_at (raster, start, y), (wchar_t) color, end - start);
}

static void
shade (LoamRaster *raster, int x, int y, guint32 color, float coverage)
{
  if (coverage > 0 && x >= raster->area.x && x < raster->area.x + raster->area.width)
    blend (pixel_at (raster, x, y), color, (guint32) (MIN (coverage, 1) * 256));
}

/* Fills a row that lies `depth` pixels into the rounded top or bottom of a box. */
static void
fill_rounded_row (LoamRaster *raster, const GdkRectangle *box, int y, int radius, int depth,
                  guint32 color)
{
  for (int i = 0; i < radius; i++) {
    float across = radius - i - .5f, down = depth - .5f;
    float coverage = radius + .5f - sqrtf (across * across + down * down);

    shade (raster, box->x + i, y, color, coverage);
    shade (raster, box->x + box->width - 1 - i, y, color, coverage);
  }
  fill_span (raster, box->x + radius, box->x + box->width - radius, y, color);
}

void
loam_raster_fill (LoamRaster *raster, const GdkRectangle *box, int radius, guint32 color)
{
  GdkRectangle seen;

  if (!gdk_rectangle_intersect (box, &raster->area, &seen))
    return;
  radius = MIN (radius, MIN (box->width, box->height) / 2);
  for (int y = seen.y; y < seen.y + seen.height; y++) {
    int depth = radius - MIN (y - box->y, box->y + box->height - 1 - y);

    if (depth > 0)
      fill_rounded_row (raster, box, y, radius, depth, color);
    else
      fill_span (raster, box->x, box->x + box->width, y, color);
  }
}

void
loam_raster_stencil (LoamRaster *raster, const GdkRectangle *box, cairo_surface_t *mask,
                     guint32 color)
{
  int mask_width = cairo_image_surface_get_width (mask);
  int stride = cairo_image_surface_get_stride (mask);
  const guint8 *data = cairo_image_surface_get_data (mask);
  GdkRectangle seen = { box->x, box->y, MIN (box->width, mask_width),
                        MIN (box->height, cairo_image_surface_get_height (mask)) };
  int fade_end = mask_width > box->width ? box->x + box->width : G_MAXINT / 2;

  if (!gdk_rectangle_intersect (&seen, &raster->area, &seen))
    return;
  for (int y = seen.y; y < seen.y + seen.height; y++)
    for (int x = seen.x; x < seen.x + seen.width; x++) {
      guint32 coverage = data[(gsize) (y - box->y) * stride + (x - box->x)];

      if (coverage > 0)
        blend (pixel_at (raster, x, y), color,
               (coverage + 1) * MIN (fade_end - x, FADE_WIDTH) / FADE_WIDTH);
    }
}
