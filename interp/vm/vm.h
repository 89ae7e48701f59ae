/* The state of one VM, and the quick paths of allocation, stores and lookup. */
#pragma once

#include "vm/heap.h"
#include "vm/process.h"
#include "vm/reads.h"
#include "vm/write-log.h"

#define ST_LOOKUP_CACHE_SIZE 4096
#define ST_MAX_CLASSES 65536

/* The messages that the VM itself sends. */
#define ST_KNOWN_SELECTORS(X)                                                                      \
  X (DOES_NOT_UNDERSTAND, "doesNotUnderstand:")                                                    \
  X (SIGNAL, "signal:")                                                                            \
  X (INITIALIZE, "initialize")                                                                     \
  X (NEW, "new")                                                                                   \
  X (BASIC_NEW, "basicNew")                                                                        \
  X (HASH, "hash")                                                                                 \
  X (EQUAL, "=")                                                                                   \
  X (IS_NIL, "isNil")                                                                              \
  X (NOT_NIL, "notNil")                                                                            \
  X (IS_NOT_NIL, "isNotNil")                                                                       \
  X (RUN_PROCESS, "valueAsProcess")                                                                \
  X (CONTINUE_UNWINDING, "valueThenReturn:from:")

typedef enum {
#define X(id, name) ST_SELECTOR_##id,
  ST_KNOWN_SELECTORS (X)
#undef X
      ST_N_KNOWN_SELECTORS
} StKnownSelector;

/* What lets the VM skip a send: the class inherits the kernel's method for it. */
enum {
  ST_TRAIT_KNOWN = 1 << 0,
  ST_TRAIT_NOT_NIL = 1 << 1,
  ST_TRAIT_IDENTITY = 1 << 2,  /* #= and #hash. */
  ST_TRAIT_BASIC_NEW = 1 << 3, /* A metaclass whose class has only named slots. */
  ST_TRAIT_NEW = 1 << 4,       /* And #new too. */
};

/* What a primitive that answers ST_NONE asks for, other than the Smalltalk that follows it. */
typedef enum {
  ST_REQUEST_NONE,
  ST_REQUEST_RAISE,
  ST_REQUEST_CALL,   /* Run other code in its frame, whose registers it has filled. */
  ST_REQUEST_UNWIND, /* Return a value from the frame with a token; from all, for ST_NONE. */
  ST_REQUEST_UNWIND_FURTHER, /* The same, after a block that was run on the way. */
  ST_REQUEST_SWITCH,         /* It has changed the state of the process. */
} StRequestKind;

typedef struct {
  StRequestKind kind;
  StCode *code;
  StClass *klass;
  StValue value;
  StValue token;
} StRequest;

typedef struct {
  StValue key;
  StCode *code;
} StLookupEntry;

struct StRoot {
  StValue value;
  StRoot *previous;
  StRoot *next;
};

typedef struct StWatchdog StWatchdog;

struct StVm {
  /* A frame above this sends the interpreter to st_trap_attention(). Any thread may set it to NULL,
   * so one comparison at each call and loop serves the stack, the collector and the deadline. */
  StValue *stack_limit;
  StHeap heap;
  StProcess *current;
  gint64 last_token;
  StRequest request;
  int stop; /* 1 + the StFailureKind that must end the current turn. Atomic. */
  gint64 time_limit;
  StWatchdog *watchdog;

  StClass **classes;
  guint n_classes;
  GHashTable *kernel_globals; /* Name to binding. */
  GHashTable *world_globals;
  GHashTable *world_classes; /* By name, removed ones too. */
  GPtrArray *slot_names;     /* Every layout's. */
  StMethod *kernel_methods;
  StMethod *methods;
  GHashTable *lone_blocks; /* Methods made by st_block_new(), weakly. */
  gboolean must_link;
  gboolean must_forget_sends;

  GHashTable *symbols; /* Weakly. */
  StValue selectors[ST_N_KNOWN_SELECTORS];
  StValue op_selectors[ST_N_OPS];
  GHashTable *primitives;
  guint32 hash_state;

  GHashTable *id_pages;
  GArray *young_ids;
  StWriteLog log;
  StRoot roots;

  GQueue processes;
  GHashTable *live_processes; /* By id. */
  GSequence *ready;
  GSequence *sleeping;
  gint64 last_process_id;
  gint64 last_turn;

  const StClass *watched_class;
  StCallFunc on_watched_call;
  const StStateWatcher *state_watcher;
  gpointer state_watcher_data;

  StBarFunc bar_judge; /* May be NULL. */
  StPrimitiveFunc bar_refusal;
  gboolean bars_are_lifted;

  StVmOptions options;
  guint8 traits[ST_MAX_CLASSES];
  StLookupEntry lookup_cache[ST_LOOKUP_CACHE_SIZE];
  StReads reads;
};

static inline void
st_vm_request_attention (StVm *vm)
{
  __atomic_store_n (&vm->stack_limit, NULL, __ATOMIC_SEQ_CST);
}

