/* What a card is called. A name that it was given stands in for whatever its #title answers, and is
 * kept in its record, so renaming changes no object and breaks no code that looks a card up. */
#pragma once

#include "world/world.h"

#define LOAM_MAX_TITLE_CHARS 200

const char *loam_world_card_name (LoamWorld *world, gint64 id); /* NULL unless it was renamed. */
/* What #title answers. Otherwise as loam_world_card_title(). */
char *loam_world_card_own_title (LoamWorld *world, gint64 id);
/* For programs and the model, which know a fact by its key: the name, else the own title. */
char *loam_world_card_plain_title (LoamWorld *world, gint64 id);
/* What loam_world_card_title() would answer if the card had no name. */
char *loam_world_card_unnamed_title (LoamWorld *world, gint64 id);

/* Part of the turn under way, for a card on the canvas. A blank name takes its name away. */
void loam_world_set_card_name (LoamWorld *world, gint64 id, const char *name);

/* "Daily glasses" for dailyGlasses or daily_glasses, and back to the first. */
char *loam_key_to_name (const char *key);
char *loam_name_to_key (const char *name);
