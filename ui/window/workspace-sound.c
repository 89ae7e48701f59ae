/* Gives the speaker what the cards play and loop. In safe mode there is no speaker. */
#include "base/toasts.h"
#include "sound/mute-button.h"
#include "window/workspace-private.h"

/* Once the window has been closed to the background, nothing could show a loop or stop it. */
static void
follow_card (LoamWorkspace *self, const LoamCard *card)
{
  gboolean is_in_reach =
      gtk_widget_get_mapped (GTK_WIDGET (self)) || loam_workspace_find_card_window (self, card->id);

  loam_speaker_set_loops (self->speaker, card->id,
                          is_in_reach && !card->waiting ? card->view : NULL);
}

void
loam_workspace_update_sounds (LoamWorkspace *self, GPtrArray *changed, GArray *removed)
{
  for (guint i = 0; self->speaker && i < changed->len; i++)
    follow_card (self, changed->pdata[i]);
  for (guint i = 0; self->speaker && i < removed->len; i++)
    loam_speaker_remove_card (self->speaker, g_array_index (removed, gint64, i));
}

void
loam_workspace_review_loops (LoamWorkspace *self)
{
  GPtrArray *items = loam_board_get_items (self->board);

  for (guint i = 0; self->speaker && i < items->len; i++)
    follow_card (self, ((LoamItem *) items->pdata[i])->card);
}

void
loam_workspace_play (LoamWorkspace *self, gint64 card, GBytes *score)
{
  if (self->speaker)
    loam_speaker_play (self->speaker, card, score);
}

static void
show_failure (LoamWorkspace *self, const char *message)
{
  loam_toast_show_text (loam_workspace_get_in_use (self), message);
}

void
loam_workspace_open_speaker (LoamWorkspace *self)
{
  self->speaker = loam_speaker_new (self->session);
  g_signal_connect_swapped (self->speaker, "failed", G_CALLBACK (show_failure), self);
  loam_mute_button_offer (GTK_BOX (self->zoom_controls), NULL, self->session, LOAM_ANY_CARD);
}

void
loam_workspace_close_speaker (LoamWorkspace *self)
{
  if (self->speaker)
    loam_speaker_close (self->speaker);
  g_clear_object (&self->speaker);
}
