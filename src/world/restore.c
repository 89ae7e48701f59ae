#include "world/restore.h"

#include "store/dropped.h"
#include "store/trash.h"
#include "world/groups.h"
#include "world/relink.h"
#include "world/rewind.h"
#include "world/transplant.h"
#include "world/trust-copies.h"
#include "world/trust-private.h"

#include <glib/gi18n.h>
#include <inttypes.h>

/* A card that is being restored from a past world into the present one. */
typedef struct {
  LoamWorld *world;
  LoamWorld *past;
  LoamAction *action;
  LoamMoment moment;
  GArray *ids;   /* Of gint64: the card and, if it is a group, its members. */
  GArray *roots; /* Of StValue: their objects in the past. */
  Needs *needs;
  GArray *copies;   /* Of gint64, one for each id; NULL unless copies have been made. */
  GHashTable *code; /* What came with them. */
  GArray *dropped;  /* Of LoamDropped: the stored values of their dropped slots. */
  char *taken_key;  /* The key that a fact had to give up, or NULL. */
} Restoration;

static void
restoration_clear (Restoration *self)
{
  g_clear_pointer (&self->taken_key, g_free);
  g_clear_pointer (&self->code, g_hash_table_unref);
  g_clear_pointer (&self->dropped, g_array_unref);
  g_clear_pointer (&self->copies, g_array_unref);
  g_clear_pointer (&self->needs, needs_free);
  g_clear_pointer (&self->roots, g_array_unref);
  g_clear_pointer (&self->ids, g_array_unref);
  g_clear_pointer (&self->past, loam_world_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Restoration, restoration_clear)

/* ---- The past ---- */

gboolean
loam_world_find_moment (LoamWorld *world, gint64 card, guint64 entry, LoamMoment *moment,
                        GError **error)
{
  LoamTrashEntry found;

  if (entry != 0)
    return loam_history_find_moment (world->store, entry, moment, error);
  if (!loam_trash_find (world->store, card, &found, error))
    return FALSE;
  *moment = found.moment;
  return TRUE;
}

gboolean
loam_world_require_past_card (LoamWorld *past, gint64 card, guint64 entry, GError **error)
{
  if (loam_world_get_card (past, card, NULL))
    return TRUE;
  return loam_fail (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_NO_CARD,
                    _ ("Card %" PRId64 " was not on the canvas just before action %" PRId64
                       ". Choose an action from while it was."),
                    card, (gint64) entry);
}

static const Card *
card_then (const Restoration *self, guint index)
{
  return canvas_lookup (self->past->canvas, g_array_index (self->ids, gint64, index));
}

static gboolean
begin_restoration (Restoration *self, gint64 card, guint64 entry, GError **error)
{
  if (!loam_world_find_moment (self->world, card, entry, &self->moment, error))
    return FALSE;
  self->past = loam_world_open_past (self->world, &self->moment, error);
  if (!self->past || !loam_world_require_past_card (self->past, card, entry, error))
    return FALSE;

  GHashTable *others = loam_store_list_card_objects (self->world->store, error);
  g_autoptr (GArray) members = loam_world_list_members (self->past, card);

  if (!others)
    return FALSE;
  self->ids = g_array_prepend_vals (g_array_copy (members), &card, 1);
  self->roots = g_array_new (FALSE, FALSE, sizeof (StValue));
  for (guint i = 0; i < self->ids->len; i++) {
    StValue object = st_root_get (card_then (self, i)->object);

    g_array_append_val (self->roots, object);
    g_hash_table_remove (others, GSIZE_TO_POINTER (st_object_id (object)));
  }
  self->needs = needs_find (self->past, self->world->vm, self->roots, others);
  return TRUE;
}

/* ---- Arriving ---- */

/* A timer that was already due caused this history entry, and would repeat it at once. It takes the
 * original's present due time, or is skipped if the original has none. */
static void
set_timers (Restoration *self, const Card *then, Card *card)
{
  const Card *original = canvas_lookup_shown (self->world->canvas, then->id);
  gint64 now = st_clock_now ();

  for (guint i = 0; then->timers && i < then->timers->len; i++) {
    CardTimer timer = g_array_index (then->timers, CardTimer, i);
    const CardTimer *today = card_find_timer (original, timer.selector);

    if (timer.due <= self->moment.time && !today)
      continue;
    if (timer.due <= self->moment.time)
      timer.due = today->due;
    else if (timer.due <= now)
      timer.due += now - self->moment.time;
    canvas_set_timer (self->world->canvas, card, timer);
  }
}

static void
copy_card_state (Restoration *self, const Card *then, Card *card)
{
  canvas_set_name (card, then->name);
  card_copy_size (then, card);
  card->plan = then->plan;
  card->plan.is_active = FALSE;
  set_timers (self, then, card);
}

static char *
dup_fact_key (LoamWorld *world, gint64 id)
{
  StValue fact = st_root_get (canvas_lookup (world->canvas, id)->object);

  return st_string_dup (st_object_slot_named (world->vm, fact, "key"));
}

/* The copy of a fact has a key of its own, as a duplicate does, if its old one is in use. */
static gboolean
make_key_unique (Restoration *self, gint64 id, GError **error)
{
  LoamWorld *world = self->world;
  const Card *card = canvas_lookup (world->canvas, id);
  LoamJobOptions options = { .kind = LOAM_JOB_HANDLER, .action = self->action };

  if (card_kind (world->vm, card) != LOAM_CARD_FACT)
    return TRUE;

  StValue fact = st_root_get (card->object);
  g_autofree char *before = dup_fact_key (world, id);
  g_autoptr (LoamJob) job = loam_job_new_send (world, &options, fact, "privateFreeKey", NULL, 0);

  if (loam_job_run (job)) {
    g_autofree char *after = dup_fact_key (world, id);

    if (!self->taken_key && g_strcmp0 (before, after) != 0)
      self->taken_key = g_steal_pointer (&before);
    return TRUE;
  }

  g_autofree char *summary = loam_failure_summary (loam_job_get_failure (job));

  return loam_fail (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                    _ ("The fact could not be given a key of its own. %s"), summary);
}

static Anchor
old_place (const Card *then)
{
  LoamRect frame = card_frame (then);

  return (Anchor){ .has_point = TRUE, .x = frame.x, .y = frame.y };
}

static void
join_group (Card *card, gint64 group, double x, double y)
{
  card->x = CLAMP (x, -CARD_POSITION_MAX, CARD_POSITION_MAX);
  card->y = CLAMP (y, -CARD_POSITION_MAX, CARD_POSITION_MAX);
  card->grouping.group = group;
}

static gboolean
check_copiable (Restoration *self, guint index, GError **error)
{
  const StClass *klass = st_class_of (self->past->vm, g_array_index (self->roots, StValue, index));

  if (st_class_is_removed (klass))
    g_set_error (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                 _ ("The card’s class %s had been removed by then. Restore the card from before "
                    "that, in its History."),
                 st_class_name (klass));
  else if (trust_card_is_fresh (self->past, card_then (self, index)->id))
    g_set_error_literal (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                         _ ("The card had been shared without data, and was not yet set up by "
                            "then. Import its file again."));
  else
    return TRUE;
  return FALSE;
}

/* Makes a card for each copy, not yet on the canvas. */
static gboolean
copy_cards (Restoration *self, GError **error)
{
  for (guint i = 0; i < self->roots->len; i++)
    if (!check_copiable (self, i, error))
      return FALSE;
  self->code = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->dropped = loam_dropped_array_new ();

  g_autoptr (GArray) objects =
      transplant (self->world, self->needs, self->roots, self->code, self->dropped, error);

  if (!objects)
    return FALSE;
  self->copies = loam_ids_new ();
  for (guint i = 0; i < objects->len; i++)
    g_array_append_val (self->copies,
                        world_edit_card_for (self->world, g_array_index (objects, StValue, i))->id);
  return TRUE;
}

/* Asking for the title runs code in the past, so it must come after all copying. */
static void
name_action (Restoration *self, gboolean is_from_trash)
{
  loam_world_begin_trial (self->past);

  g_autofree char *title = loam_world_card_title (self->past, card_then (self, 0)->id);
  g_autofree char *summary = is_from_trash ? g_strdup_printf (_ ("Put back ‘%s’"), title)
                                           : g_strdup_printf (_ ("Restored a copy of ‘%s’"), title);

  loam_world_end_trial (self->past);
  loam_action_set_summary (self->action, summary);
}

/* If this cannot be saved, the only effect is that the card also stays in the Trash. */
static void
record_copies (Restoration *self, gboolean is_from_trash)
{
  if (loam_dropped_write (self->world->store, self->dropped, NULL))
    world_record_copies (self->world, self->action, self->ids, self->copies, is_from_trash);
}

/* The name of the first class that a copy has in place of its original's, or NULL. */
static const char *
find_own_class (Restoration *self)
{
  for (guint i = 0; i < self->ids->len; i++) {
    const char *name = st_class_name (card_class (self->past->vm, card_then (self, i)));
    const char *today = g_hash_table_lookup (self->code, name);

    if (today && !g_str_equal (today, name))
      return today;
  }
  return NULL;
}

/* Saves the turn, or with an id of 0 rolls it back. */
static gint64
finish (Restoration *self, gint64 id, const Mark *mark, gboolean is_from_trash, GError **error)
{
  LoamWorld *world = self->world;

  world->state &= ~WORLD_HELD;
  if (id != 0)
    name_action (self, is_from_trash);
  if (id == 0
      || (self->copies
          && !trust_pass_on (world, self->past, self->action, self->ids, self->copies, self->code,
                             error))) {
    world_roll_back (world, mark);
    return 0;
  }
  if (!loam_world_finish_turn (world, self->action, error))
    return 0;
  if (self->copies)
    record_copies (self, is_from_trash);
  return id;
}

/* ---- A copy from History ---- */

static gint64
show_copies (Restoration *self, GError **error)
{
  GArray *ids = self->copies;
  Canvas *canvas = self->world->canvas;
  gint64 first = g_array_index (ids, gint64, 0);
  LoamRect from = card_frame (card_then (self, 0));
  Anchor anchor = old_place (card_then (self, 0));

  anchor.card = card_then (self, 0)->id;
  for (guint i = 0; i < ids->len; i++) {
    const Card *then = card_then (self, i);

    if (!make_key_unique (self, g_array_index (ids, gint64, i), error))
      return 0;

    Card *card = canvas_edit (canvas, g_array_index (ids, gint64, i));
    Card *group = canvas_edit (canvas, first);

    copy_card_state (self, then, card);
    if (i > 0) {
      join_group (card, first, group->x + then->x - from.x, group->y + then->y - from.y);
      group->placing = PLACING_FIXED;
    }
    world_summon (self->world, card, i == 0 ? &anchor : NULL);
  }
  return first;
}

gint64
loam_world_restore_card (LoamWorld *world, LoamAction *action, gint64 card, guint64 entry,
                         gboolean is_brief, char **note, GError **error)
{
  g_auto (Restoration) self = { world, .action = action };

  g_return_val_if_fail (entry != 0, 0);
  if (!begin_restoration (&self, card, entry, error))
    return 0;

  Mark mark = world_mark (world);
  gboolean copied = copy_cards (&self, error);

  world->state |= WORLD_HELD;

  gint64 id = finish (&self, copied ? show_copies (&self, error) : 0, &mark, FALSE, error);

  if (id != 0 && find_own_class (&self) && is_brief)
    *note = g_strdup (_ ("Other cards will not use it."));
  else if (id != 0 && find_own_class (&self))
    *note = g_strdup_printf (_ ("The copy has a class of its own, %s, so other cards will not find "
                                "it by its old class."),
                             find_own_class (&self));
  return id;
}

/* ---- Back from the Trash ---- */

static gint64
fetch_copy (Restoration *self, GError **error)
{
  LoamWorld *world = self->world;

  if (!copy_cards (self, error))
    return 0;

  const Card *copy = canvas_lookup (world->canvas, g_array_index (self->copies, gint64, 0));
  guint64 original = st_object_id (g_array_index (self->roots, StValue, 0));

  world_relink (world, card_then (self, 0)->id, st_vm_object_with_id (world->vm, original), copy);
  return copy->id;
}

/* The card itself or else a copy, not yet on the canvas; or 0. */
static gint64
fetch (Restoration *self, const Mark *mark, RewindResult *result, GError **error)
{
  LoamWorld *world = self->world;
  StValue then = g_array_index (self->roots, StValue, 0);
  StValue today = loam_store_read_object (world->store, st_object_id (then), error);

  *result = today != ST_NONE ? rewind_card (world, self->needs, then, today, error) : REWIND_FAILED;
  if (*result == REWIND_FAILED)
    return 0;
  if (*result == REWIND_UNFIT) {
    world_roll_back (world, mark);
    return fetch_copy (self, error);
  }
  if (canvas_find (world->canvas, today))
    return canvas_find (world->canvas, today)->id;
  return canvas_add (world->canvas, card_then (self, 0)->id, today)->id;
}

static char *
explain_data (Restoration *self, RewindResult result, gboolean is_brief)
{
  if (result == REWIND_UNCHANGED)
    return NULL;
  if (result == REWIND_CHANGED)
    return g_strdup (_ ("Its data had changed since it was deleted, and is now as it was then."));
  if (!find_own_class (self))
    return g_strdup (_ ("It came back as a copy with its old code, which had been removed."));
  if (is_brief)
    return g_strdup (_ ("It keeps its old code, to fit its data."));
  return g_strdup_printf (_ ("Today’s code cannot hold its data, so it came back as a copy with a "
                             "class of its own, %s."),
                          find_own_class (self));
}

static char *
explain (Restoration *self, RewindResult result, gboolean is_brief)
{
  g_autofree char *data = explain_data (self, result, is_brief);

  if (!self->taken_key)
    return g_steal_pointer (&data);

  g_autofree char *key = g_strdup_printf (_ ("Another fact is now called “%s”."), self->taken_key);

  return g_strjoin (" ", key, data, NULL);
}

static gboolean
has_room_in_group (LoamWorld *world, const Card *then)
{
  const Card *group = canvas_lookup_shown (world->canvas, then->grouping.group);
  g_autoptr (GArray) ids = canvas_list (world->canvas, NULL);
  LoamRect a = card_whole_frame (then);

  for (guint i = 0; group && i < ids->len; i++) {
    const Card *other = canvas_lookup (world->canvas, g_array_index (ids, gint64, i));
    LoamRect b = card_frame (other);

    if (other != group && (other->grouping.group == group->id || !group->grouping.collapsed)
        && loam_rect_intersects (&a, &b))
      return FALSE;
  }
  return group && group->is_group;
}

static void
show_again (Restoration *self, gint64 id)
{
  const Card *then = card_then (self, 0);
  Card *card = canvas_edit (self->world->canvas, id);
  gboolean rejoins = has_room_in_group (self->world, then);
  Anchor anchor = old_place (then);

  copy_card_state (self, then, card);
  card->grouping.pinned = then->grouping.pinned;
  if (rejoins)
    join_group (card, then->grouping.group, then->x, then->y);
  world_summon (self->world, card, rejoins ? NULL : &anchor);
}

gint64
loam_world_put_back (LoamWorld *world, LoamAction *action, gint64 card, gboolean is_brief,
                     char **note, GError **error)
{
  g_auto (Restoration) self = { world, .action = action };

  if (!begin_restoration (&self, card, 0, error))
    return 0;

  Mark mark = world_mark (world);
  RewindResult result;
  gint64 id = fetch (&self, &mark, &result, error);

  world->state |= WORLD_HELD;
  if (id != 0 && !make_key_unique (&self, id, error))
    id = 0;
  if (id != 0)
    show_again (&self, id);
  id = finish (&self, id, &mark, TRUE, error);
  if (id != 0)
    *note = explain (&self, result, is_brief);
  return id;
}
