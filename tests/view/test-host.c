/* The widget that shows trees, in a window of its own, fed by a real world on the same thread. */

#include "fixture.h"
#include "view/drafts.h"
#include "view/part.h"
#include "view/recycler.h"
#include "view/view-host.h"

#include <adwaita.h>
#include <string.h>

/* Only so that a test which cannot pass ends. */
#define PATIENCE (30 * G_TIME_SPAN_SECOND)

typedef struct {
  Fixture world;
  GtkWidget *window;
  GtkWidget *host;
  GPtrArray *events; /* Sent by the host, and not yet handled. */
  LoamCardDrafts *drafts;
  GString *kept; /* What the drafts have handed over. */
} Scene;

#define wait_until(condition)                                                                      \
  for (gint64 end = g_get_monotonic_time () + PATIENCE; !(condition); g_usleep (1000)) {           \
    g_assert_cmpint (g_get_monotonic_time (), <, end);                                             \
    g_main_context_iteration (NULL, FALSE);                                                        \
  }

static void
on_event (Scene *scene, LoamViewEvent *event)
{
  g_ptr_array_add (scene->events, loam_view_event_ref (event));
}

static void
on_draft (gint64 card, const char *text, LoamViewEvent *event, gpointer data)
{
  Scene *scene = data;

  g_string_append_printf (scene->kept, "[%s]", text);
  if (event)
    on_event (scene, event);
}

static void
wait_for_frames (Scene *scene)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (scene->window);

  for (int i = 0; i < 3; i++) {
    gint64 frame = gdk_frame_clock_get_frame_counter (clock);

    gtk_widget_queue_draw (scene->window);
    wait_until (gdk_frame_clock_get_frame_counter (clock) > frame);
    while (g_main_context_iteration (NULL, FALSE))
      continue;
  }
}

static void
redraw (Scene *scene)
{
  g_autoptr (LoamView) tree = loam_views_render (scene->world.views, scene->world.card);

  g_assert_cmpstr (loam_view_get_failure (tree), ==, NULL);
  loam_view_host_set_tree (LOAM_VIEW_HOST (scene->host), tree);
  wait_for_frames (scene);
}

static void
show (Scene *scene, const char *body)
{
  fixture_show (&scene->world, body);
  redraw (scene);
}

static void
change (Scene *scene, const char *code)
{
  fixture_do (&scene->world, code);
  redraw (scene);
}

static void
deliver_one (Scene *scene)
{
  g_assert_cmpuint (scene->events->len, >, 0);
  loam_views_handle_event (scene->world.views, scene->world.card, scene->events->pdata[0]);
  g_ptr_array_remove_index (scene->events, 0);
  fixture_finish_jobs (&scene->world);
  redraw (scene);
}

static void
deliver (Scene *scene)
{
  do
    deliver_one (scene);
  while (scene->events->len > 0);
}

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

static GPtrArray *
find_all (Scene *scene, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (scene->host, type, found);
  return found;
}

static gpointer
find (Scene *scene, GType type, guint index)
{
  g_autoptr (GPtrArray) found = find_all (scene, type);

  g_assert_cmpuint (index, <, found->len);
  return found->pdata[index];
}

