#include "window/failure-page.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/util.h"
#include "loam-backup.h"
#include "loam-locale.h"
#include "loam-session.h"
#include "loam-store.h"

/* The first button is the suggested one. */
static void
add_button (GtkBuilder *builder, const char *label, const char *action, GVariant *target)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  gtk_widget_add_css_class (button, "pill");
  if (!gtk_widget_get_first_child (loam_builder_get (builder, "buttons")))
    gtk_widget_add_css_class (button, "suggested-action");
  loam_widget_set_action (button, action, target);
  gtk_box_append (loam_builder_get (builder, "buttons"), button);
}

static void
offer_backup (GtkBuilder *builder, const char *path)
{
  g_autofree char *backup = loam_backup_find_newest (path);
  g_autoptr (GDateTime) time = NULL;
  g_autofree char *day = NULL, *label = NULL;
  GStatBuf status;

  if (!backup || g_stat (backup, &status) != 0)
    return;
  time = g_date_time_new_from_unix_local (status.st_mtime);
  day = loam_locale_format_time (time, LOAM_SHOW_DATE);
  label = g_strdup_printf (_ ("_Restore Backup of %s"), day);
  add_button (builder, label, "win.restore-backup", g_variant_new_bytestring (backup));
}

static const char *
get_title (const GError *error)
{
  switch (error->domain == LOAM_STORE_ERROR ? error->code : -1) {
  case LOAM_STORE_ERROR_FOREIGN:
    return _ ("Not a Loam World");
  case LOAM_STORE_ERROR_NEWER:
    return _ ("Made by a Newer Loam");
  case LOAM_STORE_ERROR_DAMAGED:
    return _ ("This World Is Damaged");
  case LOAM_STORE_ERROR_READ_ONLY:
    return _ ("This World Is Read-Only");
  case LOAM_STORE_ERROR_IN_USE:
    return _ ("This World Is in Use");
  case LOAM_STORE_ERROR_FULL:
    return _ ("The Disk Is Full");
  default:
    return _ ("Cannot Open This World");
  }
}

static void
offer_safe_mode (GtkBuilder *builder)
{
  adw_status_page_set_title (loam_builder_get (builder, "page"), _ ("Loam Stopped Unexpectedly"));
  adw_status_page_set_description (
      loam_builder_get (builder, "page"),
      _ ("Your work is saved. If one of its cards was the cause, safe mode opens the "
         "world without running them, so that you can undo or delete it."));
  add_button (builder, _ ("Open in _Safe Mode"), "win.reopen", g_variant_new_string ("safe"));
  add_button (builder, _ ("Open _Normally"), "win.reopen", g_variant_new_string ("normal"));
}

static void
explain (GtkBuilder *builder, const char *path, const GError *error)
{
  g_autofree char *text = g_utf8_make_valid (error->message, -1);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_status_page_set_title (loam_builder_get (builder, "page"), get_title (error));
  adw_status_page_set_description (loam_builder_get (builder, "page"), markup);
  if (g_error_matches (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_DAMAGED))
    offer_backup (builder, path);
  else if (!g_error_matches (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_FOREIGN)
           && !g_error_matches (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_NEWER))
    add_button (builder, _ ("_Try Again"), "win.reopen", g_variant_new_string ("again"));
  add_button (builder, _ ("_Open Another World…"), "win.open-world", NULL);
}

GtkWidget *
loam_failure_page_new (const char *path, const GError *error)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/window/failure-page.ui");

  if (g_error_matches (error, LOAM_SESSION_ERROR, LOAM_SESSION_ERROR_CRASHED))
    offer_safe_mode (builder);
  else
    explain (builder, path, error);
  return loam_builder_take_root (builder);
}
