/* The canvas keeps its own order, through seeded random histories. test_pushes.py has examples.
 *
 * Half of the histories have a stand-in for the window, which measures cards differently from their
 * estimates, and has the pointer on one of them. */
#include "../support/home.h"
#include "arrange/grouping.h"
#include "arrange/tidy.h"
#include "loam-card-size.h"
#include "runtime/runtime.h"
#include "world/clip.h"
#include "world/edits.h"
#include "world/groups.h"
#include "world/outgoing.h"
#include "world/restore.h"

#define N_STEPS 120
#define MAX_CARDS 30

static const char list_class[] =
    "Class { #name : 'Lines', #superclass : 'AgentWidget', #instVars : [ 'count', 'length' ] }"
    "Lines >> initialize [ super initialize. count := 1. length := 5 ]"
    "Lines >> count: a length: b [ count := a. length := b ]"
    "Lines >> title [ ^ #('Rent' 'Garden' 'Trip' 'Client') atWrap: length ]"
    "Lines >> renderOn: ui [ count timesRepeat: [ ui text: (String new: length withAll: $x) ] ]";

/* $ORDER_SEED runs that history alone, and prints the cards after each step. */
static const char *only_seed;

typedef struct {
  GRand *random;
  LoamRuntime *runtime;
  LoamWorld *world;
  gboolean has_window;
  gint64 in_use;
  gint64 deleted;     /* The card that was deleted last. */
  LoamClip *clip;     /* May be NULL. */
  LoamAction *action; /* Of the step under way. */
} Run;

static int
roll (Run *run, int least, int most)
{
  return g_rand_int_range (run->random, least, most + 1);
}

/* Of LoamCardInfo. */
static GArray *
list_cards (Run *run)
{
  g_autoptr (GArray) ids = loam_world_list_cards (run->world);
  GArray *cards = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (LoamCardInfo)), ids->len);

  for (guint i = 0; i < ids->len; i++)
    loam_world_get_card (run->world, g_array_index (ids, gint64, i),
                         &g_array_index (cards, LoamCardInfo, i));
  return cards;
}

static gboolean
is_folded (Run *run, gint64 id)
{
  return loam_world_get_grouping (run->world, loam_world_get_group (run->world, id)).collapsed;
}

/* A card that can be seen, or with LOAM_CARD_GROUP a group. Its id is 0 if there is none. */
static LoamCardInfo
pick (Run *run, LoamCardKind kind)
{
  g_autoptr (GArray) cards = list_cards (run);
  guint start = roll (run, 0, 1000);

  for (guint i = 0; i < cards->len; i++) {
    LoamCardInfo card = g_array_index (cards, LoamCardInfo, (start + i) % cards->len);

    if (card.kind == kind && !is_folded (run, card.id))
      return card;
  }
  return (LoamCardInfo){ 0 };
}

static gint64
pick_card_or_group (Run *run)
{
  return pick (run, roll (run, 0, 2) ? LOAM_CARD_WIDGET : LOAM_CARD_GROUP).id;
}

G_GNUC_PRINTF (2, 3)
static void
evaluate (Run *run, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *code = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autoptr (LoamJob) job =
      loam_job_new_evaluation (run->world, &(LoamJobOptions){ LOAM_JOB_TYPED, run->action }, code);

  g_assert_true (loam_job_run (job));
}

static void
measure (Run *run)
{
  g_autoptr (GArray) ids = loam_world_list_cards (run->world);

  if (!run->has_window) {
    loam_world_measure_cards (run->world, ids);
    return;
  }
  loam_world_set_on_screen (run->world, ids);
  for (guint i = 0; i < ids->len; i++) {
    gint64 id = g_array_index (ids, gint64, i);

    if (!loam_world_card_is (run->world, id, LOAM_CARD_WIDGET) || is_folded (run, id))
      continue;

    g_autoptr (LoamView) view = loam_views_render (run->runtime->views, id);
    LoamSize guess = loam_estimate_card_size (view, NULL, 0);
    double factor = id % 2 == 0 ? 0.75 : 1.25;

    loam_world_set_fitted_size (
        run->world, id,
        (LoamSize){ (int) (guess.width * factor),
                    MIN ((int) (guess.height * factor), LOAM_FIT_MAX_HEIGHT) },
        guess);
  }
}

/* ---- What must hold ---- */

/* A group is a backdrop, unless it stands for the cards that it hides. */
static gboolean
takes_room (Run *run, const LoamCardInfo *card)
{
  g_autoptr (GArray) members = loam_world_list_members (run->world, card->id);

  if (card->kind != LOAM_CARD_GROUP)
    return !is_folded (run, card->id);
  return members->len > 0 && loam_world_get_grouping (run->world, card->id).collapsed;
}

