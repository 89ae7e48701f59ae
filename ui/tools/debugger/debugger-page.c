#include "tools/debugger/debugger-page.h"

#include <glib/gi18n.h>

#include "tools/debugger/frame-list.h"
#include "tools/debugger/frame-source.h"
#include "tools/debugger/frame-variables.h"
#include "util.h"

typedef enum { AFTER_SAVING_GO_ON, AFTER_SAVING_ABANDON, AFTER_SAVING_ASK } AfterSaving;

struct _LoamDebuggerPage {
  LoamTool parent_instance;
  GtkStack *views;
  AdwStatusPage *status;
  GtkLabel *title;
  GtkLabel *reason;
  GtkWidget *captured_controls;
  GtkWidget *paused_controls;
  GtkWidget *debug_button;
  GtkWidget *create_button;
  GtkWidget *again_button;
  GtkWidget *pause_button;
  GtkWidget *abandon_button;
  LoamFrameList *frames;
  LoamFrameSource *source;
  LoamFrameVariables *variables;

  LoamStack *stack;    /* NULL until there is one. */
  LoamStack *deferred; /* One that came while a method was being edited; or NULL. */
  gboolean is_creating;
  AfterSaving after_saving;
};

G_DEFINE_FINAL_TYPE (LoamDebuggerPage, loam_debugger_page, LOAM_TYPE_TOOL)

static LoamSession *
session_of (gpointer self)
{
  return loam_tool_get_session (LOAM_TOOL (self));
}

static gboolean
is_in (LoamDebuggerPage *self, LoamStackState state)
{
  const LoamStack *newest = self->deferred != NULL ? self->deferred : self->stack;

  return newest != NULL && newest->state == state;
}

/* Showing */

static void
enable (LoamDebuggerPage *self, const char *action, gboolean enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), action, enabled);
}

static void
update_actions (LoamDebuggerPage *self)
{
  const LoamStack *stack = self->stack;
  const LoamStackFrame *frame = loam_frame_list_get_selected (self->frames);
  gboolean editing = loam_frame_source_is_editing (self->source);
  gboolean paused = is_in (self, LOAM_STACK_PAUSED);
  gboolean movable = paused && !editing && stack->can_go_on;
  gboolean repeatable = stack != NULL && stack->can_run_again && !editing;

  enable (self, "debugger.proceed", movable);
  enable (self, "debugger.step-into", movable);
  enable (self, "debugger.step-over", movable);
  enable (self, "debugger.step-out", movable);
  enable (self, "debugger.restart", paused);
  enable (self, "debugger.debug", repeatable && !paused);
  enable (self, "debugger.start-over", repeatable && paused);
  enable (self, "debugger.create", paused && !editing && stack->missing_selector != NULL);
  enable (self, "debugger.ask", stack != NULL && stack->report != NULL);
  enable (self, "debugger.browse", frame != NULL && frame->selector != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->frames), !editing);
}

static void
show_frame (LoamDebuggerPage *self)
{
  const LoamStackFrame *frame = loam_frame_list_get_selected (self->frames);
  gboolean paused = is_in (self, LOAM_STACK_PAUSED);

  self->is_creating = FALSE;
  loam_frame_source_show (self->source, self->stack, frame);
  loam_frame_variables_show (self->variables, frame, paused);
  update_actions (self);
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
  gtk_widget_set_visible (self->create_button, paused && stack->missing_selector != NULL);
  gtk_stack_set_visible_child_name (self->views, "stack");
}

static gboolean
loam_debugger_page_grab_focus (GtkWidget *widget)
{
  LoamDebuggerPage *self = LOAM_DEBUGGER_PAGE (widget);

  if (self->stack == NULL || self->stack->frames->len == 0)
    return gtk_widget_grab_focus (GTK_WIDGET (self->status));
  if (is_in (self, LOAM_STACK_CAPTURED) && self->stack->can_run_again)
    return gtk_widget_grab_focus (self->debug_button);
  return gtk_widget_grab_focus (GTK_WIDGET (self->source));
}

/* The keys work only while the focus is here, so it stays although its widget may go. */
static void
replace_stack (LoamDebuggerPage *self, LoamStack *stack)
{
  g_autoptr (LoamStack) old = self->stack;
  gboolean had_focus = loam_widget_contains_focus (GTK_WIDGET (self));
  gboolean is_same_kind = old != NULL && old->state == stack->state;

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
    update_actions (self);
  } else {
    replace_stack (self, stack);
  }
}

static void
editing_ended (LoamDebuggerPage *self)
{
  g_autoptr (LoamStack) deferred = g_steal_pointer (&self->deferred);

  if (deferred != NULL)
    replace_stack (self, deferred);
  else
    show_frame (self);
}

/* Acting */

static void
move (LoamDebuggerPage *self, LoamDebugMove how)
{
  const LoamStackFrame *frame = loam_frame_list_get_selected (self->frames);

  loam_session_debug (session_of (self), how, frame != NULL ? frame->id : 0);
}

