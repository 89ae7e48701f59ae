/* Random actions, failures, undos, redos, reshapes and reopenings, against a model.
 *
 * The model swaps nothing and keeps no old values. It is a list of writes, and a place holds what
 * the last write of a standing action put there. "-m slow" runs many more seeds. */
#include "fixture.h"

enum {
  SLOT_A,
  SLOT_B,
  SLOT_C, /* It is there only while SHAPE is 1. */
  SHAPE,
  LIST,
  KEYS,
  METHOD,
  GLOBAL,
  CLASS_VARIABLE,
  CARD, /* Whether it is on the canvas. */
  CARD_X,
  N_PLACES,
};

typedef struct {
  guint action; /* An index; 0 is the set-up, which is never undone. */
  guint place;
  GArray *value; /* Of int: one, or a collection's. 0 is nil. */
} Write;

typedef struct {
  LoamAction *handle;
  gboolean is_routine;
  gboolean undone;
  guint batch; /* When it was undone. Redo reaches it only if that was after the last new action. */
} Action;

typedef struct {
  World *world;
  GRand *random;
  GArray *writes;
  GArray *actions;
  guint clock;
  guint last_acted;
  int serial;
  int quiet;
} Model;

static Action *
action_at (Model *model, guint index)
{
  return &g_array_index (model->actions, Action, index);
}

static Write *
write_at (Model *model, guint index)
{
  return &g_array_index (model->writes, Write, index);
}

static guint
pick (Model *model, guint limit)
{
  return g_rand_int_range (model->random, 0, limit);
}

static GArray *
value_of (Model *model, guint place)
{
  for (guint i = model->writes->len;;) {
    const Write *write = write_at (model, --i);
    if (write->place == place && !action_at (model, write->action)->undone)
      return write->value;
  }
}

static int
number_of (Model *model, guint place)
{
  return g_array_index (value_of (model, place), int, 0);
}

static GArray *
add_write (Model *model, guint action, guint place, GArray *value)
{
  g_array_append_vals (model->writes, &(Write){ action, place, value }, 1);
  return value;
}

static void
write_number (Model *model, guint action, guint place, int number)
{
  add_write (model, action, place,
             g_array_append_val (g_array_new (FALSE, FALSE, sizeof (int)), number));
}

/* ---- Comparing ---- */

static int
digest (GArray *numbers)
{
  gint64 sum = 0;
  for (guint i = 0; i < numbers->len; i++)
    sum = (sum * 31 + g_array_index (numbers, int, i)) % 1000003;
  return sum;
}

static void
compare (Model *model, World *world)
{
  g_autofree char *expected = g_strdup_printf (
      "#(%d %d %d %d %d %d %d %d %d %d)", number_of (model, SLOT_A), number_of (model, SLOT_B),
      number_of (model, SHAPE) ? number_of (model, SLOT_C) : -1, digest (value_of (model, LIST)),
      digest (value_of (model, KEYS)), value_of (model, KEYS)->len, number_of (model, METHOD),
      number_of (model, GLOBAL), number_of (model, CLASS_VARIABLE), model->quiet);
  assert_prints (world, "One summary", expected);

  g_autoptr (LoamRecord) card = loam_store_read_record (world->store, LOAM_RECORD_CARD, "1", NULL);
  g_assert_cmpint (card != NULL, ==, number_of (model, CARD));
  if (card)
    g_assert_cmpint (loam_record_get_int (card, "x", 0), ==, number_of (model, CARD_X));
}

/* ---- Changing ---- */

static void G_GNUC_PRINTF (2, 3) run (Model *model, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *code = g_strdup_vprintf (format, args);
  va_end (args);
  g_assert_true (world_evaluate (model->world, ST_NONE, code) != ST_NONE);
}

static void
define_thing (World *world, gboolean has_c)
{
  g_autofree char *header =
      g_strdup_printf ("Class { #name : 'Thing', #superclass : 'Object', #classVars : [ 'Shared' ],"
                       " #instVars : [ 'a', %s 'b', 'list', 'keys', 'quiet' ] }",
                       has_c ? "'c'," : "");
  world_load (world, header);
}

