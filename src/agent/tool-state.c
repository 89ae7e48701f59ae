#include "agent/tool-state.h"

#include "agent/diagnosis.h"
#include "base/text.h"
#include "view/views.h"
#include "world/removal-notices.h"

#define MAX_LATE_FAILURES 5

static void
on_changed (LoamAction *action, gint64 card, gpointer data)
{
  LoamToolState *state = data;

  state->has_written |= state->is_running && action == state->action;
  state->has_untold_changes |= action == state->action;
}

static void
on_card_changed (gint64 card, gpointer data)
{
  LoamToolState *state = data;

  state->has_rearranged |= state->is_running;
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
  LoamToolState *state = data;
  gboolean is_ours =
      action == state->action || (!action && card != 0 && loam_ids_contain (state->cards, card));

  if (is_ours && state->late_failures->len < MAX_LATE_FAILURES)
    g_ptr_array_add (state->late_failures, loam_failure_ref (failure));
}

static const LoamWorldObserver observer = {
  .changed = on_changed,
  .card_changed = on_card_changed,
  .notice = on_notice,
  .failed = on_failed,
};

LoamToolState *
loam_tool_state_new (LoamWorld *world, const char *actor, const char *summary, GArray *selection,
                     GCancellable *cancellable)
{
  LoamToolState *state = g_new0 (LoamToolState, 1);

  state->world = world;
  state->action = loam_action_new (actor, summary);
  state->selection = selection ? g_array_ref (selection) : loam_ids_new ();
  state->cancellable = cancellable ? g_object_ref (cancellable) : g_cancellable_new ();
  state->cards = loam_ids_new ();
  state->loading = loam_ids_new ();
  state->late_failures = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_failure_unref);
  state->jobs = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_job_unref);
  state->own_classes = g_hash_table_new (NULL, NULL);
  state->shown = loam_text_table_new ();
  state->touched = loam_ids_new ();
  state->removed = loam_removed_array_new ();
  loam_world_add_observer (world, &observer, state);
  return state;
}

void
loam_tool_state_free (LoamToolState *state)
{
  loam_world_remove_observer (state->world, &observer, state);
  loam_action_unref (state->action);
  g_array_unref (state->selection);
  g_object_unref (state->cancellable);
  g_array_unref (state->cards);
  g_array_unref (state->loading);
  g_ptr_array_unref (state->late_failures);
  g_ptr_array_unref (state->jobs);
  g_hash_table_unref (state->own_classes);
  g_hash_table_unref (state->shown);
  g_array_unref (state->touched);
  g_ptr_array_unref (state->removed);
  g_free (state);
}

void
loam_tool_state_note_shown (LoamToolState *state, const char *text)
{
  g_autoptr (GRegex) method = g_regex_new ("^(\\w+) >> \\w.* \\[", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (method, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_hash_table_add (state->shown, g_match_info_fetch (match, 1));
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
find_new_removals (LoamToolState *state)
{
  gint64 action = (gint64) loam_action_get_id (state->action);
  g_autoptr (GPtrArray) removed = state->has_untold_changes && action != 0
                                      ? loam_world_describe_removals (state->world, action)
                                      : NULL;

  return removed && !say_the_same (removed, state->removed) ? g_steal_pointer (&removed) : NULL;
}

gboolean
loam_tool_state_has_untold_removals (LoamToolState *state)
{
  g_autoptr (GPtrArray) removed = find_new_removals (state);

  return removed != NULL;
}

gboolean
loam_tool_state_tell_of_removals (LoamToolState *state)
{
  g_autoptr (GPtrArray) removed = find_new_removals (state);

  state->has_untold_changes = FALSE;
  if (!removed)
    return FALSE;
  loam_world_post_removals (state->world, (gint64) loam_action_get_id (state->action), removed);
  g_ptr_array_unref (state->removed);
  state->removed = g_steal_pointer (&removed);
  return TRUE;
}

const char *
loam_view_find_failed_load (const LoamView *view)
{
  /* A message that tells of another card's failure has not failed itself. */
  const char *text = view->kind == LOAM_VIEW_FAILURE && view->value == 0 ? view->text : NULL;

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
loam_tool_state_report_late_failures (LoamToolState *state, GString *out)
{
  LoamViews *views = loam_views_from_world (state->world);

  for (guint i = 0; i < state->late_failures->len; i++) {
    g_string_append (out, "\nWARNING: a process that your code started has since failed: ");
    loam_diagnose_failure (out, loam_world_get_vm (state->world), state->late_failures->pdata[i]);
    g_string_truncate (out, out->len - 1);
  }
  g_ptr_array_set_size (state->late_failures, 0);

  for (guint i = state->loading->len; i-- > 0;) {
    gint64 card = g_array_index (state->loading, gint64, i);

    if (loam_views_is_loading (views, card))
      continue;
    g_array_remove_index (state->loading, i);
    if (loam_world_get_card (state->world, card, NULL))
      report_load (views, card, out);
  }
}
