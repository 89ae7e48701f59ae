/* evaluate_smalltalk: loads definitions, runs code, and then looks at the outcome as the user
 * would, so that the model learns of a fault before the user does. */
#include "agent/card-check.h"
#include "agent/changed-cards.h"
#include "agent/declarations.h"
#include "agent/diagnosis.h"
#include "agent/name-reuse.h"
#include "agent/tools.h"
#include "base/sources.h"
#include "base/text.h"
#include "store/guard.h"
#include "view/views.h"
#include "world/edits.h"
#include "world/typed.h"

#include <string.h>

#define MAX_VALUE_LENGTH 4000
#define MAX_TRANSCRIPT_LENGTH 2000
#define OUTLINES_ROOM 7000
#define MAX_OUTLINE_LENGTH 3000
#define WARNINGS_ROOM 7000
#define MAX_CARDS 8 /* That are rendered and tried. */
/* Most loads end within this, and then their result or failure is in the same answer. */
#define LOAD_WAIT_MS 3000

typedef struct {
  LoamToolState *state;
  LoamViews *views;
  StVm *vm;
  char *code;
  LoamAnswerFunc done;
  gpointer data;

  LoamDeclarations *declarations;
  guint64 history_mark; /* From before the definitions. */
  StLoadReport *report; /* NULL without definitions. */
  gboolean failed;
  gboolean is_taken_back;
  LoamJob *job;
  GSource *alarm; /* Stops the job when the request is cancelled; later, ends the wait for loads. */
  gulong on_cancel; /* Interrupts a running turn, which a main loop source cannot do. */

  GString *out;
  GPtrArray *warnings;
  GHashTable *reported; /* Interned names that an error or a warning has dealt with. */
  GArray *cards;        /* Those to look at. */
  guint n_cards;        /* All that were added or changed. */
} Evaluation;

static void
set_alarm (Evaluation *evaluation, GSource *source, GSourceFunc func)
{
  LoamToolState *state = evaluation->state;

  evaluation->alarm = loam_start_source (loam_source_or_cancelled (source, state->cancellable),
                                         func, evaluation, loam_world_get_context (state->world));
}

static void
finish (Evaluation *evaluation)
{
  g_autofree Evaluation *ended = evaluation;
  gsize end = ended->out->len + WARNINGS_ROOM;
  guint shown = 0;

  for (; shown < ended->warnings->len && ended->out->len < end; shown++)
    g_string_append_printf (ended->out, "WARNING: %s", (char *) ended->warnings->pdata[shown]);
  if (shown < ended->warnings->len)
    g_string_append (ended->out, "WARNING: there are more; mend these first.\n");

  /* What the call declared does not hold for the processes that it leaves running. */
  loam_store_guard (loam_world_get_store (ended->state->world), ended->state->action, NULL);
  loam_world_set_checked_action (ended->state->world, NULL);
  g_clear_pointer (&ended->declarations, loam_declarations_free);
  g_free (ended->code);
  g_clear_pointer (&ended->report, st_load_report_free);
  if (ended->job && loam_job_has_processes (ended->job))
    g_ptr_array_add (ended->state->jobs, loam_job_ref (ended->job));
  g_clear_pointer (&ended->job, loam_job_unref);
  g_ptr_array_unref (ended->warnings);
  g_hash_table_unref (ended->reported);
  g_array_unref (ended->cards);
  ended->done ((LoamToolAnswer){ ended->out, ended->failed }, ended->data);
}

/* ---- Looking at the cards ---- */

static void
report_removals (Evaluation *evaluation)
{
  const GPtrArray *removed = evaluation->state->removed;

  g_string_append (evaluation->out, "Loam is telling the user, with Undo:\n");
  for (guint i = 0; i < MIN (removed->len, MAX_CARDS); i++) {
    g_string_append (evaluation->out, "  ");
    loam_text_append_line (evaluation->out, ((LoamRemoved *) removed->pdata[i])->text, 200);
    g_string_append_c (evaluation->out, '\n');
  }
  if (removed->len > MAX_CARDS)
    g_string_append_printf (evaluation->out, "  And %u more.\n", removed->len - MAX_CARDS);
}

static const LoamWorldObserver load_observer;

