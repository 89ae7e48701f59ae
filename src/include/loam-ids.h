/* Lists of ids, such as those of cards or actions. Each is a GArray of gint64. */
#pragma once

#include <glib.h>

/* The pointer and the count, for a function that takes the two. */
#define LOAM_IDS(array) (const gint64 *) (gpointer) (array)->data, (array)->len

GArray *loam_ids_new (void);
GArray *loam_ids_new_single (gint64 id);
void loam_ids_sort (GArray *ids); /* The smallest first. */

/* These two search the whole list, so use a hash table for a set that can be large. */
gboolean loam_ids_contain (const GArray *ids, gint64 id); /* The list may be NULL. */
void loam_ids_add (GArray *ids, gint64 id);               /* Unless it is there. */
