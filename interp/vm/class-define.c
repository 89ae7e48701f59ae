/* Defining, redefining and removing the world's classes, and the rules for it. */
#include "compiler/ast.h"
#include "st-tokens.h"
#include "vm/vm.h"

#define MAX_DEPTH 256

#define refuse(error, ...) (g_set_error (error, ST_ERROR, ST_ERROR_DEFINITION, __VA_ARGS__), FALSE)

static gboolean
is_identifier (const char *name)
{
  return name[st_name_length (name)] == '\0' && st_char_starts_name (g_utf8_get_char (name))
         && !st_name_is_reserved (name);
}

static gboolean
check_names (const char *owner, const char *const *names, GError **error)
{
  if (g_strv_length ((char **) names) > ST_MAX_SLOTS)
    return refuse (error, "%s has more than %d variables", owner, ST_MAX_SLOTS);
  for (guint i = 0; names[i]; i++) {
    if (!is_identifier (names[i]))
      return refuse (error, "'%s' cannot be the name of a variable of %s", names[i], owner);
    if (g_strv_contains (names + i + 1, names[i]))
      return refuse (error, "%s declares %s twice", owner, names[i]);
  }
  return TRUE;
}

/* A slot may not have the name of one above it, nor of one below. */
static gboolean
check_slots (StVm *vm, const char *owner, const char *const *slots, const StClass *existing,
             const StClass *superclass, StDefineFlags flags, GError **error)
{
  guint n_slots = superclass->layout.n_slots + g_strv_length ((char **) slots);

  for (guint i = 0; slots[i] && !(flags & ST_DEFINE_STORED); i++) {
    if (st_layout_find (&superclass->layout, slots[i]) >= 0)
      return refuse (error, "%s cannot declare the slot %s: it inherits one from %s", owner,
                     slots[i], superclass->name);
  }
  guint most = n_slots;
  for (guint i = 1; existing && i < vm->n_classes; i++) {
    const StClass *below = vm->classes[i];
    if (below == existing || !st_class_inherits (below, existing))
      continue;
    most = MAX (most, below->layout.n_slots - existing->layout.n_slots + n_slots);
    for (guint j = existing->layout.n_slots; j < below->layout.n_slots; j++) {
      if (!below->is_removed && !(flags & ST_DEFINE_STORED)
          && g_strv_contains (slots, below->layout.names[j]))
        return refuse (error,
                       "%s cannot declare the slot %s: its subclass %s has one; remove that first",
                       owner, below->layout.names[j], below->name);
    }
  }
  return most <= ST_MAX_SLOTS || refuse (error, "%s has more than %d slots", owner, ST_MAX_SLOTS);
}

/* Leaves a type only where it makes a difference, and only one that a world may use. */
static gboolean
check_type (StClassDefinition *definition, const StClass *superclass, StLayout *layout,
            GError **error)
{
  const char *type = definition->type ? definition->type : "normal";

  *layout = superclass->layout;
  if (g_str_equal (type, "weak") || g_str_equal (type, "words"))
    type = "variable";
  if (!g_str_equal (type, "normal") && !g_str_equal (type, "variable")
      && !g_str_equal (type, "bytes"))
    return refuse (error, "%s has the type '%s'; use 'variable', 'bytes' or none", definition->name,
                   type);

  definition->type = NULL;
  if (layout->format == ST_FORMAT_SLOTS && st_layout_set_type (layout, type))
    definition->type = g_intern_string (type);
  if (layout->format > ST_FORMAT_MAP && layout->format != ST_FORMAT_STRING
      && layout->format != ST_FORMAT_BYTES)
    return refuse (error, "%s cannot inherit from %s, whose instances only the system makes",
                   definition->name, superclass->name);
  if (layout->format > ST_FORMAT_MAP && (definition->slots[0] || layout->n_slots > 0))
    return refuse (error, "%s holds characters or bytes, and so cannot have slots",
                   definition->name);
  return TRUE;
}

static guint
family_of (guint format)
{
  return format == ST_FORMAT_SLOTS_ARRAY ? ST_FORMAT_ARRAY : format;
}

/* Subclasses and instances were checked against the kind of object that the class had. */
static gboolean
check_change_of_kind (StVm *vm, StClass *klass, const StLayout *layout, GError **error)
{
  gboolean had_subclasses = FALSE;

  for (guint i = 1; i < vm->n_classes; i++) {
    const StClass *below = vm->classes[i];
    if (below == klass || below->is_removed || !st_class_inherits (below, klass))
      continue;
    had_subclasses = TRUE;
    if (below->layout.format == ST_FORMAT_BYTES && layout->n_slots > 0)
      return refuse (error, "%s cannot have slots while its subclass %s holds bytes", klass->name,
                     below->name);
  }
  if (family_of (layout->format) == family_of (klass->layout.format))
    return TRUE;

  g_autoptr (GArray) instances = st_class_all_instances (vm, klass);
  if (instances->len > 0 || had_subclasses)
    return refuse (error, "%s cannot become another kind of collection or object while it has %s",
                   klass->name, had_subclasses ? "subclasses" : "instances");
  return TRUE;
}

