/* What is inside an object. It is read from the heap, so no method of the object's can mislead. */
#pragma once

#include "loam-inspector.h"
#include "world/world.h"

/* As loam_session_inspect(). May collect. */
LoamInspection *loam_inspection_new (LoamWorld *world, LoamHandle *object, gsize position);
