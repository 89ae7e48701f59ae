/* Pushing boxes apart after some of them have grown or appeared. A pure function of rectangles,
 * which promises:
 *
 * - Fixed boxes do not move, and neither does a box that nothing runs into.
 * - No two boxes overlap afterwards, unless they did before or both are fixed. */
#pragma once

#include "loam-rect.h"

typedef struct {
  LoamRect was; /* With a width of 0, it was not there. */
  LoamRect rect;
  gboolean fixed;
  gboolean insists; /* It is the cause, so it gives way only to fixed boxes and to other causes. */
} LoamPushBox;

/* Whether the two have come too close. Two that overlapped before never have. */
gboolean loam_push_collide (const LoamPushBox *a, const LoamPushBox *b);

/* Starts from the boxes that are not as they were. */
void loam_push_apart (LoamPushBox *const *boxes, guint n_boxes);
