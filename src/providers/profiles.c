#include "providers/profiles.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

/* A widget takes about 10,000 counted tokens, so these stop a runaway loop without limiting normal
 * use. */
#define DEFAULT_REQUEST_LIMIT 300000
#define DEFAULT_DAILY_LIMIT 3000000
#define DEFAULT_CONTEXT_SIZE 32768

#define GROUP_PREFIX "Profile "

static const LoamProviderInfo providers[] = {
  { "anthropic", "Anthropic", "claude-sonnet-5-6", "https://api.anthropic.com",
    "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY", "https://platform.claude.com/settings/keys",
    LOAM_KEY_REQUIRED },
  { "openai", "OpenAI", "gpt-6.2-sol", "https://api.openai.com/v1", "OPENAI_BASE_URL",
    "OPENAI_API_KEY", "https://platform.openai.com/api-keys", LOAM_KEY_REQUIRED },
  { "compatible", "OpenAI-compatible", NULL, NULL, NULL, "LOAM_API_KEY", NULL, LOAM_KEY_OPTIONAL },
  { "ollama", "Ollama", NULL, "http://localhost:11434", "OLLAMA_HOST", NULL, NULL,
    LOAM_KEY_UNUSED },
  { NULL },
};

const LoamProviderInfo *
loam_provider_list (void)
{
  return providers;
}

const LoamProviderInfo *
loam_provider_find (const char *id)
{
  for (const LoamProviderInfo *provider = providers; provider->id; provider++) {
    if (g_strcmp0 (provider->id, id) == 0)
      return provider;
  }
  return NULL;
}

static gboolean
check_provider (const char *id, GError **error)
{
  if (loam_provider_find (id))
    return TRUE;
  return loam_fail (
      error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_SETTINGS,
      _ ("There is no provider called “%s”. Choose anthropic, openai, compatible or ollama."),
      id ? id : "");
}

static gboolean
is_given (const char *text)
{
  return text && *text != '\0';
}

static void
replace (char **field, const char *text)
{
  loam_set_string (field, is_given (text) ? text : NULL);
}

LoamProfile *
loam_profile_new (const char *name, const char *provider)
{
  LoamProfile *profile = g_new0 (LoamProfile, 1);

  profile->name = g_strdup (name);
  profile->provider = g_strdup (provider);
  profile->request_limit = DEFAULT_REQUEST_LIMIT;
  profile->daily_limit = DEFAULT_DAILY_LIMIT;
  profile->context_size = DEFAULT_CONTEXT_SIZE;
  return profile;
}

LoamProfile *
loam_profile_copy (const LoamProfile *profile)
{
  LoamProfile *copy = g_memdup2 (profile, sizeof *profile);

  copy->name = g_strdup (profile->name);
  copy->provider = g_strdup (profile->provider);
  copy->model = is_given (profile->model) ? g_strdup (profile->model) : NULL;
  copy->base_url = is_given (profile->base_url) ? g_strdup (profile->base_url) : NULL;
  return copy;
}

void
loam_profile_free (LoamProfile *profile)
{
  g_free (profile->name);
  g_free (profile->provider);
  g_free (profile->model);
  g_free (profile->base_url);
  g_free (profile);
}

char *
loam_profile_find_address (const LoamProfile *profile, GError **error)
{
  const LoamProviderInfo *provider = loam_provider_find (profile->provider);
  const char *address = profile->base_url;

  if (!check_provider (profile->provider, error))
    return NULL;
  if (!is_given (address) && provider->url_variable)
    address = g_getenv (provider->url_variable);
  if (!is_given (address))
    address = provider->default_base_url;
  if (address)
    return loam_provider_tidy_address (provider->id, address, error);
  return loam_fail_null (
      error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_SETTINGS,
      _ ("The provider “%s” needs the server’s address. Enter it in Preferences, or give "
         "--base-url."),
      provider->id);
}

/* ---- The file ---- */

static char *
profiles_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "loam", "profiles.ini", NULL);
}

static gboolean
write_file (GKeyFile *file, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) cause = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (g_key_file_save_to_file (file, path, &cause))
    return TRUE;
  return loam_fail (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_SETTINGS,
                    _ ("Cannot save %s: %s."), path, cause->message);
}

/* A limit that cannot be read is an error: ignoring it would spend more than the user allowed. */
static gboolean
read_count (GKeyFile *file, const char *group, const char *key, gint64 *count, GError **error)
{
  g_autofree char *text = g_key_file_get_string (file, group, key, NULL);

  if (!text || g_ascii_string_to_signed (g_strstrip (text), 10, 0, G_MAXINT64, count, NULL))
    return TRUE;
  return loam_fail (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_SETTINGS,
                    _ ("%s in [%s] must be a whole number"), key, group);
}

