#include <glib/gi18n.h>
#include <locale.h>

#include "application.h"
#include "config.h"

int
main (int argc, char **argv)
{
  g_autoptr (LoamApplication) application = NULL;
  const char *catalogues = g_getenv ("LOAM_LOCALEDIR"); /* For trying a translation. */

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues ? catalogues : LOAM_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* On X11 this is how the desktop tells which app a window belongs to. */
  g_set_prgname (LOAM_APP_ID);
  g_set_application_name (_ ("Loam"));

  application = loam_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
