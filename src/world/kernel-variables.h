/* The kernel's class variables are not saved, so a rollback restores neither them nor the objects
 * in them. Untrusted code could leave something there, such as a subscription to an announcer.
 * Private to src/world. */
#pragma once

#include "st.h"

/* Puts copies in their place, and answers what kernel_variables_put_back() takes. */
GArray *kernel_variables_set_aside (StVm *vm);
void kernel_variables_put_back (StVm *vm, GArray *originals);
