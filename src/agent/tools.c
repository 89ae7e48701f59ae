#include "agent/tools.h"

#include "agent/prompt-resources.h"
#include "base/sources.h"
#include "base/text.h"

#include <glib/gi18n.h>

/* Each tool limits its own parts. This only guards against an unexpectedly large total. */
#define MAX_RESULT_LENGTH 24000

/* A tool either reads, and answers at once from inside a trial, or writes, and answers later. */
typedef struct {
  const char *name; /* data/prompt/tools.json describes the tools, in the same order. */
  const char *step;
  void (*read) (LoamToolAnswer *answer, LoamWorld *world, JsonNode *arguments);
  void (*write) (LoamToolState *state, JsonNode *arguments, LoamAnswerFunc done, gpointer data);
} Tool;

static const Tool tools[] = {
  { "evaluate_smalltalk", N_ ("Running Smalltalk"), .write = loam_evaluate },
  { "search_image", N_ ("Reading code"), .read = loam_search_image },
  { "inspect_knowledge", N_ ("Reading the canvas"), .read = loam_inspect_knowledge },
};

static const Tool *
find_tool (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    if (g_str_equal (tools[i].name, name))
      return &tools[i];
  return NULL;
}

gboolean
loam_tool_writes (const char *name)
{
  return find_tool (name) && find_tool (name)->write;
}

const char *
loam_tool_get_step (const char *name)
{
  return _ ((find_tool (name) ? find_tool (name) : tools)->step);
}

gboolean
loam_tool_fail (LoamToolAnswer *answer, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_string_vprintf (answer->text, format, args);
  va_end (args);
  answer->failed = TRUE;
  return FALSE;
}

static const char *
prompt_file (const char *path)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (loam_prompt_get_resource (), path, 0, NULL);

  /* An uncompressed resource is part of the program, and ends in a NUL. */
  return g_bytes_get_data (bytes, NULL);
}

const char *
loam_system_prompt (void)
{
  return prompt_file ("/prompt/system.md");
}

const LoamToolSpec *
loam_tool_specs (void)
{
  static LoamToolSpec specs[G_N_ELEMENTS (tools) + 1];
  static gsize is_read;

  if (g_once_init_enter (&is_read)) {
    g_autoptr (JsonNode) described = loam_json_parse (prompt_file ("/prompt/tools.json"), -1);

    for (guint i = 0; i < G_N_ELEMENTS (tools); i++) {
      JsonNode *tool = loam_json_at (described, i);

      g_assert (loam_json_is (tool, "name", tools[i].name));
      specs[i].name = tools[i].name;
      specs[i].description = g_strdup (loam_json_text (tool, "description"));
      specs[i].schema = loam_json_print (loam_json_get (tool, "input_schema"));
    }
    g_once_init_leave (&is_read, TRUE);
  }
  return specs;
}

/* ---- Checking arguments. Each function that answers FALSE has appended the reason. ---- */

static void
append_members (GString *out, JsonNode *object)
{
  g_autoptr (GList) names = json_object_get_members (json_node_get_object (object));

  for (const GList *name = names; name; name = name->next)
    g_string_append_printf (out, "%s%s", (char *) name->data, name->next ? ", " : ".");
}

static gboolean
check_choice (GString *out, const char *name, const char *value, JsonNode *choices)
{
  for (guint i = 0; i < loam_json_length (choices); i++) {
    if (loam_json_is (loam_json_at (choices, i), "", value))
      return TRUE;
  }
  g_string_append_printf (out, "“%s” must be one of", name);
  for (guint i = 0; i < loam_json_length (choices); i++)
    g_string_append_printf (out, "%s %s", i > 0 ? "," : "",
                            loam_json_text (loam_json_at (choices, i), ""));
  g_string_append_c (out, '.');
  return FALSE;
}

/* Numbers and lists are left to the tool, which takes them in whatever form a model gives them. So
 * is "renames". Its schema says JSON in a string, because some servers refuse an object whose
 * members are not listed, but the object itself will do. */
