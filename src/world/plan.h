/* When a routine is to run. The canvas keeps this with its card, so that it is saved, rolled back
 * and undone like the card's place; src/routines gives it its meaning. */
#pragma once

#include <glib.h>

#define LOAM_RECORD_PLAN "routine"

typedef struct {
  char rule[48];  /* See routines/schedule.h. Empty if there is none. */
  gint64 watched; /* The card that the rule is about, or 0. */
  gint64 since;   /* The schedule's cursor when it was set or resumed. */
  gboolean is_active;
} LoamPlan;

static inline gboolean
loam_plan_equal (const LoamPlan *a, const LoamPlan *b)
{
  return g_str_equal (a->rule, b->rule) && a->watched == b->watched && a->since == b->since
         && a->is_active == b->is_active;
}
