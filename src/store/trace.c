#include "store/trace.h"

#include "store/contents.h"
#include "store/row.h"

#include <glib/gi18n.h>
#include <inttypes.h>

LoamTrace *
loam_trace_new (LoamFile *file)
{
  LoamTrace *trace = g_new0 (LoamTrace, 1);
  trace->file = file;
  trace->objects = g_hash_table_new (NULL, NULL);
  trace->chunks = g_hash_table_new (NULL, NULL);
  trace->shapes = g_hash_table_new (NULL, NULL);
  trace->found = loam_ids_new ();
  return trace;
}

void
loam_trace_free (LoamTrace *trace)
{
  g_hash_table_unref (trace->objects);
  g_hash_table_unref (trace->chunks);
  g_hash_table_unref (trace->shapes);
  g_array_unref (trace->found);
  g_free (trace);
}

void
loam_trace_add_object (LoamTrace *trace, gint64 id)
{
  if (trace->saw_reference)
    trace->saw_reference (id, trace->data);
  if (trace->borders && loam_id_set_has (trace->borders, id))
    return;
  if (loam_id_set_add (trace->objects, id))
    g_array_append_val (trace->found, id);
}

void
loam_trace_add_items (LoamTrace *trace, LoamSpan items)
{
  LoamItem item;
  while (items.length > 0) {
    if (!loam_take_item (&items, &item)) {
      loam_db_damaged (trace->file->db, _ ("a value is malformed"));
      return;
    }
    if (item.tag == LOAM_TAG_OBJECT)
      loam_trace_add_object (trace, item.number);
    else if ((item.tag == LOAM_TAG_CLASS || item.tag == LOAM_TAG_METACLASS)
             && loam_shape_get (trace->file, item.number))
      loam_id_set_add (trace->shapes, item.number);
  }
}

void
loam_trace_add_fields (LoamTrace *trace, LoamSpan fields)
{
  LoamSpan name, value;
  if (!loam_fields_are_valid (fields))
    loam_db_damaged (trace->file->db, _ ("a record or a class is malformed"));
  while (loam_take_field (&fields, &name, &value))
    loam_trace_add_items (trace, value);
}

void
loam_trace_add_records (LoamTrace *trace, sqlite3_stmt *rows)
{
  while (loam_db_next (trace->file->db, rows))
    loam_trace_add_fields (trace, loam_db_span (rows, 0));
}

static void
add_contents (LoamTrace *trace, const LoamNode *root)
{
  gboolean has_values = root->type == LOAM_NODE_VALUES;
  if (root->height == 0) {
    loam_trace_add_items (trace, has_values ? root->payload : LOAM_NO_SPAN);
    return;
  }
  g_autoptr (GString) payload = has_values || trace->reads_all ? g_string_new (NULL) : NULL;
  if (loam_contents_read_unseen (trace->file, root, trace->chunks, payload) && has_values)
    loam_trace_add_items (trace, loam_span_of_string (payload));
}

void
loam_trace_add_value (LoamTrace *trace, LoamPlaceKind kind, LoamSpan value)
{
  LoamNode root;
  if (kind == LOAM_PLACE_SLOT || kind == LOAM_PLACE_FIELD || kind == LOAM_PLACE_VARIABLE)
    loam_trace_add_items (trace, value);
  else if (kind == LOAM_PLACE_CLASS)
    loam_trace_add_fields (trace, value);
  else if (kind == LOAM_PLACE_CONTENTS && loam_node_parse (trace->file, value, &root))
    add_contents (trace, &root);
}

void
loam_trace_add_variables (LoamTrace *trace)
{
  LoamDb *db = trace->file->db;
  sqlite3_stmt *rows =
      loam_db_query (db, "SELECT place, value FROM definitions WHERE place IN (?, ?)",
                     DB_INT (LOAM_PLACE_CLASS), DB_INT (LOAM_PLACE_VARIABLE));
  while (loam_db_next (db, rows))
    loam_trace_add_value (trace, sqlite3_column_int (rows, 0), loam_db_span (rows, 1));
}

void
loam_trace_add_everything (LoamTrace *trace)
{
  LoamDb *db = trace->file->db;
  loam_trace_add_variables (trace);
  loam_trace_add_records (trace, loam_db_query (db, "SELECT fields FROM records"));

  LoamPlace place;
  sqlite3_stmt *rows = loam_db_query (db, "SELECT place, object, owner, name, value FROM changes");
  while (loam_place_next (trace->file, rows, &place)) {
    if (place.kind == LOAM_PLACE_SLOT || place.kind == LOAM_PLACE_CONTENTS)
      loam_trace_add_object (trace, place.object);
    loam_trace_add_value (trace, place.kind, loam_db_span (rows, 4));
  }
}

