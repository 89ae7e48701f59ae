#include "world/edits.h"

#include "store/related-cards.h"
#include "world/groups-private.h"
#include "world/narration.h"
#include "world/order.h"
#include "world/trust.h"
#include "world/world-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* Of a larger selection, only the cards that were selected last come to the front. */
#define MAX_UNCOVERED 16

static double
bounded (double number, double least, double most)
{
  return isnan (number) ? least : CLAMP (number, least, most);
}

static double
coordinate (double number)
{
  return bounded (number, -CARD_POSITION_MAX, CARD_POSITION_MAX);
}

static Card *
edit_shown (LoamWorld *world, gint64 id)
{
  return canvas_lookup_shown (world->canvas, id) ? canvas_edit (world->canvas, id) : NULL;
}

/* ---- Looking ---- */

void
loam_world_set_viewport (LoamWorld *world, const LoamRect *viewport)
{
  if (viewport->width >= 1 && viewport->height >= 1)
    world->viewport = (LoamRect){ coordinate (viewport->x), coordinate (viewport->y),
                                  coordinate (viewport->width), coordinate (viewport->height) };
}

void
loam_world_set_selection (LoamWorld *world, GArray *cards)
{
  g_array_unref (world->selection);
  world->selection = g_array_copy (cards);
  for (guint i = cards->len - MIN (cards->len, MAX_UNCOVERED); i < cards->len; i++)
    loam_world_uncover_card (world, g_array_index (cards, gint64, i));
  loam_world_finish_turn (world, NULL, NULL);
}

void
loam_world_save_camera (LoamWorld *world, const LoamRect *viewport, double zoom)
{
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  LoamRecord *record = loam_record_new (LOAM_RECORD_SETTING, LOAM_SETTING_CAMERA);

  loam_record_set_double (record, "x", viewport->x);
  loam_record_set_double (record, "y", viewport->y);
  loam_record_set_double (record, "width", viewport->width);
  loam_record_set_double (record, "height", viewport->height);
  loam_record_set_double (record, "zoom", zoom);
  g_ptr_array_add (records, record);
  /* Ignore a failure to save the camera: the next real change will report the problem. */
  loam_store_commit (world->store, NULL, records, NULL);
}

gboolean
loam_world_load_camera (LoamWorld *world, LoamRect *viewport, double *zoom)
{
  g_autoptr (LoamRecord) record =
      loam_store_read_record (world->store, LOAM_RECORD_SETTING, LOAM_SETTING_CAMERA, NULL);

  if (!record)
    return FALSE;
  viewport->x = coordinate (loam_record_get_double (record, "x", 0));
  viewport->y = coordinate (loam_record_get_double (record, "y", 0));
  viewport->width = coordinate (loam_record_get_double (record, "width", 0));
  viewport->height = coordinate (loam_record_get_double (record, "height", 0));
  *zoom = bounded (loam_record_get_double (record, "zoom", 1), 1e-3, 1e3);
  return TRUE;
}

void
loam_world_raise_cards (LoamWorld *world, GArray *cards)
{
  for (guint i = 0; i < cards->len; i++) {
    Card *card = edit_shown (world, g_array_index (cards, gint64, i));

    if (card)
      canvas_raise (world->canvas, card);
  }
  loam_world_finish_turn (world, NULL, NULL);
}

static gboolean
is_covered (LoamWorld *world, GArray *all, const Card *card)
{
  LoamRect frame = card_frame (card);

  for (guint i = 0; i < all->len; i++) {
    const Card *other = canvas_lookup (world->canvas, g_array_index (all, gint64, i));
    LoamRect cover = card_frame (other);

    if (other->z > card->z && !other->is_group && loam_rect_intersects (&frame, &cover))
      return TRUE;
  }
  return FALSE;
}

void
loam_world_uncover_card (LoamWorld *world, gint64 id)
{
  const Card *card = canvas_lookup_shown (world->canvas, id);

  if (!card || card->is_group || canvas_is_on_top (world->canvas, card))
    return;

  g_autoptr (GArray) all = canvas_list (world->canvas, NULL);

  if (is_covered (world, all, card))
    canvas_raise (world->canvas, canvas_edit (world->canvas, id));
}

