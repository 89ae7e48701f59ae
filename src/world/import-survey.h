/* Looking an import over before it is saved. Private to src/world. It runs no Smalltalk. */
#pragma once

#include "store/export.h"
#include "world/world.h"

/* The LOAM_RECORD_UNTRUSTED that makes an import wait for trust; NULL if it is all plain data. */
LoamRecord *import_survey (LoamWorld *world, const char *name, GPtrArray *records,
                           const LoamImportReport *report);
