#include "view/outline.h"

#include "loam-agenda.h"
#include "loam-chart.h"
#include "loam-text.h"
#include "view/picture-words.h"

#include <string.h>

/* What a bounded outline keeps of a list, a text and a choice. */
#define BRIEF_ROWS 10
#define BRIEF_TEXT 600
#define BRIEF_OPTIONS 12

typedef struct {
  GString *out;
  gboolean brief;
} Outline;

static void
append_quoted (Outline *outline, const char *text)
{
  g_autofree char *shown =
      loam_text_shorten (text ? text : "", outline->brief ? BRIEF_TEXT : G_MAXSIZE);

  g_string_append (outline->out, " \"");
  for (const char *p = shown; *p; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    /* Control characters would break the outline's lines, or drive the reader's terminal. */
    if (c == '\n' || c == '\r')
      g_string_append (outline->out, "\\n");
    else
      g_string_append_unichar (outline->out, g_unichar_iscntrl (c) ? ' ' : c);
  }
  g_string_append_c (outline->out, '"');
}

static void
append_number (Outline *outline, const char *before, double number)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (outline->out, before);
  g_string_append (outline->out, g_ascii_formatd (buffer, sizeof buffer, "%.12g", number));
}

static void
append_strings (Outline *outline, const char *before, const LoamView *node)
{
  guint count = outline->brief ? MIN (node->n_strings, BRIEF_OPTIONS) : node->n_strings;

  g_string_append (outline->out, before);
  for (guint i = 0; i < count; i++)
    append_quoted (outline, node->strings[i]);
  g_string_append (outline->out, count < node->n_strings ? " …" : "");
}

/* A field of a form shows its text, which may be empty, with its unit and what it takes. */
static gboolean
is_typed_field (const LoamView *node)
{
  LoamViewHolds holds = loam_view_holds (node);

  return loam_view_is (node, LOAM_IS_FIELD) && node->n_strings > 0 && holds != LOAM_HOLDS_CHOICE
         && holds != LOAM_HOLDS_SEVERAL;
}

static void
append_typed_field (Outline *outline, const LoamView *node)
{
  g_string_append (outline->out, " =");
  append_quoted (outline, node->text);
  for (guint i = 0; i < MIN (node->n_strings, 2); i++) {
    if (*node->strings[i] != '\0') {
      g_string_append (outline->out, i == 0 ? " in" : " like");
      append_quoted (outline, node->strings[i]);
    }
  }
}

static void
append_filter (Outline *outline, const LoamView *node)
{
  if (!loam_view_is_filtered (node))
    return;
  g_string_append_printf (outline->out, " (%sof %u, filtered by",
                          node->rows.is_filtering ? "so far, " : "", node->rows.all);
  append_quoted (outline, node->rows.filter);
  g_string_append_c (outline->out, ')');
}

static void
append_agenda (Outline *outline, const LoamView *node)
{
  LoamAgendaState state = loam_agenda_get_state (node);
  guint count = loam_agenda_count (node);

  if (node->text)
    append_quoted (outline, node->text);
  g_string_append_printf (outline->out, " of %u event%s%s%s", count, count == 1 ? "" : "s",
                          state.can_select ? " (selectable)" : "",
                          state.can_move ? " (movable)" : "");
}

static void
append_events (Outline *outline, const LoamView *node, int depth)
{
  guint total = loam_agenda_count (node);
  guint count = outline->brief ? MIN (total, BRIEF_ROWS) : total;

  for (guint i = 0; i < count; i++) {
    LoamAgendaEvent event = loam_agenda_get_event (node, i);
    g_autofree char *start = loam_agenda_print_start (&event);
    g_autofree char *end = loam_agenda_print_end (&event);

    g_string_append_printf (outline->out, "%*s-", depth * 2, "");
    append_quoted (outline, node->strings[i]);
    g_string_append_printf (outline->out, " %s", start);
    if (!g_str_equal (start, end))
      g_string_append_printf (outline->out, " to %s", end);
    g_string_append_c (outline->out, '\n');
  }
  if (count < total)
    g_string_append_printf (outline->out, "%*s… %u more\n", depth * 2, "", total - count);
}

