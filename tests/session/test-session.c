/* The session, driven as the window drives it. */
#include "harness.h"
#include "loam-search.h"
#include "runtime/runtime.h"

static void
open_with (Window *window, const char *code, guint n_visible)
{
  window_prepare (window, code);
  window_open (window, LOAM_SESSION_DEFAULT);
  g_assert_no_error (window->open_error);
  window_show_cards (window, n_visible);
}

static void
assert_history_length (Window *window, guint length)
{
  g_autoptr (GPtrArray) entries = window_history (window);

  g_assert_cmpuint (entries->len, ==, length);
}

static void
test_only_visible_cards_render (Window *window, gconstpointer data)
{
  open_with (window, "3 timesRepeat: [ Tally summon ]", 1);
  g_assert_null (window->camera);
  WAIT_UNTIL (g_str_equal (window_card (window, 3)->description, "a tally at 0"));
  g_assert_null (window_card (window, 3)->view);
  g_assert_cmpstr (window_card (window, 3)->class_name, ==, "Tally");
}

static void
test_only_what_differs_is_sent (Window *window, gconstpointer data)
{
  open_with (window, "a := Tally summon. Tally summon friend: a. Tally summon", 3);

  g_autoptr (LoamCard) bystander = loam_card_ref (window_card (window, 3));

  window_press (window, 1, "Step");
  WAIT_UNTIL (window_shows (window, 1, "hero \"1\"") && window_shows (window, 2, "friend at 1"));
  g_assert_false (window_card (window, 1)->changed_by_itself);
  g_assert_true (window_card (window, 2)->changed_by_itself);
  g_assert_true (window_card (window, 3) == bystander);
}

static void
test_closing_keeps_the_last_commands (Window *window, gconstpointer data)
{
  open_with (window, "Tally summonAt: 0 @ 0", 1);
  window_press (window, 1, "Step");
  loam_session_move (window->session, IDS (1), 10, 20);
  loam_session_set_view (window->session, &(LoamCamera){ -5, -6, 0.5 },
                         &(LoamRect){ -5, -6, 900, 700 }, NULL, 0);
  window_open (window, LOAM_SESSION_DEFAULT);
  g_assert_cmpfloat (window->camera->y, ==, -6);
  g_assert_cmpfloat (window->camera->zoom, ==, 0.5);
  g_assert_cmpfloat (window_card (window, 1)->frame.y, ==, 20);
  /* The saved camera shows it, so it is rendered unasked. */
  WAIT_UNTIL (window_shows (window, 1, "hero \"1\""));
}

static void
test_failure_shows_until_the_next_event (Window *window, gconstpointer data)
{
  open_with (window, "Tally summon", 1);
  window_press (window, 1, "Fail");
  WAIT_UNTIL (window_card (window, 1)->error != NULL);
  g_assert_nonnull (strstr (window_card (window, 1)->error, "on purpose"));
  window_press (window, 1, "Step");
  WAIT_UNTIL (window_shows (window, 1, "hero \"1\""));
  g_assert_null (window_card (window, 1)->error);
}

static void
test_an_endless_render_harms_no_other_card (Window *window, gconstpointer data)
{
  open_with (window, "Endless summon extent: 200 @ 100. Tally summon", 2);
  g_assert_true (window_shows (window, 1, "time limit of 2 s"));
  loam_session_move (window->session, IDS (2), 1, 1);
  window_press (window, 2, "Step");
  WAIT_UNTIL (window_shows (window, 2, "hero \"1\""));
}

static void
test_stop_takes_back_a_waiting_handler (Window *window, gconstpointer data)
{
  open_with (window, "Tally summon", 1);
  window_press (window, 1, "Sleep");
  WAIT_UNTIL (window_shows (window, 1, "hero \"-2\""));
  loam_session_stop (window->session);
  WAIT_UNTIL (window_shows (window, 1, "hero \"0\""));
  assert_history_length (window, 1);
}

static void
test_undo_ends_what_the_action_started (Window *window, gconstpointer data)
{
  open_with (window, "Tally summon", 1);
  window_press (window, 1, "Run");
  WAIT_UNTIL (!window_shows (window, 1, "hero \"0\""));
  g_free (window_undo (window));
  WAIT_UNTIL (window_shows (window, 1, "hero \"0\""));
  /* The timer takes longer than the fork's next turn would. */
  window_press (window, 1, "Ring");
  WAIT_UNTIL (!window_shows (window, 1, "hero \"0\""));
  g_assert_true (window_shows (window, 1, "hero \"100\""));
}

