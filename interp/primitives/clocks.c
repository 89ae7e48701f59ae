/* The clocks and the time zone database. */
#include "primitives/numbers.h"
#include "st-changes.h"

/* GLib extends a zone's rules up to the year 2999, and its calendar starts with the year 1. */
#define EARLIEST_SECOND INT64_C (-62135596800)
#define LATEST_SECOND INT64_C (32472144000)
#define SECONDS_IN_400_YEARS (INT64_C (146097) * 86400)

/* Longer than any name in the database. */
#define MAX_ZONE_NAME 64

static _Atomic gint64 clock_offset;

gint64
st_clock_now (void)
{
  return g_get_real_time () + clock_offset;
}

void
st_clock_set (gint64 now)
{
  clock_offset = now - g_get_real_time ();
}

gint64
st_clock_to_system (gint64 time)
{
  return time - clock_offset;
}

/* Microseconds since 1970 began in UTC. Only this and the next read the wall clock. */
static StValue
time_now (StVm *vm, const StValue *args)
{
  st_reads_note_fleeting (vm);
  return st_integer_new (vm, st_clock_now ());
}

/* Seconds, for today's date. What depends only on that can be remembered until midnight. */
static StValue
time_for_date (StVm *vm, const StValue *args)
{
  return st_integer_new (vm, st_clock_now () / G_USEC_PER_SEC);
}

static StValue
time_monotonic (StVm *vm, const StValue *args)
{
  return st_integer_new (vm, g_get_monotonic_time ());
}

/* GLib would open any path that it is given, and read a rule or an offset from any other text. */
static gboolean
is_zone_name (const char *name)
{
  if (!g_ascii_isupper (name[0]))
    return FALSE;
  for (const char *c = name; *c != '\0'; c++)
    if (!g_ascii_isalnum (*c) && !strchr ("/_+-", *c))
      return FALSE;

  const char *folder = g_getenv ("TZDIR");
  g_autofree char *path = g_build_filename (folder ? folder : "/usr/share/zoneinfo", name, NULL);
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) || g_str_equal (name, "UTC");
}

typedef struct {
  GHashTable *named;
  GTimeZone *local;
  gint64 local_read_at;
} Zones;

static void
zones_free (gpointer data)
{
  Zones *zones = data;
  g_hash_table_unref (zones->named);
  g_clear_pointer (&zones->local, g_time_zone_unref);
  g_free (zones);
}

/* Reading a zone takes far longer than asking it, so each thread keeps those that it has read. */
static Zones *
get_zones (void)
{
  static GPrivate key = G_PRIVATE_INIT (zones_free);
  Zones *zones = g_private_get (&key);

  if (!zones) {
    zones = g_new0 (Zones, 1);
    zones->named =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_time_zone_unref);
    g_private_set (&key, zones);
  }
  return zones;
}

/* The user may travel while the world runs, so the answer is good for a second. */
static GTimeZone *
local_zone (void)
{
  Zones *zones = get_zones ();
  gint64 now = g_get_monotonic_time ();

  if (!zones->local || now - zones->local_read_at > G_USEC_PER_SEC) {
    GTimeZone *zone = g_time_zone_new_local ();
    g_clear_pointer (&zones->local, g_time_zone_unref);
    zones->local = zone;
    zones->local_read_at = now;
  }
  return zones->local;
}

/* The name is nil for the local zone. Answers NULL for an unknown one. */
static GTimeZone *
find_zone (StValue name)
{
  if (name == ST_NIL)
    return local_zone ();
  if (!st_is_string (name) || st_string_length (name) > MAX_ZONE_NAME)
    return NULL;

  g_autofree char *text = st_string_dup (name);
  GHashTable *named = get_zones ()->named;
  GTimeZone *zone = g_hash_table_lookup (named, text);
  if (zone || strstr (text, "//") || !is_zone_name (text))
    return zone;

  zone = g_time_zone_new_identifier (text);
  if (zone)
    g_hash_table_insert (named, g_steal_pointer (&text), zone);
  return zone;
}

/* Finds the zone named by args[1] and its interval at the Unix time args[2]. */
static GTimeZone *
find_interval (const StValue *args, int *interval)
{
  GTimeZone *zone = find_zone (args[1]);
  if (!zone || !st_is_int (args[2]))
    return NULL;

  /* The calendar, and with it every rule, repeats after 400 years. */
  gint64 second = MAX (st_int_value (args[2]), EARLIEST_SECOND);
  if (second > LATEST_SECOND)
    second = LATEST_SECOND - SECONDS_IN_400_YEARS + (second - LATEST_SECOND) % SECONDS_IN_400_YEARS;
  *interval = g_time_zone_find_interval (zone, G_TIME_TYPE_UNIVERSAL, second);
  return zone;
}

static StValue
zone_offset (StVm *vm, const StValue *args)
{
  int interval;
  GTimeZone *zone = find_interval (args, &interval);
  return !zone ? ST_NONE : st_int (g_time_zone_get_offset (zone, interval));
}

static StValue
zone_abbreviation (StVm *vm, const StValue *args)
{
  int interval;
  GTimeZone *zone = find_interval (args, &interval);
  return !zone ? ST_NONE : st_string_new (vm, g_time_zone_get_abbreviation (zone, interval), -1);
}

static StValue
zone_local_name (StVm *vm, const StValue *args)
{
  return st_string_new (vm, g_time_zone_get_identifier (local_zone ()), -1);
}

const StPrimitive st_time_primitives[] = {
  { "time.now", 0, time_now },
  { "time.forDate", 0, time_for_date },
  { "time.monotonic", 0, time_monotonic },
  { "zone.offset", 2, zone_offset },
  { "zone.abbreviation", 2, zone_abbreviation },
  { "zone.localName", 0, zone_local_name },
  { NULL },
};
