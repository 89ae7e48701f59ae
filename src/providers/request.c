#include "loam-request.h"

#include "base/json.h"
#include "loam-ids.h"
#include "loam-removals.h"

G_DEFINE_QUARK (loam_request_error, loam_request_error)

LoamRequest *
loam_request_new (const char *text)
{
  LoamRequest *request = g_atomic_rc_box_new0 (LoamRequest);

  request->text = g_utf8_make_valid (text, -1);
  request->selection = loam_ids_new ();
  return request;
}

LoamRequest *
loam_request_ref (LoamRequest *request)
{
  return g_atomic_rc_box_acquire (request);
}

static void
clear_request (gpointer data)
{
  LoamRequest *request = data;

  g_free (request->text);
  g_array_unref (request->selection);
  g_free (request->profile);
  g_free (request->provider);
  g_free (request->model);
  g_free (request->base_url);
}

void
loam_request_unref (LoamRequest *request)
{
  g_atomic_rc_box_release_full (request, clear_request);
}

LoamProgress *
loam_progress_new (LoamProgressKind kind, const char *text)
{
  LoamProgress *progress = g_atomic_rc_box_new0 (LoamProgress);

  progress->kind = kind;
  progress->text = g_utf8_make_valid (text, -1);
  return progress;
}

LoamProgress *
loam_progress_ref (LoamProgress *progress)
{
  return g_atomic_rc_box_acquire (progress);
}

static void
clear_progress (gpointer data)
{
  g_free (((LoamProgress *) data)->text);
}

void
loam_progress_unref (LoamProgress *progress)
{
  g_atomic_rc_box_release_full (progress, clear_progress);
}

const char *
loam_request_status_name (LoamRequestStatus status)
{
  static const char *const names[] = {
    [LOAM_REQUEST_DONE] = "done",
    [LOAM_REQUEST_FAILED] = "failed",
    [LOAM_REQUEST_CANCELLED] = "cancelled",
  };

  return names[status];
}

static void
removed_free (gpointer removed)
{
  g_free (((LoamRemoved *) removed)->text);
  g_free (removed);
}

GPtrArray *
loam_removed_array_new (void)
{
  return g_ptr_array_new_with_free_func (removed_free);
}

void
loam_removed_array_add (GPtrArray *array, gint64 action, gint64 card, const char *text)
{
  LoamRemoved removed = { action, card, g_utf8_make_valid (text, -1) };

  g_ptr_array_add (array, g_memdup2 (&removed, sizeof removed));
}

LoamOutcome *
loam_outcome_new (void)
{
  LoamOutcome *outcome = g_atomic_rc_box_new0 (LoamOutcome);

  outcome->answer = g_strdup ("");
  outcome->cards = loam_ids_new ();
  outcome->removed = loam_removed_array_new ();
  return outcome;
}

LoamOutcome *
loam_outcome_ref (LoamOutcome *outcome)
{
  return g_atomic_rc_box_acquire (outcome);
}

static void
clear_outcome (gpointer data)
{
  LoamOutcome *outcome = data;

  g_free (outcome->answer);
  g_clear_error (&outcome->error);
  g_array_unref (outcome->cards);
  g_ptr_array_unref (outcome->removed);
}

void
loam_outcome_unref (LoamOutcome *outcome)
{
  g_atomic_rc_box_release_full (outcome, clear_outcome);
}

char *
loam_outcome_to_json (const LoamOutcome *outcome)
{
  GString *out = g_string_new (NULL);

  loam_json_append (out, "{'status':%s,'answer':%s,'model_calls':%i",
                    loam_request_status_name (outcome->status), outcome->answer,
                    (gint64) outcome->model_calls);
  loam_json_append (out, ",'usage':{'input':%i,'output':%i,'cached':%i},'cards':[",
                    outcome->usage.input, outcome->usage.output, outcome->usage.cached);
  for (guint i = 0; i < outcome->cards->len; i++)
    loam_json_append (out, "%,%i", g_array_index (outcome->cards, gint64, i));
  loam_json_append (out, "],'removed':[");
  for (guint i = 0; i < outcome->removed->len; i++) {
    const LoamRemoved *removed = outcome->removed->pdata[i];

    loam_json_append (out, removed->card != 0 ? "%,{'card':%i" : "%,{'card':null", removed->card);
    loam_json_append (out, ",'text':%s}", removed->text);
  }
  loam_json_append (out, outcome->action != 0 ? "],'action':%i" : "],'action':null",
                    outcome->action);
  if (outcome->error)
    loam_json_append (out, ",'error':%s", outcome->error->message);
  loam_json_append (out, "}");
  return g_string_free (out, FALSE);
}
