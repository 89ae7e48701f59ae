#include "ide/debugger/variable-row.h"

#include <glib/gi18n.h>

#include "base/util.h"

struct _LoamVariableRow {
  GtkListBoxRow parent_instance;
  GtkLabel *name;
  GtkLabel *value;
  GtkEditable *entry;
  GtkWidget *edit_button;
  LoamHandle *handle;
};

static guint assigned_signal;

G_DEFINE_FINAL_TYPE (LoamVariableRow, loam_variable_row, GTK_TYPE_LIST_BOX_ROW)

const char *
loam_variable_row_get_name (LoamVariableRow *self)
{
  return gtk_label_get_text (self->name);
}

LoamHandle *
loam_variable_row_get_handle (LoamVariableRow *self)
{
  return self->handle;
}

static void
set_editing (LoamVariableRow *self, gboolean editing)
{
  gtk_widget_set_visible (GTK_WIDGET (self->entry), editing);
  gtk_widget_grab_focus (editing ? GTK_WIDGET (self->entry) : GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self->value), !editing);
  gtk_widget_set_visible (self->edit_button, !editing);
}

static void
begin_editing (LoamVariableRow *self)
{
  gtk_editable_set_text (self->entry, gtk_label_get_text (self->value));
  set_editing (self, TRUE);
}

static gboolean
cancel_editing (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  LoamVariableRow *self = LOAM_VARIABLE_ROW (widget);

  if (!gtk_widget_get_visible (GTK_WIDGET (self->entry)))
    return FALSE;
  set_editing (self, FALSE);
  return TRUE;
}

static void
entry_activated (LoamVariableRow *self)
{
  g_signal_emit (self, assigned_signal, 0, gtk_editable_get_text (self->entry));
}

static void
loam_variable_row_finalize (GObject *object)
{
  g_clear_pointer (&LOAM_VARIABLE_ROW (object)->handle, loam_handle_unref);
  G_OBJECT_CLASS (loam_variable_row_parent_class)->finalize (object);
}

static void
loam_variable_row_class_init (LoamVariableRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_variable_row_finalize;
  assigned_signal = loam_signal_new (klass, "assigned", G_TYPE_STRING);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, cancel_editing, NULL);
  loam_widget_class_set_template (widget_class, "/ide/debugger/variable-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamVariableRow, name);
  gtk_widget_class_bind_template_child (widget_class, LoamVariableRow, value);
  gtk_widget_class_bind_template_child (widget_class, LoamVariableRow, entry);
  gtk_widget_class_bind_template_child (widget_class, LoamVariableRow, edit_button);
  gtk_widget_class_bind_template_callback (widget_class, begin_editing);
  gtk_widget_class_bind_template_callback (widget_class, entry_activated);
}

static void
loam_variable_row_init (LoamVariableRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  loam_widget_unmirror_code (GTK_WIDGET (self));
}

LoamVariableRow *
loam_variable_row_new (const LoamStackVariable *variable)
{
  LoamVariableRow *self =
      g_object_new (LOAM_TYPE_VARIABLE_ROW, "activatable", variable->handle != NULL, NULL);
  g_autofree char *whole = g_strdup_printf ("%s: %s", variable->name, variable->summary);
  /* Translators: in this and the next, %s is the name of a variable. */
  g_autofree char *change = g_strdup_printf (_ ("Change %s"), variable->name);
  g_autofree char *new_value = g_strdup_printf (_ ("New Value of %s"), variable->name);

  self->handle = variable->handle ? loam_handle_ref (variable->handle) : NULL;
  gtk_label_set_text (self->name, variable->name);
  gtk_label_set_text (self->value, variable->summary);
  loam_widget_set_css_class (GTK_WIDGET (self->name), "dim-label", variable->is_slot);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->value), variable->summary);
  gtk_widget_set_visible (self->edit_button, variable->is_settable);
  loam_widget_set_accessible_label (GTK_WIDGET (self), whole);
  loam_widget_set_accessible_label (self->edit_button, change);
  loam_widget_set_accessible_label (GTK_WIDGET (self->entry), new_value);
  return self;
}
