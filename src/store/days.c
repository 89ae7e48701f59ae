/* The table has a row for each date, in the order in which the dates last came. A row's
 * "until" is the id after its last entry of history, and "used" says whether it was a day of use.
 * Both are set when the next day begins. An entry whose own day has no row is counted to a later
 * day, which can only make it last longer. */
#include "store/days.h"

guint
loam_days_count_outlived (const GArray *dates, const GArray *counts, guint n_days, gint64 last_date)
{
  g_autoptr (GHashTable) later = g_hash_table_new (g_int64_hash, g_int64_equal);
  for (guint i = dates->len; i-- > 0;) {
    gint64 *date = &g_array_index (dates, gint64, i), *other;
    guint age = 0;
    GHashTableIter iter;
    g_hash_table_iter_init (&iter, later);
    while (g_hash_table_iter_next (&iter, (gpointer *) &other, NULL))
      age += *other > *date;
    if (age >= n_days)
      return i + 1;
    if (*date <= last_date && (!counts || g_array_index (counts, gint64, i)))
      g_hash_table_add (later, date);
  }
  return 0;
}

/* As by LOAM_NOW. */
static gboolean
is_simulated (void)
{
  return st_clock_to_system (0) != 0;
}

void
loam_days_note (LoamDb *db, gint64 today)
{
  if (loam_db_get_int (db, "SELECT date = ? FROM days ORDER BY id DESC", DB_INT (today)))
    return;
  loam_db_run (db,
               "UPDATE days SET until = ifnull ((SELECT id + 1 FROM actions"
               "  WHERE id >= (SELECT max (until) FROM days) AND time / ?1 = days.date"
               "  ORDER BY id DESC), 0),"
               " used = used OR EXISTS (SELECT 1 FROM actions"
               "  WHERE id >= (SELECT max (until) FROM days) AND time / ?1 = days.date"
               "  AND actor NOT IN (?2, ?3))"
               " WHERE id = (SELECT max (id) FROM days)",
               DB_INT (G_TIME_SPAN_DAY), DB_TEXT (LOAM_ACTOR_ROUTINE), DB_TEXT (LOAM_ACTOR_CARD));
  loam_db_run (db,
               "REPLACE INTO days (date, simulated, until, used)"
               " VALUES (?1, ?2, 0, EXISTS (SELECT 1 FROM days WHERE date = ?1 AND used))",
               DB_INT (today), DB_INT (is_simulated ()));
}

/* A jump is measured against the gap before it, so that a world which is used once a month still
 * loses its oldest backups. Setting a command's clock is a jump however short it is. */
gboolean
loam_days_is_doubtful (LoamDb *db, gint64 today)
{
  g_autoptr (GArray) before = loam_db_list_ints (
      db, "SELECT date FROM days WHERE date BETWEEN 0 AND ? - 1 ORDER BY date DESC LIMIT 2",
      DB_INT (today));
  if (before->len == 0)
    return TRUE;

  gint64 last = g_array_index (before, gint64, 0);
  gint64 usual_gap = before->len > 1 ? last - g_array_index (before, gint64, 1) : 1;
  return today - last > 2 * usual_gap
         || (is_simulated ()
             && !loam_db_get_int (db, "SELECT simulated FROM days WHERE date = ?", DB_INT (last)));
}

GArray *
loam_days_list_used (LoamDb *db, guint n_days, gint64 today)
{
  return loam_db_list_ints (
      db, "SELECT date FROM days WHERE used AND date < ? ORDER BY date DESC LIMIT ?",
      DB_INT (today), DB_INT (n_days));
}

gint64
loam_days_expire (LoamDb *db, guint n_days, gint64 today)
{
  g_autoptr (GArray) dates = loam_db_list_ints (db, "SELECT date FROM days ORDER BY id");
  g_autoptr (GArray) used = loam_db_list_ints (db, "SELECT used FROM days ORDER BY id");
  guint n_outlived =
      used->len == dates->len ? loam_days_count_outlived (dates, used, n_days, today - 1) : 0;
  gint64 until =
      loam_db_get_int (db, "SELECT max (until) FROM (SELECT until FROM days ORDER BY id LIMIT ?)",
                       DB_INT (n_outlived));
  loam_db_run (db, "DELETE FROM days WHERE id IN (SELECT id FROM days ORDER BY id LIMIT ?)",
               DB_INT (n_outlived));
  return until;
}
