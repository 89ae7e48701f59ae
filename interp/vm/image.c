/* Starting a VM from the kernel image. */
#include "st-singletons.h"
#include "vm/vm.h"

#define MAX_NAMES 64

static const char *const known_names[ST_N_KNOWN_CLASSES] = {
#define X(id, name) [ST_CLASS_##id] = name,
  ST_KNOWN_CLASSES (X)
#undef X
};

/* The kernel's globals that are not classes. Each is an instance without state. */
static const char *const singletons[][2] = {
  { "Smalltalk", "SmalltalkImage" },
  { "Transcript", "TranscriptStream" },
  { "Processor", "ProcessorScheduler" },
};

static const char *
text_or_null (const StVm *vm, guint32 offset)
{
  const char *text = st_image_at (vm, offset);
  return *text != '\0' ? text : NULL;
}

static const char *const *
read_names (const StVm *vm, guint32 offset, const char **names)
{
  guint count = 0;

  for (const char *name = st_image_at (vm, offset); *name != '\0'; name += strlen (name) + 1) {
    g_assert (count + 1 < MAX_NAMES);
    names[count++] = name;
  }
  names[count] = NULL;
  return names;
}

static StClassIndex
known_index (const char *name)
{
  for (guint i = 1; i < ST_N_KNOWN_CLASSES; i++) {
    if (known_names[i][0] == name[0] && g_str_equal (known_names[i], name))
      return (StClassIndex) i;
  }
  return ST_CLASS_NONE;
}

static StClass *
load_class (StVm *vm, const StImageClass *stored, GHashTable *by_name)
{
  const char *slots[MAX_NAMES], *class_slots[MAX_NAMES], *variables[MAX_NAMES];
  const StClassDefinition definition = {
    .name = st_image_at (vm, stored->name),
    .superclass = text_or_null (vm, stored->superclass),
    .package = text_or_null (vm, stored->package),
    .comment = text_or_null (vm, stored->comment),
    .type = text_or_null (vm, stored->type),
    .slots = read_names (vm, stored->sides[0].slots, slots),
    .class_slots = read_names (vm, stored->sides[1].slots, class_slots),
    .class_variables = read_names (vm, stored->class_variables, variables),
  };
  StClass *klass = st_class_new (vm, definition.name, known_index (definition.name), TRUE);

  klass->definition = st_definition_copy (&definition);
  klass->superclass = g_hash_table_lookup (by_name, st_image_at (vm, stored->superclass));
  klass->layout = st_class_compute_layout (vm, klass);
  klass->image = &stored->sides[0];
  klass->other_side->image = &stored->sides[1];
  klass->is_removed = klass->other_side->is_removed = FALSE;
  g_hash_table_insert (by_name, (char *) klass->name, klass);
  return klass;
}

static void
declare (StVm *vm, GHashTable **table, StClass *owner, const char *name, StValue value)
{
  st_object (st_binding_ensure (vm, table, owner, name, FALSE))->slots[ST_BINDING_VALUE] = value;
}

/* Metaclasses inherit from Class, so they are finished after every instance side exists. */
static void
finish_class (StVm *vm, StClass *klass)
{
  StClass *meta = klass->other_side;

  meta->superclass =
      klass->superclass ? klass->superclass->other_side : vm->classes[ST_CLASS_CLASS];
  meta->layout = st_class_compute_layout (vm, meta);
  klass->value = (StValue) st_class_make_value (vm, klass);
  meta->value = (StValue) st_class_make_value (vm, meta);
  declare (vm, &vm->kernel_globals, NULL, klass->name, klass->value);
  for (const char *const *name = klass->definition->class_variables; *name; name++)
    declare (vm, &klass->variables, klass, *name, ST_NIL);
}

void
st_image_load (StVm *vm)
{
  const StImage *image = st_image_at (vm, 0);
  const StImageClass *stored = st_image_at (vm, image->classes);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree StClass **classes = g_new (StClass *, image->n_classes);

  for (guint i = 0; i < image->n_classes; i++)
    classes[i] = load_class (vm, &stored[i], by_name);
  for (guint i = 1; i < ST_N_KNOWN_CLASSES; i++) {
    if (!vm->classes[i])
      g_error ("The kernel has no class %s", known_names[i]);
  }
  for (guint i = 0; i < image->n_classes; i++)
    finish_class (vm, classes[i]);
  for (guint i = 0; i < G_N_ELEMENTS (singletons); i++)
    declare (vm, &vm->kernel_globals, NULL, singletons[i][0],
             st_object_new (vm, g_hash_table_lookup (by_name, singletons[i][1]), 0));
}

static StValue
singleton_at (StVm *vm, guint index)
{
  const StObject *binding = g_hash_table_lookup (vm->kernel_globals, singletons[index][0]);
  return binding->slots[ST_BINDING_VALUE];
}

StValue
st_singleton_find (StVm *vm, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (singletons); i++) {
    if (g_str_equal (name, singletons[i][0]))
      return singleton_at (vm, i);
  }
  return ST_NONE;
}

const char *
st_singleton_name (StVm *vm, StValue value)
{
  /* The store asks this of every object that it saves. */
  if (st_kind_of (value) != ST_KIND_OBJECT || st_class_n_slots (st_class_of (vm, value)) > 0)
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (singletons); i++) {
    if (value == singleton_at (vm, i))
      return singletons[i][0];
  }
  return NULL;
}

const StImageMethod *
st_image_find_method (const StVm *vm, const StClass *klass, const char *selector)
{
  const StImageMethod *methods = st_image_at (vm, klass->image->methods);
  guint low = 0;
  guint high = klass->image->n_methods;

  while (low < high) {
    guint middle = (low + high) / 2;
    int order = strcmp (selector, st_image_at (vm, methods[middle].selector));
    if (order == 0)
      return &methods[middle];
    if (order < 0)
      high = middle;
    else
      low = middle + 1;
  }
  return NULL;
}
