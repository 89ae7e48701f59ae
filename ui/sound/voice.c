#include "sound/voice.h"

#include "loam-sound.h"
#include "loam-util.h"
#include "sound/gstreamer.h"

#include <glib/gi18n.h>
#include <math.h>

/* A tone swells and fades over this many frames, which is 5 ms. An edge would be a click. */
#define RAMP (LOAM_SOUND_RATE / 200.0)
/* A pure tone is piercing, and several may sound together. */
#define LOUDNESS 0.25
/* How fast a bell dies away, in factors of e a second. */
#define BELL_DECAY 5.0

#define MAX_FRAMES (LOAM_SOUND_MAX_MINUTES * 60.0 * LOAM_SOUND_RATE)
/* Decoded files are forgotten when they take more than this. */
#define MAX_KEPT_BYTES ((gsize) 64 << 20)

typedef struct {
  double hertz;
  gboolean is_bell;
  char *name;
  GBytes *file, *frames; /* NULL unless it is a recording. */
  /* In frames, but not a whole number of them. Rounding it would make a loop drift. */
  double length;
} Part;

struct LoamVoice {
  GArray *parts;
  gboolean repeats;

  guint index;       /* Of the part that is being played. */
  gint64 done, size; /* Its frames so far, and in all. */
  double owed;       /* The fraction of a frame by which the parts so far were too short. */
  gboolean has_begun;
  double gain;

  int n_listeners, has_ended; /* Atomic, like the next. */
  char *failure;
};

static void
part_clear (gpointer data)
{
  Part *part = data;

  g_free (part->name);
  g_clear_pointer (&part->file, g_bytes_unref);
  g_clear_pointer (&part->frames, g_bytes_unref);
}

static void
add_part (LoamVoice *voice, GVariant *score, gsize index)
{
  g_autoptr (GVariant) file = NULL;
  Part part = { 0 };
  double seconds;

  g_variant_get_child (score, index, "(ddbsm@ay)", &part.hertz, &seconds, &part.is_bell, &part.name,
                       &file);
  part.file = file ? g_variant_get_data_as_bytes (file) : NULL;
  part.length = MIN (seconds * LOAM_SOUND_RATE, MAX_FRAMES);
  if (part.file || (seconds * LOAM_SOUND_RATE >= 1 && fabs (part.hertz) < LOAM_SOUND_RATE / 2.0))
    g_array_append_val (voice->parts, part);
  else
    part_clear (&part);
}

LoamVoice *
loam_voice_new (GBytes *score, gboolean repeats)
{
  LoamVoice *voice = g_atomic_rc_box_new0 (LoamVoice);
  g_autoptr (GVariant) parts =
      g_variant_ref_sink (g_variant_new_from_bytes (LOAM_SCORE_TYPE, score, FALSE));

  voice->parts = loam_array_new (sizeof (Part), part_clear);
  voice->repeats = repeats;
  voice->gain = 1;
  voice->n_listeners = 1;
  for (gsize i = 0; i < MIN (g_variant_n_children (parts), LOAM_SOUND_MAX_PARTS); i++)
    add_part (voice, parts, i);
  voice->has_ended = voice->parts->len == 0;
  return voice;
}

LoamVoice *
loam_voice_ref (LoamVoice *voice)
{
  return g_atomic_rc_box_acquire (voice);
}

static void
voice_clear (gpointer data)
{
  LoamVoice *voice = data;

  g_array_unref (voice->parts);
  g_free (voice->failure);
}

void
loam_voice_unref (LoamVoice *voice)
{
  g_atomic_rc_box_release_full (voice, voice_clear);
}

LoamVoice *
loam_voice_share (LoamVoice *voice)
{
  g_atomic_int_inc (&voice->n_listeners);
  return loam_voice_ref (voice);
}

void
loam_voice_stop (LoamVoice *voice)
{
  g_atomic_int_add (&voice->n_listeners, -1);
}

void
loam_voice_fail (LoamVoice *voice, const char *message)
{
  char *copy = g_strdup (message);

  if (!g_atomic_pointer_compare_and_exchange (&voice->failure, NULL, copy))
    g_free (copy);
  g_atomic_int_set (&voice->has_ended, TRUE);
}

gboolean
loam_voice_has_ended (LoamVoice *voice)
{
  return g_atomic_int_get (&voice->has_ended);
}

const char *
loam_voice_get_failure (LoamVoice *voice)
{
  return g_atomic_pointer_get (&voice->failure);
}

/* ---- Files ---- */

static GMutex decoding;
static GHashTable *decoded; /* The bytes of a file -> its frames. */
static gsize decoded_size;

