#include "commands/window.h"

#include "base/programs.h"

#include <unistd.h>

void
loam_become_window (const char *const *words, GError **error)
{
  g_autofree char *path = loam_find_program ("loam-window", "ui");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add (builder, path);
  g_strv_builder_addv (builder, (const char **) words);

  g_auto (GStrv) argv = g_strv_builder_end (builder);

  execv (path, argv);
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno),
               "Cannot start the window, %s: %s. Build or install Loam again.", path,
               g_strerror (errno));
}
