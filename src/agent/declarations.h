/* The arguments "renames" and "discard" of evaluate_smalltalk, and what the model is told when a
 * call would have lost something that it did not name there. */
#pragma once

#include "base/json.h"
#include "world/renames.h"

typedef struct {
  GArray *renames;     /* Of LoamRename. */
  GHashTable *names;   /* For loam_store_guard(). */
  GHashTable *classes; /* The StClasses that either argument speaks of. */
} LoamDeclarations;

/* Answers NULL, and appends the reason, if an argument is malformed or names nothing. */
LoamDeclarations *loam_declarations_read (StVm *vm, JsonNode *arguments, GString *out);
void loam_declarations_free (LoamDeclarations *declarations);

/* Appends the reason for an array of LoamLoss, with the ways out. */
void loam_explain_losses (GString *out, StVm *vm, const GArray *losses);

/* A name for a class that is not taken. The title of its card may be NULL. */
char *loam_suggest_class_name (StVm *vm, const char *taken, const char *title);
