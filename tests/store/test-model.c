/* Random actions, automatic actions, failures, undos, redos, reshapes, reopenings and jumps of the
 * clock, against a model.
 *
 * The model reverses nothing and keeps no old values. It is a list of writes, and a place holds
 * what the last write of a standing action put there. Each element of the list and each key of the
 * dictionary is a place of its own. The exact state before every entry is kept too, to compare with
 * the past and with undoing everything in turn. "-m slow" runs many more seeds. */
#include "fixture.h"
#include "store/past.h"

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
  TICKS, /* Only automatic actions write it. */
};

typedef struct {
  guint action; /* An index; 0 is the set-up, which is never undone. */
  guint place;
  int element; /* For LIST and KEYS. */
  int value;   /* 0 is nil, or an element that is absent. */
} Write;

typedef struct {
  LoamAction *handle;
  gboolean is_routine;
  gboolean is_automatic;
  gboolean undone;
  guint batch; /* When it was undone. Redo reaches it only if that was after the last new action. */
} Action;

typedef struct {
  World *world;
  GRand *random;
  GArray *writes;
  GArray *actions;
  GPtrArray *states; /* For each entry's id, the exact state just before it; or NULL. */
  char *state;
  guint clock;
  guint last_acted;
  int serial;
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

static int
value_of (Model *model, guint place, int element)
{
  for (guint i = model->writes->len; i-- > 0;) {
    const Write *write = write_at (model, i);
    if (write->place == place && write->element == element
        && !action_at (model, write->action)->undone)
      return write->value;
  }
  return 0;
}

static int
number_of (Model *model, guint place)
{
  return value_of (model, place, 0);
}

static void
write_element (Model *model, guint action, guint place, int element, int value)
{
  g_array_append_vals (model->writes, &(Write){ action, place, element, value }, 1);
}

static void
write_number (Model *model, guint action, guint place, int number)
{
  write_element (model, action, place, 0, number);
}

static gboolean
is_same_place (const Write *one, const Write *other)
{
  return one->place == other->place && one->element == other->element;
}

/* ---- Comparing ---- */

/* It does not depend on the order, which the model does not know. */
static int
digest (Model *model, guint place)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  gint64 sum = 0;
  for (guint i = model->writes->len; i-- > 0;) {
    const Write *write = write_at (model, i);
    if (write->place == place && !action_at (model, write->action)->undone
        && g_hash_table_add (seen, GINT_TO_POINTER (write->element)))
      sum += (gint64) write->element * write->element * write->value;
  }
  return sum % 1000003;
}

static void
compare (Model *model, World *world)
{
  g_autofree char *expected = g_strdup_printf (
      "#(%d %d %d %d %d %d %d %d %d)", number_of (model, SLOT_A), number_of (model, SLOT_B),
      number_of (model, SHAPE) ? number_of (model, SLOT_C) : -1, digest (model, LIST),
      digest (model, KEYS), number_of (model, METHOD), number_of (model, GLOBAL),
      number_of (model, CLASS_VARIABLE), number_of (model, TICKS));
  assert_prints (world, "One summary", expected);

  g_autoptr (LoamRecord) card = loam_store_read_record (world->store, LOAM_RECORD_CARD, "1", NULL);
  g_assert_cmpint (card != NULL, ==, number_of (model, CARD));
  if (card)
    g_assert_cmpint (loam_record_get_int (card, "x", 0), ==, number_of (model, CARD_X));
}

/* With the order of the elements. */
static char *
read_state (World *world)
{
  g_autofree char *objects = world_print (world, "{ One summary. One order }");
  g_autoptr (LoamRecord) card = loam_store_read_record (world->store, LOAM_RECORD_CARD, "1", NULL);
  return g_strdup_printf ("%s %d", objects, card ? (int) loam_record_get_int (card, "x", 0) : -1);
}

/* After each commit, undo or redo. */
static void
note_state (Model *model)
{
  g_autoptr (GPtrArray) entries =
      loam_history_list (model->world->store, &(LoamHistoryFilter){ .with_automatic = TRUE }, NULL);
  guint known = model->states->len;
  for (guint i = 0; i < entries->len; i++) {
    guint id = ((LoamHistoryEntry *) entries->pdata[i])->id;
    if (id < known)
      break;
    g_ptr_array_set_size (model->states, (int) MAX (model->states->len, id + 1));
    model->states->pdata[id] = g_strdup (model->state);
  }
  g_free (model->state);
  model->state = read_state (model->world);
}

