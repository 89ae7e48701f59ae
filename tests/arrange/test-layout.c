/* The promises of arrange/layout.h, checked on seeded random canvases. */
#include "arrange/layout.h"

#include <math.h>

#define N_SEEDS 400

typedef struct {
  LoamPiece *pieces;
  guint count;
  guint n_groups;
} Scene;

static void
scene_clear (Scene *scene)
{
  g_free (scene->pieces);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, scene_clear)

static double
random_size (GRand *dice, int usual)
{
  int odd = g_rand_int_range (dice, 0, 100);

  if (odd < 3)
    return odd == 0 ? 1 : g_rand_double_range (dice, 1, odd == 1 ? 3000 : 20000);
  return g_rand_int_range (dice, usual / 2, 2 * usual);
}

/* Anything from one heap to cards far apart, at whole and at broken coordinates. */
static Scene
random_scene (guint seed)
{
  static const double spreads[] = { 0.001, 300, 2000, 6000, 1e6 };
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  guint count = g_rand_int_range (dice, 0, seed % 20 == 0 ? 300 : 50);
  Scene scene = { g_new0 (LoamPiece, count + 1), count, g_rand_int_range (dice, 0, 9) };
  double spread = spreads[g_rand_int_range (dice, 0, G_N_ELEMENTS (spreads))];
  double pins = g_rand_boolean (dice) ? 0 : .1, news = g_rand_int_range (dice, 0, 3) / 2.0;

  for (LoamPiece *piece = scene.pieces; piece < scene.pieces + count; piece++) {
    guint group = g_rand_int_range (dice, 0, (int) scene.n_groups + 3);

    piece->rect.x = g_rand_double_range (dice, -spread, spread);
    piece->rect.y = round (g_rand_double_range (dice, -spread, spread));
    piece->rect.width = random_size (dice, 300);
    piece->rect.height = random_size (dice, 180);
    piece->group = group < scene.n_groups ? group : LOAM_NO_GROUP;
    piece->by_hand = group % 3 == 0;
    piece->pinned = g_rand_double (dice) < pins;
    piece->state = g_rand_double (dice) < news ? LOAM_PIECE_NEW : LOAM_PIECE_SETTLED;
  }
  return scene;
}

static Scene
laid_out (const Scene *scene, LoamLayoutScope scope)
{
  Scene result = *scene;

  result.pieces = g_new0 (LoamPiece, scene->count + 1);
  memcpy (result.pieces, scene->pieces, scene->count * sizeof (LoamPiece));
  loam_layout (result.pieces, result.count, result.n_groups, scope);
  for (guint i = 0; i < result.count; i++)
    result.pieces[i].state = LOAM_PIECE_SETTLED;
  return result;
}

/* The frame of a piece's group, or its own, and whether a pin holds that in place. */
static LoamRect
outer_frame (const Scene *scene, const LoamPiece *piece, gboolean *is_held)
{
  LoamRect bounds = { 0 };

  *is_held = piece->pinned;
  if (piece->group == LOAM_NO_GROUP)
    return piece->rect;
  for (guint i = 0; i < scene->count; i++)
    if (scene->pieces[i].group == piece->group) {
      loam_rect_include (&bounds, &scene->pieces[i].rect);
      *is_held |= scene->pieces[i].pinned;
    }
  return loam_group_frame (&bounds, FALSE);
}

static void
assert_no_overlap (const Scene *scene, guint seed)
{
  g_autofree LoamRect *frames = g_new (LoamRect, scene->count + 1);
  g_autofree gboolean *held = g_new (gboolean, scene->count + 1);

  for (guint i = 0; i < scene->count; i++) {
    const LoamPiece *a = &scene->pieces[i];

    frames[i] = outer_frame (scene, a, &held[i]);
    for (guint j = 0; j < i; j++) {
      const LoamPiece *b = &scene->pieces[j];
      gboolean are_apart = a->group != b->group || a->group == LOAM_NO_GROUP;

      if (!(a->pinned && b->pinned) && loam_rect_intersects (&a->rect, &b->rect))
        g_error ("Seed %u: pieces %u and %u overlap", seed, i, j);
      if (are_apart && !(held[i] && held[j]) && loam_rect_intersects (&frames[i], &frames[j]))
        g_error ("Seed %u: the frames of %u and %u overlap", seed, i, j);
    }
  }
}

static guint
count_moved (const Scene *before, const Scene *after)
{
  guint count = 0;

  for (guint i = 0; i < before->count; i++) {
    const LoamRect *was = &before->pieces[i].rect, *is = &after->pieces[i].rect;

    g_assert_true (was->width == is->width && was->height == is->height);
    g_assert_true (!before->pieces[i].pinned || loam_rect_equal (was, is));
    count += !loam_rect_equal (was, is);
  }
  return count;
}

