/* The preferences that the desktop has to agree to, and what to do where it does not. */
#pragma once

#include <adwaita.h>

#define LOAM_TYPE_DESKTOP_GROUP (loam_desktop_group_get_type ())
G_DECLARE_FINAL_TYPE (LoamDesktopGroup, loam_desktop_group, LOAM, DESKTOP_GROUP,
                      AdwPreferencesGroup)
