#include "history/forgetting.h"

#include <glib/gi18n.h>

void
loam_confirm_forgetting (GtkWidget *parent, const LoamCard *card, LoamConfirmFunc confirmed)
{
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” and its past will be erased from this world’s file and from Loam’s backups. This "
         "cannot be undone. Copies that you made or exported are not touched."),
      card->title);

  loam_compat_confirm (parent, _ ("Forget Card Permanently?"), body, _ ("_Forget"), TRUE, confirmed,
                       g_variant_new_int64 (card->id));
}
