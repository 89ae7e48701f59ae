/* The controls that are typed in. Half-typed text is never replaced by the value that comes back: a
 * handler may well store "1." as 1, or trim the space before the next word. */

#include "base/util.h"
#include "view/drafts.h"
#include "view/form.h"
#include "view/scrolled.h"
#include "view/scroller.h"

#include <glib/gi18n.h>
#include <string.h>

/* Wrapping a line takes time that grows with the square of its length. */
#define MAX_WRAPPED_LINE 10000

void
loam_sync_text (LoamPart *part)
{
  loam_part_set_value (part, g_variant_new_string (loam_part_text (part)));
  loam_part_set_draft (part, NULL, NULL);
}

void
loam_restore_text (LoamPart *part, const char *text)
{
  loam_part_set_value (part, g_variant_new_string (text));
  if (part->setting & LOAM_IN_FORM)
    loam_form_reveal (part);
}

static void
settle_unless_typing (LoamPart *part, LoamViewEvent *event)
{
  if (part->overtaken || !loam_widget_contains_focus (part->widget))
    loam_part_sync (part);
}

/* Text that the card failed to take stays in the field, and is sent again with the next key. */
static void
settle_text (LoamPart *part, LoamViewEvent *event)
{
  gboolean has_failed = loam_view_event_has_failed (event);

  loam_part_set_draft (part, has_failed ? g_variant_get_string (event->value, NULL) : NULL, NULL);
  if (!has_failed)
    settle_unless_typing (part, event);
}

static void
on_focus_left (LoamPart *part)
{
  if (!part->pending && part->node->handle != 0 && !loam_scroller_is_moving_focus ()
      && !loam_widget_contains_focus (part->widget) && !loam_part_has_draft (part))
    loam_part_sync (part);
}

void
loam_sync_when_left (LoamPart *part)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  loam_part_connect (part, focus, "leave", G_CALLBACK (on_focus_left));
  gtk_widget_add_controller (part->widget, focus);
}

/* ---- One line ---- */

GVariant *
loam_get_entry (LoamPart *part)
{
  return g_variant_new_string (gtk_editable_get_text (GTK_EDITABLE (part->control)));
}

void
loam_set_entry (LoamPart *part, GVariant *value)
{
  GtkEditable *entry = GTK_EDITABLE (part->control);
  const char *text = g_variant_get_string (value, NULL), *shown = gtk_editable_get_text (entry);
  int caret = gtk_editable_get_position (entry);

  if (strcmp (text, shown) == 0)
    return;

  caret = caret == g_utf8_strlen (shown, -1) ? -1 : caret;
  gtk_editable_set_text (entry, text);
  gtk_editable_set_position (entry, caret);
}

static GtkWidget *
new_entry (void)
{
  GtkWidget *entry = gtk_entry_new ();

  gtk_editable_set_width_chars (GTK_EDITABLE (entry), 6);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (entry), 22);
  return entry;
}

static GtkWidget *
build_field (LoamPart *part)
{
  loam_labelled_new (part, new_entry ());
  loam_part_connect (part, part->control, "changed", G_CALLBACK (loam_part_emit_value));
  loam_sync_when_left (part);
  return part->widget;
}

static void
update_field (LoamPart *part, const LoamView *old)
{
  loam_labelled_update (part, TRUE);
  gtk_entry_set_placeholder_text (GTK_ENTRY (part->control), gtk_widget_get_visible (part->label)
                                                                 ? ""
                                                                 : loam_part_label (part));
}

const LoamPartClass loam_field_class = { build_field,      update_field,   loam_sync_text,
                                         loam_get_entry,   loam_set_entry, settle_text,
                                         loam_restore_text };

/* ---- One line that is submitted ---- */

static void
submit (LoamPart *part)
{
  if (loam_is_blank (gtk_editable_get_text (GTK_EDITABLE (part->control))))
    return;

  loam_part_emit_value (part);
  loam_part_set_value (part, g_variant_new_string (""));
}

/* All that is typed is a draft until it is submitted. */
static void
on_prompt_typed (LoamPart *part)
{
  loam_part_set_draft (part, gtk_editable_get_text (GTK_EDITABLE (part->control)), NULL);
}

