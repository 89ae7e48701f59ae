#include "store/binding.h"

static gboolean
fits (const StClass *klass, const LoamShape *shape)
{
  return klass && !st_class_is_meta (klass)
         && (shape->kind == ST_KIND_CLASS || st_class_instance_kind (klass) == shape->kind);
}

static void
note_slots (LoamShape *shape)
{
  for (guint i = 0; i < shape->n_slots; i++)
    shape->in_class[i] = shape->klass && st_class_slot_index (shape->klass, shape->slots[i]) >= 0;
}

void
loam_bind_note_saved (LoamStore *store)
{
  g_autoptr (GPtrArray) shapes = loam_shapes_list (store->file);
  for (guint i = 0; i < shapes->len; i++)
    note_slots (shapes->pdata[i]);
  g_hash_table_remove_all (store->class_shapes);
}

/* ---- From the file to the VM ---- */

static void
choose_superclass (LoamStore *store, const LoamShape *shape, StClassDefinition *definition)
{
  static const char *const by_kind[ST_KIND_TRANSIENT + 1] = {
    [ST_KIND_STRING] = "ByteString",
    [ST_KIND_LIST] = "OrderedCollection",
    [ST_KIND_SET] = "Set",
    [ST_KIND_MAP] = "Dictionary",
  };
  StClass *base = st_vm_find_kernel_class (store->vm, shape->base);
  if (fits (base, shape)) {
    definition->superclass = shape->base;
    return;
  }
  gboolean is_plain = base && st_class_instance_kind (base) == ST_KIND_OBJECT;
  definition->superclass = by_kind[shape->kind] ? by_kind[shape->kind]
                           : is_plain           ? shape->base
                                                : "Object";
  if (shape->kind == ST_KIND_ARRAY || shape->kind == ST_KIND_BYTES)
    definition->type = shape->kind == ST_KIND_ARRAY ? "variable" : "bytes";
}

/* Every slot that any instance of that name has, and the superclass does not. */
static GPtrArray *
gather_slots (GPtrArray *shapes, const LoamShape *like, const StClass *superclass)
{
  GPtrArray *slots = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  for (guint i = 0; i < shapes->len; i++) {
    const LoamShape *shape = shapes->pdata[i];
    if (shape->class_name != like->class_name || shape->kind != like->kind)
      continue;
    for (const char **slot = shape->slots; *slot; slot++)
      if (st_class_slot_index (superclass, *slot) < 0 && !g_ptr_array_find (slots, *slot, NULL))
        g_ptr_array_add (slots, (gpointer) *slot);
  }
  return slots;
}

static StClass *
define_stand_in (LoamStore *store, GPtrArray *shapes, const LoamShape *shape, const char *name)
{
  StClassDefinition definition = { .name = name };
  choose_superclass (store, shape, &definition);
  StClass *superclass = st_vm_find_class (store->vm, definition.superclass);
  if (!superclass || st_vm_find_class (store->vm, name))
    return NULL;

  g_autoptr (GPtrArray) slots = gather_slots (shapes, shape, superclass);
  definition.slots = (const char *const *) slots->pdata;
  StClass *klass = st_class_define (store->vm, &definition, ST_DEFINE_STORED, NULL);
  if (!klass) {
    definition.slots = NULL;
    klass = st_class_define (store->vm, &definition, ST_DEFINE_STORED, NULL);
  }
  if (klass)
    st_class_remove (store->vm, klass, NULL);
  return fits (klass, shape) ? klass : NULL;
}

static StClass *
find_stand_in (LoamStore *store, GPtrArray *shapes, const LoamShape *shape)
{
  gboolean name_is_taken = FALSE;
  for (guint i = 0; i < shapes->len; i++) {
    const LoamShape *other = shapes->pdata[i];
    if (other->class_name == shape->class_name && fits (other->klass, shape))
      return other->klass;
    name_is_taken |= other->class_name == shape->class_name && other->klass;
  }

  /* The name may by now be that of a global, or of a class with another kind of instances. */
  g_autofree char *other_name = g_strdup_printf ("FormerClass%" G_GINT64_FORMAT, shape->id);
  StClass *klass = name_is_taken ? NULL : define_stand_in (store, shapes, shape, shape->class_name);
  return klass ? klass : define_stand_in (store, shapes, shape, other_name);
}

