#include "view/renderings.h"

#include "loam-form-check.h"
#include "view/agenda-use.h"
#include "view/controls.h"
#include "view/drags.h"
#include "view/file-value.h"
#include "view/records-events.h"

#include <math.h>

/* Looking for unused trees costs as much as there are trees, so do it once in this many renders. */
#define SWEEP_INTERVAL 16

struct LoamRenderings {
  StVm *vm;
  GHashTable *nodes; /* LoamView -> StRoot of an array. */
  guint until_sweep;
};

LoamRenderings *
loam_renderings_new (StVm *vm)
{
  LoamRenderings *renderings = g_new0 (LoamRenderings, 1);

  renderings->vm = vm;
  renderings->nodes = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) loam_view_unref,
                                             (GDestroyNotify) st_root_free);
  return renderings;
}

void
loam_renderings_free (LoamRenderings *renderings)
{
  g_hash_table_unref (renderings->nodes);
  g_free (renderings);
}

static gboolean
is_unused (gpointer key, gpointer value, gpointer data)
{
  LoamView *root = key;

  /* Only a holder can take another reference, so a count of one cannot rise again. */
  return g_atomic_ref_count_compare (&root->ref_count, 1);
}

void
loam_renderings_set (LoamRenderings *renderings, LoamView *root, GArray *handles)
{
  StValue nodes;

  if (renderings->until_sweep-- == 0) {
    g_hash_table_foreach_remove (renderings->nodes, is_unused, NULL);
    renderings->until_sweep = SWEEP_INTERVAL;
  }
  if (handles->len == 0)
    return;

  nodes = st_array_new (renderings->vm, &g_array_index (handles, StValue, 0), handles->len);
  if (nodes != ST_NONE)
    g_hash_table_insert (renderings->nodes, loam_view_ref (root),
                         st_root_new (renderings->vm, nodes));
}

StValue
loam_renderings_find_node (LoamRenderings *renderings, const LoamView *root, const LoamView *node)
{
  StRoot *nodes = g_hash_table_lookup (renderings->nodes, root);

  if (!nodes || node->handle == 0 || node->handle > st_object_n_elements (st_root_get (nodes)))
    return ST_NONE;
  return st_object_element (st_root_get (nodes), node->handle - 1);
}

static gboolean
has_type (GVariant *value, const char *type)
{
  return value && g_variant_is_of_type (value, G_VARIANT_TYPE (type));
}

/* Whole numbers become integers, so that they print and index as the card's author expects. */
static StValue
decode_number (StVm *vm, double number)
{
  if (!isfinite (number))
    return ST_NONE;
  if (number == floor (number) && fabs (number) < 1e15)
    return st_int ((int64_t) number);
  return st_float_new (vm, number);
}

static StValue
decode_date (StVm *vm, const char *text)
{
  g_autoptr (GDateTime) day = loam_view_parse_date (text);

  if (!day)
    return *text ? ST_NONE : ST_NIL;
  return st_array_new (vm,
                       (StValue[]){ st_int (g_date_time_get_year (day)),
                                    st_int (g_date_time_get_month (day)),
                                    st_int (g_date_time_get_day_of_month (day)) },
                       3);
}

static StValue
decode_text (StVm *vm, GVariant *value)
{
  return has_type (value, "s") ? st_string_new (vm, g_variant_get_string (value, NULL), -1)
                               : ST_NONE;
}

static StValue
decode_several (StVm *vm, const LoamView *node, GVariant *value)
{
  gsize count = 0;
  const guint32 *indexes =
      has_type (value, "au") ? g_variant_get_fixed_array (value, &count, sizeof *indexes) : NULL;
  g_autofree StValue *chosen = g_new (StValue, count + 1);

  for (gsize i = 0; i < count; i++) {
    if (indexes[i] >= node->n_strings)
      return ST_NONE;
    chosen[i] = st_int (indexes[i]);
  }
  return st_array_new (vm, chosen, count);
}

static StValue decode_value (StVm *vm, const LoamView *node, GVariant *value);

static StValue
decode_field (StVm *vm, const LoamView *field, GVariant *value)
{
  if (has_type (value, "()"))
    return st_symbol_new (vm, "untouched", -1);
  return has_type (value, "s") ? decode_text (vm, value) : decode_value (vm, field, value);
}

static StValue
decode_form (StVm *vm, const LoamView *form, GVariant *values)
{
  g_autofree StValue *fields = g_new (StValue, form->n_children + 1);

  if (!has_type (values, "av") || g_variant_n_children (values) != form->n_children)
    return ST_NONE;

  for (guint i = 0; i < form->n_children; i++) {
    g_autoptr (GVariant) value = NULL;

    g_variant_get_child (values, i, "v", &value);
    fields[i] = decode_field (vm, form->children[i], value);
    if (fields[i] == ST_NONE)
      return ST_NONE;
  }
  return st_array_new (vm, fields, form->n_children);
}

