/* Integers between the heap and GMP, and any number as a float. */
#include "primitives/numbers.h"

#include <float.h>
#include <math.h>

G_STATIC_ASSERT (GMP_NUMB_BITS == 64 && sizeof (long) == 8);

gboolean
st_integer_read (StValue value, StInteger *integer)
{
  if (st_is_int (value)) {
    int64_t number = st_int_value (value);
    integer->limb = (mp_limb_t) ABS (number);
    mpz_roinit_n (integer->z, &integer->limb, number < 0 ? -1 : 1);
    return TRUE;
  }
  if (!st_has_format (value, ST_FORMAT_LARGE_INTEGER))
    return FALSE;

  StObject *object = st_object (value);
  mp_size_t size = (mp_size_t) (object->size / sizeof (mp_limb_t));
  gboolean negative = object->class_index == ST_CLASS_LARGE_NEGATIVE_INTEGER;
  mpz_roinit_n (integer->z, (const mp_limb_t *) object->slots, negative ? -size : size);
  return TRUE;
}

static StValue
large_integer_new (StVm *vm, gboolean negative, const mp_limb_t *limbs, gsize count)
{
  StClassIndex index = negative ? ST_CLASS_LARGE_NEGATIVE_INTEGER : ST_CLASS_LARGE_POSITIVE_INTEGER;
  StValue integer = st_bytes_alloc (vm, index, ST_FORMAT_LARGE_INTEGER, count * sizeof *limbs);
  if (integer != ST_NONE)
    memcpy (st_body_bytes (integer), limbs, count * sizeof *limbs);
  return integer;
}

StValue
st_int128_new (StVm *vm, __int128 number)
{
  if (number >= ST_INT_MIN && number <= ST_INT_MAX)
    return st_int ((int64_t) number);

  unsigned __int128 magnitude =
      number < 0 ? -(unsigned __int128) number : (unsigned __int128) number;
  mp_limb_t limbs[] = { (mp_limb_t) magnitude, (mp_limb_t) (magnitude >> 64) };
  return large_integer_new (vm, number < 0, limbs, limbs[1] != 0 ? 2 : 1);
}

StValue
st_integer_new (StVm *vm, int64_t number)
{
  return st_int128_new (vm, number);
}

/* Small if it can be. */
static StValue
integer_from_mpz (StVm *vm, const mpz_t number)
{
  if (mpz_fits_slong_p (number))
    return st_integer_new (vm, mpz_get_si (number));
  return large_integer_new (vm, mpz_sgn (number) < 0, mpz_limbs_read (number), mpz_size (number));
}

StValue
st_integer_raise_too_large (StVm *vm)
{
  return st_vm_raise (vm, "ArithmeticError",
                      "The result is too large: an integer has at most %d bits, which is about "
                      "2.5 million digits",
                      ST_INTEGER_MAX_BITS);
}

StValue
st_integer_take (StVm *vm, mpz_t number)
{
  StValue result = mpz_size (number) > ST_INTEGER_MAX_BITS / GMP_NUMB_BITS
                       ? st_integer_raise_too_large (vm)
                       : integer_from_mpz (vm, number);
  mpz_clear (number);
  return result;
}

StValue
st_integer_parse (StVm *vm, const char *digits, int base)
{
  const char *start = digits[0] == '-' ? digits + 1 : digits;
  gsize length = 0;

  /* GMP would skip white space. */
  while (g_ascii_isalnum (start[length]))
    length++;
  if (base < 2 || base > 36 || length == 0 || start[length] != '\0')
    return ST_NONE;
  if ((double) (length - strspn (start, "0")) * log2 (base) > ST_INTEGER_MAX_BITS + 8)
    return ST_NONE;

  StValue result = ST_NONE;
  mpz_t number;
  if (mpz_init_set_str (number, digits, base) == 0 && st_bit_length (number) <= ST_INTEGER_MAX_BITS)
    result = integer_from_mpz (vm, number);
  mpz_clear (number);
  return result;
}

