/* The browser's unsaved edits, one for each place. They reach the world's file shortly after each
 * keystroke, so they outlast the window. */
#pragma once

#include "loam-code.h"

typedef struct LoamDrafts LoamDrafts;

LoamDrafts *loam_drafts_new (LoamSession *session);
void loam_drafts_free (LoamDrafts *self); /* Before the session, which saves the pending draft. */

/* Takes over an array of the LoamDraft that the file had. */
void loam_drafts_adopt (LoamDrafts *self, GPtrArray *stored);

GPtrArray *loam_drafts_get_all (LoamDrafts *self);
const LoamDraft *loam_drafts_lookup (LoamDrafts *self, const char *class_name,
                                     const char *selector);
gboolean loam_drafts_touch_class (LoamDrafts *self, const char *class_name); /* On either side. */

/* With a NULL text, the place has no draft. */
void loam_drafts_set (LoamDrafts *self, const char *class_name, const char *selector,
                      const char *text, const char *base);
