/* The first message of a request: the canvas, marked as data, and then the user's words.
 *
 * The description is bounded, and tells no more of the user's world than a request is likely to
 * need: the selection, or else what disclosure.h allows. Tools reach the rest. */
#pragma once

#include "loam-request.h"
#include "providers/conversation.h"
#include "world/world.h"

/* Fails for an empty request, or a selected card that is not there. Changes nothing. The message
 * has the pictures of the selected images. */
LoamMessage *loam_context_build (LoamWorld *world, const LoamRequest *request, GError **error);
