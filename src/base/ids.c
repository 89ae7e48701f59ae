#include "loam-ids.h"

GArray *
loam_ids_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (gint64));
}

GArray *
loam_ids_new_single (gint64 id)
{
  return g_array_append_val (loam_ids_new (), id);
}

static int
compare_ascending (gconstpointer a, gconstpointer b)
{
  gint64 first = *(const gint64 *) a, second = *(const gint64 *) b;
  return (first > second) - (first < second);
}

void
loam_ids_sort (GArray *ids)
{
  g_array_sort (ids, compare_ascending);
}

gboolean
loam_ids_contain (const GArray *ids, gint64 id)
{
  for (guint i = 0; ids && i < ids->len; i++)
    if (g_array_index (ids, gint64, i) == id)
      return TRUE;
  return FALSE;
}

void
loam_ids_add (GArray *ids, gint64 id)
{
  if (!loam_ids_contain (ids, id))
    g_array_append_val (ids, id);
}

void
loam_id_set_add_all (GHashTable *set, const GArray *ids)
{
  for (guint i = 0; i < ids->len; i++)
    loam_id_set_add (set, g_array_index (ids, gint64, i));
}

GArray *
loam_id_set_list (GHashTable *set)
{
  GArray *ids = loam_ids_new ();
  GHashTableIter iter;
  gpointer id;

  g_hash_table_iter_init (&iter, set);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    g_array_append_vals (ids, &(gint64){ (gint64) GPOINTER_TO_SIZE (id) }, 1);
  loam_ids_sort (ids);
  return ids;
}
