#include "world/clip.h"

#include "store/trash.h"
#include "world/groups-private.h"
#include "world/measuring.h"
#include "world/world-private.h"

struct LoamClip {
  GPtrArray *cards; /* Of Card. */
  gboolean is_cut;
};

LoamClip *
loam_clip_new (LoamWorld *world, GArray *cards, gboolean is_cut)
{
  LoamClip clip = { g_ptr_array_new_with_free_func ((GDestroyNotify) card_free), is_cut };

  for (guint i = 0; i < cards->len; i++) {
    const Card *card = canvas_lookup_shown (world->canvas, g_array_index (cards, gint64, i));

    if (card)
      g_ptr_array_add (clip.cards, card_copy (world->vm, card));
  }
  return g_memdup2 (&clip, sizeof clip);
}

void
loam_clip_free (LoamClip *clip)
{
  g_ptr_array_unref (clip->cards);
  g_free (clip);
}

LoamRect
loam_clip_get_area (const LoamClip *clip)
{
  LoamRect area = { 0 };

  for (guint i = 0; i < clip->cards->len; i++) {
    const Card *card = clip->cards->pdata[i];

    if (!card->is_group)
      loam_rect_include (&area, &(LoamRect){ card->x - 1, card->y - 1, 2, 2 });
  }
  return area;
}

/* ---- Finding room ---- */

static Card *
edit_nth (LoamWorld *world, GArray *ids, guint index)
{
  return canvas_edit (world->canvas, g_array_index (ids, gint64, index));
}

/* A group's frame stands for its cards, which may be hidden in it. */
static LoamRect
measure_together (LoamWorld *world, GArray *ids)
{
  LoamRect bounds = { 0 };

  groups_follow_cards (world->canvas);
  for (guint i = 0; i < ids->len; i++) {
    const Card *card = edit_nth (world, ids, i);
    LoamRect frame = card_frame (card);

    if (card->grouping.group == 0)
      loam_rect_include (&bounds, &frame);
  }
  return bounds;
}

/* They are placed as if they were one large card. Their sizes are known, so they need no settling.
 */
static void
move_together (LoamWorld *world, GArray *ids, const Anchor *anchor)
{
  LoamRect bounds = measure_together (world, ids);
  Card block = { .object = edit_nth (world, ids, 0)->object,
                 .width = bounds.width,
                 .height = bounds.height,
                 .anchor = *anchor };

  for (guint i = 0; i < ids->len; i++)
    edit_nth (world, ids, i)->placing = PLACING_FLOATING;

  g_autoptr (Placer) placer = placer_new (world->canvas, world->vm, &world->viewport, TRUE);

  placer_place (placer, &block);
  for (guint i = 0; i < ids->len; i++) {
    Card *card = edit_nth (world, ids, i);

    card->placing = PLACING_DONE;
    loam_world_arrange_card (world, card->id, block.x - bounds.x, block.y - bounds.y);
  }
  groups_follow_cards (world->canvas);
}

/* ---- In the same world ---- */

static gboolean
can_return (LoamWorld *world, const Card *then)
{
  g_autoptr (LoamRecord) trashed = loam_trash_read_record (world->store, then->id);

  return !st_class_is_removed (card_class (world->vm, then))
         && (trashed || then->is_group || card_kind (world->vm, then) == LOAM_CARD_MESSAGE);
}

gboolean
loam_world_can_paste (LoamWorld *world, const LoamClip *clip)
{
  for (guint i = 0; i < clip->cards->len; i++) {
    const Card *then = clip->cards->pdata[i];

    if (!canvas_lookup_shown (world->canvas, then->id) && !can_return (world, then))
      return FALSE;
  }
  return clip->cards->len > 0;
}

typedef struct {
  LoamWorld *world;
  LoamAction *action;
  const LoamClip *clip;
  GPtrArray *sources; /* Of Card: each of the clip's as it is now or, if it has gone, as it was. */
  GHashTable *copies; /* The id of a source that is on the canvas -> its copy's. */
} Paste;