static gboolean
report_cards (gpointer data)
{
  Evaluation *evaluation = data;
  GArray *cards = evaluation->cards;

  g_clear_pointer (&evaluation->alarm, loam_stop_source);
  loam_world_remove_observer (evaluation->state->world, &load_observer, evaluation);
  for (guint i = 0; i < cards->len; i++) {
    if (loam_world_get_card (evaluation->state->world, g_array_index (cards, gint64, i), NULL))
      loam_check_card (evaluation->state, g_array_index (cards, gint64, i),
                       MIN (OUTLINES_ROOM / cards->len, MAX_OUTLINE_LENGTH), evaluation->out,
                       evaluation->warnings);
  }
  if (evaluation->n_cards > cards->len)
    g_string_append_printf (evaluation->out, "%u more cards were added or changed.\n",
                            evaluation->n_cards - cards->len);
  if (loam_tool_state_tell_of_removals (evaluation->state) && evaluation->state->removed->len > 0)
    report_removals (evaluation);
  finish (evaluation);
  return G_SOURCE_REMOVE;
}

static gboolean
is_loading (Evaluation *evaluation)
{
  for (guint i = 0; i < evaluation->cards->len; i++) {
    if (loam_views_is_loading (evaluation->views, g_array_index (evaluation->cards, gint64, i)))
      return TRUE;
  }
  return FALSE;
}

static void
on_card_invalidated (gint64 card, gpointer data)
{
  Evaluation *evaluation = data;

  if (evaluation->alarm && !is_loading (evaluation))
    g_source_set_ready_time (evaluation->alarm, 0);
}

static const LoamWorldObserver load_observer = { .card_invalidated = on_card_invalidated };

/* A first render starts a card's loads. It is left out for a class that has none, since a render
 * that hangs would then be waited for twice. */
static gboolean
may_load (StVm *vm, StClass *klass)
{
  for (; klass && !st_class_is_kernel (klass); klass = st_class_superclass (klass)) {
    g_autoptr (GPtrArray) methods = st_class_list_methods (vm, klass);

    for (guint i = 0; i < methods->len; i++) {
      if (strstr (st_method_source (methods->pdata[i]), "load:"))
        return TRUE;
    }
  }
  return FALSE;
}

static void
await_loads (Evaluation *evaluation)
{
  LoamWorld *world = evaluation->state->world;

  for (guint i = 0; i < evaluation->cards->len; i++) {
    gint64 card = g_array_index (evaluation->cards, gint64, i);

    if (may_load (evaluation->vm, loam_card_class (world, card)))
      loam_view_unref (loam_views_render (evaluation->views, card));
  }
  loam_world_add_observer (world, &load_observer, evaluation);
  set_alarm (evaluation, g_timeout_source_new (is_loading (evaluation) ? LOAD_WAIT_MS : 0),
             report_cards);
}

/* Two of a class are enough to find its faults, so the others make room for other classes. */
static void
choose_cards (Evaluation *evaluation, const GArray *cards)
{
  LoamToolState *state = evaluation->state;
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < cards->len; i++) {
    gint64 *card = &g_array_index (cards, gint64, i);
    StClass *klass = loam_card_class (state->world, *card);
    guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, klass));

    if (!klass || !g_hash_table_add (seen, card))
      continue;
    evaluation->n_cards++;
    loam_ids_add (state->cards, *card);
    g_hash_table_insert (counts, klass, GUINT_TO_POINTER (count + 1));
    if (evaluation->cards->len < MAX_CARDS && (cards->len <= MAX_CARDS || count < 2))
      g_array_append_val (evaluation->cards, *card);
  }
}

/* ---- After the code has run ---- */

static void
warn_of_old_name (Evaluation *evaluation, const StMethod *method, const char *name)
{
  const GArray *renames = evaluation->declarations->renames;
  const char *now = "gone";

  for (guint i = 0; i < renames->len; i++)
    if (g_str_equal (g_array_index (renames, LoamRename, i).from, name))
      now = g_array_index (renames, LoamRename, i).to;
  g_hash_table_add (evaluation->reported, (gpointer) g_intern_string (name));
  g_ptr_array_add (evaluation->warnings,
                   g_strdup_printf ("%s>>%s still uses %s, which is now %s. Send it again.\n",
                                    st_class_name (st_method_class (method)),
                                    st_method_selector (method), name, now));
}

/* The call brought only some of the methods, and the others may still use an old name. */
static void
check_methods_left (Evaluation *evaluation, StClass *klass)
{
  g_autoptr (GPtrArray) methods = st_class_list_methods (evaluation->vm, klass);

  for (guint i = 0; i < methods->len && evaluation->warnings->len < LOAM_MAX_WARNINGS; i++) {
    g_autoptr (GArray) references = st_method_references (evaluation->vm, methods->pdata[i]);

    for (guint j = 0; j < references->len; j++) {
      const StReference *reference = &g_array_index (references, StReference, j);

      if (reference->kind == ST_REFERENCE_UNDECLARED
          && g_hash_table_contains (evaluation->declarations->names,
                                    loam_member_name (klass, reference->name))) {
        warn_of_old_name (evaluation, methods->pdata[i], reference->name);
        break;
      }
    }
  }
}