static void
test_timers_and_clipboard (Window *window, gconstpointer data)
{
  open_with (window, "Tally summon after: 0 seconds send: #ring", 1);
  WAIT_UNTIL (window_shows (window, 1, "hero \"100\""));
  window_press (window, 1, "Ring");
  WAIT_UNTIL (window_shows (window, 1, "hero \"200\""));
  window_press (window, 1, "Copy");
  WAIT_UNTIL (window->clipboard != NULL);
  g_assert_cmpstr (window->clipboard, ==, "200");
}

static void
test_snapshots_never_take_a_move_back (Window *window, gconstpointer data)
{
  open_with (window, "Tally summonAt: 0 @ 0", 1);
  for (int i = 1; i <= 20; i++) {
    guint n_snapshots = window->n_snapshots;

    /* Snapshots of the earlier moves pile up while this thread does not listen. */
    loam_session_move (window->session, IDS (1), 1, 0);
    g_usleep (g_test_rand_int_range (0, 20000));
    loam_session_move (window->session, IDS (1), 1, 0);
    WAIT_UNTIL (window->n_snapshots > n_snapshots);
    g_assert_cmpfloat (window_card (window, 1)->frame.x, ==, 2 * i);
  }
}

static void
test_resize_raise_and_measure (Window *window, gconstpointer data)
{
  open_with (window, "Tally summon. Tally summon", 2);
  loam_session_report_size (window->session, 1, 210, 120);
  loam_session_raise (window->session, IDS (1));
  loam_session_resize (window->session, 1, &(LoamRect){ 1, 2, 400, 300 });
  WAIT_UNTIL (window_card (window, 1)->sized
              && window_card (window, 1)->z > window_card (window, 2)->z);
  g_assert_cmpfloat (window_card (window, 1)->frame.width, ==, 400);
  assert_history_length (window, 2);

  g_autofree char *undone = window_undo (window);

  g_assert_cmpstr (undone, ==, "Resized ‘Tally’");
  WAIT_UNTIL (!window_card (window, 1)->sized);
  g_assert_cmpfloat (window_card (window, 1)->frame.width, ==, 210);

  loam_session_resize (window->session, 1, &(LoamRect){ 1, 2, 400, 0 });
  loam_session_report_size (window->session, 1, 0, 90);
  WAIT_UNTIL (window_card (window, 1)->frame.height == 90);
  g_assert_cmpint (window_card (window, 1)->sized, ==, LOAM_SIZED_WIDTH);
  g_assert_cmpfloat (window_card (window, 1)->frame.width, ==, 400);

  loam_session_resize (window->session, 1, &(LoamRect){ 1, 2, 0, 500 });
  WAIT_UNTIL (window_card (window, 1)->frame.width == 210);
  g_assert_cmpint (window_card (window, 1)->sized, ==, LOAM_SIZED_HEIGHT);
  g_assert_cmpfloat (window_card (window, 1)->frame.height, ==, 500);
}

static void
test_delete_offers_undo (Window *window, gconstpointer data)
{
  open_with (window, "Tally summon. Tally summon", 2);
  loam_session_delete (window->session, IDS (1, 2));
  WAIT_UNTIL (window->toast != NULL);
  g_assert_cmpstr (window->toast, ==, "Deleted 2 cards");
  g_assert_cmpint (window->toast_action, ==, 2);
  g_assert_cmpuint (g_hash_table_size (window->cards), ==, 0);
  g_free (window_undo (window));
  WAIT_UNTIL (g_hash_table_size (window->cards) == 2);
  WAIT_UNTIL (window_shows (window, 2, "hero"));
}

static void
test_duplicate_shares_only_other_cards (Window *window, gconstpointer data)
{
  open_with (window, "a := Tally summon. Tally summon friend: a", 2);
  window_press (window, 2, "Step");
  WAIT_UNTIL (window_shows (window, 2, "hero \"1\""));
  loam_session_duplicate (window->session, IDS (2));
  WAIT_UNTIL (window_card (window, 3) != NULL);
  window_show_cards (window, 3);

  window_press (window, 3, "Step");
  window_press (window, 2, "Step");
  window_press (window, 1, "Step");
  for (int id = 2; id <= 3; id++) {
    WAIT_UNTIL (window_shows (window, id, "friend at 1"));
    g_assert_true (window_shows (window, id, "hero \"3\""));
    g_assert_true (window_shows (window, id, "log of 2"));
  }
}

