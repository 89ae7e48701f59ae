/* Who did something, and when: "You · 14:05". */
#pragma once

#include <glib.h>

char *loam_byline_new (const char *actor, gint64 time);
char *loam_byline_format_time (gint64 microseconds); /* With the day, unless that is today. */
