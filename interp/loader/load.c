#include "loader/load.h"

#include "compiler/ast.h"

static StLoadReport *
report_new (void)
{
  StLoadReport *report = g_new (StLoadReport, 1);
  report->classes = g_ptr_array_new ();
  report->methods = g_array_new (FALSE, FALSE, sizeof (StMember));
  report->added_slots = g_array_new (FALSE, FALSE, sizeof (StMember));
  report->to_initialize = g_ptr_array_new ();
  report->warnings = g_ptr_array_new_with_free_func (g_free);
  report->errors = g_ptr_array_new_with_free_func (g_free);
  return report;
}

void
st_load_report_free (StLoadReport *report)
{
  g_ptr_array_unref (report->classes);
  g_array_unref (report->methods);
  g_array_unref (report->added_slots);
  g_ptr_array_unref (report->to_initialize);
  g_ptr_array_unref (report->warnings);
  g_ptr_array_unref (report->errors);
  g_free (report);
}

gboolean
st_load_fail (StLoad *load, StErrorCode code, const char *file, guint line, guint column,
              const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *reason = g_strdup_vprintf (format, args);
  va_end (args);

  g_autoptr (GError) error = st_error_new_at (code, (StPlace){ line, column }, reason);
  if (file)
    g_prefix_error (&error, "%s: ", file);
  if (load->flags & ST_LOAD_KEEP_GOING) {
    g_ptr_array_add (load->report->errors, g_strdup (error->message));
    return TRUE;
  }
  g_propagate_error (&load->error, g_steal_pointer (&error));
  return FALSE;
}

void
st_load_note_class (StLoad *load, StClass *klass)
{
  if (!g_ptr_array_find (load->report->classes, klass, NULL))
    g_ptr_array_add (load->report->classes, klass);
}

StLoadClass *
st_load_find_header (GArray *classes, const char *name)
{
  for (guint i = 0; i < classes->len; i++) {
    StLoadClass *header = &g_array_index (classes, StLoadClass, i);
    if (g_str_equal (header->tonel.definition.name, name))
      return header;
  }
  return NULL;
}

/* ---- Reading ---- */

/* Of two headers for one class the later wins, as it would in a later load. */
static void
add_header (StLoad *load, const StTonelClass *tonel, const char *file)
{
  StLoadClass header = { *tonel, file };
  StLoadClass *earlier = st_load_find_header (load->classes, tonel->definition.name);
  if (!earlier) {
    g_array_append_val (load->classes, header);
    return;
  }
  if (!header.tonel.definition.comment)
    header.tonel.definition.comment = earlier->tonel.definition.comment;
  *earlier = header;
}

static gboolean
read_source (StLoad *load, const StSource *source, GPtrArray *texts)
{
  g_autoptr (GError) error = NULL;
  StTonel *tonel = st_tonel_read (source->text, source->length, &error);
  if (!tonel) {
    const char *reason;
    StPlace place = st_error_get_place (error, &reason);
    return st_load_fail (load, error->code, source->name, place.line, place.column, "%s", reason);
  }

  g_ptr_array_add (texts, tonel);
  for (guint i = 0; i < tonel->classes->len; i++)
    add_header (load, &g_array_index (tonel->classes, StTonelClass, i), source->name);
  for (guint i = 0; i < tonel->methods->len; i++) {
    StLoadMethod method = { g_array_index (tonel->methods, StTonelMethod, i), source->name, FALSE };
    g_array_append_val (load->methods, method);
  }
  return TRUE;
}

/* ---- Compiling ---- */

/* The compiler's positions count from the start of the method, and the message's from the start of
 * the file. */
static gboolean
fail_in_method (StLoad *load, const StLoadMethod *method, StClass *klass, const GError *error)
{
  const char *reason;
  StPlace place = st_error_get_place (error, &reason);

  return st_load_fail (load, error->code, method->file,
                       method->tonel.line + MAX (place.line, 1) - 1,
                       place.column + (place.line == 1 ? method->tonel.column_offset : 0),
                       "%s (in %s>>%s)", reason, st_class_name (klass), method->tonel.selector);
}

static gboolean
fail_without_class (StLoad *load, const StLoadMethod *method)
{
  const char *name = method->tonel.class_name;
  if (!g_hash_table_add (load->skipped, (gpointer) name))
    return TRUE;
  return st_load_fail (load, ST_ERROR_DEFINITION, method->file, method->tonel.line, 0,
                       "there is no class named %s for the method #%s. Define it with a header, "
                       "as in Class { #name : '%s', #superclass : 'Object' }",
                       name, method->tonel.selector, name);
}

/* A trait's requirement is met by an inherited method, and must not hide it. */
static gboolean
is_met_requirement (StLoad *load, const StLoadMethod *method, StClass *klass)
{
  return st_load_is_requirement (method)
         && st_class_lookup (load->vm, klass, method->tonel.selector);
}

