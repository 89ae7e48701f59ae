#include "view/carry-over.h"

#include "base/util.h"
#include "view/drafts.h"
#include "view/form.h"
#include "view/pdf-view.h"
#include "view/recycler.h"

/* The nearest parts below a widget. */
static void
list_parts (GtkWidget *widget, GPtrArray *parts)
{
  LOAM_FOR_EACH_CHILD (child, widget) {
    if (loam_part_of (child))
      g_ptr_array_add (parts, loam_part_of (child));
    else
      list_parts (child, parts);
  }
}

static void
copy_tab (LoamPart *from, LoamPart *to)
{
  GtkWidget *shown = gtk_stack_get_visible_child (GTK_STACK (from->body));
  GtkWidget *twin = gtk_widget_get_first_child (to->body);

  LOAM_FOR_EACH_CHILD (page, from->body) {
    if (twin && page == shown)
      gtk_stack_set_visible_child (GTK_STACK (to->body), twin);
    twin = twin ? gtk_widget_get_next_sibling (twin) : NULL;
  }
}

/* A control that can restore a draft gets its text that way. */
static void
copy_part (LoamPart *from, LoamPart *to)
{
  if (from->node->kind == LOAM_VIEW_TABS)
    copy_tab (from, to);
  else if (from->node->kind == LOAM_VIEW_FORM)
    loam_form_fold_like (to, from);
  else if (from->node->kind == LOAM_VIEW_DOCUMENT)
    loam_pdf_view_turn_like (LOAM_PDF_VIEW (to->widget), LOAM_PDF_VIEW (from->widget));
  else if (LOAM_IS_RECYCLER (from->body) && LOAM_IS_RECYCLER (to->body))
    loam_recycler_scroll_like (LOAM_RECYCLER (to->body), LOAM_RECYCLER (from->body));
  else if (GTK_IS_EXPANDER (from->widget) && GTK_IS_EXPANDER (to->widget))
    gtk_expander_set_expanded (GTK_EXPANDER (to->widget),
                               gtk_expander_get_expanded (GTK_EXPANDER (from->widget)));
  else if (from->setting & LOAM_IN_FORM && !from->klass->restore
           && loam_view_equal (from->node, to->node))
    loam_part_set_value (to, from->klass->get_value (from));
}

/* One of the two may show an older tree, so whatever does not match is passed over. */
static void
copy_below (GtkWidget *from, GtkWidget *to)
{
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();

  list_parts (from, sources);
  list_parts (to, targets);
  for (guint i = 0; sources->len == targets->len && i < sources->len; i++) {
    LoamPart *source = sources->pdata[i], *target = targets->pdata[i];

    if (source->node->kind != target->node->kind)
      continue;
    copy_part (source, target);
    copy_below (source->widget, target->widget);
  }
}

void
loam_view_host_carry_over (LoamViewHost *from, LoamViewHost *to)
{
  copy_below (GTK_WIDGET (from), GTK_WIDGET (to));
  loam_card_drafts_take (GTK_WIDGET (to));
}
