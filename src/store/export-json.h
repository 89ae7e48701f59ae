/* The two JSON files of an export. Keys are sorted, and each value is on a line of its own, so that
 * a change to the world is a small change to the text. Inside a transaction. */
#pragma once

#include "store/selection.h"

#define LOAM_SOURCE_FOLDER "src"

/* The files are the relative paths of the Tonel files, sorted. */
GString *loam_export_world_json (LoamFile *file, const LoamSelection *selection, GPtrArray *files);
GString *loam_export_objects_json (LoamFile *file, const LoamSelection *selection);
