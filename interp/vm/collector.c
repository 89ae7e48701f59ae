/* The garbage collector. Both kinds of collection copy what is alive to the end of old space,
 * breadth first and so without recursion: a young one from the nursery, a full one from everywhere.
 * A full one also marks and sweeps what never moves: pinned objects and methods.
 *
 * It relies on these invariants:
 *
 * - It runs only at a safe point, where every value in use is in a root, a process, the write log
 *   or the code. C locals are not traced.
 * - An old object that points into the nursery is in the remembered set or has a dirty card. The
 *   write barrier sees to that, so a young collection need not read the rest of old space.
 * - Classes' own objects, bindings, symbols and literals are pinned or old, so only a full
 *   collection has to visit the code.
 * - Every survivor is promoted at once. Afterwards the nursery and the remembered set are empty.
 * - The tables of ids and of symbols are weak: they are corrected after tracing, and keep nothing
 *   alive. */
#include "vm/vm.h"

/* Under stress, freed memory is filled with this, so that a stale pointer fails at once. */
#define POISON 0xdb

typedef struct {
  StVm *vm;
  StHeap *heap;
  gboolean full;
  StChunk *chunk; /* Copies from here on have not been scanned. */
  guint8 *scan;
  /* Marked but not yet scanned. They are not copied, so the scan pointer never reaches them. */
  GPtrArray *marked_objects;
  GPtrArray *marked_methods;
} Collector;

/* Copies the object, and leaves the copy's address in the original's identity word. The copy
 * still points at originals until scan_copies() gets to it. Any object fits in a fresh chunk,
 * because large ones are pinned. */
static inline StValue
evacuate (StHeap *heap, StObject *object)
{
  gsize bytes = st_object_bytes (object);

  if (G_UNLIKELY (heap->last->top + bytes > (guint8 *) heap->last + ST_CHUNK_BYTES))
    st_heap_add_chunk (heap);
  StObject *copy = (StObject *) heap->last->top;
  heap->last->top += bytes;

  *copy = *object;
  copy->flags |= ST_FLAG_OLD;
  for (gsize i = 0; i < (bytes - sizeof (StObject)) / sizeof (StValue); i++)
    copy->slots[i] = object->slots[i];
  object->format = ST_FORMAT_FORWARDED;
  object->identity = (StValue) copy;
  return (StValue) copy;
}

/* The test of the address comes first because it rejects most values. An integer can pass it by
 * chance, hence the second test. */
static inline void
trace_young (StHeap *heap, StValue *slots, gsize count)
{
  for (gsize i = 0; i < count; i++) {
    if (st_heap_is_young (heap, slots[i]) && st_is_object (slots[i])) {
      StObject *object = st_object (slots[i]);
      slots[i] = object->format == ST_FORMAT_FORWARDED ? object->identity : evacuate (heap, object);
    }
  }
}

/* For a full collection: keeps the object, and answers where it now is. An instance of a
 * reshaped class gives way to its replacement here, which is how every reference to it gets
 * updated. */
static inline StValue
survive (Collector *self, StObject *object)
{
  if (G_UNLIKELY (object->format == ST_FORMAT_REPLACED))
    object = st_object (object->identity);
  if (object->format == ST_FORMAT_FORWARDED)
    return object->identity;
  if (!(object->flags & ST_FLAG_PINNED))
    return evacuate (self->heap, object);
  if (!(object->flags & ST_FLAG_MARKED)) {
    object->flags |= ST_FLAG_MARKED | ST_FLAG_OLD;
    g_ptr_array_add (self->marked_objects, object);
  }
  return (StValue) object;
}

static inline void
trace_all (Collector *self, StValue *slots, gsize count)
{
  for (gsize i = 0; i < count; i++) {
    if (st_is_object (slots[i]) && slots[i] != ST_NONE)
      slots[i] = survive (self, st_object (slots[i]));
  }
}

static void
trace (Collector *self, StValue *slots, gsize count)
{
  if (self->full)
    trace_all (self, slots, count);
  else
    trace_young (self->heap, slots, count);
}

static void
mark_method (Collector *self, StMethod *method)
{
  if (method && !method->marked) {
    method->marked = TRUE;
    g_ptr_array_add (self->marked_methods, method);
  }
}

/* A method's literals and bindings are operands of its instructions. */
static void
scan_method (Collector *self, StMethod *method)
{
  trace_all (self, &method->selector, 1);
  trace_all (self, &method->object, 1);
  for (guint i = 0; i < method->unit->n_codes; i++) {
    StCode *code = method->codes[i];
    for (guint j = 0; j < code->info->n_instructions; j++)
      trace_all (self, &code->instructions[j].value, 1);
  }
}

static inline void
scan_object (Collector *self, StObject *object)
{
  if (!self->full) {
    trace_young (self->heap, object->slots, st_object_n_pointers (object));
    return;
  }
  trace_all (self, object->slots, st_object_n_pointers (object));
  if (object->format == ST_FORMAT_BLOCK)
    mark_method (self, st_block_code ((StValue) object)->method);
  else if (object->format == ST_FORMAT_METHOD)
    mark_method (self, st_method_from_value ((StValue) object));
}

