/* The part of Preferences that lists and revokes grants and secrets. */
#pragma once

#include <adwaita.h>

#define LOAM_TYPE_ACCESS_GROUP (loam_access_group_get_type ())
G_DECLARE_FINAL_TYPE (LoamAccessGroup, loam_access_group, LOAM, ACCESS_GROUP, AdwPreferencesGroup)
