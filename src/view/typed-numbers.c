/* A typed number: all that a table's cell may hold, and also 2.5k, 3 million and 1 1/2. */
#include "loam-locale.h"
#include "view/typed.h"

#include <langinfo.h>

#define MAX_NUMBER_LENGTH 400
#define MAX_PROSE_LENGTH 100000

#define MULTIPLE "(?:[kKM]|m|bn| ?(?i:thousand|million|billion|mio\\.?|mrd\\.?))(?![\\pL\\d²³])"
/* Only those that a decimal fraction holds exactly, so that 24/7 and 4/5 are none. */
#define FRACTION "(?:[¼½¾]|1/2|[13]/4|[1357]/8)(?![\\d/])"

/* A point marks thousands only where the locale says so, since number pads type one anywhere. */
static gboolean
prefers_comma (const char *text, char decimal_mark)
{
  if (decimal_mark != '\0')
    return decimal_mark == ',';
  return *nl_langinfo (RADIXCHAR) == ',' && (strchr (text, ',') || *nl_langinfo (THOUSEP) == '.');
}

static gboolean
read_plainly (const char *text, char decimal_mark, LoamTypedNumber *number)
{
  LoamValueReading reading;
  int way = prefers_comma (text, decimal_mark);

  /* A lone letter is a sign only in a column that also has its opposite. */
  if (!loam_read_number (text, &reading) || reading.mark >= LOAM_MARK_SHORT_DEBIT)
    return FALSE;
  number->cell = reading.ways[reading.ways[way].kind != LOAM_CELL_EMPTY ? way : !way];
  g_strlcpy (number->unit, reading.unit, sizeof number->unit);
  return TRUE;
}

static int
power_of (const char *multiple)
{
  g_autofree char *word = g_strstrip (g_ascii_strdown (multiple, -1));

  if (*word == 'k' || *word == 't')
    return 3;
  return *word == 'b' || g_str_has_prefix (word, "mrd") ? 9 : 6;
}

/* A small m is a million only beside a currency: $2m, but 2m of rope. */
static gboolean
read_multiple (const char *text, char decimal_mark, LoamTypedNumber *number)
{
  static GRegex *regex;
  g_auto (GStrv) parts = loam_typed_match (&regex, "^(.*\\d)(" MULTIPLE ")(.*)$", text);
  g_autofree char *rest = parts ? g_strconcat (parts[1], parts[3], NULL) : NULL;

  if (!rest || !read_plainly (rest, decimal_mark, number)
      || (g_str_equal (parts[2], "m") && *number->unit == '\0'))
    return FALSE;
  number->cell.exponent = (gint16) (number->cell.exponent + power_of (parts[2]));
  return TRUE;
}

static gboolean
read_fraction (const char *text, LoamTypedNumber *number)
{
  static GRegex *regex;
  g_auto (GStrv) parts =
      loam_typed_match (&regex, "^(\\D*?)(?:(\\d+)(?: |(?=\\D)))?(" FRACTION ")(\\D*)$", text);

  if (!parts)
    return FALSE;

  /* This spells ½ as a digit, a slash and a digit. */
  g_autofree char *fraction = g_utf8_normalize (parts[3], -1, G_NORMALIZE_NFKD);
  int thousandths = 1000 * (*fraction - '0') / (fraction[strlen (fraction) - 1] - '0');
  g_autofree char *decimal =
      g_strdup_printf ("%s%s.%d%s", parts[1], parts[2], thousandths, parts[4]);

  return read_plainly (decimal, '.', number);
}

/* On the way to 12.5 a person types "12.", and may stop there. */
static gboolean
read_unfinished (const char *text, char decimal_mark, LoamTypedNumber *number)
{
  gsize length = strlen (text);
  g_autofree char *start = g_strndup (text, MAX (length, 1) - 1);

  return length > 1 && strchr (".,", text[length - 1]) && g_ascii_isdigit (text[length - 2])
         && read_plainly (start, decimal_mark, number);
}

static gboolean
read_number (const char *text, char decimal_mark, LoamTypedNumber *number)
{
  return read_plainly (text, decimal_mark, number) || read_unfinished (text, decimal_mark, number)
         || read_multiple (text, decimal_mark, number) || read_fraction (text, number);
}

gboolean
loam_typed_read_number (const char *typed, char decimal_mark, LoamTypedNumber *number)
{
  g_autofree char *text = loam_typed_dup_plain (typed, MAX_NUMBER_LENGTH);

  return text && read_number (text, decimal_mark, number);
}

gboolean
loam_locale_parse_number (const char *text, double *number)
{
  LoamTypedNumber typed;

  if (!loam_typed_read_number (text, '\0', &typed))
    return FALSE;
  *number = loam_cell_to_double (&typed.cell);
  return TRUE;
}

/* ---- Among words ---- */

/* A minus counts if it starts a word and touches the amount: not in "A-4" or in "rent - 500". */
#define SIGN "(?:(?<![\\pL\\d])[-−–])?"
#define CURRENCY "(?:[A-Z]{0,2}\\p{Sc} ?|(?:EUR|USD|GBP|CHF) ?)?"
#define DIGITS                                                                                       \
  "(?:\\d+ ?(?!(?<=\\d)\\d)" FRACTION "|" FRACTION "|(?:(?<![\\pL\\d.,])[.,])?\\d+(?:[.,'’]\\d+| " \
  "\\d{3}(?!\\d))*(?:[eE][-+]?\\d{1,2}(?![\\pL\\d]))?)"

/* What looks like one number may be several, as "2026 100" and "1.2.3" are. The first then counts.
 */
static gboolean
read_start (char *text, LoamTypedNumber *number)
{
  char *digits = strpbrk (text, "0123456789");

  if (!digits)
    return FALSE;
  digits[strcspn (digits, " ")] = '\0';
  if (read_number (text, '\0', number))
    return TRUE;
  digits[strspn (digits, "0123456789")] = '\0';
  return read_number (text, '\0', number);
}

static gboolean
find_number (const char *text, LoamTypedNumber *number)
{
  static GRegex *regex;
  g_auto (GStrv) parts =
      loam_typed_match (&regex, SIGN CURRENCY SIGN DIGITS "(?:" MULTIPLE "(?: ?\\p{Sc})?)?", text);

  return parts && (read_number (parts[0], '\0', number) || read_start (parts[0], number));
}

gboolean
loam_typed_find_number (const char *typed, LoamTypedNumber *number)
{
  g_autofree char *text = loam_typed_dup_plain (typed, MAX_PROSE_LENGTH);

  /* Brackets and a minus at the end are signs only if nothing else is said. */
  return loam_typed_read_number (text, '\0', number) || (text && find_number (text, number));
}
