#include "view/outline.h"

#include <math.h>

static void
add_string (JsonObject *object, const char *name, const char *text)
{
  if (text)
    json_object_set_string_member (object, name, text);
}

static JsonNode *
new_number (double number)
{
  if (number == floor (number) && fabs (number) < 1e15)
    return json_node_init_int (json_node_alloc (), (gint64) number);
  return json_node_init_double (json_node_alloc (), number);
}

static JsonArray *
add_array (JsonObject *object, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, name, array);
  return array;
}

static void
add_strings (JsonObject *object, const char *name, const LoamView *node)
{
  JsonArray *array = add_array (object, name);

  for (guint i = 0; i < node->n_strings; i++)
    json_array_add_string_element (array, node->strings[i]);
}

static void
add_numbers (JsonObject *object, const char *name, const LoamView *node)
{
  JsonArray *array = add_array (object, name);

  for (guint i = 0; i < node->n_numbers; i++)
    json_array_add_element (array, new_number (node->numbers[i]));
}

static void
add_looks (JsonObject *object, const LoamView *node)
{
  static const char *const colors[] = { NULL, "accent", "success", "warning", "error" };
  g_autofree char *exact = g_strdup_printf ("#%08x", node->color.rgba);

  add_string (object, "color",
              node->color.kind == LOAM_COLOR_RGBA ? exact : colors[node->color.kind]);
  add_string (object, "icon", node->icon);
  add_string (object, "tooltip", node->tooltip);
  for (guint bit = 0; loam_view_flag_name (bit); bit++)
    if (node->flags & (1 << bit))
      json_object_set_boolean_member (object, loam_view_flag_name (bit), TRUE);
}

static void
add_value (JsonObject *object, const LoamView *node)
{
  g_autofree char *summary =
      node->kind == LOAM_VIEW_CHART ? loam_view_summarize_chart (node) : NULL;

  add_string (object, "summary", summary);
  if (loam_view_kinds[node->kind].strings)
    add_strings (object, loam_view_kinds[node->kind].strings, node);

  switch (loam_view_holds (node)) {
  case LOAM_HOLDS_BOOLEAN:
    json_object_set_boolean_member (object, "value", node->value != 0);
    break;
  case LOAM_HOLDS_RANGE:
    json_object_set_member (object, "from", new_number (node->min));
    json_object_set_member (object, "to", new_number (node->max));
    G_GNUC_FALLTHROUGH;
  case LOAM_HOLDS_NUMBER:
  case LOAM_HOLDS_AMOUNT:
    json_object_set_member (object, "value", new_number (node->value));
    break;
  case LOAM_HOLDS_CHOICE:
    add_string (object, "value", node->value >= 0 ? node->strings[(guint) node->value] : NULL);
    add_strings (object, "options", node);
    break;
  case LOAM_HOLDS_ROWS:
    json_object_set_int_member (object, "total", node->rows.total);
    break;
  case LOAM_HOLDS_NUMBERS:
    add_numbers (object, "numbers", node);
    break;
  default:
    break;
  }
}

JsonNode *
loam_view_to_json (const LoamView *root)
{
  g_autoptr (JsonObject) object = json_object_new ();

  add_string (object, "type", loam_view_kind_name (root->kind));
  add_string (object, "id", root->id);
  add_string (object, "label", root->label);
  add_string (object, "text", root->text);
  add_value (object, root);
  add_looks (object, root);

  if (root->n_children > 0) {
    JsonArray *children = add_array (object, "children");

    for (guint i = 0; i < root->n_children; i++)
      json_array_add_element (children, loam_view_to_json (root->children[i]));
  }
  return json_node_init_object (json_node_alloc (), object);
}
