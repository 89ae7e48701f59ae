/* The days on which a world was open for writing. Those on which someone other than a routine or a
 * card acted are "days of use", which measure the age of history. A date is a number of days since
 * 1970, in UTC. */
#pragma once

#include "store/store-private.h"

static inline gint64
loam_days_today (void)
{
  return st_clock_now () / G_TIME_SPAN_DAY;
}

/* Answers how many of the oldest items have been followed by n_days days. "dates" (of gint64) has
 * the items' dates in order of creation. A day follows an item if it comes later in the list, has a
 * later date, and is not after last_date. So each date counts once, and a future date from a wrong
 * clock stops counting once the clock is corrected. A date is skipped if its gint64 in "counts" is
 * 0; "counts" may be NULL. */
guint loam_days_count_outlived (const GArray *dates, const GArray *counts, guint n_days,
                                gint64 last_date);

/* ---- Inside a transaction ---- */

void loam_days_note (LoamDb *db, gint64 today);
/* Whether the clock jumped to reach today, which must already be recorded. The clock may then be
 * wrong, so nothing old is deleted before the next day. */
gboolean loam_days_is_doubtful (LoamDb *db, gint64 today);
/* Of gint64: the dates of the last days of use before today, that many at most. */
GArray *loam_days_list_used (LoamDb *db, guint n_days, gint64 today);
/* Forgets the days that n_days whole days of use have followed. Answers the id after their last
 * entry of history, or 0 if they have none. */
gint64 loam_days_expire (LoamDb *db, guint n_days, gint64 today);
