/* What only integers do: shifts, number theory and digits. */
#include "primitives/numbers.h"

#include <math.h>

/* Operations that cost far more than a multiplication have lower limits, each set where one call
 * takes a fraction of a second. */
#define GCD_MAX_BITS (1 << 20)
#define PRIME_MAX_BITS 4096
#define QUICK_POWER_BITS 4096

/* ---- Bits ---- */

static StValue
shift (StVm *vm, StValue value, int64_t count)
{
  __int128 number, shifted;
  if (st_int128_read (value, &number)) {
    if (count <= 0 || number == 0)
      return st_int128_new (vm, number >> CLAMP (-count, 0, 127));
    if (count < 127 && !__builtin_mul_overflow (number, (__int128) 1 << count, &shifted))
      return st_int128_new (vm, shifted);
  }

  StInteger integer;
  if (!st_integer_read (value, &integer))
    return ST_NONE;
  if (count > ST_INTEGER_MAX_BITS)
    return st_integer_raise_too_large (vm);

  mpz_t result;
  mpz_init (result);
  if (count >= 0)
    mpz_mul_2exp (result, integer.z, (mp_bitcnt_t) count);
  else
    mpz_fdiv_q_2exp (result, integer.z, (mp_bitcnt_t) -count);
  return st_integer_take (vm, result);
}

static StValue
integer_shift (StVm *vm, const StValue *args)
{
  switch (st_class_index_of (args[1])) {
  case ST_CLASS_SMALL_INTEGER:
    return shift (vm, args[0], st_int_value (args[1]));
  case ST_CLASS_LARGE_POSITIVE_INTEGER:
    return shift (vm, args[0], ST_INT_MAX);
  case ST_CLASS_LARGE_NEGATIVE_INTEGER:
    return shift (vm, args[0], ST_INT_MIN);
  default:
    return ST_NONE;
  }
}

static gboolean
is_count (StValue value)
{
  return st_is_int (value) && st_int_value (value) >= 0;
}

static StValue
integer_shift_left (StVm *vm, const StValue *args)
{
  return is_count (args[1]) ? shift (vm, args[0], st_int_value (args[1])) : ST_NONE;
}

static StValue
integer_shift_right (StVm *vm, const StValue *args)
{
  return is_count (args[1]) ? shift (vm, args[0], -st_int_value (args[1])) : ST_NONE;
}

static StValue
integer_high_bit (StVm *vm, const StValue *args)
{
  StInteger a;
  return st_integer_read (args[0], &a) ? st_int ((int64_t) st_bit_length (a.z)) : ST_NONE;
}

static StValue
integer_low_bit (StVm *vm, const StValue *args)
{
  StInteger a;
  if (!st_integer_read (args[0], &a))
    return ST_NONE;
  return st_int (mpz_sgn (a.z) == 0 ? 0 : (int64_t) mpz_scan1 (a.z, 0) + 1);
}

static StValue
integer_bit_at (StVm *vm, const StValue *args)
{
  StInteger a;
  if (!st_integer_read (args[0], &a) || !st_is_int (args[1]) || st_int_value (args[1]) < 1)
    return ST_NONE;
  return st_int (mpz_tstbit (a.z, (mp_bitcnt_t) st_int_value (args[1]) - 1));
}

static StValue
integer_bit_count (StVm *vm, const StValue *args)
{
  StInteger a;
  if (!st_integer_read (args[0], &a) || mpz_sgn (a.z) < 0)
    return ST_NONE;
  return st_int ((int64_t) mpz_popcount (a.z));
}

/* A byte of the magnitude, the least significant first. */
static StValue
integer_byte_at (StVm *vm, const StValue *args)
{
  StInteger a;
  if (!st_integer_read (args[0], &a) || !st_is_int (args[1]) || st_int_value (args[1]) < 1)
    return ST_NONE;

  int64_t index = st_int_value (args[1]) - 1;
  return st_int ((int64_t) (mpz_getlimbn (a.z, index / 8) >> (index % 8 * 8) & 0xFF));
}

static StValue
integer_hash_multiply (StVm *vm, const StValue *args)
{
  StInteger a;
  guint64 low;

  if (st_is_int (args[0]))
    low = (guint64) st_int_value (args[0]);
  else if (st_integer_read (args[0], &a))
    low = mpz_get_ui (a.z) * (guint64) mpz_sgn (a.z);
  else
    return ST_NONE;
  return st_int ((int64_t) (low * 1664525 & 0xFFFFFFF));
}

/* ---- Number theory ---- */

static StValue
raise_too_slow (StVm *vm, const char *what)
{
  return st_vm_raise (vm, "ArithmeticError",
                      "The numbers are too large for %s: it takes at most %d bits, which is about "
                      "300,000 digits",
                      what, GCD_MAX_BITS);
}

