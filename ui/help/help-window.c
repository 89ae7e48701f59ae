#include "help/help-window.h"

#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/labels.h"
#include "base/util.h"
#include "help/manual.h"
#include "view/markdown.h"
#include "view/view-host.h"

/* The room that is left above a heading that a link leads to. */
#define HEADING_MARGIN 12

/* Where the reader was when they followed a link. */
typedef struct {
  char *page;
  double scrolled;
} Place;

struct _LoamHelpWindow {
  AdwWindow parent_instance;
  GtkWidget *header_bar;
  AdwWindowTitle *title;
  GtkWidget *content;
  GtkListBox *contents;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;

  char *page;
  GHashTable *headings; /* The page's labels, by anchor. */
  GArray *trail;        /* Of Place, the latest last. */

  /* Where to scroll once the page is laid out: to the heading, or else that far. */
  GtkWidget *target;
  double target_offset;
  gboolean is_scroll_due;
};

G_DEFINE_FINAL_TYPE (LoamHelpWindow, loam_help_window, ADW_TYPE_WINDOW)

/* Scrolling */

static gboolean
scroll_to_target (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LoamHelpWindow *self = LOAM_HELP_WINDOW (widget);
  graphene_rect_t bounds;

  if (gtk_widget_get_width (adw_clamp_get_child (self->clamp)) == 0)
    return G_SOURCE_CONTINUE;
  if (self->target && gtk_widget_compute_bounds (self->target, GTK_WIDGET (self->clamp), &bounds))
    self->target_offset = bounds.origin.y - HEADING_MARGIN;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                            self->target_offset);
  self->is_scroll_due = FALSE;
  return G_SOURCE_REMOVE;
}

static void
scroll_to (LoamHelpWindow *self, GtkWidget *heading, double offset)
{
  self->target = heading;
  self->target_offset = offset;
  if (!self->is_scroll_due)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_target, NULL, NULL);
  self->is_scroll_due = TRUE;
}

/* Pages */

static void go_to (LoamHelpWindow *self, const char *address);

/* GTK opens an address with a scheme, which is outside the manual. */
static gboolean
link_activated (LoamHelpWindow *self, const char *link, GtkLabel *label)
{
  if (g_uri_peek_scheme (link))
    return FALSE;

  g_autofree char *address = loam_manual_resolve (self->page, link);

  go_to (self, address);
  return TRUE;
}

static void
label_made (GtkLabel *label, guint level, gpointer data)
{
  LoamHelpWindow *self = data;
  const char *style = level == 1 ? "title-1" : level == 2 ? "title-3" : "heading";

  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (link_activated), self);
  if (level == 0)
    return;
  gtk_widget_set_css_classes (GTK_WIDGET (label), (const char *[]){ style, NULL });
  g_hash_table_insert (self->headings, loam_manual_make_anchor (gtk_label_get_text (label)), label);
}

static GtkWidget *
picture_new (const char *source, gpointer data)
{
  g_autofree char *name = loam_manual_resolve (LOAM_HELP_WINDOW (data)->page, source);
  g_autofree char *path = g_strconcat (LOAM_MANUAL_RESOURCES, name, NULL);

  return g_resources_get_info (path, 0, NULL, NULL, NULL) ? gtk_picture_new_for_resource (path)
                                                          : NULL;
}

/* The list's own selection would follow the focus, and so leave the page that is shown. */
static void
mark_row_of_page (LoamHelpWindow *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->contents, i)); i++)
    if (g_str_equal (gtk_widget_get_name (GTK_WIDGET (row)), self->page))
      gtk_widget_set_state_flags (GTK_WIDGET (row), GTK_STATE_FLAG_SELECTED, FALSE);
    else
      gtk_widget_unset_state_flags (GTK_WIDGET (row), GTK_STATE_FLAG_SELECTED);
}

static gboolean
drop_widget (gpointer widget)
{
  g_object_unref (widget);
  return G_SOURCE_REMOVE;
}

static void
show_page (LoamHelpWindow *self, const char *page, const char *text)
{
  static const LoamMarkdownPage callbacks = { label_made, picture_new };
  g_autofree char *title = loam_manual_dup_title (page);
  GtkWidget *old = adw_clamp_get_child (self->clamp);

  /* The label whose link was clicked is still handling that click. */
  if (old)
    g_idle_add (drop_widget, g_object_ref (old));
  gtk_widget_grab_focus (GTK_WIDGET (self->clamp));
  loam_set_string (&self->page, page);
  g_hash_table_remove_all (self->headings);
  adw_clamp_set_child (self->clamp, loam_markdown_page_new (text, &callbacks, self));
  adw_window_title_set_subtitle (self->title, title);
  mark_row_of_page (self);
}

