/* A number that stands alone. What is typed goes to the world as text, and is read there; only a
 * step sends a number. So the spin button neither reads nor writes its own text. */

#include "base/util.h"
#include "loam-locale.h"
#include "view/drafts.h"
#include "view/form.h"

#include <string.h>

#define MAX_NUMBER 1e15
#define MIN_CHARS 4
#define MAX_CHARS 18

static const char *
get_text (LoamPart *part)
{
  return gtk_editable_get_text (GTK_EDITABLE (part->control));
}

/* Fifteen digits leave out rounding noise, as in 0.30000000000000004. Answers what they say. */
static double
show_number (LoamPart *part, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *text =
      loam_locale_format_number (g_ascii_formatd (digits, sizeof digits, "%.15g", number), FALSE);

  loam_part_set_value (part, g_variant_new_string (text));
  return g_ascii_strtod (digits, NULL);
}

static int
keep_value (GtkSpinButton *spin, double *number)
{
  *number = gtk_spin_button_get_value (spin);
  return TRUE;
}

static gboolean
keep_text (GtkSpinButton *spin)
{
  return TRUE;
}

static void
on_stepped (LoamPart *part)
{
  double number = gtk_spin_button_get_value (GTK_SPIN_BUTTON (part->control));

  if (!part->quiet)
    loam_part_emit (part, LOAM_INPUT_ACTIVATE, g_variant_new_double (show_number (part, number)));
}

/* A sign or a decimal mark, alone or last, is on the way to a number. */
static gboolean
is_unfinished (const char *text)
{
  return loam_is_blank (text) || strchr ("+-.,", text[strlen (text) - 1]);
}

static void
on_typed (LoamPart *part)
{
  int chars = (int) CLAMP (g_utf8_strlen (get_text (part), -1) + 1, MIN_CHARS, MAX_CHARS);

  gtk_editable_set_width_chars (GTK_EDITABLE (part->control), chars);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (part->control), chars);
  if (!is_unfinished (get_text (part)))
    loam_part_emit_value (part);
}

/* The handler always gets a number, so a field that is left empty is 0. */
static void
on_finished (LoamPart *part)
{
  if (loam_is_blank (get_text (part)))
    gtk_editable_set_text (GTK_EDITABLE (part->control), "0");
  else if (is_unfinished (get_text (part)))
    loam_part_emit_value (part);
}

static GtkWidget *
build_number (LoamPart *part)
{
  GtkWidget *spin =
      gtk_spin_button_new (gtk_adjustment_new (0, -MAX_NUMBER, MAX_NUMBER, 1, 10, 0), 1, 0);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect (spin, "input", G_CALLBACK (keep_value), NULL);
  g_signal_connect (spin, "output", G_CALLBACK (keep_text), NULL);
  loam_ignore_scrolling (spin);
  loam_labelled_new (part, spin);
  loam_part_add_problem_line (part);
  loam_part_connect (part, spin, "changed", G_CALLBACK (on_typed));
  loam_part_connect (part, spin, "value-changed", G_CALLBACK (on_stepped));
  loam_part_connect (part, gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                     G_CALLBACK (on_finished));
  loam_part_connect (part, focus, "leave", G_CALLBACK (on_finished));
  gtk_widget_add_controller (spin, focus);
  loam_sync_when_left (part);
  return part->widget;
}

static void
update_number (LoamPart *part, const LoamView *old)
{
  double step = part->node->step > 0 ? part->node->step : 1;

  loam_labelled_update (part, FALSE);
  if (!old || old->step != part->node->step)
    gtk_spin_button_set_increments (GTK_SPIN_BUTTON (part->control), step, 10 * step);
  LOAM_FOR_EACH_CHILD (child, part->control) {
    if (GTK_IS_BUTTON (child))
      gtk_widget_set_visible (child, part->node->step > 0);
  }

  /* A step starts from the world's reading of what was typed. */
  if (!part->pending || !g_variant_is_of_type (part->pending->value, G_VARIANT_TYPE_DOUBLE))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (part->control), part->node->value);
}

static void
sync_number (LoamPart *part)
{
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (part->control), part->node->value);
  show_number (part, part->node->value);
  loam_part_set_draft (part, NULL, NULL);
  loam_part_show_problem (part, NULL);
}

/* A number that the handler corrected, by a limit say, is shown at once. Text that may be the start
 * of a longer number is left alone, and so is text that was refused. */
static void
settle_number (LoamPart *part, LoamViewEvent *event)
{
  const char *text = get_text (part), *refusal = loam_view_event_get_refusal (event);
  gboolean was_typed = g_variant_is_of_type (event->value, G_VARIANT_TYPE_STRING);
  gboolean is_whole = *text != '\0' && text[strspn (text, "0123456789")] == '\0';

  if (refusal && was_typed)
    loam_part_set_draft (part, text, NULL);
  else if (!was_typed || is_whole || part->overtaken || !loam_widget_contains_focus (part->widget))
    loam_part_sync (part);
  else
    loam_part_set_draft (part, NULL, NULL);
  loam_part_show_problem (part, refusal);
}

const LoamPartClass loam_number_class = { build_number,      update_number,        sync_number,
                                          loam_get_entry,    loam_set_entry,       settle_number,
                                          loam_restore_text, .shows_refusal = TRUE };
