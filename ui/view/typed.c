/* A line of text that the world reads as a value: most fields of a form, and a time that stands
 * alone. The window never decides its value. A day or a time that is picked is written into the
 * line.
 *
 * The part's body is the frame, which holds the entry, and then the unit or the picker's button as
 * its extra. */

#include "base/util.h"
#include "loam-locale.h"
#include "view/drafts.h"
#include "view/form.h"
#include "view/group.h"
#include "view/pickers.h"
#include "view/scroller.h"

#include <glib/gi18n.h>

#define MAX_FITTED_CHARS 20

enum { UNIT, EXAMPLE };

gboolean
loam_form_types_in (const LoamView *field)
{
  return field->kind == LOAM_VIEW_FIELD || field->kind == LOAM_VIEW_NUMBER
         || field->kind == LOAM_VIEW_DATE || field->kind == LOAM_VIEW_TIME
         || field->kind == LOAM_VIEW_DURATION;
}

static const char *
get_text (LoamPart *part)
{
  return gtk_editable_get_text (GTK_EDITABLE (part->control));
}

static const char *
get_string (LoamPart *part, guint index)
{
  return index < part->node->n_strings ? loam_view_shown_strings (part->node)[index] : "";
}

/* ---- Width ---- */

static int
usual_chars (LoamPart *part)
{
  switch (part->node->kind) {
  case LOAM_VIEW_DATE:
    return 11;
  case LOAM_VIEW_NUMBER:
    return part->node->step > 0 ? 4 : 7;
  default:
    return 6;
  }
}

/* Text takes the room that there is. Anything else is as wide as what it holds. */
static void
fit_width (LoamPart *part)
{
  glong length = MAX (g_utf8_strlen (get_text (part), MAX_FITTED_CHARS * 4),
                      g_utf8_strlen (get_string (part, EXAMPLE), -1));
  int chars = (int) CLAMP (length, usual_chars (part), MAX_FITTED_CHARS);
  gboolean is_text = part->node->kind == LOAM_VIEW_FIELD;

  gtk_editable_set_width_chars (GTK_EDITABLE (part->control), MIN (chars, usual_chars (part)));
  gtk_editable_set_max_width_chars (GTK_EDITABLE (part->control), is_text ? 18 : chars);
}

/* ---- Sending ---- */

/* Half a time is another time, so one that stands alone is sent only when it is finished. */
static void
commit (LoamPart *part)
{
  const char *sent =
      part->pending ? g_variant_get_string (part->pending->value, NULL) : loam_part_text (part);

  if (!g_str_equal (get_text (part), sent))
    loam_part_emit_value (part);
}

static void
on_typed (LoamPart *part)
{
  fit_width (part);
  if (part->setting & LOAM_IN_FORM)
    loam_part_emit_value (part);
  else if (!part->quiet)
    loam_part_set_draft (
        part, g_str_equal (get_text (part), loam_part_text (part)) ? NULL : get_text (part), NULL);
}

static void
on_entered (LoamPart *part)
{
  if (part->setting & LOAM_IN_FORM)
    loam_form_enter (part);
  else
    commit (part);
}

/* Plain text cannot be wrong. A link, which can, is the text field that has an example. */
static void
on_left (LoamPart *part)
{
  if (!(part->setting & LOAM_IN_FORM))
    commit (part);
  else if (!loam_scroller_is_moving_focus ()
           && (part->node->kind != LOAM_VIEW_FIELD || *get_string (part, EXAMPLE) != '\0'))
    loam_form_check (part, get_text (part));
}

/* ---- Picking ---- */

static void
on_picked (LoamPart *part, GDateTime *picked)
{
  gboolean is_day = part->node->kind == LOAM_VIEW_DATE;
  g_autofree char *words =
      loam_locale_format_time (picked, is_day ? LOAM_SHOW_DATE : LOAM_SHOW_TIME);

  gtk_editable_set_text (GTK_EDITABLE (part->control), words);
  gtk_widget_grab_focus (part->control);
  if (!(part->setting & LOAM_IN_FORM))
    commit (part);
}

static void
prepare_picker (GtkMenuButton *button, gpointer data)
{
  LoamPart *part = data;
  g_autoptr (GDateTime) typed = loam_locale_parse_date (get_text (part));
  g_autoptr (GDateTime) initial = loam_view_parse_date (part->node->text);

  if (part->node->kind == LOAM_VIEW_DATE)
    loam_prepare_day_picker (button, typed ? typed : initial, on_picked, part);
  else
    loam_prepare_time_picker (button, get_text (part), on_picked, part);
}

static GtkWidget *
new_picker_button (LoamPart *part)
{
  gboolean is_day = part->node->kind == LOAM_VIEW_DATE;
  GtkWidget *button = g_object_new (
      GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "icon-name",
      is_day ? "x-office-calendar-symbolic" : "preferences-system-time-symbolic", NULL);

  loam_widget_set_tooltip_and_label (button, is_day ? _ ("Pick a Day") : _ ("Pick a Time"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), prepare_picker, part, NULL);
  return button;
}