/* Cheney's scan: the copies that have not been scanned are the queue of work, and scanning one
 * may add more at the end. */
static void
scan_copies (Collector *self)
{
  for (;;) {
    while (self->scan < self->chunk->top) {
      StObject *object = (StObject *) self->scan;
      self->scan += st_object_bytes (object);
      scan_object (self, object);
    }
    if (!self->chunk->next)
      return;
    self->chunk = self->chunk->next;
    self->scan = (guint8 *) self->chunk->data;
  }
}

/* A young collection skips the stack of a process that has not run since the last one, which
 * left only old values there. The running process stays dirty, since it goes on at once. A frame
 * keeps its method alive, also if that has been replaced. */
static void
trace_process (Collector *self, StProcess *process)
{
  trace (self, &process->value, 1);
  trace (self, &process->object, 1);
  if (self->full)
    mark_method (self, process->method);
  if (!process->stack || !(self->full || process->dirty))
    return;

  trace (self, process->stack, st_stack_trim (process));
  process->dirty = process == self->vm->current;
  for (StCursor at = st_cursor_at_top (process); self->full && st_cursor_is_valid (at);
       at = st_cursor_caller (at))
    mark_method (self, st_frame_code (at.registers)->method);
}

/* The old values in the write log must survive for a rollback. The log only grows between
 * rollbacks, so a young collection traces just what was added since the last one. */
static void
trace_log (Collector *self, StWriteLog *log)
{
  if (self->full)
    log->old_entries = log->old_values = 0;
  for (; log->old_entries < log->entries->len; log->old_entries++) {
    StLogEntry *entry = &g_array_index (log->entries, StLogEntry, log->old_entries);
    trace (self, &entry->object, 1);
    if (self->full && entry->kind == ST_ENTRY_METHOD)
      mark_method (self, entry->method);
  }
  if (log->old_values < log->values->len)
    trace (self, &g_array_index (log->values, StValue, log->old_values),
           log->values->len - log->old_values);
  log->old_values = log->values->len;
}

static void
trace_roots (Collector *self)
{
  StVm *vm = self->vm;

  for (StRoot *root = vm->roots.next; root != &vm->roots; root = root->next)
    trace (self, &root->value, 1);
  for (GList *link = vm->processes.head; link; link = link->next)
    trace_process (self, link->data);
  trace_log (self, &vm->log);
}

/* Traces only the parts of a large object that have been stored into. */
static void
clean_cards (Collector *self, StObject *object)
{
  StPinned *pinned = st_pinned_of (object);

  for (gsize first = 0; first < object->size; first += ST_CARD_SLOTS) {
    guint8 *card = &pinned->cards[first / ST_CARD_SLOTS];
    if (*card && !self->full)
      trace_young (self->heap, object->slots + first, MIN (ST_CARD_SLOTS, object->size - first));
    *card = FALSE;
  }
  pinned->has_dirty_cards = FALSE;
}

/* The barrier clears ST_FLAG_OLD when it remembers an object, so that it does so only once. A
 * full collection needs no remembered set, and sets the flag again as it reaches each survivor. */
static void
empty_remembered_set (Collector *self)
{
  StHeap *heap = self->heap;

  for (guint i = 0; !self->full && i < heap->remembered->len; i++) {
    StObject *object = g_ptr_array_index (heap->remembered, i);
    object->flags |= ST_FLAG_OLD;
    scan_object (self, object);
  }
  for (guint i = 0; i < heap->carded->len; i++)
    clean_cards (self, g_ptr_array_index (heap->carded, i));
  g_ptr_array_set_size (heap->remembered, 0);
  g_ptr_array_set_size (heap->carded, 0);
}

/* For the weak tables, after tracing: where the object now is, or NULL if it is dead. */
static StObject *
survivor (StObject *object)
{
  if (object->format == ST_FORMAT_REPLACED)
    object = st_object (object->identity);
  if (object->format == ST_FORMAT_FORWARDED)
    return st_object (object->identity);
  return object->flags & ST_FLAG_MARKED ? object : NULL;
}

static void
empty_nursery (StHeap *heap)
{
  if (heap->stress)
    memset (heap->nursery, POISON, (gsize) (heap->top - heap->nursery));
  heap->top = heap->nursery;
  heap->wants_collection = FALSE;
  heap->n_collections++;
}

static void
collect_young (StVm *vm)
{
  StHeap *heap = &vm->heap;
  Collector self = { vm, heap, FALSE, heap->last, heap->last->top };

  trace_roots (&self);
  empty_remembered_set (&self);
  scan_copies (&self);
  st_ids_update_young (vm, survivor);
  empty_nursery (heap);
}

static void
mark_binding (gpointer name, gpointer binding, gpointer self)
{
  survive (self, binding);
}

static void
mark_installed (gpointer selector, gpointer method, gpointer self)
{
  mark_method (self, method);
}

/* The roots that only a full collection visits. Removed classes are among them, since they may
 * still have instances. */
