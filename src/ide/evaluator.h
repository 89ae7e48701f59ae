/* Runs the code that the user types in the playground and the inspector. */
#pragma once

#include "ide/playground.h"

typedef struct LoamEvaluator LoamEvaluator;

/* Object>>inspect. It does nothing in a world that has no evaluator. */
extern const StPrimitive loam_evaluator_primitives[];

LoamEvaluator *loam_evaluator_new (LoamWorld *world);
/* Stops what is running, and calls back for each evaluation that has not ended. */
void loam_evaluator_free (LoamEvaluator *self);

LoamPlayground *loam_evaluator_get_playground (LoamEvaluator *self);

/* Called once, perhaps before the evaluating call returns. It takes the outcome. */
typedef void (*LoamEvaluatedFunc) (LoamEvaluated *evaluated, gpointer data);

/* As in loam-inspector.h. While the world is paused, these join the open turn and cannot wait. */
void loam_evaluator_evaluate (LoamEvaluator *self, LoamHandle *object, const char *code,
                              LoamEvaluateMode mode, LoamEvaluatedFunc done, gpointer data);
void loam_evaluator_assign (LoamEvaluator *self, LoamHandle *object, const LoamSlot *slot,
                            const char *code, LoamEvaluatedFunc done, gpointer data);

/* Both count the forks that outlive an evaluation. */
gboolean loam_evaluator_is_running (LoamEvaluator *self);
void loam_evaluator_stop (LoamEvaluator *self);
