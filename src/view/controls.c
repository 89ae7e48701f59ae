#include "view/controls.h"

#include "base/json.h"
#include "loam-chart.h"
#include "loam-files.h"
#include "view/agenda-use.h"
#include "view/drags.h"
#include "view/records-events.h"

#include <math.h>
#include <string.h>

/* How many labels or options an error lists. */
#define MAX_LISTED 20
/* A calculator has about 20 controls; a board of 400 cells need not be tried whole. */
#define MAX_SAMPLES 64

G_DEFINE_QUARK (loam_control_error, loam_control_error)

static gboolean
same_name (const char *a, const char *b)
{
  g_autofree char *folded_a = g_utf8_casefold (a ? a : "", -1);
  g_autofree char *folded_b = g_utf8_casefold (b, -1);

  return strcmp (folded_a, folded_b) == 0;
}

static char *
quote_all (const char *const *names, guint count)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < MIN (count, MAX_LISTED); i++)
    g_string_append_printf (out, "%s“%s”", i > 0 ? ", " : "", names[i]);
  g_string_append (out, count > MAX_LISTED ? ", …" : "");
  return g_string_free (out, FALSE);
}

/* ---- Values from text ---- */

static GVariant *
refuse (const LoamView *control, const char *wanted, const char *text, GError **error)
{
  if (text)
    g_set_error (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_VALUE, "“%s” takes %s, not “%s”.",
                 control->label, wanted, text);
  else
    g_set_error (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_VALUE, "“%s” needs a value: %s.",
                 control->label, wanted);
  return NULL;
}

static GVariant *
parse_number (const LoamView *control, const char *text, GError **error)
{
  char *end = NULL;
  double number = text ? g_ascii_strtod (text, &end) : NAN;

  /* Anything but a plain number is read in the world, as if it had been typed. */
  if (text && *end != '\0' && control->kind == LOAM_VIEW_NUMBER)
    return g_variant_new_string (text);
  if (!isfinite (number) || end == text || *end != '\0')
    return refuse (control, "a number", text, error);

  if (loam_view_holds (control) == LOAM_HOLDS_RANGE
      && (number < control->min || number > control->max)) {
    char min[G_ASCII_DTOSTR_BUF_SIZE], max[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *range = g_strdup_printf (
        "a number from %s to %s", g_ascii_formatd (min, sizeof min, "%g", control->min),
        g_ascii_formatd (max, sizeof max, "%g", control->max));

    return refuse (control, range, text, error);
  }
  return g_variant_new_double (number);
}

static GVariant *
parse_boolean (const LoamView *control, const char *text, GError **error)
{
  static const char *const words[] = { "false", "true", "off", "on", "no", "yes", "0", "1" };

  if (!text)
    return g_variant_new_boolean (control->value == 0);

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      return g_variant_new_boolean (i % 2 == 1);
  return refuse (control, "true or false", text, error);
}

static GVariant *
parse_choice (const LoamView *control, const char *text, GError **error)
{
  g_autofree char *options = NULL;
  g_autofree char *wanted = NULL;

  for (guint i = 0; text && i < control->n_strings; i++)
    if (strcmp (control->strings[i], text) == 0)
      return g_variant_new_uint32 (i);
  for (guint i = 0; text && i < control->n_strings; i++)
    if (same_name (control->strings[i], text))
      return g_variant_new_uint32 (i);

  options = quote_all ((const char *const *) control->strings, control->n_strings);
  wanted = g_strconcat ("one of ", options, NULL);
  return refuse (control, wanted, text, error);
}

static GVariant *
parse_file (const LoamView *control, const char *text, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (LoamReading) reading = NULL;

  /* The command may be run by a window, which is in another folder. */
  if (!text || !g_path_is_absolute (text))
    return refuse (control, "the full path of a file", text, error);

  file = g_file_new_for_path (text);
  reading = loam_read_file (file, NULL, error);
  return reading ? loam_reading_to_value (reading) : NULL;
}

static GVariant *
parse_value (const LoamView *control, const char *text, GError **error)
{
  g_autoptr (GDateTime) day = NULL;

  switch (loam_view_holds (control)) {
  case LOAM_HOLDS_NUMBER:
  case LOAM_HOLDS_RANGE:
    return parse_number (control, text, error);
  case LOAM_HOLDS_BOOLEAN:
    return parse_boolean (control, text, error);
  case LOAM_HOLDS_CHOICE:
    return parse_choice (control, text, error);
  case LOAM_HOLDS_FILE:
    return parse_file (control, text, error);
  case LOAM_HOLDS_DATE:
    day = loam_view_parse_date (text);
    return day ? g_variant_new_string (text)
               : refuse (control, "a date such as 2026-03-31", text, error);
  default:
    return text ? g_variant_new_string (text) : refuse (control, "some text", text, error);
  }
}

static char *
dup_member_text (JsonNode *member)
{
  return loam_json_string (member, "") ? g_strdup (loam_json_string (member, ""))
                                       : loam_json_print (member);
}

static GVariant *
parse_several (const LoamView *field, JsonArray *options, GError **error)
{
  g_auto (GVariantBuilder) chosen = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("au"));

  for (guint i = 0; i < json_array_get_length (options); i++) {
    g_autofree char *text = dup_member_text (json_array_get_element (options, i));
    GVariant *index = parse_choice (field, text, error);

    if (!index)
      return NULL;
    g_variant_builder_add_value (&chosen, index);
  }
  return g_variant_builder_end (&chosen);
}

