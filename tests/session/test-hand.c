/* What the user does by hand: notes, names, arrows and the clipboard, against trust and forgetting.
 */
#include "harness.h"
#include "loam-arrows.h"
#include "loam-clipboard.h"
#include "loam-gallery.h"
#include "loam-hand.h"
#include "loam-search.h"

static gpointer
await (GAsyncResult **slot, GError **error)
{
  WAIT_UNTIL (*slot != NULL);

  g_autoptr (GAsyncResult) result = g_steal_pointer (slot);

  return loam_session_finish (result, error);
}

/* Takes the cards. */
static gint64
first_of (GArray *cards)
{
  gint64 first = g_array_index (cards, gint64, 0);

  g_array_unref (cards);
  return first;
}

static gint64
add_note (Window *window, const char *text)
{
  GAsyncResult *result = NULL;

  loam_session_add_note (window->session, text, NULL, keep_result, &result);
  return first_of (await (&result, NULL));
}

static GBytes *
copy (Window *window, const gint64 *cards, guint n_cards, gboolean cut)
{
  GAsyncResult *result = NULL;

  loam_session_copy (window->session, cards, n_cards, cut, keep_result, &result);

  g_autoptr (LoamCopied) copied = await (&result, NULL);

  return g_bytes_ref (copied->cards);
}

/* Answers the first card, or 0. */
static gint64
paste (Window *window, GBytes *cards, GError **error)
{
  GAsyncResult *result = NULL;

  loam_session_paste (window->session, cards, NULL, keep_result, &result);

  g_autoptr (LoamImportResult) pasted = await (&result, error);

  return pasted ? first_of (g_array_ref (pasted->foremost)) : 0;
}

static void
forget (Window *window, gint64 card)
{
  GAsyncResult *result = NULL;

  loam_session_forget (window->session, card, keep_result, &result);
  g_assert_nonnull (await (&result, NULL));
}

static guint
count_rows (Window *window)
{
  g_autoptr (GPtrArray) entries = window_history (window);

  return entries->len;
}

static void
open_with (Window *window, const char *code)
{
  window_prepare (window, code);
  window_open (window, LOAM_SESSION_DEFAULT);
}

/* Closes the world. */
static void
assert_sound (Window *window)
{
  window_close (window);
  g_free (window_run (window, 0, "check", NULL));
}

static gboolean
file_holds (Window *window, const char *word)
{
  g_autofree char *bytes = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (window->path, &bytes, &size, NULL));
  return memmem (bytes, size, word, strlen (word)) != NULL;
}

static void
test_a_cut_card_returns_once_and_is_copied_after_that (Window *window, gconstpointer data)
{
  open_with (window, "Tally summon ring");

  g_autoptr (GBytes) cut = copy (window, IDS (1), TRUE);

  g_assert_cmpint (paste (window, cut, NULL), ==, 1);
  g_assert_cmpint (paste (window, cut, NULL), ==, 2);
  assert_sound (window);

  g_autofree char *counts =
      window_run (window, 0, "eval", "(AgentCanvas current cardsOf: Tally) sum: #count", NULL);

  g_assert_cmpstr (counts, ==, "200\n");
}

static void
test_pasting_gives_no_trust (Window *window, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  open_with (window, "Tally summon");

  g_autoptr (GBytes) foreign = copy (window, IDS (1), FALSE);

  window_open (window, LOAM_SESSION_SCRATCH);

  gint64 card = paste (window, foreign, NULL);
  g_autoptr (GBytes) cut = copy (window, IDS (card), TRUE);

  g_assert_cmpint (paste (window, cut, NULL), ==, card);
  g_assert_nonnull (window_card (window, card)->waiting);
  g_assert_cmpint (paste (window, cut, &error), ==, 0);
  g_assert_nonnull (strstr (error->message, "trust"));
  window_sync (window);
  g_assert_cmpuint (g_hash_table_size (window->cards), ==, 1);
}

static void
test_damaged_cards_are_refused (Window *window, gconstpointer data)
{
  open_with (window, "Tally summon");

  g_autoptr (GBytes) whole = copy (window, IDS (1), FALSE);
  gsize sizes[] = { 0, 1, 40, g_bytes_get_size (whole) / 2 };

  window_open (window, LOAM_SESSION_SCRATCH);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, sizes[i]);
    g_autoptr (GError) error = NULL;

    g_assert_cmpint (paste (window, part, &error), ==, 0);
    g_assert_nonnull (strstr (error->message, "Cannot import Clipboard.loamcard: it is damaged"));
  }
  g_assert_cmpuint (count_rows (window), ==, 0);
}

