/* Room for the Trust bars of an import's cards. Private to src/world. */
#pragma once

#include "store/record.h"

/* Moves the cards among the records apart, so that none is covered by the bar of one above it.
 * "waiting" is the import's LOAM_RECORD_UNTRUSTED. */
void import_make_room_for_bars (GPtrArray *records, const LoamRecord *waiting);
