/* The pages of a PDF, read on demand by the program loam-preview. Each call waits for it on a
 * thread of its own. An error's message completes the sentence "This page cannot be shown: ". */
#pragma once

#include <gio/gio.h>

/* Lengths on a page are fractions of its width and height, from its top left corner. */
typedef struct {
  double x, y, width, height;
} LoamPageArea;

typedef struct {
  double width, height; /* Of the page, in points. */
  LoamPageArea area;    /* What the pixels show. */
  int columns, rows;
  GBytes *pixels; /* As cairo's ARGB32, opaque, without padding. */
  char *text;
  GBytes *boxes; /* A LoamPageArea for each character of the text. */
} LoamPage;

void loam_page_free (LoamPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamPage, loam_page_free)

/* Draws an area of a page, which counts from 0, at a size where the whole page's longer side would
 * have that many pixels. The task's result is a LoamPage. */
void loam_pdf_draw_page (GBytes *pdf, guint page, const LoamPageArea *area, double side,
                         GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
/* The task's result is a GStrv with the text of each page. */
void loam_pdf_read_pages (GBytes *pdf, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer data);
