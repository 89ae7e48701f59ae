/* The Trash outlives history. tests/cli/test_restore.py has the rest. */
#include "fixture.h"
#include "world/edits.h"
#include "world/restore.h"

static const char diary_class[] =
    "Class { #name : 'Diary', #superclass : 'AgentWidget', #instVars : [ 'entries' ],"
    " #classVars : [ 'Moods' ] }"
    "Diary >> add: word [ entries := (entries ifNil: [ OrderedCollection new ])"
    " add: word reversed; yourself. Moods := (Moods ifNil: [ #() ]) copyWith: word size ]"
    "Diary >> entries [ ^ entries ]"
    "Diary >> describe [ ^ { entries asArray. Moods } printString ]";

typedef struct {
  char *path;
  LoamWorld *world;
} Fixture;

static void
reopen (Fixture *f)
{
  g_clear_pointer (&f->world, loam_world_free);
  f->world = loam_world_open (f->path, LOAM_WORLD_DEFAULT, NULL);
}

static void
act (Fixture *f, const char *tonel, const char *code)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, code);
  if (tonel)
    st_load_report_free (loam_world_load (
        f->world, action, &(StSource){ NULL, tonel, strlen (tonel) }, 1, ST_LOAD_DEFAULT, NULL));
  g_autoptr (LoamJob) job =
      loam_job_new_evaluation (f->world, &(LoamJobOptions){ LOAM_JOB_TYPED, action }, code);
  if (!loam_job_run (job))
    g_error ("%s: %s", code, loam_failure_summary (loam_job_get_failure (job)));
}

static void
outlive_history (Fixture *f)
{
  for (guint i = 0; i < 93; i++) {
    g_autoptr (LoamAction) use = loam_action_new (LOAM_ACTOR_USER, "Use");
    loam_action_keep (use);
    g_assert_true (loam_store_commit (loam_world_get_store (f->world), use, NULL, NULL));
    g_assert_true (loam_store_sweep (loam_world_get_store (f->world), NULL));
    move_clock (G_TIME_SPAN_DAY);
  }
  g_assert_cmpint (run_sql (f->path, "SELECT count (*) FROM actions WHERE summary != 'Use'"), ==,
                   0);
  assert_sound (f->path);
  reopen (f);
}

static void
assert_trash (Fixture *f, const char *expected)
{
  g_autoptr (GPtrArray) items = loam_world_list_trash (f->world, NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < items->len; i++)
    g_string_append_printf (text, "%s|", ((LoamTrashItem *) items->pdata[i])->description);
  g_assert_cmpstr (text->str, ==, expected);
}

static gboolean
file_has (Fixture *f, const char *text)
{
  g_autofree char *sql = g_strdup_printf (
      "SELECT count (*) FROM objects WHERE instr (body, CAST ('%s' AS BLOB))", text);
  return run_sql (f->path, sql) > 0;
}

/* Two diaries are deleted at different times, and then all that they had is spoiled. */
static void
set_up (Fixture *f, gconstpointer unused)
{
  f->path = new_test_path ("world.loam");
  reopen (f);
  act (f, diary_class, "Smalltalk at: #Held put: (Diary summon add: 'niar'; yourself)");
  act (f, NULL, "Held delete");
  act (f, NULL, "Smalltalk at: #Other put: (Diary summon add: 'nus'; yourself)");
  act (f, NULL, "Other delete");
  act (f, NULL, "Held entries removeAll. Other add: 'liah'");
  act (f, NULL, "AgentNote summon instVarAt: 1 put: 'drowssap' reversed");
  act (f, NULL, "(AgentCanvas current cardAt: 3) instVarAt: 1 put: 'none'");
  outlive_history (f);
  act (f, "Diary >> describe [ ^ 'spoiled' ]", "Smalltalk removeKey: #Held; removeKey: #Other");
  act (f, NULL, "Diary removeFromSystem");
  outlive_history (f);
  assert_trash (f, "#(#('sun') #(4 3))|#(#('rain') #(4))|");
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  loam_world_free (f->world);
  g_free (f->path);
}

static void
test_put_back (Fixture *f, gconstpointer unused)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "");
  g_autofree char *note = NULL;
  gint64 id = loam_world_put_back (f->world, action, 1, FALSE, &note, NULL);
  g_autofree char *description = loam_world_card_description (f->world, id);
  g_assert_cmpstr (description, ==, "#(#('rain') #(4))");
  g_assert_false (file_has (f, "password"));
  outlive_history (f);
  assert_trash (f, "#(#('sun') #(4 3))|");
}

static void
test_empty (Fixture *f, gconstpointer unused)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "");
  g_assert_cmpint (loam_world_empty_trash (f->world, action, NULL), ==, 2);
  g_assert_true (loam_store_sweep (loam_world_get_store (f->world), NULL));
  g_assert_true (file_has (f, "rain"));
  outlive_history (f);
  assert_trash (f, "");
  g_assert_false (file_has (f, "rain"));
  g_assert_cmpint (run_sql (f->path, "SELECT count (*) FROM changes"), ==, 0);
}

static void
test_forget (Fixture *f, gconstpointer unused)
{
  g_assert_true (loam_world_forget_card (f->world, 1, NULL));
  g_assert_false (file_has (f, "rain"));
  assert_trash (f, "#(#('sun') #(4 3))|");
  assert_sound (f->path);
}

