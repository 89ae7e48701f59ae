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

/* Starts a transparent picture. */
void loam_raster_init (LoamRaster *raster, const GdkRectangle *area);

/* Draws the picture, for a widget with that scale factor, and frees it. */
void loam_raster_finish (LoamRaster *raster, GtkSnapshot *snapshot, int scale);

guint32 loam_raster_color (const GdkRGBA *color);

/* Fills a box with rounded corners. The colour must be opaque. */
void loam_raster_fill (LoamRaster *raster, const GdkRectangle *box, int radius, guint32 color);

/* Paints through an A8 mask placed at the box's origin, fading out where the box cuts it off. */
void loam_raster_stencil (LoamRaster *raster, const GdkRectangle *box, cairo_surface_t *mask,
                          guint32 color);
