/* Text that is shown as it is meant to be read, and edited in place: facts and notes.
 *
 * The edit is handed over when it is finished: by Done, by Escape, by leaving, or by Enter in a
 * single line. Only Cancel abandons it. During an edit the part's "extra" is the editor, and its
 * data is an event that names the node on which the edit began: a list may have shifted since, so
 * that the part now stands for another item. */

#include "base/util.h"
#include "view/drafts.h"
#include "view/group.h"
#include "view/part.h"

#include <glib/gi18n.h>
#include <string.h>

/* An editor keeps its card at about its size, within these bounds. */
#define MIN_PROSE_WIDTH 264
#define MIN_PROSE_HEIGHT 120
#define MIN_LINE_WIDTH 56
#define MAX_LINE_WIDTH 280
#define MAX_EDITOR_SIZE 400

#define SMALL_BUTTON_WIDTH 28
/* For the caret, and for the wider buttons that stand beside the text once the edit is over. */
#define SPARE_WIDTH 16
#define LINE_MARGIN 4

static void
on_typed (LoamPart *part)
{
  g_autofree char *text = part->extra ? loam_text_view_dup_text (part->control) : NULL;
  LoamViewEvent *start = part->data;

  if (text)
    loam_part_set_draft (part, strcmp (text, loam_view_shown_text (start->node)) != 0 ? text : NULL,
                         start);
}

static void
finish (LoamPart *part, gboolean keep)
{
  g_autofree char *text = NULL;
  g_autoptr (LoamViewEvent) start = NULL;
  g_autoptr (LoamViewEvent) event = NULL;
  GtkWidget *editor = part->extra;
  gboolean had_focus = loam_widget_contains_focus (part->widget);

  /* A part that has been taken out of its card leaves the text to its draft. */
  if (!editor || !loam_part_get_root (part))
    return;

  text = loam_text_view_dup_text (part->control);
  start = g_steal_pointer (&part->data);
  part->extra = part->control = NULL;
  loam_part_set_draft (part, NULL, NULL);
  gtk_widget_set_visible (gtk_widget_get_parent (part->body), TRUE);
  if (had_focus)
    gtk_widget_grab_focus (part->label);
  gtk_widget_unparent (editor);

  if (!keep || strcmp (text, loam_view_shown_text (start->node)) == 0) {
    gtk_widget_activate_action (part->widget, "card.abandon-edit", NULL);
    return;
  }
  event = loam_view_event_new (start->root, start->node, LOAM_INPUT_ACTIVATE,
                               g_variant_new_string (text));
  loam_part_send (part, event);
}

static void
on_done (LoamPart *part)
{
  finish (part, TRUE);
}

static void
on_cancel (LoamPart *part)
{
  finish (part, FALSE);
}

static gboolean
finish_if_left (gpointer widget)
{
  if (!loam_widget_contains_focus (loam_part_of (widget)->widget))
    finish (loam_part_of (widget), TRUE);
  return G_SOURCE_REMOVE;
}

/* The editor cannot be taken away while GTK is still moving the focus out of it. */
static void
on_focus_left (LoamPart *part)
{
  g_idle_add_full (G_PRIORITY_HIGH, finish_if_left, g_object_ref (part->widget), g_object_unref);
}

static gboolean
is_prose (const LoamPart *part)
{
  return strchr (loam_part_text (part), '\n')
         || (part->node->n_children > 0 && part->node->children[0]->kind == LOAM_VIEW_MARKDOWN);
}

static gboolean
on_key_pressed (LoamPart *part, guint keyval, guint keycode, GdkModifierType state)
{
  gboolean is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

  if (keyval != GDK_KEY_Escape && (!is_enter || state & GDK_SHIFT_MASK || is_prose (part)))
    return FALSE;

  finish (part, TRUE);
  return TRUE;
}

