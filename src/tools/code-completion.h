/* What the word that is being typed could become. */
#pragma once

#include "st.h"

/* As loam_session_complete(). */
GPtrArray *loam_code_complete (StVm *vm, const char *class_name, const char *const *variables,
                               const char *source, guint position);
