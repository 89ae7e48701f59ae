/* Arithmetic on tagged values, for the interpreter. Each operation answers FALSE when its result is
 * not a small integer, or is an error; the message is then sent after all. */
#pragma once

#include "vm/object.h"

static inline gboolean
both_integers (StValue x, StValue y)
{
  return st_is_int (x & y);
}

static inline gboolean
both_characters (StValue x, StValue y)
{
  return st_is_char (x) && st_is_char (y);
}

/* An integer of up to 53 bits is a float without any rounding. */
static inline gboolean
as_exact_float (StValue value, double *number)
{
  *number = (double) st_int_value (value);
  return st_is_int (value) && (guint64) (st_int_value (value) + (INT64_C (1) << 53)) >> 54 == 0;
}

/* For two floats, or a float and an integer. */
static inline gboolean
as_floats (StValue x, StValue y, double *left, double *right)
{
  if (G_LIKELY (st_is_small_float (x))) {
    *left = st_small_float_value (x);
    if (G_UNLIKELY (!st_is_small_float (y)))
      return as_exact_float (y, right);
  } else if (!st_is_small_float (y) || !as_exact_float (x, left)) {
    return FALSE;
  }
  *right = st_small_float_value (y);
  return TRUE;
}

/* The tag takes exactly the bits that a small integer lacks, so the machine's overflow flag is the
 * right test. */
static inline gboolean
add_integers (StValue x, StValue y, StValue *result)
{
  return !__builtin_add_overflow ((gint64) x, (gint64) (y - 1), (gint64 *) result);
}

static inline gboolean
subtract_integers (StValue x, StValue y, StValue *result)
{
  return !__builtin_sub_overflow ((gint64) x, (gint64) (y - 1), (gint64 *) result);
}

static inline gboolean
multiply_integers (StValue x, StValue y, StValue *result)
{
  gint64 product;
  if (__builtin_mul_overflow (st_int_value (x), (gint64) (y - 1), &product))
    return FALSE;
  *result = (StValue) product + 1;
  return TRUE;
}

static inline gboolean
divide_integers (StValue x, StValue y, StValue *result)
{
  if (st_int_value (y) <= 0 || st_int_value (x) % st_int_value (y) != 0)
    return FALSE;
  *result = st_int (st_int_value (x) / st_int_value (y));
  return TRUE;
}

static inline gboolean
floor_divide_integers (StValue x, StValue y, StValue *result)
{
  gint64 dividend = st_int_value (x), divisor = st_int_value (y);
  if (divisor <= 0)
    return FALSE;
  *result = st_int (dividend / divisor - (dividend % divisor < 0));
  return TRUE;
}

static inline gboolean
modulo_integers (StValue x, StValue y, StValue *result)
{
  gint64 divisor = st_int_value (y);
  if (divisor <= 0)
    return FALSE;
  gint64 remainder = st_int_value (x) % divisor;
  *result = st_int (remainder < 0 ? remainder + divisor : remainder);
  return TRUE;
}

static inline gboolean
and_integers (StValue x, StValue y, StValue *result)
{
  *result = x & y;
  return TRUE;
}

static inline gboolean
or_integers (StValue x, StValue y, StValue *result)
{
  *result = x | y;
  return TRUE;
}

static inline gboolean
xor_integers (StValue x, StValue y, StValue *result)
{
  *result = (x ^ y) | 1;
  return TRUE;
}

static inline gboolean
shift_integer_left (StValue x, StValue y, StValue *result)
{
  guint64 bits = (guint64) st_int_value (y);
  if (bits > 60 || (gint64) ((x - 1) << bits) >> bits != (gint64) (x - 1))
    return FALSE;
  *result = (x - 1) << bits | 1;
  return TRUE;
}

static inline gboolean
shift_integer_right (StValue x, StValue y, StValue *result)
{
  guint64 bits = (guint64) st_int_value (y);
  if (bits > 60)
    return FALSE;
  *result = st_int (st_int_value (x) >> bits);
  return TRUE;
}

static inline gboolean
shift_integer (StValue x, StValue y, StValue *result)
{
  return (gint64) y > 0 ? shift_integer_left (x, y, result)
                        : shift_integer_right (x, 2 - y, result);
}
