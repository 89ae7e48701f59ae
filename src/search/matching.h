/* What a search finds in one card. The words are from loam_query_parse(). */
#pragma once

#include "loam-search.h"
#include "search/index.h"

/* Whether the card holds every word, anywhere. No card holds no words. */
gboolean loam_entry_matches (const LoamIndexEntry *entry, GStrv words);
gboolean loam_entry_title_matches (const LoamIndexEntry *entry, GStrv words);

/* The rest are for a card that matches. LoamMatch says what its places are. */
guint loam_entry_count_places (const LoamIndexEntry *entry, GStrv words);
/* One short line around the first place. */
char *loam_entry_get_excerpt (const LoamIndexEntry *entry, GStrv words);
/* The place with that number, or the last. The card turns to it: see loam_views_seek(). */
LoamMatchPlace *loam_entry_seek (const LoamIndexEntry *entry, LoamWorld *world, GStrv words,
                                 guint number);
