/* log: what a request sent and received. */
#include "commands/invocation.h"

static void
run_log (LoamInvocation *invocation)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *transcript = loam_agent_get_transcript (
      invocation->runtime->agent, loam_arguments_get_number (invocation->arguments, "ID"), &error);

  if (transcript)
    loam_invocation_print (invocation, "%s\n", g_strchomp (transcript));
  loam_invocation_end (invocation, error);
}

const LoamCommand loam_log_command = {
  "log",
  "Print exactly what a request sent and received",
  (const LoamParameter[]){
      { "ID", LOAM_VALUE_NUMBER, NULL, "The request's action, as history lists it" },
      { NULL },
  },
  LOAM_ACCESS_READ,
  run_log,
};
