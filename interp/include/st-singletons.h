/* The kernel's globals that are not classes, such as Transcript. Each is an object without state,
 * so its name identifies it completely. */
#pragma once

#include "st.h"

StValue st_singleton_find (StVm *vm, const char *name);  /* Or ST_NONE. */
const char *st_singleton_name (StVm *vm, StValue value); /* NULL for any other value. */
