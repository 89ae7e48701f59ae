/* The sizes of a card that follows its content, with its header and padding, in canvas units. The
 * window and the estimate that stands in for it must agree on them. */
#pragma once

#define LOAM_FIT_MIN_WIDTH 200
/* Content that can wrap or shrink gets no more than this. */
#define LOAM_FIT_MAX_WIDTH 720
/* Content that cannot, such as a week of seven columns, gets up to this before it is scrolled. */
#define LOAM_FIT_WIDEST 1200
/* It fits a laptop's screen, with the window's bars. Taller content scrolls inside the card. */
#define LOAM_FIT_MAX_HEIGHT 640
/* A table with a chart or a calendar would have only a few rows left in that. */
#define LOAM_FIT_TALLEST 780

/* Once a card has its width, a piece of text widens it only to get this much. */
#define LOAM_FIT_FIRM_TEXT 72
/* So a list or a note, which fills with text later, starts with content of this width. */
#define LOAM_FIT_ROOMY 274
