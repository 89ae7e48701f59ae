/* st_vm_load(), which every definition comes through. */
#include "fixture.h"

static World *
scratch (void)
{
  return world_open (NULL, LOAM_STORE_SCRATCH, NULL);
}

static StLoadReport *
load (World *world, const char *text, StLoadFlags flags, GError **error)
{
  return st_vm_load (world->vm, &(StSource){ "a.st", text, strlen (text) }, 1, flags, error);
}

static void
test_any_order (void)
{
  g_autoptr (World) world = scratch ();
  g_autoptr (StLoadReport) report = load (world,
                                          "Low >> sum [ ^ High new one + 1 ]\n"
                                          "Low class >> initialize [ ]\n"
                                          "Class { #name : 'Low', #superclass : 'High' }\n"
                                          "Class { #name : 'High', #superclass : 'Object' }\n"
                                          "High >> one [ ^ 1 ]\n High class >> initialize [ ]",
                                          0, NULL);
  assert_prints (world, "Low new sum", "2");
  g_assert_cmpstr (st_class_name (report->to_initialize->pdata[0]), ==, "High");
  g_assert_cmpstr (st_class_name (report->to_initialize->pdata[1]), ==, "Low");
  g_assert_cmpuint (report->warnings->len, ==, 0);
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "Box >> x [\n\t^ 1 + ]", "a.st: line 3, column 7: " },
    { "Box >> x [ ^ ) ]", "a.st: line 2, column 14: " },
    { "Class { #name : 'A', #superclass : 'Gone' }", "line 2: A cannot be defined, because there "
                                                     "is no class named Gone" },
    { "Class { #name : 'A', #superclass : 'B' } Class { #name : 'B', #superclass : 'A' }",
      "circle" },
    { "Gone >> x [ ]", "line 2: there is no class named Gone" },
    { "Class { #name : 'Array', #superclass : 'Object' }", "kernel" },
    { "Object >> printString [ ]", "(in Object>>printString)" },
    { "Class { #name : 'A', #superclass : 'Box', #instVars : [ 'a' ] }", "inherits one" },
    { "Class { #name : 'A', #superclass : 'Object', #traits : 'TGone' }", "TGone" },
    { "Trait { #name : 'T', #traits : 'T' } Class { #name : 'A', #superclass : 'Box', "
      "#traits : 'T' }",
      "circle" },
    { "Trait { #name : 'T' } Class { #name : 'A', #superclass : 'Box', "
      "#traits : '(T - {#x' }",
      "not of the form" },
    { "Trait { #name : 'T' } T >> x [ ] Class { #name : 'A', #superclass : 'Box', "
      "#traits : 'T @ {#y:->#x}' }",
      "no #x with the arguments of #y:" },
  };
  g_autoptr (World) world = scratch ();
  world_act (world, box_class, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text =
        g_strconcat ("Class { #name : 'Fine', #superclass : 'Object' }\n", cases[i][0], NULL);
    g_autoptr (GError) error = NULL;
    g_assert_null (load (world, text, 0, &error));
    assert_contains (error->message, cases[i][1]);
    g_assert_null (st_vm_find_class (world->vm, "Fine"));
    g_assert_true (st_write_log_is_empty (world->vm));
  }
}

static void
test_keep_going (void)
{
  g_autoptr (World) world = scratch ();
  g_autoptr (StLoadReport) report = load (world,
                                          "Class { #name : 'A', #superclass : 'Gone' }\n"
                                          "A >> x [ ] A >> y [ ]\n"
                                          "Class { #name : 'B', #superclass : 'Object' }\n"
                                          "B >> bad [ 1 + ] B >> good [ ^ stray ]",
                                          ST_LOAD_KEEP_GOING, NULL);
  g_assert_cmpuint (report->errors->len, ==, 2);
  g_assert_cmpuint (report->methods->len, ==, 1);
  assert_contains ((char *) report->warnings->pdata[0], "stray is undeclared in B>>good");
}

