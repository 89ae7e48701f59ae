#include "ide/browser/versions.h"

#include <glib/gi18n.h>

#include "base/util.h"
#include "history/byline.h"
#include "history/diff-view.h"

/* Older ones are still in History. */
#define MAX_VERSIONS 50

static GtkWidget *
label_new (const char *text, const char *style, const char *other_style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.f, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                       "css-classes", (const char *[]){ style, other_style, NULL }, NULL);
}

static GtkWidget *
revert_button_new (const char *source)
{
  GtkWidget *button = gtk_button_new_with_label (_ ("Revert"));

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  loam_widget_set_action (button, "browser.revert", g_variant_new_string (source));
  return button;
}

/* The source is NULL for a removal. */
static void
add_version (GtkWidget *list, const char *title, const char *byline, const char *source,
             gboolean is_current, const char *diff)
{
  GtkWidget *version = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *titles =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  gtk_box_append (GTK_BOX (titles), label_new (title, "heading", NULL));
  gtk_box_append (GTK_BOX (titles), label_new (byline, "caption", "dim-label"));
  gtk_box_append (GTK_BOX (header), titles);
  if (is_current)
    /* Translators: said of the version of a method that is in effect. */
    gtk_box_append (GTK_BOX (header), gtk_label_new (_ ("Current")));
  else if (source)
    gtk_box_append (GTK_BOX (header), revert_button_new (source));
  gtk_box_append (GTK_BOX (version), header);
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
