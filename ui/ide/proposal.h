/* One line of the completion popup. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "loam-code.h"

#define LOAM_TYPE_PROPOSAL (loam_proposal_get_type ())
G_DECLARE_FINAL_TYPE (LoamProposal, loam_proposal, LOAM, PROPOSAL, GObject)

LoamProposal *loam_proposal_new (const LoamCompletion *completion);
const LoamCompletion *loam_proposal_get_completion (LoamProposal *self);
