/* What the files of number primitives share. */
#pragma once

#include "primitives/primitives.h"

#include <gmp.h>

/* GMP cannot be interrupted, and aborts when it runs out of memory, so sizes are checked before it
 * is called. At this size its slowest call here, printing, takes a fraction of a second. */
#define ST_INTEGER_MAX_BITS (1 << 23)

/* An integer of any size as GMP reads it, valid until the next collection. It points into itself,
 * so it cannot be copied. */
typedef struct {
  mpz_t z;
  mp_limb_t limb;
} StInteger;

/* Lets GMP read the integer in place. The result needs no clearing and must not be written. FALSE
 * if the value is no integer. */
gboolean st_integer_read (StValue value, StInteger *integer);

static inline gboolean
st_is_integer (StValue value)
{
  return st_is_int (value) || st_has_format (value, ST_FORMAT_LARGE_INTEGER);
}

/* Whether numbers can be printed and read in that base. */
static inline gboolean
st_is_base (StValue value)
{
  return st_is_int (value) && st_int_value (value) >= 2 && st_int_value (value) <= 36;
}

static inline gsize
st_bit_length (const mpz_t number)
{
  return mpz_sgn (number) == 0 ? 0 : mpz_sizeinbase (number, 2);
}

/* Hashes and random generators compute just beyond the small integers, where the machine is several
 * times quicker than GMP. FALSE for what is no integer of at most 126 bits, so that no sum
 * overflows. */
static inline gboolean
st_int128_read (StValue value, __int128 *number)
{
  if (st_is_int (value)) {
    *number = st_int_value (value);
    return TRUE;
  }
  if (!st_has_format (value, ST_FORMAT_LARGE_INTEGER) || st_object (value)->size > sizeof *number)
    return FALSE;

  const StObject *object = st_object (value);
  guint64 high = object->size == sizeof *number ? object->slots[1] : 0;
  if (high >> 62 != 0)
    return FALSE;
  *number = (__int128) high << 64 | object->slots[0];
  if (object->class_index == ST_CLASS_LARGE_NEGATIVE_INTEGER)
    *number = -*number;
  return TRUE;
}

/* FALSE for what is no integer from 0 to G_MAXUINT64. */
static inline gboolean
st_uint64_read (StValue value, guint64 *number)
{
  __int128 wide;
  if (!st_int128_read (value, &wide) || wide < 0 || wide > G_MAXUINT64)
    return FALSE;
  *number = (guint64) wide;
  return TRUE;
}

StValue st_int128_new (StVm *vm, __int128 number);

/* For a primitive: clears the number and answers it, or raises the error for one that is too large.
 */
StValue st_integer_take (StVm *vm, mpz_t number);
StValue st_integer_raise_too_large (StVm *vm);

/* Room for a sign, 53 binary digits, leading zeros, a point and an exponent. */
#define ST_FLOAT_TEXT_SIZE 72

/* Writes a finite float as Pharo does, with the fewest digits that read back as the same float. */
void st_float_format (double number, int base, char text[ST_FLOAT_TEXT_SIZE]);
