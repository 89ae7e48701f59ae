/* A form: its fields, the button that submits them, and the one button that it folds into.
 *
 * It clears itself the moment it is submitted, so that the next entry can be typed without waiting
 * for the world. It keeps each submission until that has been handled, and puts back one that
 * failed. The part's body holds the fields, each followed by what is wrong with it, if anything. */

#include "view/form.h"

#include "base/util.h"
#include "loam-form-check.h"
#include "view/drafts.h"
#include "view/group.h"
#include "view/wrap-layout.h"

#include <glib/gi18n.h>
#include <string.h>

/* About a frame, so that a form which is refused hardly seems to have cleared. */
#define WATCH_MILLISECONDS 10

typedef struct {
  LoamViewEvent *event;
  GVariant *shown; /* "av": what each field held, touched or not. */
} Submission;

typedef struct {
  GtkWidget *opener, *title, *buttons, *close;
  GtkWidget *problem; /* What is wrong with no field in particular; or NULL. */
  GPtrArray *fields;  /* Of LoamPart. */
  GQueue sent;        /* Of Submission, oldest first, like the next. */
  GQueue failed;      /* These wait until the form is free to show them. */
  GQueue checks;      /* Of LoamViewEvent, for the fields that were left. */
  guint watch;
  gboolean is_open; /* The user has opened it, or used it before it could fold. */
} Form;

#define FOR_EACH_FIELD(field, form)                                                                \
  for (LoamPart **each_ = (LoamPart **) (form)->fields->pdata, *field;                             \
       each_ != (LoamPart **) (form)->fields->pdata + (form)->fields->len && (field = *each_);     \
       each_++)

static void
submission_free (gpointer data)
{
  Submission *submission = data;

  loam_view_event_unref (submission->event);
  g_variant_unref (submission->shown);
  g_free (submission);
}

static void
form_free (gpointer data)
{
  Form *form = data;

  g_clear_handle_id (&form->watch, g_source_remove);
  g_queue_clear_full (&form->sent, submission_free);
  g_queue_clear_full (&form->failed, submission_free);
  g_queue_clear_full (&form->checks, (GDestroyNotify) loam_view_event_unref);
  g_ptr_array_unref (form->fields);
  g_free (form);
}

/* NULL while the field is being built. */
static LoamPart *
form_of (LoamPart *field)
{
  GtkWidget *body = gtk_widget_get_parent (field->widget);

  return body && gtk_widget_get_parent (body) ? loam_part_of (gtk_widget_get_parent (body)) : NULL;
}

/* ---- Fields ---- */

static gboolean
has_same_indexes (GVariant *indexes, const LoamView *node)
{
  gsize count;
  const guint32 *chosen = g_variant_get_fixed_array (indexes, &count, sizeof *chosen);

  for (gsize i = 0; count == node->n_numbers && i < count; i++)
    if (chosen[i] != node->numbers[i])
      return FALSE;
  return count == node->n_numbers;
}

/* Whether a value that a field shows is the one that its node gave it. */
static gboolean
is_initial (GVariant *value, const LoamView *node)
{
  switch (g_variant_classify (value)) {
  case G_VARIANT_CLASS_STRING:
    return g_str_equal (g_variant_get_string (value, NULL), loam_view_shown_text (node));
  case G_VARIANT_CLASS_BOOLEAN:
    return g_variant_get_boolean (value) == (node->value != 0);
  case G_VARIANT_CLASS_DOUBLE:
    return g_variant_get_double (value) == node->value;
  case G_VARIANT_CLASS_UINT32:
    return node->value < 0 ? g_variant_get_uint32 (value) >= node->n_strings
                           : g_variant_get_uint32 (value) == node->value;
  case G_VARIANT_CLASS_ARRAY:
    return has_same_indexes (value, node);
  default:
    return FALSE;
  }
}

/* What is submitted for the field: "()" if it is untouched, so that its value stays exactly as it
 * is. A file field says that itself, in a box. */
static GVariant *
dup_input (LoamPart *field)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (field->klass->get_value (field));

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_VARIANT))
    return g_variant_get_variant (value);
  return is_initial (value, field->node) ? g_variant_ref_sink (g_variant_new ("()"))
                                         : g_steal_pointer (&value);
}

static gboolean
is_touched (Form *form)
{
  FOR_EACH_FIELD (field, form) {
    g_autoptr (GVariant) input = dup_input (field);

    if (!g_variant_is_of_type (input, G_VARIANT_TYPE_UNIT))
      return TRUE;
  }
  return FALSE;
}

