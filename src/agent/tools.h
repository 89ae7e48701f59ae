/* The model's three tools. data/prompt holds what the model is told about them. */
#pragma once

#include "agent/bench.h"
#include "providers/conversation.h"
#include "providers/json.h"

const char *loam_system_prompt (void);
const LoamToolSpec *loam_tool_specs (void);

/* Calls back exactly once, from the main loop. The bench must last until then. */
void loam_tool_run (LoamBench *bench, const char *name, const char *arguments, LoamToolFunc done,
                    gpointer data);

/* ---- The tools themselves ---- Their arguments have been checked against their schemas. */

/* Takes the text. It may be called before loam_evaluate() returns. */
typedef void (*LoamAnswerFunc) (GString *text, gpointer data);

void loam_evaluate (LoamBench *bench, JsonNode *arguments, LoamAnswerFunc done, gpointer data);
void loam_search_image (GString *out, StVm *vm, JsonNode *arguments);
void loam_inspect_knowledge (GString *out, LoamWorld *world, JsonNode *arguments);
