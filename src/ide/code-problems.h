/* What is wrong with a piece of source, and where. Each function adds LoamCodeProblems. */
#pragma once

#include "st.h"

/* Marks the word at the error's place. */
void loam_problems_add_error (GPtrArray *problems, const char *source, const GError *error);

/* Undeclared names, and messages that their receiver is sure not to understand. */
void loam_problems_add_warnings (GPtrArray *problems, StVm *vm, StMethod *method);
