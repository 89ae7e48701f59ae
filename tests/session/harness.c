#include "harness.h"

#include "../support/home.h"

#include "view/controls.h"
#include "view/outline.h"

#include <stdio.h>

static void
on_opened (const LoamCamera *camera, gpointer data)
{
  ((Window *) data)->camera = g_memdup2 (camera, sizeof *camera);
}

static void
on_open_failed (const GError *error, gpointer data)
{
  ((Window *) data)->open_error = g_error_copy (error);
}

static void
on_cards (GPtrArray *changed, GArray *removed, gpointer data)
{
  Window *window = data;

  for (guint i = 0; i < changed->len; i++) {
    LoamCard *card = loam_card_ref (changed->pdata[i]);

    g_hash_table_replace (window->cards, &card->id, card);
  }
  for (guint i = 0; i < removed->len; i++)
    g_hash_table_remove (window->cards, &g_array_index (removed, gint64, i));
  window->n_snapshots += changed->len;
  window->has_cards = TRUE;
}

static void
set_text (char **field, const char *text)
{
  g_free (*field);
  *field = g_strdup (text);
}

static void
on_toast (const char *text, gint64 action, gpointer data)
{
  set_text (&((Window *) data)->toast, text);
  ((Window *) data)->toast_action = action;
}

static void
on_clipboard (const char *text, gpointer data)
{
  set_text (&((Window *) data)->clipboard, text);
}

static void
on_present (const LoamActivation *activation, gpointer data)
{
  set_text (&((Window *) data)->spotlight, activation->spotlight);
}

static const LoamSessionListener listener = {
  .opened = on_opened,
  .open_failed = on_open_failed,
  .cards = on_cards,
  .toast = on_toast,
  .clipboard = on_clipboard,
  .present = on_present,
};

void
window_set_up (Window *window, gconstpointer data)
{
  g_autofree char *name = g_path_get_basename (g_test_get_path ());

  window->path = g_strconcat (g_get_home_dir (), "/", name, ".loam", NULL);
  window->cards =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, (GDestroyNotify) loam_card_unref);
}

void
window_tear_down (Window *window, gconstpointer data)
{
  window_close (window);
  g_hash_table_unref (window->cards);
  g_free (window->path);
}

void
window_open (Window *window, LoamSessionFlags flags)
{
  window_close (window);
  window->session = loam_session_new (window->path, flags, &listener, window);
  WAIT_UNTIL (window->has_cards || window->open_error);
}

void
window_close (Window *window)
{
  g_clear_pointer (&window->session, loam_session_free);
  g_hash_table_remove_all (window->cards);
  g_clear_error (&window->open_error);
  g_clear_pointer (&window->camera, g_free);
  g_clear_pointer (&window->toast, g_free);
  g_clear_pointer (&window->clipboard, g_free);
  g_clear_pointer (&window->spotlight, g_free);
  window->has_cards = FALSE;
}

void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

GPtrArray *
window_history (Window *window)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  loam_session_list_history (window->session, NULL, keep_result, &result);
  WAIT_UNTIL (result != NULL);

  GPtrArray *entries = loam_session_finish (result, &error);

  g_assert_no_error (error);
  return entries;
}

void
window_sync (Window *window)
{
  g_ptr_array_unref (window_history (window));
}

LoamCard *
window_card (Window *window, gint64 id)
{
  return g_hash_table_lookup (window->cards, &id);
}

void
window_show_cards (Window *window, guint count)
{
  g_autofree gint64 *ids = g_new (gint64, count + 1);

  for (guint i = 0; i < count; i++)
    ids[i] = i + 1;
  loam_session_set_view (window->session, &(LoamCamera){ 0, 0, 1 }, &(LoamRect){ 0, 0, 1000, 800 },
                         ids, count);
  for (guint i = 0; i < count; i++)
    WAIT_UNTIL (window_card (window, ids[i])->view != NULL);
}

gboolean
window_shows (Window *window, gint64 id, const char *text)
{
  const LoamCard *card = window_card (window, id);
  g_autofree char *outline = card && card->view ? loam_view_to_outline (card->view, 0) : NULL;

  return outline && strstr (outline, text);
}

void
window_press (Window *window, gint64 id, const char *label)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamViewEvent) event =
      loam_view_press (window_card (window, id)->view, label, 0, NULL, &error);

  g_assert_no_error (error);
  loam_session_send_event (window->session, id, event);
}

char *
window_undo (Window *window)
{
  g_autoptr (GAsyncResult) result = NULL;

  loam_session_undo (window->session, 0, FALSE, keep_result, &result);
  WAIT_UNTIL (result != NULL);
  return loam_session_finish (result, NULL);
}

char *
window_run (Window *window, int status, const char *word, ...)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr (GError) error = NULL;
  char *output = NULL;
  va_list words;

  g_strv_builder_add (builder, g_getenv ("LOAM"));
  va_start (words, word);
  for (; word; word = va_arg (words, const char *))
    g_strv_builder_add (builder, word);
  va_end (words);
  g_subprocess_launcher_setenv (launcher, "LOAM_WORLD", window->path, TRUE);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);

  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  g_test_message ("loam %s: %s", argv[1], output);
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, status);
  return output;
}

void
window_prepare (Window *window, const char *code)
{
  g_free (window_run (window, 0, "eval", "--load",
                      g_test_get_filename (G_TEST_DIST, "cards.st", NULL), code, NULL));
}

int
run_tests_in_a_new_home (void)
{
  g_setenv ("G_DEBUG", "fatal-warnings", TRUE);
  g_unsetenv ("ANTHROPIC_API_KEY");
  g_unsetenv ("LOAM_WORLD");
  return test_run_in_temporary_home ();
}
