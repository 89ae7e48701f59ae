/* The system-wide shortcut for Spotlight, through the GlobalShortcuts portal.
 *
 * It emits "activated", with an activation token, and "changed" when its keys or its error have. */
#pragma once

#include <gio/gio.h>

#define LOAM_TYPE_GLOBAL_SHORTCUT (loam_global_shortcut_get_type ())
G_DECLARE_FINAL_TYPE (LoamGlobalShortcut, loam_global_shortcut, LOAM, GLOBAL_SHORTCUT, GObject)

/* The desktop may ask the user which keys to use, the first time. */
void loam_global_shortcut_bind (LoamGlobalShortcut *self);
void loam_global_shortcut_release (LoamGlobalShortcut *self);

/* In the desktop's words. NULL unless it is bound, and empty if the user has given it no keys. */
const char *loam_global_shortcut_get_keys (LoamGlobalShortcut *self);
/* Why the last attempt to bind it failed, as from loam_portal_request(); or NULL. */
const GError *loam_global_shortcut_get_error (LoamGlobalShortcut *self);
