#include "canvas/picture.h"

#include <math.h>

#include "loam-view.h"

/* Enough for some 200 ordinary cards at the largest size that a picture is shown in. */
#define MAX_CACHE_BYTES (16 << 20)

/* Further out than this, or on fewer logical pixels, a picture would be a smudge. */
#define MIN_ZOOM 0.06
#define MIN_AREA 400

/* A card too large for these gets a coarser picture. */
#define MAX_PIXELS 2e6
#define MAX_SIDE 4096

/* Enlarged further than this, a picture is taken again. */
#define MAX_STRETCH 1.1

struct LoamPicture {
  GList link; /* In the cache. */
  LoamPictureCache *cache;
  LoamPicture **slot;

  LoamCard *card;       /* The snapshot that it shows. */
  double width, height; /* Of the card. */
  guint serial;
  LoamPixels full;
  LoamPixels reduced; /* The same, halved once or more; or empty. */
};

static gsize
count_bytes (const LoamPixels *pixels)
{
  return (gsize) pixels->width * pixels->height * sizeof (guint32);
}

/* Takes over the new pixels. */
static void
set_pixels (LoamPicture *picture, LoamPixels *field, LoamPixels pixels)
{
  picture->cache->n_bytes += count_bytes (&pixels) - count_bytes (field);
  g_free (field->data);
  *field = pixels;
}

gboolean
loam_picture_is_worthwhile (const LoamRect *rect, double zoom)
{
  return zoom >= MIN_ZOOM && rect->width * rect->height * zoom * zoom >= MIN_AREA;
}

static double
limit_scale (const LoamRect *rect, double scale)
{
  return fmin (scale, fmin (sqrt (MAX_PIXELS / (rect->width * rect->height)),
                            MAX_SIDE / fmax (rect->width, rect->height)));
}

double
loam_picture_count_pixels (const LoamRect *rect, double scale)
{
  return fmin (rect->width * rect->height * scale * scale, MAX_PIXELS);
}

/* A card's corners are left transparent, and so are filled from a little further in. */
static void
make_opaque (cairo_t *cr, const LoamPixels *pixels)
{
  guint32 paper = pixels->data[(gsize) (pixels->height / 2) * pixels->width + pixels->width / 2];

  cairo_set_source_rgb (cr, (paper >> 16 & 255) / 255., (paper >> 8 & 255) / 255.,
                        (paper & 255) / 255.);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  cairo_paint (cr);
}

static LoamPixels
rasterize (GskRenderNode *node, const LoamRect *rect, double scale)
{
  LoamPixels pixels = { NULL, MAX ((int) (rect->width * scale + .5), 1),
                        MAX ((int) (rect->height * scale + .5), 1) };
  cairo_surface_t *surface;
  cairo_t *cr;

  pixels.data = g_malloc0 (count_bytes (&pixels));
  surface = cairo_image_surface_create_for_data ((guchar *) pixels.data, CAIRO_FORMAT_ARGB32,
                                                 pixels.width, pixels.height, pixels.width * 4);
  cr = cairo_create (surface);
  /* The same scale for every card, so that they share cairo's glyphs. */
  cairo_scale (cr, scale, scale);
  gsk_render_node_draw (node, cr);
  cairo_surface_flush (surface);
  make_opaque (cr, &pixels);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return pixels;
}

void
loam_picture_take (LoamPicture **slot, LoamPictureCache *cache, GskRenderNode *node, LoamCard *card,
                   const LoamRect *rect, double scale)
{
  static guint n_taken;
  LoamPicture *picture = g_new (LoamPicture, 1);

  loam_picture_clear (slot);
  *picture = (LoamPicture){ { picture }, cache,        slot,     loam_card_ref (card),
                            rect->width, rect->height, ++n_taken };
  set_pixels (picture, &picture->full, rasterize (node, rect, limit_scale (rect, scale)));
  g_queue_push_tail_link (&cache->pictures, &picture->link);
  *slot = picture;
}

void
loam_picture_clear (LoamPicture **slot)
{
  LoamPicture *picture = g_steal_pointer (slot);

  if (!picture)
    return;
  g_queue_unlink (&picture->cache->pictures, &picture->link);
  set_pixels (picture, &picture->full, (LoamPixels){ 0 });
  set_pixels (picture, &picture->reduced, (LoamPixels){ 0 });
  loam_card_unref (picture->card);
  g_free (picture);
}

/* A card that comes back into view has a new tree, which is mostly the same as its old one. */
static gboolean
look_alike (const LoamCard *a, const LoamCard *b)
{
  return a->kind == b->kind && g_str_equal (a->title, b->title)
         && g_strcmp0 (a->error, b->error) == 0 && !a->waiting == !b->waiting
         && loam_view_equal (a->view, b->view);
}

gboolean
loam_picture_is_current (LoamPicture *picture, LoamCard *card, const LoamRect *rect, double scale)
{
  if (!picture || picture->width != rect->width || picture->height != rect->height
      || (picture->full.width + 1) * MAX_STRETCH < rect->width * limit_scale (rect, scale))
    return FALSE;
  if (picture->card != card && look_alike (picture->card, card)) {
    loam_card_unref (picture->card);
    picture->card = loam_card_ref (card);
  }
  return picture->card == card;
}

const LoamPixels *
loam_picture_get_pixels (LoamPicture *picture, int width)
{
  LoamPixels *best;

  if (picture->reduced.data && picture->reduced.width < width)
    set_pixels (picture, &picture->reduced, (LoamPixels){ 0 });
  for (best = picture->reduced.data ? &picture->reduced : &picture->full; best->width >= 2 * width;
       best = &picture->reduced)
    set_pixels (picture, &picture->reduced, loam_pixels_halve (best));
  return best;
}

/* ---- The cache ---- */

void
loam_picture_touch (LoamPicture *picture)
{
  g_queue_unlink (&picture->cache->pictures, &picture->link);
  g_queue_push_tail_link (&picture->cache->pictures, &picture->link);
}

static void
drop_oldest (LoamPictureCache *cache)
{
  loam_picture_clear (((LoamPicture *) cache->pictures.head->data)->slot);
}

static void
drop_detail (LoamPicture *picture)
{
  if (!picture->reduced.data)
    return;
  set_pixels (picture, &picture->full, (LoamPixels){ 0 });
  picture->full = picture->reduced;
  picture->reduced = (LoamPixels){ 0 };
}

void
loam_picture_cache_trim (LoamPictureCache *cache, guint n_kept)
{
  while (cache->n_bytes > MAX_CACHE_BYTES && cache->pictures.length > n_kept)
    drop_oldest (cache);
  for (GList *link = cache->pictures.head; link && cache->n_bytes > MAX_CACHE_BYTES;
       link = link->next)
    drop_detail (link->data);
}

void
loam_picture_cache_clear (LoamPictureCache *cache)
{
  while (cache->pictures.length > 0)
    drop_oldest (cache);
}

guint
loam_picture_get_serial (const LoamPicture *picture)
{
  return picture ? picture->serial : 0;
}
