/* The end of a turn: all of it is saved and then announced, or all of it is rolled back.
 *
 * A turn has four kinds of effect: heap writes, canvas edits, notices and forks. A Mark records a
 * position in each. Notices wait for the commit, because a shown one cannot be taken back. */
#include "st-changes.h"
#include "world/card-records.h"
#include "world/debuggable.h"
#include "world/groups-private.h"
#include "world/measuring.h"
#include "world/narration.h"
#include "world/new-cards.h"
#include "world/order.h"
#include "world/trust-private.h"
#include "world/world-private.h"

#include <glib/gi18n.h>

Mark
world_mark (LoamWorld *world)
{
  return (Mark){ st_write_log_mark (world->vm), canvas_mark (world->canvas), world->notices->len,
                 world->forks->len };
}

void
world_roll_back (LoamWorld *world, const Mark *mark)
{
  for (guint i = mark->forks; i < world->forks->len; i++)
    scheduler_kill (world->scheduler, world->forks->pdata[i]);
  g_ptr_array_set_size (world->forks, (int) mark->forks);
  g_array_set_size (world->notices, mark->notices);
  g_clear_pointer (&world->placer, placer_free);
  canvas_roll_back (world->canvas, mark->journal);
  st_write_log_roll_back (world->vm, mark->log);
}

gboolean
world_has_changes (LoamWorld *world)
{
  return !st_write_log_is_empty (world->vm) || !canvas_is_clean (world->canvas);
}

static void
notice_clear (gpointer notice)
{
  g_free (((Notice *) notice)->text);
  g_clear_pointer (&((Notice *) notice)->score, g_bytes_unref);
}

GArray *
notice_array_new (void)
{
  return loam_array_new (sizeof (Notice), notice_clear);
}

void
world_add_notice (LoamWorld *world, LoamNoticeKind kind, gint64 card, const char *text)
{
  Notice notice = { kind, card, g_strdup (text) };

  g_array_append_val (world->notices, notice);
}

void
loam_world_add_sound (LoamWorld *world, gint64 card, GBytes *score)
{
  if (world->notices->len < MAX_NOTICES)
    g_array_append_vals (world->notices, &(Notice){ .card = card, .score = g_bytes_ref (score) },
                         1);
}

/* ---- Committing ---- */

/* The canvas changes to report to the observers. Both are arrays of gint64. */
typedef struct {
  GArray *changed;
  GArray *new_cards;
} News;

