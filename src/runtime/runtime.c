#include "runtime/runtime.h"

#include "access/markup.h"
#include "arrange/wires.h"
#include "ide/code-tests.h"
#include "ide/evaluator.h"
#include "loam-card-size.h"
#include "loam-composition.h"
#include "loam-session.h"
#include "runtime/gateway.h"
#include "view/outline.h"
#include "world/edits.h"

#include <stdlib.h>

/* What the window puts around a card's content. */
#define CARD_PADDING 12
#define CARD_HEADER_HEIGHT 36

/* Finding the wires of more cards than this would slow a command down. */
#define MAX_CARDS_WITH_READERS 64

/* A fact has no header: its name, its value and its menu share one line. */
#define FACT_GLYPH_WIDTH 8.5
#define FACT_MAX_NAME_CHARS 28
#define FACT_EXTRA_WIDTH 76
#define FACT_EXTRA_HEIGHT 12

LoamSize
loam_estimate_card_size (const LoamView *view, const char *fact_name, double kept_width)
{
  LoamSize size, extra = { 2 * CARD_PADDING, CARD_HEADER_HEIGHT + 2 * CARD_PADDING };

  /* A card keeps its size after a failed render, since the failure will be fixed or undone. */
  if (!view || loam_view_get_failure (view))
    return (LoamSize){ 0 };
  if (fact_name) {
    extra.width = FACT_GLYPH_WIDTH * MIN (g_utf8_strlen (fact_name, -1), FACT_MAX_NAME_CHARS)
                  + FACT_EXTRA_WIDTH;
    extra.height = FACT_EXTRA_HEIGHT;
  }
  loam_view_estimate_size (view, MAX (kept_width - extra.width, 0), &size.width, &size.height);
  size.width =
      CLAMP (size.width + extra.width, LOAM_FIT_MIN_WIDTH, MAX (LOAM_FIT_MAX_WIDTH, kept_width));
  size.height = MIN (size.height + extra.height, loam_view_max_height (view));
  return size;
}

static LoamSize
estimate_size (gint64 card, double kept_width, gpointer data)
{
  LoamRuntime *runtime = data;
  g_autoptr (LoamView) view = loam_views_render (runtime->views, card);
  g_autofree char *fact_name = loam_world_card_is (runtime->world, card, LOAM_CARD_FACT)
                                   ? loam_world_card_title (runtime->world, card)
                                   : NULL;

  return loam_estimate_card_size (view, fact_name, kept_width);
}

static void
add_readers (GArray *cards, gpointer data)
{
  LoamRuntime *runtime = data;
  g_autoptr (GArray) wires =
      cards->len <= MAX_CARDS_WITH_READERS ? loam_find_wires (runtime->world, cards) : NULL;

  for (guint i = 0; wires && i < wires->len; i++) {
    const LoamWire *wire = &g_array_index (wires, LoamWire, i);

    g_array_append_vals (cards, loam_wire_leaves_subject (wire) ? &wire->object : &wire->subject,
                         1);
  }
}

static const LoamMeasurer measurer = { estimate_size, add_readers };

LoamRuntime *
loam_runtime_new (LoamWorld *world)
{
  LoamRuntime *runtime = g_new0 (LoamRuntime, 1);
  LoamRect viewport;
  double zoom;

  runtime->world = world;
  runtime->handles = loam_handles_new (world);
  runtime->broker = loam_broker_new (world);
  runtime->tiles = loam_tiles_new (world, runtime->broker);
  runtime->file_watch = loam_file_watch_new (world, runtime->broker);
  st_vm_add_primitives (loam_world_get_vm (world), loam_markup_primitives);
  st_vm_add_primitives (loam_world_get_vm (world), loam_evaluator_primitives);
  runtime->files = loam_file_cache_new (world);
  runtime->views = loam_views_new (world);
  runtime->agent = loam_agent_new (world);
  loam_gateway_install (world, runtime->agent);
  loam_world_set_measurer (world, &measurer, runtime);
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
  loam_world_measure_changed_cards (runtime->world);
  loam_file_watch_free (runtime->file_watch);
  loam_routines_free (runtime->routines);
  loam_arranger_free (runtime->arranger);
  loam_tools_free (runtime->tools);
  loam_broker_set_observer (runtime->broker, NULL, NULL);
  loam_tiles_free (runtime->tiles);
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