/* A string is read by the field, in the world, as if it had been typed. Only options, switches and
 * files are not typed in the window either. */
static GVariant *
parse_member (const LoamView *field, JsonNode *member, GError **error)
{
  LoamViewHolds holds = loam_view_holds (field);
  gboolean is_typed =
      holds != LOAM_HOLDS_CHOICE && holds != LOAM_HOLDS_BOOLEAN && holds != LOAM_HOLDS_FILE;
  g_autofree char *text = NULL;

  if (!loam_json_get (member, ""))
    return g_variant_new ("()");
  if (holds == LOAM_HOLDS_SEVERAL && JSON_NODE_HOLDS_ARRAY (member))
    return parse_several (field, json_node_get_array (member), error);
  if (holds == LOAM_HOLDS_NUMBER && !JSON_NODE_HOLDS_VALUE (member))
    return refuse (field, "a number", JSON_NODE_HOLDS_ARRAY (member) ? "[…]" : "{…}", error);

  text = dup_member_text (member);
  if (loam_json_string (member, "") && (is_typed || *text == '\0'))
    return g_variant_new_string (text);
  return parse_value (field, text, error);
}

static gboolean
assign_members (const LoamView *form, JsonObject *object, JsonNode **members, GError **error)
{
  g_autofree const char **labels = g_new0 (const char *, form->n_children + 1);
  g_autofree char *known = NULL;
  JsonObjectIter iter;
  const char *name;
  JsonNode *member;

  for (guint i = 0; i < form->n_children; i++)
    labels[i] = form->children[i]->label ? form->children[i]->label : "";
  known = quote_all (labels, form->n_children);

  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, &name, &member)) {
    guint i = 0;

    while (i < form->n_children && !same_name (labels[i], name))
      i++;
    if (i == form->n_children)
      return loam_fail (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_VALUE,
                        "The form “%s” has no field “%s”. Its fields are %s.", form->label, name,
                        known);
    members[i] = member;
  }
  return TRUE;
}

static GVariant *
parse_form (const LoamView *form, const char *text, GError **error)
{
  g_auto (GVariantBuilder) values = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("av"));
  g_autofree JsonNode **members = g_new0 (JsonNode *, form->n_children + 1);
  g_autoptr (JsonNode) json = loam_json_parse (text ? text : "{}", -1);

  if (!loam_json_is_object (json))
    return refuse (form, "a JSON object with a member for each field", text, error);
  if (!assign_members (form, json_node_get_object (json), members, error))
    return NULL;

  for (guint i = 0; i < form->n_children; i++) {
    GVariant *value = parse_member (form->children[i], members[i], error);

    if (!value)
      return NULL;
    g_variant_builder_add (&values, "v", value);
  }
  return g_variant_builder_end (&values);
}

/* ---- Pressing by label ---- */

typedef struct {
  const LoamView *node;
  const char *label;
  gboolean disabled;
  gboolean is_filter; /* Of a table. */
  guint row;          /* Of records. */
} Target;

