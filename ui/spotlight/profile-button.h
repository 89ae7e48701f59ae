/* The button that names the profile in use, and switches to another. */
#pragma once

#include <adwaita.h>

#define LOAM_TYPE_PROFILE_BUTTON (loam_profile_button_get_type ())
G_DECLARE_FINAL_TYPE (LoamProfileButton, loam_profile_button, LOAM, PROFILE_BUTTON, AdwBin)

/* Reads the saved profiles again. */
void loam_profile_button_refresh (LoamProfileButton *self);