static gboolean
check_name (StVm *vm, const char *name, gboolean is_new, StDefineFlags flags, GError **error)
{
  if (!is_identifier (name) || !g_unichar_isupper (g_utf8_get_char (name)))
    return refuse (error, "'%s' cannot be the name of a class: it must be one capitalised word",
                   name);
  if (is_new && !(flags & ST_DEFINE_STORED) && g_hash_table_contains (vm->kernel_globals, name))
    return refuse (error, "%s is a name in the kernel and cannot be redefined; choose another",
                   name);
  if (is_new && st_variable_get (vm, NULL, name) != ST_NONE)
    return refuse (error, "%s is the name of a global; choose another", name);
  return TRUE;
}

static StClass *
find_superclass (StVm *vm, StClassDefinition *definition, const StClass *existing, GError **error)
{
  if (!definition->superclass || g_str_equal (definition->superclass, "nil"))
    definition->superclass = g_intern_static_string ("ProtoObject");

  StClass *superclass = st_vm_find_class (vm, definition->superclass);
  if (!superclass || superclass->is_meta)
    (void) refuse (error, "%s cannot be defined: there is no class %s to inherit from",
                   definition->name, definition->superclass);
  else if (existing && st_class_inherits (superclass, existing))
    (void) refuse (error, "%s cannot inherit from %s, which inherits from it", definition->name,
                   superclass->name);
  else if (st_class_depth (superclass) >= MAX_DEPTH)
    (void) refuse (error, "%s would have more than %d superclasses", definition->name, MAX_DEPTH);
  else
    return superclass;
  return NULL;
}

static gboolean
check_definition (StVm *vm, StClassDefinition *definition, StClass *existing, StClass *superclass,
                  StDefineFlags flags, GError **error)
{
  const char *name = definition->name;
  StLayout layout;

  if (!check_names (name, definition->slots, error)
      || !check_names (name, definition->class_slots, error)
      || !check_names (name, definition->class_variables, error)
      || !check_slots (vm, name, definition->slots, existing, superclass, flags, error)
      || !check_slots (vm, name, definition->class_slots, existing ? existing->other_side : NULL,
                       superclass->other_side, flags, error)
      || !check_type (definition, superclass, &layout, error))
    return FALSE;
  layout.n_slots += g_strv_length ((char **) definition->slots);
  return !existing || check_change_of_kind (vm, existing, &layout, error);
}

static void
declare_class_variables (StVm *vm, StClass *klass, const char *const *names)
{
  for (guint i = 0; klass->definition && klass->definition->class_variables[i]; i++) {
    const char *name = klass->definition->class_variables[i];
    if (!g_strv_contains (names, name))
      st_binding_set (vm, st_binding_ensure (vm, &klass->variables, klass, name, TRUE), ST_NONE);
  }
  for (guint i = 0; names[i]; i++) {
    StValue binding = st_binding_ensure (vm, &klass->variables, klass, names[i], TRUE);
    if (st_object (binding)->slots[ST_BINDING_VALUE] == ST_NONE)
      st_binding_set (vm, binding, ST_NIL);
  }
}

void
st_class_apply (StVm *vm, StClass *klass, StClassDefinition *definition, StClass *superclass,
                gboolean is_removed)
{
  if (definition) {
    gboolean superclass_changed = klass->superclass && klass->superclass != superclass;
    g_clear_pointer (&klass->definition, st_definition_free);
    klass->definition = definition;
    klass->superclass = superclass;
    klass->other_side->superclass = superclass->other_side;
    st_class_reshape (vm, klass, superclass_changed);
  }
  klass->is_removed = klass->other_side->is_removed = is_removed;

  StValue binding = st_binding_ensure (vm, &vm->world_globals, NULL, klass->name, TRUE);
  st_store_unlogged (vm, st_object (binding), ST_BINDING_VALUE,
                     is_removed ? ST_NONE : klass->value);
  vm->must_link = vm->must_forget_sends = TRUE;
}

/* Whether a slot that instances have now would be gone. */
static gboolean
drops_slots (const StClass *klass, const char *const *slots, const StClass *superclass)
{
  for (guint i = 0; i < klass->layout.n_slots; i++) {
    const char *name = klass->layout.names[i];
    if (!g_strv_contains (slots, name) && st_layout_find (&superclass->layout, name) < 0)
      return TRUE;
  }
  return FALSE;
}