/* Text is a draft until it is submitted. */
static void
note_draft (LoamPart *field)
{
  g_autoptr (GVariant) input = field->klass->restore ? dup_input (field) : NULL;
  gboolean is_text = input && g_variant_is_of_type (input, G_VARIANT_TYPE_STRING);

  loam_part_set_draft (field, is_text ? g_variant_get_string (input, NULL) : NULL, NULL);
}

static void
focus_field (LoamPart *field)
{
  if (!gtk_widget_grab_focus (field->control))
    gtk_widget_child_focus (field->widget, GTK_DIR_TAB_FORWARD);
}

static void
focus_first_field (LoamPart *part)
{
  Form *form = part->data;

  if (form->fields->len > 0)
    focus_field (form->fields->pdata[0]);
  else
    gtk_widget_grab_focus (part->control);
}

gboolean
loam_form_focus_field (LoamPart *part, const char *label)
{
  FOR_EACH_FIELD (field, (Form *) part->data) {
    if (g_str_equal (loam_part_label (field), label)) {
      focus_field (field);
      return TRUE;
    }
  }
  return FALSE;
}

/* ---- Folding ---- */

static void
show_fold (LoamPart *part)
{
  Form *form = part->data;
  gboolean can_fold = loam_part_has (part, LOAM_VIEW_FOLDED);
  gboolean is_folded = can_fold && !form->is_open;

  gtk_widget_set_visible (form->opener, is_folded);
  gtk_widget_set_visible (part->body, !is_folded);
  gtk_widget_set_visible (form->buttons, !is_folded);
  gtk_widget_set_visible (form->close, can_fold);
  if (form->problem)
    gtk_widget_set_visible (form->problem, !is_folded);
  loam_widget_set_css_class (part->widget, "view-unfolded", can_fold && !is_folded);
}

static void
set_open (LoamPart *part, gboolean is_open)
{
  ((Form *) part->data)->is_open = is_open;
  show_fold (part);
}

/* The focus moves before its widget is hidden, or GTK would pick a place for it. */
static void
open_form (LoamPart *part)
{
  gtk_widget_set_visible (part->body, TRUE);
  gtk_widget_set_visible (((Form *) part->data)->buttons, TRUE);
  focus_first_field (part);
  set_open (part, TRUE);
}

static void
close_form (LoamPart *part)
{
  Form *form = part->data;

  gtk_widget_set_visible (form->opener, TRUE);
  gtk_widget_grab_focus (form->opener);
  set_open (part, FALSE);
}

void
loam_form_give_up (LoamPart *part)
{
  FOR_EACH_FIELD (field, (Form *) part->data)
    loam_part_set_draft (field, NULL, NULL);
}

void
loam_form_reveal (LoamPart *field)
{
  if (form_of (field))
    set_open (form_of (field), TRUE);
}

void
loam_form_fold_like (LoamPart *part, const LoamPart *other)
{
  set_open (part, ((Form *) other->data)->is_open);
}

/* ---- Problems ---- */

static void
clear_problem_of (LoamPart *field)
{
  GtkWidget *note = gtk_widget_get_next_sibling (field->widget);

  if (GTK_IS_LABEL (note))
    gtk_widget_unparent (note);
  loam_part_mark_wrong (field, NULL);
}

static void
show_problem_of (LoamPart *field, const char *reason)
{
  /* Translators: the name of a field, and what is wrong with it. */
  g_autofree char *words = g_strdup_printf (C_ ("form", "%s: %s"), loam_part_label (field), reason);

  clear_problem_of (field);
  gtk_widget_insert_after (loam_problem_label_new (words), gtk_widget_get_parent (field->widget),
                           field->widget);
  loam_part_mark_wrong (field, reason);
}

static void
show_general_problem (LoamPart *part, const char *words)
{
  Form *form = part->data;

  g_clear_pointer (&form->problem, gtk_widget_unparent);
  if (!words || *words == '\0')
    return;
  form->problem = loam_problem_label_new (words);
  gtk_widget_insert_after (form->problem, part->widget, part->body);
}

static LoamPart *
find_named_field (Form *form, const char *line)
{
  FOR_EACH_FIELD (field, form) {
    const char *name = field->node->label;

    if (name && g_str_has_prefix (line, name) && g_str_has_prefix (line + strlen (name), ": "))
      return field;
  }
  return NULL;
}

/* A line that starts with a field's name and a colon is about that field. Answers the first such
 * field, or NULL. The refusal may be NULL too. */
