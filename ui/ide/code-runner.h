/* An editor whose selection, or else the cursor's line, can be evaluated, with the buttons for that
 * and a place for the outcome. It must be inside a tool.
 *
 * Properties: "label" (for screen readers) and "placeholder". The signal "starting" comes before
 * each evaluation is sent, and "ended" after it. */
#pragma once

#include "ide/code-editor.h"
#include "loam-inspector.h"

#define LOAM_TYPE_CODE_RUNNER (loam_code_runner_get_type ())
G_DECLARE_FINAL_TYPE (LoamCodeRunner, loam_code_runner, LOAM, CODE_RUNNER, AdwBin)

LoamCodeEditor *loam_code_runner_get_editor (LoamCodeRunner *self);

/* The code's self. Without one, it has the playground's variables. */
void loam_code_runner_set_object (LoamCodeRunner *self, LoamHandle *object);

/* Offers Stop although no evaluation is waiting for its answer, as for one that forked. */
void loam_code_runner_set_running (LoamCodeRunner *self, gboolean running);
