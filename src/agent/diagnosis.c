#include "agent/diagnosis.h"

#include "base/text.h"
#include "code/index.h"
#include "code/suggest.h"

#include <string.h>

#define MAX_REPORT_LENGTH 2500
#define MAX_LINE_LENGTH 160

/* ---- Unknown messages ---- */

static gboolean
understands (StVm *vm, StClass *klass, const char *selector)
{
  return st_class_lookup (vm, klass, selector) != NULL;
}

/* "ui text: 'a' color: #accent" sends one message where two were meant. */
static gboolean
hint_at_joined_messages (GString *out, StVm *vm, StClass *klass, const char *selector)
{
  for (gsize length = strlen (selector) - 1; length > 1; length--) {
    g_autofree char *first = g_strndup (selector, length);

    if (selector[length - 1] == ':' && understands (vm, klass, first)
        && st_vm_implements (vm, selector + length)) {
      g_string_append_printf (out,
                              "  If #%s and #%s are two messages, put parentheses around one, or a "
                              "period between them.\n",
                              first, selector + length);
      return TRUE;
    }
  }
  return FALSE;
}

/* Answers whether that explains it so well that similar names would only mislead. */
static gboolean
hint_at_receiver (GString *out, StVm *vm, StClass *klass, const char *selector)
{
  static const char *const receivers[] = { "ui", "self", "super", "pen", NULL };
  StClass *instances = st_class_instance_side (klass);
  const char *name = st_class_name (instances);
  g_autofree char *slot = g_strndup (selector, strcspn (selector, ":"));

  if (g_strv_contains (receivers, selector) || st_vm_find_class (vm, selector))
    g_string_append_printf (out, "  A period is probably missing before “%s”.\n", selector);
  else if (g_str_equal (st_class_name (klass), "UndefinedObject"))
    g_string_append (out, "  The receiver is nil: a variable that was never set, or a lookup that "
                          "found nothing. Give each slot a value in initialize.\n");
  else if (klass != instances && understands (vm, instances, selector))
    g_string_append_printf (
        out, "  Instances of %s understand it, but the class itself does not.\n", name);
  else if (!st_class_is_kernel (klass) && st_class_slot_index (klass, slot) >= 0
           && strlen (selector) <= strlen (slot) + 1)
    g_string_append_printf (out, "  %s has the slot %s, but no method #%s. Define it.\n",
                            st_class_name (klass), slot, selector);
  else if (klass == instances && st_class_method (vm, st_class_class_side (klass), selector))
    g_string_append_printf (out, "  The class %s understands it, but its instances do not.\n",
                            name);
  else
    return FALSE;
  return TRUE;
}

static void
hint_at_selector (GString *out, StVm *vm, StClass *klass, const char *selector)
{
  g_autofree char *similar = NULL;

  if (*selector == '\0' || hint_at_receiver (out, vm, klass, selector))
    return;
  similar = loam_suggest_selectors (vm, klass, selector);
  if (similar)
    g_string_append_printf (out, "  Similar messages that %s understands: %s\n",
                            st_class_name (klass), similar);
  if (!hint_at_joined_messages (out, vm, klass, selector) && !similar)
    g_string_append_printf (out, "  search_image with class_source lists what %s understands.\n",
                            st_class_name (st_class_instance_side (klass)));
}

/* ---- Failures ---- */

/* The library method that the world's code called last, which the report's frames leave out. */
static const StFrame *
find_library_entry (const GArray *frames)
{
  for (guint i = 0; i < frames->len; i++) {
    if (!g_array_index (frames, StFrame, i).is_kernel)
      return i > 0 ? &g_array_index (frames, StFrame, i - 1) : NULL;
  }
  return NULL;
}

void
loam_diagnose_failure (GString *out, StVm *vm, const LoamFailure *failure)
{
  const StFailure *cause = &failure->cause;
  const StFrame *entry = find_library_entry (failure->frames);
  g_autofree char *summary = loam_failure_summary (failure);
  g_autofree char *report = loam_failure_report (failure);

  /* The two are bounded apart, so that a huge message cannot push out the frames. */
  loam_text_append_clipped (out, summary, MAX_REPORT_LENGTH / 3);
  if (g_str_has_prefix (report, summary))
    loam_text_append_clipped (out, report + strlen (summary), MAX_REPORT_LENGTH);
  g_string_append_c (out, '\n');

  if (cause->kind == ST_FAILURE_ERROR && entry && !entry->is_block
      && !g_str_equal (entry->selector, "doesNotUnderstand:")
      && !g_str_has_prefix (entry->selector, "error")
      && !g_str_has_prefix (entry->selector, "signal"))
    g_string_append_printf (out, "  It happened inside %s>>%s.\n", entry->receiver_class_name,
                            entry->selector);
  if (cause->unknown_selector && cause->receiver_class)
    hint_at_selector (out, vm, cause->receiver_class, cause->unknown_selector);
  else if (entry && g_str_equal (entry->receiver_class_name, "Array")
           && g_str_equal (cause->class_name, "ShouldNotImplement"))
    g_string_append (out, "  An Array keeps its size. Use an OrderedCollection.\n");
  else if (cause->kind == ST_FAILURE_DEADLINE)
    g_string_append (out, "  Look for a loop that never ends. To repeat something over time, use "
                          "ui every:do: or after:send:.\n");
}

