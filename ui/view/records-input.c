/* The grid's keys and clicks. Each goes through a queue, in which it waits while the grid is busy.
 */
#include "base/clicks.h"
#include "base/util.h"
#include "view/form.h"
#include "view/records.h"

#include <glib/gi18n.h>

#define CONTROL GDK_CONTROL_MASK
#define SHIFT GDK_SHIFT_MASK
#define ALT GDK_ALT_MASK
/* How far from a checkbox's left edge a click still hits it. */
#define CHECKBOX_WIDTH 26

/* The keypad's keys do what the others do. */
static guint
plain_key (guint keyval)
{
  static const guint twins[][2] = {
    { GDK_KEY_KP_Enter, GDK_KEY_Return },    { GDK_KEY_ISO_Enter, GDK_KEY_Return },
    { GDK_KEY_ISO_Left_Tab, GDK_KEY_Tab },   { GDK_KEY_KP_Tab, GDK_KEY_Tab },
    { GDK_KEY_KP_Left, GDK_KEY_Left },       { GDK_KEY_KP_Right, GDK_KEY_Right },
    { GDK_KEY_KP_Up, GDK_KEY_Up },           { GDK_KEY_KP_Down, GDK_KEY_Down },
    { GDK_KEY_KP_Home, GDK_KEY_Home },       { GDK_KEY_KP_End, GDK_KEY_End },
    { GDK_KEY_KP_Page_Up, GDK_KEY_Page_Up }, { GDK_KEY_KP_Page_Down, GDK_KEY_Page_Down },
    { GDK_KEY_KP_Delete, GDK_KEY_Delete },
  };

  for (guint i = 0; i < G_N_ELEMENTS (twins); i++)
    if (twins[i][0] == keyval)
      return twins[i][1];
  return gdk_keyval_to_lower (keyval);
}

/* On a keyboard of another script, shortcuts go by the Latin letter on the same key. */
static guint
shortcut_key (GdkEvent *event, guint keyval, GdkModifierType state)
{
  for (const char *letter = "acdvxz"; state & CONTROL && keyval > 0xFF && *letter; letter++)
    if (gdk_key_event_matches (event, *letter, state) != GDK_KEY_MATCH_NONE)
      return *letter;
  return plain_key (keyval);
}

/* ---- Moving ---- */

static gboolean
is_typed_into (LoamRecords *self, gint64 column)
{
  LoamColumnType type = loam_records_column_type (records_node (self), (guint) column);

  return type != LOAM_COLUMN_COMPUTED && type != LOAM_COLUMN_FILE;
}

static gboolean
move_to_missing (LoamRecords *self)
{
  int column = records_find_missing (self), return_column = self->return_column;
  g_autofree char *reason = NULL;

  if (column < 0)
    return FALSE;
  reason = g_strdup_printf (_ ("A new record also needs “%s”."), records_title (self, column));
  records_move_to (self, records_count_rows (self), column, FALSE);
  records_say (self, reason);
  self->return_column = return_column;
  return TRUE;
}

/* Tab passes over what cannot be typed into, and leaves the grid at either end. */
static gboolean
move_by_tab (LoamRecords *self, int step)
{
  gint64 width = records_count_columns (self), end = (records_count_rows (self) + 1) * width;
  gint64 index = self->at.row * width + self->at.column + step;
  int start = self->return_column >= 0 ? self->return_column : (int) self->at.column;

  for (gint64 left = width; left > 0 && index >= 0 && !is_typed_into (self, index % width); left--)
    index += step;
  if (index < 0 || index >= end)
    return records_has_new_texts (self) && step > 0 && move_to_missing (self);

  gboolean wraps = index / width != self->at.row;

  records_move_to (self, index / width, index % width, FALSE);
  self->return_column = wraps ? -1 : start;
  return TRUE;
}

