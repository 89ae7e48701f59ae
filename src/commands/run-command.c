/* run: routines and timers without a window. */
#include "commands/bus.h"
#include "commands/invocation.h"

#define MAX_RESULT_CHARS 200

static void
on_recorded (gint64 card, const LoamRunEntry *entry, gpointer data)
{
  LoamInvocation *invocation = data;
  g_autofree char *title = loam_world_card_title (invocation->runtime->world, card);
  g_autofree char *name = loam_text_shorten_line (title, MAX_RESULT_CHARS);
  g_autofree char *text = entry->outcome == LOAM_RUN_SUCCEEDED
                              ? loam_text_shorten_line (entry->text, MAX_RESULT_CHARS)
                              : g_strdup (entry->text);

  loam_invocation_tell (invocation, "“%s” %s%s%s", name, loam_run_outcome_name (entry->outcome),
                        *text != '\0' ? ": " : ".", text);
}

static void
finish (gpointer data)
{
  LoamInvocation *invocation = data;

  g_signal_handlers_disconnect_by_func (invocation->cancellable, finish, invocation);
  loam_routines_stop (invocation->runtime->routines);
  loam_routines_set_listener (invocation->runtime->routines, NULL, NULL);
  if (g_cancellable_is_cancelled (invocation->cancellable))
    loam_world_stop_jobs (invocation->runtime->world);
  loam_invocation_finish (invocation, LOAM_EXIT_DONE);
}

static void
run_run (LoamInvocation *invocation)
{
  static const LoamRoutinesListener listener = { on_recorded, finish };
  LoamRuntime *runtime = invocation->runtime;

  invocation->shows_transcript = TRUE;
  loam_routines_set_listener (runtime->routines, &listener, invocation);
  g_signal_connect_swapped (invocation->cancellable, "cancelled", G_CALLBACK (finish), invocation);
  if (loam_arguments_has (invocation->arguments, "--once")) {
    loam_world_fire_due_timers (runtime->world);
    loam_routines_run_due (runtime->routines);
  } else {
    loam_bus_yield_to_windows (loam_store_get_path (loam_world_get_store (runtime->world)),
                               invocation->cancellable);
  }
}

static LoamAccess
choose_run_access (const LoamArguments *arguments)
{
  return loam_arguments_has (arguments, "--once") ? LOAM_ACCESS_WRITE : LOAM_ACCESS_RUN;
}

const LoamCommand loam_run_command = {
  "run",
  "Run routines and timers without a window",
  (const LoamParameter[]){
      { "--once", LOAM_VALUE_NONE, NULL, "Run what is due, and exit" },
      { "--wait", LOAM_VALUE_NONE, NULL, "If the world is in use, wait until it is free" },
      { NULL },
  },
  LOAM_ACCESS_RUN,
  run_run,
  choose_run_access,
};
