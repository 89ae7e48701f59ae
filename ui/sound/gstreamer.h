/* All that Loam asks of GStreamer, which is loaded at first use. Both calls block, so neither is
 * for the window's thread. An error's message is for the user. */
#pragma once

#include <gio/gio.h>

/* Samples are of 16 bits, and a frame is one for each channel. */
#define LOAM_SOUND_RATE 48000
#define LOAM_SOUND_CHANNELS 2
#define LOAM_SOUND_FRAME_SIZE (LOAM_SOUND_CHANNELS * sizeof (gint16))

/* Fills in that many frames, on one of GStreamer's threads. FALSE ends the stream after them. */
typedef gboolean (*LoamFillFunc) (gint16 *samples, guint n_frames);

/* Plays one stream to its end, through $LOAM_AUDIO_SINK or else the desktop's sound server. */
gboolean loam_gstreamer_play (LoamFillFunc fill, GError **error);
/* The frames of a file. The error says only why, as in "it is empty". */
GBytes *loam_gstreamer_decode (GBytes *file, GError **error);
