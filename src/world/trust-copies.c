#include "world/trust-copies.h"

#include "store/export.h"
#include "world/trust-private.h"

/* Undoing an import also removes its untrusted record, but leaves none of its cards. */
static gboolean
was_trusted_since (LoamWorld *world, LoamWorld *past, const char *key)
{
  g_autoptr (GArray) ids = loam_world_list_cards (world);

  for (guint i = 0; i < ids->len; i++) {
    gint64 id = g_array_index (ids, gint64, i);

    if (g_strcmp0 (loam_world_find_waiting_import (past, id), key) == 0
        && !loam_world_card_waits (world, id))
      return TRUE;
  }
  return FALSE;
}

typedef struct {
  LoamWorld *world;
  LoamWorld *past;
  GHashTable *trusted; /* The key of a past import -> was_trusted_since(). */
  char *key;           /* Of the first import that was found to wait. */
} Search;

/* Takes the keys of the untrusted imports that something belongs to today and in the past. */
static gboolean
waits (Search *search, const char *today, const char *then)
{
  if (!today && then && !g_hash_table_contains (search->trusted, then))
    g_hash_table_insert (search->trusted, (gpointer) then,
                         GINT_TO_POINTER (was_trusted_since (search->world, search->past, then)));
  if (!today && (!then || g_hash_table_lookup (search->trusted, then)))
    return FALSE;
  if (!search->key)
    search->key = g_strdup (today ? today : then);
  return TRUE;
}

/* Today's record of that import; or else the past one, with empty lists. */
static LoamRecord *
read_import (Search *search, GError **error)
{
  g_autoptr (GPtrArray) keys = loam_world_list_waiting_imports (search->world);

  if (g_ptr_array_find_with_equal_func (keys, search->key, g_str_equal, NULL))
    return loam_store_read_record (search->world->store, LOAM_RECORD_UNTRUSTED, search->key, error);

  static const char *const fields[] = { TRUST_NAME, TRUST_HOSTS, TRUST_FACTS, TRUST_OTHER_CARDS };
  g_autoptr (LoamRecord) old =
      loam_store_read_record (search->past->store, LOAM_RECORD_UNTRUSTED, search->key, error);
  LoamRecord *record = old ? loam_record_new (LOAM_RECORD_UNTRUSTED, search->key) : NULL;

  for (gsize i = 0; record && i < G_N_ELEMENTS (fields); i++)
    loam_record_set_text (record, fields[i], loam_record_get_text (old, fields[i]));
  return record;
}

/* Each of the new items comes after a newline. */
static void
extend_list (LoamRecord *record, const char *field, const GString *items)
{
  const char *old = loam_record_get_text (record, field);
  g_autofree char *all = g_strconcat (old ? old : "", items->str, NULL);

  loam_record_set_text (record, field, all + (*all == '\n'));
}

gboolean
trust_pass_on (LoamWorld *world, LoamWorld *past, LoamAction *action, GArray *originals,
               GArray *copies, GHashTable *code, GError **error)
{
  g_autoptr (GHashTable) trusted = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) cards = g_string_new (NULL);
  g_autoptr (GString) items = g_string_new (NULL);
  Search search = { world, past, trusted };
  GHashTableIter iter;
  gpointer old, new;

  for (guint i = 0; i < originals->len; i++) {
    gint64 id = g_array_index (originals, gint64, i);

    if (waits (&search, loam_world_find_waiting_import (world, id),
               loam_world_find_waiting_import (past, id)))
      g_string_append_printf (cards, "\n%" G_GINT64_FORMAT, g_array_index (copies, gint64, i));
  }
  g_hash_table_iter_init (&iter, code);
  while (g_hash_table_iter_next (&iter, &old, &new))
    if (waits (&search, trust_find_import_of_code (world, old),
               trust_find_import_of_code (past, old)))
      g_string_append_printf (items, "\n%s", (char *) new);

  g_autofree char *key = search.key;

  if (!key)
    return TRUE;
  /* Only a card has a Trust button. */
  if (cards->len == 0)
    g_string_printf (cards, "\n%" G_GINT64_FORMAT, g_array_index (copies, gint64, 0));

  g_autoptr (GPtrArray) records = loam_record_array_new ();
  LoamRecord *record = read_import (&search, error);

  if (!record)
    return FALSE;
  g_ptr_array_add (records, record);
  extend_list (record, TRUST_CARDS, cards);
  extend_list (record, TRUST_CODE, items);
  if (!loam_store_commit (world->store, action, records, error))
    return FALSE;
  trust_follow (world, records);
  return TRUE;
}
