/* The loads that cards show: starting them, trying failed ones again, and #reload. */
#include "view/repeat.h"
#include "view/views-private.h"
#include "world/failure-words.h"

#include <glib/gi18n.h>
#include <string.h>

static void
on_load_ended (LoamJob *job, gpointer data)
{
  Task *task = data;
  LoamViews *views = task->views;
  LoamFailure *failure = loam_job_get_failure (job);
  g_autofree char *report = failure ? loam_failure_report (failure) : NULL;
  g_autofree char *sentence =
      failure
          ? loam_failure_explain (views->world, failure, _ ("This card could not load its data."))
          : NULL;
  StValue load = st_root_get (task->load);
  gboolean is_outdated = failure && task->code_version != views->code_version;
  gint64 id = task->card;

  st_object_set_slot_named (views->vm, load, "state",
                            st_symbol_new (views->vm, is_outdated ? "wanted" : "idle", -1));
  st_object_set_slot_named (views->vm, load, "error",
                            report ? st_string_new (views->vm, report, -1) : ST_NIL);
  st_object_set_slot_named (views->vm, load, "explanation",
                            sentence ? st_string_new (views->vm, sentence, -1) : ST_NIL);
  views_ensure_card (views, id)->n_loading--;
  g_hash_table_remove (views->tasks, task);

  /* What the load shows may hold further loads, which must start also where nobody is looking. */
  loam_view_unref (loam_views_render (views, id));
  loam_world_invalidate_card (views->world, id);
}

static void
start_load (LoamViews *views, Card *card, StValue load)
{
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND, .card = card->id };
  g_autoptr (LoamJob) job = loam_job_new_send (views->world, &options, load, "run", NULL, 0);
  Task *task = views_add_task (views, card->id);

  task->job = job;
  task->load = st_root_new (views->vm, load);
  task->code_version = views->code_version;
  st_object_set_slot_named (views->vm, load, "state", st_symbol_new (views->vm, "running", -1));
  card->n_loading++;
  loam_job_start (job, on_load_ended, task);
}

/* The list of those that its last render showed, or ST_NONE. */
static StValue
loads_of (StVm *vm, const Card *card)
{
  StValue loads =
      card->memory ? st_object_slot_named (vm, st_root_get (card->memory), "loads") : ST_NONE;

  return loads != ST_NONE && st_kind_of (loads) == ST_KIND_LIST ? loads : ST_NONE;
}

void
views_start_wanted_loads (LoamViews *views, Card *card)
{
  StValue loads = loads_of (views->vm, card);
  StValue wanted = st_symbol_new (views->vm, "wanted", -1);

  if (loads == ST_NONE)
    return;

  for (gsize i = 0; i < st_object_n_elements (loads); i++) {
    StValue load = st_object_element (loads, i);

    if (st_object_slot_named (views->vm, load, "state") == wanted)
      start_load (views, card, load);
  }
}

/* They start with the card's next render, which is soon if it is on screen. */
static void
want_failed_loads (gpointer id, gpointer value, gpointer data)
{
  const Card *card = value;
  StVm *vm = data;
  StValue loads = loads_of (vm, card);

  if (loads == ST_NONE)
    return;

  for (gsize i = 0; i < st_object_n_elements (loads); i++) {
    StValue load = st_object_element (loads, i);

    if (st_object_slot_named (vm, load, "error") != ST_NIL
        && st_object_slot_named (vm, load, "state") == st_symbol_new (vm, "idle", -1))
      st_object_set_slot_named (vm, load, "state", st_symbol_new (vm, "wanted", -1));
  }
}

static void
on_saving (LoamAction *action, gpointer data)
{
  LoamViews *views = data;
  g_autoptr (GArray) changes = st_write_log_get_changes (views->vm);

  for (guint i = 0; i < changes->len; i++) {
    StChangeKind kind = g_array_index (changes, StChange, i).kind;

    views->saving_code |= kind == ST_CHANGE_CLASS || kind == ST_CHANGE_METHOD;
  }
}

/* New code may fix a load that failed. Loads are not actions, so a load cannot trigger this
 * itself. */
static void
on_changed (LoamAction *action, gint64 card, gpointer data)
{
  LoamViews *views = data;

  if (!views->saving_code)
    return;

  views->saving_code = FALSE;
  views->code_version++;
  g_hash_table_remove_all (views->unsettled);
  g_hash_table_foreach (views->cards, want_failed_loads, views->vm);
}

const LoamWorldObserver views_load_observer = { .saving = on_saving, .changed = on_changed };

void
loam_views_repeat_failed_loads (LoamViews *views, gint64 card)
{
  want_failed_loads (NULL, views_ensure_card (views, card), views->vm);
  loam_view_unref (loam_views_render (views, card));
}

gboolean
loam_views_is_loading (LoamViews *views, gint64 card)
{
  Card *known = g_hash_table_lookup (views->cards, &card);

  return known && known->n_loading > 0;
}

char *
loam_views_find_load_failure (LoamViews *views, gint64 card)
{
  Card *known = g_hash_table_lookup (views->cards, &card);
  g_autofree char *report = NULL;

  if (!known || !loam_world_get_card (views->world, card, NULL))
    return NULL;

  StValue loads = loads_of (views->vm, known);

  for (gsize i = 0; loads != ST_NONE && i < st_object_n_elements (loads) && !report; i++)
    report =
        st_string_dup (st_object_slot_named (views->vm, st_object_element (loads, i), "error"));
  if (!report) {
    g_autoptr (LoamView) tree = loam_views_render (views, card);

    report = g_strdup (loam_view_get_failure (tree));
  }
  return report ? g_strndup (report, strcspn (report, "\n")) : NULL;
}

void
loam_views_set_reload_func (LoamViews *views, LoamReloadFunc func, gpointer data)
{
  views->reload_func = func;
  views->reload_data = data;
}

static void
on_reload (LoamJob *job, gpointer data)
{
  Task *task = data;
  Card *card = views_ensure_card (task->views, task->card);

  /* A failed render returns no memory, so create it here, or the card's loads would be lost. */
  if (!card->memory && !loam_job_get_failure (job))
    card->memory = st_root_new (task->views->vm, loam_job_get_result (job));
  card->reloading = TRUE;
  loam_view_unref (loam_views_render (task->views, task->card));
  card->reloading = FALSE;
  card->n_loading--;
  loam_world_invalidate_card (task->views->world, task->card);
  g_hash_table_remove (task->views->tasks, task);
}

StValue
views_reload (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  LoamViews *views = loam_views_from_world (world);
  LoamJobOptions options = { .kind = LOAM_JOB_RENDER,
                             .card = loam_world_find_card (world, args[0]) };
  g_autoptr (LoamJob) job = NULL;

  /* A render that reloads its card would never stop. */
  if (!views || options.card == 0 || loam_world_in_trial (world)
      || loam_job_get_options (loam_world_current_job (world))->kind == LOAM_JOB_RENDER)
    return args[0];

  /* The render has to follow this turn, and this job keeps the world busy until it does. */
  job = loam_job_new_class_send (world, &options, "AgentViewMemory", "new", NULL, 0);
  views_ensure_card (views, options.card)->n_loading++;
  if (views->reload_func)
    views->reload_func (loam_world_current_job (world), options.card, views->reload_data);
  loam_job_start (job, on_reload, views_add_task (views, options.card));
  return args[0];
}
