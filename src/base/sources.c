#include "base/sources.h"

GSource *
loam_start_source (GSource *source, GSourceFunc func, gpointer data, GMainContext *context)
{
  g_source_set_callback (source, func, data, NULL);
  g_source_attach (source, context);
  return source;
}

void
loam_stop_source (GSource *source)
{
  g_source_destroy (source);
  g_source_unref (source);
}

GSource *
loam_source_or_cancelled (GSource *source, GCancellable *cancellable)
{
  g_autoptr (GSource) cancelled = g_cancellable_source_new (cancellable);

  g_source_set_dummy_callback (cancelled);
  g_source_add_child_source (source, cancelled);
  return source;
}

static gboolean
ring (GSource *source, GSourceFunc callback, gpointer data)
{
  g_source_set_ready_time (source, -1);
  return callback (data);
}

GSource *
loam_bell_source_new (void)
{
  static GSourceFuncs funcs = { .dispatch = ring };

  return g_source_new (&funcs, sizeof (GSource));
}
