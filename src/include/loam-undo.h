/* Why loam_session_undo() refused, in parts that the window can word for itself. */
#pragma once

#include "loam-store.h"

#define LOAM_UNDO_ERROR (loam_undo_error_quark ())
GQuark loam_undo_error_quark (void);

typedef enum {
  LOAM_UNDO_ERROR_CONFLICT, /* Later actions stand in the way. */
} LoamUndoError;

typedef struct {
  GPtrArray *reasons; /* Sentences on what the undo would take away or break; maybe none. */
  GPtrArray *later;   /* Of LoamHistoryEntry, the newest first: what would be undone too. */
} LoamUndoConflict;

/* NULL unless the error is a LOAM_UNDO_ERROR_CONFLICT. */
const LoamUndoConflict *loam_undo_error_get_conflict (const GError *error);