static void
add_past (LoamTrace *trace, gint64 id)
{
  LoamDb *db = trace->file->db;
  GArray *changes = g_hash_table_lookup (trace->past, GSIZE_TO_POINTER (id));
  for (guint i = 0; changes && i < changes->len; i++) {
    sqlite3_stmt *row = loam_db_query (db, "SELECT place, value FROM changes WHERE seq = ?",
                                       DB_INT (g_array_index (changes, gint64, i)));
    if (loam_db_next (db, row))
      loam_trace_add_value (trace, sqlite3_column_int (row, 0), loam_db_span (row, 1));
  }
}

static void
add_slots (LoamTrace *trace, const LoamRow *row)
{
  LoamSpan slots = row->slots, value;
  if (!trace->skips_dropped)
    loam_trace_add_items (trace, slots);
  for (guint i = 0; trace->skips_dropped && loam_take_value (&slots, &value); i++)
    if (!loam_shape_has_dropped (row->shape, i))
      loam_trace_add_items (trace, value);
}

static void
enter (LoamTrace *trace, const LoamRow *row)
{
  LoamNode root;
  LoamItem source;
  loam_id_set_add (trace->shapes, row->shape->id);
  add_slots (trace, row);
  if (row->contents.length == 0 || !loam_node_parse (trace->file, row->contents, &root))
    return;

  if (root.type != loam_node_type_for (row->shape->kind)
      || (row->shape->kind == ST_KIND_MAP && root.count % 2 != 0)
      || (row->shape->kind == ST_KIND_BLOCK && (root.count % 3 != 0 || root.count == 0)))
    loam_db_damaged (trace->file->db, _ ("object %" PRId64 " is malformed"), row->id);
  add_contents (trace, &root);
  if (row->shape->kind == ST_KIND_BLOCK && trace->saw_source
      && loam_take_item (&root.payload, &source))
    trace->saw_source (source.text, trace->data);
}

void
loam_trace_run (LoamTrace *trace)
{
  LoamRowCursor cursor = { trace->file };
  LoamRow row;
  for (; trace->n_entered < trace->found->len; trace->n_entered++) {
    if (!loam_row_cursor_read (&cursor, g_array_index (trace->found, gint64, trace->n_entered),
                               &row))
      return;
    enter (trace, &row);
    if (trace->past)
      add_past (trace, row.id);
  }
}

GHashTable *
loam_trace_map_cards (LoamFile *file)
{
  GHashTable *cards = g_hash_table_new (NULL, NULL);
  sqlite3_stmt *rows =
      loam_db_query (file->db, "SELECT key, fields FROM records WHERE kind = ? AND live",
                     DB_TEXT (LOAM_RECORD_CARD));
  while (loam_db_next (file->db, rows)) {
    gint64 card = loam_record_card (LOAM_RECORD_CARD, loam_db_text (rows, 0));
    LoamSpan fields = loam_db_span (rows, 1), name, value;
    LoamItem item;
    while (loam_take_field (&fields, &name, &value))
      if (loam_take_item (&value, &item) && item.tag == LOAM_TAG_OBJECT)
        g_hash_table_insert (cards, GSIZE_TO_POINTER (item.number), GSIZE_TO_POINTER (card));
  }
  return cards;
}

GHashTable *
loam_trace_index_past (LoamFile *file)
{
  LoamDb *db = file->db;
  GHashTable *past = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  sqlite3_stmt *rows = loam_db_query (db, "SELECT object, seq FROM changes WHERE object != 0");
  while (loam_db_next (db, rows)) {
    gpointer id = GSIZE_TO_POINTER (sqlite3_column_int64 (rows, 0));
    gint64 seq = sqlite3_column_int64 (rows, 1);
    GArray *changes = g_hash_table_lookup (past, id);
    if (!changes)
      g_hash_table_insert (past, id, changes = loam_ids_new ());
    g_array_append_val (changes, seq);
  }
  return past;
}

void
loam_trace_add_present (LoamTrace *trace)
{
  LoamFile *file = trace->file;
  loam_trace_add_records (trace, loam_db_query (file->db, "SELECT fields FROM records WHERE live"));

  /* The variables of a class that an undo removed keep their rows, for the redo. */
  sqlite3_stmt *rows =
      loam_db_query (file->db,
                     "SELECT value FROM definitions WHERE place = ?1 AND (owner = ''"
                     " OR replace (owner, ' class', '') IN"
                     " (SELECT owner FROM definitions WHERE place = ?2))",
                     DB_INT (LOAM_PLACE_VARIABLE), DB_INT (LOAM_PLACE_CLASS));
  while (loam_db_next (file->db, rows))
    loam_trace_add_items (trace, loam_db_span (rows, 0));
}

LoamTrace *
loam_trace_present (LoamFile *file)
{
  LoamTrace *trace = loam_trace_new (file);
  loam_trace_add_present (trace);
  loam_trace_run (trace);
  return trace;
}
