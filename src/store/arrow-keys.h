/* The record of an arrow from card 12 to card 15 has the key "12/15". It belongs to card 12 as any
 * such record does, but is exported only if card 15 is too, and is forgotten with either.
 *
 * Deleting a card leaves its arrows' records alone, so they are there when it comes back. */
#pragma once

#include <glib.h>

#define LOAM_RECORD_ARROW "arrow"

/* For a row of the records that is an arrow's: the ids of its ends, as text. */
#define LOAM_SQL_ARROW_FROM "substr (key, 1, instr (key, '/') - 1)"
#define LOAM_SQL_ARROW_TO "substr (key, instr (key, '/') + 1)"

char *loam_arrow_key (gint64 from, gint64 to);
/* The card that a record points at, or 0 unless it is an arrow's and its key is well formed. */
gint64 loam_arrow_target (const char *kind, const char *key);
