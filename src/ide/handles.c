/* A root may only be freed on the world's thread. So the table holds a reference to each handle,
 * and frees the roots of those that nobody else holds. */
#include "ide/handles.h"

#define PART "handles"
#define FIRST_SWEEP 256

struct LoamHandle {
  gatomicrefcount references;
  StRoot *root;
};

struct LoamHandles {
  GPtrArray *all;
  guint sweep_at;
};

LoamHandle *
loam_handle_ref (LoamHandle *handle)
{
  g_atomic_ref_count_inc (&handle->references);
  return handle;
}

void
loam_handle_unref (LoamHandle *handle)
{
  if (g_atomic_ref_count_dec (&handle->references))
    g_free (handle);
}

static void
retire (gpointer data)
{
  LoamHandle *handle = data;

  g_clear_pointer (&handle->root, st_root_free);
  loam_handle_unref (handle);
}

LoamHandles *
loam_handles_new (LoamWorld *world)
{
  LoamHandles *handles = g_new0 (LoamHandles, 1);

  handles->all = g_ptr_array_new_with_free_func (retire);
  handles->sweep_at = FIRST_SWEEP;
  loam_world_set_part (world, PART, handles);
  return handles;
}

void
loam_handles_free (LoamHandles *handles)
{
  g_ptr_array_unref (handles->all);
  g_free (handles);
}

void
loam_handles_sweep (LoamWorld *world)
{
  LoamHandles *handles = loam_world_get_part (world, PART);

  for (guint i = handles->all->len; i-- > 0;)
    if (g_atomic_ref_count_compare (&((LoamHandle *) handles->all->pdata[i])->references, 1))
      g_ptr_array_remove_index_fast (handles->all, i);
  handles->sweep_at = MAX (FIRST_SWEEP, 2 * handles->all->len);
}

LoamHandle *
loam_handle_new (LoamWorld *world, StValue value)
{
  LoamHandles *handles = loam_world_get_part (world, PART);
  LoamHandle *handle = g_new (LoamHandle, 1);

  if (handles->all->len >= handles->sweep_at)
    loam_handles_sweep (world);
  g_atomic_ref_count_init (&handle->references);
  handle->root = st_root_new (loam_world_get_vm (world), value);
  g_ptr_array_add (handles->all, loam_handle_ref (handle));
  return handle;
}

StValue
loam_handle_get (LoamHandle *handle)
{
  return st_root_get (handle->root);
}
