/* The filter and totals of tables, and what is kept of them from one render to the next. */

#include "../support/home.h"
#include "fixture.h"
#include "loam-ids.h"
#include "loam-records.h"
#include "view/controls.h"
#include "view/outline.h"
#include "world/edits.h"

#include <string.h>

static LoamView *
render (Fixture *f)
{
  return loam_views_render (f->views, f->card);
}

static void
assert_shows (Fixture *f, const char *part)
{
  g_autoptr (LoamView) tree = render (f);
  g_autofree char *text = loam_view_to_outline (tree, 0);

  assert_contains (text, part);
}

static void
send (Fixture *f, LoamViewEvent *event)
{
  g_assert_nonnull (event);
  loam_views_handle_event (f->views, f->card, event);
  loam_view_event_unref (event);
  fixture_finish_jobs (f);
}

static void
press (Fixture *f, const char *label, const char *value)
{
  g_autoptr (LoamView) tree = render (f);

  send (f, loam_view_press (tree, label, 0, value, NULL));
}

static void
sort_by (Fixture *f, int column)
{
  g_autoptr (LoamView) tree = render (f);

  send (f, loam_view_event_new (tree, tree->children[0], LOAM_INPUT_ROWS,
                                g_variant_new ("(ui)", 0, column)));
}

static void
test_totals (Fixture *f, gconstpointer data)
{
  fixture_show (f, "(ui table: { { 'a'. 0.10s2. 0.1. 90 minutes. true. 1/3 }."
                   "  { 'b'. 12345678901234567.20s2. 0.2. 45 minutes. false. 2/3 }."
                   "  { 'c'. nil. Float nan. nil. true. 'none' } }"
                   "columns: { 'Name' -> #first. 'Money' -> #second. 'Float' -> #third."
                   "  'Time' -> #fourth. 'Done' -> #fifth. 'Part' -> #sixth })"
                   "totals: #('Money' 'Float' 'Time' 'Done' 'Part');"
                   "format: 'Money' with: [ :sum | sum printShowingDecimalPlaces: 2 ];"
                   "format: 'Time' with: [ :time | time asMinutes rounded printString , ' min' ]");
  assert_shows (f, "  totals \"Total\" | \"12345678901234567.30\" | \"0.3\" | \"135 min\" | \"2\" "
                   "| \"1\"\n");

  fixture_show (f, "(ui table: #(1) columns: { 'N' -> #yourself }) totals: #('M')");
  assert_shows (f, "totals: takes titles of columns, one of N");
  fixture_show (f, "(ui table: #(1) columns: { 'N' -> #printString }) totals: 'N'");
  assert_shows (f, "totals: adds up numbers and durations");
}

static void
test_amounts_as_text (Fixture *f, gconstpointer data)
{
  fixture_show (f, "ui table: #(1250 -20 680 9.5) columns: {"
                   "  'Due' -> [ :n | n asCurrency: 'EUR' ] }");
  sort_by (f, 1);
  assert_shows (f, "20.00\"\n  - \"€9.50\"\n  - \"€680.00\"\n  - \"€1,250.00\"");
}

static void
test_filter (Fixture *f, gconstpointer data)
{
  fixture_show (f, "(ui table: (1 to: 340) columns: {"
                   "  'Name' -> [ :n | n even ifTrue: [ 'Café' ] ifFalse: [ 'Tea' ] ]."
                   "  'N' -> #yourself. '' -> [ ui button: 'Delete' do: [] ] })"
                   "format: 'N' with: [ :n | '#' , n printString ]; totals: 'N'");
  assert_shows (f, "totals \"Total\" | \"#57970\"");
  press (f, "Filter", "#33 CAFE");
  assert_shows (f, "table of 5 rows (of 340, filtered by \"#33 CAFE\")");
  assert_shows (f, "totals \"Total\" | \"#1670\"");
  sort_by (f, -2);
  assert_shows (f, "\"\"\n  - \"Café\" | \"#338\"");
  press (f, "Filter", "delete");
  assert_shows (f, "table of 0 rows (of 340");
  press (f, "Filter", NULL);
  assert_shows (f, "table of 340 rows:");
}

/* Rows name a supplier, whose discount they read, and the card's b is a rate that they all read.
 * The number at the end counts how often the Worth of a row has been worked out. */
