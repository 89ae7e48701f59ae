#include "base/programs.h"

#include "config.h"

#include <glib.h>

char *
loam_find_program (const char *name, const char *build_folder)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (self ? self : "/");
  g_autofree char *from_window = g_build_filename ("..", build_folder, NULL);
  /* In the build folder, from loam and from the window; and in an installation that was moved. */
  const char *const places[] = { build_folder, from_window, "../libexec" };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *path = g_build_filename (folder, places[i], name, NULL);

    if (g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
      return g_steal_pointer (&path);
  }
  return g_build_filename (LOAM_LIBEXECDIR, name, NULL);
}
