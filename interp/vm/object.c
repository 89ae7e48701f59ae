/* Making objects, and reading and writing their named slots. */
#include "vm/elements.h"

#define HASH_MASK ((1u << ST_HASH_BITS) - 1)

/* Nil, false and true, shared by all VMs. They look marked, so that no collector writes to them. */
#define FLAGS (ST_FLAG_PINNED | ST_FLAG_MARKED | ST_FLAG_READ_ONLY)
#define CONSTANT(klass) (klass) | (guint64) ST_FORMAT_CONSTANT << 16 | (guint64) FLAGS << 24, klass
G_STATIC_ASSERT (G_BYTE_ORDER == G_LITTLE_ENDIAN && sizeof (StValue) == 8);
uint64_t st_constants[6] = {
  CONSTANT (ST_CLASS_UNDEFINED_OBJECT),
  CONSTANT (ST_CLASS_FALSE),
  CONSTANT (ST_CLASS_TRUE),
};

static const StKind kinds[] = {
  [ST_FORMAT_SLOTS] = ST_KIND_OBJECT,      [ST_FORMAT_ARRAY] = ST_KIND_ARRAY,
  [ST_FORMAT_SLOTS_ARRAY] = ST_KIND_ARRAY, [ST_FORMAT_LIST] = ST_KIND_LIST,
  [ST_FORMAT_SET] = ST_KIND_SET,           [ST_FORMAT_MAP] = ST_KIND_MAP,
  [ST_FORMAT_CELL] = ST_KIND_CELL,         [ST_FORMAT_CLASS] = ST_KIND_CLASS,
  [ST_FORMAT_PROCESS] = ST_KIND_TRANSIENT, [ST_FORMAT_BLOCK] = ST_KIND_BLOCK,
  [ST_FORMAT_METHOD] = ST_KIND_TRANSIENT,  [ST_FORMAT_WIDE_STRING] = ST_KIND_STRING,
  [ST_FORMAT_STRING] = ST_KIND_STRING,     [ST_FORMAT_BYTES] = ST_KIND_BYTES,
  [ST_FORMAT_FLOAT] = ST_KIND_FLOAT,       [ST_FORMAT_LARGE_INTEGER] = ST_KIND_INTEGER,
  [ST_FORMAT_CONSTANT] = ST_KIND_NIL,
};

static StKind
kind_for (guint class_index, guint format)
{
  switch (class_index) {
  case ST_CLASS_SMALL_INTEGER:
    return ST_KIND_INTEGER;
  case ST_CLASS_CHARACTER:
    return ST_KIND_CHARACTER;
  case ST_CLASS_SMALL_FLOAT:
    return ST_KIND_FLOAT;
  case ST_CLASS_FALSE:
  case ST_CLASS_TRUE:
    return ST_KIND_BOOLEAN;
  case ST_CLASS_BYTE_SYMBOL:
  case ST_CLASS_WIDE_SYMBOL:
    return ST_KIND_SYMBOL;
  default:
    return kinds[format];
  }
}

StKind
st_kind_of (StValue value)
{
  return kind_for (st_class_index_of (value), st_is_object (value) ? st_object (value)->format : 0);
}

StKind
st_class_instance_kind (const StClass *klass)
{
  return kind_for (klass->index, klass->layout.format);
}

StClass *
st_class_of (StVm *vm, StValue value)
{
  return vm->classes[st_class_index_of (value)];
}

gboolean
st_is_kind_of (StVm *vm, StValue value, const StClass *klass)
{
  return st_class_inherits (st_class_of (vm, value), klass);
}

StValue
st_float_new (StVm *vm, double number)
{
  StValue small = st_small_float_encode (number);
  if (st_is_small_float (small))
    return small;

  StObject *box = st_allocate (vm, ST_CLASS_BOXED_FLOAT, ST_FORMAT_FLOAT, sizeof number);
  memcpy (box->slots, &number, sizeof number);
  return (StValue) box;
}

StValue
st_bytes_alloc (StVm *vm, StClassIndex class_index, StFormat format, gsize length)
{
  StObject *object = st_allocate (vm, class_index, format, length);
  if (object)
    memset (object->slots, 0, st_body_size (format, length));
  return (StValue) object;
}

StValue
st_bytes_new (StVm *vm, const void *data, gsize length)
{
  StValue bytes = st_bytes_alloc (vm, ST_CLASS_BYTE_ARRAY, ST_FORMAT_BYTES, length);
  if (bytes != ST_NONE && length > 0)
    memcpy (st_body_bytes (bytes), data, length);
  return bytes;
}

const guint8 *
st_bytes_data (StValue bytes)
{
  return st_body_bytes (bytes);
}

static StObject *
allocate_nil (StVm *vm, guint class_index, StFormat format, gsize size)
{
  StObject *object = st_allocate (vm, class_index, format, size);
  if (object)
    st_fill (object->slots, size, ST_NIL);
  return object;
}

