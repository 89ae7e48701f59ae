/* The primitives that are part of the language itself, and what their files share. */
#pragma once

#include "primitives/primitives.h"
#include "vm/elements.h"

/* Reads an index from one as an offset from zero, which must be below the count. */
static inline gboolean
st_get_offset (StValue index, gsize count, gsize *offset)
{
  *offset = (gsize) (st_int_value (index) - 1);
  return st_is_int (index) && *offset < count;
}

static inline gboolean
st_is_writable (StValue value)
{
  return st_is_object (value) && !(st_object (value)->flags & ST_FLAG_READ_ONLY);
}

/* Ends a primitive by running other code in its frame, on the registers as they are now. */
static inline StValue
st_tail_call (StVm *vm, StCode *code)
{
  vm->request.kind = ST_REQUEST_CALL;
  vm->request.code = code;
  return ST_NONE;
}

/* A shallow copy of a set or map. */
StValue st_table_copy (StVm *vm, StValue table);
/* The primitive of at:put:. It answers ST_NONE for a key that only Smalltalk can compare. */
StValue st_table_at_put (StVm *vm, const StValue *args);

StValue st_string_or_nil (StVm *vm, const char *text);
StValue st_symbols_from_names (StVm *vm, const char *const *names, gsize count);
/* Ends a primitive by signalling the error, which it frees. */
StValue st_raise_error (StVm *vm, GError *error);
