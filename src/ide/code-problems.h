/* What is wrong with a piece of source, and where. Each function adds LoamCodeProblems. */
#pragma once

#include "st.h"

/* A message from the compiler or the loader, which may begin with a line and a column. */
void loam_problems_add_message (GPtrArray *problems, gboolean is_error, const char *source,
                                const char *message);

/* Undeclared names, and messages that their receiver is sure not to understand. */
void loam_problems_add_warnings (GPtrArray *problems, StVm *vm, StMethod *method);
