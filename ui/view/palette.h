/* Colours for cards, in light and dark. */
#pragma once

#include "loam-view.h"

#include <gtk/gtk.h>

/* The CSS class that colours a widget, or NULL for no colour. An exact colour becomes the nearest
 * of GNOME's hues, so that text in it is legible on either background. */
const char *loam_palette_class_for (LoamColor color);

/* For drawing, where an exact colour stays exact and no colour is that of the widget's text. */
GdkRGBA loam_palette_resolve (GtkWidget *widget, LoamColor color);
GdkRGBA loam_palette_ink (GtkWidget *widget, float alpha);

#define LOAM_PALETTE_SIZE 9
GdkRGBA loam_palette_series (guint index);
