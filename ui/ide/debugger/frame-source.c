#include "ide/debugger/frame-source.h"

#include <glib/gi18n.h>

#include "base/toasts.h"
#include "base/util.h"
#include "ide/code-editor.h"
#include "ide/ide-page.h"
#include "loam-code.h"

struct _LoamFrameSource {
  GtkBox parent_instance;
  LoamCodeEditor *editor;
  GtkWidget *bar;
  GtkLabel *note;
  GtkWidget *buttons;
  const char *class_name; /* Interned. */
  char *selector;         /* Empty for a new method. */
  char *base;             /* What is shown, before any edit; NULL for a new method. */
  gboolean is_editing;
  gboolean is_saving;
};

enum { EDITING_BEGAN, SAVED, DISCARDED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (LoamFrameSource, loam_frame_source, GTK_TYPE_BOX)

static void
show_note (LoamFrameSource *self, const char *note)
{
  gtk_label_set_text (self->note, note ? note : "");
  gtk_widget_set_visible (self->buttons, self->is_editing);
  gtk_widget_set_visible (self->bar, note != NULL);
}

/* Text that is there already stays, with its cursor and what can be undone. */
static void
show_text (LoamFrameSource *self, const char *text)
{
  g_autofree char *old = loam_code_editor_dup_text (self->editor);

  if (!g_str_equal (old, text))
    loam_code_editor_set_text (self->editor, text);
}

static const char *
explain (const LoamStack *stack, const LoamStackFrame *frame)
{
  if (stack->state != LOAM_STACK_PAUSED)
    return stack->can_run_again ? _ (
               "This is how it was when it failed. Debug runs it again, so that you can change it.")
                                : _ ("This is how it was when it failed.");
  if (frame->is_stale)
    return _ ("This method has changed since. Restart the frame to run the new one.");
  if (frame->is_kernel)
    return _ ("This method is part of Loam, and cannot be changed.");
  if (!stack->can_go_on && frame->selector)
    return _ ("To go on, correct the method, or change a value and restart the frame.");
  return NULL;
}

static void
set_place (LoamFrameSource *self, const char *class_name, const char *selector, const char *base)
{
  loam_set_string (&self->selector, selector);
  loam_set_string (&self->base, base);
  self->class_name = class_name;
  loam_code_editor_set_scope (self->editor, class_name, NULL);
}

void
loam_frame_source_show (LoamFrameSource *self, const LoamStack *stack, const LoamStackFrame *frame)
{
  show_text (self, frame ? frame->source : "");
  if (!frame)
    return;
  set_place (self, frame->class_name, frame->selector, frame->source);
  loam_code_editor_highlight (self->editor, frame->start, frame->end);
  loam_code_editor_set_read_only (self->editor, stack->state != LOAM_STACK_PAUSED
                                                    || frame->is_kernel || frame->is_stale
                                                    || !frame->selector);
  show_note (self, explain (stack, frame));
}

/* Editing */

gboolean
loam_frame_source_is_editing (LoamFrameSource *self)
{
  return self->is_editing;
}

/* Saved at each keystroke, which is cheap because the world is paused. */
static void
keep_draft (LoamFrameSource *self)
{
  g_autofree char *text = self->is_editing ? loam_code_editor_dup_text (self->editor) : NULL;
  LoamDraft *draft = loam_draft_new (self->class_name, self->selector, text, self->base);

  if (loam_ide_page_get_session (self))
    loam_session_save_debugger_draft (loam_ide_page_get_session (self), draft);
  loam_draft_free (draft);
}

static void
begin_editing (LoamFrameSource *self, const char *note)
{
  self->is_editing = TRUE;
  show_note (self, note);
  g_signal_emit (self, signals[EDITING_BEGAN], 0);
}

static void
end_editing (LoamFrameSource *self, guint signal)
{
  self->is_editing = FALSE;
  keep_draft (self);
  show_note (self, NULL);
  g_signal_emit (self, signals[signal], 0);
}

static void
changed (LoamFrameSource *self)
{
  if (!self->is_editing)
    begin_editing (self, _ ("Saving begins the method again, with your code."));
  keep_draft (self);
}

void
loam_frame_source_create (LoamFrameSource *self, const char *class_name, const char *source)
{
  /* Translators: %s is the name of a class. */
  g_autofree char *note = g_strdup_printf (_ ("A new method for %s."), class_name);

  set_place (self, class_name, "", NULL);
  loam_code_editor_set_text (self->editor, source);
  loam_code_editor_set_read_only (self->editor, FALSE);
  loam_code_editor_go_to (self->editor, G_MAXUINT);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  begin_editing (self, note);
}

static void
discard (LoamFrameSource *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  loam_code_editor_clear_problems (self->editor);
  end_editing (self, DISCARDED);
}

static void
compiled (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamFrameSource) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamEditOutcome) outcome = loam_session_finish (result, &error);

  self->is_saving = FALSE;
  if (loam_widget_is_gone (self) || !self->is_editing)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!outcome) {
    loam_toast_show_text (GTK_WIDGET (self), error->message);
    return;
  }
  loam_code_editor_show_problems (self->editor, outcome->problems);
  if (outcome->is_done)
    end_editing (self, SAVED);
}

void
loam_frame_source_save (LoamFrameSource *self)
{
  g_autofree char *text = loam_code_editor_dup_text (self->editor);

  if (self->is_saving)
    return;
  self->is_saving = TRUE;
  loam_session_edit_code (loam_ide_page_get_session (self),
                          &(LoamCodeEdit){ LOAM_EDIT_METHOD, self->class_name, text }, compiled,
                          g_object_ref (self));
}

static void
loam_frame_source_finalize (GObject *object)
{
  g_free (LOAM_FRAME_SOURCE (object)->selector);
  g_free (LOAM_FRAME_SOURCE (object)->base);
  G_OBJECT_CLASS (loam_frame_source_parent_class)->finalize (object);
}

static gboolean
loam_frame_source_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LOAM_FRAME_SOURCE (widget)->editor));
}

static void
loam_frame_source_class_init (LoamFrameSourceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_frame_source_finalize;
  widget_class->grab_focus = loam_frame_source_grab_focus;
  signals[EDITING_BEGAN] = loam_signal_new (klass, "editing-began", G_TYPE_NONE);
  signals[SAVED] = loam_signal_new (klass, "saved", G_TYPE_NONE);
  signals[DISCARDED] = loam_signal_new (klass, "discarded", G_TYPE_NONE);
  g_type_ensure (LOAM_TYPE_CODE_EDITOR);
  loam_widget_class_set_template (widget_class, "/ide/debugger/frame-source.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamFrameSource, editor);
  gtk_widget_class_bind_template_child (widget_class, LoamFrameSource, bar);
  gtk_widget_class_bind_template_child (widget_class, LoamFrameSource, note);
  gtk_widget_class_bind_template_child (widget_class, LoamFrameSource, buttons);
  gtk_widget_class_bind_template_callback (widget_class, changed);
  gtk_widget_class_bind_template_callback (widget_class, discard);
}

static void
loam_frame_source_init (LoamFrameSource *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
