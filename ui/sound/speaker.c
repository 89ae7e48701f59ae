#include "sound/speaker.h"

#include "base/util.h"
#include "loam-sound.h"
#include "sound/mixer.h"

/* How often the voices are looked at, while there are any. */
#define WATCH_MILLISECONDS 200
#define LINGER (3 * G_TIME_SPAN_SECOND)
/* A card that plays in each tick would otherwise show a toast for ever. */
#define SAME_FAILURE_GAP (20 * G_TIME_SPAN_SECOND)

typedef struct {
  gint64 card;
  GBytes *loop; /* The score, if it repeats. */
  /* NULL once it has ended. A loop without one is muted or has failed, and stays in the list so
   * that the next render does not start it again. */
  LoamVoice *voice;
  gint64 shown_until; /* After it has ended. */
  gboolean is_wanted; /* While the card's loops are compared with a tree. */
} Sound;

struct _LoamSpeaker {
  GObject parent_instance;
  LoamSession *session; /* NULL once closed. */
  GArray *muted;        /* NULL until the world has told them. Loops wait for that. */
  GArray *sounds;
  guint watch;
  char *last_failure;
  gint64 last_failure_time;
};

G_DEFINE_FINAL_TYPE (LoamSpeaker, loam_speaker, G_TYPE_OBJECT)

static guint changed_signal, failed_signal;
static GSList *open_speakers;

static Sound *
sound_at (LoamSpeaker *self, guint index)
{
  return &g_array_index (self->sounds, Sound, index);
}

static void
silence (Sound *sound)
{
  if (sound->voice)
    loam_voice_stop (sound->voice);
  g_clear_pointer (&sound->voice, loam_voice_unref);
  sound->shown_until = 0;
}

static void
sound_clear (gpointer sound)
{
  silence (sound);
  g_clear_pointer (&((Sound *) sound)->loop, g_bytes_unref);
}

static gboolean
is_sounding (const Sound *sound)
{
  return sound->voice || sound->shown_until != 0;
}

/* ---- Watching the voices ---- */

static void
report_failure (LoamSpeaker *self, const char *message)
{
  gint64 now = g_get_monotonic_time ();

  if (g_strcmp0 (message, self->last_failure) == 0
      && now < self->last_failure_time + SAME_FAILURE_GAP)
    return;
  loam_set_string (&self->last_failure, message);
  self->last_failure_time = now;
  g_signal_emit (self, failed_signal, 0, message);
}

static void
check_sound (LoamSpeaker *self, Sound *sound)
{
  if (sound->voice && loam_voice_has_ended (sound->voice)) {
    g_autoptr (LoamVoice) voice = g_steal_pointer (&sound->voice);

    if (loam_voice_get_failure (voice))
      report_failure (self, loam_voice_get_failure (voice));
    else
      sound->shown_until = g_get_monotonic_time () + LINGER;
  } else if (sound->shown_until < g_get_monotonic_time ()) {
    sound->shown_until = 0;
  }
}

static gboolean
on_watch (gpointer data)
{
  LoamSpeaker *self = data;
  gboolean has_changed = FALSE;

  for (guint i = self->sounds->len; i-- > 0;) {
    Sound *sound = sound_at (self, i);
    gboolean was_sounding = is_sounding (sound);

    check_sound (self, sound);
    has_changed |= was_sounding != is_sounding (sound);
    if (!sound->loop && !is_sounding (sound))
      g_array_remove_index_fast (self->sounds, i);
  }
  if (has_changed)
    g_signal_emit (self, changed_signal, 0);
  if (loam_speaker_get_state (self, LOAM_ANY_CARD) == LOAM_SOUND_SOUNDING)
    return G_SOURCE_CONTINUE;
  self->watch = 0;
  return G_SOURCE_REMOVE;
}

/* A card that is also shown inside another has its loop in both trees, and must not echo. */
static LoamVoice *
share_equal_loop (LoamSpeaker *self, GBytes *score)
{
  for (guint i = 0; i < self->sounds->len; i++) {
    const Sound *other = sound_at (self, i);

    if (other->loop && other->voice && g_bytes_equal (other->loop, score))
      return loam_voice_share (other->voice);
  }
  return NULL;
}

static void
start (LoamSpeaker *self, Sound *sound, GBytes *score)
{
  if (sound->voice || loam_ids_contain (self->muted, sound->card) || (sound->loop && !self->muted))
    return;
  sound->voice = sound->loop ? share_equal_loop (self, score) : NULL;
  if (sound->voice)
    return;
  sound->voice = loam_voice_new (score, sound->loop != NULL);
  loam_mixer_add (sound->voice);
  if (self->watch == 0)
    self->watch = g_timeout_add (WATCH_MILLISECONDS, on_watch, self);
}

/* ---- What the cards ask for ---- */

void
loam_speaker_play (LoamSpeaker *self, gint64 card, GBytes *score)
{
  LoamSoundState before = loam_speaker_get_state (self, card);
  Sound sound = { card };

  start (self, &sound, score);
  if (sound.voice)
    g_array_append_val (self->sounds, sound);
  if (before == LOAM_SOUND_QUIET)
    g_signal_emit (self, changed_signal, 0);
}

