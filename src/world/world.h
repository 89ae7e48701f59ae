/* A running world: its VM, its file, and the turns that change them.
 *
 * A world belongs to the thread that opened it and runs on that thread's default GMainContext.
 *
 * All Smalltalk runs in jobs. A job is a process with the processes that it forks. Each of its
 * turns is committed before observers are notified, and a job that fails is rolled back. Running a
 * job, now or from the main loop, may collect: see st.h for what that means for an StValue. */
#pragma once

#include <gio/gio.h>

#include "loam-card.h"
#include "loam-ids.h"
#include "st.h"
#include "store/store.h"
#include "world/plan.h"

typedef struct LoamWorld LoamWorld;
typedef struct LoamJob LoamJob;

#define LOAM_WORLD_ERROR (loam_world_error_quark ())
GQuark loam_world_error_quark (void);

typedef enum {
  LOAM_WORLD_ERROR_NO_CARD,
  LOAM_WORLD_ERROR_FAILED,    /* Smalltalk ended in an error. */
  LOAM_WORLD_ERROR_ONLY_DATA, /* Those cards consist only of data. */
} LoamWorldError;

/* ---- The world ---- */

typedef enum {
  LOAM_WORLD_DEFAULT = 0,
  LOAM_WORLD_READ_ONLY = 1 << 0, /* Turns run, but are not saved. */
  LOAM_WORLD_SAFE = 1 << 1,      /* Safe mode: the world's code runs only on request. */
  LOAM_WORLD_TIMERS = 1 << 2,    /* Timers fire. One-shot commands leave this out. */
} LoamWorldFlags;

/* A NULL path makes a scratch world. */
LoamWorld *loam_world_open (const char *path, LoamWorldFlags flags, GError **error);
/* Ends every job, without calling back, and closes the file. */
void loam_world_free (LoamWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamWorld, loam_world_free)

LoamWorld *loam_world_from_vm (StVm *vm);
StVm *loam_world_get_vm (LoamWorld *world);
LoamStore *loam_world_get_store (LoamWorld *world);
GMainContext *loam_world_get_context (LoamWorld *world);
LoamWorldFlags loam_world_get_flags (LoamWorld *world);

/* A module that adds primitives with st_vm_add_primitives() registers its state here, for them to
 * look up. The key is a static string, and the world does not own the part. */
void loam_world_set_part (LoamWorld *world, const char *key, gpointer part);
gpointer loam_world_get_part (LoamWorld *world, const char *key);

/* Ends the turn that is running, if one is, as stopped. From any thread. */
void loam_world_interrupt (LoamWorld *world);
/* The same, but only if that turn is one of a LOAM_JOB_EVALUATION. */
void loam_world_interrupt_evaluation (LoamWorld *world);
/* Stops every job that is waiting or ready. */
void loam_world_stop_jobs (LoamWorld *world);
/* Whether any process, forks included, is ready, or waits for a delay or for I/O. Processes that
 * only wait for one another do not count. */
gboolean loam_world_is_busy (LoamWorld *world);

/* Fires each timer that is due now, once, whatever LOAM_WORLD_TIMERS says; none in a safe world. */
void loam_world_fire_due_timers (LoamWorld *world);

/* ---- Failures ---- */

/* Why a job was rolled back, captured before it was. */
typedef struct {
  StFailure cause;  /* Its class name is "SyntaxError" for code that did not compile. */
  StPlace place;    /* Of a syntax error. */
  GArray *frames;   /* Of StFrame, innermost first; may be empty. */
  char *not_undone; /* If earlier turns could not be undone, a sentence that says so; else NULL. */
} LoamFailure;

LoamFailure *loam_failure_ref (LoamFailure *failure);
void loam_failure_unref (LoamFailure *failure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamFailure, loam_failure_unref)

/* "Error: the list is empty" */
char *loam_failure_summary (const LoamFailure *failure);
/* The summary, then the nearest frames of the world's own code, each with its source line. */
char *loam_failure_report (const LoamFailure *failure);

/* ---- Observers ---- */