static GtkLabel *
find_label (Scene *scene, const char *text)
{
  g_autoptr (GPtrArray) labels = find_all (scene, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (strcmp (gtk_label_get_text (labels->pdata[i]), text) == 0)
      return labels->pdata[i];
  return NULL;
}

/* By its label or, for one with an icon, its tooltip. */
static void
click (Scene *scene, const char *label)
{
  g_autoptr (GPtrArray) buttons = find_all (scene, GTK_TYPE_BUTTON);
  GtkLabel *face = find_label (scene, label);
  GtkWidget *button = face ? gtk_widget_get_ancestor (GTK_WIDGET (face), GTK_TYPE_BUTTON) : NULL;

  for (guint i = 0; !button && i < buttons->len; i++)
    if (g_strcmp0 (gtk_widget_get_tooltip_text (buttons->pdata[i]), label) == 0)
      button = buttons->pdata[i];
  g_signal_emit_by_name (button, "clicked");
}

static void
type (GtkText *text, const char *keys)
{
  gtk_text_grab_focus_without_selecting (text);
  g_signal_emit_by_name (text, "insert-at-cursor", keys);
}

static gboolean
reads (gpointer editable, const char *text)
{
  return strcmp (gtk_editable_get_text (editable), text) == 0;
}

static gboolean
is_settled (gpointer widget)
{
  while (!loam_part_of (widget))
    widget = gtk_widget_get_parent (widget);
  return !loam_part_of (widget)->pending;
}

static void
set_up (Scene *scene, gconstpointer data)
{
  fixture_set_up (&scene->world, NULL);
  scene->events = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_view_event_unref);
  scene->window = gtk_window_new ();
  scene->host = g_object_new (LOAM_TYPE_VIEW_HOST, NULL);
  g_signal_connect_swapped (scene->host, "event", G_CALLBACK (on_event), scene);
  scene->kept = g_string_new (NULL);
  scene->drafts = loam_card_drafts_new (on_draft, scene);
  loam_card_drafts_attach (scene->drafts, scene->host, 1);
  gtk_window_set_child (GTK_WINDOW (scene->window), scene->host);
  gtk_window_set_default_size (GTK_WINDOW (scene->window), 400, 400);
  gtk_window_present (GTK_WINDOW (scene->window));
}

static void
tear_down (Scene *scene, gconstpointer data)
{
  g_object_add_weak_pointer (G_OBJECT (scene->host), (gpointer *) &scene->host);
  gtk_window_destroy (GTK_WINDOW (scene->window));
  wait_until (!scene->host);
  loam_card_drafts_free (scene->drafts);
  g_string_free (scene->kept, TRUE);
  g_ptr_array_unref (scene->events);
  fixture_tear_down (&scene->world, NULL);
}

static void
test_press (Scene *scene, gconstpointer data)
{
  GtkLabel *label;

  fixture_do (&scene->world, "a := 0");
  show (scene, "ui hero: a. ui button: '+' do: [ a := a + 1 ]");
  label = find_label (scene, "0");
  click (scene, "+");
  click (scene, "+");
  deliver (scene);
  g_assert_true (find_label (scene, "2") == label);
}

static void
test_half_typed_text_stays (Scene *scene, gconstpointer data)
{
  GtkText *text;

  fixture_do (&scene->world, "a := #(milk eggs)");
  show (scene, "a do: [ :each | ui row: [ ui text: each. ui field: 'Note' onSubmit: [ :it | b := "
               "each -> it ] ] ]");
  text = find (scene, GTK_TYPE_TEXT, 1);
  type (text, "brwn");
  gtk_editable_set_position (GTK_EDITABLE (text), 2);

  /* Enough come before it that the card has to begin to scroll. */
  change (scene, "a := (1 to: 20) asArray , #(eggs)");
  g_assert_true (find (scene, GTK_TYPE_TEXT, 20) == text);
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (text)));
  type (text, "o");
  g_signal_emit_by_name (text, "activate");
  deliver (scene);
  assert_value (&scene->world, "b", "#eggs->'brown'");
  g_assert_true (reads (text, ""));
}

static void
test_echoes_are_ignored (Scene *scene, gconstpointer data)
{
  GtkText *text;

  show (
      scene,
      "ui field: 'Name' value: a onChange: [ :it | a := it trimBoth ]. ui button: 'Other' do: []");
  text = find (scene, GTK_TYPE_TEXT, 0);
  type (text, "a");
  type (text, "b ");
  deliver_one (scene);
  g_assert_true (reads (text, "ab "));
  deliver (scene);
  wait_until (is_settled (text));
  g_assert_true (reads (text, "ab "));

  change (scene, "a := 'from outside'");
  g_assert_true (reads (text, "from outside"));
  g_assert_cmpuint (scene->events->len, ==, 0);
}

static void
test_refused_change_is_taken_back (Scene *scene, gconstpointer data)
{
  GtkCheckButton *check;

  show (scene, "ui checkbox: 'Never' value: false onChange: []");
  check = find (scene, GTK_TYPE_CHECK_BUTTON, 0);
  gtk_check_button_set_active (check, TRUE);
  deliver (scene);
  wait_until (!gtk_check_button_get_active (check));
  g_assert_cmpuint (scene->events->len, ==, 0);
}

