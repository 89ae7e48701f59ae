#include "ide/browser/versions.h"

#include <glib/gi18n.h>

#include "base/util.h"
#include "history/byline.h"
#include "history/diff-view.h"

/* Older ones are still in History. */
#define MAX_VERSIONS 50

/* The source is NULL for a removal. */
static void
add_version (GtkWidget *list, const char *title, const char *byline, const char *source,
             gboolean is_current, const char *diff)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/ide/browser/version.ui");
  GtkWidget *version = loam_builder_get (builder, "root");
  GtkWidget *revert = loam_builder_get (builder, "revert_button");

  gtk_label_set_text (loam_builder_get (builder, "title"), title);
  gtk_label_set_text (loam_builder_get (builder, "byline"), byline);
  gtk_widget_set_visible (loam_builder_get (builder, "current_label"), is_current);
  gtk_widget_set_visible (revert, source && !is_current);
  if (source)
    loam_widget_set_action (revert, "browser.revert", g_variant_new_string (source));
  gtk_box_append (GTK_BOX (version), loam_diff_view_new_untitled (diff));
  gtk_box_append (GTK_BOX (list), version);
}

/* What was there before the oldest change that history still has. */
static void
add_original (GtkWidget *list, const char *source, gboolean is_current)
{
  g_autoptr (GString) unchanged = g_string_new (source);

  g_string_replace (unchanged, "\n", "\n ", 0);
  g_string_prepend_c (unchanged, ' ');
  add_version (list, _ ("Earlier Version"), _ ("From before these changes"), source, is_current,
               unchanged->str);
}

GtkWidget *
loam_versions_new (const LoamCodePage *page)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  const LoamCodeChange *change = NULL;

  gtk_widget_add_css_class (list, "versions");
  for (int i = 0; i < (int) MIN (page->versions->len, MAX_VERSIONS); i++) {
    g_autofree char *byline = NULL;

    change = page->versions->pdata[i];
    byline = loam_byline_new (change->actor, change->time);
    add_version (list, change->summary, byline, change->after, i == page->current_version,
                 change->diff);
  }
  if (change && change->before)
    add_original (list, change->before,
                  page->current_version < 0 && g_strcmp0 (change->before, page->source) == 0);
  return list;
}
