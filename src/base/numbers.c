#include "base/numbers.h"

/* What fits in 63 bits. */
#define MAX_DIGITS 18
/* Spreadsheets keep no more, so a longer row of digits was never meant as a number. */
#define MAX_COUNTED_DIGITS 15

/* Only these may stand before a number, or "INV 123" would be one. */
static const char currencies[] =
    " AED ARS AUD BGN BRL BTC CAD CHF CLP CNY COP CZK DKK EGP EUR GBP HKD HUF IDR ILS INR ISK JPY"
    " KRW MXN MYR NGN NOK NZD PEN PHP PLN RMB RON RUB SAR SEK SGD THB TL TRY TWD UAH USD VND ZAR"
    " Fr Ft Kč Rp Rs kr lei zł руб 円 元 ";
static const char measures[] = " cm ft g GB h ha kcal kg km kW kWh l L lb lbs m m² m³ MB mg mi min"
                               " ml mm ms oz pcs s °C °F ";

gboolean
loam_is_listed (const char *word, gsize length, const char *list)
{
  char padded[24] = " ";

  if (length == 0 || length > sizeof padded - 3)
    return FALSE;
  memcpy (padded + 1, word, length);
  padded[length + 1] = ' ';
  return strstr (list, padded) != NULL;
}

static gsize
word_length (const char *text)
{
  gsize length = 0;

  while (g_ascii_isalpha (text[length]) || (guchar) text[length] >= 0x80)
    length++;
  return length;
}

gboolean
loam_has_word (const char *text, const char *list)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);

  for (const char *at = lower; *at != '\0'; at += MAX (word_length (at), 1))
    if (loam_is_listed (at, word_length (at), list))
      return TRUE;
  return FALSE;
}

