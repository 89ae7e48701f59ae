#include "ide/poller.h"

#define INTERVAL G_TIME_SPAN_SECOND
#define MIN_REST (100 * G_TIME_SPAN_MILLISECOND)
#define MAX_REST (5 * G_TIME_SPAN_SECOND)
#define REST_FACTOR 10

void
loam_poller_stop (LoamPoller *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
}

void
loam_poller_ask_now (LoamPoller *self)
{
  loam_poller_stop (self);
  self->is_outdated = self->is_asking;
  if (self->is_asking || !loam_ide_page_get_session (self->tool)
      || !gtk_widget_get_mapped (GTK_WIDGET (self->tool)))
    return;
  self->is_asking = TRUE;
  self->asked_at = g_get_monotonic_time ();
  self->ask (self->tool);
}

static void
ask_after (LoamPoller *self, gint64 delay)
{
  gint64 wait = MAX (delay, self->rests_until - g_get_monotonic_time ());

  loam_poller_stop (self);
  self->source = g_timeout_add_once ((guint) (wait / G_TIME_SPAN_MILLISECOND),
                                     (GSourceOnceFunc) loam_poller_ask_now, self);
}

void
loam_poller_ask_soon (LoamPoller *self)
{
  if (!self->is_asking)
    ask_after (self, 0);
}

gboolean
loam_poller_answered (LoamPoller *self)
{
  gint64 now = g_get_monotonic_time ();

  self->is_asking = FALSE;
  if (!loam_ide_page_get_session (self->tool))
    return FALSE;
  if (self->is_outdated) {
    loam_poller_ask_now (self);
    return FALSE;
  }
  self->rests_until = now + CLAMP ((now - self->asked_at) * REST_FACTOR, MIN_REST, MAX_REST);
  ask_after (self, INTERVAL);
  return TRUE;
}

void
loam_poller_init (LoamPoller *self, LoamIdePage *tool, void (*ask) (LoamIdePage *tool))
{
  *self = (LoamPoller){ .tool = tool, .ask = ask };
  g_signal_connect_data (tool, "map", G_CALLBACK (loam_poller_ask_now), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
