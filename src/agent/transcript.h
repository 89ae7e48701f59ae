/* A request's entry in the log: what it cost, the conversation for people to read, and then the
 * very bytes that were sent and received. */
#pragma once

#include "providers/client.h"

char *loam_transcript_write (const LoamClient *client, const LoamConversation *conversation,
                             const LoamOutcome *outcome);
