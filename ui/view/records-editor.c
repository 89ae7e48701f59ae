/* Editing one cell, with the options that it offers, and gathering the cells of a new record. */
#include "base/util.h"
#include "view/drafts.h"
#include "view/records.h"

#include <glib/gi18n.h>

/* More are reached by typing. */
#define MAX_LISTED 50

static const char *
get_text (LoamRecords *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->entry));
}

static gboolean
edits_new_row (const LoamViewEvent *edit)
{
  return loam_records_command_get (edit->value, NULL, NULL) == LOAM_RECORDS_CHECK;
}

/* ---- A new record ---- */

gboolean
records_has_new_texts (LoamRecords *self)
{
  for (guint i = 0; i < self->new_texts->len; i++)
    if (self->new_texts->pdata[i])
      return TRUE;
  return FALSE;
}

int
records_find_missing (LoamRecords *self)
{
  for (guint i = 0; i < self->new_texts->len; i++)
    if (!self->new_texts->pdata[i] && loam_records_needs_column (records_node (self), i))
      return (int) i;
  return -1;
}

static GStrv
dup_new_texts (LoamRecords *self)
{
  GStrv texts = g_new0 (char *, self->new_texts->len + 1);

  for (guint i = 0; i < self->new_texts->len; i++)
    texts[i] = g_strdup (self->new_texts->pdata[i] ? self->new_texts->pdata[i] : "");
  return texts;
}

/* Whatever is not in the world yet is saved if the window closes. */
static void
keep_draft (LoamRecords *self)
{
  g_auto (GStrv) texts = dup_new_texts (self);
  g_autofree char *gathered = g_strjoinv (" ", texts);
  g_autofree char *all = g_strjoin (" ", gathered, self->edit ? get_text (self) : "", NULL);

  loam_part_set_draft (self->part, NULL, NULL);
  if (!self->edit || edits_new_row (self->edit))
    loam_part_set_draft (self->part, g_strstrip (all), NULL);
  else if (g_strcmp0 (get_text (self), self->original) != 0)
    loam_part_set_draft (self->part, get_text (self), self->edit);
}

void
records_forget_new_texts (LoamRecords *self)
{
  for (guint i = 0; i < self->new_texts->len; i++)
    g_clear_pointer (&self->new_texts->pdata[i], g_free);
  keep_draft (self);
  records_refresh (self);
}

/* ---- Options ---- */

static void
choose_row (LoamRecords *self, GtkListBoxRow *row)
{
  gtk_list_box_select_row (GTK_LIST_BOX (self->option_list), row);
  if (self->edit && !records_is_busy (self))
    records_commit (self);
}

static void
build_options (LoamRecords *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RECORDS_POPUPS);

  self->options = loam_builder_get (builder, "options");
  self->option_list = loam_builder_get (builder, "list");
  gtk_widget_set_parent (self->options, GTK_WIDGET (self));
  g_signal_connect_swapped (self->option_list, "row-activated", G_CALLBACK (choose_row), self);
}

static GtkListBoxRow *
add_option (LoamRecords *self, guint position)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", self->offered[position], "xalign", 0.0,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 36, NULL);

  gtk_list_box_append (GTK_LIST_BOX (self->option_list), label);
  return GTK_LIST_BOX_ROW (gtk_widget_get_parent (label));
}

/* 0 is the very text, 1 begins with it, 2 has it, and 3 is no match. */
static guint
rank_option (const char *option, const char *folded_text)
{
  g_autofree char *folded = g_utf8_casefold (option, -1);
  const char *found = strstr (folded, folded_text);

  return !found ? 3 : found != folded ? 2 : !g_str_equal (folded, folded_text);
}

/* Where the option that is being typed begins: in a list of several, after the last comma. */
static const char *
find_typed_option (LoamRecords *self)
{
  const char *text = get_text (self), *comma = strrchr (text, ',');

  if (records_current_type (self) != LOAM_COLUMN_SEVERAL || !comma)
    return text;
  return comma + 1 + strspn (comma + 1, " ");
}

static void
enter_option (LoamRecords *self, GtkListBoxRow *row)
{
  const char *option = gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row)));
  gboolean adds = records_current_type (self) == LOAM_COLUMN_SEVERAL && *get_text (self) != '\0'
                  && g_strcmp0 (get_text (self), self->original) == 0;
  g_autofree char *head =
      adds ? g_strconcat (get_text (self), ", ", NULL)
           : g_strndup (get_text (self), find_typed_option (self) - get_text (self));
  g_autofree char *text = g_strconcat (head, option, NULL);

  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
}

