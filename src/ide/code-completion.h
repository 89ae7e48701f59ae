/* What the word that is being typed could become. */
#pragma once

#include "loam-code.h"
#include "st.h"

/* As loam_session_complete(). */
GPtrArray *loam_code_complete (StVm *vm, const LoamCodeQuery *query, const char *const *variables);
