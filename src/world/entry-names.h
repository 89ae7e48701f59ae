/* Naming a user's data in a few words, without running any of its code. Nothing here collects. */
#pragma once

#include "st.h"

/* The start of a text on one line, in the quotes that History uses: ‘Acme’. */
char *loam_quote (const char *text);
char *loam_show_number (double number);
/* "A", "A and B", or "A and 4 more". The second name is used only if the count is 2. */
char *loam_name_several (const char *first, const char *second, guint count);

/* A text in quotes, or a number or a date as the window writes it. NULL for anything else, and for
 * a blank text. */
char *entry_name_value (StVm *vm, StValue value);
/* The same, and for an object or a dictionary the part that is most like a name. */
char *entry_name (StVm *vm, StValue entry);
/* "glasses today" for glassesToday. */
char *entry_name_slot (const char *slot);
