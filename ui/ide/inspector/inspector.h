/* The inspector: one live object, the way back to where it was reached from, and an editor whose
 * code has that object as self. */
#pragma once

#include "ide/ide-page.h"
#include "loam-handle.h"

G_DECLARE_FINAL_TYPE (LoamInspector, loam_inspector, LOAM, INSPECTOR, LoamIdePage)

/* Opens the inspector on an object, from any widget in the IDE. From inside the inspector that
 * is a step down, and Back returns; from elsewhere it starts afresh. */
void loam_inspect (GtkWidget *from, LoamHandle *object, const char *name);

void loam_inspector_show_card (LoamInspector *self, gint64 card, const char *title);
