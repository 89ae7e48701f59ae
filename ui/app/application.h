/* The application: its command line, its settings, and a window for each open world. */
#pragma once

#include <adwaita.h>

#include "loam-session.h"

G_BEGIN_DECLS

#define LOAM_TYPE_APPLICATION (loam_application_get_type ())
G_DECLARE_FINAL_TYPE (LoamApplication, loam_application, LOAM, APPLICATION, AdwApplication)

#define LOAM_APPLICATION_DEFAULT (LOAM_APPLICATION (g_application_get_default ()))

typedef struct LoamDesktop LoamDesktop;

LoamApplication *loam_application_new (void);
GSettings *loam_application_get_settings (LoamApplication *self);
LoamDesktop *loam_application_get_desktop (LoamApplication *self);

/* Whether closing the default world's window should only hide it. */
gboolean loam_application_runs_in_background (LoamApplication *self);

/* Emits "profiles-changed", for whatever shows the saved profiles. */
void loam_application_profiles_changed (LoamApplication *self);

/* Presents the window that has this world, or a new one. A NULL path is the default world. */
GtkWindow *loam_application_open_world (LoamApplication *self, const char *path,
                                        LoamSessionFlags flags);

/* For the desktop: the same, in whichever process has the world. With a NULL path, the window that
 * was used last, else the default world. */
void loam_application_present (LoamApplication *self, const char *path, const LoamErrand *errand);

/* Presents a window with an activation token, or with "_TIME" and an event's time, or with NULL. */
void loam_application_raise (LoamApplication *self, GtkWindow *window, const char *token);

/* For the first window: the session that is already opening its world. NULL afterwards. */
LoamSession *loam_application_take_session (LoamApplication *self);

G_END_DECLS
