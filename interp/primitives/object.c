/* What every object can do: be copied, be compared, and show its slots. */
#include "primitives/core.h"

static StValue
identical (StVm *vm, const StValue *args)
{
  return st_bool (args[0] == args[1]);
}

static StValue
identity_hash (StVm *vm, const StValue *args)
{
  return st_int (st_object_identity_hash (vm, args[0]));
}

static StValue
is_kind_of (StVm *vm, const StValue *args)
{
  const StClass *klass = st_class_from_value (vm, args[1]);
  return st_bool (klass && st_is_kind_of (vm, args[0], klass));
}

static StValue
shallow_copy (StVm *vm, const StValue *args)
{
  switch (st_kind_of (args[0])) {
  case ST_KIND_SET:
  case ST_KIND_MAP:
    return st_table_copy (vm, args[0]);
  case ST_KIND_OBJECT:
  case ST_KIND_STRING:
  case ST_KIND_BYTES:
  case ST_KIND_ARRAY:
  case ST_KIND_LIST:
    return st_object_copy_range (vm, args[0], 0, st_object_n_elements (args[0]));
  default:
    return args[0];
  }
}

static StValue
slot_at (StVm *vm, const StValue *args)
{
  gsize index;
  if (!st_get_offset (args[1], st_class_of (vm, args[0])->layout.n_slots, &index))
    return ST_NONE;
  return st_object_slot (vm, args[0], (guint) index);
}

static StValue
slot_at_put (StVm *vm, const StValue *args)
{
  gsize index;
  if (!st_get_offset (args[1], st_class_of (vm, args[0])->layout.n_slots, &index)
      || !st_is_writable (args[0]))
    return ST_NONE;
  st_object_set_slot (vm, args[0], (guint) index, args[2]);
  return args[2];
}

static StValue
is_read_only (StVm *vm, const StValue *args)
{
  return st_bool (st_object_is_read_only (args[0]));
}

/* Refused for saved objects, because a rollback would not restore the flag. */
static StValue
set_read_only (StVm *vm, const StValue *args)
{
  StKind kind = st_kind_of (args[0]);

  if (kind < ST_KIND_OBJECT || kind > ST_KIND_MAP || st_object_id (args[0]) != 0)
    return ST_NONE;
  if (args[1] == ST_TRUE)
    st_object (args[0])->flags |= ST_FLAG_READ_ONLY;
  else
    st_object (args[0])->flags &= (guint8) ~ST_FLAG_READ_ONLY;
  return args[0];
}

static StValue
string_equal (StVm *vm, const StValue *args)
{
  if (!st_is_string (args[0]) || !st_is_string (args[1]))
    return ST_NONE;
  return st_bool (st_string_equal (args[0], args[1]));
}

static StValue
string_hash (StVm *vm, const StValue *args)
{
  return st_is_string (args[0]) ? st_int (st_string_hash (args[0])) : ST_NONE;
}

static StValue
string_as_symbol (StVm *vm, const StValue *args)
{
  return st_is_string (args[0]) ? st_symbol_intern (vm, args[0]) : ST_NONE;
}

static StValue
character_value (StVm *vm, const StValue *args)
{
  return st_is_char (args[0]) ? st_int (st_char_value (args[0])) : ST_NONE;
}

static StValue
character_from_value (StVm *vm, const StValue *args)
{
  if (!st_is_int (args[1]) || (guint64) st_int_value (args[1]) > 0x10FFFF)
    return ST_NONE;
  return st_char ((gunichar) st_int_value (args[1]));
}

const StPrimitive st_object_primitives[] = {
  { "object.identical", 1, identical },
  { "object.identityHash", 0, identity_hash },
  { "object.isKindOf", 1, is_kind_of },
  { "object.shallowCopy", 0, shallow_copy },
  { "object.slotAt", 1, slot_at },
  { "object.slotAtPut", 2, slot_at_put },
  { "object.isReadOnly", 0, is_read_only },
  { "object.setReadOnly", 1, set_read_only },
  { "string.equal", 1, string_equal },
  { "string.hash", 0, string_hash },
  { "string.asSymbol", 0, string_as_symbol },
  { "character.value", 0, character_value },
  { "character.fromValue", 1, character_from_value },
  { NULL },
};
