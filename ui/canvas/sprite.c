#include "canvas/sprite.h"

#include <math.h>

/* A card this large has few others beside it, and most of its sprite would be out of view. */
#define MAX_PIXELS 2e6
/* Nor may it be long and thin, like the header of a wide group: cairo refuses that. */
#define MAX_SIDE 4096

/* Stretched further than this, a sprite is too blurred even during a zoom. */
#define MAX_STRETCH 1.6

void
loam_sprite_clear (LoamSprite *sprite)
{
  g_clear_pointer (&sprite->source, gsk_render_node_unref);
  g_clear_pointer (&sprite->pixels, gsk_render_node_unref);
}

/* A cairo node rather than a texture, which GTK 4.8 would convert each time that it is drawn. */
static void
rasterize (LoamSprite *sprite, double zoom, int scale)
{
  graphene_rect_t bounds;
  cairo_surface_t *surface;
  cairo_t *cr;

  g_clear_pointer (&sprite->pixels, gsk_render_node_unref);
  gsk_render_node_get_bounds (sprite->source, &bounds);
  graphene_rect_scale (&bounds, (float) zoom, (float) zoom, &bounds);
  graphene_rect_round_extents (&bounds, &bounds);
  if (graphene_rect_get_area (&bounds) > MAX_PIXELS
      || MAX (bounds.size.width, bounds.size.height) > MAX_SIDE)
    return;

  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) bounds.size.width * scale,
                                        (int) bounds.size.height * scale);
  cairo_surface_set_device_scale (surface, scale, scale);
  cr = cairo_create (surface);
  cairo_translate (cr, -bounds.origin.x, -bounds.origin.y);
  cairo_scale (cr, zoom, zoom);
  gsk_render_node_draw (sprite->source, cr);
  cairo_destroy (cr);

  sprite->zoom = zoom;
  sprite->pixels = gsk_cairo_node_new (&bounds);
  cr = gsk_cairo_node_get_draw_context (sprite->pixels);
  cairo_set_source_surface (cr, surface, bounds.origin.x, bounds.origin.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static gboolean
needs_sharpening (LoamSprite *sprite, const LoamSpritePass *pass)
{
  return sprite->zoom != pass->zoom
         && (!pass->zooming || fabs (log (pass->zoom / sprite->zoom)) > log (MAX_STRETCH));
}

static void
update (LoamSprite *sprite, GskRenderNode *source, int scale, LoamSpritePass *pass)
{
  gint64 start = g_get_monotonic_time ();

  if (source != sprite->source) {
    loam_sprite_clear (sprite);
    sprite->source = gsk_render_node_ref (source);
  }
  /* While the camera rests, a card that changes is drawn directly, so that only the part which
   * changed is painted. */
  if (!sprite->pixels ? pass->moving : needs_sharpening (sprite, pass) && pass->time_left > 0) {
    rasterize (sprite, pass->zoom, scale);
    pass->time_left -= g_get_monotonic_time () - start;
  }
}

GskRenderNode *
loam_sprite_draw_child (GtkWidget *child)
{
  GtkSnapshot *own = gtk_snapshot_new ();
  GskRenderNode *placed, *node;

  gtk_widget_snapshot_child (gtk_widget_get_parent (child), child, own);
  placed = gtk_snapshot_free_to_node (own);
  if (!placed || gsk_render_node_get_node_type (placed) != GSK_TRANSFORM_NODE)
    return placed;
  node = gsk_render_node_ref (gsk_transform_node_get_child (placed));
  gsk_render_node_unref (placed);
  return node;
}

void
loam_sprite_prepare (LoamSprite *sprite, GtkWidget *child, LoamSpritePass *pass)
{
  GskRenderNode *source;

  if (sprite->pixels || !pass->moving || pass->zooming || pass->has_prepared
      || !(source = loam_sprite_draw_child (child)))
    return;
  update (sprite, source, gtk_widget_get_scale_factor (child), pass);
  pass->has_prepared = sprite->pixels != NULL;
  gsk_render_node_unref (source);
}

void
loam_sprite_snapshot (LoamSprite *sprite, GtkWidget *child, graphene_point_t origin,
                      GtkSnapshot *snapshot, LoamSpritePass *pass)
{
  GskRenderNode *source = loam_sprite_draw_child (child);

  if (!source)
    return;
  update (sprite, source, gtk_widget_get_scale_factor (child), pass);
  if (!sprite->pixels)
    gtk_widget_snapshot_child (gtk_widget_get_parent (child), child, snapshot);
  else {
    float stretch = (float) (pass->zoom / sprite->zoom);

    pass->complete &= sprite->zoom == pass->zoom;
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot, &origin);
    gtk_snapshot_scale (snapshot, stretch, stretch);
    gtk_snapshot_append_node (snapshot, sprite->pixels);
    gtk_snapshot_restore (snapshot);
  }
  gsk_render_node_unref (source);
}
