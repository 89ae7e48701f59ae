/* The History panel: the world's actions, newest first, or only those of one card. */
#pragma once

#include <adwaita.h>

#include "loam-session.h"

#define LOAM_TYPE_HISTORY_PANEL (loam_history_panel_get_type ())
G_DECLARE_FINAL_TYPE (LoamHistoryPanel, loam_history_panel, LOAM, HISTORY_PANEL, AdwBin)

/* The session must last for as long as the panel is in a window. It is empty until its filter is
 * first set. */
LoamHistoryPanel *loam_history_panel_new (LoamSession *session);
void loam_history_panel_narrow (LoamHistoryPanel *self, const LoamCard *card); /* NULL for all. */
void loam_history_panel_refresh (LoamHistoryPanel *self);
