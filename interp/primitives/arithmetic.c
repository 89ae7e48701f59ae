/* Arithmetic and comparison on any mix of integers and floats. Fractions are left to Smalltalk, and
 * so is division by zero. */
#include "primitives/numbers.h"

#include <math.h>

typedef void (*IntegerOperation) (mpz_ptr result, mpz_srcptr a, mpz_srcptr b);

/* Below this many limbs an operation is quicker than asking whether the turn is over. */
#define QUICK_LIMBS 256

static inline gboolean
both_small (const StValue *args)
{
  return st_is_int (args[0] & args[1]);
}

static gboolean
both_integers (const StValue *args)
{
  return st_is_integer (args[0]) && st_is_integer (args[1]);
}

/* No operation here answers more than the bits of both operands, so GMP's work is bounded. */
static StValue
apply (StVm *vm, const StValue *args, IntegerOperation operation)
{
  StInteger a, b;
  if (!st_integer_read (args[0], &a) || !st_integer_read (args[1], &b))
    return ST_NONE;
  if (mpz_size (a.z) + mpz_size (b.z) > QUICK_LIMBS && st_vm_should_stop (vm))
    return ST_NONE;

  mpz_t result;
  mpz_init (result);
  operation (result, a.z, b.z);
  return st_integer_take (vm, result);
}

/* With a float on one side, the other is converted. */
static gboolean
read_floats (StVm *vm, const StValue *args, double *a, double *b)
{
  return (st_is_float (args[0]) || st_is_float (args[1])) && st_number_to_double (vm, args[0], a)
         && st_number_to_double (vm, args[1], b);
}

static inline gboolean
read_int128s (const StValue *args, __int128 *a, __int128 *b)
{
  return st_int128_read (args[0], a) && st_int128_read (args[1], b);
}

static StValue
number_add (StVm *vm, const StValue *args)
{
  __int128 a, b;
  double x, y;
  if (read_int128s (args, &a, &b))
    return st_int128_new (vm, a + b);
  return read_floats (vm, args, &x, &y) ? st_float_new (vm, x + y) : apply (vm, args, mpz_add);
}

static StValue
number_subtract (StVm *vm, const StValue *args)
{
  __int128 a, b;
  double x, y;
  if (read_int128s (args, &a, &b))
    return st_int128_new (vm, a - b);
  return read_floats (vm, args, &x, &y) ? st_float_new (vm, x - y) : apply (vm, args, mpz_sub);
}

static StValue
number_multiply (StVm *vm, const StValue *args)
{
  __int128 a, b, product;
  double x, y;
  if (read_int128s (args, &a, &b) && !__builtin_mul_overflow (a, b, &product))
    return st_int128_new (vm, product);
  return read_floats (vm, args, &x, &y) ? st_float_new (vm, x * y) : apply (vm, args, mpz_mul);
}

static StValue
integer_quo (StVm *vm, const StValue *args)
{
  __int128 a, b;
  if (args[1] == st_int (0))
    return ST_NONE;
  return read_int128s (args, &a, &b) ? st_int128_new (vm, a / b) : apply (vm, args, mpz_tdiv_q);
}

static StValue
integer_rem (StVm *vm, const StValue *args)
{
  __int128 a, b;
  if (args[1] == st_int (0))
    return ST_NONE;
  return read_int128s (args, &a, &b) ? st_int128_new (vm, a % b) : apply (vm, args, mpz_tdiv_r);
}

static StValue
integer_floor_divide (StVm *vm, const StValue *args)
{
  __int128 a, b;
  if (args[1] == st_int (0))
    return ST_NONE;
  if (!read_int128s (args, &a, &b))
    return apply (vm, args, mpz_fdiv_q);
  return st_int128_new (vm, a / b - ((a < 0) != (b < 0) && a % b != 0));
}

static StValue
integer_modulo (StVm *vm, const StValue *args)
{
  __int128 a, b;
  if (args[1] == st_int (0))
    return ST_NONE;
  if (!read_int128s (args, &a, &b))
    return apply (vm, args, mpz_fdiv_r);

  __int128 rest = a % b;
  return st_int128_new (vm, rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest);
}

/* Fails for integers that do not divide evenly. */
static StValue
number_divide (StVm *vm, const StValue *args)
{
  double a, b;
  if (both_integers (args))
    return integer_rem (vm, args) == st_int (0) ? integer_quo (vm, args) : ST_NONE;
  if (read_floats (vm, args, &a, &b) && b != 0.0)
    return st_float_new (vm, a / b);
  return ST_NONE;
}

static StValue
integer_and (StVm *vm, const StValue *args)
{
  __int128 a, b;
  return read_int128s (args, &a, &b) ? st_int128_new (vm, a & b) : apply (vm, args, mpz_and);
}

static StValue
integer_or (StVm *vm, const StValue *args)
{
  __int128 a, b;
  return read_int128s (args, &a, &b) ? st_int128_new (vm, a | b) : apply (vm, args, mpz_ior);
}

static StValue
integer_xor (StVm *vm, const StValue *args)
{
  __int128 a, b;
  return read_int128s (args, &a, &b) ? st_int128_new (vm, a ^ b) : apply (vm, args, mpz_xor);
}

/* ---- Comparing, always exactly: an integer is never rounded to a float ---- */

typedef enum {
  ORDER_UNKNOWN = 0,
  ORDER_LESS = 1 << 0,
  ORDER_EQUAL = 1 << 1,
  ORDER_GREATER = 1 << 2,
  ORDER_NONE = 1 << 3, /* One side is NaN. */
} Order;

