#include "sound/mixer.h"

#include "sound/gstreamer.h"

#include <glib/gi18n.h>
#include <math.h>

/* More than an ear can follow, and few enough to be mixed in time. */
#define MAX_VOICES 64
/* The stream stays open this long after the last sound, since opening it delays the next. */
#define IDLE_FRAMES (3 * LOAM_SOUND_RATE)
/* How much of its loudness a mix that was too loud regains in each sample. */
#define RECOVERY (1.0f / LOAM_SOUND_RATE)

static GMutex lock;
static GList *voices;
static gboolean is_running;

/* Only the stream uses these. */
static guint idle_frames;
static float gain = 1;

/* Turns down a mix that is too loud, since cutting off its peaks would crackle. */
static void
limit (const float *mixed, gint16 *samples, gsize count)
{
  for (gsize i = 0; i < count; i++) {
    gain = MIN (gain + RECOVERY, 1 / MAX (fabsf (mixed[i]), 1));
    samples[i] = (gint16) lrintf (mixed[i] * gain * G_MAXINT16);
  }
}

static gboolean
fill (gint16 *samples, guint n_frames)
{
  gsize count = (gsize) n_frames * LOAM_SOUND_CHANNELS;
  g_autofree float *mixed = g_new0 (float, count);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  idle_frames = voices ? 0 : idle_frames + n_frames;
  for (GList *link = voices, *next; link; link = next) {
    next = link->next;
    loam_voice_mix (link->data, mixed, n_frames);
    if (loam_voice_has_ended (link->data)) {
      loam_voice_unref (link->data);
      voices = g_list_delete_link (voices, link);
    }
  }
  limit (mixed, samples, count);
  return idle_frames < IDLE_FRAMES;
}

static void
fail_all (const GError *error)
{
  g_autofree char *message = g_strdup_printf (_ ("Cannot play a sound: %s"), error->message);

  for (GList *link = voices; link; link = link->next)
    loam_voice_fail (link->data, message);
  g_clear_list (&voices, (GDestroyNotify) loam_voice_unref);
}

/* A voice that comes while the stream is closing gets a new one. */
static gpointer
run (gpointer data)
{
  for (gboolean goes_on = TRUE; goes_on;) {
    g_autoptr (GError) error = NULL;

    loam_gstreamer_play (fill, &error);
    g_mutex_lock (&lock);
    if (error)
      fail_all (error);
    goes_on = is_running = voices != NULL;
    g_mutex_unlock (&lock);
  }
  loam_voice_forget_decoded_files ();
  return NULL;
}

static void
add_ready (LoamVoice *voice)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (g_list_length (voices) >= MAX_VOICES)
    loam_voice_fail (voice, _ ("Cannot play so many sounds at once"));
  if (loam_voice_has_ended (voice))
    return;
  voices = g_list_prepend (voices, loam_voice_ref (voice));
  if (!is_running)
    g_thread_unref (g_thread_new ("sound", run, NULL));
  is_running = TRUE;
}

static void
decode_and_add (gpointer voice, gpointer data)
{
  loam_voice_decode_files (voice);
  add_ready (voice);
  loam_voice_unref (voice);
}

void
loam_mixer_add (LoamVoice *voice)
{
  static GThreadPool *decoder;

  if (!loam_voice_has_files (voice)) {
    add_ready (voice);
    return;
  }
  if (!decoder)
    decoder = g_thread_pool_new (decode_and_add, NULL, 1, FALSE, NULL);
  g_thread_pool_push (decoder, loam_voice_ref (voice), NULL);
}
