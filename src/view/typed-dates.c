/* A typed date or time of day. Both are first respelt as a table's cell would have them. */
#include "formats/dates.h"
#include "loam-locale.h"
#include "view/typed.h"

#include <langinfo.h>

#define MAX_LENGTH 200

static char *
dup_folded_item (nl_item item)
{
  g_autofree char *text = g_locale_to_utf8 (nl_langinfo (item), -1, NULL, NULL, NULL);

  return g_strstrip (g_utf8_casefold (text ? text : "", -1));
}

/* ---- Dates ---- */

/* Replaces the longest of the locale's names for months or weekdays that is in the text. Names
 * such as "3月" are left, because their digits say it all. */
static void
replace_name (GString *text, const nl_item *firsts, int count, const char *const *english)
{
  g_autofree char *best = g_strdup ("");
  int best_index = 0;

  for (int i = 0; i < 2 * count; i++) {
    g_autofree char *name = dup_folded_item (firsts[i / count] + i % count);

    if (strlen (name) > strlen (best) && !g_ascii_isdigit (*name) && strstr (text->str, name)) {
      g_free (best);
      best = g_steal_pointer (&name);
      best_index = i % count;
    }
  }
  if (*best != '\0')
    g_string_replace (text, best, english ? english[best_index] : " ", 1);
}

/* Its numbers and English names. Words in other scripts, such as those
 * for "year" and "day", only set them apart. */
static GPtrArray *
split_date (const char *text)
{
  static const char *const months[] = { " JAN ", " FEB ", " MAR ", " APR ", " MAY ", " JUN ",
                                        " JUL ", " AUG ", " SEP ", " OCT ", " NOV ", " DEC " };
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autoptr (GString) english = g_string_new (folded);
  GPtrArray *parts = g_ptr_array_new_null_terminated (4, g_free, TRUE);

  replace_name (english, (nl_item[]){ MON_1, ABMON_1 }, 12, months);
  replace_name (english, (nl_item[]){ DAY_1, ABDAY_1 }, 7, NULL);
  for (char *at = english->str; *at != '\0'; at++)
    if (!g_ascii_isalnum (*at) && (strchr ("-/.,", *at) || (guchar) *at >= 0x80))
      *at = ' ';

  g_auto (GStrv) words = g_strsplit (english->str, " ", -1);

  for (char **word = words; *word; word++)
    if (**word != '\0')
      g_ptr_array_add (parts, g_strdup (*word));
  return parts;
}

static gboolean
is_month_first (void)
{
  const char *format = nl_langinfo (D_FMT);

  return strcspn (format, "mbBFD") < strcspn (format, "de");
}

static char *
respell_date (const char *text, int year)
{
  g_autoptr (GPtrArray) parts = split_date (text);
  g_autofree char *joined = g_strjoinv ("/", (char **) parts->pdata);

  if (parts->len == 2)
    return g_strdup_printf ("%s/%d", joined, year);
  if (parts->len == 3 && loam_locale_is_year_first () && strspn (joined, "0123456789") == 2
      && strlen (parts->pdata[2]) <= 2)
    return g_strconcat ("20", joined, NULL);
  return g_steal_pointer (&joined);
}

gboolean
loam_typed_read_date (const char *typed, int year, LoamCell *date)
{
  g_autofree char *text = loam_typed_dup_plain (typed, MAX_LENGTH);
  g_autofree char *respelt = text ? respell_date (text, year) : NULL;
  LoamValueReading reading;
  /* Where the month comes first it is followed by a slash, so 5.1.27 is in January there too. */
  int way = is_month_first () && (loam_locale_is_year_first () || !text || !strchr (text, '.'));

  if (!text || !(loam_read_date (respelt, &reading) || loam_read_date (text, &reading)))
    return FALSE;
  *date = reading.ways[reading.ways[way].kind != LOAM_CELL_EMPTY ? way : !way];
  return TRUE;
}

GDateTime *
loam_locale_parse_date (const char *text)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  LoamCell date;

  return loam_typed_read_date (text, g_date_time_get_year (now), &date)
             ? g_date_time_new_utc (date.year, date.month, date.day, 0, 0, 0)
             : NULL;
}

/* ---- Times ---- */

/* Takes the locale's word for a half of the day out of the text, wherever it stands. */
static gboolean
take_half (GString *text, nl_item item)
{
  g_autofree char *word = dup_folded_item (item);

  return *word != '\0' && g_string_replace (text, word, "", 1) > 0;
}

/* 9, 930, 9.30, 9h30 and 9:30 p.m. all become such as "9:30:00 pm". */
static char *
respell_time (const char *typed)
{
  static GRegex *regex;
  g_autofree char *folded = g_utf8_casefold (typed, -1);
  g_autoptr (GString) text = g_string_new (folded);
  const char *half = take_half (text, PM_STR) ? "p" : take_half (text, AM_STR) ? "a" : "";
  g_auto (GStrv) parts = loam_typed_match (
      &regex,
      "^ *(\\d\\d?)(?: ?[:.h ]? ?(\\d\\d)(?:[:.](\\d\\d))?)? *(?:([ap])\\.? ?(?:m\\.?)?|h|uhr)? *$",
      text->str);

  if (g_str_equal (folded, "noon") || g_str_equal (folded, "midnight"))
    return g_strdup (*folded == 'n' ? "12:00" : "0:00");
  if (!parts)
    return NULL;
  half = *parts[4] != '\0' ? parts[4] : half;
  return g_strdup_printf ("%s:%s:%s%s%s", parts[1], *parts[2] != '\0' ? parts[2] : "00",
                          *parts[3] != '\0' ? parts[3] : "00", half, *half != '\0' ? "m" : "");
}

gboolean
loam_typed_read_time (const char *typed, guint *second)
{
  g_autofree char *text = loam_typed_dup_plain (typed, MAX_LENGTH);
  g_autofree char *respelt = text ? respell_time (text) : NULL;
  LoamCell cell = { .offset = LOAM_CELL_NO_OFFSET };

  if (!respelt || !loam_read_time (respelt, &cell))
    return FALSE;
  *second = cell.second;
  return TRUE;
}
