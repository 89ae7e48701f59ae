#include "world/order.h"

#include "world/edits.h"
#include "world/groups-private.h"
#include "world/measuring.h"
#include "world/returns.h"
#include "world/world-private.h"

struct Order {
  GArray *in_use; /* Of gint64. */
  /* Of Push: those of the last undo that have no room yet. The window reports that a card has
   * shrunk only once it has drawn it. They are dropped at the next action. */
  GArray *returns;
  gboolean may_be_cramped; /* Some card may have been cut short. */
};

/* What has happened between two scenes. */
typedef struct {
  const Scene *before;
  gboolean is_undo;  /* Or a redo. Cards that have moved have come back. */
  Overlaps *allowed; /* For cards that come back to where they were put. */
} Cause;

Order *
order_new (void)
{
  Order order = { loam_ids_new (), g_array_new (FALSE, FALSE, sizeof (Push)), TRUE };

  return g_memdup2 (&order, sizeof order);
}

void
order_free (Order *order)
{
  g_array_unref (order->in_use);
  g_array_unref (order->returns);
  g_free (order);
}

/* ---- Who pushes, and who stays ---- */

/* Dragging the left or the top edge changes the origin, but is no move. */
static gboolean
has_moved (const LoamRect *was, const LoamRect *is)
{
  return (was->x != is->x && was->x + was->width != is->x + is->width)
         || (was->y != is->y && was->y + was->height != is->y + is->height);
}

static gboolean
is_elsewhere (const SceneCard *old, const SceneCard *card)
{
  return !old || has_moved (&old->box.rect, &card->box.rect);
}

static gboolean
has_appeared (const Cause *cause, const SceneCard *card)
{
  const SceneCard *old = scene_find (cause->before, card->id);

  if (loam_id_set_has (cause->allowed->on_cards, card->id))
    return FALSE;
  if (cause->is_undo && is_elsewhere (old, card))
    return TRUE;
  if (!old)
    return FALSE;
  /* Loam chose the place of a card that moved as it changed group. One that comes out of a
   * collapsed group, or joins one, meets cards that it could not see. */
  if (old->grouping.group != card->grouping.group
      && (is_elsewhere (old, card) || scene_card_is_folded (card)))
    return TRUE;
  return scene_card_is_folded (old) && !scene_card_is_folded (card);
}

/* A card that someone has put somewhere counts as having been there, so it pushes nothing. */
static gboolean
was_put (const Cause *cause, const SceneCard *card)
{
  const SceneCard *old = scene_find (cause->before, card->id);

  if (cause->is_undo)
    return loam_id_set_has (cause->allowed->on_cards, card->id);
  return is_elsewhere (old, card)
         || (!old->is_group && old->grouping.group != card->grouping.group);
}

static void
cast_card (LoamWorld *world, const Cause *cause, SceneCard *card)
{
  LoamPushBox *box = &card->box;

  if (has_appeared (cause, card))
    box->was = (LoamRect){ 0 };
  else if (!was_put (cause, card))
    box->was = scene_find (cause->before, card->id)->box.rect;

  /* A card that was cut short tries again for its whole size. */
  box->rect = card_whole_frame (canvas_lookup (world->canvas, card->id));
  box->insists = !loam_rect_equal (&box->was, &box->rect);
  box->fixed = box->was.width > 0
               && (card->grouping.pinned || loam_ids_contain (world->order->in_use, card->id));
}

/* The frame of an open group stretches to wherever someone puts one of its cards. The header of a
 * collapsed one is put somewhere only with all its cards, and appears when it is collapsed. */
static LoamRect
find_former_frame (const Cause *cause, const SceneCard *group, guint n_put)
{
  const SceneCard *old = scene_find (cause->before, group->id);
  gboolean is_collapsed = group->grouping.collapsed;

  if (cause->is_undo && was_put (cause, group))
    return group->box.rect;
  if (is_collapsed ? n_put == group->members->len && !cause->is_undo : n_put > 0)
    return scene_group_frame (group, TRUE);
  return old && (!is_collapsed || old->grouping.collapsed) ? old->box.rect : (LoamRect){ 0 };
}

