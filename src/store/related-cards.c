#include "store/related-cards.h"

#include "store/contents.h"
#include "store/row.h"
#include "store/store-private.h"
#include "store/trash.h"

#include <glib/gi18n.h>

#define REPLACES "replaces"

/* ---- Versions. A link's key is "original/copy". ---- */

LoamRecord *
loam_successor_record_new (gint64 original, gint64 copy, gboolean replaces)
{
  g_autofree char *key = g_strdup_printf ("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT, original, copy);
  LoamRecord *record = loam_record_new (LOAM_RECORD_SUCCESSOR, key);
  if (replaces)
    loam_record_set_boolean (record, REPLACES, TRUE);
  loam_record_set_quiet (record);
  return record;
}

static gboolean
add_if_hidden (LoamDb *db, GHashTable *cards, gint64 card)
{
  return !loam_id_set_has (cards, card)
         && !loam_db_get_int (db,
                              "SELECT 1 FROM records WHERE live AND (kind = ?1 AND key = ?3 || ''"
                              " OR kind = ?2 AND key = ?3 || '/' || ?2)",
                              DB_TEXT (LOAM_RECORD_CARD), DB_TEXT (LOAM_RECORD_TRASH),
                              DB_INT (card))
         && loam_id_set_add (cards, card);
}

void
loam_related_add_versions (LoamFile *file, GHashTable *cards)
{
  for (gboolean grew = TRUE; grew;) {
    sqlite3_stmt *rows = loam_db_query (file->db,
                                        "SELECT CAST (key AS INTEGER),"
                                        " substr (key, instr (key, '/') + 1), fields"
                                        " FROM records WHERE kind = ?",
                                        DB_TEXT (LOAM_RECORD_SUCCESSOR));
    grew = FALSE;
    while (loam_db_next (file->db, rows)) {
      gint64 original = sqlite3_column_int64 (rows, 0), copy = sqlite3_column_int64 (rows, 1);
      LoamSpan replaces = loam_fields_get (loam_db_span (rows, 2), loam_span_of_text (REPLACES));
      if (loam_id_set_has (cards, original) && copy != 0)
        grew |= add_if_hidden (file->db, cards, copy);
      if (loam_id_set_has (cards, copy) && replaces.data)
        grew |= add_if_hidden (file->db, cards, original);
    }
  }
}

/* ---- Messages ---- */

/* A message about a card's forks, runs or notifications has its id in the key: "fork-12". */
static gint64
card_in_key (LoamFile *file, gint64 key)
{
  static const char *const prefixes[] = { "fork-", "routine-", "notify-" };
  LoamRow row;
  LoamNode root;
  g_autoptr (GBytes) body = key != 0 ? loam_row_read (file, key, &row) : NULL;
  if (!body || row.shape->kind != ST_KIND_STRING || !loam_node_parse (file, row.contents, &root)
      || root.height > 0)
    return 0;
  g_autofree char *text = loam_span_dup_text (root.payload);
  for (gsize i = 0; text && i < G_N_ELEMENTS (prefixes); i++)
    if (g_str_has_prefix (text, prefixes[i]))
      return g_ascii_strtoll (text + strlen (prefixes[i]), NULL, 10);
  return 0;
}

static gboolean
is_message_about (LoamFile *file, gint64 object, GHashTable *cards, GHashTable *objects)
{
  LoamRow row;
  g_autoptr (GBytes) body = loam_row_read (file, object, &row);
  if (body && g_str_equal (row.shape->base, "AgentTimerMessage"))
    return loam_id_set_has (objects, loam_value_object (loam_row_slot (&row, "card")));
  return body && g_str_equal (row.shape->base, "AgentSystemMessage")
         && loam_id_set_has (cards,
                             card_in_key (file, loam_value_object (loam_row_slot (&row, "key"))));
}

void
loam_related_add_messages (LoamFile *file, GHashTable *cards)
{
  g_autoptr (GHashTable) all = g_hash_table_new (NULL, NULL); /* A card's id -> its object's. */
  g_autoptr (GHashTable) objects = g_hash_table_new (NULL, NULL);
  sqlite3_stmt *rows = loam_db_query (file->db, "SELECT key, fields FROM records WHERE kind = ?",
                                      DB_TEXT (LOAM_RECORD_CARD));
  while (loam_db_next (file->db, rows)) {
    gint64 id = sqlite3_column_int64 (rows, 0);
    gint64 held =
        loam_value_object (loam_fields_get (loam_db_span (rows, 1), loam_span_of_text ("object")));
    if (held != 0 && loam_id_set_has (cards, id))
      loam_id_set_add (objects, held);
    else if (held != 0)
      g_hash_table_insert (all, GSIZE_TO_POINTER (id), GSIZE_TO_POINTER (held));
  }

  GHashTableIter iter;
  gpointer card, object;
  for (g_hash_table_iter_init (&iter, all); g_hash_table_iter_next (&iter, &card, &object);)
    if (is_message_about (file, GPOINTER_TO_SIZE (object), cards, objects))
      g_hash_table_add (cards, card);
}

GArray *
loam_related_list (LoamStore *store, gint64 card, GError **error)
{
  g_autoptr (GHashTable) cards = g_hash_table_new (NULL, NULL);
  loam_id_set_add (cards, card);
  loam_file_begin (store->file, N_ ("Cannot read %s"));
  loam_related_add_versions (store->file, cards);
  loam_related_add_messages (store->file, cards);
  if (!loam_file_end (store->file, error))
    return NULL;

  GArray *ids = loam_ids_new ();
  g_autoptr (GList) keys = g_hash_table_get_keys (cards);
  for (GList *key = keys; key; key = key->next)
    g_array_append_vals (ids, &(gint64){ GPOINTER_TO_SIZE (key->data) }, 1);
  return ids;
}
