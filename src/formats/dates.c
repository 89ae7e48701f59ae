/* Dates as people write them: 2024-01-31  31/01/24  Jan 31st, 2024  31 de enero de 2024 9:30 pm */
#include "formats/dates.h"

#include <math.h>

#define SECONDS_A_DAY 86400

/* In English, Spanish, German, French, Italian, Portuguese and Dutch. */
static const char *const months[] = {
  " january enero januar jänner janvier gennaio janeiro januari ",
  " february febrero februar février fevrier febbraio fevereiro februari ",
  " march marzo märz maerz mrz mars março maart mrt ",
  " april abril avril aprile ",
  " may mayo mai maggio maio mei ",
  " june junio juni juin giugno junho ",
  " july julio juli juillet luglio julho ",
  " august agosto août aout augustus ",
  " september septiembre septembre settembre setembro ",
  " october octubre oktober octobre ottobre outubro ",
  " november noviembre novembre novembro ",
  " december diciembre dezember décembre decembre dicembre dezembro ",
};

static const char fillers[] = " monday tuesday wednesday thursday friday saturday sunday"
                              " st nd rd th er of de del 年 月 日 ";

LoamCell
loam_date_new (int year, int month, int day)
{
  if (year < 1000 || year > 9999 || month > 12 || day > 31 || !g_date_valid_dmy (day, month, year))
    return (LoamCell){ LOAM_CELL_EMPTY };
  return (LoamCell){ LOAM_CELL_DATE, .offset = LOAM_CELL_NO_OFFSET, .year = (gint16) year,
                     .month = month, .day = day };
}

LoamCell
loam_date_from_serial (double serial, gboolean from_1904)
{
  /* GLib's numbers for 30 December 1899 and 1 January 1904. */
  guint32 origin = from_1904 ? 695056 : 693594;
  gint64 seconds;
  LoamCell cell;
  GDate date;

  if (!(serial >= 0 && serial < 2900000))
    return (LoamCell){ LOAM_CELL_EMPTY };
  /* Spreadsheets count a 29 February 1900, which never was. */
  if (!from_1904 && serial < 60)
    origin++;
  seconds = llround (serial * SECONDS_A_DAY);
  g_date_clear (&date, 1);
  g_date_set_julian (&date, origin + seconds / SECONDS_A_DAY);
  cell = loam_date_new (g_date_get_year (&date), g_date_get_month (&date), g_date_get_day (&date));
  cell.second = seconds % SECONDS_A_DAY;
  if (cell.second != 0)
    cell.kind = LOAM_CELL_DATE_TIME;
  return cell;
}

/* The day, month and year, in the order in which they were written. */
typedef struct {
  int values[3];
  int widths[3]; /* in digits; 0 for the name of a month */
  int count;
  char mark; /* after the first */
} Parts;

static const char *
read_integer (const char *at, int max_width, int *value)
{
  for (*value = 0; max_width > 0 && g_ascii_isdigit (*at); max_width--)
    *value = *value * 10 + (*at++ - '0');
  return at;
}

/* The month whose name starts so, or 0. */
static int
find_month (const char *start)
{
  for (int i = 0; i < 12; i++)
    if (strstr (months[i], start))
      return strcmp (start, " jui") == 0 ? 0 : i + 1;
  return 0;
}

static const char *
read_word (const char *at, Parts *parts)
{
  char word[16] = " ";
  gsize length = 0;
  int month;

  for (; g_ascii_isalpha (*at) || (guchar) *at >= 0x80; at++) {
    if (++length == sizeof word - 1)
      return NULL;
    word[length] = g_ascii_tolower (*at);
    /* The capitals of Latin-1. */
    if (word[length - 1] == '\xC3')
      word[length] |= 0x20;
  }
  month = length >= 3 ? find_month (word) : 0;
  if (month == 0)
    return length >= 2 && strstr (fillers, word) ? at : NULL;
  parts->values[parts->count++] = month;
  return at;
}

static const char *
read_parts (const char *at, Parts *parts)
{
  while (at && parts->count < 3) {
    const char *start = at;

    if (!g_ascii_isdigit (*at)) {
      at = g_ascii_isalpha (*at) || (guchar) *at >= 0x80 ? read_word (at, parts) : NULL;
    } else {
      at = read_integer (at, 4, &parts->values[parts->count]);
      if (g_ascii_isdigit (*at))
        return NULL;
      parts->widths[parts->count++] = (int) (at - start);
      if (parts->count == 1)
        parts->mark = *at;
    }
    while (at && parts->count < 3 && *at != '\0' && strchr (" -/.,", *at))
      at++;
  }
  return at;
}