static void
cast_group (const Cause *cause, SceneCard *group)
{
  gboolean is_held = group->grouping.pinned;
  guint n_put = 0;

  for (guint i = 0; i < group->members->len; i++) {
    const SceneCard *member = group->members->pdata[i];

    n_put += was_put (cause, member);
    group->box.insists |= member->box.insists;
    is_held |= member->box.fixed;
  }
  group->box.was = find_former_frame (cause, group, n_put);
  /* A header that has appeared or jumped cannot be cut short, so it must be able to give way. */
  group->box.fixed =
      is_held
      && (!group->grouping.collapsed || loam_rect_equal (&group->box.was, &group->box.rect));
}

/* The cards of a pinned group move only for one another. */
static void
pin_members (SceneCard *group)
{
  for (guint i = 0; group->grouping.pinned && !group->box.insists && i < group->members->len; i++)
    ((SceneCard *) group->members->pdata[i])->box.fixed = TRUE;
}

static void
cast (LoamWorld *world, const Cause *cause, Scene *scene)
{
  for (SceneCard *card = scene->cards; card < scene->cards + scene->n_cards; card++) {
    card->may_share_backdrops =
        cause->is_undo && loam_id_set_has (cause->allowed->on_backdrops, card->id);
    if (!card->is_group)
      cast_card (world, cause, card);
  }
  for (SceneCard *card = scene->cards; card < scene->cards + scene->n_cards; card++)
    if (card->is_group) {
      cast_group (cause, card);
      pin_members (card);
    }
}

/* ---- Changing the canvas ---- */

/* Answers the moves, as an array of Push. */
static GArray *
move_cards (LoamWorld *world, const Scene *scene)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Push));

  for (const SceneCard *each = scene->cards; each < scene->cards + scene->n_cards; each++) {
    const Card *card = canvas_lookup (world->canvas, each->id);
    Push move = { card->id,
                  { card->x, card->y },
                  { CLAMP (each->box.rect.x, -CARD_POSITION_MAX, CARD_POSITION_MAX),
                    CLAMP (each->box.rect.y, -CARD_POSITION_MAX, CARD_POSITION_MAX) } };

    if (each->is_group || (move.to.x == move.from.x && move.to.y == move.from.y))
      continue;

    Card *edited = canvas_edit (world->canvas, card->id);

    edited->x = move.to.x;
    edited->y = move.to.y;
    g_array_append_val (moves, move);
  }
  return moves;
}

static void
limit_cards (LoamWorld *world, const Scene *scene)
{
  world->order->may_be_cramped = FALSE;
  for (const SceneCard *each = scene->cards; each < scene->cards + scene->n_cards; each++) {
    const Card *card = canvas_lookup (world->canvas, each->id);
    LoamRect whole = card_whole_frame (card);
    LoamSize room = { each->box.rect.width < whole.width ? each->box.rect.width : 0,
                      each->box.rect.height < whole.height ? each->box.rect.height : 0 };

    if (each->is_group)
      continue;
    world->order->may_be_cramped |= room.width > 0 || room.height > 0;
    if (!loam_size_equal (&room, &card->room))
      canvas_edit (world->canvas, card->id)->room = room;
  }
}

/* Answers the pushes. Nothing is saved yet. */
static GArray *
make_room (LoamWorld *world, const Cause *cause)
{
  g_autoptr (Scene) scene = scene_new (world->canvas);

  cast (world, cause, scene);
  scene_make_room (scene);
  limit_cards (world, scene);
  return move_cards (world, scene);
}

/* To the pushing that follows, a card that has returned was put there. */
static void
take_pushes_back (LoamWorld *world, const Cause *cause)
{
  if (world->order->returns->len == 0)
    return;

  g_autoptr (Scene) scene = scene_new (world->canvas);

  returns_make (scene, world->order->returns);

  g_autoptr (GArray) moves = move_cards (world, scene);

  for (guint i = 0; i < moves->len; i++)
    loam_id_set_add (cause->allowed->on_cards, g_array_index (moves, Push, i).card);
  groups_follow_cards (world->canvas);
}