static LoamProfile *
read_profile (GKeyFile *file, const char *group, GError **error)
{
  g_autofree char *provider = g_key_file_get_string (file, group, "provider", NULL);
  g_autoptr (LoamProfile) profile =
      loam_profile_new (group + strlen (GROUP_PREFIX), provider ? provider : providers[0].id);

  profile->model = g_key_file_get_string (file, group, "model", NULL);
  profile->base_url = g_key_file_get_string (file, group, "base-url", NULL);
  if (!loam_provider_find (profile->provider))
    return loam_fail_null (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_SETTINGS,
                           _ ("provider in [%s] must be anthropic, openai, compatible or ollama"),
                           group);
  if (!read_count (file, group, "request-limit", &profile->request_limit, error)
      || !read_count (file, group, "daily-limit", &profile->daily_limit, error)
      || !read_count (file, group, "context-size", &profile->context_size, error))
    return NULL;
  return loam_profile_copy (profile);
}

static gboolean
read_profiles (GKeyFile *file, GPtrArray *profiles, GError **error)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  for (char **group = groups; *group; group++) {
    LoamProfile *profile;

    if (!g_str_has_prefix (*group, GROUP_PREFIX))
      continue;
    profile = read_profile (file, *group, error);
    if (!profile)
      return FALSE;
    g_ptr_array_add (profiles, profile);
  }
  return TRUE;
}

static int
index_of (const GPtrArray *profiles, const char *name)
{
  for (guint i = 0; name && i < profiles->len; i++) {
    if (g_ascii_strcasecmp (((LoamProfile *) profiles->pdata[i])->name, name) == 0)
      return i;
  }
  return -1;
}

GPtrArray *
loam_profiles_load (guint *current, GError **error)
{
  g_autoptr (GPtrArray) profiles =
      g_ptr_array_new_with_free_func ((GDestroyNotify) loam_profile_free);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *path = profiles_path ();
  g_autofree char *name = NULL;
  g_autoptr (GError) cause = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS)
      && (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, &cause)
          || !read_profiles (file, profiles, &cause)))
    return loam_fail_null (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_SETTINGS,
                           _ ("Cannot read the profiles in %s: %s. Correct or delete the file."),
                           path, cause->message);
  if (profiles->len == 0)
    g_ptr_array_add (profiles, loam_profile_new ("Default", providers[0].id));
  name = g_key_file_get_string (file, "Profiles", "current", NULL);
  if (current)
    *current = MAX (index_of (profiles, name), 0);
  return g_steal_pointer (&profiles);
}

static gboolean
write_profiles (const GPtrArray *profiles, guint current, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *path = profiles_path ();

  if (current < profiles->len)
    g_key_file_set_string (file, "Profiles", "current",
                           ((LoamProfile *) profiles->pdata[current])->name);
  for (guint i = 0; i < profiles->len; i++) {
    const LoamProfile *profile = profiles->pdata[i];
    g_autofree char *group = g_strconcat (GROUP_PREFIX, profile->name, NULL);

    g_key_file_set_string (file, group, "provider", profile->provider);
    if (profile->model)
      g_key_file_set_string (file, group, "model", profile->model);
    if (profile->base_url)
      g_key_file_set_string (file, group, "base-url", profile->base_url);
    g_key_file_set_int64 (file, group, "request-limit", MAX (profile->request_limit, 0));
    g_key_file_set_int64 (file, group, "daily-limit", MAX (profile->daily_limit, 0));
    g_key_file_set_int64 (file, group, "context-size", MAX (profile->context_size, 0));
  }
  return write_file (file, path, error);
}

static int
find_profile (const GPtrArray *profiles, const char *name, GError **error)
{
  g_autoptr (GString) names = NULL;
  int index = index_of (profiles, name);

  if (index >= 0)
    return index;
  names = g_string_new (NULL);
  for (guint i = 0; i < profiles->len; i++)
    g_string_append_printf (names, "%s“%s”", i > 0 ? ", " : "",
                            ((LoamProfile *) profiles->pdata[i])->name);
  g_set_error (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_SETTINGS,
               _ ("There is no profile called “%s”. Choose among %s, or add it in Preferences."),
               name, names->str);
  return -1;
}

static gboolean
check_name (const char *name, GError **error)
{
  gboolean valid = *name != '\0' && g_utf8_validate (name, -1, NULL);

  for (const char *at = name; *at != '\0'; at++)
    valid = valid && *at != '[' && *at != ']' && !g_ascii_iscntrl (*at);
  if (!valid)
    g_set_error (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_SETTINGS,
                 _ ("A profile needs a name, on one line and without square brackets."));
  return valid;
}

