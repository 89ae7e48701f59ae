/* The layout of values, for the VM and its primitives.
 *
 * The low three bits of a value are its tag: 001 an integer of 61 bits, 010 a character, 100 a
 * float, 000 a pointer to a header that the object's body follows. */
#pragma once

#include "st.h"

#include <string.h>

/* Indices of the classes that C knows. The first few are also the tags of their instances. */
#define ST_KNOWN_CLASSES(X)                                                                        \
  X (SMALL_INTEGER, "SmallInteger")                                                                \
  X (CHARACTER, "Character")                                                                       \
  X (UNDEFINED_OBJECT, "UndefinedObject")                                                          \
  X (SMALL_FLOAT, "SmallFloat64")                                                                  \
  X (FALSE, "False")                                                                               \
  X (TRUE, "True")                                                                                 \
  X (BOXED_FLOAT, "BoxedFloat64")                                                                  \
  X (LARGE_POSITIVE_INTEGER, "LargePositiveInteger")                                               \
  X (LARGE_NEGATIVE_INTEGER, "LargeNegativeInteger")                                               \
  X (BYTE_STRING, "ByteString")                                                                    \
  X (WIDE_STRING, "WideString")                                                                    \
  X (BYTE_SYMBOL, "ByteSymbol")                                                                    \
  X (WIDE_SYMBOL, "WideSymbol")                                                                    \
  X (ARRAY, "Array")                                                                               \
  X (BYTE_ARRAY, "ByteArray")                                                                      \
  X (ORDERED_COLLECTION, "OrderedCollection")                                                      \
  X (BLOCK, "BlockClosure")                                                                        \
  X (CELL, "VariableCell")                                                                         \
  X (FRACTION, "Fraction")                                                                         \
  X (SCALED_DECIMAL, "ScaledDecimal")                                                              \
  X (MESSAGE, "Message")                                                                           \
  X (PROCESS, "Process")                                                                           \
  X (METHOD, "CompiledMethod")                                                                     \
  X (OBJECT, "Object")                                                                             \
  X (CLASS, "Class")                                                                               \
  X (METACLASS, "Metaclass")

typedef enum {
  ST_CLASS_NONE,
#define X(id, name) ST_CLASS_##id,
  ST_KNOWN_CLASSES (X)
#undef X
      ST_N_KNOWN_CLASSES
} StClassIndex;

typedef enum {
  /* The body is "size" values. Hidden slots come first, then named ones, then elements. */
  ST_FORMAT_SLOTS,
  ST_FORMAT_ARRAY,       /* Elements only. */
  ST_FORMAT_SLOTS_ARRAY, /* Named slots, elements, and last the number of named slots. */
  ST_FORMAT_LIST,
  ST_FORMAT_SET,
  ST_FORMAT_MAP,
  ST_FORMAT_CELL,
  ST_FORMAT_BINDING,
  ST_FORMAT_CLASS,
  ST_FORMAT_PROCESS,
  ST_FORMAT_BLOCK,
  ST_FORMAT_METHOD,
  /* "size" characters of 32 bits, in a separate object that the one slot points to. That lets a
   * narrow string become wide in place. */
  ST_FORMAT_WIDE_STRING,
  /* The body is "size" bytes. */
  ST_FORMAT_STRING, /* Latin-1. */
  ST_FORMAT_BYTES,
  ST_FORMAT_FLOAT,
  ST_FORMAT_LARGE_INTEGER, /* GMP limbs. The sign is in the class. */
  ST_FORMAT_CONSTANT,      /* Nil, true and false. */
  ST_FORMAT_REPLACED,      /* Only until the next full collection. */
  ST_FORMAT_FORWARDED,     /* Only during a collection. */
} StFormat;

enum {
  /* A store into an object with none of these three needs no write barrier. */
  ST_FLAG_OLD = 1 << 0,     /* Old, and not in the remembered set as a whole. */
  ST_FLAG_WATCHED = 1 << 1, /* The next write must be logged. */
  ST_FLAG_READ_ONLY = 1 << 2,

  ST_FLAG_PINNED = 1 << 3, /* Never moves: symbols, literals, bindings and large objects. */
  ST_FLAG_MARKED = 1 << 4,
  ST_FLAG_SLOTS_LOGGED = 1 << 5,
  ST_FLAG_ELEMENTS_LOGGED = 1 << 6,
};

#define ST_HASH_BITS 22