static void
print_cards (Run *run, GArray *cards)
{
  for (guint i = 0; i < cards->len; i++) {
    const LoamCardInfo *card = &g_array_index (cards, LoamCardInfo, i);
    LoamGrouping grouping = loam_world_get_grouping (run->world, card->id);

    g_test_message ("  %d at %g,%g %gx%g in %d%s%s%s", (int) card->id, card->frame.x, card->frame.y,
                    card->frame.width, card->frame.height, (int) grouping.group,
                    grouping.pinned ? " pinned" : "", grouping.collapsed ? " collapsed" : "",
                    card->id == run->in_use ? " in use" : "");
  }
}

static void
assert_no_overlap (Run *run)
{
  g_autoptr (GArray) cards = list_cards (run);

  if (only_seed)
    print_cards (run, cards);
  for (guint i = 0; i < cards->len; i++)
    for (guint j = 0; j < i; j++) {
      const LoamCardInfo *a = &g_array_index (cards, LoamCardInfo, i);
      const LoamCardInfo *b = &g_array_index (cards, LoamCardInfo, j);
      gint64 group = loam_world_get_group (run->world, a->id);

      if (loam_rect_intersects (&a->frame, &b->frame)
          && ((takes_room (run, a) && takes_room (run, b))
              || (group != 0 && group == loam_world_get_group (run->world, b->id))))
        g_error ("Cards %d and %d overlap", (int) a->id, (int) b->id);
    }
}

static gboolean
is_fixed (Run *run, gint64 id)
{
  return id == run->in_use || loam_world_get_grouping (run->world, id).pinned;
}

static void
assert_unmoved (Run *run, GArray *before, gboolean only_fixed)
{
  for (guint i = 0; i < before->len; i++) {
    const LoamCardInfo *old = &g_array_index (before, LoamCardInfo, i);
    LoamCardInfo card;

    if (old->kind == LOAM_CARD_GROUP || (only_fixed && !is_fixed (run, old->id)))
      continue;
    g_assert_true (loam_world_get_card (run->world, old->id, &card));
    g_assert_cmpfloat (card.frame.x, ==, old->frame.x);
    g_assert_cmpfloat (card.frame.y, ==, old->frame.y);
  }
}

/* ---- Steps ---- */

static void
make (Run *run)
{
  g_autoptr (GArray) ids = loam_world_list_cards (run->world);

  if (ids->len < MAX_CARDS)
    evaluate (run, "(Lines new count: %d length: %d) summon", roll (run, 1, 4), roll (run, 3, 30));
}

static void
fill (Run *run)
{
  g_autoptr (GArray) before = list_cards (run);
  gint64 id = before->len > 0
                  ? g_array_index (before, LoamCardInfo, roll (run, 1, (int) before->len) - 1).id
                  : 0;

  if (!loam_world_card_is (run->world, id, LOAM_CARD_WIDGET))
    return;
  evaluate (run, "(AgentCanvas current cardAt: %d) count: %d length: %d", (int) id,
            roll (run, 1, 25), roll (run, 3, 50));
  measure (run);
  assert_unmoved (run, before, TRUE);
}

/* To drag the edge of a fixed card over another is to put it there. */
static void
resize (Run *run)
{
  LoamCardInfo card = pick (run, LOAM_CARD_WIDGET);
  LoamRect frame = { card.frame.x, card.frame.y, roll (run, 0, 2) ? roll (run, 150, 700) : 0,
                     roll (run, 0, 2) ? roll (run, 80, 700) : 0 };

  if (frame.width > 0 && roll (run, 0, 1))
    frame.x += card.frame.width - frame.width;
  if (!is_fixed (run, card.id))
    g_assert_true (loam_world_resize_card (run->world, run->action, card.id, &frame, NULL));
}

static void
move_to_free_place (Run *run)
{
  LoamCardInfo card = pick (run, LOAM_CARD_WIDGET);
  g_autoptr (GArray) cards = list_cards (run);
  g_autoptr (GArray) ids = loam_ids_new_single (card.id);
  LoamRect to = { roll (run, -500, 2000), roll (run, -500, 2000), card.frame.width,
                  card.frame.height };

  for (guint i = 0; i < cards->len; i++)
    if (loam_rect_intersects (&to, &g_array_index (cards, LoamCardInfo, i).frame))
      return;
  g_assert_true (loam_world_move_cards (run->world, run->action, ids, to.x - card.frame.x,
                                        to.y - card.frame.y, NULL));
}

static void
finish (Run *run)
{
  g_assert_true (loam_world_finish_turn (run->world, run->action, NULL));
}

