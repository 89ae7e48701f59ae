/* The cards of a world as view trees: rendering, events, loads and trials. On the world's thread.
 *
 * Its caller decides when a card renders. A tree's handlers live for as long as anyone holds the
 * tree's root, so an event always runs the handler that the user saw. */
#pragma once

#include "loam-view.h"
#include "world/world.h"

typedef struct LoamViews LoamViews;

LoamViews *loam_views_new (LoamWorld *world);
LoamViews *loam_views_from_world (LoamWorld *world);
void loam_views_free (LoamViews *views); /* Just before the world. */

/* For use without a window, where nobody can scroll: long lists then carry thousands of rows
 * instead of a page. */
void loam_views_set_headless (LoamViews *views, gboolean headless);

/* Sets the current request's action and the user's text. During that action, a fact is replaced
 * only by a value that the text contains. Pass NULL for both once the request has ended. */
void loam_views_set_request (LoamViews *views, LoamAction *action, const char *text);

/* Renders a card now, and answers a reference to its tree: the same pointer as last time if nothing
 * differs. Never NULL; see loam_view_get_failure(). Outside a trial it starts the loads that the
 * tree is waiting for, each of which invalidates the card when it ends. In a safe world, a card
 * whose class is the world's own shows a notice instead. */
LoamView *loam_views_render (LoamViews *views, gint64 card);
/* The same, and also why it failed, with the frames; NULL if it did not. */
LoamView *loam_views_render_full (LoamViews *views, gint64 card, LoamFailure **failure);
gboolean loam_views_is_loading (LoamViews *views, gint64 card);
/* Why a load that the card shows has failed, or else why the card cannot be shown, in one line;
 * NULL if all is well. */
char *loam_views_find_load_failure (LoamViews *views, gint64 card);
/* Called for each #reload, in the middle of that job's turn. The card is loading from then on, and
 * is invalidated when that ends. There is one at most, and NULL removes it. */
typedef void (*LoamReloadFunc) (LoamJob *job, gint64 card, gpointer data);
void loam_views_set_reload_func (LoamViews *views, LoamReloadFunc func, gpointer data);
/* Whether a render of the card, in a trial or not, has had its writes dropped since code last
 * changed, because it changes the world each time. */
gboolean loam_views_is_unsettled (LoamViews *views, gint64 card);
/* Drops the last tree of a card that left the screen, or the canvas. */
void loam_views_forget (LoamViews *views, gint64 card);

/* The AgentViewNode behind a node that has a handle, or ST_NONE. */
StValue loam_views_find_node (LoamViews *views, LoamView *root, const LoamView *node);

/* Starts the handler of an event from the window, as an action of the user's, as part of the burst
 * of typing that it continues, or as an automatic action. The world's observers are told of a
 * failure. */
void loam_views_handle_event (LoamViews *views, gint64 card, LoamViewEvent *event);
/* The job for an event, for a caller that brings its own action and wants the outcome. */
LoamJob *loam_views_new_event_job (LoamViews *views, gint64 card, const LoamViewEvent *event,
                                   LoamAction *action, GError **error);

typedef struct {
  char *control;    /* As in loam_view_event_describe(). */
  gboolean in_view; /* The handler passed, and the render after it failed. */
  LoamFailure *failure;
} LoamTrialFailure;

/* Tries each enabled control of a card, each from the same state and followed by a render, and
 * discards it all. Answers an array of LoamTrialFailure that owns its contents. */
GArray *loam_views_try_controls (LoamViews *views, gint64 card);