static void
test_duplicate_shares_what_an_inherited_class_slot_holds (Window *window, gconstpointer data)
{
  open_with (window,
             "a := Object subclass: #Shelf. a class instanceVariableNames: 'list'. "
             "b := a subclass: #TopShelf. b instVarNamed: 'list' put: OrderedCollection new. "
             "Tally summon instVarNamed: 'log' put: (b instVarNamed: 'list')",
             1);
  loam_session_duplicate (window->session, IDS (1));
  WAIT_UNTIL (window_card (window, 2) != NULL);
  window_close (window);

  g_autofree char *shared = window_run (
      window, 0, "eval",
      "((AgentCanvas current cardAt: 2) instVarNamed: 'log') == (TopShelf instVarNamed: 'list')",
      NULL);

  g_assert_cmpstr (shared, ==, "true\n");
}

static void
test_new_cards_land_in_view_or_by_the_selection (Window *window, gconstpointer data)
{
  open_with (window, "Tally summonAt: 0 @ 0. Tally summonAt: -9000 @ 0", 1);
  loam_session_set_view (window->session, &(LoamCamera){ 5000, 5000, 1 },
                         &(LoamRect){ 5000, 5000, 1000, 800 }, IDS (1));
  window_press (window, 1, "Spawn");
  WAIT_UNTIL (window_card (window, 3) != NULL);
  g_assert_cmpfloat_with_epsilon (window_card (window, 3)->frame.x, 5400, 400);

  loam_session_set_selection (window->session, IDS (2));
  window_press (window, 1, "Spawn");
  WAIT_UNTIL (window_card (window, 4) != NULL);
  g_assert_cmpfloat_with_epsilon (window_card (window, 4)->frame.x, 5400, 400);

  /* The selection counts only while the user can see it. */
  loam_session_set_view (window->session, &(LoamCamera){ -11000, -1000, 0.25 },
                         &(LoamRect){ -11000, -1000, 4000, 3200 }, IDS (1));
  window_press (window, 1, "Spawn");
  WAIT_UNTIL (window_card (window, 5) != NULL);
  g_assert_cmpfloat_with_epsilon (window_card (window, 5)->frame.x, -9000, 600);
}

static void
assert_found (Window *window, const char *text, const gint64 *ids, guint count)
{
  g_autoptr (GAsyncResult) result = NULL;

  loam_session_search (window->session, text, NULL, keep_result, &result);
  WAIT_UNTIL (result != NULL);

  g_autoptr (GArray) found = loam_session_finish (result, NULL);

  g_assert_cmpuint (found->len, ==, count);
  for (guint i = 0; i < count; i++)
    g_assert_cmpint (g_array_index (found, LoamMatch, i).card, ==, ids[i]);
}

static void
test_find_reads_cards_off_screen (Window *window, gconstpointer data)
{
  open_with (window, "a := Tally summon. Tally summon friend: a", 1);
  assert_found (window, "CAFE", IDS (1, 2));
  assert_found (window, " tally  friend ", IDS (2));
  assert_found (window, "friend 1", NULL, 0);
  assert_found (window, " ", NULL, 0);
  window_press (window, 1, "Step");
  WAIT_UNTIL (window_shows (window, 1, "hero \"1\""));
  assert_found (window, "friend 1", IDS (2));
}

static void
test_forget (Window *window, gconstpointer data)
{
  g_autoptr (GAsyncResult) result = NULL;

  open_with (window, "Tally summon. Tally summon", 2);
  loam_session_forget (window->session, 1, keep_result, &result);
  WAIT_UNTIL (result && !window_card (window, 1));
  g_assert_nonnull (loam_session_finish (result, NULL));
  window_open (window, LOAM_SESSION_DEFAULT);
  g_assert_cmpuint (g_hash_table_size (window->cards), ==, 1);
}

