/* The heap: a nursery that is filled by bumping a pointer, an old space that a full collection
 * copies, and pinned objects that are marked and swept.
 *
 * Allocation never collects. When the nursery is full it takes old space instead and asks the
 * interpreter to collect at its next call or loop, so C code needs no handles while it runs. */
#pragma once

#include "vm/object.h"

#define ST_NURSERY_BYTES (4 << 20)
#define ST_CHUNK_BYTES (2 << 20)
/* Copying an object of this size costs more than allocating it on its own. */
#define ST_LARGE_BYTES (64 << 10)
/* A large object is remembered by the card, so that one store does not cost a scan of all of it. */
#define ST_CARD_SLOTS 128

typedef struct StChunk {
  struct StChunk *next;
  guint8 *top;
  StValue data[];
} StChunk;

/* Precedes a pinned object. */
typedef struct StPinned {
  struct StPinned *next;
  gsize bytes;
  guint8 *cards; /* For a large object with slots: which parts may point into the nursery. */
  gsize has_dirty_cards;
} StPinned;

typedef struct {
  guint8 *top;
  /* The end of the room for fast allocation. There is none while every allocation must take the
   * slow path. */
  guint8 *end;
  guint8 *nursery;

  StChunk *first;
  StChunk *last;
  StChunk *spare;
  StPinned *pinned;
  GPtrArray *remembered; /* Old objects that may point into the nursery. */
  GPtrArray *carded;     /* Large ones with dirty cards. */

  gsize used; /* Outside the nursery, stacks and code included. */
  gsize next_full_collection;
  gsize limit;
  guint n_collections;
  gboolean wants_collection;
  gboolean stress;
  gboolean pinning;
  gboolean unlimited;
} StHeap;

void st_heap_init (StHeap *heap, gsize limit, gboolean stress);
void st_heap_clear (StHeap *heap);

/* While it is on, every new object is pinned. Answers what it was. */
gboolean st_heap_set_pinning (StHeap *heap, gboolean pinning);
/* Counts memory that Smalltalk caused C to allocate, or, if negative, to free. */
void st_heap_account (StVm *vm, gssize bytes);

/* Answers an object with its flags set and nothing else, or NULL if it is large and cannot fit. */
StObject *st_heap_allocate_slowly (StVm *vm, gsize bytes, gboolean has_slots);
void st_heap_add_chunk (StHeap *heap);

/* Notes that these slots of an object may now point into the nursery. */
void st_heap_remember (StHeap *heap, StObject *object, gsize first, gsize count);

/* Visits every object. Only straight after a full collection; the visitor must not allocate. */
void st_heap_each (StHeap *heap, GFunc visit, gpointer data);

/* In collector.c. References to a replaced object are redirected by the next full collection, which
 * must run before anything else uses the object. */
void st_collect_as_needed (StVm *vm);
void st_object_replace (StObject *object, StObject *replacement);

/* It may also answer TRUE for an integer that happens to look like an address. */
static inline gboolean
st_heap_is_young (const StHeap *heap, StValue value)
{
  return value - (StValue) heap->nursery < ST_NURSERY_BYTES;
}

static inline StPinned *
st_pinned_of (StObject *object)
{
  return (StPinned *) object - 1;
}

static inline gsize
st_body_size (guint format, gsize size)
{
  if (format < ST_FORMAT_WIDE_STRING)
    return size * sizeof (StValue);
  if (format == ST_FORMAT_WIDE_STRING)
    return sizeof (StValue);
  /* A string ends in a NUL, and so always has room for the pointer that widening leaves. */
  return (size + (format == ST_FORMAT_STRING) + 7) & ~(gsize) 7;
}

static inline gsize
st_object_bytes (const StObject *object)
{
  return sizeof (StObject) + st_body_size (object->format, object->size);
}

static inline gsize
st_object_n_pointers (const StObject *object)
{
  if (object->format < ST_FORMAT_WIDE_STRING)
    return object->size;
  return object->format == ST_FORMAT_WIDE_STRING;
}
