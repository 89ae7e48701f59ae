#include "store/place.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "store/contents.h"
#include "store/row.h"

gboolean
loam_place_next (LoamFile *file, sqlite3_stmt *rows, LoamPlace *place)
{
  if (!loam_db_next (file->db, rows))
    return FALSE;
  gint64 kind = sqlite3_column_int64 (rows, 0);
  if (kind < 0 || kind > LOAM_PLACE_USE)
    return loam_db_damaged (file->db, _ ("its history has a change of an unknown kind"));
  *place = (LoamPlace){ kind, sqlite3_column_int64 (rows, 1), loam_db_text (rows, 2),
                        loam_db_text (rows, 3) };
  return TRUE;
}

LoamPlace *
loam_place_copy (const LoamPlace *place)
{
  LoamPlace *copy = g_malloc (sizeof *copy + strlen (place->owner) + strlen (place->name) + 2);
  char *owner = (char *) (copy + 1);
  char *name = g_stpcpy (owner, place->owner) + 1;
  g_stpcpy (name, place->name);
  *copy = (LoamPlace){ place->kind, place->object, owner, name };
  return copy;
}

char *
loam_place_key (const LoamPlace *place)
{
  return g_strdup_printf ("%d %" G_GINT64_FORMAT " %s\n%s", place->kind, place->object,
                          place->owner, place->name);
}

/* ---- Records ---- */

LoamRecordName
loam_record_name_parse (const char *owner)
{
  char *kind = g_strdup (owner);
  char *slash = strchr (kind, '/');
  if (slash)
    *slash = '\0';
  return (LoamRecordName){ kind, slash ? slash + 1 : "" };
}

gboolean
loam_record_is_log (const char *kind)
{
  return g_str_equal (kind, LOAM_RECORD_REQUEST) || g_str_equal (kind, LOAM_RECORD_TRANSCRIPT)
         || g_str_equal (kind, LOAM_RECORD_PUSHES);
}

gint64
loam_record_card (const char *kind, const char *key)
{
  if (loam_record_is_log (kind) || *key < '1' || *key > '9')
    return 0;
  char *end;
  guint64 card = g_ascii_strtoull (key, &end, 10);
  gboolean is_whole = *end == (g_str_equal (kind, LOAM_RECORD_CARD) ? '\0' : '/');
  return is_whole && card < ST_ID_MAX / 4 ? (gint64) card : 0;
}

gint64
loam_place_card (const LoamPlace *place)
{
  if (place->kind != LOAM_PLACE_FIELD && place->kind != LOAM_PLACE_RECORD)
    return 0;
  LoamRecordName name = loam_record_name_parse (place->owner);
  gint64 card = loam_record_card (name.kind, name.key);
  g_free (name.kind);
  return card;
}

GBytes *
loam_record_row_read (LoamFile *file, const char *kind, const char *key, gboolean *live)
{
  sqlite3_stmt *row =
      loam_db_query (file->db, "SELECT live, fields FROM records WHERE kind = ? AND key = ?",
                     DB_TEXT (kind), DB_TEXT (key));
  *live = FALSE;
  if (!loam_db_next (file->db, row))
    return NULL;
  *live = sqlite3_column_int (row, 0) != 0;
  GBytes *fields = loam_span_dup_bytes (loam_db_span (row, 1));
  sqlite3_reset (row);
  if (!fields || !loam_fields_are_valid (loam_span_of_bytes (fields)))
    loam_db_damaged (file->db, _ ("the record %s/%s is malformed"), kind, key);
  return fields;
}

void
loam_record_row_write (LoamFile *file, const char *kind, const char *key, gboolean live,
                       LoamSpan fields)
{
  loam_db_run (file->db,
               "INSERT INTO records VALUES (?1, ?2, ?3, ?4)"
               " ON CONFLICT (kind, key) DO UPDATE SET live = ?3, fields = ?4",
               DB_TEXT (kind), DB_TEXT (key), DB_INT (live),
               DB_BLOB (fields.data ? fields : loam_span_of_text ("")));
}

static GBytes *
read_in_record (LoamFile *file, const LoamPlace *place)
{
  LoamRecordName name = loam_record_name_parse (place->owner);
  gboolean live;
  g_autoptr (GBytes) fields = loam_record_row_read (file, name.kind, name.key, &live);
  g_free (name.kind);
  if (place->kind == LOAM_PLACE_RECORD)
    return live ? g_bytes_new (NULL, 0) : NULL;
  return loam_span_dup_bytes (
      loam_fields_get (loam_span_of_bytes (fields), loam_span_of_text (place->name)));
}

static void
write_in_record (LoamFile *file, const LoamPlace *place, LoamSpan value)
{
  LoamRecordName name = loam_record_name_parse (place->owner);
  gboolean live;
  g_autoptr (GBytes) old = loam_record_row_read (file, name.kind, name.key, &live);
  g_autoptr (GString) fields = g_string_new (NULL);
  if (place->kind == LOAM_PLACE_RECORD) {
    live = value.data != NULL;
    loam_put_span (fields, loam_span_of_bytes (old));
  } else {
    loam_fields_put_with (fields, loam_span_of_bytes (old), place->name, value);
  }
  loam_record_row_write (file, name.kind, name.key, live, loam_span_of_string (fields));
  g_free (name.kind);
}

