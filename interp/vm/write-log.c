/* Writing the log, and rolling it back. changes.c reads it.
 *
 * It keeps these invariants:
 *
 * - An object of the world is either watched, or all that it held at the last mark is in the log.
 *   The write barrier tests only ST_FLAG_WATCHED, so later writes to a logged object are free.
 * - Each entry is made before its change, and rollback restores them newest first. So an entry is
 *   always applied to the state that followed it.
 * - The saved values and bytes are in the order of their entries, so dropping the last entries
 *   means only shortening the three arrays. */
#include "vm/elements.h"

/* What an entry costs, counted in elements, when splices are weighed against one whole copy. */
#define ENTRY_COST 16

void
st_write_log_init (StWriteLog *log)
{
  *log = (StWriteLog){
    .entries = g_array_new (FALSE, FALSE, sizeof (StLogEntry)),
    .values = g_array_new (FALSE, FALSE, sizeof (StValue)),
    .bytes = g_byte_array_new (),
    .spent = g_hash_table_new (NULL, NULL),
  };
}

static void
truncate_log (StWriteLog *log, guint length)
{
  if (length >= log->entries->len)
    return;

  for (guint i = length; i < log->entries->len; i++) {
    StLogEntry *entry = &g_array_index (log->entries, StLogEntry, i);
    if (entry->kind == ST_ENTRY_CLASS && entry->definition)
      st_definition_free (entry->definition);
  }
  const StLogEntry *first = &g_array_index (log->entries, StLogEntry, length);
  g_array_set_size (log->values, (guint) first->n_values);
  g_byte_array_set_size (log->bytes, (guint) first->n_bytes);
  g_array_set_size (log->entries, length);
  log->last_mark = MIN (log->last_mark, length);
  log->old_entries = MIN (log->old_entries, length);
  log->old_values = MIN (log->old_values, log->values->len);
}

void
st_write_log_finish (StWriteLog *log)
{
  truncate_log (log, 0);
  g_array_unref (log->entries);
  g_array_unref (log->values);
  g_byte_array_unref (log->bytes);
  g_hash_table_unref (log->spent);
}

static StLogEntry *
add_entry (StVm *vm, StEntryKind kind, StValue object)
{
  StWriteLog *log = &vm->log;
  StLogEntry entry = { kind, 0, object, log->values->len, log->bytes->len };

  st_reads_note_write (vm, kind <= ST_ENTRY_ELEMENTS ? object : ST_NONE);
  g_array_append_val (log->entries, entry);
  return &g_array_index (log->entries, StLogEntry, log->entries->len - 1);
}

StLayout
st_layout_of (StVm *vm, const StObject *object)
{
  if (object->format == ST_FORMAT_BINDING)
    return vm->classes[ST_CLASS_CELL]->layout;
  return vm->classes[object->class_index]->layout;
}

/* Once all of an object is in the log, the barrier can leave it alone. */
static void
note_logged (StVm *vm, StObject *object, guint8 flag)
{
  object->flags |= flag;
  if ((object->flags & ST_FLAG_SLOTS_LOGGED || st_layout_of (vm, object).n_slots == 0)
      && (object->flags & ST_FLAG_ELEMENTS_LOGGED || st_elements_of ((StValue) object).width == 0))
    object->flags &= (guint8) ~ST_FLAG_WATCHED;
}

/* Saves all named slots at once, with their names, since the class may be reshaped later in the
 * turn. */
void
st_log_slots (StVm *vm, StObject *object)
{
  StLayout layout = st_layout_of (vm, object);

  add_entry (vm, ST_ENTRY_SLOTS, (StValue) object)->layout = layout;
  g_array_append_vals (vm->log.values, object->slots + layout.n_hidden, layout.n_slots);
  note_logged (vm, object, ST_FLAG_SLOTS_LOGGED);
}

/* Adding to a long list saves only the elements that are replaced. Once an object's splices have
 * cost half of a copy, it is copied whole and needs no more entries, which bounds the log by the
 * size of what was written. */
void
st_log_splice (StVm *vm, StObject *object, gsize start, gsize removed, gsize inserted)
{
  StWriteLog *log = &vm->log;
  StElements elements = st_elements_of ((StValue) object);
  gpointer id = GSIZE_TO_POINTER (st_object_id ((StValue) object));
  gsize spent = GPOINTER_TO_SIZE (g_hash_table_lookup (log->spent, id)) + removed + ENTRY_COST;
  gboolean whole = spent > elements.count / 2;

  if (whole) {
    start = 0;
    removed = elements.count;
    note_logged (vm, object, ST_FLAG_ELEMENTS_LOGGED);
  } else {
    g_hash_table_insert (log->spent, id, GSIZE_TO_POINTER (spent));
  }

  StLogEntry *entry = add_entry (vm, whole ? ST_ENTRY_ELEMENTS : ST_ENTRY_SPLICE, (StValue) object);
  const guint8 *data = (const guint8 *) elements.data + start * elements.width;
  entry->width = elements.width;
  entry->edit = (StEdit){ (guint32) start, (guint32) removed, (guint32) inserted };
  if (elements.width == sizeof (StValue)) {
    g_array_append_vals (log->values, data, (guint) removed);
  } else {
    g_byte_array_append (log->bytes, data, (guint) removed * elements.width);
    /* Wide characters that come next must be aligned. */
    g_byte_array_set_size (log->bytes, (log->bytes->len + 3) & ~3u);
  }
}

