/* A page of the tools panel. Each tool is a subclass, named in the table in toolbox.c, and is made
 * when it is first shown. It must fit a width of 360 pixels.
 *
 * An answer from the world may come after the world has closed: hold a reference to the tool until
 * then, and check that it still has a session. */
#pragma once

#include <adwaita.h>

#include "loam-session.h"

G_BEGIN_DECLS

#define LOAM_TYPE_TOOL (loam_tool_get_type ())
G_DECLARE_DERIVABLE_TYPE (LoamTool, loam_tool, LOAM, TOOL, AdwBin)

/* Each may be NULL. To say where the focus goes when it is presented, override grab_focus. */
struct _LoamToolClass {
  AdwBinClass parent_class;

  /* It has a session now, and is in the window. */
  void (*opened) (LoamTool *self);
  /* An action was made or undone, or a card changed. A tool that is out of sight hears of it once,
   * when it is next shown. */
  void (*world_changed) (LoamTool *self);
  /* The world is about to close. Commands that are given now are still carried out. */
  void (*closing) (LoamTool *self);
};

LoamSession *loam_tool_get_session (LoamTool *self); /* NULL before "opened" and after "closing". */

/* For the panel. */
void loam_tool_open (LoamTool *self, LoamSession *session);
void loam_tool_note_change (LoamTool *self);
void loam_tool_close (LoamTool *self);

G_END_DECLS
