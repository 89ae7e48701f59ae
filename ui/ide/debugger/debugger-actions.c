/* What the debugger's buttons and keys do, and when they can. */
#include "ide/debugger/debugger-private.h"

static void
enable (LoamDebuggerPage *self, const char *action, gboolean enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), action, enabled);
}

void
debugger_page_update_actions (LoamDebuggerPage *self)
{
  const LoamStack *stack = self->stack;
  const LoamStackFrame *frame = loam_frame_list_get_selected (self->frames);
  gboolean editing = loam_frame_source_is_editing (self->source);
  gboolean paused = is_in (self, LOAM_STACK_PAUSED);
  gboolean movable = paused && !editing && stack->can_go_on;
  gboolean repeatable = stack && stack->can_run_again && !editing;

  enable (self, "debugger.proceed", movable);
  enable (self, "debugger.step-into", movable);
  enable (self, "debugger.step-over", movable);
  enable (self, "debugger.step-out", movable);
  enable (self, "debugger.restart", paused);
  enable (self, "debugger.debug", repeatable && !paused);
  enable (self, "debugger.start-over", repeatable && paused);
  enable (self, "debugger.create", paused && !editing && stack->missing_selector);
  enable (self, "debugger.ask", stack && stack->report);
  enable (self, "debugger.browse", frame && frame->selector);
  gtk_widget_set_sensitive (GTK_WIDGET (self->frames), !editing);
}

static void
move (LoamDebuggerPage *self, LoamDebugMove how)
{
  const LoamStackFrame *frame = loam_frame_list_get_selected (self->frames);

  loam_session_debug (loam_ide_page_get_session (self), how, frame ? frame->id : 0);
}

static void
ask_the_model (LoamDebuggerPage *self)
{
  if (is_in (self, LOAM_STACK_PAUSED))
    loam_session_abandon (loam_ide_page_get_session (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "world.fix", "(xs)", self->stack->card,
                              self->stack->report);
}

/* What was saved runs next: a new method is stepped into, and an old one begins again. The stack
 * that follows has the text that is on screen, so the old text is not shown in between. */
void
debugger_page_saved (LoamDebuggerPage *self)
{
  if (self->after_saving == AFTER_SAVING_GO_ON && is_in (self, LOAM_STACK_PAUSED)) {
    move (self, self->is_creating ? LOAM_DEBUG_STEP_INTO : LOAM_DEBUG_RESTART);
    return;
  }
  if (self->after_saving == AFTER_SAVING_ABANDON)
    loam_session_abandon (loam_ide_page_get_session (self));
  else if (self->after_saving == AFTER_SAVING_ASK)
    ask_the_model (self);
  debugger_page_editing_ended (self);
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
    loam_session_abandon (loam_ide_page_get_session (self));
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
  loam_session_run_again (loam_ide_page_get_session (self));
}

static void
interrupt (LoamDebuggerPage *self)
{
  loam_session_pause (loam_ide_page_get_session (self));
}

static const struct {
  const char *name;
  void (*func) (LoamDebuggerPage *self); /* NULL for one that only makes the move. */
  const char *trigger;
  LoamDebugMove move;
} actions[] = {
  { "debugger.debug", run_again, "F5" },
  { "debugger.proceed", NULL, "F5", LOAM_DEBUG_PROCEED },
  { "debugger.step-over", NULL, "F6", LOAM_DEBUG_STEP_OVER },
  { "debugger.step-into", NULL, "F7", LOAM_DEBUG_STEP_INTO },
  { "debugger.step-out", NULL, "<Shift>F7", LOAM_DEBUG_STEP_OUT },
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
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    if (!g_str_equal (actions[i].name, name) || !loam_ide_page_get_session (widget))
      continue;
    if (actions[i].func)
      actions[i].func (LOAM_DEBUGGER_PAGE (widget));
    else
      move (LOAM_DEBUGGER_PAGE (widget), actions[i].move);
  }
}

/* Ahead of the panes and the editor, which have uses of their own for F6 and F7. */
void
debugger_page_add_shortcuts (LoamDebuggerPage *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].trigger)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].trigger),
                            gtk_named_action_new (actions[i].name)));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

void
debugger_page_install_actions (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate);
}
