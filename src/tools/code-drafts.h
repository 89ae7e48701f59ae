/* Edits that the user has not compiled yet, kept in the world's file outside history. Both
 * functions are for between turns. */
#pragma once

#include "loam-code.h"
#include "store/store.h"

gboolean loam_code_save_draft (LoamStore *store, const LoamDraft *draft, GError **error);
GPtrArray *loam_code_list_drafts (LoamStore *store, GError **error); /* Of LoamDraft. */
