/* An export or a .loamcard file that is about to be written. Its contents are worked out and listed
 * first, and then written. Nothing may change the world in between. */
#pragma once

#include "world/world.h"

typedef struct LoamOutgoing LoamOutgoing;

/* With no cards, the whole world. Otherwise those cards (of gint64), a group with its cards, and:
 *
 * - with data, all that they reach, and the facts that their code reads;
 * - without, only their code, the cards that they link to, as empty ones, and those links.
 *
 * It runs the cards' titles, in a trial. What waits for trust leaves only with the whole world. */
LoamOutgoing *loam_outgoing_new (LoamWorld *world, GArray *cards, gboolean with_data,
                                 GError **error);
void loam_outgoing_free (LoamOutgoing *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamOutgoing, loam_outgoing_free)

GPtrArray *loam_outgoing_get_listing (LoamOutgoing *self); /* See loam-listing.h. */

gboolean loam_outgoing_export (LoamOutgoing *self, const char *folder,
                               GError **error); /* Only with data. */
gboolean loam_outgoing_share (LoamOutgoing *self, const char *path, GError **error);
