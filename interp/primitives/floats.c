/* What only floats do: the C library's functions, rounding to integers, bits and digits. */
#include "primitives/numbers.h"

#include <math.h>

/* These take any number that converts, and fail outside their domain. */
#define FUNCTION(name, function, domain)                                                           \
  static StValue name (StVm *vm, const StValue *args)                                              \
  {                                                                                                \
    double x;                                                                                      \
    if (st_is_small_float (args[0]))                                                               \
      x = st_small_float_value (args[0]);                                                          \
    else if (!st_number_to_double (vm, args[0], &x))                                               \
      return ST_NONE;                                                                              \
    return (domain) ? st_float_new (vm, function (x)) : ST_NONE;                                   \
  }

FUNCTION (float_sqrt, sqrt, !(x < 0))
FUNCTION (float_exp, exp, TRUE)
FUNCTION (float_ln, log, TRUE)
FUNCTION (float_log2, log2, TRUE)
FUNCTION (float_log10, log10, TRUE)
FUNCTION (float_sin, sin, TRUE)
FUNCTION (float_cos, cos, TRUE)
FUNCTION (float_tan, tan, TRUE)
FUNCTION (float_arc_sin, asin, !(fabs (x) > 1))
FUNCTION (float_arc_cos, acos, !(fabs (x) > 1))
FUNCTION (float_arc_tan, atan, TRUE)
FUNCTION (float_sinh, sinh, TRUE)
FUNCTION (float_cosh, cosh, TRUE)
FUNCTION (float_tanh, tanh, TRUE)
FUNCTION (float_integer_part, trunc, TRUE)

static StValue
apply (StVm *vm, const StValue *args, double (*function) (double, double))
{
  double a, b;
  if (!st_number_to_double (vm, args[0], &a) || !st_number_to_double (vm, args[1], &b))
    return ST_NONE;
  return st_float_new (vm, function (a, b));
}

static StValue
float_arc_tan2 (StVm *vm, const StValue *args)
{
  return apply (vm, args, atan2);
}

static StValue
float_power (StVm *vm, const StValue *args)
{
  return apply (vm, args, pow);
}

static StValue
float_next_toward (StVm *vm, const StValue *args)
{
  return apply (vm, args, nextafter);
}

static StValue
float_times_two_power (StVm *vm, const StValue *args)
{
  if (!st_is_float (args[0]) || !st_is_int (args[1]))
    return ST_NONE;

  int power = (int) CLAMP (st_int_value (args[1]), G_MININT16, G_MAXINT16);
  return st_float_new (vm, ldexp (st_float_value (args[0]), power));
}

static StValue
float_exponent (StVm *vm, const StValue *args)
{
  if (!st_is_float (args[0]))
    return ST_NONE;

  double number = st_float_value (args[0]);
  return st_int (number == 0.0 ? -1 : isfinite (number) ? ilogb (number) : 1024);
}

/* ---- Rounding ---- */

static StValue
integer_from_whole (StVm *vm, double whole)
{
  if (fabs (whole) < 0x1p60)
    return st_int ((int64_t) whole);
  if (!isfinite (whole))
    return ST_NONE;

  mpz_t number;
  mpz_init_set_d (number, whole);
  return st_integer_take (vm, number);
}

#define ROUNDING(name, function)                                                                   \
  static StValue name (StVm *vm, const StValue *args)                                              \
  {                                                                                                \
    if (!st_is_float (args[0]))                                                                    \
      return ST_NONE;                                                                              \
    return integer_from_whole (vm, function (st_float_value (args[0])));                           \
  }

ROUNDING (float_truncated, trunc)
ROUNDING (float_floor, floor)
ROUNDING (float_ceiling, ceil)
ROUNDING (float_rounded, round)

/* ---- Bits and digits ---- */

typedef union {
  double number;
  guint64 bits;
} Double;

typedef union {
  float number;
  guint32 bits;
} Single;

static StValue
float_bits (StVm *vm, const StValue *args)
{
  if (!st_is_float (args[0]))
    return ST_NONE;
  return st_int128_new (vm, (Double){ .number = st_float_value (args[0]) }.bits);
}

static StValue
float_from_bits (StVm *vm, const StValue *args)
{
  guint64 bits;
  if (!st_uint64_read (args[1], &bits))
    return ST_NONE;
  return st_float_new (vm, (Double){ .bits = bits }.number);
}

static StValue
float_single_bits (StVm *vm, const StValue *args)
{
  if (!st_is_float (args[0]))
    return ST_NONE;
  return st_int ((Single){ .number = (float) st_float_value (args[0]) }.bits);
}

static StValue
float_from_single_bits (StVm *vm, const StValue *args)
{
  if (!st_is_int (args[1]) || (guint64) st_int_value (args[1]) > G_MAXUINT32)
    return ST_NONE;
  return st_float_new (vm, (Single){ .bits = (guint32) st_int_value (args[1]) }.number);
}

static StValue
float_sign_bit (StVm *vm, const StValue *args)
{
  return st_is_float (args[0]) ? st_int (signbit (st_float_value (args[0])) != 0) : ST_NONE;
}

/* Fails for the infinities and NaN. */
static StValue
float_print (StVm *vm, const StValue *args)
{
  if (!st_is_float (args[0]) || !isfinite (st_float_value (args[0])) || !st_is_base (args[1]))
    return ST_NONE;

  char text[ST_FLOAT_TEXT_SIZE];
  st_float_format (st_float_value (args[0]), (int) st_int_value (args[1]), text);
  return st_string_new (vm, text, -1);
}

const StPrimitive st_float_primitives[] = {
  { "float.sqrt", 0, float_sqrt },
  { "float.exp", 0, float_exp },
  { "float.ln", 0, float_ln },
  { "float.log2", 0, float_log2 },
  { "float.log10", 0, float_log10 },
  { "float.sin", 0, float_sin },
  { "float.cos", 0, float_cos },
  { "float.tan", 0, float_tan },
  { "float.arcSin", 0, float_arc_sin },
  { "float.arcCos", 0, float_arc_cos },
  { "float.arcTan", 0, float_arc_tan },
  { "float.arcTan2", 1, float_arc_tan2 },
  { "float.sinh", 0, float_sinh },
  { "float.cosh", 0, float_cosh },
  { "float.tanh", 0, float_tanh },
  { "float.integerPart", 0, float_integer_part },
  { "float.power", 1, float_power },
  { "float.nextToward", 1, float_next_toward },
  { "float.timesTwoPower", 1, float_times_two_power },
  { "float.exponent", 0, float_exponent },
  { "float.truncated", 0, float_truncated },
  { "float.floor", 0, float_floor },
  { "float.ceiling", 0, float_ceiling },
  { "float.rounded", 0, float_rounded },
  { "float.bits", 0, float_bits },
  { "float.fromBits", 1, float_from_bits },
  { "float.singleBits", 0, float_single_bits },
  { "float.fromSingleBits", 1, float_from_single_bits },
  { "float.signBit", 0, float_sign_bit },
  { "float.print", 1, float_print },
  { NULL },
};