static void
update_back (LoamHelpWindow *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.back", self->trail->len > 0);
}

static void
go_to (LoamHelpWindow *self, const char *address)
{
  g_auto (GStrv) parts = g_strsplit (address, "#", 2);
  g_autofree char *text = parts[0] ? loam_manual_read (parts[0]) : NULL;
  double scrolled = gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller));

  if (!text)
    return;
  if (self->page)
    g_array_append_vals (self->trail, &(Place){ g_strdup (self->page), scrolled }, 1);
  if (g_strcmp0 (self->page, parts[0]) != 0)
    show_page (self, parts[0], text);
  scroll_to (self, parts[1] ? g_hash_table_lookup (self->headings, parts[1]) : NULL, 0);
  update_back (self);
}

static void
go_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LoamHelpWindow *self = LOAM_HELP_WINDOW (widget);
  const Place *place = &g_array_index (self->trail, Place, self->trail->len - 1);
  g_autofree char *text = loam_manual_read (place->page);

  show_page (self, place->page, text);
  scroll_to (self, NULL, place->scrolled);
  g_array_set_size (self->trail, self->trail->len - 1);
  update_back (self);
}

/* The list of pages */

static void
row_activated (LoamHelpWindow *self, GtkWidget *row)
{
  go_to (self, gtk_widget_get_name (row));
}

static void
add_rows (LoamHelpWindow *self, const char *folder, const char *heading)
{
  g_auto (GStrv) pages = loam_manual_list_pages (folder);
  GtkWidget *header = g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0f, NULL);

  gtk_widget_add_css_class (header, "caption-heading");
  for (guint i = 0; pages[i]; i++) {
    g_autofree char *title = loam_manual_dup_title (pages[i]);
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0f, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "name", pages[i], "child", label, NULL);

    loam_label_offer_whole_text (label);
    loam_widget_set_accessible_label (row, title);
    gtk_list_box_append (self->contents, row);
    if (i == 0)
      g_object_set_data_full (G_OBJECT (row), "header", g_object_ref_sink (header), g_object_unref);
  }
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  gtk_list_box_row_set_header (row, g_object_get_data (G_OBJECT (row), "header"));
}

/* The window */

static void
clear_place (gpointer place)
{
  g_free (((Place *) place)->page);
}

static void
loam_help_window_finalize (GObject *object)
{
  LoamHelpWindow *self = LOAM_HELP_WINDOW (object);

  g_free (self->page);
  g_hash_table_unref (self->headings);
  g_array_unref (self->trail);
  G_OBJECT_CLASS (loam_help_window_parent_class)->finalize (object);
}

static void
loam_help_window_class_init (LoamHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_help_window_finalize;
  loam_widget_class_set_template (widget_class, "/help/help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamHelpWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, LoamHelpWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LoamHelpWindow, content);
  gtk_widget_class_bind_template_child (widget_class, LoamHelpWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, LoamHelpWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, LoamHelpWindow, clamp);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_install_action (widget_class, "help.back", NULL, go_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
loam_help_window_init (LoamHelpWindow *self)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  self->headings = loam_text_table_new ();
  self->trail = loam_array_new (sizeof (Place), clear_place);
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_window_set_content (ADW_WINDOW (self),
                          loam_compat_toolbar_view_new (self->header_bar, self->content));
  loam_view_load_style (gtk_widget_get_display (GTK_WIDGET (self)));
  /* A modal dialog blocks only the windows of its own group. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_list_box_set_header_func (self->contents, update_header, NULL, NULL);
  add_rows (self, "guide", _ ("Guide"));
  add_rows (self, "reference", _ ("Reference"));
  gtk_list_box_invalidate_headers (self->contents);
  go_to (self, LOAM_MANUAL_START);
}

void
loam_help_window_show (GtkApplication *application, const char *address)
{
  LoamHelpWindow *self = NULL;

  for (GList *l = gtk_application_get_windows (application); l; l = l->next)
    if (LOAM_IS_HELP_WINDOW (l->data))
      self = l->data;
  if (!self)
    self = g_object_new (LOAM_TYPE_HELP_WINDOW, "application", application, NULL);
  if (address)
    go_to (self, address);
  gtk_window_present (GTK_WINDOW (self));
}
