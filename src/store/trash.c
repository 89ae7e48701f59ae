#include "store/trash.h"

#include "store/row.h"
#include "store/source.h"
#include "store/store-private.h"
#include "store/trace.h"

#include <glib/gi18n.h>
#include <inttypes.h>

static char *
key_for (gint64 card)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT "/" LOAM_RECORD_TRASH, card);
}

LoamRecord *
loam_trash_record_new (gint64 card, gboolean is_in)
{
  g_autofree char *key = key_for (card);
  if (!is_in)
    return loam_record_new_removed (LOAM_RECORD_TRASH, key);
  LoamRecord *record = loam_record_new (LOAM_RECORD_TRASH, key);
  loam_record_set_int (record, "time", st_clock_now ());
  return record;
}

LoamRecord *
loam_trash_read_record (LoamStore *store, gint64 card)
{
  g_autofree char *key = key_for (card);
  return loam_store_read_record (store, LOAM_RECORD_TRASH, key, NULL);
}

gboolean
loam_trash_takes (const char *base)
{
  return !g_str_equal (base, "AgentSystemMessage") && !g_str_equal (base, "AgentTimerMessage")
         && !g_str_equal (base, "AgentGroup");
}

/* An integer, or an object's id; 0 if the field is absent. */
static gint64
get_number (LoamSpan fields, const char *name)
{
  LoamSpan value = loam_fields_get (fields, loam_span_of_text (name));
  LoamItem item;
  return loam_take_item (&value, &item)
                 && (item.tag == LOAM_TAG_INTEGER || item.tag == LOAM_TAG_OBJECT)
             ? item.number
             : 0;
}

/* ---- The moment of each deletion ---- */

/* A change to the existence of a card, or to the definition of a class. */
typedef struct {
  gint64 seq;
  gint64 start; /* The first change of its action. */
  gboolean was_there;
  gboolean is_late; /* The action changed code or was an undo, and may have damaged the card. */
} Mark;

/* What one pass through history says of cards and classes. */
typedef struct {
  LoamFile *file;
  GHashTable *cards;       /* A card's id -> a GArray of its Marks that no undo has cancelled. */
  GHashTable *definitions; /* A class's name -> a GArray of its Marks, ascending. */
  GHashTable *code;        /* A class's name -> the newest change to it or to a method. */
} Index;

