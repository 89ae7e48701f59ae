/* A failure in a sentence for the user, who need not know Smalltalk. */
#pragma once

#include "world/world.h"

/* The words of an AgentRefusal, by which a card says no and which is no fault; NULL for any other
 * failure, or for none. */
char *loam_failure_dup_refusal (LoamWorld *world, const LoamFailure *failure);

/* The error's own text on one line, if that was written for the user: by the card's author, or by
 * Loam about the network or the file. A limit that was hit is said plainly too. Otherwise NULL. */
char *loam_failure_dup_reason (LoamWorld *world, const LoamFailure *failure);
/* The reason, or else that sentence. */
char *loam_failure_explain (LoamWorld *world, const LoamFailure *failure, const char *otherwise);

/* An NLS for a system message: commands and the model read the sentence with the error after it.
 * The window shows it, or the plainer one if that is not NULL, with the reason if there is one. The
 * failure may be NULL. */
StValue loam_failure_new_message (LoamWorld *world, const char *sentence, const char *plainer,
                                  const LoamFailure *failure);