static void
show_stock (Fixture *f, const char *more)
{
  g_autofree char *body = g_strconcat (
      "| count table worth |"
      "worth := [ :row | (row at: #n) * (row at: #from) value * b + (Smalltalk at: #Fee)"
      "  + (AgentKnowledge at: #tax ifAbsent: [ 0 ]) + self tip ]."
      "table := ui table: a columns: { 'Name' -> [ :row | row at: #name ]. 'Worth' -> [ :row |"
      "  count ifNotNil: [ count amount: count subject + 1 ]. worth value: row ] }."
      "table totals: 'Worth'."
      "count := ui number: 'Count' value: 0 onChange: [].",
      more, NULL);

  loam_views_set_headless (f->views, TRUE);
  fixture_do (f, "| from | from := (1 to: 50) collect: [ :n | n -> n ]. b := 1."
                 "Smalltalk at: #Dice put: (Random seed: 7); at: #Fee put: 0."
                 "self class compile: 'tip ^ 0'."
                 "a := (1 to: 500) asOrderedCollection collect: [ :n | Dictionary new"
                 "  at: #name put: 'x' , n printString; at: #n put: n \\\\ 9;"
                 "  at: #from put: (from atWrap: n); yourself ]. nil");
  fixture_show (f, body);
}

static guint
count_work (Fixture *f)
{
  g_autoptr (LoamView) tree = render (f);

  return (guint) tree->children[1]->value;
}

static void
test_only_what_changed (Fixture *f, gconstpointer data)
{
  show_stock (f, "ui button: 'Edit' do: [ (a at: 7) at: #n put: 100 ]."
                 "ui button: 'Insert' do: [ a add: a first copy beforeIndex: 9 ]."
                 "ui button: 'Discount' do: [ (a first at: #from) value: 3 ]."
                 "ui button: 'Rate' do: [ b := 2 ]");
  g_assert_cmpuint (count_work (f), >=, 500);
  g_assert_cmpuint (count_work (f), <, 5);
  press (f, "Edit", NULL);
  g_assert_cmpuint (count_work (f), <, 5);
  press (f, "Insert", NULL);
  g_assert_cmpuint (count_work (f), <, 5);
  press (f, "Discount", NULL);
  g_assert_cmpuint (count_work (f), <, 20);
  press (f, "Rate", NULL);
  g_assert_cmpuint (count_work (f), >=, 500);
}

static void
assert_matches_plain_code (Fixture *f)
{
  g_autoptr (LoamView) tree = render (f);
  g_autoptr (GString) names = g_string_new (NULL);
  const LoamView *table = tree->children[0];

  g_assert_null (loam_view_get_failure (tree));
  for (guint i = 0; i < table->n_children; i++)
    g_string_append_printf (names, "%s ", table->children[i]->children[0]->text);
  g_assert_cmpstr (names->str, ==, tree->children[2]->text);
  g_assert_cmpstr (table->rows.totals->children[1]->text, ==, tree->children[3]->text);
}

/* Undo may be refused, since a later action can stand in its way. */
static void
change_somehow (Fixture *f, GRand *dice)
{
  g_auto (LoamUndo) undo = { 0 };
  g_autofree char *tip =
      g_strdup_printf ("self class compile: 'tip ^ %d'", g_rand_int_range (dice, 0, 9));

  switch (g_rand_int_range (dice, 0, 12)) {
  case 0:
  case 1:
    loam_world_undo (f->world, 0, FALSE, &undo, NULL);
    break;
  case 2:
    loam_world_redo (f->world, &undo, NULL);
    break;
  case 3:
    press (f, "Refused", NULL);
    break;
  case 4:
    fixture_do (f, tip);
    break;
  case 5:
    st_vm_collect (loam_world_get_vm (f->world));
    break;
  default:
    press (f, "Change", NULL);
  }
}

