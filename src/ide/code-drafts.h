/* Edits that the user has not compiled yet, kept in the world's file outside history. None of
 * this disturbs a turn that is paused. */
#pragma once

#include "loam-code.h"
#include "store/store.h"

gboolean loam_code_save_draft (LoamStore *store, const LoamDraft *draft, GError **error);
GPtrArray *loam_code_list_drafts (LoamStore *store, GError **error); /* Of LoamDraft. */

gboolean loam_code_save_debugger_draft (LoamStore *store, const LoamDraft *draft, GError **error);
/* Makes an ordinary draft of what an earlier window left in the debugger. If its method has a draft
 * already, that gets both texts. */
gboolean loam_code_recover_debugger_draft (LoamStore *store, GError **error);
