/* The compiler: from source to a unit. It needs no VM, and knows no class. */
#pragma once

#include "compiler/unit.h"

/* A variable from outside the source, which evaluated code gets as an argument. */
typedef struct {
  const char *name;
  gboolean is_cell;
  gboolean used; /* Set by the compiler: only these become arguments, in their order. */
} StOuterVariable;

typedef struct StCompileOptions {
  gboolean is_kernel; /* Allows <primitive:> and <frame:>. */
  gboolean is_statements;
  StOuterVariable *outer;
  guint n_outer;
  /* Makes a temporary of each lower-case name that is assigned, unless it is in this list. */
  const char *const *declare_all_but;
} StCompileOptions;

/* Answers a unit to be freed with g_free(), or NULL with an error whose message the caller frees.
 */
StUnit *st_compile (const char *source, const StCompileOptions *options, StSyntaxError *error);
