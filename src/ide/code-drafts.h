/* Edits that the user has not compiled yet, kept in the world's file outside history. None of
 * this disturbs a turn that is paused. */
#pragma once

#include "loam-code.h"
#include "store/store.h"

/* The browser has a draft for each place, and the debugger has only one. */
gboolean loam_code_save_draft (LoamStore *store, const LoamDraft *draft, gboolean is_debuggers,
                               GError **error);
GPtrArray *loam_code_list_drafts (LoamStore *store, GError **error); /* Of LoamDraft. */

/* Makes an ordinary draft of what an earlier window left in the debugger. If its method has a draft
 * already, that gets both texts. */
gboolean loam_code_recover_debugger_draft (LoamStore *store, GError **error);
