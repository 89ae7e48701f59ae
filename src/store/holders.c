#include "store/holders.h"

#include <glib/gi18n.h>

#include "store/row.h"
#include "store/store-private.h"
#include "store/trace.h"

typedef struct {
  LoamTrace *trace;
  GHashTable *referrers; /* For an object's id, a GArray of the ids of those that refer to it. */
} Search;

static void
saw_reference (gint64 id, gpointer data)
{
  Search *search = data;
  GArray *referrers = g_hash_table_lookup (search->referrers, GSIZE_TO_POINTER (id));
  if (!referrers) {
    referrers = loam_ids_new ();
    g_hash_table_insert (search->referrers, GSIZE_TO_POINTER (id), referrers);
  }
  g_array_append_val (referrers,
                      g_array_index (search->trace->found, gint64, search->trace->n_entered));
}

static GHashTable *
map_referrers (LoamFile *file, GHashTable *cards)
{
  g_autoptr (LoamTrace) trace = loam_trace_new (file);
  g_autoptr (GList) roots = g_hash_table_get_keys (cards);
  Search search = { trace,
                    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref) };
  for (GList *root = roots; root; root = root->next)
    loam_trace_add_object (trace, GPOINTER_TO_SIZE (root->data));
  trace->skips_dropped = TRUE;
  trace->saw_reference = saw_reference;
  trace->data = &search;
  loam_trace_run (trace);
  return search.referrers;
}

static gboolean
is_literal (LoamFile *file, gint64 id)
{
  LoamRow row;
  g_autoptr (GBytes) body = loam_row_read (file, id, &row);
  return body && row.read_only;
}

GArray *
loam_store_list_holders (LoamStore *store, GArray *objects, GError **error)
{
  loam_file_begin (store->file, N_ ("Cannot export %s"));
  g_autoptr (GHashTable) cards = loam_trace_map_cards (store->file);
  g_autoptr (GHashTable) referrers = map_referrers (store->file, cards);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) queue = loam_ids_new ();
  g_autoptr (GArray) holders = loam_ids_new ();

  for (guint i = 0; i < objects->len; i++) {
    gint64 id = g_array_index (objects, gint64, i);
    if (!loam_id_set_has (cards, id) && !is_literal (store->file, id))
      g_array_append_val (queue, id);
  }
  for (guint i = 0; i < queue->len; i++) {
    gpointer id = GSIZE_TO_POINTER (g_array_index (queue, gint64, i));
    gint64 card = GPOINTER_TO_SIZE (g_hash_table_lookup (cards, id));
    GArray *next = g_hash_table_lookup (referrers, id);
    if (!g_hash_table_add (seen, id))
      continue;
    if (card != 0)
      g_array_append_val (holders, card);
    else if (next)
      g_array_append_vals (queue, next->data, next->len);
  }
  return loam_file_end (store->file, error) ? g_steal_pointer (&holders) : NULL;
}
