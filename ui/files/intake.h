/* Accepts files, text, links and cards: by a drop on the canvas, from the clipboard, or from a file
 * chooser.
 *
 * It lies over the canvas, where it shows what a drop would do and that a file is being read, and
 * lets the pointer through. */
#pragma once

#include "canvas/canvas.h"

#define LOAM_TYPE_INTAKE (loam_intake_get_type ())
G_DECLARE_FINAL_TYPE (LoamIntake, loam_intake, LOAM, INTAKE, GtkWidget)

/* Adds itself to the overlay whose child is the canvas, and the actions "add-files", "paste",
 * "open-file", "save-file", "replace-file", "save-table" and "make-table" to the map. All must last
 * until it is closed. */
LoamIntake *loam_intake_install (GtkOverlay *overlay, GActionMap *actions, LoamSession *session,
                                 LoamBoard *board);
/* Abandons what is under way. */
void loam_intake_close (LoamIntake *self);
