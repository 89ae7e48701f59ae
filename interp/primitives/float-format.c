/* Shortest float printing, by Steele and White's free-format algorithm in exact arithmetic. It
 * works in every base and ignores the locale. */
#include "primitives/numbers.h"

#include <float.h>
#include <math.h>

/* What is left to print is rest / scale. Any number less than below / scale under it, or less than
 * above / scale over it, reads back as the same float; exactly so far does if the float is even. */
typedef struct {
  mpz_t rest, scale, below, above, scratch;
  gboolean even;
} Interval;

static void
interval_init (Interval *interval, double number)
{
  const int lowest_bit = DBL_MIN_EXP - DBL_MANT_DIG;
  int exponent = MAX (ilogb (number) - (DBL_MANT_DIG - 1), lowest_bit);
  guint64 significand = (guint64) ldexp (number, -exponent);
  /* Below a power of two the floats lie twice as close. */
  gboolean lopsided = significand == UINT64_C (1) << (DBL_MANT_DIG - 1) && exponent > lowest_bit;
  mp_bitcnt_t up = (mp_bitcnt_t) MAX (exponent, 0), down = (mp_bitcnt_t) MAX (-exponent, 0);

  interval->even = significand % 2 == 0;
  mpz_inits (interval->rest, interval->scale, interval->below, interval->above, interval->scratch,
             NULL);
  mpz_set_ui (interval->rest, significand);
  mpz_mul_2exp (interval->rest, interval->rest, up + 2);
  mpz_setbit (interval->scale, down + 2);
  mpz_setbit (interval->above, up + 1);
  mpz_setbit (interval->below, lopsided ? up : up + 1);
}

static void
interval_clear (Interval *interval)
{
  mpz_clears (interval->rest, interval->scale, interval->below, interval->above, interval->scratch,
              NULL);
}

static void
interval_multiply (Interval *interval, const mpz_t factor)
{
  mpz_mul (interval->rest, interval->rest, factor);
  mpz_mul (interval->below, interval->below, factor);
  mpz_mul (interval->above, interval->above, factor);
}

static gboolean
can_round_down (const Interval *interval)
{
  int order = mpz_cmp (interval->rest, interval->below);
  return order < 0 || (order == 0 && interval->even);
}

static gboolean
can_round_up (Interval *interval)
{
  mpz_add (interval->scratch, interval->rest, interval->above);
  int order = mpz_cmp (interval->scratch, interval->scale);
  return order > 0 || (order == 0 && interval->even);
}

static gboolean
is_nearer_above (Interval *interval)
{
  mpz_mul_2exp (interval->scratch, interval->rest, 1);
  return mpz_cmp (interval->scratch, interval->scale) >= 0;
}

/* Divides by the power of the base that brings the interval just under one, and answers it. */
static int
interval_normalize (Interval *interval, double number, int base)
{
  int power = (int) floor (log (number) / log (base)) - 1;

  mpz_ui_pow_ui (interval->scratch, (unsigned long) base, (unsigned long) ABS (power));
  if (power >= 0)
    mpz_mul (interval->scale, interval->scale, interval->scratch);
  else
    interval_multiply (interval, interval->scratch);

  for (; can_round_up (interval); power++)
    mpz_mul_ui (interval->scale, interval->scale, (unsigned long) base);
  return power;
}

/* The number, which is positive, is 0.digits times the base to the power of the answer. */
static int
shortest_digits (double number, int base, char *digits)
{
  Interval interval;
  interval_init (&interval, number);
  int power = interval_normalize (&interval, number, base);
  gboolean down, up;

  do {
    mpz_set_ui (interval.scratch, (unsigned long) base);
    interval_multiply (&interval, interval.scratch);
    mpz_tdiv_qr (interval.scratch, interval.rest, interval.rest, interval.scale);

    unsigned long digit = mpz_get_ui (interval.scratch);
    down = can_round_down (&interval);
    up = can_round_up (&interval);
    if (up && (!down || is_nearer_above (&interval)))
      digit++;
    *digits++ = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[digit];
  } while (!down && !up);

  *digits = '\0';
  interval_clear (&interval);
  return power;
}

void
st_float_format (double number, int base, char text[ST_FLOAT_TEXT_SIZE])
{
  char digits[DBL_MANT_DIG + 2] = "0";
  int power = number == 0.0 ? 1 : shortest_digits (fabs (number), base, digits);
  int count = (int) strlen (digits);
  gboolean plain = power >= -3 && power <= 6;
  int point = plain ? power : 1;
  int length = 0;

  if (signbit (number))
    text[length++] = '-';
  /* There is at least one digit on each side of the point. */
  for (int i = MIN (point - 1, 0); i < MAX (count, point + 1); i++) {
    if (i == point)
      text[length++] = '.';
    text[length++] = i >= 0 && i < count ? digits[i] : '0';
  }
  text[length] = '\0';
  if (!plain)
    g_snprintf (text + length, (gulong) (ST_FLOAT_TEXT_SIZE - length), "e%d", power - 1);
}