/* ---- After a turn ---- */

static gboolean
is_by_card (LoamAction *author)
{
  return g_str_equal (loam_action_get_actor (author), LOAM_ACTOR_CARD);
}

static gboolean
disturbs (const Order *order, const Card *before, const Card *after)
{
  if (!before || !before->on_canvas)
    return FALSE;

  LoamRect was = card_whole_frame (before), is = card_whole_frame (after);
  gboolean has_shrunk = !loam_rect_equal (&was, &is);

  if (!after->on_canvas || after->placing != PLACING_DONE || was.x != is.x || was.y != is.y
      || is.width > was.width || is.height > was.height || card_sized (before) != card_sized (after)
      || before->width != after->width || before->height != after->height
      || !grouping_equal (&before->grouping, &after->grouping))
    return TRUE;
  return has_shrunk && (order->may_be_cramped || order->returns->len > 0);
}

Scene *
order_prepare (LoamWorld *world, LoamAction *author)
{
  if (author && !is_by_card (author))
    g_array_set_size (world->order->returns, 0);
  if (canvas_is_clean (world->canvas))
    return NULL;

  g_autoptr (GArray) changes = canvas_get_changes (world->canvas);

  for (guint i = 0; i < changes->len; i++) {
    const CardChange *change = &g_array_index (changes, CardChange, i);

    if (disturbs (world->order, change->before, change->after))
      return scene_new_committed (world->canvas);
  }
  return NULL;
}

/* A card is measured some time after the action that made it grow, so that is taken to be the
 * newest. A wrong guess does little harm, since a push is undone only where there is room. */
static guint64
find_newest_action (LoamWorld *world)
{
  g_autoptr (GPtrArray) newest =
      loam_history_list (world->store, &(LoamHistoryFilter){ .limit = 1 }, NULL);
  const LoamHistoryEntry *entry = newest && newest->len > 0 ? newest->pdata[0] : NULL;

  if (!entry)
    return 0;
  return entry->kind == LOAM_ENTRY_ACTION ? entry->id : entry->target;
}

static void
add_overlapping (LoamWorld *world, const Scene *before, PushLog *log)
{
  g_autoptr (Scene) scene = scene_new (world->canvas);

  scene_add_overlapping (before, scene, &log->overlaps);
}

void
order_follow_turn (LoamWorld *world, const Scene *before, LoamAction *author)
{
  g_autoptr (PushLog) log = push_log_new ();
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  guint64 action = author && !is_by_card (author) ? loam_action_get_id (author) : 0;
  Cause cause = { before, .allowed = &log->overlaps };

  if (action != 0)
    add_overlapping (world, before, log);
  else
    take_pushes_back (world, &cause);

  g_autoptr (GArray) pushes = make_room (world, &cause);

  if (action == 0) {
    g_hash_table_remove_all (log->overlaps.on_cards);
    action = pushes->len > 0 ? find_newest_action (world) : 0;
  }
  if (action != 0 && (pushes->len > 0 || !push_log_is_empty (log))) {
    push_log_read (log, world->store, action);
    push_log_add (log, pushes);
    g_ptr_array_add (records, push_log_to_record (log, action));
  }
  world_save_quietly (world, g_steal_pointer (&records));
}

void
order_note_resized (LoamWorld *world, GArray *ids)
{
  guint64 action = ids->len > 0 ? find_newest_action (world) : 0;

  if (action == 0)
    return;

  g_autoptr (PushLog) log = push_log_new ();
  GPtrArray *records = loam_record_array_new ();

  push_log_read (log, world->store, action);
  loam_id_set_add_all (log->resized, ids);
  g_ptr_array_add (records, push_log_to_record (log, action));
  world_save_quietly (world, records);
}

void
order_review_cramped (LoamWorld *world)
{
  g_autoptr (Scene) scene = scene_new (world->canvas);

  order_follow_turn (world, scene, NULL);
}

