#include "agent/request-log.h"

#include "base/text.h"
#include "loam-ids.h"

#include <string.h>

#define MAX_REQUESTS 200
#define TRANSCRIPTS_ROOM (16 * 1024 * 1024)
#define MAX_TEXT_LENGTH 16000
#define MAX_ANSWER_LENGTH 1000
#define MAX_CARDS 12

static LoamRecord *
add_record (GPtrArray *records, LoamRecord *record)
{
  loam_record_set_quiet (record);
  g_ptr_array_add (records, record);
  return record;
}

static void
set_clipped (LoamRecord *record, const char *field, const char *text, gsize most)
{
  g_autoptr (GString) clipped = g_string_new (NULL);

  loam_text_append_clipped (clipped, text, most);
  loam_record_set_text (record, field, clipped->str);
}

static void
fill_request (LoamRecord *record, const LoamRequest *request, const LoamOutcome *outcome)
{
  g_autoptr (GString) cards = g_string_new (NULL);

  for (guint i = 0; i < MIN (outcome->cards->len, MAX_CARDS); i++)
    g_string_append_printf (cards, "%s%" G_GINT64_FORMAT, i > 0 ? " " : "",
                            g_array_index (outcome->cards, gint64, i));
  set_clipped (record, "text", request->text, MAX_TEXT_LENGTH);
  set_clipped (record, "answer", outcome->answer, MAX_ANSWER_LENGTH);
  loam_record_set_text (record, "status", loam_request_status_name (outcome->status));
  loam_record_set_text (record, "cards", cards->str);
  loam_record_set_int (record, "note", outcome->note);
}

/* Deletes the oldest requests until the rest and the new one fit both limits. */
static void
drop_old_requests (LoamStore *store, GPtrArray *records, gint64 size)
{
  g_autoptr (GPtrArray) old = loam_store_read_records (store, LOAM_RECORD_REQUEST, NULL);

  for (guint age = 1; old && age <= old->len; age++) {
    const LoamRecord *record = old->pdata[old->len - age];
    const char *key = loam_record_get_key (record);

    size += loam_record_get_int (record, "size", 0);
    if (age >= MAX_REQUESTS || size > TRANSCRIPTS_ROOM) {
      add_record (records, loam_record_new_removed (LOAM_RECORD_REQUEST, key));
      add_record (records, loam_record_new_removed (LOAM_RECORD_TRANSCRIPT, key));
    }
  }
}

gboolean
loam_request_log_add (LoamStore *store, LoamAction *action, const LoamRequest *request,
                      const LoamOutcome *outcome, const char *transcript, GError **error)
{
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  g_autofree char *key = NULL;
  LoamRecord *record;

  loam_action_keep (action);
  if (!loam_store_commit (store, action, NULL, error))
    return FALSE;
  key = g_strdup_printf ("%" G_GUINT64_FORMAT, loam_action_get_id (action));
  drop_old_requests (store, records, strlen (transcript));

  record = add_record (records, loam_record_new (LOAM_RECORD_REQUEST, key));
  fill_request (record, request, outcome);
  loam_record_set_int (record, "size", strlen (transcript));
  record = add_record (records, loam_record_new (LOAM_RECORD_TRANSCRIPT, key));
  loam_record_set_text (record, "text", transcript);
  return loam_store_commit (store, NULL, records, error);
}

static void
clear_request (gpointer data)
{
  LoamLoggedRequest *request = data;

  g_free (request->text);
  g_free (request->answer);
  g_array_unref (request->cards);
}

static char *
read_text (const LoamRecord *record, const char *field)
{
  const char *text = loam_record_get_text (record, field);

  return g_utf8_make_valid (text ? text : "", -1);
}

static LoamLoggedRequest
read_request (const LoamRecord *record)
{
  g_autofree char *status = read_text (record, "status");
  g_autofree char *cards = read_text (record, "cards");
  g_auto (GStrv) ids = g_strsplit (cards, " ", MAX_CARDS);
  LoamLoggedRequest request = {
    .action = g_ascii_strtoull (loam_record_get_key (record), NULL, 10),
    .text = read_text (record, "text"),
    .status = g_intern_string (status),
    .answer = read_text (record, "answer"),
    .note = loam_record_get_int (record, "note", 0),
    .cards = loam_ids_new (),
  };

  for (char **each = ids; *each; each++) {
    gint64 id = g_ascii_strtoll (*each, NULL, 10);

    g_array_append_val (request.cards, id);
  }
  return request;
}

GArray *
loam_request_log_list (LoamStore *store, guint most)
{
  g_autoptr (GPtrArray) records = loam_store_read_records (store, LOAM_RECORD_REQUEST, NULL);
  GArray *requests = loam_array_new (sizeof (LoamLoggedRequest), clear_request);

  for (guint age = 1; records && age <= MIN (records->len, most); age++) {
    LoamLoggedRequest request = read_request (records->pdata[records->len - age]);

    g_array_append_val (requests, request);
  }
  return requests;
}

char *
loam_request_log_get_transcript (LoamStore *store, gint64 action, GError **error)
{
  g_autofree char *key = g_strdup_printf ("%" G_GINT64_FORMAT, action);
  g_autoptr (LoamRecord) record = loam_store_read_record (store, LOAM_RECORD_TRANSCRIPT, key, NULL);

  if (record)
    return read_text (record, "text");
  return loam_fail_null (
      error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_INVALID,
      "The request log has nothing for this action. It keeps only the latest requests.");
}
