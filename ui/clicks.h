/* Keeps GTK from losing clicks, in every window and popover. */
#pragma once

void loam_clicks_install (void);
