/* One action in History: who did what and when, with Undo and a look at what was before. It
 * unfolds to the code that changed. */
#pragma once

#include <gtk/gtk.h>

#include "loam-session.h"

#define LOAM_TYPE_HISTORY_ROW (loam_history_row_get_type ())
G_DECLARE_FINAL_TYPE (LoamHistoryRow, loam_history_row, LOAM, HISTORY_ROW, GtkListBoxRow)

LoamHistoryRow *loam_history_row_new (LoamSession *session);
/* The card is the one whose History this is, or 0. */
void loam_history_row_set_entry (LoamHistoryRow *self, const LoamHistoryEntry *entry, gint64 card);
guint64 loam_history_row_get_id (LoamHistoryRow *self);
void loam_history_row_toggle (LoamHistoryRow *self);