void
loam_diagnose_place (GString *out, StPlace place, const char *source)
{
  g_autofree char *line = place.line > 0 ? loam_text_line_at (source, place.line) : NULL;

  if (!line)
    return;

  glong column = MIN (place.column, g_utf8_strlen (line, -1) + 1);
  glong skipped = MAX (column - MAX_LINE_LENGTH / 2, 0);

  /* Put the mark inside the line, because a model cannot reliably count columns to a caret beneath
   * it. */
  g_string_append (out, skipped > 0 ? "  …" : "  ");
  if (column > 0) {
    g_autofree char *before = g_utf8_substring (line, skipped, column - 1);

    g_string_append_printf (out, "%s⟨here⟩", g_strchug (before));
  }
  loam_text_append_clipped (out, g_utf8_offset_to_pointer (line, MAX (column - 1, 0)),
                            MAX_LINE_LENGTH);
  g_string_append_c (out, '\n');
}

/* ---- Warnings ---- */

static void
describe_unimplemented (GString *out, StVm *vm, StMethod *method, const char *selector,
                        gboolean is_evaluated)
{
  g_autoptr (LoamWords) words = loam_words_read (st_method_source (method), !is_evaluated);
  const LoamWord *word = loam_words_find (words, LOAM_WORD_SELECTOR, selector, 0);
  StClass *receiver = word ? loam_index_guess_receiver (vm, method, words, word) : NULL;
  g_autofree char *similar = !receiver ? loam_suggest_selectors (vm, NULL, selector) : NULL;

  if (receiver)
    hint_at_selector (out, vm, receiver, selector);
  else if (similar)
    g_string_append_printf (out, "  Similar messages: %s\n", similar);
}

static void
describe_undeclared (GString *out, StVm *vm, StClass *klass, const char *name)
{
  g_autofree char *similar = loam_suggest_variables (vm, klass, name);

  if (!g_ascii_islower (*name))
    g_string_append (out, "  There is no class or global of that name.");
  else if (!klass)
    g_string_append (out, "  Variables do not last from one evaluation to the next.");
  else
    g_string_append (out, "  Declare it between bars, or repeat the class header with it added to "
                          "#instVars.");
  if (g_str_has_prefix (name, "Selection"))
    g_string_append (out, " The selection has names only in “code”, and only as many as there "
                          "are selected cards.");
  if (similar)
    g_string_append_printf (out, " Similar names: %s", similar);
  g_string_append_c (out, '\n');
}

static char *
describe_reference (StVm *vm, StMethod *method, const StReference *reference, gboolean is_evaluated)
{
  g_autofree char *found = loam_text_line_at (st_method_source (method), reference->line);
  const char *line = found ? found : "";
  gboolean is_send = reference->kind == ST_REFERENCE_SEND;
  GString *out = g_string_new (is_send ? "nothing implements #" : "");

  loam_text_append_line (out, reference->name, MAX_LINE_LENGTH);
  g_string_append (out, is_send ? ", sent in " : " is undeclared in ");
  if (is_evaluated)
    g_string_append (out, "the evaluated code: ");
  else
    g_string_append_printf (out, "%s>>%s: ", st_class_name (st_method_class (method)),
                            st_method_selector (method));
  loam_text_append_line (out, line, MAX_LINE_LENGTH);
  g_string_append_c (out, '\n');

  if (is_send)
    describe_unimplemented (out, vm, method, reference->name, is_evaluated);
  else
    describe_undeclared (out, vm, is_evaluated ? NULL : st_method_class (method), reference->name);
  return g_string_free (out, FALSE);
}

void
loam_diagnose_method (GPtrArray *warnings, GHashTable *reported, StVm *vm, StMethod *method,
                      gboolean is_evaluated)
{
  g_autoptr (GArray) references = st_method_references (vm, method);

  for (guint i = 0; i < references->len && warnings->len < LOAM_MAX_WARNINGS; i++) {
    const StReference *reference = &g_array_index (references, StReference, i);

    if ((reference->kind == ST_REFERENCE_UNDECLARED
         || (reference->kind == ST_REFERENCE_SEND && !st_vm_implements (vm, reference->name)))
        && g_hash_table_add (reported, (gpointer) g_intern_string (reference->name)))
      g_ptr_array_add (warnings, describe_reference (vm, method, reference, is_evaluated));
  }
}