static void
log_dropped_slots (StVm *vm, StClass *klass, const char *const *slots, const StClass *superclass)
{
  if (!drops_slots (klass, slots, superclass))
    return;

  g_autoptr (GArray) instances = st_class_all_instances (vm, klass);
  for (guint i = 0; i < instances->len; i++)
    st_log_slots (vm, st_object (g_array_index (instances, StValue, i)));
}

static void
report_new_names (StVm *vm, StClass *klass, const char *const *old, const char *const *now,
                  gboolean are_slots)
{
  for (guint i = 0; now[i]; i++) {
    if (!g_strv_contains (old, now[i]))
      vm->state_watcher->declared (klass, now[i], are_slots, vm->state_watcher_data);
  }
}

/* Takes the definition. */
static void
apply_and_report (StVm *vm, StClass *klass, StClassDefinition *definition, StClass *superclass)
{
  g_autoptr (StClassDefinition) old = st_definition_copy (klass->definition);
  const char *const *slots = klass->layout.names;
  const char *const *class_slots = klass->other_side->layout.names;
  gboolean was_removed = klass->is_removed;

  st_class_apply (vm, klass, definition, superclass, FALSE);
  report_new_names (vm, klass, slots, klass->layout.names, TRUE);
  /* A removed class leaves its instances behind, but its variables go with it. */
  if (was_removed)
    return;
  report_new_names (vm, klass->other_side, class_slots, klass->other_side->layout.names, TRUE);
  report_new_names (vm, klass, old->class_variables, klass->definition->class_variables, FALSE);
}

StClass *
st_class_define (StVm *vm, const StClassDefinition *definition, StDefineFlags flags, GError **error)
{
  g_autoptr (StClassDefinition) own = st_definition_copy (definition);
  StClass *klass = g_hash_table_lookup (vm->world_classes, own->name);

  if (!check_name (vm, own->name, !klass || klass->is_removed, flags, error))
    return NULL;
  StClass *superclass = find_superclass (vm, own, klass, error);
  if (!superclass || !check_definition (vm, own, klass, superclass, flags, error))
    return NULL;
  if (!klass)
    klass = st_class_new (vm, own->name, ST_CLASS_NONE, FALSE);
  if (!klass) {
    g_set_error (error, ST_ERROR, ST_ERROR_LIMIT, "There are too many classes to define %s",
                 own->name);
    return NULL;
  }

  g_hash_table_insert (vm->world_classes, (char *) klass->name, klass);
  declare_class_variables (vm, klass, own->class_variables);
  log_dropped_slots (vm, klass, own->slots, superclass);
  log_dropped_slots (vm, klass->other_side, own->class_slots, superclass->other_side);
  /* What was logged in the old shape must be logged again in the new. */
  st_write_log_mark (vm);
  st_log_class (vm, klass);
  if (vm->state_watcher && klass->definition && !(flags & ST_DEFINE_STORED))
    apply_and_report (vm, klass, g_steal_pointer (&own), superclass);
  else
    st_class_apply (vm, klass, g_steal_pointer (&own), superclass, FALSE);
  return klass;
}

static void
remove_methods (StVm *vm, StClass *klass)
{
  g_autoptr (GPtrArray) methods = st_class_list_methods (vm, klass);
  for (guint i = 0; i < methods->len; i++)
    st_class_remove_method (vm, klass, st_method_selector (methods->pdata[i]), NULL);
}

gboolean
st_class_remove (StVm *vm, StClass *klass, GError **error)
{
  klass = st_class_instance_side (klass);
  if (klass->is_kernel)
    return refuse (error, "%s belongs to the kernel and cannot be removed", klass->name);
  for (guint i = 1; i < vm->n_classes; i++) {
    if (vm->classes[i]->superclass == klass && !vm->classes[i]->is_removed)
      return refuse (error, "%s cannot be removed while it has the subclass %s", klass->name,
                     vm->classes[i]->name);
  }
  if (klass->is_removed)
    return TRUE;

  if (vm->state_watcher)
    vm->state_watcher->removing (klass, vm->state_watcher_data);
  remove_methods (vm, klass);
  remove_methods (vm, klass->other_side);
  declare_class_variables (vm, klass, (const char *const[]){ NULL });
  for (guint i = 0; i < klass->other_side->layout.n_slots; i++)
    st_object_set_slot (vm, klass->value, i, ST_NIL);
  st_log_class (vm, klass);
  st_class_apply (vm, klass, NULL, NULL, TRUE);
  return TRUE;
}
