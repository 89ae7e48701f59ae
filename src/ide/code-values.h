/* Filling in the plain values of loam-code.h from the VM's classes and methods. */
#pragma once

#include "loam-code.h"
#include "st.h"

LoamCodeEntry *loam_code_entries_add_class (GPtrArray *entries, const StClass *klass,
                                            const char *group);
LoamCodeEntry *loam_code_entries_add_method (GPtrArray *entries, const StMethod *method,
                                             const char *group);

GPtrArray *loam_code_problems_new (void);
LoamCodeProblem *loam_code_problems_add (GPtrArray *problems, gboolean is_error, guint start,
                                         guint end, const char *message);
