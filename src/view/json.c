#include "view/outline.h"

#include "base/json.h"
#include "loam-agenda.h"
#include "loam-chart.h"
#include "view/picture-words.h"

static void
add_string (GString *out, const char *name, const char *text)
{
  if (text)
    loam_json_append (out, "%,%s:%s", name, text);
}

static void
add_strings (GString *out, const char *name, const LoamView *node)
{
  loam_json_append (out, "%,%s:[", name);
  for (guint i = 0; i < node->n_strings; i++)
    loam_json_append (out, "%,%s", node->strings[i]);
  loam_json_append (out, "]");
}

static void
add_numbers (GString *out, const char *name, const LoamView *node)
{
  loam_json_append (out, "%,%s:[", name);
  for (guint i = 0; i < node->n_numbers; i++)
    loam_json_append (out, "%,%f", node->numbers[i]);
  loam_json_append (out, "]");
}

static void
add_events (GString *out, const LoamView *node)
{
  LoamAgendaState state = loam_agenda_get_state (node);

  loam_json_append (out, ",'selectable':%b,'movable':%b,'events':[", state.can_select,
                    state.can_move);
  for (guint i = 0; i < loam_agenda_count (node); i++) {
    LoamAgendaEvent event = loam_agenda_get_event (node, i);
    g_autofree char *start = loam_agenda_print_start (&event);
    g_autofree char *end = loam_agenda_print_end (&event);

    loam_json_append (out, "%,{'title':%s,'start':%s,'end':%s}", node->strings[i], start, end);
  }
  loam_json_append (out, "]");
}

static void
add_looks (GString *out, const LoamView *node)
{
  static const char *const colors[] = { NULL, "accent", "success", "warning", "error" };
  g_autofree char *exact = g_strdup_printf ("#%08x", node->color.rgba);

  add_string (out, "color", node->color.kind == LOAM_COLOR_RGBA ? exact : colors[node->color.kind]);
  add_string (out, "icon", node->icon);
  add_string (out, "tooltip", node->tooltip);
  for (guint bit = 0; loam_view_flag_name (bit); bit++)
    if (node->flags & (1 << bit))
      loam_json_append (out, ",%s:true", loam_view_flag_name (bit));
}

static void
add_value (GString *out, const LoamView *node)
{
  g_autofree char *summary = node->kind == LOAM_VIEW_CHART ? loam_view_summarize_chart (node)
                                                           : loam_view_summarize_picture (node);

  add_string (out, "summary", summary);
  if (loam_chart_is_selectable (node))
    loam_json_append (out, ",'selectable':true");
  if (loam_view_kinds[node->kind].strings)
    add_strings (out, loam_view_kinds[node->kind].strings, node);

  switch (loam_view_holds (node)) {
  case LOAM_HOLDS_BOOLEAN:
    loam_json_append (out, ",'value':%b", node->value != 0);
    break;
  case LOAM_HOLDS_RANGE:
    loam_json_append (out, ",'from':%f,'to':%f", node->min, node->max);
    G_GNUC_FALLTHROUGH;
  case LOAM_HOLDS_NUMBER:
  case LOAM_HOLDS_AMOUNT:
    loam_json_append (out, ",'value':%f", node->value);
    break;
  case LOAM_HOLDS_CHOICE:
    add_string (out, "value", node->value >= 0 ? node->strings[(guint) node->value] : NULL);
    add_strings (out, "options", node);
    break;
  case LOAM_HOLDS_EVENTS:
    add_events (out, node);
    break;
  case LOAM_HOLDS_ROWS:
    loam_json_append (out, ",'total':%i", (gint64) node->rows.total);
    break;
  case LOAM_HOLDS_NUMBERS:
    add_numbers (out, "numbers", node);
    break;
  default:
    break;
  }
}

static GString *
add_node (GString *out, const LoamView *root)
{
  loam_json_append (out, "%,{");
  add_string (out, "type", loam_view_kind_name (root->kind));
  add_string (out, "id", root->id);
  add_string (out, "label", root->label);
  add_string (out, "text", root->text);
  add_value (out, root);
  add_looks (out, root);

  if (loam_view_is_filtered (root))
    loam_json_append (out, ",'filter':%s,'unfiltered':%i", root->rows.filter,
                      (gint64) root->rows.all);
  if (root->rows.totals) {
    loam_json_append (out, ",'totals':[");
    for (guint i = 0; i < root->rows.totals->n_children; i++)
      add_node (out, root->rows.totals->children[i]);
    loam_json_append (out, "]");
  }
  if (root->n_children > 0) {
    loam_json_append (out, ",'children':[");
    for (guint i = 0; i < root->n_children; i++)
      add_node (out, root->children[i]);
    loam_json_append (out, "]");
  }
  return g_string_append_c (out, '}');
}

char *
loam_view_to_json (const LoamView *root)
{
  return g_string_free (add_node (g_string_new (NULL), root), FALSE);
}
