/* Bringing a world of an older format up to date, one format at a time. */
#pragma once

#include "store/file.h"

/* Outside a transaction. A writer backs the file up and then changes all of it or none, and gives
 * it checksums if it has none. A reader leaves it alone and goes on with a copy in memory, as does
 * a writer for which the disk is too full. */
gboolean loam_migrate (LoamFile *file, gint64 format, GError **error);
