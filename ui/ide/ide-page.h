/* A page of the tools panel. Each tool is a subclass, named in the table in ide-panel.c, and is
 * made when it is first shown. It must fit a width of 360 pixels.
 *
 * An answer from the world may come after the world has closed: hold a reference to the tool until
 * then, and check that it still has a session. */
#pragma once

#include <adwaita.h>

#include "loam-session.h"

#define LOAM_TYPE_IDE_PAGE (loam_ide_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (LoamIdePage, loam_ide_page, LOAM, IDE_PAGE, AdwBin)

/* Each may be NULL. To say where the focus goes when it is presented, override grab_focus. */
struct _LoamIdePageClass {
  AdwBinClass parent_class;

  /* It has a session now, and is in the window. */
  void (*opened) (LoamIdePage *self);
  /* An action was made or undone, or a card changed. A hidden tool is called once, when it is next
   * shown. */
  void (*world_changed) (LoamIdePage *self);
  /* The world is about to close. Commands that are given now are still carried out. */
  void (*closing) (LoamIdePage *self);
};

/* The session of the page that the widget is, or is inside. NULL outside a page, before "opened"
 * and after "closing". */
LoamSession *loam_ide_page_get_session (gpointer widget);

/* For the panel. */
void loam_ide_page_open (LoamIdePage *self, LoamSession *session);
void loam_ide_page_note_change (LoamIdePage *self);
void loam_ide_page_close (LoamIdePage *self);
