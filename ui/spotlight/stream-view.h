/* The model's words, reasoning and code as they arrive. It is hidden while there are none. */
#pragma once

#include <adwaita.h>

#include "loam-request.h"

#define LOAM_TYPE_STREAM_VIEW (loam_stream_view_get_type ())
G_DECLARE_FINAL_TYPE (LoamStreamView, loam_stream_view, LOAM, STREAM_VIEW, AdwBin)

void loam_stream_view_clear (LoamStreamView *self);
void loam_stream_view_add (LoamStreamView *self, LoamProgressKind kind, const char *text);
