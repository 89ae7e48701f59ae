#include "agent/loop.h"

#include "agent/context.h"
#include "agent/lingering.h"
#include "agent/request-log.h"
#include "agent/tools.h"
#include "agent/transcript.h"
#include "base/text.h"
#include "providers/client.h"
#include "providers/profiles.h"
#include "view/views.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#define MAX_ROUNDS 30
#define WARNING_ROUNDS 5 /* The model is told when this few are left. */
#define MAX_SUMMARY_LENGTH 200

typedef struct {
  LoamWorld *world;
  LoamRequest *request;
  LoamProgressFunc progress;
  LoamOutcomeFunc done;
  gpointer data;

  LoamToolState *state;
  LoamClient *client;
  LoamConversation *conversation;
  LoamOutcome *outcome;
  LoamMessage *reply; /* The conversation's last, while its calls are being run. */
  guint next_call;
  guint n_cut_off;
  guint n_malformed;
} Loop;

static void ask_model (Loop *loop);

static void
show (LoamProgressKind kind, const char *text, gpointer data)
{
  Loop *loop = data;
  g_autoptr (LoamProgress) progress = NULL;

  if (!loop->progress)
    return;
  progress = loam_progress_new (kind, text);
  progress->model_calls = loop->outcome->model_calls;
  progress->usage = loam_client_get_usage (loop->client);
  loop->progress (progress, loop->data);
}

/* ---- Ending ---- */

static void
make_note (Loop *loop)
{
  StVm *vm = loam_world_get_vm (loop->world);
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND,
                             .action = loop->state->action,
                             .selection = loop->request->selection };
  gboolean is_reply = loam_world_card_is (loop->world, loop->request->reply_to, LOAM_CARD_NOTE);
  StValue args[] = { st_string_new (vm, loop->request->text, -1),
                     st_string_new (vm, loop->outcome->answer, -1),
                     loam_world_get_object (loop->world, loop->request->reply_to) };
  g_autoptr (LoamJob) job = NULL;

  /* The answer is in the outcome whether or not the world has room for it. */
  if (args[0] == ST_NONE || args[1] == ST_NONE)
    return;
  job = loam_job_new_class_send (
      loop->world, &options, "AgentNote",
      is_reply ? "question:answer:replyingTo:" : "question:answer:", args, is_reply ? 3 : 2);
  if (!loam_job_run (job))
    return;
  loop->outcome->note = loam_world_find_card (loop->world, loam_job_get_result (job));
  loam_ids_add (loop->state->cards, loop->outcome->note);
  loam_ids_add (loop->state->touched, loop->outcome->note);
}

static void
close_action (Loop *loop)
{
  LoamOutcome *outcome = loop->outcome;
  const GArray *cards = loop->state->cards;
  g_autofree char *transcript = NULL;

  for (guint i = 0; i < cards->len; i++) {
    if (loam_world_get_card (loop->world, g_array_index (cards, gint64, i), NULL))
      g_array_append_val (outcome->cards, g_array_index (cards, gint64, i));
  }
  loam_tool_state_tell_of_removals (loop->state);
  g_ptr_array_unref (outcome->removed);
  outcome->removed = g_ptr_array_ref (loop->state->removed);
  outcome->action = loam_action_get_id (loop->state->action);
  outcome->usage = loam_client_get_usage (loop->client);
  if (!loam_client_has_sent (loop->client)) {
    outcome->model_calls = 0;
    return;
  }
  /* Ignore a failure to log: a full disk has already failed the request's own turns visibly. */
  transcript = loam_transcript_write (loop->client, loop->conversation, outcome);
  /* The log's cards are those that go with the next request. */
  g_autoptr (GArray) touched = loam_ids_new ();
  LoamOutcome logged = *outcome;

  for (guint i = 0; i < outcome->cards->len; i++)
    if (loam_ids_contain (loop->state->touched, g_array_index (outcome->cards, gint64, i)))
      g_array_append_val (touched, g_array_index (outcome->cards, gint64, i));
  logged.cards = touched;
  loam_request_log_add (loam_world_get_store (loop->world), loop->state->action, loop->request,
                        &logged, transcript, NULL);
}

/* Takes the error, which may be NULL. */
static void
finish (Loop *loop, GError *error)
{
  g_autofree Loop *ended = loop;
  g_autoptr (LoamOutcome) outcome = ended->outcome;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    outcome->status = LOAM_REQUEST_CANCELLED;
    g_error_free (error);
  } else if (error) {
    outcome->status = LOAM_REQUEST_FAILED;
    outcome->error = error;
  }
  if (ended->state) {
    loam_views_set_request (loam_views_from_world (ended->world), NULL, NULL);
    close_action (ended);
  }
  g_clear_pointer (&ended->state, loam_tool_state_retire);
  g_clear_pointer (&ended->client, loam_client_free);
  loam_conversation_free (ended->conversation);
  ended->done (outcome, ended->data);
}

G_GNUC_PRINTF (3, 4)
static void
fail (Loop *loop, LoamRequestError code, const char *format, ...)
{
  GError *error;
  va_list args;

  va_start (args, format);
  error = g_error_new_valist (LOAM_REQUEST_ERROR, code, format, args);
  va_end (args);
  finish (loop, error);
}