/* The best match is selected, so that its first letters and Enter choose it. */
static void
list_options (LoamRecords *self)
{
  gboolean is_untouched = g_strcmp0 (get_text (self), self->original) == 0;
  g_autofree char *wanted = g_utf8_casefold (is_untouched ? "" : find_typed_option (self), -1);
  guint count = 0;

  if (!self->options)
    build_options (self);
  loam_list_box_truncate (GTK_LIST_BOX (self->option_list), 0);
  for (guint rank = 0; rank < 3; rank++) {
    for (guint i = 0; self->offered[i] && count < MAX_LISTED; i++) {
      if (rank_option (self->offered[i], wanted) != rank)
        continue;

      GtkListBoxRow *row = add_option (self, i);

      if (*wanted != '\0' ? count == 0 : g_str_equal (self->offered[i], get_text (self)))
        gtk_list_box_select_row (GTK_LIST_BOX (self->option_list), row);
      count++;
    }
  }
  records_point_popover (self->options, &self->placed);
  gtk_widget_set_visible (self->options, count > 0);
}

static GtkListBoxRow *
get_chosen (LoamRecords *self)
{
  return self->options && gtk_widget_get_visible (self->options)
             ? gtk_list_box_get_selected_row (GTK_LIST_BOX (self->option_list))
             : NULL;
}

gboolean
records_step_option (LoamRecords *self, int step)
{
  GtkListBoxRow *row = get_chosen (self);
  graphene_rect_t box;

  if (!self->options || !gtk_widget_get_visible (self->options))
    return FALSE;
  row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->option_list),
                                       row ? gtk_list_box_row_get_index (row) + step : 0);
  if (!row)
    return TRUE;

  gtk_list_box_select_row (GTK_LIST_BOX (self->option_list), row);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row))),
                                  -1);
  if (gtk_widget_compute_bounds (GTK_WIDGET (row), self->option_list, &box))
    gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (GTK_LIST_BOX (self->option_list)),
                               box.origin.y, box.origin.y + box.size.height);
  return TRUE;
}

/* ---- Beginning ---- */

