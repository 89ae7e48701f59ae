#include "store/export-json.h"

#include <math.h>

#include "loam-ids.h"
#include "st-json.h"
#include "store/arrow-keys.h"
#include "store/contents.h"
#include "store/row.h"

typedef struct {
  LoamFile *file;
  const LoamSelection *selection;
  GString *out;
  guint depth;
  gboolean is_first; /* Nothing has been written since the last opening bracket. */
} Printer;

/* ---- Layout ---- */

static void
new_line (Printer *printer)
{
  g_string_append_c (printer->out, '\n');
  for (guint i = 0; i < printer->depth; i++)
    g_string_append_c (printer->out, '\t');
}

static void
open_bracket (Printer *printer, char bracket)
{
  g_string_append_c (printer->out, bracket);
  printer->depth++;
  printer->is_first = TRUE;
}

static void
close_bracket (Printer *printer, char bracket)
{
  printer->depth--;
  if (!printer->is_first)
    new_line (printer);
  g_string_append_c (printer->out, bracket);
  printer->is_first = FALSE;
}

static void
next_element (Printer *printer)
{
  if (!printer->is_first)
    g_string_append_c (printer->out, ',');
  printer->is_first = FALSE;
  new_line (printer);
}

static void
put_string (GString *out, LoamSpan text)
{
  st_json_append_string (out, (const char *) text.data, text.length, ST_JSON_ESCAPE_PLAIN);
}

static GString *
next_member (Printer *printer, const char *key)
{
  next_element (printer);
  put_string (printer->out, loam_span_of_text (key));
  return g_string_append (printer->out, ": ");
}

static void
put_text_member (Printer *printer, const char *key, const char *text)
{
  put_string (next_member (printer, key), loam_span_of_text (text));
}

/* ---- Values ---- */

static void
put_tagged (Printer *printer, const char *tag, LoamSpan text)
{
  g_string_append_printf (printer->out, "{\"%s\": ", tag);
  put_string (printer->out, text);
  g_string_append_c (printer->out, '}');
}

static GString *
read_payload (Printer *printer, const LoamRow *row)
{
  GString *payload = g_string_new (NULL);
  if (row->contents.length > 0)
    loam_contents_read (printer->file, row->contents, payload);
  return payload;
}

/* A string that only one thing refers to is written there, and needs no id. */
static gboolean
is_inline (Printer *printer, const LoamRow *row)
{
  return row->shape->kind == ST_KIND_STRING && loam_shape_is_kernel (row->shape)
         && !loam_id_set_has (printer->selection->shared, row->id);
}

static gboolean
is_deleted (Printer *printer, gint64 id)
{
  return loam_id_set_has (printer->selection->deleted, id);
}

static gboolean
begins_with_deleted (Printer *printer, LoamSpan items)
{
  return is_deleted (printer, loam_value_object (items));
}

static void
put_reference (Printer *printer, gint64 id)
{
  LoamRow row;
  g_autoptr (GBytes) body = loam_row_read (printer->file, id, &row);
  if (!body)
    return;
  if (!is_inline (printer, &row)) {
    g_string_append_printf (printer->out, "{\"ref\": %" G_GINT64_FORMAT "}", id);
    return;
  }
  g_autoptr (GString) text = read_payload (printer, &row);
  if (row.read_only)
    put_tagged (printer, "literal", loam_span_of_string (text));
  else
    put_string (printer->out, loam_span_of_string (text));
}

static gboolean
has_lost_class (Printer *printer, const LoamShape *shape)
{
  if (!shape->klass || st_class_is_removed (shape->klass))
    return TRUE;
  return !st_class_is_kernel (shape->klass)
         && !g_hash_table_contains (printer->selection->classes, shape->class_name);
}

static void
put_class (Printer *printer, const LoamItem *item)
{
  const LoamShape *shape = loam_shape_get (printer->file, item->number);
  if (!shape)
    return;
  g_autofree char *name =
      g_strconcat (shape->class_name, item->tag == LOAM_TAG_METACLASS ? " class" : "", NULL);
  put_tagged (printer, has_lost_class (printer, shape) ? "removedClass" : "class",
              loam_span_of_text (name));
}

static void
put_float (Printer *printer, double real)
{
  if (isfinite (real))
    st_json_append_float (printer->out, real);
  else
    put_tagged (printer, "float",
                loam_span_of_text (isnan (real) ? "nan"
                                   : real > 0   ? "inf"
                                                : "-inf"));
}