/* ---- Steps ---- */

/* A step only rewrites a plain number as another, which the world reads like any text. */
static void
step (LoamPart *part, int direction)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *text = NULL;
  double number = 0;

  if (!loam_is_blank (get_text (part)) && !loam_locale_parse_number (get_text (part), &number)) {
    gtk_widget_error_bell (part->control);
    return;
  }
  number = CLAMP (number + direction * part->node->step, part->node->min, part->node->max);
  text =
      loam_locale_format_number (g_ascii_formatd (digits, sizeof digits, "%.15g", number), FALSE);
  gtk_editable_set_text (GTK_EDITABLE (part->control), text);
  gtk_editable_set_position (GTK_EDITABLE (part->control), -1);
}

static void
step_down (LoamPart *part)
{
  step (part, -1);
}

static void
step_up (LoamPart *part)
{
  step (part, 1);
}

static gboolean
on_key_pressed (LoamPart *part, guint keyval)
{
  if (part->node->step == 0 || (keyval != GDK_KEY_Up && keyval != GDK_KEY_Down))
    return FALSE;
  step (part, keyval == GDK_KEY_Up ? 1 : -1);
  return TRUE;
}

/* As in a spin button, the arrow keys do what these do, and the focus passes them by. */
static void
add_step_button (LoamPart *part, const char *icon, const char *name, GCallback handler)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                    "can-focus", FALSE, NULL);

  loam_widget_set_accessible_label (button, name);
  loam_part_connect (part, loam_group_add (part->body, button), "clicked", handler);
}

static void
update_steps (LoamPart *part)
{
  if (part->node->step == 0) {
    while (gtk_widget_get_next_sibling (part->extra))
      gtk_widget_unparent (gtk_widget_get_next_sibling (part->extra));
  } else if (!gtk_widget_get_next_sibling (part->extra)) {
    add_step_button (part, "list-remove-symbolic", _ ("Less"), G_CALLBACK (step_down));
    add_step_button (part, "list-add-symbolic", _ ("More"), G_CALLBACK (step_up));
  }
}

/* ---- The class ---- */

static GtkWidget *
build_typed (LoamPart *part)
{
  gboolean is_picked = part->node->kind == LOAM_VIEW_DATE || part->node->kind == LOAM_VIEW_TIME;
  GtkEventController *focus = gtk_event_controller_focus_new ();

  part->body = loam_group_new_box (GTK_ORIENTATION_HORIZONTAL, 0);
  loam_labelled_new (part, part->body);
  part->control = loam_group_add (part->body, gtk_entry_new ());
  part->extra =
      loam_group_add (part->body, is_picked ? new_picker_button (part) : gtk_label_new (NULL));
  gtk_widget_add_css_class (part->body, "view-entry");
  gtk_widget_set_hexpand (part->control, TRUE);
  if (part->node->kind == LOAM_VIEW_NUMBER) {
    GtkEventController *keys = gtk_event_controller_key_new ();

    gtk_entry_set_input_purpose (GTK_ENTRY (part->control), GTK_INPUT_PURPOSE_NUMBER);
    gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
    loam_part_connect (part, keys, "key-pressed", G_CALLBACK (on_key_pressed));
    gtk_widget_add_controller (part->control, keys);
  }

  if (!(part->setting & LOAM_IN_FORM))
    loam_part_add_problem_line (part);
  loam_part_connect (part, focus, "leave", G_CALLBACK (on_left));
  gtk_widget_add_controller (part->setting & LOAM_IN_FORM ? part->body : part->control, focus);
  loam_part_connect (part, part->control, "changed", G_CALLBACK (on_typed));
  loam_part_connect (part, part->control, "activate", G_CALLBACK (on_entered));
  return part->widget;
}

static void
update_typed (LoamPart *part, const LoamView *old)
{
  loam_labelled_update (part, part->node->kind == LOAM_VIEW_FIELD);
  gtk_entry_set_placeholder_text (GTK_ENTRY (part->control), get_string (part, EXAMPLE));
  if (GTK_IS_LABEL (part->extra)) {
    gtk_label_set_label (GTK_LABEL (part->extra), get_string (part, UNIT));
    gtk_widget_set_visible (part->extra, *get_string (part, UNIT) != '\0');
  }
  update_steps (part);
  fit_width (part);
}

static void
sync_typed (LoamPart *part)
{
  loam_sync_text (part);
  if (!(part->setting & LOAM_IN_FORM))
    loam_part_show_problem (part, NULL);
}

static void
settle_typed (LoamPart *part, LoamViewEvent *event)
{
  if (!g_str_equal (get_text (part), g_variant_get_string (event->value, NULL)))
    return;
  if (loam_view_event_has_failed (event))
    loam_part_show_problem (part, loam_view_event_get_refusal (event));
  else
    loam_part_sync (part);
}

const LoamPartClass loam_typed_class = { build_typed,       update_typed,         sync_typed,
                                         loam_get_entry,    loam_set_entry,       settle_typed,
                                         loam_restore_text, .shows_refusal = TRUE };
