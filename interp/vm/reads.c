#include "st-changes.h"
#include "vm/vm.h"

#define BITS_PER_KEY 4
#define SIGNATURE_BITS (ST_SIGNATURE_WORDS * 64)

/* A digest gives up after this many values, or this deep, rather than hold up a render. */
#define MAX_DIGESTED 1000000
#define MAX_DIGEST_DEPTH 100

static guint64
mix (guint64 word)
{
  word = (word ^ word >> 31) * UINT64_C (0x9e3779b97f4a7c15);
  word = (word ^ word >> 29) * UINT64_C (0xbf58476d1ce4e5b9);
  return word ^ word >> 32;
}

/* A number that stays the same when the object moves; 0 if writes to the object are not logged. A
 * global that holds a class changes only with the code. */
static guint64
key_of (StValue value)
{
  if (!st_is_object (value))
    return 0;

  const StObject *object = st_object (value);

  if (object->format == ST_FORMAT_BINDING)
    return object->slots[0] && st_has_format (object->slots[0], ST_FORMAT_CLASS) ? 0 : ~value;
  if (object->format == ST_FORMAT_CLASS)
    return ~(guint64) object->class_index;
  return st_object_id (value);
}

static guint
nth_bit (guint64 hash, guint n)
{
  return (hash >> (16 * n)) % SIGNATURE_BITS;
}

void
st_reads_note (StVm *vm, StValue value)
{
  guint64 key = key_of (value), hash = mix (key);

  for (guint i = 0; key != 0 && i < BITS_PER_KEY; i++)
    vm->reads.signature.words[nth_bit (hash, i) / 64] |= UINT64_C (1) << nth_bit (hash, i) % 64;
}

void
st_reads_note_fleeting (StVm *vm)
{
  vm->reads.is_fleeting = TRUE;
}

void
st_reads_forget (StVm *vm)
{
  vm->reads.n_writes += ST_MAX_RECENT_WRITES + 1;
}

void
st_reads_note_write (StVm *vm, StValue object)
{
  guint64 key = object != ST_NONE ? key_of (object) : 0;

  if (key == 0)
    st_reads_forget (vm);
  else
    vm->reads.recent[vm->reads.n_writes++ % ST_MAX_RECENT_WRITES] = key;
}

/* ---- Signatures, which Smalltalk keeps side by side in a ByteArray ----
 *
 * The lowest bit of one is set while its result is current, so new bytes are all stale. */

static StSignature *
signatures_in (StValue bytes, gsize *count)
{
  if (!st_has_format (bytes, ST_FORMAT_BYTES) || st_object_id (bytes) != 0
      || st_object_is_read_only (bytes))
    return NULL;
  *count = st_object (bytes)->size / sizeof (StSignature);
  return (StSignature *) st_object (bytes)->slots;
}

static StValue
signature_size (StVm *vm, const StValue *args)
{
  return st_int (sizeof (StSignature));
}

/* Answers whether that made a difference. The process changes interpreters at its next call. */
static StValue
set_tracing (StVm *vm, const StValue *args)
{
  gboolean is_wanted = args[1] == ST_TRUE;

  if (vm->current->is_traced == is_wanted)
    return ST_FALSE;
  vm->current->is_traced = is_wanted;
  vm->reads.signature = (StSignature){ 0 };
  vm->reads.is_fleeting = FALSE;
  st_vm_request_attention (vm);
  return ST_TRUE;
}

/* Whether the object could change without the log telling. */
static gboolean
is_unwatched (StValue value)
{
  return st_kind_of (value) >= ST_KIND_OBJECT && st_object_id (value) == 0
         && !st_object_is_read_only (value);
}

/* Stores what has been read as signature args[2] of args[1], for a computation on args[3]. */
static StValue
take_signature (StVm *vm, const StValue *args)
{
  gsize count;
  StSignature *all = signatures_in (args[1], &count);

  if (!all || !st_is_int (args[2]) || (gsize) st_int_value (args[2]) - 1 >= count)
    return ST_NONE;

  /* In a turn that has written, saved objects may hold new ones, which have no keys yet. */
  vm->reads.signature.words[0] |= 1;
  if (vm->reads.is_fleeting || is_unwatched (args[3]) || !st_write_log_is_empty (vm))
    vm->reads.signature.words[0] = 0;
  all[st_int_value (args[2]) - 1] = vm->reads.signature;
  vm->reads.signature = (StSignature){ 0 };
  vm->reads.is_fleeting = FALSE;
  return args[0];
}

static void
expire_readers (StSignature *all, gsize count, guint64 key)
{
  guint64 hash = mix (key), masks[BITS_PER_KEY];
  guint words[BITS_PER_KEY];

  for (guint i = 0; i < BITS_PER_KEY; i++) {
    words[i] = nth_bit (hash, i) / 64;
    masks[i] = UINT64_C (1) << nth_bit (hash, i) % 64;
  }
  for (StSignature *each = all; each < all + count; each++) {
    guint n = 0;

    while (n < BITS_PER_KEY && each->words[words[n]] & masks[n])
      n++;
    if (n == BITS_PER_KEY)
      each->words[0] = 0;
  }
}

/* Makes stale the signatures in args[1] that hold anything written since the stamp args[2], or all
 * of them for nil. Answers the stamp to bring next time. */
