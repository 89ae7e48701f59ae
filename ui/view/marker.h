/* Shows what a search found in one card: it opens the tab or expander, scrolls to the match, and
 * marks the words. The marks are drawn over the card's widgets, which know nothing of them, so they
 * hold while rows are recycled and the card is patched. */
#pragma once

#include "loam-search.h"
#include "view/view-host.h"

typedef struct LoamMarker LoamMarker;

/* Takes the place. It lasts until it is freed, also if the host goes first. */
LoamMarker *loam_marker_new (LoamViewHost *host, LoamMatchPlace *place);
void loam_marker_free (LoamMarker *marker);

typedef enum {
  LOAM_MARKER_WAITS, /* For rows, or for the layout that follows from its last step. */
  LOAM_MARKER_ARRIVED,
} LoamMarkerProgress;

/* Takes one step towards the match; call it once a frame. On arriving, it answers the widget that
 * has the match, which may be the host, and where in that the match is. */
LoamMarkerProgress loam_marker_advance (LoamMarker *marker, GtkWidget **widget,
                                        graphene_rect_t *bounds);

/* For the host, after it has drawn its children. */
void loam_marker_snapshot (LoamViewHost *host, GtkSnapshot *snapshot);
void loam_snapshot_mark (GtkSnapshot *snapshot, const graphene_rect_t *bounds, gboolean is_current);
