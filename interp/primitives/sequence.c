/* Arrays, strings, byte arrays and lists, by index; and the quick paths of streams over them. */
#include "primitives/core.h"

enum { STREAM_COLLECTION, STREAM_POSITION, STREAM_READ_LIMIT };

/* Sets and maps have elements too, but holes among them, so they are no sequences. */
static inline StElements
sequence_of (StValue value)
{
  if (st_has_format (value, ST_FORMAT_SET) || st_has_format (value, ST_FORMAT_MAP))
    return (StElements){ 0 };
  return st_elements_of (value);
}

/* Reads "from" and "to" as a start and a count. An empty range may begin just past the end. */
static gboolean
get_range (StValue from, StValue to, gsize size, gsize *start, gsize *count)
{
  *count = (gsize) (st_int_value (to) - st_int_value (from) + 1);
  return st_get_offset (from, size + 1, start) && st_is_int (to) && *count <= size - *start;
}

static gboolean
hold_the_same (StValue a, StValue b)
{
  guint width = sequence_of (a).width;
  if (st_is_string (a) || st_is_string (b))
    return st_is_string (a) && st_is_string (b);
  return width != 0 && width == sequence_of (b).width;
}

static StValue
size (StVm *vm, const StValue *args)
{
  StElements elements = sequence_of (args[0]);
  return elements.width != 0 ? st_int ((gint64) elements.count) : ST_NONE;
}

static StValue
at (StVm *vm, const StValue *args)
{
  gsize index;
  if (!st_get_offset (args[1], sequence_of (args[0]).count, &index))
    return ST_NONE;
  return st_object_element (args[0], index);
}

static gboolean
fill_range (StVm *vm, StValue sequence, gsize start, gsize count, StValue value)
{
  if (!st_is_writable (sequence)
      || (sequence_of (sequence).width != sizeof (StValue) && !st_make_fit (vm, sequence, value)))
    return FALSE;

  StElements elements = sequence_of (sequence);
  st_elements_will_change (vm, st_object (sequence), start, count);
  if (elements.width == sizeof (StValue))
    st_fill ((StValue *) elements.data + start, count, value);
  else if (elements.width == 1)
    memset ((guint8 *) elements.data + start, (guint8) (value >> 3), count);
  for (gsize i = 0; elements.width == sizeof (gunichar) && i < count; i++)
    ((gunichar *) elements.data)[start + i] = st_char_value (value);
  return TRUE;
}

static inline gboolean
put (StVm *vm, StValue sequence, StValue index, StValue value)
{
  StObject *object = st_object (sequence);
  gsize offset;

  if (!st_is_writable (sequence))
    return FALSE;
  if (object->format == ST_FORMAT_STRING && !(object->flags & ST_FLAG_WATCHED) && st_is_char (value)
      && st_char_value (value) <= 0xFF && st_get_offset (index, object->size, &offset)) {
    st_body_bytes (sequence)[offset] = (guint8) st_char_value (value);
    return TRUE;
  }

  StElements elements = sequence_of (sequence);
  if (!st_get_offset (index, elements.count, &offset))
    return FALSE;
  if (elements.width != sizeof (StValue))
    return fill_range (vm, sequence, offset, 1, value);
  st_elements_store (vm, object, elements, offset, value);
  return TRUE;
}

static StValue
at_put (StVm *vm, const StValue *args)
{
  return put (vm, args[0], args[1], args[2]) ? args[2] : ST_NONE;
}

static StValue
fill (StVm *vm, const StValue *args)
{
  StElements elements = sequence_of (args[0]);
  gsize start, count;

  if (elements.width == 0 || !get_range (args[1], args[2], elements.count, &start, &count))
    return ST_NONE;
  return fill_range (vm, args[0], start, count, args[3]) ? args[0] : ST_NONE;
}

static gboolean
copy_into (StVm *vm, StValue to, gsize start, StValue from, gsize from_start, gsize count)
{
  if (!st_is_writable (to) || !hold_the_same (to, from)
      || (st_has_wide_characters (from, from_start, count) && !st_string_widen (vm, to)))
    return FALSE;
  st_elements_will_change (vm, st_object (to), start, count);
  st_elements_copy (st_elements_of (to), start, st_elements_of (from), from_start, count);
  return TRUE;
}

