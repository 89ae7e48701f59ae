/* One page of a PDF, which can be zoomed and scrolled. It has the page drawn as sharp as the screen
 * shows it, whatever the canvas's zoom, and only the part in sight once the page is large.
 *
 * Signal "needs-file": it has to draw, and has not been given the PDF. */
#pragma once

#include <gtk/gtk.h>

#define LOAM_TYPE_PDF_SHEET (loam_pdf_sheet_get_type ())
G_DECLARE_FINAL_TYPE (LoamPdfSheet, loam_pdf_sheet, LOAM, PDF_SHEET, GtkWidget)

/* Starts again with another PDF, of which it has only a picture of the first page. */
void loam_pdf_sheet_reset (LoamPdfSheet *self, GdkTexture *cover);
void loam_pdf_sheet_set_file (LoamPdfSheet *self, GBytes *pdf);
/* Shows why in place of the page. The words complete "This page cannot be shown: ". */
void loam_pdf_sheet_fail (LoamPdfSheet *self, const char *why);

guint loam_pdf_sheet_get_page (LoamPdfSheet *self); /* From 0. */
void loam_pdf_sheet_set_page (LoamPdfSheet *self, guint page);

/* At 1 the whole page fits. It is a property, "zoom". */
#define LOAM_PDF_MAX_ZOOM 8.0
double loam_pdf_sheet_get_zoom (LoamPdfSheet *self);
void loam_pdf_sheet_set_zoom (LoamPdfSheet *self, double zoom);

/* Marks the words, or none with NULL. With a line, as in LoamSpan, it goes to that one on this page
 * at a size that can be read. */
void loam_pdf_sheet_mark (LoamPdfSheet *self, GStrv words, int line);
