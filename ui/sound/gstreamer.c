#include "sound/gstreamer.h"

#include "loam-library.h"
#include "loam-sound.h"
#include "loam-util.h"

#include <glib/gi18n.h>
#include <gst/gst.h>

/* GStreamer's macros for casts and references would link it, so none is used here. Its sources and
 * sinks for programs are worked through their signals, which spares a second library. */
/* clang-format off */
#define FUNCTIONS(X) \
  X (gst_bin_get_by_name) X (gst_buffer_extract) X (gst_buffer_get_size) \
  X (gst_buffer_new_wrapped) X (gst_bus_timed_pop_filtered) X (gst_caps_get_size) \
  X (gst_caps_get_structure) X (gst_element_get_bus) X (gst_element_set_state) \
  X (gst_init_check) X (gst_mini_object_unref) X (gst_parse_launch_full) \
  X (gst_sample_get_buffer) X (gst_structure_get_name)
/* clang-format on */

LOAM_DEFINE_LIBRARY (lib, "libgstreamer-1.0.so.0", FUNCTIONS)

#define FORMAT                                                                                     \
  "audio/x-raw,layout=interleaved,rate=" G_STRINGIFY (LOAM_SOUND_RATE) ",channels=" G_STRINGIFY (  \
      LOAM_SOUND_CHANNELS) ",format=" SAMPLE_FORMAT
#if G_BYTE_ORDER == G_LITTLE_ENDIAN
#define SAMPLE_FORMAT "S16LE"
#else
#define SAMPLE_FORMAT "S16BE"
#endif

/* PipeWire serves this protocol too. autoaudiosink would hide that there is no device, by playing
 * to nothing. The buffer, in microseconds, is both how late a new sound is and how long the machine
 * may stall without a gap. */
#define USUAL_SINK "pulsesink client-name=Loam buffer-time=120000 latency-time=10000"
#define BLOCK_FRAMES (LOAM_SOUND_RATE / 100)

/* A decoder that gives nothing for this many of its waits has hung. */
#define DECODING_WAIT (20 * GST_MSECOND)
#define MAX_DECODING_WAITS 1000

typedef GstElement Pipeline;

static void
pipeline_free (Pipeline *pipeline)
{
  lib.gst_element_set_state (pipeline, GST_STATE_NULL);
  g_object_unref (pipeline);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pipeline, pipeline_free)

static Pipeline *
new_pipeline (const char *description, GError **error)
{
  g_autoptr (GError) cause = NULL;
  Pipeline *pipeline = NULL;

  if (!lib_load ())
    return loam_fail_null (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("GStreamer is not installed"));
  if (lib.gst_init_check (NULL, NULL, &cause))
    pipeline = lib.gst_parse_launch_full (description, NULL, GST_PARSE_FLAG_FATAL_ERRORS, &cause);
  if (!pipeline)
    /* Translators: %s is GStreamer's own message, which names the part. */
    return loam_fail_null (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("a part of GStreamer’s base or good plugins is missing (%s)"),
                           cause->message);
  return g_object_ref_sink (pipeline);
}

static GObject *
get_element (Pipeline *pipeline, const char *name)
{
  return (GObject *) lib.gst_bin_get_by_name ((GstBin *) pipeline, name);
}

/* Answers the type of the first such message, or GST_MESSAGE_UNKNOWN if none comes in time. */
static GstMessageType
await_message (Pipeline *pipeline, GstMessageType types, GstClockTime timeout)
{
  GstBus *bus = lib.gst_element_get_bus (pipeline);
  GstMessage *message = lib.gst_bus_timed_pop_filtered (bus, timeout, types);
  GstMessageType type = message ? message->type : GST_MESSAGE_UNKNOWN;

  if (message)
    lib.gst_mini_object_unref (&message->mini_object);
  g_object_unref (bus);
  return type;
}

/* ---- Playing ---- */

typedef struct {
  LoamFillFunc fill;
  guint64 n_blocks;
} Stream;

/* A block's time follows from how many came before it, so the only clock is the device's. */
static void
on_need_data (GObject *source, guint length, Stream *stream)
{
  const GstClockTime duration = GST_SECOND * BLOCK_FRAMES / LOAM_SOUND_RATE;
  gint16 *samples = g_malloc (BLOCK_FRAMES * LOAM_SOUND_FRAME_SIZE);
  gboolean goes_on = stream->fill (samples, BLOCK_FRAMES);
  GstBuffer *buffer = lib.gst_buffer_new_wrapped (samples, BLOCK_FRAMES * LOAM_SOUND_FRAME_SIZE);
  GstFlowReturn flow;

  buffer->pts = stream->n_blocks++ * duration;
  buffer->duration = duration;
  g_signal_emit_by_name (source, "push-buffer", buffer, &flow);
  lib.gst_mini_object_unref (&buffer->mini_object);
  if (!goes_on)
    g_signal_emit_by_name (source, "end-of-stream", &flow);
}

