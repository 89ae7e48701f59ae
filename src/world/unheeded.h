/* A server in trouble still sends a page, and code that does not ask for the status takes that page
 * for the data. This keeps, for each job, the URLs whose last reply was a temporary failure that
 * the code has not looked at, so that a run or a load can fail instead of saving it. */
#pragma once

#include "world/world.h"

gboolean loam_status_is_temporary (guint status);

/* Every world has these, also one without a network, since every handled error asks. */
extern const StPrimitive loam_unheeded_primitives[];
