/* The variables of a frame, by name. */
#include "vm/vm.h"

typedef struct {
  const char *name;
  StVariableRole role;
  StValue *reg; /* NULL while it has no value. */
  gboolean is_cell;
} Place;

static void
add_captures (GArray *places, StCursor at)
{
  const StCode *code = st_frame_code (at.registers);

  for (guint i = 0; i < code->n_captures; i++) {
    Place place = { st_code_capture_name (code, i), ST_ROLE_CAPTURED,
                    at.registers + 1 + code->n_args + i, code->captures[i].is_cell };
    if (!g_str_equal (place.name, ST_HOME_NAME))
      g_array_append_val (places, place);
  }
}

static void
add_own (GArray *places, StCursor at)
{
  const StCode *code = st_frame_code (at.registers);
  const StUnit *unit = code->method->unit;
  const StUnitVariable *variables = st_unit_data (unit, code->info->variables);
  guint here = (guint) (at.pc - code->instructions);

  for (guint i = 0; i < code->info->n_variables; i++) {
    const StUnitVariable *variable = &variables[i];
    Place place = { st_unit_text (unit, variable->name),
                    variable->is_argument ? ST_ROLE_ARGUMENT : ST_ROLE_TEMPORARY,
                    here >= variable->valid ? at.registers + variable->reg : NULL,
                    variable->is_cell };
    if (here >= variable->first && here < variable->end)
      g_array_append_val (places, place);
  }
}

static GArray *
list_places (StCursor at)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (Place));

  if (st_cursor_is_valid (at)) {
    add_captures (places, at);
    add_own (places, at);
  }
  return places;
}

/* The argument of an inlined ifNotNil: shares its register with the receiver, which may be self. */
static gboolean
is_settable (StCursor at, const Place *place)
{
  return place->reg && place->reg != at.registers
         && !st_frame_code (at.registers)->method->is_kernel;
}

static StValue
value_at (const Place *place)
{
  if (!place->reg)
    return ST_NIL;
  return place->is_cell ? st_object (*place->reg)->slots[0] : *place->reg;
}

GArray *
st_process_get_variables (StProcess *process, StFrameId frame)
{
  StCursor at = st_process_frame_with_id (process, frame);
  g_autoptr (GArray) places = list_places (at);
  GArray *variables = g_array_new (FALSE, FALSE, sizeof (StFrameVariable));

  for (guint i = 0; i < places->len; i++) {
    const Place *place = &g_array_index (places, Place, i);
    StFrameVariable variable = { g_intern_string (place->name), place->role, value_at (place),
                                 is_settable (at, place) };
    g_array_append_val (variables, variable);
  }
  return variables;
}

gboolean
st_process_set_variable (StProcess *process, StFrameId frame, const char *name, StValue value,
                         GError **error)
{
  StCursor at = st_process_frame_with_id (process, frame);
  g_autoptr (GArray) places = list_places (at);
  const Place *place = NULL;

  for (guint i = 0; i < places->len; i++) {
    if (g_str_equal (g_array_index (places, Place, i).name, name))
      place = &g_array_index (places, Place, i);
  }
  if (!place || !is_settable (at, place)) {
    g_set_error (error, ST_ERROR, ST_ERROR_DEFINITION, "%s %s", name,
                 !place        ? "is not a variable of this frame"
                 : !place->reg ? "is about to get its first value; step past that first"
                               : "cannot be changed here");
    return FALSE;
  }
  if (place->is_cell)
    st_store_slot (process->vm, st_object (*place->reg), 0, value);
  else
    *place->reg = value;
  process->dirty = TRUE;
  return TRUE;
}

StProcess *
st_process_new_evaluation_in (StProcess *process, StFrameId frame, const char *source,
                              GError **error)
{
  StCursor at = st_process_frame_with_id (process, frame);
  g_autoptr (GArray) places = list_places (at);
  g_autofree StVariable *variables = g_new (StVariable, places->len);

  if (!st_cursor_is_valid (at)) {
    g_set_error (error, ST_ERROR, ST_ERROR_DEFINITION, "That frame is no longer running");
    return NULL;
  }
  for (guint i = 0; i < places->len; i++) {
    const Place *place = &g_array_index (places, Place, i);
    gboolean shares_cell = place->is_cell && is_settable (at, place);
    variables[i] = (StVariable){ place->name, shares_cell ? *place->reg : value_at (place) };
  }
  return st_process_new_evaluation (
      process->vm, source, &(StEvaluation){ at.registers[0], variables, places->len }, error);
}
