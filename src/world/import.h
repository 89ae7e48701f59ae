/* Adding an export, or a .loamcard file, to a running world. */
#pragma once

#include "world/world.h"

typedef enum {
  LOAM_IMPORT_DEFAULT, /* Its code waits for trust, unless the world is empty. */
  LOAM_IMPORT_TRUSTED,
  LOAM_IMPORT_UNTRUSTED,
} LoamImportTrust;

typedef struct {
  GArray *cards;    /* Of gint64. */
  GArray *origins;  /* Of LoamPoint: where each of those lay in its own world. */
  GPtrArray *notes; /* Sentences for the user. */
  gint64 lead;      /* The card to show first, or 0 if none came. */
  gint64 asker;     /* The card that asks for the facts that they need, or 0. */
} LoamImported;

void loam_imported_clear (LoamImported *imported);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LoamImported, loam_imported_clear)

/* An action of its own. On failure nothing has changed. */
gboolean loam_world_import (LoamWorld *world, const char *actor, const char *path,
                            LoamImportTrust trust, LoamImported *imported, GError **error);
/* The same, as a turn of the caller's action. */
gboolean loam_world_import_as (LoamWorld *world, LoamAction *action, const char *path,
                               LoamImportTrust trust, LoamImported *imported, GError **error);