static gboolean
move_by_enter (LoamRecords *self, int step)
{
  if (step < 0 || !records_is_in_new_row (self) || !records_has_new_texts (self)
      || !move_to_missing (self))
    records_move_to (self, (gint64) self->at.row + step,
                     self->return_column >= 0 ? self->return_column : (int) self->at.column, FALSE);
  return TRUE;
}

static gboolean
move_by_key (LoamRecords *self, guint key, GdkModifierType state)
{
  gboolean is_rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  gint64 reach = state & CONTROL ? G_MAXINT : 1, page = records_page_size (self);
  gint64 last = MAX (records_count_rows (self), 1) - 1, row = self->at.row;
  gint64 column = self->at.column;

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    column += (key == GDK_KEY_Right) != is_rtl ? reach : -reach;
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    row = key == GDK_KEY_Up ? row - reach : state & CONTROL ? last : row + 1;
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    row = key == GDK_KEY_Page_Up ? row - page : MIN (row + page, last);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    column = key == GDK_KEY_Home ? 0 : G_MAXINT;
  else
    return FALSE;

  if (state & CONTROL && (key == GDK_KEY_Home || key == GDK_KEY_End))
    row = key == GDK_KEY_Home ? 0 : last;
  records_move_to (self, row, column, (state & SHIFT) != 0);
  return TRUE;
}

/* ---- Keys on a cell ---- */

static void
toggle (LoamRecords *self)
{
  if (records_is_in_new_row (self)) {
    records_set_cell (self, self->new_texts->pdata[self->at.column] ? "" : "true");
  } else {
    self->anchor = self->at;
    self->has_whole_rows = FALSE;
    records_ask (self, LOAM_RECORDS_TOGGLE, NULL, NULL);
  }
}

/* What Space does. A link, and a button that a computed column shows, work as they do elsewhere. */
static void
use_cell (LoamRecords *self)
{
  LoamColumnType type = records_current_type (self);
  GtkWidget *cell = records_cell_widget (self, self->at);

  if (type == LOAM_COLUMN_BOOLEAN)
    toggle (self);
  else if (type != LOAM_COLUMN_COMPUTED || !cell || !gtk_widget_activate (cell))
    records_start_edit (self, NULL);
}

static void
select_whole_rows (LoamRecords *self, gboolean all)
{
  if (all) {
    self->anchor.row = MAX (records_count_rows (self), 1) - 1;
    self->at.row = 0;
  }
  self->has_whole_rows = !records_is_in_new_row (self);
  records_refresh (self);
}

static const char *
find_action (guint key, GdkModifierType state)
{
  static const struct {
    guint key;
    GdkModifierType state;
    const char *action;
  } keys[] = {
    { GDK_KEY_c, CONTROL, "records.copy" },        { GDK_KEY_Insert, CONTROL, "records.copy" },
    { GDK_KEY_x, CONTROL, "records.cut" },         { GDK_KEY_v, CONTROL, "records.paste" },
    { GDK_KEY_Insert, SHIFT, "records.paste" },    { GDK_KEY_d, CONTROL, "records.duplicate" },
    { GDK_KEY_Delete, 0, "records.clear" },        { GDK_KEY_BackSpace, 0, "records.clear" },
    { GDK_KEY_Delete, CONTROL, "records.delete" }, { GDK_KEY_Return, ALT, "records.open" },
    { GDK_KEY_z, CONTROL, "world.undo" },          { GDK_KEY_z, CONTROL | SHIFT, "world.redo" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].key == key && keys[i].state == state)
      return keys[i].action;
  return NULL;
}