static void
change_collection (Model *model, guint action, guint place, int fresh)
{
  GArray *value = add_write (model, action, place, g_array_copy (value_of (model, place)));
  guint at = pick (model, value->len + 1), count = pick (model, 90) + 1;
  count = MIN (count, value->len - at);
  if (count > 0 && pick (model, 3) == 0) {
    g_array_remove_range (value, at, count);
    run (model,
         place == LIST ? "%2$u timesRepeat: [ One list removeAt: %1$u + 1 ]"
                       : "(One keys keys copyFrom: %1$u + 1 to: %1$u + %2$u)"
                         " do: [ :key | One keys removeKey: key ]",
         at, count);
    return;
  }
  count = pick (model, 40) + 1;
  for (guint i = 0; i < count; i++)
    g_array_insert_vals (value, place == LIST ? at : value->len, &(int){ fresh * 100 + i }, 1);
  if (place == LIST)
    run (model, "0 to: %u do: [ :i | One list add: %d + i beforeIndex: %u ]", count - 1,
         fresh * 100, at + 1);
  else
    run (model, "0 to: %u do: [ :i | One keys at: %d + i put: i printString ]", count - 1,
         fresh * 100);
}

static void
change_card (Model *model, guint action, gboolean toggle, int x, GPtrArray *records)
{
  gboolean was_live = number_of (model, CARD), live = toggle ? !was_live : TRUE;
  LoamRecord *record = (live ? loam_record_new : loam_record_new_removed) (LOAM_RECORD_CARD, "1");
  g_ptr_array_add (records, record);
  if (live != was_live)
    write_number (model, action, CARD, live);
  if (live) {
    loam_record_set_int (record, "x", x);
    write_number (model, action, CARD_X, x);
  }
}

static void
change (Model *model, guint action, guint place, GPtrArray *records)
{
  int fresh = ++model->serial;
  g_autofree char *method = g_strdup_printf ("Thing >> answer [ ^ %d ]", fresh);
  switch (place) {
  case SLOT_A:
  case SLOT_B:
  case SLOT_C:
    if (place == SLOT_C && !number_of (model, SHAPE))
      return;
    run (model, "One instVarNamed: '%c' put: { %d printString }", 'a' + place, fresh);
    break;
  case SHAPE:
    fresh = !number_of (model, SHAPE);
    define_thing (model->world, fresh);
    if (number_of (model, SLOT_C) != 0)
      write_number (model, action, SLOT_C, 0);
    break;
  case LIST:
  case KEYS:
    change_collection (model, action, place, fresh);
    return;
  case METHOD:
    world_load (model->world, method);
    break;
  case GLOBAL:
    if (number_of (model, GLOBAL) != 0 && pick (model, 2) == 0)
      fresh = 0;
    run (model, fresh ? "Smalltalk at: #Loose put: %d" : "Smalltalk removeKey: #Loose. %d", fresh);
    break;
  case CLASS_VARIABLE:
    run (model, "One share: %d", fresh);
    break;
  default:
    change_card (model, action, place == CARD, fresh, records);
    return;
  }
  write_number (model, action, place, fresh);
}

/* Changes a few different places, and never both a slot and its class, nor a card twice. */
static GPtrArray *
change_some (Model *model, guint action)
{
  GPtrArray *records = loam_record_array_new ();
  for (guint place = pick (model, N_PLACES); place < N_PLACES; place += 2 + pick (model, N_PLACES))
    change (model, action, place, records);
  return records;
}

static void
commit_some (Model *model, guint action)
{
  g_autoptr (GPtrArray) records = change_some (model, action);
  g_assert_true (
      loam_store_commit (model->world->store, action_at (model, action)->handle, records, NULL));
}

static guint64
id_of (Model *model, guint action)
{
  return loam_action_get_id (action_at (model, action)->handle);
}

