/* Reads a process into a LoamStack. */
#pragma once

#include "loam-debug.h"
#include "world/pause.h"

/* Without frames. Its maker may change it until it is shared. */
LoamStack *loam_stack_new (LoamStackState state, gint64 card, const char *title,
                           const char *reason);

/* Adds the frames and their values. This runs trials, and so may collect. */
void loam_stack_read (LoamStack *stack, LoamWorld *world, StProcess *process);
/* After that: makes the failure its reason, and writes its report. */
void loam_stack_explain (LoamStack *stack, const LoamFailure *failure);
/* The report alone, for a stack that is paused without a failure. */
void loam_stack_write_report (LoamStack *stack);