static Order
order_of_sign (int64_t sign)
{
  return sign < 0 ? ORDER_LESS : sign > 0 ? ORDER_GREATER : ORDER_EQUAL;
}

static Order
order_of_mixed (StValue integer, double number, int direction)
{
  StInteger a;
  if (!st_integer_read (integer, &a))
    return ORDER_UNKNOWN;
  return isnan (number) ? ORDER_NONE
                        : order_of_sign ((int64_t) direction * mpz_cmp_d (a.z, number));
}

static Order
order_of (const StValue *args)
{
  if (both_small (args))
    return order_of_sign (st_int_value (args[0]) - st_int_value (args[1]));
  if (st_is_float (args[0]) && st_is_float (args[1])) {
    double a = st_float_value (args[0]), b = st_float_value (args[1]);
    return isunordered (a, b) ? ORDER_NONE : order_of_sign ((a > b) - (a < b));
  }
  if (st_is_float (args[1]))
    return order_of_mixed (args[0], st_float_value (args[1]), 1);
  if (st_is_float (args[0]))
    return order_of_mixed (args[1], st_float_value (args[0]), -1);

  StInteger a, b;
  if (!st_integer_read (args[0], &a) || !st_integer_read (args[1], &b))
    return ORDER_UNKNOWN;
  return order_of_sign (mpz_cmp (a.z, b.z));
}

#define COMPARISON(name, orders)                                                                   \
  static StValue name (StVm *vm, const StValue *args)                                              \
  {                                                                                                \
    Order order = order_of (args);                                                                 \
    return order == ORDER_UNKNOWN ? ST_NONE : st_bool ((order & (orders)) != 0);                   \
  }

COMPARISON (number_less, ORDER_LESS)
COMPARISON (number_at_most, ORDER_LESS | ORDER_EQUAL)
COMPARISON (number_greater, ORDER_GREATER)
COMPARISON (number_at_least, ORDER_GREATER | ORDER_EQUAL)
COMPARISON (number_equal, ORDER_EQUAL)
COMPARISON (number_unequal, ORDER_LESS | ORDER_GREATER | ORDER_NONE)

/* ---- One operand ---- */

static StValue
number_negated (StVm *vm, const StValue *args)
{
  if (st_is_float (args[0]))
    return st_float_new (vm, -st_float_value (args[0]));
  return number_subtract (vm, (const StValue[]){ st_int (0), args[0] });
}

static StValue
number_abs (StVm *vm, const StValue *args)
{
  if (st_is_int (args[0]))
    return st_integer_new (vm, ABS (st_int_value (args[0])));
  if (st_is_float (args[0]))
    return st_float_new (vm, fabs (st_float_value (args[0])));
  return ST_NONE;
}

static StValue
number_as_float (StVm *vm, const StValue *args)
{
  double number;
  return st_number_to_double (vm, args[0], &number) ? st_float_new (vm, number) : ST_NONE;
}

static guint64
mix (guint64 hash, guint64 word)
{
  hash = (hash ^ word) * UINT64_C (0x9E3779B97F4A7C15);
  return hash ^ (hash >> 32);
}

static StValue
hash_of_integer (const mpz_t number)
{
  if (mpz_cmp_si (number, ST_INT_MIN) >= 0 && mpz_cmp_si (number, ST_INT_MAX) <= 0)
    return st_int (mpz_get_si (number));

  guint64 hash = mpz_sgn (number) < 0;
  for (gsize i = 0; i < mpz_size (number); i++)
    hash = mix (hash, mpz_getlimbn (number, (mp_size_t) i));
  return st_int ((int64_t) (hash >> 34));
}

/* A float that is a whole number has that integer's hash. */
static StValue
number_hash (StVm *vm, const StValue *args)
{
  StInteger integer;
  if (st_integer_read (args[0], &integer))
    return hash_of_integer (integer.z);
  if (!st_is_float (args[0]))
    return ST_NONE;

  double number = st_float_value (args[0]);
  if (!isfinite (number) || number != trunc (number)) {
    guint64 bits;
    memcpy (&bits, &number, sizeof bits);
    return st_int ((int64_t) (mix (bits >> 32, bits) >> 34));
  }

  if (fabs (number) < 0x1p60)
    return st_int ((int64_t) number);

  mpz_t whole;
  mpz_init_set_d (whole, number);
  StValue hash = hash_of_integer (whole);
  mpz_clear (whole);
  return hash;
}

const StPrimitive st_arithmetic_primitives[] = {
  { "number.add", 1, number_add },
  { "number.subtract", 1, number_subtract },
  { "number.multiply", 1, number_multiply },
  { "number.divide", 1, number_divide },
  { "number.less", 1, number_less },
  { "number.atMost", 1, number_at_most },
  { "number.greater", 1, number_greater },
  { "number.atLeast", 1, number_at_least },
  { "number.equal", 1, number_equal },
  { "number.unequal", 1, number_unequal },
  { "number.negated", 0, number_negated },
  { "number.abs", 0, number_abs },
  { "number.asFloat", 0, number_as_float },
  { "number.hash", 0, number_hash },
  { "integer.quo", 1, integer_quo },
  { "integer.rem", 1, integer_rem },
  { "integer.floorDivide", 1, integer_floor_divide },
  { "integer.modulo", 1, integer_modulo },
  { "integer.and", 1, integer_and },
  { "integer.or", 1, integer_or },
  { "integer.xor", 1, integer_xor },
  { NULL },
};
