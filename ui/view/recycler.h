/* The rows of a long list or table. Only those in sight have widgets, which are patched to show
 * other rows as they scroll by, and the world is asked for the rows that come near. All rows are as
 * tall as the tallest that has been seen. */
#pragma once

#include "view/part.h"

/* A table with more rows than this has a recycler. They are all alike, so that loses nothing, while
 * a list's may wrap. */
#define LOAM_LONG_TABLE 40

#define LOAM_TYPE_RECYCLER (loam_recycler_get_type ())
G_DECLARE_FINAL_TYPE (LoamRecycler, loam_recycler, LOAM, RECYCLER, GtkWidget)

/* The list is the part that it is inside, and whose node it shows. */
GtkWidget *loam_recycler_new (LoamPart *list, LoamSetting setting);
void loam_recycler_update (LoamRecycler *self);
/* Whether it has been scrolled or sorted since the number of its rows last changed. */
gboolean loam_recycler_was_browsed (LoamRecycler *self);

/* The widget of the row at that position; NULL unless it is in sight and has arrived. */
GtkWidget *loam_recycler_get_row (LoamRecycler *self, guint row);
void loam_recycler_scroll_to (LoamRecycler *self, guint row);             /* To the middle. */
void loam_recycler_scroll_like (LoamRecycler *self, LoamRecycler *other); /* The same top row. */
