/* How large a picture is on a card that fits its content. The window and the estimate that places
 * new cards must agree on it. */
#pragma once

#include <glib.h>

/* For a PNG or a JPEG, by its header; 0 by 0 for anything else. The bytes may be NULL. */
void loam_picture_measure (GBytes *bytes, double *width, double *height);
