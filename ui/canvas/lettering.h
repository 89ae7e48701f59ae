/* A title, drawn once into a mask, from which it is stencilled in every frame.
 *
 * The mask holds one long line. It is cut into shorter lines as it is stencilled, so that a change
 * of zoom does not need Pango. Lengths are in device pixels. */
#pragma once

#include "canvas/raster.h"

#define LOAM_LETTERING_MAX_BREAKS 24

typedef struct {
  LoamMask mask;
  double size;   /* As a fraction of the widget's font. */
  double length; /* Its width at a size of 1. */
  gboolean is_rtl;
  guint n_breaks;
  guint16 breaks[LOAM_LETTERING_MAX_BREAKS]; /* Where a line may start, from the title's start. */
} LoamLettering;

/* A stretch of the title, measured from its start. */
typedef struct {
  int start, width;
} LoamLine;

LoamLettering *loam_lettering_new (GtkWidget *widget, const char *title, double size);
void loam_lettering_free (LoamLettering *lettering);

/* Fills in at most max_lines and answers how many. A line is wider than asked if one word is, or if
 * it is the last and has the rest of the title. */
int loam_lettering_wrap (const LoamLettering *lettering, int width, LoamLine *lines, int max_lines);

/* Centres the line in the height of the box, and fades it out where the box is too narrow. */
void loam_lettering_paint (const LoamLettering *lettering, const LoamLine *line, LoamRaster *raster,
                           const GdkRectangle *box, guint32 color);
