/* What history keeps about an action besides its changes.
 *
 * It is all in the column "summary", so it expires and is forgotten as one: first the words of the
 * row, and then fields that each begin with U+001F and a letter. */
#pragma once

#include "store/store.h"

/* Each of these is saved with the action's next summary. */
void loam_action_set_control (LoamAction *action, const char *control); /* Submit “Add” */
void loam_action_set_code (LoamAction *action, const char *code);       /* What was evaluated. */
/* The words quote that card, so they must be erased when it is forgotten. */
void loam_action_add_quoted_card (LoamAction *action, gint64 card);

/* The state of whoever words the summary as the action goes on. The action owns it. */
void loam_action_set_narration (LoamAction *action, gpointer narration, GDestroyNotify destroy);
gpointer loam_action_get_narration (const LoamAction *action);

char *loam_summary_pack (const LoamAction *action);
char *loam_summary_dup_words (const char *packed);
char *loam_summary_dup_code (const char *packed);    /* NULL if it has none. */
char *loam_summary_dup_control (const char *packed); /* The words, if it has none. */
gboolean loam_summary_quotes (const char *packed, GHashTable *cards); /* Any of a set of ids. */