static GtkWidget *
new_buttons (LoamPart *part)
{
  GtkWidget *buttons = loam_group_new_box (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *cancel = loam_group_add (buttons, gtk_button_new_with_label (_ ("Cancel")));
  GtkWidget *done = loam_group_add (buttons, gtk_button_new_with_label (_ ("Done")));

  gtk_widget_set_halign (buttons, GTK_ALIGN_END);
  gtk_widget_add_css_class (done, "suggested-action");
  loam_part_connect (part, cancel, "clicked", G_CALLBACK (on_cancel));
  loam_part_connect (part, done, "clicked", G_CALLBACK (on_done));
  return buttons;
}

static GtkWidget *
new_prose_editor (LoamPart *part, GtkWidget *box)
{
  GtkWidget *editor = loam_group_new_box (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *shown = gtk_widget_get_parent (part->body);

  gtk_widget_set_size_request (
      loam_group_add (editor, box),
      CLAMP (gtk_widget_get_width (shown), MIN_PROSE_WIDTH, MAX_EDITOR_SIZE),
      CLAMP (gtk_widget_get_height (shown), MIN_PROSE_HEIGHT, MAX_EDITOR_SIZE));
  gtk_widget_set_vexpand (box, (part->setting & LOAM_ROOMY) != 0);
  loam_group_add (editor, new_buttons (part));
  return editor;
}

static GtkWidget *
add_small_button (LoamPart *part, GtkWidget *box, const char *icon, GCallback clicked)
{
  GtkWidget *button = loam_group_add (box, gtk_button_new_from_icon_name (icon));

  gtk_widget_set_valign (button, GTK_ALIGN_START);
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, "view-edit");
  loam_part_connect (part, button, "clicked", clicked);
  return button;
}

/* The editor of a short value is narrow, so it widens with its text before that has to wrap. */
static void
fit_line (LoamPart *part)
{
  if (!part->extra)
    return;

  GtkTextView *view = GTK_TEXT_VIEW (part->control);
  GtkWidget *box = gtk_widget_get_first_child (part->extra);
  g_autofree char *text = loam_text_view_dup_text (part->control);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (part->control, text);
  int needed, width, height;

  pango_layout_get_pixel_size (layout, &needed, NULL);
  needed +=
      gtk_text_view_get_left_margin (view) + gtk_text_view_get_right_margin (view) + SPARE_WIDTH;
  gtk_widget_get_size_request (box, &width, &height);
  gtk_widget_set_size_request (box, MAX (width, MIN (needed, MAX_LINE_WIDTH)), height);
}

/* Its buttons stand beside the text, so that editing a fact pushes no neighbour aside. */
static GtkWidget *
new_line_editor (LoamPart *part, GtkWidget *box)
{
  GtkWidget *editor = loam_group_new_box (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *shown = gtk_widget_get_parent (part->body);
  int width = gtk_widget_get_width (shown) - 2 * (SMALL_BUTTON_WIDTH + 4);

  gtk_widget_add_css_class (editor, "view-line-editor");
  g_object_set (part->control, "top-margin", 5, "bottom-margin", 5, "left-margin", LINE_MARGIN,
                "right-margin", LINE_MARGIN, NULL);
  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (box), GTK_POLICY_EXTERNAL,
                                  GTK_POLICY_EXTERNAL);
  gtk_scrolled_window_set_propagate_natural_height (GTK_SCROLLED_WINDOW (box), TRUE);
  gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (box), MAX_EDITOR_SIZE);
  gtk_widget_set_hexpand (loam_group_add (editor, box), TRUE);
  gtk_widget_set_size_request (box, MAX (width, MIN_LINE_WIDTH), gtk_widget_get_height (shown));
  loam_widget_set_tooltip_and_label (
      add_small_button (part, editor, "window-close-symbolic", G_CALLBACK (on_cancel)),
      _ ("Cancel"));
  loam_widget_set_tooltip_and_label (
      add_small_button (part, editor, "object-select-symbolic", G_CALLBACK (on_done)), _ ("Done"));
  return editor;
}

