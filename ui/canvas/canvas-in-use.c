/* Tells the world which cards are under the pointer and have the keyboard, so that no push moves a
 * control that the user is about to click, or the caret. */
#include "base/util.h"
#include "canvas/canvas-private.h"
#include "canvas/cards/card-frame.h"

typedef struct {
  LoamCanvas *canvas;
  GtkEventControllerMotion *motion;
  GtkEventControllerFocus *focus;
  gint64 pointed, focused; /* As the world was last told; 0 for none. */
} Use;

static gint64
find_pointed (Use *use)
{
  LoamCanvas *canvas = use->canvas;
  LoamItem *item = NULL;
  LoamEdges edges;

  if (canvas->drag.kind == LOAM_DRAG_MOVE || canvas->drag.kind == LOAM_DRAG_RESIZE)
    return canvas->drag.card;
  if (gtk_event_controller_motion_contains_pointer (use->motion)) {
    item = loam_canvas_get_edges_at (canvas, canvas->pointer.x, canvas->pointer.y, &edges);
    item = item ? item : loam_canvas_get_item_at (canvas, canvas->pointer.x, canvas->pointer.y);
  }
  return item ? item->card->id : 0;
}

/* A card that is merely selected has the focus too, but no caret. */
static gint64
find_focused (Use *use)
{
  GtkWidget *frame = gtk_widget_get_focus_child (GTK_WIDGET (use->canvas));

  if (!gtk_event_controller_focus_contains_focus (use->focus) || !LOAM_IS_CARD_FRAME (frame)
      || !gtk_widget_get_focus_child (frame))
    return 0;
  return loam_card_frame_get_card (LOAM_CARD_FRAME (frame))->id;
}

static void
update (Use *use)
{
  if (!use->canvas->board)
    return;

  gint64 cards[] = { find_pointed (use), find_focused (use) };

  if (cards[0] == use->pointed && cards[1] == use->focused)
    return;
  use->pointed = cards[0];
  use->focused = cards[1];
  loam_session_set_in_use (use->canvas->session, cards, G_N_ELEMENTS (cards));
}

void
loam_canvas_report_in_use (LoamCanvas *self)
{
  update (g_object_get_data (G_OBJECT (self), "in-use"));
}

void
loam_canvas_init_in_use (LoamCanvas *self)
{
  Use *use = g_new0 (Use, 1);

  use->canvas = self;
  use->motion = GTK_EVENT_CONTROLLER_MOTION (gtk_event_controller_motion_new ());
  use->focus = GTK_EVENT_CONTROLLER_FOCUS (gtk_event_controller_focus_new ());
  g_object_set_data_full (G_OBJECT (self), "in-use", use, g_free);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (use->motion));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (use->focus));
  g_signal_connect_swapped (use->motion, "motion", G_CALLBACK (update), use);
  g_signal_connect_swapped (use->motion, "notify::contains-pointer", G_CALLBACK (update), use);
  g_signal_connect_swapped (self, "camera-changed", G_CALLBACK (update), use);
}
