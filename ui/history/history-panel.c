#include "history/history-panel.h"

#include <glib/gi18n.h>

#include "base/toasts.h"
#include "base/util.h"
#include "history/history-row.h"

#define PAGE_SIZE 40

struct _LoamHistoryPanel {
  AdwBin parent_instance;
  GtkLabel *title;
  GtkWidget *widen_button;
  GtkWidget *scroller;
  GtkListBox *list;
  GtkWidget *empty_page;

  LoamSession *session;
  LoamHistoryFilter filter;
  gboolean listing;
  gboolean stale; /* Something changed while a list was on its way. */
};

G_DEFINE_FINAL_TYPE (LoamHistoryPanel, loam_history_panel, ADW_TYPE_BIN)

static LoamHistoryRow *
get_row (LoamHistoryPanel *self, guint index)
{
  return (LoamHistoryRow *) gtk_list_box_get_row_at_index (self->list, (int) index);
}

static void
remove_rows_above (LoamHistoryPanel *self, guint index, guint64 id)
{
  LoamHistoryRow *row;

  while ((row = get_row (self, index)) && loam_history_row_get_id (row) > id)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

/* Both run from newest to oldest. Rows that stay keep their focus and what they have unfolded. */
static void
merge (LoamHistoryPanel *self, GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++) {
    const LoamHistoryEntry *entry = entries->pdata[i];
    LoamHistoryRow *row;

    remove_rows_above (self, i, entry->id);
    row = get_row (self, i);
    if (!row || loam_history_row_get_id (row) != entry->id) {
      row = loam_history_row_new (self->session);
      gtk_list_box_insert (self->list, GTK_WIDGET (row), (int) i);
    }
    loam_history_row_set_entry (row, entry, self->filter.card);
  }
  remove_rows_above (self, entries->len, 0);
  gtk_widget_set_visible (self->scroller, entries->len > 0);
  gtk_widget_set_visible (self->empty_page, entries->len == 0);
}

static void
listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamHistoryPanel) self = data;
  g_autoptr (GPtrArray) entries = loam_finish_or_toast (self, result);

  if (loam_widget_is_gone (self))
    return;
  self->listing = FALSE;
  if (entries)
    merge (self, entries);
  if (self->stale)
    loam_history_panel_refresh (self);
}

void
loam_history_panel_refresh (LoamHistoryPanel *self)
{
  self->stale = self->listing;
  if (self->listing)
    return;
  self->listing = TRUE;
  loam_session_list_history (self->session, &self->filter, listed, g_object_ref (self));
}

void
loam_history_panel_narrow (LoamHistoryPanel *self, const LoamCard *card)
{
  g_autofree char *title =
      card ? g_strdup_printf (_ ("History of “%s”"), card->title) : g_strdup (_ ("History"));

  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (self->widen_button, card != NULL);
  self->filter.card = card ? card->id : 0;
  self->filter.limit = PAGE_SIZE;
  loam_history_panel_refresh (self);
}

static void
widen (GtkWidget *widget, const char *name, GVariant *parameter)
{
  loam_history_panel_narrow (LOAM_HISTORY_PANEL (widget), NULL);
}

static void
automatic_toggled (LoamHistoryPanel *self, GtkCheckButton *button)
{
  self->filter.with_automatic = gtk_check_button_get_active (button);
  loam_history_panel_refresh (self);
}

static void
edge_reached (LoamHistoryPanel *self, GtkPositionType edge)
{
  if (edge != GTK_POS_BOTTOM || !get_row (self, self->filter.limit - 1))
    return;
  self->filter.limit += PAGE_SIZE;
  loam_history_panel_refresh (self);
}

static void
row_activated (LoamHistoryPanel *self, LoamHistoryRow *row)
{
  loam_history_row_toggle (row);
}

static void
loam_history_panel_class_init (LoamHistoryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  loam_widget_class_set_template (widget_class, "/history/history-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryPanel, title);
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryPanel, widen_button);
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryPanel, list);
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryPanel, empty_page);
  gtk_widget_class_bind_template_callback (widget_class, automatic_toggled);
  gtk_widget_class_bind_template_callback (widget_class, edge_reached);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_install_action (widget_class, "history.widen", NULL, widen);
}

static void
loam_history_panel_init (LoamHistoryPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

LoamHistoryPanel *
loam_history_panel_new (LoamSession *session)
{
  LoamHistoryPanel *self = g_object_new (LOAM_TYPE_HISTORY_PANEL, NULL);

  self->session = session;
  return self;
}
