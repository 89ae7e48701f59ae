/* Lists of a VM's classes and methods, for the browser and for the model's search_image. In each,
 * the world's come before the kernel's. */
#pragma once

#include "code/words.h"
#include "st.h"

GPtrArray *loam_index_classes (StVm *vm);

/* On both sides: of the class and those above it or, with NULL, of all classes. */
GPtrArray *loam_index_methods (StVm *vm, const StClass *klass);

#define LOAM_USE(kind) (1u << (kind))

/* The first line, from 1, on which the method uses the name in one of those ways, which are
 * LOAM_USE()s of StReferenceKind; or 0. */
guint loam_index_find_use (StVm *vm, StMethod *method, const char *name, guint ways);

/* The class of what a variable holds, where its name alone tells; else NULL. "self" is of the class
 * that is given, which may be NULL. */
StClass *loam_index_guess_class (StVm *vm, StClass *klass, const char *variable);
/* The same for whatever a selector among the method's words is sent to. */
StClass *loam_index_guess_receiver (StVm *vm, StMethod *method, const LoamWords *words,
                                    const LoamWord *word);