/* Answers whether it is new. */
static gboolean
want_loop (LoamSpeaker *self, gint64 card, GBytes *score)
{
  Sound sound = { card, .is_wanted = TRUE };

  for (guint i = 0; i < self->sounds->len; i++) {
    Sound *old = sound_at (self, i);

    if (old->card == card && old->loop && g_bytes_equal (old->loop, score)) {
      old->is_wanted = TRUE;
      return FALSE;
    }
  }
  sound.loop = g_bytes_ref (score);
  start (self, &sound, score);
  g_array_append_val (self->sounds, sound);
  return TRUE;
}

void
loam_speaker_set_loops (LoamSpeaker *self, gint64 card, const LoamView *root)
{
  gboolean has_changed = FALSE;

  for (guint i = 0; i < self->sounds->len; i++)
    sound_at (self, i)->is_wanted = sound_at (self, i)->card != card || !sound_at (self, i)->loop;
  for (guint i = 0; root && i < root->n_children; i++)
    if (loam_view_is_live_loop (root->children[i]))
      has_changed |= want_loop (self, card, root->children[i]->bytes);
  for (guint i = self->sounds->len; i-- > 0;) {
    if (!sound_at (self, i)->is_wanted) {
      g_array_remove_index_fast (self->sounds, i);
      has_changed = TRUE;
    }
  }
  if (has_changed)
    g_signal_emit (self, changed_signal, 0);
}

void
loam_speaker_remove_card (LoamSpeaker *self, gint64 card)
{
  guint count = self->sounds->len;

  for (guint i = count; i-- > 0;)
    if (sound_at (self, i)->card == card)
      g_array_remove_index_fast (self->sounds, i);
  if (self->sounds->len != count)
    g_signal_emit (self, changed_signal, 0);
}

/* ---- Muting ---- */

LoamSoundState
loam_speaker_get_state (LoamSpeaker *self, gint64 card)
{
  if (loam_ids_contain (self->muted, card))
    return LOAM_SOUND_MUTED;
  for (guint i = 0; i < self->sounds->len; i++)
    if ((card == LOAM_ANY_CARD || sound_at (self, i)->card == card)
        && is_sounding (sound_at (self, i)))
      return LOAM_SOUND_SOUNDING;
  return LOAM_SOUND_QUIET;
}

/* A sound that no card played can only be stopped, since there would be nowhere to unmute it. */
static void
remember_muted (LoamSpeaker *self, gint64 card, gboolean muted)
{
  if (card <= 0 || muted == loam_ids_contain (self->muted, card))
    return;
  for (guint i = self->muted->len; i-- > 0;)
    if (g_array_index (self->muted, gint64, i) == card)
      g_array_remove_index_fast (self->muted, i);
  if (muted)
    loam_ids_add (self->muted, card);
  loam_session_set_muted (self->session, card, muted);
}

void
loam_speaker_set_muted (LoamSpeaker *self, gint64 card, gboolean muted)
{
  if (!self->session || !self->muted)
    return;

  remember_muted (self, card, muted);
  for (guint i = 0; i < self->sounds->len; i++) {
    Sound *sound = sound_at (self, i);

    if (card != LOAM_ANY_CARD && card != sound->card)
      continue;
    if (muted && is_sounding (sound)) {
      remember_muted (self, sound->card, TRUE);
      silence (sound);
    } else if (!muted && sound->loop) {
      start (self, sound, sound->loop);
    }
  }
  g_signal_emit (self, changed_signal, 0);
}

static void
on_muted_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamSpeaker) self = data;
  GArray *muted = loam_session_finish (result, NULL);

  self->muted = muted ? muted : loam_ids_new ();
  loam_speaker_set_muted (self, LOAM_ANY_CARD, FALSE);
}

/* ---- Its life ---- */

static void
loam_speaker_finalize (GObject *object)
{
  LoamSpeaker *self = LOAM_SPEAKER (object);

  g_clear_pointer (&self->muted, g_array_unref);
  g_array_unref (self->sounds);
  g_free (self->last_failure);
  G_OBJECT_CLASS (loam_speaker_parent_class)->finalize (object);
}

static void
loam_speaker_class_init (LoamSpeakerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = loam_speaker_finalize;
  changed_signal = loam_signal_new (klass, "changed", G_TYPE_NONE);
  failed_signal = loam_signal_new (klass, "failed", G_TYPE_STRING);
}

static void
loam_speaker_init (LoamSpeaker *self)
{
  self->sounds = loam_array_new (sizeof (Sound), sound_clear);
}

LoamSpeaker *
loam_speaker_new (LoamSession *session)
{
  LoamSpeaker *self = g_object_new (LOAM_TYPE_SPEAKER, NULL);

  self->session = session;
  open_speakers = g_slist_prepend (open_speakers, self);
  loam_session_list_muted (session, on_muted_listed, g_object_ref (self));
  return self;
}

void
loam_speaker_close (LoamSpeaker *self)
{
  open_speakers = g_slist_remove (open_speakers, self);
  g_clear_handle_id (&self->watch, g_source_remove);
  g_array_set_size (self->sounds, 0);
  self->session = NULL;
}

LoamSpeaker *
loam_speaker_of (LoamSession *session)
{
  for (GSList *link = open_speakers; link; link = link->next)
    if (LOAM_SPEAKER (link->data)->session == session)
      return link->data;
  return NULL;
}
