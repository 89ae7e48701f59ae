#include "canvas/overview.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "base/compat.h"
#include "base/kinds.h"
#include "base/util.h"
#include "canvas/raster.h"

#define MARGIN 10
#define MAX_SCALE 0.1
#define MIN_VIEW_SIZE 6

struct _LoamOverview {
  GtkWidget parent_instance;
  LoamBoard *board;
  LoamCanvas *canvas;

  /* The map fits the cards alone, so that it stands still while the camera moves. */
  LoamCamera camera;
  GskRenderNode *picture; /* NULL if the cards have changed since it was made. */
  LoamPoint grip;         /* From the middle of the view to the pointer, in canvas units. */
};

G_DEFINE_FINAL_TYPE (LoamOverview, loam_overview, GTK_TYPE_WIDGET)

static LoamRect
get_area (LoamOverview *self)
{
  return (LoamRect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                     gtk_widget_get_height (GTK_WIDGET (self)) };
}

/* Not loam_camera_fit(), which keeps to the zooms of the canvas. */
static void
fit_cards (LoamOverview *self)
{
  LoamRect area = get_area (self), bounds = { 0, 0, 1, 1 };
  double scale;

  loam_board_get_bounds (self->board, NULL, &bounds);
  scale = MIN (
      MIN ((area.width - 2 * MARGIN) / bounds.width, (area.height - 2 * MARGIN) / bounds.height),
      MAX_SCALE);
  self->camera = (LoamCamera){ bounds.x + (bounds.width - area.width / scale) / 2,
                               bounds.y + (bounds.height - area.height / scale) / 2, scale };
}

/* ---- Drawing ---- */

static void
list_colors (guint32 colors[LOAM_N_CARD_KINDS])
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  for (int kind = 0; kind < LOAM_N_CARD_KINDS; kind++) {
    GdkRGBA color;

    if (kind == LOAM_CARD_GROUP)
      gdk_rgba_parse (&color, dark ? "#4c4e57" : "#e4e6ec");
    else if (!loam_kind_get_tint (kind, &color))
      gdk_rgba_parse (&color, dark ? "#a9abb3" : "#9699a3");
    colors[kind] = loam_raster_color (&color);
  }
}

static GskRenderNode *
draw_cards (LoamOverview *self)
{
  GPtrArray *items = loam_board_get_items (self->board);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  LoamRect area = get_area (self);
  guint32 colors[LOAM_N_CARD_KINDS], selected;
  LoamRaster raster;
  GdkRGBA accent;

  list_colors (colors);
  loam_compat_get_color (GTK_WIDGET (self), &accent);
  selected = loam_raster_color (&accent);
  loam_raster_init (&raster,
                    &(GdkRectangle){ 0, 0, (int) area.width * scale, (int) area.height * scale });
  for (guint i = 0; i < items->len; i++) {
    const LoamItem *item = items->pdata[i];
    LoamRect seen = loam_camera_to_view (&self->camera, &item->rect);

    if (item->folded || !loam_rect_intersects (&seen, &area))
      continue;
    seen = loam_rect_clip (&seen, &area);

    GdkRectangle box = { (int) seen.x * scale, (int) seen.y * scale,
                         (int) (MAX (seen.width, 2) * scale),
                         (int) (MAX (seen.height, 2) * scale) };

    loam_raster_fill (&raster, &box, MIN (MIN (box.width, box.height) / 4, 2 * scale),
                      item->selected && !item->is_group ? selected : colors[item->card->kind]);
  }
  loam_raster_finish (&raster, snapshot, scale);
  return gtk_snapshot_free_to_node (snapshot);
}

/* A view that has left the map stays at its edge, to show which way the cards are. */
static void
snapshot_view (LoamOverview *self, GtkSnapshot *snapshot)
{
  LoamRect viewport = loam_canvas_get_viewport (self->canvas), area = get_area (self);
  LoamRect seen = loam_camera_to_view (&self->camera, &viewport);
  double left = CLAMP (seen.x, 0, area.width - MIN_VIEW_SIZE);
  double top = CLAMP (seen.y, 0, area.height - MIN_VIEW_SIZE);
  double right = CLAMP (round (seen.x + seen.width), left + MIN_VIEW_SIZE, area.width);
  double bottom = CLAMP (round (seen.y + seen.height), top + MIN_VIEW_SIZE, area.height);
  GskRoundedRect outline;
  GdkRGBA color;

  loam_compat_get_color (GTK_WIDGET (self), &color);
  gsk_rounded_rect_init_from_rect (&outline,
                                   &GRAPHENE_RECT_INIT (left, top, right - left, bottom - top), 3);
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ color.red, color.green, color.blue, .1f },
                             &outline.bounds);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ 1, 1, 1, 1 },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