static gint64
find_copy (Paste *paste, gint64 id)
{
  return (gint64) GPOINTER_TO_SIZE (g_hash_table_lookup (paste->copies, GSIZE_TO_POINTER (id)));
}

/* Each copy becomes a Card at once, since that keeps its object alive while postCopy runs. */
static gboolean
copy_objects (Paste *paste, GError **error)
{
  g_autoptr (GArray) ids = loam_ids_new ();
  g_autofree StValue *objects = g_new (StValue, paste->sources->len);

  for (guint i = 0; i < paste->sources->len; i++) {
    const Card *source = paste->sources->pdata[i];

    if (canvas_lookup_shown (paste->world->canvas, source->id)) {
      objects[ids->len] = st_root_get (source->object);
      g_array_append_val (ids, source->id);
    }
  }
  if (!world_copy_cards (paste->world, objects, ids->len, error))
    return FALSE;
  for (guint i = 0; i < ids->len; i++)
    g_hash_table_insert (paste->copies, GSIZE_TO_POINTER (g_array_index (ids, gint64, i)),
                         GSIZE_TO_POINTER (world_edit_card_for (paste->world, objects[i])->id));
  return TRUE;
}

/* Another fact may have taken the key meanwhile. If this fails, both simply have it. */
static void
free_key (Paste *paste, const Card *then)
{
  LoamJobOptions options = { .kind = LOAM_JOB_HANDLER, .action = paste->action };
  g_autoptr (LoamJob) job = loam_job_new_send (paste->world, &options, st_root_get (then->object),
                                               "privateFreeKey", NULL, 0);

  loam_job_run (job);
}

/* Cutting and pasting is a move, so a card goes on as it was. One that was copied, and deleted at
 * some later time, has no timers that are still meant. */
static gint64
bring_back (Paste *paste, const Card *then)
{
  Canvas *canvas = paste->world->canvas;

  if (card_kind (paste->world->vm, then) == LOAM_CARD_FACT)
    free_key (paste, then);

  Card *card = canvas_lookup (canvas, then->id)
                   ? canvas_edit (canvas, then->id)
                   : canvas_add (canvas, then->id, st_root_get (then->object));

  canvas_set_name (card, then->name);
  card->grouping = then->grouping;
  card->plan = then->plan;
  card->plan.is_active &= paste->clip->is_cut;
  for (guint i = 0; paste->clip->is_cut && then->timers && i < then->timers->len; i++)
    canvas_set_timer (canvas, card, g_array_index (then->timers, CardTimer, i));
  world_summon (paste->world, card, NULL);
  return card->id;
}

static gint64
paste_one (Paste *paste, const Card *source, GError **error)
{
  const Card *copy = canvas_lookup (paste->world->canvas, find_copy (paste, source->id));

  if (!copy)
    return bring_back (paste, source);
  return world_summon_copy (paste->world, paste->action, source, st_root_get (copy->object), error);
}

/* The cards fit together only at the places and sizes that they had when they were copied. One that
 * needs more room by now gets it when it is measured. A card stays in its group only if that was
 * pasted too. */
static void
lay_out (Paste *paste, GArray *ids)
{
  g_autoptr (GHashTable) pasted = g_hash_table_new (NULL, NULL);

  loam_id_set_add_all (pasted, ids);
  for (guint i = 0; i < ids->len; i++) {
    const Card *then = paste->clip->cards->pdata[i];
    Card *card = edit_nth (paste->world, ids, i);
    gint64 group = find_copy (paste, then->grouping.group);
    gint64 watched = find_copy (paste, card->plan.watched);

    if (group == 0 && loam_id_set_has (pasted, then->grouping.group))
      group = then->grouping.group;
    card->x = then->x;
    card->y = then->y;
    card_copy_size (then, card);
    card->has_copied_size = FALSE;
    card->grouping.group = group;
    if (watched != 0)
      card->plan.watched = watched;
  }
}

