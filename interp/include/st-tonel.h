/* Writing classes and methods as Tonel, which st_vm_load() reads. */
#pragma once

#include "st.h"

/* The package of a class that has none. */
#define ST_DEFAULT_PACKAGE "World"

typedef enum {
  ST_TONEL_FILE,   /* As Pharo writes it. */
  ST_TONEL_EDITOR, /* The same, but with the package once, and a place to add the first slot. */
  ST_TONEL_BRIEF,  /* On one line, with only the names and the variables. */
} StTonelStyle;

/* The class's comment and header, without a line end after it. */
char *st_tonel_write_class (const StClassDefinition *definition, StTonelStyle style);
/* With a protocol the method is laid out as in a file, and with NULL as briefly as it can be. */
void st_tonel_append_method (GString *out, const char *class_name, const char *protocol,
                             const char *source);