static LoamProfile *
tidy_profile (const LoamProfile *profile, GError **error)
{
  g_autoptr (LoamProfile) tidy = loam_profile_copy (profile);

  if (!check_name (g_strstrip (tidy->name), error) || !check_provider (tidy->provider, error))
    return NULL;
  if (tidy->model)
    replace (&tidy->model, g_strstrip (tidy->model));
  if (tidy->base_url) {
    g_autofree char *address = loam_profile_find_address (tidy, error);

    if (!address)
      return NULL;
    replace (&tidy->base_url, address);
  }
  return g_steal_pointer (&tidy);
}

gboolean
loam_profiles_save (const LoamProfile *profile, const char *replaces, GError **error)
{
  g_autoptr (LoamProfile) tidy = tidy_profile (profile, error);
  guint current = 0;
  g_autoptr (GPtrArray) profiles = tidy ? loam_profiles_load (&current, error) : NULL;
  int place = -1;
  int namesake;

  if (!profiles)
    return FALSE;
  if (replaces && (place = find_profile (profiles, replaces, error)) < 0)
    return FALSE;
  namesake = index_of (profiles, tidy->name);
  if (namesake >= 0 && namesake != place)
    return loam_fail (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_SETTINGS,
                      _ ("There is a profile called “%s” already. Choose another name."),
                      tidy->name);
  if (place >= 0)
    g_ptr_array_remove_index (profiles, place);
  g_ptr_array_insert (profiles, place, g_steal_pointer (&tidy));
  return write_profiles (profiles, current, error);
}

gboolean
loam_profiles_remove (const char *name, GError **error)
{
  guint current = 0;
  g_autoptr (GPtrArray) profiles = loam_profiles_load (&current, error);
  int index = profiles ? find_profile (profiles, name, error) : -1;

  if (index < 0)
    return FALSE;
  g_ptr_array_remove_index (profiles, index);
  if (current >= (guint) index)
    current = current == (guint) index ? 0 : current - 1;
  return write_profiles (profiles, current, error);
}

gboolean
loam_profiles_set_current (const char *name, GError **error)
{
  g_autoptr (GPtrArray) profiles = loam_profiles_load (NULL, error);
  int index = profiles ? find_profile (profiles, name, error) : -1;

  return index >= 0 && write_profiles (profiles, index, error);
}

LoamProfile *
loam_profile_for_request (const LoamRequest *request, GError **error)
{
  guint current = 0;
  g_autoptr (GPtrArray) profiles = loam_profiles_load (&current, error);
  LoamProfile *profile;
  int index = current;

  if (!profiles)
    return NULL;
  if (is_given (request->profile) && (index = find_profile (profiles, request->profile, error)) < 0)
    return NULL;
  if (is_given (request->provider) && !check_provider (request->provider, error))
    return NULL;

  profile = loam_profile_copy (profiles->pdata[index]);
  /* One provider's model and address mean nothing to another, and must not get its key. */
  if (is_given (request->provider) && !g_str_equal (request->provider, profile->provider)) {
    replace (&profile->provider, request->provider);
    replace (&profile->model, NULL);
    replace (&profile->base_url, NULL);
  }
  if (is_given (request->model))
    replace (&profile->model, request->model);
  if (is_given (request->base_url))
    replace (&profile->base_url, request->base_url);
  return profile;
}

/* ---- Today's tokens ---- They are counted outside the world, across all worlds and processes. */

static char *
usage_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "loam", "usage.ini", NULL);
}

/* Answers an empty file once the day has changed. */
static GKeyFile *
read_usage (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");
  g_autofree char *path = usage_path ();
  g_autofree char *day = NULL;
  GKeyFile *file = g_key_file_new ();

  g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);
  day = g_key_file_get_string (file, "Usage", "day", NULL);
  if (g_strcmp0 (day, today) != 0) {
    g_key_file_unref (file);
    file = g_key_file_new ();
    g_key_file_set_string (file, "Usage", "day", today);
  }
  return file;
}

gint64
loam_usage_counted (const LoamUsage *usage)
{
  return MAX (usage->input - usage->cached, 0) + usage->output;
}

gint64
loam_profile_tokens_today (const LoamProfile *profile)
{
  g_autoptr (GKeyFile) file = read_usage ();
  g_autofree char *group = g_strconcat (GROUP_PREFIX, profile->name, NULL);

  return g_key_file_get_int64 (file, group, "tokens", NULL);
}

void
loam_profile_count_tokens (const LoamProfile *profile, gint64 tokens)
{
  g_autofree char *group = g_strconcat (GROUP_PREFIX, profile->name, NULL);
  g_autofree char *path = usage_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GKeyFile) file = NULL;
  int lock;

  if (tokens == 0 || !check_name (profile->name, NULL))
    return;
  g_mkdir_with_parents (folder, 0700);
  lock = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock < 0)
    return;
  flock (lock, LOCK_EX);
  file = read_usage ();
  g_key_file_set_int64 (file, group, "tokens",
                        g_key_file_get_int64 (file, group, "tokens", NULL) + tokens);
  write_file (file, path, NULL);
  g_close (lock, NULL);
}