static StValue
integer_gcd (StVm *vm, const StValue *args)
{
  StInteger a, b;
  if (!st_integer_read (args[0], &a) || !st_integer_read (args[1], &b))
    return ST_NONE;
  if (st_is_int (args[0]) && st_is_int (args[1]) && a.limb != 0 && b.limb != 0)
    return st_integer_new (vm, (int64_t) mpn_gcd_1 (&a.limb, 1, b.limb));
  if (MIN (st_bit_length (a.z), st_bit_length (b.z)) > GCD_MAX_BITS)
    return raise_too_slow (vm, "a fraction or a greatest common divisor");
  if (st_vm_should_stop (vm))
    return ST_NONE;

  mpz_t result;
  mpz_init (result);
  mpz_gcd (result, a.z, b.z);
  return st_integer_take (vm, result);
}

/* Fails if there is no inverse. */
static StValue
integer_invert_modulo (StVm *vm, const StValue *args)
{
  StInteger a, modulus;
  if (!st_integer_read (args[0], &a) || !st_integer_read (args[1], &modulus)
      || mpz_sgn (modulus.z) <= 0 || st_vm_should_stop (vm))
    return ST_NONE;
  if (st_bit_length (modulus.z) > GCD_MAX_BITS)
    return raise_too_slow (vm, "a modular inverse");

  mpz_t result;
  mpz_init (result);
  if (mpz_invert (result, a.z, modulus.z))
    return st_integer_take (vm, result);
  mpz_clear (result);
  return ST_NONE;
}

static double
log2_of_magnitude (const mpz_t number)
{
  long exponent;
  double fraction = mpz_get_d_2exp (&exponent, number);
  return log2 (fabs (fraction)) + (double) exponent;
}

/* FALSE if the power does not fit in 64 bits. */
static gboolean
small_power (int64_t base, int64_t exponent, int64_t *power)
{
  for (*power = 1; exponent > 0; exponent /= 2) {
    if ((exponent % 2 == 1 && __builtin_mul_overflow (*power, base, power))
        || (exponent > 1 && __builtin_mul_overflow (base, base, &base)))
      return FALSE;
  }
  return TRUE;
}

static StValue
integer_power (StVm *vm, const StValue *args)
{
  int64_t power;
  if (st_is_int (args[0]) && is_count (args[1])
      && small_power (st_int_value (args[0]), st_int_value (args[1]), &power))
    return st_integer_new (vm, power);

  StInteger base, exponent;
  if (!st_integer_read (args[0], &base) || !st_integer_read (args[1], &exponent)
      || mpz_sgn (exponent.z) < 0)
    return ST_NONE;
  if (mpz_sgn (exponent.z) == 0 || (args[0] == st_int (-1) && mpz_even_p (exponent.z)))
    return st_int (1);
  if (mpz_cmpabs_ui (base.z, 1) <= 0)
    return args[0];
  if (!st_is_int (args[1])
      || log2_of_magnitude (base.z) * (double) exponent.limb > ST_INTEGER_MAX_BITS + 1)
    return st_integer_raise_too_large (vm);
  if (exponent.limb > 64 && st_vm_should_stop (vm))
    return ST_NONE;

  mpz_t result;
  mpz_init (result);
  mpz_pow_ui (result, base.z, exponent.limb);
  return st_integer_take (vm, result);
}

/* Fails for operands so large that it could not be stopped in time. */
static StValue
integer_power_modulo (StVm *vm, const StValue *args)
{
  StInteger base, exponent, modulus;
  if (!st_integer_read (args[0], &base) || !st_integer_read (args[1], &exponent)
      || !st_integer_read (args[2], &modulus) || mpz_sgn (exponent.z) < 0
      || mpz_sgn (modulus.z) <= 0)
    return ST_NONE;
  if (MAX (st_bit_length (exponent.z), st_bit_length (modulus.z)) > QUICK_POWER_BITS
      || (!st_is_int (args[2]) && st_vm_should_stop (vm)))
    return ST_NONE;

  mpz_t result;
  mpz_init (result);
  mpz_powm (result, base.z, exponent.z, modulus.z);
  return st_integer_take (vm, result);
}

static StValue
integer_factorial (StVm *vm, const StValue *args)
{
  if (st_class_index_of (args[0]) == ST_CLASS_LARGE_POSITIVE_INTEGER)
    return st_integer_raise_too_large (vm);
  if (!is_count (args[0]))
    return ST_NONE;

  /* Stirling's formula, from below. */
  double n = (double) st_int_value (args[0]);
  if (n > 0 && n * log2 (n / G_E) > ST_INTEGER_MAX_BITS)
    return st_integer_raise_too_large (vm);
  if (n > 1000 && st_vm_should_stop (vm))
    return ST_NONE;

  mpz_t result;
  mpz_init (result);
  mpz_fac_ui (result, (unsigned long) n);
  return st_integer_take (vm, result);
}

