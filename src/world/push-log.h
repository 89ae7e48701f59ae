/* What undoing an action needs to know of the canvas's order.
 *
 * A push is saved outside history, so that it is never a conflict. Instead each action has a log of
 * the pushes that followed it, which an undo takes back where there is room. After an undo the log
 * describes the undo, so a redo works in the same way. Private to src/world. */
#pragma once

#include "store/store.h"
#include "world/scene.h"

typedef struct {
  gint64 card;
  LoamPoint from, to;
} Push;

typedef struct {
  GArray *pushes; /* Of Push; at most one for a card. */
  /* What the action moved off, or from under, something else. Someone had put it there, so an undo
   * puts it back without pushing. */
  Overlaps overlaps;
  /* A set of the ids of cards whose estimate it changed, where no window was there to measure. */
  GHashTable *resized;
} PushLog;

PushLog *push_log_new (void);
void push_log_free (PushLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PushLog, push_log_free)

gboolean push_log_is_empty (const PushLog *log);
/* The pushes came after those in the log. A card that is pushed again keeps its first origin. */
void push_log_add (PushLog *log, const GArray *pushes);

/* Adds the log of that action, and answers whether it has one. */
gboolean push_log_read (PushLog *log, LoamStore *store, guint64 action);
/* For an empty log, a record that removes it. The log may be NULL. */
LoamRecord *push_log_to_record (const PushLog *log, guint64 action);
