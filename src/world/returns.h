/* Taking pushes back, where there is still room. Private to src/world. */
#pragma once

#include "world/push-log.h"
#include "world/scene.h"

/* Moves the cards of the scene back that can go. Their pushes leave the array, and so do those of
 * cards that have moved or gone since; the rest may find room later. */
void returns_make (Scene *scene, GArray *pushes);

/* Adds to an array of gint64 the cards that lie where pushed cards would return to. */
void returns_list_obstacles (const Scene *scene, const GArray *pushes, GArray *ids);