static void
append_value (Outline *outline, const LoamView *node)
{
  const LoamViewKindInfo *kind = &loam_view_kinds[node->kind];
  const char *equals = node->label ? " = " : " ";
  GString *out = outline->out;
  g_autofree char *summary = loam_view_summarize_picture (node);

  if (is_typed_field (node)) {
    append_typed_field (outline, node);
    return;
  }

  if (summary) {
    g_string_append (out, node->label ? " =" : "");
    append_quoted (outline, summary);
    g_string_append (out, node->kind == LOAM_VIEW_HEATMAP && node->handle ? " (selectable)" : "");
    return;
  }
  switch (kind->holds) {
  case LOAM_HOLDS_BOOLEAN:
    g_string_append (out, node->value != 0 ? " = true" : " = false");
    break;
  case LOAM_HOLDS_NUMBER:
  case LOAM_HOLDS_AMOUNT:
    append_number (outline, kind->before ? kind->before : equals, node->value);
    g_string_append (out, kind->after ? kind->after : "");
    break;
  case LOAM_HOLDS_RANGE:
    append_number (outline, " = ", node->value);
    append_number (outline, " from ", node->min);
    append_number (outline, " to ", node->max);
    break;
  case LOAM_HOLDS_CHOICE:
    g_string_append (out, " =");
    append_quoted (outline, node->value >= 0 ? node->strings[(guint) node->value] : NULL);
    append_strings (outline, " among", node);
    break;
  case LOAM_HOLDS_SEVERAL:
    g_string_append (out, " =");
    append_quoted (outline, node->text);
    append_strings (outline, " among", node);
    break;
  case LOAM_HOLDS_EVENTS:
    append_agenda (outline, node);
    break;
  case LOAM_HOLDS_ROWS:
    g_string_append_printf (out, " of %u row%s", node->rows.total,
                            node->rows.total == 1 ? "" : "s");
    append_filter (outline, node);
    append_strings (outline, node->n_strings > 0 ? ":" : "", node);
    break;
  default:
    if (node->text && !(kind->traits & LOAM_IS_TEXT_HIDDEN)) {
      g_string_append (out, node->label ? " =" : "");
      append_quoted (outline, node->text);
    }
  }
}

/* Styles are left out, except those that carry meaning. */
static void
append_state (Outline *outline, const LoamView *node)
{
  static const LoamViewFlags shown = LOAM_VIEW_STRUCK | LOAM_VIEW_DISABLED | LOAM_VIEW_CLICKABLE
                                     | LOAM_VIEW_DRAGGABLE | LOAM_VIEW_DROP_TARGET
                                     | LOAM_VIEW_REQUIRED | LOAM_VIEW_TAKES_DRAGS;

  for (guint bit = 0; loam_view_flag_name (bit); bit++)
    if (node->flags & shown & (1 << bit))
      g_string_append_printf (outline->out, " (%s)", loam_view_flag_name (bit));
}

static void
append_line (Outline *outline, const LoamView *node)
{
  gboolean is_shape = node->kind == LOAM_VIEW_SHAPE;
  const char *shape_name = g_strcmp0 (node->label, "tooltip") == 0 ? "tooltip" : "text";

  g_string_append (outline->out, is_shape ? shape_name : loam_view_kind_name (node->kind));
  if (node->kind == LOAM_VIEW_CHART) {
    g_autofree char *summary = loam_view_summarize_chart (node);

    append_quoted (outline, summary);
    g_string_append (outline->out, loam_chart_is_selectable (node) ? " (selectable)" : "");
  } else if (node->kind == LOAM_VIEW_DRAWING) {
    append_number (outline, " ", node->numbers[0]);
    append_number (outline, "x", node->numbers[1]);
    g_string_append_printf (outline->out, " of %u shape%s", node->n_children,
                            node->n_children == 1 ? "" : "s");
  } else if (is_shape || node->kind == LOAM_VIEW_ICON) {
    append_quoted (outline, is_shape ? node->text : node->icon);
  } else {
    if (node->label)
      append_quoted (outline, node->label);
    append_value (outline, node);
  }
  append_state (outline, node);
}

