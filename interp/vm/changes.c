/* Reading the write log: from its entries to one change for each thing that is now different. */
#include "st-changes.h"
#include "vm/elements.h"

typedef struct {
  StVm *vm;
  GArray *changes;
  GHashTable *with_slots; /* Objects whose oldest slots have been compared. */
  GHashTable *edits;      /* Object to its edits, or to NULL once nothing can add to them. */
  GHashTable *code;       /* Classes, and the lookup keys of methods. */
} Reader;

static void
add_slot_change (Reader *self, StValue value, const char *name, StValue old_value)
{
  const StObject *object = st_object (value);
  StChange change = { ST_CHANGE_VARIABLE, .name = name, .old_value = old_value };

  if (object->format == ST_FORMAT_BINDING) {
    change.klass = self->vm->classes[st_int_value (object->slots[ST_BINDING_OWNER])];
    change.name = (const char *) (StValue) st_int_value (object->slots[ST_BINDING_NAME]);
  } else if (object->format == ST_FORMAT_CLASS) {
    change.klass = self->vm->classes[object->class_index];
  } else if (st_object_id (value) != 0) {
    change.kind = ST_CHANGE_SLOT;
    change.object = value;
  } else {
    return;
  }
  g_array_append_val (self->changes, change);
}

static void
read_slots (Reader *self, const StLogEntry *entry)
{
  const StObject *object = st_object (entry->object);
  const StLayout *then = &entry->layout;
  StLayout now = st_layout_of (self->vm, object);
  gboolean same_shape = now.names == then->names;
  GArray *values = self->vm->log.values;

  if (!g_hash_table_add (self->with_slots, (gpointer) object))
    return;
  for (guint i = 0; i < then->n_slots; i++) {
    int index = same_shape ? (int) i : st_layout_find (&now, then->names[i]);
    StValue old_value = g_array_index (values, StValue, entry->n_values + i);
    if (old_value != (index >= 0 ? object->slots[now.n_hidden + index] : ST_NIL))
      add_slot_change (self, entry->object, then->names[i], old_value);
  }
  for (guint i = 0; !same_shape && i < now.n_slots; i++) {
    if (st_layout_find (then, now.names[i]) < 0 && object->slots[now.n_hidden + i] != ST_NIL)
      add_slot_change (self, entry->object, now.names[i], ST_NIL);
  }
}

/* The edit from a saved copy to the present, without what they begin and end with alike. */
static StEdit
compare_elements (const StWriteLog *log, const StLogEntry *entry)
{
  StElements now = st_elements_of (entry->object);
  StEdit edit = { 0, entry->edit.removed, (guint32) now.count };
  gsize width = now.width;

  if (width != entry->width || edit.removed == 0)
    return edit;

  const guint8 *new = now.data;
  const guint8 *old = width == sizeof (StValue)
                          ? (const guint8 *) &g_array_index (log->values, StValue, entry->n_values)
                          : log->bytes->data + entry->n_bytes;
  /* A map's edits keep its pairs together. */
  guint step = st_object (entry->object)->format == ST_FORMAT_MAP ? 2 : 1;
  while (edit.removed > 0 && edit.inserted > 0
         && memcmp (old + edit.start * width, new + edit.start *width, step * width) == 0)
    edit = (StEdit){ edit.start + step, edit.removed - step, edit.inserted - step };
  while (edit.removed > 0 && edit.inserted > 0
         && memcmp (old + (edit.start + edit.removed - step) * width,
                    new + (edit.start + edit.inserted - step) * width, step * width)
                == 0)
    edit = (StEdit){ edit.start, edit.removed - step, edit.inserted - step };
  return edit;
}

static void
read_elements (Reader *self, const StLogEntry *entry)
{
  gpointer object = (gpointer) entry->object;
  gpointer edits = NULL;

  if (st_object_id (entry->object) == 0
      || (g_hash_table_lookup_extended (self->edits, object, NULL, &edits) && !edits))
    return;

  gboolean is_last = entry->kind == ST_ENTRY_ELEMENTS;
  StEdit edit = is_last ? compare_elements (&self->vm->log, entry) : entry->edit;
  if (edit.removed > 0 || edit.inserted > 0) {
    if (!edits) {
      edits = g_array_new (FALSE, FALSE, sizeof (StEdit));
      StChange change = { ST_CHANGE_ELEMENTS, entry->object, .edits = edits };
      g_array_append_val (self->changes, change);
    }
    g_array_append_val (edits, edit);
  }
  if (is_last || edits)
    g_hash_table_insert (self->edits, object, is_last ? NULL : edits);
}

static void
read_code (Reader *self, const StLogEntry *entry)
{
  StChange change = { ST_CHANGE_CLASS, .klass = entry->klass };

  if (!g_hash_table_add (self->code, (gpointer) st_lookup_key (entry->klass->index, entry->object)))
    return;
  if (entry->kind == ST_ENTRY_METHOD) {
    g_autofree char *selector = st_string_dup (entry->object);
    change.kind = ST_CHANGE_METHOD;
    change.name = g_intern_string (selector);
  }
  g_array_append_val (self->changes, change);
}

static void
clear_change (gpointer data)
{
  g_clear_pointer (&((StChange *) data)->edits, g_array_unref);
}

GArray *
st_write_log_get_changes (StVm *vm)
{
  g_autoptr (GHashTable) with_slots = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) edits = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) code = g_hash_table_new (NULL, NULL);
  Reader self = { vm, g_array_new (FALSE, FALSE, sizeof (StChange)), with_slots, edits, code };

  g_array_set_clear_func (self.changes, clear_change);
  for (guint i = 0; i < vm->log.entries->len; i++) {
    const StLogEntry *entry = &g_array_index (vm->log.entries, StLogEntry, i);
    if (entry->kind == ST_ENTRY_SLOTS)
      read_slots (&self, entry);
    else if (entry->kind <= ST_ENTRY_ELEMENTS)
      read_elements (&self, entry);
    else
      read_code (&self, entry);
  }
  return self.changes;
}

/* Each splice moves the elements behind it, so many of them would take long to reverse. */
#define MAX_SPLICES 256

GArray *
st_write_log_get_old_elements (StVm *vm, StValue object)
{
  StElements now = st_elements_of (object);
  g_autoptr (GArray) old = g_array_new (FALSE, FALSE, sizeof (StValue));
  guint n_splices = 0;

  if (now.width != sizeof (StValue))
    return NULL;
  g_array_append_vals (old, now.data, (guint) now.count);
  for (guint i = vm->log.entries->len; i-- > 0;) {
    const StLogEntry *entry = &g_array_index (vm->log.entries, StLogEntry, i);

    if (entry->object != object
        || (entry->kind != ST_ENTRY_SPLICE && entry->kind != ST_ENTRY_ELEMENTS))
      continue;
    if (++n_splices > MAX_SPLICES)
      return NULL;
    if (entry->kind == ST_ENTRY_ELEMENTS)
      g_array_set_size (old, 0);
    else if (entry->edit.inserted > 0)
      g_array_remove_range (old, entry->edit.start, entry->edit.inserted);
    if (entry->edit.removed > 0)
      g_array_insert_vals (old, entry->edit.start,
                           &g_array_index (vm->log.values, StValue, entry->n_values),
                           entry->edit.removed);
  }
  return g_steal_pointer (&old);
}
