/* What can be known of code to evaluate without running it. */
#pragma once

#include "st.h"

/* The lower-case names that the statements assign without declaring them. Answers NULL for code
 * that does not compile, with where that shows, in bytes, and a message that leaves the place out.
 */
GStrv st_statements_list_assigned (const char *source, guint *position, GError **error);
