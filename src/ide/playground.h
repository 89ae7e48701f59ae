/* What the playground keeps in the world file: its text, and its variables.
 *
 * A variable is a cell that a record holds. So assigning one is saved, rolled back and undone like
 * any other write, and a block that uses it goes on sharing it. */
#pragma once

#include "loam-inspector.h"
#include "world/world.h"

typedef struct LoamPlayground LoamPlayground;

LoamPlayground *loam_playground_new (LoamWorld *world); /* It reads nothing until it is asked. */
void loam_playground_free (LoamPlayground *self);       /* Before the world. */

char *loam_playground_load_text (LoamPlayground *self, GError **error);
gboolean loam_playground_save_text (LoamPlayground *self, const char *text, GError **error);
gboolean loam_playground_append_text (LoamPlayground *self, const char *text, GError **error);

/* Makes a variable, holding nil, for each of the names that has none. This is not history. */
gboolean loam_playground_declare (LoamPlayground *self, const char *const *names, GError **error);
gboolean loam_playground_remove (LoamPlayground *self, LoamAction *action, const char *name,
                                 GError **error);

/* Of StVariable, by name; each value is a cell. Good until the next call here, or collection. */
GArray *loam_playground_list_variables (LoamPlayground *self, GError **error);
