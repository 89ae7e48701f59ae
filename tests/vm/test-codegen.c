/* Random programs, each compiled twice: as written, and with every variable in an array and every
 * control structure a real send. Registers, cells and inlining must make no difference, and
 * nor must stepping through them. */
#include "fixture.h"
#include "st-debug.h"

#define N_VARIABLES 4

typedef struct {
  GRand *rand;
  GString *code[2]; /* Optimised, plain. */
  guint n_names;    /* Temporaries in scope; each block may add one. */
  guint last_name;
  guint names[64];
} Writer;

static void expression (Writer *self, int depth);

static int
pick (Writer *self, int count)
{
  return g_rand_int_range (self->rand, 0, count);
}

static void
write_each (Writer *self, const char *optimised, const char *plain)
{
  g_string_append (self->code[0], optimised);
  g_string_append (self->code[1], plain);
}

static void
write_name (Writer *self, const char *before, const char *plain_after, const char *after)
{
  guint name = self->names[pick (self, (int) self->n_names)];
  g_string_append_printf (self->code[0], "%sv%u%s", before, name, after);
  g_string_append_printf (self->code[1], "%sv%u%s", before, name, plain_after);
}

static void
block (Writer *self, int depth, const char *argument)
{
  guint n_names = self->n_names;

  write_each (self, "[ ", "[ ");
  write_each (self, argument, argument);
  if (pick (self, 3) == 0) {
    guint name = self->names[self->n_names++] = ++self->last_name;
    g_string_append_printf (self->code[0], "| v%u | v%u := v%u ifNil: [ 1 ]. ", name, name, name);
    g_string_append_printf (self->code[1], "| v%u | v%u := Array with: 1. ", name, name);
  }
  for (int count = pick (self, 2); count > 0; count--) {
    expression (self, depth);
    write_each (self, ". ", ". ");
  }
  expression (self, depth);
  write_each (self, " ]", " ] yourself");
  self->n_names = n_names;
}

/* In a template, E is an expression, B a block, A one with the argument i, and C a condition. */
static void expand (Writer *self, const char *template, int depth);

static void
condition (Writer *self, int depth)
{
  static const char *const forms[] = {
    "(E < E)", "(E >= 3)", "(E = E)",         "(E == E)",       "(E ~~ 2)", "E even",
    "E isNil", "E notNil", "(C and: [ C ]Y)", "(C or: [ C ]Y)", "C not",
  };
  expand (self, forms[pick (self, depth > 0 ? G_N_ELEMENTS (forms) : 8)], depth);
}

static void
expand (Writer *self, const char *template, int depth)
{
  for (const char *p = template; *p != '\0'; p++) {
    gboolean stands_alone = (p == template || !g_ascii_isalpha (p[-1])) && !g_ascii_isalpha (p[1]);
    char text[] = { *p, '\0' };
    if (stands_alone && *p == 'E')
      expression (self, depth - 1);
    else if (stands_alone && (*p == 'B' || *p == 'A'))
      block (self, depth - 1, *p == 'A' ? ":i | " : "");
    else if (stands_alone && *p == 'C')
      condition (self, depth - 1);
    else if (stands_alone && *p == 'Y')
      write_each (self, "", " yourself");
    else
      write_each (self, text, text);
  }
}

static void
expression (Writer *self, int depth)
{
  static const char *const forms[] = {
    "(E + E \\\\ 7)",
    "(E * E - E \\\\ 5)",
    "(E min: E max: E)",
    "((Array with: E with: E with: E) sum \\\\ 9)",
    "({ E. E } sum \\\\ 9)",
    "(E + E; max: E)",
    "(C ifTrue: B ifFalse: B)",
    "((C ifFalse: B) ifNil: B)",
    "((C ifTrue: B) ifNil: B ifNotNil: A)",
    "(C asBit)",
    "(B value)",
    "(A value: E)",
    "({ 1 to: E \\\\ 3 do: A } size)",
    "({ E \\\\ 4 to: 0 by: E \\\\ 2 - 2 do: A } size)",
    "(E \\\\ 3 timesRepeat: B)",
    "({ [ (fuel decrement) and: [ C ]Y ]Y whileTrue: B } size)",
    "({ saved add: B } size)",
    "(B ensure: B)",
  };
  int choice = pick (self, depth > 0 ? G_N_ELEMENTS (forms) + 8 : 3);

  if (choice == 0) {
    char digit[] = { (char) ('0' + pick (self, 5)), '\0' };
    write_each (self, digit, digit);
  } else if (choice < 3) {
    write_name (self, "(", " at: 1)", ")");
  } else if (choice < 8) {
    write_name (self, "(", " at: 1 put: ", " := ");
    expand (self, "E)", depth);
  } else {
    expand (self, forms[choice - 8], depth);
  }
}

