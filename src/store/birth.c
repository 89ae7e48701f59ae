#include "store/birth.h"

#include <inttypes.h>

#include "store/place.h"

/* Each is 0 where it is not known. A card from format 1 has no token. */
typedef struct {
  gint64 token;
  gint64 object;
  gint64 made;  /* The time of the action that made it. */
  gint64 since; /* The time of the oldest action in its file. */
} Birth;

void
loam_birth_note (LoamFile *file, gint64 card)
{
  loam_db_run (file->db,
               "INSERT OR IGNORE INTO meta VALUES ('" LOAM_BIRTH_KEY "' || ?, random () | 1)",
               DB_INT (card));
}

static Birth
read_birth (LoamFile *file, gint64 card)
{
  LoamDb *db = file->db;
  g_autofree char *owner = g_strdup_printf (LOAM_RECORD_CARD "/%" PRId64, card);
  g_autoptr (GBytes) field =
      loam_place_read (file, &(LoamPlace){ LOAM_PLACE_FIELD, 0, owner, "object" });
  Birth birth = { .object = loam_value_object (loam_span_of_bytes (field)) };

  birth.token = loam_db_get_int (db, "SELECT value FROM meta WHERE key = '" LOAM_BIRTH_KEY "' || ?",
                                 DB_INT (card));
  birth.made = loam_db_get_int (db,
                                "SELECT iif (value IS NULL, time, 0)"
                                " FROM changes LEFT JOIN actions ON id = action"
                                " WHERE place = ? AND owner = ? ORDER BY seq LIMIT 1",
                                DB_INT (LOAM_PLACE_RECORD), DB_TEXT (owner));
  birth.since = loam_db_get_int (db, "SELECT time FROM actions ORDER BY id LIMIT 1");
  return birth;
}

char *
loam_birth_describe (LoamFile *file, gint64 card)
{
  Birth birth = read_birth (file, card);
  return g_strdup_printf ("%" PRId64 " %" PRId64 " %" PRId64 " %" PRId64, birth.token, birth.object,
                          birth.made, birth.since);
}

LoamBirthMatch
loam_birth_match (LoamFile *file, gint64 card, const char *description)
{
  Birth here = read_birth (file, card), there = { 0 };
  char *rest = (char *) description;
  there.token = g_ascii_strtoll (rest, &rest, 10);
  there.object = g_ascii_strtoll (rest, &rest, 10);
  there.made = g_ascii_strtoll (rest, &rest, 10);
  there.since = g_ascii_strtoll (rest, &rest, 10);

  if (here.token != 0 && there.token != 0)
    return here.token == there.token ? LOAM_BIRTH_SAME : LOAM_BIRTH_OTHER;
  if (here.object == 0)
    return LOAM_BIRTH_UNKNOWN;
  if (here.object != there.object)
    return LOAM_BIRTH_OTHER;
  if (here.made != 0 && there.made != 0)
    return here.made == there.made ? LOAM_BIRTH_SAME : LOAM_BIRTH_OTHER;

  /* The copies are the same card if they share an action that came after the card was made. */
  gboolean parted_later =
      there.made == 0
      && loam_db_get_int (file->db, "SELECT 1 FROM actions WHERE time = ?", DB_INT (there.since));
  return parted_later ? LOAM_BIRTH_SAME : LOAM_BIRTH_UNKNOWN;
}
