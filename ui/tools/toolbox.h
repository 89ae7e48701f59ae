/* The canvas with the tools panel beside it, or below it in a narrow window, so that a card is seen
 * changing. Nothing of the panel exists until it is first opened.
 *
 * Its property "open" says whether the panel is shown. */
#pragma once

#include "tools/tool.h"

G_BEGIN_DECLS

typedef enum {
  LOAM_TOOL_BROWSER,
  LOAM_TOOL_INSPECTOR,
  LOAM_TOOL_PLAYGROUND,
  LOAM_TOOL_DEBUGGER,
  LOAM_N_TOOLS,
} LoamToolKind;

#define LOAM_TYPE_TOOLBOX (loam_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (LoamToolbox, loam_toolbox, LOAM, TOOLBOX, GtkWidget)

/* The toolbox that a widget is in: a tool, a part of one, or a card. */
LoamToolbox *loam_toolbox_of (gpointer widget);

/* Opens the panel at that tool, gives it the focus and answers it. */
LoamTool *loam_toolbox_present (LoamToolbox *self, LoamToolKind kind);

LoamTool *loam_toolbox_peek (LoamToolbox *self,
                             LoamToolKind kind); /* NULL if it was never shown. */

/* Marks a tool's tab, as for a debugger that holds the world paused. */
void loam_toolbox_set_needs_attention (LoamToolbox *self, LoamToolKind kind,
                                       gboolean needs_attention);

/* For the workspace. */
void loam_toolbox_connect (LoamToolbox *self, LoamSession *session);
void loam_toolbox_note_change (LoamToolbox *self);
gboolean loam_toolbox_has_focus (LoamToolbox *self); /* In the panel. */
void loam_toolbox_close (LoamToolbox *self);

G_END_DECLS
