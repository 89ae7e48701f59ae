/* The primitives behind the class AgentTypedText. Each answers nil for text that it cannot read. */
#include "view/typed.h"
#include "view/views-private.h"

static StValue
new_reading (StVm *vm, const LoamTypedNumber *number)
{
  StValue parts[] = { st_integer_new (vm, number->cell.digits), st_int (number->cell.exponent),
                      st_string_new (vm, number->unit, -1) };

  return st_array_new (vm, parts, G_N_ELEMENTS (parts));
}

StValue
views_read_number (StVm *vm, const StValue *args)
{
  g_autofree char *text = st_string_dup (args[1]);
  g_autofree char *mark = st_string_dup (args[2]);
  LoamTypedNumber number;

  return loam_typed_read_number (text, mark ? *mark : '\0', &number) ? new_reading (vm, &number)
                                                                     : ST_NIL;
}

StValue
views_find_number (StVm *vm, const StValue *args)
{
  g_autofree char *text = st_string_dup (args[1]);
  LoamTypedNumber number;

  return loam_typed_find_number (text, &number) ? new_reading (vm, &number) : ST_NIL;
}

StValue
views_read_date (StVm *vm, const StValue *args)
{
  g_autofree char *text = st_string_dup (args[1]);
  LoamCell date;

  if (!st_is_int (args[2]) || !loam_typed_read_date (text, (int) st_int_value (args[2]), &date))
    return ST_NIL;

  StValue parts[] = { st_int (date.year), st_int (date.month), st_int (date.day) };

  return st_array_new (vm, parts, G_N_ELEMENTS (parts));
}

StValue
views_read_time (StVm *vm, const StValue *args)
{
  g_autofree char *text = st_string_dup (args[1]);
  guint second;

  return loam_typed_read_time (text, &second) ? st_int (second) : ST_NIL;
}