static gboolean
check_member (GString *out, JsonNode *arguments, const char *name, JsonNode *properties)
{
  JsonNode *property = json_object_get_member (json_node_get_object (properties), name);

  if (!property) {
    g_string_append (out, "There is no argument “");
    loam_text_append_line (out, name, 80);
    g_string_append (out, "”. This tool takes ");
    append_members (out, properties);
    return FALSE;
  }
  if (loam_json_is (property, "type", "string") && !g_str_equal (name, "renames")
      && loam_json_get (arguments, name) && !loam_json_string (arguments, name)) {
    g_string_append_printf (out, "“%s” must be a string.", name);
    return FALSE;
  }
  return TRUE;
}

static gboolean
check_arguments (GString *out, const LoamToolSpec *spec, JsonNode *arguments)
{
  g_autoptr (JsonNode) schema = loam_json_parse (spec->schema, -1);
  JsonNode *actions = loam_json_get (schema, "properties.action.enum");
  g_autoptr (GList) names = NULL;

  if (!loam_json_is_object (arguments)) {
    g_string_append (out, "The arguments are not a valid JSON object, so nothing was run. "
                          "Inside a JSON string, write \\\" for a quote and \\\\ for a backslash.");
    return FALSE;
  }
  names = json_object_get_members (json_node_get_object (arguments));
  for (const GList *name = names; name; name = name->next) {
    if (!check_member (out, arguments, name->data, loam_json_get (schema, "properties")))
      return FALSE;
  }
  return !actions || check_choice (out, "action", loam_json_text (arguments, "action"), actions);
}

static void
refuse_name (LoamToolAnswer *answer, const char *name)
{
  loam_tool_fail (answer, "There is no tool “");
  loam_text_append_line (answer->text, name, 80);
  g_string_append (answer->text, "”. The tools are ");
  for (gsize left = G_N_ELEMENTS (tools); left > 0; left--)
    g_string_append_printf (answer->text, "%s%s", tools[G_N_ELEMENTS (tools) - left].name,
                            left > 2    ? ", "
                            : left == 2 ? " and "
                                        : ".");
}

/* ---- Running ---- */

typedef struct {
  LoamToolState *state;
  char *name;
  char *arguments;
  LoamToolFunc done;
  gpointer data;
} Use;

static void
finish (LoamToolAnswer answer, gpointer data)
{
  g_autofree Use *use = data;
  GString *whole = g_string_prepend (answer.text, answer.failed ? "ERROR: " : "");
  g_autofree char *text = g_strchomp (g_string_free (whole, FALSE));
  g_autoptr (GString) out = g_string_new (NULL);

  loam_text_append_clipped (out, text, MAX_RESULT_LENGTH);
  loam_tool_state_report_late_failures (use->state, out);
  loam_tool_state_note_shown (use->state, out->str);
  g_free (use->name);
  g_free (use->arguments);
  use->done (out->str, answer.failed, use->data);
}

static gboolean
start (gpointer data)
{
  Use *use = data;
  const char *text = *g_strstrip (use->arguments) != '\0' ? use->arguments : "{}";
  g_autoptr (JsonNode) arguments = loam_json_parse (text, -1);
  LoamToolAnswer answer = { g_string_new (NULL) };
  const Tool *tool = find_tool (use->name);

  if (g_cancellable_is_cancelled (use->state->cancellable)) {
    loam_tool_fail (&answer, "The user stopped the request, so this was not run.");
  } else if (!tool) {
    refuse_name (&answer, use->name);
  } else if (!check_arguments (answer.text, &loam_tool_specs ()[tool - tools], arguments)) {
    answer.failed = TRUE;
  } else if (tool->write) {
    g_string_free (answer.text, TRUE);
    tool->write (use->state, arguments, finish, use);
    return G_SOURCE_REMOVE;
  } else {
    /* Describing a card runs its code, and a trial discards whatever that writes. */
    loam_world_begin_trial (use->state->world);
    tool->read (&answer, use->state->world, arguments);
    loam_world_end_trial (use->state->world);
  }
  finish (answer, use);
  return G_SOURCE_REMOVE;
}

void
loam_tool_run (LoamToolState *state, const char *name, const char *arguments, LoamToolFunc done,
               gpointer data)
{
  g_autoptr (GSource) soon = g_timeout_source_new (0);
  Use *use = g_new (Use, 1);

  *use = (Use){ state, g_utf8_make_valid (name, -1), g_strdup (arguments), done, data };
  loam_start_source (soon, start, use, loam_world_get_context (state->world));
}
