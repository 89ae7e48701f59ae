#include "ide/playground/playground.h"

#include "base/toasts.h"
#include "base/util.h"
#include "ide/code-runner.h"
#include "ide/inspector/slot-list.h"
#include "ide/playground/transcript-view.h"
#include "ide/poller.h"
#include "loam-playground.h"

/* Counted from the first unsaved keystroke, so that steady typing cannot postpone the save. */
#define SAVE_DELAY_MS 300

struct _LoamPlaygroundPage {
  LoamIdePage parent_instance;
  LoamCodeRunner *runner;
  GtkStack *results;
  GtkWidget *clear;
  LoamTranscriptView *transcript;
  LoamSlotList *variables;

  LoamCodeEditor *editor;
  LoamPoller poller;
  gboolean is_loaded; /* Until then, saving would overwrite what the world holds. */
  guint save_source;
};

G_DEFINE_FINAL_TYPE (LoamPlaygroundPage, loam_playground_page, LOAM_TYPE_IDE_PAGE)

/* The text */

static void
save_now (LoamPlaygroundPage *self)
{
  if (self->save_source == 0)
    return;

  g_autofree char *text = loam_code_editor_dup_text (self->editor);

  g_clear_handle_id (&self->save_source, g_source_remove);
  loam_session_save_playground (loam_ide_page_get_session (self), text);
}

static void
save_soon (LoamPlaygroundPage *self)
{
  if (self->is_loaded && self->save_source == 0 && loam_ide_page_get_session (self))
    self->save_source = g_timeout_add_once (SAVE_DELAY_MS, (GSourceOnceFunc) save_now, self);
}

/* The saved text may arrive late, so anything typed meanwhile is appended to it. */
static void
adopt_text (LoamPlaygroundPage *self, const char *saved)
{
  g_autofree char *typed = loam_code_editor_dup_text (self->editor);
  g_autofree char *text = g_strconcat (saved, *typed != '\0' ? "\n" : "", typed, NULL);

  self->is_loaded = TRUE;
  if (*typed != '\0')
    save_soon (self);
  if (*saved == '\0')
    return;
  loam_code_editor_set_text (self->editor, text);
  loam_code_editor_go_to (self->editor, G_MAXUINT);
}

/* The same, when the world closes before it has answered. */
static void
append_typed (LoamPlaygroundPage *self)
{
  g_autofree char *typed = loam_code_editor_dup_text (self->editor);

  if (*typed != '\0')
    loam_session_append_to_playground (loam_ide_page_get_session (self), typed);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamPlaygroundPage) self = data;
  g_autofree char *text = loam_finish_or_toast (self, result);

  if (text && loam_ide_page_get_session (self))
    adopt_text (self, text);
}

/* Variables */

static void
show_state (LoamPlaygroundPage *self, const LoamPlaygroundState *state)
{
  g_autofree const char **names = g_new0 (const char *, state->variables->len + 1);

  for (guint i = 0; i < state->variables->len; i++)
    names[i] = ((LoamSlot *) state->variables->pdata[i])->name;
  loam_code_editor_set_scope (self->editor, NULL, names);
  loam_slot_list_show (self->variables, NULL, state->variables);
  loam_code_runner_set_running (self->runner, state->is_running);
}

static void
on_state (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamPlaygroundPage) self = data;
  g_autoptr (LoamPlaygroundState) state = loam_session_finish (result, NULL);

  if (loam_poller_answered (&self->poller) && state)
    show_state (self, state);
}

static void
ask (LoamIdePage *tool)
{
  loam_session_get_playground_state (loam_ide_page_get_session (tool), on_state,
                                     g_object_ref (tool));
}

static void
refresh (LoamPlaygroundPage *self)
{
  loam_poller_ask_now (&self->poller);
}

static void
results_switched (LoamPlaygroundPage *self)
{
  gtk_widget_set_visible (self->clear, gtk_stack_get_visible_child (self->results)
                                           == GTK_WIDGET (self->transcript));
}

/* The type */

static void
loam_playground_page_opened (LoamIdePage *tool)
{
  LoamPlaygroundPage *self = LOAM_PLAYGROUND_PAGE (tool);

  loam_session_load_playground (loam_ide_page_get_session (self), on_loaded, g_object_ref (self));
  loam_transcript_view_set_session (self->transcript, loam_ide_page_get_session (self));
  g_signal_connect_swapped (self->results, "notify::visible-child", G_CALLBACK (results_switched),
                            self);
  refresh (self);
}

static void
loam_playground_page_world_changed (LoamIdePage *tool)
{
  loam_poller_ask_soon (&LOAM_PLAYGROUND_PAGE (tool)->poller);
}

static void
loam_playground_page_closing (LoamIdePage *tool)
{
  LoamPlaygroundPage *self = LOAM_PLAYGROUND_PAGE (tool);

  save_now (self);
  if (!self->is_loaded)
    append_typed (self);
  loam_poller_stop (&self->poller);
  loam_transcript_view_set_session (self->transcript, NULL);
  g_signal_handlers_disconnect_by_data (self->results, self);
}

static gboolean
loam_playground_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LOAM_PLAYGROUND_PAGE (widget)->runner));
}

static void
loam_playground_page_class_init (LoamPlaygroundPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  LoamIdePageClass *tool_class = LOAM_IDE_PAGE_CLASS (klass);

  widget_class->grab_focus = loam_playground_page_grab_focus;
  tool_class->opened = loam_playground_page_opened;
  tool_class->world_changed = loam_playground_page_world_changed;
  tool_class->closing = loam_playground_page_closing;
  g_type_ensure (LOAM_TYPE_CODE_RUNNER);
  g_type_ensure (LOAM_TYPE_SLOT_LIST);
  g_type_ensure (LOAM_TYPE_TRANSCRIPT_VIEW);
  loam_widget_class_set_template (widget_class, "/ide/playground/playground.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamPlaygroundPage, runner);
  gtk_widget_class_bind_template_child (widget_class, LoamPlaygroundPage, results);
  gtk_widget_class_bind_template_child (widget_class, LoamPlaygroundPage, clear);
  gtk_widget_class_bind_template_child (widget_class, LoamPlaygroundPage, transcript);
  gtk_widget_class_bind_template_child (widget_class, LoamPlaygroundPage, variables);
  gtk_widget_class_bind_template_callback (widget_class, save_now);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, loam_transcript_view_clear);
}

static void
loam_playground_page_init (LoamPlaygroundPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->editor = loam_code_runner_get_editor (self->runner);
  loam_poller_init (&self->poller, LOAM_IDE_PAGE (self), ask);
  g_signal_connect_swapped (self->editor, "changed", G_CALLBACK (save_soon), self);
}