void
loam_world_set_in_use (LoamWorld *world, GArray *cards)
{
  g_array_unref (world->order->in_use);
  world->order->in_use = g_array_copy (cards);
  if (world->order->may_be_cramped)
    order_review_cramped (world);
}

/* ---- After an undo ---- */

/* Those that follow their content again, and those under a card that has appeared. */
static void
list_covered (const Scene *scene, const Cause *cause, GArray *ids)
{
  g_autoptr (LoamSpace) space = scene_index (scene);

  for (const SceneCard *card = scene->cards; card < scene->cards + scene->n_cards; card++) {
    const SceneCard *old = scene_find (cause->before, card->id);
    g_autoptr (GArray) near =
        has_appeared (cause, card) ? loam_space_list_near (space, &card->box.rect) : NULL;

    if (old && (old->sized & ~card->sized) != 0)
      g_array_append_val (ids, card->id);
    for (guint i = 0; near && i < near->len; i++) {
      const SceneCard *other = &scene->cards[g_array_index (near, gint64, i)];

      if (scene_cards_can_meet (card, other)
          && loam_rect_intersects (&card->box.rect, &other->box.rect))
        g_array_append_val (ids, other->id);
    }
  }
}

/* Besides those cards, one that seems to be in the way may have shrunk with this undo or an earlier
 * one. */
static void
measure_again (LoamWorld *world, const Cause *cause, GArray *ids)
{
  g_autoptr (Scene) scene = scene_new (world->canvas);

  returns_list_obstacles (scene, world->order->returns, ids);
  list_covered (scene, cause, ids);
  measuring_estimate_unseen (world, ids);
  groups_follow_cards (world->canvas);
}

static gboolean
changes_cards (const GPtrArray *records)
{
  for (guint i = 0; i < records->len; i++)
    if (loam_record_is_kind (records->pdata[i], LOAM_RECORD_CARD))
      return TRUE;
  return FALSE;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return (*(LoamHistoryEntry *const *) a)->id < (*(LoamHistoryEntry *const *) b)->id ? -1 : 1;
}

/* Reads the logs of the actions, oldest first, and adds the records that remove them. Answers the
 * oldest action, under which the new log goes. */
static guint64
take_logs (LoamWorld *world, const LoamUndo *undo, PushLog *log, GPtrArray *records)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();

  g_ptr_array_extend (entries, undo->entries, NULL, NULL);
  g_ptr_array_sort (entries, compare_entries);
  for (guint i = 0; i < entries->len; i++) {
    guint64 action = ((LoamHistoryEntry *) entries->pdata[i])->id;

    if (push_log_read (log, world->store, action))
      g_ptr_array_add (records, push_log_to_record (NULL, action));
  }
  return entries->len > 0 ? ((LoamHistoryEntry *) entries->pdata[0])->id : 0;
}

void
order_follow_undo (LoamWorld *world, const LoamUndo *undo)
{
  g_autoptr (PushLog) old_log = push_log_new ();
  g_autoptr (PushLog) log = push_log_new ();
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  guint64 action = take_logs (world, undo, old_log, records);
  g_autoptr (Scene) before =
      records->len > 0 || changes_cards (undo->records) ? scene_new (world->canvas) : NULL;
  Cause cause = { before, TRUE, &old_log->overlaps };

  world_adopt (world, NULL, undo->records);
  if (!before)
    return;
  add_overlapping (world, before, log);

  /* The pushes of the undo before this one came later, and may still be waiting. */
  push_log_add (old_log, world->order->returns);
  g_array_unref (world->order->returns);
  world->order->returns = g_array_ref (old_log->pushes);

  g_autoptr (GArray) resized = loam_id_set_list (old_log->resized);

  loam_id_set_add_all (log->resized, resized);
  measure_again (world, &cause, resized);
  take_pushes_back (world, &cause);

  g_autoptr (GArray) pushes = make_room (world, &cause);

  push_log_add (log, pushes);
  if (!push_log_is_empty (log))
    g_ptr_array_add (records, push_log_to_record (log, action));
  world_save_quietly (world, g_steal_pointer (&records));
}