/* Truncated. Fails for an even root of a negative number. */
static StValue
integer_root (StVm *vm, const StValue *args)
{
  StInteger a;
  if (!st_integer_read (args[0], &a) || !st_is_int (args[1]))
    return ST_NONE;

  int64_t degree = st_int_value (args[1]);
  if (degree < 1 || (mpz_sgn (a.z) < 0 && degree % 2 == 0))
    return ST_NONE;
  if ((gsize) degree >= st_bit_length (a.z))
    return st_int (mpz_sgn (a.z));
  if (!st_is_int (args[0]) && st_vm_should_stop (vm))
    return ST_NONE;

  mpz_t result;
  mpz_init (result);
  mpz_root (result, a.z, (unsigned long) degree);
  return st_integer_take (vm, result);
}

/* An integer for a perfect square, else a float. Fails where a float could not hold the operand. */
static StValue
integer_sqrt (StVm *vm, const StValue *args)
{
  if (!is_count (args[0]) || st_int_value (args[0]) > INT64_C (1) << 53)
    return ST_NONE;

  double root = sqrt ((double) st_int_value (args[0]));
  int64_t whole = (int64_t) root;
  return whole * whole == st_int_value (args[0]) ? st_int (whole) : st_float_new (vm, root);
}

/* The Baillie-PSW test, which is exact below 2^64 and has no known counterexample above. */
static StValue
integer_is_prime (StVm *vm, const StValue *args)
{
  StInteger a;
  if (!st_integer_read (args[0], &a))
    return ST_NONE;
  if (mpz_sgn (a.z) <= 0)
    return ST_FALSE;
  if (st_bit_length (a.z) > PRIME_MAX_BITS || (!st_is_int (args[0]) && st_vm_should_stop (vm)))
    return ST_NONE;
  return st_bool (mpz_probab_prime_p (a.z, 24) != 0);
}

/* ---- Digits ---- */

static StValue
ascii_string (StVm *vm, const char *text, gsize length)
{
  StValue string = st_string_alloc (vm, length, FALSE);
  if (string != ST_NONE)
    memcpy (st_body_bytes (string), text, length);
  return string;
}

static StValue
print_large (StVm *vm, StValue integer, int base)
{
  if (!st_is_integer (integer) || st_vm_should_stop (vm))
    return ST_NONE;

  g_autofree char *text = st_integer_print (integer, base);
  return ascii_string (vm, text, strlen (text));
}

/* Inlined so that the division by ten becomes a multiplication. */
G_ALWAYS_INLINE static inline StValue
print_in_base (StVm *vm, StValue integer, guint base)
{
  if (!st_is_int (integer))
    return print_large (vm, integer, (int) base);

  char text[64];
  gsize start = sizeof text;
  guint64 rest = (guint64) ABS (st_int_value (integer));

  do {
    text[--start] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[rest % base];
    rest /= base;
  } while (rest != 0);
  if (st_int_value (integer) < 0)
    text[--start] = '-';
  return ascii_string (vm, text + start, sizeof text - start);
}

static StValue
integer_print (StVm *vm, const StValue *args)
{
  return print_in_base (vm, args[0], 10);
}

static StValue
integer_print_base (StVm *vm, const StValue *args)
{
  return st_is_base (args[1]) ? print_in_base (vm, args[0], (guint) st_int_value (args[1]))
                              : ST_NONE;
}

static StValue
integer_parse (StVm *vm, const StValue *args)
{
  if (!st_is_string (args[1]) || st_string_length (args[1]) > ST_INTEGER_MAX_BITS
      || !st_is_base (args[2]) || st_vm_should_stop (vm))
    return ST_NONE;

  g_autofree char *digits = st_string_dup (args[1]);
  return st_integer_parse (vm, digits, (int) st_int_value (args[2]));
}

const StPrimitive st_integer_primitives[] = {
  { "integer.shift", 1, integer_shift },
  { "integer.shiftLeft", 1, integer_shift_left },
  { "integer.shiftRight", 1, integer_shift_right },
  { "integer.highBit", 0, integer_high_bit },
  { "integer.lowBit", 0, integer_low_bit },
  { "integer.bitAt", 1, integer_bit_at },
  { "integer.bitCount", 0, integer_bit_count },
  { "integer.byteAt", 1, integer_byte_at },
  { "integer.hashMultiply", 0, integer_hash_multiply },
  { "integer.gcd", 1, integer_gcd },
  { "integer.invertModulo", 1, integer_invert_modulo },
  { "integer.power", 1, integer_power },
  { "integer.powerModulo", 2, integer_power_modulo },
  { "integer.factorial", 0, integer_factorial },
  { "integer.root", 1, integer_root },
  { "integer.sqrt", 0, integer_sqrt },
  { "integer.isPrime", 0, integer_is_prime },
  { "integer.print", 0, integer_print },
  { "integer.printBase", 1, integer_print_base },
  { "integer.parse", 2, integer_parse },
  { NULL },
};
