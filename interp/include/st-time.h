/* For primitives whose work should not count against the code that happens to need it first. */
#pragma once

#include "st.h"

/* Gives the running turn its whole time limit again, also if that has just run out. However often
 * this is called, a turn ends after fifteen times its limit. */
void st_vm_renew_time_limit (StVm *vm);
