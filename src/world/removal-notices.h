/* Tells the user what an action took away. The notice is kept in the world file until it is
 * dismissed, in records that belong to the cards that it names, so it is forgotten with them. */
#pragma once

#include "loam-removals.h"
#include "world/world.h"

/* Each array is of LoamRemoved. */

GPtrArray *loam_world_describe_removals (LoamWorld *world, gint64 action); /* Runs a trial. */
/* In place of that action's earlier notice. An empty array leaves it none. */
void loam_world_post_removals (LoamWorld *world, gint64 action, const GPtrArray *removed);
/* Adds a line about a fact to an action's notice, in place of an earlier one about that fact. Such
 * lines are also among those that loam_world_describe_removals() answers. */
void loam_world_post_fact_change (LoamWorld *world, gint64 action, gint64 card, const char *text);
GPtrArray *loam_world_list_removals (LoamWorld *world, guint most_actions);
void loam_world_dismiss_removals (LoamWorld *world, gint64 action); /* With 0, all. */