static void
index_clear (Index *index)
{
  g_clear_pointer (&index->cards, g_hash_table_unref);
  g_clear_pointer (&index->definitions, g_hash_table_unref);
  g_clear_pointer (&index->code, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Index, index_clear)

static void
index_code (Index *index, const LoamPlace *place, const Mark *mark)
{
  g_hash_table_insert (index->code, loam_instance_side_name (place->owner),
                       GSIZE_TO_POINTER (mark->seq));
  if (place->kind != LOAM_PLACE_CLASS)
    return;
  GArray *marks = g_hash_table_lookup (index->definitions, place->owner);
  if (!marks)
    g_hash_table_insert (index->definitions, g_strdup (place->owner),
                         marks = g_array_new (FALSE, FALSE, sizeof *mark));
  g_array_append_val (marks, *mark);
}

/* Undoing a Put Back leaves the card in the Trash as of its deletion, if history still has that. */
static void
index_card (Index *index, gint64 card, Mark mark, gboolean is_undo)
{
  GArray *marks = g_hash_table_lookup (index->cards, GSIZE_TO_POINTER (card));
  if (!marks)
    g_hash_table_insert (index->cards, GSIZE_TO_POINTER (card),
                         marks = g_array_new (FALSE, FALSE, sizeof mark));
  mark.is_late |= is_undo;
  if (is_undo && marks->len >= 2
      && g_array_index (marks, Mark, marks->len - 2).was_there == mark.was_there)
    g_array_set_size (marks, marks->len - 1);
  else
    g_array_append_val (marks, mark);
}

static const Mark *
newest_mark (Index *index, gint64 card)
{
  GArray *marks = g_hash_table_lookup (index->cards, GSIZE_TO_POINTER (card));
  return marks ? &g_array_index (marks, Mark, marks->len - 1) : NULL;
}

static void
index_fill (Index *index)
{
  LoamDb *db = index->file->db;
  g_autoptr (GHashTable) with_code = g_hash_table_new (NULL, NULL);
  index->cards = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  index->definitions =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  index->code = loam_text_table_new ();

  LoamPlace place;
  sqlite3_stmt *rows = loam_db_query (
      db,
      "SELECT place, object, owner, name, seq, coalesce (first, seq), value NOT NULL, action,"
      " kind"
      " FROM changes LEFT JOIN actions ON id = action"
      " WHERE place IN (?, ?) OR (place = ? AND owner GLOB 'card/*') ORDER BY seq",
      DB_INT (LOAM_PLACE_CLASS), DB_INT (LOAM_PLACE_METHOD), DB_INT (LOAM_PLACE_RECORD));
  while (loam_place_next (index->file, rows, &place)) {
    gpointer action = GSIZE_TO_POINTER (sqlite3_column_int64 (rows, 7));
    Mark mark = { sqlite3_column_int64 (rows, 4), sqlite3_column_int64 (rows, 5),
                  sqlite3_column_int (rows, 6), g_hash_table_contains (with_code, action) };
    if (place.kind == LOAM_PLACE_RECORD) {
      index_card (index, loam_place_card (&place), mark,
                  sqlite3_column_int (rows, 8) == LOAM_ENTRY_UNDO);
    } else {
      g_hash_table_add (with_code, action);
      index_code (index, &place, &mark);
    }
  }
}

/* A card whose class had been removed is kept as it was before that. */
static gint64
back_to_class (Index *index, const char *name, gint64 change)
{
  GArray *marks = g_hash_table_lookup (index->definitions, name);
  guint next = 0;
  while (marks && next < marks->len && g_array_index (marks, Mark, next).seq < change)
    next++;
  if (next == 0)
    return change;
  gboolean is_there = loam_place_has_value (index->file, LOAM_CLASS_PLACE (name));
  gboolean was_there = next < marks->len ? g_array_index (marks, Mark, next).was_there : is_there;
  return was_there ? change : g_array_index (marks, Mark, next - 1).start;
}

/* The change that deleted a card, or 0 if history does not have it. */
static gint64
find_deletion (Index *index, gint64 card)
{
  const Mark *mark = newest_mark (index, card);
  return mark && mark->was_there ? mark->seq : 0;
}

static gint64
find_change (Index *index, const LoamTrashEntry *entry, LoamSpan fields, const char *class_name)
{
  const Mark *mark = newest_mark (index, entry->card);
  gint64 deletion = find_deletion (index, entry->card), change;
  if (get_number (fields, "from") != 0
      && (deletion == 0 || deletion == get_number (fields, "deletion")))
    return get_number (fields, "from");

  if (deletion != 0)
    change = mark->is_late ? mark->start : deletion;
  else
    change = loam_db_get_int (index->file->db, "SELECT first FROM actions WHERE time > ?",
                              DB_INT (entry->moment.time));
  return back_to_class (index, class_name, change != 0 ? change : index->file->next.change);
}

/* The rows have the key and the fields of a trash record, and the fields of its card. */
static GArray *
read_entries (Index *index, sqlite3_stmt *rows)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (LoamTrashEntry));
  while (loam_db_next (index->file->db, rows)) {
    LoamSpan fields = loam_db_span (rows, 1);
    LoamTrashEntry entry = { .card = loam_record_card (LOAM_RECORD_TRASH, loam_db_text (rows, 0)),
                             .object = get_number (loam_db_span (rows, 2), "object") };
    LoamRow row;
    g_autoptr (GBytes) body = entry.object ? loam_row_read (index->file, entry.object, &row) : NULL;
    if (!body)
      continue;
    if (!index->cards)
      index_fill (index);

    const char *name = row.shape->class_name;
    entry.moment = (LoamMoment){ .time = get_number (fields, "time"), .card = entry.card };
    entry.moment.change = find_change (index, &entry, fields, name);
    entry.class_has_changed =
        (gint64) GPOINTER_TO_SIZE (g_hash_table_lookup (index->code, name)) >= entry.moment.change;
    g_array_append_val (entries, entry);
  }
  return entries;
}

