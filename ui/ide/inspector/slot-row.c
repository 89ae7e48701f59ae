#include "ide/inspector/slot-row.h"

#include <glib/gi18n.h>

#include "base/util.h"
#include "ide/ide-page.h"
#include "ide/inspector/inspector.h"
#include "loam-playground.h"

typedef enum { SHOWING, EDITING, ASSIGNING } State;

struct _LoamSlotRow {
  GtkListBoxRow parent_instance;
  GtkLabel *name;
  GtkLabel *value;
  GtkEditable *entry;
  GtkButton *button;
  GtkWidget *arrow;
  GtkLabel *problem;

  LoamHandle *object;
  LoamSlot *slot;
  State state;
};

G_DEFINE_FINAL_TYPE (LoamSlotRow, loam_slot_row, GTK_TYPE_LIST_BOX_ROW)

/* Showing */

static void
set_button_face (LoamSlotRow *self, const char *icon, const char *label)
{
  gtk_button_set_icon_name (self->button, icon);
  loam_widget_set_tooltip_and_label (GTK_WIDGET (self->button), label);
}

static void
update_button (LoamSlotRow *self)
{
  /* Translators: each %s is the name of a variable or of a slot. */
  g_autofree char *label = !self->object ? g_strdup_printf (_ ("Remove %s"), self->slot->name)
                                         : g_strdup_printf (_ ("Edit %s"), self->slot->name);

  if (self->state == SHOWING)
    set_button_face (self, !self->object ? "user-trash-symbolic" : "document-edit-symbolic", label);
  else if (self->state == EDITING)
    set_button_face (self, "object-select-symbolic", _ ("Apply"));
  else
    set_button_face (self, "media-playback-stop-symbolic", _ ("Stop"));
  gtk_widget_set_visible (GTK_WIDGET (self->button), self->slot->kind != LOAM_SLOT_FIXED);
}

static gboolean
looks_the_same (const LoamSlot *a, const LoamSlot *b)
{
  return a && a->kind == b->kind && g_str_equal (a->name, b->name)
         && g_str_equal (a->summary, b->summary);
}

void
loam_slot_row_set_slot (LoamSlotRow *self, LoamSlot *slot)
{
  if (self->state != SHOWING)
    return;

  g_autoptr (LoamSlot) old = self->slot;

  self->slot = loam_slot_ref (slot);
  if (looks_the_same (old, slot))
    return;

  g_autofree char *label = g_strdup_printf ("%s: %s", slot->name, slot->summary);

  gtk_label_set_text (self->name, slot->name);
  gtk_label_set_text (self->value, slot->summary);
  loam_widget_set_accessible_label (GTK_WIDGET (self), label);
  update_button (self);
}

static void
set_state (LoamSlotRow *self, State state, const char *problem)
{
  if (state == SHOWING && loam_widget_contains_focus (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  self->state = state;
  gtk_widget_set_visible (GTK_WIDGET (self->value), state == SHOWING);
  gtk_widget_set_visible (self->arrow, state == SHOWING);
  gtk_widget_set_visible (GTK_WIDGET (self->entry), state != SHOWING);
  gtk_editable_set_editable (self->entry, state == EDITING);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), state == SHOWING);
  gtk_label_set_text (self->problem, problem ? problem : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  loam_widget_set_css_class (GTK_WIDGET (self->entry), "error", problem != NULL);
  update_button (self);
}

/* Editing */

static gboolean
begin_editing (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  LoamSlotRow *self = LOAM_SLOT_ROW (widget);

  if (self->state != SHOWING || !self->object || self->slot->kind == LOAM_SLOT_FIXED)
    return FALSE;
  gtk_editable_set_text (self->entry, self->slot->source ? self->slot->source : "");
  set_state (self, EDITING, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
  return TRUE;
}

static void
on_assigned (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamSlotRow) self = data;
  g_autoptr (LoamEvaluated) evaluated = loam_session_finish (result, NULL);

  if (!evaluated || loam_widget_is_gone (self))
    return;
  if (evaluated->state == LOAM_EVALUATED) {
    set_state (self, SHOWING, NULL);
    gtk_widget_activate_action (GTK_WIDGET (self), "inspector.refresh", NULL);
    return;
  }
  set_state (self, EDITING, evaluated->text);
  if (evaluated->state == LOAM_EVALUATED_SYNTAX_ERROR)
    gtk_editable_set_position (
        self->entry,
        (int) g_utf8_strlen (gtk_editable_get_text (self->entry), evaluated->position));
}

static void
apply (LoamSlotRow *self)
{
  const char *code = gtk_editable_get_text (self->entry);

  if (self->state != EDITING)
    return;
  if (loam_is_blank (code) || g_strcmp0 (code, self->slot->source) == 0) {
    set_state (self, SHOWING, NULL);
    return;
  }
  set_state (self, ASSIGNING, NULL);
  loam_session_assign (loam_ide_page_get_session (self), self->object, self->slot, code,
                       on_assigned, g_object_ref (self));
}

static gboolean
escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  LoamSlotRow *self = LOAM_SLOT_ROW (widget);

  if (self->state == SHOWING)
    return FALSE;
  if (self->state == ASSIGNING)
    loam_session_stop_evaluations (loam_ide_page_get_session (self));
  else
    set_state (self, SHOWING, NULL);
  return TRUE;
}

static void
button_clicked (LoamSlotRow *self)
{
  if (!self->object)
    loam_session_remove_variable (loam_ide_page_get_session (self), self->slot->name);
  else if (self->state == SHOWING)
    begin_editing (GTK_WIDGET (self), NULL, NULL);
  else if (self->state == EDITING)
    apply (self);
  else
    escape (GTK_WIDGET (self), NULL, NULL);
}

/* The type */

static void
open_value (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* Keep a reference, because inspecting the slot destroys this row. */
  g_autoptr (LoamSlot) slot = loam_slot_ref (LOAM_SLOT_ROW (widget)->slot);

  loam_inspect (widget, slot->value, slot->name);
}

static void
loam_slot_row_finalize (GObject *object)
{
  LoamSlotRow *self = LOAM_SLOT_ROW (object);

  g_clear_pointer (&self->object, loam_handle_unref);
  g_clear_pointer (&self->slot, loam_slot_unref);
  G_OBJECT_CLASS (loam_slot_row_parent_class)->finalize (object);
}

static void
loam_slot_row_class_init (LoamSlotRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_slot_row_finalize;
  gtk_widget_class_install_action (widget_class, "slot.open", NULL, open_value);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F2, 0, begin_editing, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape, NULL);
  loam_widget_class_set_template (widget_class, "/ide/inspector/slot-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamSlotRow, name);
  gtk_widget_class_bind_template_child (widget_class, LoamSlotRow, value);
  gtk_widget_class_bind_template_child (widget_class, LoamSlotRow, entry);
  gtk_widget_class_bind_template_child (widget_class, LoamSlotRow, button);
  gtk_widget_class_bind_template_child (widget_class, LoamSlotRow, arrow);
  gtk_widget_class_bind_template_child (widget_class, LoamSlotRow, problem);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, button_clicked);
}

static void
loam_slot_row_init (LoamSlotRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  loam_widget_unmirror_code (GTK_WIDGET (self));
}

GtkWidget *
loam_slot_row_new (LoamHandle *object, GtkSizeGroup *names)
{
  LoamSlotRow *self = g_object_new (LOAM_TYPE_SLOT_ROW, NULL);

  self->object = object ? loam_handle_ref (object) : NULL;
  gtk_size_group_add_widget (names, GTK_WIDGET (self->name));
  return GTK_WIDGET (self);
}
