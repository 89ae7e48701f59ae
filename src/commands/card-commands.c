/* cards, show and press. */
#include "base/sources.h"
#include "commands/invocation.h"
#include "files/table-saving.h"
#include "loam-files.h"
#include "runtime/look-back.h"
#include "view/controls.h"
#include "view/outline.h"
#include "world/failure-words.h"
#include "world/titles.h"
#include "world/trust.h"

#define MAX_TITLE_CHARS 30
#define MAX_DESCRIPTION_CHARS 100

/* ---- cards ---- */

static void
describe_card (GString *out, LoamWorld *world, gint64 id, gboolean as_json)
{
  g_autofree char *title = loam_world_card_plain_title (world, id);
  g_autofree char *description = loam_world_card_description (world, id);
  LoamCardInfo card;

  if (!loam_world_get_card (world, id, &card))
    return;

  const char *kind = loam_card_kind_name (card.kind);
  const char *class_name = st_class_name (st_class_of (loam_world_get_vm (world), card.object));
  LoamRect at = card.frame;

  if (as_json) {
    loam_json_append (out, "%,{'id':%i,'kind':%s,'class':%s,'title':%s,'description':%s,", id, kind,
                      class_name, title, description);
    loam_json_append (out, "'x':%f,'y':%f,'width':%f,'height':%f}", at.x, at.y, at.width,
                      at.height);
    return;
  }

  g_autofree char *name = loam_text_shorten_line (title, MAX_TITLE_CHARS);
  g_autofree char *more = loam_text_shorten_line (description, MAX_DESCRIPTION_CHARS);
  /* Adding zero turns -0 into 0. */
  g_autofree char *frame =
      g_strdup_printf ("%.0f,%.0f %.0fx%.0f", at.x + 0.0, at.y + 0.0, at.width, at.height);
  gboolean says_more = !g_str_equal (name, more);

  g_string_append_printf (out, "%4" G_GINT64_FORMAT "  %-10s %-20s %-18s %s%s%s\n", id, kind,
                          class_name, frame, name, says_more ? ": " : "", says_more ? more : "");
}

static void
run_cards (LoamInvocation *invocation)
{
  LoamWorld *world = invocation->runtime->world;
  g_autoptr (GArray) ids = loam_world_list_cards (world);
  gboolean as_json = loam_arguments_has (invocation->arguments, "--json");
  g_autoptr (GString) out = g_string_new (as_json ? "[" : "");

  for (guint i = 0; i < ids->len; i++)
    describe_card (out, world, g_array_index (ids, gint64, i), as_json);
  loam_invocation_print (invocation, "%s%s", out->str, as_json ? "]\n" : "");
  loam_invocation_finish (invocation, LOAM_EXIT_DONE);
}

const LoamCommand loam_cards_command = {
  "cards",
  "List the cards on the canvas",
  (const LoamParameter[]){
      { "--json", LOAM_VALUE_NONE, NULL, "As a JSON array" },
      { NULL },
  },
  LOAM_ACCESS_READ,
  run_cards,
};

/* ---- Waiting for a card's loads ---- */

typedef void (*ViewFunc) (LoamInvocation *invocation, LoamView *view);

typedef struct {
  GSource source; /* Ready when the card should be rendered again. */
  LoamInvocation *invocation;
  gint64 card;
  gint64 until;
  ViewFunc then;
} Wait;

static void
on_card_invalidated (gint64 card, gpointer data)
{
  Wait *wait = data;

  if (card == wait->card)
    g_source_set_ready_time (&wait->source, 0);
}

static const LoamWorldObserver wait_observer = { .card_invalidated = on_card_invalidated };

static gboolean
look_again (GSource *source, GSourceFunc callback, gpointer data)
{
  Wait *wait = (Wait *) source;
  LoamInvocation *invocation = wait->invocation;
  g_autoptr (LoamView) view = loam_views_render (invocation->runtime->views, wait->card);

  if (loam_views_is_loading (invocation->runtime->views, wait->card)) {
    if (g_get_monotonic_time () < wait->until
        && !g_cancellable_is_cancelled (invocation->cancellable)) {
      g_source_set_ready_time (source, wait->until);
      return G_SOURCE_CONTINUE;
    }
    loam_invocation_tell (invocation, "warning: the card is still loading.");
    if (!invocation->is_remote)
      loam_world_stop_jobs (invocation->runtime->world);
  }
  loam_world_remove_observer (invocation->runtime->world, &wait_observer, wait);
  wait->then (invocation, view);
  return G_SOURCE_REMOVE;
}

