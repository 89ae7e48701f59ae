/* Brings objects from the file into the heap. An object is made when it is first met and filled in
 * later, from a queue, so cycles need no special case and a long chain cannot overflow the stack.
 *
 * Use one inside a transaction, with nothing that may collect until it is freed. */
#pragma once

#include "store/store-private.h"

typedef struct LoamReader LoamReader;

LoamReader *loam_reader_new (LoamStore *store);
void loam_reader_free (LoamReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamReader, loam_reader_free)

/* The value of an item. An object that is new to the heap stays empty until the reader finishes.
 * Once the transaction has failed, everything is nil. */
StValue loam_reader_decode (LoamReader *reader, LoamSpan item);
StValue loam_reader_get_object (LoamReader *reader, gint64 id);
LoamRecord *loam_reader_decode_record (LoamReader *reader, const char *kind, const char *key,
                                       LoamSpan fields);
/* Makes an object that has an id agree with its row again, through the write log. */
void loam_reader_refresh (LoamReader *reader, StValue object, gboolean contents_too);
void loam_reader_finish (LoamReader *reader);

/* Finishes, and ends the transaction. The new objects get their ids only if that succeeds: until
 * then the rows that they came from may yet be rolled back. */
gboolean loam_reader_end (LoamReader *reader, GError **error);
