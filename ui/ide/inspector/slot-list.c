#include "ide/inspector/slot-list.h"

#include "base/util.h"
#include "ide/inspector/slot-row.h"

struct _LoamSlotList {
  AdwBin parent_instance;
  GtkListBox *rows;
  GtkSizeGroup *names;
};

G_DEFINE_FINAL_TYPE (LoamSlotList, loam_slot_list, ADW_TYPE_BIN)

static void
truncate_rows (LoamSlotList *self, guint count)
{
  loam_list_box_truncate (self->rows, count);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

void
loam_slot_list_show (LoamSlotList *self, LoamHandle *object, GPtrArray *slots)
{
  for (int i = 0; i < (int) slots->len; i++) {
    if (!gtk_list_box_get_row_at_index (self->rows, i))
      gtk_list_box_append (self->rows, loam_slot_row_new (object, self->names));
    loam_slot_row_set_slot (LOAM_SLOT_ROW (gtk_list_box_get_row_at_index (self->rows, i)),
                            slots->pdata[i]);
  }
  truncate_rows (self, slots->len);
}

void
loam_slot_list_clear (LoamSlotList *self)
{
  truncate_rows (self, 0);
}

gboolean
loam_slot_list_focus_row (LoamSlotList *self, int index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->rows, index);

  return row && gtk_widget_grab_focus (GTK_WIDGET (row));
}

int
loam_slot_list_get_focused_row (LoamSlotList *self)
{
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (self->rows));

  return row ? gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) : -1;
}

static void
row_activated (GtkListBox *rows, GtkWidget *row)
{
  gtk_widget_activate_action (row, "slot.open", NULL);
}

static void
loam_slot_list_finalize (GObject *object)
{
  g_object_unref (LOAM_SLOT_LIST (object)->names);
  G_OBJECT_CLASS (loam_slot_list_parent_class)->finalize (object);
}

static void
loam_slot_list_class_init (LoamSlotListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = loam_slot_list_finalize;
}

static void
loam_slot_list_init (LoamSlotList *self)
{
  self->names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                             GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), "boxed-list");
  g_signal_connect (self->rows, "row-activated", G_CALLBACK (row_activated), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->rows));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
