#include "agent/changed-cards.h"

#include "agent/disclosure.h"
#include "code/used-classes.h"

static gboolean
mentions_any (StVm *vm, StClass *klass, const GPtrArray *classes)
{
  g_autoptr (GPtrArray) named = loam_list_named_classes (vm, klass);

  for (guint i = 0; i < named->len; i++)
    if (g_ptr_array_find ((GPtrArray *) classes, named->pdata[i], NULL))
      return TRUE;
  return FALSE;
}

/* Whether a card's own code was among the definitions, or names a class that was. */
static gboolean
is_affected (StVm *vm, StClass *klass, const GPtrArray *defined)
{
  for (; klass && !st_class_is_kernel (klass); klass = st_class_superclass (klass)) {
    if (g_ptr_array_find ((GPtrArray *) defined, klass, NULL) || mentions_any (vm, klass, defined))
      return TRUE;
  }
  return FALSE;
}

static void
add_redefined_cards (LoamWorld *world, const StLoadReport *report, GArray *cards,
                     gboolean counts_accessors)
{
  StVm *vm = loam_world_get_vm (world);
  g_autoptr (GArray) all = loam_world_list_cards (world);
  g_autoptr (GHashTable) verdicts = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) defined = g_ptr_array_new ();

  for (guint i = 0; i < report->classes->len; i++) {
    StClass *klass = st_class_instance_side (report->classes->pdata[i]);

    if (!st_class_is_kernel (klass)
        && (counts_accessors || !loam_load_only_reads (vm, report, klass)))
      g_ptr_array_add (defined, klass);
  }
  for (guint i = all->len; i-- > 0;) {
    StClass *klass = loam_card_class (world, g_array_index (all, gint64, i));

    if (!g_hash_table_contains (verdicts, klass))
      g_hash_table_insert (verdicts, klass, is_affected (vm, klass, defined) ? klass : NULL);
    if (g_hash_table_lookup (verdicts, klass))
      g_array_append_val (cards, g_array_index (all, gint64, i));
  }
}

/* The world knows only of writes to a card's own slots and collections. A write deeper down most
 * likely belongs to the card that the code answered, or else to the selection. */
static void
add_written_cards (LoamToolState *state, LoamJob *job, GArray *cards)
{
  GArray *written = loam_job_get_cards (job);
  gint64 answered = loam_world_find_card (state->world, loam_job_get_result (job));

  g_array_append_vals (cards, written->data, written->len);
  if (state->has_written && answered != 0)
    g_array_append_val (cards, answered);
  if (state->has_written && cards->len == 0)
    g_array_append_vals (cards, state->selection->data, state->selection->len);
}

GArray *
loam_find_changed_cards (LoamToolState *state, const StLoadReport *report, LoamJob *job)
{
  GArray *cards = loam_ids_new ();

  if (job && !loam_job_get_failure (job))
    add_written_cards (state, job, cards);
  if (report)
    add_redefined_cards (state->world, report, cards, FALSE);
  for (guint i = 0; i < cards->len; i++)
    loam_ids_add (state->touched, g_array_index (cards, gint64, i));
  if (report)
    add_redefined_cards (state->world, report, cards, TRUE);
  return cards;
}
