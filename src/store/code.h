/* Makes the VM's classes, methods and variables agree with the file, on opening and after undo. */
#pragma once

#include "store/place.h"
#include "store/reader.h"

/* What cannot be defined or compiled stays in the file and becomes a problem. May collect. */
void loam_code_load_all (LoamStore *store);
/* For an array of LoamPlace pointers, of which it heeds classes, methods and absent globals. Here a
 * class that cannot be defined or removed is a conflict. May collect. */
void loam_code_load_places (LoamStore *store, GPtrArray *places);

void loam_code_load_variables (LoamStore *store, LoamReader *reader);

char *loam_code_method_key (const char *owner, const char *selector); /* For store->broken. */