static LoamPart *
show_refusal (LoamPart *part, const char *refusal)
{
  g_auto (GStrv) lines = g_strsplit (refusal ? refusal : "", "\n", -1);
  g_autoptr (GString) rest = g_string_new (NULL);
  Form *form = part->data;
  LoamPart *first = NULL;

  FOR_EACH_FIELD (field, form)
    clear_problem_of (field);
  for (char **line = lines; *line; line++) {
    LoamPart *field = find_named_field (form, *line);

    if (field)
      show_problem_of (field, *line + strlen (field->node->label) + strlen (": "));
    else
      g_string_append_printf (rest, "%s%s", rest->len > 0 ? "\n" : "", *line);
    first = first ? first : field;
  }
  show_general_problem (part, rest->str);
  return first;
}

void
loam_form_note_change (LoamPart *field)
{
  LoamPart *part = form_of (field);

  if (!part)
    return;
  note_draft (field);
  clear_problem_of (field);
  if (g_queue_is_empty (&((Form *) part->data)->failed))
    show_general_problem (part, NULL);
  set_open (part, TRUE);
}

/* ---- Submissions that failed ---- */

static void
refill (LoamPart *part, const Submission *submission)
{
  const LoamView *then = submission->event->node;

  FOR_EACH_FIELD (field, (Form *) part->data) {
    for (guint i = 0; i < then->n_children; i++) {
      const LoamView *node = then->children[i];
      g_autoptr (GVariant) value = NULL;

      if (node->kind != field->node->kind || g_strcmp0 (node->label, field->node->label) != 0)
        continue;
      g_variant_get_child (submission->shown, i, "v", &value);
      loam_part_set_value (field, value);
    }
  }
}

static void
put_back (LoamPart *part, const Submission *submission)
{
  LoamPart *wrong;

  if (!loam_part_has (part, LOAM_VIEW_KEEPS_VALUES))
    refill (part, submission);
  FOR_EACH_FIELD (field, (Form *) part->data)
    note_draft (field);
  wrong = show_refusal (part, loam_view_event_get_refusal (submission->event));
  set_open (part, TRUE);
  if (wrong && loam_widget_contains_focus (part->widget))
    focus_field (wrong);
}

/* The text of those that wait is the form's own draft, so that it is saved if the world closes. */
static void
note_waiting_text (LoamPart *part)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (GList *link = ((Form *) part->data)->failed.head; link; link = link->next) {
    GVariant *inputs = ((Submission *) link->data)->event->value;

    for (gsize i = 0; i < g_variant_n_children (inputs); i++) {
      g_autoptr (GVariant) input = NULL;

      g_variant_get_child (inputs, i, "v", &input);
      if (g_variant_is_of_type (input, G_VARIANT_TYPE_STRING))
        g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                                g_variant_get_string (input, NULL));
    }
  }
  loam_part_set_draft (part, text->str, NULL);
}

/* If the next entry has been begun, neither may be lost, so the one that failed waits its turn. */
static void
show_failed (LoamPart *part)
{
  Form *form = part->data;
  Submission *submission;

  if (g_queue_is_empty (&form->failed))
    return;
  if (is_touched (form) && !loam_part_has (part, LOAM_VIEW_KEEPS_VALUES)) {
    show_general_problem (part,
                          _ ("An earlier entry was not taken. It comes back after this one."));
    set_open (part, TRUE);
    note_waiting_text (part);
    return;
  }

  submission = g_queue_pop_head (&form->failed);
  put_back (part, submission);
  note_waiting_text (part);
  submission_free (submission);
}

/* ---- Waiting for the world ---- */

/* The answer counts only if the field still holds the text that was checked. */
static void
show_check (Form *form, LoamViewEvent *check)
{
  const char *refusal = loam_view_event_get_refusal (check), *text;
  guint index;

  loam_form_check_get (check, &index, &text);
  FOR_EACH_FIELD (field, form) {
    if (refusal && loam_form_types_in (field->node)
        && g_strcmp0 (field->node->label, check->node->children[index]->label) == 0
        && g_str_equal (gtk_editable_get_text (GTK_EDITABLE (field->control)), text))
      show_problem_of (field, refusal);
  }
}

static gboolean
watch_events (gpointer data)
{
  LoamPart *part = data;
  Form *form = part->data;
  Submission *oldest;

  while (form->checks.head && !loam_view_event_is_pending (form->checks.head->data)) {
    g_autoptr (LoamViewEvent) check = g_queue_pop_head (&form->checks);

    show_check (form, check);
  }
  while ((oldest = g_queue_peek_head (&form->sent))
         && !loam_view_event_is_pending (oldest->event)) {
    g_queue_pop_head (&form->sent);
    if (loam_view_event_has_failed (oldest->event))
      g_queue_push_tail (&form->failed, oldest);
    else
      submission_free (oldest);
    show_failed (part);
  }
  if (oldest || form->checks.head)
    return G_SOURCE_CONTINUE;
  form->watch = 0;
  return G_SOURCE_REMOVE;
}