StValue
st_array_alloc (StVm *vm, gsize length)
{
  return (StValue) allocate_nil (vm, ST_CLASS_ARRAY, ST_FORMAT_ARRAY, length);
}

StValue
st_array_new (StVm *vm, const StValue *elements, gsize count)
{
  StObject *array = st_allocate (vm, ST_CLASS_ARRAY, ST_FORMAT_ARRAY, count);
  if (array && count > 0)
    memcpy (array->slots, elements, count * sizeof *elements);
  return (StValue) array;
}

StValue
st_cell_new (StVm *vm, StValue value)
{
  StObject *cell = st_allocate (vm, ST_CLASS_CELL, ST_FORMAT_CELL, 1);
  cell->slots[0] = value;
  return (StValue) cell;
}

static StValue
new_string (StVm *vm, const StClass *klass, gsize length)
{
  StValue string = st_string_alloc (vm, length, klass->index == ST_CLASS_WIDE_STRING);
  if (string != ST_NONE && !st_is_kind_of (vm, string, klass))
    st_object (string)->class_index = klass->index;
  return string;
}

StValue
st_object_new (StVm *vm, StClass *klass, gsize n_elements)
{
  const StLayout *layout = &klass->layout;
  gsize fixed = layout->n_hidden + layout->n_slots;
  StObject *object;

  n_elements = MIN (n_elements, G_MAXUINT32);
  klass->had_instances = TRUE;
  switch (layout->format) {
  case ST_FORMAT_SLOTS:
  case ST_FORMAT_CELL:
  case ST_FORMAT_PROCESS:
  case ST_FORMAT_METHOD:
    return (StValue) allocate_nil (vm, klass->index, layout->format, fixed);
  case ST_FORMAT_ARRAY:
    return (StValue) allocate_nil (vm, klass->index, layout->format, n_elements);
  case ST_FORMAT_SLOTS_ARRAY:
    object = allocate_nil (vm, klass->index, layout->format, fixed + n_elements + 1);
    if (object)
      object->slots[object->size - 1] = st_int ((gint64) fixed);
    return (StValue) object;
  case ST_FORMAT_LIST:
  case ST_FORMAT_SET:
  case ST_FORMAT_MAP:
    object = allocate_nil (vm, klass->index, layout->format, fixed);
    object->slots[ST_LIST_START] = object->slots[ST_LIST_COUNT] = st_int (0);
    return (StValue) object;
  case ST_FORMAT_STRING:
    return st_class_instance_kind (klass) == ST_KIND_SYMBOL ? ST_NONE
                                                            : new_string (vm, klass, n_elements);
  case ST_FORMAT_BYTES:
    return st_bytes_alloc (vm, klass->index, ST_FORMAT_BYTES, n_elements);
  default:
    return ST_NONE;
  }
}

StValue
st_object_slot (StVm *vm, StValue object, guint index)
{
  return st_object (object)->slots[st_class_of (vm, object)->layout.n_hidden + index];
}

void
st_object_set_slot (StVm *vm, StValue object, guint index, StValue value)
{
  st_store_slot (vm, st_object (object), st_class_of (vm, object)->layout.n_hidden + index, value);
}

StValue
st_object_slot_named (StVm *vm, StValue object, const char *name)
{
  int index = st_class_slot_index (st_class_of (vm, object), name);
  return index >= 0 ? st_object_slot (vm, object, (guint) index) : ST_NONE;
}

gboolean
st_object_set_slot_named (StVm *vm, StValue object, const char *name, StValue value)
{
  int index = st_class_slot_index (st_class_of (vm, object), name);
  if (index >= 0)
    st_object_set_slot (vm, object, (guint) index, value);
  return index >= 0;
}

guint32
st_object_peek_identity_hash (StValue object)
{
  return st_is_object (object) ? st_object (object)->identity & HASH_MASK : 0;
}

guint32
st_object_identity_hash (StVm *vm, StValue object)
{
  if (!st_is_object (object))
    return (guint32) ((object >> 3 ^ object >> 35) & HASH_MASK) + 1;

  /* This generator visits every hash before it repeats one. */
  while (st_object_peek_identity_hash (object) == 0) {
    vm->hash_state = vm->hash_state * 1664525 + 1013904223;
    st_object_set_identity_hash (object, vm->hash_state);
  }
  return st_object_peek_identity_hash (object);
}

void
st_object_set_identity_hash (StValue object, guint32 hash)
{
  st_object (object)->identity &= ~(guint64) HASH_MASK;
  st_object (object)->identity |= hash & HASH_MASK;
}

gboolean
st_object_is_read_only (StValue object)
{
  return !st_is_object (object) || (st_object (object)->flags & ST_FLAG_READ_ONLY) != 0;
}

void
st_object_set_read_only (StValue object)
{
  if (!st_object_is_read_only (object))
    st_object (object)->flags |= ST_FLAG_READ_ONLY;
}
