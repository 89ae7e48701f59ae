/* A voice is one playing of a score: it makes the samples, and knows how far it has come. */
#pragma once

#include <glib.h>

typedef struct LoamVoice LoamVoice;

/* Its references are atomic. Any bytes will do as a score: what makes no sense is left out. */
LoamVoice *loam_voice_new (GBytes *score, gboolean repeats);
LoamVoice *loam_voice_ref (LoamVoice *voice);
void loam_voice_unref (LoamVoice *voice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamVoice, loam_voice_unref)

/* A voice with files must have them decoded before it is mixed. That blocks, and if it fails, so
 * does the voice. What has been decoded is kept for other voices, until the last of these. */
gboolean loam_voice_has_files (LoamVoice *voice);
void loam_voice_decode_files (LoamVoice *voice);
void loam_voice_forget_decoded_files (void);

/* Adds its next frames to these, whose samples are from -1 to 1. From one thread at a time. */
void loam_voice_mix (LoamVoice *voice, float *samples, guint n_frames);

/* The rest are for any thread. */
LoamVoice *loam_voice_share (LoamVoice *voice); /* A reference, for one more who must stop it. */
void loam_voice_stop (LoamVoice *voice);        /* It fades out, since a cut would click. */
void loam_voice_fail (LoamVoice *voice, const char *message);
gboolean loam_voice_has_ended (LoamVoice *voice);
const char *loam_voice_get_failure (LoamVoice *voice); /* For the user; or NULL. */
