#include "window/recent.h"

#include <glib/gi18n.h>

#include "base/settings.h"
#include "base/util.h"
#include "loam-sandbox.h"
#include "loam-session.h"

#define MAX_RECENT 10

static gboolean
is_default_world (const char *path)
{
  g_autofree char *own = loam_home_world_path ();

  return g_str_equal (path, own);
}

char *
loam_world_name (const char *path)
{
  char *name;

  if (is_default_world (path))
    return g_strdup (_ ("Loam"));
  name = g_filename_display_basename (path);
  if (g_str_has_suffix (name, ".loam") && name[0] != '.')
    *strrchr (name, '.') = '\0';
  return name;
}

/* Paths are bytes, which need not be UTF-8. */
static const char **
get_paths (GVariant **owner)
{
  *owner = g_settings_get_value (loam_settings_get (), "recent-worlds");
  return g_variant_get_bytestring_array (*owner, NULL);
}

void
loam_recent_add (const char *path)
{
  g_autoptr (GVariant) owner = NULL;
  g_autofree const char **earlier = get_paths (&owner);
  const char *paths[MAX_RECENT] = { path };
  guint count = 1;

  if (g_strcmp0 (earlier[0], path) == 0)
    return;
  for (guint i = 0; earlier[i] && count < MAX_RECENT; i++)
    if (!g_str_equal (earlier[i], path))
      paths[count++] = earlier[i];
  g_settings_set_value (loam_settings_get (), "recent-worlds",
                        g_variant_new_bytestring_array (paths, count));
}

void
loam_recent_remove (const char *path)
{
  g_autoptr (GVariant) owner = NULL;
  g_autofree const char **paths = get_paths (&owner);
  guint count = 0;

  for (guint i = 0; paths[i]; i++)
    if (!g_str_equal (paths[i], path))
      paths[count++] = paths[i];
  g_settings_set_value (loam_settings_get (), "recent-worlds",
                        g_variant_new_bytestring_array (paths, count));
}

static void
append_world (GMenu *menu, const char *path)
{
  g_autofree char *name =
      is_default_world (path) ? g_strdup (_ ("Default World")) : loam_world_name (path);

  loam_menu_append_name (menu, name, "win.open-recent", g_variant_new_bytestring (path));
}

void
loam_recent_fill_menu (GMenu *menu, const char *current)
{
  g_autoptr (GVariant) owner = NULL;
  g_autofree const char **paths = get_paths (&owner);
  g_auto (GStrv) kept = loam_sandbox_list_worlds ();

  g_menu_remove_all (menu);
  for (guint i = 0; paths[i]; i++)
    if (g_strcmp0 (paths[i], current) != 0)
      append_world (menu, paths[i]);
  /* These are in a hidden folder, where nobody would look for them. */
  for (guint i = 0; kept[i]; i++)
    if (g_strcmp0 (kept[i], current) != 0 && !g_strv_contains (paths, kept[i]))
      append_world (menu, kept[i]);
  /* An action that does not exist makes the item insensitive. */
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    g_menu_append (menu, _ ("No Other Worlds"), "win.none");
}
