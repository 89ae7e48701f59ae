/* The grid's widget and part, and its cursor. */
#include "view/records.h"

#include "base/util.h"
#include "view/form.h"
#include "view/group.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (LoamRecords, loam_records, GTK_TYPE_WIDGET)

const LoamView *
records_node (LoamRecords *self)
{
  return self->part->node;
}

static guint
count_rows (const LoamView *node)
{
  return loam_records_get_table (node) ? loam_records_get_table (node)->rows.total : 0;
}

guint
records_count_rows (LoamRecords *self)
{
  return count_rows (records_node (self));
}

guint
records_count_columns (LoamRecords *self)
{
  const LoamView *table = loam_records_get_table (records_node (self));

  return table ? table->n_strings : 0;
}

const char *
records_title (LoamRecords *self, guint column)
{
  return column < records_count_columns (self)
             ? loam_view_shown_strings (loam_records_get_table (records_node (self)))[column]
             : "";
}

/* ---- The cursor ---- */

LoamColumnType
records_current_type (LoamRecords *self)
{
  return loam_records_column_type (records_node (self), self->at.column);
}

gboolean
records_is_in_new_row (LoamRecords *self)
{
  return self->at.row >= records_count_rows (self);
}

LoamCellRange
records_selection (LoamRecords *self)
{
  RecordsCell a = self->at, b = self->anchor;
  LoamCellRange range = { MIN (a.row, b.row), MIN (a.column, b.column) };

  range.n_rows = MAX (a.row, b.row) - range.row + 1;
  range.n_columns = MAX (a.column, b.column) - range.column + 1;
  if (self->has_whole_rows) {
    range.column = 0;
    range.n_columns = records_count_columns (self);
  }
  return range;
}

static const char *
read_cell (LoamRecords *self)
{
  const LoamView *cell = loam_records_get_cell (records_node (self), self->at.row, self->at.column);

  if (!cell)
    return "";
  if (cell->kind == LOAM_VIEW_CHECKBOX)
    return cell->value != 0 ? _ ("Yes") : _ ("No");
  if (cell->label)
    return cell->label;
  if (records_current_type (self) == LOAM_COLUMN_RATING && cell->text)
    return cell->text;
  return loam_view_shown_text (cell);
}

static void
name_cursor (LoamRecords *self)
{
  const char *title = records_title (self, self->at.column);
  g_autofree char *name =
      records_is_in_new_row (self)
          /* Translators: a cell, for screen readers; %s is the title of its column. */
          ? g_strdup_printf (_ ("%s, new record"), title)
          /* Translators: the same, with the number of its row and its contents. */
          : g_strdup_printf (_ ("%s, row %u: %s"), title, self->at.row + 1, read_cell (self));

  loam_widget_set_accessible_label (self->cursor, name);
}

void
records_refresh (LoamRecords *self)
{
  name_cursor (self);
  records_update_new_row (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A selection of several rows never takes in the new one. */
static void
clamp_cursor (LoamRecords *self)
{
  guint n_rows = records_count_rows (self), last = MAX (records_count_columns (self), 1) - 1;
  guint last_row = self->at.row == self->anchor.row ? n_rows : MAX (n_rows, 1) - 1;

  self->at = (RecordsCell){ MIN (self->at.row, last_row), MIN (self->at.column, last) };
  self->anchor = (RecordsCell){ MIN (self->anchor.row, last_row), MIN (self->anchor.column, last) };
}

void
records_move_to (LoamRecords *self, gint64 row, gint64 column, gboolean extends)
{
  self->at = (RecordsCell){ CLAMP (row, 0, G_MAXINT), CLAMP (column, 0, G_MAXINT) };
  if (!extends) {
    self->anchor = self->at;
    self->has_whole_rows = FALSE;
  }
  self->return_column = -1;
  clamp_cursor (self);
  records_refresh (self);
  records_reveal (self);
}

void
records_say (LoamRecords *self, const char *reason)
{
  if (!reason && !gtk_widget_get_visible (self->reason))
    return;

  gtk_label_set_text (GTK_LABEL (self->reason), reason ? reason : "");
  gtk_widget_set_visible (self->reason, reason != NULL);
  loam_widget_set_css_class (self->entry, "error", reason != NULL);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_STATE_INVALID,
                               reason ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                               -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->edit ? self->entry : self->cursor),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, reason ? reason : "", -1);
}

