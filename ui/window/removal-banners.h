/* Banners above the canvas that say what requests removed. Each stays, also across a restart, until
 * its request is undone or the user dismisses it. */
#pragma once

#include <gtk/gtk.h>

#include "loam-session.h"

#define LOAM_TYPE_REMOVAL_BANNERS (loam_removal_banners_get_type ())
G_DECLARE_FINAL_TYPE (LoamRemovalBanners, loam_removal_banners, LOAM, REMOVAL_BANNERS, GtkBox)

/* When the world has opened, and whenever its history changes. */
void loam_removal_banners_refresh (LoamRemovalBanners *self, LoamSession *session);
