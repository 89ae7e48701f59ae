/* The browser's actions that change code, and what it does with each keystroke. */
#include <glib/gi18n.h>

#include "base/toasts.h"
#include "ide/browser/browser-private.h"

/* An edit on its way to the world. */
typedef struct {
  LoamBrowser *browser;
  LoamEditKind kind;
  LoamCodePlace place; /* Where the browser was. */
  char *saved_text;    /* NULL unless it is the editor's text that was sent. */
} PendingEdit;

static void
pending_edit_free (PendingEdit *pending)
{
  g_object_unref (pending->browser);
  loam_code_place_clear (&pending->place);
  g_free (pending->saved_text);
  g_free (pending);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PendingEdit, pending_edit_free)

void
loam_browser_text_edited (LoamBrowser *self)
{
  g_autofree char *text = loam_code_editor_dup_text (self->editor);
  gboolean is_unsaved = g_strcmp0 (text, self->source) != 0;
  const LoamDraft *draft;

  if (!self->drafts || !self->page)
    return;
  draft = loam_browser_get_draft (self);
  loam_drafts_set (self->drafts, LOAM_PLACE_OF (&self->place), is_unsaved ? text : NULL,
                   draft ? draft->base : self->source);
  g_clear_pointer (&self->shown_warnings, g_free);
  if (is_unsaved != (draft != NULL))
    loam_browser_update (self);
  if (!is_unsaved)
    loam_browser_refresh (self);
}

/* Outcomes */

/* What was typed while the world was busy is still unsaved. */
static void
settle_draft (LoamBrowser *self, const PendingEdit *pending)
{
  const LoamDraft *draft = loam_drafts_lookup (self->drafts, LOAM_PLACE_OF (&pending->place));

  if (draft)
    loam_drafts_set (self->drafts, LOAM_PLACE_OF (&pending->place),
                     g_str_equal (draft->text, pending->saved_text) ? NULL : draft->text,
                     pending->saved_text);
  if (loam_code_place_is (&self->place, LOAM_PLACE_OF (&pending->place)))
    loam_set_string (&self->source, pending->saved_text);
}

/* What deserves a toast with Undo, because something was lost; or NULL. */
static char *
describe_loss (const PendingEdit *pending, const LoamEditOutcome *outcome)
{
  g_autofree char *name = loam_browser_name_place (LOAM_PLACE_OF (outcome));
  guint n_cards = outcome->n_deleted_cards;

  for (guint i = 0; i < outcome->problems->len; i++)
    if (((LoamCodeProblem *) outcome->problems->pdata[i])->end == 0)
      return g_strdup (((LoamCodeProblem *) outcome->problems->pdata[i])->message);
  if (n_cards > 0)
    return g_strdup_printf (
        ngettext ("Removed %s and its %u card", "Removed %s and its %u cards", n_cards), name,
        n_cards);
  if (pending->kind == LOAM_EDIT_REMOVE_METHOD || pending->kind == LOAM_EDIT_REMOVE_CLASS)
    return g_strdup_printf (_ ("Removed %s"), name);
  if (outcome->replaced && !loam_code_place_is (&pending->place, LOAM_PLACE_OF (outcome)))
    return g_strdup_printf (_ ("Replaced %s"), name);
  return NULL;
}

static void
follow (LoamBrowser *self, const PendingEdit *pending, const LoamEditOutcome *outcome)
{
  g_autofree char *class_name = loam_dup_instance_side (outcome->class_name);

  if (!loam_code_place_is (&self->goal.place, LOAM_PLACE_OF (&pending->place))
      || pending->kind == LOAM_EDIT_ADD_SLOT)
    loam_browser_refresh (self);
  else if (pending->kind == LOAM_EDIT_REMOVE_CLASS)
    loam_browser_go (self, &(LoamBrowserGoal){ .is_going_back = TRUE });
  else if (pending->kind == LOAM_EDIT_REMOVE_METHOD)
    loam_browser_go (self, &(LoamBrowserGoal){ { class_name } });
  else
    loam_browser_go (self, &(LoamBrowserGoal){ { LOAM_PLACE_OF (outcome) },
                                               .takes_focus = !pending->saved_text });
}

/* An error is marked in place only while the editor still holds the text that it is about. */
static void
show_refusal (LoamBrowser *self, const PendingEdit *pending, const LoamEditOutcome *outcome)
{
  g_autofree char *text = loam_code_editor_dup_text (self->editor);

  if (g_strcmp0 (text, pending->saved_text) != 0) {
    loam_toast_show_text (GTK_WIDGET (self),
                          ((LoamCodeProblem *) outcome->problems->pdata[0])->message);
    return;
  }
  gtk_toggle_button_set_active (self->versions_button, FALSE);
  loam_code_editor_show_problems (self->editor, outcome->problems);
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
}

static void
edit_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (PendingEdit) pending = data;
  LoamBrowser *self = pending->browser;
  g_autofree char *loss = NULL;
  g_autoptr (LoamEditOutcome) outcome = loam_finish_or_toast (self, result);

  if (!outcome || !loam_ide_page_get_session (self))
    return;
  if (!outcome->is_done) {
    show_refusal (self, pending, outcome);
    return;
  }
  if (pending->saved_text)
    settle_draft (self, pending);
  if ((loss = describe_loss (pending, outcome)))
    loam_toast_show (GTK_WIDGET (self), &(LoamToast){ loss, .undo = outcome->action });
  follow (self, pending, outcome);
}

