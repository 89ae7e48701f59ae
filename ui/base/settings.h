/* The user's preferences, which all windows share. */
#pragma once

#include <gio/gio.h>

GSettings *loam_settings_get (void);

/* Has the application emit "profiles-changed", for whatever shows the saved profiles. */
void loam_settings_profiles_changed (void);
