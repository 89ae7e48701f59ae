/* Dates in cells. Choosing between day first and month first needs the whole column. */
#pragma once

#include "base/numbers.h"

gboolean loam_read_date (const char *text, LoamValueReading *reading);
/* Sets the second and the offset of a cell from what follows a date. Fractions are dropped. */
gboolean loam_read_time (const char *at, LoamCell *cell);

/* A spreadsheet's count of days, with the time as its fraction. Empty if it is out of range. */
LoamCell loam_date_from_serial (double serial, gboolean from_1904);
LoamCell loam_date_new (int year, int month, int day);
