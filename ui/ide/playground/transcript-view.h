/* The end of what the world's code has written to the Transcript. */
#pragma once

#include <adwaita.h>

#include "loam-session.h"

#define LOAM_TYPE_TRANSCRIPT_VIEW (loam_transcript_view_get_type ())
G_DECLARE_FINAL_TYPE (LoamTranscriptView, loam_transcript_view, LOAM, TRANSCRIPT_VIEW, AdwBin)

/* Set it to NULL before the session goes. */
void loam_transcript_view_set_session (LoamTranscriptView *self, LoamSession *session);
void loam_transcript_view_clear (LoamTranscriptView *self);
