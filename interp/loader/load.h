/* The state of one st_vm_load(), shared by its steps: reading, flattening traits, defining classes
 * and compiling methods. A step answers FALSE when the load must stop. */
#pragma once

#include "compiler/tonel.h"

typedef struct {
  StTonelClass tonel;
  const char *file; /* Or NULL. */
} StLoadClass;

typedef struct {
  StTonelMethod tonel;
  const char *file;
  gboolean from_trait;
} StLoadMethod;

typedef struct {
  StVm *vm;
  StLoadFlags flags;
  GArray *classes;     /* StLoadClass: one for each name. */
  GArray *methods;     /* StLoadMethod */
  GHashTable *skipped; /* The names of classes that failed, whose methods need no error each. */
  GPtrArray *memory;   /* Lists and texts that flattening made. */
  StLoadReport *report;
  GError *error;
} StLoad;

/* Reports a fault, and answers whether the load goes on. A line or column of 0 is left out. */
gboolean st_load_fail (StLoad *load, StErrorCode code, const char *file, guint line, guint column,
                       const char *format, ...) G_GNUC_PRINTF (6, 7);
void st_load_note_class (StLoad *load, StClass *klass);
StLoadClass *st_load_find_header (GArray *classes, const char *name);

/* Gives each class the slots and methods of its traits, and takes the traits out of the load. */
gboolean st_load_flatten_traits (StLoad *load);
gboolean st_load_is_requirement (const StLoadMethod *method);
gboolean st_load_define_classes (StLoad *load); /* May collect. */
