/* The example cards: those that a new world starts with, and the gallery's.
 *
 * An example of the gallery is made in a scratch world, and is either drawn there or imported from
 * there. So its classes get free names, or are shared with an earlier copy, as in any import. */
#include "loam-gallery.h"
#include "runtime/look-back.h"
#include "session/examples.h"
#include "session/session-private.h"
#include "session/temporary-path.h"
#include "world/import.h"
#include "world/outgoing.h"

#include <glib/gi18n.h>

#define WELCOME "/examples/Examples-Welcome/"
#define GALLERY "/examples/Examples-Gallery/"

/* Each class answers a card to show from its class method #example. */
static const struct {
  const char *name;
  const char *description;
} gallery[] = {
  { "KanbanBoard", N_ ("Tasks that you drag from one stage to the next") },
  { "ExpenseTracker", N_ ("What you spend, in a table and a chart") },
  { "StockList", N_ ("What is on the shelves, edited like a spreadsheet") },
  { "PomodoroTimer", N_ ("Times your work and your breaks, and rings") },
  { "Metronome", N_ ("Beats time, at the tempo that you choose") },
  { "SketchPad", N_ ("Paper to draw on, in five colours") },
  { "HabitYear", N_ ("A square for each day that you kept it up") },
  { "WalkingRoute", N_ ("The stops of a walk, on a map") },
  { "WeekPlanner", N_ ("Your week by the hour, with events that you drag") },
  { "ProjectTimeline", N_ ("The steps of a project, as bars that you drag and stretch") },
  { "SnakeGame", N_ ("A game for the arrow keys") },
};

static gboolean
load_package (LoamWorld *world, const char *folder, GError **error)
{
  GResource *resource = loam_examples_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (resource, folder, 0, NULL);
  g_autoptr (GPtrArray) contents = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autofree StSource *sources = g_new (StSource, g_strv_length (names));

  for (guint i = 0; names[i]; i++) {
    g_autofree char *path = g_strconcat (folder, names[i], NULL);

    g_ptr_array_add (contents, g_resource_lookup_data (resource, path, 0, NULL));
    sources[i].name = names[i];
    sources[i].text = g_bytes_get_data (contents->pdata[i], &sources[i].length);
  }

  g_autoptr (StLoadReport) report =
      loam_world_load (world, NULL, sources, contents->len, ST_LOAD_DEFAULT, error);

  return report != NULL;
}

/* Answers the card that the code answers, or 0. */
static gint64
make_cards (LoamWorld *world, const char *code, GError **error)
{
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND };
  g_autoptr (LoamJob) job = loam_job_new_evaluation (world, &options, code);

  if (loam_job_run (job))
    return loam_world_find_card (world, loam_job_get_result (job));
  g_set_error_literal (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                       loam_job_get_failure (job)->cause.message);
  return 0;
}

void
first_run_add_examples (LoamWorld *world)
{
  g_autoptr (GError) error = NULL;

  if (load_package (world, WELCOME, &error))
    make_cards (world, "FirstCards setUp", &error);
  if (error)
    g_warning ("Cannot place the example cards: %s", error->message);
}

/* ---- The gallery ---- */

static LoamRuntime *
open_gallery (GError **error)
{
  g_autoptr (LoamRuntime) scratch = loam_runtime_open (NULL, LOAM_WORLD_DEFAULT, error);

  return scratch && load_package (scratch->world, GALLERY, error) ? g_steal_pointer (&scratch)
                                                                  : NULL;
}

/* The name may come from any program that can activate the window's actions, so it is run only if
 * it is one of the gallery's. */
static gint64
make_example (LoamRuntime *scratch, const char *name, GError **error)
{
  g_autofree char *code = g_strconcat (name, " example summon", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (gallery); i++)
    if (g_str_equal (gallery[i].name, name))
      return make_cards (scratch->world, code, error);
  g_set_error (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_NO_CARD,
               _ ("There is no example called “%s”."), name);
  return 0;
}

static void
example_free (LoamExample *example)
{
  loam_card_unref (example->preview);
  g_free (example);
}

QUESTION (list_examples, g_ptr_array_unref)
{
  g_autoptr (LoamRuntime) scratch = open_gallery (error);
  g_autoptr (GPtrArray) examples = g_ptr_array_new_with_free_func ((GDestroyNotify) example_free);

  for (guint i = 0; i < G_N_ELEMENTS (gallery); i++) {
    gint64 card = scratch ? make_example (scratch, gallery[i].name, error) : 0;

    if (card == 0)
      return NULL;

    LoamExample example = { gallery[i].name, _ (gallery[i].description),
                            loam_runtime_take_snapshot (scratch, card) };

    g_ptr_array_add (examples, g_memdup2 (&example, sizeof example));
  }
  return g_steal_pointer (&examples);
}

void
loam_session_list_examples (LoamSession *session, GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, list_examples, PAUSE_REFUSES, callback, data);
}

/* Writes the example as a card file, and answers its title. */
static char *
write_example (const char *name, const char *path, GError **error)
{
  g_autoptr (LoamRuntime) scratch = open_gallery (error);
  gint64 card = scratch ? make_example (scratch, name, error) : 0;
  g_autoptr (GArray) cards = loam_ids_new_single (card);
  g_autoptr (LoamOutgoing) outgoing =
      card != 0 ? loam_outgoing_new (scratch->world, cards, TRUE, error) : NULL;

  return outgoing && loam_outgoing_share (outgoing, path, error)
             ? loam_world_card_title (scratch->world, card)
             : NULL;
}

static GArray *
import_example (Worker *worker, const char *path, const char *title, GError **error)
{
  LoamWorld *world = worker->runtime->world;
  g_autofree char *summary = g_strdup_printf (_ ("Added the example ‘%s’"), title);
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, summary);
  g_auto (LoamImported) imported = { 0 };

  if (!loam_world_import_as (world, action, path, LOAM_IMPORT_TRUSTED, &imported, error))
    return NULL;
  loam_world_summon (world, loam_world_get_object (world, imported.lead));
  if (!loam_world_finish_turn (world, action, error))
    return NULL;
  worker_toast (worker, summary, action);
  return g_steal_pointer (&imported.cards);
}

QUESTION (place_example, g_array_unref, const char *name)
{
  g_autoptr (TemporaryPath) path = temporary_path_new ("example", error);
  g_autofree char *title = path ? write_example (args->name, path, error) : NULL;
  GArray *cards = title ? import_example (worker, path, title, error) : NULL;

  loam_presenter_flush (worker->presenter);
  return cards;
}

void
loam_session_place_example (LoamSession *session, const char *name, GAsyncReadyCallback callback,
                            gpointer data)
{
  ASK (session, place_example, PAUSE_REFUSES, callback, data, .name = arg_text (session, name));
}
