/* Dates and numbers as the user's locale writes them. This is for the screen alone: what is stored,
 * printed by a command, or given to Smalltalk or the model never comes from here. */
#pragma once

#include <glib.h>

/* NLS uses the same bits. */
typedef enum {
  LOAM_SHOW_WEEKDAY = 1 << 0,
  LOAM_SHOW_DAY = 1 << 1,  /* and the month */
  LOAM_SHOW_YEAR = 1 << 2, /* without the day: the month and the year */
  LOAM_SHOW_TIME = 1 << 3,
  LOAM_SHOW_SECONDS = 1 << 4,
  LOAM_SHOW_FIGURES = 1 << 5, /* the locale's own format for a date, which spreadsheets read */
  /* Every date is written in one of these two ways. The parts are for the ticks of an axis. */
  LOAM_SHOW_DATE = LOAM_SHOW_DAY | LOAM_SHOW_YEAR,
  LOAM_SHOW_MOMENT = LOAM_SHOW_DATE | LOAM_SHOW_TIME,
} LoamShown;

char *loam_locale_format_time (GDateTime *time, LoamShown shown);

gboolean loam_locale_is_year_first (void);

/* The day that weeks begin on. Without a locale, that is Monday. */
GDateWeekday loam_locale_first_weekday (void);

/* Localises a number such as "-1234.50" or "12.5%". Any other text is answered unchanged. Digits
 * are grouped only from five on, so that years are not. */
char *loam_locale_format_number (const char *plain, gboolean grouped);
/* The same for what cannot be a year, which is grouped from four digits on. */
char *loam_locale_format_amount (const char *plain);

/* Reads a number as a field does. The locale settles whether 1,250 is more than a thousand. */
gboolean loam_locale_parse_number (const char *text, double *number);
/* The same for a day, which is in this year unless it says otherwise. NULL if it is none. */
GDateTime *loam_locale_parse_date (const char *text);
