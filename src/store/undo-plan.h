/* One attempt at an undo or a redo: what it is to reverse, and the conflicts found so far. Shared
 * by undo.c, which carries it out, and breakage.c. Inside a transaction. */
#pragma once

#include "store/history.h"
#include "store/reversal.h"
#include "store/trace.h"

typedef struct {
  LoamStore *store;
  LoamDb *db;
  gboolean is_redo;
  gint64 mark;          /* Only changes from this one on are the targets'. */
  GArray *targets;      /* Of gint64: the actions that were asked for. */
  GArray *conflicts;    /* Of gint64: standing actions that would have to be undone first. */
  GHashTable *involved; /* Both. */
  GPtrArray *reasons;   /* Sentences on what it would remove or break. */

  /* These are made anew for each attempt. */
  LoamTimeline *timeline;
  LoamSwap *swap;
  LoamReverser *reverser;
} LoamUndoPlan;

static inline gboolean
loam_undo_plan_involves (const LoamUndoPlan *plan, const LoamChange *change)
{
  return g_hash_table_contains (plan->involved, GSIZE_TO_POINTER (change->action));
}

/* Whether the change is one of those to be reversed. */
static inline gboolean
loam_undo_plan_reverses (const LoamUndoPlan *plan, const LoamChange *change)
{
  return change->is_current && loam_undo_plan_involves (plan, change);
}

/* Whether the change stays in effect and so can conflict. Automatic changes never conflict. */
static inline gboolean
loam_undo_plan_must_respect (const LoamUndoPlan *plan, const LoamChange *change)
{
  return change->stands && !change->is_automatic && !loam_undo_plan_involves (plan, change);
}

/* The same, and it came after a change that is to be reversed. The data is the plan. */
gboolean loam_undo_plan_is_later (const LoamChange *change, const LoamChange *later, gpointer data);

void loam_undo_plan_add_conflict (LoamUndoPlan *plan, gint64 action);

/* What the world reaches before anything is reversed, if loam_breakage_find() will need it. */
LoamTrace *loam_breakage_prepare (LoamUndoPlan *plan);
/* Call after reversing the changes in the file, before updating the VM. Adds to the conflicts, with
 * reasons, the later actions whose work the reversal removed or broke. Fails the transaction if
 * there is damage that cannot be attributed to an action. */
void loam_breakage_find (LoamUndoPlan *plan, const LoamTrace *before);
