/* Markdown that is a page of Loam's own, and not a card's text: its lines are filled, and it may
 * have pictures and links of any kind. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  /* Called with each label as it is made. The level is a heading's, or 0. The label's links are not
   * guarded, so this must handle them. */
  void (*label_made) (GtkLabel *label, guint level, gpointer data);
  /* Answers the widget for a picture, or NULL to show its description. */
  GtkWidget *(*picture_new) (const char *source, gpointer data);
} LoamMarkdownPage;

GtkWidget *loam_markdown_page_new (const char *text, const LoamMarkdownPage *page, gpointer data);