/* ---- The focus ---- */

void
records_take_focus (LoamRecords *self)
{
  if (!self->edit || records_is_busy (self))
    gtk_widget_grab_focus (self->cursor);
  else if (!loam_widget_contains_focus (self->entry))
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
}

static void
follow_focus (gpointer data)
{
  LoamRecords *self = data;

  self->focus_idle = 0;
  records_refresh (self);
  if (records_is_busy (self))
    return;
  if (self->edit && !loam_widget_contains_focus (self->entry)
      && !gtk_widget_get_visible (self->reason)) {
    records_commit (self);
  } else if (!self->edit && !loam_widget_contains_focus (GTK_WIDGET (self))) {
    records_say (self, NULL);
    if (self->is_holding)
      records_ask (self, LOAM_RECORDS_RELEASE, NULL, NULL);
    self->is_holding = FALSE;
  }
}

/* Later, since the focus also leaves for a moment when a scroller moves the grid. */
void
records_check_focus (LoamRecords *self)
{
  if (!self->focus_idle && self->body)
    self->focus_idle = g_idle_add_once (follow_focus, self);
}

static void
watch_focus (LoamRecords *self, GtkWidget *widget)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (focus, "notify::contains-focus", G_CALLBACK (records_check_focus), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, focus);
}

/* ---- The part ---- */

/* Where the record of an old row is now, if that can be told. */
static guint
follow_row (const LoamView *old, const LoamView *node, guint row)
{
  const LoamView *was = loam_records_get_row (old, row), *is = loam_records_get_row (node, row);
  const LoamView *table = loam_records_get_table (node);

  if (row >= count_rows (old))
    return count_rows (node);
  if (!was || !table || (is && g_strcmp0 (was->id, is->id) == 0))
    return row;
  for (guint i = 0; i < table->n_children; i++)
    if (g_strcmp0 (was->id, table->children[i]->id) == 0)
      return table->rows.first + i;
  return row;
}

/* A range that no longer holds the same rows shrinks to the cursor, lest Delete hit others. */
static void
follow_cursor (LoamRecords *self, const LoamView *old)
{
  const LoamView *node = records_node (self);
  const LoamView *was = loam_records_get_table (old), *is = loam_records_get_table (node);
  guint row = follow_row (old, node, self->at.row);

  if (row != self->at.row || count_rows (old) != count_rows (node)
      || (was && is && was->rows.sort != is->rows.sort)) {
    self->at.row = row;
    self->anchor = self->at;
    self->has_whole_rows = FALSE;
  }
  clamp_cursor (self);
}

LoamPart *
records_form (LoamRecords *self)
{
  GtkWidget *last = gtk_widget_get_last_child (gtk_widget_get_last_child (self->body));
  LoamPart *part = last ? loam_part_of (last) : NULL;

  return part && part->node->kind == LOAM_VIEW_FORM ? part : NULL;
}

/* A record opens at the field of the cell that the cursor was on. */
static void
focus_form (LoamRecords *self)
{
  LoamPart *form = records_form (self);

  if (form && !loam_form_focus_field (form, records_title (self, self->at.column)))
    gtk_widget_child_focus (form->widget, GTK_DIR_TAB_FORWARD);
}

/* The table stays, hidden, so that it is scrolled as before when the form closes. */
static void
swap_form (LoamRecords *self, gboolean had_focus)
{
  GtkWidget *table = gtk_widget_get_first_child (self->body);
  GtkWidget *form = gtk_widget_get_next_sibling (table);

  if (gtk_widget_get_visible (table) == !form)
    return;
  if (!form)
    gtk_widget_set_visible (self->cursor, TRUE);
  if (had_focus && !form)
    gtk_widget_grab_focus (self->cursor);
  else if (had_focus)
    focus_form (self);
  gtk_widget_set_visible (table, !form);
  gtk_widget_set_visible (self->cursor, !form);
}

