#include "ide/inspector/object-view.h"

#include <glib/gi18n.h>

#include "base/util.h"
#include "ide/inspector/slot-list.h"

struct _LoamObjectView {
  AdwBin parent_instance;
  GtkScrolledWindow *scroller;
  GtkLabel *summary;
  LoamSlotList *slots;
  GtkWidget *contents_header;
  GtkLabel *extent;
  GtkWidget *pager;
  GtkEditable *position;
  LoamSlotList *elements;
  GtkLabel *text;

  int n_slots;
  gsize size, first, page_size;
};

static guint page_wanted_signal;

G_DEFINE_FINAL_TYPE (LoamObjectView, loam_object_view, ADW_TYPE_BIN)

/* Setting even the same text would take away what the user has selected in it. */
static void
set_text (GtkLabel *label, const char *text)
{
  gboolean has_text = text && *text != '\0';

  if (has_text && !g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), has_text);
}

static char *
describe_extent (const LoamInspection *inspection)
{
  gulong size = inspection->size;
  gulong first = inspection->first;

  if (size > inspection->page_size)
    /* Translators: which part of a collection is shown, as in "51–100 of 2000". */
    return g_strdup_printf (_ ("%lu–%lu of %lu"), first + 1,
                            MIN (first + inspection->page_size, size), size);
  if (inspection->text)
    return g_strdup_printf (ngettext ("%lu character", "%lu characters", size), size);
  return g_strdup_printf (ngettext ("%lu element", "%lu elements", size), size);
}

static void
show_pager (LoamObjectView *self, const LoamInspection *inspection)
{
  g_autofree char *extent = describe_extent (inspection);

  self->size = inspection->size;
  self->first = inspection->first;
  self->page_size = inspection->page_size;
  set_text (self->extent, extent);
  gtk_widget_set_visible (self->contents_header, inspection->has_contents);
  gtk_widget_set_visible (self->pager, self->size > self->page_size);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.previous", self->first > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.next",
                                 self->first + self->page_size < self->size);
}

/* A string needs none above its own text, and a block's is its whole source. */
static const char *
choose_summary (const LoamInspection *inspection)
{
  if (!inspection->text)
    return inspection->summary;
  return inspection->has_contents ? NULL : inspection->text;
}

void
loam_object_view_show (LoamObjectView *self, LoamHandle *object, const LoamInspection *inspection)
{
  if (inspection->first != self->first)
    loam_slot_list_clear (self->elements);
  self->n_slots = (int) inspection->slots->len;
  set_text (self->summary, choose_summary (inspection));
  set_text (self->text, inspection->has_contents ? inspection->text : NULL);
  loam_slot_list_show (self->slots, object, inspection->slots);
  loam_slot_list_show (self->elements, object, inspection->elements);
  show_pager (self, inspection);
}

void
loam_object_view_clear (LoamObjectView *self)
{
  set_text (self->summary, NULL);
  set_text (self->text, NULL);
  loam_slot_list_clear (self->slots);
  loam_slot_list_clear (self->elements);
  gtk_widget_set_visible (self->contents_header, FALSE);
  gtk_editable_set_text (self->position, "");
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

int
loam_object_view_get_focused_row (LoamObjectView *self)
{
  int element = loam_slot_list_get_focused_row (self->elements);

  return element >= 0 ? self->n_slots + element
                      : MAX (loam_slot_list_get_focused_row (self->slots), 0);
}

void
loam_object_view_focus_row (LoamObjectView *self, int row)
{
  if (!loam_slot_list_focus_row (self->slots, row)
      && !loam_slot_list_focus_row (self->elements, row - self->n_slots))
    gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
}

static void
turn_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamObjectView *self = LOAM_OBJECT_VIEW (widget);
  guint64 position = g_str_equal (action, "page.next") ? self->first + self->page_size
                                                       : self->first - self->page_size;

  g_signal_emit (self, page_wanted_signal, 0, position);
}

static void
position_entered (LoamObjectView *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->position)));
  guint64 number;

  if (g_ascii_string_to_unsigned (text, 10, 1, G_MAXINT64, &number, NULL))
    g_signal_emit (self, page_wanted_signal, 0, number - 1);
  else
    gtk_widget_error_bell (GTK_WIDGET (self));
  gtk_editable_select_region (self->position, 0, -1);
}

static void
loam_object_view_class_init (LoamObjectViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  page_wanted_signal = loam_signal_new (klass, "page-wanted", G_TYPE_UINT64);
  gtk_widget_class_install_action (widget_class, "page.previous", NULL, turn_page);
  gtk_widget_class_install_action (widget_class, "page.next", NULL, turn_page);
  g_type_ensure (LOAM_TYPE_SLOT_LIST);
  loam_widget_class_set_template (widget_class, "/ide/inspector/object-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamObjectView, scroller);
  gtk_widget_class_bind_template_child (widget_class, LoamObjectView, summary);
  gtk_widget_class_bind_template_child (widget_class, LoamObjectView, slots);
  gtk_widget_class_bind_template_child (widget_class, LoamObjectView, contents_header);
  gtk_widget_class_bind_template_child (widget_class, LoamObjectView, extent);
  gtk_widget_class_bind_template_child (widget_class, LoamObjectView, pager);
  gtk_widget_class_bind_template_child (widget_class, LoamObjectView, position);
  gtk_widget_class_bind_template_child (widget_class, LoamObjectView, elements);
  gtk_widget_class_bind_template_child (widget_class, LoamObjectView, text);
  gtk_widget_class_bind_template_callback (widget_class, position_entered);
}

static void
loam_object_view_init (LoamObjectView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  loam_widget_unmirror_code (GTK_WIDGET (self));
}