static void
test_never_stale (Fixture *f, gconstpointer data)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (7);

  show_stock (f,
              "[ :rows | ui text: (String streamContents: [ :out | rows do: [ :row |"
              "  out nextPutAll: (row at: #name); space ] ])."
              "  ui text: (rows inject: 0 into: [ :sum :row | sum + (worth value: row) ]) ]"
              "value: ((a select: [ :row | (row at: #name) includes: $x ])"
              "  sorted: [ :x :y | (worth value: x) >= (worth value: y) ])."
              "ui button: 'Change' do: [ (Dice nextInt: 3) timesRepeat: [ | at |"
              "  at := Dice nextInt: a size. ({"
              "  [ (a at: at) at: #n put: (Dice nextInt: 9) ]."
              "  [ (a at: at) at: #name put: (at odd ifTrue: 'x' ifFalse: 'y') , at printString ]."
              "  [ ((a at: at) at: #from) value: (Dice nextInt: 9) ]."
              "  [ a removeAt: at ]. [ a add: (a at: at) copy ]. [ a swap: at with: 1 ]."
              "  [ a add: a last copy beforeIndex: at ]. [ b := Dice nextInt: 3 ]."
              "  [ Smalltalk at: #Fee put: (Dice nextInt: 9) ]."
              "  [ AgentKnowledge at: #tax put: (Dice nextInt: 9) ]."
              "  [ (a at: at) at: #n put: 1.25s2 ]."
              "  [ a do: [ :row | row at: #n put: (row at: #n) floor ] ]"
              "  } at: (Dice nextInt: 12)) value ] ]."
              "ui button: 'Refused' do: [ a first at: #n put: 99. a removeLast. b := 9."
              "  self refuse: 'No' ]");
  sort_by (f, -2);
  press (f, "Filter", "x");
  for (guint i = 0; i < 100; i++) {
    change_somehow (f, dice);
    assert_matches_plain_code (f);
  }
}

static void
test_undo (Fixture *f, gconstpointer data)
{
  g_auto (LoamUndo) undo = { 0 };

  show_stock (f, "ui button: 'Edit' do: [ a first at: #n put: 1001 ]");
  assert_shows (f, "totals \"Total\" | \"50890\"");
  press (f, "Edit", NULL);
  assert_shows (f, "totals \"Total\" | \"51890\"");
  g_assert_true (loam_world_undo (f->world, 0, FALSE, &undo, NULL));
  assert_shows (f, "totals \"Total\" | \"50890\"");
}

/* Neither a variable of the render nor the clock is saved, so no write tells of their change. */
static void
test_unsaved_inputs (Fixture *f, gconstpointer data)
{
  loam_views_set_headless (f->views, TRUE);
  fixture_do (f, "a := 1");
  fixture_show (f, "| rates | rates := Dictionary new at: #vat put: a; yourself."
                   "(ui table: (1 to: 300) columns: { 'A' -> [ rates at: #vat ]."
                   "  'Day' -> [ Date today year ]. 'Now' -> [ DateAndTime now asUTC hour ] })"
                   "totals: #('A' 'Day' 'Now'). ui button: 'More' do: [ a := 2 ]");
  st_clock_set (G_GINT64_CONSTANT (1750000000) * G_USEC_PER_SEC);
  assert_shows (f, "totals \"300\" | \"607500\" | \"4500\"");
  press (f, "More", NULL);
  st_clock_set (G_GINT64_CONSTANT (1750003600) * G_USEC_PER_SEC);
  assert_shows (f, "totals \"600\" | \"607500\" | \"4800\"");
  st_clock_set (G_GINT64_CONSTANT (1781536000) * G_USEC_PER_SEC);
  assert_shows (f, "totals \"600\" | \"607800\"");
  st_clock_set (g_get_real_time ());
}

static void
assert_total_follows (Fixture *f, const char *column, const char *change, const char *before,
                      const char *after)
{
  g_autofree char *body = g_strdup_printf (
      "| memo | (ui table: (1 to: 2500) columns: { 'A' -> [ :n | %s ] }) totals: 'A'."
      "ui button: 'Change' do: [ %s ]",
      column, change);

  fixture_do (f, "a := 1. b := nil");
  fixture_show (f, body);
  assert_shows (f, before);
  press (f, "Change", NULL);
  assert_shows (f, after);
}

/* In each, the rows past the first page get at a value in a way that no slot's read tells of. */
static void
test_hidden_reads (Fixture *f, gconstpointer data)
{
  loam_views_set_headless (f->views, TRUE);
  assert_total_follows (f, "n > 2400 ifTrue: [ memo ifNil: [ memo := a ] ]", "a := 2",
                        "totals \"100\"", "totals \"200\"");
  assert_total_follows (f, "Smalltalk at: #Later ifAbsent: [ 1 ]", "Smalltalk at: #Later put: 2",
                        "totals \"2500\"", "totals \"5000\"");
  assert_total_follows (f, "(b ifNil: [ b := Array with: 1 ]) first", "b at: 1 put: 2",
                        "totals \"2500\"", "totals \"5000\"");
  assert_total_follows (f, "self position x = 7000", "self position: 7000 @ 0", "totals \"0\"",
                        "totals \"2500\"");
  assert_total_follows (f, "a = 1 ifTrue: [ 1 minute ] ifFalse: [ 1 ]", "a := 2",
                        "totals \"41 h 40 min\"", "totals \"2500\"");
}