static void
check_reshaped_classes (Evaluation *evaluation)
{
  g_autoptr (GPtrArray) classes = st_vm_list_classes (evaluation->vm);

  for (guint i = 0; i < classes->len; i++) {
    StClass *above = classes->pdata[i];

    while (above && !g_hash_table_contains (evaluation->declarations->classes, above))
      above = st_class_superclass (above);
    if (above) {
      check_methods_left (evaluation, classes->pdata[i]);
      check_methods_left (evaluation, st_class_class_side (classes->pdata[i]));
    }
  }
}

/* This comes after the code, which may have defined the globals that the methods use. */
static void
check_definitions (Evaluation *evaluation)
{
  const StLoadReport *report = evaluation->report;

  /* Skip two kinds of warning: undeclared names are reported better below, and the loss of a slot's
   * data was declared. */
  for (guint i = 0; i < report->warnings->len; i++) {
    if (!strstr (report->warnings->pdata[i], " is undeclared in ")
        && !strstr (report->warnings->pdata[i], " no longer has the slot "))
      g_ptr_array_add (evaluation->warnings, g_strconcat (report->warnings->pdata[i], "\n", NULL));
  }
  for (guint i = 0; i < report->methods->len; i++) {
    const StMember *member = &g_array_index (report->methods, StMember, i);
    StMethod *method = st_class_method (evaluation->vm, member->klass, member->name);

    if (method)
      loam_diagnose_method (evaluation->warnings, evaluation->reported, evaluation->vm, method,
                            FALSE);
  }
}

/* As in the browser, removing a class deletes its cards. */
static void
delete_cards_without_class (Evaluation *evaluation)
{
  LoamToolState *state = evaluation->state;
  g_autoptr (GArray) cards = loam_world_list_cards (state->world);

  for (guint i = cards->len; i-- > 0;) {
    StClass *klass = loam_card_class (state->world, g_array_index (cards, gint64, i));

    if (!st_class_is_removed (klass)
        || !g_hash_table_contains (evaluation->declarations->names,
                                   g_intern_string (st_class_name (klass))))
      g_array_remove_index_fast (cards, i);
  }
  if (cards->len > 0)
    state->has_rearranged |= loam_world_delete_cards (state->world, state->action, cards, NULL);
}

static void
review (Evaluation *evaluation)
{
  LoamJob *job = evaluation->job;

  if (g_hash_table_size (evaluation->declarations->classes) > 0) {
    delete_cards_without_class (evaluation);
    check_reshaped_classes (evaluation);
  }
  if (evaluation->report)
    check_definitions (evaluation);
  if (job && loam_job_get_method (job))
    loam_diagnose_method (evaluation->warnings, evaluation->reported, evaluation->vm,
                          loam_job_get_method (job), TRUE);

  g_autoptr (GArray) cards = loam_find_changed_cards (evaluation->state, evaluation->report, job);

  choose_cards (evaluation, cards);
  await_loads (evaluation);
}

static gboolean
looks_like_tonel (const char *text)
{
  return g_regex_match_simple ("^\\s*(Class\\s*\\{|[A-Z]\\w*( class)?\\s*>>\\s*[^#\\s].*\\[)", text,
                               G_REGEX_MULTILINE, 0);
}

static const GArray *
refused_losses (Evaluation *evaluation)
{
  return loam_store_get_refused_losses (loam_world_get_store (evaluation->state->world));
}

/* Definitions that dropped, renamed or removed something are only half of a change, so they are
 * undone if the code fails. So is every part of a call that was refused. */
static void
report_what_is_kept (Evaluation *evaluation, const LoamFailure *failure)
{
  LoamToolState *state = evaluation->state;
  gboolean is_all_or_nothing = refused_losses (evaluation)->len > 0
                               || g_hash_table_size (evaluation->declarations->names) > 0
                               || loam_tool_state_has_untold_removals (state);

  if (evaluation->report && is_all_or_nothing && !failure->not_undone
      && loam_world_take_back (state->world, state->action, evaluation->history_mark, NULL)) {
    g_clear_pointer (&evaluation->report, st_load_report_free);
    evaluation->is_taken_back = TRUE;
    g_string_append (evaluation->out,
                     "Nothing was changed, and the definitions were not kept. Send "
                     "all of it again, corrected.\n");
    return;
  }
  if (evaluation->report)
    g_string_append (evaluation->out,
                     "The definitions are loaded; send again only the methods that change. ");
  if (failure->not_undone)
    g_string_append_printf (evaluation->out, "%s\n", failure->not_undone);
  else
    g_string_append (evaluation->out, "Nothing that the code did was kept.\n");
}

