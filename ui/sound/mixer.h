/* Mixes the voices of all worlds into one stream, which is open only while there are any.
 *
 * The samples are made on GStreamer's thread as the device asks for them, so neither a busy window
 * nor a busy world can delay a beat. */
#pragma once

#include "sound/voice.h"

/* Plays the voice until it ends or fails, and never waits. */
void loam_mixer_add (LoamVoice *voice);