static void
test_form (Scene *scene, gconstpointer data)
{
  GtkText *amount, *note;

  show (scene,
        "ui form: 'Add' fields: { 'Amount' -> #number. 'Note' -> #text. 'Kind' -> #(x y). 'Day' -> "
        "#date }"
        "onSubmit: [ :it | b := { it at: 'Amount'. it at: 'Note'. it at: 'Kind' }. a size: 1 ]");
  amount = find (scene, GTK_TYPE_TEXT, 0);
  note = find (scene, GTK_TYPE_TEXT, 1);
  gtk_editable_set_text (GTK_EDITABLE (amount), "2,5");
  type (note, "tea");
  gtk_drop_down_set_selected (find (scene, GTK_TYPE_DROP_DOWN, 0), 1);
  g_signal_emit_by_name (note, "activate");
  g_assert_true (reads (amount, "") && reads (note, ""));

  /* The handler fails, and nothing that was entered is lost. */
  deliver (scene);
  wait_until (reads (note, "tea"));
  show (scene, "ui form: 'Add' fields: { 'Amount' -> #number. 'Note' -> #text. 'Kind' -> #(x y). "
               "'Day' -> #date }"
               "onSubmit: [ :it | b := { it at: 'Amount'. it at: 'Note'. it at: 'Kind' } ]");
  click (scene, "Add");
  deliver (scene);
  assert_value (&scene->world, "b = #(2.5 'tea' y)", "true");
}

static void
test_failed_entry_is_not_lost (Scene *scene, gconstpointer data)
{
  GtkText *name;

  show (scene, "ui form: 'Add' fields: { 'Name' -> #text } onSubmit: [ self refuse: 'No' ]");
  name = find (scene, GTK_TYPE_TEXT, 0);
  type (name, "gold");
  g_signal_emit_by_name (name, "activate");
  type (name, "tea");
  deliver (scene);
  wait_until (find_label (scene, "An earlier entry was not taken. It comes back after this one."));
  loam_card_drafts_hand_over (scene->drafts);
  g_assert_cmpstr (scene->kept->str, ==, "[Name: tea\n\nAdd: gold]");
}

static void
test_number_and_slider (Scene *scene, gconstpointer data)
{
  show (scene, "ui number: 'N' value: a onChange: [ :it | a := it min: 1 ]."
               "(ui slider: 'S' value: b from: 0 to: 1 onChange: [ :it | b := it ]) step: 0.1");
  gtk_range_set_value (find (scene, GTK_TYPE_SCALE, 0), 0.31);
  gtk_spin_button_set_value (find (scene, GTK_TYPE_SPIN_BUTTON, 0), 5);
  deliver (scene);
  assert_value (&scene->world, "{ a. b } = #(1 0.3)", "true");
  wait_until (reads (find (scene, GTK_TYPE_SPIN_BUTTON, 0), "1"));
}

static void
test_long_table (Scene *scene, gconstpointer data)
{
  g_autoptr (GPtrArray) labels = NULL;
  GtkAdjustment *adjustment;
  double offset;

  show (scene, "ui text: a. ui table: (1 to: 100000) columns: { 'N' -> [ :n | n ] }");
  adjustment = gtk_scrolled_window_get_vadjustment (find (scene, GTK_TYPE_SCROLLED_WINDOW, 0));
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  deliver (scene);
  g_assert_nonnull (find_label (scene, "100000"));
  labels = find_all (scene, GTK_TYPE_LABEL);
  g_assert_cmpuint (labels->len, <, 40);

  offset = gtk_adjustment_get_value (adjustment);
  change (scene, "a := 'changed'");
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, offset);

  click (scene, "N");
  deliver (scene);
  click (scene, "N ▴");
  deliver (scene);
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, 0);
  g_assert_nonnull (find_label (scene, "99999"));
}