static void
test_reshape (void)
{
  g_autoptr (World) world = scratch ();
  world_act (world, "\"Holds two.\" Class { #name : 'Box', #superclass : 'Object' }", NULL);
  world_act (world, box_class, "Smalltalk at: #One put: (Box new a: 1; b: 2)");
  g_autoptr (StLoadReport) report =
      load (world, "Class { #name : 'Box', #superclass : 'Object', #instVars : [ 'c', 'a' ] }",
            ST_LOAD_RELAXED, NULL);
  g_assert_cmpuint (report->added_slots->len, ==, 1);
  g_assert_cmpstr (g_array_index (report->added_slots, StMember, 0).name, ==, "c");
  assert_contains ((char *) report->warnings->pdata[0],
                   "slot b, which held something in 1 instance");
  assert_prints (world, "{ One a. Box comment }", "#(1 'Holds two.')");
}

static void
test_slot_moves (void)
{
  static const char *const steps[] = {
    "Class { #name : 'Top', #superclass : 'Object', #instVars : [ 'a' ] }"
    "Class { #name : 'Box', #superclass : 'Top', #instVars : [ 'b' ] }",
    "Class { #name : 'Top', #superclass : 'Object', #instVars : [ 'b' ] }"
    "Class { #name : 'Box', #superclass : 'Top', #instVars : [ 'a' ] }",
  };
  g_autoptr (World) world = world_new ();
  world_act (world, box_class, "Smalltalk at: #One put: (Box new a: 1; b: 2)");
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
    world_act (world, steps[i], NULL);
    assert_prints (world, "{ One a. One b }", "#(1 2)");
  }
  world_reopen (world);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
    world_undo (world, 0);
    assert_prints (world, "{ One a. One b }", "#(1 2)");
  }
}

static void
test_traits (void)
{
  g_autoptr (World) world = scratch ();
  world_act (world,
             "Trait { #name : 'TCount', #instVars : [ 'n' ], #traits : 'TName' }\n"
             "TCount >> bump [ ^ n := (n ifNil: [ 0 ]) + self step ]\n TCount >> step [ ^ 1 ]\n"
             "Trait { #name : 'TName' }\n TName >> label [ ^ 'named' ]\n"
             "Class { #name : 'Tens', #superclass : 'Object', #traits : 'TCount' }\n"
             "Tens >> step [ ^ 10 ]",
             NULL);
  assert_prints (world, "{ Tens new bump; bump. Tens new label }", "#(20 'named')");
  g_assert_null (st_vm_find_class (world->vm, "TCount"));
}

static void
test_trait_operators (void)
{
  g_autoptr (World) world = scratch ();
  world_act (world,
             "Trait { #name : 'TOne' } TOne >> tag [ ^ 1 ] TOne >> + x [ ^ x ]\n"
             "TOne >> a: a b: b [ ^ a - b ] TOne class >> tag [ ^ 3 ]\n"
             "Trait { #name : 'TTwo' } TTwo >> tag [ ^ 2 ]\n"
             "Trait { #name : 'TNeed' } TNeed >> tag [ ^ self explicitRequirement ]\n"
             "Class { #name : 'Low', #superclass : 'High', #traits : 'TNeed' }\n"
             "Class { #name : 'High', #superclass : 'Object', "
             "#traits : 'TNeed + (TOne @ {#old->#tag. #x:y:->#a:b:. "
             "#*->#+} - {#tag. #+}) + TTwo' }",
             NULL);
  assert_prints (world,
                 "{ Low new tag. Low new old. Low new x: 9 y: 2. Low new * 5. Low tag. "
                 "Low canUnderstand: #+ }",
                 "#(2 1 7 5 3 false)");
}

void
add_loader_tests (void)
{
  g_test_add_func ("/loader/any-order", test_any_order);
  g_test_add_func ("/loader/errors", test_errors);
  g_test_add_func ("/loader/keep-going", test_keep_going);
  g_test_add_func ("/loader/reshape", test_reshape);
  g_test_add_func ("/loader/slot-moves", test_slot_moves);
  g_test_add_func ("/loader/traits", test_traits);
  g_test_add_func ("/loader/trait-operators", test_trait_operators);
}