static StValue
decode_value (StVm *vm, const LoamView *node, GVariant *value)
{
  /* A trial leaves it to a form or a field to make up a value that it would take. */
  if (!value && loam_view_makes_own_sample (node))
    return st_symbol_new (vm, "sample", -1);
  if (node->kind == LOAM_VIEW_CHART)
    return has_type (value, "d") ? decode_number (vm, g_variant_get_double (value)) : ST_NONE;

  switch (loam_view_holds (node)) {
  case LOAM_HOLDS_TEXT:
    return decode_text (vm, value);
  case LOAM_HOLDS_DATE:
    return has_type (value, "s") ? decode_date (vm, g_variant_get_string (value, NULL)) : ST_NONE;
  case LOAM_HOLDS_NUMBER:
  case LOAM_HOLDS_RANGE:
    return has_type (value, "d") ? decode_number (vm, g_variant_get_double (value))
                                 : decode_text (vm, value);
  case LOAM_HOLDS_SEVERAL:
    return decode_several (vm, node, value);
  case LOAM_HOLDS_FILE:
    return loam_file_object_from_value (vm, value);
  case LOAM_HOLDS_BOOLEAN:
    return has_type (value, "b") ? st_bool (g_variant_get_boolean (value)) : ST_NONE;
  case LOAM_HOLDS_CHOICE:
    if (!has_type (value, "u"))
      return ST_NONE;
    return g_variant_get_uint32 (value) < node->n_strings ? st_int (g_variant_get_uint32 (value))
                                                          : ST_NIL;
  case LOAM_HOLDS_FIELDS:
    return decode_form (vm, node, value);
  default:
    return ST_NIL;
  }
}

static StValue
decode_drag (StVm *vm, const LoamViewEvent *event)
{
  gsize count = loam_drag_event_count (event);
  g_autofree StValue *steps = g_new (StValue, 3 * count);

  for (gsize i = 0; i < count; i++) {
    double x, y;
    guint phase;

    g_variant_get_child (event->value, i, "(ddu)", &x, &y, &phase);
    if (!isfinite (x) || !isfinite (y) || phase > LOAM_PHASE_ENDED)
      return ST_NONE;
    steps[3 * i] = decode_number (vm, x);
    steps[3 * i + 1] = decode_number (vm, y);
    steps[3 * i + 2] = st_int (phase);
  }
  return st_array_new (vm, steps, 3 * count);
}

static LoamViewSend
decode (LoamRenderings *renderings, const LoamViewEvent *event)
{
  StValue node = loam_renderings_find_node (renderings, event->root, event->node);
  StVm *vm = renderings->vm;
  double x, y;
  const char *text;
  guint first, field;
  int sort;

  if (loam_form_check_get (event, &field, &text))
    return (
        LoamViewSend){ node, "check:at:", { st_string_new (vm, text, -1), st_int (field + 1) }, 2 };
  if (loam_records_is_command (event))
    return (LoamViewSend){ node, "activate:", { loam_records_decode (vm, event) }, 1 };
  if (loam_view_holds (event->node) == LOAM_HOLDS_EVENTS
      && (event->input == LOAM_INPUT_ACTIVATE || event->input == LOAM_INPUT_ROWS))
    return loam_agenda_decode (vm, node, event);
  if (event->input == LOAM_INPUT_ACTIVATE)
    return (LoamViewSend){ node, "activate:", { decode_value (vm, event->node, event->value) }, 1 };

  if (loam_drag_event_count (event) > 0)
    return (LoamViewSend){ node, "dragThrough:", { decode_drag (vm, event) }, 1 };
  if (event->input == LOAM_INPUT_DROP && event->source) {
    StValue source = loam_renderings_find_node (renderings, event->source_root, event->source);

    return (LoamViewSend){ node, "dropFrom:", { source }, 1 };
  }
  if (event->input == LOAM_INPUT_CLICK && has_type (event->value, "(dd)")) {
    g_variant_get (event->value, "(dd)", &x, &y);
    return (
        LoamViewSend){ node, "clickAt:and:", { decode_number (vm, x), decode_number (vm, y) }, 2 };
  }
  if (event->input == LOAM_INPUT_FILTER && has_type (event->value, "s")) {
    StValue words = st_string_new (vm, g_variant_get_string (event->value, NULL), -1);

    return (LoamViewSend){ node, "filterBy:", { words }, 1 };
  }
  if (event->input == LOAM_INPUT_ROWS && has_type (event->value, "(ui)")) {
    int n_columns = (int) event->node->n_strings;

    g_variant_get (event->value, "(ui)", &first, &sort);
    sort = CLAMP (sort, -n_columns, n_columns);
    return (LoamViewSend){ node, "showRowsFrom:sortedBy:", { st_int (first), st_int (sort) }, 2 };
  }
  return (LoamViewSend){ ST_NONE };
}

gboolean
loam_renderings_decode (LoamRenderings *renderings, const LoamViewEvent *event, LoamViewSend *send,
                        GError **error)
{
  gboolean fits;

  *send = decode (renderings, event);
  fits = send->receiver != ST_NONE;
  for (guint i = 0; i < send->n_args; i++)
    fits = fits && send->args[i] != ST_NONE;

  if (!fits)
    g_set_error (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_VALUE,
                 "This %s has no handler that takes such a value.",
                 loam_view_kind_name (event->node->kind));
  return fits;
}
