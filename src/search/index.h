/* The text of every card, kept in memory for searching. On the world's thread.
 *
 * Reading a card takes a render, so only the cards that may have changed are read again. That
 * happens in the background shortly after the world has opened and after each action, and before a
 * search for what is left. Nothing runs once the index is current. */
#pragma once

#include "view/card-text.h"

typedef struct LoamIndex LoamIndex;

typedef struct {
  gint64 card;
  char *title;
  char *description;
  char *names; /* Those two, folded, on a line each. */
  LoamCardText body;
  char *folded; /* The body's text. */
  char *labels; /* Of the arrows to and from the card, on a line each; or NULL. */
  char *folded_labels;
} LoamIndexEntry;

/* Free it before the world. It first calls those who still wait. */
LoamIndex *loam_index_new (LoamWorld *world);
void loam_index_free (LoamIndex *index);

/* Calls back once the index has all that the world holds now: at once, or from the main loop. The
 * array is of LoamIndexEntry, by id, and is valid for the call. It is NULL if the index is freed.
 */
typedef void (*LoamIndexFunc) (GPtrArray *entries, gpointer data);
void loam_index_read (LoamIndex *index, LoamIndexFunc func, gpointer data);

/* For a single search: reads one card after another, and keeps none after the call. */
void loam_index_scan (LoamWorld *world, GCancellable *cancellable, GFunc func, gpointer data);
