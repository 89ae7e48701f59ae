#include "session/examples.h"
#include "session/session-private.h"

#define FOLDER "/examples/"
#define SET_UP "WelcomeCard setUp"

static gboolean
load_examples (LoamWorld *world, GError **error)
{
  GResource *resource = loam_examples_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (resource, FOLDER, 0, NULL);
  g_autoptr (GPtrArray) contents = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autofree StSource *sources = g_new (StSource, g_strv_length (names));

  for (guint i = 0; names[i]; i++) {
    g_autofree char *path = g_strconcat (FOLDER, names[i], NULL);

    g_ptr_array_add (contents, g_resource_lookup_data (resource, path, 0, NULL));
    sources[i].name = names[i];
    sources[i].text = g_bytes_get_data (contents->pdata[i], &sources[i].length);
  }

  g_autoptr (StLoadReport) report =
      loam_world_load (world, NULL, sources, contents->len, ST_LOAD_DEFAULT, error);

  return report != NULL;
}

void
first_run_add_examples (LoamWorld *world)
{
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND };
  g_autoptr (LoamJob) job = loam_job_new_evaluation (world, &options, SET_UP);
  g_autoptr (GError) error = NULL;

  if (!load_examples (world, &error))
    g_warning ("Cannot load the example cards: %s", error->message);
  else if (!loam_job_run (job))
    g_warning ("Cannot place the example cards: %s", loam_job_get_failure (job)->cause.message);
}
