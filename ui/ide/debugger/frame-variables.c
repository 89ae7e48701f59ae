#include "ide/debugger/frame-variables.h"

#include "base/util.h"
#include "ide/debugger/variable-row.h"
#include "ide/inspector/inspector.h"

struct _LoamFrameVariables {
  GtkBox parent_instance;
  GtkListBox *list;
  GtkWidget *bar;
  GtkLabel *result;
  GtkEditable *entry;
  guint64 frame;
};

G_DEFINE_FINAL_TYPE (LoamFrameVariables, loam_frame_variables, GTK_TYPE_BOX)

static void
show_result (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamFrameVariables) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = loam_session_finish (result, &error);

  if (loam_widget_is_gone (self))
    return;
  gtk_label_set_text (self->result, text ? text : error->message);
  loam_widget_set_css_class (GTK_WIDGET (self->result), "error", !text);
  gtk_widget_set_visible (GTK_WIDGET (self->result), TRUE);
}

static void
send (LoamFrameVariables *self, const char *source, const char *variable)
{
  if (*source != '\0')
    loam_session_evaluate_in_frame (loam_ide_page_get_session (self), self->frame, source, variable,
                                    show_result, g_object_ref (self));
}

static void
evaluate (LoamFrameVariables *self)
{
  send (self, gtk_editable_get_text (self->entry), NULL);
  gtk_editable_select_region (self->entry, 0, -1);
}

static void
assign (LoamVariableRow *row, const char *source, LoamFrameVariables *self)
{
  send (self, source, loam_variable_row_get_name (row));
}

static void
row_activated (LoamFrameVariables *self, LoamVariableRow *row)
{
  loam_inspect (GTK_WIDGET (self), loam_variable_row_get_handle (row),
                loam_variable_row_get_name (row));
}

void
loam_frame_variables_show (LoamFrameVariables *self, const LoamStackFrame *frame,
                           gboolean is_paused)
{
  loam_list_box_truncate (self->list, 0);
  for (guint i = 0; frame && i < frame->variables->len; i++) {
    LoamVariableRow *row =
        loam_variable_row_new (&g_array_index (frame->variables, LoamStackVariable, i));

    g_signal_connect (row, "assigned", G_CALLBACK (assign), self);
    gtk_list_box_append (self->list, GTK_WIDGET (row));
  }
  self->frame = frame ? frame->id : 0;
  gtk_widget_set_visible (self->bar, is_paused);
  gtk_widget_set_visible (GTK_WIDGET (self->result), FALSE);
}

static void
loam_frame_variables_class_init (LoamFrameVariablesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  loam_widget_class_set_template (widget_class, "/ide/debugger/frame-variables.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamFrameVariables, list);
  gtk_widget_class_bind_template_child (widget_class, LoamFrameVariables, bar);
  gtk_widget_class_bind_template_child (widget_class, LoamFrameVariables, result);
  gtk_widget_class_bind_template_child (widget_class, LoamFrameVariables, entry);
  gtk_widget_class_bind_template_callback (widget_class, evaluate);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
loam_frame_variables_init (LoamFrameVariables *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  loam_widget_unmirror_code (GTK_WIDGET (self));
}
