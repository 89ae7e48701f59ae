#include "view/table-filter.h"

#include "loam-locale.h"

#include <glib/gi18n.h>

struct _LoamTableFilter {
  GtkBox parent_instance;
  GtkEditable *entry;
  GtkLabel *count;
  LoamPart *table;
  char *known;     /* The filter of the last node. */
  GPtrArray *sent; /* What was typed and has yet to come back in a node, the oldest first. */
};

G_DEFINE_FINAL_TYPE (LoamTableFilter, loam_table_filter, GTK_TYPE_BOX)

static void
on_changed (LoamTableFilter *self)
{
  const char *text = gtk_editable_get_text (self->entry);

  g_object_set (self->entry, "secondary-icon-name", *text ? "edit-clear-symbolic" : NULL,
                "secondary-icon-tooltip-text", *text ? _ ("Clear") : NULL, NULL);
  if (!self->table || self->table->quiet)
    return;
  g_ptr_array_add (self->sent, g_strdup (text));
  loam_part_take_lead (self->table);
  loam_part_emit (self->table, LOAM_INPUT_FILTER, g_variant_new_string (text));
}

static void
clear (LoamTableFilter *self)
{
  gtk_editable_set_text (self->entry, "");
}

/* This does nothing in a plain table, which has no cursor. */
static gboolean
go_to_rows (LoamTableFilter *self)
{
  return gtk_widget_activate_action (GTK_WIDGET (self), "records.first", NULL);
}

/* A GtkSearchEntry would take Escape even when it is empty, and the key could not leave the card.
 */
static gboolean
on_key_pressed (LoamTableFilter *self, guint key)
{
  if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
    return go_to_rows (self);
  if (key != GDK_KEY_Escape || *gtk_editable_get_text (self->entry) == '\0')
    return GDK_EVENT_PROPAGATE;
  clear (self);
  return GDK_EVENT_STOP;
}

/* A node that only echoes what was typed may be older than the entry's text. */
static void
follow_filter (LoamTableFilter *self, const char *filter)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (self->sent, filter, g_str_equal, &index)) {
    g_ptr_array_remove_range (self->sent, 0, index + 1);
  } else if (g_strcmp0 (filter, self->known) != 0) {
    g_ptr_array_set_size (self->sent, 0);
    gtk_editable_set_text (self->entry, filter);
  }
  g_free (self->known);
  self->known = g_strdup (filter);
}

static char *
format_count (guint count)
{
  g_autofree char *plain = g_strdup_printf ("%u", count);

  return loam_locale_format_number (plain, TRUE);
}

static char *
describe_count (const LoamView *node)
{
  g_autofree char *all = format_count (node->rows.all);
  g_autofree char *matching = format_count (node->rows.total);

  if (!loam_view_is_filtered (node))
    return g_strdup_printf (ngettext ("%s row", "%s rows", node->rows.all), all);
  if (node->rows.is_filtering)
    return g_strdup (_ ("Filtering…"));
  /* Translators: how many rows of a table match its filter, and how many it has. */
  return g_strdup_printf (C_ ("rows", "%s of %s"), matching, all);
}

void
loam_table_filter_update (LoamTableFilter *self)
{
  const LoamView *node = self->table->node;
  g_autofree char *count = describe_count (node);

  follow_filter (self, node->rows.filter ? node->rows.filter : "");
  gtk_label_set_text (self->count, count);
  /* It stays for the user who has just emptied it, even if the table has since become short. */
  gtk_widget_set_visible (GTK_WIDGET (self),
                          node->rows.filter || gtk_widget_get_focus_child (GTK_WIDGET (self)));
}

static void
loam_table_filter_finalize (GObject *object)
{
  LoamTableFilter *self = LOAM_TABLE_FILTER (object);

  g_free (self->known);
  g_ptr_array_unref (self->sent);
  G_OBJECT_CLASS (loam_table_filter_parent_class)->finalize (object);
}

static void
loam_table_filter_class_init (LoamTableFilterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_table_filter_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/loam/view/table-filter.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamTableFilter, entry);
  gtk_widget_class_bind_template_child (widget_class, LoamTableFilter, count);
  gtk_widget_class_bind_template_callback (widget_class, clear);
  gtk_widget_class_bind_template_callback (widget_class, go_to_rows);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
loam_table_filter_init (LoamTableFilter *self)
{
  self->sent = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
}

/* The entry can outlive the table's widget while it has the focus. */
static void
forget_table (LoamTableFilter *self)
{
  self->table = NULL;
}

GtkWidget *
loam_table_filter_new (LoamPart *table)
{
  LoamTableFilter *self = g_object_new (LOAM_TYPE_TABLE_FILTER, NULL);

  self->table = table;
  g_signal_connect_object (table->widget, "destroy", G_CALLBACK (forget_table), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
