#include "history/diff-view.h"

#define MAX_LINES 400

static GtkWidget *
label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.f, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  /* A hyphen at a break would read as part of the code. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  gtk_label_set_attributes (GTK_LABEL (label), attributes);
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (label, style);
  return label;
}

/* Makes one label of the lines that have the same mark as the first, and answers the next line. The
 * marks stay, so that the colours are not the only sign. */
static char **
append_run (GtkBox *box, char **lines)
{
  char mark = lines[0][0];
  g_autoptr (GString) run = g_string_new (NULL);

  for (; *lines && **lines == mark; lines++)
    g_string_append_printf (run, "%s%c %s", run->len > 0 ? "\n" : "", mark, *lines + 1);
  g_string_replace (run, "\t", "  ", 0);
  gtk_box_append (box, label_new (run->str, mark == '+'   ? "added"
                                            : mark == '-' ? "removed"
                                                          : "same"));
  return lines;
}

GtkWidget *
loam_diff_view_new_untitled (const char *diff)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_auto (GStrv) lines = g_strsplit (diff, "\n", MAX_LINES + 1);

  if (g_strv_length (lines) > MAX_LINES) {
    g_free (lines[MAX_LINES]);
    lines[MAX_LINES] = g_strdup (" …");
  }
  gtk_widget_add_css_class (box, "diff");
  for (char **line = lines; *line && **line != '\0';)
    line = append_run (GTK_BOX (box), line);
  return box;
}

GtkWidget *
loam_diff_view_new (const LoamCodeChange *change)
{
  GtkWidget *box = loam_diff_view_new_untitled (change->diff);
  g_autofree char *title = g_strjoin (" >> ", change->class_name, change->selector, NULL);

  gtk_box_prepend (GTK_BOX (box), label_new (title, "caption-heading"));
  return box;
}
