/* The commands of loam-clipboard.h, laid out as in commands.c. */
#include "loam-clipboard.h"
#include "session/session-private.h"
#include "session/temporary-path.h"
#include "view/outline.h"
#include "world/clip.h"
#include "world/edits.h"
#include "world/groups.h"
#include "world/outgoing.h"
#include "world/titles.h"

#include <glib/gi18n.h>

/* What is on the clipboard: a token by which a session knows its own clip, the clip's area, why the
 * cards cannot leave their world if that is so, and else their card file. */
#define PAYLOAD_TYPE "(s(dddd)say)"
#define PAYLOAD_FORMAT "(s(dddd)s@ay)"

/* The time for reading the cards' text. After that, a card gives only its title. */
#define READING_TIME G_TIME_SPAN_SECOND

void
loam_copied_free (LoamCopied *copied)
{
  g_bytes_unref (copied->cards);
  g_free (copied->text);
  g_free (copied);
}

void
worker_drop_clip (Worker *worker)
{
  g_clear_pointer (&worker->clip, loam_clip_free);
  g_clear_pointer (&worker->clip_token, g_free);
}

static GBytes *
pack_cards (LoamWorld *world, GArray *cards, GError **error)
{
  g_autoptr (LoamOutgoing) outgoing = loam_outgoing_new (world, cards, TRUE, error);
  g_autoptr (TemporaryPath) path = outgoing ? temporary_path_new ("Clipboard", error) : NULL;
  g_autoptr (GFile) file = path ? g_file_new_for_path (path) : NULL;

  return file && loam_outgoing_share (outgoing, path, error)
             ? g_file_load_bytes (file, NULL, NULL, error)
             : NULL;
}

/* ---- Text for other programs ---- */

static char *
read_shown_words (Worker *worker, gint64 card)
{
  g_autoptr (LoamView) view = loam_views_render (worker->runtime->views, card);

  return view ? loam_view_to_plain_text (view) : NULL;
}

/* A note that the user wrote begins with its title. */
static char *
read_note (LoamWorld *world, gint64 card)
{
  g_autofree char *question = st_string_dup (loam_world_get_slot (world, card, "question"));
  g_autofree char *answer = st_string_dup (loam_world_get_slot (world, card, "answer"));
  const char *name = loam_world_card_name (world, card);
  const char *heading = name ? name : question;

  return heading && *heading != '\0' ? g_strjoin ("\n", heading, answer, NULL)
                                     : g_strdup (answer ? answer : "");
}

static char *
read_card (Worker *worker, gint64 card)
{
  LoamWorld *world = worker->runtime->world;

  if (loam_world_card_is (world, card, LOAM_CARD_NOTE))
    return read_note (world, card);

  g_autofree char *title = loam_world_card_title (world, card);
  g_autofree char *words = NULL;
  gboolean is_fact = loam_world_card_is (world, card, LOAM_CARD_FACT);

  if (is_fact)
    words = loam_world_get_text (world, loam_world_get_object (world, card), "bodyText");
  else if (!loam_world_card_is (world, card, LOAM_CARD_GROUP))
    words = read_shown_words (worker, card);
  return g_strchomp (g_strjoin (is_fact ? ": " : "\n", title, words, NULL));
}

static char *
read_cards (Worker *worker, GArray *cards)
{
  LoamWorld *world = worker->runtime->world;
  gint64 until = g_get_monotonic_time () + READING_TIME;
  GString *text = g_string_new (NULL);

  loam_world_begin_trial (world);
  for (guint i = 0; i < cards->len; i++) {
    gint64 card = g_array_index (cards, gint64, i);
    g_autofree char *words = g_get_monotonic_time () < until
                                 ? read_card (worker, card)
                                 : loam_world_card_default_title (world, card);

    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", words);
  }
  loam_world_end_trial (world);
  return g_string_free (text, FALSE);
}

/* ---- Cutting and copying ---- */

static char *
summarize (LoamWorld *world, GArray *all, gboolean is_cut)
{
  g_autoptr (GArray) cards = loam_world_without_members (world, all);
  guint count = cards->len;

  if (count != 1)
    return g_strdup_printf (is_cut ? ngettext ("Cut %u card", "Cut %u cards", count)
                                   : ngettext ("Pasted %u card", "Pasted %u cards", count),
                            count);

  g_autofree char *title = loam_world_card_title (world, g_array_index (cards, gint64, 0));

  return g_strdup_printf (is_cut ? _ ("Cut ‘%s’") : _ ("Pasted ‘%s’"), title);
}