static void
test_answers_after_closing_are_cancelled (Window *window, gconstpointer data)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  window_open (window, LOAM_SESSION_SCRATCH);
  loam_session_list_history (window->session, NULL, keep_result, &result);
  window_close (window);
  WAIT_UNTIL (result != NULL);
  g_assert_null (loam_session_finish (result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_a_crashed_start_is_noticed (Window *window, gconstpointer data)
{
  open_with (window, "Tally summon", 1);
  window_close (window);

  g_autofree char *digest = loam_world_path_digest (window->path);
  g_autofree char *marker =
      g_build_filename (g_get_user_state_dir (), "loam", "starting", digest, NULL);

  g_assert_false (g_file_test (marker, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_set_contents (marker, "", 0, NULL));
  window_open (window, LOAM_SESSION_DEFAULT);
  g_assert_error (window->open_error, LOAM_SESSION_ERROR, LOAM_SESSION_ERROR_CRASHED);

  window_open (window, LOAM_SESSION_SAFE);
  window_show_cards (window, 1);
  g_assert_true (window_shows (window, 1, "safe mode"));
  window_open (window, LOAM_SESSION_DEFAULT);
  g_assert_no_error (window->open_error);
}

static void
ignore_opening (const LoamCamera *camera, gpointer data)
{
}

static void
ignore_failure (const GError *error, gpointer data)
{
}

static void
ignore_cards (GPtrArray *changed, GArray *removed, gpointer data)
{
}

static void
test_a_start_under_way_is_no_crash_to_a_reader (Window *window, gconstpointer data)
{
  static const LoamSessionListener deaf = { ignore_opening, ignore_failure, ignore_cards };
  g_autoptr (GAsyncResult) result = NULL;

  window_prepare (window, "Tally summon");
  window_open (window, LOAM_SESSION_DEFAULT);

  LoamSession *reader = loam_session_new (window->path, LOAM_SESSION_READ_ONLY, &deaf, NULL);

  loam_session_list_matches (reader, "a tally at 0", NULL, keep_result, &result);
  WAIT_UNTIL (result != NULL);

  g_autoptr (GPtrArray) found = loam_session_finish (result, NULL);

  g_assert_cmpuint (found->len, ==, 1);
  loam_session_free (reader);
}

static void
test_first_run_has_examples_once (Window *window, gconstpointer data)
{
  window_open (window, LOAM_SESSION_DEFAULT);
  g_assert_cmpuint (g_hash_table_size (window->cards), ==, 0);

  g_free (window->path);
  window->path = loam_home_world_path ();
  window_open (window, LOAM_SESSION_DEFAULT);

  guint count = g_hash_table_size (window->cards);

  g_assert_cmpuint (count, >=, 3);
  assert_history_length (window, 0);
  window_open (window, LOAM_SESSION_DEFAULT);
  g_assert_cmpuint (g_hash_table_size (window->cards), ==, count);
}

/* ---- Other programs ---- */

static void
assert_says (char *taken, const char *text)
{
  g_autofree char *output = taken;

  g_assert_nonnull (strstr (output, text));
}

static void
wait_for_the_bus (Window *window)
{
  while (!loam_present_window (window->path, &(LoamActivation){ 0 }, NULL))
    g_usleep (1000);
}

static void
test_clients_are_refused_by_default (Window *window, gconstpointer data)
{
  open_with (window, "Tally summon", 1);
  wait_for_the_bus (window);
  assert_says (window_run (window, 0, "cards", NULL), "a tally at 0");
  assert_says (window_run (window, 3, "press", "1", "Step", NULL), "--allow-clients");
  assert_says (window_run (window, 3, "undo", NULL), "--allow-clients");
  assert_says (window_run (window, 3, "ask", "make it blue", NULL), "Spotlight");
  WAIT_UNTIL (g_strcmp0 (window->spotlight, "make it blue") == 0);
  g_free (window_run (window, 0, "spotlight", NULL));
  WAIT_UNTIL (g_strcmp0 (window->spotlight, "") == 0);
  assert_history_length (window, 1);
}

static void
test_allowed_clients_run_in_the_window (Window *window, gconstpointer data)
{
  open_with (window, "Tally summon", 1);
  loam_session_set_allow_clients (window->session, TRUE);
  window_sync (window);
  wait_for_the_bus (window);

  assert_says (window_run (window, 0, "press", "1", "Step", NULL), "hero \"1\"");
  WAIT_UNTIL (window_shows (window, 1, "hero \"1\""));
  assert_says (window_run (window, 0, "eval", "Transcript show: 'é'. Tally summon id", NULL),
               "é2\n");
  WAIT_UNTIL (window_card (window, 2) != NULL);
  assert_says (window_run (window, 1, "eval", "1 / 0", NULL), "ZeroDivide");
  assert_says (window_run (window, 3, "ask", "--model", "other", "hello", NULL), "never passed on");
  assert_says (window_run (window, 3, "run", "--once", NULL), "timers");

  g_autoptr (GPtrArray) entries = window_history (window);

  g_assert_cmpstr (((LoamHistoryEntry *) entries->pdata[0])->actor, ==, "client");
  window_prepare (window, "Transcript show: 'Tonel is passed on too'");
  loam_session_set_allow_clients (window->session, FALSE);
  window_sync (window);
  g_free (window_run (window, 3, "eval", "1", NULL));
}

static void
test_run_gives_way_to_a_window (Window *window, gconstpointer data)
{
  window_prepare (window, "Tally summon after: 0 seconds send: #greet");

  g_autoptr (GSubprocess) run =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, g_getenv ("LOAM"), "run", "--world",
                        window->path, NULL);
  char greeting;

  g_assert_cmpint (
      g_input_stream_read (g_subprocess_get_stdout_pipe (run), &greeting, 1, NULL, NULL), ==, 1);
  do
    window_open (window, LOAM_SESSION_DEFAULT);
  while (g_error_matches (window->open_error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IN_USE));
  g_assert_no_error (window->open_error);
  g_assert_true (g_subprocess_wait_check (run, NULL, NULL));
}

static void
test_a_second_window_is_refused (Window *window, gconstpointer data)
{
  Window second = { 0 };

  window_open (window, LOAM_SESSION_DEFAULT);
  wait_for_the_bus (window);
  window_set_up (&second, NULL);
  window_open (&second, LOAM_SESSION_DEFAULT);
  g_assert_error (second.open_error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IN_USE);
  window_tear_down (&second, NULL);
}

static void
add (const char *name, void (*test) (Window *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/session/", name, NULL);

  g_test_add (path, Window, NULL, window_set_up, test, window_tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add ("only-visible-cards-render", test_only_visible_cards_render);
  add ("only-what-differs-is-sent", test_only_what_differs_is_sent);
  add ("closing-keeps-the-last-commands", test_closing_keeps_the_last_commands);
  add ("failure-shows-until-the-next-event", test_failure_shows_until_the_next_event);
  add ("an-endless-render-harms-no-other-card", test_an_endless_render_harms_no_other_card);
  add ("stop-takes-back-a-waiting-handler", test_stop_takes_back_a_waiting_handler);
  add ("undo-ends-what-the-action-started", test_undo_ends_what_the_action_started);
  add ("timers-and-clipboard", test_timers_and_clipboard);
  add ("snapshots-never-take-a-move-back", test_snapshots_never_take_a_move_back);
  add ("resize-raise-and-measure", test_resize_raise_and_measure);
  add ("delete-offers-undo", test_delete_offers_undo);
  add ("duplicate-shares-only-other-cards", test_duplicate_shares_only_other_cards);
  add ("duplicate-shares-what-an-inherited-class-slot-holds",
       test_duplicate_shares_what_an_inherited_class_slot_holds);
  add ("new-cards-land-in-view-or-by-the-selection",
       test_new_cards_land_in_view_or_by_the_selection);
  add ("find-reads-cards-off-screen", test_find_reads_cards_off_screen);
  add ("forget", test_forget);
  add ("answers-after-closing-are-cancelled", test_answers_after_closing_are_cancelled);
  add ("a-crashed-start-is-noticed", test_a_crashed_start_is_noticed);
  add ("a-start-under-way-is-no-crash", test_a_start_under_way_is_no_crash_to_a_reader);
  add ("first-run-has-examples-once", test_first_run_has_examples_once);
  add ("clients-are-refused-by-default", test_clients_are_refused_by_default);
  add ("allowed-clients-run-in-the-window", test_allowed_clients_run_in_the_window);
  add ("run-gives-way-to-a-window", test_run_gives_way_to_a_window);
  add ("a-second-window-is-refused", test_a_second_window_is_refused);
  return run_tests_in_a_new_home ();
}