/* Now and then it is a recent action that goes on, so that actions overlap. */
static void
act (Model *model)
{
  guint action = model->actions->len - 1 - pick (model, MIN (model->actions->len, 3));
  if (action == 0 || action_at (model, action)->undone || pick (model, 4) > 0) {
    gboolean is_routine = pick (model, 5) == 0;
    Action new = { loam_action_new (is_routine ? LOAM_ACTOR_ROUTINE : LOAM_ACTOR_USER, "act"),
                   is_routine };
    action = model->actions->len;
    g_array_append_val (model->actions, new);
  }
  gboolean was_in_history = id_of (model, action) != 0;
  commit_some (model, action);
  if (!was_in_history && id_of (model, action) != 0 && !action_at (model, action)->is_routine)
    model->last_acted = ++model->clock;
}

/* In its first turn, or after it has committed some. */
static void
fail (Model *model)
{
  guint n_writes = model->writes->len, action = model->actions->len;
  Action failing = { loam_action_new (LOAM_ACTOR_USER, "fail") };
  guint64 mark = loam_history_mark (model->world->store);
  g_array_append_val (model->actions, failing);
  for (guint turns = pick (model, 3); turns > 0; turns--)
    commit_some (model, action);
  g_ptr_array_unref (change_some (model, action));
  g_assert_true (world_evaluate (model->world, ST_NONE, "nil boom") == ST_NONE);

  g_auto (LoamUndo) undo = { 0 };
  g_assert_true (loam_history_take_back (model->world->store, failing.handle, mark, &undo, NULL));
  g_array_set_size (model->writes, n_writes);
  g_array_set_size (model->actions, action);
}

/* ---- Undoing ---- */

/* Adds the standing actions that wrote where a chosen one had, and answers how many. */
static guint
choose_conflicts (Model *model, gboolean *chosen)
{
  for (guint i = 0; i < model->writes->len; i++) {
    for (guint j = i + 1; chosen[write_at (model, i)->action] && j < model->writes->len; j++) {
      const Write *later = write_at (model, j);
      if (later->place == write_at (model, i)->place && !chosen[later->action]
          && !action_at (model, later->action)->undone) {
        chosen[later->action] = TRUE;
        return 1 + choose_conflicts (model, chosen);
      }
    }
  }
  return 0;
}

static guint
newest_for_plain_undo (Model *model)
{
  for (guint i = model->writes->len;;) {
    guint index = write_at (model, --i)->action;
    if (!action_at (model, index)->undone && !action_at (model, index)->is_routine)
      return index;
  }
}

static void
undo (Model *model)
{
  gboolean is_plain = pick (model, 2), with_later = pick (model, 2);
  guint target = is_plain ? newest_for_plain_undo (model)
                          : model->actions->len - 1 - pick (model, MIN (model->actions->len, 12));
  if (target == 0 || id_of (model, target) == 0)
    return;
  g_autofree gboolean *chosen = g_new0 (gboolean, model->actions->len);
  chosen[target] = TRUE;
  gboolean stands = !action_at (model, target)->undone;
  guint n_conflicts = stands ? choose_conflicts (model, chosen) : 0;

  g_auto (LoamUndo) result = { 0 };
  gboolean done = loam_history_undo (model->world->store, is_plain ? 0 : id_of (model, target),
                                     with_later, &result, NULL);
  g_assert_cmpint (done, ==, stands && (n_conflicts == 0 || with_later));
  g_assert_cmpuint (done ? result.entries->len - 1 : result.conflicts->len, ==, n_conflicts);
  model->clock++;
  for (guint i = 0; done && i < model->actions->len; i++) {
    action_at (model, i)->undone |= chosen[i];
    if (chosen[i])
      action_at (model, i)->batch = model->clock;
  }
}

static void
redo (Model *model)
{
  guint batch = 0;
  for (guint i = 0; i < model->actions->len; i++)
    if (action_at (model, i)->undone)
      batch = MAX (batch, action_at (model, i)->batch);
  g_autofree gboolean *chosen = g_new0 (gboolean, model->actions->len);
  for (guint i = 0; i < model->actions->len; i++)
    chosen[i] = action_at (model, i)->undone && action_at (model, i)->batch == batch;
  gboolean is_possible = batch > model->last_acted && choose_conflicts (model, chosen) == 0;

  g_auto (LoamUndo) result = { 0 };
  g_assert_cmpint (loam_history_redo (model->world->store, &result, NULL), ==, is_possible);
  for (guint i = 0; is_possible && i < model->actions->len; i++)
    action_at (model, i)->undone &= !chosen[i];
}

