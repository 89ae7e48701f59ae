/* The sounds of one open world: which cards are sounding, and which are muted.
 *
 * It follows snapshots and not widgets, so a loop does not care whether its card is in sight, and a
 * picture of a card, as in the gallery or History, is silent.
 *
 * Signals: "changed" when a card's state may have; "failed" (const char *message), for the user. */
#pragma once

#include "loam-session.h"

#define LOAM_TYPE_SPEAKER (loam_speaker_get_type ())
G_DECLARE_FINAL_TYPE (LoamSpeaker, loam_speaker, LOAM, SPEAKER, GObject)

/* Stands for a card where noted. It is never muted, and muting it mutes whatever is sounding. */
#define LOAM_ANY_CARD (-1)

typedef enum {
  LOAM_SOUND_QUIET,
  LOAM_SOUND_SOUNDING, /* Or it was a moment ago, so that there is time to mute a short sound. */
  LOAM_SOUND_MUTED,
} LoamSoundState;

/* Close it before the session is freed. That ends its sounds. */
LoamSpeaker *loam_speaker_new (LoamSession *session);
void loam_speaker_close (LoamSpeaker *self);
LoamSpeaker *loam_speaker_of (LoamSession *session); /* NULL if it has none that is open. */

void loam_speaker_play (LoamSpeaker *self, gint64 card, GBytes *score); /* The card may be 0. */
/* Makes the card's loops those of the tree, which may be NULL. An equal one goes on undisturbed. */
void loam_speaker_set_loops (LoamSpeaker *self, gint64 card, const LoamView *root);
void loam_speaker_remove_card (LoamSpeaker *self, gint64 card); /* Ends all its sounds. */

/* Both take LOAM_ANY_CARD too. */
LoamSoundState loam_speaker_get_state (LoamSpeaker *self, gint64 card);
void loam_speaker_set_muted (LoamSpeaker *self, gint64 card, gboolean muted);
