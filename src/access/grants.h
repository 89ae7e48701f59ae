/* The grants that last. The file is read at each use, so that revoking one takes effect at once,
 * also in another process. */
#pragma once

#include "loam-access.h"

/* Ordered: each includes those before it. */
typedef enum {
  LOAM_RIGHT_NONE,
  LOAM_RIGHT_READ,
  LOAM_RIGHT_WRITE,
} LoamRight;

/* Answers NULL for a scratch world, which has no grants that last. */
char *loam_grants_world_key (const char *world_id, const char *path);

/* Gives a world's grants to its new key and path. The old key keeps them too if keeps_old. */
void loam_grants_move (const char *old_world, const char *world, const char *path,
                       gboolean keeps_old);

LoamRight loam_grants_lookup (const char *world, const char *host);
gboolean loam_grants_add (const char *world, const char *path, const char *host, LoamRight right,
                          GError **error);
