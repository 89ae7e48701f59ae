#include "view/views.h"

#include "view/controls.h"
#include "view/order.h"
#include "view/reader.h"
#include "view/renderings.h"
#include "view/repeat.h"
#include "view/translation.h"
#include "world/attend.h"
#include "world/trust.h"

#include <glib/gi18n.h>
#include <string.h>

/* Typing that pauses for longer than this begins a new action. */
#define BURST_GAP (2 * G_TIME_SPAN_SECOND)
/* The trials of one card stop after this long, so that a slow card cannot stall a request. */
#define TRIAL_TIME (5 * G_TIME_SPAN_SECOND)

#define PART "views"

static const char cannot_wait[] =
    "renderOn: cannot wait. Put slow work in ui load: [ … ] show: [ :value | … ]";

typedef struct {
  gint64 id;
  LoamView *tree;
  StRoot *memory;  /* Its AgentViewMemory, once it has rendered. */
  guint n_loading; /* Loads, and reloads that have yet to start theirs. */
  gboolean reloading;
} Card;

/* A job that has been started, and what is to be done when it ends. */
typedef struct {
  LoamViews *views;
  gint64 card;
  const LoamJob *job;
  LoamViewEvent *event; /* For a handler. */
  StRoot *load;         /* For a load. */
  guint code_version;
} Task;

struct LoamViews {
  LoamWorld *world;
  StVm *vm;
  LoamRenderings *renderings;
  GHashTable *cards; /* id -> Card */
  GHashTable *tasks;
  GHashTable *unsettled; /* A set of cards' ids. */
  gboolean headless;
  gboolean saving_code; /* The turn that is being saved changes a class or a method. */
  guint code_version;
  LoamReloadFunc reload_func;
  gpointer reload_data;

  LoamAction *request;
  char *request_text;
  StRoot *request_facts; /* An array of those that were on the canvas when it began. */

  LoamAction *burst;
  char *burst_name;
  gint64 burst_time;
};

static void
card_free (Card *card)
{
  g_clear_pointer (&card->tree, loam_view_unref);
  g_clear_pointer (&card->memory, st_root_free);
  g_free (card);
}

static Card *
ensure_card (LoamViews *views, gint64 id)
{
  Card *card = g_hash_table_lookup (views->cards, &id);

  if (!card) {
    card = g_new0 (Card, 1);
    card->id = id;
    g_hash_table_insert (views->cards, &card->id, card);
  }
  return card;
}

static void
task_free (Task *task)
{
  g_clear_pointer (&task->event, loam_view_event_unref);
  g_clear_pointer (&task->load, st_root_free);
  g_free (task);
}

static Task *
add_task (LoamViews *views, gint64 card)
{
  Task *task = g_new0 (Task, 1);

  task->views = views;
  task->card = card;
  g_hash_table_add (views->tasks, task);
  return task;
}

/* ---- Loads ---- */

static void
set_slot (StVm *vm, StValue object, const char *name, StValue value)
{
  int index = st_class_slot_index (st_class_of (vm, object), name);

  if (index >= 0)
    st_object_set_slot (vm, object, index, value);
}