static gboolean
has_own_handler (const LoamView *node)
{
  if (loam_chart_is_selectable (node))
    return loam_chart_has_data (node);
  return node->handle != 0 && (loam_view_is (node, LOAM_IS_CONTROL) || node->kind == LOAM_VIEW_KEY);
}

static const char *
first_text (const LoamView *node)
{
  const char *text = node->label ? node->label : node->text;

  if (node->kind == LOAM_VIEW_DRAWING)
    return "drawing";
  if (loam_chart_is_selectable (node))
    return "chart";
  for (guint i = 0; !text && i < node->n_children; i++)
    text = first_text (node->children[i]);
  return text;
}

/* An event goes by its title, and the days of a calendar by the word "calendar". */
static void
collect_events (const LoamView *node, gboolean disabled, GArray *targets)
{
  LoamAgendaState state = loam_agenda_get_state (node);
  Target target = { node, loam_view_kind_name (node->kind), disabled };

  if (state.can_select && node->kind == LOAM_VIEW_CALENDAR)
    g_array_append_val (targets, target);
  for (guint i = 0; (state.can_select || state.can_move) && i < loam_agenda_count (node); i++) {
    target.label = node->strings[i];
    g_array_append_val (targets, target);
  }
}

static void
collect_targets (const LoamView *node, gboolean disabled, GArray *targets)
{
  disabled = disabled || node->flags & LOAM_VIEW_DISABLED;
  if (loam_view_holds (node) == LOAM_HOLDS_EVENTS)
    collect_events (node, disabled, targets);
  else if ((has_own_handler (node) || node->flags & (LOAM_VIEW_CLICKABLE | LOAM_VIEW_TAKES_DRAGS))
           && first_text (node)) {
    Target target = { node, first_text (node), disabled };

    g_array_append_val (targets, target);
  }
  for (guint i = 0; i < node->n_children; i++)
    collect_targets (node->children[i], disabled, targets);
}

/* These come after the card's own controls, one of which may have the same label. */
static void
collect_filters (const LoamView *node, GArray *targets)
{
  if (node->rows.all > 0)
    g_array_append_vals (targets, &(Target){ node, "Filter", .is_filter = TRUE }, 1);
  for (guint i = 0; i < node->n_children; i++)
    collect_filters (node->children[i], targets);
}

/* So do these. Edit and Delete are there once for each row, as a list's buttons are. */
static void
collect_records (const LoamView *node, gboolean disabled, GArray *targets)
{
  const LoamView *table = node->kind == LOAM_VIEW_RECORDS ? loam_records_get_table (node) : NULL;

  disabled = disabled || (node->flags | (table ? table->flags : 0)) & LOAM_VIEW_DISABLED;
  if (table)
    g_array_append_vals (targets, &(Target){ node, "Add", disabled }, 1);
  for (guint row = 0; table && row < table->rows.total; row++) {
    g_array_append_vals (targets, &(Target){ node, "Edit", disabled, .row = row }, 1);
    g_array_append_vals (targets, &(Target){ node, "Delete", disabled, .row = row }, 1);
  }
  for (guint i = 0; i < node->n_children; i++)
    collect_records (node->children[i], disabled, targets);
}

static void
set_not_found (GArray *targets, const char *label, guint n_matches, GError **error)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();
  g_autofree char *known = NULL;

  if (n_matches > 0) {
    g_set_error (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_NOT_FOUND,
                 "The card has only %u of “%s”.", n_matches, label);
    return;
  }

  for (guint i = 0; i < targets->len && labels->len <= MAX_LISTED; i++) {
    const char *each = g_array_index (targets, Target, i).label;

    if (!g_ptr_array_find_with_equal_func (labels, each, g_str_equal, NULL))
      g_ptr_array_add (labels, (gpointer) each);
  }
  known = quote_all ((const char *const *) labels->pdata, labels->len);
  g_set_error (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_NOT_FOUND,
               "The card has no control labelled “%s”. It has %s.", label,
               labels->len > 0 ? known : "none at all");
}