void
st_log_method (StVm *vm, StClass *klass, StValue selector, StMethod *old_method)
{
  StLogEntry *entry = add_entry (vm, ST_ENTRY_METHOD, selector);
  entry->klass = klass;
  entry->method = old_method;
}

void
st_log_class (StVm *vm, StClass *klass)
{
  StLogEntry *entry = add_entry (vm, ST_ENTRY_CLASS, ST_NONE);
  entry->klass = klass;
  entry->definition = klass->definition ? st_definition_copy (klass->definition) : NULL;
  entry->superclass = klass->superclass;
  entry->was_removed = klass->is_removed;
}

/* Only these are saved, and only these need restoring. The kernel's own class-side state is
 * neither. */
static gboolean
belongs_to_world (StVm *vm, const StObject *object)
{
  if (object->format == ST_FORMAT_CLASS)
    return !vm->classes[object->class_index]->is_kernel;
  return object->format == ST_FORMAT_BINDING || st_object_id ((StValue) object) != 0;
}

/* Watches every logged object again. Its next write is then logged anew, with the values that it
 * has now, which is what a rollback to this mark needs. */
gsize
st_write_log_mark (StVm *vm)
{
  StWriteLog *log = &vm->log;

  for (; log->last_mark < log->entries->len; log->last_mark++) {
    const StLogEntry *entry = &g_array_index (log->entries, StLogEntry, log->last_mark);
    if (entry->kind <= ST_ENTRY_ELEMENTS) {
      StObject *object = st_object (entry->object);
      object->flags &= (guint8) ~(ST_FLAG_SLOTS_LOGGED | ST_FLAG_ELEMENTS_LOGGED);
      if (belongs_to_world (vm, object))
        object->flags |= ST_FLAG_WATCHED;
    }
  }
  g_hash_table_remove_all (log->spent);
  return log->entries->len;
}

gboolean
st_write_log_is_empty (StVm *vm)
{
  return vm->log.entries->len == 0;
}

void
st_write_log_clear (StVm *vm)
{
  st_write_log_mark (vm);
  truncate_log (&vm->log, 0);
}

/* Slots are matched by name if the class has been reshaped since. A global that comes or goes
 * changes what methods are linked to. */
static void
restore_slots (StVm *vm, const StLogEntry *entry)
{
  StObject *object = st_object (entry->object);
  StLayout now = st_layout_of (vm, object);

  for (guint i = 0; i < entry->layout.n_slots; i++) {
    StValue value = g_array_index (vm->log.values, StValue, entry->n_values + i);
    int index =
        now.names == entry->layout.names ? (int) i : st_layout_find (&now, entry->layout.names[i]);
    if (object->format == ST_FORMAT_BINDING && (value == ST_NONE || object->slots[0] == ST_NONE))
      vm->must_link = TRUE;
    if (index >= 0)
      st_store_unlogged (vm, object, now.n_hidden + (guint) index, value);
  }
}

/* The elements are stored without the barrier, so an object of a fixed size is remembered as a
 * whole: they may be young. */
static void
restore_elements (StVm *vm, const StLogEntry *entry)
{
  StObject *object = st_object (entry->object);
  StEdit edit = entry->edit;
  StElements saved = { .width = entry->width };

  if (edit.removed > 0 && entry->width == sizeof (StValue))
    saved.data = &g_array_index (vm->log.values, StValue, entry->n_values);
  else if (edit.removed > 0)
    saved.data = vm->log.bytes->data + entry->n_bytes;
  if (entry->kind == ST_ENTRY_ELEMENTS)
    edit.inserted = (guint32) st_object_n_elements (entry->object);

  if (st_format_is_list (object->format))
    st_list_splice_raw (vm, object, edit.start, edit.inserted, edit.removed);
  else if (entry->width == sizeof (StValue))
    st_heap_remember (&vm->heap, object, 0, object->size);
  if (edit.removed > 0)
    st_elements_copy (st_elements_of (entry->object), edit.start, saved, 0, edit.removed);
}

static void
restore (StVm *vm, StLogEntry *entry)
{
  st_reads_note_write (vm, entry->kind <= ST_ENTRY_ELEMENTS ? entry->object : ST_NONE);
  switch (entry->kind) {
  case ST_ENTRY_SLOTS:
    restore_slots (vm, entry);
    break;
  case ST_ENTRY_SPLICE:
  case ST_ENTRY_ELEMENTS:
    restore_elements (vm, entry);
    break;
  case ST_ENTRY_METHOD:
    st_class_put_method (vm, entry->klass, entry->object, entry->method);
    break;
  case ST_ENTRY_CLASS:
    st_class_apply (vm, entry->klass, g_steal_pointer (&entry->definition), entry->superclass,
                    entry->was_removed);
    break;
  }
}

/* The heap's limit is lifted, because restoring a list or a class may allocate, and a turn that
 * failed for lack of memory must still be rolled back. */
void
st_write_log_roll_back (StVm *vm, gsize mark)
{
  StWriteLog *log = &vm->log;

  st_write_log_mark (vm);
  vm->heap.unlimited = TRUE;
  while (log->entries->len > mark) {
    restore (vm, &g_array_index (log->entries, StLogEntry, log->entries->len - 1));
    truncate_log (log, log->entries->len - 1);
  }
  vm->heap.unlimited = FALSE;
}
