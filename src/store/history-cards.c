#include "store/history-cards.h"

#include "store/shape.h"
#include "store/source.h"
#include "store/trace.h"

static GHashTable *
card_table_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
}

static void
add_card (GHashTable *table, gconstpointer key, gint64 card)
{
  GArray *cards = g_hash_table_lookup (table, key);
  if (!cards)
    g_hash_table_insert (table, (gpointer) key, cards = loam_ids_new ());
  guint at = cards->len;
  while (at > 0 && g_array_index (cards, gint64, at - 1) > card)
    at--;
  if (at == 0 || g_array_index (cards, gint64, at - 1) != card)
    g_array_insert_val (cards, at, card);
}

typedef struct {
  LoamFile *file;
  GHashTable *past;
  GHashTable *card_objects; /* For the object of each card, its card. */
  GHashTable *by_object;
  GHashTable *by_class; /* By the interned name. */
} Owners;

static void
read_card_objects (Owners *owners)
{
  LoamDb *db = owners->file->db;
  sqlite3_stmt *rows = loam_db_query (db, "SELECT key, fields FROM records WHERE kind = ?",
                                      DB_TEXT (LOAM_RECORD_CARD));
  while (loam_db_next (db, rows)) {
    gint64 card = loam_record_card (LOAM_RECORD_CARD, loam_db_text (rows, 0));
    gint64 object =
        loam_value_object (loam_fields_get (loam_db_span (rows, 1), loam_span_of_text ("object")));
    if (card != 0 && object != 0)
      g_hash_table_insert (owners->card_objects, GSIZE_TO_POINTER (object),
                           GSIZE_TO_POINTER (card));
  }
}

static void
add_classes (Owners *owners, const LoamTrace *trace, gint64 card)
{
  g_autoptr (GList) ids = g_hash_table_get_keys (trace->shapes);
  for (GList *id = ids; id; id = id->next) {
    const LoamShape *shape = loam_shape_get (owners->file, GPOINTER_TO_SIZE (id->data));
    for (StClass *klass = shape ? shape->klass : NULL; klass && !st_class_is_kernel (klass);
         klass = st_class_superclass (klass))
      add_card (owners->by_class, st_class_name (klass), card);
  }
}

/* What the card holds, without entering other cards. */
static void
add_holdings (Owners *owners, gint64 object, gint64 card)
{
  g_autoptr (LoamTrace) trace = loam_trace_new (owners->file);
  loam_trace_add_object (trace, object);
  trace->past = owners->past;
  trace->borders = owners->card_objects;
  loam_trace_run (trace);
  for (guint i = 0; i < trace->found->len; i++) {
    gpointer id = GSIZE_TO_POINTER (g_array_index (trace->found, gint64, i));
    if (g_hash_table_contains (owners->past, id))
      add_card (owners->by_object, id, card);
  }
  add_classes (owners, trace, card);
}

static const GArray *
find_owners (Owners *owners, const LoamPlace *place)
{
  if (place->object != 0)
    return g_hash_table_lookup (owners->by_object, GSIZE_TO_POINTER (place->object));
  if (place->kind < LOAM_PLACE_CLASS || place->kind > LOAM_PLACE_VARIABLE)
    return NULL;
  g_autofree char *name = loam_instance_side_name (place->owner);
  return g_hash_table_lookup (owners->by_class, g_intern_string (name));
}

/* For each card that was made within history, the action that made it. A card whose making failed
 * and was taken back comes after all actions. */
static GHashTable *
find_births (LoamDb *db)
{
  GHashTable *births = g_hash_table_new (NULL, NULL);
  sqlite3_stmt *rows = loam_db_query (
      db,
      "SELECT key, ?3, 0 FROM records WHERE kind = ?1 AND NOT live UNION ALL"
      " SELECT substr (owner, length (?1) + 2), iif (value IS NULL, action, 0), min (seq)"
      " FROM changes WHERE place = ?2 AND owner LIKE ?1 || '/%' GROUP BY owner",
      DB_TEXT (LOAM_RECORD_CARD), DB_INT (LOAM_PLACE_RECORD), DB_INT (G_MAXINT32));
  while (loam_db_next (db, rows))
    g_hash_table_insert (births, GSIZE_TO_POINTER (sqlite3_column_int64 (rows, 0)),
                         GSIZE_TO_POINTER (sqlite3_column_int64 (rows, 1)));
  return births;
}

GHashTable *
loam_history_map_cards (LoamStore *store, gint64 card)
{
  g_autoptr (GHashTable) past = loam_trace_index_past (store->file);
  g_autoptr (GHashTable) card_objects = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) by_object = card_table_new ();
  g_autoptr (GHashTable) by_class = card_table_new ();
  Owners owners = { store->file, past, card_objects, by_object, by_class };
  read_card_objects (&owners);

  GHashTableIter iter;
  gpointer object, id;
  g_hash_table_iter_init (&iter, card_objects);
  while (g_hash_table_iter_next (&iter, &object, &id))
    if (card == 0 || (gint64) GPOINTER_TO_SIZE (id) == card)
      add_holdings (&owners, GPOINTER_TO_SIZE (object), GPOINTER_TO_SIZE (id));

  /* One card's history shows how its classes came to be, also before it was made. */
  g_autoptr (GHashTable) births =
      card == 0 ? find_births (store->db) : g_hash_table_new (NULL, NULL);
  GHashTable *by_action = card_table_new ();
  LoamPlace place;
  sqlite3_stmt *rows = loam_db_query (
      store->db, "SELECT place, object, owner, name, iif (kind = 0, id, target) FROM changes"
                 " CROSS JOIN actions ON id = action");
  while (loam_place_next (store->file, rows, &place)) {
    gpointer action = GSIZE_TO_POINTER (sqlite3_column_int64 (rows, 4));
    gint64 own = loam_place_card (&place);
    const GArray *holders = find_owners (&owners, &place);
    if (own != 0 && (card == 0 || own == card))
      add_card (by_action, action, own);
    for (guint i = 0; holders && i < holders->len; i++) {
      gint64 holder = g_array_index (holders, gint64, i);
      if (GPOINTER_TO_SIZE (g_hash_table_lookup (births, GSIZE_TO_POINTER (holder)))
          <= GPOINTER_TO_SIZE (action))
        add_card (by_action, action, holder);
    }
  }
  return by_action;
}