static void
send_and_watch (LoamPart *part, LoamViewEvent *event)
{
  Form *form = part->data;

  if (!form->watch)
    form->watch = g_timeout_add (WATCH_MILLISECONDS, watch_events, part);
  loam_part_send (part, event);
}

/* A field that was only passed through is not nagged about. Submitting also moves the focus, and
 * checks every field by itself. */
void
loam_form_check (LoamPart *field, const char *text)
{
  LoamPart *part = form_of (field);
  LoamView *root = part ? loam_part_get_root (part) : NULL;
  Form *form = part ? part->data : NULL;
  guint index;

  if (!root || part->node->handle == 0 || form->sent.head || loam_is_blank (text)
      || g_str_equal (text, loam_part_text (field))
      || !g_ptr_array_find (form->fields, field, &index))
    return;
  g_queue_push_tail (&form->checks, loam_form_check_new (root, part->node, index, text));
  send_and_watch (part, form->checks.tail->data);
}

/* ---- Submitting ---- */

static Submission *
new_submission (LoamPart *part, LoamView *root)
{
  GVariantBuilder inputs = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("av"));
  GVariantBuilder shown = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("av"));
  Submission *submission = g_new0 (Submission, 1);

  FOR_EACH_FIELD (field, (Form *) part->data) {
    g_autoptr (GVariant) input = dup_input (field);

    g_variant_builder_add (&inputs, "v", input);
    g_variant_builder_add (&shown, "v", field->klass->get_value (field));
  }
  submission->event =
      loam_view_event_new (root, part->node, LOAM_INPUT_ACTIVATE, g_variant_builder_end (&inputs));
  submission->event->shows_refusal = TRUE;
  submission->shown = g_variant_ref_sink (g_variant_builder_end (&shown));
  return submission;
}

static gboolean
is_reading_file (Form *form)
{
  FOR_EACH_FIELD (field, form) {
    if (loam_file_field_is_reading (field))
      return TRUE;
  }
  return FALSE;
}

static void
submit (LoamPart *part)
{
  LoamView *root = loam_part_get_root (part);
  gboolean keeps_values = loam_part_has (part, LOAM_VIEW_KEEPS_VALUES);
  Form *form = part->data;
  Submission *submission;

  if (!root || part->node->handle == 0 || loam_part_has (part, LOAM_VIEW_DISABLED))
    return;
  if (is_reading_file (form)) {
    show_general_problem (part, _ ("The file is still being read."));
    return;
  }

  submission = new_submission (part, root);
  g_queue_push_tail (&form->sent, submission);
  if (!keeps_values && loam_widget_contains_focus (part->widget))
    focus_first_field (part);
  FOR_EACH_FIELD (field, form) {
    if (!keeps_values)
      loam_part_sync (field);
    loam_part_set_draft (field, NULL, NULL);
  }
  show_refusal (part, NULL);
  set_open (part, TRUE);
  send_and_watch (part, submission->event);
}

/* The field that says what an entry is about, if it is empty. A day or a switch always has a value,
 * and says nothing. */
static LoamPart *
find_empty_subject (Form *form)
{
  FOR_EACH_FIELD (field, form) {
    const LoamView *node = field->node;

    if (node->kind == LOAM_VIEW_CHOICE)
      return node->value < 0 ? field : NULL;
    if (node->kind != LOAM_VIEW_DATE && node->kind != LOAM_VIEW_SWITCH)
      return *loam_part_text (field) == '\0' && node->value == 0 ? field : NULL;
  }
  return NULL;
}

/* The button also submits a form that is untouched, if what it starts with makes an entry. */
static void
on_submit_clicked (LoamPart *part)
{
  LoamPart *empty = find_empty_subject (part->data);

  if (!empty || is_touched (part->data) || loam_part_has (part, LOAM_VIEW_KEEPS_VALUES)) {
    submit (part);
    return;
  }
  show_general_problem (part, _ ("Nothing has been entered yet."));
  focus_field (empty);
}

static void
enter (LoamPart *part)
{
  if (is_touched (part->data))
    submit (part);
  else
    show_failed (part);
}

void
loam_form_enter (LoamPart *field)
{
  if (form_of (field))
    enter (form_of (field));
}

/* ---- Keys ---- */

static GtkWidget *
get_own_focus (LoamPart *part)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (part->widget));

  return focus && gtk_widget_get_native (focus) == gtk_widget_get_native (part->widget) ? focus
                                                                                        : NULL;
}

