#include "loam-locale.h"

#include <langinfo.h>
#include <limits.h>
#include <locale.h>

#define DIGITS "0123456789"

static char *
dup_item (nl_item item)
{
  char *text = g_locale_to_utf8 (nl_langinfo (item), -1, NULL, NULL, NULL);

  return text ? text : g_strdup ("");
}

/* ---- Dates ---- */

/* The C locale stands for no preference. */
static gboolean
has_dates (void)
{
  const char *name = setlocale (LC_TIME, NULL);

  return strcmp (name, "C") != 0 && !g_str_has_prefix (name, "C.");
}

gboolean
loam_locale_is_year_first (void)
{
  const char *format = nl_langinfo (D_FMT);

  return strcspn (format, "yYF") < strcspn (format, "dembBD");
}

/* German has a point after the day, as in 4. Jan. Russian has one only between figures. */
static gboolean
has_point_after_day (void)
{
  const char *in_words = nl_langinfo (_DATE_FMT);

  return strstr (in_words, "d. %") || strstr (in_words, "e. %");
}

/* Locales have a format only for a whole date, mostly in figures. Ours are made in its order. A
 * month whose name has a number in it is no easier to read than the number. */
static void
append_day_format (GString *format, LoamShown shown)
{
  g_autofree char *whole = has_dates () ? dup_item (D_FMT) : g_strdup ("%-d %b %Y");
  gboolean is_day_first = strcspn (whole, "de") < strcspn (whole, "mbBFD");
  const char *day = !is_day_first ? "%b %-d" : has_point_after_day () ? "%-d. %b" : "%-d %b";

  if ((shown & LOAM_SHOW_DAY) == 0)
    g_string_append (format, g_ascii_strncasecmp (whole, "%Y", 2) == 0 ? "%Y %b" : "%b %Y");
  else if ((shown & LOAM_SHOW_YEAR) == 0)
    g_string_append (format, day);
  else if ((shown & LOAM_SHOW_FIGURES) || loam_locale_is_year_first ()
           || strpbrk (nl_langinfo (ABMON_1), DIGITS))
    g_string_append (format, whole);
  else
    g_string_append_printf (format, "%s%s %%Y", day, is_day_first ? "" : ",");
  /* A year is written in full and counts from the common era, so that it reads back. */
  g_string_replace (format, "%Ey", "%Y", 0);
  g_string_replace (format, "%Oy", "%Y", 0);
  g_string_replace (format, "%y", "%Y", 0);
}

static const char *
clock_format (gboolean with_seconds)
{
  if (strpbrk (nl_langinfo (T_FMT), "rIl") && *nl_langinfo (PM_STR) != '\0')
    return with_seconds ? "%-I:%M:%S %p" : "%-I:%M %p";
  return with_seconds ? "%T" : "%R";
}

char *
loam_locale_format_time (GDateTime *time, LoamShown shown)
{
  g_autoptr (GString) format = g_string_new (shown & LOAM_SHOW_WEEKDAY ? "%a" : "");
  char *text;

  if (shown & (LOAM_SHOW_DAY | LOAM_SHOW_YEAR))
    append_day_format (g_string_append (format, format->len > 0 ? " " : ""), shown);
  if (shown & LOAM_SHOW_TIME) {
    g_string_append (format, format->len > 0 ? ", " : "");
    g_string_append (format, clock_format (shown & LOAM_SHOW_SECONDS));
  }
  text = g_date_time_format (time, format->str);
  /* GLib lacks the eras that a few locales count in. */
  return text ? text : g_date_time_format (time, shown & LOAM_SHOW_TIME ? "%F %R" : "%F");
}

/* The locale counts its first weekday from a date, which it answers as a number such as 19971130 in
 * the place of a pointer. */
GDateWeekday
loam_locale_first_weekday (void)
{
  union {
    const char *pointer;
    guint number;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };
  int from_sunday = (origin.number == 19971201) + *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) - 1;

  return has_dates () ? (GDateWeekday) ((from_sunday + 6) % 7 + 1) : G_DATE_MONDAY;
}

/* ---- Numbers ---- */

/* The locale lists the sizes of the groups from the right, and the last one repeats. */
static void
insert_group_marks (GString *text, gsize start, gsize end)
{
  g_autofree char *mark = dup_item (THOUSEP);

  for (const char *size = nl_langinfo (GROUPING);
       *size > 0 && *size < SCHAR_MAX && end - start > (gsize) *size; size += size[1] != '\0') {
    end -= *size;
    g_string_insert (text, (gssize) end, mark);
  }
}

static char *
respell (const char *plain, gsize most_ungrouped)
{
  gsize start = *plain == '-' || *plain == '+';
  gsize end = start + strspn (plain + start, DIGITS);
  gboolean has_point = plain[end] == '.' && g_ascii_isdigit (plain[end + 1]);
  const char *rest = plain + end + (has_point ? 1 + strspn (plain + end + 1, DIGITS) : 0);
  GString *text;

  if (end == start || end > 40 || rest[strspn (rest, " %")] != '\0')
    return g_strdup (plain);
  text = g_string_new (plain);
  if (has_point) {
    g_autofree char *mark = dup_item (RADIXCHAR);

    g_string_insert (g_string_erase (text, (gssize) end, 1), (gssize) end, mark);
  }
  if (end - start > most_ungrouped)
    insert_group_marks (text, start, end);
  return g_string_free (text, FALSE);
}

char *
loam_locale_format_number (const char *plain, gboolean grouped)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;

  /* Smalltalk prints a million with an exponent, which is wrong for an amount of money. */
  if (grouped && strchr (plain, 'e')) {
    double number = g_ascii_strtod (plain, &end);

    if (*end == '\0' && ABS (number) >= 1 && ABS (number) < 1e15)
      plain = g_ascii_formatd (buffer, sizeof buffer, "%.15g", number);
  }
  return respell (plain, grouped ? 4 : G_MAXSIZE);
}

char *
loam_locale_format_amount (const char *plain)
{
  return respell (plain, 3);
}
