/* What debugger.c (following a process), debugger-captures.c (failures) and debugger-moves.c (a
 * pause) share. */
#pragma once

#include "ide/debugger.h"
#include "ide/replay.h"
#include "ide/stack.h"

typedef enum { VERDICT_NONE, VERDICT_GO_ON, VERDICT_ABANDON } Verdict;

/* How a process came to the step that it is paused at. */
typedef enum {
  STOPPED_AFTER_STEP,
  STOPPED_AFTER_RESTART,
  STOPPED_AFTER_RESTART_WITH_WRITES,
  STOPPED_AFTER_STARTING_OVER,
} StopCause;

struct LoamDebugger {
  LoamRoutines *routines;
  LoamWorld *world;
  const LoamDebuggerHost *host;
  gpointer data;

  GHashTable *captures; /* By card. */
  gboolean captures_renders;

  /* What the window was last shown, and how to run that again. Both may be NULL. */
  LoamStack *shown;
  LoamReplay *replay;

  /* The process that is being followed; or NULL. */
  LoamJob *job;
  StProcess *process;
  gboolean has_paused;
  gboolean has_edits;

  /* While it is paused. */
  Verdict verdict;
  LoamFailure *failure; /* Borrowed; NULL after a step. */
  StopCause stop_cause;

  /* A replay whose job has yet to begin. */
  LoamReplay *wanted;
  gboolean wanted_at_start;
  GSource *starter;
};

/* ---- debugger.c ---- */

void debugger_show (LoamDebugger *debugger, LoamStack *stack); /* Takes the stack. */
void debugger_show_pause (LoamDebugger *debugger);
gboolean debugger_is_paused (LoamDebugger *debugger); /* And not yet told to go on. */
void debugger_set_replay (LoamDebugger *debugger, LoamReplay *replay);

/* ---- debugger-captures.c ---- */

GHashTable *captures_new (void);
void captures_add (LoamJob *job, StProcess *process, LoamFailure *failure, gpointer data);
void captures_forget (LoamDebugger *debugger, gint64 card);
