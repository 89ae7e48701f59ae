/* Keeps the caret in sight while the user types somewhere inside a widget. It stops as soon as the
 * user scrolls or clicks, so that they can look elsewhere, and starts again with the next key. */
#pragma once

#include <gtk/gtk.h>

typedef struct LoamCaretWatch LoamCaretWatch;

/* Brings the caret into sight. It is in the coordinates of the widget that has the focus. */
typedef void (*LoamShowCaretFunc) (gpointer widget, GtkWidget *focus, const graphene_rect_t *caret);

/* The widget owns the watch. */
LoamCaretWatch *loam_caret_watch_new (GtkWidget *widget, LoamShowCaretFunc show);
/* As if a key had been pressed. */
void loam_caret_watch_start (LoamCaretWatch *watch);
/* Starts every watch around the widget, for a caret that moves some time after the key. */
void loam_caret_follow (GtkWidget *widget);
/* The caret may have moved. This can be called during layout. */
void loam_caret_watch_check (LoamCaretWatch *watch);
