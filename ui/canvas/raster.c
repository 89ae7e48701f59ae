#include "canvas/raster.h"

#include <math.h>
#include <string.h>
#include <wchar.h>

/* A mask fades out over this part of its height. */
#define FADE_FRACTION .6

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
static inline guint32
mix (guint32 base, guint32 color, guint32 coverage)
{
  guint32 rest = 256 - coverage;
  guint32 even = (color & 0xff00ff) * coverage + (base & 0xff00ff) * rest;
  guint32 odd = (color >> 8 & 0xff00ff) * coverage + (base >> 8 & 0xff00ff) * rest;

  return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

static inline void
blend (guint32 *pixel, guint32 color, guint32 coverage)
{
  *pixel = mix (*pixel, color, coverage);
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

/* How far a row lies into the rounded top or bottom of a box; not positive if it is between them.
 */
static inline int
depth_of_row (const GdkRectangle *box, int y, int radius)
{
  return radius - MIN (y - box->y, box->y + box->height - 1 - y);
}

/* How much a rounded corner covers of the pixel that is `inset` from the box's side. */
static float
cover_corner (int radius, int inset, int depth)
{
  float across = radius - inset - .5f, down = depth - .5f;

  return radius + .5f - sqrtf (across * across + down * down);
}

/* Fills a row that lies `depth` pixels into the rounded top or bottom of a box. */
static void
fill_rounded_row (LoamRaster *raster, const GdkRectangle *box, int y, int radius, int depth,
                  guint32 color)
{
  for (int i = 0; i < radius; i++) {
    float coverage = cover_corner (radius, i, depth);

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
    int depth = depth_of_row (box, y, radius);

    if (depth > 0)
      fill_rounded_row (raster, box, y, radius, depth, color);
    else
      fill_span (raster, box->x, box->x + box->width, y, color);
  }
}

static void
fill_framed_row (LoamRaster *raster, const GdkRectangle *seen, const GdkRectangle *inner, int y,
                 guint32 color, guint32 edge_color)
{
  guint32 *row = pixel_at (raster, seen->x, y);
  int start = CLAMP (inner->x - seen->x, 0, seen->width);
  int end = CLAMP (inner->x + inner->width - seen->x, start, seen->width);

  for (int i = 0; i < start; i++)
    row[i] = edge_color;
  wmemset ((wchar_t *) row + start, (wchar_t) color, end - start);
  for (int i = end; i < seen->width; i++)
    row[i] = edge_color;
}

/* Between the corners each pixel is written only once. */
void
loam_raster_fill_framed (LoamRaster *raster, const GdkRectangle *box, int radius, guint32 color,
                         int edge, guint32 edge_color)
{
  GdkRectangle inner = { box->x + edge, box->y + edge, box->width - 2 * edge,
                         box->height - 2 * edge };
  GdkRectangle seen;

  if (!gdk_rectangle_intersect (box, &raster->area, &seen))
    return;
  radius = MIN (radius, MIN (box->width, box->height) / 2);
  for (int y = seen.y; y < seen.y + seen.height; y++) {
    int depth = depth_of_row (box, y, radius);
    gboolean is_inside = y >= inner.y && y < inner.y + inner.height && inner.width > 0;

    if (is_inside && depth <= 0) {
      fill_framed_row (raster, &seen, &inner, y, color, edge_color);
      continue;
    }
    fill_rounded_row (raster, box, y, depth > 0 ? radius : 0, depth, edge_color);
    if (is_inside)
      fill_rounded_row (raster, &inner, y, radius - edge, depth, color);
  }
}

/* ---- Pictures ---- */

/* The two pixels of a source that a stretched one lies between, and the second's share of 256. */
typedef struct {
  int first, second;
  guint32 share;
} Sample;

static inline Sample
sample (int index, float step, int source_length)
{
  int place = CLAMP ((int) (((index + .5f) * step - .5f) * 256), 0, (source_length - 1) * 256);

  return (Sample){ place >> 8, MIN ((place >> 8) + 1, source_length - 1), place & 255 };
}

static void
stretch_row (guint32 *restrict row, const LoamPixels *pixels, Sample down, const Sample *across,
             int count)
{
  const guint32 *upper = pixels->data + (gsize) down.first * pixels->width;
  const guint32 *lower = pixels->data + (gsize) down.second * pixels->width;

  for (int i = 0; i < count; i++) {
    Sample at = across[i];
    guint32 a = upper[at.first], b = upper[at.second], c = lower[at.first], d = lower[at.second];

    /* Most of a card is plain paper. */
    row[i] = ((a ^ b) | (a ^ c) | (a ^ d)) == 0
                 ? a
                 : mix (mix (a, b, at.share), mix (c, d, at.share), down.share);
  }
}

/* Paints a row's pixels, which start at seen->x, leaving out what the corners of the clip cut. */
static void
paint_row (LoamRaster *raster, const guint32 *row, int y, const GdkRectangle *seen,
           const GdkRectangle *clip, int radius)
{
  int depth = depth_of_row (clip, y, radius);

  if (depth <= 0) {
    memcpy (pixel_at (raster, seen->x, y), row, seen->width * sizeof *row);
    return;
  }
  for (int x = seen->x; x < seen->x + seen->width; x++) {
    int inset = MIN (x - clip->x, clip->x + clip->width - 1 - x);

    if (inset < radius)
      shade (raster, x, y, row[x - seen->x], cover_corner (radius, inset, depth));
    else
      *pixel_at (raster, x, y) = row[x - seen->x];
  }
}

void
loam_raster_stretch (LoamRaster *raster, const LoamPixels *pixels, const GdkRectangle *box,
                     const GdkRectangle *clip, int radius)
{
  gboolean is_exact = pixels->width == box->width && pixels->height == box->height;
  float step_x = (float) pixels->width / box->width, step_y = (float) pixels->height / box->height;
  GdkRectangle seen;

  if (!gdk_rectangle_intersect (clip, &raster->area, &seen))
    return;

  /* These are no longer than the screen is wide. */
  Sample *across = g_newa (Sample, seen.width);
  guint32 *stretched = g_newa (guint32, seen.width);

  radius = MIN (radius, MIN (clip->width, clip->height) / 2);
  for (int i = 0; i < seen.width && !is_exact; i++)
    across[i] = sample (seen.x - box->x + i, step_x, pixels->width);
  for (int y = seen.y; y < seen.y + seen.height; y++) {
    const guint32 *row = stretched;

    if (is_exact)
      row = pixels->data + (gsize) (y - box->y) * pixels->width + (seen.x - box->x);
    else
      stretch_row (stretched, pixels, sample (y - box->y, step_y, pixels->height), across,
                   seen.width);
    paint_row (raster, row, y, &seen, clip, radius);
  }
}

LoamPixels
loam_pixels_halve (const LoamPixels *pixels)
{
  LoamPixels half = { NULL, (pixels->width + 1) / 2, (pixels->height + 1) / 2 };
  g_autofree Sample *across = g_new (Sample, half.width);

  half.data = g_new (guint32, (gsize) half.width * half.height);
  for (int x = 0; x < half.width; x++)
    across[x] = sample (x, (float) pixels->width / half.width, pixels->width);
  for (int y = 0; y < half.height; y++)
    stretch_row (half.data + (gsize) y * half.width, pixels,
                 sample (y, (float) pixels->height / half.height, pixels->height), across,
                 half.width);
  return half;
}

/* ---- Text ---- */

typedef guint32 FourPixels __attribute__ ((vector_size (16)));
typedef guint16 EightChannels __attribute__ ((vector_size (16)));

/* As blend(), four pixels at a time: from afar, titles are most of what a frame has to paint. */
static void
blend_row (guint32 *pixels, const guint8 *coverage, int count, guint32 color)
{
  const EightChannels ink = (EightChannels) (FourPixels){ color, color, color, color };
  int i = 0;

  for (; i + 4 <= count; i += 4) {
    FourPixels each = { coverage[i], coverage[i + 1], coverage[i + 2], coverage[i + 3] };
    EightChannels part = (EightChannels) (each | each << 16), base;

    part += part >> 7;
    memcpy (&base, pixels + i, sizeof base);
    base = ((ink & 0xff) * part + (base & 0xff) * (256 - part)) >> 8
           | (((ink >> 8) * part + (base >> 8) * (256 - part)) & 0xff00);
    memcpy (pixels + i, &base, sizeof base);
  }
  for (; i < count; i++)
    blend (&pixels[i], color, coverage[i] + (coverage[i] >> 7));
}

void
loam_raster_stencil (LoamRaster *raster, int x, int y, const LoamMask *mask, guint32 color,
                     LoamFade fade)
{
  GdkRectangle seen = { x, y, mask->width, mask->height };
  int fade_width = fade == LOAM_FADE_NONE ? 0 : MAX ((int) (mask->height * FADE_FRACTION), 1);

  if (!gdk_rectangle_intersect (&seen, &raster->area, &seen))
    return;

  /* The columns that do not fade, counted from the first that is seen. */
  int skipped = seen.x - x;
  int start = CLAMP ((fade == LOAM_FADE_LEFT ? fade_width : 0) - skipped, 0, seen.width);
  int end =
      CLAMP (mask->width - (fade == LOAM_FADE_RIGHT ? fade_width : 0) - skipped, start, seen.width);

  for (int row = seen.y; row < seen.y + seen.height; row++) {
    const guint8 *coverage = mask->coverage + (gsize) (row - y) * mask->stride + skipped;
    guint32 *pixels = pixel_at (raster, seen.x, row);

    for (int i = 0; i < start; i++)
      blend (&pixels[i], color, coverage[i] * (skipped + i + 1) / fade_width);
    blend_row (pixels + start, coverage + start, end - start, color);
    for (int i = end; i < seen.width; i++)
      blend (&pixels[i], color, coverage[i] * (mask->width - skipped - i) / fade_width);
  }
}