char *
st_integer_print (StValue integer, int base)
{
  StInteger number;
  if (base < 2 || base > 36 || !st_integer_read (integer, &number))
    return NULL;

  /* A negative base asks for capital letters. */
  return mpz_get_str (g_malloc (mpz_sizeinbase (number.z, base) + 2), -base, number.z);
}

/* The magnitude of numerator * 2^shift / denominator, which must fit in 63 bits, doubled, and with
 * the lowest bit set if anything remains. That bit is enough to tell a tie from just above one. */
static guint64
scaled_quotient (const mpz_t numerator, const mpz_t denominator, long shift)
{
  mpz_t dividend, divisor;
  mpz_inits (dividend, divisor, NULL);
  mpz_mul_2exp (dividend, numerator, (mp_bitcnt_t) MAX (shift, 0));
  mpz_mul_2exp (divisor, denominator, (mp_bitcnt_t) MAX (-shift, 0));
  mpz_tdiv_qr (dividend, divisor, dividend, divisor);

  guint64 quotient = mpz_get_ui (dividend) << 1 | (mpz_sgn (divisor) != 0);
  mpz_clears (dividend, divisor, NULL);
  return quotient;
}

/* The nearest float, ties to even. The denominator must not be zero. */
static double
ratio_to_double (const mpz_t numerator, const mpz_t denominator)
{
  const long lowest_bit = DBL_MIN_EXP - DBL_MANT_DIG;
  double sign = mpz_sgn (numerator) * mpz_sgn (denominator);
  long exponent = (long) st_bit_length (numerator) - (long) st_bit_length (denominator);

  if (mpz_sgn (numerator) == 0 || exponent < lowest_bit - 2)
    return sign * 0.0;
  if (exponent > DBL_MAX_EXP + 1)
    return sign * INFINITY;

  long shift = DBL_MANT_DIG + 2 - exponent;
  guint64 bits = scaled_quotient (numerator, denominator, shift);
  long unit = -shift - 1;
  long dropped = MAX ((long) g_bit_storage (bits) - DBL_MANT_DIG, lowest_bit - unit);
  guint64 half = UINT64_C (1) << (dropped - 1);
  guint64 kept = bits >> dropped;
  guint64 rest = bits & (2 * half - 1);

  if (rest > half || (rest == half && kept % 2 == 1))
    kept++;
  return sign * ldexp ((double) kept, (int) (unit + dropped));
}

static gboolean
quotient_to_double (StValue numerator, StValue denominator, double *number)
{
  const int64_t exact = INT64_C (1) << DBL_MANT_DIG;
  StInteger top, bottom;

  if (denominator == st_int (0))
    return FALSE;
  if (st_is_int (numerator) && st_is_int (denominator) && ABS (st_int_value (numerator)) <= exact
      && ABS (st_int_value (denominator)) <= exact) {
    *number = (double) st_int_value (numerator) / (double) st_int_value (denominator);
    return TRUE;
  }
  if (!st_integer_read (numerator, &top) || !st_integer_read (denominator, &bottom))
    return FALSE;
  *number = ratio_to_double (top.z, bottom.z);
  return TRUE;
}

gboolean
st_number_to_double (StVm *vm, StValue value, double *number)
{
  switch (st_class_index_of (value)) {
  case ST_CLASS_SMALL_INTEGER:
    *number = (double) st_int_value (value);
    return TRUE;
  case ST_CLASS_SMALL_FLOAT:
  case ST_CLASS_BOXED_FLOAT:
    *number = st_float_value (value);
    return TRUE;
  case ST_CLASS_LARGE_POSITIVE_INTEGER:
  case ST_CLASS_LARGE_NEGATIVE_INTEGER:
    return quotient_to_double (value, st_int (1), number);
  case ST_CLASS_FRACTION:
  case ST_CLASS_SCALED_DECIMAL:
    return quotient_to_double (st_object_slot (vm, value, 0), st_object_slot (vm, value, 1),
                               number);
  default:
    return FALSE;
  }
}
