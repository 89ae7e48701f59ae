/* The model's tools. Each is a row in tools.c, and data/prompt holds what the model is told. */
#pragma once

#include "agent/tool-state.h"
#include "base/json.h"
#include "providers/conversation.h"

const char *loam_system_prompt (void);
const LoamToolSpec *loam_tool_specs (void);

/* Whether it can change the world. Like the next, it takes the name of an unknown tool too. */
gboolean loam_tool_writes (const char *name);
const char *loam_tool_get_step (const char *name); /* What the user is told while it runs. */

/* Calls back exactly once, from the main loop. The tool state must last until then. */
void loam_tool_run (LoamToolState *state, const char *name, const char *arguments,
                    LoamToolFunc done, gpointer data);

/* ---- The tools themselves ---- Their arguments have been checked against their schemas. */

/* The model sees the text of a failure after "ERROR: ", which tools.c adds. */
typedef struct {
  GString *text;
  gboolean failed;
} LoamToolAnswer;

/* Marks the answer as failed, and replaces its text. More may be appended. Answers FALSE. */
gboolean loam_tool_fail (LoamToolAnswer *answer, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Takes the text. It may be called before loam_evaluate() returns. */
typedef void (*LoamAnswerFunc) (LoamToolAnswer answer, gpointer data);

void loam_evaluate (LoamToolState *state, JsonNode *arguments, LoamAnswerFunc done, gpointer data);
void loam_search_image (LoamToolAnswer *answer, LoamWorld *world, JsonNode *arguments);
void loam_inspect_knowledge (LoamToolAnswer *answer, LoamWorld *world, JsonNode *arguments);
