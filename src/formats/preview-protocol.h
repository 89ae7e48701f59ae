/* What passes between Loam and loam-preview.
 *
 * The program is given "pdf", "image", "texts" or "page" as its argument and the file as its
 * standard input. It exits with a status from below and, if that is 0, has written a serialised
 * GVariant. */
#pragma once

/* The pages of a PDF, the width and height of an image, the picture as PNG or JPEG, and the text.
 * An image that would do as its own picture brings none. */
#define LOAM_PREVIEW_TYPE "(uuuayay)"

/* "texts" answers an array with the text of each page. "page" takes a second argument, a printed
 * GVariant: the page from 0, the pixels of its longer side, and an area of it in fractions. */
#define LOAM_PAGE_REQUEST_TYPE "(uddddd)"
/* It answers the members of a LoamPage, without the area. */
#define LOAM_PAGE_TYPE "(ddiiaysad)"

typedef enum {
  LOAM_PREVIEW_DONE = 0,
  LOAM_PREVIEW_BROKEN = 10,
  LOAM_PREVIEW_LOCKED,
  LOAM_PREVIEW_UNKNOWN_FORMAT,
  LOAM_PREVIEW_TOO_LARGE,
} LoamPreviewStatus;

/* After this long the program ends itself with SIGALRM. */
#define LOAM_PREVIEW_SECONDS 60
