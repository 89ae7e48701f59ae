#include "vm/vm.h"

#include <sys/mman.h>

static void
reopen_nursery (StHeap *heap)
{
  heap->end = heap->stress || heap->pinning ? heap->nursery : heap->nursery + ST_NURSERY_BYTES;
}

void
st_heap_init (StHeap *heap, gsize limit, gboolean stress)
{
  *heap = (StHeap){
    .nursery = g_malloc (ST_NURSERY_BYTES),
    .remembered = g_ptr_array_new (),
    .carded = g_ptr_array_new (),
    .limit = limit,
    .next_full_collection = MIN (limit, 16 << 20),
    .stress = stress,
  };
  heap->top = heap->nursery;
  reopen_nursery (heap);
  st_heap_add_chunk (heap);
}

static void
free_chunks (StChunk *chunk)
{
  while (chunk) {
    StChunk *next = chunk->next;
    g_aligned_free (chunk);
    chunk = next;
  }
}

void
st_heap_clear (StHeap *heap)
{
  while (heap->pinned) {
    StPinned *next = heap->pinned->next;
    g_free (heap->pinned);
    heap->pinned = next;
  }
  free_chunks (heap->first);
  free_chunks (heap->spare);
  g_ptr_array_unref (heap->remembered);
  g_ptr_array_unref (heap->carded);
  g_free (heap->nursery);
}

gboolean
st_heap_set_pinning (StHeap *heap, gboolean pinning)
{
  gboolean was_pinning = heap->pinning;
  heap->pinning = pinning;
  reopen_nursery (heap);
  return was_pinning;
}

static void
want_collection (StVm *vm)
{
  vm->heap.wants_collection = TRUE;
  st_vm_request_attention (vm);
}

void
st_heap_account (StVm *vm, gssize bytes)
{
  vm->heap.used += (gsize) bytes;
  if (bytes > 0 && vm->heap.used > vm->heap.next_full_collection)
    want_collection (vm);
}

/* A large heap gets huge pages, which spare it most page faults and misses in the TLB. */
static StChunk *
allocate_chunk (const StHeap *heap)
{
  StChunk *chunk = g_aligned_alloc (1, ST_CHUNK_BYTES, ST_CHUNK_BYTES);
  if (heap->used > 2 * ST_CHUNK_BYTES)
    madvise (chunk, ST_CHUNK_BYTES, MADV_HUGEPAGE);
  return chunk;
}

void
st_heap_add_chunk (StHeap *heap)
{
  StChunk *chunk = heap->spare;

  if (chunk)
    heap->spare = chunk->next;
  else
    chunk = allocate_chunk (heap);
  chunk->next = NULL;
  chunk->top = (guint8 *) chunk->data;
  if (heap->last)
    heap->last->next = chunk;
  else
    heap->first = chunk;
  heap->last = chunk;
  heap->used += ST_CHUNK_BYTES;
}

static StObject *
allocate_old (StHeap *heap, gsize bytes)
{
  if (heap->last->top + bytes > (guint8 *) heap->last + ST_CHUNK_BYTES)
    st_heap_add_chunk (heap);
  StObject *object = (StObject *) heap->last->top;
  heap->last->top += bytes;
  object->flags = 0;
  return object;
}

static StObject *
allocate_pinned (StVm *vm, gsize bytes, gboolean has_slots)
{
  gboolean is_large = bytes >= ST_LARGE_BYTES;
  gsize n_cards = is_large && has_slots ? bytes / sizeof (StValue) / ST_CARD_SLOTS + 1 : 0;
  gsize total = sizeof (StPinned) + bytes + n_cards;
  StPinned *pinned = is_large && !vm->heap.unlimited ? g_try_malloc (total) : g_malloc (total);

  if (!pinned)
    return NULL;
  *pinned = (StPinned){ .next = vm->heap.pinned, .bytes = total };
  if (n_cards > 0)
    pinned->cards = memset ((guint8 *) (pinned + 1) + bytes, 0, n_cards);
  vm->heap.pinned = pinned;
  st_heap_account (vm, (gssize) total);

  StObject *object = (StObject *) (pinned + 1);
  object->flags = ST_FLAG_PINNED;
  return object;
}

/* Garbage counts too until the next collection, which comes as soon as the limit is passed. So this
 * only has to refuse an object that could never fit, and a single primitive that keeps
 * allocating. */
static gboolean
may_allocate_large (const StHeap *heap, gsize bytes)
{
  return heap->unlimited || (bytes <= heap->limit && heap->used + bytes <= 2 * heap->limit);
}

StObject *
st_heap_allocate_slowly (StVm *vm, gsize bytes, gboolean has_slots)
{
  StHeap *heap = &vm->heap;
  StObject *object = NULL;

  if (bytes >= ST_LARGE_BYTES) {
    if (may_allocate_large (heap, bytes))
      object = allocate_pinned (vm, bytes, has_slots);
    if (!object) {
      st_vm_raise (vm, "OutOfMemory",
                   "Not enough memory for so large an object; the limit is %zu MB",
                   heap->limit >> 20);
      return NULL;
    }
  } else if (heap->pinning) {
    object = allocate_pinned (vm, bytes, has_slots);
  } else if (heap->top + bytes <= heap->nursery + ST_NURSERY_BYTES) {
    object = (StObject *) heap->top;
    heap->top += bytes;
    object->flags = 0;
    want_collection (vm);
    return object;
  } else {
    object = allocate_old (heap, bytes);
    want_collection (vm);
  }

  /* It is in the remembered set from the start, so plain stores can fill it, as with a young
   * object. */
  g_ptr_array_add (heap->remembered, object);
  return object;
}

void
st_heap_remember (StHeap *heap, StObject *object, gsize first, gsize count)
{
  if (!(object->flags & ST_FLAG_OLD) || count == 0)
    return;

  StPinned *pinned = object->flags & ST_FLAG_PINNED ? st_pinned_of (object) : NULL;
  if (!pinned || !pinned->cards) {
    object->flags &= (guint8) ~ST_FLAG_OLD;
    g_ptr_array_add (heap->remembered, object);
    return;
  }

  for (gsize card = first / ST_CARD_SLOTS; card <= (first + count - 1) / ST_CARD_SLOTS; card++)
    pinned->cards[card] = TRUE;
  if (!pinned->has_dirty_cards)
    g_ptr_array_add (heap->carded, object);
  pinned->has_dirty_cards = TRUE;
}

void
st_heap_each (StHeap *heap, GFunc visit, gpointer data)
{
  for (StChunk *chunk = heap->first; chunk; chunk = chunk->next) {
    for (guint8 *p = (guint8 *) chunk->data; p < chunk->top; p += st_object_bytes ((StObject *) p))
      visit (p, data);
  }
  for (StPinned *pinned = heap->pinned; pinned; pinned = pinned->next)
    visit (pinned + 1, data);
}

gsize
st_vm_heap_size (StVm *vm)
{
  return vm->heap.used + (gsize) (vm->heap.top - vm->heap.nursery);
}

StRoot *
st_root_new (StVm *vm, StValue value)
{
  StRoot *root = g_new (StRoot, 1);
  *root = (StRoot){ value, &vm->roots, vm->roots.next };
  root->next->previous = root;
  vm->roots.next = root;
  return root;
}

StValue
st_root_get (const StRoot *root)
{
  return root->value;
}

void
st_root_free (StRoot *root)
{
  root->previous->next = root->next;
  root->next->previous = root->previous;
  g_free (root);
}
