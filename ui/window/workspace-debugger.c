/* Brings stacks to the debugger, and shows in the window that the world is paused. */
#include <glib/gi18n.h>

#include "ide/debugger/debugger-page.h"
#include "window/workspace-private.h"

/* Most steps are over at once, and nothing should flicker for them. */
#define RUNNING_DELAY_MS 300

static LoamDebuggerPage *
peek_page (LoamWorkspace *self)
{
  return LOAM_DEBUGGER_PAGE (loam_ide_panel_peek (self->tools, LOAM_IDE_PAGE_DEBUGGER));
}

static LoamDebuggerPage *
present_page (LoamWorkspace *self)
{
  return LOAM_DEBUGGER_PAGE (loam_ide_panel_present (self->tools, LOAM_IDE_PAGE_DEBUGGER));
}

/* The panel brings the selection into view as it opens. */
static void
present_beside (LoamWorkspace *self, gint64 card)
{
  LoamItem *item = loam_board_lookup (self->board, card);

  if (item)
    loam_board_select_only (self->board, item);
  present_page (self);
}

static void
show_stack (LoamWorkspace *self, LoamStack *stack)
{
  gboolean paused = stack->state == LOAM_STACK_PAUSED;
  gboolean holds_world = paused || stack->state == LOAM_STACK_RUNNING;

  /* Not again when it comes again, as after an edit in the browser. */
  if (!peek_page (self) || (paused && !gtk_widget_get_visible (self->paused_banner)))
    present_beside (self, stack->card);
  loam_debugger_page_show (peek_page (self), stack);
  gtk_label_set_text (self->paused_label, paused ? _ ("The world is paused in the debugger")
                                                 : _ ("Code is running in the debugger"));
  gtk_widget_set_visible (self->paused_banner, holds_world);
  loam_ide_panel_set_needs_attention (self->tools, LOAM_IDE_PAGE_DEBUGGER, holds_world);
}

void
loam_workspace_forget_running (LoamWorkspace *self)
{
  g_clear_handle_id (&self->running_delay, g_source_remove);
  g_clear_pointer (&self->running, loam_stack_unref);
}

static void
show_running (gpointer data)
{
  LoamWorkspace *self = data;

  show_stack (self, self->running);
  loam_workspace_forget_running (self);
}

static void
stack_came (LoamStack *stack, gpointer data)
{
  LoamWorkspace *self = data;

  loam_workspace_forget_running (self);
  if (stack->state == LOAM_STACK_RUNNING) {
    self->running = loam_stack_ref (stack);
    self->running_delay = g_timeout_add_once (RUNNING_DELAY_MS, show_running, self);
  } else {
    show_stack (self, stack);
  }
}

static void
show_debugger (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_page (self);
}

static void
debug (GSimpleAction *action, GVariant *card, gpointer data)
{
  present_beside (data, g_variant_get_int64 (card));
  loam_session_show_failure (LOAM_WORKSPACE (data)->session, g_variant_get_int64 (card));
}

static void
abandon (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_debugger_page_abandon (present_page (self));
}

void
loam_workspace_add_debugger (LoamWorkspace *self)
{
  static const GActionEntry entries[] = {
    { "debug", debug, "x" },
    { "debugger", show_debugger },
    { "abandon", abandon },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  loam_session_watch_stacks (self->session, stack_came, self);
}
