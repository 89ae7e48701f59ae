#include "ide/debugger/frame-list.h"

#include <glib/gi18n.h>

#include "base/util.h"

struct _LoamFrameList {
  AdwBin parent_instance;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  LoamStack *stack;
  gboolean is_filling;
};

static guint selected_signal;

G_DEFINE_FINAL_TYPE (LoamFrameList, loam_frame_list, ADW_TYPE_BIN)

const LoamStackFrame *
loam_frame_list_get_selected (LoamFrameList *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  return row ? self->stack->frames->pdata[gtk_list_box_row_get_index (row)] : NULL;
}

static GtkWidget *
new_label (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0f, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  if (css_class)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

static GtkWidget *
new_row (const LoamStackFrame *frame)
{
  g_autofree char *line = g_strdup_printf (_ ("line %u"), frame->line);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  GtkWidget *name = new_label (frame->name, frame->is_kernel ? "dim-label" : NULL);

  gtk_widget_set_hexpand (name, TRUE);
  gtk_box_append (GTK_BOX (box), name);
  if (!frame->is_kernel)
    gtk_box_append (GTK_BOX (box), new_label (line, "dim-label"));
  loam_widget_set_accessible_label (row, frame->name);
  return row;
}

static void
fill (LoamFrameList *self)
{
  loam_list_box_truncate (self->list, 0);
  for (guint i = 0; i < self->stack->frames->len; i++)
    gtk_list_box_append (self->list, new_row (self->stack->frames->pdata[i]));
  if (self->stack->is_cut)
    gtk_list_box_append (
        self->list,
        g_object_new (GTK_TYPE_LIST_BOX_ROW, "selectable", FALSE, "activatable", FALSE, "child",
                      new_label (_ ("More frames are not shown"), "dim-label"), NULL));
}

static gboolean
has_moved (const LoamStack *old, const LoamStack *stack)
{
  if (!old || old->state != stack->state || old->frames->len != stack->frames->len)
    return TRUE;
  for (guint i = 0; i < stack->frames->len; i++) {
    const LoamStackFrame *was = old->frames->pdata[i], *is = stack->frames->pdata[i];

    if (was->id != is->id || was->start != is->start || was->end != is->end)
      return TRUE;
  }
  return FALSE;
}

/* Rows have no place until they have been laid out. */
static gboolean
scroll_to_selection (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LoamFrameList *self = LOAM_FRAME_LIST (widget);
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->list));
  graphene_rect_t bounds;

  if (!row || !gtk_widget_get_mapped (row))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (row) == 0
      || !gtk_widget_compute_bounds (row, GTK_WIDGET (self->list), &bounds))
    return G_SOURCE_CONTINUE;
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), bounds.origin.y,
                             bounds.origin.y + 2 * bounds.size.height);
  return G_SOURCE_REMOVE;
}

void
loam_frame_list_show (LoamFrameList *self, LoamStack *stack)
{
  g_autoptr (LoamStack) old = self->stack;
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  int index = !row || has_moved (old, stack) ? (int) loam_stack_find_own_frame (stack)
                                             : gtk_list_box_row_get_index (row);

  self->stack = loam_stack_ref (stack);
  self->is_filling = TRUE;
  fill (self);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, index));
  self->is_filling = FALSE;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selection, NULL, NULL);
}

static void
row_selected (LoamFrameList *self, GtkListBoxRow *row)
{
  if (row && !self->is_filling)
    g_signal_emit (self, selected_signal, 0);
}

static void
loam_frame_list_finalize (GObject *object)
{
  g_clear_pointer (&LOAM_FRAME_LIST (object)->stack, loam_stack_unref);
  G_OBJECT_CLASS (loam_frame_list_parent_class)->finalize (object);
}

static void
loam_frame_list_class_init (LoamFrameListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_frame_list_finalize;
  selected_signal = loam_signal_new (klass, "selected", G_TYPE_NONE);
  loam_widget_class_set_template (widget_class, "/ide/debugger/frame-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamFrameList, scroller);
  gtk_widget_class_bind_template_child (widget_class, LoamFrameList, list);
  gtk_widget_class_bind_template_callback (widget_class, row_selected);
}

static void
loam_frame_list_init (LoamFrameList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