static void
test_ticks_do_not_pile_up (Scene *scene, gconstpointer data)
{
  show (scene, "a ifNil: [ ui every: 16 milliSeconds do: [ a := 1 ] ]");
  wait_until (scene->events->len > 0);
  g_usleep (50000);
  wait_for_frames (scene);
  g_assert_cmpuint (scene->events->len, ==, 1);
  g_assert_cmpint (loam_view_event_get_weight (scene->events->pdata[0]), ==, LOAM_EVENT_QUIET);
  deliver_one (scene);
  assert_value (&scene->world, "a", "1");

  g_ptr_array_set_size (scene->events, 0);
  g_usleep (50000);
  wait_for_frames (scene);
  g_assert_cmpuint (scene->events->len, ==, 0);
}

static void
test_keys (Scene *scene, gconstpointer data)
{
  LoamViewHost *host = LOAM_VIEW_HOST (scene->host);

  show (scene, "#('left' 'Enter' '+' 'Ctrl+s') do: [ :key | ui onKey: key do: [ a := (a ifNil: [ "
               "'' ]) , key ] ]");
  g_assert_true (loam_view_host_handle_key (host, GDK_KEY_Left, 0));
  g_assert_false (loam_view_host_handle_key (host, GDK_KEY_Left, GDK_ALT_MASK));
  g_assert_true (loam_view_host_handle_key (host, GDK_KEY_KP_Enter, 0));
  g_assert_true (loam_view_host_handle_key (host, GDK_KEY_plus, GDK_SHIFT_MASK));
  g_assert_false (loam_view_host_handle_key (host, GDK_KEY_s, 0));
  g_assert_true (loam_view_host_handle_key (host, GDK_KEY_s, GDK_CONTROL_MASK));
  deliver (scene);
  assert_value (&scene->world, "a", "'leftEnter+Ctrl+s'");
}

static void
test_edit_in_place (Scene *scene, gconstpointer data)
{
  fixture_do (&scene->world, "a := AgentFact key: #budget body: 900");
  show (scene, "a renderOn: ui");
  g_assert_true (loam_view_host_start_editing (LOAM_VIEW_HOST (scene->host)));
  wait_for_frames (scene);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (find (scene, GTK_TYPE_TEXT_VIEW, 0)), "1200",
                            -1);
  g_assert_cmpuint (scene->events->len, ==, 0);
  click (scene, "Done");
  deliver (scene);
  assert_value (&scene->world, "a body", "1200");
  g_assert_nonnull (find_label (scene, "1200"));
}

static GtkTextBuffer *
find_buffer (Scene *scene)
{
  return gtk_text_view_get_buffer (find (scene, GTK_TYPE_TEXT_VIEW, 0));
}

static void
start_editing (Scene *scene, const char *text)
{
  g_assert_true (loam_view_host_start_editing (LOAM_VIEW_HOST (scene->host)));
  wait_for_frames (scene);
  if (text)
    gtk_text_buffer_set_text (find_buffer (scene), text, -1);
}

static void
test_edit_outlasts_renders (Scene *scene, gconstpointer data)
{
  fixture_do (&scene->world, "a := #(milk eggs)");
  show (scene, "a do: [ :each | ui editable: 'Item' value: each onCommit: [ :it | b := each -> it "
               "] show: [ ui text: each ] ]");

  /* The editor's widget now stands for another item. */
  start_editing (scene, "oat milk");
  change (scene, "a := #(tea milk)");
  click (scene, "Done");
  deliver (scene);
  assert_value (&scene->world, "b", "#milk->'oat milk'");

  /* An editor that was only opened does not write back the old text. */
  start_editing (scene, NULL);
  change (scene, "a := #(coffee milk)");
  click (scene, "Done");
  g_assert_cmpuint (scene->events->len, ==, 0);

  start_editing (scene, "decaf");
  change (scene, "a := #()");
  deliver (scene);
  assert_value (&scene->world, "b", "#coffee->'decaf'");
}

