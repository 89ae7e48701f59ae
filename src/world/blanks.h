/* Cards without their data. Private to src/world.
 *
 * The JSON is not a cleaned copy of the data. It is built only from names that are in the code
 * anyway (classes, slots and variables), keys of facts, sizes, schedules and references to other
 * blanks, so no value can leak into it. */
#pragma once

#include "code/mentions.h"
#include "store/export.h"
#include "world/world.h"

typedef struct Blanks Blanks;

/* Those cards (of gint64), and the ones that they link to. */
Blanks *blanks_new (LoamWorld *world, GArray *cards);
void blanks_free (Blanks *self);

/* Adds what their code names, and the facts (of gint64) that it reads. Answers whether that brought
 * another class, whose code has to be followed too. */
gboolean blanks_follow_code (Blanks *self, const LoamMentions *mentions, GArray *facts);

GArray *blanks_get_cards (Blanks *self); /* Of gint64. */
const char *const *blanks_get_classes (Blanks *self);
/* Adds the facts that will be asked for, and the globals that stay behind. */
void blanks_list (Blanks *self, GPtrArray *listing);
/* Adds the two JSON files to those that hold the code. */
void blanks_write (Blanks *self, GTree *files);
