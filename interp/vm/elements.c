#include "vm/elements.h"

void
st_elements_will_change (StVm *vm, StObject *object, gsize start, gsize count)
{
  StElements elements = st_elements_of ((StValue) object);

  st_log_if_watched (vm, object, start, count, count);
  if (elements.width == sizeof (StValue))
    st_heap_remember (&vm->heap, elements.holder, st_holder_index (elements, start), count);
}

void
st_elements_copy (StElements to, gsize to_index, StElements from, gsize from_index, gsize count)
{
  guint8 *target = (guint8 *) to.data + to_index * to.width;
  const guint8 *source = (const guint8 *) from.data + from_index * from.width;

  if (count == 0)
    return;
  if (to.width == from.width) {
    memmove (target, source, count * to.width);
  } else if (to.width == 1) {
    for (gsize i = 0; i < count; i++)
      target[i] = (guint8) ((const gunichar *) source)[i];
  } else {
    for (gsize i = 0; i < count; i++)
      ((gunichar *) target)[i] = source[i];
  }
}

/* Moves a list into new storage, with a gap at start. The spare room goes where the list grows. */
static gboolean
regrow (StVm *vm, StObject *list, gsize start, gsize removed, gsize inserted)
{
  StElements old = st_list_elements (list);
  gsize count = old.count - removed + inserted;
  gsize spare = old.count == removed && inserted > 4 ? 0 : MAX (count, 6);
  gboolean at_front = start < old.count - start - removed && list->format == ST_FORMAT_LIST;
  gsize offset = at_front ? spare / 2 : 0;
  StObject *storage = st_allocate (vm, ST_CLASS_NONE, ST_FORMAT_ARRAY, count + spare);

  if (!storage)
    return FALSE;
  StElements new = { storage->slots, storage->size, sizeof (StValue), storage };
  st_fill (storage->slots, offset, ST_NIL);
  st_elements_copy (new, offset, old, 0, start);
  st_fill (storage->slots + offset + start, inserted, ST_NIL);
  st_elements_copy (new, offset + start + inserted, old, start + removed,
                    old.count - start - removed);
  st_fill (storage->slots + offset + count, spare - offset, ST_NIL);
  st_store_unlogged (vm, list, ST_LIST_STORAGE, (StValue) storage);
  list->slots[ST_LIST_START] = st_int ((gint64) offset);
  return TRUE;
}

static void
slide (StVm *vm, StObject *storage, gsize to, gsize from, gsize count)
{
  if (count == 0 || to == from)
    return;
  memmove (storage->slots + to, storage->slots + from, count * sizeof (StValue));
  st_heap_remember (&vm->heap, storage, to, count);
}

/* Opens or closes the gap by moving the shorter side. FALSE if that side has no room. */
static gboolean
splice_in_place (StVm *vm, StObject *list, gsize start, gsize removed, gsize inserted)
{
  StElements old = st_list_elements (list);
  StObject *storage = old.holder;
  gsize first = st_holder_index (old, 0);
  gsize after = old.count - start - removed;

  if (start < after && list->format == ST_FORMAT_LIST) {
    if (first + removed < inserted)
      return FALSE;
    gsize new_first = first + removed - inserted;
    slide (vm, storage, new_first, first, start);
    if (new_first > first)
      st_fill (storage->slots + first, new_first - first, ST_NIL);
    list->slots[ST_LIST_START] = st_int ((gint64) new_first);
  } else {
    gsize new_end = first + start + inserted + after;
    if (new_end > storage->size)
      return FALSE;
    slide (vm, storage, new_end - after, first + start + removed, after);
    if (removed > inserted)
      st_fill (storage->slots + new_end, removed - inserted, ST_NIL);
  }
  return TRUE;
}

static StValue *
splice (StVm *vm, StObject *list, gsize start, gsize removed, gsize inserted)
{
  gsize count = st_list_elements (list).count - removed + inserted;

  if (!splice_in_place (vm, list, start, removed, inserted)
      && !regrow (vm, list, start, removed, inserted))
    return NULL;
  list->slots[ST_LIST_COUNT] = st_int ((gint64) count);

  StElements elements = st_list_elements (list);
  st_heap_remember (&vm->heap, elements.holder, st_holder_index (elements, start), inserted);
  return (StValue *) elements.data + start;
}

