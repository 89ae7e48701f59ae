/* Which colour a label has, so that an option looks the same in a badge and in a chart. */
#pragma once

#include "loam-view.h"

/* The colour that the label names, or that of the state that it names, such as green for "Paid".
 * Its kind is LOAM_COLOR_NONE if it names neither. */
LoamColor loam_label_meant_color (const char *label);

/* That colour, or else a calm one for the label's place among its fellows, counted from 0. */
LoamColor loam_label_color (const char *label, guint place);

/* Whether it names a state that calls for attention, as "Unpaid" does. It may be NULL. */
gboolean loam_label_is_bad (const char *label);

/* Whether it says that something is past its time, as "2 days late" does. */
gboolean loam_label_is_late (const char *label);
