/* Which card a view shows, for the parts that fetch more than its tree has: a PDF's file, or a
 * map's streets. A view in History or in the gallery has no origin, and so fetches nothing. */
#pragma once

#include "loam-session.h"

#include <gtk/gtk.h>

typedef struct {
  LoamSession *session;
  gint64 card;
} LoamViewOrigin;

/* For all that is below the widget. The session must last as long as the widget is in a window. */
void loam_view_origin_set (GtkWidget *ancestor, LoamSession *session, gint64 card);
const LoamViewOrigin *loam_view_origin_find (GtkWidget *widget); /* Or NULL. */
