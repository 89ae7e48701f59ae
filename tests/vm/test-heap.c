#include "fixture.h"

static void
test_ids_follow_objects (Fixture *self, gconstpointer data)
{
  g_autoptr (StRoot) kept = st_root_new (self->vm, st_string_new (self->vm, "kept", -1));

  st_object_set_id (self->vm, st_root_get (kept), ST_ID_MAX);
  st_object_set_id (self->vm, st_string_new (self->vm, "dropped", -1), 7);
  guint32 hash = st_object_identity_hash (self->vm, st_root_get (kept));
  fixture_evaluate (self, "1 to: 2000 do: [ :i | Array new: 500 ]");
  g_assert_cmpuint (st_vm_object_with_id (self->vm, ST_ID_MAX), ==, st_root_get (kept));
  st_vm_collect (self->vm);

  g_autoptr (GArray) ids = st_vm_list_ids (self->vm);
  g_assert_cmpuint (ids->len, ==, 1);
  g_assert_cmpuint (st_vm_object_with_id (self->vm, ST_ID_MAX), ==, st_root_get (kept));
  g_assert_cmpuint (st_vm_object_with_id (self->vm, 7), ==, ST_NONE);
  g_assert_cmpuint (st_object_identity_hash (self->vm, st_root_get (kept)), ==, hash);
}

static void
test_old_objects_keep_young_ones (Fixture *self, gconstpointer data)
{
  assert_prints (
      self,
      "| large list small text | large := Array new: 20000. list := OrderedCollection new."
      "small := Array new: 1. text := 'abc' copy. Smalltalk garbageCollect."
      "text at: 2 put: $ж."
      "1 to: 3000 do: [ :i | large at: i * 6 put: i -> (Array new: 400). list addFirst: i -> 0."
      "  small at: 1 put: i -> 0 ]."
      "{ (1 to: 3000) sum: [ :i | (large at: i * 6) key ]. list sum: #key. small first key. text }",
      "#(4501500 4501500 3000 'aжc')");
}

static void
test_garbage_goes (Fixture *self, gconstpointer data)
{
  st_vm_collect (self->vm);
  gsize before = st_vm_heap_size (self->vm);

  fixture_evaluate (
      self,
      "1 to: 20000 do: [ :i | (Smalltalk compiler evaluate: '[ ', i printString, ' ]') value."
      "  ('symbol', i printString, (String new: 500 withAll: $x)) asSymbol. Array new: 10000 ]");
  st_vm_collect (self->vm);
  g_assert_cmpuint (st_vm_heap_size (self->vm), <, before + (1 << 20));
}

static void
test_long_chain (Fixture *self, gconstpointer data)
{
  assert_prints (
      self,
      "| link count | 1000000 timesRepeat: [ link := nil -> link ]. Smalltalk garbageCollect."
      "count := 0. [ link isNil ] whileFalse: [ link := link value. count := count + 1 ]. count",
      "1000000");
}

static void
test_text_survives_exactly (Fixture *self, gconstpointer data)
{
  StValue string = fixture_evaluate (
      self, "String withAll: (#( 0 233 16rD800 16r10FFFF ) collect: #asCharacter)");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *shown = st_string_dup (string);

  st_string_append_to (text, string, 0, 4);
  StValue again = st_string_new (self->vm, text->str, (gssize) text->len);
  g_assert_cmpuint (st_object_n_elements (again), ==, 4);
  for (guint i = 0; i < 4; i++)
    g_assert_cmpuint (st_object_element (again, i), ==, st_object_element (string, i));
  g_assert_cmpstr (shown, ==, "\uFFFDé\uFFFD\U0010FFFF");

  g_autofree char *repaired = st_string_dup (st_string_new (self->vm, "a\xC0\x80z\xE2\x82", -1));
  g_assert_cmpstr (repaired, ==, "a\uFFFD\uFFFDz\uFFFD\uFFFD");
}

static void
test_blocks_come_apart_and_together (Fixture *self, gconstpointer data)
{
  StValue block = fixture_evaluate (
      self, "| step n | step := 5. n := 1. [ :x | x ifNil: [ ^ 0 ]. n := n + step ]");
  g_autofree char *source = st_block_source (block);
  const StCapture captures[] = { { "step", FALSE }, { "n", TRUE } };
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (source, ==, "[ :x | x ifNil: [ ^ 0 ]. n := n + step ]");
  g_assert_cmpuint (st_block_n_captures (block), ==, 2);
  g_assert_cmpstr (st_block_capture_name (block, 0), ==, "n");
  g_assert_cmpint (st_kind_of (st_block_capture (block, 0)), ==, ST_KIND_CELL);

  StValue copy = st_block_new (self->vm, source, st_block_class (block), captures, 2, &error);
  g_assert_no_error (error);
  g_assert_false (st_block_set_capture (self->vm, copy, "n", st_int (1)));
  g_assert_false (st_block_set_self (self->vm, copy, st_int (1)));
  g_assert_true (st_block_set_capture (self->vm, copy, "n", st_block_capture (block, 0)));
  g_assert_true (st_block_set_capture (self->vm, copy, "step", st_int (100)));
  st_variable_set (self->vm, NULL, "Both", st_array_new (self->vm, (StValue[]){ block, copy }, 2));
  assert_prints (self, "Both collect: [ :each | each value: 1 ]", "#(6 106)");
  assert_prints (self, "[ Both last value: nil ] on: Error do: #class", "BlockCannotReturn");

  g_assert_cmpuint (
      st_block_new (self->vm, "[ 1 ] value", st_class_of (self->vm, ST_NIL), NULL, 0, &error), ==,
      ST_NONE);
  g_assert_error (error, ST_ERROR, ST_ERROR_SYNTAX);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/heap/ids-follow-objects", test_ids_follow_objects);
  fixture_add ("/heap/old-objects-keep-young-ones", test_old_objects_keep_young_ones);
  fixture_add ("/heap/text-survives-exactly", test_text_survives_exactly);
  fixture_add ("/heap/blocks-come-apart-and-together", test_blocks_come_apart_and_together);
  fixture_add_limited ("/heap/garbage-goes", test_garbage_goes);
  fixture_add_limited ("/heap/long-chain", test_long_chain);
  return g_test_run ();
}
