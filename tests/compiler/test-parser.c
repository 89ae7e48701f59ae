#include "compiler/ast.h"

#include <string.h>

typedef struct {
  const char *source;
  const char *expected;
} Case;

static void print_node (GString *out, const StNode *node);

static void
print_literal (GString *out, const StLiteral *literal)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  switch (literal->kind) {
  case ST_LITERAL_NIL:
    g_string_append (out, "NIL");
    break;
  case ST_LITERAL_TRUE:
    g_string_append (out, "TRUE");
    break;
  case ST_LITERAL_FALSE:
    g_string_append (out, "FALSE");
    break;
  case ST_LITERAL_INTEGER:
    g_string_append (out, literal->text);
    break;
  case ST_LITERAL_FRACTION:
    g_string_append_printf (out, "%s/%s", literal->text, literal->denominator);
    break;
  case ST_LITERAL_SCALED:
    g_string_append_printf (out, "%s/%ss%u", literal->text, literal->denominator, literal->scale);
    break;
  case ST_LITERAL_FLOAT:
    g_string_append_printf (out, "%sf", g_ascii_dtostr (number, sizeof number, literal->number));
    break;
  case ST_LITERAL_CHARACTER:
    g_string_append_printf (out, "$%u", literal->code);
    break;
  case ST_LITERAL_STRING:
    g_string_append_printf (out, "<%s>", literal->text);
    break;
  case ST_LITERAL_SYMBOL:
    g_string_append_printf (out, "#%s", literal->text);
    break;
  case ST_LITERAL_BYTES:
    for (gsize i = 0; i < literal->length; i++)
      g_string_append_printf (out, "%02x", (guint) (guchar) literal->text[i]);
    g_string_append_c (out, 'h');
    break;
  case ST_LITERAL_ARRAY:
    g_string_append (out, "(array");
    for (gsize i = 0; i < literal->length; i++)
      print_literal (g_string_append_c (out, ' '), literal->elements[i]);
    g_string_append_c (out, ')');
    break;
  }
}

static void
print_list (GString *out, const char *before_each, StNodeList list)
{
  for (guint i = 0; i < list.count; i++)
    print_node (g_string_append (out, before_each), list.items[i]);
}

static void
print_node (GString *out, const StNode *node)
{
  static const char *const heads[] = {
    [ST_NODE_ASSIGN] = ":=",   [ST_NODE_CASCADE] = ";", [ST_NODE_BLOCK] = "block",
    [ST_NODE_BRACE] = "brace", [ST_NODE_RETURN] = "^",
  };

  if (node->kind == ST_NODE_LITERAL) {
    print_literal (out, node->literal);
  } else if (node->kind == ST_NODE_VARIABLE) {
    g_string_append (out, node->name);
  } else {
    const StNode *children[] = { node->receiver, node->target, node->value };
    g_string_append_printf (out, "(%s", node->name ? node->name : heads[node->kind]);
    for (gsize i = 0; i < G_N_ELEMENTS (children); i++) {
      if (children[i])
        print_node (g_string_append_c (out, ' '), children[i]);
    }
    print_list (out, node->kind == ST_NODE_BLOCK ? " :" : " ", node->args);
    print_list (out, " |", node->temps);
    print_list (out, " ", node->statements);
    g_string_append_c (out, ')');
  }
}

/* The tree as nested lists, or "line:column message". The source is parsed without its NUL, so
 * that the sanitizer sees a read beyond it. */
static char *
describe (const char *source, gboolean is_method)
{
  gsize length = strlen (source);
  g_autofree char *exact = g_memdup2 (source, MAX (length, 1));
  StSyntaxError error = { 0 };
  g_autoptr (StTree) tree = is_method ? st_parse_method (exact, length, &error)
                                      : st_parse_statements (exact, length, &error);

  if (!tree) {
    g_autofree char *message = error.message;
    StPlace place = st_source_locate (source, error.position);
    return g_strdup_printf ("%u:%u %s", place.line, place.column, message);
  }

  GString *out = g_string_new (is_method ? tree->selector : "");
  print_list (out, " <", tree->pragmas);
  print_list (out, " :", tree->body->args);
  print_list (out, " |", tree->body->temps);
  print_list (out, " ", tree->body->statements);
  return g_strchug (g_string_free (out, FALSE));
}

static void
check (const Case *cases, gboolean is_method)
{
  for (; cases->source; cases++) {
    g_autofree char *actual = describe (cases->source, is_method);
    g_assert_cmpstr (actual, ==, cases->expected);
  }
}

