/* Blocks as source, self and named captures: the form in which they can be stored. */
#include "compiler/ast.h"
#include "compiler/compiler.h"
#include "vm/vm.h"

int
st_code_find_capture (const StCode *code, const char *name)
{
  for (int i = 0; i < code->n_captures; i++) {
    if (g_str_equal (st_code_capture_name (code, (guint) i), name))
      return i;
  }
  return -1;
}

/* The token of the home frame is no variable, and is passed over. */
static guint
position_of (const StCode *code, guint index)
{
  int home = st_code_find_capture (code, ST_HOME_NAME);
  return home >= 0 && index >= (guint) home ? index + 1 : index;
}

char *
st_block_source (StValue block)
{
  const StCode *code = st_block_code (block);
  return g_strndup (code->method->source + code->info->source_start,
                    code->info->source_end - code->info->source_start);
}

StClass *
st_block_class (StValue block)
{
  return st_block_code (block)->method->klass;
}

StValue
st_block_self (StValue block)
{
  return st_object (block)->slots[ST_BLOCK_SELF];
}

guint
st_block_n_args (StValue block)
{
  return st_block_code (block)->n_args;
}

guint
st_block_n_captures (StValue block)
{
  const StCode *code = st_block_code (block);
  return code->n_captures - (st_code_find_capture (code, ST_HOME_NAME) >= 0);
}

const char *
st_block_capture_name (StValue block, guint index)
{
  const StCode *code = st_block_code (block);
  return g_intern_string (st_code_capture_name (code, position_of (code, index)));
}

StValue
st_block_capture (StValue block, guint index)
{
  return st_object (block)->slots[ST_BLOCK_CAPTURES + position_of (st_block_code (block), index)];
}

static char *
make_cache_key (const char *source, const StClass *klass, const StCapture *captures, guint count)
{
  GString *key = g_string_new (NULL);

  g_string_printf (key, "%u", klass->index);
  for (guint i = 0; i < count; i++)
    g_string_append_printf (key, "%c%s", captures[i].is_cell ? '*' : ' ', captures[i].name);
  g_string_append_c (key, '\n');
  return g_string_free (g_string_append (key, source), FALSE);
}

static gboolean
is_one_block (const StMethod *method)
{
  return method->unit->n_codes > 1 && method->codes[1]->info->source_start == 0
         && method->codes[1]->info->source_end == strlen (method->source);
}

static StMethod *
compile_block (StVm *vm, const char *source, StClass *klass, const StCapture *captures, guint count,
               GError **error)
{
  g_autofree char *key = make_cache_key (source, klass, captures, count);
  StMethod *method = g_hash_table_lookup (vm->lone_blocks, key);
  if (method)
    return method;

  g_autofree StOuterVariable *outer = g_new (StOuterVariable, count);
  for (guint i = 0; i < count; i++)
    outer[i] = (StOuterVariable){ captures[i].name, captures[i].is_cell };
  StCompileOptions options = { .is_statements = TRUE, .outer = outer, .n_outer = count };
  method = st_method_compile (vm, klass, source, NULL, &options, error);
  if (!method)
    return NULL;
  if (!is_one_block (method)) {
    g_propagate_error (
        error, st_error_new_at (ST_ERROR_SYNTAX, (StPlace){ 1, 1 }, "expected a single block"));
    return NULL;
  }
  method->cache_key = g_steal_pointer (&key);
  g_hash_table_insert (vm->lone_blocks, method->cache_key, method);
  /* Only the embedder makes such a block, and others will share its method. */
  method->is_barred_for_good = FALSE;
  st_method_judge (vm, method);
  return method;
}

/* A self that the code can safely read its slots from, until it gets the right one. */
static StValue
blank_self (StVm *vm, StClass *klass)
{
  if (klass->is_meta)
    return klass->other_side->value;
  StValue blank = klass->layout.n_slots > 0 ? st_object_new (vm, klass, 0) : ST_NONE;
  return blank != ST_NONE ? blank : ST_NIL;
}

StValue
st_block_new (StVm *vm, const char *source, StClass *klass, const StCapture *captures,
              guint n_captures, GError **error)
{
  const StMethod *method = compile_block (vm, source, klass, captures, n_captures, error);
  if (!method)
    return ST_NONE;

  const StCode *code = method->codes[1];
  StObject *block =
      st_allocate (vm, ST_CLASS_BLOCK, ST_FORMAT_BLOCK, ST_BLOCK_CAPTURES + code->n_captures);
  block->slots[ST_BLOCK_CODE] = st_hide_pointer (code);
  block->slots[ST_BLOCK_SELF] = blank_self (vm, klass);
  for (guint i = 0; i < code->n_captures; i++)
    block->slots[ST_BLOCK_CAPTURES + i] =
        code->captures[i].is_cell ? st_cell_new (vm, ST_NIL) : ST_NIL;
  return (StValue) block;
}

gboolean
st_block_set_self (StVm *vm, StValue block, StValue self)
{
  if (!st_is_kind_of (vm, self, st_block_class (block)))
    return FALSE;
  st_store_unlogged (vm, st_object (block), ST_BLOCK_SELF, self);
  return TRUE;
}

gboolean
st_block_set_capture (StVm *vm, StValue block, const char *name, StValue value)
{
  const StCode *code = st_block_code (block);
  int position = st_code_find_capture (code, name);

  if (position < 0 || code->captures[position].is_cell != st_has_format (value, ST_FORMAT_CELL))
    return FALSE;
  st_store_unlogged (vm, st_object (block), ST_BLOCK_CAPTURES + (guint) position, value);
  return TRUE;
}
