/* How each kind of wire is put into words, and coloured. */
#pragma once

#include "loam-arrange.h"

/* Reads in the direction of the arrow, as "read by" does from a fact to a card. */
const char *loam_wire_get_tag (LoamWireKind kind);
/* "Water reads dailyGlasses". Titles are cut to that many characters. */
char *loam_wire_describe (LoamWireKind kind, const char *subject, const char *object, glong most);
const char *loam_wire_get_css_class (LoamWireKind kind);
/* The tag with the title of the card at one end, in the order in which the arrow reads. */
char *loam_wire_name_end (LoamWireKind kind, const char *title, gboolean is_start, glong most);