static void
ask_the_model (LoamDebuggerPage *self)
{
  if (is_in (self, LOAM_STACK_PAUSED))
    loam_session_abandon (session_of (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "world.fix", "(xs)", self->stack->card,
                              self->stack->report);
}

/* What was saved runs next: a new method is stepped into, and an old one begins again. The stack
 * that follows has the text that is on screen, so the old text is not shown in between. */
static void
saved (LoamDebuggerPage *self)
{
  if (self->after_saving == AFTER_SAVING_GO_ON && is_in (self, LOAM_STACK_PAUSED)) {
    move (self, self->is_creating ? LOAM_DEBUG_STEP_INTO : LOAM_DEBUG_RESTART);
    return;
  }
  if (self->after_saving == AFTER_SAVING_ABANDON)
    loam_session_abandon (session_of (self));
  else if (self->after_saving == AFTER_SAVING_ASK)
    ask_the_model (self);
  editing_ended (self);
}

static gboolean
save_first (LoamDebuggerPage *self, AfterSaving after)
{
  if (!loam_frame_source_is_editing (self->source))
    return FALSE;
  self->after_saving = after;
  loam_frame_source_save (self->source);
  return TRUE;
}

void
loam_debugger_page_abandon (LoamDebuggerPage *self)
{
  if (!save_first (self, AFTER_SAVING_ABANDON))
    loam_session_abandon (session_of (self));
}

static void
create_method (LoamDebuggerPage *self)
{
  self->is_creating = TRUE;
  loam_frame_source_create (self->source, self->stack->missing_class, self->stack->missing_source);
}

static void
browse (LoamDebuggerPage *self)
{
  const LoamStackFrame *frame = loam_frame_list_get_selected (self->frames);

  gtk_widget_activate_action (GTK_WIDGET (self), "world.browse-method", "(ss)", frame->class_name,
                              frame->selector);
}

static void
proceed (LoamDebuggerPage *self)
{
  move (self, LOAM_DEBUG_PROCEED);
}

static void
step_into (LoamDebuggerPage *self)
{
  move (self, LOAM_DEBUG_STEP_INTO);
}

static void
step_over (LoamDebuggerPage *self)
{
  move (self, LOAM_DEBUG_STEP_OVER);
}

static void
step_out (LoamDebuggerPage *self)
{
  move (self, LOAM_DEBUG_STEP_OUT);
}

static void
restart (LoamDebuggerPage *self)
{
  if (!save_first (self, AFTER_SAVING_GO_ON))
    move (self, LOAM_DEBUG_RESTART);
}

static void
save (LoamDebuggerPage *self)
{
  save_first (self, AFTER_SAVING_GO_ON);
}

static void
ask (LoamDebuggerPage *self)
{
  if (!save_first (self, AFTER_SAVING_ASK))
    ask_the_model (self);
}

static void
run_again (LoamDebuggerPage *self)
{
  loam_session_run_again (session_of (self));
}

static void
interrupt (LoamDebuggerPage *self)
{
  loam_session_pause (session_of (self));
}

static const struct {
  const char *name;
  void (*func) (LoamDebuggerPage *self);
  const char *trigger;
} actions[] = {
  { "debugger.debug", run_again, "F5" },
  { "debugger.proceed", proceed, "F5" },
  { "debugger.step-over", step_over, "F6" },
  { "debugger.step-into", step_into, "F7" },
  { "debugger.step-out", step_out, "<Shift>F7" },
  { "debugger.restart", restart, "<Control>r" },
  { "debugger.start-over", run_again, "<Shift><Control>r" },
  { "debugger.save", save, "<Control>s" },
  { "debugger.abandon", loam_debugger_page_abandon, "<Shift>F5" },
  { "debugger.pause", interrupt },
  { "debugger.create", create_method },
  { "debugger.browse", browse },
  { "debugger.ask", ask },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name) && session_of (widget) != NULL)
      actions[i].func (LOAM_DEBUGGER_PAGE (widget));
}

/* Ahead of the panes and the editor, which have uses of their own for F6 and F7. */
static void
add_shortcuts (LoamDebuggerPage *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].trigger != NULL)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].trigger),
                            gtk_named_action_new (actions[i].name)));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

/* Its life */

/* Another tool may have changed a paused stack's values meanwhile. */
static void
loam_debugger_page_map (GtkWidget *widget)
{
  LoamDebuggerPage *self = LOAM_DEBUGGER_PAGE (widget);

  GTK_WIDGET_CLASS (loam_debugger_page_parent_class)->map (widget);
  if ((self->stack == NULL || is_in (self, LOAM_STACK_PAUSED)) && session_of (widget) != NULL)
    loam_session_show_failure (session_of (widget), LOAM_DEBUG_LATEST);
}

static void
loam_debugger_page_closing (LoamTool *tool)
{
  loam_frame_source_rescue (LOAM_DEBUGGER_PAGE (tool)->source);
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
  gtk_widget_class_set_template_from_resource (widget_class, LOAM_RESOURCE_PATH
                                               "/tools/debugger/debugger-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, views);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, status);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, title);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, reason);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, captured_controls);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, paused_controls);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, debug_button);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, create_button);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, again_button);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, abandon_button);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, frames);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, source);
  gtk_widget_class_bind_template_child (widget_class, LoamDebuggerPage, variables);
  gtk_widget_class_bind_template_callback (widget_class, show_frame);
  gtk_widget_class_bind_template_callback (widget_class, update_actions);
  gtk_widget_class_bind_template_callback (widget_class, editing_ended);
  gtk_widget_class_bind_template_callback (widget_class, saved);
}

static void
loam_debugger_page_class_init (LoamDebuggerPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_debugger_page_finalize;
  widget_class->map = loam_debugger_page_map;
  widget_class->grab_focus = loam_debugger_page_grab_focus;
  LOAM_TOOL_CLASS (klass)->closing = loam_debugger_page_closing;
  bind_template (widget_class);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate);
}

static void
loam_debugger_page_init (LoamDebuggerPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_shortcuts (self);
  update_actions (self);
}
