/* Sending the grid's commands and waiting for them, and the actions of its menu. */
#include "base/compat.h"
#include "base/util.h"
#include "view/records.h"

#include <glib/gi18n.h>

#define POLL_MILLISECONDS 2
/* A card that has left the screen gets no new tree, and must not keep the grid busy. */
#define TREE_PATIENCE (5 * G_TIME_SPAN_SECOND)
/* About 100,000 rows of a usual width. */
#define MAX_PASTED_BYTES (16 << 20)
#define CELLS_PER_READ 5000

/* ---- Commands ---- */

gboolean
records_is_busy (LoamRecords *self)
{
  return self->command || self->pasting;
}

static void
show_refusal (LoamRecords *self, const char *words)
{
  if (self->edit)
    records_refuse_edit (self);
  records_say (self, words ? words : _ ("That could not be done."));
  records_reveal (self);
}

static gboolean
awaits_tree (LoamRecords *self)
{
  LoamRecordsVerb verb = loam_records_command_get (self->command->value, NULL, NULL);

  if (self->answered_at == 0)
    self->answered_at = g_get_monotonic_time ();
  return (verb < LOAM_RECORDS_CHECK || verb >= LOAM_RECORDS_OPEN)
         && records_node (self)->value == self->sent_at_value
         && g_get_monotonic_time () < self->answered_at + TREE_PATIENCE;
}

static gboolean
on_poll (gpointer data)
{
  LoamRecords *self = data;
  gboolean is_pending = loam_view_event_is_pending (self->command);
  GVariant *answer = g_atomic_pointer_get (&self->command->answer);
  gboolean is_done = answer != NULL;

  if (is_done ? awaits_tree (self) : is_pending && !loam_view_event_has_failed (self->command))
    return G_SOURCE_CONTINUE;

  g_autoptr (LoamViewEvent) command = g_steal_pointer (&self->command);

  self->poll = 0;
  self->is_holding |= is_done && !loam_records_is_quiet (command);
  if (is_done && self->done)
    self->done (self, answer);
  if (!is_done) {
    records_skip_move (self);
    show_refusal (self, loam_view_event_get_refusal (command));
  }
  records_resume (self);
  records_check_focus (self);
  return G_SOURCE_REMOVE;
}

LoamViewEvent *
records_new_command (LoamRecords *self, LoamRecordsVerb verb, LoamCellRange range, GVariant *cells)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (loam_records_command_new (verb, range, cells));
  LoamView *root = loam_part_get_root (self->part);

  return root ? loam_view_event_new (root, records_node (self), LOAM_INPUT_ACTIVATE, value) : NULL;
}

void
records_send (LoamRecords *self, LoamViewEvent *command, RecordsDoneFunc done)
{
  g_autoptr (LoamViewEvent) owned = command;

  if (!command || !loam_part_get_root (self->part))
    return;
  self->command = g_steal_pointer (&owned);
  self->command->shows_refusal = TRUE;
  self->done = done;
  self->sent_at_value = records_node (self)->value;
  self->answered_at = 0;
  self->poll = g_timeout_add (POLL_MILLISECONDS, on_poll, self);
  loam_part_send (self->part, command);
}

void
records_ask (LoamRecords *self, LoamRecordsVerb verb, GVariant *cells, RecordsDoneFunc done)
{
  self->asked = records_selection (self);
  records_send (self, records_new_command (self, verb, self->asked, cells), done);
}

/* ---- The clipboard ---- */

static void
put_on_clipboard (LoamRecords *self, GVariant *cells)
{
  g_autofree char *text = loam_cells_to_text (cells, records_node (self), self->asked.column);
  char *html = loam_cells_to_html (cells, records_node (self), self->asked.column);
  g_autoptr (GBytes) bytes = g_bytes_new_take (html, strlen (html));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_union (
      (GdkContentProvider *[]){ gdk_content_provider_new_typed (G_TYPE_STRING, text),
                                gdk_content_provider_new_for_bytes ("text/html", bytes) },
      2);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
}