static StValue
expire (StVm *vm, const StValue *args)
{
  const StReads *reads = &vm->reads;
  gsize count;
  StSignature *all = signatures_in (args[1], &count);
  guint64 since = (guint64) st_int_value (args[2]);

  if (!all)
    return ST_NONE;
  if (!st_is_int (args[2]) || reads->n_writes - since > ST_MAX_RECENT_WRITES)
    memset (all, 0, count * sizeof *all);
  else
    for (guint64 n = since; n < reads->n_writes; n++)
      expire_readers (all, count, reads->recent[n % ST_MAX_RECENT_WRITES]);
  return st_int ((gint64) reads->n_writes);
}

/* The position of the first stale signature of args[1] after args[2], or nil. */
static StValue
next_stale (StVm *vm, const StValue *args)
{
  gsize count;
  const StSignature *all = signatures_in (args[1], &count);

  if (!all || !st_is_int (args[2]))
    return ST_NONE;
  for (gsize i = (gsize) st_int_value (args[2]); i < count; i++)
    if (!(all[i].words[0] & 1))
      return st_int ((gint64) i + 1);
  return ST_NIL;
}

/* ---- What is not saved ----
 *
 * Blocks, and what they have captured, are made anew by each render. Nothing logs how those differ
 * from the last ones, so they are compared by a digest of their contents. */

typedef struct {
  StVm *vm;
  StValue skipped; /* An array of classes, whose instances all count as the same. */
  GHashTable *seen;
  guint64 sum;
  gssize left;
} Digest;

static void
add_word (Digest *digest, guint64 word)
{
  digest->sum = mix (digest->sum + word + 1);
}

static gboolean
is_skipped (const Digest *digest, StValue value)
{
  for (gsize i = 0; i < st_object_n_elements (digest->skipped); i++) {
    StValue each = st_object_element (digest->skipped, i);

    if (st_kind_of (each) == ST_KIND_CLASS
        && st_is_kind_of (digest->vm, value, st_class_from_value (digest->vm, each)))
      return TRUE;
  }
  return FALSE;
}

static void add_value (Digest *digest, StValue value, guint depth);

static void
add_contents (Digest *digest, StValue object, guint depth)
{
  const StObject *header = st_object (object);

  add_word (digest, header->class_index);
  if (header->format == ST_FORMAT_BLOCK || header->format == ST_FORMAT_CELL) {
    for (gsize i = 0; i < header->size; i++)
      add_value (digest, header->slots[i], depth);
    return;
  }
  for (guint i = 0; i < st_layout_of (digest->vm, header).n_slots; i++)
    add_value (digest, st_object_slot (digest->vm, object, i), depth);
  for (gsize i = 0; digest->left >= 0 && i < st_object_n_elements (object); i++)
    add_value (digest, st_object_element (object, i), depth);
}

static void
add_object (Digest *digest, StValue object, guint depth)
{
  gpointer number = g_hash_table_lookup (digest->seen, (gpointer) object);

  add_word (digest, GPOINTER_TO_UINT (number));
  if (number || is_skipped (digest, object))
    return;
  g_hash_table_insert (digest->seen, (gpointer) object,
                       GUINT_TO_POINTER (g_hash_table_size (digest->seen) + 1));
  add_contents (digest, object, depth + 1);
}

static void
add_value (Digest *digest, StValue value, guint depth)
{
  StKind kind = value != ST_NONE ? st_kind_of (value) : ST_KIND_NIL;

  digest->left = depth > MAX_DIGEST_DEPTH ? -1 : digest->left - 1;
  if (digest->left < 0)
    return;

  if (!st_is_object (value) || kind <= ST_KIND_BOOLEAN)
    add_word (digest, value);
  else if (kind == ST_KIND_INTEGER || kind == ST_KIND_FLOAT)
    for (gsize i = 0; i < st_object (value)->size; i++)
      add_word (digest, st_body_bytes (value)[i] + 256u * st_object (value)->class_index);
  else if (kind == ST_KIND_SYMBOL)
    add_word (digest, st_string_hash (value));
  else if (key_of (value) != 0)
    add_word (digest, mix (key_of (value)));
  else if (kind == ST_KIND_TRANSIENT || (kind == ST_KIND_OBJECT && st_object_is_read_only (value)))
    add_word (digest, st_object_identity_hash (digest->vm, value));
  else
    add_object (digest, value, depth);
}

/* A number for args[1], without instances of the classes in args[2]; nil if it is too large. */
static StValue
digest_unsaved (StVm *vm, const StValue *args)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Digest digest = { vm, args[2], seen, 0, MAX_DIGESTED };

  if (st_kind_of (args[2]) != ST_KIND_ARRAY)
    return ST_NONE;
  add_value (&digest, args[1], 0);
  return digest.left < 0 ? ST_NIL : st_int ((gint64) (digest.sum >> 4));
}

const StPrimitive st_reads_primitives[] = {
  { "reads.signatureSize", 0, signature_size },
  { "reads.trace", 1, set_tracing },
  { "reads.take", 3, take_signature },
  { "reads.expire", 2, expire },
  { "reads.nextStale", 2, next_stale },
  { "reads.digest", 2, digest_unsaved },
  { NULL },
};
