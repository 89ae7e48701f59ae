/* Edits that the user has not compiled yet, kept in the world's file outside history. Both
 * functions are for between turns. */
#pragma once

#include "loam-code.h"
#include "store/store.h"

gboolean loam_drafts_save (LoamStore *store, const LoamDraft *draft, GError **error);
GPtrArray *loam_drafts_list (LoamStore *store, GError **error); /* Of LoamDraft. */
