/* Loading Tonel into a running world: the part that has to run Smalltalk. */
#include "store/dropped.h"
#include "store/guard.h"
#include "world/measuring.h"
#include "world/renames.h"
#include "world/world-private.h"

/* The saved instances of a class, and the slots that are new to them. */
typedef struct {
  StClass *klass;
  GPtrArray *slots;     /* Interned names. */
  GPtrArray *instances; /* Of StRoot. */
} Growth;

static void
growth_free (Growth *growth)
{
  g_ptr_array_unref (growth->slots);
  g_ptr_array_unref (growth->instances);
  g_free (growth);
}

/* Deleted cards grow too, or they would come back with slots that are nil. */
static gboolean
list_growths (LoamWorld *world, GArray *added_slots, GPtrArray *growths, GError **error)
{
  for (guint i = 0; i < added_slots->len; i++) {
    const StMember *slot = &g_array_index (added_slots, StMember, i);
    Growth *last = growths->len > 0 ? growths->pdata[growths->len - 1] : NULL;

    if (st_class_is_meta (slot->klass))
      continue;
    if (!last || last->klass != slot->klass) {
      GPtrArray *instances = loam_store_fetch_instances (world->store, slot->klass, error);

      if (!instances)
        return FALSE;
      last = g_memdup2 (&(Growth){ slot->klass, g_ptr_array_new (), instances }, sizeof (Growth));
      g_ptr_array_add (growths, last);
    }
    g_ptr_array_add (last->slots, (gpointer) slot->name);
  }
  return TRUE;
}

static LoamFailure *
send_initialize (LoamWorld *world, LoamAction *action, StValue receiver)
{
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND, .action = action };
  g_autoptr (LoamJob) job = loam_job_new_send (world, &options, receiver, "initialize", NULL, 0);

  return loam_job_run (job) ? NULL : loam_failure_ref (loam_job_get_failure (job));
}

static LoamFailure *
fill_slots (LoamWorld *world, StRoot *instance, GPtrArray *slots)
{
  StVm *vm = world->vm;
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func ((GDestroyNotify) st_root_free);

  loam_world_begin_trial (world);
  LoamFailure *failure = send_initialize (world, NULL, st_root_get (instance));
  for (guint i = 0; i < slots->len; i++) {
    StValue value = st_object_slot_named (vm, st_root_get (instance), slots->pdata[i]);

    g_ptr_array_add (values, st_root_new (vm, value != ST_NONE ? value : ST_NIL));
  }
  loam_world_end_trial (world);

  StValue object = st_root_get (instance);

  for (guint i = 0; i < slots->len; i++) {
    int index = st_class_slot_index (st_class_of (vm, object), slots->pdata[i]);

    if (index >= 0 && st_object_slot (vm, object, index) == ST_NIL)
      st_object_set_slot (vm, object, index, st_root_get (values->pdata[i]));
  }
  return failure;
}

static void
fill_new_slots (LoamWorld *world, const Growth *growth, GPtrArray *warnings)
{
  gboolean warned = FALSE;

  for (guint i = 0; i < growth->instances->len; i++) {
    g_autoptr (LoamFailure) failure =
        fill_slots (world, growth->instances->pdata[i], growth->slots);

    if (failure && !warned) {
      g_autofree char *summary = loam_failure_summary (failure);

      g_ptr_array_add (warnings, g_strdup_printf ("the new slots of an existing %s are nil, "
                                                  "because its initialize failed: %s",
                                                  st_class_name (growth->klass), summary));
      warned = TRUE;
    }
    /* After a time-out or a stop, do not try the other instances. */
    if (failure && failure->cause.kind != ST_FAILURE_ERROR)
      return;
  }
}

static gboolean
initialize_classes (LoamWorld *world, LoamAction *action, StLoadReport *report, StLoadFlags flags,
                    GError **error)
{
  for (guint i = 0; i < report->to_initialize->len; i++) {
    const StClass *klass = st_class_instance_side (report->to_initialize->pdata[i]);

    loam_store_note_initializing (world->store, st_class_value (klass));

    g_autoptr (LoamFailure) failure = send_initialize (world, action, st_class_value (klass));

    if (!failure)
      continue;

    g_autofree char *cause = loam_failure_report (failure);
    g_autofree char *message =
        g_strdup_printf ("%s class>>initialize failed: %s", st_class_name (klass), cause);

    if ((flags & ST_LOAD_KEEP_GOING) == 0) {
      g_set_error_literal (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED, message);
      return FALSE;
    }
    g_ptr_array_add (report->errors, g_steal_pointer (&message));
  }
  return TRUE;
}

/* Classes come first, because an instance's #initialize may read what they set up. */
static gboolean
initialize (LoamWorld *world, LoamAction *action, StLoadReport *report, StLoadFlags flags,
            GError **error)
{
  g_autoptr (GPtrArray) growths = g_ptr_array_new_with_free_func ((GDestroyNotify) growth_free);

  if (!list_growths (world, report->added_slots, growths, error))
    return FALSE;
  world->state |= WORLD_HELD;
  gboolean initialized = initialize_classes (world, action, report, flags, error);
  for (guint i = 0; initialized && i < growths->len; i++)
    fill_new_slots (world, growths->pdata[i], report->warnings);
  world->state &= ~WORLD_HELD;
  return initialized;
}

static void
note_redefined_cards (LoamWorld *world, const StLoadReport *report)
{
  for (guint i = 0; i < report->classes->len; i++) {
    const StClass *klass = st_class_instance_side (report->classes->pdata[i]);
    g_autoptr (GArray) cards =
        st_class_is_kernel (klass) ? NULL : canvas_list (world->canvas, klass);

    if (cards)
      measuring_note_redesign (world, cards);
  }
}

StLoadReport *
loam_world_load_renaming (LoamWorld *world, LoamAction *action, const StSource *sources,
                          guint n_sources, StLoadFlags flags, const GArray *renames, GError **error)
{
  g_return_val_if_fail ((world->state & (WORLD_HELD | WORLD_PAUSED)) == 0, NULL);

  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND, .action = action };
  Mark mark = world_mark (world);
  g_autoptr (Renaming) renaming = renaming_begin (world, renames, error);
  g_autoptr (StLoadReport) report =
      renaming ? st_vm_load (world->vm, sources, n_sources, flags, error) : NULL;

  if (!report)
    return NULL;
  if (renaming_finish (renaming, report, error) && initialize (world, action, report, flags, error)
      && (loam_world_in_trial (world) || world_commit (world, &options, error))) {
    note_redefined_cards (world, report);
    return g_steal_pointer (&report);
  }
  world_roll_back (world, &mark);
  return NULL;
}

StLoadReport *
loam_world_load (LoamWorld *world, LoamAction *action, const StSource *sources, guint n_sources,
                 StLoadFlags flags, GError **error)
{
  return loam_world_load_renaming (world, action, sources, n_sources, flags, NULL, error);
}
