/* Tells apart two cards with the same number. Copies of a world share its id, and once they have
 * diverged they give the same numbers to different cards. */
#pragma once

#include "store/file.h"

/* The key in meta of a card's random token, before its id. */
#define LOAM_BIRTH_KEY "birth "

typedef enum {
  LOAM_BIRTH_SAME,
  LOAM_BIRTH_OTHER,
  LOAM_BIRTH_UNKNOWN, /* The file has no such card, or has too little history to tell. */
} LoamBirthMatch;

/* All three are for inside a transaction. A description has nothing of the card's contents. */
void loam_birth_note (LoamFile *file, gint64 card);
char *loam_birth_describe (LoamFile *file, gint64 card);
LoamBirthMatch loam_birth_match (LoamFile *file, gint64 card, const char *description);
