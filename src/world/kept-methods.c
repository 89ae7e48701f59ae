/* Methods that are edited while a turn is open. Each goes to the file at once, but in the VM it is
 * still in that turn's write log, and so has to be compiled again if the turn is rolled back. */
#include "world/debuggable.h"
#include "world/world-private.h"

typedef struct {
  LoamAction *action;
  StClass *klass;
  char *source;
  char *protocol;
} KeptMethod;

static void
kept_method_free (gpointer data)
{
  KeptMethod *kept = data;

  loam_action_unref (kept->action);
  g_free (kept->source);
  g_free (kept->protocol);
  g_free (kept);
}

static void
keep (LoamWorld *world, LoamAction *action, StMethod *method)
{
  KeptMethod kept = { loam_action_ref (action), st_method_class (method),
                      g_strdup (st_method_source (method)),
                      g_strdup (st_method_protocol (method)) };

  if (!world->kept_methods)
    world->kept_methods = g_ptr_array_new_with_free_func (kept_method_free);
  g_ptr_array_add (world->kept_methods, g_memdup2 (&kept, sizeof kept));
}

gboolean
loam_world_save_method (LoamWorld *world, LoamAction *action, StMethod *method, GError **error)
{
  StClass *klass = st_method_class (method);
  const StClass *named = st_class_instance_side (klass);

  if (!loam_world_is_paused (world))
    return world_commit (world, &(LoamJobOptions){ .kind = LOAM_JOB_BACKGROUND, .action = action },
                         error);
  /* A class that the open turn has made comes and goes with that turn, and so do its methods. */
  if (st_class_is_kernel (named) || loam_store_has_class (world->store, st_class_name (named))) {
    if (!loam_store_commit_method (world->store, action, klass, st_method_selector (method), error))
      return FALSE;
    keep (world, action, method);
  }
  scheduler_note_edit (world->scheduler);
  return TRUE;
}

void
world_settle_kept_methods (LoamWorld *world, gboolean was_rolled_back)
{
  g_autoptr (GPtrArray) methods = g_steal_pointer (&world->kept_methods);

  if (!methods)
    return;

  LoamAction *action = ((KeptMethod *) methods->pdata[methods->len - 1])->action;

  if (!was_rolled_back) {
    WORLD_TELL (world, changed, action, 0);
    return;
  }
  for (guint i = 0; i < methods->len; i++) {
    const KeptMethod *kept = methods->pdata[i];

    st_class_compile (world->vm, kept->klass, kept->source, kept->protocol, ST_DEFINE_STORED, NULL);
  }
  /* The file has them already, so this only empties the write log and tells the observers. */
  loam_world_finish_turn (world, action, NULL);
}
