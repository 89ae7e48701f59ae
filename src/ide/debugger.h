/* Captures failures, runs them again, and moves a paused process as the user says. On the world's
 * thread. loam-debug.h describes each command. */
#pragma once

#include "loam-debug.h"
#include "routines/routines.h"

typedef struct LoamDebugger LoamDebugger;

typedef struct {
  void (*show) (LoamStack *stack, gpointer data);
  /* While the world is paused: waits for a command and carries it out. FALSE abandons. */
  gboolean (*serve) (gpointer data);
  void (*edited) (gpointer data); /* History has changed although the world is paused. */
  void (*refuse) (const char *reason, gpointer data);
} LoamDebuggerHost;

LoamDebugger *loam_debugger_new (LoamWorld *world, LoamRoutines *routines,
                                 const LoamDebuggerHost *host, gpointer data);
void loam_debugger_free (LoamDebugger *debugger); /* Before the world and its parts. */

void loam_debugger_show_failure (LoamDebugger *debugger, gint64 card);
void loam_debugger_run_again (LoamDebugger *debugger);
void loam_debugger_move (LoamDebugger *debugger, LoamDebugMove move, guint64 frame);
void loam_debugger_abandon (LoamDebugger *debugger);
char *loam_debugger_evaluate (LoamDebugger *debugger, guint64 frame, const char *source,
                              const char *variable, GError **error);