/* Case is ignored only if nothing has exactly that label. */
static const Target *
find_target (GArray *targets, const char *label, guint nth, GError **error)
{
  guint n_matches = 0;

  for (int exact = TRUE; exact >= FALSE && n_matches == 0; exact--) {
    for (guint i = 0; i < targets->len; i++) {
      const Target *target = &g_array_index (targets, Target, i);

      if ((exact ? strcmp (target->label, label) == 0 : same_name (target->label, label))
          && ++n_matches == nth)
        return target;
    }
  }
  set_not_found (targets, label, n_matches, error);
  return NULL;
}

static LoamViewEvent *
new_click (LoamView *root, const LoamView *node, const char *point)
{
  gboolean is_drawing = node->kind == LOAM_VIEW_DRAWING;
  double x = is_drawing ? floor (node->numbers[0] / 2) : 0;
  double y = is_drawing ? floor (node->numbers[1] / 2) : 0;

  if (point && strchr (point, '@')) {
    x = g_ascii_strtod (point, NULL);
    y = g_ascii_strtod (strchr (point, '@') + 1, NULL);
  }
  return loam_view_event_new (root, node, LOAM_INPUT_CLICK, g_variant_new ("(dd)", x, y));
}

/* A drawing that takes both is clicked, unless the text has several points. */
static gboolean
means_drag (const LoamView *node, const char *text)
{
  return node->flags & LOAM_VIEW_TAKES_DRAGS
         && (!(node->flags & LOAM_VIEW_CLICKABLE)
             || (text && strchr (text, '@') != strrchr (text, '@')));
}

static LoamViewEvent *
new_selection (LoamView *root, const LoamView *chart, const char *label, GError **error)
{
  g_autofree char *summary = loam_view_summarize_chart (chart);
  double x;

  if (label && loam_chart_find_label (chart, label, &x))
    return loam_view_event_new (root, chart, LOAM_INPUT_ACTIVATE, g_variant_new_double (x));
  return loam_fail_null (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_VALUE,
                         "“chart” takes the label of one of its points. It is a %s.", summary);
}

static LoamViewEvent *
new_press (LoamView *root, const LoamView *node, const char *text, GError **error)
{
  GVariant *value;

  if (means_drag (node, text))
    return loam_view_parse_drag (root, node, text, error);
  if (!has_own_handler (node))
    return new_click (root, node, text);
  if (node->kind == LOAM_VIEW_CHART)
    return new_selection (root, node, text, error);

  if (loam_view_holds (node) == LOAM_HOLDS_NOTHING) {
    if (!text)
      return loam_view_event_new (root, node, LOAM_INPUT_ACTIVATE, NULL);
    refuse (node, "no value", text, error);
    return NULL;
  }

  value = loam_view_holds (node) == LOAM_HOLDS_FIELDS ? parse_form (node, text, error)
                                                      : parse_value (node, text, error);
  return value ? loam_view_event_new (root, node, LOAM_INPUT_ACTIVATE, value) : NULL;
}

LoamViewEvent *
loam_view_press (LoamView *root, const char *label, guint nth, const char *value, GError **error)
{
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (Target));
  g_autofree char *valid_label = g_utf8_make_valid (label, -1);
  g_autofree char *valid_value = value ? g_utf8_make_valid (value, -1) : NULL;
  const Target *target;

  if (loam_view_get_failure (root))
    return loam_fail_null (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_NOT_FOUND,
                           "The card has no controls, because it failed to render: %s",
                           loam_view_get_failure (root));

  collect_targets (root, FALSE, targets);
  collect_filters (root, targets);
  collect_records (root, FALSE, targets);
  target = find_target (targets, valid_label, MAX (nth, 1), error);
  if (!target)
    return NULL;

  if (target->disabled)
    return loam_fail_null (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_DISABLED,
                           "“%s” is disabled.", target->label);
  if (target->is_filter)
    return loam_view_event_new (root, target->node, LOAM_INPUT_FILTER,
                                g_variant_new_string (valid_value ? valid_value : ""));
  if (target->node->kind == LOAM_VIEW_RECORDS)
    return loam_records_press (root, target->node, target->label, target->row, valid_value, error);
  if (loam_view_holds (target->node) == LOAM_HOLDS_EVENTS)
    return loam_agenda_press (root, target->node, target->label, valid_value, error);
  return new_press (root, target->node, valid_value, error);
}

/* ---- Samples for trials ---- */

