/* The canvas with the tools panel beside it, or below it in a narrow window, so that a card is seen
 * changing. Nothing of the panel exists until it is first opened.
 *
 * Its property "open" says whether the panel is shown. */
#pragma once

#include "ide/ide-page.h"

typedef enum {
  LOAM_IDE_PAGE_BROWSER,
  LOAM_IDE_PAGE_INSPECTOR,
  LOAM_IDE_PAGE_PLAYGROUND,
  LOAM_IDE_PAGE_DEBUGGER,
  LOAM_N_IDE_PAGES,
} LoamIdePageKind;

#define LOAM_TYPE_IDE_PANEL (loam_ide_panel_get_type ())
G_DECLARE_FINAL_TYPE (LoamIdePanel, loam_ide_panel, LOAM, IDE_PANEL, GtkWidget)

/* The panel that a widget is in or beside: a page, a part of one, or a card. */
LoamIdePanel *loam_ide_panel_of (gpointer widget);

/* Opens the panel at that tool, gives it the focus and answers it. */
LoamIdePage *loam_ide_panel_present (LoamIdePanel *self, LoamIdePageKind kind);

LoamIdePage *loam_ide_panel_peek (LoamIdePanel *self,
                                  LoamIdePageKind kind); /* NULL if it was never shown. */

/* Marks a tool's tab, as for a debugger that holds the world paused. */
void loam_ide_panel_set_needs_attention (LoamIdePanel *self, LoamIdePageKind kind,
                                         gboolean needs_attention);

/* For the workspace. */
void loam_ide_panel_connect (LoamIdePanel *self, LoamSession *session);
void loam_ide_panel_note_change (LoamIdePanel *self);
gboolean loam_ide_panel_has_focus (LoamIdePanel *self); /* In the panel. */
void loam_ide_panel_close (LoamIdePanel *self);
