#include "commands/invocation.h"
#include "world/narration.h"

static gboolean
load (LoamInvocation *invocation, LoamAction *action)
{
  GArray *sources = invocation->arguments->sources;
  g_autoptr (GError) error = NULL;

  if (sources->len == 0)
    return TRUE;

  g_autoptr (StLoadReport) report =
      loam_world_load (invocation->runtime->world, action, (StSource *) (gpointer) sources->data,
                       sources->len, ST_LOAD_RELAXED, &error);

  if (!report) {
    loam_invocation_end (invocation, error);
    return FALSE;
  }
  loam_invocation_tell_all (invocation, "warning: ", report->warnings);
  return TRUE;
}

static void
on_evaluated (LoamJob *job, gpointer data)
{
  LoamInvocation *invocation = data;

  if (loam_job_get_failure (job)) {
    loam_invocation_fail_job (invocation, job);
    return;
  }
  loam_invocation_print (invocation, "%s\n", loam_job_get_printed (job));
  loam_invocation_measure (invocation, loam_job_get_cards (job));
  loam_invocation_finish (invocation, LOAM_EXIT_DONE);
}

static LoamAction *
new_action (LoamInvocation *invocation, const char *code)
{
  const char *path = loam_arguments_get (invocation->arguments, "--load");
  g_autofree char *name = path ? g_filename_display_basename (path) : NULL;
  g_autofree char *summary = name ? g_strdup_printf ("Loaded %s and ran code", name) : NULL;
  LoamAction *action = loam_action_new (invocation->actor, "");

  loam_narrate_code (action, summary ? summary : "Ran code", code);
  return action;
}

static void
run_eval (LoamInvocation *invocation)
{
  const char *code = loam_arguments_get_input (invocation->arguments, "CODE");
  g_autoptr (LoamAction) action = new_action (invocation, code);
  LoamJobOptions options = {
    .kind = LOAM_JOB_TYPED,
    .action = action,
    .time_limit = loam_arguments_get_microseconds (invocation->arguments, "--timeout"),
    .print = TRUE,
  };

  invocation->shows_transcript = TRUE;
  if (!load (invocation, action))
    return;

  g_autoptr (LoamJob) job = loam_job_new_evaluation (invocation->runtime->world, &options, code);

  loam_invocation_start_job (invocation, job, on_evaluated, invocation);
}

const LoamCommand loam_eval_command = {
  "eval",
  "Evaluate Smalltalk, and print the result",
  (const LoamParameter[]){
      { "--load", LOAM_VALUE_TONEL, "PATH", "First load a Tonel file or folder",
        LOAM_PARAMETER_REPEATS },
      { "--timeout", LOAM_VALUE_SECONDS, "SECONDS", "Stop it and roll it back after that long" },
      { "CODE", LOAM_VALUE_INPUT, NULL, "The statements, or - for standard input" },
      { NULL },
  },
  LOAM_ACCESS_WRITE,
  run_eval,
};
