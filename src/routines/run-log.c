#include "routines/run-log.h"

#include "loam-text.h"

#define RECORD_LOG "runLog"
#define RECORD_RUN "run"

#define MAX_TEXT_CHARS 2000
#define MAX_HOSTS 12

/* A record may come from an export that someone edited. This is beyond any time or count, and small
 * enough to calculate with, also in microseconds. */
#define LARGEST_NUMBER (G_GINT64_CONSTANT (1) << 40)

static const char *const outcome_names[] = {
  [LOAM_RUN_SUCCEEDED] = "succeeded",
  [LOAM_RUN_FAILED] = "failed",
  [LOAM_RUN_MISSED] = "missed",
  [LOAM_RUN_INTERRUPTED] = "interrupted",
};

const char *
loam_run_outcome_name (LoamRunOutcome outcome)
{
  return outcome_names[outcome];
}

static char *
log_key (gint64 card)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT "/log", card);
}

/* The entries make a ring, so that a run writes only its own. */
static char *
entry_key (gint64 card, gint64 number)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT "/%d", card, (int) (number % LOAM_MAX_RUNS));
}

static gint64
read_number (const LoamRecord *record, const char *field)
{
  return CLAMP (loam_record_get_int (record, field, 0), 0, LARGEST_NUMBER);
}

LoamRunLog
loam_run_log_read (LoamStore *store, gint64 card)
{
  g_autofree char *key = log_key (card);
  g_autoptr (LoamRecord) record = loam_store_read_record (store, RECORD_LOG, key, NULL);

  if (!record)
    return (LoamRunLog){ .card = card };
  return (LoamRunLog){
    .card = card,
    .since = read_number (record, "since"),
    .cursor = read_number (record, "cursor"),
    .last_due = read_number (record, "lastDue"),
    .was_simulated = loam_record_get_boolean (record, "simulated", FALSE),
    .cursor_before_jump = read_number (record, "cursorBeforeJump"),
    .is_owed = loam_record_get_boolean (record, "owed", FALSE),
    .n_failures = read_number (record, "failures"),
    .not_before = read_number (record, "notBefore"),
    .has_failed = loam_record_get_boolean (record, "failed", FALSE),
    .retry = { read_number (record, "retryAt"), read_number (record, "tries"),
               read_number (record, "troubleSince"),
               loam_record_get_boolean (record, "offline", FALSE) },
    .started = read_number (record, "started"),
    .was_due = loam_record_get_boolean (record, "wasDue", FALSE),
    .has_sent = loam_record_get_boolean (record, "sent", FALSE),
    .action = read_number (record, "action"),
    .n_entries = read_number (record, "entries"),
    .hosts = g_strdup (loam_record_get_text (record, "hosts")),
  };
}

void
loam_run_log_clear (LoamRunLog *log)
{
  g_clear_pointer (&log->hosts, g_free);
}

static LoamRecord *
log_record (const LoamRunLog *log)
{
  g_autofree char *key = log_key (log->card);
  LoamRecord *record = loam_record_new (RECORD_LOG, key);

  loam_record_set_int (record, "since", log->since);
  loam_record_set_int (record, "cursor", log->cursor);
  loam_record_set_int (record, "lastDue", log->last_due);
  loam_record_set_boolean (record, "owed", log->is_owed);
  loam_record_set_int (record, "failures", log->n_failures);
  loam_record_set_int (record, "notBefore", log->not_before);
  loam_record_set_boolean (record, "failed", log->has_failed);
  loam_record_set_int (record, "entries", log->n_entries);
  loam_record_set_text (record, "hosts", log->hosts);
  if (log->cursor_before_jump != 0)
    loam_record_set_int (record, "cursorBeforeJump", log->cursor_before_jump);
  if (log->was_simulated)
    loam_record_set_boolean (record, "simulated", TRUE);
  if (log->retry.since != 0) {
    loam_record_set_int (record, "retryAt", log->retry.at);
    loam_record_set_int (record, "tries", log->retry.n_tries);
    loam_record_set_int (record, "troubleSince", log->retry.since);
    loam_record_set_boolean (record, "offline", log->retry.is_offline);
  }
  if (log->started != 0) {
    loam_record_set_int (record, "started", log->started);
    loam_record_set_boolean (record, "wasDue", log->was_due);
    loam_record_set_boolean (record, "sent", log->has_sent);
    loam_record_set_int (record, "action", log->action);
  }
  return record;
}

static LoamRecord *
entry_record (gint64 card, gint64 number, const LoamRunEntry *entry)
{
  g_autofree char *key = entry_key (card, number);
  g_autofree char *text = loam_text_start (entry->text, MAX_TEXT_CHARS);
  LoamRecord *record = loam_record_new (RECORD_RUN, key);

  loam_record_set_int (record, "time", entry->time);
  loam_record_set_int (record, "milliseconds", entry->milliseconds);
  loam_record_set_text (record, "outcome", outcome_names[entry->outcome]);
  loam_record_set_text (record, "text", text);
  return record;
}

gboolean
loam_run_log_save (LoamRunLog *log, LoamStore *store, const LoamRunEntry *entry)
{
  g_autoptr (GPtrArray) records = loam_record_array_new ();

  if (entry)
    g_ptr_array_add (records, entry_record (log->card, log->n_entries++, entry));
  g_ptr_array_add (records, log_record (log));
  if (loam_store_commit (store, NULL, records, NULL))
    return TRUE;
  if (entry)
    log->n_entries--;
  return FALSE;
}

gboolean
loam_run_log_add_host (LoamRunLog *log, const char *host)
{
  g_auto (GStrv) known = g_strsplit (log->hosts ? log->hosts : "", " ", -1);

  if (g_strv_contains ((const char *const *) known, host))
    return FALSE;

  GString *hosts = g_string_new (host);

  for (guint i = 0; known[i] && i < MAX_HOSTS - 1; i++)
    g_string_append_printf (hosts, " %s", known[i]);
  loam_take_string (&log->hosts, g_string_free (hosts, FALSE));
  return TRUE;
}

static void
entry_clear (gpointer entry)
{
  g_free (((LoamRunEntry *) entry)->text);
}

static LoamRunEntry
read_entry (const LoamRecord *record)
{
  const char *text = loam_record_get_text (record, "text");
  LoamRunEntry entry = { read_number (record, "time"), read_number (record, "milliseconds"),
                         LOAM_RUN_INTERRUPTED, g_strdup (text ? text : "") };

  for (gsize i = 0; i < G_N_ELEMENTS (outcome_names); i++)
    if (g_strcmp0 (loam_record_get_text (record, "outcome"), outcome_names[i]) == 0)
      entry.outcome = (LoamRunOutcome) i;
  return entry;
}

GArray *
loam_run_log_list (const LoamRunLog *log, LoamStore *store, gint64 most)
{
  GArray *entries = loam_array_new (sizeof (LoamRunEntry), entry_clear);

  for (gint64 i = MAX (log->n_entries - CLAMP (most, 0, LOAM_MAX_RUNS), 0); i < log->n_entries;
       i++) {
    g_autofree char *key = entry_key (log->card, i);
    g_autoptr (LoamRecord) record = loam_store_read_record (store, RECORD_RUN, key, NULL);

    if (record) {
      LoamRunEntry entry = read_entry (record);

      g_array_append_val (entries, entry);
    }
  }
  return entries;
}
