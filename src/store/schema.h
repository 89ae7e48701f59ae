/* The tables of a world file, and the steps that lead to them from each older format. */
#pragma once

#include "store/db.h"

/* Makes the tables of a new world, and leaves its transaction open. */
extern const char loam_schema[];

void loam_schema_upgrade_to_2 (LoamDb *db);    /* Inside a transaction. */
void loam_schema_upgrade_history (LoamDb *db); /* One step of that. */