/* Cards that cannot leave their world, as while they wait for trust, can still be moved in it. */
static GBytes *
new_payload (LoamWorld *world, GArray *cards, const char *token, LoamRect area)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) packed = pack_cards (world, cards, &error);
  g_autoptr (GVariant) payload = g_variant_ref_sink (g_variant_new (
      PAYLOAD_FORMAT, token, area.x, area.y, area.width, area.height, packed ? "" : error->message,
      packed ? g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, packed, TRUE)
             : g_variant_new_bytestring ("")));

  return g_variant_get_data_as_bytes (payload);
}

static gboolean
cut_cards (Worker *worker, GArray *cards, GError **error)
{
  LoamWorld *world = worker->runtime->world;
  g_autofree char *summary = summarize (world, cards, TRUE);
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, summary);

  if (!loam_world_delete_cards (world, action, cards, error))
    return FALSE;
  worker_toast_readers (worker, summary, cards, action);
  return TRUE;
}

QUESTION (copy_cards, loam_copied_free, GArray *cards, gboolean cut)
{
  g_autoptr (GArray) cards = loam_world_with_members (world, args->cards);

  /* An export of no cards would be one of the whole world. */
  if (!loam_world_require_card (world, cards->len > 0 ? g_array_index (cards, gint64, 0) : 0, NULL,
                                error))
    return NULL;
  worker_drop_clip (worker);
  worker->clip = loam_clip_new (world, cards, args->cut);
  worker->clip_token = g_uuid_string_random ();

  g_autoptr (LoamCopied) copied = g_new (LoamCopied, 1);

  copied->cards = new_payload (world, cards, worker->clip_token, loam_clip_get_area (worker->clip));
  copied->text = read_cards (worker, cards);
  return !args->cut || cut_cards (worker, cards, error) ? g_steal_pointer (&copied) : NULL;
}

void
loam_session_copy (LoamSession *session, const gint64 *cards, guint n_cards, gboolean cut,
                   GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, copy_cards, PAUSE_REFUSES, callback, data,
       .cards = arg_cards (session, cards, n_cards), .cut = cut);
}

/* ---- Pasting ---- */

/* Any program can offer these bytes, and GVariant reads damaged ones as empty values. */
static GArray *
paste_payload (Worker *worker, LoamAction *action, GBytes *bytes, const LoamRect *place,
               LoamImported *pasted, GError **error)
{
  LoamWorld *world = worker->runtime->world;
  g_autoptr (GVariant) payload =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (PAYLOAD_TYPE), bytes, FALSE));
  g_autofree char *token = NULL, *refusal = NULL;
  g_autoptr (GVariant) packed = NULL;
  g_autoptr (TemporaryPath) path = NULL;
  LoamRect area;

  g_variant_get (payload, PAYLOAD_FORMAT, &token, &area.x, &area.y, &area.width, &area.height,
                 &refusal, &packed);
  if (g_strcmp0 (token, worker->clip_token) == 0 && loam_world_can_paste (world, worker->clip))
    return loam_world_paste (world, action, worker->clip, place, error);
  if (*refusal != '\0')
    return loam_fail_null (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                           _ ("These cards could not leave their world. %s"), refusal);
  path = temporary_path_new ("Clipboard", error);
  if (!path
      || !g_file_set_contents_full (path, g_variant_get_data (packed),
                                    (gssize) g_variant_get_size (packed), G_FILE_SET_CONTENTS_NONE,
                                    0600, error))
    return NULL;

  GArray *cards = loam_world_paste_file (world, action, path, &area, place, pasted, error);

  temporary_path_hide (path, error);
  return cards;
}

QUESTION (paste_cards, loam_import_result_free, GBytes *bytes, const LoamRect *place)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, _ ("Paste cards"));
  g_auto (LoamImported) imported = { 0 };
  g_autoptr (GArray) cards =
      paste_payload (worker, action, args->bytes, args->place, &imported, error);

  if (!cards)
    return NULL;
  if (cards->len > 0) {
    g_autofree char *summary = summarize (world, cards, FALSE);

    loam_action_set_summary (action, summary);
    loam_world_finish_turn (world, action, NULL);
  }
  loam_presenter_flush (worker->presenter);

  LoamImportResult result = { g_array_ref (imported.cards ? imported.cards : cards),
                              loam_world_without_members (world, cards),
                              imported.notes ? g_ptr_array_ref (imported.notes)
                                             : g_ptr_array_new () };

  return g_memdup2 (&result, sizeof result);
}

void
loam_session_paste (LoamSession *session, GBytes *cards, const LoamRect *place,
                    GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, paste_cards, PAUSE_REFUSES, callback, data,
       .bytes = ARG_REF (session, g_bytes, cards), .place = arg_rect (session, place));
}
