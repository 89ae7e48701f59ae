/* Which saved objects a computation has read, and whether any of them has changed since. With this,
 * a table of 100,000 rows works out again only the rows that an edit can have affected.
 *
 * What was read is summed up in a signature, a Bloom filter. It may claim an object that was not
 * read, which costs a needless computation, but it never misses one that was. */
#pragma once

#include "vm/object.h"

/* With a dozen objects read, about one signature in ten thousand claims any given other. */
#define ST_SIGNATURE_WORDS 8
/* After more writes than this, doing everything again is about as quick as finding out what to. */
#define ST_MAX_RECENT_WRITES 1024

typedef struct {
  guint64 words[ST_SIGNATURE_WORDS];
} StSignature;

typedef struct {
  StSignature signature; /* Of what has been read since the last one was taken. */
  gboolean is_fleeting;  /* The clock was among that, so the result is good only once. */
  guint64 n_writes;
  guint64 recent[ST_MAX_RECENT_WRITES]; /* The key of write n is at n modulo the length. */
} StReads;

void st_reads_note (StVm *vm, StValue value);
/* An object that is about to change. ST_NONE stands for code, which anything may depend on. */
void st_reads_note_write (StVm *vm, StValue object);

extern const StPrimitive st_reads_primitives[];
