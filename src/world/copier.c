#include "world/copier.h"

#include "st-singletons.h"

struct Copier {
  CopyRules rules;
  GHashTable *copies; /* An original -> its copy, or what it shares. */
  GArray *originals;  /* Of StValue: those that have a copy to fill. */
  guint n_filled;
  gboolean failed;
};

Copier *
copier_new (const CopyRules *rules)
{
  Copier copier = { *rules, g_hash_table_new (NULL, NULL),
                    g_array_new (FALSE, FALSE, sizeof (StValue)) };

  return g_memdup2 (&copier, sizeof copier);
}

void
copier_free (Copier *copier)
{
  g_hash_table_unref (copier->copies);
  g_array_unref (copier->originals);
  g_free (copier);
}

static StClass *
class_for (Copier *copier, StClass *klass)
{
  const CopyRules *rules = &copier->rules;

  return rules->from == rules->to ? klass : rules->map_class (klass, rules->data);
}

static StValue
carry_text (StVm *vm, StValue text)
{
  g_autoptr (GString) bytes = g_string_new (NULL);

  st_string_append_to (bytes, text, 0, st_object_n_elements (text));
  return (st_kind_of (text) == ST_KIND_SYMBOL ? st_symbol_new : st_string_new) (vm, bytes->str,
                                                                                bytes->len);
}

/* The same value in the other VM, for one that has no identity. */
static StValue
carry (Copier *copier, StValue value)
{
  const CopyRules *rules = &copier->rules;
  g_autofree char *digits = NULL;
  double number;

  switch (rules->from == rules->to || st_is_int (value) ? ST_KIND_NIL : st_kind_of (value)) {
  case ST_KIND_INTEGER:
    digits = st_integer_print (value, 16);
    return st_integer_parse (rules->to, digits, 16);
  case ST_KIND_FLOAT:
    st_number_to_double (rules->from, value, &number);
    return st_float_new (rules->to, number);
  case ST_KIND_SYMBOL:
    return carry_text (rules->to, value);
  case ST_KIND_CLASS:
    return st_class_value (class_for (copier, st_class_from_value (rules->from, value)));
  default:
    return value;
  }
}

static StValue
empty_block (Copier *copier, StValue block)
{
  const CopyRules *rules = &copier->rules;
  guint count = st_block_n_captures (block);
  g_autofree StCapture *captures = g_new (StCapture, count + 1);
  StClass *klass = st_block_class (block);
  g_autofree char *source = rules->from == rules->to
                                ? st_block_source (block)
                                : rules->map_block (block, &klass, rules->data);

  for (guint i = 0; i < count; i++)
    captures[i] = (StCapture){ st_block_capture_name (block, i),
                               st_kind_of (st_block_capture (block, i)) == ST_KIND_CELL };
  return st_block_new (rules->to, source, klass, captures, count, NULL);
}

/* Sets is_whole if there is nothing left to fill in. */
static StValue
new_copy (Copier *copier, StValue value, gboolean *is_whole)
{
  StVm *vm = copier->rules.to;
  StClass *klass = st_class_of (copier->rules.from, value);
  StKind kind = st_kind_of (value);

  if (kind == ST_KIND_BLOCK)
    return empty_block (copier, value);
  if (kind == ST_KIND_CELL)
    return st_cell_new (vm, ST_NIL);

  *is_whole = st_class_is_kernel (klass)
              && (kind == ST_KIND_STRING || g_str_equal (st_class_name (klass), "ByteArray"));
  if (*is_whole)
    return kind == ST_KIND_STRING
               ? carry_text (vm, value)
               : st_bytes_new (vm, st_bytes_data (value), st_object_n_elements (value));
  *is_whole = kind == ST_KIND_TRANSIENT;
  return st_object_new (vm, class_for (copier, klass),
                        kind == ST_KIND_OBJECT || *is_whole ? 0 : st_object_n_elements (value));
}

static StValue
stand_for (Copier *copier, StValue object)
{
  const CopyRules *rules = &copier->rules;
  const char *singleton = st_singleton_name (rules->from, object);
  StValue copy =
      singleton ? st_singleton_find (rules->to, singleton) : rules->share (object, rules->data);
  gboolean is_whole = FALSE;

  if (copy != ST_NONE)
    return copy;
  copy = new_copy (copier, object, &is_whole);
  if (copy != ST_NONE && st_object_is_read_only (object))
    st_object_set_read_only (copy);
  if (copy != ST_NONE && !is_whole)
    g_array_append_val (copier->originals, object);
  return copy;
}

static StValue
copy_of (Copier *copier, StValue value)
{
  StValue copy = GPOINTER_TO_SIZE (g_hash_table_lookup (copier->copies, GSIZE_TO_POINTER (value)));

  if (copy == ST_NONE && st_kind_of (value) < ST_KIND_OBJECT) {
    copy = carry (copier, value);
  } else if (copy == ST_NONE) {
    copy = stand_for (copier, value);
    g_hash_table_insert (copier->copies, GSIZE_TO_POINTER (value), GSIZE_TO_POINTER (copy));
  }
  copier->failed |= copy == ST_NONE;
  return copy != ST_NONE ? copy : ST_NIL;
}

static void
fill_block (Copier *copier, StValue block, StValue copy)
{
  StVm *vm = copier->rules.to;

  st_block_set_self (vm, copy, copy_of (copier, st_block_self (block)));
  for (guint i = 0; i < st_block_n_captures (block); i++)
    st_block_set_capture (vm, copy, st_block_capture_name (block, i),
                          copy_of (copier, st_block_capture (block, i)));
}

static void
fill_elements (Copier *copier, StValue original, StValue copy)
{
  gsize length = st_object_n_elements (original);
  g_autofree StValue *elements = g_new (StValue, length + 1);
  gsize count = 0;

  for (gsize i = 0; i < length; i++)
    if (st_object_element (original, i) != ST_NONE)
      elements[count++] = copy_of (copier, st_object_element (original, i));
  if (!st_object_set_elements (copier->rules.to, copy, elements, count))
    copier->failed = TRUE;
}

/* A class and its counterpart have the same slots. */
static void
fill (Copier *copier, StValue original)
{
  StVm *from = copier->rules.from;
  StValue copy = copy_of (copier, original);
  StKind kind = st_kind_of (original);

  if (kind == ST_KIND_BLOCK) {
    fill_block (copier, original, copy);
    return;
  }
  for (guint i = 0; i < st_class_n_slots (st_class_of (from, original)); i++)
    st_object_set_slot (copier->rules.to, copy, i,
                        copy_of (copier, st_object_slot (from, original, i)));
  if (kind != ST_KIND_OBJECT && kind != ST_KIND_CELL)
    fill_elements (copier, original, copy);
}

StValue
copier_copy (Copier *copier, StValue value)
{
  StValue copy = copy_of (copier, value);

  for (; copier->n_filled < copier->originals->len && !copier->failed; copier->n_filled++)
    fill (copier, g_array_index (copier->originals, StValue, copier->n_filled));
  return copier->failed ? ST_NONE : copy;
}
