/* The part of loam-preview that reads a PDF's pages for its card. Each function answers what
 * preview-protocol.h describes, or NULL. */
#pragma once

#include <poppler.h>

GVariant *preview_draw_page (PopplerDocument *document, const char *request);
GVariant *preview_list_texts (PopplerDocument *document);

/* Draws on white, with the point (x, y) of the scaled page in the top left corner. */
cairo_surface_t *preview_render (PopplerPage *page, double scale, double x, double y, int width,
                                 int height);