static gboolean
press_on_cell (LoamRecords *self, guint key, GdkModifierType state)
{
  const char *action = find_action (key, state);

  if (action && g_str_has_prefix (action, "world."))
    gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
  else if (action)
    records_run_action (self, action);
  else if (key == GDK_KEY_Tab && !(state & ~SHIFT))
    return move_by_tab (self, state ? -1 : 1);
  else if (key == GDK_KEY_Return && !(state & ~SHIFT))
    return move_by_enter (self, state ? -1 : 1);
  else if ((key == GDK_KEY_F2 && !state) || (key == GDK_KEY_Down && state == ALT))
    records_start_edit (self, NULL);
  else if (key == GDK_KEY_space && !state)
    use_cell (self);
  else if ((key == GDK_KEY_space && state == SHIFT) || (key == GDK_KEY_a && state == CONTROL))
    select_whole_rows (self, key == GDK_KEY_a);
  else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && state == SHIFT))
    records_show_menu (self, &self->placed);
  else if (key == GDK_KEY_Escape && records_has_new_texts (self))
    records_forget_new_texts (self);
  else
    return !(state & ALT) && move_by_key (self, key, state);
  return TRUE;
}

/* ---- Keys in the editor ---- */

static void
insert_into (GtkEditable *editable, const char *text)
{
  int position;

  gtk_editable_delete_selection (editable);
  position = gtk_editable_get_position (editable);
  gtk_editable_insert_text (editable, text, -1, &position);
  gtk_editable_set_position (editable, position);
}

/* GTK cannot send a key again, so this does what the entry would have done with one that waited. */
static void
replay_in_entry (LoamRecords *self, guint key, GdkModifierType state)
{
  GtkEditable *text = gtk_editable_get_delegate (GTK_EDITABLE (self->entry));
  gboolean by_word = (state & CONTROL) != 0, extends = (state & SHIFT) != 0;

  if (key == GDK_KEY_space)
    insert_into (GTK_EDITABLE (self->entry), " ");
  else if (key == GDK_KEY_BackSpace || key == GDK_KEY_Delete)
    g_signal_emit_by_name (text, "delete-from-cursor",
                           by_word ? GTK_DELETE_WORD_ENDS : GTK_DELETE_CHARS,
                           key == GDK_KEY_Delete ? 1 : -1);
  else if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    g_signal_emit_by_name (text, "move-cursor",
                           by_word ? GTK_MOVEMENT_WORDS : GTK_MOVEMENT_VISUAL_POSITIONS,
                           key == GDK_KEY_Right ? 1 : -1, extends);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    g_signal_emit_by_name (text, "move-cursor", GTK_MOVEMENT_BUFFER_ENDS,
                           key == GDK_KEY_End ? 1 : -1, extends);
  else if (key == GDK_KEY_a && state == CONTROL)
    gtk_editable_select_region (text, 0, -1);
  else if (key == GDK_KEY_v && state == CONTROL)
    g_signal_emit_by_name (text, "paste-clipboard");
}

/* As in a spreadsheet, Left and Right end an edit that began by typing, unless it needs mending. */
static gboolean
ends_edit (LoamRecords *self, guint key, GdkModifierType state)
{
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    return !state && !self->original && !gtk_widget_get_visible (self->reason);
  if (key == GDK_KEY_Return || key == GDK_KEY_Tab)
    return !(state & CONTROL);
  return !state
         && (key == GDK_KEY_Up || key == GDK_KEY_Down || key == GDK_KEY_Page_Up
             || key == GDK_KEY_Page_Down);
}

static void queue_input (LoamRecords *self, const RecordsInput *input, gboolean first);

static void
commit_before (LoamRecords *self, const RecordsInput *input)
{
  queue_input (self, input, TRUE);
  self->has_move = TRUE;
  records_commit (self);
}

static gboolean
press_in_editor (LoamRecords *self, const RecordsInput *input)
{
  guint key = input->keyval;

  if (key == GDK_KEY_Escape)
    records_cancel_edit (self);
  else if (key == GDK_KEY_Return && input->state == SHIFT
           && records_current_type (self) == LOAM_COLUMN_LONG_TEXT)
    insert_into (GTK_EDITABLE (self->entry), "\n");
  else if ((key == GDK_KEY_Up || key == GDK_KEY_Down)
           && records_step_option (self, key == GDK_KEY_Up ? -1 : 1))
    return TRUE;
  else if (ends_edit (self, key, input->state))
    commit_before (self, input);
  else
    return FALSE;
  return TRUE;
}