static GBytes *
decode (GBytes *file, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&decoding);
  GBytes *frames = decoded ? g_hash_table_lookup (decoded, file) : NULL;

  if (frames)
    return g_bytes_ref (frames);
  if (!(frames = loam_gstreamer_decode (file, error)))
    return NULL;

  if (!decoded || decoded_size > MAX_KEPT_BYTES) {
    g_clear_pointer (&decoded, g_hash_table_unref);
    decoded = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                     (GDestroyNotify) g_bytes_unref);
    decoded_size = 0;
  }
  decoded_size += g_bytes_get_size (frames);
  g_hash_table_insert (decoded, g_bytes_ref (file), g_bytes_ref (frames));
  return frames;
}

void
loam_voice_forget_decoded_files (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&decoding);

  g_clear_pointer (&decoded, g_hash_table_unref);
}

gboolean
loam_voice_has_files (LoamVoice *voice)
{
  for (guint i = 0; i < voice->parts->len; i++)
    if (g_array_index (voice->parts, Part, i).file)
      return TRUE;
  return FALSE;
}

/* Answers why it failed, or NULL. */
static char *
decode_part (Part *part)
{
  g_autoptr (GError) error = NULL;

  part->frames = decode (part->file, &error);
  if (part->frames) {
    part->length = floor ((double) g_bytes_get_size (part->frames) / LOAM_SOUND_FRAME_SIZE);
    return NULL;
  }
  /* Translators: in both, the last %s is a reason, such as "it is longer than 10 minutes". */
  return *part->name != '\0'
             ? g_strdup_printf (_ ("Cannot play “%s”: %s"), part->name, error->message)
             : g_strdup_printf (_ ("Cannot play a sound: %s"), error->message);
}

void
loam_voice_decode_files (LoamVoice *voice)
{
  g_autofree char *failure = NULL;
  double length = 0;

  for (guint i = 0; i < voice->parts->len && !failure; i++) {
    Part *part = &g_array_index (voice->parts, Part, i);

    if (g_atomic_int_get (&voice->n_listeners) == 0)
      return;
    failure = part->file ? decode_part (part) : NULL;
    length += part->length;
    if (!failure && length > MAX_FRAMES)
      failure = g_strdup_printf (_ ("Cannot play a sound that is longer than %d minutes"),
                                 LOAM_SOUND_MAX_MINUTES);
  }
  if (failure)
    loam_voice_fail (voice, failure);
}

/* ---- Samples ---- */

static double
swell (double progress)
{
  return progress >= 1 ? 1 : (1 - cos (G_PI * progress)) / 2;
}

static double
sample_tone (const Part *part, gint64 done, gint64 size)
{
  double time = (double) done / LOAM_SOUND_RATE, angle = 2 * G_PI * part->hertz * time;
  double envelope = swell ((double) MIN (done, size - done) / MIN (RAMP, (double) size / 2));
  double wave =
      part->is_bell ? (sin (angle) + sin (2 * angle) / 4) * exp (-BELL_DECAY * time) : sin (angle);

  return LOUDNESS * envelope * wave;
}

static void
mix_frame (LoamVoice *voice, float *frame)
{
  const Part *part = &g_array_index (voice->parts, Part, voice->index);
  const gint16 *recorded = part->frames ? g_bytes_get_data (part->frames, NULL) : NULL;
  double tone = recorded || part->hertz == 0 ? 0 : sample_tone (part, voice->done, voice->size);

  for (guint i = 0; i < LOAM_SOUND_CHANNELS; i++) {
    double sample = recorded ? recorded[voice->done * LOAM_SOUND_CHANNELS + i] / 32768.0 : tone;

    frame[i] += (float) (sample * swell (voice->gain));
  }
  voice->done++;
}

/* Answers whether there is another. Each part has at least one frame. */
static gboolean
begin_next_part (LoamVoice *voice)
{
  const Part *part;

  voice->index += voice->has_begun;
  voice->has_begun = TRUE;
  if (voice->index == voice->parts->len && !voice->repeats)
    return FALSE;

  voice->index %= voice->parts->len;
  part = &g_array_index (voice->parts, Part, voice->index);
  voice->done = 0;
  voice->size = (gint64) (part->file ? part->length : part->length + voice->owed);
  voice->owed += part->length - (double) voice->size;
  return voice->size > 0;
}

void
loam_voice_mix (LoamVoice *voice, float *samples, guint n_frames)
{
  gboolean is_stopping = g_atomic_int_get (&voice->n_listeners) == 0;
  gboolean goes_on = !loam_voice_has_ended (voice) && (voice->has_begun || !is_stopping);

  for (gsize i = 0; i < n_frames && goes_on; i++) {
    voice->gain -= is_stopping ? 1 / RAMP : 0;
    goes_on = voice->gain > 0 && (voice->done < voice->size || begin_next_part (voice));
    if (goes_on)
      mix_frame (voice, samples + i * LOAM_SOUND_CHANNELS);
  }
  if (!goes_on)
    g_atomic_int_set (&voice->has_ended, TRUE);
}