static void
on_load_ended (LoamJob *job, gpointer data)
{
  Task *task = data;
  LoamViews *views = task->views;
  LoamFailure *failure = loam_job_get_failure (job);
  g_autofree char *report = failure ? loam_failure_report (failure) : NULL;
  StValue load = st_root_get (task->load);
  gboolean is_outdated = failure && task->code_version != views->code_version;
  gint64 id = task->card;

  set_slot (views->vm, load, "state",
            st_symbol_new (views->vm, is_outdated ? "wanted" : "idle", -1));
  set_slot (views->vm, load, "error", report ? st_string_new (views->vm, report, -1) : ST_NIL);
  ensure_card (views, id)->n_loading--;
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
  Task *task = add_task (views, card->id);

  task->job = job;
  task->load = st_root_new (views->vm, load);
  task->code_version = views->code_version;
  set_slot (views->vm, load, "state", st_symbol_new (views->vm, "running", -1));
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

static void
start_wanted_loads (LoamViews *views, Card *card)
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
      set_slot (vm, load, "state", st_symbol_new (vm, "wanted", -1));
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

/* New code may be the cure for a load that failed. A load is no action, so it cannot set this off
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

static const LoamWorldObserver observer = { .saving = on_saving, .changed = on_changed };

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

/* ---- Rendering ---- */

static LoamView *
new_notice (const char *text)
{
  LoamView *root = loam_view_new (LOAM_VIEW_COLUMN);

  loam_view_append (root, loam_view_new_notice (text));
  return root;
}

static LoamView *
new_failure (const LoamFailure *failure)
{
  g_autofree char *report = loam_failure_report (failure);
  g_autofree char *advice = NULL;
  const char *frames = strchr (report, '\n');

  if (strcmp (failure->cause.class_name, "CannotWait") != 0)
    return loam_view_new_failure (report);

  advice = g_strconcat (cannot_wait, frames, NULL);
  return loam_view_new_failure (advice);
}

static LoamJob *
run_render (LoamViews *views, const Card *card, StValue object)
{
  LoamJobOptions options = { .kind = LOAM_JOB_RENDER, .card = card->id };
  StValue entry = st_class_value (st_vm_find_kernel_class (views->vm, "AgentViewMemory"));
  StValue args[] = { object, card->memory ? st_root_get (card->memory) : ST_NIL,
                     st_bool (views->headless), st_bool (card->reloading) };
  LoamJob *job = loam_job_new_send (views->world, &options, entry, LOAM_RENDER_SELECTOR, args,
                                    G_N_ELEMENTS (args));

  loam_job_run (job);
  if (loam_job_is_unsettled (job))
    g_hash_table_add (views->unsettled, GSIZE_TO_POINTER (card->id));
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
    /* It may have choked on what a load last brought, and only loading again can cure that. */
    if (card->reloading)
      start_wanted_loads (views, card);
    if (failure)
      *failure = loam_failure_ref (loam_job_get_failure (job));
    return new_failure (loam_job_get_failure (job));
  }

  result = loam_job_get_result (job);
  if (st_kind_of (result) == ST_KIND_ARRAY && st_object_n_elements (result) == 2)
    tree = loam_view_read (views->vm, st_object_element (result, 0), views->headless, handles);
  if (!tree)
    return loam_view_new_failure (cannot_wait); /* In a trial, waiting ends it with no failure. */

  if (!card->memory)
    card->memory = st_root_new (views->vm, st_object_element (result, 1));
  if (!loam_world_in_trial (views->world))
    start_wanted_loads (views, card);
  return tree;
}

/* Ends the preview that has been begun. */
static LoamView *
render_preview (LoamViews *views, gint64 id, LoamFailure **failure)
{
  g_autoptr (LoamView) tree = loam_views_render_full (views, id, failure);

  loam_world_end_preview (views->world);
  if (loam_world_in_trial (views->world))
    return g_steal_pointer (&tree);

  Card *card = ensure_card (views, id);

  if (!loam_view_equal (card->tree, tree)) {
    g_clear_pointer (&card->tree, loam_view_unref);
    card->tree = g_steal_pointer (&tree);
  }
  return loam_view_ref (card->tree);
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
  Card *state = loam_world_in_trial (views->world) ? &on_trial : ensure_card (views, card);

  if (failure)
    *failure = NULL;
  tree = build_tree (views, state, handles, failure);
  state->reloading = FALSE;
  g_clear_pointer (&on_trial.memory, st_root_free);

  if (state == &on_trial) {
    loam_renderings_set (views->renderings, tree, handles);
    return g_steal_pointer (&tree);
  }

  if (!loam_view_equal (state->tree, tree)) {
    g_clear_pointer (&state->tree, loam_view_unref);
    state->tree = g_steal_pointer (&tree);
  }
  loam_renderings_set (views->renderings, state->tree, handles);
  return loam_view_ref (state->tree);
}

LoamView *
loam_views_render (LoamViews *views, gint64 card)
{
  return loam_views_render_full (views, card, NULL);
}

gboolean
loam_views_is_unsettled (LoamViews *views, gint64 card)
{
  return g_hash_table_contains (views->unsettled, GSIZE_TO_POINTER (card));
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
  LoamCardInfo info;

  if (!known)
    return;

  /* Its memory stays while it may come back into view, with its tables still sorted. */
  g_clear_pointer (&known->tree, loam_view_unref);
  if (known->n_loading == 0 && !loam_world_get_card (views->world, card, &info))
    g_hash_table_remove (views->cards, &card);
}

/* ---- Events ---- */

LoamJob *
loam_views_new_event_job (LoamViews *views, gint64 card, const LoamViewEvent *event,
                          LoamAction *action, GError **error)
{
  LoamJobOptions options = { .kind = LOAM_JOB_HANDLER, .action = action, .card = card };
  LoamViewSend send;

  if (!loam_world_require_trust (views->world, card, error)
      || !loam_renderings_decode (views->renderings, event, &send, error))
    return NULL;
  return loam_job_new_send (views->world, &options, send.receiver, send.selector, send.args,
                            send.n_args);
}

static void
end_burst (LoamViews *views)
{
  g_clear_pointer (&views->burst, loam_action_unref);
  g_clear_pointer (&views->burst_name, g_free);
}

