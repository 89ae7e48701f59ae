/* A model that has not seen a class may give its name to something else, and so turn the user's
 * diary into a water counter. If the slots happen to fit, no value is dropped, so this looks at
 * what the call says instead. */
#pragma once

#include "agent/bench.h"

/* Answers FALSE, and appends the reason, if the definitions write anew a class whose instances the
 * user has, or change one that waits for trust. "known" is a set of StClasses that the model
 * evidently knows to exist. The code may be NULL. Changes nothing. May collect. */
gboolean loam_check_name_reuse (LoamBench *bench, const StSource *definitions, const char *code,
                                GHashTable *known, GString *out);
