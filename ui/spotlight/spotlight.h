/* Spotlight: the panel over the canvas in which a request is made and followed.
 *
 * A request stays in it until it has succeeded. It runs one at a time, and is open meanwhile. */
#pragma once

#include <adwaita.h>

#include "canvas/canvas.h"

#define LOAM_TYPE_SPOTLIGHT (loam_spotlight_get_type ())
G_DECLARE_FINAL_TYPE (LoamSpotlight, loam_spotlight, LOAM, SPOTLIGHT, AdwBin)

/* It starts hidden. All three must last for as long as it is in a window. */
LoamSpotlight *loam_spotlight_new (LoamSession *session, LoamBoard *board, LoamCanvas *canvas);

/* Puts the text into it, unless that is NULL or empty. */
void loam_spotlight_open (LoamSpotlight *self, const char *text);
void loam_spotlight_reply (LoamSpotlight *self, gint64 note);
void loam_spotlight_fix (LoamSpotlight *self, gint64 card, const char *error); /* Asks at once. */

/* Stops the request that is running; if there is none, closes. */
void loam_spotlight_escape (LoamSpotlight *self);
