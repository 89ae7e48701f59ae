/* Lists of ids, such as those of cards or actions. Each is a GArray of gint64. */
#pragma once

#include <glib.h>

/* The pointer and the count, for a function that takes the two. */
#define LOAM_IDS(array) (const gint64 *) (gpointer) (array)->data, (array)->len

GArray *loam_ids_new (void);
GArray *loam_ids_new_single (gint64 id);
void loam_ids_sort (GArray *ids); /* The smallest first. */

/* These two search the whole list, so use a set where it can be large. */
gboolean loam_ids_contain (const GArray *ids, gint64 id); /* The list may be NULL. */
void loam_ids_add (GArray *ids, gint64 id);               /* Unless it is there. */

/* A set of ids, or of other integers such as StValues, is a g_hash_table_new (NULL, NULL). Adding
 * answers whether it is new. */
static inline gboolean
loam_id_set_add (GHashTable *set, guint64 id)
{
  return g_hash_table_add (set, GSIZE_TO_POINTER (id));
}

static inline gboolean
loam_id_set_has (GHashTable *set, guint64 id)
{
  return g_hash_table_contains (set, GSIZE_TO_POINTER (id));
}

void loam_id_set_add_all (GHashTable *set, const GArray *ids);
GArray *loam_id_set_list (GHashTable *set); /* The smallest first. */
