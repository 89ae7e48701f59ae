#include "agent/bench.h"

#include "agent/diagnosis.h"
#include "base/text.h"
#include "view/views.h"
#include "world/removal-notices.h"

#define MAX_LATE_FAILURES 5

static void
on_changed (LoamAction *action, gint64 card, gpointer data)
{
  LoamBench *bench = data;

  bench->has_written |= bench->is_running && action == bench->action;
  bench->has_untold_changes |= action == bench->action;
}

static void
on_card_changed (gint64 card, gpointer data)
{
  LoamBench *bench = data;

  bench->has_rearranged |= bench->is_running;
}

static void
on_notice (LoamNoticeKind kind, gint64 card, const char *text, gpointer data)
{
  if (kind == LOAM_NOTICE_REVEAL)
    on_card_changed (card, data);
}

static void
on_failed (LoamAction *action, gint64 card, LoamFailure *failure, gpointer data)
{
  LoamBench *bench = data;
  gboolean is_ours =
      action == bench->action || (!action && card != 0 && loam_ids_contain (bench->cards, card));

  if (is_ours && bench->late_failures->len < MAX_LATE_FAILURES)
    g_ptr_array_add (bench->late_failures, loam_failure_ref (failure));
}

static const LoamWorldObserver observer = {
  .changed = on_changed,
  .card_changed = on_card_changed,
  .notice = on_notice,
  .failed = on_failed,
};

LoamBench *
loam_bench_new (LoamWorld *world, const char *actor, const char *summary, GArray *selection,
                GCancellable *cancellable)
{
  LoamBench *bench = g_new0 (LoamBench, 1);

  bench->world = world;
  bench->action = loam_action_new (actor, summary);
  bench->selection = selection ? g_array_ref (selection) : loam_ids_new ();
  bench->cancellable = cancellable ? g_object_ref (cancellable) : g_cancellable_new ();
  bench->cards = loam_ids_new ();
  bench->loading = loam_ids_new ();
  bench->late_failures = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_failure_unref);
  bench->jobs = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_job_unref);
  bench->own_classes = g_hash_table_new (NULL, NULL);
  bench->shown = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  bench->touched = g_array_new (FALSE, FALSE, sizeof (gint64));
  bench->removed = loam_removed_array_new ();
  loam_world_add_observer (world, &observer, bench);
  return bench;
}

void
loam_bench_free (LoamBench *bench)
{
  loam_world_remove_observer (bench->world, &observer, bench);
  loam_action_unref (bench->action);
  g_array_unref (bench->selection);
  g_object_unref (bench->cancellable);
  g_array_unref (bench->cards);
  g_array_unref (bench->loading);
  g_ptr_array_unref (bench->late_failures);
  g_ptr_array_unref (bench->jobs);
  g_hash_table_unref (bench->own_classes);
  g_hash_table_unref (bench->shown);
  g_array_unref (bench->touched);
  g_ptr_array_unref (bench->removed);
  g_free (bench);
}

void
loam_bench_note_shown (LoamBench *bench, const char *text)
{
  g_autoptr (GRegex) method = g_regex_new ("^(\\w+) >> \\w.* \\[", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (method, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_hash_table_add (bench->shown, g_match_info_fetch (match, 1));
}

static gboolean
say_the_same (const GPtrArray *one, const GPtrArray *other)
{
  for (guint i = 0; i < MIN (one->len, other->len); i++) {
    const LoamRemoved *first = one->pdata[i], *second = other->pdata[i];

    if (first->action != second->action || first->card != second->card
        || !g_str_equal (first->text, second->text))
      return FALSE;
  }
  return one->len == other->len;
}

/* Answers the action's removals, or NULL if there is nothing new to report. */
static GPtrArray *
reckon (LoamBench *bench)
{
  gint64 action = (gint64) loam_action_get_id (bench->action);
  g_autoptr (GPtrArray) removed = bench->has_untold_changes && action != 0
                                      ? loam_world_describe_removals (bench->world, action)
                                      : NULL;

  return removed && !say_the_same (removed, bench->removed) ? g_steal_pointer (&removed) : NULL;
}

gboolean
loam_bench_has_untold_removals (LoamBench *bench)
{
  g_autoptr (GPtrArray) removed = reckon (bench);

  return removed != NULL;
}

gboolean
loam_bench_tell_of_removals (LoamBench *bench)
{
  g_autoptr (GPtrArray) removed = reckon (bench);

  bench->has_untold_changes = FALSE;
  if (!removed)
    return FALSE;
  loam_world_post_removals (bench->world, (gint64) loam_action_get_id (bench->action), removed);
  g_ptr_array_unref (bench->removed);
  bench->removed = g_steal_pointer (&removed);
  return TRUE;
}

const char *
loam_view_find_failed_load (const LoamView *view)
{
  const char *text = view->kind == LOAM_VIEW_FAILURE ? view->text : NULL;

  for (guint i = 0; !text && i < view->n_children; i++)
    text = loam_view_find_failed_load (view->children[i]);
  return text;
}

static void
report_load (LoamViews *views, gint64 card, GString *out)
{
  g_autoptr (LoamView) view = loam_views_render (views, card);
  const char *failure = loam_view_find_failed_load (view);

  if (!failure)
    return;
  g_string_append_printf (out,
                          "\nWARNING: card %" G_GINT64_FORMAT " has since failed to load: ", card);
  loam_text_append_clipped (out, failure, 600);
}

void
loam_bench_report_late_failures (LoamBench *bench, GString *out)
{
  LoamViews *views = loam_views_from_world (bench->world);

  for (guint i = 0; i < bench->late_failures->len; i++) {
    g_string_append (out, "\nWARNING: a process that your code started has since failed: ");
    loam_diagnose_failure (out, loam_world_get_vm (bench->world), bench->late_failures->pdata[i]);
    g_string_truncate (out, out->len - 1);
  }
  g_ptr_array_set_size (bench->late_failures, 0);

  for (guint i = bench->loading->len; i-- > 0;) {
    gint64 card = g_array_index (bench->loading, gint64, i);

    if (loam_views_is_loading (views, card))
      continue;
    g_array_remove_index (bench->loading, i);
    if (loam_world_get_card (bench->world, card, NULL))
      report_load (views, card, out);
  }
}
