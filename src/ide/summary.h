/* One line about any value, whatever its printOn: does. */
#pragma once

#include "world/world.h"

/* Shared by the values of one listing, so that slow ones cannot add up. It starts as { 0 }. */
typedef struct {
  gint64 spent;
  const StClass *too_slow; /* The last class whose instance ran out of time. */
} LoamSummaryBudget;

/* The value's shortened printString, or else its class and why printing failed. Never NULL. It is
 * printed in a trial, so this may collect, and leaves the world as it was. */
char *loam_summarize (LoamWorld *world, StValue value, LoamSummaryBudget *budget);

/* The start of a text as one line, with "…" if there is more than that many characters. */
char *loam_one_line (const char *text, guint most);
