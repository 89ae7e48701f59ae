/* Rendering a card, and keeping its last tree. */
#include "view/reader.h"
#include "view/repeat.h"
#include "view/translation.h"
#include "view/views-private.h"
#include "world/failure-words.h"
#include "world/trust.h"

#include <glib/gi18n.h>
#include <string.h>

static const char cannot_wait[] =
    "renderOn: cannot wait. Put slow work in ui load: [ … ] show: [ :value | … ]";

static LoamView *
new_notice (const char *text)
{
  LoamView *root = loam_view_new (LOAM_VIEW_COLUMN);

  loam_view_append (root, loam_view_new_notice (text));
  return root;
}

static LoamView *
new_failure (LoamViews *views, const LoamFailure *failure)
{
  g_autofree char *report = loam_failure_report (failure);
  LoamView *root;

  if (strcmp (failure->cause.class_name, "CannotWait") == 0)
    loam_take_string (&report, g_strconcat (cannot_wait, strchr (report, '\n'), NULL));
  root = loam_view_new_failure (report);
  root->translated.text = loam_failure_dup_reason (views->world, failure);
  return root;
}

static LoamJob *
run_render (LoamViews *views, const Card *card, StValue object)
{
  LoamJobOptions options = { .kind = LOAM_JOB_RENDER, .card = card->id };
  StValue args[] = { object, card->memory ? st_root_get (card->memory) : ST_NIL,
                     st_bool (views->headless), st_bool (card->reloading) };
  LoamJob *job = loam_job_new_class_send (views->world, &options, "AgentViewMemory",
                                          LOAM_RENDER_SELECTOR, args, G_N_ELEMENTS (args));

  loam_job_run (job);
  if (loam_job_is_unsettled (job))
    loam_id_set_add (views->unsettled, card->id);
  return job;
}

static LoamView *
build_tree (LoamViews *views, Card *card, GArray *handles, LoamFailure **failure)
{
  g_autoptr (LoamJob) job = NULL;
  LoamView *tree = NULL;
  LoamCardInfo info;
  StValue result;

  if (!loam_world_get_card (views->world, card->id, &info))
    return new_notice (N_ ("This card is no longer on the canvas."));
  if (loam_world_get_flags (views->world) & LOAM_WORLD_SAFE
      && !st_class_is_kernel (st_class_of (views->vm, info.object)))
    return new_notice (N_ ("This card is not running, because the world was opened in safe mode."));

  job = run_render (views, card, info.object);
  if (loam_job_get_failure (job)) {
    /* The render may have failed on a load's last result, which only loading again can fix. */
    if (card->reloading)
      views_start_wanted_loads (views, card);
    if (failure)
      *failure = loam_failure_ref (loam_job_get_failure (job));
    return new_failure (views, loam_job_get_failure (job));
  }

  result = loam_job_get_result (job);
  if (st_kind_of (result) == ST_KIND_ARRAY && st_object_n_elements (result) == 2)
    tree = loam_view_read (views->vm, st_object_element (result, 0), views->headless, handles);
  if (!tree)
    return loam_view_new_failure (cannot_wait); /* In a trial, waiting ends it with no failure. */

  if (!card->memory)
    card->memory = st_root_new (views->vm, st_object_element (result, 1));
  if (!loam_world_in_trial (views->world))
    views_start_wanted_loads (views, card);
  return tree;
}

/* Answers the card's last tree if the new one equals it, so that callers can compare pointers. */
static LoamView *
keep_tree (Card *card, LoamView *tree)
{
  if (!loam_view_equal (card->tree, tree)) {
    g_clear_pointer (&card->tree, loam_view_unref);
    card->tree = loam_view_ref (tree);
  }
  return card->tree;
}

/* Ends the preview that has been begun. */
static LoamView *
render_preview (LoamViews *views, gint64 id, LoamFailure **failure)
{
  g_autoptr (LoamView) tree = loam_views_render_full (views, id, failure);

  loam_world_end_preview (views->world);
  if (loam_world_in_trial (views->world))
    return g_steal_pointer (&tree);
  return loam_view_ref (keep_tree (views_ensure_card (views, id), tree));
}

LoamView *
loam_views_render_full (LoamViews *views, gint64 card, LoamFailure **failure)
{
  if (loam_world_begin_preview (views->world, card))
    return render_preview (views, card, failure);

  g_autoptr (GArray) handles = g_array_new (FALSE, FALSE, sizeof (StValue));
  g_autoptr (LoamView) tree = NULL;
  /* What a trial sees is discarded, so it must not become what the card remembers. */
  Card on_trial = { .id = card };
  Card *state = loam_world_in_trial (views->world) ? &on_trial : views_ensure_card (views, card);

  if (failure)
    *failure = NULL;
  tree = build_tree (views, state, handles, failure);
  state->reloading = FALSE;
  g_clear_pointer (&on_trial.memory, st_root_free);

  LoamView *shown = state == &on_trial ? tree : keep_tree (state, tree);

  loam_renderings_set (views->renderings, shown, handles);
  return loam_view_ref (shown);
}

LoamView *
loam_views_render (LoamViews *views, gint64 card)
{
  return loam_views_render_full (views, card, NULL);
}

gboolean
loam_views_is_unsettled (LoamViews *views, gint64 card)
{
  return loam_id_set_has (views->unsettled, card);
}

StValue
loam_views_find_node (LoamViews *views, LoamView *root, const LoamView *node)
{
  return loam_renderings_find_node (views->renderings, root, node);
}

void
loam_views_forget (LoamViews *views, gint64 card)
{
  Card *known = g_hash_table_lookup (views->cards, &card);

  if (!known)
    return;

  /* Its memory stays while it may come back into view, with its tables still sorted. */
  g_clear_pointer (&known->tree, loam_view_unref);
  if (known->n_loading == 0 && !loam_world_get_card (views->world, card, NULL))
    g_hash_table_remove (views->cards, &card);
}
