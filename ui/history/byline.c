#include "history/byline.h"

#include <glib/gi18n.h>

#include "loam-locale.h"
#include "loam-store.h"

static const char *
name_actor (const char *actor)
{
  if (g_str_equal (actor, LOAM_ACTOR_USER))
    return _ ("You");
  if (g_str_equal (actor, LOAM_ACTOR_REQUEST))
    return _ ("Request");
  if (g_str_equal (actor, LOAM_ACTOR_CARD))
    /* Translators: who made a change, where that was a card's own timer or the like. */
    return C_ ("author", "Automatic");
  return g_str_equal (actor, LOAM_ACTOR_ROUTINE) ? _ ("Routine") : actor;
}

char *
loam_byline_format_time (gint64 microseconds)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (microseconds / G_USEC_PER_SEC);

  if (!time)
    return g_strdup ("");
  if (g_date_time_get_year (time) == g_date_time_get_year (now)
      && g_date_time_get_day_of_year (time) == g_date_time_get_day_of_year (now))
    return loam_locale_format_time (time, LOAM_SHOW_TIME);
  return loam_locale_format_time (time, LOAM_SHOW_MOMENT);
}

char *
loam_byline_new (const char *actor, gint64 time)
{
  g_autofree char *when = loam_byline_format_time (time);

  return g_strdup_printf ("%s · %s", name_actor (actor), when);
}