static void
news_clear (News *news)
{
  g_clear_pointer (&news->changed, g_array_unref);
  g_clear_pointer (&news->new_cards, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (News, news_clear)

static gboolean
shows_differently (const Card *before, const Card *after)
{
  if (!before || !before->on_canvas || !after->on_canvas)
    return after->on_canvas != (before && before->on_canvas);

  LoamRect was = card_frame (before);
  LoamRect is = card_frame (after);

  return was.x != is.x || was.y != is.y || was.width != is.width || was.height != is.height
         || card_sized (before) != card_sized (after) || before->z != after->z
         || !loam_size_equal (&before->room, &after->room) || before->name != after->name
         || !loam_plan_equal (&before->plan, &after->plan)
         || !grouping_equal (&before->grouping, &after->grouping);
}

static void
close_journal (LoamWorld *world, GArray *changes, News *news)
{
  for (guint i = 0; i < changes->len; i++) {
    const CardChange *change = &g_array_index (changes, CardChange, i);

    if (change->after->placing != PLACING_DONE)
      g_array_append_val (news->new_cards, change->after->id);
    /* Code can look cards up, and the canvas is not in the heap. */
    if (!change->before || change->before->on_canvas != change->after->on_canvas
        || change->before->name != change->after->name)
      st_reads_forget (world->vm);
    if (shows_differently (change->before, change->after))
      g_array_append_val (news->changed, change->after->id);
  }
  g_clear_pointer (&world->placer, placer_free);
  canvas_clear_journal (world->canvas);
  if (changes->len > 0 && world->timers)
    timers_update (world->timers);
}

static gboolean
is_automatic (const LoamAction *action)
{
  return action && g_str_equal (loam_action_get_actor (action), LOAM_ACTOR_CARD);
}

LoamAction *
loam_world_find_author (LoamWorld *world, const LoamJobOptions *options)
{
  if (options && options->action)
    return loam_action_ref (options->action);
  if (!options || options->card == 0)
    return NULL;

  g_autofree char *title = loam_world_card_default_title (world, options->card);
  /* Translators: %s is a card, whose timers, loads, ticks or rendering changed something. */
  g_autofree char *summary = g_strdup_printf (_ ("Automatic changes by ‘%s’"), title);

  return loam_action_new_automatic (options->card, summary);
}

/* It takes the further records, if there are any. */
static gboolean
save (LoamWorld *world, LoamAction *action, GPtrArray *further, News *news, GError **error)
{
  groups_dismiss_emptied (world->canvas);
  groups_follow_cards (world->canvas);

  g_autoptr (GArray) changes = canvas_get_changes (world->canvas);
  g_autoptr (GPtrArray) records =
      card_records_from_changes (world->vm, changes, is_automatic (action));

  if (further)
    g_ptr_array_extend_and_steal (records, further);
  if (!loam_store_commit (world->store, action, records, error))
    return FALSE;
  close_journal (world, changes, news);
  g_ptr_array_set_size (world->forks, 0);
  return TRUE;
}

/* Measures and places new cards. Measuring runs their code in trials, which can only discard writes
 * to saved objects, so it follows the commit. If this second save fails, the estimates stay. */
static void
settle (LoamWorld *world, LoamAction *action, News *news)
{
  Mark mark = world_mark (world);
  g_autoptr (GArray) arranged = groups_select_new_cards (world->canvas, news->new_cards, TRUE);
  g_autoptr (GArray) unplaced = groups_select_new_cards (world->canvas, news->new_cards, FALSE);

  new_cards_settle (world, action, news->new_cards);
  /* Move other cards only in an action that plain Undo would take back. */
  if (!action || is_automatic (action))
    g_array_set_size (unplaced, 0);
  groups_arrange_new_cards (world, arranged, unplaced);
  if (!save (world, action, NULL, news, NULL))
    world_roll_back (world, &mark);
}

static void
announce_cards (LoamWorld *world, const News *news)
{
  for (guint i = 0; i < news->changed->len; i++)
    WORLD_TELL (world, card_changed, g_array_index (news->changed, gint64, i));
}

static void
announce_notices (LoamWorld *world)
{
  for (guint i = 0; i < world->notices->len; i++) {
    const Notice *notice = &g_array_index (world->notices, Notice, i);

    if (notice->score)
      WORLD_TELL (world, sound, notice->card, notice->score);
    else
      WORLD_TELL (world, notice, notice->kind, notice->card, notice->text);
  }
  g_array_set_size (world->notices, 0);
}

void
world_save_quietly (LoamWorld *world, GPtrArray *records)
{
  g_auto (News) news = { loam_ids_new (), loam_ids_new () };

  if (save (world, NULL, records, &news, NULL))
    announce_cards (world, &news);
  else
    canvas_roll_back (world->canvas, 0);
}

gboolean
world_commit (LoamWorld *world, const LoamJobOptions *options, GError **error)
{
  LoamAction *action = options ? options->action : NULL;

  if (loam_world_is_paused (world)) {
    g_set_error_literal (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                         _ ("The world is paused in the debugger. Proceed or abandon first."));
    return FALSE;
  }
  if (action || world_has_changes (world)) {
    g_auto (News) news = { loam_ids_new (), loam_ids_new () };
    g_autoptr (LoamAction) author = loam_world_find_author (world, options);
    gboolean changed = world_has_changes (world);

    if (changed && action)
      WORLD_TELL (world, saving, action);
    if (changed)
      narration_look (world, action);
    fact_watch_look (world->facts, options, author);

    g_autoptr (Scene) before = changed ? order_prepare (world, author) : NULL;

    if (!save (world, author, NULL, &news, error))
      return FALSE;
    fact_watch_tell (world->facts, author);
    if (news.new_cards->len > 0)
      settle (world, author, &news);
    narration_add_titles (world, action);
    announce_cards (world, &news);
    if (before)
      order_follow_turn (world, before, author);
    if (changed && options && (action || options->kind != LOAM_JOB_RENDER)) {
      measuring_note_change (world, options->card);
      WORLD_TELL (world, changed, action, options->card);
    }
    world_schedule_upkeep (world);
  }
  g_ptr_array_set_size (world->forks, 0);
  announce_notices (world);
  return TRUE;
}

gboolean
loam_world_finish_turn (LoamWorld *world, LoamAction *action, GError **error)
{
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND, .action = action };

  g_return_val_if_fail (!loam_world_is_paused (world), FALSE);

  if (world_commit (world, action ? &options : NULL, error))
    return TRUE;
  world_roll_back (world, &(Mark){ 0 });
  return FALSE;
}

void
world_adopt (LoamWorld *world, LoamAction *action, GPtrArray *records)
{
  g_auto (News) news = { loam_ids_new (), loam_ids_new () };

  if (records)
    card_records_adopt (world->canvas, records);
  groups_follow_cards (world->canvas);
  fact_watch_reset (world->facts);

  g_autoptr (GArray) changes = canvas_get_changes (world->canvas);

  close_journal (world, changes, &news);
  trust_follow (world, records);
  announce_cards (world, &news);
  WORLD_TELL (world, changed, action, 0);
}