loam_overview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LoamOverview *self = LOAM_OVERVIEW (widget);

  if (!self->picture) {
    fit_cards (self);
    self->picture = draw_cards (self);
  }
  gtk_snapshot_append_node (snapshot, self->picture);
  snapshot_view (self, snapshot);
}

static void
forget_picture (LoamOverview *self)
{
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
loam_overview_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (loam_overview_parent_class)->css_changed (widget, change);
  forget_picture (LOAM_OVERVIEW (widget));
}

/* ---- Steering ---- */

static void
look_at (LoamOverview *self, LoamPoint point)
{
  LoamRect viewport = loam_canvas_get_viewport (self->canvas);

  loam_canvas_set_camera (
      self->canvas, &(LoamCamera){ point.x - viewport.width / 2, point.y - viewport.height / 2,
                                   loam_canvas_get_camera (self->canvas)->zoom });
}

static void
drag_updated (LoamOverview *self, double dx, double dy, GtkGestureDrag *gesture)
{
  LoamPoint point;

  gtk_gesture_drag_get_start_point (gesture, &point.x, &point.y);
  point = loam_camera_to_canvas (&self->camera, point.x + dx, point.y + dy);
  look_at (self, (LoamPoint){ point.x - self->grip.x, point.y - self->grip.y });
}

/* Dragging the view's rectangle moves it. A press elsewhere first centres it there. */
static void
drag_began (LoamOverview *self, double x, double y, GtkGestureDrag *gesture)
{
  LoamRect viewport = loam_canvas_get_viewport (self->canvas);
  LoamPoint point = loam_camera_to_canvas (&self->camera, x, y),
            middle = loam_rect_center (&viewport);

  loam_canvas_remember_view (self->canvas);
  self->grip = loam_rect_contains (&viewport, point)
                   ? (LoamPoint){ point.x - middle.x, point.y - middle.y }
                   : (LoamPoint){ 0 };
  drag_updated (self, 0, 0, gesture);
}

static void
drag_ended (LoamOverview *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (hypot (dx, dy) < 1) {
    self->grip = (LoamPoint){ 0 };
    drag_updated (self, 0, 0, gesture);
  }
}

static gboolean
key_pressed (LoamOverview *self, guint keyval, guint keycode, GdkModifierType state)
{
  LoamRect viewport = loam_canvas_get_viewport (self->canvas);
  LoamPoint middle = loam_rect_center (&viewport);
  int dx = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int dy = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

  if ((dx == 0 && dy == 0) || (state & gtk_accelerator_get_default_mod_mask ()) != 0)
    return GDK_EVENT_PROPAGATE;
  look_at (self,
           (LoamPoint){ middle.x + dx * viewport.width / 2, middle.y + dy * viewport.height / 2 });
  return GDK_EVENT_STOP;
}

static void
loam_overview_finalize (GObject *object)
{
  g_clear_pointer (&LOAM_OVERVIEW (object)->picture, gsk_render_node_unref);
  G_OBJECT_CLASS (loam_overview_parent_class)->finalize (object);
}

static void
loam_overview_class_init (LoamOverviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_overview_finalize;
  widget_class->snapshot = loam_overview_snapshot;
  widget_class->css_changed = loam_overview_css_changed;
  gtk_widget_class_set_css_name (widget_class, "loamoverview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
loam_overview_init (LoamOverview *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = loam_widget_add_controller (self, gtk_gesture_drag_new (), GTK_PHASE_BUBBLE,
                                                 "drag-begin", G_CALLBACK (drag_began));

  g_object_set (self, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, "focusable", TRUE,
                "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  loam_widget_set_accessible_label (widget, _ ("Map of the Canvas"));
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_updated), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  loam_widget_add_controller (self, gtk_event_controller_key_new (), GTK_PHASE_BUBBLE,
                              "key-pressed", G_CALLBACK (key_pressed));
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (forget_picture), NULL);
}

GtkWidget *
loam_overview_new (LoamBoard *board, LoamCanvas *canvas)
{
  LoamOverview *self = g_object_new (LOAM_TYPE_OVERVIEW, NULL);

  self->board = board;
  self->canvas = canvas;
  self->camera.zoom = MAX_SCALE;
  g_signal_connect_object (board, "selection-changed", G_CALLBACK (forget_picture), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "reshaped", G_CALLBACK (forget_picture), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "camera-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