static gboolean
has_only_leaves (const LoamView *node)
{
  for (guint i = 0; i < node->n_children; i++)
    if (node->children[i]->n_children > 0
        || loam_view_holds (node->children[i]) == LOAM_HOLDS_EVENTS)
      return FALSE;
  return TRUE;
}

static void
append_flat_item (Outline *outline, const char *mark, const LoamView *item)
{
  g_string_append (outline->out, mark);
  for (guint i = 0; i < item->n_children; i++) {
    const LoamView *part = item->children[i];

    g_string_append (outline->out, i > 0 ? " |" : "");
    if (part->kind == LOAM_VIEW_TEXT) {
      append_quoted (outline, part->text);
      append_state (outline, part);
    } else {
      g_string_append_c (outline->out, ' ');
      append_line (outline, part);
    }
  }
  g_string_append_c (outline->out, '\n');
}

static void
append_node (Outline *outline, const LoamView *node, int depth)
{
  gboolean is_rows = loam_view_holds (node) == LOAM_HOLDS_ROWS;
  guint count = is_rows && outline->brief ? MIN (node->n_children, BRIEF_ROWS) : node->n_children;

  if (node->kind == LOAM_VIEW_SERIES || (node->kind == LOAM_VIEW_SHAPE && !node->text))
    return;

  g_string_append_printf (outline->out, "%*s", depth * 2, "");
  if (node->kind == LOAM_VIEW_ITEM && has_only_leaves (node)) {
    append_flat_item (outline, "-", node);
    return;
  }

  append_line (outline, node);
  g_string_append_c (outline->out, '\n');
  for (guint i = 0; i < count; i++)
    append_node (outline, node->children[i], depth + 1);
  if (loam_view_holds (node) == LOAM_HOLDS_EVENTS)
    append_events (outline, node, depth + 1);
  if (is_rows && count < node->rows.total)
    g_string_append_printf (outline->out, "%*s… %u more\n", depth * 2 + 2, "",
                            node->rows.total - count);
  if (node->rows.totals) {
    g_string_append_printf (outline->out, "%*s", depth * 2 + 2, "");
    append_flat_item (outline, "totals", node->rows.totals);
  }
}

static void
cut_off (GString *out, gsize max_bytes)
{
  static const char notice[] = "… (the rest is cut off)\n";
  gsize length = max_bytes > strlen (notice) ? max_bytes - strlen (notice) : 0;

  while (length > 0 && out->str[length - 1] != '\n')
    length--;
  g_string_truncate (out, length);
  g_string_append (out, notice);
}

char *
loam_view_to_outline (const LoamView *root, gsize max_bytes)
{
  Outline outline = { g_string_new (NULL), max_bytes > 0 };

  if (root->kind == LOAM_VIEW_COLUMN)
    for (guint i = 0; i < root->n_children; i++)
      append_node (&outline, root->children[i], 0);
  else
    append_node (&outline, root, 0);

  if (max_bytes > 0 && outline.out->len > max_bytes)
    cut_off (outline.out, max_bytes);
  return g_string_free (outline.out, FALSE);
}

static void
append_words (GString *out, const char *words)
{
  if (words && *words)
    g_string_append_printf (out, "%s\n", words);
}

static void
append_plain_text (GString *out, const LoamView *node)
{
  gboolean is_picture = node->kind == LOAM_VIEW_SHAPE || node->kind == LOAM_VIEW_CHART;

  if (loam_view_is (node, LOAM_IS_UNSEEN))
    return;
  if (!is_picture)
    append_words (out, node->label);
  if (!loam_view_is (node, LOAM_IS_TEXT_HIDDEN))
    append_words (out, node->text);

  for (guint i = 0; i < node->n_strings; i++)
    if (loam_view_holds (node) == LOAM_HOLDS_CHOICE ? i == node->value
                                                    : !loam_view_is (node, LOAM_IS_FIELD))
      append_words (out, node->strings[i]);
  for (guint i = 0; i < node->n_children; i++)
    append_plain_text (out, node->children[i]);
}

char *
loam_view_to_plain_text (const LoamView *root)
{
  GString *out = g_string_new (NULL);

  append_plain_text (out, root);
  return g_string_free (out, FALSE);
}
