/* The application: its command line, its settings, and a window for each open world. */
#pragma once

#include <adwaita.h>

#include "loam-session.h"

G_BEGIN_DECLS

#define LOAM_TYPE_APPLICATION (loam_application_get_type ())
G_DECLARE_FINAL_TYPE (LoamApplication, loam_application, LOAM, APPLICATION, AdwApplication)

#define LOAM_APPLICATION_DEFAULT (LOAM_APPLICATION (g_application_get_default ()))

LoamApplication *loam_application_new (void);
GSettings *loam_application_get_settings (LoamApplication *self);

/* Emits "profiles-changed", for whatever shows the saved profiles. */
void loam_application_profiles_changed (LoamApplication *self);

/* Presents the window that has this world, or a new one. A NULL path is the default world. */
GtkWindow *loam_application_open_world (LoamApplication *self, const char *path,
                                        LoamSessionFlags flags);

/* For the first window: the session that is already opening its world. NULL afterwards. */
LoamSession *loam_application_take_session (LoamApplication *self);

G_END_DECLS