static GtkWidget *
build_prompt (LoamPart *part)
{
  GtkEntry *entry = GTK_ENTRY (new_entry ());

  part->widget = part->control = GTK_WIDGET (entry);
  gtk_entry_set_icon_from_icon_name (entry, GTK_ENTRY_ICON_SECONDARY, "go-next-symbolic");
  gtk_entry_set_icon_tooltip_text (entry, GTK_ENTRY_ICON_SECONDARY, _ ("Submit"));
  loam_part_connect (part, entry, "changed", G_CALLBACK (on_prompt_typed));
  loam_part_connect (part, entry, "activate", G_CALLBACK (submit));
  loam_part_connect (part, entry, "icon-release", G_CALLBACK (submit));
  return part->widget;
}

static void
update_prompt (LoamPart *part, const LoamView *old)
{
  gtk_entry_set_placeholder_text (GTK_ENTRY (part->control), loam_part_label (part));
  loam_widget_set_accessible_label (part->control, loam_part_label (part));
}

static void
settle_prompt (LoamPart *part, LoamViewEvent *event)
{
  const char *since = gtk_editable_get_text (GTK_EDITABLE (part->control));
  const char *sent = g_variant_get_string (event->value, NULL);

  if (loam_view_event_has_failed (event))
    loam_part_set_value (part, g_variant_new_printf ("%s%s%s", sent, *since ? " " : "", since));
}

const LoamPartClass loam_prompt_class = { build_prompt,     update_prompt,  NULL,
                                          loam_get_entry,   loam_set_entry, settle_prompt,
                                          loam_restore_text };

/* ---- Several lines ---- */

GtkWidget *
loam_text_box_new (GtkWidget **text_view)
{
  *text_view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                    "top-margin", 7, "bottom-margin", 7, "left-margin", 9, "right-margin", 9, NULL);

  GtkWidget *window = loam_scrolled_new (*text_view);

  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (window), GTK_POLICY_EXTERNAL,
                                  GTK_POLICY_AUTOMATIC);
  gtk_widget_add_css_class (window, "view-text-box");
  return window;
}

static gsize
longest_line (const char *text)
{
  gsize longest = 0;

  while (*text) {
    gsize length = strcspn (text, "\n");

    longest = MAX (longest, length);
    text += length + (text[length] == '\n');
  }
  return longest;
}

void
loam_text_view_set_text (GtkWidget *text_view, const char *text)
{
  gtk_text_view_set_wrap_mode (GTK_TEXT_VIEW (text_view), longest_line (text) > MAX_WRAPPED_LINE
                                                              ? GTK_WRAP_NONE
                                                              : GTK_WRAP_WORD_CHAR);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (text_view)), text, -1);
}

char *
loam_text_view_dup_text (GtkWidget *text_view)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (text_view));
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  return gtk_text_buffer_get_text (buffer, &start, &end, TRUE);
}

static GVariant *
get_text_area (LoamPart *part)
{
  return g_variant_new_take_string (loam_text_view_dup_text (part->body));
}

static void
set_text_area (LoamPart *part, GVariant *value)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (part->body));
  g_autofree char *shown = loam_text_view_dup_text (part->body);
  GtkTextIter caret;
  int offset;

  if (strcmp (shown, g_variant_get_string (value, NULL)) == 0)
    return;

  g_object_get (buffer, "cursor-position", &offset, NULL);
  loam_text_view_set_text (part->body, g_variant_get_string (value, NULL));
  gtk_text_buffer_get_iter_at_offset (buffer, &caret, offset);
  gtk_text_buffer_place_cursor (buffer, &caret);
}

static GtkWidget *
build_text_area (LoamPart *part)
{
  loam_labelled_new (part, loam_text_box_new (&part->body));
  gtk_widget_set_size_request (part->control, -1, part->setting & LOAM_IN_FORM ? 72 : 112);
  gtk_widget_set_vexpand (part->control, !(part->setting & LOAM_IN_FORM));
  loam_part_connect (part, gtk_text_view_get_buffer (GTK_TEXT_VIEW (part->body)), "changed",
                     G_CALLBACK (loam_part_emit_value));
  loam_sync_when_left (part);
  return part->widget;
}

static void
update_text_area (LoamPart *part, const LoamView *old)
{
  loam_labelled_update (part, TRUE);
  gtk_scrolled_window_set_min_content_width (GTK_SCROLLED_WINDOW (part->control), 120);
  loam_widget_set_accessible_label (part->body, loam_part_label (part));
}

const LoamPartClass loam_text_area_class = { build_text_area,  update_text_area, loam_sync_text,
                                             get_text_area,    set_text_area,    settle_text,
                                             loam_restore_text };
