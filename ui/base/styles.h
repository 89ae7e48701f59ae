/* The style sheets for dark and for high contrast. libadwaita loads style.css by itself. */
#pragma once

#include <glib.h>

void loam_styles_install (void);

/* From now on, applies a style sheet whenever that property of the style manager is true. Both
 * strings must be static. Old libadwaita has no media queries, and new libadwaita warns about its
 * own files for this. */
void loam_styles_add_variant (const char *property, const char *resource, guint priority);
