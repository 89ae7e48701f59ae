/* A world with its views and its agent: what the window's session and the command line both run. */
#pragma once

#include "access/broker.h"
#include "access/tiles.h"
#include "agent/agent.h"
#include "arrange/arranger.h"
#include "files/cache.h"
#include "ide/handles.h"
#include "routines/routines.h"
#include "routines/tool-cards.h"
#include "runtime/file-watch.h"
#include "view/views.h"
#include "world/world.h"

typedef struct {
  LoamWorld *world;
  LoamBroker *broker;
  LoamTiles *tiles;
  LoamFileWatch *file_watch;
  LoamFileCache *files;
  LoamViews *views;
  LoamAgent *agent;
  LoamTools *tools;
  LoamArranger *arranger;
  LoamRoutines *routines;
  LoamHandles *handles;
  struct LoamIndex *index; /* A session makes and frees it. NULL elsewhere. */
} LoamRuntime;

/* A command holds a world only for a moment, so whoever finds one in use tries again for a while.
 */
#define LOAM_BUSY_WAIT (3 * G_TIME_SPAN_SECOND)
#define LOAM_BUSY_RETRY (20 * G_TIME_SPAN_MILLISECOND)

/* As loam_world_open(). */
LoamRuntime *loam_runtime_open (const char *path, LoamWorldFlags flags, GError **error);
LoamRuntime *loam_runtime_new (LoamWorld *world); /* Takes the world. */
/* Cancels the requests that have not ended, and runs the main context until their callbacks have
 * been called. There is no agent afterwards. Freeing does this too. */
void loam_runtime_end_requests (LoamRuntime *runtime);
void loam_runtime_free (LoamRuntime *runtime);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamRuntime, loam_runtime_free)

/* A name for a world's file that is the same however its path is spelled: hexadecimal digits. */
char *loam_world_path_digest (const char *path);

/* The size of a card with that view, which may be NULL, with its header and padding; or 0. The name
 * is NULL unless the card is a fact, and the width is the one that it has, or 0. */
LoamSize loam_estimate_card_size (const LoamView *view, const char *fact_name, double kept_width);