static void
test_promises (void)
{
  guint n_moved = 0;

  for (guint seed = 0; seed < N_SEEDS; seed++) {
    g_auto (Scene) scene = random_scene (seed);
    g_auto (Scene) once = laid_out (&scene, LOAM_LAYOUT_EVERYTHING);
    g_auto (Scene) twice = laid_out (&once, LOAM_LAYOUT_EVERYTHING);

    n_moved += count_moved (&scene, &once);
    assert_no_overlap (&once, seed);
    if (count_moved (&once, &twice) != 0)
      g_error ("Seed %u: laying out again moved something", seed);
  }
  g_assert_cmpuint (n_moved, >, N_SEEDS);
}

static void
test_a_newcomer_keeps_a_tidy_canvas_tidy (void)
{
  for (guint seed = 0; seed < N_SEEDS; seed++) {
    g_auto (Scene) scene = random_scene (seed);

    for (guint i = 0; i < scene.count; i++)
      scene.pieces[i].pinned = FALSE;

    g_auto (Scene) tidy = laid_out (&scene, LOAM_LAYOUT_EVERYTHING);
    LoamPiece *added = &tidy.pieces[tidy.count];

    *added = tidy.pieces[0];
    added->rect = (LoamRect){ 10, 10, 280, 180 };
    added->group = tidy.count++ > 0 ? added->group : LOAM_NO_GROUP;
    added->state = LOAM_PIECE_NEW;

    g_auto (Scene) after = laid_out (&tidy, LOAM_LAYOUT_CHANGES);

    assert_no_overlap (&after, seed);
    if (added->group == LOAM_NO_GROUP)
      g_assert_cmpuint (count_moved (&tidy, &after), <=, 1);
  }
}

static void
test_only_what_overlaps_moves (void)
{
  LoamPiece pieces[] = {
    { { 0, 0, 400, 300 }, LOAM_NO_GROUP },         { { 380, 150, 200, 100 }, LOAM_NO_GROUP },
    { { 5000, 13, 200, 100 }, LOAM_NO_GROUP },     { { 0, 900, 200, 100 }, 0, LOAM_PIECE_NEW },
    { { 215, 905, 200, 100 }, 0, LOAM_PIECE_NEW },
  };
  Scene scene = { pieces, G_N_ELEMENTS (pieces), 1 };
  g_auto (Scene) after = laid_out (&scene, LOAM_LAYOUT_EVERYTHING);

  g_assert_cmpuint (count_moved (&scene, &after), ==, 1);
  g_assert_true (loam_rect_equal (&after.pieces[1].rect, &(LoamRect){ 424, 150, 200, 100 }));
}

static void
test_a_scattered_group_gathers_where_most_of_it_is (void)
{
  LoamPiece pieces[] = {
    { { 1000, 1000, 200, 100 }, 0, LOAM_PIECE_NEW },
    { { 1224, 1000, 200, 100 }, 0, LOAM_PIECE_NEW },
    { { 9000, 7000, 200, 100 }, 0, LOAM_PIECE_NEW },
  };
  Scene scene = { pieces, G_N_ELEMENTS (pieces), 1 };
  g_auto (Scene) after = laid_out (&scene, LOAM_LAYOUT_EVERYTHING);

  g_assert_cmpuint (count_moved (&scene, &after), ==, 1);
  g_assert_true (loam_rect_equal (&after.pieces[2].rect, &(LoamRect){ 1000, 1124, 200, 100 }));
}

static void
test_overlaps_away_from_a_change_stay (void)
{
  LoamPiece pieces[] = {
    { { 0, 0, 200, 100 }, LOAM_NO_GROUP, LOAM_PIECE_NEW },
    { { 50, 50, 900, 900 }, LOAM_NO_GROUP },
    { { 5000, 0, 200, 100 }, LOAM_NO_GROUP },
    { { 5010, 10, 200, 100 }, LOAM_NO_GROUP },
  };
  Scene scene = { pieces, G_N_ELEMENTS (pieces), 0 };
  g_auto (Scene) after = laid_out (&scene, LOAM_LAYOUT_CHANGES);

  g_assert_cmpuint (count_moved (&scene, &after), ==, 1);
  g_assert_false (loam_rect_equal (&after.pieces[0].rect, &pieces[0].rect));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/promises", test_promises);
  g_test_add_func ("/layout/newcomer", test_a_newcomer_keeps_a_tidy_canvas_tidy);
  g_test_add_func ("/layout/least-movement", test_only_what_overlaps_moves);
  g_test_add_func ("/layout/gathering", test_a_scattered_group_gathers_where_most_of_it_is);
  g_test_add_func ("/layout/changes", test_overlaps_away_from_a_change_stay);
  return g_test_run ();
}
