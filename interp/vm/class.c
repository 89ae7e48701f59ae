/* What a class is, and the questions that can be asked of it. */
#include "vm/vm.h"

static const char *const no_names[] = { NULL };

static const struct {
  const char *name;
  StLayout layout;
} types[] = {
  { "variable", { ST_FORMAT_ARRAY } },
  { "bytes", { ST_FORMAT_BYTES } },
  { "string", { ST_FORMAT_STRING } },
  { "list", { ST_FORMAT_LIST, ST_LIST_N_HIDDEN } },
  { "set", { ST_FORMAT_SET, ST_TABLE_N_HIDDEN } },
  { "map", { ST_FORMAT_MAP, ST_TABLE_N_HIDDEN } },
  { "identitySet", { ST_FORMAT_SET, ST_TABLE_N_HIDDEN, ST_KEYS_IDENTICAL } },
  { "identityMap", { ST_FORMAT_MAP, ST_TABLE_N_HIDDEN, ST_KEYS_IDENTICAL } },
  { "pluggableSet", { ST_FORMAT_SET, ST_TABLE_N_HIDDEN, ST_KEYS_PLUGGABLE } },
  { "pluggableMap", { ST_FORMAT_MAP, ST_TABLE_N_HIDDEN, ST_KEYS_PLUGGABLE } },
  { "float", { ST_FORMAT_FLOAT } },
  { "largeInteger", { ST_FORMAT_LARGE_INTEGER } },
  { "immediate", { ST_FORMAT_NO_INSTANCES } },
  { "block", { ST_FORMAT_BLOCK } },
  { "cell", { ST_FORMAT_CELL } },
  { "process", { ST_FORMAT_PROCESS, 1 } },
  { "method", { ST_FORMAT_METHOD, 1 } },
  { "class", { ST_FORMAT_CLASS } },
};

gboolean
st_layout_set_type (StLayout *layout, const char *type)
{
  for (guint i = 0; i < G_N_ELEMENTS (types); i++) {
    if (g_str_equal (types[i].name, type)) {
      layout->format = types[i].layout.format;
      layout->n_hidden = types[i].layout.n_hidden;
      layout->keys = types[i].layout.keys;
      return TRUE;
    }
  }
  return FALSE;
}

int
st_layout_find (const StLayout *layout, const char *interned_name)
{
  /* From the end, so that a stored class's own slot wins over one that the kernel has since
   * given its superclass. */
  for (int i = (int) layout->n_slots - 1; i >= 0; i--) {
    if (layout->names[i] == interned_name)
      return i;
  }
  return -1;
}

static gboolean
type_suits (const char *type, const StLayout *inherited)
{
  return inherited->format == ST_FORMAT_SLOTS
         && (inherited->n_slots == 0 || !g_str_equal (type, "bytes"));
}

StLayout
st_class_compute_layout (StVm *vm, const StClass *klass)
{
  const StClassDefinition *definition = st_class_definition (klass);
  const char *const *own = klass->is_meta ? definition->class_slots : definition->slots;
  guint n_own = g_strv_length ((char **) own);
  StLayout layout = { ST_FORMAT_SLOTS, .names = no_names };

  if (klass->superclass)
    layout = klass->superclass->layout;
  /* A removed class can be left under a superclass that its type or its slots no longer suit. */
  if (!klass->is_meta && definition->type
      && (klass->is_kernel || type_suits (definition->type, &layout)))
    st_layout_set_type (&layout, definition->type);
  if (n_own > 0 && layout.format < ST_FORMAT_WIDE_STRING) {
    const char **names = g_new (const char *, layout.n_slots + n_own + 1);
    memcpy (names, layout.names, layout.n_slots * sizeof *names);
    memcpy (names + layout.n_slots, own, (n_own + 1) * sizeof *names);
    g_ptr_array_add (vm->slot_names, names);
    layout.names = names;
    layout.n_slots += n_own;
  }
  if (layout.format == ST_FORMAT_ARRAY && layout.n_slots > 0)
    layout.format = ST_FORMAT_SLOTS_ARRAY;
  return layout;
}

