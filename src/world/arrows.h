/* The user's arrows. They are records in the store and nothing else: no Smalltalk sees them, and
 * one counts only while both of its ends are on the canvas. */
#pragma once

#include "loam-arrows.h"
#include "world/world.h"

GArray *loam_world_list_arrows (LoamWorld *world); /* Of LoamArrow, which it owns. */
char *loam_world_dup_arrow_label (LoamWorld *world, gint64 from, gint64 to); /* NULL if none. */

/* Each is a turn of its own. A NULL label deletes the arrow. */
gboolean loam_world_set_arrow (LoamWorld *world, LoamAction *action, gint64 from, gint64 to,
                               const char *label, GError **error);
gboolean loam_world_reverse_arrow (LoamWorld *world, LoamAction *action, gint64 from, gint64 to,
                                   GError **error);

/* ---- For src/world ---- */

/* Adds the records that give copies of cards the arrows between their originals. The two lists of
 * ids correspond. Copies that replace their originals also get the arrows to and from other cards.
 */
void arrows_follow_copies (LoamWorld *world, GArray *originals, GArray *copies, gboolean replace,
                           GPtrArray *records);
/* For an import: an end that is not among the records would be taken for some later card. */
void arrows_drop_loose (GPtrArray *records);
/* For an import: some of its cards are left out for cards of this world, or for 0, as the table
 * says by their ids. An arrow between two of those is left out too. */
void arrows_redirect (GPtrArray *records, GHashTable *replacements);
