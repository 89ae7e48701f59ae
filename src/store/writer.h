/* Takes objects from the heap to the file. An object gets its id when it is first met and its row
 * later, from a queue, so a long chain of objects cannot overflow the stack.
 *
 * Old values for history come from the rows, not from the write log: there they are encoded
 * already, and all that they refer to is in the file. */
#pragma once

#include "store/journal.h"

typedef struct LoamWriter LoamWriter;

LoamWriter *loam_writer_new (LoamStore *store, LoamJournal *journal);
/* After the transaction. If it was not saved, the new objects lose their ids again. */
void loam_writer_close (LoamWriter *writer, gboolean saved);

void loam_writer_encode (LoamWriter *writer, GString *out, StValue value);
/* Rewrites an object that has a row. The edits are NULL if its elements did not change. */
void loam_writer_update (LoamWriter *writer, StValue object, GArray *edits);
void loam_writer_finish (LoamWriter *writer); /* Writes the rows of the new objects. */