typedef enum {
  LOAM_NOTICE_TOAST,     /* inform: */
  LOAM_NOTICE_NOTIFY,    /* notify: */
  LOAM_NOTICE_REVEAL,    /* No text. */
  LOAM_NOTICE_CLIPBOARD, /* No card. */
} LoamNoticeKind;

/* Any member may be NULL. All are called between turns, never for a trial, and only for what has
 * been committed. They must not run Smalltalk themselves, but may start a job. */
typedef struct {
  /* Something changed, so any card may look different. Rendering does not count. The action is NULL
   * for an automatic or a quiet turn; the card is the one that the job was for, or 0. */
  void (*changed) (LoamAction *action, gint64 card, gpointer data);
  /* A card was placed, moved, resized, raised, taken off or given a plan; look it up to learn
   * which. */
  void (*card_changed) (gint64 card, gpointer data);
  /* A card may look different although the world has not changed, as when a load ends. */
  void (*card_invalidated) (gint64 card, gpointer data);
  void (*notice) (LoamNoticeKind kind, gint64 card, const char *text, gpointer data);
  /* A sound is to be played, for that card or for 0. See loam-sound.h. */
  void (*sound) (gint64 card, GBytes *score, gpointer data);
  /* A fork or a timer failed, or a job that was started without a callback. The action may be NULL
   * and the card 0. */
  void (*failed) (LoamAction *action, gint64 card, LoamFailure *failure, gpointer data);
  /* Called as it is written, in the middle of a turn, which may yet be rolled back. */
  void (*transcript) (const char *text, gsize length, gpointer data);
  /* Called just before a turn of an action is saved, which may yet fail. The write log is still
   * there to read, and what this does to cards is part of the turn. */
  void (*saving) (LoamAction *action, gpointer data);
  /* A job's own process has ended, well or badly. */
  void (*ended) (LoamJob *job, gpointer data);
} LoamWorldObserver;

/* The table must outlive its use. */
void loam_world_add_observer (LoamWorld *world, const LoamWorldObserver *observer, gpointer data);
void loam_world_remove_observer (LoamWorld *world, const LoamWorldObserver *observer,
                                 gpointer data);

/* ---- Jobs ---- */

/* These fix a job's deadlines and what it may do. */
typedef enum {
  LOAM_JOB_TYPED,      /* What the user typed: no deadline, and it alone may use AgentGateway. */
  LOAM_JOB_EVALUATION, /* By the model, or a routine's run: 10 s a turn, 120 s in all. */
  LOAM_JOB_HANDLER,    /* For an event in a view, or a tick: 2 s a turn. */
  LOAM_JOB_RENDER,     /* Looking at a card: 2 s, and its writes are not reported as a change. */
  LOAM_JOB_BACKGROUND, /* A load, a timer, a test: 10 s a turn. */
} LoamJobKind;

typedef struct {
  LoamJobKind kind;
  LoamAction *action; /* With NULL, its turns are automatic actions of its card, or quiet. */
  gint64 card;        /* The card that it is for, or 0. */
  gint64 time_limit;  /* In microseconds, for the whole job; 0 for the kind's. */
  /* Of gint64. An evaluation sees these cards as Selection1, Selection2, … and SelectionAll, and
   * new cards land near them. With NULL, those that are selected in the window. */
  GArray *selection;
  gboolean print; /* Ends by sending #printString to its result, all or nothing with the rest. */
  gboolean holds_notices; /* Its toasts and notifications wait until it has succeeded. */
} LoamJobOptions;

/* A reference to the action that history names for such a job's next turn: its own, or an automatic
 * one of its card. NULL for Loam's own bookkeeping, and for NULL options. */
LoamAction *loam_world_find_author (LoamWorld *world, const LoamJobOptions *options);

LoamJob *loam_job_new_send (LoamWorld *world, const LoamJobOptions *options, StValue receiver,
                            const char *selector, const StValue *args, guint n_args);
/* The same, with the kernel's class of that name as the receiver. */
LoamJob *loam_job_new_class_send (LoamWorld *world, const LoamJobOptions *options,
                                  const char *class_name, const char *selector, const StValue *args,
                                  guint n_args);
