/* One value as a person types it, read by the readers that tables use. A table settles what 1,250
 * or 3/4/2026 means from the rest of its column; here the user's locale does. */
#pragma once

#include "base/numbers.h"
#include "st.h"

/* The primitives behind the class AgentTypedText. Each answers nil for text that it cannot read. */
StValue loam_typed_read_number (StVm *vm, const StValue *args);
StValue loam_typed_find_number (StVm *vm, const StValue *args);
StValue loam_typed_read_date (StVm *vm, const StValue *args);
StValue loam_typed_read_time (StVm *vm, const StValue *args);

/* The text of a Smalltalk string, trimmed, with ASCII's digits and spaces in place of any others
 * and without invisible characters. NULL if it is no string, or has more bytes than that. */
char *loam_typed_dup_plain (StValue string, gsize max_length);

/* The groups of the first match, or NULL. The pattern is compiled once, into the cache. */
GStrv loam_typed_match (GRegex **cache, const char *pattern, const char *text);