static void
conclude (Loop *loop)
{
  gboolean is_visible = loop->state->cards->len > 0 || loop->state->has_rearranged;

  if (*loop->outcome->answer == '\0' && !is_visible
      && loam_action_get_id (loop->state->action) == 0) {
    fail (loop, LOAM_REQUEST_ERROR_PROVIDER, _ ("The model sent an empty reply. Try again."));
    return;
  }
  if (*loop->outcome->answer != '\0' && !is_visible)
    make_note (loop);
  finish (loop, NULL);
}

/* ---- Tools ---- */

static void run_next_call (Loop *loop);

/* The warning goes in a result, because some servers refuse a user's message after one. */
static char *
with_round_warning (const Loop *loop, const char *result)
{
  guint left = MAX_ROUNDS - loop->outcome->model_calls;

  if (left > WARNING_ROUNDS || loop->next_call < loop->reply->calls->len)
    return g_strdup (result);
  if (left == 1)
    return g_strconcat (result,
                        "\nWARNING: that was the last round. Call no more tools; tell the user "
                        "what works and what does not.",
                        NULL);
  return g_strdup_printf ("%s\nWARNING: only %u more %s can call tools. Finish up.", result,
                          left - 1, left == 2 ? "round" : "rounds");
}

static void
on_tool_done (const char *text, gboolean failed, gpointer data)
{
  Loop *loop = data;
  LoamToolCall *call = loop->reply->calls->pdata[loop->next_call++];

  call->result = with_round_warning (loop, text);
  call->failed = failed;
  show (LOAM_PROGRESS_RESULT, call->result, loop);
  run_next_call (loop);
}

static void
run_next_call (Loop *loop)
{
  const LoamToolCall *call;

  if (loop->next_call == loop->reply->calls->len) {
    ask_model (loop);
    return;
  }
  call = loop->reply->calls->pdata[loop->next_call];
  show (LOAM_PROGRESS_STEP, loam_tool_get_step (call->name), loop);
  loam_tool_run (loop->state, call->name, call->arguments->str, on_tool_done, loop);
}

/* ---- Replies ---- */

/* An unusable reply is replaced by a placeholder, so that the roles keep alternating. */
static void
ask_again (Loop *loop, const char *stand_in, const char *advice)
{
  show (LOAM_PROGRESS_DISCARD, "", loop);
  loam_conversation_add (loop->conversation, loam_message_new (TRUE, stand_in));
  loam_conversation_add (loop->conversation, loam_message_new (FALSE, advice));
  ask_model (loop);
}

static void
keep_answer (Loop *loop, const LoamMessage *reply)
{
  g_autofree char *text = g_strstrip (g_strdup (reply->text->str));

  if (*text == '\0')
    return;
  g_free (loop->outcome->answer);
  loop->outcome->answer =
      reply->stop == LOAM_STOP_CUT_OFF
          ? g_strconcat (text, "\n\n", _ ("(The reply was cut off here.)"), NULL)
          : g_steal_pointer (&text);
}

static void
refuse (Loop *loop, const LoamMessage *reply)
{
  g_autoptr (GString) reason = g_string_new (NULL);

  if (reply->explanation) {
    g_string_append (reason, " (");
    loam_text_append_line (reason, reply->explanation, 600);
    g_string_append (reason, ")");
  }
  show (LOAM_PROGRESS_DISCARD, "", loop);
  fail (loop, LOAM_REQUEST_ERROR_REFUSED,

        /* Translators: %s is a space and the model’s reason in brackets, or nothing. */
        _ ("The model refused this request%s. Reword it, or try another model."), reason->str);
}

/* Answers FALSE if there is nothing wrong with the reply. */
static gboolean
handle_unusable_reply (Loop *loop, const LoamMessage *reply)
{
  gboolean is_cut =
      reply->stop == LOAM_STOP_CUT_OFF && (reply->calls->len > 0 || reply->text->len == 0);
  gboolean is_malformed = reply->stop == LOAM_STOP_MALFORMED
                          || loam_conversation_has_stray_call (loop->conversation, reply);

  if (reply->stop == LOAM_STOP_REFUSED)
    refuse (loop, reply);
  else if (reply->stop == LOAM_STOP_CONTEXT_FULL)
    fail (loop, LOAM_REQUEST_ERROR_TOO_LONG,
          _ ("The model ran out of context. Ask for less at a time, or use a model with a larger "
             "one."));
  else if (is_cut && loop->n_cut_off++ == 0)
    ask_again (loop, "(A reply that was cut off.)",
               "Your reply reached the output limit, so none of it was run. Do the work in several "
               "smaller calls.");
  else if (is_cut)
    fail (loop, LOAM_REQUEST_ERROR_PROVIDER,
          _ ("The model’s reply was cut off at its output limit twice. Ask for less at a time."));
  else if (is_malformed && loop->n_malformed++ == 0)
    ask_again (loop, "(A tool call that could not be read.)",
               "That call was malformed or written as text, so it was not run. Make it again as a "
               "real tool call.");
  else if (is_malformed)
    fail (
        loop, LOAM_REQUEST_ERROR_PROVIDER,
        _ ("The model writes its tool calls as text, or malformed, so Loam cannot run them. Choose "
           "another model, or check that the server has tool calling on for this one."));
  else
    return FALSE;
  return TRUE;
}