/* This is what a card is restored from. No jump of the clock may have made it expire. */
static void
compare_past (Model *model)
{
  guint id = model->states->len > 0 ? pick (model, model->states->len) : 0;
  if (id == 0 || !model->states->pdata[id])
    return;
  LoamMoment moment;
  g_assert_true (loam_history_find_moment (model->world->store, id, &moment, NULL));
  g_autoptr (World) past = g_new0 (World, 1);
  past->vm = new_vm ();
  past->store = loam_store_open_past (past->vm, model->world->store, &moment, NULL);
  g_autofree char *state = read_state (past);
  g_assert_cmpstr (state, ==, model->states->pdata[id]);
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
                       " #instVars : [ 'a', %s 'b', 'list', 'keys', 'ticks' ] }",
                       has_c ? "'c'," : "");
  world_load (world, header);
}

/* Of int, in the order that they have in the world. */
static GArray *
list_elements (Model *model, guint place)
{
  StValue all = world_evaluate (model->world, ST_NONE,
                                place == LIST ? "One list asArray" : "One keys keys asArray");
  GArray *elements = g_array_new (FALSE, FALSE, sizeof (int));
  for (gsize i = 0; i < st_object_n_elements (all); i++)
    g_array_append_vals (elements, &(int){ st_int_value (st_object_element (all, i)) }, 1);
  return elements;
}

