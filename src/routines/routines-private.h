/* What routines.c (when to run), runs.c (one run), retries.c, reloads.c and the primitives share.
 */
#pragma once

#include "loam-ids.h"
#include "routines/routines.h"
#include "routines/schedule.h"
#include "world/alarm.h"

#define ROUTINES_PART "routines"

/* In seconds. No failure holds a routine back for longer, whatever a server asks for. */
#define MAX_BACK_OFF_LENGTH (6 * G_GINT64_CONSTANT (3600))

/* What one run has done on the network. Its hosts are interned. */
typedef struct {
  GSList *unanswered; /* The job of each such request, only to be compared. */
  guint n_writes;     /* Requests that may have had an effect. */
  const char *last_host;
  gboolean has_trouble;
  LoamReplyNews trouble; /* The last temporary failure. */
} RunTraffic;

typedef struct {
  LoamRoutines *routines;
  LoamRunLog log;
  LoamPlan plan; /* As it was last saved. Blank while the card is off the canvas. */
  gboolean is_on_canvas;
  /* The log was corrected for a clock change, and is to be saved once schedules run. */
  gboolean has_correction;

  gint64 due; /* In microseconds, or LOAM_NEVER. */
  /* In microseconds: when the run that is owed (see is_owed in the log) may start. */
  gint64 owed_at;
  gint64 free_since; /* When its last run here ended. */

  /* Each chain is of gint64: the routines whose runs led to this. */
  GArray *owed_chain;
  LoamAction *trigger; /* The last action that wrote the card that it watches. */

  /* The run under way. The action and its chain stay for the sake of its forks. */
  LoamJob *job;
  LoamAction *action;
  GArray *chain;
  StProcess *caller;    /* Parked until the run ends; or NULL. */
  gboolean is_borrowed; /* The action is the caller's. */
  gboolean has_left;    /* The run itself deleted the card. */
  gint64 began;         /* Monotonic. */
  char *asked_host;     /* Or NULL. */
  RunTraffic traffic;
  GArray *reloaded;          /* Of gint64: the cards whose loads are part of it; or NULL. */
  StProcess *awaiting_loads; /* Its own, parked until those have ended; or NULL. */
} Routine;

/* A run that Smalltalk or the user has asked for. It starts once that turn is saved. */
typedef struct {
  gint64 card;
  StProcess *caller;  /* May be NULL, like the others. */
  LoamAction *action; /* To borrow. */
  GArray *chain;
} Demand;

struct LoamRoutines {
  GSource source; /* Ready when there may be something to do. */
  LoamWorld *world;
  LoamStore *store;
  GHashTable *by_card; /* Owns each Routine, and is keyed by its card. */
  GPtrArray *watchers; /* Of Routine: those that are active and watch a card. */
  GPtrArray *running;  /* Of Routine: those that have a job. */
  GArray *questions;   /* Of Question, in routines.c: what any job waits for the user to allow. */
  GQueue demands;
  GArray *written; /* Of gint64: the watched cards in the turn that is being saved; or NULL. */

  GTimeZone *zone;          /* Read at need. */
  LoamAlarm *alarm;         /* Made at need. */
  GNetworkMonitor *network; /* Made at need. */
  gint64 horizon;           /* While catching up, what was due at this time is run; else 0. */
  gboolean is_stopped;

  const LoamRoutinesListener *listener;
  gpointer listener_data;
};

static inline gint64
routines_now (void)
{
  return st_clock_now () / G_USEC_PER_SEC;
}

/* Whether the command was given a clock of its own, with LOAM_NOW. */
static inline gboolean
routines_clock_is_simulated (void)
{
  return st_clock_to_system (0) != 0;
}

/* ---- routines.c ---- */

void routines_wake (LoamRoutines *routines);                  /* There may be something to do. */
Routine *routines_find (LoamRoutines *routines, gint64 card); /* Or NULL. */
GTimeZone *routines_get_zone (LoamRoutines *routines);
void routines_demand (LoamRoutines *routines, const Demand *demand); /* Takes its contents. */
/* A new array: the chain that an action's writes continue. */
GArray *routines_chain_of (LoamRoutines *routines, LoamAction *action);

/* These take a plan, so that a turn that has just set one sees its effect. The routine may be NULL.
 */
gint64 routines_cursor (LoamRoutines *routines, const Routine *routine, const LoamPlan *plan);
gint64 routines_next_run (LoamRoutines *routines, const Routine *routine, const LoamPlan *plan);

/* After its log or its run has changed: plans its next run, and has its card shown again. */
void routine_update (Routine *routine);

/* ---- runs.c ---- */

void run_start_due (Routine *routine);
void run_start_demanded (Routine *routine, Demand *demand); /* Takes what it keeps. */
void run_interrupt (Routine *routine);
void run_recover (Routine *routine);
void run_note_change (Routine *routine); /* Its action has saved a turn. */
void run_note_sending (Routine *routine, LoamJob *job, const char *host, gboolean writes);
void run_note_reply (Routine *routine, LoamJob *job, const LoamReplyNews *news);

/* ---- retries.c ---- */

void retries_note_reply (Routine *routine, const LoamReplyNews *news);
/* Whether the run that has just failed had a network failure. Its own error does not tell: code
 * that is given an error page fails in any number of ways. The next two are for such a run. */
gboolean retries_blames_network (Routine *routine, const LoamFailure *failure);
char *retries_describe_trouble (const Routine *routine);
/* Notes in the log when the routine may next run, and whether that run is repeated then. Answers
 * whether the trouble has lasted so long that the user should be told. */
gboolean retries_plan (Routine *routine, gboolean repeats);
/* Makes a run that waits for the network due, if that is back. */
void retries_follow_network (Routine *routine);

/* ---- reloads.c ---- */

void reloads_note (Routine *routine, gint64 card);
gboolean reloads_include (Routine *routine, LoamJob *job);
/* Wakes a run whose loads have all ended, with nil or with why one failed. */
void reloads_follow (Routine *routine);

/* ---- routine-primitives.c ---- */

extern const StPrimitive routine_primitives[];
