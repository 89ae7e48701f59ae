/* check and spotlight. */
#include "commands/invocation.h"
#include "commands/window.h"
#include "loam-session.h"

static void
run_check (LoamInvocation *invocation)
{
  g_autofree char *path = loam_arguments_get_world (invocation->arguments);
  g_autoptr (GError) error = NULL;

  if (!path) {
    loam_invocation_print (invocation, "A scratch world has no file to check.\n");
    loam_invocation_finish (invocation, LOAM_EXIT_DONE);
    return;
  }

  g_autoptr (GPtrArray) problems = loam_store_check (path, &error);

  if (!problems) {
    loam_invocation_tell (invocation, "loam: %s", error->message);
  } else if (problems->len > 0) {
    loam_invocation_tell_all (invocation, "", problems);
  } else {
    loam_invocation_print (invocation, "%s is sound.\n", path);
    loam_invocation_finish (invocation, LOAM_EXIT_DONE);
    return;
  }

  g_autofree char *advice =
      problems || error->code == LOAM_STORE_ERROR_DAMAGED ? loam_advise_on_damage (path) : NULL;

  if (advice)
    loam_invocation_tell (invocation, "%s", advice);
  loam_invocation_finish (invocation, !problems ? LOAM_EXIT_NO_WORLD : LOAM_EXIT_FAILED);
}

const LoamCommand loam_check_command = {
  "check", "Verify the world's file", NULL, LOAM_ACCESS_NONE, run_check,
};

static void
run_spotlight (LoamInvocation *invocation)
{
  g_autofree char *path = loam_arguments_get_world (invocation->arguments);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const char *token = g_getenv ("XDG_ACTIVATION_TOKEN");
  LoamActivation activation = { .spotlight = "",
                                .token = token ? token : g_getenv ("DESKTOP_STARTUP_ID") };

  if (path && loam_present_window (path, &activation, NULL)) {
    loam_invocation_finish (invocation, LOAM_EXIT_DONE);
    return;
  }
  g_strv_builder_add (builder, "--spotlight");
  g_strv_builder_addv (builder, (const char **) invocation->arguments->words);

  g_auto (GStrv) words = g_strv_builder_end (builder);
  g_autoptr (GError) error = NULL;

  loam_become_window ((const char *const *) words, &error);
  loam_invocation_end (invocation, error);
}

const LoamCommand loam_spotlight_command = {
  "spotlight", "Raise the window, with Spotlight open", NULL, LOAM_ACCESS_NONE, run_spotlight,
};