static void
write_program (Writer *self)
{
  const char *start =
      "| v1 v2 v3 v4 saved fuel | saved := OrderedCollection new. fuel := Fuel new. ";

  self->n_names = self->last_name = N_VARIABLES;
  write_each (self, start, start);
  for (guint i = 1; i <= N_VARIABLES; i++) {
    self->names[i - 1] = i;
    g_string_append_printf (self->code[0], "v%u := %u. ", i, i);
    g_string_append_printf (self->code[1], "v%u := Array with: %u. ", i, i);
  }
  expand (self, "{ E. E. E. saved asArray collect: #value. ", 5);
  write_each (self, "v1. v2. v3. v4 }", "v1 first. v2 first. v3 first. v4 first }");
}

static const char fuel[] =
    "Class { #name : 'Fuel', #superclass : 'Object', #instVars : [ 'left' ] }\n"
    "Fuel >> decrement [ ^ (left := (left ifNil: [ 9 ]) - 1) > 0 ]";

static void
test_optimisation_changes_nothing (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  fixture_load (self, fuel);
  for (int round = 0; round < (((const StVmOptions *) data)->stress ? 100 : 1500); round++) {
    g_autoptr (GString) optimised = g_string_new (NULL);
    g_autoptr (GString) plain = g_string_new (NULL);
    Writer writer = { rand, { optimised, plain } };

    write_program (&writer);
    g_autofree char *got = fixture_print (self, optimised->str);
    g_autofree char *expected = fixture_print (self, plain->str);
    if (!g_str_equal (got, expected))
      g_error ("%s\nanswers %s, not %s", optimised->str, got, expected);
  }
}

/* The programs' variables hold only small numbers, which what is left in a register is not. */
static void
check_frame (StProcess *process, const StFrameState *state)
{
  g_autoptr (GArray) variables = st_process_get_variables (process, state->id);

  g_assert_cmpuint (state->start, <=, state->end);
  g_assert_cmpuint (state->end, <=, strlen (st_method_source (state->method)));
  for (guint i = 0; state->is_evaluated && i < variables->len; i++) {
    const StFrameVariable *variable = &g_array_index (variables, StFrameVariable, i);
    if (strchr ("vi", variable->name[0]) && variable->value != ST_NIL)
      g_assert_true (st_is_int (variable->value) && ABS (st_int_value (variable->value)) < 100000);
    if (variable->is_settable && variable->name[0] != 'i')
      g_assert_true (
          st_process_set_variable (process, state->id, variable->name, variable->value, NULL));
  }
}

static void
step_at_random (Fixture *self, StProcess *process, GRand *rand)
{
  g_autoptr (GArray) states = st_process_get_frame_states (process, G_MAXUINT);
  StStep step = g_rand_int_range (rand, 0, 4) > 0
                    ? ST_STEP_INTO
                    : (StStep) g_rand_int_range (rand, ST_STEP_OVER, ST_STEP_OUT + 1);

  for (guint i = 0; i < states->len; i++)
    check_frame (process, &g_array_index (states, StFrameState, i));
  if (g_rand_int_range (rand, 0, 100) == 0)
    st_vm_collect (self->vm);
  if (g_rand_int_range (rand, 0, 300) == 0
      && st_process_restart_frame (process,
                                   g_array_index (states, StFrameState, states->len - 1).id, NULL))
    return;
  g_assert_true (st_process_go_on (process, step, 0, g_rand_boolean (rand)));
}

static void
test_stepping_changes_nothing (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  fixture_load (self, fuel);
  for (int round = 0; round < (((const StVmOptions *) data)->stress ? 30 : 400); round++) {
    g_autoptr (GString) code = g_string_new (NULL);
    g_autoptr (GString) plain = g_string_new (NULL);
    Writer writer = { rand, { code, plain } };

    write_program (&writer);
    g_autofree char *expected = fixture_print (self, code->str);
    g_string_append (code, " printString");
    g_autoptr (StProcess) process = st_process_new_evaluation (self->vm, code->str, NULL, NULL);
    do
      step_at_random (self, process, rand);
    while (st_process_run (process, 0) == ST_PROCESS_PAUSED);

    g_autofree char *got = st_string_dup (st_process_get_result (process));
    if (g_strcmp0 (got, expected) != 0)
      g_error ("%s\nanswers %s when stepped, not %s", code->str, got, expected);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/codegen/optimisation-changes-nothing", test_optimisation_changes_nothing);
  fixture_add ("/codegen/stepping-changes-nothing", test_stepping_changes_nothing);
  return g_test_run ();
}