static void
test_statements (gconstpointer cases)
{
  check (cases, FALSE);
}

static void
test_methods (gconstpointer cases)
{
  check (cases, TRUE);
}

static const Case numbers[] = {
  { "007. 1_000. 123456789012345678901234567890", "7 1000 123456789012345678901234567890" },
  { "16r1F. 16rff. -16r10. 16r-10. 36rZ. 2r1e4. 16r1e2", "31 255 -16 -16 35 16 482" },
  { "1e3. 1e-2. 20e-1. 1e+2", "1000 1/100 2 100" },
  { "1.5. -0.0. 1.5e3. 2r1.1. 1.0d2", "1.5f -0f 1500f 1.5f 100f" },
  { "0.1. 4.9e-324. 2.4e-324. 1.0e400", "0.10000000000000001f 4.9406564584124654e-324f 0f inff" },
  { "9007199254740993.0. 9007199254740993.0000000000000000000000000001",
    "9007199254740992f 9007199254740994f" },
  { "1.50s. 1.5s2. 3s. -3s2", "3/2s2 3/2s2 3/1s0 -3/1s2" },
  { "4sqrt. 1e. 2raisedTo:3. 1.e", "(sqrt 4) (e 1) (raisedTo: 2 3) 1 e" },
  { "3-4. 3 - -4. a--1. 1@-2. a -1. a -- 1",
    "(- 3 4) (- 3 -4) (- a -1) (@ 1 -2) (- a 1) (-- a 1)" },
  { NULL },
};

static const Case literals[] = {
  { "nil. true. false. ''. 'it''s'. $a. $'. $ . $é", "NIL TRUE FALSE <> <it's> $97 $39 $32 $233" },
  { "#a. #a:b:. #+. #->. #'a ''b'. ##a. #_x. #é. #||", "#a #a:b: #+ #-> #a 'b #a #_x #é #||" },
  { "#[]. #[0 255 16r10]", "h 00ff10h" },
  { "#(1 -2 - 3 a at:put: a: b: nil #nil)", "(array 1 -2 #- 3 #a #at:put: #a: #b: NIL #nil)" },
  { "#((1) #(true) #[1] 'a' $))", "(array (array 1) (array TRUE) 01h <a> $41)" },
  { "#(. ; ^ := [ ] { } , |)", "(array #. #; #^ #:= #[ #] #{ #} #, #|)" },
  { NULL },
};

static const Case expressions[] = {
  { "", "" },
  { ". a.. b.", "a b" },
  { "a b + c d * e f: g h , i j: k", "(f:j: (* (+ (b a) (d c)) e) (, (h g) i) k)" },
  { "x:=y:=-1", "(:= x (:= y -1))" },
  { "a | b. a||b. a × b", "(| a b) (|| a b) (× a b)" },
  { "größe := 名前 länge", "(:= größe (länge 名前))" },
  { "a b c; d; + 1; e: 2; f g: 3", "(; (b a) (c) (d) (+ 1) (e: 2) (g: (f) 3))" },
  { "|| 1", "1" },
  { "|a b|^a", "|a |b (^ a)" },
  { "[]. [:a]. [:a:b|a]. [ : a | ]", "(block) (block :a) (block :a :b a) (block :a)" },
  { "[:a || t | t]. [:a | | t | ]. [||]. [:a|||a]",
    "(block :a |t t) (block :a |t) (block) (block :a a)" },
  { "[:a|-1]. [:a|a|a]", "(block :a -1) (block :a (| a a))" },
  { "{}. {1. a b.}", "(brace) (brace 1 (b a))" },
  { "1 \"say \"\"hi\"\"\" + \"\" 2", "(+ 1 2)" },
  { NULL },
};

static const Case methods[] = {
  { "size", "size" },
  { "| other ^ self", "| :other (^ self)" },
  { "at: i put: v | t | t := v", "at:put: :i :v |t (:= t v)" },
  { "a <p>|t|<q: -1 r: name><+ #(1)> t", "a <(p) <(q:r: -1 #name) <(+ (array 1)) |t t" },
  { "a <p>. <q>. b", "a <(p) <(q) b" },
  { "", "1:1 expected a selector but found the end of the source" },
  { "at: 1", "1:5 expected a name for the argument but found the number 1" },
  { "a: x b: x", "1:9 'x' is declared twice" },
  { "a <p: 1", "1:8 expected '>' to close the pragma but found the end of the source" },
  { NULL },
};

