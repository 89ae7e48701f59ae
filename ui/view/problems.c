/* Marking a control whose input was refused, and saying why. */

#include "base/util.h"
#include "view/form.h"
#include "view/group.h"

GtkWidget *
loam_problem_label_new (const char *words)
{
  /* It wraps at the width that there is, and hardly makes its card wider. */
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT,
                                   "label", words, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "max-width-chars", 20, "xalign", 0.0f, NULL);

  gtk_widget_add_css_class (label, "view-problem");
  loam_widget_set_accessible_label (label, words);
  return label;
}

void
loam_part_mark_wrong (LoamPart *part, const char *words)
{
  GtkAccessible *control = GTK_ACCESSIBLE (part->control);

  if (!words && !gtk_widget_has_css_class (part->widget, "view-wrong"))
    return;

  loam_widget_set_css_class (part->widget, "view-wrong", words != NULL);
  gtk_accessible_update_state (control, GTK_ACCESSIBLE_STATE_INVALID,
                               words ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                               -1);
  gtk_accessible_update_property (control, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words ? words : "",
                                  -1);
}

GtkWidget *
loam_part_add_problem_line (LoamPart *part)
{
  GtkWidget *column = loam_group_new_box (GTK_ORIENTATION_VERTICAL, 4);

  loam_group_add (column, part->widget);
  return part->widget = column;
}

void
loam_part_show_problem (LoamPart *part, const char *words)
{
  GtkWidget *old = gtk_widget_get_last_child (part->widget);

  if (GTK_IS_LABEL (old))
    gtk_widget_unparent (old);
  if (words)
    loam_group_add (part->widget, loam_problem_label_new (words));
  loam_part_mark_wrong (part, words);
}
