/* Matches the elements of one version of a sequence with those of another. Elements are numbers
 * here, and equal numbers are interchangeable. */
#pragma once

#include <glib.h>

#define LOAM_UNMATCHED G_MAXUINT

typedef struct {
  guint *forward;  /* For each element of the first, its index in the second, or LOAM_UNMATCHED. */
  guint *backward; /* The reverse. */
  gboolean adds;
  gboolean removes;
  gboolean reorders; /* Some elements that both have are in another order. */
  gboolean in_place; /* The second is best explained by overwriting elements of the first. */
} LoamAlignment;

/* For arrays of guint. It matches as many elements as the two have in common. */
LoamAlignment loam_align (GArray *first, GArray *second);
void loam_alignment_clear (LoamAlignment *alignment);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LoamAlignment, loam_alignment_clear)