/* 24-01-15 has its year first in some countries, and is a sort code in another. 1.2.10 is a
 * version. Both stay text. */
static gboolean
has_plain_year (const Parts *parts)
{
  if (parts->mark == ' ' || parts->mark == ',')
    return FALSE;
  return parts->widths[2] == 4 || parts->mark == '/'
         || (parts->mark == '.' && parts->widths[0] == 2 && parts->widths[1] == 2);
}

static void
arrange (const Parts *parts, LoamCell *ways)
{
  const int *values = parts->values;
  const int *widths = parts->widths;
  /* Two digits are 1969 to 2068, as in POSIX. */
  int year = widths[2] == 2 ? values[2] + (values[2] < 69 ? 2000 : 1900) : values[2];

  ways[0] = ways[1] = (LoamCell){ LOAM_CELL_EMPTY };
  if (widths[2] == 0 || widths[0] + widths[1] == 0)
    return;
  if (widths[0] == 4) {
    if (parts->mark != ' ' || widths[1] == 0)
      ways[0] = ways[1] = loam_date_new (values[0], values[1], values[2]);
  } else if (widths[0] == 0) {
    ways[0] = ways[1] = loam_date_new (year, values[0], values[1]);
  } else if (widths[1] == 0) {
    ways[0] = ways[1] = loam_date_new (year, values[1], values[0]);
  } else if (has_plain_year (parts)) {
    ways[0] = loam_date_new (year, values[1], values[0]);
    ways[1] = loam_date_new (year, values[0], values[1]);
  }
}

static const char *
read_offset (const char *at, gint16 *offset)
{
  int sign;
  int hours;
  int minutes;

  at += *at == ' ';
  if (*at == 'Z' || g_str_has_prefix (at, "UTC") || g_str_has_prefix (at, "GMT")) {
    *offset = 0;
    at += *at == 'Z' ? 1 : 3;
  }
  if ((*at != '+' && *at != '-') || !g_ascii_isdigit (at[1]))
    return at;
  sign = *at == '-' ? -1 : 1;
  at = read_integer (at + 1, 2, &hours);
  at = read_integer (at + (*at == ':'), 2, &minutes);
  *offset = (gint16) (sign * (hours * 60 + minutes));
  return hours <= 18 && minutes < 60 ? at : NULL;
}

gboolean
loam_read_time (const char *at, LoamCell *cell)
{
  int hour;
  int minute;
  int second = 0;

  at += *at == 'T' ? 1 : strspn (at, ", ");
  at = read_integer (at + (g_str_has_prefix (at, "at ") ? 3 : 0), 2, &hour);
  if (*at != ':' || !g_ascii_isdigit (at[1]))
    return FALSE;
  at = read_integer (at + 1, 2, &minute);
  if (*at == ':')
    at = read_integer (at + 1, 2, &second);
  if (*at == '.' || *at == ',')
    at += 1 + strspn (at + 1, "0123456789");
  at += *at == ' ';
  if (hour <= 12
      && (g_ascii_strncasecmp (at, "am", 2) == 0 || g_ascii_strncasecmp (at, "pm", 2) == 0)) {
    hour = hour % 12 + (g_ascii_tolower (*at) == 'p' ? 12 : 0);
    at += 2;
  }
  at = read_offset (at, &cell->offset);
  cell->second = hour * 3600 + minute * 60 + second;
  if (cell->second != 0 || cell->offset != LOAM_CELL_NO_OFFSET)
    cell->kind = LOAM_CELL_DATE_TIME;
  return at && *at == '\0' && hour < 24 && minute < 60 && second < 60;
}

gboolean
loam_read_date (const char *text, LoamValueReading *reading)
{
  Parts parts = { 0 };
  const char *rest = read_parts (text, &parts);

  if (!rest)
    return FALSE;
  if (*rest == '.' || (*rest == '\xE6' && g_str_has_prefix (rest, "日")))
    rest = g_utf8_next_char (rest);
  *reading = (LoamValueReading){ 0 };
  arrange (&parts, reading->ways);
  for (int way = 0; way < 2 && *rest != '\0'; way++)
    if (reading->ways[way].kind != LOAM_CELL_EMPTY && !loam_read_time (rest, &reading->ways[way]))
      return FALSE;
  return reading->ways[0].kind != LOAM_CELL_EMPTY || reading->ways[1].kind != LOAM_CELL_EMPTY;
}
