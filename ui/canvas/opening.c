#include "canvas/opening.h"

#include "canvas/canvas-private.h"
#include "view/carry-over.h"

static LoamViewHost *
get_host (gpointer frame)
{
  return loam_card_frame_get_host (frame);
}

LoamCardFrame *
loam_canvas_open_frame (LoamCanvas *self, LoamItem *item)
{
  LoamCardFrame *frame = loam_card_frame_new_opened (self->session, item->card, self->drafts);

  loam_card_frame_set_lost_sources (frame, self->lost_sources);
  g_signal_connect_object (self, "lost-sources-changed",
                           G_CALLBACK (loam_card_frame_set_lost_sources), frame, G_CONNECT_SWAPPED);
  if (item->frame)
    loam_view_host_carry_over (get_host (item->frame), get_host (frame));
  return frame;
}

/* The drafts of a card that has been deleted wait, as on the canvas, in case it comes back. */
void
loam_canvas_close_frame (LoamCanvas *self, LoamCardFrame *frame)
{
  LoamItem *item = loam_board_lookup (self->board, loam_card_frame_get_card (frame)->id);

  if (item && item->frame)
    loam_view_host_carry_over (get_host (frame), get_host (item->frame));
  loam_card_drafts_close (GTK_WIDGET (get_host (frame)), item != NULL);
}

void
loam_canvas_set_cover (LoamCanvas *self, GtkWidget *cover)
{
  loam_canvas_cancel_drag (self);
  self->cover = cover;
  gtk_widget_set_visible (GTK_WIDGET (self), !cover);
  loam_canvas_queue_sync (self);
}

gboolean
loam_canvas_is_over_header (LoamCanvas *self, double x, double y)
{
  GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  /* A fact's value is in its header, and a double click there edits it. */
  for (; widget && !GTK_IS_BUTTON (widget) && !LOAM_IS_VIEW_HOST (widget);
       widget = gtk_widget_get_parent (widget))
    if (gtk_widget_has_css_class (widget, "header"))
      return TRUE;
  return FALSE;
}
