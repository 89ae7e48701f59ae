/* The dialog for one profile: provider, key, model, address and limits, with a test of them all.
 *
 * Signal: "saved", just before it closes. */
#pragma once

#include <adwaita.h>

#include "loam-profiles.h"

#define LOAM_TYPE_PROFILE_EDITOR (loam_profile_editor_get_type ())
G_DECLARE_FINAL_TYPE (LoamProfileEditor, loam_profile_editor, LOAM, PROFILE_EDITOR, AdwWindow)

void loam_profile_editor_show (GtkWindow *parent, const LoamProfile *profile); /* NULL adds one. */

/* Shows it for the current profile, worded for a request that failed for that cause and is waiting.
 * If the profiles cannot be read, it says so and answers NULL. */
GtkWidget *loam_profile_editor_set_up (GtkWindow *parent, const GError *cause);
