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

#define LOAM_TYPE_TOOLS (loam_tools_get_type ())
G_DECLARE_FINAL_TYPE (LoamTools, loam_tools, LOAM, TOOLS, GtkWidget)

/* The tools that a widget is in: a tool, a part of one, or a card. */
LoamTools *loam_tools_of (gpointer widget);

/* Opens the panel at that tool, gives it the focus and answers it. */
LoamTool *loam_tools_present (LoamTools *self, LoamToolKind kind);

LoamTool *loam_tools_peek (LoamTools *self, LoamToolKind kind); /* NULL if it was never shown. */

/* Marks a tool's tab, as for a debugger that holds the world paused. */
void loam_tools_set_needs_attention (LoamTools *self, LoamToolKind kind, gboolean needs_attention);

/* For the workspace. */
void loam_tools_connect (LoamTools *self, LoamSession *session);
void loam_tools_note_change (LoamTools *self);
gboolean loam_tools_has_focus (LoamTools *self); /* In the panel. */
void loam_tools_close (LoamTools *self);

G_END_DECLS
