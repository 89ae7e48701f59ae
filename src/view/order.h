/* Sorting a table's rows. */
#pragma once

#include "st.h"

/* The primitive behind AgentListPlace>>orderOf:descending:. */
StValue loam_view_order (StVm *vm, const StValue *args);

/* Those behind AgentTableIndex>>fold: and AgentTableIndex>>select:in:matching:. */
StValue loam_view_fold (StVm *vm, const StValue *args);
StValue loam_view_matching (StVm *vm, const StValue *args);