static GtkWidget *
new_editor (LoamPart *part)
{
  GtkWidget *box = loam_text_box_new (&part->control);
  GtkWidget *editor = is_prose (part) ? new_prose_editor (part, box) : new_line_editor (part, box);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  loam_widget_set_accessible_label (part->control, loam_part_label (part));

  loam_part_connect (part, keys, "key-pressed", G_CALLBACK (on_key_pressed));
  gtk_widget_add_controller (part->control, keys);
  loam_part_connect (part, focus, "leave", G_CALLBACK (on_focus_left));
  gtk_widget_add_controller (editor, focus);
  return editor;
}

static void
edit_text (LoamPart *part, LoamView *root, const LoamView *node, const char *text,
           gboolean takes_focus)
{
  GtkTextBuffer *buffer;
  GtkTextIter start, end;

  if (part->extra || !root || node->handle == 0)
    return;

  part->data = loam_view_event_new (root, node, LOAM_INPUT_ACTIVATE, NULL);
  part->extra = loam_group_add (part->widget, new_editor (part));
  buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (part->control));
  loam_part_connect (part, buffer, "changed", G_CALLBACK (on_typed));
  if (!is_prose (part))
    loam_part_connect (part, buffer, "changed", G_CALLBACK (fit_line));
  loam_text_view_set_text (part->control, text);
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_select_range (buffer, &end, is_prose (part) ? &end : &start);
  if (takes_focus)
    gtk_widget_grab_focus (part->control);
  gtk_widget_set_visible (gtk_widget_get_parent (part->body), FALSE);
}

void
loam_editable_start (LoamPart *part)
{
  edit_text (part, loam_part_get_root (part), part->node, loam_part_text (part), TRUE);
}

static void
on_released (LoamPart *part, int n_presses)
{
  if (n_presses == 2)
    loam_editable_start (part);
}

static void
free_start (gpointer start)
{
  if (start)
    loam_view_event_unref (start);
}

static GtkWidget *
build_editable (LoamPart *part)
{
  GtkWidget *shown = loam_group_new_box (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkGesture *click = gtk_gesture_click_new ();

  part->widget = loam_group_new_box (GTK_ORIENTATION_VERTICAL, 0);
  part->free_data = free_start;
  loam_group_add (part->widget, shown);
  part->body = loam_group_add (shown, loam_group_new_box (GTK_ORIENTATION_VERTICAL, LOAM_SPACING));
  part->label =
      add_small_button (part, shown, "document-edit-symbolic", G_CALLBACK (loam_editable_start));
  gtk_widget_add_css_class (shown, "view-shown");
  gtk_widget_set_hexpand (part->body, TRUE);
  gtk_widget_set_valign (part->body, GTK_ALIGN_CENTER);
  /* Room for the editor's margins, so that a line that fits here does not wrap there. */
  gtk_widget_set_margin_end (part->body, 2 * LINE_MARGIN + 4);
  gtk_widget_set_tooltip_text (part->label, _ ("Edit"));
  loam_part_connect (part, click, "released", G_CALLBACK (on_released));
  gtk_widget_add_controller (part->body, GTK_EVENT_CONTROLLER (click));
  return part->widget;
}

static void
update_editable (LoamPart *part, const LoamView *old)
{
  /* Translators: the name of the button that edits a fact or a note, such as "Edit city". */
  g_autofree char *name = g_strdup_printf (_ ("Edit %s"), loam_part_label (part));

  loam_widget_set_accessible_label (part->label, name);
  loam_fill_box (part, part->body, GTK_ORIENTATION_VERTICAL);
}

/* The editor comes back with text that could not be saved, but does not trap the focus. */
static void
settle_editable (LoamPart *part, LoamViewEvent *event)
{
  if (loam_view_event_has_failed (event))
    edit_text (part, event->root, event->node, g_variant_get_string (event->value, NULL),
               loam_widget_contains_focus (part->widget));
}

const LoamPartClass loam_editable_class = { build_editable, update_editable,
                                            .settle = settle_editable };
