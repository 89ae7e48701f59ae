/* Sorting a table's rows. */
#pragma once

#include "st.h"

/* The primitive behind AgentListPlace>>orderOf:descending:. */
StValue loam_view_order (StVm *vm, const StValue *args);
