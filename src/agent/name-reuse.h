/* A model that has not seen a class may reuse its name for something else, and so turn the user's
 * diary into a water counter. If the slots happen to match, no value is dropped and the store's
 * guard sees nothing, so this examines the definitions instead. */
#pragma once

#include "agent/tool-state.h"

/* Answers FALSE, and appends the reason, if the definitions write anew a class whose instances the
 * user has, or change one that waits for trust. "known" is a set of StClasses that the model
 * evidently knows to exist. The code may be NULL. Changes nothing. May collect. */
gboolean loam_check_name_reuse (LoamToolState *state, const StSource *definitions, const char *code,
                                GHashTable *known, GString *out);
