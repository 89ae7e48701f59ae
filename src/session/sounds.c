/* Passes sounds to the window, and remembers each muted card in a setting of the world. */
#include "loam-sound.h"
#include "session/session-private.h"

#define KEY_PREFIX "muted."

typedef struct {
  gint64 card;
  GBytes *score;
} Sound;

static void
sound_free (gpointer sound)
{
  g_bytes_unref (((Sound *) sound)->score);
  g_free (sound);
}

static void
deliver_sound (gpointer owner, gpointer letter)
{
  LoamSession *session = owner;
  const Sound *sound = letter;

  if (session->listener->sound)
    session->listener->sound (sound->card, sound->score, session->data);
}

void
worker_tell_sound (gint64 card, GBytes *score, gpointer worker)
{
  Sound sound = { card, g_bytes_ref (score) };

  worker_tell (worker, deliver_sound, g_memdup2 (&sound, sizeof sound), sound_free);
}

/* As for the camera, the next real change reports a failure to save. */
COMMAND (set_muted, gint64 card, gboolean muted)
{
  g_autofree char *key = g_strdup_printf (KEY_PREFIX "%" G_GINT64_FORMAT, args->card);
  g_autoptr (GPtrArray) records = loam_record_array_new ();

  g_ptr_array_add (records, args->muted ? loam_record_new (LOAM_RECORD_SETTING, key)
                                        : loam_record_new_removed (LOAM_RECORD_SETTING, key));
  loam_store_commit (loam_world_get_store (world), NULL, records, NULL);
}

void
loam_session_set_muted (LoamSession *session, gint64 card, gboolean muted)
{
  POST (session, set_muted, PAUSE_DELAYS, .card = card, .muted = muted);
}

QUESTION (list_muted, g_array_unref)
{
  g_autoptr (GPtrArray) records =
      loam_store_read_records (loam_world_get_store (world), LOAM_RECORD_SETTING, error);
  GArray *cards = records ? loam_ids_new () : NULL;

  for (guint i = 0; records && i < records->len; i++) {
    const char *key = loam_record_get_key (records->pdata[i]);

    if (g_str_has_prefix (key, KEY_PREFIX))
      loam_ids_add (cards, g_ascii_strtoll (key + strlen (KEY_PREFIX), NULL, 10));
  }
  return cards;
}

void
loam_session_list_muted (LoamSession *session, GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, list_muted, PAUSE_ALLOWS, callback, data);
}
