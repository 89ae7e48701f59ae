/* Making an AgentFile of a file that has been read. It is not put on the canvas. */
#pragma once

#include "formats/reading.h"
#include "st.h"

/* Both answer ST_NONE if the world has no room for it. */
StValue loam_file_object_new (StVm *vm, const LoamReading *reading);
/* For a value from loam_reading_to_value(); ST_NONE for any other. */
StValue loam_file_object_from_value (StVm *vm, GVariant *value);
