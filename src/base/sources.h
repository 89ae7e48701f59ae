/* The kinds of main loop source that several parts need. */
#pragma once

#include <gio/gio.h>

/* Sets the callback, attaches the source, and answers it. */
GSource *loam_start_source (GSource *source, GSourceFunc func, gpointer data,
                            GMainContext *context);
void loam_stop_source (GSource *source); /* Destroys it, and drops the reference. */

/* Makes it also fire when that is cancelled, from whichever thread, and answers it. */
GSource *loam_source_or_cancelled (GSource *source, GCancellable *cancellable);

/* One that fires once each time that it is given a ready time. */
GSource *loam_bell_source_new (void);