static void
report_failure (Evaluation *evaluation, const LoamFailure *failure)
{
  GString *out = evaluation->out;
  gboolean is_syntax = !loam_job_get_method (evaluation->job);

  if (refused_losses (evaluation)->len > 0) {
    loam_explain_losses (out, evaluation->vm, refused_losses (evaluation));
    return;
  }
  loam_diagnose_failure (out, evaluation->vm, failure);
  if (is_syntax)
    loam_diagnose_place (out, failure->place, evaluation->code);
  if (is_syntax && looks_like_tonel (evaluation->code))
    g_string_append (out, "  Classes and methods go in “definitions”, not in “code”.\n");
  if (failure->cause.unknown_selector)
    g_hash_table_add (evaluation->reported,
                      (gpointer) g_intern_string (failure->cause.unknown_selector));
}

static void
on_code_done (LoamJob *job, gpointer data)
{
  Evaluation *evaluation = data;
  const char *transcript = loam_job_get_transcript (job);
  const char *printed = loam_job_get_printed (job);

  g_clear_pointer (&evaluation->alarm, loam_stop_source);
  g_cancellable_disconnect (evaluation->state->cancellable, evaluation->on_cancel);
  evaluation->state->is_running = FALSE;
  if (loam_job_get_failure (job)) {
    evaluation->failed = TRUE;
    report_failure (evaluation, loam_job_get_failure (job));
    report_what_is_kept (evaluation, loam_job_get_failure (job));
  } else {
    g_string_append (evaluation->out, "RESULT: ");
    loam_text_append_clipped (evaluation->out, printed ? printed : "", MAX_VALUE_LENGTH);
    g_string_append_c (evaluation->out, '\n');
  }
  if (transcript && *transcript != '\0') {
    g_autofree char *valid = g_utf8_make_valid (transcript, -1);
    g_autoptr (GString) clipped = g_string_new (NULL);

    loam_text_append_clipped (clipped, g_strdelimit (valid, "\r", '\n'), MAX_TRANSCRIPT_LENGTH);
    g_string_append (evaluation->out, "Transcript:\n");
    loam_text_append_indented (evaluation->out, clipped->str);
  }
  if (evaluation->is_taken_back)
    finish (evaluation);
  else
    review (evaluation);
}

/* ---- Loading and running ---- */

static gboolean
stop_if_cancelled (gpointer data)
{
  Evaluation *evaluation = data;

  if (!g_cancellable_is_cancelled (evaluation->state->cancellable))
    return G_SOURCE_CONTINUE;
  loam_job_stop (evaluation->job);
  return G_SOURCE_REMOVE;
}

static void
interrupt (GCancellable *cancellable, gpointer world)
{
  loam_world_interrupt_evaluation (world);
}

static void
run_code (Evaluation *evaluation)
{
  LoamToolState *state = evaluation->state;
  LoamJobOptions options = { .kind = LOAM_JOB_EVALUATION,
                             .action = state->action,
                             .selection = state->selection,
                             .print = TRUE };

  state->is_running = TRUE;
  state->has_written = FALSE;
  evaluation->job = loam_job_new_evaluation (state->world, &options, evaluation->code);
  evaluation->on_cancel =
      g_cancellable_connect (state->cancellable, G_CALLBACK (interrupt), state->world, NULL);
  set_alarm (evaluation, g_timeout_source_new_seconds (G_MAXINT32 / 1000), stop_if_cancelled);
  loam_job_start (evaluation->job, on_code_done, evaluation);
}

static void
report_load_error (GString *out, const GError *error, const char *text)
{
  g_string_append (out, g_error_matches (error, ST_ERROR, ST_ERROR_SYNTAX)
                            ? "SyntaxError in the definitions: "
                            : "In the definitions: ");
  loam_text_append_clipped (out, error->message, MAX_VALUE_LENGTH);
  g_string_append_c (out, '\n');
  loam_diagnose_place (out, st_error_get_place (error, NULL), text);
  if (!looks_like_tonel (text))
    g_string_append (out, "  “definitions” takes Tonel: Class { … } and Name >> selector [ … ]. "
                          "Statements go in “code”.\n");
}

