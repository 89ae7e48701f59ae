/* key: a provider's API key in the system keyring. */
#include "commands/input.h"
#include "commands/invocation.h"
#include "loam-key-check.h"
#include "providers/address.h"
#include "providers/profiles.h"

#include <termios.h>
#include <unistd.h>

/* The name is a provider's or a profile's, and the key is for the address that `loam ask` would
 * then use. */
static LoamProfile *
find_profile (const LoamArguments *arguments, GError **error)
{
  const char *name = loam_arguments_get (arguments, "NAME");
  g_autoptr (LoamRequest) request = loam_request_new ("");

  if (loam_provider_find (name))
    request->provider = g_strdup (name);
  else
    request->profile = g_strdup (name);
  request->base_url = g_strdup (loam_arguments_get (arguments, "--base-url"));
  return loam_profile_for_request (request, error);
}

static char *
find_origin (const LoamInvocation *invocation, GError **error)
{
  g_autoptr (LoamProfile) profile = find_profile (invocation->arguments, error);
  g_autofree char *address = profile ? loam_profile_find_address (profile, error) : NULL;

  return address ? loam_address_origin (address) : NULL;
}

/* At a terminal, the key is one line, and is not shown. */
static char *
read_key (LoamInvocation *invocation, const char *origin, GError **error)
{
  struct termios saved;
  struct termios hidden;
  char line[4096];
  gssize length;

  if (tcgetattr (STDIN_FILENO, &saved) != 0)
    return loam_read_standard_input (error);
  loam_invocation_tell (invocation, "Paste the key for %s and press Enter. It is not shown.",
                        origin);
  /* Ctrl+C ends the line and discards the key, so that the terminal's settings are always
   * restored. */
  hidden = saved;
  hidden.c_lflag &= ~(ECHO | ISIG);
  hidden.c_cc[VEOL] = saved.c_cc[VINTR];
  tcsetattr (STDIN_FILENO, TCSANOW, &hidden);
  length = read (STDIN_FILENO, line, sizeof line);
  tcsetattr (STDIN_FILENO, TCSANOW, &saved);
  return g_strndup (line, MAX (length, 0));
}

static void
on_stored (GObject *source, GAsyncResult *result, gpointer data)
{
  LoamInvocation *invocation = data;
  gboolean is_set = g_str_equal (loam_arguments_get (invocation->arguments, "ACTION"), "set");
  g_autofree char *origin = find_origin (invocation, NULL);
  g_autoptr (GError) error = NULL;

  if (loam_key_store_finish (result, &error))
    loam_invocation_tell (invocation,
                          is_set ? "The key for %s is in the keyring."
                                 : "The keyring has no key for %s now.",
                          origin);
  loam_invocation_end (invocation, error);
}

/* A key that is being checked. */
typedef struct {
  LoamInvocation *invocation;
  LoamProfile *profile;
  char *key;
} NewKey;

/* A script may set a key while the computer is offline, so only a refusal keeps it out. */
static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree NewKey *new_key = data;
  g_autoptr (LoamProfile) profile = new_key->profile;
  g_autofree char *key = new_key->key;
  LoamInvocation *invocation = new_key->invocation;
  g_autoptr (GError) error = NULL;

  if (loam_key_check_finish (result, &error) == LOAM_KEY_REFUSED) {
    loam_invocation_end (invocation, error);
    return;
  }
  if (error)
    loam_invocation_tell (invocation, "The key could not be checked. %s", error->message);
  loam_key_store_async (profile, key, invocation->cancellable, on_stored, invocation);
}

static void
check_and_store (LoamInvocation *invocation, const LoamProfile *profile, const char *key)
{
  NewKey new_key = { invocation, loam_profile_copy (profile), g_strdup (key) };

  loam_key_check_async (profile, key, invocation->cancellable, on_checked,
                        g_memdup2 (&new_key, sizeof new_key));
}

static void
on_status (GObject *source, GAsyncResult *result, gpointer data)
{
  static const char *const states[] = {
    [LOAM_KEY_MISSING] = "not set",
    [LOAM_KEY_FOR_THIS_RUN] = "set for this run",
    [LOAM_KEY_IN_ENVIRONMENT] = "set in the environment",
    [LOAM_KEY_IN_KEYRING] = "stored in the keyring",
  };
  LoamInvocation *invocation = data;
  g_autofree char *origin = find_origin (invocation, NULL);
  g_autoptr (GError) error = NULL;
  LoamKeySource found;

  if (loam_key_status_finish (result, &found, &error))
    loam_invocation_print (invocation, "The key for %s is %s.\n", origin, states[found]);
  loam_invocation_end (invocation, error);
}

static void
run_key (LoamInvocation *invocation)
{
  const char *action = loam_arguments_get (invocation->arguments, "ACTION");
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamProfile) profile = find_profile (invocation->arguments, NULL);
  g_autofree char *origin = find_origin (invocation, &error);
  g_autofree char *key = NULL;

  if (!g_strv_contains ((const char *const[]){ "set", "clear", "status", NULL }, action)) {
    loam_invocation_refuse (invocation, LOAM_EXIT_USAGE, "key takes set, clear or status.");
  } else if (!origin || !profile) {
    loam_invocation_refuse (
        invocation, LOAM_EXIT_USAGE, "%s%s", error ? error->message : "",
        !profile ? " NAME may also be a provider: anthropic, openai or compatible." : "");
  } else if (g_str_equal (action, "status")) {
    loam_key_status_async (profile, invocation->cancellable, on_status, invocation);
  } else if (g_str_equal (action, "set") && !(key = read_key (invocation, origin, &error))) {
    loam_invocation_end (invocation, error);
  } else if (key && !loam_arguments_has (invocation->arguments, "--no-check")) {
    check_and_store (invocation, profile, key);
  } else {
    loam_key_store_async (profile, key, invocation->cancellable, on_stored, invocation);
  }
}

const LoamCommand loam_key_command = {
  "key",
  "Keep a provider's API key in the system keyring",
  (const LoamParameter[]){
      { "--base-url", LOAM_VALUE_TEXT, "URL", "The address that the key is for" },
      { "--no-check", LOAM_VALUE_NONE, NULL, "For set: do not ask the provider about the key" },
      { "ACTION", LOAM_VALUE_TEXT, NULL, "set (reads standard input), clear or status" },
      { "NAME", LOAM_VALUE_TEXT, NULL, "anthropic, openai, compatible, or a profile's name" },
      { NULL },
  },
  LOAM_ACCESS_NONE,
  run_key,
};
