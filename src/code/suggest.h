/* Names that resemble one that does not exist. Each function answers a few of them, best first and
 * joined by commas, or NULL if none is close. */
#pragma once

#include "st.h"

/* Among what instances of the class understand; with NULL, among what anything does. */
char *loam_suggest_selectors (StVm *vm, StClass *klass, const char *selector);
/* Among classes and globals, or for a lower-case name the slots of the class, which may be NULL. */
char *loam_suggest_variables (StVm *vm, StClass *klass, const char *name);

gboolean loam_method_is_private (const StMethod *method); /* To the kernel. */
