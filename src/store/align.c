#include "store/align.h"

#include <string.h>

/* The edit-distance table only chooses among equal elements, so a larger change can skip it. */
#define MAX_CELLS (1 << 18)

/* Both sequences without their common prefix and suffix. */
typedef struct {
  const guint *first, *second;
  guint n_first, n_second;
  guint start;
} Middle;

static void
match (LoamAlignment *alignment, guint i, guint j)
{
  alignment->forward[i] = j;
  alignment->backward[j] = i;
}

static Middle
match_ends (LoamAlignment *alignment, GArray *first, GArray *second)
{
  const guint *a = (const guint *) first->data, *b = (const guint *) second->data;
  guint start = 0, n = first->len, m = second->len;
  for (; start < n && start < m && a[start] == b[start]; start++)
    match (alignment, start, start);
  for (; n > start && m > start && a[n - 1] == b[m - 1]; n--, m--)
    match (alignment, n - 1, m - 1);
  return (Middle){ n > 0 ? a + start : NULL, m > 0 ? b + start : NULL, n - start, m - start,
                   start };
}

/* Matches along the shortest series of insertions, removals and replacements, and answers its
 * length. */
static guint
match_by_distance (LoamAlignment *alignment, const Middle *middle)
{
  gsize n = middle->n_first, m = middle->n_second, width = m + 1;
  g_autofree guint *cost = g_new0 (guint, (n + 1) * width);
  for (gsize i = n + 1; i-- > 0;) {
    for (gsize j = m + 1; j-- > 0;) {
      guint *cell = &cost[i * width + j];
      if (i == n || j == m)
        *cell = (n - i) + (m - j);
      else
        *cell = MIN (cell[width + 1] + (middle->first[i] != middle->second[j]),
                     MIN (cell[width], cell[1]) + 1);
    }
  }

  for (gsize i = 0, j = 0; i < n && j < m;) {
    const guint *cell = &cost[i * width + j];
    gboolean differs = middle->first[i] != middle->second[j];
    if (!differs)
      match (alignment, middle->start + i, middle->start + j);
    if (*cell == cell[width + 1] + differs)
      i++, j++;
    else if (*cell == cell[width] + 1)
      i++;
    else
      j++;
  }
  return cost[0];
}

/* Matches what is still free, in order of occurrence. These elements have moved. */
static void
match_by_value (LoamAlignment *alignment, const Middle *middle)
{
  /* For each value, a chain through its free places in the second sequence, counted from 1. */
  g_autoptr (GHashTable) heads = g_hash_table_new (NULL, NULL);
  g_autofree guint *next = g_new0 (guint, middle->n_second + 1);
  for (guint j = middle->n_second; j > 0; j--) {
    gpointer value = GUINT_TO_POINTER (middle->second[j - 1]);
    if (alignment->backward[middle->start + j - 1] != LOAM_UNMATCHED)
      continue;
    next[j] = GPOINTER_TO_UINT (g_hash_table_lookup (heads, value));
    g_hash_table_insert (heads, value, GUINT_TO_POINTER (j));
  }

  for (guint i = 0; i < middle->n_first; i++) {
    gpointer value = GUINT_TO_POINTER (middle->first[i]);
    guint j = GPOINTER_TO_UINT (g_hash_table_lookup (heads, value));
    if (j == 0 || alignment->forward[middle->start + i] != LOAM_UNMATCHED)
      continue;
    match (alignment, middle->start + i, middle->start + j - 1);
    g_hash_table_insert (heads, value, GUINT_TO_POINTER (next[j]));
  }
}

static guint
count_overwritten (const Middle *middle)
{
  guint count = 0;
  for (guint i = 0; i < middle->n_first; i++)
    count += middle->first[i] != middle->second[i];
  return count;
}

static guint *
new_unmatched (guint count)
{
  guint *indices = g_new (guint, count + 1);
  return memset (indices, 0xFF, (count + 1) * sizeof *indices);
}

LoamAlignment
loam_align (GArray *first, GArray *second)
{
  LoamAlignment alignment = { new_unmatched (first->len), new_unmatched (second->len) };
  Middle middle = match_ends (&alignment, first, second);
  gboolean is_small = ((guint64) middle.n_first + 1) * (middle.n_second + 1) <= MAX_CELLS;
  guint distance = is_small ? match_by_distance (&alignment, &middle) : middle.n_first / 2;
  match_by_value (&alignment, &middle);

  guint n_matched = 0, last = 0;
  for (guint i = 0; i < first->len; i++) {
    if (alignment.forward[i] == LOAM_UNMATCHED)
      continue;
    alignment.reorders |= alignment.forward[i] < last;
    last = alignment.forward[i];
    n_matched++;
  }
  alignment.adds = n_matched < second->len;
  alignment.removes = n_matched < first->len;
  alignment.in_place = first->len == second->len && count_overwritten (&middle) <= distance;
  return alignment;
}

void
loam_alignment_clear (LoamAlignment *alignment)
{
  g_clear_pointer (&alignment->forward, g_free);
  g_clear_pointer (&alignment->backward, g_free);
}