static void
group (Run *run)
{
  g_autoptr (GArray) ids = loam_ids_new ();

  for (int i = roll (run, 1, 4); i > 0; i--)
    loam_ids_add (ids, pick (run, LOAM_CARD_WIDGET).id);

  gint64 first = g_array_index (ids, gint64, 0);
  gint64 home = roll (run, 0, 1) ? pick (run, LOAM_CARD_GROUP).id : 0;

  if (first == 0)
    return;
  if (home == 0 && roll (run, 0, 3))
    home = loam_group_summon (run->world, first, "Group", FALSE);
  loam_group_take (run->world, home, ids, FALSE);
  finish (run);
}

static void
fold (Run *run)
{
  gint64 id = pick (run, LOAM_CARD_GROUP).id;

  loam_group_collapse (run->world, id, !loam_world_get_grouping (run->world, id).collapsed);
  finish (run);
}

static void
pin (Run *run)
{
  gint64 id = pick (run, roll (run, 0, 4) ? LOAM_CARD_WIDGET : LOAM_CARD_GROUP).id;
  LoamGrouping grouping = loam_world_get_grouping (run->world, id);

  grouping.pinned = !grouping.pinned;
  if (id != 0)
    loam_world_set_grouping (run->world, id, &grouping);
  finish (run);
}

static void
delete_card (Run *run)
{
  g_autoptr (GArray) ids = loam_ids_new_single (pick (run, LOAM_CARD_WIDGET).id);

  run->deleted = g_array_index (ids, gint64, 0);
  g_assert_true (loam_world_delete_cards (run->world, run->action, ids, NULL));
}

/* It may have come back in another way since. */
static void
put_back (Run *run)
{
  g_autofree char *note = NULL;

  loam_world_put_back (run->world, run->action, run->deleted, TRUE, &note, NULL);
}

/* There is none if a card waits for trust, since it cannot be copied then. */
static void
drop_answer (GArray *cards)
{
  g_clear_pointer (&cards, g_array_unref);
}

static gboolean
is_full (Run *run)
{
  g_autoptr (GArray) all = loam_world_list_cards (run->world);

  return all->len >= MAX_CARDS;
}

static void
duplicate (Run *run)
{
  g_autoptr (GArray) ids = loam_ids_new_single (pick_card_or_group (run));

  if (!is_full (run))
    drop_answer (loam_world_duplicate_cards (run->world, run->action, ids, NULL));
}

/* With the cards of the groups among them. */
static GArray *
pick_several (Run *run)
{
  g_autoptr (GArray) ids = loam_ids_new ();

  for (int i = roll (run, 1, 4); i > 0; i--) {
    gint64 id = pick_card_or_group (run);

    if (id != 0)
      loam_ids_add (ids, id);
  }
  return loam_world_with_members (run->world, ids);
}

static void
cut_or_copy (Run *run)
{
  g_autoptr (GArray) ids = pick_several (run);
  gboolean is_cut = roll (run, 0, 1);

  g_clear_pointer (&run->clip, loam_clip_free);
  run->clip = loam_clip_new (run->world, ids, is_cut);
  if (is_cut)
    g_assert_true (loam_world_delete_cards (run->world, run->action, ids, NULL));
}

static void
paste (Run *run)
{
  LoamRect place = { roll (run, -500, 2000), roll (run, -500, 2000) };

  if (run->clip && !is_full (run) && loam_world_can_paste (run->world, run->clip))
    drop_answer (loam_world_paste (run->world, run->action, run->clip, &place, NULL));
}

static void
paste_as_import (Run *run)
{
  g_autoptr (GArray) ids = pick_several (run);
  g_autofree char *path = g_build_filename (g_get_home_dir (), "copied.loamcard", NULL);
  g_autoptr (LoamOutgoing) outgoing = loam_outgoing_new (run->world, ids, TRUE, NULL);
  LoamClip *clip = loam_clip_new (run->world, ids, FALSE);
  LoamRect area = loam_clip_get_area (clip);
  g_auto (LoamImported) imported = { 0 };

  loam_clip_free (clip);
  if (ids->len == 0 || !outgoing || is_full (run))
    return;
  g_assert_true (loam_outgoing_share (outgoing, path, NULL));
  g_array_unref (
      loam_world_paste_file (run->world, run->action, path, &area, NULL, &imported, NULL));
}

static void
tidy (Run *run)
{
  g_autoptr (LoamCensus) census =
      loam_census_take (run->world, loam_tidy_list_free_cards (run->world));

  loam_tidy (run->world, census, NULL);
  finish (run);
}

