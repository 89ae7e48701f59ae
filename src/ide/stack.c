#include "ide/stack.h"

#include "ide/handles.h"
#include "ide/summary.h"

#include <glib/gi18n.h>

/* More than anyone reads, yet quick after endless recursion. */
#define MAX_FRAMES 100

static void
variable_clear (gpointer data)
{
  LoamStackVariable *variable = data;

  g_free (variable->summary);
  g_clear_pointer (&variable->handle, loam_handle_unref);
}

static void
frame_free (gpointer data)
{
  LoamStackFrame *frame = data;

  g_free (frame->name);
  g_free (frame->selector);
  g_free (frame->source);
  g_array_unref (frame->variables);
  g_free (frame);
}

static void
stack_clear (gpointer data)
{
  LoamStack *stack = data;

  g_free (stack->title);
  g_free (stack->reason);
  g_free (stack->report);
  g_ptr_array_unref (stack->frames);
  g_free (stack->missing_selector);
  g_free (stack->missing_source);
}

LoamStack *
loam_stack_new (LoamStackState state, gint64 card, const char *title, const char *reason)
{
  LoamStack *stack = g_atomic_rc_box_new0 (LoamStack);

  stack->state = state;
  stack->card = card;
  stack->title = g_strdup (title);
  stack->reason = g_strdup (reason);
  stack->frames = g_ptr_array_new_with_free_func (frame_free);
  return stack;
}

LoamStack *
loam_stack_ref (LoamStack *stack)
{
  return g_atomic_rc_box_acquire (stack);
}

void
loam_stack_unref (LoamStack *stack)
{
  g_atomic_rc_box_release_full (stack, stack_clear);
}

guint
loam_stack_find_own_frame (const LoamStack *stack)
{
  for (guint i = 0; i < stack->frames->len; i++)
    if (!((const LoamStackFrame *) stack->frames->pdata[i])->is_kernel)
      return i;
  return 0;
}

/* ---- Reading ---- */

static void
add_variable (LoamStackFrame *frame, LoamWorld *world, LoamStackVariable variable, StValue value)
{
  variable.handle = loam_handle_new (world, value);
  g_array_append_val (frame->variables, variable);
}

/* Slots of kernel classes are not offered for editing here. The inspector shows them. */
static void
add_variables (LoamStackFrame *frame, LoamWorld *world, StProcess *process, StValue self)
{
  StVm *vm = loam_world_get_vm (world);
  const StClass *klass = st_class_of (vm, self);
  g_autoptr (GArray) own = st_process_get_variables (process, frame->id);

  add_variable (frame, world, (LoamStackVariable){ .name = "self" }, self);
  for (guint i = 0; i < own->len; i++) {
    const StFrameVariable *variable = &g_array_index (own, StFrameVariable, i);

    add_variable (frame, world,
                  (LoamStackVariable){ variable->name, .is_settable = variable->is_settable },
                  variable->value);
  }
  if (frame->is_kernel || st_kind_of (self) < ST_KIND_OBJECT)
    return;
  for (guint i = 0; i < st_class_n_slots (klass); i++)
    add_variable (frame, world,
                  (LoamStackVariable){ st_class_slot_names (klass)[i], .is_slot = TRUE,
                                       .is_settable = !st_class_is_kernel (klass) },
                  st_object_slot (vm, self, i));
}

static char *
name_frame (const StFrame *place, const StFrameState *state)
{
  g_autofree char *method = state->is_evaluated
                                ? g_strdup (_ ("Evaluated code"))
                                : g_strdup_printf ("%s>>%s", place->class_name, place->selector);

  /* Translators: a block of code in a method; %s is a name such as Counter>>increment. */
  return state->is_block ? g_strdup_printf (_ ("[ ] in %s"), method) : g_steal_pointer (&method);
}

static LoamStackFrame *
frame_new (const StFrame *place, const StFrameState *state)
{
  LoamStackFrame *frame = g_new0 (LoamStackFrame, 1);

  frame->id = state->id;
  frame->name = name_frame (place, state);
  frame->class_name = state->is_evaluated ? place->receiver_class_name : place->class_name;
  frame->selector = state->is_evaluated ? NULL : g_strdup (place->selector);
  frame->source = g_utf8_make_valid (st_method_source (state->method), -1);
  frame->start = state->start;
  frame->end = state->end;
  frame->line = place->line;
  frame->is_block = state->is_block;
  frame->is_kernel = place->is_kernel;
  frame->is_stale = state->is_stale && !state->is_evaluated;
  frame->variables = loam_array_new (sizeof (LoamStackVariable), variable_clear);
  return frame;
}

static void
summarize (LoamStackFrame *frame, LoamWorld *world, LoamSummaryBudget *budget,
           gboolean keeps_handles)
{
  for (guint i = 0; i < frame->variables->len; i++) {
    LoamStackVariable *variable = &g_array_index (frame->variables, LoamStackVariable, i);

    variable->summary = loam_summarize (world, loam_handle_get (variable->handle), budget);
    variable->is_settable &= keeps_handles;
    if (!keeps_handles)
      g_clear_pointer (&variable->handle, loam_handle_unref);
  }
}

/* Summaries may collect, so every value gets its handle first. The world's own frames are then
 * summarised first, while the budget lasts. */
void
loam_stack_read (LoamStack *stack, LoamWorld *world, StProcess *process)
{
  g_autoptr (GArray) places = st_process_get_frames (process, MAX_FRAMES + 1);
  g_autoptr (GArray) states = st_process_get_frame_states (process, MAX_FRAMES);
  LoamSummaryBudget budget = { 0 };

  stack->is_cut = places->len > MAX_FRAMES;
  for (guint i = 0; i < states->len; i++) {
    const StFrameState *state = &g_array_index (states, StFrameState, i);
    LoamStackFrame *frame = frame_new (&g_array_index (places, StFrame, i), state);

    add_variables (frame, world, process, state->self);
    g_ptr_array_add (stack->frames, frame);
  }
  for (gboolean kernel = FALSE; kernel <= TRUE; kernel++)
    for (guint i = 0; i < stack->frames->len; i++)
      if (((LoamStackFrame *) stack->frames->pdata[i])->is_kernel == kernel)
        summarize (stack->frames->pdata[i], world, &budget, stack->state == LOAM_STACK_PAUSED);
  loam_handles_sweep (world);
}
