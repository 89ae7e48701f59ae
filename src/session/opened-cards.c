/* Keeps opened cards rendered, and remembers their windows, each in a setting of the world. */
#include "loam-opened.h"
#include "session/session-private.h"

#define KEY_PREFIX "window."

/* A setting may have come from a damaged or hand-written export. */
#define MIN_SIDE 100
#define MAX_SIDE 8192

COMMAND (set_opened, GArray *cards)
{
  loam_presenter_set_opened (worker->presenter, args->cards);
}

void
loam_session_set_opened (LoamSession *session, const gint64 *cards, guint n_cards)
{
  POST (session, set_opened, PAUSE_DELAYS, .cards = arg_cards (session, cards, n_cards));
}

static char *
key_for (gint64 card)
{
  return g_strdup_printf (KEY_PREFIX "%" G_GINT64_FORMAT, card);
}

/* Takes the record. As for the camera, the next real change reports a failure to save. */
static void
save (LoamWorld *world, LoamRecord *record)
{
  g_autoptr (GPtrArray) records = loam_record_array_new ();

  g_ptr_array_add (records, record);
  loam_store_commit (loam_world_get_store (world), NULL, records, NULL);
}

COMMAND (remember_window, LoamWindowState state)
{
  g_autofree char *key = key_for (args->state.card);
  LoamRecord *record = loam_record_new (LOAM_RECORD_SETTING, key);

  loam_record_set_int (record, "width", args->state.width);
  loam_record_set_int (record, "height", args->state.height);
  loam_record_set_boolean (record, "maximized", args->state.is_maximized);
  save (world, record);
}

void
loam_session_remember_window (LoamSession *session, const LoamWindowState *state)
{
  POST (session, remember_window, PAUSE_DELAYS, .state = *state);
}

COMMAND (forget_window, gint64 card)
{
  g_autofree char *key = key_for (args->card);

  save (world, loam_record_new_removed (LOAM_RECORD_SETTING, key));
}

void
loam_session_forget_window (LoamSession *session, gint64 card)
{
  POST (session, forget_window, PAUSE_DELAYS, .card = card);
}

static int
read_side (const LoamRecord *record, const char *field)
{
  gint64 side = loam_record_get_int (record, field, 0);

  return (int) CLAMP (side, MIN_SIDE, MAX_SIDE);
}

static gboolean
read_state (const LoamRecord *record, LoamWindowState *state)
{
  const char *key = loam_record_get_key (record);

  if (!g_str_has_prefix (key, KEY_PREFIX))
    return FALSE;
  state->card = g_ascii_strtoll (key + strlen (KEY_PREFIX), NULL, 10);
  state->width = read_side (record, "width");
  state->height = read_side (record, "height");
  state->is_maximized = loam_record_get_boolean (record, "maximized", FALSE);
  return TRUE;
}

QUESTION (list_windows, g_array_unref)
{
  g_autoptr (GPtrArray) records =
      loam_store_read_records (loam_world_get_store (world), LOAM_RECORD_SETTING, error);
  GArray *states = records ? g_array_new (FALSE, FALSE, sizeof (LoamWindowState)) : NULL;
  LoamWindowState state;

  for (guint i = 0; records && i < records->len && states->len < LOAM_MAX_CARD_WINDOWS; i++)
    if (read_state (records->pdata[i], &state) && loam_world_get_card (world, state.card, NULL))
      g_array_append_val (states, state);
  return states;
}

void
loam_session_list_windows (LoamSession *session, GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, list_windows, PAUSE_ALLOWS, callback, data);
}