static void
trace_code (Collector *self)
{
  StVm *vm = self->vm;

  for (guint i = 1; i < vm->n_classes; i++) {
    StClass *klass = vm->classes[i];
    trace_all (self, &klass->value, 1);
    if (klass->variables)
      g_hash_table_foreach (klass->variables, mark_binding, self);
    if (klass->methods)
      g_hash_table_foreach (klass->methods, mark_installed, self);
  }
  for (StMethod *method = vm->kernel_methods; method; method = method->next)
    mark_method (self, method);
  g_hash_table_foreach (vm->kernel_globals, mark_binding, self);
  g_hash_table_foreach (vm->world_globals, mark_binding, self);
  trace_all (self, vm->selectors, ST_N_KNOWN_SELECTORS);
  trace_all (self, vm->op_selectors, ST_N_OPS);
}

static gpointer
pop (GPtrArray *stack)
{
  return g_ptr_array_steal_index_fast (stack, stack->len - 1);
}

/* Copies, pinned objects and methods each lead to more of all three, so this goes on until none
 * has any work left. */
static void
scan_everything (Collector *self)
{
  scan_copies (self);
  while (self->marked_objects->len > 0 || self->marked_methods->len > 0) {
    if (self->marked_objects->len > 0)
      scan_object (self, pop (self->marked_objects));
    else
      scan_method (self, pop (self->marked_methods));
    scan_copies (self);
  }
}

static void
sweep_methods (StVm *vm, StMethod **link)
{
  while (*link) {
    StMethod *method = *link;
    if (method->marked) {
      method->marked = FALSE;
      link = &method->next;
    } else {
      *link = method->next;
      st_method_free (vm, method);
    }
  }
}

static gboolean
is_dead (gpointer symbol, gpointer value, gpointer data)
{
  return !survivor (symbol);
}

static void
sweep_pinned (StHeap *heap)
{
  for (StPinned **link = &heap->pinned; *link;) {
    StPinned *pinned = *link;
    StObject *object = (StObject *) (pinned + 1);
    if (object->flags & ST_FLAG_MARKED) {
      object->flags &= (guint8) ~ST_FLAG_MARKED;
      link = &pinned->next;
    } else {
      *link = pinned->next;
      heap->used -= pinned->bytes;
      g_free (pinned);
    }
  }
}

/* A few chunks are kept for the next time, since fresh pages are slow to touch. */
static void
release_chunks (StHeap *heap, StChunk *chunk)
{
  guint room = heap->stress ? 0 : 16;

  for (StChunk *spare = heap->spare; spare; spare = spare->next)
    room--;
  while (chunk) {
    StChunk *next = chunk->next;
    heap->used -= ST_CHUNK_BYTES;
    if (heap->stress)
      memset (chunk->data, POISON, (gsize) (chunk->top - (guint8 *) chunk->data));
    if (room > 0) {
      room--;
      chunk->next = heap->spare;
      heap->spare = chunk;
    } else {
      g_aligned_free (chunk);
    }
    chunk = next;
  }
}

/* Each collection costs what is alive, so the heap may double in between. Near the limit it still
 * gets an eighth, or a heap that is almost full would do nothing but collect. */
static void
plan_next (StHeap *heap)
{
  gsize doubled = MAX (2 * heap->used, heap->used + (16 << 20));
  heap->next_full_collection = MIN (doubled, MAX (heap->limit, heap->used + heap->limit / 8));
}

/* Old space is copied into a new list of chunks. The weak tables are corrected before the
 * sweeps, which clear the marks that they need, and the old chunks go last, since they hold the
 * forwarding addresses. */
void
st_vm_collect (StVm *vm)
{
  StHeap *heap = &vm->heap;
  StChunk *old_space = heap->first;
  g_autoptr (GPtrArray) marked_objects = g_ptr_array_new ();
  g_autoptr (GPtrArray) marked_methods = g_ptr_array_new ();

  heap->first = heap->last = NULL;
  st_heap_add_chunk (heap);
  Collector self = { vm, heap, TRUE, heap->last, heap->last->top, marked_objects, marked_methods };

  empty_remembered_set (&self);
  trace_roots (&self);
  trace_code (&self);
  scan_everything (&self);

  st_ids_update_all (vm, survivor);
  g_hash_table_foreach_remove (vm->symbols, is_dead, NULL);
  sweep_methods (vm, &vm->kernel_methods);
  sweep_methods (vm, &vm->methods);
  sweep_pinned (heap);
  release_chunks (heap, old_space);
  empty_nursery (heap);
  plan_next (heap);
}

void
st_collect_as_needed (StVm *vm)
{
  StHeap *heap = &vm->heap;

  if (heap->used > heap->next_full_collection || (heap->stress && heap->n_collections % 256 == 0))
    st_vm_collect (vm);
  else
    collect_young (vm);
}

/* The replacement takes over the id and the identity hash, so the file and hashed collections
 * see the same object. */
void
st_object_replace (StObject *object, StObject *replacement)
{
  guint8 kept = ST_FLAG_WATCHED | ST_FLAG_READ_ONLY;

  replacement->identity = object->identity;
  replacement->flags |= object->flags & kept;
  object->format = ST_FORMAT_REPLACED;
  object->identity = (StValue) replacement;
}