static inline const void *
st_image_at (const StVm *vm, guint32 offset)
{
  return vm->options.kernel + offset;
}

/* The kernel's class of that name, or else Error. */
StClass *st_vm_find_exception_class (StVm *vm, const char *name);

/* Relinks and drops cached lookups after code has changed. Due before any more Smalltalk runs. */
void st_vm_settle (StVm *vm);

void st_watchdog_arm (StVm *vm, gint64 time_limit);
void st_watchdog_disarm (StVm *vm);
void st_watchdog_free (StWatchdog *self);

/* Objects with ids, weakly. The function answers where an object now is, or NULL if it died. */
typedef StObject *(*StSurvivorFunc) (StObject *object);
void st_ids_update_young (StVm *vm, StSurvivorFunc survivor);
void st_ids_update_all (StVm *vm, StSurvivorFunc survivor);

/* The body is not initialised. NULL if the object is large and the heap has no room. */
static inline StObject *
st_allocate (StVm *vm, guint class_index, StFormat format, gsize size)
{
  StHeap *heap = &vm->heap;
  gsize bytes = size <= G_MAXINT32 ? sizeof (StObject) + st_body_size (format, size) : G_MAXSSIZE;
  StObject *object = (StObject *) heap->top;
  guint8 flags = 0;

  if (G_LIKELY (bytes < ST_LARGE_BYTES && heap->top + bytes <= heap->end)) {
    heap->top += bytes;
  } else {
    object = st_heap_allocate_slowly (vm, bytes, format < ST_FORMAT_WIDE_STRING);
    if (!object)
      return NULL;
    flags = object->flags;
  }
  *object = (StObject){ (guint16) class_index, (guint8) format, flags, (guint32) size };
  return object;
}

static inline void
st_fill (StValue *slots, gsize count, StValue value)
{
  for (gsize i = 0; i < count; i++)
    slots[i] = value;
}

/* The write barrier: one test, which nearly every store passes. */
static inline gboolean
st_store_is_plain (const StVm *vm, const StObject *object, StValue value)
{
  return G_LIKELY (!(object->flags & (ST_FLAG_OLD | ST_FLAG_WATCHED | ST_FLAG_READ_ONLY)))
         || (!(object->flags & (ST_FLAG_WATCHED | ST_FLAG_READ_ONLY))
             && !st_heap_is_young (&vm->heap, value));
}

static inline void
st_store_unlogged (StVm *vm, StObject *object, gsize index, StValue value)
{
  if ((object->flags & ST_FLAG_OLD) && st_heap_is_young (&vm->heap, value))
    st_heap_remember (&vm->heap, object, index, 1);
  object->slots[index] = value;
}

/* Stores into a named slot, by its index in the body. */
static inline void
st_store_slot (StVm *vm, StObject *object, gsize index, StValue value)
{
  if ((object->flags & (ST_FLAG_WATCHED | ST_FLAG_SLOTS_LOGGED)) == ST_FLAG_WATCHED)
    st_log_slots (vm, object);
  st_store_unlogged (vm, object, index, value);
}

static inline StValue
st_lookup_key (guint class_index, StValue selector)
{
  return selector ^ ((StValue) class_index << 48);
}

static inline StLookupEntry *
st_lookup_entry (StVm *vm, guint class_index, StValue selector)
{
  return &vm->lookup_cache[((selector >> 4) + (StValue) class_index * 97) % ST_LOOKUP_CACHE_SIZE];
}

gboolean st_method_is_watched (StVm *vm, const StMethod *method);
/* Tells the state's watcher if the selector is #initialize, and answers whether it is. Such a send
 * must not be cached, or the next one would not be reported. */
gboolean st_note_if_initializing (StVm *vm, StValue receiver, StValue selector);
/* The code that a class has for a selector, as the sender sees it; NULL if none. */
StCode *st_lookup (StVm *vm, StClass *klass, StValue selector, const StMethod *sender);
/* The code for a send whose receiver and arguments are in the registers. If it is not understood,
 * that is #doesNotUnderstand:, with the registers changed to suit. */
StCode *st_resolve_send (StVm *vm, StClass *klass, StValue selector, StValue *registers,
                         const StMethod *sender);
guint st_selector_n_args (StValue selector);
guint st_class_find_traits (StVm *vm, guint class_index);

static inline guint
st_class_traits (StVm *vm, guint class_index)
{
  return vm->traits[class_index] != 0 ? vm->traits[class_index]
                                      : st_class_find_traits (vm, class_index);
}

/* Turns a frame that holds a block and its arguments into the block's own. */
static inline StCode *
st_block_enter (StValue *registers, StValue value, guint n_args)
{
  const StObject *block = st_object (value);

  registers[0] = block->slots[ST_BLOCK_SELF];
  for (gsize i = ST_BLOCK_CAPTURES; i < block->size; i++)
    registers[1 + n_args + i - ST_BLOCK_CAPTURES] = block->slots[i];
  return st_block_code (value);
}