static const Case errors[] = {
  { "3 +\n", "1:4 expected an expression but found the end of the source" },
  { "a.\r\n'é', (b c.\nd", "2:6 this '(' is never closed: expected ')' but found '.'" },
  { "a do: [ (b ]", "1:9 this '(' is never closed: expected ')' but found ']'" },
  { "a.\r[ b", "2:1 this '[' is never closed: expected ']' but found the end of the source" },
  { "#(1 (2)", "1:1 this '#(' is never closed: expected ')' but found the end of the source" },
  { "[ a) ]", "1:4 expected a message, a period or ']' but found ')'; it closes nothing" },
  { "a \"b", "1:3 this comment is never closed: expected \" but found the end of the source" },
  { "a := 1\nb := 2", "2:1 expected a period before this assignment but found 'b'" },
  { "a b\n^ c", "2:1 expected a message or a period but found '^'; is a period missing at the end "
                "of the line before?" },
  { "a b\nself c", "2:1 expected a message or a period but found 'self'; is a period missing at "
                   "the end of the line before?" },
  { "a b: \"c\"", "1:5 expected an expression but found the end of the source; double quotes make "
                  "a comment, and a string is written in single quotes" },
  { "[:a a]", "1:5 expected '|' after the block's arguments but found 'a'" },
  { "nil := 1", "1:1 expected a variable to assign to but found 'nil', which is reserved" },
  { "| self |", "1:3 expected a name for a variable but found 'self', which is reserved" },
  { "#[1 256]", "1:5 expected an integer from 0 to 255 but found the number 256" },
  { "1e999999999999", "1:1 the exponent of this number is too large: expected at most 10000" },
  { "-37r1", "1:2 expected a radix from 2 to 36 before the 'r' in this number" },
  { "2r102", "1:1 expected only digits that are less than the radix in this number" },
  { "$", "1:1 expected a character after '$' but found the end of the source" },
  { "'a\xff'", "1:3 expected UTF-8 text but found the byte 16rFF" },
  { NULL },
};

static char *
describe_repeated (const char *before, const char *after, guint count)
{
  g_autoptr (GString) source = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append (source, before);
  g_string_append (source, "x");
  for (guint i = 0; i < count; i++)
    g_string_append (source, after);
  return describe (source->str, FALSE);
}

static void
test_depth (void)
{
  static const char *const shapes[][2] = {
    { "(", ")" },  { "[", "]" }, { "{", "}" }, { "#(", ")" },
    { "a:=", "" }, { "", " a" }, { "", "+1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++) {
    g_autofree char *deep = describe_repeated (shapes[i][0], shapes[i][1], ST_MAX_TREE_DEPTH - 2);
    g_autofree char *absurd = describe_repeated (shapes[i][0], shapes[i][1], 100000);
    g_assert_null (strstr (deep, "expected"));
    g_assert_nonnull (strstr (absurd, "nested too deeply"));
  }
}

static void
test_argument_limit (void)
{
  g_autofree char *most = describe_repeated ("", " a: 1", ST_MAX_ARGS);
  g_autofree char *more = describe_repeated ("", " a: 1", ST_MAX_ARGS + 1);

  g_assert_null (strstr (most, "expected"));
  g_assert_nonnull (strstr (more, "at most 15 arguments"));
}

static void
test_positions (void)
{
  const char *source = " (a) do: ([ b ]) ";
  StSyntaxError error = { 0 };
  g_autoptr (StTree) tree = st_parse_statements (source, strlen (source), &error);
  const StNode *send = tree->body->statements.items[0];

  g_assert_cmpuint (send->start, ==, 1);
  g_assert_cmpuint (send->position, ==, 5);
  g_assert_cmpuint (send->end, ==, 16);
  g_assert_cmpuint (send->args.items[0]->start, ==, 10);
  g_assert_cmpuint (send->args.items[0]->end, ==, 15);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/parser/numbers", numbers, test_statements);
  g_test_add_data_func ("/parser/literals", literals, test_statements);
  g_test_add_data_func ("/parser/expressions", expressions, test_statements);
  g_test_add_data_func ("/parser/errors", errors, test_statements);
  g_test_add_data_func ("/parser/methods", methods, test_methods);
  g_test_add_func ("/parser/depth", test_depth);
  g_test_add_func ("/parser/argument-limit", test_argument_limit);
  g_test_add_func ("/parser/positions", test_positions);
  return g_test_run ();
}
