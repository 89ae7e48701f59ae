#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/util.h"
#include "canvas/canvas-private.h"
#include "canvas/cards/card-frame.h"
#include "canvas/tiles.h"
#include "loam-lost-sources.h"

#define SHARPEN_MICROSECONDS 3000

/* A card draws its outline and shadow this far outside itself. */
#define OVERDRAW 24

G_DEFINE_FINAL_TYPE (LoamCanvas, loam_canvas, GTK_TYPE_WIDGET)

static gboolean
draws_in_software (LoamCanvas *self)
{
  GskRenderer *renderer = gtk_native_get_renderer (gtk_widget_get_native (GTK_WIDGET (self)));

  return G_OBJECT_TYPE (renderer) == GSK_TYPE_CAIRO_RENDERER;
}

/* GTK repaints what differs from the last frame. When all has moved that is a region of hundreds of
 * rectangles, which is slow to work out and to clip to. An empty drawing differs everywhere. */
static void
damage_all (LoamCanvas *self, GtkSnapshot *snapshot)
{
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, self->width, self->height));

  gtk_snapshot_append_node (snapshot, node);
  gsk_render_node_unref (node);
}

static void
snapshot_tiles (LoamCanvas *self, GtkSnapshot *snapshot)
{
  g_autoptr (GPtrArray) tiles = g_ptr_array_new ();
  LoamRect viewport = loam_canvas_get_viewport (self);
  gboolean is_far = self->camera.zoom < LOAM_ZOOM_READABLE;
  LoamRect reach = is_far ? loam_tiles_get_reach (&viewport, self->camera.zoom) : viewport;
  g_autoptr (GPtrArray) items = loam_board_dup_items_near (self->board, &reach);

  for (guint i = 0; i < items->len; i++) {
    LoamItem *item = items->pdata[i];

    if (loam_rect_intersects (&item->rect, &reach) && !item->folded
        && (item->is_group ? is_far : !loam_item_is_drawn_as_widget (item)))
      g_ptr_array_add (tiles, item);
  }
  if (self->is_moving)
    g_clear_pointer (&self->painted_tiles, g_array_unref);
  else if (!self->painted_tiles)
    self->painted_tiles = loam_tiles_memory_new ();
  if (!loam_tiles_snapshot (GTK_WIDGET (self), snapshot, &self->camera, tiles, self->painted_tiles))
    loam_canvas_sync_later (self);
}

static void
snapshot_frames (LoamCanvas *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean has_sprites = draws_in_software (self);
  const LoamCamera *now = &self->camera;
  LoamSpritePass pass = { now->zoom, self->is_moving, self->is_zooming, SHARPEN_MICROSECONDS,
                          TRUE };
  LoamRect viewport = loam_canvas_get_viewport (self), reach = loam_rect_grow (&viewport, OVERDRAW);

  for (guint i = 0; i < self->shown->len; i++) {
    LoamItem *item = self->shown->pdata[i];
    LoamRect seen = loam_camera_to_view (now, &item->rect);

    if (!loam_item_is_drawn_as_widget (item))
      continue;
    if (!loam_rect_intersects (&item->rect, &reach)) {
      if (has_sprites)
        loam_sprite_prepare (&item->sprite, item->frame, &pass);
    } else if (has_sprites)
      loam_sprite_snapshot (&item->sprite, item->frame, GRAPHENE_POINT_INIT (seen.x, seen.y),
                            snapshot, &pass);
    else
      gtk_widget_snapshot_child (widget, item->frame, snapshot);
  }
  if (!pass.complete)
    loam_canvas_sync_later (self);
}

/* Pictures may wait for the camera to rest, which shows only in a frame that is like the one
 * before. */
static void
note_motion (LoamCanvas *self)
{
  const LoamCamera *now = &self->camera, *before = &self->drawn_camera;
  gboolean was_moving = self->is_moving;

  self->is_zooming = now->zoom != before->zoom;
  self->is_moving = self->is_zooming || now->x != before->x || now->y != before->y;
  self->drawn_camera = self->camera;
  if ((self->is_moving || was_moving) && now->zoom < LOAM_ZOOM_READABLE)
    loam_canvas_sync_later (self);
}

