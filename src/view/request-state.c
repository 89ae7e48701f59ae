/* What Smalltalk may know of the request that it runs for. */
#include "view/views-private.h"

static StRoot *
keep_facts (LoamViews *views)
{
  g_autoptr (GArray) ids = loam_world_list_facts (views->world);

  return st_root_new (views->vm, loam_world_new_card_array (views->world, ids));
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

StValue
views_request_text (StVm *vm, const StValue *args)
{
  LoamViews *views = views_in_request (vm);

  return views ? st_string_new (vm, views->request_text, -1) : ST_NIL;
}

StValue
views_request_facts (StVm *vm, const StValue *args)
{
  LoamViews *views = views_in_request (vm);

  return views ? st_root_get (views->request_facts) : st_array_new (vm, NULL, 0);
}