static void
on_changed (LoamRecords *self)
{
  if (!self->edit || !gtk_widget_get_visible (self->entry))
    return;
  records_say (self, NULL);
  keep_draft (self);
  if (self->offered)
    list_options (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
show_editor (LoamRecords *self)
{
  if (loam_widget_contains_focus (GTK_WIDGET (self)) || !self->original) {
    gtk_widget_set_visible (self->entry, TRUE);
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
    gtk_editable_select_region (
        GTK_EDITABLE (self->entry),
        records_current_type (self) == LOAM_COLUMN_CHOICE && self->original ? 0 : -1, -1);
    records_cell_box (self, self->at, &self->placed);
    on_changed (self);
    records_refresh (self);
  } else {
    records_cancel_edit (self);
  }
}

static void
take_offer (LoamRecords *self, GVariant *answer)
{
  g_auto (GStrv) texts = NULL;

  if (!self->edit || g_variant_n_children (answer) == 0)
    return;
  g_variant_get_child (answer, 0, "^as", &texts);
  self->offered = texts[0] && texts[1] ? g_strdupv (texts + 1) : NULL;
  if (self->original && !edits_new_row (self->edit) && texts[0]) {
    loam_set_string (&self->original, texts[0]);
    gtk_editable_set_text (GTK_EDITABLE (self->entry), texts[0]);
  }
  show_editor (self);
}

static LoamViewEvent *
new_command_like (const LoamViewEvent *edit, LoamRecordsVerb verb, GVariant *cells)
{
  LoamCellRange range;

  loam_records_command_get (edit->value, &range, NULL);
  return loam_view_event_new (edit->root, edit->node, LOAM_INPUT_ACTIVATE,
                              loam_records_command_new (verb, range, cells));
}

static gboolean
begin_edit (LoamRecords *self, const char *typed)
{
  gboolean is_new = records_is_in_new_row (self);
  const char *kept = is_new ? self->new_texts->pdata[self->at.column] : NULL;

  self->anchor = self->at;
  self->has_whole_rows = FALSE;
  self->edit = records_new_command (self, is_new ? LOAM_RECORDS_CHECK : LOAM_RECORDS_EDIT,
                                    records_selection (self), NULL);
  loam_set_string (&self->original, typed ? NULL : kept ? kept : "");
  gtk_editable_set_text (GTK_EDITABLE (self->entry), typed ? typed : self->original);
  gtk_editable_set_alignment (GTK_EDITABLE (self->entry),
                              records_current_type (self) == LOAM_COLUMN_FIGURE);
  loam_widget_set_accessible_label (self->entry, records_title (self, self->at.column));
  records_reveal (self);
  return self->edit != NULL;
}

/* The table shows a value as it is read, and perhaps cut short. The world has it as it is typed. */
void
records_start_edit (LoamRecords *self, const char *typed)
{
  LoamColumnType type = records_current_type (self);

  if (type == LOAM_COLUMN_COMPUTED)
    records_say (self, _ ("This column is worked out from the others."));
  else if (type == LOAM_COLUMN_FILE)
    records_run_action (self, "records.open");
  else if (!begin_edit (self, typed))
    return;
  else if (typed && type != LOAM_COLUMN_CHOICE && type != LOAM_COLUMN_SEVERAL)
    show_editor (self);
  else
    records_send (self, new_command_like (self->edit, LOAM_RECORDS_OFFER, NULL), take_offer);
}

/* ---- Ending ---- */

/* Keys go to the cursor from here on. */
static void
leave_editor (LoamRecords *self)
{
  if (loam_widget_contains_focus (self->entry))
    gtk_widget_grab_focus (self->cursor);
  if (self->options)
    gtk_widget_set_visible (self->options, FALSE);
}

void
records_cancel_edit (LoamRecords *self)
{
  leave_editor (self);
  records_say (self, NULL);
  gtk_widget_set_visible (self->entry, FALSE);
  g_clear_pointer (&self->edit, loam_view_event_unref);
  g_clear_pointer (&self->offered, g_strfreev);
  keep_draft (self);
  records_refresh (self);
}

static void
after_edit (LoamRecords *self, GVariant *answer)
{
  records_cancel_edit (self);
}

static void
after_add (LoamRecords *self, GVariant *answer)
{
  int return_column = self->return_column;

  records_cancel_edit (self);
  records_forget_new_texts (self);
  records_move_to (self, (gint64) records_count_rows (self) - 1, self->at.column, FALSE);
  self->return_column = return_column;
}

/* A record is made as soon as it has all that it needs. */
static void
after_check (LoamRecords *self, GVariant *answer)
{
  g_auto (GStrv) texts = NULL;

  if (self->at.column < self->new_texts->len)
    loam_set_string ((char **) &self->new_texts->pdata[self->at.column],
                     loam_is_blank (get_text (self)) ? NULL : get_text (self));
  if (records_find_missing (self) >= 0 || !records_has_new_texts (self)) {
    records_cancel_edit (self);
    return;
  }
  texts = dup_new_texts (self);
  records_ask (self, LOAM_RECORDS_ADD, loam_cells_new_row ((const char *const *) texts), after_add);
}

/* The editor stays until the world has taken its text, and for good if that is refused. */
void
records_commit (LoamRecords *self)
{
  GtkListBoxRow *chosen = get_chosen (self);
  gboolean is_new = edits_new_row (self->edit);

  if (chosen)
    enter_option (self, chosen);
  if (g_strcmp0 (get_text (self), self->original) == 0) {
    records_cancel_edit (self);
    return;
  }
  leave_editor (self);
  records_send (self,
                new_command_like (self->edit, is_new ? LOAM_RECORDS_CHECK : LOAM_RECORDS_EDIT,
                                  loam_cells_new_row ((const char *[]){ get_text (self), NULL })),
                is_new ? after_check : after_edit);
  if (!is_new)
    loam_part_set_draft (self->part, NULL, NULL);
}

void
records_set_cell (LoamRecords *self, const char *text)
{
  if (begin_edit (self, text))
    records_commit (self);
}

void
records_refuse_edit (LoamRecords *self)
{
  if (!gtk_widget_get_visible (self->entry)) {
    records_cancel_edit (self);
    return;
  }
  keep_draft (self);
  if (gtk_widget_is_focus (self->cursor))
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
}

void
records_init_editor (LoamRecords *self)
{
  g_signal_connect_object (self->entry, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
}