#define FROM_TRASH                                                                                 \
  " FROM records t CROSS JOIN records c"                                                           \
  " ON c.kind = '" LOAM_RECORD_CARD "' AND c.key = CAST (CAST (t.key AS INTEGER) AS TEXT)"         \
  " WHERE t.kind = '" LOAM_RECORD_TRASH "' AND NOT c.live"
#define SELECT_TRASH "SELECT t.key, t.fields, c.fields" FROM_TRASH

/* ---- Listing ---- */

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const LoamTrashEntry *first = a, *second = b;
  gint64 later = second->moment.change != first->moment.change
                     ? second->moment.change - first->moment.change
                     : second->card - first->card;
  return (later > 0) - (later < 0);
}

GArray *
loam_trash_list (LoamStore *store, GError **error)
{
  g_auto (Index) index = { store->file };
  loam_file_begin (store->file, N_ ("Cannot read %s"));
  g_autoptr (GArray) all =
      read_entries (&index, loam_db_query (store->db, SELECT_TRASH " AND t.live"));
  g_autoptr (GHashTable) taken = loam_trace_map_cards (store->file);
  if (!loam_file_end (store->file, error))
    return NULL;

  /* Code that still holds a deleted card can summon it, which may give it another id. */
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (LoamTrashEntry));
  g_array_sort (all, compare_newest_first);
  for (guint i = 0; i < all->len; i++)
    if (loam_id_set_add (taken, g_array_index (all, LoamTrashEntry, i).object))
      g_array_append_val (entries, g_array_index (all, LoamTrashEntry, i));
  return entries;
}

gboolean
loam_trash_find (LoamStore *store, gint64 card, LoamTrashEntry *entry, GError **error)
{
  g_autoptr (GArray) entries = loam_trash_list (store, error);
  for (guint i = 0; entries && i < entries->len; i++) {
    *entry = g_array_index (entries, LoamTrashEntry, i);
    if (entry->card == card)
      return TRUE;
  }
  if (entries)
    g_set_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_NOT_FOUND,
                 _ ("There is no card %" PRId64 " in the Trash."), card);
  return FALSE;
}

static int
compare_deleted (gconstpointer a, gconstpointer b)
{
  const LoamDeletedCard *first = a, *second = b;
  if (first->is_in_trash != second->is_in_trash)
    return first->is_in_trash - second->is_in_trash;
  return (first->time > second->time) - (first->time < second->time);
}

GArray *
loam_trash_list_deleted (LoamStore *store, GError **error)
{
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (LoamDeletedCard));
  loam_file_begin (store->file, N_ ("Cannot read %s"));
  sqlite3_stmt *rows =
      loam_db_query (store->db, "SELECT t.key, t.fields, c.fields, t.live" FROM_TRASH);
  while (loam_db_next (store->db, rows)) {
    LoamDeletedCard card = { .card = loam_record_card (LOAM_RECORD_TRASH, loam_db_text (rows, 0)),
                             .object = get_number (loam_db_span (rows, 2), "object"),
                             .is_in_trash = sqlite3_column_int (rows, 3) != 0,
                             .time = get_number (loam_db_span (rows, 1), "time") };
    LoamRow row;
    /* One without a time was never deleted: its making was undone. */
    g_autoptr (GBytes) body =
        card.object && card.time ? loam_row_read (store->file, card.object, &row) : NULL;
    if (!body)
      continue;
    card.class_name = g_intern_string (row.shape->class_name);
    card.base = g_intern_string (row.shape->base);
    g_array_append_val (cards, card);
  }
  g_array_sort (cards, compare_deleted);
  return loam_file_end (store->file, error) ? g_steal_pointer (&cards) : NULL;
}

