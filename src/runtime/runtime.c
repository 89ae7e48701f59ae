#include "runtime/runtime.h"

#include "access/markup.h"
#include "ide/code-tests.h"
#include "ide/evaluator.h"
#include "loam-card-size.h"
#include "loam-session.h"
#include "runtime/gateway.h"
#include "view/outline.h"
#include "world/edits.h"

#include <stdlib.h>

/* What the window puts around a card's content. */
#define CARD_PADDING 12
#define CARD_HEADER_HEIGHT 36

/* A fact has no header: its name, its value and its menu share one line. */
#define FACT_GLYPH_WIDTH 8.5
#define FACT_MAX_NAME_CHARS 28
#define FACT_EXTRA_WIDTH 76
#define FACT_EXTRA_HEIGHT 12

/* The width of all but its value. */
static double
measure_fact_line (LoamWorld *world, gint64 card)
{
  g_autofree char *title = loam_world_card_title (world, card);

  return FACT_GLYPH_WIDTH * MIN (g_utf8_strlen (title, -1), FACT_MAX_NAME_CHARS) + FACT_EXTRA_WIDTH;
}

static void
estimate_size (gint64 card, double *width, double *height, gpointer data)
{
  LoamRuntime *runtime = data;
  g_autoptr (LoamView) view = loam_views_render (runtime->views, card);

  /* Keep the old size for a failed render, since the failure will be fixed or undone. */
  if (loam_view_get_failure (view))
    return;

  gboolean is_fact = loam_world_card_is (runtime->world, card, LOAM_CARD_FACT);
  double beside = is_fact ? measure_fact_line (runtime->world, card) : 2 * CARD_PADDING;
  double above = is_fact ? FACT_EXTRA_HEIGHT : CARD_HEADER_HEIGHT + 2 * CARD_PADDING;
  double kept = *width;

  loam_view_estimate_size (view, MAX (kept - beside, 0), width, height);
  *width = CLAMP (*width + beside, LOAM_FIT_MIN_WIDTH, MAX (LOAM_FIT_MAX_WIDTH, kept));
  *height = MIN (*height + above, LOAM_FIT_MAX_HEIGHT);
}

LoamRuntime *
loam_runtime_new (LoamWorld *world)
{
  LoamRuntime *runtime = g_new0 (LoamRuntime, 1);
  LoamRect viewport;
  double zoom;

  runtime->world = world;
  runtime->handles = loam_handles_new (world);
  runtime->broker = loam_broker_new (world);
  runtime->file_watch = loam_file_watch_new (world, runtime->broker);
  st_vm_add_primitives (loam_world_get_vm (world), loam_markup_primitives);
  st_vm_add_primitives (loam_world_get_vm (world), loam_evaluator_primitives);
  runtime->files = loam_file_cache_new (world);
  runtime->views = loam_views_new (world);
  runtime->agent = loam_agent_new (world);
  loam_gateway_install (world, runtime->agent);
  loam_world_set_measure_func (world, estimate_size, runtime);
  if (loam_world_load_camera (world, &viewport, &zoom))
    loam_world_set_viewport (world, &viewport);
  runtime->tools = loam_tools_new (world);
  runtime->arranger = loam_arranger_new (world);
  runtime->routines = loam_routines_new (world);
  loam_broker_set_observer (runtime->broker, &loam_routines_broker_observer, runtime->routines);
  return runtime;
}

LoamRuntime *
loam_runtime_open (const char *path, LoamWorldFlags flags, GError **error)
{
  LoamWorld *world = loam_world_open (path, flags, error);

  return world ? loam_runtime_new (world) : NULL;
}

void
loam_runtime_end_requests (LoamRuntime *runtime)
{
  loam_gateway_close (runtime->world);
  g_clear_pointer (&runtime->agent, loam_agent_free);
}

void
loam_runtime_free (LoamRuntime *runtime)
{
  loam_runtime_end_requests (runtime);
  loam_file_watch_free (runtime->file_watch);
  loam_routines_free (runtime->routines);
  loam_arranger_free (runtime->arranger);
  loam_tools_free (runtime->tools);
  loam_broker_set_observer (runtime->broker, NULL, NULL);
  loam_broker_free (runtime->broker);
  loam_views_free (runtime->views);
  loam_file_cache_free (runtime->files);
  loam_handles_free (runtime->handles);
  loam_tests_end_runs (runtime->world);
  loam_world_free (runtime->world);
  g_free (runtime);
}

char *
loam_home_world_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "loam", "default.loam", NULL);
}

char *
loam_default_world_path (void)
{
  const char *path = g_getenv ("LOAM_WORLD");

  return path && *path != '\0' ? g_strdup (path) : loam_home_world_path ();
}

char *
loam_world_path_digest (const char *path)
{
  g_autofree char *real = realpath (path, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, real ? real : path, -1);
}
