#include "world/measuring.h"

#include "base/sources.h"
#include "loam-card-size.h"
#include "world/debuggable.h"
#include "world/edits.h"
#include "world/order.h"
#include "world/world-private.h"

#include <math.h>

/* The time for estimating all the cards of one turn. After that, a new card gets the size of the
 * last card of its class, and an old one keeps its own. */
#define MEASURING_TIME (G_TIME_SPAN_SECOND / 2)

#define MIN_HEIGHT 40

struct Measuring {
  const LoamMeasurer *measurer; /* May be NULL. */
  gpointer data;
  GArray *on_screen;      /* Of gint64. NULL without a window. */
  GHashTable *changed;    /* A set of the ids of cards that wait for an estimate. */
  GHashTable *redesigned; /* And of those among them that need not keep their width. */
  GSource *idle;
};

Measuring *
measuring_new (void)
{
  Measuring *measuring = g_new0 (Measuring, 1);

  measuring->changed = g_hash_table_new (NULL, NULL);
  measuring->redesigned = g_hash_table_new (NULL, NULL);
  return measuring;
}

void
measuring_free (Measuring *measuring)
{
  g_clear_pointer (&measuring->idle, loam_stop_source);
  g_clear_pointer (&measuring->on_screen, g_array_unref);
  g_hash_table_unref (measuring->changed);
  g_hash_table_unref (measuring->redesigned);
  g_free (measuring);
}

/* ---- Estimates ---- */

void
loam_world_set_measurer (LoamWorld *world, const LoamMeasurer *measurer, gpointer data)
{
  world->measuring->measurer = measurer;
  world->measuring->data = data;
}

/* An estimate is off by about as much as it was when the window last measured the card. Allowing
 * for that keeps a card that has not changed at its measured size, so that it pushes nothing. */
static double
correct (double estimate, double error, double known, double least, double most)
{
  if (error == 0)
    return CLAMP (ceil (estimate), 1, CARD_SIZE_MAX);
  return CLAMP (ceil (estimate) - error, MAX (MIN (known, least), 1), MAX (known, most));
}

static void
estimate (LoamWorld *world, gint64 id)
{
  const Measuring *measuring = world->measuring;
  const Card *known = canvas_lookup (world->canvas, id);
  gboolean is_afresh = g_hash_table_remove (measuring->redesigned, GSIZE_TO_POINTER (id));
  double kept_width = known->width > 0 ? known->width : is_afresh ? 0 : known->fit_width;
  LoamSize size;

  if (!measuring->measurer || !world_may_run_code_of (world, known))
    return;
  loam_world_begin_trial (world);
  size = measuring->measurer->estimate (id, kept_width, measuring->data);
  loam_world_end_trial (world);
  if (size.width == 0)
    return;

  Card *card = canvas_edit (world->canvas, id);

  if (is_afresh)
    card->estimate_error.width = 0;
  /* Text fills the width that a card has, so an estimate that was too narrow may have caught up. */
  if (card->estimate_error.width < 0)
    size.width = MAX (size.width, card->fit_width) + card->estimate_error.width;
  if (card->width == 0)
    card->fit_width = correct (size.width, card->estimate_error.width, card->fit_width,
                               LOAM_FIT_MIN_WIDTH, LOAM_FIT_MAX_WIDTH);
  card->fit_height = correct (size.height, card->estimate_error.height, card->fit_height,
                              MIN_HEIGHT, LOAM_FIT_MAX_HEIGHT);
}

void
measuring_estimate (LoamWorld *world, GArray *ids)
{
  g_autoptr (GHashTable) examples = g_hash_table_new (NULL, NULL);
  gint64 until = g_get_monotonic_time () + MEASURING_TIME;

  for (guint i = 0; i < ids->len; i++) {
    gint64 *id = &g_array_index (ids, gint64, i);
    const Card *card = canvas_lookup_shown (world->canvas, *id);

    g_hash_table_remove (world->measuring->changed, GSIZE_TO_POINTER (*id));
    if (!card || card_sized (card) == LOAM_SIZED_BOTH || card->is_group)
      continue;

    StClass *klass = card_class (world->vm, card);
    const gint64 *example = g_hash_table_lookup (examples, klass);

    if (!example || g_get_monotonic_time () < until) {
      estimate (world, *id);
      g_hash_table_insert (examples, klass, id);
    } else if (card->fit_width == 0) {
      Card *edited = canvas_edit (world->canvas, *id);

      edited->fit_width = canvas_lookup (world->canvas, *example)->fit_width;
      edited->fit_height = canvas_lookup (world->canvas, *example)->fit_height;
    }
  }
}