static void
snapshot_lasso (LoamCanvas *self, GtkSnapshot *snapshot)
{
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, self->width, self->height));
  const LoamCamera *camera = &self->camera;
  GdkRGBA color;

  if (self->drag.is_straight) {
    LoamRect span = loam_outline_get_span (self->drag.outline);
    LoamRect seen = loam_camera_to_view (camera, &span);

    cairo_rectangle (cr, seen.x, seen.y, round (seen.width), round (seen.height));
  }
  for (guint i = 0; !self->drag.is_straight && i < self->drag.outline->len; i++) {
    LoamPoint point = g_array_index (self->drag.outline, LoamPoint, i);

    cairo_line_to (cr, (point.x - camera->x) * camera->zoom, (point.y - camera->y) * camera->zoom);
  }
  loam_compat_get_color (GTK_WIDGET (self), &color);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, .12);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
loam_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LoamCanvas *self = LOAM_CANVAS (widget);

  note_motion (self);
  loam_canvas_take_pictures (self);
  if (self->is_moving && draws_in_software (self))
    damage_all (self, snapshot);
  loam_backdrop_snapshot (widget, snapshot, &self->camera);
  if (self->camera.zoom >= LOAM_ZOOM_READABLE)
    loam_canvas_snapshot_groups (self, snapshot);
  snapshot_tiles (self, snapshot);
  loam_arrow_layer_snapshot_beneath (self->arrows, snapshot);
  snapshot_frames (self, snapshot);
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->arrows), snapshot);
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->wires), snapshot);
  loam_canvas_snapshot_links (self, snapshot);
  if (self->drag.outline)
    snapshot_lasso (self, snapshot);
}

static void
loam_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LoamCanvas *self = LOAM_CANVAS (widget);

  if (width != self->width || height != self->height) {
    loam_canvas_keep_card_in_view (self, width, height);
    self->width = width;
    self->height = height;
    loam_canvas_sync_later (self);
  }
  loam_canvas_allocate_frames (self);
  loam_arrow_layer_allocate (self->arrows, width, height);
  loam_wire_layer_allocate (self->wires, width, height);
  g_signal_emit_by_name (self, "laid-out");
  if (self->prompt)
    gtk_popover_present (GTK_POPOVER (self->prompt));
  if (self->menu)
    gtk_popover_present (GTK_POPOVER (self->menu));
}

/* A card that wants to expand does so within its own frame. */
static void
loam_canvas_compute_expand (GtkWidget *widget, gboolean *horizontal, gboolean *vertical)
{
  *horizontal = *vertical = TRUE;
}

static GtkSizeRequestMode
loam_canvas_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
loam_canvas_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  loam_canvas_forget_pictures (LOAM_CANVAS (widget));
  GTK_WIDGET_CLASS (loam_canvas_parent_class)->system_setting_changed (widget, setting);
}

static void
selection_changed (LoamCanvas *self)
{
  g_autoptr (GArray) ids = loam_board_dup_selection (self->board);

  loam_session_set_selection (self->session, LOAM_IDS (ids));
}

static void
wires_changed (GArray *wires, gpointer data)
{
  LoamCanvas *self = data;

  loam_wire_layer_set_wires (self->wires, wires);
  loam_canvas_queue_sync (self);
}

/* What a card says of its lost sources is in its picture, but not in its snapshot. */
static void
forget_pictures_of_readers (LoamCanvas *self, GArray *lost)
{
  for (guint i = 0; lost && i < lost->len; i++) {
    LoamItem *item =
        loam_board_lookup (self->board, g_array_index (lost, LoamLostSource, i).reader);

    if (item)
      loam_picture_clear (&item->picture);
  }
}

static void
lost_sources_changed (GArray *lost, gpointer data)
{
  LoamCanvas *self = data;

  forget_pictures_of_readers (self, self->lost_sources);
  forget_pictures_of_readers (self, lost);
  g_clear_pointer (&self->lost_sources, g_array_unref);
  self->lost_sources = g_array_ref (lost);
  g_signal_emit_by_name (self, "lost-sources-changed", lost);
  loam_canvas_queue_sync (self);
}