/* ---- Clicks ---- */

static gboolean
is_selected (LoamRecords *self, RecordsCell cell)
{
  LoamCellRange range = records_selection (self);

  return cell.row - range.row < range.n_rows && cell.column - range.column < range.n_columns;
}

static void
rate (LoamRecords *self, int stars)
{
  const LoamView *cell = loam_records_get_cell (records_node (self), self->at.row, self->at.column);
  char digit[] = { (char) ('0' + stars), '\0' };

  records_set_cell (self, cell && cell->text && *cell->text == *digit ? "" : digit);
}

static void
click (LoamRecords *self, const RecordsInput *input)
{
  gboolean was_current = input->cell.row == self->at.row && input->cell.column == self->at.column;
  gboolean extends = (input->state & SHIFT) != 0;
  graphene_rect_t box;

  if (input->button != GDK_BUTTON_SECONDARY || !is_selected (self, input->cell))
    records_move_to (self, input->cell.row, input->cell.column, extends);

  LoamColumnType type = records_current_type (self);

  if (input->button == GDK_BUTTON_SECONDARY) {
    if (records_cell_box (self, input->cell, &box))
      records_show_menu (self, &box);
  } else if (extends) {
    return;
  } else if (input->mark > 0) {
    if (type == LOAM_COLUMN_BOOLEAN)
      toggle (self);
    else if (input->n_presses == 1)
      rate (self, input->mark);
  } else if (type != LOAM_COLUMN_BOOLEAN
             && (input->n_presses == 2 || (was_current && type == LOAM_COLUMN_CHOICE))) {
    records_start_edit (self, NULL);
  }
}

/* ---- The queue ---- */

static void
input_free (gpointer data)
{
  g_free (((RecordsInput *) data)->text);
  g_free (data);
}

static void
queue_input (LoamRecords *self, const RecordsInput *input, gboolean first)
{
  RecordsInput *copy = g_memdup2 (input, sizeof *input);

  copy->text = g_strdup (input->text);
  g_queue_push_nth (&self->inputs, copy, first ? 0 : -1);
}

/* Answers whether it meant anything to the grid. */
static gboolean
apply (LoamRecords *self, const RecordsInput *input)
{
  if (self->edit && input->kind == RECORDS_KEY)
    return press_in_editor (self, input);
  if (!self->edit)
    records_say (self, NULL);

  if (self->edit && input->kind == RECORDS_TEXT)
    insert_into (GTK_EDITABLE (self->entry), input->text);
  else if (self->edit && input->kind != RECORDS_DRAG)
    commit_before (self, input);
  else if (input->kind == RECORDS_KEY)
    return press_on_cell (self, input->keyval, input->state);
  else if (input->kind == RECORDS_TEXT)
    records_start_edit (self, input->text);
  else if (input->kind == RECORDS_CLICK)
    click (self, input);
  else if (input->kind == RECORDS_ACTION)
    records_run_action (self, input->text);
  else if (!self->edit)
    records_move_to (self, input->cell.row, input->cell.column, TRUE);
  return TRUE;
}

/* What was typed while a form was opening goes to its first field. */
static void
type_in_form (LoamRecords *self, const RecordsInput *input)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (GTK_IS_EDITABLE (focus) && gtk_widget_is_ancestor (focus, GTK_WIDGET (self))
      && (input->kind == RECORDS_TEXT || input->keyval == GDK_KEY_space))
    insert_into (GTK_EDITABLE (focus), input->text ? input->text : " ");
}

void
records_resume (LoamRecords *self)
{
  /* In a grid that has left its card, a key that ends an edit would be queued again for ever. */
  while (!records_is_busy (self) && self->inputs.length > 0 && loam_part_get_root (self->part)) {
    RecordsInput *input = g_queue_pop_head (&self->inputs);

    self->has_move = FALSE;
    if (!records_table (self))
      type_in_form (self, input);
    else if (!apply (self, input) && self->edit)
      replay_in_entry (self, input->keyval, input->state);
    input_free (input);
  }
}

