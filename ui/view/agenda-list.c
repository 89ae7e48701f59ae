/* The list of all the events of a day, for when some of them have no room. */

#include "base/compat.h"
#include "base/util.h"
#include "view/agenda-sheet.h"

#include <glib/gi18n.h>

/* The list shows the events as they were when it opened. */
typedef struct {
  LoamAgendaSheet *sheet;
  LoamView *node;
  GArray *indices;
  gint64 day;
} Day;

static void
day_free (gpointer data)
{
  Day *day = data;

  loam_view_unref (day->node);
  g_array_unref (day->indices);
  g_free (day);
}

static void
tint_label (GtkLabel *label, GdkRGBA color)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes,
                          pango_attr_foreground_new ((guint16) (color.red * G_MAXUINT16),
                                                     (guint16) (color.green * G_MAXUINT16),
                                                     (guint16) (color.blue * G_MAXUINT16)));
  gtk_label_set_attributes (label, attributes);
}

static void
on_bind (Day *day, GtkListItem *item)
{
  guint index = g_array_index (day->indices, guint, gtk_list_item_get_position (item));
  LoamAgendaEvent event = loam_agenda_get_event (day->node, index);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/loam/view/agenda-row.ui");
  g_autofree char *times = loam_agenda_show_times (&event);
  g_autofree char *start = loam_agenda_show_time (event.start, LOAM_SHOW_TIME);

  tint_label (loam_builder_get (builder, "dot"), loam_agenda_color_of (day->sheet, &event));
  gtk_label_set_label (loam_builder_get (builder, "title"), event.title);
  gtk_label_set_label (loam_builder_get (builder, "time"),
                       event.is_all_day || event.start < day->day ? "" : start);
  gtk_widget_set_tooltip_text (loam_builder_get (builder, "root"), times);
  gtk_list_item_set_child (item, loam_builder_get (builder, "root"));
  loam_compat_name_list_item (item, event.title, times);
}

/* The event becomes the current one, which brings it into sight, where it can be moved. */
static void
on_activate (Day *day, guint position)
{
  LoamAgendaSheet *self = day->sheet;
  guint index = g_array_index (day->indices, guint, position);
  LoamAgendaEvent event = loam_agenda_get_event (day->node, index);

  gtk_popover_popdown (GTK_POPOVER (self->list));
  self->current = loam_agenda_sheet_find (self, &event, index);
  self->more = 0;
  loam_agenda_sheet_reveal (self);
  if (self->current != LOAM_NO_EVENT)
    loam_agenda_activate (self);
}

static void
on_closed (LoamAgendaSheet *self)
{
  if (self->marker && gtk_widget_get_mapped (self->marker))
    loam_agenda_sheet_take_focus (self);
}

static void
fill_list (GtkListView *list, Day *day)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkStringList *rows = gtk_string_list_new (NULL);
  g_autoptr (GtkNoSelection) model = NULL;

  for (guint i = 0; i < day->indices->len; i++)
    gtk_string_list_append (rows, "");
  model = gtk_no_selection_new (G_LIST_MODEL (rows));
  g_object_set_data_full (G_OBJECT (list), "loam-day", day, day_free);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), day);
  g_signal_connect_swapped (list, "activate", G_CALLBACK (on_activate), day);
  gtk_list_view_set_factory (list, factory);
  gtk_list_view_set_model (list, GTK_SELECTION_MODEL (model));
}

void
loam_agenda_show_list (LoamAgendaSheet *self, const LoamPiece *more)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/loam/view/agenda-list.ui");
  g_autofree char *heading =
      loam_agenda_show_time (more->first_day, LOAM_SHOW_WEEKDAY | LOAM_SHOW_DATE);
  graphene_rect_t area = loam_agenda_sheet_mirror (self, more->area);
  GdkRectangle point = { (int) (area.origin.x + area.size.width / 2),
                         (int) CLAMP (area.origin.y + self->line_height, 0, self->height - 1), 1,
                         1 };
  Day day = { self, loam_view_ref (self->node),
              loam_agenda_sheet_list (self, more->first_day, more->first_day + LOAM_DAY),
              more->first_day };

  gtk_label_set_label (loam_builder_get (builder, "heading"), heading);
  loam_widget_set_accessible_label (loam_builder_get (builder, "list"), heading);
  fill_list (loam_builder_get (builder, "list"), g_memdup2 (&day, sizeof day));
  g_clear_pointer (&self->list, gtk_widget_unparent);
  self->list = loam_builder_get (builder, "root");
  gtk_widget_set_parent (self->list, GTK_WIDGET (self));
  g_signal_connect_swapped (self->list, "closed", G_CALLBACK (on_closed), self);
  loam_compat_close_when_unmapped (self->list);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->list), &point);
  gtk_popover_popup (GTK_POPOVER (self->list));
}
