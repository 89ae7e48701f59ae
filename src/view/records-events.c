#include "view/records-events.h"

#include "base/json.h"
#include "view/controls.h"
#include "view/node-values.h"
#include "world/entry-names.h"

#include <glib/gi18n.h>

/* ---- To Smalltalk and back ---- */

static StValue
decode_list (StVm *vm, GVariant *list)
{
  gsize count = g_variant_n_children (list);
  g_autofree StValue *values = g_new (StValue, count + 1);

  for (gsize i = 0; i < count; i++) {
    g_autoptr (GVariant) each = g_variant_get_child_value (list, i);

    values[i] = g_variant_is_container (each)
                    ? decode_list (vm, each)
                    : st_string_new (vm, g_variant_get_string (each, NULL), -1);
    if (values[i] == ST_NONE)
      return ST_NONE;
  }
  return st_array_new (vm, values, count);
}

StValue
loam_records_decode (StVm *vm, const LoamViewEvent *event)
{
  static const char *const selectors[] = {
    "edit",     "toggle", "clear", "duplicate", "delete", "paste", "add",   "addJson",
    "editJson", "try",    "check", "read",      "offer",  "open",  "close", "release",
  };
  g_autoptr (GVariant) cells = NULL;
  LoamCellRange range;
  LoamRecordsVerb verb = loam_records_command_get (event->value, &range, &cells);
  StValue parts[] = { st_string_new (vm, selectors[verb], -1),
                      st_int (range.row + 1),
                      st_int (range.column + 1),
                      st_int (range.n_rows),
                      st_int (range.n_columns),
                      decode_list (vm, cells) };

  G_STATIC_ASSERT (G_N_ELEMENTS (selectors) == LOAM_RECORDS_RELEASE + 1);
  if (parts[0] == ST_NONE || parts[5] == ST_NONE)
    return ST_NONE;
  return st_array_new (vm, parts, G_N_ELEMENTS (parts));
}

static GVariant *
encode_cells (StValue rows)
{
  GVariantBuilder cells = G_VARIANT_BUILDER_INIT (LOAM_CELLS_TYPE);

  for (gsize row = 0; row < length_of (rows); row++) {
    StValue texts = st_object_element (rows, row);

    g_variant_builder_open (&cells, G_VARIANT_TYPE_STRING_ARRAY);
    for (gsize i = 0; i < length_of (texts); i++) {
      g_autofree char *text = st_string_dup (st_object_element (texts, i));

      g_variant_builder_add (&cells, "s", text ? text : "");
    }
    g_variant_builder_close (&cells);
  }
  return g_variant_builder_end (&cells);
}

void
loam_records_answer (LoamViewEvent *event, LoamJob *job)
{
  StValue result = loam_job_get_failure (job) ? ST_NONE : loam_job_get_result (job);
  GVariant *answer;

  if (result != ST_NONE && loam_records_is_command (event))
    answer = encode_cells (result);
  else if (result != ST_NONE && event->node->kind == LOAM_VIEW_THUMBNAIL
           && st_kind_of (result) == ST_KIND_BYTES)
    answer = g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, st_bytes_data (result),
                                        st_object_n_elements (result), 1);
  else
    return;
  /* The debugger may run an event again. */
  if (!g_atomic_pointer_compare_and_exchange (&event->answer, NULL, g_variant_ref_sink (answer)))
    g_variant_unref (answer);
}

/* ---- Pressing and trying ---- */

static LoamViewEvent *
new_event (LoamView *root, const LoamView *records, LoamRecordsVerb verb, LoamCellRange range,
           GVariant *cells)
{
  return loam_view_event_new (root, records, LOAM_INPUT_ACTIVATE,
                              loam_records_command_new (verb, range, cells));
}

LoamViewEvent *
loam_records_press (LoamView *root, const LoamView *records, const char *label, guint row,
                    const char *text, GError **error)
{
  g_autoptr (JsonNode) json = text ? loam_json_parse (text, -1) : NULL;
  LoamCellRange range = { row, 0, 1, 0 };

  if (g_str_equal (label, "Delete"))
    return text ? loam_fail_null (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_VALUE,
                                  "“Delete” takes no value. Name the row with --nth.")
                : new_event (root, records, LOAM_RECORDS_DELETE, range, NULL);
  if (!loam_json_is_object (json))
    return loam_fail_null (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_VALUE,
                           "“%s” takes a JSON object whose members are named after columns.",
                           label);

  g_autofree char *printed = loam_json_print (json);

  return new_event (root, records,
                    g_str_equal (label, "Add") ? LOAM_RECORDS_ADD_JSON : LOAM_RECORDS_EDIT_JSON,
                    range, loam_cells_new_row ((const char *[]){ printed, NULL }));
}

