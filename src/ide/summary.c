#include "ide/summary.h"

#include "loam-text.h"

#include <glib/gi18n.h>

#define MAX_CHARS 200

/* The world is blocked meanwhile. A reasonable printOn: needs a thousandth of this. */
#define TIME_FOR_ONE (250 * G_TIME_SPAN_MILLISECOND)
#define TIME_FOR_ALL (3 * TIME_FOR_ONE)

char *
loam_one_line (const char *text, guint most)
{
  g_autofree char *start = loam_text_shorten (text, most);
  GString *line = g_string_new (NULL);

  for (const char *at = start; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    if (c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029)
      g_string_append (line, "↵");
    else
      g_string_append_unichar (line, g_unichar_iscntrl (c) ? ' ' : c);
  }
  return g_string_free (line, FALSE);
}

static char *
quote_start (StValue string)
{
  g_autoptr (GString) exact = g_string_new (NULL);

  st_string_append_to (exact, string, 0, MIN (st_object_n_elements (string), MAX_CHARS));

  g_autofree char *valid = g_utf8_make_valid (exact->str, (gssize) exact->len);

  g_string_assign (exact, valid);
  g_string_replace (exact, "'", "''", 0);
  g_string_prepend_c (exact, '\'');
  g_string_append_c (exact, '\'');
  return loam_one_line (exact->str, MAX_CHARS);
}

/* The commonest values need no Smalltalk, and so no budget. NULL for the others. */
static char *
print_plain (StVm *vm, StValue value)
{
  if (value == ST_NIL)
    return g_strdup ("nil");
  if (st_kind_of (value) == ST_KIND_BOOLEAN)
    return g_strdup (value == ST_TRUE ? "true" : "false");
  if (st_is_int (value))
    return st_integer_print (value, 10);
  if (st_kind_of (value) == ST_KIND_CLASS)
    return g_strdup (st_class_name (st_class_from_value (vm, value)));
  if (st_kind_of (value) == ST_KIND_STRING && st_class_is_kernel (st_class_of (vm, value)))
    return quote_start (value);
  return NULL;
}

static char *
name_instance (const StClass *klass, const char *remark)
{
  const char *name = st_class_name (klass);
  const char *article = strchr ("AEIOU", name[0]) ? "an" : "a";

  if (!remark)
    return g_strdup_printf ("%s %s", article, name);
  return g_strdup_printf ("%s %s (%s)", article, name, remark);
}

static gboolean
has_identity (StValue value)
{
  return st_kind_of (value) >= ST_KIND_OBJECT;
}

/* Whether printing it is sure to run only the kernel's code, as for a point or a date. */
static gboolean
is_simple (StVm *vm, StValue value)
{
  const StClass *klass = st_class_of (vm, value);

  if (!has_identity (value))
    return TRUE;
  if (st_kind_of (value) != ST_KIND_OBJECT || !st_class_is_kernel (klass))
    return FALSE;
  for (guint i = 0; i < st_class_n_slots (klass); i++)
    if (has_identity (st_object_slot (vm, value, i)))
      return FALSE;
  return TRUE;
}

static gboolean
may_print (LoamWorld *world, StValue value, const LoamSummaryBudget *budget)
{
  return is_simple (loam_world_get_vm (world), value)
         || (budget->spent < TIME_FOR_ALL && (loam_world_get_flags (world) & LOAM_WORLD_SAFE) == 0);
}

static LoamJob *
new_printing (LoamWorld *world, StValue value)
{
  StVm *vm = loam_world_get_vm (world);
  LoamJobOptions options = { .kind = LOAM_JOB_RENDER, .time_limit = TIME_FOR_ONE };
  const StMethod *method = st_class_lookup (vm, st_class_of (vm, value), "printString");
  StValue limit = st_int (MAX_CHARS + 1);

  if (method && !st_method_is_kernel (method))
    return loam_job_new_send (world, &options, value, "printString", NULL, 0);
  return loam_job_new_send (world, &options, value, "printStringLimitedTo:", &limit, 1);
}

static char *
describe_failure (const StClass *klass, const LoamFailure *failure)
{
  if (!failure)
    return name_instance (klass, _ ("printing it gave no text"));
  if (failure->cause.kind == ST_FAILURE_DEADLINE)
    return name_instance (klass, _ ("printing it takes too long"));

  /* Translators: %s is the class of an error, such as ZeroDivide. */
  g_autofree char *remark =
      g_strdup_printf (_ ("printing it failed: %s"), failure->cause.class_name);

  return name_instance (klass, remark);
}

static char *
print_in_trial (LoamWorld *world, StValue value, LoamSummaryBudget *budget)
{
  const StClass *klass = st_class_of (loam_world_get_vm (world), value);
  g_autoptr (LoamJob) job = new_printing (world, value);
  gint64 start = g_get_monotonic_time ();

  loam_world_begin_trial (world);
  loam_job_run (job);

  g_autofree char *text = st_string_dup (loam_job_get_result (job));
  const LoamFailure *failure = loam_job_get_failure (job);

  loam_world_end_trial (world);
  budget->spent += g_get_monotonic_time () - start;
  /* Do not mark a kernel class as slow: a collection's time depends on its elements. */
  if (failure && failure->cause.kind == ST_FAILURE_DEADLINE && !st_class_is_kernel (klass))
    budget->too_slow = klass;
  return text ? loam_one_line (text, MAX_CHARS) : describe_failure (klass, failure);
}

char *
loam_summarize (LoamWorld *world, StValue value, LoamSummaryBudget *budget)
{
  StVm *vm = loam_world_get_vm (world);
  const StClass *klass = st_class_of (vm, value);
  char *plain = print_plain (vm, value);

  if (plain)
    return plain;
  if (klass == budget->too_slow || !may_print (world, value, budget))
    return name_instance (klass, NULL);
  return print_in_trial (world, value, budget);
}