static void
change_collection (Model *model, guint action, guint place, int fresh)
{
  g_autoptr (GArray) elements = list_elements (model, place);
  guint at = pick (model, elements->len + 1), most = pick (model, 2) ? 3 : 40;
  guint count = MIN (pick (model, 60) % most + 1, elements->len);
  if (at + count <= elements->len && count > 0 && pick (model, 3) == 0) {
    for (guint i = 0; i < count; i++)
      write_element (model, action, place, g_array_index (elements, int, at + i), 0);
    run (model,
         place == LIST ? "%2$u timesRepeat: [ One list removeAt: %1$u + 1 ]"
                       : "(One keys keys copyFrom: %1$u + 1 to: %1$u + %2$u)"
                         " do: [ :key | One keys removeKey: key ]",
         at, count);
    return;
  }
  if (place == KEYS && at < elements->len && !action_at (model, action)->is_automatic
      && pick (model, 4) == 0) {
    write_element (model, action, place, g_array_index (elements, int, at), fresh);
    run (model, "One keys at: %d put: %d printString", g_array_index (elements, int, at), fresh);
    return;
  }

  count = pick (model, most) + 1;
  for (guint i = 0; i < count; i++)
    write_element (model, action, place, fresh * 100 + i, 1);
  if (place == LIST)
    run (model, "0 to: %u do: [ :i | One list add: %d + i beforeIndex: %u + i ]", count - 1,
         fresh * 100, at + 1);
  else
    run (model, "0 to: %u do: [ :i | One keys at: %d + i put: 1 printString ]", count - 1,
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
    if (place == SLOT_C && number_of (model, SLOT_C) != 0)
      fresh = 0;
    run (model,
         fresh ? "One instVarNamed: '%c' put: { %d printString }"
               : "One instVarNamed: '%c' put: nil. %d",
         'a' + place, fresh);
    break;
  case SHAPE:
    fresh = !number_of (model, SHAPE);
    if (number_of (model, SLOT_C) != 0)
      return;
    define_thing (model->world, fresh);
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

/* The store decides whether it joins an earlier action of its card. */
static void
act_automatically (Model *model, gint64 card)
{
  Action new = { loam_action_new_automatic (card, "tick"), .is_automatic = TRUE };
  guint action = model->actions->len, first_write = model->writes->len;
  g_array_append_val (model->actions, new);
  model->serial++;
  if (card == 1) {
    write_number (model, action, TICKS, model->serial);
    run (model, "One ticks: %d", model->serial);
  }
  if (card != 1 || pick (model, 2))
    change_collection (model, action, pick (model, 2) ? LIST : KEYS, model->serial);
  g_assert_true (loam_store_commit (model->world->store, new.handle, NULL, NULL));

  for (guint earlier = 1; earlier < action; earlier++) {
    if (id_of (model, earlier) != id_of (model, action))
      continue;
    g_assert_true (action_at (model, earlier)->is_automatic && !action_at (model, earlier)->undone);
    for (guint i = first_write; i < model->writes->len; i++)
      write_at (model, i)->action = earlier;
    g_array_set_size (model->actions, action);
    return;
  }
}

/* Now and then it is a recent action that goes on, so that actions overlap. */
static void
act (Model *model, gboolean may_overlap)
{
  guint action = model->actions->len - 1 - pick (model, MIN (model->actions->len, 3));
  if (action == 0 || action_at (model, action)->undone || action_at (model, action)->is_automatic
      || !may_overlap || pick (model, 4) > 0) {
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
  guint count = 0;
  for (guint i = 0; i < model->writes->len; i++) {
    for (guint j = i + 1; chosen[write_at (model, i)->action] && j < model->writes->len; j++) {
      const Write *later = write_at (model, j);
      const Action *action = action_at (model, later->action);
      if (is_same_place (later, write_at (model, i)) && !chosen[later->action] && !action->undone
          && !action->is_automatic) {
        chosen[later->action] = TRUE;
        count++;
      }
    }
  }
  return count > 0 ? count + choose_conflicts (model, chosen) : 0;
}

static gboolean
writes_place (Model *model, const gboolean *chosen, guint place)
{
  for (guint i = 0; i < model->writes->len; i++)
    if (chosen[write_at (model, i)->action] && write_at (model, i)->place == place)
      return TRUE;
  return FALSE;
}

/* Whether the model can say what reversing these leaves. Undo restores over what an automatic
 * action wrote, and so does not leave the last standing write; test-history.c has those cases. */
static gboolean
is_predictable (Model *model, const gboolean *chosen)
{
  for (guint i = 0; i < model->writes->len; i++) {
    const Write *own = write_at (model, i);
    for (guint j = i + 1; chosen[own->action] && j < model->writes->len; j++) {
      const Write *later = write_at (model, j);
      const Action *action = action_at (model, later->action);
      if (!chosen[later->action] && is_same_place (own, later) && action->is_automatic
          && !action->undone)
        return FALSE;
    }
  }
  return TRUE;
}

static guint
newest_for_plain_undo (Model *model)
{
  for (guint i = model->writes->len;;) {
    guint index = write_at (model, --i)->action;
    if (!action_at (model, index)->undone && !action_at (model, index)->is_routine
        && !action_at (model, index)->is_automatic)
      return index;
  }
}

/* Taking the slot c away also conflicts with what was entered there since. */
static guint
accept_conflicts_over_slot (Model *model, guint target, gboolean *chosen, gboolean *is_done)
{
  g_auto (LoamUndo) result = { 0 };
  *is_done = loam_history_undo (model->world->store, id_of (model, target), FALSE, &result, NULL);
  guint count = 0;
  for (guint i = 0; i < result.conflicts->len; i++) {
    for (guint action = 1; action < model->actions->len; action++) {
      if (id_of (model, action) == ((LoamHistoryEntry *) result.conflicts->pdata[i])->id) {
        count += !chosen[action];
        chosen[action] = TRUE;
      }
    }
  }
  g_assert_true (count == 0 || writes_place (model, chosen, SLOT_C));
  return count;
}

static void
undo_action (Model *model, guint target, gboolean is_plain, gboolean with_later)
{
  g_autofree gboolean *chosen = g_new0 (gboolean, model->actions->len);
  chosen[target] = TRUE;
  gboolean stands = !action_at (model, target)->undone, done = FALSE;
  guint n_conflicts = stands ? choose_conflicts (model, chosen) : 0;
  if (stands && !is_predictable (model, chosen))
    return;
  if (stands && writes_place (model, chosen, SHAPE))
    n_conflicts += accept_conflicts_over_slot (model, target, chosen, &done);
  if (!done && stands && !is_predictable (model, chosen))
    return;

  if (done) {
    g_assert_cmpuint (n_conflicts, ==, 0);
  } else {
    g_auto (LoamUndo) result = { 0 };
    done = loam_history_undo (model->world->store, is_plain ? 0 : id_of (model, target), with_later,
                              &result, NULL);
    g_assert_cmpint (done, ==, stands && (n_conflicts == 0 || with_later));
    g_assert_cmpuint (done ? result.entries->len - 1 : result.conflicts->len, ==, n_conflicts);
  }
  model->clock++;
  for (guint i = 0; done && i < model->actions->len; i++) {
    action_at (model, i)->undone |= chosen[i];
    if (chosen[i])
      action_at (model, i)->batch = model->clock;
  }
}

static void
undo (Model *model)
{
  gboolean is_plain = pick (model, 2), with_later = pick (model, 2);
  guint target = is_plain ? newest_for_plain_undo (model)
                          : model->actions->len - 1 - pick (model, MIN (model->actions->len, 25));
  if (target != 0 && id_of (model, target) != 0)
    undo_action (model, target, is_plain, with_later);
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
  if (is_possible && !is_predictable (model, chosen))
    return;

  g_auto (LoamUndo) result = { 0 };
  gboolean done = loam_history_redo (model->world->store, &result, NULL);
  if (done || !writes_place (model, chosen, SHAPE))
    g_assert_cmpint (done, ==, is_possible);
  for (guint i = 0; done && i < model->actions->len; i++)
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
      "Thing >> initialize [ list := OrderedCollection new. keys := Dictionary new. ticks := 0 ]"
      "Thing >> list [ ^ list ] Thing >> keys [ ^ keys ] Thing >> answer [ ^ 0 ]"
      "Thing >> share: x [ Shared := x ] Thing >> ticks: x [ ticks := x ]"
      "Thing >> read: x [ ^ x ifNil: [ 0 ] ifNotNil: [ x first asInteger ] ]"
      "Thing >> order [ ^ list asArray , keys keys inject: 0 into: [ :h :e | h * 31 + e \\\\ "
      "1000003 ] ]"
      "Thing >> summary [ ^ { self read: a. self read: b."
      " (Thing instVarNames size = 6) ifTrue: [ self read: (self instVarNamed: 'c') ]"
      "  ifFalse: [ -1 ]. (list inject: 0 into: [ :h :e | e * e + h ]) \\\\ 1000003."
      " (keys keys inject: 0 into: [ :h :e | e * e * (keys at: e) asInteger + h ]) \\\\ 1000003."
      " self answer. Smalltalk at: #Loose ifAbsent: [ 0 ]. Shared ifNil: [ 0 ]. ticks } ]");
  LoamRecord *card = loam_record_new (LOAM_RECORD_CARD, "1");
  loam_record_set_int (card, "x", 0);
  loam_record_set_quiet (card);
  world_turn (world, NULL, "Smalltalk at: #One put: Thing new", NULL);
  world_commit_record (world, card);

  g_array_append_vals (model->actions, &(Action){ loam_action_new ("", "") }, 1);
  write_number (model, 0, CARD, TRUE);
  model->state = read_state (world);
}

/* By a day or by years, either way. A run is too short to be used on 90 days. */
static void
jump (Model *model)
{
  gint64 days = pick (model, 2) ? 1 : g_rand_int_range (model->random, -2000, 2000);
  set_clock (MAX (st_clock_now () + days * G_TIME_SPAN_DAY, 10000 * G_TIME_SPAN_DAY));
  g_assert_true (loam_store_run_upkeep (model->world->store, NULL));
}

static void
step (Model *model)
{
  World *world = model->world;
  guint choice = pick (model, 100);
  if (choice < 34)
    act (model, TRUE);
  else if (choice < 48)
    act_automatically (model, 1 + (pick (model, 4) == 0));
  else if (choice < 68)
    undo (model);
  else if (choice < 80)
    redo (model);
  else if (choice < 86)
    fail (model);
  else if (choice < 90)
    compare_past (model);
  else if (choice < 92)
    jump (model);
  else if (choice < 94)
    st_vm_collect (world->vm);
  else if (choice < 97)
    g_assert_true (loam_store_sweep (world->store, NULL));
  else
    world_reopen (world);
}

/* Actions that follow one another lead back through every earlier state exactly. Those that
 * overlapped, or lost a neighbour to an undo, lead back as the model says, and in the end to the
 * start. */
static void
unwind (Model *model, const char *start)
{
  guint first_in_turn = model->actions->len;
  move_clock (G_TIME_SPAN_DAY);
  for (guint i = 0; i < 40; i++) {
    if (pick (model, 3) == 0)
      act_automatically (model, 1);
    else
      act (model, FALSE);
    note_state (model);
  }

  for (guint i = model->writes->len; i-- > 1;) {
    guint action = write_at (model, i)->action;
    if (action_at (model, action)->undone)
      continue;
    undo_action (model, action, FALSE, TRUE);
    compare (model, model->world);
    g_autofree char *state = read_state (model->world);
    if (action >= first_in_turn)
      g_assert_cmpstr (state, ==, model->states->pdata[id_of (model, action)]);
  }
  g_autofree char *end = read_state (model->world);
  g_assert_cmpstr (end, ==, start);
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
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  g_array_set_clear_func (actions, action_clear);
  Model model = { world, random, writes, actions, states };

  set_up (&model);
  set_clock (20000 * G_TIME_SPAN_DAY);
  g_autofree char *start = g_strdup (model.state);
  for (guint i = 0; i < 300; i++) {
    step (&model);
    note_state (&model);
    compare (&model, world);
  }
  compare_export (&model);
  unwind (&model, start);
  g_free (model.state);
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