/* ---- Outliving history ---- */

static void
set_number (LoamFile *file, gint64 card, const char *field, gint64 number)
{
  g_autofree char *key = key_for (card);
  g_autofree char *owner = g_strconcat (LOAM_RECORD_TRASH "/", key, NULL);
  g_autoptr (GString) item = g_string_new (NULL);
  loam_put_number (item, LOAM_TAG_INTEGER, number);
  loam_place_write (file, &(LoamPlace){ LOAM_PLACE_FIELD, 0, owner, field },
                    loam_span_of_string (item));
}

/* All that the cards hold or ever held, short of the cards on the canvas. Their code may keep data
 * in any variable, so those count too. */
static LoamTrace *
trace_entries (LoamFile *file, GArray *entries)
{
  LoamTrace *trace = loam_trace_new (file);
  g_autoptr (GHashTable) past = loam_trace_index_past (file);
  g_autoptr (GHashTable) cards = loam_trace_map_cards (file);
  trace->borders = cards;

  for (guint i = 0; i < entries->len; i++)
    loam_trace_add_object (trace, g_array_index (entries, LoamTrashEntry, i).object);
  loam_trace_add_variables (trace);
  sqlite3_stmt *rows = loam_db_query (file->db, "SELECT value FROM changes WHERE place = ?",
                                      DB_INT (LOAM_PLACE_VARIABLE));
  while (loam_db_next (file->db, rows))
    loam_trace_add_items (trace, loam_db_span (rows, 0));
  trace->past = past;
  loam_trace_run (trace);
  trace->past = trace->borders = NULL;
  return trace;
}

static gboolean
concerns (const LoamPlace *place, const LoamTrace *trace, GHashTable *cards)
{
  if (place->kind == LOAM_PLACE_FIELD || place->kind == LOAM_PLACE_RECORD)
    return loam_id_set_has (cards, loam_place_card (place))
           && !g_str_has_prefix (place->owner, LOAM_RECORD_TRASH "/");
  return place->object != 0 ? loam_trace_has (trace, place->object) : place->kind != LOAM_PLACE_USE;
}

/* Of gint64: for each place that concerns the entries, its first change after each of their
 * moments. The entries are sorted, newest first. */
static GArray *
choose_changes (LoamFile *file, GArray *entries, gint64 first_kept)
{
  GArray *chosen = loam_ids_new ();
  g_autoptr (LoamTrace) trace = trace_entries (file, entries);
  g_autoptr (GHashTable) cards = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) seen = loam_text_table_new ();
  guint n_ahead = entries->len;

  LoamPlace place;
  sqlite3_stmt *rows =
      loam_db_query (file->db,
                     "SELECT place, object, owner, name, seq FROM changes WHERE action < ?"
                     " ORDER BY seq",
                     DB_INT (first_kept));
  while (loam_place_next (file, rows, &place)) {
    gint64 seq = sqlite3_column_int64 (rows, 4);
    for (; n_ahead > 0; n_ahead--) {
      const LoamTrashEntry *next = &g_array_index (entries, LoamTrashEntry, n_ahead - 1);
      if (next->moment.change > seq)
        break;
      loam_id_set_add (cards, next->card);
      g_hash_table_remove_all (seen);
    }
    if (n_ahead < entries->len && concerns (&place, trace, cards)
        && g_hash_table_add (seen, loam_place_key (&place)))
      g_array_append_val (chosen, seq);
  }
  return chosen;
}

