#include "base/util.h"
#include "ide/debugger/debugger-private.h"

G_DEFINE_FINAL_TYPE (LoamDebuggerPage, loam_debugger_page, LOAM_TYPE_IDE_PAGE)

/* Showing */

static void
show_frame (LoamDebuggerPage *self)
{
  const LoamStackFrame *frame = loam_frame_list_get_selected (self->frames);
  gboolean paused = is_in (self, LOAM_STACK_PAUSED);

  self->is_creating = FALSE;
  loam_frame_source_show (self->source, self->stack, frame);
  loam_frame_variables_show (self->variables, frame, paused);
  debugger_page_update_actions (self);
}

static void
show_status (LoamDebuggerPage *self)
{
  const LoamStack *stack = self->stack;
  g_autofree char *reason = g_markup_escape_text (stack->reason, -1);
  gboolean ended = stack->state == LOAM_STACK_ENDED;

  adw_status_page_set_title (self->status, stack->title);
  adw_status_page_set_description (self->status, reason);
  gtk_widget_set_visible (self->again_button, ended && stack->can_run_again);
  gtk_widget_set_visible (self->pause_button, stack->state == LOAM_STACK_RUNNING);
  gtk_widget_set_visible (self->abandon_button, stack->state == LOAM_STACK_WAITING);
  gtk_stack_set_visible_child_name (self->views, "status");
}

static void
show_stack (LoamDebuggerPage *self)
{
  const LoamStack *stack = self->stack;
  gboolean paused = stack->state == LOAM_STACK_PAUSED;

  gtk_label_set_text (self->title, stack->title);
  gtk_label_set_text (self->reason, stack->reason);
  loam_widget_set_css_class (GTK_WIDGET (self->reason), "error", stack->has_failed);
  gtk_widget_set_visible (self->captured_controls, !paused);
  gtk_widget_set_visible (self->paused_controls, paused);
  gtk_widget_set_visible (self->debug_button, stack->can_run_again);
  gtk_widget_set_visible (self->create_button, paused && stack->missing_selector);
  gtk_widget_set_visible (self->start_over_button,
                          stack->may_repeat_writes && stack->can_run_again);
  gtk_stack_set_visible_child_name (self->views, "stack");
}

static gboolean
loam_debugger_page_grab_focus (GtkWidget *widget)
{
  LoamDebuggerPage *self = LOAM_DEBUGGER_PAGE (widget);

  if (!self->stack || self->stack->frames->len == 0)
    return gtk_widget_grab_focus (GTK_WIDGET (self->status));
  if (is_in (self, LOAM_STACK_CAPTURED) && self->stack->can_run_again)
    return gtk_widget_grab_focus (self->debug_button);
  return gtk_widget_grab_focus (GTK_WIDGET (self->source));
}

/* The shortcuts work only while the focus is in this page, so keep it here even if its widget is
 * removed. */
static void
replace_stack (LoamDebuggerPage *self, LoamStack *stack)
{
  g_autoptr (LoamStack) old = self->stack;
  gboolean had_focus = loam_widget_contains_focus (GTK_WIDGET (self));
  gboolean is_same_kind = old && old->state == stack->state;

  self->stack = loam_stack_ref (stack);
  if (stack->frames->len > 0)
    show_stack (self);
  else
    show_status (self);
  loam_frame_list_show (self->frames, stack);
  show_frame (self);
  if (had_focus && (!is_same_kind || !loam_widget_contains_focus (GTK_WIDGET (self))))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
loam_debugger_page_show (LoamDebuggerPage *self, LoamStack *stack)
{
  g_clear_pointer (&self->deferred, loam_stack_unref);
  if (loam_frame_source_is_editing (self->source)) {
    self->deferred = loam_stack_ref (stack);
    debugger_page_update_actions (self);
  } else {
    replace_stack (self, stack);
  }
}

void
debugger_page_editing_ended (LoamDebuggerPage *self)
{
  g_autoptr (LoamStack) deferred = g_steal_pointer (&self->deferred);

  if (deferred)
    replace_stack (self, deferred);
  else
    show_frame (self);
}

/* Its life */

/* Another tool may have changed a paused stack's values meanwhile. */
static void
ask_for_stack (LoamIdePage *tool)
{
  LoamDebuggerPage *self = LOAM_DEBUGGER_PAGE (tool);

  if ((!self->stack || is_in (self, LOAM_STACK_PAUSED)) && loam_ide_page_get_session (self))
    loam_session_show_failure (loam_ide_page_get_session (self), LOAM_DEBUG_LATEST);
}

static void
loam_debugger_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (loam_debugger_page_parent_class)->map (widget);
  ask_for_stack (LOAM_IDE_PAGE (widget));
}

static void
loam_debugger_page_finalize (GObject *object)
{
  g_clear_pointer (&LOAM_DEBUGGER_PAGE (object)->stack, loam_stack_unref);
  g_clear_pointer (&LOAM_DEBUGGER_PAGE (object)->deferred, loam_stack_unref);
  G_OBJECT_CLASS (loam_debugger_page_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (LOAM_TYPE_FRAME_LIST);
  g_type_ensure (LOAM_TYPE_FRAME_SOURCE);
  g_type_ensure (LOAM_TYPE_FRAME_VARIABLES);
  loam_widget_class_set_template (widget_class, "/ide/debugger/debugger-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, views);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, status);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, title);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, reason);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, captured_controls);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, paused_controls);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, debug_button);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, create_button);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, start_over_button);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, again_button);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, abandon_button);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, frames);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, source);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, variables);
  gtk_widget_class_bind_template_callback (widget_class, show_frame);
  gtk_widget_class_bind_template_callback (widget_class, debugger_page_update_actions);
  gtk_widget_class_bind_template_callback (widget_class, debugger_page_editing_ended);
  gtk_widget_class_bind_template_callback (widget_class, debugger_page_saved);
}

static void
loam_debugger_page_class_init (LoamDebuggerPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_debugger_page_finalize;
  widget_class->map = loam_debugger_page_map;
  widget_class->grab_focus = loam_debugger_page_grab_focus;
  LOAM_IDE_PAGE_CLASS (klass)->opened = ask_for_stack;
  bind_template (widget_class);
  debugger_page_install_actions (widget_class);
}

static void
loam_debugger_page_init (LoamDebuggerPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  debugger_page_add_shortcuts (self);
  debugger_page_update_actions (self);
}
