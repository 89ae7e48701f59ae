/* A stack in words: for the model, and as the beginnings of a method that is missing. */
#include "ide/stack.h"

#include "ide/summary.h"

/* Each word costs tokens, and the model can look up the rest itself. */
#define MAX_REPORTED_FRAMES 6
#define MAX_REPORTED_VARIABLES 12
#define MAX_VALUE_CHARS 80
#define MAX_CODE_CHARS 200
#define MAX_EVALUATED_CHARS 2000

static void
append_cut (GString *out, const char *text, guint most)
{
  g_autofree char *line = loam_one_line (text, most);

  g_string_append (out, line);
}

static void
append_frame (GString *out, const LoamStackFrame *frame, gboolean with_slots)
{
  g_auto (GStrv) lines = g_strsplit (frame->source, "\n", -1);

  g_string_append (out, frame->is_block ? "\n  in a block in " : "\n  in ");
  if (frame->selector)
    g_string_append_printf (out, "%s>>%s", frame->class_name, frame->selector);
  else
    g_string_append (out, "the evaluated code");
  g_string_append_printf (out, ", line %u: ", frame->line);
  if (frame->line >= 1 && frame->line <= g_strv_length (lines))
    append_cut (out, g_strstrip (lines[frame->line - 1]), MAX_CODE_CHARS);

  for (guint i = 1; i < MIN (frame->variables->len, MAX_REPORTED_VARIABLES + 1); i++) {
    const LoamStackVariable *variable = &g_array_index (frame->variables, LoamStackVariable, i);

    if (variable->is_slot && !with_slots)
      break;
    g_string_append_printf (out, "\n    %s = ", variable->name);
    append_cut (out, variable->summary, MAX_VALUE_CHARS);
  }
}

static const char *
summary_of_self (const LoamStackFrame *frame)
{
  return g_array_index (frame->variables, LoamStackVariable, 0).summary;
}

void
loam_stack_write_report (LoamStack *stack)
{
  GString *out = g_string_new (stack->reason);
  const LoamStackFrame *last = NULL;
  const char *evaluated = NULL;
  guint n_reported = 0;

  for (guint i = 0; i < stack->frames->len; i++) {
    const LoamStackFrame *frame = stack->frames->pdata[i];

    if (frame->is_kernel)
      continue;
    if (!frame->selector)
      evaluated = frame->source;
    if (n_reported++ < MAX_REPORTED_FRAMES)
      append_frame (out, frame,
                    !last || !g_str_equal (summary_of_self (last), summary_of_self (frame)));
    last = frame;
  }
  if (evaluated) {
    g_string_append (out, "\nThe evaluated code: ");
    append_cut (out, evaluated, MAX_EVALUATED_CHARS);
  }
  stack->report = g_string_free (out, FALSE);
}

static char *
begin_method (const char *selector)
{
  g_auto (GStrv) keywords = g_strsplit (selector, ":", -1);
  guint n_keywords = g_strv_length (keywords) - 1;
  GString *source = g_string_new (NULL);

  if (n_keywords == 0)
    g_string_append_printf (
        source, "%s%s", selector,
        g_unichar_isalpha (g_utf8_get_char (selector)) || *selector == '_' ? "" : " anObject");
  else if (n_keywords == 1)
    g_string_append_printf (source, "%s anObject", selector);
  for (guint i = 0; n_keywords > 1 && i < n_keywords; i++)
    g_string_append_printf (source, "%s%s: argument%u", i > 0 ? " " : "", keywords[i], i + 1);
  g_string_append (source, "\n\n\t");
  return g_string_free (source, FALSE);
}

void
loam_stack_explain (LoamStack *stack, const LoamFailure *failure)
{
  const StFailure *cause = &failure->cause;

  loam_take_string (&stack->reason, loam_failure_summary (failure));
  stack->has_failed = TRUE;
  loam_stack_write_report (stack);

  /* Offer no stub for nil: the real fault is a missing value, and a method on nil would hide it. */
  if (!cause->unknown_selector || *cause->unknown_selector == '\0'
      || g_str_equal (st_class_name (cause->receiver_class), "UndefinedObject"))
    return;
  stack->missing_class = st_class_name (cause->receiver_class);
  stack->missing_selector = g_strdup (cause->unknown_selector);
  stack->missing_source = begin_method (cause->unknown_selector);
}