/* ---- Objects ---- */

static GBytes *
read_in_object (LoamFile *file, const LoamPlace *place)
{
  LoamRow row;
  g_autoptr (GBytes) body = loam_row_read (file, place->object, &row);
  if (!body)
    return NULL;
  return loam_span_dup_bytes (place->kind == LOAM_PLACE_SLOT ? loam_row_slot (&row, place->name)
                                                             : row.contents);
}

static LoamShape *
shape_with_slot (LoamFile *file, const LoamShape *shape, const char *name)
{
  g_autofree const char **slots = g_new0 (const char *, shape->n_slots + 2);
  memcpy (slots, shape->slots, shape->n_slots * sizeof *slots);
  slots[shape->n_slots] = name;
  LoamShape *wider = loam_shape_ensure (file, shape->class_name, shape->base, shape->kind, slots);
  if (!wider->klass)
    wider->klass = shape->klass;
  return wider;
}

static void
write_slot (LoamFile *file, LoamRow row, const char *name, LoamSpan value)
{
  g_autoptr (GString) slots = g_string_new (NULL);
  int index = loam_shape_slot_index (row.shape, name);
  LoamSpan each;
  for (int i = 0; loam_take_value (&row.slots, &each); i++)
    loam_put_span (slots, i == index ? value : each);
  if (index < 0) {
    loam_put_span (slots, value);
    row.shape = shape_with_slot (file, row.shape, name);
  }
  row.slots = loam_span_of_string (slots);
  loam_row_write (file, &row);
}

static void
write_in_object (LoamFile *file, const LoamPlace *place, LoamSpan value)
{
  LoamRow row;
  LoamNode node;
  g_autoptr (GBytes) body = loam_row_read (file, place->object, &row);
  if (!body)
    return;

  if (place->kind == LOAM_PLACE_SLOT && loam_kind_has_slots (row.shape->kind) && *place->name
      && !strchr (place->name, ' ')) {
    write_slot (file, row, place->name, value);
  } else if (place->kind == LOAM_PLACE_CONTENTS && loam_shape_has_contents (row.shape)
             && loam_node_parse (file, value, &node)) {
    row.contents = value;
    loam_row_write (file, &row);
  } else {
    loam_db_damaged (file->db, _ ("its history does not fit object %" PRId64), row.id);
  }
}

/* ---- Any place ---- */

GBytes *
loam_place_read (LoamFile *file, const LoamPlace *place)
{
  switch (place->kind) {
  case LOAM_PLACE_SLOT:
  case LOAM_PLACE_CONTENTS:
    return read_in_object (file, place);
  case LOAM_PLACE_FIELD:
  case LOAM_PLACE_RECORD:
    return read_in_record (file, place);
  case LOAM_PLACE_USE:
    return NULL;
  default:
    return loam_db_get_bytes (
        file->db, "SELECT value FROM definitions WHERE place = ? AND owner = ? AND name = ?",
        DB_INT (place->kind), DB_TEXT (place->owner), DB_TEXT (place->name));
  }
}

gboolean
loam_place_has_value (LoamFile *file, const LoamPlace *place)
{
  g_autoptr (GBytes) value = loam_place_read (file, place);
  return value != NULL;
}

static gboolean
value_fits (const LoamPlace *place, LoamSpan value)
{
  LoamItem item;
  if (place->kind != LOAM_PLACE_SLOT && (place->kind != LOAM_PLACE_FIELD || !value.data))
    return TRUE;
  return loam_take_item (&value, &item) && value.length == 0;
}

void
loam_place_write (LoamFile *file, const LoamPlace *place, LoamSpan value)
{
  if (!value_fits (place, value))
    loam_db_damaged (file->db, _ ("its history has a malformed value"));
  else if (place->kind == LOAM_PLACE_SLOT || place->kind == LOAM_PLACE_CONTENTS)
    write_in_object (file, place, value);
  else if (place->kind == LOAM_PLACE_FIELD || place->kind == LOAM_PLACE_RECORD)
    write_in_record (file, place, value);
  else if (!value.data)
    loam_db_run (file->db, "DELETE FROM definitions WHERE place = ? AND owner = ? AND name = ?",
                 DB_INT (place->kind), DB_TEXT (place->owner), DB_TEXT (place->name));
  else
    loam_db_run (file->db,
                 "INSERT INTO definitions VALUES (?1, ?2, ?3, ?4)"
                 " ON CONFLICT (place, owner, name) DO UPDATE SET value = ?4",
                 DB_INT (place->kind), DB_TEXT (place->owner), DB_TEXT (place->name),
                 DB_BLOB (value));
}