gboolean
loam_is_placeholder (const char *text)
{
  static const char *const placeholders[] = { "-",  "--",  "–",    "—",    "n/a", "#n/a", "n.a.",
                                              "na", "nan", "null", "none", "nil", "\\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (placeholders); i++)
    if (g_ascii_tolower (*text) == *placeholders[i]
        && g_ascii_strcasecmp (text, placeholders[i]) == 0)
      return TRUE;
  return FALSE;
}

static gsize
currency_length (const char *text)
{
  gsize length = 0;

  /* R$, US$ */
  while (length < 2 && g_ascii_isupper (text[length]))
    length++;
  if (text[length] == '$')
    return length + 1;
  if ((guchar) *text >= 0x80
      && g_unichar_type (g_utf8_get_char (text)) == G_UNICODE_CURRENCY_SYMBOL)
    return g_utf8_next_char (text) - text;
  length = word_length (text);
  return length <= 6 && loam_is_listed (text, length, currencies) ? length + (text[length] == '.')
                                                                  : 0;
}

gsize
loam_unit_length (const char *text)
{
  gsize length = *text == '%' ? 1 : currency_length (text);

  if (length == 0 && loam_is_listed (text, word_length (text), measures))
    return word_length (text);
  return length;
}

/* ---- What stands around the digits ---- */

typedef struct {
  guint n_signs;
  gboolean is_negative;
  gboolean is_open; /* a bracket */
  LoamMark mark;
} Sign;

static gsize
minus_length (const char *text)
{
  if (*text == '-')
    return 1;
  return *text == '\xE2' && (g_str_has_prefix (text, "−") || g_str_has_prefix (text, "–")) ? 3 : 0;
}

/* How statements end a debit or a credit. The letters are Brazil's and Germany's. */
static LoamMark
find_mark (const char *at)
{
  if (g_ascii_strcasecmp (at, "DR") == 0 || g_ascii_strcasecmp (at, "(DR)") == 0)
    return LOAM_MARK_DEBIT;
  if (g_ascii_strcasecmp (at, "CR") == 0 || g_ascii_strcasecmp (at, "(CR)") == 0)
    return LOAM_MARK_CREDIT;
  if (at[1] != '\0')
    return LOAM_MARK_NONE;
  return *at == 'D' || *at == 'S'   ? LOAM_MARK_SHORT_DEBIT
         : *at == 'C' || *at == 'H' ? LOAM_MARK_SHORT_CREDIT
                                    : LOAM_MARK_NONE;
}

static gsize
take_sign (const char *at, gboolean is_after, Sign *sign)
{
  LoamMark mark = is_after ? find_mark (at) : LOAM_MARK_NONE;
  gboolean opens = *at == '(' && !is_after;
  gsize length = mark != LOAM_MARK_NONE ? strlen (at) : *at == '+' || opens ? 1 : minus_length (at);

  if (*at == ')' && is_after && sign->is_open) {
    sign->is_open = FALSE;
    return 1;
  }
  if (length > 0) {
    sign->n_signs++;
    sign->mark = mark != LOAM_MARK_NONE ? mark : LOAM_MARK_SIGN;
    sign->is_negative = *at != '+' && mark != LOAM_MARK_CREDIT && mark != LOAM_MARK_SHORT_CREDIT;
    sign->is_open |= opens;
  }
  return length;
}

/* Skips signs, spaces and one unit, in any order. */
static const char *
skip_trimmings (const char *at, gboolean is_after, Sign *sign, char *unit)
{
  while (*at != '\0' && !g_ascii_isdigit (*at)) {
    gsize length = *at == ' ' ? 1 : take_sign (at, is_after, sign);

    if (length == 0 && *unit == '\0') {
      length = is_after || *at == '%' ? loam_unit_length (at) : currency_length (at);
      memcpy (unit, at, length);
      unit[length] = '\0';
    }
    if (length == 0)
      break;
    at += length;
  }
  return at;
}

/* ---- The digits ---- */

static gsize
mark_length (const char *at)
{
  if (*at == '.' || *at == ',' || *at == ' ' || *at == '\'')
    return 1;
  return *at == '\xE2' && g_str_has_prefix (at, "’") ? 3 : 0;
}

static const char *
find_end_of_digits (const char *at)
{
  while (g_ascii_isdigit (at[mark_length (at)]))
    at += mark_length (at) + 1;
  return at;
}

/* Groups have three digits, or in India two, but for the last. */
static gboolean
is_well_grouped (const char *at, const char *end)
{
  char mark = '\0';
  gsize run = 0;

  for (gboolean starts_with_zero = *at == '0'; at < end; at += MAX (mark_length (at), 1)) {
    if (g_ascii_isdigit (*at)) {
      run++;
      continue;
    }
    if (starts_with_zero || run == 0 || run > 3)
      return FALSE;
    if (mark != '\0' && (*at != mark || run < (mark == ',' ? 2 : 3)))
      return FALSE;
    mark = *at;
    run = 0;
  }
  return mark == '\0' || run == 3;
}

static LoamCell
read_digits (const char *at, const char *end, char decimal_mark, int exponent)
{
  LoamCell cell = { LOAM_CELL_NUMBER };
  const char *mark = memchr (at, decimal_mark, end - at);
  int n_digits = 0;

  if (!is_well_grouped (at, mark ? mark : end))
    return (LoamCell){ LOAM_CELL_EMPTY };
  for (; at < end; at++) {
    gboolean is_decimal = mark && at > mark;

    if (!g_ascii_isdigit (*at)) {
      if (is_decimal)
        return (LoamCell){ LOAM_CELL_EMPTY };
    } else if (n_digits < MAX_DIGITS) {
      cell.digits = cell.digits * 10 + (*at - '0');
      n_digits += cell.digits > 0;
      exponent -= is_decimal;
    } else {
      exponent += !is_decimal;
    }
  }
  /* Beyond the range of a double. */
  if (ABS (exponent + n_digits) > 308)
    return (LoamCell){ LOAM_CELL_EMPTY };
  cell.exponent = (gint16) exponent;
  return cell;
}

static const char *
read_exponent (const char *at, int *exponent)
{
  const char *digits = at + 1;
  gsize length;

  if (*at != 'e' && *at != 'E')
    return at;
  digits += *digits == '+' || *digits == '-';
  length = strspn (digits, "0123456789");
  if (length == 0 || length > 3)
    return at;
  *exponent = (int) g_ascii_strtoll (at + 1, NULL, 10);
  return digits + length;
}

/* A dash for no cents is not a minus: Fr. 12.-, 12,- €, Rs. 12/- */
static const char *
skip_no_cents (const char *at)
{
  gsize length = *at == '.' || *at == ',' || *at == '/' ? minus_length (at + 1) : 0;

  return length > 0 ? at + 1 + length + (at[1 + length] == '-') : at;
}

static gboolean
has_cents (const char *start, const char *end)
{
  return end - start > 3 && (end[-3] == ',' || end[-3] == '.');
}

static gboolean
is_code (const char *text, const char *start, const char *end, const Sign *sign)
{
  gsize run = strspn (start, "0123456789");
  gboolean is_whole = start + run == end;

  /* Amounts that are padded to a width have a sign or cents. */
  if (*start == '0' && run > 1)
    return !sign->is_negative && (is_whole || run < 4);
  /* With a plus, a telephone number. */
  return is_whole && *end == '\0' && run > (*text == '+' ? 8 : MAX_COUNTED_DIGITS);
}

static gboolean
read_narrow (const char *text, LoamValueReading *reading)
{
  Sign sign = { 0 };
  const char *start;
  const char *end;
  int exponent = 0;

  reading->unit[0] = '\0';
  start = skip_trimmings (text, FALSE, &sign, reading->unit);
  end = find_end_of_digits (start);
  if (end == start
      || *skip_trimmings (skip_no_cents (read_exponent (end, &exponent)), TRUE, &sign,
                          reading->unit)
             != '\0'
      || sign.n_signs > 1 || sign.is_open
      || (sign.mark >= LOAM_MARK_SHORT_DEBIT && !has_cents (start, end)))
    return FALSE;

  reading->mark = sign.mark;
  reading->is_digits = start == text && text[strspn (text, "0123456789")] == '\0';
  reading->is_code = is_code (text, start, end, &sign);
  for (int way = 0; way < 2; way++) {
    reading->ways[way] = read_digits (start, end, ".,"[way], exponent);
    if (sign.is_negative)
      reading->ways[way].digits *= -1;
  }
  return reading->ways[0].kind != LOAM_CELL_EMPTY || reading->ways[1].kind != LOAM_CELL_EMPTY;
}

gboolean
loam_read_number (const char *text, LoamValueReading *reading)
{
  g_autofree char *narrow = NULL;

  /* East Asian keyboards type full-width digits and signs, which all start with this byte. */
  if (*text == '\xEF' && strlen (text) < 100)
    narrow = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  return read_narrow (narrow ? narrow : text, reading);
}
