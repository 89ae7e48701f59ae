/* What a writer does when its file has been replaced or deleted: checking whether the replacement
 * contains all of its changes, and saving its own version if not. */
#pragma once

#include "store/db.h"

/* Inside a transaction: records that this world descends from that version of its file. */
void loam_world_note_origin (LoamDb *db, gint64 version);
/* Whether the file at the path is a sound world that descends from that version. */
gboolean loam_world_descends_from (const char *path, gint64 version);

/* Outside a transaction: writes the world to a new file beside its old one, or else in Loam's own
 * folder, and answers that file with its lock taken. NULL, with errno set. */
LoamDisk *loam_rescue_world (LoamDb *db, gboolean was_replaced);