gboolean
loam_gstreamer_play (LoamFillFunc fill, GError **error)
{
  const char *sink = g_getenv ("LOAM_AUDIO_SINK");
  g_autofree char *description = g_strconcat ("appsrc name=source format=time caps=" FORMAT
                                              " ! audioconvert ! audioresample ! ",
                                              sink && *sink != '\0' ? sink : USUAL_SINK, NULL);
  Stream stream = { fill };
  g_autoptr (Pipeline) pipeline = new_pipeline (description, error);
  g_autoptr (GObject) source = pipeline ? get_element (pipeline, "source") : NULL;

  if (!pipeline)
    return FALSE;
  g_signal_connect (source, "need-data", G_CALLBACK (on_need_data), &stream);
  if (lib.gst_element_set_state (pipeline, GST_STATE_PLAYING) != GST_STATE_CHANGE_FAILURE
      && await_message (pipeline, GST_MESSAGE_EOS | GST_MESSAGE_ERROR, GST_CLOCK_TIME_NONE)
             == GST_MESSAGE_EOS)
    return TRUE;
  return loam_fail (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                    _ ("there is no audio device. Check Sound in Settings"));
}

/* ---- Decoding ---- */

/* Other formats, playlists above all, can make GStreamer fetch from the network without a grant. */
static gboolean
may_decode (GObject *decoder, GObject *pad, GstCaps *caps)
{
  static const char *const containers[] = {
    "application/ogg", "application/x-apetag", "application/x-id3",
    "video/quicktime", "video/webm",           NULL,
  };
  const char *type = lib.gst_caps_get_size (caps) > 0
                         ? lib.gst_structure_get_name (lib.gst_caps_get_structure (caps, 0))
                         : "";

  return g_str_has_prefix (type, "audio/") || g_strv_contains (containers, type);
}

static gboolean
pull_frames (GObject *sink, GByteArray *frames)
{
  GstSample *sample = NULL;
  GstBuffer *buffer;
  guint start = frames->len;

  g_signal_emit_by_name (sink, "try-pull-sample", (GstClockTime) DECODING_WAIT, &sample);
  if (!sample)
    return FALSE;
  buffer = lib.gst_sample_get_buffer (sample);
  g_byte_array_set_size (frames, start + lib.gst_buffer_get_size (buffer));
  lib.gst_buffer_extract (buffer, 0, frames->data + start, frames->len - start);
  lib.gst_mini_object_unref ((GstMiniObject *) sample);
  return TRUE;
}

static GBytes *
read_frames (Pipeline *pipeline, GError **error)
{
  g_autoptr (GObject) sink = get_element (pipeline, "sink");
  g_autoptr (GByteArray) frames = g_byte_array_new ();
  GstMessageType end = GST_MESSAGE_UNKNOWN;

  for (guint n_waits = 0; end == GST_MESSAGE_UNKNOWN && n_waits < MAX_DECODING_WAITS;) {
    if (frames->len / LOAM_SOUND_FRAME_SIZE > (gsize) LOAM_SOUND_MAX_MINUTES * 60 * LOAM_SOUND_RATE)
      return loam_fail_null (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                             _ ("it is longer than %d minutes"), LOAM_SOUND_MAX_MINUTES);
    if (pull_frames (sink, frames))
      continue;
    end = await_message (pipeline, GST_MESSAGE_EOS | GST_MESSAGE_ERROR, DECODING_WAIT);
    n_waits++;
  }
  if (end != GST_MESSAGE_EOS || frames->len == 0)
    return loam_fail_null (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("it is damaged, or not a sound file that GStreamer can read"));
  return g_byte_array_free_to_bytes (g_steal_pointer (&frames));
}

GBytes *
loam_gstreamer_decode (GBytes *file, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (file);
  g_autoptr (Pipeline) pipeline = new_pipeline (
      "giostreamsrc name=source ! decodebin name=decoder ! audioconvert ! audioresample ! " FORMAT
      " ! appsink name=sink sync=false max-buffers=16",
      error);
  g_autoptr (GObject) source = pipeline ? get_element (pipeline, "source") : NULL;
  g_autoptr (GObject) decoder = pipeline ? get_element (pipeline, "decoder") : NULL;

  if (!pipeline)
    return NULL;
  g_object_set (source, "stream", stream, NULL);
  g_signal_connect (decoder, "autoplug-continue", G_CALLBACK (may_decode), NULL);
  lib.gst_element_set_state (pipeline, GST_STATE_PLAYING);
  return read_frames (pipeline, error);
}