static void clear (LoamRecords *self);

/* A large range is read in pieces, all from one tree, since a handler has only a short time. */
static void
read_more (LoamRecords *self, GVariant *answer)
{
  LoamCellRange next = self->asked;

  for (gsize i = 0; answer && i < g_variant_n_children (answer); i++)
    g_ptr_array_add (self->copied, g_variant_get_child_value (answer, i));
  if (self->copied->len < next.n_rows && (!answer || g_variant_n_children (answer) > 0)) {
    next.row += self->copied->len;
    next.n_rows = MIN (next.n_rows - self->copied->len, CELLS_PER_READ / next.n_columns);
    records_send (self,
                  loam_view_event_new (self->copying->root, self->copying->node,
                                       LOAM_INPUT_ACTIVATE,
                                       loam_records_command_new (LOAM_RECORDS_READ, next, NULL)),
                  read_more);
    return;
  }

  g_autoptr (LoamViewEvent) aim = g_steal_pointer (&self->copying);
  g_autoptr (GVariant) cells = g_variant_ref_sink (g_variant_new_array (
      G_VARIANT_TYPE_STRING_ARRAY, (GVariant **) self->copied->pdata, self->copied->len));

  g_ptr_array_set_size (self->copied, 0);
  put_on_clipboard (self, cells);
  if (loam_records_command_get (aim->value, NULL, NULL) == LOAM_RECORDS_CLEAR)
    clear (self);
}

static void
start_copying (LoamRecords *self, LoamRecordsVerb purpose)
{
  self->asked = records_selection (self);
  g_clear_pointer (&self->copying, loam_view_event_unref);
  self->copying = records_new_command (self, purpose, self->asked, NULL);
  g_ptr_array_set_size (self->copied, 0);
  if (self->copying)
    read_more (self, NULL);
}

static void
copy (LoamRecords *self)
{
  start_copying (self, LOAM_RECORDS_READ);
}

static void
select_rows (LoamRecords *self, guint row, guint count)
{
  records_move_to (self, row + MAX (count, 1) - 1, self->at.column, FALSE);
  records_move_to (self, row, self->at.column, TRUE);
}

static void
after_delete (LoamRecords *self, GVariant *answer)
{
  select_rows (self, MIN (self->asked.row, MAX (records_count_rows (self), 1) - 1), 1);
}

static void
delete_rows (LoamRecords *self)
{
  records_ask (self, LOAM_RECORDS_DELETE, NULL, after_delete);
}

static void
clear (LoamRecords *self)
{
  if (self->has_whole_rows)
    delete_rows (self);
  else
    records_ask (self, LOAM_RECORDS_CLEAR, NULL, NULL);
}

static void
cut (LoamRecords *self)
{
  start_copying (self, LOAM_RECORDS_CLEAR);
}

static void
after_paste (LoamRecords *self, GVariant *answer)
{
  LoamCellRange range = self->asked;

  records_move_to (self, range.row + range.n_rows - 1, range.column + range.n_columns - 1, FALSE);
  records_move_to (self, range.row, range.column, TRUE);
}

/* One cell fills the whole selection. More are put at its corner. */
static void
paste_text (LoamRecords *self, const LoamViewEvent *aim, const char *text)
{
  GVariant *cells = loam_cells_from_text (text);
  g_autoptr (GVariant) first = g_variant_get_child_value (cells, 0);

  loam_records_command_get (aim->value, &self->asked, NULL);
  if (g_variant_n_children (cells) > 1 || g_variant_n_children (first) > 1) {
    self->asked.n_rows = g_variant_n_children (cells);
    self->asked.n_columns = g_variant_n_children (first);
  }
  records_send (
      self,
      loam_view_event_new (aim->root, aim->node, LOAM_INPUT_ACTIVATE,
                           loam_records_command_new (LOAM_RECORDS_PASTE, self->asked, cells)),
      after_paste);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamRecords) self = data;
  g_autoptr (LoamViewEvent) aim = g_steal_pointer (&self->pasting);
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (loam_widget_is_gone (self))
    return;
  if (!text || !g_utf8_validate (text, -1, NULL))
    records_say (self, _ ("There is no text to paste."));
  else if (strlen (text) > MAX_PASTED_BYTES)
    records_say (self, _ ("That is too much to paste at once. Add it as a file instead."));
  else
    paste_text (self, aim, text);
  records_resume (self);
}

