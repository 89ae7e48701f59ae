/* The progress of a routine's schedule, and its last runs.
 *
 * These are records outside history that belong to the routine's card. Undo leaves them alone, so
 * that it never makes a run due again. Times are in seconds since 1970. */
#pragma once

#include "store/store.h"

#define LOAM_MAX_RUNS 100

typedef enum {
  LOAM_RUN_SUCCEEDED,
  LOAM_RUN_FAILED,
  LOAM_RUN_MISSED,      /* Stands for occurrences that did not get a run of their own. */
  LOAM_RUN_INTERRUPTED, /* By a crash, by closing, or by the user. */
} LoamRunOutcome;

const char *loam_run_outcome_name (LoamRunOutcome outcome);

typedef struct {
  gint64 time;
  gint64 milliseconds;
  LoamRunOutcome outcome;
  char *text; /* The result, or else what happened. */
} LoamRunEntry;

/* About consecutive runs that failed on the network. Blank if the last run did not. */
typedef struct {
  gint64 at; /* When the last one is to be tried again; or 0. */
  gint64 n_tries;
  gint64 since;        /* When the trouble began, or the user was last told of it. */
  gboolean is_offline; /* The next try is as soon as the network is back. */
} LoamRetry;

typedef struct {
  gint64 card;

  gint64 since;              /* The plan's, when the cursor was last moved. */
  gint64 cursor;             /* It counts only while the plan's "since" is still that. */
  gint64 last_due;           /* When the schedule last started a run. */
  gboolean was_simulated;    /* That was by a clock that a command had been given. */
  gint64 cursor_before_jump; /* From before the clock last seemed to leap ahead; or 0. */
  gboolean is_owed; /* A run is due that the schedule does not show: after a change, or a repeat. */

  gint64 n_failures; /* In a row. */
  gint64 not_before;
  gboolean has_failed; /* In its last run. */
  LoamRetry retry;

  /* About the run under way. If they are found on opening, a crash has cut it short. */
  gint64 started; /* Or 0. */
  gboolean was_due;
  gboolean has_sent;
  gint64 action; /* In history, once it has changed something. */

  gint64 n_entries; /* Ever. */
  char *hosts;      /* Those that it has contacted, latest first, with spaces between; or NULL. */
} LoamRunLog;

/* A blank one if there is none. */
LoamRunLog loam_run_log_read (LoamStore *store, gint64 card);
void loam_run_log_clear (LoamRunLog *log);

/* Saves the log with one more entry, unless that is NULL. Only between turns. */
gboolean loam_run_log_save (LoamRunLog *log, LoamStore *store, const LoamRunEntry *entry);
/* Answers whether it is new to the log. */
gboolean loam_run_log_add_host (LoamRunLog *log, const char *host);

/* Of LoamRunEntry, whose texts it owns: that many of the latest at most, oldest first. */
GArray *loam_run_log_list (const LoamRunLog *log, LoamStore *store, gint64 most);