static void
put_item (Printer *printer, const LoamItem *item)
{
  static const char *const constants[] = { "null", "false", "true" };
  char character[6];
  switch (item->tag) {
  case LOAM_TAG_NIL:
  case LOAM_TAG_FALSE:
  case LOAM_TAG_TRUE:
    g_string_append (printer->out, constants[item->tag]);
    break;
  case LOAM_TAG_INTEGER:
    g_string_append_printf (printer->out, "%" G_GINT64_FORMAT, item->number);
    break;
  case LOAM_TAG_LARGE_INTEGER:
    loam_put_span (printer->out, item->text);
    break;
  case LOAM_TAG_FLOAT:
    put_float (printer, item->real);
    break;
  case LOAM_TAG_CHARACTER:
    put_tagged (printer, "character",
                (LoamSpan){ (guint8 *) character, g_unichar_to_utf8 (item->number, character) });
    break;
  case LOAM_TAG_SYMBOL:
  case LOAM_TAG_TEXT:
    put_tagged (printer, item->tag == LOAM_TAG_SYMBOL ? "symbol" : "text", item->text);
    break;
  case LOAM_TAG_SINGLETON:
    put_tagged (printer, "global", item->text);
    break;
  case LOAM_TAG_OBJECT:
    if (is_deleted (printer, item->number))
      g_string_append (printer->out, constants[LOAM_TAG_NIL]);
    else
      put_reference (printer, item->number);
    break;
  case LOAM_TAG_CLASS:
  case LOAM_TAG_METACLASS:
    put_class (printer, item);
    break;
  }
}

static void
put_next_value (Printer *printer, LoamSpan *items)
{
  LoamItem item;
  if (loam_take_item (items, &item))
    put_item (printer, &item);
  else
    items->length = 0;
}

/* ---- Named values ---- */

typedef struct {
  char *name;
  LoamSpan value;
} Member;

static void
member_clear (gpointer member)
{
  g_free (((Member *) member)->name);
}

static void
add_member (GArray *members, LoamSpan name, LoamSpan value)
{
  g_array_append_vals (members, &(Member){ loam_span_dup_text (name), value }, 1);
}

static int
compare_members (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (((const Member *) a)->name, ((const Member *) b)->name);
}

static void
put_members (Printer *printer, const char *key, GArray *members)
{
  if (members->len == 0)
    return;
  g_array_sort (members, compare_members);
  next_member (printer, key);
  open_bracket (printer, '{');
  for (guint i = 0; i < members->len; i++) {
    Member *member = &g_array_index (members, Member, i);
    next_member (printer, member->name ? member->name : "");
    put_next_value (printer, &member->value);
  }
  close_bracket (printer, '}');
}

/* ---- objects.json ---- */

/* A deleted card is left out with its entry, except from an array, whose size is fixed. */
static void
put_elements (Printer *printer, LoamSpan items, StKind kind)
{
  gboolean in_pairs = kind == ST_KIND_MAP;
  LoamSpan skipped;
  next_member (printer, in_pairs ? "entries" : "elements");
  open_bracket (printer, '[');
  while (items.length > 0) {
    if (kind != ST_KIND_ARRAY && begins_with_deleted (printer, items)) {
      loam_take_value (&items, &skipped);
      if (in_pairs)
        loam_take_value (&items, &skipped);
      continue;
    }
    next_element (printer);
    if (in_pairs) {
      g_string_append_c (printer->out, '[');
      put_next_value (printer, &items);
      g_string_append (printer->out, ", ");
    }
    put_next_value (printer, &items);
    if (in_pairs)
      g_string_append_c (printer->out, ']');
  }
  close_bracket (printer, ']');
}

static void
put_block (Printer *printer, LoamSpan items)
{
  g_autoptr (GArray) captures = loam_array_new (sizeof (Member), member_clear);
  LoamItem source, name, is_cell;
  LoamSpan klass, self, value;
  if (!loam_take_item (&items, &source) || !loam_take_value (&items, &klass)
      || !loam_take_value (&items, &self))
    return;
  while (loam_take_item (&items, &name) && loam_take_item (&items, &is_cell)
         && loam_take_value (&items, &value))
    add_member (captures, name.text, value);

  next_member (printer, "block");
  open_bracket (printer, '{');
  put_members (printer, "captures", captures);
  next_member (printer, "in");
  put_next_value (printer, &klass);
  next_member (printer, "self");
  put_next_value (printer, &self);
  put_string (next_member (printer, "source"), source.text);
  close_bracket (printer, '}');
}

/* Nil slots are left out, so that the text does not depend on when a row was last written. So
 * are dropped ones, which the user cannot see and does not mean to give away. */
static void
put_slots (Printer *printer, const LoamRow *row)
{
  g_autoptr (GArray) slots = loam_array_new (sizeof (Member), member_clear);
  LoamSpan items = row->slots, value;
  for (guint i = 0; loam_take_value (&items, &value); i++)
    if (!loam_span_equal (value, loam_nil_span) && !begins_with_deleted (printer, value)
        && !loam_shape_has_dropped (row->shape, i))
      add_member (slots, loam_span_of_text (row->shape->slots[i]), value);
  put_members (printer, "slots", slots);
}

