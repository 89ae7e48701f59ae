/* Going to a card and selecting it. That may have to wait for a hidden window to get its size, and
 * for the world to expand the card's group. */
#include "loam-ids.h"
#include "window/workspace-private.h"

/* The world does not expand a group while it is paused in the debugger. */
#define MAX_WAIT (5 * G_TIME_SPAN_SECOND)

typedef struct {
  gint64 card;
  LoamArrivalFunc arrived;
  GVariant *data;
  gint64 deadline; /* 0 until the camera has been sent. */
} Journey;

static void
journey_free (gpointer data)
{
  Journey *journey = data;

  g_clear_pointer (&journey->data, g_variant_unref);
  g_free (journey);
}

/* Answers whether the journey is over. */
static gboolean
advance (LoamWorkspace *self, Journey *journey)
{
  LoamItem *item = self->session ? loam_board_lookup (self->board, journey->card) : NULL;

  if (!item)
    return TRUE;
  if (gtk_widget_get_width (GTK_WIDGET (self)) == 0)
    return FALSE;
  if (journey->deadline == 0) {
    g_autoptr (GArray) ids = loam_ids_new_single (journey->card);

    journey->deadline = g_get_monotonic_time () + MAX_WAIT;
    loam_canvas_reveal (self->canvas, ids);
  }
  if (item->folded)
    return g_get_monotonic_time () > journey->deadline;
  loam_board_select_only (self->board, item);
  journey->arrived (self, journey->data);
  return TRUE;
}

static gboolean
advance_on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer journey)
{
  LoamWorkspace *self = LOAM_WORKSPACE (widget);

  if (!advance (self, journey))
    return G_SOURCE_CONTINUE;
  self->journey = 0;
  return G_SOURCE_REMOVE;
}

void
loam_workspace_go_to (LoamWorkspace *self, gint64 card, LoamArrivalFunc arrived, GVariant *data)
{
  Journey journey = { card, arrived, data ? g_variant_ref_sink (data) : NULL };

  if (self->journey != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->journey);
  self->journey = gtk_widget_add_tick_callback (GTK_WIDGET (self), advance_on_tick,
                                                g_memdup2 (&journey, sizeof journey), journey_free);
}