/* ---- A run ---- */

static void
set_up (Model *model)
{
  World *world = model->world;
  define_thing (world, FALSE);
  world_load (
      world,
      "Thing >> initialize [ list := OrderedCollection new. keys := Dictionary new. quiet := 0 ]"
      "Thing >> list [ ^ list ] Thing >> keys [ ^ keys ] Thing >> answer [ ^ 0 ]"
      "Thing >> share: x [ Shared := x ] Thing >> tick [ quiet := quiet + 1 ]"
      "Thing >> read: x [ ^ x ifNil: [ 0 ] ifNotNil: [ x first asInteger ] ]"
      "Thing >> digest: c [ ^ c inject: 0 into: [ :h :e | h * 31 + e \\\\ 1000003 ] ]"
      "Thing >> summary [ ^ { self read: a. self read: b."
      " (Thing instVarNames size = 6) ifTrue: [ self read: (self instVarNamed: 'c') ]"
      "  ifFalse: [ -1 ]. self digest: list. self digest: keys keys."
      " keys keys count: [ :key | (keys at: key) = (key \\\\ 100) printString ]."
      " self answer. Smalltalk at: #Loose ifAbsent: [ 0 ]. Shared ifNil: [ 0 ]. quiet } ]");
  LoamRecord *card = loam_record_new (LOAM_RECORD_CARD, "1");
  loam_record_set_int (card, "x", 0);
  loam_record_set_quiet (card);
  world_turn (world, NULL, "Smalltalk at: #One put: Thing new", NULL);
  world_commit_record (world, card);

  g_array_append_vals (model->actions, &(Action){ loam_action_new ("", "") }, 1);
  for (guint place = 0; place < N_PLACES; place++) {
    if (place == LIST || place == KEYS)
      add_write (model, 0, place, g_array_new (FALSE, FALSE, sizeof (int)));
    else
      write_number (model, 0, place, place == CARD);
  }
}

static void
step (Model *model)
{
  World *world = model->world;
  guint choice = pick (model, 100);
  if (choice < 42)
    act (model);
  else if (choice < 62)
    undo (model);
  else if (choice < 77)
    redo (model);
  else if (choice < 85)
    fail (model);
  else if (choice < 90)
    model->quiet += world_turn (world, NULL, "One tick", NULL);
  else if (choice < 93)
    st_vm_collect (world->vm);
  else if (choice < 96)
    g_assert_true (loam_store_sweep (world->store, NULL));
  else
    world_reopen (world);
}

static void
compare_export (Model *model)
{
  g_autofree char *folder = new_test_path ("export");
  g_autoptr (World) copy = world_open (NULL, LOAM_STORE_SCRATCH, NULL);
  g_assert_true (loam_store_export (model->world->store, folder, NULL, 0, NULL));
  world_import (copy, folder);
  compare (model, copy);
}

static void
write_clear (gpointer write)
{
  g_array_unref (((Write *) write)->value);
}

static void
action_clear (gpointer action)
{
  loam_action_unref (((Action *) action)->handle);
}

static void
test_seed (gconstpointer seed)
{
  g_autoptr (World) world = world_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  g_autoptr (GArray) writes = g_array_new (FALSE, FALSE, sizeof (Write));
  g_autoptr (GArray) actions = g_array_new (FALSE, FALSE, sizeof (Action));
  g_array_set_clear_func (writes, write_clear);
  g_array_set_clear_func (actions, action_clear);
  Model model = { world, random, writes, actions };

  set_up (&model);
  for (guint i = 0; i < 300; i++) {
    step (&model);
    compare (&model, world);
  }
  compare_export (&model);
  assert_sound (world->path);
}

void
add_model_tests (void)
{
  for (guint seed = 1; seed <= (g_test_slow () ? 300 : 8); seed++) {
    g_autofree char *path = g_strdup_printf ("/model/seed-%u", seed);
    g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_seed);
  }
}