/* Code that does not compile makes a job that fails as soon as it is run. */
LoamJob *loam_job_new_evaluation (LoamWorld *world, const LoamJobOptions *options,
                                  const char *source);
LoamJob *loam_job_ref (LoamJob *job);
void loam_job_unref (LoamJob *job); /* Before the world is freed. It does not stop the job. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamJob, loam_job_unref)

/* Before it starts: as "time_limit" above, for a job that someone else made. */
void loam_job_set_time_limit (LoamJob *job, gint64 time_limit);

/* Time spent waiting for the user does not count towards that limit. Holds nest. */
void loam_job_hold_clock (LoamJob *job, gboolean hold);

typedef void (*LoamJobFunc) (LoamJob *job, gpointer data);

/* Runs a job from the main loop, and calls back from there, once, when its own process has ended;
 * forks may go on. The callback may be NULL, and may run other jobs. This may be called from a
 * primitive, but not in a trial. */
void loam_job_start (LoamJob *job, LoamJobFunc done, gpointer data);
/* Runs a job to its end now, and answers whether it succeeded. Waiting fails it with the class name
 * "CannotWait", except in a trial, where that ends it as passed. Not from a primitive. */
gboolean loam_job_run (LoamJob *job);
/* Fails a job that has not ended as stopped, and ends its forks. Not from a primitive. */
void loam_job_stop (LoamJob *job);
/* Fails a job that has not ended as deadlocked. For a caller who knows that nothing can wake it. */
void loam_job_abandon (LoamJob *job);
/* For a callback that does not handle the failure itself: passes it to the observers. */
void loam_job_report_failure (LoamJob *job);

gboolean loam_job_has_ended (LoamJob *job);
/* Whether it is a render that changes the world each time, whose writes were therefore dropped. */
gboolean loam_job_is_unsettled (LoamJob *job);
LoamFailure *loam_job_get_failure (LoamJob *job);   /* NULL unless it failed. */
StValue loam_job_get_result (LoamJob *job);         /* Nil unless it ran to its end. */
const char *loam_job_get_printed (LoamJob *job);    /* See "print"; NULL unless it succeeded. */
const char *loam_job_get_transcript (LoamJob *job); /* The first 64 kB that it wrote. */
StMethod *loam_job_get_method (LoamJob *job);       /* The evaluated code, or NULL. */
/* Of gint64, ascending: the cards that an evaluation placed, or whose own slots or collections it
 * wrote. Empty for the other kinds of job. */
GArray *loam_job_get_cards (LoamJob *job);
const LoamJobOptions *loam_job_get_options (LoamJob *job);

/* For a primitive that parks: cancelled when the job fails or is stopped. */
GCancellable *loam_job_get_cancellable (LoamJob *job);
/* Whether that frame runs the exact text that the user typed for this job. */
gboolean loam_job_was_typed (LoamJob *job, const StFrame *frame);

/* For a primitive: gives the observers a sound once the turn has been committed. */
void loam_world_add_sound (LoamWorld *world, gint64 card, GBytes *score);

/* For a primitive: the job whose turn it is. */
LoamJob *loam_world_current_job (LoamWorld *world);

/* Sends a unary message as a quiet render job and answers the string that comes back, or NULL. */
char *loam_world_get_text (LoamWorld *world, StValue receiver, const char *selector);

/* While a request's code is being run and checked, a render that overwrites or removes something
 * does so as part of that action, so the loss is attributed to the action and undone with it. Pass
 * NULL to stop. */
void loam_world_set_checked_action (LoamWorld *world, LoamAction *action);

/* For a turn that is made in C, without a job: commits it, or rolls all of it back. The action may
 * be NULL. */
gboolean loam_world_finish_turn (LoamWorld *world, LoamAction *action, GError **error);

/* ---- Trials ---- */

/* Until the trial ends, nothing is committed or reported, and the only jobs are those given to
 * loam_job_run(), each of which sees what the last one did. Ending it discards them all, with their
 * forks, timers and output. Trials nest. Do not return to the main loop inside one. */
void loam_world_begin_trial (LoamWorld *world);
void loam_world_end_trial (LoamWorld *world);
/* Primitives need not check this: one marked reaches_outside never runs in a trial or a render. */
gboolean loam_world_in_trial (LoamWorld *world);

