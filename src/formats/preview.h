/* Runs loam-preview on a PDF or an image, and waits for it. From any thread. */
#pragma once

#include "formats/reading.h"

/* Fills in the picture, the text and the measures of a reading that has its format and bytes. */
gboolean loam_preview_make (LoamReading *reading, GCancellable *cancellable, GError **error);

/* Answers what the program wrote, which is of that type. The argument may be NULL. */
GVariant *loam_preview_run (GBytes *bytes, const char *mode, const char *argument, const char *type,
                            GCancellable *cancellable, GError **error);
