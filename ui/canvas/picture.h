/* A small picture of a card, and the cache that bounds the memory of them all. */
#pragma once

#include "canvas/raster.h"
#include "loam-card.h"

typedef struct LoamPicture LoamPicture;

/* All zeros is an empty cache. */
typedef struct {
  GQueue pictures; /* The least recently used first. */
  gsize n_bytes;
} LoamPictureCache;

/* Where a card's frame was when the capture of its picture began. */
typedef enum {
  LOAM_CAPTURE_IN_VIEW, /* It goes on being drawn until the picture is there. */
  LOAM_CAPTURE_KEPT,    /* Among the hidden ones. */
  LOAM_CAPTURE_NEW,     /* It was built for this. */
} LoamCaptureOrigin;

/* A picture that is being taken; see canvas-pictures.c. */
typedef struct {
  gboolean is_active, is_settled, is_done;
  LoamCaptureOrigin origin;
  gint64 began;
  GskRenderNode *node; /* What the frame drew last. */
} LoamCapture;

/* Whether a card is large enough in the view to have a picture. If not, it is a plain tile. */
gboolean loam_picture_is_worthwhile (const LoamRect *rect, double zoom);

/* How many pixels the picture of a card of that size has, with `scale` of them to a canvas unit. */
double loam_picture_count_pixels (const LoamRect *rect, double scale);

/* Replaces the picture in a slot with one of what a card's widget drew. The cache empties the slot
 * when it drops the picture, so clear the slot before it goes away. */
void loam_picture_take (LoamPicture **slot, LoamPictureCache *cache, GskRenderNode *node,
                        LoamCard *card, const LoamRect *rect, double scale);
void loam_picture_clear (LoamPicture **slot);

/* Whether it shows the card as it is now, and sharply enough. The picture may be NULL. */
gboolean loam_picture_is_current (LoamPicture *picture, LoamCard *card, const LoamRect *rect,
                                  double scale);

/* A number that no other picture has; 0 for NULL. */
guint loam_picture_get_serial (const LoamPicture *picture);

/* The pixels that are best for showing it that wide. */
const LoamPixels *loam_picture_get_pixels (LoamPicture *picture, int width);

/* Makes it the last to be dropped. */
void loam_picture_touch (LoamPicture *picture);

/* Brings the cache down to its limit. The last n_kept that were touched only lose the detail that
 * they are not being shown with. */
void loam_picture_cache_trim (LoamPictureCache *cache, guint n_kept);
void loam_picture_cache_clear (LoamPictureCache *cache);