static void
test_drafts_come_back (Scene *scene, gconstpointer data)
{
  show (scene, "a ifNil: [ ui field: 'Task' onSubmit: []. ui form: 'Add' fields: { 'Amount' -> "
               "#number. 'Why' -> #text } onSubmit: [] ]");
  type (find (scene, GTK_TYPE_TEXT, 0), "sweep");
  gtk_editable_set_text (find (scene, GTK_TYPE_TEXT, 1), "12");
  type (find (scene, GTK_TYPE_TEXT, 2), "tea");
  change (scene, "a := 1");
  change (scene, "a := nil");
  g_assert_true (reads (find (scene, GTK_TYPE_TEXT, 0), "sweep"));
  g_assert_true (reads (find (scene, GTK_TYPE_TEXT, 1), "12"));
  g_assert_true (reads (find (scene, GTK_TYPE_TEXT, 2), "tea"));

  click (scene, "Add");
  loam_card_drafts_hand_over (scene->drafts);
  g_assert_cmpstr (scene->kept->str, ==, "[Task: sweep]");
}

static void
scroll_list (Scene *scene, double offset)
{
  g_autoptr (GPtrArray) lists = find_all (scene, LOAM_TYPE_RECYCLER);

  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (lists->pdata[0]), offset);
  wait_for_frames (scene);
  while (scene->events->len > 0)
    deliver (scene);
}

static void
test_draft_stays_with_its_row (Scene *scene, gconstpointer data)
{
  g_autoptr (GPtrArray) texts = NULL;

  show (scene, "ui list: (1 to: 5000) each: [ :n | ui text: n. ui field: 'Note' onSubmit: [] ]");
  gtk_editable_set_text (find (scene, GTK_TYPE_TEXT, 1), "second");
  scroll_list (scene, 3000);
  texts = find_all (scene, GTK_TYPE_TEXT);
  g_assert_null (find_label (scene, "2"));
  for (guint i = 0; i < texts->len; i++)
    g_assert_true (reads (texts->pdata[i], ""));
  scroll_list (scene, 0);
  g_assert_true (reads (find (scene, GTK_TYPE_TEXT, 1), "second"));
}

static void
test_failed_text_stays (Scene *scene, gconstpointer data)
{
  GtkText *text;

  show (scene, "ui field: 'Name' value: 'Ann' onChange: [ 1 / 0 ]. ui field: 'Task' onSubmit: [ 1 "
               "/ 0 ]");
  text = find (scene, GTK_TYPE_TEXT, 0);
  gtk_editable_set_text (GTK_EDITABLE (text), "Annabel");
  deliver (scene);
  wait_until (is_settled (text));
  g_assert_true (reads (text, "Annabel"));

  text = find (scene, GTK_TYPE_TEXT, 1);
  type (text, "sweep");
  g_signal_emit_by_name (text, "activate");
  type (text, "dust");
  deliver (scene);
  wait_until (reads (text, "sweep dust"));
  loam_card_drafts_hand_over (scene->drafts);
  g_assert_cmpstr (scene->kept->str, ==, "[Name: Annabel\n\nTask: sweep dust]");
}

static void
test_text_is_text (Scene *scene, gconstpointer data)
{
  show (scene, "ui text: '<b>a</b> & _b 🌱 שלום'. ui button: '_<i>' do: []. ui link: '<x>' url: "
               "'file:///etc/passwd'."
               "ui markdown: '**b** <i>&lt;</i> [one](javascript:x) "
               "[two](https://example.org/?a=1&amp;b=\"2)'");
  g_assert_nonnull (find_label (scene, "<b>a</b> & _b 🌱 שלום"));
  g_assert_nonnull (find_label (scene, "_<i>"));
  g_assert_null (strstr (gtk_label_get_label (find_label (scene, "<x>")), "href"));
  assert_contains (gtk_label_get_label (find_label (scene, "b <i><</i> one two")),
                   " one <a href=\"https://example.org/?a=1&amp;b=&quot;2\"");
}

