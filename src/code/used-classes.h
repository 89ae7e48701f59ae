/* Which of the world's classes the code of another needs. */
#pragma once

#include "st.h"

typedef gboolean (*LoamClassTest) (StClass *klass, gpointer data);

/* The classes that the methods of one side name, the kernel's too, once for each mention. */
GPtrArray *loam_list_named_classes (StVm *vm, StClass *side);

/* The world's classes that a class inherits from or names, directly or through one another. With a
 * test, a named class that passes it is left out, and so is what only that one uses. */
GPtrArray *loam_list_used_classes (StVm *vm, StClass *klass, LoamClassTest is_border,
                                   gpointer data);
