/* A PDF on its card: a page, and the controls that turn and zoom it. That all stays in the window,
 * and so makes no history. A view tree brings only a picture of the first page, and the file is
 * fetched when another is wanted. */
#pragma once

#include <gtk/gtk.h>

#define LOAM_TYPE_PDF_VIEW (loam_pdf_view_get_type ())
G_DECLARE_FINAL_TYPE (LoamPdfView, loam_pdf_view, LOAM, PDF_VIEW, GtkWidget)

/* Turns to the page that another view of the same file shows. */
void loam_pdf_view_turn_like (LoamPdfView *self, LoamPdfView *other);

/* For Page Up and Page Down while the card has the keyboard. Answers whether it was one of them. */
gboolean loam_pdf_view_handle_key (LoamPdfView *self, guint keyval, GdkModifierType state);

/* Marks the words, or none with NULL, and goes to that one of the lines that hold them all. */
void loam_pdf_view_seek (LoamPdfView *self, GStrv words, guint line);
