/* A window, which opens one world and shows its workspace, or why it cannot. It owns the session.
 */
#pragma once

#include <adwaita.h>

#include "loam-session.h"

#define LOAM_TYPE_WINDOW (loam_window_get_type ())
G_DECLARE_FINAL_TYPE (LoamWindow, loam_window, LOAM, WINDOW, AdwApplicationWindow)

/* What a window needs of the application. */
typedef struct {
  /* With an activation token, or with "_TIME" and an event's time, or with NULL. */
  void (*raise) (GtkWindow *window, const char *token);
  gboolean (*runs_in_background) (void); /* Whether closing the default world only hides it. */
  GtkWindow *(*open_world) (const char *path); /* Presents its window, which may be a new one. */
} LoamWindowHost;

/* The path is absolute, and NULL only for a scratch world. It takes the session, which is NULL
 * unless that world is being opened already. */
LoamWindow *loam_window_new (const LoamWindowHost *host, const char *path, LoamSessionFlags flags,
                             LoamSession *session);
const char *loam_window_get_path (LoamWindow *self);
gboolean loam_window_has_default_world (LoamWindow *self);
LoamSession *loam_window_get_session (LoamWindow *self); /* NULL unless the world is open. */

/* Raises the window, and runs the activation as soon as the world is open. */
void loam_window_present (LoamWindow *self, const LoamActivation *activation);

/* Instead of presenting a new window: its world runs as it does after closing to the background. */
void loam_window_run_hidden (LoamWindow *self);
