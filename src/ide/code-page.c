#include "ide/code-page.h"

#include <glib/gi18n.h>

#include "ide/code-problems.h"
#include "ide/code-tests.h"
#include "ide/code-values.h"
#include "st-tonel.h"
#include "store/history.h"

/* What Smalltalk answers for a method that was given no protocol. */
#define NO_PROTOCOL "as yet unclassified"

/* ---- Lists ---- */

/* The sort is stable, so each group keeps the order of its names. */
static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const LoamCodeEntry *first = *(LoamCodeEntry *const *) a, *second = *(LoamCodeEntry *const *) b;

  if (first->is_kernel != second->is_kernel)
    return first->is_kernel - second->is_kernel;
  return strcmp (first->group, second->group);
}

static gboolean
has_world_method (StVm *vm, StClass *side)
{
  g_autoptr (GPtrArray) methods = st_class_list_methods (vm, side);

  for (guint i = 0; i < methods->len; i++)
    if (!st_method_is_kernel (methods->pdata[i]))
      return TRUE;
  return FALSE;
}

static GPtrArray *
list_classes (StVm *vm)
{
  g_autoptr (GPtrArray) classes = st_vm_list_classes (vm);
  GPtrArray *entries = loam_code_entries_new ();

  for (guint i = 0; i < classes->len; i++) {
    StClass *klass = classes->pdata[i];
    const char *package = st_class_definition (klass)->package;

    loam_code_entries_add_class (entries, klass, package ? package : ST_DEFAULT_PACKAGE);
    if (st_class_is_kernel (klass)
        && (has_world_method (vm, klass) || has_world_method (vm, st_class_class_side (klass))))
      /* Translators: the heading of the kernel's classes to which the world has added methods. */
      loam_code_entries_add_class (entries, klass, _ ("Extensions"))->is_kernel = FALSE;
  }
  g_ptr_array_sort (entries, compare_entries);
  return entries;
}

static const char *
get_protocol (const StMethod *method)
{
  const char *protocol = st_method_protocol (method);

  return protocol && !g_str_equal (protocol, NO_PROTOCOL) ? protocol : "";
}

static GPtrArray *
list_methods (StVm *vm, StClass *side)
{
  g_autoptr (GPtrArray) methods = st_class_list_methods (vm, side);
  GPtrArray *entries = loam_code_entries_new ();

  for (guint i = 0; i < methods->len; i++)
    loam_code_entries_add_method (entries, methods->pdata[i], get_protocol (methods->pdata[i]));
  g_ptr_array_sort (entries, compare_entries);
  return entries;
}

/* ---- Source ---- */

static int
find_version (GPtrArray *versions, const char *source)
{
  for (guint i = 0; i < versions->len; i++)
    if (g_strcmp0 (((LoamCodeChange *) versions->pdata[i])->after, source) == 0)
      return (int) i;
  return -1;
}

static void
read_definition (LoamCodePage *page, const StClass *klass)
{
  g_autofree char *tonel = st_tonel_write_class (st_class_definition (klass), ST_TONEL_FILE);

  page->source = st_tonel_write_class (st_class_definition (klass), ST_TONEL_EDITOR);
  page->is_kernel = st_class_is_kernel (klass);
  page->current_version = find_version (page->versions, tonel);
}

static void
read_method (LoamCodePage *page, StVm *vm, StMethod *method)
{
  page->source = g_strdup (st_method_source (method));
  page->protocol = g_strdup (get_protocol (method));
  page->is_kernel = st_method_is_kernel (method);
  page->current_version = find_version (page->versions, page->source);
  if (!page->is_kernel)
    loam_problems_add_warnings (page->warnings, vm, method);
}

static void
read_class (LoamCodePage *page, StVm *vm, StClass *side, const char *selector)
{
  g_autoptr (GPtrArray) tests = loam_tests_find_cases (vm, side);
  StMethod *method = selector ? st_class_method (vm, side, selector) : NULL;

  page->has_class = TRUE;
  page->has_tests = tests->len > 0;
  g_ptr_array_extend_and_steal (page->methods, list_methods (vm, st_class_instance_side (side)));
  g_ptr_array_extend_and_steal (page->methods, list_methods (vm, st_class_class_side (side)));
  if (!selector)
    read_definition (page, st_class_instance_side (side));
  else if (method)
    read_method (page, vm, method);
}

LoamCodePage *
loam_code_page_read (LoamWorld *world, const char *class_name, const char *selector, GError **error)
{
  StVm *vm = loam_world_get_vm (world);
  StClass *klass = st_vm_find_class (vm, class_name);
  /* History takes an empty selector for the definition, and here it is a method yet to be named. */
  GPtrArray *versions =
      g_strcmp0 (selector, "") == 0
          ? g_ptr_array_new ()
          : loam_history_list_versions (loam_world_get_store (world), class_name, selector, error);
  LoamCodePage *page;

  if (!versions)
    return NULL;
  page = g_new0 (LoamCodePage, 1);
  page->classes = list_classes (vm);
  page->methods = loam_code_entries_new ();
  page->warnings = loam_code_problems_new ();
  page->versions = versions;
  page->current_version = -1;
  if (klass)
    read_class (page, vm, klass, selector);
  return page;
}
