#include "commands/window.h"

#include "config.h"

#include <unistd.h>

#define PROGRAM "loam-window"

static char *
find_window (void)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (self ? self : "/");
  /* In the build folder, and in an installation that may have been moved. */
  const char *const places[] = { "ui", "../libexec" };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *path = g_build_filename (folder, places[i], PROGRAM, NULL);

    if (g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
      return g_steal_pointer (&path);
  }
  return g_build_filename (LOAM_LIBEXECDIR, PROGRAM, NULL);
}

void
loam_become_window (const char *const *words, GError **error)
{
  g_autofree char *path = find_window ();
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add (builder, path);
  g_strv_builder_addv (builder, (const char **) words);

  g_auto (GStrv) argv = g_strv_builder_end (builder);

  execv (path, argv);
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno),
               "Cannot start the window, %s: %s. Build or install Loam again.", path,
               g_strerror (errno));
}
