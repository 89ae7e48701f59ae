/* The Smalltalk nodes behind each view tree that is still in use, so that an event finds the
 * handler of the tree that the user saw. */
#pragma once

#include "loam-view.h"
#include "st.h"

typedef struct LoamRenderings LoamRenderings;

LoamRenderings *loam_renderings_new (StVm *vm);
void loam_renderings_free (LoamRenderings *renderings);

/* Ties the handles from loam_view_read() to a tree, in place of any that it had, and drops those of
 * trees that nobody else holds. */
void loam_renderings_set (LoamRenderings *renderings, LoamView *root, GArray *handles);

/* The AgentViewNode behind a node that has a handle, or ST_NONE. */
StValue loam_renderings_find_node (LoamRenderings *renderings, const LoamView *root,
                                   const LoamView *node);

/* A message that does what an event asks. */
typedef struct {
  StValue receiver;
  const char *selector;
  StValue args[2];
  guint n_args;
} LoamViewSend;

gboolean loam_renderings_decode (LoamRenderings *renderings, const LoamViewEvent *event,
                                 LoamViewSend *send, GError **error);