static LoamAction *
action_for (LoamViews *views, gint64 card, const LoamViewEvent *event)
{
  LoamEventWeight weight = loam_view_event_get_weight (event);
  /* All the keys of a card make one burst, so that a game does not fill the history. */
  guint control = event->node->kind == LOAM_VIEW_KEY ? 0 : event->node->handle;
  g_autofree char *name = g_strdup_printf ("%" G_GINT64_FORMAT " %u", card, control);
  g_autofree char *summary = loam_view_event_describe (event);
  gint64 now = g_get_monotonic_time ();

  if (weight == LOAM_EVENT_QUIET)
    return NULL;
  if (weight == LOAM_EVENT_ACTION) {
    end_burst (views);
    return loam_action_new (LOAM_ACTOR_USER, summary);
  }

  if (g_strcmp0 (name, views->burst_name) != 0 || now - views->burst_time > BURST_GAP) {
    end_burst (views);
    views->burst = loam_action_new (LOAM_ACTOR_USER, summary);
    views->burst_name = g_steal_pointer (&name);
  }
  views->burst_time = now;
  return loam_action_ref (views->burst);
}

static void
on_handler_ended (LoamJob *job, gpointer data)
{
  Task *task = data;

  if (loam_job_get_failure (job)) {
    loam_view_event_set_failed (task->event);
    loam_job_report_failure (job);
  }
  loam_world_invalidate_card (task->views->world, task->card);
  g_hash_table_remove (task->views->tasks, task);
}

void
loam_views_handle_event (LoamViews *views, gint64 card, LoamViewEvent *event)
{
  g_autoptr (LoamAction) action = action_for (views, card, event);
  g_autoptr (LoamJob) job = loam_views_new_event_job (views, card, event, action, NULL);
  Task *task;

  /* A tick without a handler asks only for this. */
  if (!job) {
    loam_world_invalidate_card (views->world, card);
    return;
  }

  task = add_task (views, card);
  task->job = job;
  task->event = loam_view_event_ref (event);
  if (action)
    loam_job_attend (job);
  loam_job_start (job, on_handler_ended, task);
}

/* ---- Repeating ---- */

static gboolean
is_task_of (gpointer task, gpointer value, gpointer job)
{
  return ((Task *) task)->job == job;
}

LoamViewEvent *
loam_views_get_event_of (LoamViews *views, LoamJob *job)
{
  const Task *task = g_hash_table_find (views->tasks, is_task_of, job);

  return task ? task->event : NULL;
}

gboolean
loam_views_is_load (LoamViews *views, LoamJob *job)
{
  const Task *task = g_hash_table_find (views->tasks, is_task_of, job);

  return task && task->load;
}

void
loam_views_repeat_failed_loads (LoamViews *views, gint64 card)
{
  want_failed_loads (NULL, ensure_card (views, card), views->vm);
  loam_view_unref (loam_views_render (views, card));
}

/* ---- Trials ---- */

static void
clear_trial_failure (gpointer data)
{
  LoamTrialFailure *failure = data;

  g_free (failure->control);
  loam_failure_unref (failure->failure);
}

static void
try_event (LoamViews *views, gint64 card, const LoamViewEvent *event, GArray *failures)
{
  g_autoptr (LoamJob) job = loam_views_new_event_job (views, card, event, NULL, NULL);
  LoamTrialFailure outcome = { 0 };

  if (!job)
    return;

  if (loam_job_run (job)) {
    loam_view_unref (loam_views_render_full (views, card, &outcome.failure));
    outcome.in_view = TRUE;
  } else {
    outcome.failure = loam_failure_ref (loam_job_get_failure (job));
  }

  if (outcome.failure) {
    outcome.control = loam_view_event_describe (event);
    g_array_append_val (failures, outcome);
  }
}

/* Each trial renders for itself, because a handler may also change what its block has captured,
 * which no rollback restores. Answers whether there was such a control. */
static gboolean
try_nth_control (LoamViews *views, gint64 card, guint index, GArray *failures)
{
  g_autoptr (LoamView) tree = NULL;
  g_autoptr (GPtrArray) events = NULL;

  loam_world_begin_trial (views->world);
  tree = loam_views_render (views, card);
  events = loam_view_sample_events (tree);
  if (index < events->len)
    try_event (views, card, events->pdata[index], failures);
  loam_world_end_trial (views->world);
  return index < events->len;
}

GArray *
loam_views_try_controls (LoamViews *views, gint64 card)
{
  GArray *failures = g_array_new (FALSE, FALSE, sizeof (LoamTrialFailure));
  gint64 end = g_get_monotonic_time () + TRIAL_TIME;
  guint index = 0;

  g_array_set_clear_func (failures, clear_trial_failure);
  while (g_get_monotonic_time () < end && try_nth_control (views, card, index, failures))
    index++;
  return failures;
}

