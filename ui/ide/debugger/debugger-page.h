/* The debugger: a stack with its source and values, and the controls for a paused one. */
#pragma once

#include "ide/ide-page.h"
#include "loam-debug.h"

G_DECLARE_FINAL_TYPE (LoamDebuggerPage, loam_debugger_page, LOAM, DEBUGGER_PAGE, LoamIdePage)

void loam_debugger_page_show (LoamDebuggerPage *self, LoamStack *stack);

/* Saves the method that is being edited first, and abandons nothing if that does not compile. */
void loam_debugger_page_abandon (LoamDebuggerPage *self);
