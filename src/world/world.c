#include "base/sources.h"
#include "world/card-records.h"
#include "world/measuring.h"
#include "world/new-cards.h"
#include "world/order.h"
#include "world/restore.h"
#include "world/trust-private.h"
#include "world/unheeded.h"
#include "world/world-private.h"

/* Backups and sweeps wait until the user has most likely moved on. */
#define UPKEEP_DELAY_SECONDS 30

/* The class library, compiled by the build. */
extern const guint8 loam_kernel[];

G_DEFINE_QUARK (loam_world_error, loam_world_error)

static void
on_transcript (const char *text, gsize length, gpointer data)
{
  LoamWorld *world = data;

  if (loam_world_in_trial (world))
    return;
  scheduler_record_output (world->scheduler, text, length);
  WORLD_TELL (world, transcript, text, length);
}

static void
on_forked (StProcess *parent, StProcess *child, gpointer data)
{
  LoamWorld *world = data;

  scheduler_adopt_fork (world->scheduler, parent, child);
  g_ptr_array_add (world->forks, st_process_ref (child));
}

static LoamWorld *
world_new (LoamWorldFlags flags)
{
  LoamWorld *world = g_new0 (LoamWorld, 1);
  StVmOptions options = {
    .kernel = loam_kernel,
    .data = world,
    .transcript = on_transcript,
    .forked = on_forked,
    .may_reach_outside = world_may_reach_outside,
  };

  world->flags = flags;
  world->context = g_main_context_ref_thread_default ();
  world->parts = g_hash_table_new (g_str_hash, g_str_equal);
  world->observers = g_array_new (FALSE, FALSE, sizeof (Observer));
  world->viewport = (LoamRect){ 0, 0, 1200, 760 };
  world->selection = loam_ids_new ();
  world->measuring = measuring_new ();
  world->new_cards = new_cards_new ();
  world->order = order_new ();
  world->notices = notice_array_new ();
  world->forks = g_ptr_array_new_with_free_func ((GDestroyNotify) st_process_unref);
  world->trials = g_array_new (FALSE, FALSE, sizeof (Mark));

  world->vm = st_vm_new (&options);
  st_vm_add_primitives (world->vm, world_card_primitives);
  st_vm_add_primitives (world->vm, loam_unheeded_primitives);
  world->canvas = canvas_new (world->vm);
  world->scheduler = scheduler_new (world);
  return world;
}

static LoamStoreMode
store_mode (const char *path, LoamWorldFlags flags)
{
  if (!path)
    return LOAM_STORE_SCRATCH;
  return (flags & LOAM_WORLD_READ_ONLY) != 0 ? LOAM_STORE_READ : LOAM_STORE_WRITE;
}

/* Takes a world that has just been given its store, or NULL for one. */
static LoamWorld *
finish_opening (LoamWorld *opening, GError **error)
{
  g_autoptr (LoamWorld) world = opening;
  LoamWorldFlags flags = world->flags;

  if (!world->store)
    return NULL;
  if (!card_records_load (world->canvas, world->store, error) || !trust_load (world, error)) {
    g_clear_pointer (&world->store, loam_store_free);
    return NULL;
  }
  world->facts = fact_watch_new (world);
  if ((flags & LOAM_WORLD_TIMERS) != 0 && (flags & LOAM_WORLD_SAFE) == 0)
    world->timers = timers_new (world);
  world_schedule_upkeep (world);
  return g_steal_pointer (&world);
}

LoamWorld *
loam_world_open (const char *path, LoamWorldFlags flags, GError **error)
{
  LoamWorld *world = world_new (flags);

  world->store = loam_store_open (world->vm, path, store_mode (path, flags), error);
  return finish_opening (world, error);
}

LoamWorld *
loam_world_open_past (LoamWorld *present, const LoamMoment *moment, GError **error)
{
  LoamWorld *world = world_new (LOAM_WORLD_READ_ONLY | (present->flags & LOAM_WORLD_SAFE));

  world->store = loam_store_open_past (world->vm, present->store, moment, error);
  return finish_opening (world, error);
}

/* ---- Upkeep ---- */

static gboolean
needs_upkeep (LoamWorld *world)
{
  return world->store && loam_store_get_path (world->store)
         && (world->flags & LOAM_WORLD_READ_ONLY) == 0 && loam_store_needs_upkeep (world->store);
}

static void
do_upkeep (LoamWorld *world)
{
  g_autoptr (GError) error = NULL;

  if (needs_upkeep (world) && !loam_store_run_upkeep (world->store, &error))
    WORLD_TELL (world, notice, LOAM_NOTICE_TOAST, 0, error->message);
}

static gboolean
on_upkeep_due (gpointer data)
{
  LoamWorld *world = data;

  do_upkeep (world);
  g_clear_pointer (&world->upkeep, g_source_unref);
  return G_SOURCE_REMOVE;
}

void
world_schedule_upkeep (LoamWorld *world)
{
  if (world->upkeep || (world->flags & LOAM_WORLD_TIMERS) == 0 || !needs_upkeep (world))
    return;
  world->upkeep = g_timeout_source_new_seconds (UPKEEP_DELAY_SECONDS);
  g_source_set_priority (world->upkeep, G_PRIORITY_LOW);
  loam_start_source (world->upkeep, on_upkeep_due, world, world->context);
}

void
loam_world_free (LoamWorld *world)
{
  g_clear_pointer (&world->upkeep, loam_stop_source);
  g_clear_pointer (&world->timers, timers_free);
  scheduler_free (world->scheduler);
  do_upkeep (world);

  g_clear_pointer (&world->placer, placer_free);
  g_clear_pointer (&world->facts, fact_watch_free);
  g_clear_pointer (&world->trust, trust_free);
  canvas_free (world->canvas);
  g_ptr_array_unref (world->forks);
  g_clear_pointer (&world->store, loam_store_free);
  st_vm_free (world->vm);

  order_free (world->order);
  new_cards_free (world->new_cards);
  measuring_free (world->measuring);
  g_array_unref (world->trials);
  g_array_unref (world->notices);
  g_array_unref (world->selection);
  g_array_unref (world->observers);
  g_hash_table_unref (world->parts);
  g_main_context_unref (world->context);
  g_free (world);
}

/* ---- Parts and observers ---- */

LoamWorld *
loam_world_from_vm (StVm *vm)
{
  return st_vm_get_data (vm);
}

StVm *
loam_world_get_vm (LoamWorld *world)
{
  return world->vm;
}

LoamStore *
loam_world_get_store (LoamWorld *world)
{
  return world->store;
}

GMainContext *
loam_world_get_context (LoamWorld *world)
{
  return world->context;
}

LoamWorldFlags
loam_world_get_flags (LoamWorld *world)
{
  return world->flags;
}

void
loam_world_set_part (LoamWorld *world, const char *key, gpointer part)
{
  g_hash_table_insert (world->parts, (gpointer) key, part);
}

gpointer
loam_world_get_part (LoamWorld *world, const char *key)
{
  return g_hash_table_lookup (world->parts, key);
}

void
loam_world_add_observer (LoamWorld *world, const LoamWorldObserver *observer, gpointer data)
{
  Observer entry = { observer, data };

  g_array_append_val (world->observers, entry);
}

void
loam_world_remove_observer (LoamWorld *world, const LoamWorldObserver *observer, gpointer data)
{
  for (guint i = 0; i < world->observers->len; i++) {
    const Observer *entry = &g_array_index (world->observers, Observer, i);

    if (entry->table == observer && entry->data == data) {
      g_array_remove_index (world->observers, i);
      return;
    }
  }
}
