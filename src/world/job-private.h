/* What job.c (making a job), job-turns.c (running it) and scheduler.c share.
 *
 * Each live process has its job as its data, and the scheduler holds a job for as long as it has a
 * live process. */
#pragma once

#include "world/pause.h"
#include "world/world-private.h"

typedef enum {
  JOB_NEW,
  JOB_RUNNING,
  JOB_ENDED, /* Its forks may go on. */
} JobState;

struct LoamJob {
  LoamWorld *world;
  LoamJobOptions options;
  JobState state;
  gint64 made_at; /* Monotonic. */
  guint origin;   /* Marks the frames of its evaluated code. */

  /* What to run. The process is made only when the job starts, because it is ready at once. */
  char *text;      /* A selector, or the source of an evaluation. */
  StRoot *message; /* An array of the receiver and the arguments; NULL for an evaluation. */
  StRoot *scope;   /* An array of an evaluation's self and its variables' values; or NULL. */
  GStrv scope_names;
  StProcess *outer; /* The paused process in whose frame it is evaluated; or NULL. */
  StFrameId outer_frame;

  StProcess *first;
  StProcess *own;        /* The first, and then the one that prints its result. */
  GHashTable *processes; /* References to those that are live, its own included. */

  gboolean is_asynchronous;
  gboolean is_debuggable;
  gboolean has_timer_limit; /* For its turns, though it began as a handler. */
  gboolean stops_at_start;
  gboolean is_debugged;
  gboolean is_second_render;
  gboolean is_unsettled;
  LoamJobFunc done;
  gpointer done_data;
  gint64 deadline; /* Monotonic; or 0. */
  GSource *deadline_source;
  guint n_holds; /* While above 0, the deadline's clock is stopped. */
  gint64 held_since;
  GCancellable *cancellable; /* Made at need. */

  gboolean has_committed; /* It has saved changes since history_mark that a failure must undo. */
  guint64 history_mark;
  GArray *held_notices; /* Made at need. */

  LoamFailure *failure;
  StRoot *result;
  char *printed;
  GString *transcript;
  GArray *cards;
};

struct Scheduler {
  GSource source;
  LoamWorld *world;
  GHashTable *jobs; /* References to those that have live processes. */
  GQueue ended;     /* References to ended jobs whose callbacks have not run yet. */
  LoamJob *current;
  int evaluating; /* Atomic: whether the current job is an evaluation by the model. */
  int typing;     /* Atomic: whether it is code that the user typed. */
  int debugging;  /* Atomic: whether it runs in the debugger. */
  guint last_origin;

  const LoamDebugHooks *hooks; /* May be NULL. */
  gpointer hooks_data;
};

/* ---- job.c ---- */

StProcess *job_new_first_process (LoamJob *job, GError **error);

/* ---- job-turns.c ---- */

void job_take_turn (StProcess *ready);

/* ---- pause.c ---- */

void job_offer_to_debugger (LoamJob *job);                  /* Once it has its first process. */
void job_pass_on_pauses (LoamJob *job, StProcess *process); /* To each later one. */
/* Returns when the user has decided, and answers whether the process goes on. */
gboolean job_pause (LoamJob *job, StProcess *process, LoamFailure *failure);
void job_note_failure (LoamJob *job, StProcess *process, LoamFailure *failure);
void job_note_turn_end (LoamJob *job, StProcess *process, LoamFailure *failure);

/* ---- render-writes.c ---- */

/* Once a render has run, from that mark on: rolls back what it wrote, unless it may keep that. */
void job_judge_render_writes (LoamJob *job, const Mark *start);

/* ---- scheduler.c ---- */

GPtrArray *scheduler_list_jobs (Scheduler *scheduler); /* References to those that are live. */
void job_add_process (LoamJob *job, StProcess *process);
void job_kill_processes (LoamJob *job);