void
records_take_input (LoamRecords *self, RecordsInput input)
{
  queue_input (self, &input, FALSE);
  records_resume (self);
}

void
records_skip_move (LoamRecords *self)
{
  if (self->has_move)
    input_free (g_queue_pop_head (&self->inputs));
  self->has_move = FALSE;
}

void
records_drop_input (LoamRecords *self)
{
  g_queue_clear_full (&self->inputs, input_free);
}

/* ---- From GTK ---- */

static void
on_typed (LoamRecords *self, const char *text)
{
  records_take_input (self, (RecordsInput){ RECORDS_TEXT, .text = (char *) text });
}

static gboolean
is_modifier (GtkEventController *controller)
{
  return gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller));
}

static gboolean
close_form (LoamRecords *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (records_is_busy (self) || !focus
      || gtk_widget_get_native (focus) != gtk_widget_get_native (GTK_WIDGET (self)))
    return FALSE;
  if (records_form (self))
    loam_form_give_up (records_form (self));
  records_ask (self, LOAM_RECORDS_CLOSE, NULL, NULL);
  return TRUE;
}

/* After a click on a title, a key that was meant for the cells must not delete or cut the card. */
static gboolean
leaves_titles (LoamRecords *self, const RecordsInput *input)
{
  GtkWidget *title = gtk_widget_get_focus_child (records_table (self)->label);
  const char *action = find_action (input->keyval, input->state);

  return title && gtk_widget_is_focus (title)
         && ((action && g_str_has_prefix (action, "records."))
             || (input->keyval == GDK_KEY_Down && !input->state)
             || (input->keyval == GDK_KEY_a && input->state == CONTROL));
}

static gboolean
on_key_pressed (LoamRecords *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  GtkEditable *text = gtk_editable_get_delegate (GTK_EDITABLE (self->entry));
  gboolean is_on_cell = gtk_widget_is_focus (self->cursor);
  RecordsInput input = { RECORDS_KEY, shortcut_key (event, keyval, state & (CONTROL | SHIFT)),
                         state & (CONTROL | SHIFT | ALT) };
  gboolean is_taken;

  if (!records_table (self))
    return keyval == GDK_KEY_Escape && close_form (self);
  if (leaves_titles (self, &input))
    return gtk_widget_grab_focus (self->cursor);
  if (!is_on_cell && (!gtk_widget_is_focus (GTK_WIDGET (text)) || self->is_composing))
    return FALSE;
  if (is_on_cell && keyval != GDK_KEY_space
      && gtk_im_context_filter_keypress (self->input_method, event))
    return TRUE;
  if (is_modifier (controller))
    return FALSE;
  if (records_is_busy (self)) {
    queue_input (self, &input, FALSE);
    return TRUE;
  }
  is_taken = apply (self, &input);
  records_resume (self);
  return is_taken;
}

static void
on_preedit (LoamRecords *self, const char *text)
{
  self->is_composing = *text != '\0';
}

static int
find_mark (LoamRecords *self, RecordsCell cell, double x, double y)
{
  LoamColumnType type = loam_records_column_type (records_node (self), cell.column);
  GtkWidget *widget = records_cell_widget (self, cell);
  graphene_point_t at;
  int left, top, width;

  if (!widget
      || !gtk_widget_compute_point (GTK_WIDGET (self), widget, &GRAPHENE_POINT_INIT (x, y), &at))
    return 0;
  if (type == LOAM_COLUMN_BOOLEAN)
    return at.x > -4 && at.x < CHECKBOX_WIDTH;
  if (type != LOAM_COLUMN_RATING || !GTK_IS_LABEL (widget))
    return 0;
  gtk_label_get_layout_offsets (GTK_LABEL (widget), &left, &top);
  pango_layout_get_pixel_size (gtk_label_get_layout (GTK_LABEL (widget)), &width, NULL);
  return at.x >= left && at.x < left + width ? 1 + (int) (5 * (at.x - left) / width) : 0;
}

