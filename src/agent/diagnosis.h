/* Tells the model what is wrong with its code, and how such a fault is usually put right. Each
 * round trip that this avoids saves the user time and money. */
#pragma once

#include "world/world.h"

/* Beyond this many, looking for more only costs time. */
#define LOAM_MAX_WARNINGS 40

/* The error, the nearest frames with their source lines, and any hints. It ends in a line end. */
void loam_diagnose_failure (GString *out, StVm *vm, const LoamFailure *failure);

/* Shows that place in the source, if it is known. */
void loam_diagnose_place (GString *out, StPlace place, const char *source);

/* Adds a text for each selector that the method sends and nothing implements, and for each
 * undeclared name in it. "reported" is a set of interned names that need no further warning. */
void loam_diagnose_method (GPtrArray *warnings, GHashTable *reported, StVm *vm, StMethod *method,
                           gboolean is_evaluated);
