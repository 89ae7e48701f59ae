/* Files on the canvas. On the world's thread; each change is an action of its own. */
#pragma once

#include "formats/reading.h"
#include "world/world.h"

/* Makes a card of each LoamReading, in the free space nearest to a point, which may be NULL.
 * Answers their ids, as gint64. */
GArray *loam_files_add (LoamWorld *world, const char *actor, GPtrArray *readings,
                        const LoamRect *place, GError **error);

/* Gives a file card a new version. It stays the same object, so all that holds it follows. Answers
 * the action, and adds to the warnings what the old version had and the new one lacks. */
LoamAction *loam_files_replace (LoamWorld *world, const char *actor, gint64 card,
                                const LoamReading *reading, GString *warnings, GError **error);

/* The card's warnings and questions, a sentence on each line; empty if there are none. */
char *loam_files_get_remarks (LoamWorld *world, gint64 card);

LoamStoredFile *loam_files_get_stored (LoamWorld *world, gint64 card, GError **error);

/* The picture of an image, or of a PDF that has no text, as PNG or JPEG; else NULL. */
GBytes *loam_files_get_picture (LoamWorld *world, gint64 card);