/* Enter submits from stars and switches too. */
static gboolean
on_key_captured (LoamPart *part, guint keyval)
{
  GtkWidget *focus = get_own_focus (part);

  if (!focus || (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
      || !gtk_widget_get_visible (part->body))
    return FALSE;
  if (!GTK_IS_SWITCH (focus) && !LOAM_IS_GROUP (focus))
    return FALSE;
  enter (part);
  return TRUE;
}

static gboolean
on_key_pressed (LoamPart *part, guint keyval)
{
  if (keyval != GDK_KEY_Escape || !get_own_focus (part) || !gtk_widget_get_visible (part->body)
      || !loam_part_has (part, LOAM_VIEW_FOLDED))
    return FALSE;
  close_form (part);
  return TRUE;
}

static void
add_keys (LoamPart *part, GtkPropagationPhase phase, GCallback handler)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, phase);
  loam_part_connect (part, keys, "key-pressed", handler);
  gtk_widget_add_controller (part->widget, keys);
}

/* ---- The class ---- */

static GtkWidget *
build_form (LoamPart *part)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/loam/view/form.ui");
  Form *form = part->data = g_new0 (Form, 1);

  part->free_data = form_free;
  part->widget = loam_group_new (loam_line_layout_new (GTK_ORIENTATION_VERTICAL, 10),
                                 GTK_ACCESSIBLE_ROLE_FORM);
  form->fields = g_ptr_array_sized_new (8);
  form->opener = loam_group_add (part->widget, loam_builder_get (builder, "opener"));
  part->body =
      loam_group_add (part->widget, loam_group_new (loam_wrap_layout_new (LOAM_SPACING, TRUE),
                                                    GTK_ACCESSIBLE_ROLE_GROUP));
  form->buttons = loam_group_add (part->widget, loam_builder_get (builder, "buttons"));
  form->title = loam_builder_get (builder, "title");
  form->close = loam_builder_get (builder, "close");
  part->control = loam_builder_get (builder, "submit");
  gtk_widget_add_css_class (part->widget, "view-form");
  gtk_widget_add_css_class (part->body, "view-form-fields");
  loam_part_connect (part, form->opener, "clicked", G_CALLBACK (open_form));
  loam_part_connect (part, form->close, "clicked", G_CALLBACK (close_form));
  loam_part_connect (part, part->control, "clicked", G_CALLBACK (on_submit_clicked));
  add_keys (part, GTK_PHASE_CAPTURE, G_CALLBACK (on_key_captured));
  add_keys (part, GTK_PHASE_BUBBLE, G_CALLBACK (on_key_pressed));
  return part->widget;
}

/* Only parts can be reconciled, so the notes are taken out meanwhile. Answers each by its field. */
static GHashTable *
take_notes (Form *form)
{
  GHashTable *notes = g_hash_table_new_full (NULL, NULL, g_object_unref, g_object_unref);

  FOR_EACH_FIELD (field, form) {
    GtkWidget *note = gtk_widget_get_next_sibling (field->widget);

    if (GTK_IS_LABEL (note)) {
      g_hash_table_insert (notes, g_object_ref (field->widget), g_object_ref (note));
      gtk_widget_unparent (note);
    }
  }
  return notes;
}

static void
update_fields (LoamPart *part)
{
  Form *form = part->data;
  g_autoptr (GHashTable) notes = take_notes (form);

  g_ptr_array_set_size (form->fields, 0);
  loam_reconcile (part->body, part->node, LOAM_IN_FORM);
  LOAM_FOR_EACH_CHILD (child, part->body)
    g_ptr_array_add (form->fields, loam_part_of (child));

  FOR_EACH_FIELD (field, form) {
    GtkWidget *note = g_hash_table_lookup (notes, field->widget);

    loam_widget_set_css_class (field->widget, LOAM_WHOLE_LINE,
                               field->node->kind == LOAM_VIEW_TEXT_AREA
                                   || field->node->kind == LOAM_VIEW_SEVERAL);
    if (note)
      gtk_widget_insert_after (note, part->body, field->widget);
  }
}

static void
update_form (LoamPart *part, const LoamView *old)
{
  Form *form = part->data;

  gtk_button_set_label (GTK_BUTTON (part->control), loam_part_label (part));
  gtk_label_set_label (GTK_LABEL (form->title), loam_part_label (part));
  loam_widget_set_accessible_label (form->opener, loam_part_label (part));
  update_fields (part);
  /* A form never folds away from under the keyboard. */
  form->is_open |= gtk_widget_get_root (part->widget) && loam_widget_contains_focus (part->body);
  show_fold (part);
}

const LoamPartClass loam_form_class = { build_form, update_form };