static void
note_method (StLoad *load, StClass *klass, const char *selector, gboolean is_new)
{
  StMember member = { klass, g_intern_string (selector) };
  StClass *owner = st_class_instance_side (klass);
  g_array_append_val (load->report->methods, member);
  st_load_note_class (load, owner);

  gboolean initializes = st_class_is_meta (klass) && g_str_equal (selector, "initialize");
  if (initializes && (is_new || !(load->flags & ST_LOAD_RELAXED))
      && !g_ptr_array_find (load->report->to_initialize, owner, NULL))
    g_ptr_array_add (load->report->to_initialize, owner);
}

static gboolean
compile_method (StLoad *load, const StLoadMethod *method)
{
  const StTonelMethod *tonel = &method->tonel;
  if (g_hash_table_contains (load->skipped, tonel->class_name))
    return TRUE;
  StClass *klass = st_vm_find_class (load->vm, tonel->class_name);
  if (!klass)
    return fail_without_class (load, method);
  if (tonel->class_side)
    klass = st_class_class_side (klass);
  if (is_met_requirement (load, method, klass))
    return TRUE;

  StMethod *old = st_class_method (load->vm, klass, tonel->selector);
  g_autofree char *protocol =
      g_strdup (tonel->protocol || !old ? tonel->protocol : st_method_protocol (old));
  /* A method that already hides one of a newer kernel may go on doing so. */
  StDefineFlags flags = old && !st_method_is_kernel (old) ? ST_DEFINE_STORED : ST_DEFINE_DEFAULT;
  g_autoptr (GError) error = NULL;
  if (!st_class_compile (load->vm, klass, tonel->source, protocol, flags, &error))
    return fail_in_method (load, method, klass, error);

  note_method (load, klass, tonel->selector, !old);
  return TRUE;
}

/* ---- Finishing the report ---- */

static void
warn_of_undeclared (StLoad *load, const StMember *member)
{
  StMethod *method = st_class_method (load->vm, member->klass, member->name);
  g_autoptr (GArray) references = st_method_references (load->vm, method);
  GPtrArray *warnings = load->report->warnings;

  for (guint i = 0; i < references->len; i++) {
    const StReference *reference = &g_array_index (references, StReference, i);
    if (reference->kind != ST_REFERENCE_UNDECLARED)
      continue;
    const char *advice = g_ascii_isupper (reference->name[0])
                             ? "no class, class variable or global has that name"
                             : "add it to #instVars or declare it as a temporary";
    g_autofree char *text = g_strdup_printf ("%s is undeclared in %s>>%s: %s", reference->name,
                                             st_class_name (member->klass), member->name, advice);
    if (!g_ptr_array_find_with_equal_func (warnings, text, g_str_equal, NULL))
      g_ptr_array_add (warnings, g_steal_pointer (&text));
  }
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  return st_class_depth (*(StClass *const *) a) - st_class_depth (*(StClass *const *) b);
}

static gboolean
run_steps (StLoad *load, const StSource *sources, guint n_sources)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func ((GDestroyNotify) st_tonel_free);
  for (guint i = 0; i < n_sources; i++)
    if (!read_source (load, &sources[i], texts))
      return FALSE;

  if (!st_load_flatten_traits (load) || !st_load_define_classes (load))
    return FALSE;
  for (guint i = 0; i < load->methods->len; i++)
    if (!compile_method (load, &g_array_index (load->methods, StLoadMethod, i)))
      return FALSE;

  StLoadReport *report = load->report;
  for (guint i = 0; i < report->methods->len; i++)
    warn_of_undeclared (load, &g_array_index (report->methods, StMember, i));
  g_ptr_array_sort (report->classes, compare_depths);
  g_ptr_array_sort (report->to_initialize, compare_depths);
  return TRUE;
}

static void
clear_source (gpointer data)
{
  g_free ((char *) ((StSource *) data)->name);
  g_free ((char *) ((StSource *) data)->text);
}

GArray *
st_sources_new (void)
{
  GArray *sources = g_array_new (FALSE, FALSE, sizeof (StSource));

  g_array_set_clear_func (sources, clear_source);
  return sources;
}

StLoadReport *
st_vm_load (StVm *vm, const StSource *sources, guint n_sources, StLoadFlags flags, GError **error)
{
  g_autoptr (GArray) classes = g_array_new (FALSE, FALSE, sizeof (StLoadClass));
  g_autoptr (GArray) methods = g_array_new (FALSE, FALSE, sizeof (StLoadMethod));
  g_autoptr (GHashTable) skipped = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) memory = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (StLoadReport) report = report_new ();
  StLoad load = { vm, flags, classes, methods, skipped, memory, report, NULL };

  gsize mark = st_write_log_mark (vm);
  if (run_steps (&load, sources, n_sources))
    return g_steal_pointer (&report);

  st_write_log_roll_back (vm, mark);
  g_propagate_error (error, load.error);
  return NULL;
}
