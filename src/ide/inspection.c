#include "ide/inspection.h"

#include "ide/handles.h"
#include "ide/slots.h"

#define PAGE_ELEMENTS 50
#define PAGE_CHARACTERS 2000

/* ---- What has a name ---- */

static void
add_slots (LoamInspection *self, LoamWorld *world, StValue object)
{
  StVm *vm = loam_world_get_vm (world);
  const StClass *klass = st_class_of (vm, object);

  for (guint i = 0; i < st_class_n_slots (klass); i++)
    loam_slots_add (self->slots, world, LOAM_SLOT_NAMED, st_class_slot_names (klass)[i], ST_NONE,
                    st_object_slot (vm, object, i));
}

static void
add_variables (LoamInspection *self, LoamWorld *world, StClass *owner, const char *const *names)
{
  for (; *names; names++) {
    StValue value = st_variable_get (loam_world_get_vm (world), owner, *names);

    if (value != ST_NONE)
      loam_slots_add (self->slots, world, LOAM_SLOT_NAMED, *names, ST_NONE, value);
  }
}

static void
add_class_state (LoamInspection *self, LoamWorld *world, StClass *klass)
{
  if (st_class_is_meta (klass))
    return;
  for (StClass *each = klass; each; each = st_class_superclass (each)) {
    const StClassDefinition *definition = st_class_definition (each);

    add_variables (self, world, st_class_class_side (klass), definition->class_slots);
    add_variables (self, world, each, definition->class_variables);
  }
}

static void
add_block (LoamInspection *self, LoamWorld *world, StValue block)
{
  self->text = st_block_source (block);
  loam_slots_add (self->slots, world, LOAM_SLOT_FIXED, "self", ST_NONE, st_block_self (block));
  for (guint i = 0; i < st_block_n_captures (block); i++) {
    const char *name = st_block_capture_name (block, i);
    StValue capture = st_block_capture (block, i);

    if (st_kind_of (capture) == ST_KIND_CELL)
      loam_slots_add_cell (self->slots, world, name, capture);
    else
      loam_slots_add (self->slots, world, LOAM_SLOT_FIXED, name, ST_NONE, capture);
  }
}

/* ---- Contents ---- */

/* Answers how many of them are on the page. */
static gsize
choose_page (LoamInspection *self, gsize size, gsize page_size, gsize position)
{
  self->has_contents = TRUE;
  self->size = size;
  self->page_size = page_size;
  self->first = size > 0 ? MIN (position, size - 1) / page_size * page_size : 0;
  return MIN (page_size, size - self->first);
}

static void
add_characters (LoamInspection *self, StValue string, gsize position)
{
  gsize count = choose_page (self, st_object_n_elements (string), PAGE_CHARACTERS, position);
  g_autoptr (GString) exact = g_string_new (NULL);

  st_string_append_to (exact, string, self->first, count);
  self->text = g_utf8_make_valid (exact->str, (gssize) exact->len);
}

static void
add_sequence (LoamInspection *self, LoamWorld *world, StValue sequence, gsize position)
{
  gsize count = choose_page (self, st_object_n_elements (sequence), PAGE_ELEMENTS, position);

  for (gsize i = self->first; i < self->first + count; i++)
    loam_slots_add (self->elements, world, LOAM_SLOT_INDEXED, NULL, st_int ((int64_t) i + 1),
                    st_object_element (sequence, i));
}

/* An entry is an element of a set, or a key and its value. */
static void
add_entries (LoamInspection *self, LoamWorld *world, StValue object, gsize position)
{
  gsize stride = st_kind_of (object) == ST_KIND_MAP ? 2 : 1;
  gsize end = st_object_n_elements (object);
  gsize size = 0;

  for (gsize i = 0; i < end; i += stride)
    size += st_object_element (object, i) != ST_NONE;

  gsize count = choose_page (self, size, PAGE_ELEMENTS, position);

  for (gsize i = 0, number = 0; self->elements->len < count; i += stride) {
    StValue key = st_object_element (object, i);

    if (key == ST_NONE || ++number <= self->first)
      continue;
    if (stride == 2)
      loam_slots_add (self->elements, world, LOAM_SLOT_KEYED, NULL, key,
                      st_object_element (object, i + 1));
    else
      loam_slots_add (self->elements, world, LOAM_SLOT_FIXED, NULL, st_int ((int64_t) number), key);
  }
}

/* ---- The whole ---- */

static void
take_apart (LoamInspection *self, LoamWorld *world, StValue object, gsize position)
{
  StKind kind = st_kind_of (object);

  if (kind == ST_KIND_CLASS)
    add_class_state (self, world, st_class_from_value (loam_world_get_vm (world), object));
  else if (kind == ST_KIND_BLOCK)
    add_block (self, world, object);
  else if (kind == ST_KIND_STRING)
    add_characters (self, object, position);
  else if (kind == ST_KIND_BYTES || kind == ST_KIND_ARRAY || kind == ST_KIND_LIST)
    add_sequence (self, world, object, position);
  else if (kind == ST_KIND_SET || kind == ST_KIND_MAP)
    add_entries (self, world, object, position);

  if (kind == ST_KIND_OBJECT || (kind >= ST_KIND_ARRAY && kind <= ST_KIND_MAP))
    add_slots (self, world, object);
}

LoamInspection *
loam_inspection_new (LoamWorld *world, LoamHandle *object, gsize position)
{
  LoamInspection *self = g_new0 (LoamInspection, 1);
  StValue value = loam_handle_get (object);
  LoamSummaryBudget budget = { 0 };

  self->class_name = g_strdup (st_class_name (st_class_of (loam_world_get_vm (world), value)));
  self->card = loam_world_find_card (world, value);
  self->slots = loam_slots_new ();
  self->elements = loam_slots_new ();
  take_apart (self, world, value, position);

  self->summary = loam_summarize (world, value, &budget);
  loam_slots_summarize (self->slots, world, &budget);
  loam_slots_summarize (self->elements, world, &budget);
  return self;
}

void
loam_inspection_free (LoamInspection *inspection)
{
  g_free (inspection->class_name);
  g_free (inspection->summary);
  g_ptr_array_unref (inspection->slots);
  g_ptr_array_unref (inspection->elements);
  g_free (inspection->text);
  g_free (inspection);
}