StValue *
st_list_splice (StVm *vm, StObject *list, gsize start, gsize removed, gsize inserted)
{
  guint n_entries = vm->log.entries->len;

  st_log_if_watched (vm, list, start, removed, inserted);
  StValue *room = splice (vm, list, start, removed, inserted);
  if (!room && vm->log.entries->len > n_entries)
    g_array_index (vm->log.entries, StLogEntry, n_entries).edit.inserted = (guint32) removed;
  return room;
}

static void
forget_index (StObject *list)
{
  if (list->format != ST_FORMAT_LIST)
    list->slots[ST_TABLE_INDEX] = list->slots[ST_TABLE_SIZE] = ST_NIL;
}

StValue *
st_list_splice_raw (StVm *vm, StObject *list, gsize start, gsize removed, gsize inserted)
{
  forget_index (list);
  return splice (vm, list, start, removed, inserted);
}

static void
copy_slots (StVm *vm, StValue to, StValue from)
{
  const StLayout *layout = &st_class_of (vm, from)->layout;
  for (guint i = layout->n_hidden; i < layout->n_hidden + layout->n_slots; i++)
    st_object (to)->slots[i] = st_object (from)->slots[i];
}

StValue
st_object_copy_range (StVm *vm, StValue value, gsize start, gsize count)
{
  StValue copy;

  if (st_is_string (value)) {
    copy = st_string_alloc (vm, count, st_string_is_wide (value));
    if (copy != ST_NONE && !st_class_of (vm, value)->is_kernel)
      st_object (copy)->class_index = st_object (value)->class_index;
  } else {
    copy = st_object_new (vm, st_class_of (vm, value), count);
  }
  if (copy == ST_NONE)
    return ST_NONE;

  copy_slots (vm, copy, value);
  if (st_format_is_list (st_object (copy)->format) && !splice (vm, st_object (copy), 0, 0, count))
    return ST_NONE;
  if (count > 0)
    st_elements_copy (st_elements_of (copy), 0, st_elements_of (value), start, count);
  return copy;
}

gsize
st_object_n_elements (StValue object)
{
  return st_elements_of (object).count;
}

StValue
st_object_element (StValue object, gsize index)
{
  StElements elements = st_elements_of (object);

  if (elements.width == sizeof (StValue))
    return ((StValue *) elements.data)[index];
  if (st_is_string (object))
    return st_char (st_string_char (object, index));
  return st_int (st_body_bytes (object)[index]);
}

static gboolean
set_list (StVm *vm, StObject *list, const StValue *elements, gsize count)
{
  if (list->format == ST_FORMAT_MAP && count % 2 != 0)
    return FALSE;
  StValue *room = st_list_splice (vm, list, 0, st_list_elements (list).count, count);
  if (!room)
    return FALSE;
  if (count > 0)
    memcpy (room, elements, count * sizeof *elements);
  forget_index (list);
  return TRUE;
}

/* Checks that they are all characters or all bytes, and widens a string that needs it. */
static gboolean
make_all_fit (StVm *vm, StValue object, const StValue *elements, gsize count)
{
  for (gsize i = 0; i < count; i++) {
    if (!st_make_fit (vm, object, elements[i]))
      return FALSE;
  }
  return TRUE;
}

gboolean
st_object_set_elements (StVm *vm, StValue object, const StValue *elements, gsize count)
{
  StElements old = st_elements_of (object);

  if (old.width != 0 && st_format_is_list (st_object (object)->format))
    return set_list (vm, st_object (object), elements, count);
  if (count != old.count || st_is_symbol (object)
      || (old.width != sizeof (StValue) && !make_all_fit (vm, object, elements, count)))
    return FALSE;
  if (count == 0)
    return TRUE;

  StElements to = st_elements_of (object);
  st_elements_will_change (vm, st_object (object), 0, count);
  for (gsize i = 0; i < count; i++) {
    if (to.width == sizeof (StValue))
      ((StValue *) to.data)[i] = elements[i];
    else if (to.width == 1)
      ((guint8 *) to.data)[i] = (guint8) (elements[i] >> 3);
    else
      ((gunichar *) to.data)[i] = st_char_value (elements[i]);
  }
  return TRUE;
}
