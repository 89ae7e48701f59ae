/* A window, which opens one world and shows its workspace, or why it cannot. It owns the session.
 */
#pragma once

#include <adwaita.h>

#include "loam-session.h"

G_BEGIN_DECLS

#define LOAM_TYPE_WINDOW (loam_window_get_type ())
G_DECLARE_FINAL_TYPE (LoamWindow, loam_window, LOAM, WINDOW, AdwApplicationWindow)

/* The path is absolute, and NULL only for a scratch world. */
LoamWindow *loam_window_new (GtkApplication *application, const char *path, LoamSessionFlags flags);
const char *loam_window_get_path (LoamWindow *self);

/* Opens Spotlight as soon as the world is open, with this text in it unless it is NULL or empty. */
void loam_window_show_spotlight (LoamWindow *self, const char *text);

/* Moves the camera to a card, now or once the world has opened. */
void loam_window_show_card (LoamWindow *self, gint64 card);

G_END_DECLS
