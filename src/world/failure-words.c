#include "world/failure-words.h"

#include "loam-text.h"

#include <glib/gi18n.h>

#define MAX_REFUSAL_LINES 30
#define MAX_REASON_CHARS 400

/* The library signals plain errors too, but from its own methods, and about the code. */
static gboolean
is_by_author (const LoamFailure *failure, const StClass *klass)
{
  if (klass && !st_class_is_kernel (klass))
    return TRUE;
  if (!g_str_equal (failure->cause.class_name, "Error"))
    return FALSE;
  for (guint i = 0; i < failure->frames->len; i++) {
    const StFrame *frame = &g_array_index (failure->frames, StFrame, i);

    if (!frame->is_kernel)
      return TRUE;
    if (!g_str_has_prefix (frame->selector, "signal") && !g_str_equal (frame->selector, "error:"))
      return FALSE;
  }
  return FALSE;
}

static gboolean
is_refusal (StVm *vm, const LoamFailure *failure)
{
  StClass *klass = st_vm_find_class (vm, failure->cause.class_name);

  return klass && st_class_inherits (klass, st_vm_find_kernel_class (vm, "AgentRefusal"));
}

/* A form says what is wrong with each of its fields on a line of its own. */
static char *
shorten_lines (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", MAX_REFUSAL_LINES);

  for (char **line = lines; *line; line++)
    loam_take_string (line, loam_text_shorten_line (*line, MAX_REASON_CHARS));
  return g_strjoinv ("\n", lines);
}

char *
loam_failure_dup_refusal (LoamWorld *world, const LoamFailure *failure)
{
  g_autofree char *words = NULL;

  if (!failure || !is_refusal (loam_world_get_vm (world), failure))
    return NULL;
  words = strchr (failure->cause.message, '\n')
              ? shorten_lines (failure->cause.message)
              : loam_failure_explain (world, failure, _ ("This card could not do that."));
  return g_strjoin (" ", words, failure->not_undone, NULL);
}

static gboolean
speaks_to_user (StVm *vm, const LoamFailure *failure)
{
  StClass *klass = st_vm_find_class (vm, failure->cause.class_name);

  return is_by_author (failure, klass) || is_refusal (vm, failure)
         || g_str_equal (failure->cause.class_name, "NotSaved")
         || g_str_equal (failure->cause.class_name, "AgentNotTrusted")
         || (klass && st_class_inherits (klass, st_vm_find_kernel_class (vm, "NetworkError")));
}

char *
loam_failure_dup_reason (LoamWorld *world, const LoamFailure *failure)
{
  const StFailure *cause = &failure->cause;

  if (cause->kind == ST_FAILURE_DEADLINE)
    return g_strdup (_ ("This card took too long, and was stopped."));
  if (cause->kind == ST_FAILURE_MEMORY)
    return g_strdup (_ ("This card needed too much memory, and was stopped."));
  if (cause->kind == ST_FAILURE_STOPPED)
    return g_strdup (_ ("This card was stopped before it had finished."));
  if (*cause->message == '\0' || g_str_equal (cause->message, cause->class_name)
      || !speaks_to_user (loam_world_get_vm (world), failure))
    return NULL;
  return loam_text_shorten_line (cause->message, MAX_REASON_CHARS);
}

char *
loam_failure_explain (LoamWorld *world, const LoamFailure *failure, const char *otherwise)
{
  char *reason = loam_failure_dup_reason (world, failure);

  return reason ? reason : g_strdup (otherwise);
}

StValue
loam_failure_new_message (LoamWorld *world, const char *sentence, const char *plainer,
                          const LoamFailure *failure)
{
  StVm *vm = loam_world_get_vm (world);
  StValue phrase = st_object_new (vm, st_vm_find_kernel_class (vm, "NLS"), 0);
  g_autofree char *summary = failure ? loam_failure_summary (failure) : NULL;
  g_autofree char *reason = failure ? loam_failure_dup_reason (world, failure) : NULL;
  g_autofree char *whole = g_strjoin (" ", sentence, summary, NULL);
  g_autofree char *plain = g_strjoin (" ", plainer ? plainer : sentence, reason, NULL);

  st_object_set_slot_named (vm, phrase, "english", st_string_new (vm, whole, -1));
  st_object_set_slot_named (vm, phrase, "translation", st_string_new (vm, plain, -1));
  return phrase;
}