/* The newest action, or any but the one that defined the class. */
static void
undo (Run *run)
{
  g_autoptr (GPtrArray) entries = loam_history_list (loam_world_get_store (run->world), NULL, NULL);
  g_auto (LoamUndo) result = { 0 };
  int most = roll (run, 0, 1) ? 0 : MIN ((int) entries->len - 2, 15);

  if (entries->len > 1)
    loam_world_undo (run->world, ((LoamHistoryEntry *) entries->pdata[roll (run, 0, most)])->id,
                     TRUE, &result, NULL);
}

static void
redo (Run *run)
{
  g_auto (LoamUndo) result = { 0 };

  loam_world_redo (run->world, &result, NULL);
}

static void
point (Run *run)
{
  g_autoptr (GArray) ids = loam_ids_new_single (pick (run, LOAM_CARD_WIDGET).id);

  if (!run->has_window)
    return;
  run->in_use = g_array_index (ids, gint64, 0);
  loam_world_set_in_use (run->world, ids);
}

#define STEP(name)                                                                                 \
  {                                                                                                \
#name, name                                                                                    \
  }
static const struct {
  const char *name;
  void (*take) (Run *run);
} steps[] = {
  STEP (make),        STEP (make),        STEP (make),      STEP (fill),
  STEP (fill),        STEP (fill),        STEP (fill),      STEP (resize),
  STEP (group),       STEP (fold),        STEP (pin),       STEP (move_to_free_place),
  STEP (tidy),        STEP (delete_card), STEP (duplicate), STEP (undo),
  STEP (undo),        STEP (redo),        STEP (point),     STEP (put_back),
  STEP (cut_or_copy), STEP (paste),       STEP (paste),     STEP (paste_as_import),
};

static void
begin_action (Run *run, const char *summary)
{
  g_clear_pointer (&run->action, loam_action_unref);
  run->action = loam_action_new (LOAM_ACTOR_USER, summary);
}

static Run
start (guint seed)
{
  Run run = { g_rand_new_with_seed (seed), loam_runtime_open (NULL, LOAM_WORLD_DEFAULT, NULL) };

  g_test_message ("Seed %u", seed);
  run.world = run.runtime->world;
  run.has_window = seed % 2 == 0;
  begin_action (&run, "Define");
  st_load_report_free (loam_world_load (run.world, run.action,
                                        &(StSource){ NULL, list_class, strlen (list_class) }, 1,
                                        ST_LOAD_DEFAULT, NULL));
  measure (&run);
  return run;
}

static void
run_clear (Run *run)
{
  loam_action_unref (run->action);
  g_clear_pointer (&run->clip, loam_clip_free);
  loam_runtime_free (run->runtime);
  g_rand_free (run->random);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static void
take_step (Run *run, const char *name, void (*take) (Run *run))
{
  g_test_message ("%s", name);
  begin_action (run, name);
  take (run);
  assert_no_overlap (run);
  measure (run);
  assert_no_overlap (run);
}

static guint
first_seed (void)
{
  return only_seed ? (guint) g_ascii_strtoull (only_seed, NULL, 10) : 1;
}

static guint
last_seed (void)
{
  return only_seed ? first_seed () : g_test_slow () ? 2000 : 40;
}

static void
test_no_overlap (void)
{
  for (guint seed = first_seed (); seed <= last_seed (); seed++) {
    g_auto (Run) run = start (seed);

    for (guint i = 0; i < N_STEPS; i++) {
      int step = roll (&run, 0, G_N_ELEMENTS (steps) - 1);

      take_step (&run, steps[step].name, steps[step].take);
    }
  }
}

/* Undoing growth in order puts every card back, and none of it conflicts. */
static void
test_undo (void)
{
  for (guint seed = first_seed (); seed <= last_seed (); seed++) {
    g_auto (Run) run = start (seed);
    g_autoptr (GPtrArray) earlier = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

    for (guint i = 0; i < 12; i++)
      take_step (&run, "make", make);
    take_step (&run, "group", group);
    for (guint i = 0; i < 15; i++) {
      g_ptr_array_add (earlier, list_cards (&run));
      take_step (&run, "grow", i % 4 == 3 ? resize : fill);
      if (loam_action_get_id (run.action) == 0)
        g_ptr_array_remove_index (earlier, earlier->len - 1);
    }
    for (guint i = earlier->len; i-- > 0;) {
      g_auto (LoamUndo) result = { 0 };

      g_assert_true (loam_world_undo (run.world, 0, FALSE, &result, NULL));
      g_test_message ("undo");
      measure (&run);
      assert_no_overlap (&run);
      assert_unmoved (&run, earlier->pdata[i], FALSE);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  only_seed = g_getenv ("ORDER_SEED");
  g_test_add_func ("/order/no-overlap", test_no_overlap);
  g_test_add_func ("/order/undo", test_undo);
  return test_run_in_temporary_home ();
}