/* A file in a record is a card too, but is not on the canvas. */
static void
test_forget_chosen_file (Fixture *f, gconstpointer unused)
{
  act (f, NULL,
       "(AgentCanvas current cardAt: 3) instVarAt: 1 put: (AgentFile basicNew"
       "  instVarNamed: #bytes put: 'terces' reversed asByteArray; yourself)");
  act (f, NULL, "(AgentCanvas current cardAt: 3) instVarAt: 1 put: nil");
  g_assert_true (file_has (f, "secret"));
  g_assert_true (loam_world_forget_card (f->world, 3, NULL));
  g_assert_false (file_has (f, "secret"));
}

static void
test_forget_after_put_back (Fixture *f, gconstpointer unused)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "");
  g_autofree char *note = NULL;
  gint64 id = loam_world_put_back (f->world, action, 1, FALSE, &note, NULL);
  g_assert_cmpint (id, >, 1);
  g_assert_true (loam_world_forget_card (f->world, id, NULL));
  g_assert_false (file_has (f, "rain"));
  assert_sound (f->path);
}

static void
test_forget_undone_copy (Fixture *f, gconstpointer unused)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "");
  g_autofree char *note = NULL;
  g_auto (LoamUndo) undo = { 0 };
  g_assert_cmpint (loam_world_put_back (f->world, action, 1, FALSE, &note, NULL), >, 1);
  g_assert_true (loam_world_undo (f->world, loam_action_get_id (action), FALSE, &undo, NULL));
  g_assert_true (loam_world_forget_card (f->world, 1, NULL));
  g_assert_false (file_has (f, "rain"));
  assert_sound (f->path);
}

static guint64
newest_action (Fixture *f)
{
  return run_sql (f->path, "SELECT max (id) FROM actions");
}

static void
test_forget_restored_copies (Fixture *f, gconstpointer unused)
{
  g_autoptr (LoamAction) kept = loam_action_new (LOAM_ACTOR_USER, "");
  g_autoptr (LoamAction) undone = loam_action_new (LOAM_ACTOR_USER, "");
  g_autofree char *note = NULL;
  g_auto (LoamUndo) undo = { 0 };
  act (f, NULL, "(AgentCanvas current cardAt: 3) instVarAt: 1 put: 'terces' reversed");
  act (f, NULL, "(AgentCanvas current cardAt: 3) instVarAt: 1 put: 'none'");
  guint64 hidden = newest_action (f);
  act (f, NULL, "(AgentCanvas current cardAt: 3) position: 5 @ 5");
  gint64 copy = loam_world_restore_card (f->world, kept, 3, newest_action (f), FALSE, &note, NULL);
  g_assert_cmpint (loam_world_restore_card (f->world, undone, 3, hidden, FALSE, &note, NULL), >, 0);
  g_assert_true (loam_world_undo (f->world, loam_action_get_id (undone), FALSE, &undo, NULL));
  g_assert_true (loam_world_forget_card (f->world, 3, NULL));
  g_assert_false (file_has (f, "secret"));
  g_assert_true (loam_world_get_card (f->world, copy, NULL));
  assert_sound (f->path);
}

static void
test_forget_messages (Fixture *f, gconstpointer unused)
{
  act (f, NULL,
       "| c | c := AgentCanvas current cardAt: 3. c notify: 'terces' reversed."
       "AgentSystemMessage post: 'terces' reversed key: 'fork-3';"
       " post: 'terces' reversed key: 'routine-3'; post: 'rehto' reversed key: 'fork-33'."
       "AgentTimerMessage post: 'terces' reversed about: c selector: #a failed: true;"
       " post: 'terces' reversed about: c selector: #b failed: true");
  act (f, NULL, "AgentCanvas current cards second delete. AgentCanvas current cards last delete");
  assert_trash (f, "#(#('sun') #(4 3))|#(#('rain') #(4))|");
  g_assert_true (loam_world_forget_card (f->world, 3, NULL));
  g_assert_false (file_has (f, "secret"));
  g_assert_true (file_has (f, "other"));
  g_autoptr (GArray) cards = loam_world_list_cards (f->world);
  g_assert_cmpint (cards->len, ==, 1);
  assert_sound (f->path);
}

void
add_trash_tests (void)
{
  g_test_add ("/trash/put-back", Fixture, NULL, set_up, test_put_back, tear_down);
  g_test_add ("/trash/empty", Fixture, NULL, set_up, test_empty, tear_down);
  g_test_add ("/trash/forget", Fixture, NULL, set_up, test_forget, tear_down);
  g_test_add ("/trash/forget-undone-copy", Fixture, NULL, set_up, test_forget_undone_copy,
              tear_down);
  g_test_add ("/trash/forget-restored-copies", Fixture, NULL, set_up, test_forget_restored_copies,
              tear_down);
  g_test_add ("/trash/forget-messages", Fixture, NULL, set_up, test_forget_messages, tear_down);
  g_test_add ("/trash/forget-chosen-file", Fixture, NULL, set_up, test_forget_chosen_file,
              tear_down);
  g_test_add ("/trash/forget-after-put-back", Fixture, NULL, set_up, test_forget_after_put_back,
              tear_down);
}