typedef struct {
  LoamView *root;
  GPtrArray *events;
  GPtrArray *drop_targets;
  const LoamView *draggable;
} Sampler;

gboolean
loam_view_makes_own_sample (const LoamView *node)
{
  return node->kind == LOAM_VIEW_FORM || node->kind == LOAM_VIEW_TIME
         || node->kind == LOAM_VIEW_FILE;
}

static GVariant *
sample_date (const LoamView *node)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return node->text && *node->text ? g_variant_new_string (node->text)
                                   : g_variant_new_take_string (g_date_time_format (now, "%F"));
}

static GVariant *
sample_value (const LoamView *node)
{
  double x;

  if (node->kind == LOAM_VIEW_CHART && loam_chart_find_label (node, NULL, &x))
    return g_variant_new_double (x);
  if (loam_view_makes_own_sample (node))
    return NULL;

  switch (loam_view_holds (node)) {
  case LOAM_HOLDS_TEXT:
    /* Digits serve as a name, and as the number that a card may parse them into. */
    return g_variant_new_string (node->text && *node->text ? node->text : "12");
  case LOAM_HOLDS_NUMBER:
    return g_variant_new_double (node->value + (node->step > 0 ? node->step : 1));
  case LOAM_HOLDS_RANGE:
    return g_variant_new_double (node->value < node->max ? node->max : node->min);
  case LOAM_HOLDS_BOOLEAN:
    return g_variant_new_boolean (node->value == 0);
  case LOAM_HOLDS_CHOICE:
    return g_variant_new_uint32 ((guint) (node->value + 1) % MAX (node->n_strings, 1));
  case LOAM_HOLDS_DATE:
    return sample_date (node);
  default:
    return NULL;
  }
}

static void
sample (Sampler *sampler, const LoamView *node)
{
  gboolean is_rows = loam_view_holds (node) == LOAM_HOLDS_ROWS;
  gboolean is_empty_choice = loam_view_holds (node) == LOAM_HOLDS_CHOICE && node->n_strings == 0;

  if (node->flags & (LOAM_VIEW_DISABLED | LOAM_VIEW_QUIET) || is_empty_choice)
    return;

  if (has_own_handler (node) || (node->kind == LOAM_VIEW_TICK && node->handle != 0))
    g_ptr_array_add (sampler->events, loam_view_event_new (sampler->root, node, LOAM_INPUT_ACTIVATE,
                                                           sample_value (node)));
  if (node->kind == LOAM_VIEW_RECORDS)
    loam_records_sample (sampler->root, node, sampler->events);
  if (node->flags & LOAM_VIEW_CLICKABLE)
    g_ptr_array_add (sampler->events, new_click (sampler->root, node, NULL));
  if (node->flags & LOAM_VIEW_TAKES_DRAGS)
    g_ptr_array_add (sampler->events, loam_view_sample_drag (sampler->root, node));
  if (loam_view_holds (node) == LOAM_HOLDS_EVENTS)
    loam_agenda_sample (sampler->root, node, sampler->events);
  if (node->flags & LOAM_VIEW_DROP_TARGET)
    g_ptr_array_add (sampler->drop_targets, (gpointer) node);
  if (node->flags & LOAM_VIEW_DRAGGABLE && !sampler->draggable)
    sampler->draggable = node;

  for (guint i = 0; i < node->n_children; i++)
    if (!is_rows || i == 0 || i == node->n_children - 1)
      sample (sampler, node->children[i]);
}

GPtrArray *
loam_view_sample_events (LoamView *root)
{
  g_autoptr (GPtrArray) drop_targets = g_ptr_array_new ();
  GPtrArray *events = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_view_event_unref);
  Sampler sampler = { root, events, drop_targets };

  sample (&sampler, root);
  for (guint i = 0; sampler.draggable && i < drop_targets->len; i++)
    g_ptr_array_add (
        events, loam_view_event_new_drop (root, drop_targets->pdata[i], root, sampler.draggable));

  /* The last ones stay, because that is where a board's "New game", keys and ticks are. */
  if (events->len > MAX_SAMPLES)
    g_ptr_array_remove_range (events, MAX_SAMPLES / 2, events->len - MAX_SAMPLES);
  return events;
}
