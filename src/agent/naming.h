/* Whether a request names a card, which decides whether the card's contents go with it.
 *
 * A card that is missed costs the model a tool call, while a false match gives the user's data
 * away. So one word in common is not enough: the request must have the whole name, or point at its
 * main word, as "my diary" does for "Dream diary". Case, accents and plural endings are ignored. */
#pragma once

#include <glib.h>

typedef struct LoamNaming LoamNaming;

LoamNaming *loam_naming_new (const char *request);
void loam_naming_free (LoamNaming *naming);

/* The name is a title, a file's name or a class's name. */
gboolean loam_naming_has_name (const LoamNaming *naming, const char *name);
/* As "card 12" or "#12". */
gboolean loam_naming_has_id (const LoamNaming *naming, gint64 card);
/* Whether it refers to an earlier request, as "make it bigger" and "yes, please" do. */
gboolean loam_naming_refers_back (const LoamNaming *naming);
