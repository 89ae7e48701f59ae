/* A shape holds the class name and slot names that many rows share. It never changes: a reshaped
 * class gets a new shape, and old rows keep theirs until they are next written. A class used as a
 * value is also a shape, of the kind ST_KIND_CLASS. */
#pragma once

#include "store/file.h"

typedef struct {
  gint64 id;
  char *key;
  const char *class_name; /* Interned, like all names here. */
  const char *base;       /* The nearest kernel class, which for a kernel class is itself. */
  StKind kind;
  const char **slots;
  guint n_slots;

  /* These belong to binding.h, and are unset without a VM. */
  StClass *klass;
  gboolean *in_class; /* For each slot, whether the class had it when it was last saved. */
} LoamShape;

void loam_shapes_read (LoamFile *file);
void loam_shape_free (LoamShape *shape);
void loam_shape_forget (LoamFile *file, LoamShape *shape); /* Frees it; its row is the caller's. */

LoamShape *loam_shape_get (LoamFile *file, gint64 id); /* If there is none, the file is damaged. */
/* Finds or adds one. The list of slots ends in NULL, and may be NULL. */
LoamShape *loam_shape_ensure (LoamFile *file, const char *class_name, const char *base, StKind kind,
                              const char *const *slots);
GPtrArray *loam_shapes_list (LoamFile *file); /* Newest first. */

int loam_shape_slot_index (const LoamShape *shape, const char *name); /* Or -1. */
/* Whether its class is there, is the world's own, and no longer has that slot. */
gboolean loam_shape_has_dropped (const LoamShape *shape, guint index);
gboolean loam_shape_is_kernel (const LoamShape *shape);
gboolean loam_shape_has_contents (const LoamShape *shape);

const char *loam_kind_name (StKind kind);
gboolean loam_kind_parse (const char *name, StKind *kind);
gboolean loam_kind_has_slots (StKind kind);

char **loam_split_names (const char *text); /* At spaces. Takes NULL. */
