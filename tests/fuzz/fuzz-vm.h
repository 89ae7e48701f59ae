/* VMs for fuzzers: small, silent and quick to stop. */
#pragma once

#include "st.h"

/* A new VM that has the class "Existing", with the slot "slot" and the class variable "Shared". */
StVm *fuzz_vm_new (void);
/* Gives the processes that are ready a few short turns, and reads the frames of those that fail. */
void fuzz_vm_run (StVm *vm);
