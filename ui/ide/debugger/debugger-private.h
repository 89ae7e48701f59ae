/* What the files of the debugger's page share. */
#pragma once

#include "ide/debugger/debugger-page.h"
#include "ide/debugger/frame-list.h"
#include "ide/debugger/frame-source.h"
#include "ide/debugger/frame-variables.h"

typedef enum { AFTER_SAVING_GO_ON, AFTER_SAVING_ABANDON, AFTER_SAVING_ASK } AfterSaving;

struct _LoamDebuggerPage {
  LoamIdePage parent_instance;
  GtkStack *views;
  AdwStatusPage *status;
  GtkLabel *title;
  GtkLabel *reason;
  GtkWidget *captured_controls;
  GtkWidget *paused_controls;
  GtkWidget *debug_button;
  GtkWidget *create_button;
  GtkWidget *start_over_button;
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

static inline gboolean
is_in (LoamDebuggerPage *self, LoamStackState state)
{
  const LoamStack *newest = self->deferred ? self->deferred : self->stack;

  return newest && newest->state == state;
}

/* debugger-page.c */
void debugger_page_editing_ended (LoamDebuggerPage *self);

/* debugger-actions.c */
void debugger_page_install_actions (GtkWidgetClass *widget_class);
void debugger_page_add_shortcuts (LoamDebuggerPage *self);
void debugger_page_update_actions (LoamDebuggerPage *self);
void debugger_page_saved (LoamDebuggerPage *self);