static void
paste (LoamRecords *self)
{
  self->pasting = records_new_command (self, LOAM_RECORDS_PASTE, records_selection (self), NULL);
  if (self->pasting)
    gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL,
                                   on_clipboard_read, g_object_ref (self));
}

/* ---- The other actions ---- */

static void
after_duplicate (LoamRecords *self, GVariant *answer)
{
  select_rows (self, self->asked.row + self->asked.n_rows, self->asked.n_rows);
}

static void
duplicate (LoamRecords *self)
{
  records_ask (self, LOAM_RECORDS_DUPLICATE, NULL, after_duplicate);
}

static void
open_row (LoamRecords *self)
{
  records_move_to (self, self->at.row, self->at.column, FALSE);
  records_ask (self, LOAM_RECORDS_OPEN, NULL, NULL);
  self->is_holding = TRUE; /* If the form is saved. */
}

static void
open_new (LoamRecords *self)
{
  records_move_to (self, records_count_rows (self), 0, FALSE);
  open_row (self);
}

/* A file cannot be typed, so a record that needs one is made in its form. */
static void
add (LoamRecords *self)
{
  int first = -1;

  for (guint i = records_count_columns (self); i-- > 0;) {
    LoamColumnType type = loam_records_column_type (records_node (self), i);

    if (type == LOAM_COLUMN_FILE && loam_records_needs_column (records_node (self), i)) {
      open_new (self);
      return;
    }
    if (type != LOAM_COLUMN_COMPUTED && type != LOAM_COLUMN_FILE && type != LOAM_COLUMN_BOOLEAN)
      first = (int) i;
  }
  records_move_to (self, records_count_rows (self), first, FALSE);
  if (records_current_type (self) != LOAM_COLUMN_BOOLEAN)
    records_start_edit (self, NULL);
}

static void
go_to_first (LoamRecords *self)
{
  records_move_to (self, 0, self->at.column, FALSE);
  records_take_focus (self);
}

static const struct {
  const char *name;
  void (*run) (LoamRecords *self);
  gboolean needs_record;
} actions[] = {
  { "records.open", open_row },
  { "records.new", open_new },
  { "records.add", add },
  { "records.first", go_to_first },
  { "records.paste", paste },
  { "records.cut", cut, TRUE },
  { "records.copy", copy, TRUE },
  { "records.clear", clear, TRUE },
  { "records.duplicate", duplicate, TRUE },
  { "records.delete", delete_rows, TRUE },
};

void
records_run_action (LoamRecords *self, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name)
        && !(actions[i].needs_record && records_is_in_new_row (self)))
      actions[i].run (self);
}

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  records_take_input (LOAM_RECORDS (widget),
                      (RecordsInput){ RECORDS_ACTION, .text = (char *) name });
}

void
records_install_actions (GtkWidgetClass *klass)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (klass, actions[i].name, NULL, on_action);
}

static void
on_menu_closed (LoamRecords *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    records_take_focus (self);
}

void
records_show_menu (LoamRecords *self, const graphene_rect_t *box)
{
  if (!self->menu) {
    g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RECORDS_POPUPS);

    self->menu = gtk_popover_menu_new_from_model (loam_builder_get (builder, "menu"));
    gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
    gtk_widget_set_halign (self->menu, GTK_ALIGN_START);
    gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
    g_signal_connect_swapped (self->menu, "closed", G_CALLBACK (on_menu_closed), self);
    loam_compat_close_when_unmapped (self->menu);
  }
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i].name,
                                   !(actions[i].needs_record && records_is_in_new_row (self)));
  records_point_popover (self->menu, box);
  gtk_popover_popup (GTK_POPOVER (self->menu));
}