static void
test_a_blank_note_leaves_no_trace (Window *window, gconstpointer data)
{
  open_with (window, "Tally summon");

  guint rows = count_rows (window);

  loam_session_abandon_edit (window->session, add_note (window, ""));
  g_assert_cmpuint (count_rows (window), ==, rows);
  add_note (window, "");
  window_open (window, LOAM_SESSION_DEFAULT);
  g_assert_cmpuint (count_rows (window), ==, rows);
  g_assert_cmpuint (g_hash_table_size (window->cards), ==, 1);
  assert_sound (window);
}

static void
test_forgetting_erases_names_arrows_and_rows (Window *window, gconstpointer data)
{
  open_with (window, "Tally summon");

  gint64 note = add_note (window, "Quokka words");

  loam_session_set_arrow (window->session, 1, note, "Quokka inwards");
  loam_session_set_arrow (window->session, note, 1, "Quokka outwards");
  loam_session_reverse_arrow (window->session, 1, note);
  loam_session_delete_arrow (window->session, 1, note);
  g_free (window_undo (window));
  loam_session_rename (window->session, note, "Quokka name");
  loam_session_duplicate (window->session, IDS (1, note));
  g_free (window_undo (window));

  g_autoptr (GBytes) cut = copy (window, IDS (note), TRUE);

  paste (window, cut, NULL);
  paste (window, cut, NULL);
  g_free (window_undo (window));
  window_close (window);
  g_assert_true (file_holds (window, "Quokka"));
  window_open (window, LOAM_SESSION_DEFAULT);
  forget (window, note);
  assert_sound (window);
  g_assert_false (file_holds (window, "Quokka"));
}

static void
test_a_fact_takes_its_name_once_and_is_found (Window *window, gconstpointer data)
{
  GAsyncResult *result = NULL;
  g_autoptr (GError) error = NULL;

  window_open (window, LOAM_SESSION_SCRATCH);
  loam_session_add_fact (window->session, "VAT number", "Zürich 7", NULL, keep_result, &result);

  gint64 fact = first_of (await (&result, NULL));

  loam_session_add_fact (window->session, "vat_number", "8", NULL, keep_result, &result);
  g_assert_null (await (&result, &error));
  g_assert_nonnull (strstr (error->message, "VAT number"));
  loam_session_seek (window->session, fact, "zurich", 0, NULL, keep_result, &result);

  g_autoptr (LoamMatchPlace) place = await (&result, NULL);

  g_assert_cmpint (place->kind, ==, LOAM_PLACE_TEXT);
}

static void
test_each_example_is_placed_as_one_action (Window *window, gconstpointer data)
{
  GAsyncResult *result = NULL;

  window_open (window, LOAM_SESSION_SCRATCH);
  loam_session_list_examples (window->session, keep_result, &result);

  g_autoptr (GPtrArray) examples = await (&result, NULL);

  g_assert_cmpuint (examples->len, >, 0);
  for (guint i = 0; i < examples->len; i++) {
    loam_session_place_example (window->session, ((LoamExample *) examples->pdata[i])->name,
                                keep_result, &result);
    g_assert_null (window_card (window, first_of (await (&result, NULL)))->waiting);
    g_assert_cmpuint (count_rows (window), ==, i + 1);
  }
}

static void
add (const char *name, void (*test) (Window *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/hand/", name, NULL);

  g_test_add (path, Window, NULL, window_set_up, test, window_tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add ("a-cut-card-returns-once", test_a_cut_card_returns_once_and_is_copied_after_that);
  add ("pasting-gives-no-trust", test_pasting_gives_no_trust);
  add ("damaged-cards-are-refused", test_damaged_cards_are_refused);
  add ("a-blank-note-leaves-no-trace", test_a_blank_note_leaves_no_trace);
  add ("forgetting", test_forgetting_erases_names_arrows_and_rows);
  add ("facts", test_a_fact_takes_its_name_once_and_is_found);
  add ("examples", test_each_example_is_placed_as_one_action);
  return run_tests_in_a_new_home ();
}