/* A record begins with one cell, so a card must also bear one that is nearly empty. */
void
loam_records_sample (LoamView *root, const LoamView *records, GPtrArray *events)
{
  g_ptr_array_add (events, new_event (root, records, LOAM_RECORDS_TRY,
                                      (LoamCellRange){ 0, 0, 1, records->n_numbers }, NULL));
  g_ptr_array_add (
      events, new_event (root, records, LOAM_RECORDS_TRY, (LoamCellRange){ 0, 0, 1, 1 }, NULL));
}

/* ---- History ---- */

/* A record goes by its first text, and else by its first value. */
static char *
name_row (const LoamView *records, guint row)
{
  const char *first = NULL;

  for (guint i = 0; i < records->n_numbers; i++) {
    const LoamView *cell = loam_records_get_cell (records, row, i);
    const char *text = cell && cell->kind == LOAM_VIEW_TEXT ? loam_view_shown_text (cell) : "";

    if (*text != '\0' && loam_records_column_type (records, i) == LOAM_COLUMN_TEXT)
      return loam_quote (text);
    first = first || *text == '\0' ? first : text;
  }
  /* Translators: a record that has no name; %u counts from 1. */
  return first ? loam_quote (first) : g_strdup_printf (_ ("row %u"), row + 1);
}

static char *
tell_cell (const LoamView *records, LoamRecordsVerb verb, LoamCellRange at, const char *text)
{
  const LoamView *table = loam_records_get_table (records);
  const LoamView *cell = loam_records_get_cell (records, at.row, at.column);
  const char *old = cell ? loam_view_shown_text (cell) : "";
  g_autofree char *row = name_row (records, at.row);
  g_autofree char *title = loam_quote (
      table && at.column < table->n_strings ? loam_view_shown_strings (table)[at.column] : "");
  /* Translators: the title of a column, and the name of a record. */
  g_autofree char *name = g_strdup_printf (C_ ("history", "%s of %s"), title, row);
  g_autofree char *was = loam_quote (old);
  g_autofree char *is = loam_quote (text ? text : "");

  if (verb == LOAM_RECORDS_TOGGLE)
    return g_strdup_printf (cell && cell->value != 0 ? _ ("Unchecked %s") : _ ("Checked %s"), name);
  if (!text || *text == '\0')
    return g_strdup_printf (_ ("Cleared %s"), name);
  if (*old == '\0' || loam_records_column_type (records, at.column) == LOAM_COLUMN_RATING)
    return g_strdup_printf (_ ("Set %s to %s"), name, is);
  return g_strdup_printf (_ ("Changed %s from %s to %s"), name, was, is);
}

static char *
name_rows (const LoamView *records, LoamCellRange range)
{
  return range.n_rows == 1
             ? name_row (records, range.row)
             : g_strdup_printf (ngettext ("%u record", "%u records", range.n_rows), range.n_rows);
}

static char *
tell_command (const LoamView *records, LoamRecordsVerb verb, LoamCellRange range, GVariant *cells)
{
  g_autofree char *text = loam_cells_dup_text (cells, 0, 0);
  g_autofree char *rows = name_rows (records, range);
  guint n_cells = range.n_rows * range.n_columns;
  guint n_pasted = MAX (g_variant_n_children (cells), range.n_rows);

  if (verb <= LOAM_RECORDS_CLEAR && n_cells == 1)
    return tell_cell (records, verb, range, text);

  switch (verb) {
  case LOAM_RECORDS_CLEAR:
    return g_strdup_printf (ngettext ("Cleared %u cell", "Cleared %u cells", n_cells), n_cells);
  case LOAM_RECORDS_PASTE:
    return g_strdup_printf (ngettext ("Pasted %u row", "Pasted %u rows", n_pasted), n_pasted);
  case LOAM_RECORDS_DUPLICATE:
    return g_strdup_printf (_ ("Duplicated %s"), rows);
  case LOAM_RECORDS_DELETE:
    return g_strdup_printf (_ ("Deleted %s"), rows);
  case LOAM_RECORDS_EDIT_JSON:
    return g_strdup_printf (_ ("Edited %s"), rows);
  default:
    return g_strdup (_ ("Added a record"));
  }
}

const LoamView *
loam_records_find_form_title (const LoamView *root, const LoamView *form)
{
  const LoamView *page =
      root->kind == LOAM_VIEW_RECORDS && root->n_children > 1 ? root->children[1] : NULL;
  const LoamView *title = NULL;

  if (page && page->n_children == 2 && page->children[1]->handle == form->handle)
    return page->children[0];
  for (guint i = 0; !title && i < root->n_children; i++)
    title = loam_records_find_form_title (root->children[i], form);
  return title;
}

void
loam_records_tell (LoamGesture *gesture, const LoamViewEvent *event)
{
  g_autoptr (GVariant) cells = NULL;
  LoamCellRange range;
  LoamRecordsVerb verb = loam_records_command_get (event->value, &range, &cells);

  gesture->words = tell_command (event->node, verb, range, cells);
  if (verb == LOAM_RECORDS_ADD || verb == LOAM_RECORDS_ADD_JSON)
    gesture->telling = LOAM_TELL_ENTRIES;
}