/* ---- Definitions ---- */

/* Loads Tonel as one turn of the action, all or none: compiles it, gives new slots what #initialize
 * gives them, and runs new class-side #initialize methods. */
StLoadReport *loam_world_load (LoamWorld *world, LoamAction *action, const StSource *sources,
                               guint n_sources, StLoadFlags flags, GError **error);

/* ---- Cards ---- */

typedef struct {
  gint64 id;
  StValue object;
  LoamCardKind kind;
  /* Each dimension is the one that was set, else the one last measured, else an estimate. */
  LoamRect frame;
  LoamSized sized;
  LoamSize room; /* See LoamCard. */
  gint64 z;
} LoamCardInfo;

/* Answers FALSE unless that card is on the canvas. */
gboolean loam_world_get_card (LoamWorld *world, gint64 id, LoamCardInfo *info);
/* The same, with an error for the user. */
gboolean loam_world_require_card (LoamWorld *world, gint64 id, LoamCardInfo *info, GError **error);
/* A card's object, or a slot of that. ST_NONE unless the card is on the canvas and has the slot. */
StValue loam_world_get_object (LoamWorld *world, gint64 id);
StValue loam_world_get_slot (LoamWorld *world, gint64 id, const char *name);
StClass *loam_card_class (LoamWorld *world, gint64 id); /* NULL unless it is on the canvas. */
/* Whether it is on the canvas, and of that kind. */
gboolean loam_world_card_is (LoamWorld *world, gint64 id, LoamCardKind kind);
/* An Array of the objects of those cards (of gint64) that are on the canvas. */
StValue loam_world_new_card_array (LoamWorld *world, const GArray *ids);
gint64 loam_world_find_card (LoamWorld *world, StValue object); /* Its id, or 0. */
GArray *loam_world_list_cards (LoamWorld *world);               /* Of gint64, ascending. */

GArray *loam_world_list_cards_of (LoamWorld *world, const StClass *klass); /* Or a subclass. */
GArray *loam_world_list_facts (LoamWorld *world);
/* Of gint64: those of the cards whose slots, or collections in them, the turn has written. */
GArray *loam_world_select_written (LoamWorld *world, GArray *ids);

/* A card's plan, on the canvas or not; a blank one if it has none. */
LoamPlan loam_world_get_plan (LoamWorld *world, StValue object);
/* Each of these is part of the turn under way. */
void loam_world_set_plan (LoamWorld *world, StValue object, const LoamPlan *plan);
void loam_world_summon (LoamWorld *world, StValue object);
void loam_world_dismiss (LoamWorld *world, gint64 id);

/* These run Smalltalk, unless that would be the world's own in a safe world, and fall back on the
 * class's name. Never NULL. */
char *loam_world_card_title (LoamWorld *world, gint64 id);
char *loam_world_card_description (LoamWorld *world, gint64 id);
/* The key of a fact card, or NULL. */
char *loam_fact_key (LoamWorld *world, gint64 card);
char *loam_world_card_default_title (LoamWorld *world, gint64 id); /* Runs nothing. */

/* Asks for a card to be rendered again although the world has not changed, as when a load ends. */
void loam_world_invalidate_card (LoamWorld *world, gint64 id);

/* For placing cards, and keeping them apart, where no window measures them. Neither is called from
 * a primitive. */
typedef struct {
  /* A card's size with its header and padding, or 0. It is given the width that the card has, or 0,
   * and is called inside a trial. */
  LoamSize (*estimate) (gint64 card, double kept_width, gpointer data);
  /* Adds to some cards (of gint64) those that may show what they hold. */
  void (*add_readers) (GArray *cards, gpointer data);
} LoamMeasurer;

void loam_world_set_measurer (LoamWorld *world, const LoamMeasurer *measurer, gpointer data);
/* Estimates those cards (of gint64) and their readers again, where there is no window. */
void loam_world_measure_cards (LoamWorld *world, GArray *cards);
/* The same for the cards that have changed. An idle world does this by itself. */
void loam_world_measure_changed_cards (LoamWorld *world);
