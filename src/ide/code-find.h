/* Searching the code: for text, and for the implementors, senders and references of a name. */
#pragma once

#include "loam-code.h"
#include "st.h"

LoamCodeMatches *loam_code_find (StVm *vm, const LoamCodeQuery *query);
