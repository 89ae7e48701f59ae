/* How much of each card goes with a request that has no selection.
 *
 * Every path by which the user's data could enter the first message asks here. Facts and notes are
 * never disclosed: even a note's title is a line of its text. */
#pragma once

#include "agent/request-log.h"
#include "world/world.h"

typedef struct LoamDisclosure LoamDisclosure;

/* Ordered: each includes those before it. */
typedef enum {
  LOAM_DISCLOSE_TITLE,
  LOAM_DISCLOSE_SOURCE,
  LOAM_DISCLOSE_CONTENTS,
} LoamDisclosureLevel;

/* "earlier" is as from loam_request_log_list(), and must outlive the result. This runs the cards'
 * #title until the deadline, so call it in a trial. */
LoamDisclosure *loam_disclosure_new (LoamWorld *world, const char *request, const GArray *earlier,
                                     gint64 deadline);
void loam_disclosure_free (LoamDisclosure *disclosure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamDisclosure, loam_disclosure_free)

LoamDisclosureLevel loam_disclosure_of_card (const LoamDisclosure *disclosure, gint64 card);
/* Whether the words of an earlier request, or its answer, may be repeated. The last has age 0. */
gboolean loam_disclosure_has_words (const LoamDisclosure *disclosure, guint age);
gboolean loam_disclosure_has_answer (const LoamDisclosure *disclosure, guint age);

/* Whether a load only added methods that the class's cards do not use, such as accessors that a
 * model adds to read one. That does not count as touching the cards. */
gboolean loam_load_only_reads (StVm *vm, const StLoadReport *report, StClass *klass);