void
loam_canvas_focus_selection (LoamCanvas *self)
{
  LoamItem *item = loam_board_get_only_selected (self->board);
  gboolean shown = item && loam_item_is_shown (item);

  self->entered = 0;
  self->is_passing = FALSE;
  self->focus_wanted = item && !shown ? item->card->id : 0;
  gtk_widget_grab_focus (self->cover ? self->cover : shown ? item->frame : GTK_WIDGET (self));
}

GActionGroup *
loam_canvas_get_actions (LoamCanvas *self)
{
  return G_ACTION_GROUP (self->actions);
}

/* The session may be gone by now: GTK holds the canvas during a key press that closes its window.
 */
static void
loam_canvas_dispose (GObject *object)
{
  LoamCanvas *self = LOAM_CANVAS (object);

  if (self->board) {
    loam_canvas_cancel_drag (self);
    g_signal_handlers_disconnect_by_data (self->board, self);
    adw_animation_pause (self->flight);
    adw_animation_pause (self->glide);
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->wires)));
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->arrows)));
    loam_canvas_clear_pictures (self);
    loam_canvas_clear_frames (self);
  }
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_pointer (&self->prompt, gtk_widget_unparent);
  g_clear_pointer (&self->painted_tiles, g_array_unref);
  g_clear_pointer (&self->earlier, g_array_unref);
  g_clear_pointer (&self->lost_sources, g_array_unref);
  g_clear_pointer (&self->later, g_array_unref);
  g_clear_object (&self->flight);
  g_clear_object (&self->glide);
  g_clear_object (&self->actions);
  g_clear_object (&self->board);
  G_OBJECT_CLASS (loam_canvas_parent_class)->dispose (object);
}

static void
loam_canvas_class_init (LoamCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_canvas_dispose;
  widget_class->snapshot = loam_canvas_snapshot;
  widget_class->size_allocate = loam_canvas_size_allocate;
  widget_class->focus = loam_canvas_move_focus;
  widget_class->compute_expand = loam_canvas_compute_expand;
  widget_class->get_request_mode = loam_canvas_get_request_mode;
  widget_class->system_setting_changed = loam_canvas_system_setting_changed;
  gtk_widget_class_set_css_name (widget_class, "loamcanvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
  loam_signal_new (klass, "camera-changed", G_TYPE_NONE);
  loam_signal_new (klass, "laid-out", G_TYPE_NONE);
  loam_signal_new (klass, "lost-sources-changed", G_TYPE_POINTER);
}

static void
loam_canvas_init (LoamCanvas *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Canvas"), GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE, TRUE, -1);
}

LoamCanvas *
loam_canvas_new (LoamSession *session, LoamBoard *board, const LoamCamera *camera)
{
  LoamCanvas *self = g_object_new (LOAM_TYPE_CANVAS, NULL);

  self->session = session;
  self->board = g_object_ref (board);
  self->camera = camera ? *camera : (LoamCamera){ 0, 0, 1 };
  self->camera.zoom = CLAMP (self->camera.zoom, LOAM_ZOOM_MIN, LOAM_ZOOM_MAX);
  self->needs_first_fit = !camera;
  loam_canvas_init_camera (self);
  loam_canvas_init_room (self);
  loam_canvas_init_frames (self);
  loam_canvas_init_pictures (self);
  loam_canvas_init_drag (self);
  loam_canvas_init_pointer (self);
  loam_canvas_init_focus (self);
  loam_canvas_init_keys (self);
  loam_canvas_init_in_use (self);
  loam_canvas_init_actions (self);
  loam_canvas_init_groups (self);
  loam_canvas_init_group_actions (self);
  loam_canvas_init_rename (self);
  loam_canvas_init_making (self);
  loam_canvas_init_arrows (self);
  self->wires = loam_wire_layer_new (board, &self->camera, self->arrows);
  gtk_widget_set_parent (GTK_WIDGET (self->wires), GTK_WIDGET (self));
  loam_session_watch_wires (session, wires_changed, self);
  loam_session_watch_lost_sources (session, lost_sources_changed, self);
  g_signal_connect_swapped (board, "selection-changed", G_CALLBACK (selection_changed), self);
  return self;
}