static void
when_loaded (LoamInvocation *invocation, ViewFunc then)
{
  static GSourceFuncs funcs = { .dispatch = look_again };
  LoamWorld *world = invocation->runtime->world;
  g_autoptr (GSource) source = g_source_new (&funcs, sizeof (Wait));
  Wait *wait = (Wait *) source;

  wait->invocation = invocation;
  wait->card = loam_arguments_get_number (invocation->arguments, "ID");
  wait->until = g_get_monotonic_time () + LOAM_PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
  wait->then = then;
  loam_world_add_observer (world, &wait_observer, wait);
  loam_source_or_cancelled (source, invocation->cancellable);
  g_source_set_ready_time (source, 0);
  g_source_attach (source, loam_world_get_context (world));
}

static void
require_card_then (LoamInvocation *invocation, ViewFunc then)
{
  gint64 id = loam_arguments_get_number (invocation->arguments, "ID");
  g_autoptr (GError) error = NULL;

  if (loam_world_require_card (invocation->runtime->world, id, NULL, &error))
    when_loaded (invocation, then);
  else
    loam_invocation_end (invocation, error);
}

/* ---- show ---- */

static void
print_view (LoamInvocation *invocation, LoamView *view)
{
  gboolean as_json = loam_arguments_has (invocation->arguments, "--json");
  g_autofree char *text = as_json ? loam_view_to_json (view) : loam_view_to_outline (view, 0);

  loam_invocation_print (invocation, "%s%s", text, as_json ? "\n" : "");
}

static gboolean
report_failed_render (LoamInvocation *invocation, LoamView *view)
{
  if (!loam_view_get_failure (view))
    return FALSE;
  loam_invocation_refuse (invocation, LOAM_EXIT_FAILED, "The card cannot be rendered. %s",
                          loam_view_get_failure (view));
  return TRUE;
}

static void
show_table (LoamInvocation *invocation, LoamView *view)
{
  gint64 nth = MAX (loam_arguments_get_number (invocation->arguments, "--nth"), 1);
  g_autoptr (GPtrArray) tables = loam_view_list_tables (view);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) csv = NULL;

  if (nth > tables->len)
    g_set_error (&error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED, "The card shows %u table%s.",
                 tables->len, tables->len == 1 ? "" : "s");
  else
    csv = loam_save_table (invocation->runtime->world,
                           loam_arguments_get_number (invocation->arguments, "ID"), view,
                           tables->pdata[nth - 1], &error);
  if (csv)
    loam_invocation_print (invocation, "%.*s", (int) g_bytes_get_size (csv),
                           (const char *) g_bytes_get_data (csv, NULL));
  loam_invocation_end (invocation, error);
}

static void
show (LoamInvocation *invocation, LoamView *view)
{
  if (loam_arguments_has (invocation->arguments, "--csv")) {
    if (!report_failed_render (invocation, view))
      show_table (invocation, view);
    return;
  }
  print_view (invocation, view);
  if (loam_world_card_waits (invocation->runtime->world,
                             loam_arguments_get_number (invocation->arguments, "ID")))
    loam_invocation_tell (invocation,
                          "This is a preview: the card waits for trust. See “loam trust”.");
  if (!report_failed_render (invocation, view))
    loam_invocation_finish (invocation, LOAM_EXIT_DONE);
}

void
loam_show_past_card (LoamInvocation *invocation, guint64 entry)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamCard) card = loam_runtime_look_back (
      invocation->runtime, loam_arguments_get_number (invocation->arguments, "ID"), entry, &error);

  if (card)
    show (invocation, card->view);
  else
    loam_invocation_end (invocation, error);
}

static void
run_show (LoamInvocation *invocation)
{
  gint64 entry = loam_arguments_get_number (invocation->arguments, "--before");

  if (entry == 0) {
    require_card_then (invocation, show);
  } else if (loam_arguments_has (invocation->arguments, "--csv")) {
    loam_invocation_refuse (invocation, LOAM_EXIT_USAGE,
                            "--csv does not go with --before. Make a copy with "
                            "“loam restore”, and show that.");
  } else {
    loam_show_past_card (invocation, entry);
  }
}

