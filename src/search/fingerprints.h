/* Tells which cards may show something else than they did, without rendering any.
 *
 * Any change can alter any card, and the VM does not record what a render reads. So this hashes
 * what a render could read: the objects that the card reaches, the code of their classes, and the
 * classes and variables that this code names. Code that names the canvas could read anything, and
 * counts as changed whenever the world has. Comparing state also covers undo, imports and the
 * debugger, none of which need to know of it. */
#pragma once

#include "world/world.h"

typedef struct LoamFingerprints LoamFingerprints;

LoamFingerprints *loam_fingerprints_new (LoamWorld *world);
void loam_fingerprints_free (LoamFingerprints *prints);

/* Answers the cards (gint64) that are new or may differ since the last call. It runs no Smalltalk,
 * and takes time in proportion to the world's objects. The day is any number that changes daily. */
GArray *loam_fingerprints_take (LoamFingerprints *prints, gint64 day);
