/* Writes the history of one commit: for each place that its action changes, the value before. */
#pragma once

#include "store/place.h"
#include "store/store-private.h"

struct LoamAction {
  gint64 id;
  char *actor;
  char *summary;
  char *control; /* These three may be NULL: see summary.h. */
  char *code;
  GArray *quoted_cards;
  gpointer narration;
  GDestroyNotify free_narration;
  gint64 card; /* For an automatic action; else 0. */
  gboolean has_outside_effect;
  gboolean is_kept;
  gboolean is_unsaved; /* Something above has changed since its row was written. */
};

/* Start from { store, action }. With no action, every call does nothing. */
typedef struct {
  LoamStore *store;
  LoamAction *action;
  gint64 id; /* Once it has a row. */
  gboolean has_noted;
} LoamJournal;

gboolean loam_action_needs_saving (const LoamAction *action); /* Takes NULL. */

void loam_journal_note (LoamJournal *journal, const LoamPlace *place, LoamSpan old_value);
void loam_journal_note_use (LoamJournal *journal, const StClass *klass);
/* Call it right after noting the same class or method. */
void loam_journal_note_edit (LoamJournal *journal, const LoamPlace *place, LoamSpan old_value,
                             LoamSpan new_value);
void loam_journal_finish (LoamJournal *journal);                /* Last in the transaction. */
void loam_journal_close (LoamJournal *journal, gboolean saved); /* After it. */

/* Adds a row to the table of changes, and answers its seq. */
gint64 loam_journal_add_change (LoamFile *file, gint64 entry, const LoamPlace *place,
                                LoamSpan old_value);

/* Makes the journal record the next write to every place, even by the same action. */
void loam_journal_break (LoamStore *store);
