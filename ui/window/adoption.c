#include "window/adoption.h"

#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/toasts.h"
#include "loam-sandbox.h"

static void
explain (GtkWidget *widget, LoamAdoption how, const char *path)
{
  g_autofree char *place = g_filename_display_name (path);
  g_autofree char *body =
      g_strdup_printf (how == LOAM_ADOPTED_NEW
                           /* Translators: %s is the path of a file. */
                           ? _ ("From its sandbox, Loam cannot safely save a world in the folder "
                                "that you chose. It is under Open Recent, and is saved as:\n\n%s")
                           /* Translators: %s is the path of a file. */
                           : _ ("From its sandbox, Loam cannot safely save to the file that you "
                                "opened, so that stays as it is. Your changes go to a copy:\n\n%s"),
                       place);

  loam_compat_alert (
      widget, how == LOAM_ADOPTED_NEW ? _ ("Kept in Loam’s Own Folder") : _ ("Working on a Copy"),
      body);
}

char *
loam_adopt_world (GtkWidget *toast_overlay, const char *path, GError **error)
{
  LoamAdoption how;
  char *kept = loam_sandbox_adopt_world (path, &how, error);

  if (kept && how == LOAM_ADOPTED_EARLIER)
    loam_toast_show_text (toast_overlay, _ ("Opened Loam’s copy of this world"));
  else if (kept)
    explain (toast_overlay, how, kept);
  return kept;
}