const LoamCommand loam_show_command = {
  "show",
  "Print what a card shows, once its loads have finished",
  (const LoamParameter[]){
      { "--json", LOAM_VALUE_NONE, NULL, "As a JSON tree, not an outline" },
      { "--csv", LOAM_VALUE_NONE, NULL, "Only its table, with every row, as CSV" },
      { "--nth", LOAM_VALUE_NUMBER, "N", "For --csv: which of several tables, from 1" },
      { "--before", LOAM_VALUE_NUMBER, "ACTION",
        "As it was just before that action; no load runs" },
      { "ID", LOAM_VALUE_NUMBER, NULL, "The card, as “loam cards” lists it" },
      { NULL },
  },
  LOAM_ACCESS_READ,
  run_show,
};

/* ---- press ---- */

static void
show_after_press (LoamInvocation *invocation, LoamView *view)
{
  g_autoptr (GArray) cards = loam_arguments_get_numbers (invocation->arguments, "ID");

  print_view (invocation, view);
  loam_invocation_measure (invocation, cards);
  loam_invocation_finish (invocation, LOAM_EXIT_DONE);
}

static void
on_handled (LoamJob *job, gpointer data)
{
  LoamInvocation *invocation = data;
  g_autofree char *refusal =
      loam_failure_dup_refusal (invocation->runtime->world, loam_job_get_failure (job));

  if (refusal)
    loam_invocation_refuse (invocation, LOAM_EXIT_FAILED, "%s", refusal);
  else if (loam_job_get_failure (job))
    loam_invocation_fail_job (invocation, job);
  else if (loam_world_get_card (invocation->runtime->world, loam_job_get_options (job)->card, NULL))
    when_loaded (invocation, show_after_press);
  else
    loam_invocation_finish (invocation, LOAM_EXIT_DONE);
}

static LoamJob *
new_press_job (LoamInvocation *invocation, LoamView *view, GError **error)
{
  const LoamArguments *arguments = invocation->arguments;
  gint64 id = loam_arguments_get_number (arguments, "ID");
  gint64 nth = loam_arguments_get_number (arguments, "--nth");
  g_autoptr (LoamViewEvent) event =
      loam_view_press (view, loam_arguments_get (arguments, "LABEL"), MIN (nth, G_MAXINT),
                       loam_arguments_get (arguments, "VALUE"), error);

  if (!event)
    return NULL;

  g_autoptr (LoamAction) action = loam_view_event_get_weight (event) != LOAM_EVENT_QUIET
                                      ? loam_action_new (invocation->actor, "")
                                      : NULL;

  return loam_views_new_event_job (invocation->runtime->views, id, event, action, error);
}

static void
press (LoamInvocation *invocation, LoamView *view)
{
  g_autoptr (GError) error = NULL;

  if (report_failed_render (invocation, view))
    return;

  g_autoptr (LoamJob) job = new_press_job (invocation, view, &error);

  if (!job) {
    if (g_error_matches (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_NOT_FOUND)
        && loam_world_get_flags (invocation->runtime->world) & LOAM_WORLD_SAFE)
      g_prefix_error_literal (&error, "In safe mode, only Loam's own kinds of card run. ");
    loam_invocation_end (invocation, error);
    return;
  }
  loam_job_set_time_limit (job, LOAM_PATIENCE_SECONDS * G_TIME_SPAN_SECOND);
  loam_invocation_start_job (invocation, job, on_handled, invocation);
}

static void
run_press (LoamInvocation *invocation)
{
  require_card_then (invocation, press);
}

const LoamCommand loam_press_command = {
  "press",
  "Use one of a card's controls, and print the card",
  (const LoamParameter[]){
      { "--nth", LOAM_VALUE_NUMBER, "N", "Which of several with that label, from 1" },
      { "ID", LOAM_VALUE_NUMBER, NULL, "The card, as “loam cards” lists it" },
      { "LABEL", LOAM_VALUE_TEXT, NULL, "The control, as “loam show” prints it" },
      { "VALUE", LOAM_VALUE_TEXT, NULL, "What to enter; for a form, a JSON object",
        LOAM_PARAMETER_OPTIONAL },
      { NULL },
  },
  LOAM_ACCESS_WRITE,
  run_press,
  .needs_world = TRUE,
};
