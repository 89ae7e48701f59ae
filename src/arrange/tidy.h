/* Tidy: gathers related cards into groups, and lays the canvas out. */
#pragma once

#include "world/world.h"

/* Some cards (gint64) with their titles and descriptions. */
typedef struct {
  GArray *cards;
  GPtrArray *titles;
  GPtrArray *descriptions;
} LoamCensus;

/* Takes the cards. The titles and descriptions start empty. */
LoamCensus *loam_census_new (GArray *cards);
/* Asks the cards for their words, in a trial. Not from a primitive. */
LoamCensus *loam_census_take (LoamWorld *world, GArray *cards);
void loam_census_free (LoamCensus *census);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamCensus, loam_census_free)

char *loam_census_suggest_title (LoamWorld *world, const LoamCensus *census);

/* Of gint64: the cards whose group Tidy may choose. It keeps away from pinned ones, and from groups
 * that are the user's, are collapsed or have a pin in them. */
GArray *loam_tidy_list_free_cards (LoamWorld *world);

/* Tidies as part of the turn under way, and runs no Smalltalk. The census is of the free cards.
 * Given newcomers (gint64), it does only what they call for. Answers whether anything changed. */
gboolean loam_tidy (LoamWorld *world, const LoamCensus *census, GArray *newcomers);