void
measuring_estimate_unseen (LoamWorld *world, GArray *ids)
{
  g_autoptr (GHashTable) passed = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) unseen = loam_ids_new ();

  if (world->measuring->on_screen)
    loam_id_set_add_all (passed, world->measuring->on_screen);
  for (guint i = 0; i < ids->len; i++)
    if (loam_id_set_add (passed, g_array_index (ids, gint64, i)))
      g_array_append_val (unseen, g_array_index (ids, gint64, i));
  measuring_estimate (world, unseen);
}

/* ---- Without a window ---- */

static GArray *
list_resized (LoamWorld *world)
{
  g_autoptr (GArray) changes = canvas_get_changes (world->canvas);
  GArray *ids = loam_ids_new ();

  for (guint i = 0; i < changes->len; i++) {
    const CardChange *change = &g_array_index (changes, CardChange, i);

    if (change->before
        && (change->before->fit_width != change->after->fit_width
            || change->before->fit_height != change->after->fit_height))
      g_array_append_val (ids, change->after->id);
  }
  return ids;
}

void
loam_world_measure_cards (LoamWorld *world, GArray *cards)
{
  const LoamMeasurer *measurer = world->measuring->measurer;
  g_autoptr (GArray) ids = g_array_copy (cards);

  if (!measurer)
    return;
  measurer->add_readers (ids, world->measuring->data);
  measuring_estimate_unseen (world, ids);

  g_autoptr (GArray) resized = list_resized (world);

  if (loam_world_finish_turn (world, NULL, NULL))
    order_note_resized (world, resized);
}

void
loam_world_measure_changed_cards (LoamWorld *world)
{
  g_autoptr (GArray) ids = loam_id_set_list (world->measuring->changed);

  g_clear_pointer (&world->measuring->idle, loam_stop_source);
  if (ids->len > 0 && !loam_world_is_paused (world))
    loam_world_measure_cards (world, ids);
}

static gboolean
on_idle (gpointer world)
{
  loam_world_measure_changed_cards (world);
  return G_SOURCE_REMOVE;
}

void
measuring_note_change (LoamWorld *world, gint64 id)
{
  Measuring *measuring = world->measuring;

  if (id == 0 || measuring->on_screen || !measuring->measurer || loam_world_in_trial (world)
      || (world->flags & LOAM_WORLD_READ_ONLY) != 0)
    return;
  loam_id_set_add (measuring->changed, id);
  if (!measuring->idle)
    measuring->idle = loam_start_source (g_idle_source_new (), on_idle, world, world->context);
}

void
measuring_note_changes (LoamWorld *world, GArray *ids)
{
  for (guint i = 0; i < ids->len; i++)
    measuring_note_change (world, g_array_index (ids, gint64, i));
}

void
measuring_note_redesign (LoamWorld *world, GArray *ids)
{
  measuring_note_changes (world, ids);
  for (guint i = 0; i < ids->len; i++)
    if (loam_id_set_has (world->measuring->changed, g_array_index (ids, gint64, i)))
      loam_id_set_add (world->measuring->redesigned, g_array_index (ids, gint64, i));
}

/* ---- With a window ---- */

gboolean
measuring_has_window (LoamWorld *world)
{
  return world->measuring->on_screen != NULL;
}

void
loam_world_set_on_screen (LoamWorld *world, GArray *cards)
{
  g_clear_pointer (&world->measuring->on_screen, g_array_unref);
  world->measuring->on_screen = g_array_copy (cards);
}

static void
take_measurement (double measured, double estimated, double *fit, double *error)
{
  if (!(measured > 0))
    return;
  *fit = CLAMP (measured, 1, CARD_SIZE_MAX);
  if (estimated > 0)
    *error = ceil (estimated) - *fit;
}

void
loam_world_set_fitted_size (LoamWorld *world, gint64 id, LoamSize measured, LoamSize estimated)
{
  if (!canvas_lookup_shown (world->canvas, id))
    return;

  Card *card = canvas_edit (world->canvas, id);

  take_measurement (measured.width, estimated.width, &card->fit_width, &card->estimate_error.width);
  take_measurement (measured.height, estimated.height, &card->fit_height,
                    &card->estimate_error.height);
  loam_world_finish_turn (world, NULL, NULL);
}

void
loam_world_set_least_size (LoamWorld *world, gint64 id, LoamSize size)
{
  if (!canvas_lookup_shown (world->canvas, id))
    return;
  canvas_edit (world->canvas, id)->least = size;
  loam_world_finish_turn (world, NULL, NULL);
}
