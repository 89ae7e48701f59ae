/* What can be known of code to evaluate without running it. */
#pragma once

#include "st.h"

/* The lower-case names that the statements assign without declaring them. For code that does not
 * compile, answers NULL with the error's byte position and a message without the position. */
GStrv st_statements_list_assigned (const char *source, guint *position, GError **error);