static GArray *
paste_all (Paste *paste, const LoamRect *place, GError **error)
{
  g_autoptr (GArray) ids = loam_ids_new ();
  Anchor anchor = anchor_at (place);

  if (!copy_objects (paste, error))
    return NULL;
  for (guint i = 0; i < paste->sources->len; i++) {
    gint64 id = paste_one (paste, paste->sources->pdata[i], error);

    if (id == 0)
      return NULL;
    g_array_append_val (ids, id);
  }
  lay_out (paste, ids);
  move_together (paste->world, ids, &anchor);
  return g_steal_pointer (&ids);
}

GArray *
loam_world_paste (LoamWorld *world, LoamAction *action, const LoamClip *clip, const LoamRect *place,
                  GError **error)
{
  Mark mark = world_mark (world);
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func ((GDestroyNotify) card_free);
  g_autoptr (GHashTable) copies = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) originals = loam_ids_new ();
  g_autoptr (GArray) ids = NULL;

  for (guint i = 0; i < clip->cards->len; i++) {
    const Card *then = clip->cards->pdata[i];
    const Card *now = canvas_lookup_shown (world->canvas, then->id);

    g_ptr_array_add (sources, card_copy (world->vm, now ? now : then));
    g_array_append_vals (originals, &then->id, 1);
  }
  world->state |= WORLD_HELD;
  ids = paste_all (&(Paste){ world, action, clip, sources, copies }, place, error);
  world->state &= ~WORLD_HELD;
  if (!ids)
    world_roll_back (world, &mark);
  if (!ids || !loam_world_finish_turn (world, action, error))
    return NULL;
  measuring_note_changes (world, ids);
  world_record_copies (world, action, originals, ids, FALSE);
  return g_steal_pointer (&ids);
}

/* ---- From another world ---- */

/* A group is only ever exported because it was chosen, and its own position says nothing. */
static GArray *
list_chosen (LoamWorld *world, const LoamImported *imported, const LoamRect *area)
{
  GArray *chosen = loam_ids_new ();

  for (guint i = 0; i < imported->cards->len; i++) {
    const Card *card =
        canvas_lookup_shown (world->canvas, g_array_index (imported->cards, gint64, i));

    if (card
        && (card->is_group || card->grouping.group != 0
            || loam_rect_contains (area, g_array_index (imported->origins, LoamPoint, i))))
      g_array_append_val (chosen, card->id);
  }
  return chosen;
}

/* The facts and linked cards that came along may have lain anywhere in their world. */
static void
gather_others (LoamWorld *world, GArray *all, GArray *chosen, const Anchor *anchor)
{
  g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);

  loam_id_set_add_all (placed, chosen);
  for (guint i = 0; i < all->len; i++) {
    gint64 id = g_array_index (all, gint64, i);

    if (!loam_id_set_has (placed, id) && canvas_lookup_shown (world->canvas, id))
      world_summon (world, canvas_edit (world->canvas, id), anchor);
  }
}

GArray *
loam_world_paste_file (LoamWorld *world, LoamAction *action, const char *path, const LoamRect *area,
                       const LoamRect *place, LoamImported *imported, GError **error)
{
  if (!loam_world_import_as (world, action, path, LOAM_IMPORT_UNTRUSTED, imported, error))
    return NULL;

  g_autoptr (GArray) chosen = list_chosen (world, imported, area);
  Anchor anchor = anchor_at (place);

  if (chosen->len > 0) {
    move_together (world, chosen, &anchor);
    anchor = (Anchor){ .card = g_array_index (chosen, gint64, 0) };
  }
  gather_others (world, imported->cards, chosen, &anchor);
  return loam_world_finish_turn (world, action, error) ? g_steal_pointer (&chosen) : NULL;
}
