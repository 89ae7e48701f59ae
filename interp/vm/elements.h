/* The elements of arrays, strings, byte arrays, lists, sets and maps, seen and changed in one way.
 */
#pragma once

#include "vm/vm.h"

typedef struct {
  void *data;
  gsize count;
  guint width;      /* 1 for bytes and narrow strings, 4 for wide ones, 8 for values; else 0. */
  StObject *holder; /* The object that the data is in. */
} StElements;

static inline gboolean
st_format_is_list (guint format)
{
  return format >= ST_FORMAT_LIST && format <= ST_FORMAT_MAP;
}

static inline StElements
st_list_elements (StObject *list)
{
  StObject *storage = st_object (list->slots[ST_LIST_STORAGE]);
  return (StElements){ storage->slots + st_int_value (list->slots[ST_LIST_START]),
                       (gsize) st_int_value (list->slots[ST_LIST_COUNT]), 8, storage };
}

/* What has no elements has a width and a count of 0. */
static inline StElements
st_elements_of (StValue value)
{
  StObject *object = st_object (value);
  gsize n_slots;

  switch (st_is_object (value) ? object->format : ST_FORMAT_CONSTANT) {
  case ST_FORMAT_ARRAY:
    return (StElements){ object->slots, object->size, sizeof (StValue), object };
  case ST_FORMAT_SLOTS_ARRAY:
    n_slots = (gsize) st_int_value (object->slots[object->size - 1]);
    return (StElements){ object->slots + n_slots, object->size - n_slots - 1, sizeof (StValue),
                         object };
  case ST_FORMAT_LIST:
  case ST_FORMAT_SET:
  case ST_FORMAT_MAP:
    return st_list_elements (object);
  case ST_FORMAT_STRING:
  case ST_FORMAT_BYTES:
    return (StElements){ object->slots, object->size, 1, object };
  case ST_FORMAT_WIDE_STRING:
    return (StElements){ st_wide_chars (value), object->size, sizeof (gunichar),
                         st_object (object->slots[0]) };
  default:
    return (StElements){ 0 };
  }
}

static inline void
st_log_if_watched (StVm *vm, StObject *object, gsize start, gsize removed, gsize inserted)
{
  if ((object->flags & (ST_FLAG_WATCHED | ST_FLAG_ELEMENTS_LOGGED)) == ST_FLAG_WATCHED)
    st_log_splice (vm, object, start, removed, inserted);
}

static inline gsize
st_holder_index (StElements elements, gsize index)
{
  return (gsize) ((StValue *) elements.data - elements.holder->slots) + index;
}

/* Stores one of the object's elements, which are values. */
static inline void
st_elements_store (StVm *vm, StObject *object, StElements elements, gsize index, StValue value)
{
  st_log_if_watched (vm, object, index, 1, 1);
  st_store_unlogged (vm, elements.holder, st_holder_index (elements, index), value);
}

/* Before changing elements in place: tells the write log and the collector. */
void st_elements_will_change (StVm *vm, StObject *object, gsize start, gsize count);
/* Copies between any two kinds of string, or two of the same width. The places may overlap. */
void st_elements_copy (StElements to, gsize to_index, StElements from, gsize from_index,
                       gsize count);

/* In a list, set or map, replaces "removed" elements by room for "inserted" ones, which the caller
 * fills by plain stores. Answers that room, or NULL, with nothing changed, if the heap is full. */
StValue *st_list_splice (StVm *vm, StObject *list, gsize start, gsize removed, gsize inserted);
/* The same, unlogged, and forgetting a set's or map's index. */
StValue *st_list_splice_raw (StVm *vm, StObject *list, gsize start, gsize removed, gsize inserted);

/* FALSE if the heap is full. */
static inline gboolean
st_list_append (StVm *vm, StObject *list, const StValue *values, guint count)
{
  StElements elements = st_list_elements (list);
  gsize end = st_holder_index (elements, elements.count);

  if (G_UNLIKELY (list->flags & ST_FLAG_WATCHED || end + count > elements.holder->size)) {
    StValue *room = st_list_splice (vm, list, elements.count, 0, count);
    return room && memcpy (room, values, count * sizeof *values);
  }
  for (guint i = 0; i < count; i++)
    st_store_unlogged (vm, elements.holder, end + i, values[i]);
  list->slots[ST_LIST_COUNT] = st_int ((gint64) (elements.count + count));
  return TRUE;
}

gboolean st_string_widen (StVm *vm, StValue string); /* FALSE if the heap is full. */

/* Whether it is a string with a character in that range that a narrow string cannot hold. */
static inline gboolean
st_has_wide_characters (StValue value, gsize start, gsize count)
{
  for (gsize i = 0; st_has_format (value, ST_FORMAT_WIDE_STRING) && i < count; i++) {
    if (st_wide_chars (value)[start + i] > 0xFF)
      return TRUE;
  }
  return FALSE;
}

/* Whether a string or byte array can hold the value. A string is widened if it has to be. */
static inline gboolean
st_make_fit (StVm *vm, StValue sequence, StValue value)
{
  if (!st_is_string (sequence))
    return st_is_int (value) && (guint64) st_int_value (value) <= 0xFF;
  return st_is_char (value) && (st_char_value (value) <= 0xFF || st_string_widen (vm, sequence));
}

/* A copy of the object with only those elements, if it has any. ST_NONE if the heap is full. */
StValue st_object_copy_range (StVm *vm, StValue value, gsize start, gsize count);