static StValue
replace (StVm *vm, const StValue *args)
{
  gsize available = sequence_of (args[3]).count;
  gsize start, count, from;

  if (!get_range (args[1], args[2], sequence_of (args[0]).count, &start, &count)
      || !st_get_offset (args[4], available + 1, &from) || count > available - from)
    return ST_NONE;
  return copy_into (vm, args[0], start, args[3], from, count) ? args[0] : ST_NONE;
}

static StValue
copy_range (StVm *vm, const StValue *args)
{
  StElements elements = sequence_of (args[0]);
  gsize start, count;

  if (elements.width == 0 || !get_range (args[1], args[2], elements.count, &start, &count))
    return ST_NONE;
  return st_object_copy_range (vm, args[0], start, count);
}

static StValue
concatenate (StVm *vm, const StValue *args)
{
  StElements first = sequence_of (args[0]), second = sequence_of (args[1]);
  guint class_index = st_class_index_of (args[0]);
  StValue result = ST_NONE;

  if (!hold_the_same (args[0], args[1]))
    return ST_NONE;
  if (st_is_string (args[0]))
    result = st_string_alloc (vm, first.count + second.count, first.width + second.width > 2);
  else if (class_index == ST_CLASS_ARRAY || class_index == ST_CLASS_BYTE_ARRAY)
    result = st_object_new (vm, vm->classes[class_index], first.count + second.count);
  if (result == ST_NONE)
    return ST_NONE;

  StElements all = st_elements_of (result);
  st_elements_copy (all, 0, first, 0, first.count);
  st_elements_copy (all, first.count, second, 0, second.count);
  return result;
}

static inline gboolean
is_writable_list (StValue value)
{
  return st_has_format (value, ST_FORMAT_LIST) && st_is_writable (value);
}

static inline gsize
list_count (StValue list)
{
  return (gsize) st_int_value (st_object (list)->slots[ST_LIST_COUNT]);
}

static StValue
insert_at (StVm *vm, StValue list, gsize index, StValue element)
{
  StValue *room = st_list_splice (vm, st_object (list), index, 0, 1);
  return room ? (*room = element) : ST_NONE;
}

static StValue
add_last (StVm *vm, const StValue *args)
{
  if (!is_writable_list (args[0]))
    return ST_NONE;
  return st_list_append (vm, st_object (args[0]), &args[1], 1) ? args[1] : ST_NONE;
}

/* A world's subclass may override addLast:, and expects add: to send it. */
static StValue
add (StVm *vm, const StValue *args)
{
  return st_class_of (vm, args[0])->is_kernel ? add_last (vm, args) : ST_NONE;
}

static StValue
add_first (StVm *vm, const StValue *args)
{
  return is_writable_list (args[0]) ? insert_at (vm, args[0], 0, args[1]) : ST_NONE;
}

static StValue
insert (StVm *vm, const StValue *args)
{
  gsize index;
  if (!is_writable_list (args[0]) || !st_get_offset (args[2], list_count (args[0]) + 1, &index))
    return ST_NONE;
  return insert_at (vm, args[0], index, args[1]);
}

static inline StValue
remove_end (StVm *vm, StValue value, gboolean first)
{
  StObject *list = st_object (value);

  if (!is_writable_list (value) || list_count (value) == 0)
    return ST_NONE;

  gsize index = first ? 0 : list_count (value) - 1;
  StValue *place = (StValue *) st_list_elements (list).data + index;
  StValue element = *place;
  if (list->flags & ST_FLAG_WATCHED) {
    st_list_splice (vm, list, index, 1, 0);
  } else {
    *place = ST_NIL;
    list->slots[ST_LIST_START] = st_int (st_int_value (list->slots[ST_LIST_START]) + first);
    list->slots[ST_LIST_COUNT] = st_int ((gint64) list_count (value) - 1);
  }
  return element;
}

