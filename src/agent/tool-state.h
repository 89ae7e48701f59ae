/* What the model's tools work on during one action, and what they have done so far. */
#pragma once

#include "agent/agent.h"
#include "loam-ids.h"
#include "loam-removals.h"
#include "world/world.h"

typedef struct {
  LoamWorld *world;
  LoamAction *action;
  GArray *selection; /* Of gint64. */
  GCancellable *cancellable;

  GArray *cards;           /* Of gint64: those that were added or changed, each once. */
  gboolean has_rearranged; /* A card was moved, deleted or revealed, which the user sees too. */
  gboolean is_running;     /* Evaluated code has begun and not ended. */
  gboolean has_written;    /* That code has changed something. */
  GPtrArray *jobs;         /* The evaluations that left processes running. */
  GHashTable *own_classes; /* The StClasses that were new when the action defined them. */
  GHashTable *shown;       /* The names of the classes whose source the model has been shown. */
  GArray *touched;         /* Of gint64: the cards, but for those that only gained accessors. */

  GPtrArray *removed; /* LoamRemoved: the removals that the user has been told of. */
  gboolean has_untold_changes;

  /* For the next tool result. */
  GPtrArray *late_failures; /* LoamFailure: of forks. */
  GArray *loading;          /* Of gint64: cards whose loads had not ended when last reported. */
} LoamToolState;

/* The selection and the cancellable may be NULL. */
LoamToolState *loam_tool_state_new (LoamWorld *world, const char *actor, const char *summary,
                                    GArray *selection, GCancellable *cancellable);
void loam_tool_state_free (LoamToolState *state);

/* Notes whose source is in a text that goes to the model. */
void loam_tool_state_note_shown (LoamToolState *state, const char *text);

/* Brings "removed" and the user's notice up to date, and answers whether they changed. */
gboolean loam_tool_state_tell_of_removals (LoamToolState *state);
/* Whether that call would change them. */
gboolean loam_tool_state_has_untold_removals (LoamToolState *state);

/* Appends a warning for each fork or load that has failed since the last result. */
void loam_tool_state_report_late_failures (LoamToolState *state, GString *out);

/* The text of the first failed load that a view shows, or NULL. */
const char *loam_view_find_failed_load (const LoamView *view);