static StClass *
find_class (LoamStore *store, const LoamShape *shape)
{
  StClass *klass = NULL;
  if (loam_shape_is_kernel (shape) && shape->kind == ST_KIND_STRING)
    klass = st_class_of (store->vm, st_string_new (store->vm, "", 0));
  else if (loam_shape_is_kernel (shape))
    klass = st_vm_find_kernel_class (store->vm, shape->class_name);
  if (!klass)
    klass = st_vm_find_class (store->vm, shape->class_name);
  if (fits (klass, shape))
    return klass;
  return fits (shape->klass, shape) ? shape->klass : NULL;
}

void
loam_bind_shapes (LoamStore *store)
{
  g_autoptr (GPtrArray) shapes = loam_shapes_list (store->file);
  for (guint i = 0; i < shapes->len; i++)
    ((LoamShape *) shapes->pdata[i])->klass = find_class (store, shapes->pdata[i]);

  /* Bind instance shapes first, because they determine the stand-in's slots and kind. */
  for (guint i = 0; i < 2 * shapes->len; i++) {
    LoamShape *shape = shapes->pdata[i % shapes->len];
    if (!shape->klass && (shape->kind == ST_KIND_CLASS) == (i >= shapes->len))
      shape->klass = find_stand_in (store, shapes, shape);
  }
}

/* ---- From the VM to the file ---- */

static LoamShape *
ensure_shape (LoamStore *store, StClass *klass, StKind kind, const char *const *slots)
{
  StClass *base = klass;
  while (!st_class_is_kernel (base))
    base = st_class_superclass (base);

  /* Byte and wide strings are a detail of the VM: both are stored as String. */
  gboolean is_string = kind == ST_KIND_STRING && base == klass;
  LoamShape *shape = loam_shape_ensure (store->file, is_string ? "String" : st_class_name (klass),
                                        is_string ? "String" : st_class_name (base), kind, slots);
  if (shape->klass != klass) {
    shape->klass = klass;
    note_slots (shape);
  }
  return shape;
}

LoamShape *
loam_shape_with_slots (LoamStore *store, StClass *klass, const char *const *slots)
{
  return ensure_shape (store, klass, st_class_instance_kind (klass), slots);
}

LoamShape *
loam_shape_of_instances (LoamStore *store, StClass *klass)
{
  LoamShape *shape = g_hash_table_lookup (store->class_shapes, klass);
  if (!shape) {
    gboolean has_slots = loam_kind_has_slots (st_class_instance_kind (klass));
    shape = loam_shape_with_slots (store, klass, has_slots ? st_class_slot_names (klass) : NULL);
    g_hash_table_insert (store->class_shapes, klass, shape);
  }
  return shape;
}

LoamShape *
loam_shape_of_class (LoamStore *store, StClass *klass)
{
  /* No instance has a metaclass as its shape's class, so the metaclass is free to use as the
   * key. */
  LoamShape *shape = g_hash_table_lookup (store->class_shapes, st_class_class_side (klass));
  if (!shape) {
    shape = ensure_shape (store, klass, ST_KIND_CLASS, NULL);
    g_hash_table_insert (store->class_shapes, st_class_class_side (klass), shape);
  }
  return shape;
}

GArray *
loam_bind_find_rows (LoamStore *store, LoamShapeTest test, gpointer data)
{
  GArray *ids = loam_ids_new ();
  g_autoptr (GPtrArray) shapes = loam_shapes_list (store->file);
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < shapes->len; i++) {
    const LoamShape *shape = shapes->pdata[i];
    if (shape->klass && loam_kind_has_slots (shape->kind) && test (shape, data))
      loam_id_set_add (wanted, shape->id);
  }
  if (g_hash_table_size (wanted) == 0)
    return ids;

  sqlite3_stmt *rows = loam_db_query (store->db, "SELECT id, shape FROM objects");
  while (loam_db_next (store->db, rows))
    if (loam_id_set_has (wanted, sqlite3_column_int64 (rows, 1)))
      g_array_append_vals (ids, &(gint64){ sqlite3_column_int64 (rows, 0) }, 1);
  return ids;
}

GArray *
loam_bind_find_objects (LoamStore *store, LoamShapeTest test, gpointer data)
{
  GArray *objects = g_array_new (FALSE, FALSE, sizeof (StValue));
  g_autoptr (GArray) ids = loam_bind_find_rows (store, test, data);
  for (guint i = 0; i < ids->len; i++) {
    StValue object = st_vm_object_with_id (store->vm, g_array_index (ids, gint64, i));
    if (object != ST_NONE)
      g_array_append_val (objects, object);
  }
  return objects;
}
