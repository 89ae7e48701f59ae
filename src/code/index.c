#include "code/index.h"

#include <string.h>

static int
compare_classes (gconstpointer a, gconstpointer b)
{
  return st_class_is_kernel (*(StClass *const *) a) - st_class_is_kernel (*(StClass *const *) b);
}

GPtrArray *
loam_index_classes (StVm *vm)
{
  GPtrArray *classes = st_vm_list_classes (vm);

  g_ptr_array_sort (classes, compare_classes);
  return classes;
}

static int
compare_methods (gconstpointer a, gconstpointer b)
{
  return st_method_is_kernel (*(StMethod *const *) a)
         - st_method_is_kernel (*(StMethod *const *) b);
}

GPtrArray *
loam_index_methods (StVm *vm, const StClass *klass)
{
  g_autoptr (GPtrArray) classes = st_vm_list_classes (vm);
  GPtrArray *methods = g_ptr_array_new ();

  for (guint i = 0; i < classes->len; i++) {
    StClass *each = classes->pdata[i];

    if (klass && !st_class_inherits (st_class_instance_side (klass), each))
      continue;
    g_ptr_array_extend_and_steal (methods, st_class_list_methods (vm, each));
    g_ptr_array_extend_and_steal (methods, st_class_list_methods (vm, st_class_class_side (each)));
  }
  g_ptr_array_sort (methods, compare_methods);
  return methods;
}

guint
loam_index_find_use (StVm *vm, StMethod *method, const char *name, guint ways)
{
  g_autofree char *keyword = g_strndup (name, strcspn (name, ":"));
  g_autoptr (GArray) references = NULL;

  /* A text search is far quicker than listing references, and rules out nearly every method. */
  if (!strstr (st_method_source (method), keyword))
    return 0;
  references = st_method_references (vm, method);
  for (guint i = 0; i < references->len; i++) {
    const StReference *reference = &g_array_index (references, StReference, i);

    if ((ways & LOAM_USE (reference->kind)) != 0 && g_str_equal (reference->name, name))
      return MAX (reference->line, 1);
  }
  return 0;
}

StClass *
loam_index_guess_class (StVm *vm, StClass *klass, const char *variable)
{
  StClass *named = st_vm_find_class (vm, variable);

  if (g_str_equal (variable, "ui"))
    return st_vm_find_kernel_class (vm, "AgentView");
  if (g_str_equal (variable, "pen"))
    return st_vm_find_kernel_class (vm, "AgentPen");
  if (g_str_equal (variable, "self"))
    return klass;
  if (g_str_equal (variable, "super"))
    return klass ? st_class_superclass (klass) : NULL;
  return named ? st_class_class_side (named) : NULL;
}

/* The word before a keyword is its receiver only if no other message comes between them. */
StClass *
loam_index_guess_receiver (StVm *vm, StMethod *method, const LoamWords *words, const LoamWord *word)
{
  const LoamWord *receiver = word->receiver >= 0 ? loam_words_get (words, word->receiver) : NULL;
  gboolean is_unary = g_ascii_isalpha (*word->name) && !g_str_has_suffix (word->name, ":");

  if (!receiver || receiver->kind != LOAM_WORD_VARIABLE
      || (!is_unary && word->receiver > 0 && receiver[-1].kind == LOAM_WORD_SELECTOR
          && !receiver[-1].is_pattern))
    return NULL;
  return loam_index_guess_class (vm, st_method_class (method), receiver->name);
}
