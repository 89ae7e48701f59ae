#include "fixture.h"

static const char world[] =
    "Class { #name : 'Box', #superclass : 'Object', #instVars : [ 'a', 'b' ],"
    "  #classVars : [ 'Shared' ], #classInstVars : [ 'own' ] }\n"
    "Box >> a [ ^ a ] Box >> a: x [ a := x ] Box >> b [ ^ b ] Box >> b: x [ b := x ]\n"
    "Box class >> set: x [ Shared := x. own := x ]\n"
    "Box class >> both [ ^ { Shared. own } ]";

static void
set_up_box (Fixture *self)
{
  fixture_load (self, world);
  fixture_evaluate (self, "Smalltalk at: #B put: (Box new a: 1; b: 'two' copy). Box set: 3");
  fixture_commit (self);
}

static void
test_slots_and_variables (Fixture *self, gconstpointer data)
{
  set_up_box (self);
  fixture_evaluate (self,
                    "B a: 10; b: B b. B b at: 1 put: $ж. Box set: 30. Smalltalk at: #C put: 4");

  g_autoptr (GArray) changes = st_write_log_get_changes (self->vm);
  g_autoptr (GString) names = g_string_new (NULL);
  for (guint i = 0; i < changes->len; i++) {
    const StChange *change = &g_array_index (changes, StChange, i);
    g_string_append_printf (names, "%s ", change->name ? change->name : "elements");
  }
  g_assert_cmpstr (names->str, ==, "a elements Shared own C ");

  st_write_log_roll_back (self->vm, 0);
  g_assert_true (st_write_log_is_empty (self->vm));
  assert_prints (self, "{ B a. B b. Box both. Smalltalk includesKey: #C }",
                 "#(1 'two' #(3 3) false)");
}

static void
test_marks_nest (Fixture *self, gconstpointer data)
{
  set_up_box (self);
  fixture_evaluate (self, "B a: 2");
  gsize mark = st_write_log_mark (self->vm);
  for (int round = 0; round < 2; round++) {
    fixture_evaluate (self, "B a: 3; a: 4");
    st_write_log_roll_back (self->vm, mark);
    assert_prints (self, "B a", "2");
  }
  st_write_log_roll_back (self->vm, 0);
  assert_prints (self, "B a", "1");
}

static void
test_code_rolls_back (Fixture *self, gconstpointer data)
{
  set_up_box (self);
  fixture_evaluate (
      self, "B a: 5. Box compile: 'a ^ 0'. Box removeSelector: #b:."
            "Box instanceVariableNames: 'c b'. Box class instanceVariableNames: ''."
            "B instVarNamed: #c put: 7. Box subclass: #Crate. Integer compile: 'twice ^ self * 2'");
  st_write_log_roll_back (self->vm, 0);
  assert_prints (self,
                 "{ B a. (B b: 9) b. Box both. Box instVarNames. Smalltalk hasClassNamed: #Crate."
                 "  3 respondsTo: #twice }",
                 "#(1 9 #(3 3) #(#a #b) false false)");
}

static void
test_removed_class_comes_back (Fixture *self, gconstpointer data)
{
  set_up_box (self);
  fixture_evaluate (self, "Box removeFromSystem");
  g_assert_null (st_vm_find_class (self->vm, "Box"));
  st_write_log_roll_back (self->vm, 0);
  assert_prints (self, "{ B class == Box. B a. Box both }", "#(true 1 #(3 3))");
}

static void
test_cells (Fixture *self, gconstpointer data)
{
  fixture_evaluate (self, "| n | n := 0. Smalltalk at: #Next put: [ n := n + 1 ]");
  fixture_commit (self);
  fixture_evaluate (self, "Next value; value");
  st_write_log_roll_back (self->vm, 0);
  assert_prints (self, "Next value", "1");
}

static void
test_cost_follows_the_change (Fixture *self, gconstpointer data)
{
  fixture_evaluate (self, "Smalltalk at: #L put: (1 to: 100000) asOrderedCollection");
  fixture_commit (self);
  fixture_evaluate (self, "L removeFirst; add: 0");

  g_autoptr (GArray) changes = st_write_log_get_changes (self->vm);
  const GArray *edits = g_array_index (changes, StChange, 0).edits;
  const StEdit expected[] = { { 0, 1, 0 }, { 99999, 0, 1 } };
  g_assert_cmpuint (changes->len, ==, 1);
  g_assert_cmpmem (edits->data, edits->len * sizeof (StEdit), expected, sizeof expected);

  /* However often a collection is written, it ends up in the log about once. */
  fixture_evaluate (self, "1 to: 1000000 do: [ :i | L at: i \\\\ 1000 + 1 put: i ]");
  g_assert_cmpuint (st_write_log_mark (self->vm), <, 4000);
}