static void
send_edit (LoamBrowser *self, LoamCodeEdit edit, gboolean is_editors_text)
{
  PendingEdit pending = { g_object_ref (self), edit.kind,
                          .saved_text = is_editors_text ? g_strdup (edit.text) : NULL };

  loam_code_place_set (&pending.place, LOAM_PLACE_OF (&self->place));
  edit.class_name = self->place.class_name;
  loam_session_edit_code (loam_ide_page_get_session (self), &edit, edit_finished,
                          g_memdup2 (&pending, sizeof pending));
}

/* Actions */

static LoamEditKind
kind_of_source (LoamBrowser *self)
{
  return self->place.selector ? LOAM_EDIT_METHOD : LOAM_EDIT_DEFINITION;
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamBrowser *self = LOAM_BROWSER (widget);
  g_autofree char *text = loam_code_editor_dup_text (self->editor);

  loam_code_editor_hide_completion (self->editor);
  send_edit (self, (LoamCodeEdit){ kind_of_source (self), .text = text }, TRUE);
}

static void
revert (GtkWidget *widget, const char *action, GVariant *source)
{
  LoamBrowser *self = LOAM_BROWSER (widget);

  send_edit (self,
             (LoamCodeEdit){ kind_of_source (self), .text = g_variant_get_string (source, NULL) },
             FALSE);
}

/* As an edit of the text, so that the editor's own undo brings the changes back. */
static void
discard (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamBrowser *self = LOAM_BROWSER (widget);
  GtkTextBuffer *buffer = loam_code_editor_get_buffer (self->editor);
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, self->source ? self->source : "", -1);
  gtk_text_buffer_end_user_action (buffer);
  loam_drafts_set (self->drafts, LOAM_PLACE_OF (&self->place), NULL, NULL);
  loam_browser_go (self, &(LoamBrowserGoal){ self->place, .takes_focus = TRUE });
}

/* The parameter says whether it is for the class side. */
static void
new_method (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamBrowser *self = LOAM_BROWSER (widget);
  g_autofree char *name = loam_dup_instance_side (self->place.class_name);
  g_autofree char *side =
      g_strconcat (name, g_variant_get_boolean (parameter) ? " class" : "", NULL);

  loam_browser_show (self, side, "");
}

static void
new_class (GtkWidget *widget, const char *action, GVariant *parameter)
{
  loam_browser_show (LOAM_BROWSER (widget), "", NULL);
}

static void
remove_method (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamBrowser *self = LOAM_BROWSER (widget);

  send_edit (self, (LoamCodeEdit){ LOAM_EDIT_REMOVE_METHOD, .text = self->place.selector }, FALSE);
}

static void
remove_class (GtkWidget *widget, const char *action, GVariant *parameter)
{
  send_edit (LOAM_BROWSER (widget), (LoamCodeEdit){ LOAM_EDIT_REMOVE_CLASS }, FALSE);
}

const char *
loam_browser_get_missing_slot (LoamBrowser *self)
{
  for (guint i = 0; i < self->page->warnings->len; i++) {
    const LoamCodeProblem *warning = self->page->warnings->pdata[i];

    if (warning->missing_slot)
      return warning->missing_slot;
  }
  return NULL;
}

static void
add_slot (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamBrowser *self = LOAM_BROWSER (widget);

  send_edit (self,
             (LoamCodeEdit){ LOAM_EDIT_ADD_SLOT, .text = loam_browser_get_missing_slot (self) },
             FALSE);
  gtk_widget_grab_focus (widget);
}

static void
ask_protocol (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamBrowser *self = LOAM_BROWSER (widget);

  gtk_editable_set_text (self->protocol_entry, self->page->protocol);
  gtk_widget_set_visible (self->protocol_bar, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->protocol_entry));
}

/* The parameter says whether to take what was typed. */
static void
end_protocol (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamBrowser *self = LOAM_BROWSER (widget);
  g_autofree char *protocol = g_strstrip (g_strdup (gtk_editable_get_text (self->protocol_entry)));

  if (g_variant_get_boolean (parameter) && self->page->protocol)
    send_edit (self,
               (LoamCodeEdit){ LOAM_EDIT_METHOD, .text = self->page->source, .protocol = protocol },
               FALSE);
  gtk_widget_grab_focus (widget);
  gtk_widget_set_visible (self->protocol_bar, FALSE);
}

void
loam_browser_install_edit_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "browser.save", NULL, save);
  gtk_widget_class_install_action (klass, "browser.revert", "s", revert);
  gtk_widget_class_install_action (klass, "browser.discard", NULL, discard);
  gtk_widget_class_install_action (klass, "browser.new-method", "b", new_method);
  gtk_widget_class_install_action (klass, "browser.new-class", NULL, new_class);
  gtk_widget_class_install_action (klass, "browser.remove-method", NULL, remove_method);
  gtk_widget_class_install_action (klass, "browser.remove-class", NULL, remove_class);
  gtk_widget_class_install_action (klass, "browser.add-slot", NULL, add_slot);
  gtk_widget_class_install_action (klass, "browser.ask-protocol", NULL, ask_protocol);
  gtk_widget_class_install_action (klass, "browser.end-protocol", "b", end_protocol);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_s, GDK_CONTROL_MASK, "browser.save", NULL);
}