/* The members come in the order of their keys. */
static void
put_object (Printer *printer, const LoamRow *row)
{
  const LoamShape *shape = row->shape;
  g_autoptr (GString) payload = read_payload (printer, row);
  LoamSpan contents = loam_span_of_string (payload);
  next_element (printer);
  open_bracket (printer, '{');

  if (shape->kind == ST_KIND_BLOCK)
    put_block (printer, contents);
  if (shape->kind == ST_KIND_BYTES) {
    g_autofree char *base64 = g_base64_encode (contents.data, contents.length);
    put_text_member (printer, "bytes", base64);
  }
  put_text_member (printer, "class", shape->class_name);
  if (shape->kind >= ST_KIND_ARRAY && shape->kind <= ST_KIND_MAP)
    put_elements (printer, contents, shape->kind);
  if (row->hash != loam_default_hash (row->id))
    g_string_append_printf (next_member (printer, "hash"), "%u", row->hash);
  g_string_append_printf (next_member (printer, "id"), "%" G_GINT64_FORMAT, row->id);
  if (shape->kind != ST_KIND_OBJECT)
    put_text_member (printer, "kind", loam_kind_name (shape->kind));
  if (row->read_only)
    g_string_append (next_member (printer, "readOnly"), "true");
  if (has_lost_class (printer, shape))
    put_text_member (printer, "removedFrom", shape->base);
  put_slots (printer, row);
  if (shape->kind == ST_KIND_STRING)
    put_string (next_member (printer, "text"), contents);
  close_bracket (printer, '}');
}

GString *
loam_export_objects_json (LoamFile *file, const LoamSelection *selection)
{
  Printer printer = { file, selection, g_string_new (NULL) };
  g_autoptr (GArray) ids = g_array_copy (selection->trace->found);
  loam_ids_sort (ids);

  LoamRowCursor cursor = { file };
  LoamRow row;
  open_bracket (&printer, '[');
  for (guint i = 0; i < ids->len; i++)
    if (loam_row_cursor_read (&cursor, g_array_index (ids, gint64, i), &row)
        && !is_inline (&printer, &row))
      put_object (&printer, &row);
  close_bracket (&printer, ']');
  return g_string_append_c (printer.out, '\n');
}

/* ---- world.json ---- */

static void
put_record (Printer *printer, const LoamExportItem *part)
{
  g_autoptr (GArray) fields = loam_array_new (sizeof (Member), member_clear);
  LoamSpan encoded = loam_span_of_bytes (part->value), name, value;
  while (loam_take_field (&encoded, &name, &value))
    add_member (fields, name, value);
  put_members (printer, "fields", fields);
  put_text_member (printer, "key", part->name);
  put_text_member (printer, "kind", part->owner);
}

static void
put_variable (Printer *printer, const LoamExportItem *part)
{
  LoamSpan value = loam_span_of_bytes (part->value);
  if (*part->owner)
    put_text_member (printer, "class", part->owner);
  put_text_member (printer, "name", part->name);
  next_member (printer, "value");
  put_next_value (printer, &value);
}

static void
put_parts (Printer *printer, const char *key, LoamPlaceKind kind,
           void (*put) (Printer *printer, const LoamExportItem *part))
{
  GPtrArray *parts = printer->selection->parts;
  next_member (printer, key);
  open_bracket (printer, '[');
  for (guint i = 0; i < parts->len; i++) {
    if (((LoamExportItem *) parts->pdata[i])->kind != kind)
      continue;
    next_element (printer);
    open_bracket (printer, '{');
    put (printer, parts->pdata[i]);
    close_bracket (printer, '}');
  }
  close_bracket (printer, ']');
}

/* An older Loam would run untrusted code, and would skip the #initialize of a card shared without
 * data. */
static int
least_format (const LoamSelection *selection)
{
  for (guint i = 0; i < selection->parts->len; i++) {
    const LoamExportItem *part = selection->parts->pdata[i];
    if (part->kind == LOAM_PLACE_RECORD
        && (g_str_equal (part->owner, LOAM_RECORD_UNTRUSTED)
            || g_str_equal (part->owner, LOAM_RECORD_ARROW)
            || g_str_equal (part->owner, LOAM_RECORD_FRESH)))
      return 2;
  }
  return 1;
}

GString *
loam_export_world_json (LoamFile *file, const LoamSelection *selection, GPtrArray *files)
{
  Printer printer = { file, selection, g_string_new (NULL) };
  open_bracket (&printer, '{');
  next_member (&printer, "files");
  open_bracket (&printer, '[');
  for (guint i = 0; i < files->len; i++) {
    next_element (&printer);
    put_string (printer.out, loam_span_of_text (files->pdata[i]));
  }
  close_bracket (&printer, ']');

  g_string_append_printf (next_member (&printer, "loamExport"), "%d", least_format (selection));
  put_parts (&printer, "records", LOAM_PLACE_RECORD, put_record);
  put_parts (&printer, "variables", LOAM_PLACE_VARIABLE, put_variable);
  close_bracket (&printer, '}');
  return g_string_append_c (printer.out, '\n');
}