/* ---- Actions ---- */

gboolean
loam_world_move_cards (LoamWorld *world, LoamAction *action, GArray *cards, double dx, double dy,
                       GError **error)
{
  g_autoptr (GArray) all = loam_world_with_members (world, cards);

  for (guint i = 0; i < all->len; i++) {
    Card *card = edit_shown (world, g_array_index (all, gint64, i));

    if (card) {
      card->x = coordinate (card->x + dx);
      card->y = coordinate (card->y + dy);
    }
  }
  return loam_world_finish_turn (world, action, error);
}

gboolean
loam_world_resize_card (LoamWorld *world, LoamAction *action, gint64 id, const LoamRect *frame,
                        GError **error)
{
  Card *card = edit_shown (world, id);

  if (!card)
    return TRUE;
  card->x = coordinate (frame->x);
  card->y = coordinate (frame->y);
  card->width = frame->width > 0 ? bounded (frame->width, 1, CARD_SIZE_MAX) : 0;
  card->height = frame->height > 0 ? bounded (frame->height, 1, CARD_SIZE_MAX) : 0;
  return loam_world_finish_turn (world, action, error);
}

gboolean
loam_world_delete_cards (LoamWorld *world, LoamAction *action, GArray *cards, GError **error)
{
  for (guint i = 0; i < cards->len; i++) {
    Card *card = edit_shown (world, g_array_index (cards, gint64, i));

    if (card)
      canvas_hide (world->canvas, card);
  }
  return loam_world_finish_turn (world, action, error);
}

gint64
world_summon_copy (LoamWorld *world, LoamAction *action, const Card *original, StValue object,
                   GError **error)
{
  /* A copy would not be part of the untrusted import, and so would count as trusted. */
  if (!loam_world_require_trust (world, original->id, error))
    return 0;

  Card *card = world_edit_card_for (world, object);
  LoamJobOptions options = { .kind = LOAM_JOB_HANDLER, .action = action, .card = card->id };
  g_autoptr (LoamJob) job = loam_job_new_send (world, &options, object, "postCopy", NULL, 0);

  canvas_set_name (card, original->name);
  card_copy_size (original, card);
  card->plan = original->plan;
  card->plan.is_active = FALSE;
  for (guint i = 0; original->timers && i < original->timers->len; i++)
    canvas_set_timer (world->canvas, card, g_array_index (original->timers, CardTimer, i));
  world_summon (world, card, &(Anchor){ .card = original->id });
  if (loam_job_run (job))
    return options.card;

  g_autofree char *summary = loam_failure_summary (loam_job_get_failure (job));

  g_set_error (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
               _ ("The card could not be copied, because its postCopy failed. %s"), summary);
  return 0;
}

/* Two lists of ids that correspond. */
typedef struct {
  GArray *originals, *copies;
} Copied;

/* Answers the copy's id, or 0. */
static gint64
duplicate (LoamWorld *world, LoamAction *action, const Card *original, Copied *all, GError **error)
{
  StValue object = st_root_get (original->object);
  gint64 copy = 0;

  g_array_append_vals (all->originals, &original->id, 1);
  if (world_copy_cards (world, &object, 1, error))
    copy = world_summon_copy (world, action, original, object, error);
  g_array_append_val (all->copies, copy);
  return copy;
}

/* The copied members keep their positions relative to the group. */
static gint64
duplicate_with_members (LoamWorld *world, LoamAction *action, const Card *original, Copied *all,
                        GError **error)
{
  g_autoptr (GArray) members = loam_world_list_members (world, original->id);
  LoamRect from = card_frame (original);
  gint64 group = duplicate (world, action, original, all, error);

  for (guint i = 0; group != 0 && i < members->len; i++) {
    const Card *member = canvas_lookup (world->canvas, g_array_index (members, gint64, i));
    double x = member->x - from.x;
    double y = member->y - from.y;
    gint64 id = duplicate (world, action, member, all, error);

    if (id == 0)
      return 0;

    Card *copy = canvas_edit (world->canvas, id);
    Card *frame = canvas_edit (world->canvas, group);

    copy->x = coordinate (frame->x + x);
    copy->y = coordinate (frame->y + y);
    copy->grouping.group = group;
    copy->placing = frame->placing = PLACING_FIXED;
  }
  return group;
}