/* Any warning from GTK is fatal, and each of these is patched into what the last one left. */
static void
test_awkward_content (Scene *scene, gconstpointer data)
{
  static const char *const bodies[] = {
    "#(line area bar stackedBar pie donut scatter) do: [ :style | ui chart: style data: a. "
    "a size < 9 ifTrue: [ (ui chart: style) series: 1 data: a; series: 2 data: a; "
    "format: #printString ] ]",
    "ui progress: Float nan. ui slider: '' value: 5 from: 5 to: 5 onChange: []. ui choice: nil "
    "among: #() value: 1 onChange: []",
    "ui table: #() columns: {}. ui list: nil each: []. ui tabs: {}. ui form: '' fields: {} "
    "onSubmit: []. ui grid: 3 with: []",
    "ui image: #[137 80 78 71]. ui image: #[]. ui icon: '../x'. ui markdown: (String new: 300 "
    "withAll: $>)",
    "ui tabs: { 'A' -> [ ui expander: 'E' with: [ ui code: 1 ] ]. 'B' -> [ ui scroll: [ ui badge: "
    "nil ] ] }",
    "ui tabs: { 'A' -> [ ui markdown: '- [x] a', String lf, '  1. b', String lf, String lf, 'a|b', "
    "String lf, '---|---:', String lf, '1|2' ] }",
    "ui draw: 0.1 @ 9999 with: [ :pen | pen width: -1; arc: 0 @ 0 radius: -5 from: 1e9 to: -1e9; "
    "polyline: #(); text: nil at: 1 @ 1 ]",
    "a := String new: 20000 withAll: $x. ui row: [ ui text: a. ui textArea: 1 value: a onChange: "
    "[] ]",
    "ui row: [ 40 timesRepeat: [ ui button: 'Wide' do: [] ] ]. ui textArea: 'T' value: 1 onChange: "
    "[]. ui date: 'D' value: nil onChange: []",
  };
  static const char *const data_sets[] = {
    "#()",
    "#(0 0)",
    "#(5)",
    "{ nil. Float nan. Float infinity }",
    "{ 1e300 @ -1e300. -1e300 @ 1e300 }",
    "{ 1e-320. 2e-320 }",
    "{ Date today -> 1 }",
    "(1 to: 2500) collect: [ :n | n sin ]",
  };

  fixture_show (&scene->world, bodies[0]);
  for (guint i = 0; i < G_N_ELEMENTS (data_sets); i++) {
    g_autofree char *code = g_strconcat ("a := ", data_sets[i], NULL);

    change (scene, code);
  }
  for (guint i = 1; i < G_N_ELEMENTS (bodies); i++)
    show (scene, bodies[i]);
  g_assert_nonnull (find_label (scene, "Pick a Day"));
}

static void
test_direction (Scene *scene, gconstpointer data)
{
  show (scene, "ui text: '1. שלום'. ui text: 'Hello שלום'. ui markdown: '- واحد'");
  g_assert_cmpint (gtk_widget_get_direction (GTK_WIDGET (find_label (scene, "1. שלום"))), ==,
                   GTK_TEXT_DIR_RTL);
  g_assert_cmpint (gtk_widget_get_direction (GTK_WIDGET (find_label (scene, "Hello שלום"))), ==,
                   GTK_TEXT_DIR_LTR);
  g_assert_cmpint (
      gtk_widget_get_direction (gtk_widget_get_parent (GTK_WIDGET (find_label (scene, "•")))), ==,
      GTK_TEXT_DIR_RTL);
}

static void
add (const char *path, void (*test) (Scene *, gconstpointer))
{
  g_test_add (path, Scene, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  add ("/host/press", test_press);
  add ("/host/half-typed-text-stays", test_half_typed_text_stays);
  add ("/host/echoes-are-ignored", test_echoes_are_ignored);
  add ("/host/refused-change-is-taken-back", test_refused_change_is_taken_back);
  add ("/host/form", test_form);
  add ("/host/failed-entry", test_failed_entry_is_not_lost);
  add ("/host/number-and-slider", test_number_and_slider);
  add ("/host/long-table", test_long_table);
  add ("/host/ticks-do-not-pile-up", test_ticks_do_not_pile_up);
  add ("/host/keys", test_keys);
  add ("/host/edit-in-place", test_edit_in_place);
  add ("/host/edit-outlasts-renders", test_edit_outlasts_renders);
  add ("/host/drafts-come-back", test_drafts_come_back);
  add ("/host/draft-stays-with-its-row", test_draft_stays_with_its_row);
  add ("/host/failed-text-stays", test_failed_text_stays);
  add ("/host/text-is-text", test_text_is_text);
  add ("/host/awkward-content", test_awkward_content);
  add ("/host/direction", test_direction);
  return g_test_run ();
}
