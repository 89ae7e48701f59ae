/* The bridge between cards and view trees. It belongs to the world thread.
 *
 * The renderer makes processes and reads what they leave; its caller runs them, in whatever kind of
 * turn it sees fit. A tree's handlers live for as long as anyone holds the tree's root. */
#pragma once

#include "loam-view.h"
#include "st.h"

typedef struct LoamRenderer LoamRenderer;

LoamRenderer *loam_renderer_new (StVm *vm);
void loam_renderer_free (LoamRenderer *renderer); /* Before the VM. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamRenderer, loam_renderer_free)

typedef enum {
  LOAM_RENDER_DEFAULT = 0,
  /* Nobody can scroll, as on the command line: long lists bring thousands of rows, not a page. */
  LOAM_RENDER_WHOLE = 1 << 0,
} LoamRenderFlags;

/* A ready process that renders the card. Run it for one quiet turn. The previous tree, if there is
 * one, passes on how its tables are sorted and scrolled, and which of its loads are under way. */
StProcess *loam_renderer_begin (LoamRenderer *renderer, StValue card, LoamView *previous,
                                LoamRenderFlags flags);

/* The tree, after that turn, whatever became of the process; one that is still waiting is killed.
 * If the render failed, loam_view_get_failure() says why, and the caller rolls the turn back. If
 * nothing changed, it answers a new reference to previous itself, which has the new handlers from
 * then on: so compare pointers, and pass NULL for previous in a trial. */
LoamView *loam_renderer_finish (LoamRenderer *renderer, StProcess *process, LoamView *previous);

/* Takes the next load that this tree is waiting for, as a ready process, or NULL. Run each as quiet
 * work that may wait, and when it has ended, however it did, say so and render the card again. A
 * trial just does not ask. */
StProcess *loam_renderer_next_load (LoamRenderer *renderer, LoamView *root);
void loam_renderer_end_load (LoamRenderer *renderer, StProcess *process);

/* A ready process that runs the event's handler. Render the card again afterwards, even if nothing
 * was written. Fails if the event does not fit its node. */
StProcess *loam_renderer_begin_event (LoamRenderer *renderer, const LoamViewEvent *event,
                                      GError **error);
