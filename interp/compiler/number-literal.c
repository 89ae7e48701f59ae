#include "compiler/number-literal.h"

#include <gmp.h>

#define MAX_RADIX 36

static gboolean
is_digit_at (const StText *text, guint position, guint radix)
{
  char c = g_ascii_toupper (st_text_at (text, position));

  if (g_ascii_isdigit (c))
    return (guint) (c - '0') < radix;
  return g_ascii_isupper (c) && (guint) (c - 'A' + 10) < radix;
}

/* Answers how many digits it passed. */
static guint
skip_digits (const StText *text, guint *position, guint radix)
{
  guint count = 0;

  while (is_digit_at (text, *position, radix)) {
    count++;
    ++*position;
    if (st_text_at (text, *position) == '_' && is_digit_at (text, *position + 1, radix))
      ++*position;
  }
  return count;
}

/* Reads decimal digits. The value stops growing once it exceeds ST_MAX_LITERAL_EXPONENT. */
static int
read_small (const StText *text, guint *position)
{
  int value = 0;

  for (; is_digit_at (text, *position, 10); ++*position) {
    if (value <= ST_MAX_LITERAL_EXPONENT)
      value = value * 10 + (text->text[*position] - '0');
  }
  return value;
}

static const char *
scan_radix (const StText *text, StNumberSyntax *number)
{
  guint position = number->end;
  int radix = read_small (text, &position);

  if (st_text_at (text, position++) != 'r')
    return NULL;

  gboolean negative = st_text_at (text, position) == '-';
  if (negative)
    position++;
  if (radix >= 2 && radix <= MAX_RADIX && is_digit_at (text, position, (guint) radix)) {
    number->radix = (guint) radix;
    number->negative = negative;
    number->end = position;
    return NULL;
  }
  /* As in "2raisedTo: 8", the "r" may begin a selector. */
  if (!negative && g_ascii_islower (st_text_at (text, position)))
    return NULL;
  if (radix < 2 || radix > MAX_RADIX)
    return "expected a radix from 2 to 36 before the 'r' in this number";
  return "expected a digit that is less than the radix after the 'r' in this number";
}

static void
scan_exponent (const StText *text, StNumberSyntax *number)
{
  char letter = st_text_at (text, number->end);
  guint position = number->end + 1;
  char sign = st_text_at (text, position);

  if (sign == '-' || sign == '+')
    position++;
  if ((letter != 'e' && letter != 'd' && letter != 'q') || !is_digit_at (text, position, 10))
    return;
  number->exponent = read_small (text, &position) * (sign == '-' ? -1 : 1);
  number->end = position;
}

static void
scan_scale (const StText *text, StNumberSyntax *number)
{
  if (st_text_at (text, number->end) != 's' || g_ascii_isalpha (st_text_at (text, number->end + 1)))
    return;
  number->end++;
  number->scale = is_digit_at (text, number->end, 10) ? read_small (text, &number->end)
                                                      : (int) number->n_fraction_digits;
}

const char *
st_number_scan (const StText *text, guint start, StNumberSyntax *number)
{
  *number = (StNumberSyntax){ .radix = 10, .scale = -1, .end = start };

  const char *problem = scan_radix (text, number);
  if (problem)
    return problem;

  number->digits_start = number->end;
  skip_digits (text, &number->end, number->radix);
  if (st_text_at (text, number->end) == '.' && is_digit_at (text, number->end + 1, number->radix)) {
    number->end++;
    number->n_fraction_digits = skip_digits (text, &number->end, number->radix);
  }
  number->digits_end = number->end;
  if (is_digit_at (text, number->end, 10))
    return "expected only digits that are less than the radix in this number";

  scan_exponent (text, number);
  scan_scale (text, number);
  if (ABS (number->exponent) > ST_MAX_LITERAL_EXPONENT)
    return "the exponent of this number is too large: expected at most " G_STRINGIFY (
        ST_MAX_LITERAL_EXPONENT);
  if (number->scale > ST_MAX_LITERAL_EXPONENT)
    return "the scale of this number is too large: expected at most " G_STRINGIFY (
        ST_MAX_LITERAL_EXPONENT);
  return NULL;
}

static void
read_magnitude (const StText *text, const StNumberSyntax *number, mpq_t value)
{
  g_autoptr (GString) digits = g_string_new (NULL);
  long exponent = (long) number->exponent - (long) number->n_fraction_digits;

  for (guint i = number->digits_start; i < number->digits_end; i++) {
    if (g_ascii_isalnum (text->text[i]))
      g_string_append_c (digits, text->text[i]);
  }
  mpz_set_str (mpq_numref (value), digits->str, (int) number->radix);
  mpz_ui_pow_ui (mpq_denref (value), number->radix, (unsigned long) ABS (exponent));
  if (exponent > 0) {
    mpz_mul (mpq_numref (value), mpq_numref (value), mpq_denref (value));
    mpz_set_ui (mpq_denref (value), 1);
  }
  mpq_canonicalize (value);
}

static char *
print_digits (const mpz_t integer, int base)
{
  return mpz_get_str (g_malloc (mpz_sizeinbase (integer, base) + 2), base, integer);
}

/* GMP truncates, so the quotient is taken to more bits than a double has, with the lowest one set
 * if anything remains, and strtod() does the one rounding, subnormals included. */
static double
nearest_double (const mpq_t value)
{
  gsize shift = mpz_sizeinbase (mpq_denref (value), 2) + 64;
  mpz_t quotient;
  mpz_t remainder;

  mpz_inits (quotient, remainder, NULL);
  mpz_mul_2exp (quotient, mpq_numref (value), shift);
  mpz_tdiv_qr (quotient, remainder, quotient, mpq_denref (value));
  if (mpz_sgn (remainder) != 0)
    mpz_setbit (quotient, 0);

  g_autofree char *digits = print_digits (quotient, 16);
  g_autofree char *spelling = g_strdup_printf ("0x%sp-%" G_GSIZE_FORMAT, digits, shift);
  mpz_clears (quotient, remainder, NULL);
  return g_ascii_strtod (spelling, NULL);
}

static void
set_exact (StLiteral *literal, const mpq_t value, int scale, GPtrArray *memory)
{
  char *numerator = print_digits (mpq_numref (value), 10);
  char *denominator = print_digits (mpq_denref (value), 10);

  g_ptr_array_add (memory, numerator);
  g_ptr_array_add (memory, denominator);
  literal->text = numerator;
  literal->denominator = denominator;
  literal->scale = (guint) MAX (scale, 0);
  if (scale >= 0)
    literal->kind = ST_LITERAL_SCALED;
  else
    literal->kind = g_str_equal (denominator, "1") ? ST_LITERAL_INTEGER : ST_LITERAL_FRACTION;
}

void
st_number_evaluate (const StText *text, const StNumberSyntax *number, StLiteral *literal,
                    GPtrArray *memory)
{
  mpq_t value;

  mpq_init (value);
  read_magnitude (text, number, value);
  if (number->n_fraction_digits > 0 && number->scale < 0) {
    literal->kind = ST_LITERAL_FLOAT;
    literal->number = number->negative ? -nearest_double (value) : nearest_double (value);
  } else {
    if (number->negative)
      mpq_neg (value, value);
    set_exact (literal, value, number->scale, memory);
  }
  mpq_clear (value);
}
