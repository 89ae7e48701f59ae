/* The sizes of a card that follows its content, with its header and padding, in canvas units. The
 * window and the estimate that stands in for it must agree on them. */
#pragma once

#define LOAM_FIT_MIN_WIDTH 200
/* Content that can wrap or shrink gets no more than this. */
#define LOAM_FIT_MAX_WIDTH 720
/* It fits a laptop's screen, with the window's bars. Taller content scrolls inside the card. */
#define LOAM_FIT_MAX_HEIGHT 640
