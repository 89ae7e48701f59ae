/* Preferences: the model profiles, and whether other programs may change a world. */
#pragma once

#include <adwaita.h>

#define LOAM_TYPE_PREFERENCES (loam_preferences_get_type ())
G_DECLARE_FINAL_TYPE (LoamPreferences, loam_preferences, LOAM, PREFERENCES, AdwWindow)

void loam_preferences_show (GtkWindow *parent);