static StValue
remove_first (StVm *vm, const StValue *args)
{
  return remove_end (vm, args[0], TRUE);
}

static StValue
remove_last (StVm *vm, const StValue *args)
{
  return remove_end (vm, args[0], FALSE);
}

static StValue
remove_range (StVm *vm, const StValue *args)
{
  gsize start, count;
  if (!is_writable_list (args[0])
      || !get_range (args[1], args[2], list_count (args[0]), &start, &count))
    return ST_NONE;
  st_list_splice (vm, st_object (args[0]), start, count, 0);
  return args[0];
}

static StValue
add_all_last (StVm *vm, const StValue *args)
{
  if (!is_writable_list (args[0]) || !hold_the_same (args[0], args[1]))
    return ST_NONE;

  gsize start = list_count (args[0]);
  gsize count = sequence_of (args[1]).count;
  if (!st_list_splice (vm, st_object (args[0]), start, 0, count))
    return ST_NONE;
  st_elements_copy (st_elements_of (args[0]), start, st_elements_of (args[1]), 0, count);
  return args[1];
}

static inline gboolean
is_stream (StValue value, guint n_slots)
{
  return st_has_format (value, ST_FORMAT_SLOTS) && st_object (value)->size >= n_slots
         && st_is_writable (value) && st_is_int (st_object (value)->slots[STREAM_POSITION]);
}

/* The position as it will be after so many more elements. */
static inline StValue
position_after (StValue stream, gsize count)
{
  return st_object (stream)->slots[STREAM_POSITION] + (count << 3);
}

static StValue
stream_next_put (StVm *vm, const StValue *args)
{
  if (!is_stream (args[0], 2)
      || !put (vm, st_object (args[0])->slots[STREAM_COLLECTION], position_after (args[0], 1),
               args[1]))
    return ST_NONE;
  st_store_slot (vm, st_object (args[0]), STREAM_POSITION, position_after (args[0], 1));
  return args[1];
}

static StValue
stream_next_put_all (StVm *vm, const StValue *args)
{
  if (!is_stream (args[0], 2))
    return ST_NONE;

  StValue collection = st_object (args[0])->slots[STREAM_COLLECTION];
  gsize added = sequence_of (args[1]).count;
  gsize start, count;
  if (!get_range (position_after (args[0], 1), position_after (args[0], added),
                  sequence_of (collection).count, &start, &count)
      || !copy_into (vm, collection, start, args[1], 0, count))
    return ST_NONE;
  st_store_slot (vm, st_object (args[0]), STREAM_POSITION, position_after (args[0], count));
  return args[1];
}

static StValue
stream_next (StVm *vm, const StValue *args)
{
  if (!is_stream (args[0], 3))
    return ST_NONE;

  StObject *stream = st_object (args[0]);
  StValue position = position_after (args[0], 1);
  StValue limit = stream->slots[STREAM_READ_LIMIT];
  gsize index;
  if (!st_is_int (limit) || (gint64) position > (gint64) limit
      || !st_get_offset (position, sequence_of (stream->slots[STREAM_COLLECTION]).count, &index))
    return ST_NONE;
  st_store_slot (vm, stream, STREAM_POSITION, position);
  return st_object_element (stream->slots[STREAM_COLLECTION], index);
}

const StPrimitive st_sequence_primitives[] = {
  { "object.size", 0, size },
  { "object.at", 1, at },
  { "object.atPut", 2, at_put },
  { "object.fill", 3, fill },
  { "object.replace", 4, replace },
  { "object.copyRange", 2, copy_range },
  { "object.concat", 1, concatenate },
  { "list.add", 1, add },
  { "list.addLast", 1, add_last },
  { "list.addFirst", 1, add_first },
  { "list.insert", 2, insert },
  { "list.removeFirst", 0, remove_first },
  { "list.removeLast", 0, remove_last },
  { "list.removeRange", 2, remove_range },
  { "list.addAllLast", 1, add_all_last },
  { "stream.nextPut", 1, stream_next_put },
  { "stream.nextPutAll", 1, stream_next_put_all },
  { "stream.next", 0, stream_next },
  { NULL },
};
