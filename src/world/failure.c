#include "loam-text.h"
#include "world/world-private.h"

/* Enough to find the world's own code beneath the kernel's, yet bounded after endless recursion. */
#define MAX_FRAMES 64
#define MAX_REPORTED_FRAMES 6
#define MAX_LINE_CHARS 200

LoamFailure *
failure_new (StProcess *process, StFailureKind kind, const char *class_name, const char *message)
{
  LoamFailure *failure = g_atomic_rc_box_new0 (LoamFailure);

  failure->cause.kind = kind;
  failure->cause.class_name = g_intern_string (class_name);
  failure->cause.message = g_strdup (message ? message : "");
  failure->frames = process ? st_process_get_frames (process, MAX_FRAMES)
                            : g_array_new (FALSE, FALSE, sizeof (StFrame));
  return failure;
}

LoamFailure *
failure_new_from_process (StProcess *process)
{
  const StFailure *cause = st_process_get_failure (process);
  LoamFailure *failure = failure_new (process, cause->kind, cause->class_name, cause->message);

  failure->cause.unknown_selector = g_strdup (cause->unknown_selector);
  failure->cause.receiver_class = cause->receiver_class;
  return failure;
}

LoamFailure *
failure_new_abandonment (void)
{
  return failure_new (NULL, ST_FAILURE_STOPPED, "Abandoned", "it was abandoned in the debugger");
}

gboolean
failure_is_abandonment (const LoamFailure *failure)
{
  return failure->cause.kind == ST_FAILURE_STOPPED
         && g_str_equal (failure->cause.class_name, "Abandoned");
}

static void
failure_clear (gpointer data)
{
  LoamFailure *failure = data;

  g_free (failure->cause.message);
  g_free (failure->cause.unknown_selector);
  g_array_unref (failure->frames);
  g_free (failure->not_undone);
}

LoamFailure *
loam_failure_ref (LoamFailure *failure)
{
  return g_atomic_rc_box_acquire (failure);
}

void
loam_failure_unref (LoamFailure *failure)
{
  g_atomic_rc_box_release_full (failure, failure_clear);
}

char *
loam_failure_summary (const LoamFailure *failure)
{
  const StFailure *cause = &failure->cause;

  if (*cause->message == '\0' || g_str_equal (cause->message, cause->class_name))
    return g_strdup (cause->class_name);
  return g_strdup_printf ("%s: %s", cause->class_name, cause->message);
}

static void
append_frame (GString *out, const StFrame *frame)
{
  g_autofree char *line = g_strdup (frame->source_line ? frame->source_line : "");
  g_autofree char *start = loam_text_shorten (g_strstrip (line), MAX_LINE_CHARS);

  g_string_append (out, frame->is_block ? "\n  in a block in " : "\n  in ");
  if (g_str_equal (frame->selector, "DoIt"))
    g_string_append (out, "the evaluated code");
  else
    g_string_append_printf (out, "%s>>%s", frame->class_name, frame->selector);
  g_string_append_printf (out, ", line %u: %s", frame->line, start);
}

static gboolean
same_place (const StFrame *a, const StFrame *b)
{
  return a->class_name == b->class_name && a->line == b->line
         && g_str_equal (a->selector, b->selector);
}

char *
loam_failure_report (const LoamFailure *failure)
{
  g_autofree char *summary = loam_failure_summary (failure);
  GString *out = g_string_new (summary);
  const StFrame *last = NULL;
  guint n_reported = 0;

  for (guint i = 0; i < failure->frames->len && n_reported < MAX_REPORTED_FRAMES; i++) {
    const StFrame *frame = &g_array_index (failure->frames, StFrame, i);

    if (!frame->is_kernel && (!last || !same_place (last, frame))) {
      append_frame (out, frame);
      last = frame;
      n_reported++;
    }
  }
  if (failure->not_undone)
    g_string_append_printf (out, "\n%s", failure->not_undone);
  return g_string_free (out, FALSE);
}