static gboolean
load_definitions (Evaluation *evaluation, const char *text)
{
  LoamToolState *state = evaluation->state;
  StSource source = { .text = text, .length = strlen (text) };
  GString *out = evaluation->out;
  g_autoptr (GError) error = NULL;

  evaluation->history_mark = loam_history_mark (loam_world_get_store (state->world));
  if (loam_check_name_reuse (state, &source, evaluation->code, evaluation->declarations->classes,
                             out))
    evaluation->report =
        loam_world_load_renaming (state->world, state->action, &source, 1, ST_LOAD_RELAXED,
                                  evaluation->declarations->renames, &error);
  if (evaluation->report)
    return TRUE;
  if (refused_losses (evaluation)->len > 0)
    loam_explain_losses (out, evaluation->vm, refused_losses (evaluation));
  else if (error)
    report_load_error (out, error, text);
  g_string_append (out, "Nothing was loaded or run. Send all of it again, corrected.\n");
  return FALSE;
}

static void
report_definitions (Evaluation *evaluation)
{
  const StLoadReport *report = evaluation->report;
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < report->classes->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : " for ",
                            st_class_name (report->classes->pdata[i]));
  g_string_append_printf (evaluation->out, "RESULT: loaded %u %s", report->methods->len,
                          report->methods->len == 1 ? "method" : "methods");
  for (guint i = 0; i < evaluation->declarations->renames->len; i++) {
    const LoamRename *rename = &g_array_index (evaluation->declarations->renames, LoamRename, i);

    g_string_append_printf (names, "; the values of %s.%s are now in %s",
                            st_class_name (rename->klass), rename->from, rename->to);
  }
  loam_text_append_clipped (evaluation->out, names->str, MAX_VALUE_LENGTH);
  g_string_append_c (evaluation->out, '\n');
}

/* Some models put Markdown's fences around code. They are blanked, so that lines keep their number.
 * Answers NULL if nothing else is there. */
static char *
read_source (JsonNode *arguments, const char *name)
{
  g_autofree char *text = g_strchomp (g_strdup (loam_json_text (arguments, name)));
  char *start = text + strspn (text, " \t\r\n");

  if (g_str_has_prefix (start, "```") && g_str_has_suffix (start, "\n```")) {
    memset (start, ' ', strcspn (start, "\n"));
    text[strlen (text) - 3] = '\0';
  }
  return *g_strchomp (text) != '\0' ? g_steal_pointer (&text) : NULL;
}

/* Answers FALSE, having written the reason, if there is nothing that can be loaded or run. */
static gboolean
prepare (Evaluation *evaluation, JsonNode *arguments, gboolean has_definitions)
{
  LoamToolState *state = evaluation->state;

  if (!has_definitions && !evaluation->code) {
    g_string_append (evaluation->out, "Give “definitions”, “code” or both.");
    return FALSE;
  }
  evaluation->declarations = loam_declarations_read (evaluation->vm, arguments, evaluation->out);
  if (!evaluation->declarations)
    return FALSE;
  if (!has_definitions && evaluation->declarations->renames->len > 0) {
    g_string_append (evaluation->out, "“renames” needs “definitions” that repeat the header "
                                      "with the new names. Nothing was run.");
    return FALSE;
  }
  loam_world_set_checked_action (state->world, state->action);
  loam_store_guard (loam_world_get_store (state->world), state->action,
                    evaluation->declarations->names);
  return TRUE;
}

void
loam_evaluate (LoamToolState *state, JsonNode *arguments, LoamAnswerFunc done, gpointer data)
{
  g_autofree char *definitions = read_source (arguments, "definitions");
  Evaluation *evaluation = g_new (Evaluation, 1);

  *evaluation = (Evaluation){
    .state = state,
    .views = loam_views_from_world (state->world),
    .vm = loam_world_get_vm (state->world),
    .code = read_source (arguments, "code"),
    .done = done,
    .data = data,
    .out = g_string_new (NULL),
    .warnings = g_ptr_array_new_with_free_func (g_free),
    .reported = g_hash_table_new (NULL, NULL),
    .cards = loam_ids_new (),
  };
  if (!prepare (evaluation, arguments, definitions != NULL)
      || (definitions && !load_definitions (evaluation, definitions))) {
    evaluation->failed = TRUE;
    finish (evaluation);
  } else if (evaluation->code) {
    run_code (evaluation);
  } else {
    report_definitions (evaluation);
    review (evaluation);
  }
}