/* ---- Primitives ---- */

static void
on_reload (LoamJob *job, gpointer data)
{
  Task *task = data;
  Card *card = ensure_card (task->views, task->card);

  /* A render that fails hands back no memory, and its loads would be lost with that. */
  if (!card->memory && !loam_job_get_failure (job))
    card->memory = st_root_new (task->views->vm, loam_job_get_result (job));
  card->reloading = TRUE;
  loam_view_unref (loam_views_render (task->views, task->card));
  card->reloading = FALSE;
  card->n_loading--;
  loam_world_invalidate_card (task->views->world, task->card);
  g_hash_table_remove (task->views->tasks, task);
}

static StValue
primitive_reload (StVm *vm, const StValue *args)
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
  job = loam_job_new_send (world, &options,
                           st_class_value (st_vm_find_kernel_class (vm, "AgentViewMemory")), "new",
                           NULL, 0);
  ensure_card (views, options.card)->n_loading++;
  if (views->reload_func)
    views->reload_func (loam_world_current_job (world), options.card, views->reload_data);
  loam_job_start (job, on_reload, add_task (views, options.card));
  return args[0];
}

/* NULL unless the turn under way is the request's. */
static LoamViews *
views_in_request (StVm *vm)
{
  LoamWorld *world = loam_world_from_vm (vm);
  LoamViews *views = loam_views_from_world (world);

  if (!views || !views->request
      || loam_job_get_options (loam_world_current_job (world))->action != views->request)
    return NULL;
  return views;
}

static StValue
primitive_request_text (StVm *vm, const StValue *args)
{
  LoamViews *views = views_in_request (vm);

  return views ? st_string_new (vm, views->request_text, -1) : ST_NIL;
}

static StValue
primitive_request_facts (StVm *vm, const StValue *args)
{
  LoamViews *views = views_in_request (vm);

  return views ? st_root_get (views->request_facts) : st_array_new (vm, NULL, 0);
}

static const StPrimitive primitives[] = {
  { "view.order", 2, loam_view_order },
  { "view.reload", 0, primitive_reload },
  { "view.requestFacts", 0, primitive_request_facts },
  { "view.requestText", 0, primitive_request_text },
  { "view.translate", 3, loam_view_translate },
  { "view.formatNumber", 2, loam_view_format_number },
  { "view.formatTime", 2, loam_view_format_time },
  { NULL },
};

/* ---- Life ---- */

LoamViews *
loam_views_new (LoamWorld *world)
{
  LoamViews *views = g_new0 (LoamViews, 1);

  views->world = world;
  views->vm = loam_world_get_vm (world);
  views->renderings = loam_renderings_new (views->vm);
  views->cards =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, (GDestroyNotify) card_free);
  views->tasks = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) task_free, NULL);
  views->unsettled = g_hash_table_new (NULL, NULL);
  st_vm_add_primitives (views->vm, primitives);
  loam_world_set_part (world, PART, views);
  loam_world_add_observer (world, &observer, views);
  return views;
}

LoamViews *
loam_views_from_world (LoamWorld *world)
{
  return loam_world_get_part (world, PART);
}

void
loam_views_free (LoamViews *views)
{
  loam_world_set_part (views->world, PART, NULL);
  loam_world_remove_observer (views->world, &observer, views);
  loam_views_set_request (views, NULL, NULL);
  end_burst (views);
  g_hash_table_unref (views->tasks);
  g_hash_table_unref (views->unsettled);
  g_hash_table_unref (views->cards);
  loam_renderings_free (views->renderings);
  g_free (views);
}

void
loam_views_set_headless (LoamViews *views, gboolean headless)
{
  views->headless = headless;
}

static StRoot *
keep_facts (LoamViews *views)
{
  g_autoptr (GArray) ids =
      loam_world_list_cards_of (views->world, st_vm_find_kernel_class (views->vm, "AgentFact"));
  g_autofree StValue *facts = g_new (StValue, ids->len + 1);
  gsize count = 0;
  LoamCardInfo info;

  for (guint i = 0; i < ids->len; i++)
    if (loam_world_get_card (views->world, g_array_index (ids, gint64, i), &info))
      facts[count++] = info.object;
  return st_root_new (views->vm, st_array_new (views->vm, facts, count));
}

void
loam_views_set_request (LoamViews *views, LoamAction *action, const char *text)
{
  g_clear_pointer (&views->request, loam_action_unref);
  g_free (views->request_text);
  views->request = action ? loam_action_ref (action) : NULL;
  views->request_text = g_strdup (text);
  g_clear_pointer (&views->request_facts, st_root_free);
  views->request_facts = action ? keep_facts (views) : NULL;
}