void
loam_trash_keep_changes (LoamFile *file, gint64 first_kept)
{
  LoamDb *db = file->db;
  g_auto (Index) index = { file };
  /* A card that has left the Trash counts for as long as undo could bring it back there. */
  g_autoptr (GArray) entries = read_entries (
      &index, loam_db_query (db,
                             SELECT_TRASH " AND (t.live OR t.kind || '/' || t.key IN"
                                          " (SELECT owner FROM changes WHERE place = ?"
                                          "  AND action >= ?))",
                             DB_INT (LOAM_PLACE_RECORD), DB_INT (first_kept)));
  gint64 last =
      loam_db_get_int (db, "SELECT max (seq) FROM changes WHERE action < ?", DB_INT (first_kept));
  for (guint i = entries->len; i-- > 0;) {
    const LoamTrashEntry *entry = &g_array_index (entries, LoamTrashEntry, i);
    set_number (file, entry->card, "from", entry->moment.change);
    set_number (file, entry->card, "deletion", find_deletion (&index, entry->card));
    if (entry->moment.change > last)
      g_array_remove_index_fast (entries, i);
  }
  g_array_sort (entries, compare_newest_first);

  g_autoptr (GArray) chosen = entries->len > 0 ? choose_changes (file, entries, first_kept) : NULL;
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  for (guint i = 0; chosen && i < chosen->len; i++) {
    gint64 seq = g_array_index (chosen, gint64, i);
    loam_id_set_add (kept, seq);
    loam_db_run (db, "UPDATE changes SET action = ?1 WHERE seq = ?2 AND action != ?1",
                 DB_INT (LOAM_NO_ACTION), DB_INT (seq));
  }
  loam_db_delete_others (db, "SELECT seq FROM changes WHERE action = " G_STRINGIFY (LOAM_NO_ACTION),
                         "DELETE FROM changes WHERE seq = ?", kept);
}

/* ---- From format 1 ---- */

/* In format 1, the change of an undone action holds the value from after it. So a card whose first
 * change is undone and holds a value was never deleted: its creation was undone. One that a timer
 * deleted has no change for that, and counts as deleted after the newest action. */
void
loam_trash_fill_from_history (LoamDb *db)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) times = loam_ids_new ();
  sqlite3_stmt *rows = loam_db_query (
      db,
      "WITH own AS MATERIALIZED (SELECT owner, min (seq) AS seq, place = ?1 AS is_first_whole,"
      "   undone AND value NOT NULL AS is_unmade FROM changes CROSS JOIN actions ON id = action"
      "   WHERE place IN (?1, ?2) AND owner GLOB 'card/*' GROUP BY owner),"
      " deleted AS MATERIALIZED (SELECT owner, max (time) AS time"
      "   FROM changes CROSS JOIN actions ON id = action"
      "   WHERE place = ?1 AND owner GLOB 'card/*' AND NOT undone AND value NOT NULL"
      "   GROUP BY owner)"
      " SELECT key, fields, coalesce (deleted.time, (SELECT max (time) FROM actions))"
      " FROM own CROSS JOIN records ON kind = 'card' AND key = substr (own.owner, 6)"
      " LEFT JOIN deleted ON deleted.owner = own.owner"
      " WHERE NOT live AND NOT (is_first_whole AND is_unmade)",
      DB_INT (LOAM_PLACE_RECORD), DB_INT (LOAM_PLACE_FIELD));
  while (loam_db_next (db, rows)) {
    g_autofree char *base = loam_db_get_text (
        db, "SELECT base FROM objects JOIN shapes ON shapes.id = shape WHERE objects.id = ?",
        DB_INT (get_number (loam_db_span (rows, 1), "object")));
    if (base && loam_trash_takes (base)) {
      g_ptr_array_add (keys, key_for (loam_record_card (LOAM_RECORD_CARD, loam_db_text (rows, 0))));
      g_array_append_vals (times, &(gint64){ sqlite3_column_int64 (rows, 2) }, 1);
    }
  }

  for (guint i = 0; i < keys->len; i++) {
    g_autoptr (GString) fields = g_string_new (NULL);
    loam_put_field_name (fields, "time");
    loam_put_number (fields, LOAM_TAG_INTEGER, g_array_index (times, gint64, i));
    loam_db_run (db, "REPLACE INTO records (kind, key, live, fields) VALUES (?, ?, 1, ?)",
                 DB_TEXT (LOAM_RECORD_TRASH), DB_TEXT (keys->pdata[i]),
                 DB_BLOB (loam_span_of_string (fields)));
  }
}
