#include "desktop/installation.h"

#include <gio/gdesktopappinfo.h>

#include "config.h"
#include "loam-sandbox.h"

gboolean
loam_has_desktop_file (void)
{
  g_autoptr (GDesktopAppInfo) entry = g_desktop_app_info_new (LOAM_APP_ID ".desktop");

  return entry || loam_is_sandboxed ();
}

/* The build leaves "loam" in the folder above the window's program. */
static char *
find_built_program (void)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *path = self ? g_canonicalize_filename ("../../loam", self) : NULL;

  if (!path || !g_file_test (path, G_FILE_TEST_IS_REGULAR) || !g_utf8_validate (path, -1, NULL))
    return NULL;
  return g_regex_match_simple ("^[\\w/.-]+$", path, 0, 0) ? g_steal_pointer (&path)
                                                          : g_shell_quote (path);
}

char *
loam_make_command_line (const char *arguments)
{
  g_autofree char *built = find_built_program ();
  const char *program = loam_is_sandboxed () ? "flatpak run " LOAM_APP_ID : built ? built : "loam";

  return g_strjoin (" ", program, arguments, NULL);
}