static const char *const mutations[] = {
  "L add: n",
  "L addFirst: n printString",
  "L ifNotEmpty: [ L removeFirst ]",
  "L ifNotEmpty: [ L removeLast ]",
  "L add: n beforeIndex: n \\\\ (L size + 1) + 1",
  "L ifNotEmpty: [ L removeAt: n \\\\ L size + 1 ]",
  "L ifNotEmpty: [ L at: n \\\\ L size + 1 put: n printString ]",
  "L addAll: { n. n -> n }",
  "L removeAllSuchThat: [ :each | each isInteger and: [ each \\\\ 50 = (n \\\\ 50) ] ]",
  "D at: n \\\\ 400 put: n printString",
  "D at: n \\\\ 20 @ 1 put: n",
  "D removeKey: n \\\\ 400 ifAbsent: [ ]",
  "1 to: 200 do: [ :i | D removeKey: n + i \\\\ 400 ifAbsent: [ ]; at: n - i \\\\ 400 put: i ]",
  "S add: (n \\\\ 50) printString",
  "S remove: (n \\\\ 50) printString ifAbsent: [ ]",
  "n \\\\ 9 = 0 ifTrue: [ S removeAll ]",
  "A at: n \\\\ A size + 1 put: n printString",
  "A replaceFrom: 3 to: 20 with: A startingAt: n \\\\ 100 + 1",
  "A from: n \\\\ 100 + 1 to: 120 put: n",
  "T at: n \\\\ T size + 1 put: (Character value: n \\\\ 300 + 32)",
  "Y at: n \\\\ Y size + 1 put: n \\\\ 256",
};

static const char state[] =
    "{ L. D associations. S. A. T. Y. D size. S size. D keys collect: [ :k | D at: k ] }";

static void
mutate (Fixture *self, GRand *rand)
{
  for (int count = g_rand_int_range (rand, 1, 12); count > 0; count--) {
    g_autofree char *code =
        g_strdup_printf ("n := %d. %s", g_rand_int_range (rand, 0, 100000),
                         mutations[g_rand_int_range (rand, 0, G_N_ELEMENTS (mutations))]);
    fixture_evaluate (self, code);
  }
}

/* Applying the edits to the old elements must leave, untouched, only what is still the same. */
static void
check_edits (Fixture *self, const char *name, GArray *old)
{
  g_autoptr (GArray) changes = st_write_log_get_changes (self->vm);
  StValue object = st_variable_get (self->vm, NULL, name);
  const StValue unknown = st_int (-1);

  for (guint i = 0; i < changes->len; i++) {
    const StChange *change = &g_array_index (changes, StChange, i);
    for (guint j = 0; change->object == object && j < change->edits->len; j++) {
      StEdit edit = g_array_index (change->edits, StEdit, j);
      g_array_remove_range (old, edit.start, edit.removed);
      for (guint k = 0; k < edit.inserted; k++)
        g_array_insert_val (old, edit.start, unknown);
    }
  }
  g_assert_cmpuint (old->len, ==, st_object_n_elements (object));
  for (guint i = 0; i < old->len; i++) {
    StValue element = g_array_index (old, StValue, i);
    g_assert_true (element == unknown || element == st_object_element (object, i));
  }
}

/* Elements that may move are left out, as unknown. */
static GArray *
immediate_elements (Fixture *self, const char *name)
{
  GArray *elements = g_array_new (FALSE, FALSE, sizeof (StValue));
  StValue object = st_variable_get (self->vm, NULL, name);

  for (gsize i = 0; i < st_object_n_elements (object); i++) {
    StValue element = st_object_element (object, i);
    if (element != ST_NONE && !st_is_int (element) && !st_is_char (element))
      element = st_int (-1);
    g_array_append_val (elements, element);
  }
  return elements;
}

static void
test_random_turns (Fixture *self, gconstpointer data)
{
  static const char *const names[] = { "L", "D", "S", "A", "T", "Y" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  fixture_evaluate (
      self, "Smalltalk at: #L put: (1 to: 300) asOrderedCollection;"
            "at: #D put: ((1 to: 300) collect: [ :i | i -> i ]) asDictionary; at: #S put: Set new;"
            "at: #A put: (1 to: 200) asArray; at: #T put: (String new: 200 withAll: $a);"
            "at: #Y put: (ByteArray new: 200)");
  for (int turn = 0; turn < (((const StVmOptions *) data)->stress ? 12 : 150); turn++) {
    fixture_commit (self);
    const char *name = names[turn % G_N_ELEMENTS (names)];
    g_autoptr (GArray) old = immediate_elements (self, name);
    g_autofree char *before = fixture_print (self, state);

    mutate (self, rand);
    g_autofree char *middle = fixture_print (self, state);
    gsize mark = st_write_log_mark (self->vm);
    mutate (self, rand);
    if (g_rand_boolean (rand)) {
      st_write_log_roll_back (self->vm, mark);
      assert_prints (self, state, middle);
    }
    check_edits (self, name, old);
    if (g_rand_boolean (rand)) {
      st_write_log_roll_back (self->vm, 0);
      assert_prints (self, state, before);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/log/slots-and-variables", test_slots_and_variables);
  fixture_add ("/log/marks-nest", test_marks_nest);
  fixture_add ("/log/code-rolls-back", test_code_rolls_back);
  fixture_add ("/log/removed-class-comes-back", test_removed_class_comes_back);
  fixture_add ("/log/cells", test_cells);
  fixture_add ("/log/random-turns", test_random_turns);
  fixture_add_limited ("/log/cost-follows-the-change", test_cost_follows_the_change);
  return g_test_run ();
}
