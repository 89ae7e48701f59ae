/* Loading definitions in which slots or variables get new names, and keep their values. */
#pragma once

#include "world/world.h"

typedef struct {
  StClass *klass; /* The instance side, also for a slot of the class side or a class variable. */
  const char *from;
  const char *to;
} LoamRename;

/* As loam_world_load(). "renames" is an array of LoamRename, and may be NULL. Deleted cards and
 * what only history holds are renamed too, so that they are whole if they come back. */
StLoadReport *loam_world_load_renaming (LoamWorld *world, LoamAction *action,
                                        const StSource *sources, guint n_sources, StLoadFlags flags,
                                        const GArray *renames, GError **error);

/* Whether the class has a slot on either side, or a class variable of its own, of that name. */
gboolean loam_class_has_member (const StClass *klass, const char *name);

/* ---- For definitions.c ---- */

typedef struct Renaming Renaming;

Renaming *renaming_begin (LoamWorld *world, const GArray *renames, GError **error); /* Before, */
gboolean renaming_finish (Renaming *renaming, StLoadReport *report,
                          GError **error); /* and after. */
void renaming_free (Renaming *renaming);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Renaming, renaming_free)
