/* More of the write log than st.h's changes, for saying what a turn did. */
#pragma once

#include "st.h"

/* An array of StValue: what an array, a list, a set or a map held when the log was last cleared,
 * with holes as st_object_element() has them. NULL for other kinds, and for an object that was
 * edited too often to work that out quickly. */
GArray *st_write_log_get_old_elements (StVm *vm, StValue object);

/* Something that Smalltalk can read has changed outside the heap, so no result that was remembered
 * with what it read can be trusted. */
void st_reads_forget (StVm *vm);
/* For a primitive whose answer can change without a logged write or a call of the above. A result
 * that was worked out from it is not remembered. */
void st_reads_note_fleeting (StVm *vm);
