/* export, import, check and spotlight. */
#include "cli/invocation.h"
#include "cli/window.h"
#include "loam-session.h"
#include "store/export.h"
#include "world/edits.h"

static void
run_export (LoamInvocation *invocation)
{
  g_autofree char *folder = loam_arguments_get_path (invocation->arguments, "FOLDER");
  g_autoptr (GError) error = NULL;

  if (loam_store_export (loam_world_get_store (invocation->runtime->world), folder, NULL, 0,
                         &error))
    loam_invocation_finish (invocation, LOAM_EXIT_DONE);
  else
    loam_invocation_fail (invocation, error);
}

const LoamCommand loam_export_command = {
  "export",
  "Write the world as Tonel and sorted JSON",
  (const LoamParameter[]){
      { "FOLDER", LOAM_VALUE_PATH, NULL, "A new or empty folder, or an earlier export" },
      { NULL },
  },
  LOAM_ACCESS_READ,
  run_export,
};

static void
run_import (LoamInvocation *invocation)
{
  g_autofree char *folder = loam_arguments_get_path (invocation->arguments, "FOLDER");
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) cards =
      loam_world_import (invocation->runtime->world, invocation->actor, folder, &error);

  if (cards == NULL) {
    loam_invocation_fail (invocation, error);
    return;
  }

  g_autoptr (GPtrArray) problems =
      loam_store_take_problems (loam_world_get_store (invocation->runtime->world));

  loam_invocation_tell_all (invocation, "warning: ", problems);
  loam_invocation_print (invocation, "Imported %u card%s.\n", cards->len,
                         cards->len == 1 ? "" : "s");
  loam_invocation_finish (invocation, LOAM_EXIT_DONE);
}

const LoamCommand loam_import_command = {
  "import",
  "Add an export to the world, as one action",
  (const LoamParameter[]){
      { "FOLDER", LOAM_VALUE_PATH, NULL, "What “loam export” wrote" },
      { NULL },
  },
  LOAM_ACCESS_WRITE,
  run_import,
};

static void
run_check (LoamInvocation *invocation)
{
  g_autofree char *path = loam_arguments_get_world (invocation->arguments);
  g_autoptr (GError) error = NULL;

  if (path == NULL) {
    loam_invocation_print (invocation, "A scratch world has no file to check.\n");
    loam_invocation_finish (invocation, LOAM_EXIT_DONE);
    return;
  }

  g_autoptr (GPtrArray) problems = loam_store_check (path, &error);

  if (problems == NULL) {
    loam_invocation_tell (invocation, "loam: %s", error->message);
  } else if (problems->len > 0) {
    loam_invocation_tell_all (invocation, "", problems);
  } else {
    loam_invocation_print (invocation, "%s is sound.\n", path);
    loam_invocation_finish (invocation, LOAM_EXIT_DONE);
    return;
  }

  g_autofree char *advice = problems != NULL || error->code == LOAM_STORE_ERROR_DAMAGED
                                ? loam_advise_on_damage (path)
                                : NULL;

  if (advice != NULL)
    loam_invocation_tell (invocation, "%s", advice);
  loam_invocation_finish (invocation, problems == NULL ? LOAM_EXIT_NO_WORLD : LOAM_EXIT_FAILED);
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
  LoamErrand errand = { .spotlight = "", .token = token ? token : g_getenv ("DESKTOP_STARTUP_ID") };

  if (path != NULL && loam_present_window (path, &errand, NULL)) {
    loam_invocation_finish (invocation, LOAM_EXIT_DONE);
    return;
  }
  g_strv_builder_add (builder, "--spotlight");
  g_strv_builder_addv (builder, (const char **) invocation->arguments->words);

  g_auto (GStrv) words = g_strv_builder_end (builder);
  g_autoptr (GError) error = NULL;

  loam_become_window ((const char *const *) words, &error);
  loam_invocation_fail (invocation, error);
}

const LoamCommand loam_spotlight_command = {
  "spotlight", "Raise the window, with Spotlight open", NULL, LOAM_ACCESS_NONE, run_spotlight,
};
