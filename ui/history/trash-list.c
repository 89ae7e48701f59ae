#include "history/trash-list.h"

#include <glib/gi18n.h>

#include "base/kinds.h"
#include "base/toasts.h"
#include "base/util.h"
#include "history/byline.h"
#include "history/past-window.h"

#define PAGE_SIZE 40

struct _LoamTrashList {
  AdwBin parent_instance;
  GtkWidget *filled_page;
  GtkListBox *list;
  GtkWidget *empty_page;

  LoamSession *session;
  GPtrArray *items; /* LoamTrashItem, of which the first have a row; NULL at first. */
  guint n_rows;
  guint limit;
  gboolean listing;
  gboolean stale; /* Something changed while a list was on its way. */
};

G_DEFINE_FINAL_TYPE (LoamTrashList, loam_trash_list, ADW_TYPE_BIN)

static void
set_line (GtkLabel *label, const char *text)
{
  g_autofree char *line = g_strdelimit (g_strdup (text), "\r\n\t", ' ');

  gtk_label_set_text (label, line);
}

static GtkWidget *
new_row (const LoamTrashItem *item)
{
  const char *title =
      loam_card_get_shown_title (&(LoamCard){ .kind = item->kind, .title = item->title });
  g_autofree char *time = loam_byline_format_time (item->time);
  g_autofree char *byline = g_strdup_printf ("%s · %s", loam_kind_get_label (item->kind), time);
  g_autofree char *button_name = g_strdup_printf (_ ("Put Back “%s”"), title);
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/history/trash-row.ui");
  GtkWidget *button = loam_builder_get (builder, "button");

  loam_widget_set_accessible_label (loam_builder_get (builder, "root"), title);
  set_line (loam_builder_get (builder, "title"), title);
  set_line (loam_builder_get (builder, "description"), item->description);
  set_line (loam_builder_get (builder, "byline"), byline);
  gtk_widget_set_visible (loam_builder_get (builder, "description"),
                          *item->description != '\0'
                              && !g_str_equal (item->description, item->title));
  loam_widget_set_accessible_label (button, button_name);
  loam_widget_set_action (button, "trash.put-back", g_variant_new_int64 (item->card));
  return loam_builder_take_root (builder);
}

static void
add_rows (LoamTrashList *self)
{
  for (; self->n_rows < MIN (self->limit, self->items->len); self->n_rows++)
    gtk_list_box_append (self->list, new_row (self->items->pdata[self->n_rows]));
}

static gboolean
look_alike (const LoamTrashItem *a, const LoamTrashItem *b)
{
  return a->card == b->card && a->time == b->time && a->is_named == b->is_named;
}

/* The rows above the first that differs stay, and keep the focus. */
static void
set_items (LoamTrashList *self, GPtrArray *items)
{
  guint kept = 0;

  while (kept < MIN (self->n_rows, items->len)
         && look_alike (self->items->pdata[kept], items->pdata[kept]))
    kept++;
  loam_list_box_truncate (self->list, kept);
  self->n_rows = kept;
  g_clear_pointer (&self->items, g_ptr_array_unref);
  self->items = g_ptr_array_ref (items);
  add_rows (self);
  gtk_widget_set_visible (self->filled_page, items->len > 0);
  gtk_widget_set_visible (self->empty_page, items->len == 0);
}

static void
listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamTrashList) self = data;
  g_autoptr (GPtrArray) items = loam_finish_or_toast (self, result);

  if (loam_widget_is_gone (self))
    return;
  self->listing = FALSE;
  if (items)
    set_items (self, items);
  if (self->stale)
    loam_trash_list_refresh (self);
}

void
loam_trash_list_refresh (LoamTrashList *self)
{
  self->stale = self->listing;
  if (self->listing)
    return;
  self->listing = TRUE;
  loam_session_list_trash (self->session, self->items, listed, g_object_ref (self));
}

static void
edge_reached (LoamTrashList *self, GtkPositionType edge)
{
  if (edge != GTK_POS_BOTTOM || self->n_rows < self->limit)
    return;
  self->limit += PAGE_SIZE;
  add_rows (self);
  loam_trash_list_refresh (self);
}

static void
row_activated (LoamTrashList *self, GtkListBoxRow *row)
{
  loam_past_window_show_trashed (GTK_WIDGET (self), self->session,
                                 self->items->pdata[gtk_list_box_row_get_index (row)]);
}

static void
brought_back (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) self = data;

  loam_finish_or_toast (self, result);
}

static void
put_back (GtkWidget *widget, const char *name, GVariant *card)
{
  loam_session_bring_back (LOAM_TRASH_LIST (widget)->session, g_variant_get_int64 (card), 0,
                           brought_back, g_object_ref (widget));
}

static void
empty (GtkWidget *widget, const char *name, GVariant *parameter)
{
  loam_session_empty_trash (LOAM_TRASH_LIST (widget)->session);
}

static void
loam_trash_list_finalize (GObject *object)
{
  g_clear_pointer (&LOAM_TRASH_LIST (object)->items, g_ptr_array_unref);
  G_OBJECT_CLASS (loam_trash_list_parent_class)->finalize (object);
}

static void
loam_trash_list_class_init (LoamTrashListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_trash_list_finalize;
  loam_widget_class_set_template (widget_class, "/history/trash-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamTrashList, filled_page);
  gtk_widget_class_bind_template_child (widget_class, LoamTrashList, list);
  gtk_widget_class_bind_template_child (widget_class, LoamTrashList, empty_page);
  gtk_widget_class_bind_template_callback (widget_class, edge_reached);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_install_action (widget_class, "trash.put-back", "x", put_back);
  gtk_widget_class_install_action (widget_class, "trash.empty", NULL, empty);
}

static void
loam_trash_list_init (LoamTrashList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->limit = PAGE_SIZE;
}

LoamTrashList *
loam_trash_list_new (LoamSession *session)
{
  LoamTrashList *self = g_object_new (LOAM_TYPE_TRASH_LIST, NULL);

  self->session = session;
  return self;
}
