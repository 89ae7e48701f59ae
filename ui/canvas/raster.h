/* A picture that is filled pixel by pixel, for drawing thousands of small boxes.
 *
 * A render node costs microseconds whatever its size, which ten thousand cards cannot afford in one
 * frame. The cost of writing pixels directly is bounded by the size of the screen. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  GdkRectangle area; /* in device pixels, as are all other coordinates here */
  cairo_surface_t *surface;
  guint32 *pixels; /* premultiplied ARGB */
} LoamRaster;

typedef struct {
  guint32 *data; /* Opaque, row after row. */
  int width, height;
} LoamPixels;

typedef struct {
  guint8 *coverage;
  int width, height, stride;
} LoamMask;

typedef enum { LOAM_FADE_NONE, LOAM_FADE_LEFT, LOAM_FADE_RIGHT } LoamFade;

/* Starts a transparent picture. */
void loam_raster_init (LoamRaster *raster, const GdkRectangle *area);

/* Draws the picture, for a widget with that scale factor, and frees it. */
void loam_raster_finish (LoamRaster *raster, GtkSnapshot *snapshot, int scale);

guint32 loam_raster_color (const GdkRGBA *color);

/* Fills a box with rounded corners. The colour must be opaque. */
void loam_raster_fill (LoamRaster *raster, const GdkRectangle *box, int radius, guint32 color);

/* The same, inside an outline that is `edge` pixels thick. */
void loam_raster_fill_framed (LoamRaster *raster, const GdkRectangle *box, int radius,
                              guint32 color, int edge, guint32 edge_color);

/* Stretches pixels over a box, and paints the part inside a smaller one with rounded corners. It is
 * smooth as long as they shrink to no less than half. */
void loam_raster_stretch (LoamRaster *raster, const LoamPixels *pixels, const GdkRectangle *box,
                          const GdkRectangle *clip, int radius);

/* Paints through a mask whose top left corner is at (x, y). */
void loam_raster_stencil (LoamRaster *raster, int x, int y, const LoamMask *mask, guint32 color,
                          LoamFade fade);

/* A copy of half the width and height, whose data the caller frees. */
LoamPixels loam_pixels_halve (const LoamPixels *pixels);