static void
test_keys_changed_in_place (Fixture *f, gconstpointer data)
{
  const char *keys[][2] = { { "'m' copy", "a last at: 1 put: $a" },
                            { "'m' -> 0", "a last key: 'a'" } };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *fill = g_strdup_printf ("a := (1 to: 300) collect: [ :n | %s ]", keys[i][0]);
    g_autofree char *body = g_strdup_printf (
        "ui table: a columns: { 'N' -> [ :each | a identityIndexOf: each ]. 'Key' -> #yourself }."
        "ui button: 'Change' do: [ %s ]",
        keys[i][1]);

    fixture_do (f, fill);
    fixture_show (f, body);
    sort_by (f, 2);
    assert_shows (f, "\"Key\"\n  - \"1\"");
    press (f, "Change", NULL);
    assert_shows (f, "\"Key\"\n  - \"300\"");
  }
}

/* An error stands in for the time limit, which may end a render at any point. */
static void
test_interrupted (Fixture *f, gconstpointer data)
{
  assert_value (f,
                "| index endless | index := AgentTableIndex new. endless := 1 to: 1e18."
                "index follow: #(5 4)."
                "((1 to: 2) collect: [ :try |"
                "  [ index follow: endless. #stale ] on: Error do: [ :e | #failed ] ]) ,"
                "(index follow: #(9 7 8); orderBy: 1 recipe: nil with: [ :each | each ])",
                "#(#failed #failed 2 3 1)");
}

static void
test_duplicate_row (Fixture *f, gconstpointer data)
{
  fixture_do (f,
              "a := OrderedCollection with: (Dictionary new at: #paid put: OrderedCollection new;"
              "  yourself)");
  fixture_show (f, "ui records: a fields: { 'Name' -> #text }");

  g_autoptr (LoamView) tree = render (f);

  send (f, loam_view_event_new (tree, tree->children[0], LOAM_INPUT_ACTIVATE,
                                loam_records_command_new (LOAM_RECORDS_DUPLICATE,
                                                          (LoamCellRange){ 0, 0, 1, 1 }, NULL)));
  assert_value (f,
                "(a last at: #paid) add: 5. a collect: [ :each | (each at: #paid) size ] as: Array",
                "#(0 1)");
}

/* The first record refers to its card's second one, and to a record of another card. */
static void
test_duplicate_card (Fixture *f, gconstpointer data)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "Duplicate");
  g_autoptr (GArray) cards = loam_ids_new ();

  fixture_do (f,
              "| shop | shop := Dictionary new. b := Probe summon."
              "a := OrderedCollection with: Dictionary new with: Dictionary new."
              "b instVarNamed: #a put: (OrderedCollection with: shop with: a last)."
              "a first at: #shop put: shop; at: #shops put: { shop }; at: #next put: a last. nil");
  loam_ids_add (cards, f->card);
  g_array_unref (loam_world_duplicate_cards (f->world, action, cards, NULL));
  assert_value (f,
                "| copy | copy := (AgentCanvas current cardsOf: Probe) last instVarNamed: #a."
                "{ (copy first at: #shop) == (a first at: #shop)."
                "  (copy first at: #shops) first == (a first at: #shop)."
                "  (copy first at: #next) == copy last. copy last == a last }",
                "#(true true true false)");
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, fixture_set_up, test, fixture_tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/tables/totals", test_totals);
  add ("/tables/amounts-as-text", test_amounts_as_text);
  add ("/tables/filter", test_filter);
  add ("/tables/only-what-changed", test_only_what_changed);
  add ("/tables/never-stale", test_never_stale);
  add ("/tables/undo", test_undo);
  add ("/tables/unsaved-inputs", test_unsaved_inputs);
  add ("/tables/hidden-reads", test_hidden_reads);
  add ("/tables/keys-changed-in-place", test_keys_changed_in_place);
  add ("/tables/interrupted", test_interrupted);
  add ("/records/duplicate-row", test_duplicate_row);
  add ("/records/duplicate-card", test_duplicate_card);
  return test_run_in_temporary_home ();
}
