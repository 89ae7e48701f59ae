/* The style sheets for dark and for high contrast. libadwaita loads style.css by itself. */
#pragma once

void loam_styles_install (void);
