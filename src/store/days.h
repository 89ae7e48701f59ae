/* The days on which a world was open for writing. Those on which someone other than a routine or a
 * card acted are its days of use, by which history grows old. A date is a number of days since
 * 1970, in UTC. */
#pragma once

#include "store/store-private.h"

static inline gint64
loam_days_today (LoamStore *store)
{
  return loam_store_now (store) / G_TIME_SPAN_DAY;
}

/* Given the dates (of gint64) of some things in the order in which they were made, answers how many
 * of the first have been followed by that many days. A day follows a thing if it came later,
 * has a later date, and is not after the last date: so a date counts once, and one that a wrong
 * clock gave does not count after the clock is right again. "counts" has a gint64 for each date,
 * which is 0 if it is no such day; with NULL all are. */
guint loam_days_count_outlived (const GArray *dates, const GArray *counts, guint n_days,
                                gint64 last_date);

/* ---- Inside a transaction ---- */

void loam_days_note (LoamDb *db, gint64 today);
/* Whether the clock has jumped to get to today, which has been noted. It may then be wrong, so
 * nothing old is deleted before the next day. */
gboolean loam_days_is_doubtful (LoamDb *db, gint64 today);
/* Of gint64: the dates of the last days of use before today, that many at most. */
GArray *loam_days_list_used (LoamDb *db, guint n_days, gint64 today);
/* Forgets the days that n_days whole days of use have followed. Answers the id after their last
 * entry of history, or 0 if they have none. */
gint64 loam_days_expire (LoamDb *db, guint n_days, gint64 today);