static const char *const *
copy_names (const char *const *names)
{
  guint count = names ? g_strv_length ((char **) names) : 0;
  if (count == 0)
    return no_names;

  const char **copy = g_new0 (const char *, count + 1);
  for (guint i = 0; i < count; i++)
    copy[i] = g_intern_string (names[i]);
  return copy;
}

static void
free_names (const char *const *names)
{
  if (names != no_names)
    g_free ((gpointer) names);
}

StClassDefinition *
st_definition_copy (const StClassDefinition *definition)
{
  StClassDefinition *copy = g_new (StClassDefinition, 1);
  *copy = (StClassDefinition){
    .name = g_intern_string (definition->name),
    .superclass = g_intern_string (definition->superclass),
    .package = g_intern_string (definition->package),
    .comment = g_strdup (definition->comment),
    .type = g_intern_string (definition->type),
    .slots = copy_names (definition->slots),
    .class_slots = copy_names (definition->class_slots),
    .class_variables = copy_names (definition->class_variables),
    .pools = copy_names (definition->pools),
  };
  return copy;
}

void
st_definition_free (StClassDefinition *definition)
{
  g_free ((char *) definition->comment);
  free_names (definition->slots);
  free_names (definition->class_slots);
  free_names (definition->class_variables);
  free_names (definition->pools);
  g_free (definition);
}

static StClass *
new_side (StVm *vm, const char *name, guint index, gboolean is_kernel)
{
  StClass *klass = g_new0 (StClass, 1);

  klass->index = (guint16) (index != ST_CLASS_NONE ? index : vm->n_classes++);
  klass->name = g_intern_string (name);
  klass->layout.names = no_names;
  klass->is_kernel = is_kernel;
  klass->is_removed = TRUE;
  vm->classes[klass->index] = klass;
  return klass;
}

StClass *
st_class_new (StVm *vm, const char *name, StClassIndex index, gboolean is_kernel)
{
  if (vm->n_classes + 2 > ST_MAX_CLASSES)
    return NULL;

  g_autofree char *meta_name = g_strconcat (name, " class", NULL);
  StClass *klass = new_side (vm, name, index, is_kernel);
  klass->other_side = new_side (vm, meta_name, ST_CLASS_NONE, is_kernel);
  klass->other_side->other_side = klass;
  klass->other_side->is_meta = TRUE;
  return klass;
}

StObject *
st_class_make_value (StVm *vm, StClass *klass)
{
  const StClass *meta = klass->is_meta ? vm->classes[ST_CLASS_METACLASS] : klass->other_side;
  /* Pinned, so that a young collection need not visit every class. */
  gboolean was_pinning = st_heap_set_pinning (&vm->heap, TRUE);
  StObject *object = st_allocate (vm, meta->index, ST_FORMAT_CLASS, meta->layout.n_slots);

  st_heap_set_pinning (&vm->heap, was_pinning);
  st_fill (object->slots, object->size, ST_NIL);
  object->identity = klass->index;
  if (!meta->is_kernel)
    object->flags |= ST_FLAG_WATCHED;
  return object;
}

void
st_class_free (StClass *klass)
{
  g_clear_pointer (&klass->definition, st_definition_free);
  g_clear_pointer (&klass->variables, g_hash_table_unref);
  g_clear_pointer (&klass->methods, g_hash_table_unref);
  g_free (klass);
}