typedef struct {
  guint16 class_index;
  guint8 format;
  guint8 flags;
  guint32 size;
  guint64 identity; /* The id, above ST_HASH_BITS of identity hash. */
  StValue slots[];
} StObject;

static inline gboolean
st_is_object (StValue value)
{
  return (value & 7) == 0;
}

static inline StObject *
st_object (StValue value)
{
  return (StObject *) value;
}

static inline guint
st_class_index_of (StValue value)
{
  return st_is_object (value) ? st_object (value)->class_index : (guint) (value & 7);
}

static inline gboolean
st_has_format (StValue value, StFormat format)
{
  return st_is_object (value) && st_object (value)->format == format;
}

static inline guint8 *
st_body_bytes (StValue value)
{
  return (guint8 *) st_object (value)->slots;
}

/* ---- Floats ----
 *
 * A float is its own tag: biased and rotated, the top bits of its exponent land on the tag bits.
 * They read 100 for zero, the infinities, NaN and magnitudes from 1e-19 to 1e19, which therefore
 * need no box. */

#define ST_FLOAT_BIAS (UINT64_C (9) << 58)

static inline gboolean
st_is_small_float (StValue value)
{
  return (value & 7) == 4;
}

/* The result is a float only if st_is_small_float() says so. */
static inline StValue
st_small_float_encode (double number)
{
  guint64 bits;
  memcpy (&bits, &number, sizeof bits);
  bits += ST_FLOAT_BIAS;
  return (bits << 5) | (bits >> 59);
}

static inline double
st_small_float_value (StValue value)
{
  guint64 bits = ((value >> 5) | (value << 59)) - ST_FLOAT_BIAS;
  double number;
  memcpy (&number, &bits, sizeof number);
  return number;
}

static inline gboolean
st_is_float (StValue value)
{
  return st_is_small_float (value) || st_has_format (value, ST_FORMAT_FLOAT);
}

static inline double
st_float_value (StValue value)
{
  double number;
  if (st_is_small_float (value))
    return st_small_float_value (value);
  memcpy (&number, st_object (value)->slots, sizeof number);
  return number;
}

/* ---- Strings ---- */

/* Symbols too. A wide string may hold only narrow characters. */
static inline gboolean
st_is_string (StValue value)
{
  return st_has_format (value, ST_FORMAT_STRING) || st_has_format (value, ST_FORMAT_WIDE_STRING);
}

static inline gboolean
st_is_symbol (StValue value)
{
  guint index = st_class_index_of (value);
  return index == ST_CLASS_BYTE_SYMBOL || index == ST_CLASS_WIDE_SYMBOL;
}

static inline gboolean
st_string_is_wide (StValue string)
{
  return st_object (string)->format == ST_FORMAT_WIDE_STRING;
}

static inline gsize
st_string_length (StValue string)
{
  return st_object (string)->size;
}

static inline gunichar *
st_wide_chars (StValue string)
{
  return (gunichar *) st_object (st_object (string)->slots[0])->slots;
}

static inline gunichar
st_string_char (StValue string, gsize index)
{
  return st_string_is_wide (string) ? st_wide_chars (string)[index] : st_body_bytes (string)[index];
}

/* ---- Making objects ----
 *
 * None of these collects. Each answers ST_NONE when the object is large and does not fit in the
 * heap, and has then raised OutOfMemory for a primitive that answers ST_NONE in turn. A primitive
 * fills a new object by plain stores. */

StValue st_string_alloc (StVm *vm, gsize length, gboolean wide); /* Filled with NUL. */
StValue st_string_from_chars (StVm *vm, const gunichar *chars,
                              gsize length);     /* Narrow if it can. */
StValue st_array_alloc (StVm *vm, gsize length); /* Filled with nil. */
StValue st_bytes_alloc (StVm *vm, StClassIndex class_index, StFormat format, gsize length);
StValue st_symbol_intern (StVm *vm, StValue string);

/* What #hash and #= answer, and what sets and dictionaries rely on: a string, wide or narrow, is
 * equal to the symbol with the same characters, and a small integer is its own hash. */
guint32 st_string_hash (StValue string);
gboolean st_string_equal (StValue a, StValue b);

/* Whether the turn is over, by its deadline or by Stop. A primitive that can run for long asks now
 * and then, and answers ST_NONE if so; the VM ends the process. */
gboolean st_vm_should_stop (StVm *vm);
