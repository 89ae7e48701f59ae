#include "store/arrow-keys.h"

#include "store/place.h"
#include "store/record.h"

char *
loam_arrow_key (gint64 from, gint64 to)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT, from, to);
}

gint64
loam_arrow_target (const char *kind, const char *key)
{
  if (!g_str_equal (kind, LOAM_RECORD_ARROW) || loam_record_card (kind, key) == 0)
    return 0;
  return loam_record_card (LOAM_RECORD_CARD, strchr (key, '/') + 1);
}
