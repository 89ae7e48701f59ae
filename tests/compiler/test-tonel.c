#include "compiler/tonel.h"

#include <string.h>

#include "st-tokens.h"

static StTonel *
read_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  StTonel *tonel = st_tonel_read (text, strlen (text), &error);

  g_assert_no_error (error);
  return tonel;
}

static const StTonelClass *
class_at (const StTonel *tonel, guint index)
{
  g_assert_cmpuint (index, <, tonel->classes->len);
  return &g_array_index (tonel->classes, StTonelClass, index);
}

static const StTonelMethod *
method_at (const StTonel *tonel, guint index)
{
  g_assert_cmpuint (index, <, tonel->methods->len);
  return &g_array_index (tonel->methods, StTonelMethod, index);
}

static void
assert_names (const char *const *names, const char *expected)
{
  g_autofree char *joined = g_strjoinv (" ", (char **) names);
  g_assert_cmpstr (joined, ==, expected);
}

static void
test_class_file (void)
{
  g_autoptr (StTonel) tonel = read_text ("\xEF\xBB\xBF\"\r\nA \"\"box\"\".\r\n\"\r\n"
                                         "Class {\r\n"
                                         "\t#name : #Box,\r\n"
                                         "\t'superclass' : 'Object',\r\n"
                                         "\t#type : #variable,\r\n"
                                         "\t#instVars : [ 'a', '#b => Slot default: \\'x\\'' ],\r\n"
                                         "\t#classVars : [ #Shared ],\r\n"
                                         "\t#classInstVars : [ 'own' ],\r\n"
                                         "\t#pools : [ 'Pool' ],\r\n"
                                         "\t#category : #'Boxes-Core',\r\n"
                                         "\t#package : 'Boxes', #tag : 'Core'\r\n"
                                         "}\r\n\r"
                                         "{ #category : #'instance creation' }\r"
                                         "Box class >> a: x b: y [\r\n\t^ x\r\n]\r\n");
  const StClassDefinition *box = &class_at (tonel, 0)->definition;
  const StTonelMethod *method = method_at (tonel, 0);

  g_assert_cmpstr (box->name, ==, "Box");
  g_assert_cmpstr (box->superclass, ==, "Object");
  g_assert_cmpstr (box->comment, ==, "A \"box\".");
  g_assert_cmpstr (box->package, ==, "Boxes");
  g_assert_cmpstr (box->type, ==, "variable");
  assert_names (box->slots, "a b");
  assert_names (box->class_variables, "Shared");
  assert_names (box->class_slots, "own");
  assert_names (box->pools, "Pool");
  g_assert_cmpuint (class_at (tonel, 0)->line, ==, 4);

  g_assert_true (method->class_side);
  g_assert_cmpstr (method->selector, ==, "a:b:");
  g_assert_cmpstr (method->protocol, ==, "instance creation");
  g_assert_cmpstr (method->source, ==, "a: x b: y\n\t^ x");
  g_assert_cmpuint (method->line, ==, 17);
}

static void
test_other_headers (void)
{
  g_autoptr (StTonel) tonel =
      read_text ("Package { #name : #Boxes } Extension { #name : 'String' }\n"
                 "Trait { #name : #TBox, #traits : 'TA + TB', #category : #Boxes-Core }\n"
                 "TBox classSide >> a [ ]");

  g_assert_cmpuint (tonel->classes->len, ==, 1);
  g_assert_true (class_at (tonel, 0)->is_trait);
  g_assert_cmpstr (class_at (tonel, 0)->traits, ==, "TA + TB");
  g_assert_cmpstr (class_at (tonel, 0)->definition.package, ==, "Boxes-Core");
  g_assert_true (method_at (tonel, 0)->class_side);
}

static void
test_relaxed (void)
{
  g_autoptr (StTonel) tonel =
      read_text ("B >> count [ ^ count ]\n"
                 "\"A heading.\" \"About B.\"\n"
                 "Class { #name : 'B', #superclass : 'A', #instVars : #(a 'b c'), }\n"
                 "Class { #name : 'A' #superclass : 'Object' #slots : [] }\n"
                 "\"Adds.\" A>>+x[x]. A >> >> x []");

  g_assert_cmpstr (class_at (tonel, 0)->definition.comment, ==, "About B.");
  assert_names (class_at (tonel, 0)->definition.slots, "a b c");
  g_assert_null (class_at (tonel, 1)->definition.comment);
  assert_names (class_at (tonel, 1)->definition.pools, "");
  g_assert_null (method_at (tonel, 0)->protocol);
  g_assert_cmpstr (method_at (tonel, 0)->source, ==, "count ^ count");
  g_assert_cmpuint (method_at (tonel, 0)->column_offset, ==, 7);
  g_assert_cmpstr (method_at (tonel, 1)->source, ==, "+x x");
  g_assert_cmpstr (method_at (tonel, 2)->selector, ==, ">>");
}

