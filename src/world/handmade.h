/* Notes, facts and tables that the user makes without a model. Each call is a turn of the action,
 * and answers the new card's id, or 0. The card lands in the free space nearest to a point, which
 * may be NULL. */
#pragma once

#include "world/world.h"

/* An empty one gets the room that its editor will take. */
gint64 loam_world_add_note (LoamWorld *world, LoamAction *action, const char *text,
                            const LoamRect *place, GError **error);
gboolean loam_world_is_blank_note (LoamWorld *world, gint64 id);

/* The key is made from the name. It fails if a fact has that key or that name already. */
gint64 loam_world_add_fact (LoamWorld *world, LoamAction *action, const char *name,
                            const char *value, const LoamRect *place, GError **error);

gint64 loam_world_add_table (LoamWorld *world, LoamAction *action, const LoamRect *place,
                             GError **error);
/* A copy of a sheet of the file, or with "" of its first table, beside the file. */
gint64 loam_world_add_table_from_file (LoamWorld *world, LoamAction *action, gint64 file,
                                       const char *sheet, GError **error);
