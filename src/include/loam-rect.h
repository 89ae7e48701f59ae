/* Points and rectangles on the canvas. */
#pragma once

#include <glib.h>

/* In canvas units, which are pixels at a zoom of one. */
typedef struct {
  double x, y, width, height;
} LoamRect;

typedef struct {
  double x, y;
} LoamPoint;

typedef struct {
  double width, height;
} LoamSize;

static inline gboolean
loam_size_equal (const LoamSize *a, const LoamSize *b)
{
  return a->width == b->width && a->height == b->height;
}

static inline gboolean
loam_rect_intersects (const LoamRect *a, const LoamRect *b)
{
  return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height
         && b->y < a->y + a->height;
}

static inline gboolean
loam_rect_equal (const LoamRect *a, const LoamRect *b)
{
  return a->x == b->x && a->y == b->y && a->width == b->width && a->height == b->height;
}

static inline LoamRect
loam_rect_union (const LoamRect *a, const LoamRect *b)
{
  double x = MIN (a->x, b->x), y = MIN (a->y, b->y);

  return (LoamRect){ x, y, MAX (a->x + a->width, b->x + b->width) - x,
                     MAX (a->y + a->height, b->y + b->height) - y };
}

/* Grows bounds, which start with a width of 0, to take in a box. */
static inline void
loam_rect_include (LoamRect *bounds, const LoamRect *box)
{
  *bounds = bounds->width > 0 ? loam_rect_union (bounds, box) : *box;
}

static inline LoamRect
loam_rect_grow (const LoamRect *box, double margin)
{
  return (LoamRect){ box->x - margin, box->y - margin, box->width + 2 * margin,
                     box->height + 2 * margin };
}

static inline gboolean
loam_rect_contains (const LoamRect *box, LoamPoint point)
{
  return point.x >= box->x && point.x < box->x + box->width && point.y >= box->y
         && point.y < box->y + box->height;
}

static inline LoamPoint
loam_rect_center (const LoamRect *box)
{
  return (LoamPoint){ box->x + box->width / 2, box->y + box->height / 2 };
}

/* They must intersect. */
static inline LoamRect
loam_rect_clip (const LoamRect *box, const LoamRect *area)
{
  double x = MAX (box->x, area->x), y = MAX (box->y, area->y);

  return (LoamRect){ x, y, MIN (box->x + box->width, area->x + area->width) - x,
                     MIN (box->y + box->height, area->y + area->height) - y };
}
