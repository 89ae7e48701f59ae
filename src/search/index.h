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
} LoamIndexEntry;

/* Free it before the world. It first calls those who still wait. */
LoamIndex *loam_index_new (LoamWorld *world);
void loam_index_free (LoamIndex *index);

/* Calls back once the index has all that the world holds now: at once, or from the main loop. The
 * array is of LoamIndexEntry, by id, and is valid for the call. It is NULL if the index is freed.
 */
typedef void (*LoamIndexFunc) (GPtrArray *entries, gpointer data);
void loam_index_read (LoamIndex *index, LoamIndexFunc func, gpointer data);

/* For a single search: reads one card, and keeps nothing. */
void loam_index_entry_read (LoamIndexEntry *entry, LoamWorld *world, gint64 card,
                            GHashTable *stuck_classes);
void loam_index_entry_clear (LoamIndexEntry *entry);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LoamIndexEntry, loam_index_entry_clear)
