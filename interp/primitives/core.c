#include "primitives/core.h"

StValue
st_string_or_nil (StVm *vm, const char *text)
{
  return text ? st_string_new (vm, text, -1) : ST_NIL;
}

StValue
st_symbols_from_names (StVm *vm, const char *const *names, gsize count)
{
  StValue array = st_array_alloc (vm, count);

  for (gsize i = 0; array != ST_NONE && i < count; i++) {
    StValue symbol = st_symbol_new (vm, names[i], -1);
    if (symbol == ST_NONE)
      return ST_NONE;
    st_object (array)->slots[i] = symbol;
  }
  return array;
}

StValue
st_raise_error (StVm *vm, GError *error)
{
  st_vm_raise (vm, error->code == ST_ERROR_SYNTAX ? "CodeError" : "Error", "%s", error->message);
  g_error_free (error);
  return ST_NONE;
}
