/* grants.ini has a group for each world, with its path and the hosts that it may read or write. */
#include "access/grants.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define ALL_WORLDS "all"

static const char *const lists[] = { [LOAM_RIGHT_READ] = "read", [LOAM_RIGHT_WRITE] = "write" };

G_LOCK_DEFINE_STATIC (file);

static char *
file_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "loam", "grants.ini", NULL);
}

/* A damaged file grants nothing, and is not written over. */
static GKeyFile *
load (GError **error)
{
  g_autofree char *path = file_path ();
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) cause = NULL;

  if (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, &cause)
      || g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return g_steal_pointer (&file);
  g_propagate_prefixed_error (error, g_steal_pointer (&cause),
                              _ ("Cannot read %s; mend or delete it. "), path);
  return NULL;
}

static gboolean
save (GKeyFile *file, GError **error)
{
  g_autofree char *path = file_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  return g_key_file_save_to_file (file, path, error);
}

static GStrv
hosts_with (GKeyFile *file, const char *world, LoamRight right)
{
  GStrv hosts = g_key_file_get_string_list (file, world, lists[right], NULL, NULL);

  return hosts ? hosts : g_new0 (char *, 1);
}

char *
loam_grants_world_key (const char *world_id, const char *path)
{
  if (!path)
    return NULL;

  g_autofree char *real = realpath (path, NULL);
  g_autofree char *both = g_strconcat (real ? real : path, "\n", world_id, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, both, -1);
}

LoamRight
loam_grants_lookup (const char *world, const char *host)
{
  g_autoptr (GKeyFile) file = world ? load (NULL) : NULL;

  for (LoamRight right = LOAM_RIGHT_WRITE; file && right != LOAM_RIGHT_NONE; right--) {
    g_auto (GStrv) hosts = hosts_with (file, world, right);

    if (g_strv_contains ((const char *const *) hosts, host))
      return right;
  }
  return LOAM_RIGHT_NONE;
}

static void
set_right (GKeyFile *file, const char *world, const char *host, LoamRight wanted)
{
  guint n_left = 0;

  for (LoamRight right = LOAM_RIGHT_READ; right <= LOAM_RIGHT_WRITE; right++) {
    g_auto (GStrv) hosts = hosts_with (file, world, right);
    g_autoptr (GPtrArray) kept = g_ptr_array_new ();

    for (guint i = 0; hosts[i]; i++)
      if (!g_str_equal (hosts[i], host))
        g_ptr_array_add (kept, hosts[i]);
    if (right == wanted)
      g_ptr_array_add (kept, (char *) host);
    g_key_file_set_string_list (file, world, lists[right], (const char *const *) kept->pdata,
                                kept->len);
    n_left += kept->len;
  }
  if (n_left == 0)
    g_key_file_remove_group (file, world, NULL);
}

gboolean
loam_grants_add (const char *world, const char *path, const char *host, LoamRight right,
                 GError **error)
{
  G_LOCK (file);
  g_autoptr (GKeyFile) file = load (error);
  g_autofree char *shown = g_filename_display_name (path);

  if (file) {
    g_key_file_set_string (file, world, "path", shown);
    set_right (file, world, host, right);
  }
  gboolean saved = file && save (file, error);
  G_UNLOCK (file);
  return saved;
}

void
loam_grants_move (const char *old_world, const char *world, const char *path, gboolean keeps_old)
{
  G_LOCK (file);
  g_autoptr (GKeyFile) file = load (NULL);
  g_autofree char *shown = g_filename_display_name (path);

  if (file && g_key_file_has_group (file, old_world) && !g_str_equal (old_world, world)) {
    g_key_file_set_string (file, world, "path", shown);
    for (LoamRight right = LOAM_RIGHT_READ; right <= LOAM_RIGHT_WRITE; right++) {
      g_auto (GStrv) hosts = hosts_with (file, old_world, right);

      g_key_file_set_string_list (file, world, lists[right], (const char *const *) hosts,
                                  g_strv_length (hosts));
    }
    if (!keeps_old)
      g_key_file_remove_group (file, old_world, NULL);
    save (file, NULL);
  }
  G_UNLOCK (file);
}

gboolean
loam_grants_revoke (const LoamGrant *grant, GError **error)
{
  return loam_grants_add (grant->world, grant->world_path, grant->host, LOAM_RIGHT_NONE, error);
}

static void
grant_free (gpointer data)
{
  LoamGrant *grant = data;

  g_free (grant->world);
  g_free (grant->world_path);
  g_free (grant->host);
  g_free (grant);
}

static int
compare_grants (gconstpointer a, gconstpointer b)
{
  const LoamGrant *first = *(LoamGrant *const *) a, *second = *(LoamGrant *const *) b;
  int order = strcmp (first->world_path, second->world_path);

  return order != 0 ? order : strcmp (first->host, second->host);
}

static void
list_world (GKeyFile *file, const char *world, GPtrArray *grants)
{
  g_autofree char *path = g_key_file_get_string (file, world, "path", NULL);

  for (LoamRight right = LOAM_RIGHT_READ; right <= LOAM_RIGHT_WRITE; right++) {
    g_auto (GStrv) hosts = hosts_with (file, world, right);

    for (guint i = 0; hosts[i]; i++) {
      LoamGrant grant = { g_strdup (world), g_strdup (path ? path : ""), g_strdup (hosts[i]),
                          right == LOAM_RIGHT_WRITE };

      g_ptr_array_add (grants, g_memdup2 (&grant, sizeof grant));
    }
  }
}

GPtrArray *
loam_grants_list (GError **error)
{
  g_autoptr (GKeyFile) file = load (error);

  if (!file)
    return NULL;

  GPtrArray *grants = g_ptr_array_new_with_free_func (grant_free);
  g_auto (GStrv) worlds = g_key_file_get_groups (file, NULL);

  for (guint i = 0; worlds[i]; i++)
    list_world (file, worlds[i], grants);
  g_ptr_array_sort (grants, compare_grants);
  return grants;
}

gboolean
loam_grants_get_read_public (void)
{
  g_autoptr (GKeyFile) file = load (NULL);

  return file && g_key_file_get_boolean (file, ALL_WORLDS, "read-public", NULL);
}

gboolean
loam_grants_set_read_public (gboolean allow, GError **error)
{
  G_LOCK (file);
  g_autoptr (GKeyFile) file = load (error);

  if (file)
    g_key_file_set_boolean (file, ALL_WORLDS, "read-public", allow);
  gboolean saved = file && save (file, error);
  G_UNLOCK (file);
  return saved;
}