static void
fail_out_of_rounds (Loop *loop)
{
  fail (loop, LOAM_REQUEST_ERROR_LIMIT,
        ngettext ("The model had not finished after %d round. What it made is kept; ask it to go "
                  "on, or undo.",
                  "The model had not finished after %d rounds. What it made is kept; ask it to go "
                  "on, or undo.",
                  MAX_ROUNDS),
        MAX_ROUNDS);
}

static void
on_reply (GObject *source, GAsyncResult *result, gpointer data)
{
  Loop *loop = data;
  GError *error = NULL;
  g_autoptr (LoamMessage) reply = loam_client_send_finish (result, &error);

  if (!reply) {
    finish (loop, error);
    return;
  }
  if (handle_unusable_reply (loop, reply))
    return;
  keep_answer (loop, reply);
  loop->reply = reply;
  loop->next_call = 0;
  loam_conversation_add (loop->conversation, g_steal_pointer (&reply));

  if (loop->reply->calls->len == 0 && loop->reply->stop != LOAM_STOP_PAUSED)
    conclude (loop);
  else if (loop->conversation->forbid_calls)
    fail_out_of_rounds (loop);
  else
    run_next_call (loop);
}

/* Answers FALSE, having ended the request, if a limit has been reached. */
static gboolean
check_limits (Loop *loop)
{
  const LoamProfile *profile = loam_client_get_profile (loop->client);
  LoamUsage usage = loam_client_get_usage (loop->client);

  if (loop->outcome->model_calls == MAX_ROUNDS)
    fail_out_of_rounds (loop);
  else if (profile->request_limit > 0 && loam_usage_counted (&usage) >= profile->request_limit)
    fail (loop, LOAM_REQUEST_ERROR_LIMIT,
          ngettext ("This request reached its limit of %" PRId64
                    " token. What it made is kept. Ask the model to go on, or raise the limit in "
                    "Preferences.",
                    "This request reached its limit of %" PRId64
                    " tokens. What it made is kept. Ask the model to go on, or raise the limit in "
                    "Preferences.",
                    profile->request_limit),
          profile->request_limit);
  else if (profile->daily_limit > 0 && loam_profile_tokens_today (profile) >= profile->daily_limit)
    fail (loop, LOAM_REQUEST_ERROR_LIMIT,
          ngettext ("The profile “%s” has reached its daily limit of %" PRId64
                    " token. Raise the limit in Preferences, or ask again tomorrow.",
                    "The profile “%s” has reached its daily limit of %" PRId64
                    " tokens. Raise the limit in Preferences, or ask again tomorrow.",
                    profile->daily_limit),
          profile->name, profile->daily_limit);
  else
    return TRUE;
  return FALSE;
}

static void
ask_model (Loop *loop)
{
  const char *model = loam_client_get_profile (loop->client)->model;
  g_autofree char *step =
      model ? g_strdup_printf (_ ("Asking %s"), model) : g_strdup (_ ("Asking the model"));
  GError *error = NULL;

  if (g_cancellable_set_error_if_cancelled (loop->state->cancellable, &error)) {
    finish (loop, error);
    return;
  }
  if (!check_limits (loop))
    return;
  loop->conversation->forbid_calls = ++loop->outcome->model_calls == MAX_ROUNDS;
  show (LOAM_PROGRESS_STEP, step, loop);
  loam_client_send_async (loop->client, loop->conversation, show, loop->state->cancellable,
                          on_reply, loop);
}

void
loam_loop_start (LoamWorld *world, LoamRequest *request, GCancellable *cancellable,
                 LoamProgressFunc progress, LoamOutcomeFunc done, gpointer data)
{
  Loop *loop = g_new (Loop, 1);
  GError *error = NULL;
  g_autoptr (LoamMessage) message = loam_context_build (world, request, &error);
  g_autoptr (LoamProfile) profile = message ? loam_profile_for_request (request, &error) : NULL;
  g_autoptr (GString) summary = g_string_new (NULL);

  *loop = (Loop){ world, request, progress, done, data };
  loop->outcome = loam_outcome_new ();
  loop->conversation = loam_conversation_new (loam_system_prompt (), loam_tool_specs ());
  loop->client = profile ? loam_client_new (profile, &error) : NULL;
  if (!loop->client) {
    finish (loop, error);
    return;
  }
  loam_text_append_line (summary, request->text, MAX_SUMMARY_LENGTH);
  loop->state = loam_tool_state_new (world, LOAM_ACTOR_REQUEST, summary->str, request->selection,
                                     cancellable);
  loam_views_set_request (loam_views_from_world (world), loop->state->action, request->text);
  loam_tool_state_note_shown (loop->state, message->text->str);
  loam_conversation_add (loop->conversation, g_steal_pointer (&message));
  ask_model (loop);
}