static StClass *
find_in (StVm *vm, const char *name, gboolean world_too)
{
  if (g_str_has_suffix (name, " class")) {
    g_autofree char *base = g_strndup (name, strlen (name) - strlen (" class"));
    StClass *klass = !strchr (base, ' ') ? find_in (vm, base, world_too) : NULL;
    return klass ? klass->other_side : NULL;
  }

  StClass *klass = world_too ? g_hash_table_lookup (vm->world_classes, name) : NULL;
  if (klass && !klass->is_removed)
    return klass;
  const StObject *binding = g_hash_table_lookup (vm->kernel_globals, name);
  return binding ? st_class_from_value (vm, binding->slots[ST_BINDING_VALUE]) : NULL;
}

StClass *
st_vm_find_class (StVm *vm, const char *name)
{
  return find_in (vm, name, TRUE);
}

StClass *
st_vm_find_kernel_class (StVm *vm, const char *name)
{
  return find_in (vm, name, FALSE);
}

static int
compare_classes (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(StClass *const *) a)->name, (*(StClass *const *) b)->name);
}

GPtrArray *
st_vm_list_classes (StVm *vm)
{
  GPtrArray *classes = g_ptr_array_new ();

  for (guint i = 1; i < vm->n_classes; i++) {
    if (!vm->classes[i]->is_meta && !vm->classes[i]->is_removed)
      g_ptr_array_add (classes, vm->classes[i]);
  }
  g_ptr_array_sort (classes, compare_classes);
  return classes;
}

const StClassDefinition *
st_class_definition (const StClass *klass)
{
  return st_class_instance_side (klass)->definition;
}

const char *
st_class_name (const StClass *klass)
{
  return klass->name;
}

StClass *
st_class_superclass (const StClass *klass)
{
  return klass->superclass;
}

int
st_class_depth (const StClass *klass)
{
  int depth = 0;
  for (; klass; klass = klass->superclass)
    depth++;
  return depth;
}

StClass *
st_class_class_side (const StClass *klass)
{
  return klass->is_meta ? (StClass *) klass : klass->other_side;
}

StClass *
st_class_instance_side (const StClass *klass)
{
  return klass->is_meta ? klass->other_side : (StClass *) klass;
}

gboolean
st_class_is_meta (const StClass *klass)
{
  return klass->is_meta;
}

gboolean
st_class_is_kernel (const StClass *klass)
{
  return klass->is_kernel;
}

gboolean
st_class_is_removed (const StClass *klass)
{
  return klass->is_removed;
}

gboolean
st_class_inherits (const StClass *klass, const StClass *ancestor)
{
  while (klass && klass != ancestor)
    klass = klass->superclass;
  return klass != NULL;
}

const char *const *
st_class_slot_names (const StClass *klass)
{
  return klass->layout.names;
}

guint
st_class_n_slots (const StClass *klass)
{
  return klass->layout.n_slots;
}

int
st_class_slot_index (const StClass *klass, const char *name)
{
  for (int i = (int) klass->layout.n_slots - 1; i >= 0; i--) {
    if (klass->layout.names[i] == name || g_str_equal (klass->layout.names[i], name))
      return i;
  }
  return -1;
}

StValue
st_class_value (const StClass *klass)
{
  return klass->value;
}

StClass *
st_class_from_value (StVm *vm, StValue value)
{
  if (value == ST_NONE || !st_has_format (value, ST_FORMAT_CLASS))
    return NULL;
  return vm->classes[(guint16) st_object (value)->identity];
}

typedef struct {
  StVm *vm;
  const StClass *klass;
  GArray *found;
} Search;

static void
collect_instance (gpointer object, gpointer data)
{
  const Search *search = data;
  StValue value = (StValue) object;

  /* Cells are variables rather than values, and Smalltalk must never see one. */
  if (!st_has_format (value, ST_FORMAT_CELL) && st_is_kind_of (search->vm, value, search->klass))
    g_array_append_val (search->found, value);
}

GArray *
st_class_all_instances (StVm *vm, StClass *klass)
{
  Search search = { vm, klass, g_array_new (FALSE, FALSE, sizeof (StValue)) };

  st_vm_collect (vm);
  st_heap_each (&vm->heap, collect_instance, &search);
  return search.found;
}