/* Scrollbars, buttons and the editor take their own clicks, and so does the current cell's link. */
static gboolean
is_for_other_widget (LoamRecords *self, RecordsCell cell, double x, double y)
{
  LoamColumnType type = loam_records_column_type (records_node (self), cell.column);
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (type == LOAM_COLUMN_LINK && gtk_widget_is_focus (self->cursor) && cell.row == self->at.row
      && cell.column == self->at.column && GTK_IS_LABEL (picked)
      && gtk_label_get_current_uri (GTK_LABEL (picked)))
    return TRUE;
  for (; picked && picked != GTK_WIDGET (self); picked = gtk_widget_get_parent (picked))
    if (picked == self->entry || GTK_IS_SCROLLBAR (picked) || GTK_IS_BUTTON (picked)
        || (type == LOAM_COLUMN_COMPUTED && loam_part_of (picked)
            && loam_view_is (loam_part_of (picked)->node, LOAM_IS_CONTROL)))
      return TRUE;
  return FALSE;
}

static void
on_pressed (LoamRecords *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (gesture);
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  RecordsInput input = { RECORDS_CLICK, .n_presses = n_presses,
                         .state = gtk_event_controller_get_current_event_state (controller),
                         .button =
                             gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) };

  if (input.button == GDK_BUTTON_MIDDLE || input.button > GDK_BUTTON_SECONDARY
      || gdk_event_get_surface (event)
             != gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)))
      || !records_find_cell (self, x, y, FALSE, &input.cell)
      || (is_for_other_widget (self, input.cell, x, y) && (n_presses == 1 || self->edit))) {
    self->is_selecting = FALSE;
    return;
  }
  /* A finger must still be able to scroll. */
  self->is_selecting = gdk_event_get_event_type (event) != GDK_TOUCH_BEGIN;
  if (self->is_selecting)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->is_selecting &= input.button == GDK_BUTTON_PRIMARY;
  input.mark = find_mark (self, input.cell, x, y);
  records_take_focus (self);
  records_take_input (self, input);
}

static void
on_dragged (LoamRecords *self, double dx, double dy, GtkGestureDrag *gesture)
{
  RecordsInput input = { RECORDS_DRAG };
  double x, y;

  if (self->is_selecting && gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy)
      && gtk_gesture_drag_get_start_point (gesture, &x, &y)
      && records_find_cell (self, x + dx, y + dy, TRUE, &input.cell))
    records_take_input (self, input);
}

void
records_init_input (LoamRecords *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  gpointer click = loam_widget_add_controller (self, gtk_gesture_click_new (), GTK_PHASE_CAPTURE,
                                               "pressed", G_CALLBACK (on_pressed));

  gtk_gesture_single_set_button (click, 0);
  loam_clicks_count_by_place (click);
  gtk_gesture_group (loam_widget_add_controller (self, gtk_gesture_drag_new (), GTK_PHASE_CAPTURE,
                                                 "drag-update", G_CALLBACK (on_dragged)),
                     click);
  loam_widget_add_controller (self, gtk_event_controller_key_new (), GTK_PHASE_CAPTURE,
                              "key-pressed", G_CALLBACK (on_key_pressed));
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)),
                           "preedit-changed", G_CALLBACK (on_preedit), self, G_CONNECT_SWAPPED);

  self->input_method = gtk_im_multicontext_new ();
  gtk_im_context_set_client_widget (self->input_method, self->cursor);
  gtk_im_context_set_use_preedit (self->input_method, FALSE);
  g_signal_connect_swapped (self->input_method, "commit", G_CALLBACK (on_typed), self);
  g_signal_connect_object (focus, "enter", G_CALLBACK (gtk_im_context_focus_in), self->input_method,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (gtk_im_context_focus_out),
                           self->input_method, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->cursor, focus);
}
