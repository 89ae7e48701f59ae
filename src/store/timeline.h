/* The changes in history from some point on, by place. Inside a transaction.
 *
 * History only grows: an action, an undo and a redo each add a row for every place that they write,
 * with the value from before. So the value that a change left is the one in the next change of that
 * place, or else the present one. */
#pragma once

#include "store/place.h"

typedef struct {
  gint64 seq;
  gint64 entry;  /* The action, undo or redo that made it. */
  gint64 action; /* The same, or the action that it undid or redid. */
  LoamEntryKind kind;
  /* The change reflects its action's present state: it belongs to the action's latest undo or redo,
   * or to the action itself and is newer than any of those. */
  gboolean is_current;
  gboolean stands; /* It is current, and its action is not undone. */
  gboolean is_automatic;
  gboolean is_routine;
  gboolean was_absent; /* The place had no value before. */
  gint64 held;         /* The object that a slot or a variable held before, or 0. */
  LoamPlace *place;
} LoamChange;

typedef struct {
  LoamFile *file;
  GPtrArray *changes;              /* LoamChange, oldest first. */
  GHashTable *places;              /* The same, in an array for each place's key. */
  GHashTable *holders;             /* The same, in an array for each object that was held. */
  gboolean has_automatic_elements; /* A standing automatic action changed some collection. */
} LoamTimeline;

LoamTimeline *loam_timeline_read (LoamFile *file, gint64 first_seq);
void loam_timeline_free (LoamTimeline *timeline);

/* Adds a row to history, and to the timeline. */
void loam_timeline_append (LoamTimeline *timeline, gint64 entry, const LoamPlace *place,
                           LoamSpan old_value);

/* The changes of a place that are newer than a seq. Valid until the next one is appended. */
typedef struct {
  LoamChange **first;
  guint count;
} LoamLaterChanges;

LoamLaterChanges loam_timeline_list_later (LoamTimeline *timeline, const LoamPlace *place,
                                           gint64 seq);

/* Each answers NULL for a place that had no value. */
GBytes *loam_timeline_read_before (LoamTimeline *timeline, const LoamChange *change);
GBytes *loam_timeline_read_after (LoamTimeline *timeline, const LoamPlace *place, gint64 seq);