static void
update_records (LoamPart *part, const LoamView *old)
{
  LoamRecords *self = LOAM_RECORDS (part->widget);
  gboolean had_focus = loam_widget_contains_focus (part->widget);
  const LoamView *table = loam_records_get_table (part->node);

  /* The focus must not be lost with the form, or the canvas would take the next keys. */
  if (had_focus && old && old->n_children > part->node->n_children) {
    gtk_widget_set_visible (self->cursor, TRUE);
    gtk_widget_grab_focus (self->cursor);
  }
  loam_fill_box (part, self->body, GTK_ORIENTATION_VERTICAL);
  if (table)
    swap_form (self, had_focus);
  if (old)
    follow_cursor (self, old);
  gtk_widget_set_sensitive (
      part->widget, !((part->node->flags | (table ? table->flags : 0)) & LOAM_VIEW_DISABLED));
  g_ptr_array_set_size (self->new_texts, (int) records_count_columns (self));
  records_refresh (self);
}

static GtkWidget *
build_records (LoamPart *part)
{
  LoamRecords *self = g_object_new (LOAM_TYPE_RECORDS, NULL);

  self->part = part;
  return GTK_WIDGET (self);
}

const LoamPartClass loam_records_class = { build_records, update_records };

/* ---- The widget ---- */

static void
loam_records_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (LOAM_RECORDS (widget)->body, orientation, for_size, minimum, natural, NULL,
                      NULL);
}

static GtkSizeRequestMode
loam_records_get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (LOAM_RECORDS (widget)->body);
}

static void
loam_records_compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  *hexpand = gtk_widget_compute_expand (LOAM_RECORDS (widget)->body, GTK_ORIENTATION_HORIZONTAL);
  *vexpand = gtk_widget_compute_expand (LOAM_RECORDS (widget)->body, GTK_ORIENTATION_VERTICAL);
}

static void
loam_records_dispose (GObject *object)
{
  LoamRecords *self = LOAM_RECORDS (object);

  self->body = NULL;
  records_drop_input (self);
  g_clear_handle_id (&self->poll, g_source_remove);
  g_clear_handle_id (&self->layout_idle, g_source_remove);
  g_clear_handle_id (&self->focus_idle, g_source_remove);
  g_clear_pointer (&self->command, loam_view_event_unref);
  g_clear_pointer (&self->copying, loam_view_event_unref);
  g_clear_pointer (&self->edit, loam_view_event_unref);
  if (self->input_method)
    gtk_im_context_set_client_widget (self->input_method, NULL);
  g_clear_object (&self->input_method);
  loam_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->new_row);
  G_OBJECT_CLASS (loam_records_parent_class)->dispose (object);
}

static void
loam_records_finalize (GObject *object)
{
  LoamRecords *self = LOAM_RECORDS (object);

  g_free (self->original);
  g_strfreev (self->offered);
  g_ptr_array_unref (self->new_texts);
  g_ptr_array_unref (self->copied);
  G_OBJECT_CLASS (loam_records_parent_class)->finalize (object);
}

static void
loam_records_class_init (LoamRecordsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_records_dispose;
  G_OBJECT_CLASS (klass)->finalize = loam_records_finalize;
  widget_class->measure = loam_records_measure;
  widget_class->get_request_mode = loam_records_get_request_mode;
  widget_class->compute_expand = loam_records_compute_expand;
  widget_class->size_allocate = records_allocate;
  widget_class->snapshot = records_snapshot;
  g_type_ensure (LOAM_TYPE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/loam/view/records.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamRecords, cursor);
  gtk_widget_class_bind_template_child (widget_class, LoamRecords, entry);
  gtk_widget_class_bind_template_child (widget_class, LoamRecords, reason);
  gtk_widget_class_set_css_name (widget_class, "viewrecords");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  records_install_actions (widget_class);
}

static void
loam_records_init (LoamRecords *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  loam_widget_set_accessible_label (GTK_WIDGET (self), _ ("Records"));
  self->body = loam_group_new_box (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_insert_after (self->body, GTK_WIDGET (self), NULL);
  self->new_row = g_object_ref_sink (records_new_row_new (self));
  self->new_texts = g_ptr_array_new_with_free_func (g_free);
  self->copied = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  self->return_column = -1;
  records_init_input (self);
  records_init_editor (self);
  watch_focus (self, GTK_WIDGET (self));
  watch_focus (self, self->cursor);
  watch_focus (self, self->entry);
}