static void
test_brackets_in_bodies (void)
{
  g_autoptr (StTonel) tonel = read_text ("A >> a [ $]. ']'. \"]\" #(] ([)). #[1]. [ $' ]. $  ]\n"
                                         "A >> b [ 1 ` 2 \"end\" ]");

  g_assert_cmpstr (method_at (tonel, 0)->source, ==, "a $]. ']'. \"]\" #(] ([)). #[1]. [ $' ]. $ ");
  g_assert_cmpstr (method_at (tonel, 1)->source, ==, "b 1 ` 2 \"end\"");
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "Class { #name : 'A' }", "line 1, column 1: expected a #superclass*" },
    { "Class { #superclass : 'A' }", "line 1, column 1: expected a #name*" },
    { "\nClass { #name : 'A'", "line 2, column 7: this '{' is never closed*" },
    { "Class { #name 'A' }", "line 1, column 15: expected ':' after the key*" },
    { "Class { #instVars : [ 'a' }", "line 1, column 21: this list is never closed*" },
    { "Object subclass: #A", "line 1, column 1: expected a class, written*found 'Object'" },
    { "A >> a: [ ]", "line 1, column 9: expected a name for the argument but found '['" },
    { "A >> a\n^ 1", "line 2, column 1: expected '[' to open the body*" },
    { "A >> a [ ^ 1\nA >> b [ ]", "line 1, column 8: this '[' is never closed*A >> a" },
    { "A >> a [\n x do: [ 1.\n]\nA >> b [ ]", "line 2, column 8: this '[' is never closed*" },
    { "A >> a [\n ^ 'x\n]\nA >> b [ ^ 'y' ]", "line 2, column 4: this string is never closed*" },
    { "A >> a [ [ 1 ] ].\n^ 2 ]", "line 2, column 1: *A >> a, that method has a ']' too many" },
    { "\"open", "line 1, column 1: this comment is never closed*" },
    { "\n\xC3", "line 2, column 1: expected UTF-8*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_assert_null (st_tonel_read (cases[i][0], strlen (cases[i][0]), &error));
    g_assert_error (error, ST_ERROR, ST_ERROR_SYNTAX);
    if (!g_pattern_match_simple (cases[i][1], error->message))
      g_test_fail_printf ("\"%s\" does not match \"%s\"", error->message, cases[i][1]);
  }
}

static void
test_error_place (void)
{
  static const char text[] = "\n  Class { #name : ";
  g_autoptr (GError) error = NULL;
  const char *reason;

  g_assert_null (st_tonel_read (text, strlen (text), &error));

  g_autoptr (GError) copy = g_error_copy (error);
  StPlace place = st_error_get_place (copy, &reason);
  g_autofree char *message = g_strconcat ("line 2, column 19: ", reason, NULL);

  g_assert_cmpuint (place.line, ==, 2);
  g_assert_cmpuint (place.column, ==, 19);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_unfinished_code (void)
{
  static const char *const cases[][2] = {
    { "a at: #'b c' put: 'it''s", "a;at:;b c;put:;it's;" },
    { "1e-3 \"open", "1e-3;open;" },
    { "#(a (b)) c", "#(;*a;*(;*b;*);*);c;" },
    { "` # $", "`;#;$;" },
    { "'", ";" },
    { "a \xE2\x82", "a;" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GArray) lexemes = st_lex (cases[i][0], TRUE);
    g_autoptr (GString) found = g_string_new (NULL);

    for (const StLexeme *at = (StLexeme *) lexemes->data; at->kind != ST_TOKEN_END; at++)
      g_string_append_printf (found, "%s%s;", at->is_in_array ? "*" : "", at->text);
    g_assert_cmpstr (found->str, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tonel/class-file", test_class_file);
  g_test_add_func ("/tonel/other-headers", test_other_headers);
  g_test_add_func ("/tonel/relaxed", test_relaxed);
  g_test_add_func ("/tonel/brackets-in-bodies", test_brackets_in_bodies);
  g_test_add_func ("/tonel/errors", test_errors);
  g_test_add_func ("/tonel/error-place", test_error_place);
  g_test_add_func ("/tonel/unfinished-code", test_unfinished_code);
  return g_test_run ();
}
