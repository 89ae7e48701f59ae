/* A card's pixels, kept so that the software renderer need not draw it again just because the
 * camera moved. With a GPU there is nothing to gain, and the canvas makes none.
 *
 * At the zoom it was made for, a sprite is exactly what the widget would draw. While the zoom
 * changes it is stretched, and it is made anew once the zoom rests. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  GskRenderNode
      *source; /* What the widget drew last; GTK keeps the same node until that changes. */
  GskRenderNode *pixels; /* NULL until the camera moves. */
  double zoom;
} LoamSprite;

/* One frame's drawing of all sprites. */
typedef struct {
  double zoom;
  gboolean moving, zooming; /* Since the last frame. */
  gint64 time_left;         /* For sharpening stretched sprites, in microseconds. */
  gboolean complete;        /* Cleared if one is left stretched, so that another frame is due. */
  gboolean has_prepared;
} LoamSpritePass;

/* What a child draws, in its own coordinates; NULL if nothing. It is the same node for as long as
 * the child looks the same. */
GskRenderNode *loam_sprite_draw_child (GtkWidget *child);

/* For a child just outside the view. A pan makes one such sprite in each frame, so that a row of
 * cards that comes into view does not cost one frame all of its time. */
void loam_sprite_prepare (LoamSprite *sprite, GtkWidget *child, LoamSpritePass *pass);

/* Does what gtk_widget_snapshot_child() does, for a child whose top left corner is at the origin.
 */
void loam_sprite_snapshot (LoamSprite *sprite, GtkWidget *child, graphene_point_t origin,
                           GtkSnapshot *snapshot, LoamSpritePass *pass);
void loam_sprite_clear (LoamSprite *sprite);
