/* The primitives of AgentAutomation and AgentSchedule. */
#include "routines/routines-private.h"
#include "st-changes.h"

static LoamRoutines *
routines_of (StVm *vm)
{
  return loam_world_get_part (loam_world_from_vm (vm), ROUTINES_PART);
}

static gboolean
is_routine (StVm *vm, StValue value)
{
  return st_is_kind_of (vm, value, st_vm_find_kernel_class (vm, "AgentAutomation"));
}

static Routine *
find_routine (StVm *vm, StValue object)
{
  return routines_find (routines_of (vm), loam_world_find_card (loam_world_from_vm (vm), object));
}

static StValue
text_or_nil (StVm *vm, const char *text)
{
  return text && *text != '\0' ? st_string_new (vm, text, -1) : ST_NIL;
}

static LoamSchedule
read_schedule (StValue rule)
{
  g_autofree char *text = st_string_dup (rule);

  return loam_schedule_parse (text ? text : "");
}

static void
begin_plan (StVm *vm, LoamPlan *plan)
{
  LoamSchedule schedule = loam_schedule_parse (plan->rule);

  plan->since =
      loam_schedule_begin (&schedule, routines_now (), routines_get_zone (routines_of (vm)));
}

static StValue
schedule_describe (StVm *vm, const StValue *args)
{
  LoamSchedule schedule = read_schedule (args[1]);
  g_autofree char *words = loam_schedule_describe (&schedule, routines_get_zone (routines_of (vm)));

  return text_or_nil (vm, words);
}

static StValue
schedule_describe_translated (StVm *vm, const StValue *args)
{
  LoamSchedule schedule = read_schedule (args[1]);
  g_autofree char *words =
      loam_schedule_describe_translated (&schedule, routines_get_zone (routines_of (vm)));

  return text_or_nil (vm, words);
}

/* The rule, the watched card's id, whether it is active, and the time of its next run. */
static StValue
routine_plan (StVm *vm, const StValue *args)
{
  LoamPlan plan = loam_world_get_plan (loam_world_from_vm (vm), args[0]);
  gint64 next = routines_next_run (routines_of (vm), find_routine (vm, args[0]), &plan);
  StValue parts[] = { text_or_nil (vm, plan.rule),
                      plan.watched != 0 ? st_int (plan.watched) : ST_NIL, st_bool (plan.is_active),
                      next != LOAM_NEVER ? st_int (next) : ST_NIL };

  st_reads_note_fleeting (vm);
  return st_array_new (vm, parts, G_N_ELEMENTS (parts));
}

static StValue
routine_set_rule (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  LoamPlan old = loam_world_get_plan (world, args[0]);
  LoamPlan plan = old;
  g_autofree char *rule = st_string_dup (args[1]);

  if (!is_routine (vm, args[0]) || read_schedule (args[1]).kind == LOAM_SCHEDULE_NONE
      || g_strlcpy (plan.rule, rule, sizeof plan.rule) >= sizeof plan.rule)
    return ST_NONE;
  plan.watched = st_is_int (args[2]) ? MAX (st_int_value (args[2]), 0) : 0;
  if (!loam_plan_equal (&plan, &old)) {
    begin_plan (vm, &plan);
    loam_world_set_plan (world, args[0], &plan);
  }
  return args[0];
}

static StValue
routine_set_active (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  LoamPlan plan = loam_world_get_plan (world, args[0]);
  gboolean active =
      args[1] == ST_TRUE && plan.rule[0] != '\0' && loam_world_find_card (world, args[0]) != 0;

  if (plan.is_active != active) {
    plan.is_active = active;
    if (active)
      begin_plan (vm, &plan);
    loam_world_set_plan (world, args[0], &plan);
  }
  return args[0];
}

/* Answers whether the run succeeded, or nil if there was none because one is under way. With true,
 * the run is part of the sender's action. */
static StValue
routine_run (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  LoamAction *action = loam_job_get_options (loam_world_current_job (world))->action;

  routines_demand (routines_of (vm),
                   &(Demand){
                       .card = loam_world_find_card (world, args[0]),
                       .caller = st_process_ref (st_vm_current_process (vm)),
                       .action = args[1] == ST_TRUE && action ? loam_action_ref (action) : NULL,
                       .chain = routines_chain_of (routines_of (vm), action),
                   });
  return st_vm_park (vm);
}

/* Waits for the loads of the cards that the run has reloaded. Answers nil, or why one failed. */
static StValue
routine_await_loads (StVm *vm, const StValue *args)
{
  LoamJob *job = loam_world_current_job (loam_world_from_vm (vm));
  Routine *routine = routines_find (routines_of (vm), loam_job_get_options (job)->card);

  if (!routine || routine->job != job || !routine->reloaded || routine->awaiting_loads)
    return ST_NIL;
  routine->awaiting_loads = st_process_ref (st_vm_current_process (vm));
  routines_wake (routine->routines);
  return st_vm_park (vm);
}

/* Whether it is running, the host that it waits to be allowed, those that it has contacted, whether
 * its last run is to be tried again, and whether that waits for the network. */
static StValue
routine_activity (StVm *vm, const StValue *args)
{
  static const Routine none;
  const Routine *found = find_routine (vm, args[0]);
  const Routine *routine = found ? found : &none;
  StValue parts[] = { st_bool (routine->job != NULL), text_or_nil (vm, routine->asked_host),
                      text_or_nil (vm, routine->log.hosts), st_bool (routine->log.retry.at != 0),
                      st_bool (routine->log.retry.is_offline) };

  st_reads_note_fleeting (vm);
  return st_array_new (vm, parts, G_N_ELEMENTS (parts));
}

/* For each of that many runs, oldest first: its time, milliseconds, outcome and text. */
static StValue
routine_history (StVm *vm, const StValue *args)
{
  const Routine *routine = find_routine (vm, args[0]);

  st_reads_note_fleeting (vm);
  if (!routine || !st_is_int (args[1]))
    return ST_NONE;

  g_autoptr (GArray) entries =
      loam_run_log_list (&routine->log, routine->routines->store, st_int_value (args[1]));
  StValue rows[LOAM_MAX_RUNS];

  for (guint i = 0; i < entries->len; i++) {
    const LoamRunEntry *entry = &g_array_index (entries, LoamRunEntry, i);
    StValue row[] = { st_int (entry->time), st_int (entry->milliseconds),
                      st_symbol_new (vm, loam_run_outcome_name (entry->outcome), -1),
                      st_string_new (vm, entry->text, -1) };

    rows[i] = st_array_new (vm, row, G_N_ELEMENTS (row));
  }
  return st_array_new (vm, rows, entries->len);
}

const StPrimitive routine_primitives[] = {
  { "schedule.describe", 1, schedule_describe },
  { "schedule.describeTranslated", 1, schedule_describe_translated },
  { "routine.plan", 0, routine_plan },
  { "routine.setRule", 2, routine_set_rule },
  { "routine.setActive", 1, routine_set_active },
  { "routine.run", 1, routine_run, .reaches_outside = TRUE },
  { "routine.awaitLoads", 0, routine_await_loads },
  { "routine.activity", 0, routine_activity },
  { "routine.history", 1, routine_history },
  { NULL },
};
