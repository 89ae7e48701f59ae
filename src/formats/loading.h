/* Getting a file's bytes into the process, and out to another. From any thread. */
#pragma once

#include <gio/gio.h>

/* Refuses a folder, and what is too large, before reading it. An error completes the sentence
 * "Cannot add NAME: ", as those of formats/table.h do. */
GBytes *loam_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* A descriptor of a file in memory that holds those bytes, positioned at its start; or -1. */
int loam_bytes_to_descriptor (GBytes *bytes, GError **error);
/* All of a descriptor that can seek. */
GBytes *loam_bytes_from_descriptor (int descriptor, GError **error);