GArray *
loam_world_duplicate_cards (LoamWorld *world, LoamAction *action, GArray *cards, GError **error)
{
  Mark mark = world_mark (world);
  g_autoptr (GArray) tops = loam_world_without_members (world, cards);
  g_autoptr (GArray) copies = loam_ids_new ();
  g_autoptr (GArray) all_originals = loam_ids_new ();
  g_autoptr (GArray) all_copies = loam_ids_new ();
  Copied all = { all_originals, all_copies };
  gboolean copied = TRUE;

  world->state |= WORLD_HELD;
  for (guint i = 0; copied && i < tops->len; i++) {
    const Card *card = canvas_lookup_shown (world->canvas, g_array_index (tops, gint64, i));
    gint64 copy = card ? duplicate_with_members (world, action, card, &all, error) : 0;

    copied = !card || copy != 0;
    if (copy != 0)
      g_array_append_val (copies, copy);
  }
  world->state &= ~WORLD_HELD;

  if (!copied)
    world_roll_back (world, &mark);
  if (!copied || !loam_world_finish_turn (world, action, error))
    return NULL;
  world_record_copies (world, action, all.originals, all.copies, FALSE);
  return g_steal_pointer (&copies);
}

/* ---- History ---- */

/* The store cannot compare elements, so one that comes back may be out of order. */
static void
sort_merged (LoamWorld *world, GArray *objects)
{
  for (guint i = 0; i < objects->len; i++) {
    StValue object = st_vm_object_with_id (world->vm, g_array_index (objects, gint64, i));
    const StMethod *method =
        object != ST_NONE ? st_class_lookup (world->vm, st_class_of (world->vm, object), "reSort")
                          : NULL;

    if (method && st_method_is_kernel (method)) {
      g_autoptr (LoamJob) job = loam_job_new_send (
          world, &(LoamJobOptions){ .kind = LOAM_JOB_BACKGROUND }, object, "reSort", NULL, 0);

      loam_job_run (job);
    }
  }
}

static void
follow_undo (LoamWorld *world, const LoamUndo *undo)
{
  order_follow_undo (world, undo);
  sort_merged (world, undo->merged);
}

gboolean
loam_world_undo (LoamWorld *world, guint64 action, gboolean with_later, LoamUndo *result,
                 GError **error)
{
  if (!loam_history_undo (world->store, action, with_later, result, error))
    return FALSE;
  for (guint i = 0; i < result->entries->len; i++)
    scheduler_stop_action (world->scheduler, ((LoamHistoryEntry *) result->entries->pdata[i])->id);
  follow_undo (world, result);
  return TRUE;
}

gboolean
loam_world_redo (LoamWorld *world, LoamUndo *result, GError **error)
{
  if (!loam_history_redo (world->store, result, error))
    return FALSE;
  follow_undo (world, result);
  return TRUE;
}

gboolean
loam_world_take_back (LoamWorld *world, LoamAction *action, guint64 mark, GError **error)
{
  g_auto (LoamUndo) undo = { 0 };

  if (!loam_history_take_back (world->store, action, mark, &undo, error))
    return FALSE;
  narration_take_back (world, action);
  world_adopt (world, action, undo.records);
  sort_merged (world, undo.merged);
  return TRUE;
}

gboolean
loam_world_forget_card (LoamWorld *world, gint64 id, GError **error)
{
  g_autoptr (GArray) cards = loam_related_list (world->store, id, error);

  if (!cards || !loam_store_forget_card (world->store, id, error))
    return FALSE;
  for (guint i = 0; i < cards->len; i++) {
    gint64 card = g_array_index (cards, gint64, i);

    /* Touching the group makes it fit the cards that are left. */
    edit_shown (world, loam_world_get_grouping (world, card).group);
    canvas_drop (world->canvas, card);
    WORLD_TELL (world, card_changed, card);
  }
  world_adopt (world, NULL, NULL);
  return TRUE;
}
