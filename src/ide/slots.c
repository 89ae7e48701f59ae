#include "ide/slots.h"

#include "ide/handles.h"

/* More than this is no longer edited in a field of one line. */
#define MAX_SOURCE_CHARS 10000

static void
slot_clear (gpointer data)
{
  LoamSlot *slot = data;

  g_free (slot->name);
  g_free (slot->summary);
  g_free (slot->source);
  loam_handle_unref (slot->value);
  g_clear_pointer (&slot->key, loam_handle_unref);
}

LoamSlot *
loam_slot_ref (LoamSlot *slot)
{
  return g_atomic_rc_box_acquire (slot);
}

void
loam_slot_unref (LoamSlot *slot)
{
  g_atomic_rc_box_release_full (slot, slot_clear);
}

GPtrArray *
loam_slots_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) loam_slot_unref);
}

void
loam_slots_add (GPtrArray *slots, LoamWorld *world, LoamSlotKind kind, const char *name,
                StValue key, StValue value)
{
  LoamSlot *slot = g_atomic_rc_box_new0 (LoamSlot);

  slot->kind = kind;
  slot->name = g_strdup (name);
  slot->value = loam_handle_new (world, value);
  slot->key = key != ST_NONE ? loam_handle_new (world, key) : NULL;
  g_ptr_array_add (slots, slot);
}

void
loam_slots_add_cell (GPtrArray *slots, LoamWorld *world, const char *name, StValue cell)
{
  loam_slots_add (slots, world, LOAM_SLOT_VARIABLE, name, cell,
                  st_object_slot (loam_world_get_vm (world), cell, 0));
}

/* NULL for a string that a field would not give back as it is. */
static char *
quote (StValue string)
{
  gsize size = st_object_n_elements (string);

  if (size > MAX_SOURCE_CHARS)
    return NULL;

  g_autoptr (GString) text = g_string_new (NULL);

  st_string_append_to (text, string, 0, size);
  if (!g_utf8_validate_len (text->str, text->len, NULL))
    return NULL;
  g_string_replace (text, "'", "''", 0);
  return g_strdup_printf ("'%s'", text->str);
}

static gboolean
prints_as_code (StVm *vm, StValue value)
{
  static const char *const classes[] = { "Fraction", "Point", "ScaledDecimal", NULL };

  return st_kind_of (value) < ST_KIND_OBJECT
         || g_strv_contains (classes, st_class_name (st_class_of (vm, value)));
}

static char *
find_source (StVm *vm, const LoamSlot *slot)
{
  StValue value = loam_handle_get (slot->value);

  if (st_kind_of (value) == ST_KIND_STRING)
    return quote (value);
  if (prints_as_code (vm, value) && !g_str_has_suffix (slot->summary, "…"))
    return g_strdup (slot->summary);
  return NULL;
}

void
loam_slots_summarize (GPtrArray *slots, LoamWorld *world, LoamSummaryBudget *budget)
{
  for (guint i = 0; i < slots->len; i++) {
    LoamSlot *slot = slots->pdata[i];

    if (!slot->name)
      slot->name = loam_summarize (world, loam_handle_get (slot->key), budget);
    slot->summary = loam_summarize (world, loam_handle_get (slot->value), budget);
    slot->source = find_source (loam_world_get_vm (world), slot);
  }
}
