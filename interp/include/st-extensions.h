/* The methods that a world has added to the kernel's classes. */
#pragma once

#include "st.h"

/* A class's own methods that are not the kernel's, sorted by selector. Unlike
 * st_class_list_methods(), it does not load the kernel's from the image. */
GPtrArray *st_class_list_world_methods (StClass *klass);
