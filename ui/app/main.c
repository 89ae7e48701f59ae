#include <glib/gi18n.h>
#include <locale.h>

#include "app/application.h"
#include "config.h"

/* In the build folder, and in an installation that may have been moved. */
static char *
find_catalogues (void)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (self ? self : "/");
  const char *const places[] = { "../po", "../share/locale" };

  /* For trying a translation. */
  if (g_getenv ("LOAM_LOCALEDIR"))
    return g_strdup (g_getenv ("LOAM_LOCALEDIR"));
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *path = g_canonicalize_filename (places[i], folder);

    if (g_file_test (path, G_FILE_TEST_IS_DIR))
      return g_steal_pointer (&path);
  }
  return g_strdup (LOAM_LOCALEDIR);
}

int
main (int argc, char **argv)
{
  g_autoptr (LoamApplication) application = NULL;
  g_autofree char *catalogues = find_catalogues ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* On X11 this is how the desktop tells which app a window belongs to. */
  g_set_prgname (LOAM_APP_ID);
  g_set_application_name (_ ("Loam"));

  application = loam_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
