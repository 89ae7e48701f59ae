/* What the files behind views.h share. */
#pragma once

#include "view/renderings.h"
#include "view/views.h"

typedef struct {
  gint64 id;
  LoamView *tree;
  StRoot *memory;  /* Its AgentViewMemory, once it has rendered. */
  guint n_loading; /* Loads, and reloads that have yet to start theirs. */
  gboolean reloading;
  gint64 tick_host; /* The card whose view runs its ticks, until the time below. */
  gint64 tick_host_until;
} Card;

/* A job that has been started, and what is to be done when it ends. */
typedef struct {
  LoamViews *views;
  gint64 card;
  const LoamJob *job;
  LoamViewEvent *event; /* For a handler. */
  StRoot *load;         /* For a load. */
  guint code_version;
} Task;

struct LoamViews {
  LoamWorld *world;
  StVm *vm;
  LoamRenderings *renderings;
  GHashTable *cards; /* id -> Card */
  GHashTable *tasks;
  GHashTable *unsettled; /* A set of cards' ids. */
  gboolean headless;
  gboolean saving_code; /* The turn that is being saved changes a class or a method. */
  guint code_version;
  LoamReloadFunc reload_func;
  gpointer reload_data;

  LoamAction *request;
  char *request_text;
  StRoot *request_facts; /* An array of those that were on the canvas when it began. */

  LoamAction *drag; /* The last drag's, which lasts however long the pointer rests. */
  gint64 drag_card;

  LoamAction *burst;
  char *burst_name;
  char *burst_text; /* What its field held when it began. */
  gint64 burst_time;
};

Card *views_ensure_card (LoamViews *views, gint64 id);
Task *views_add_task (LoamViews *views, gint64 card); /* Removing it from views->tasks frees it. */

extern const LoamWorldObserver views_load_observer;
void views_start_wanted_loads (LoamViews *views, Card *card);
void views_end_burst (LoamViews *views);
/* Whether a tick in the view of that card is to run, or another view of its owner runs them. */
gboolean views_claim_tick (LoamViews *views, gint64 host, const LoamViewEvent *event);

/* Primitives. */
StValue views_card_waits (StVm *vm, const StValue *args);
StValue views_card_was_deleted (StVm *vm, const StValue *args);
StValue views_read_number (StVm *vm, const StValue *args);
StValue views_find_number (StVm *vm, const StValue *args);
StValue views_read_date (StVm *vm, const StValue *args);
StValue views_read_time (StVm *vm, const StValue *args);
StValue views_list_coordinates (StVm *vm, const StValue *args);
StValue views_make_score (StVm *vm, const StValue *args);
StValue views_play_score (StVm *vm, const StValue *args);
StValue views_reload (StVm *vm, const StValue *args);
StValue views_request_text (StVm *vm, const StValue *args);
StValue views_request_facts (StVm *vm, const StValue *args);
