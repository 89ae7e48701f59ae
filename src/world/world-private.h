/* What the files of src/world share. */
#pragma once

#include "store/history.h"
#include "world/canvas.h"
#include "world/fact-watch.h"
#include "world/placement.h"
#include "world/world.h"

typedef struct Scheduler Scheduler;
typedef struct Timers Timers;
typedef struct Trust Trust;

typedef struct {
  const LoamWorldObserver *table;
  gpointer data;
} Observer;

/* The most toasts, notifications and sounds in one turn. Nobody could take in more. */
#define MAX_NOTICES 100

typedef struct {
  LoamNoticeKind kind;
  gint64 card;
  char *text;
  GBytes *score; /* For a sound, which has neither a kind nor a text; else NULL. */
} Notice;

/* A point in the turn under way, to roll back to. */
typedef struct {
  gsize log;
  guint journal;
  guint notices;
  guint forks;
} Mark;

/* Only a live world commits when a job's turn ends, tells of ended jobs, or stops in the debugger.
 * The other states nest, as when the inspector runs a trial while the debugger has paused a job. */
typedef enum {
  WORLD_LIVE = 0,
  WORLD_HELD = 1 << 0,    /* Several jobs make up this turn, and whoever holds it commits it. */
  WORLD_PAUSED = 1 << 1,  /* The debugger keeps a turn open: see debuggable.h. */
  WORLD_TRIAL = 1 << 2,   /* All that happens will be rolled back. */
  WORLD_PREVIEW = 1 << 3, /* The trial may run code that is not trusted: see trust.h. */
} WorldState;

struct LoamWorld {
  LoamWorldFlags flags;
  GMainContext *context;
  StVm *vm;
  LoamStore *store;
  Canvas *canvas;
  Scheduler *scheduler;
  Timers *timers; /* NULL unless they fire. */
  FactWatch *facts;
  Trust *trust;
  GSource *upkeep;
  GHashTable *parts;
  GArray *observers;

  struct Measuring *measuring;
  struct NewCards *new_cards;
  struct Order *order;
  LoamRect viewport;
  GArray *selection;

  LoamAction *checked_action; /* See loam_world_set_checked_action(). Not owned. */

  /* The turn under way. */
  WorldState state;
  GArray *notices;
  GPtrArray *forks; /* References to the processes that it made. */
  Placer *placer;   /* Made at need. */
  GArray *trials;   /* A Mark for each. */
  gint64 n_trial_cards;
  GPtrArray *kept_methods; /* May be NULL. */
};

/* Calls one member of each observer that has it. */
#define WORLD_TELL(world, member, ...)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    for (guint i_ = 0; i_ < (world)->observers->len; i_++) {                                       \
      Observer observer_ = g_array_index ((world)->observers, Observer, i_);                       \
      if (observer_.table->member)                                                                 \
        observer_.table->member (__VA_ARGS__, observer_.data);                                     \
    }                                                                                              \
  }                                                                                                \
  G_STMT_END

/* ---- turn.c ---- */

Mark world_mark (LoamWorld *world);
void world_roll_back (LoamWorld *world, const Mark *mark);
gboolean world_has_changes (LoamWorld *world);

/* Saves the turn, measures and places its new cards, and notifies the observers. On failure nothing
 * has been rolled back yet. The options, which may be NULL, say whose turn it was. */
gboolean world_commit (LoamWorld *world, const LoamJobOptions *options, GError **error);
/* Saves edits of the canvas, with these further records, which it takes, outside history, and
 * notifies the observers. If that fails, the edits are rolled back. */
void world_save_quietly (LoamWorld *world, GPtrArray *records);
/* Updates the world after the store has changed without a turn, as in an undo. */
void world_adopt (LoamWorld *world, LoamAction *action, GPtrArray *records);

GArray *notice_array_new (void); /* Of Notice, whose texts it owns. */
void world_add_notice (LoamWorld *world, LoamNoticeKind kind, gint64 card, const char *text);

/* ---- world.c ---- */

void world_schedule_upkeep (LoamWorld *world);

/* ---- cards.c ---- */

Card *world_edit_card_for (LoamWorld *world, StValue object); /* Made if need be. */
/* Shows the card. Given an anchor, it is first moved to free space. */
void world_summon (LoamWorld *world, Card *card, const Anchor *anchor);
void world_note_frame (LoamWorld *world, const Card *card);          /* After a move or a resize. */
gboolean world_may_run_code_of (LoamWorld *world, const Card *card); /* Safe mode may forbid it. */
/* Adds to a GArray of gint64, keeping it sorted, the cards that the turn has placed or written. */
void world_add_touched_cards (LoamWorld *world, GArray *ids);
char *world_class_title (const StClass *klass); /* Of a card that has no #title of its own. */

/* ---- card-primitives.c ---- */

extern const StPrimitive world_card_primitives[];

/* ---- duplicate.c ---- */

/* Replaces each card's object with a copy of it and of what it alone is made of. Where one of them
 * holds another, its copy holds that one's copy. Fails if the heap has no room. */
gboolean world_copy_cards (LoamWorld *world, StValue *objects, guint count, GError **error);
/* Once copies (of gint64) have been saved: links them to their originals, and copies the arrows
 * between those. With is_from_trash they replace them, and the first original leaves the Trash. If
 * this cannot be saved, the copies simply stay as they are. */
void world_record_copies (LoamWorld *world, LoamAction *action, GArray *originals, GArray *copies,
                          gboolean is_from_trash);

/* ---- edits.c ---- */

/* Makes such a copy a card beside its original, in a turn that is held. Answers its id, or 0. */
gint64 world_summon_copy (LoamWorld *world, LoamAction *action, const Card *original,
                          StValue object, GError **error);

/* ---- scheduler.c, job.c and job-turns.c ---- */

Scheduler *scheduler_new (LoamWorld *world);
void scheduler_free (Scheduler *scheduler);
void scheduler_adopt_fork (Scheduler *scheduler, StProcess *parent, StProcess *child);
void scheduler_kill (Scheduler *scheduler, StProcess *process);
/* Stops the jobs of an undone action, without undoing their earlier turns again. */
void scheduler_stop_action (Scheduler *scheduler, guint64 action);
void scheduler_record_output (Scheduler *scheduler, const char *text, gsize length);
void scheduler_note_edit (Scheduler *scheduler);
/* As loam_job_start() without a callback, but its first turn is the one under way. */
void job_start_at_once (LoamJob *job);
GArray *job_get_selection (LoamJob *job); /* Never NULL. */

/* ---- kept-methods.c ---- */

/* After a turn that may have been paused. */
void world_settle_kept_methods (LoamWorld *world, gboolean was_rolled_back);

/* ---- failure.c ---- */

/* The process, which may be NULL, gives the frames. */
LoamFailure *failure_new (StProcess *process, StFailureKind kind, const char *class_name,
                          const char *message);
LoamFailure *failure_new_from_process (StProcess *process);
/* The user abandoned the job in the debugger. It is rolled back as for an error, with no
 * message. */
LoamFailure *failure_new_abandonment (void);
gboolean failure_is_abandonment (const LoamFailure *failure);

/* ---- timers.c ---- */

Timers *timers_new (LoamWorld *world);
void timers_free (Timers *timers);
void timers_update (Timers *timers); /* After the canvas has changed. */

/* ---- state.c ---- */

gboolean world_may_reach_outside (gpointer data); /* For StVmOptions; given the world. */
