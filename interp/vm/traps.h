/* The interpreter's slow paths. Each works on the registers and pc saved in the process, and leaves
 * there the point at which to continue, unless it has ended the turn. */
#pragma once

#include "vm/vm.h"

void st_trap_undeclared (StProcess *process);
void st_trap_not_boolean (StProcess *process, StValue value);
void st_trap_read_only (StProcess *process, StValue object);

/* Returns from the frame with that token, by way of any ensure: blocks above it. */
void st_trap_unwind (StProcess *process, StValue token, StValue value);
void st_trap_request (StProcess *process); /* Does what a primitive asked for. */
void st_trap_resume (StProcess *process);  /* Does what the process was woken for. */
/* Collects, grows the stack or ends the turn: whatever made vm->stack_limit fail. */
void st_trap_attention (StProcess *process);
