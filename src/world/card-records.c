#include "world/card-records.h"

#include "loam-ids.h"
#include "store/trash.h"
#include "world/groups-private.h"
#include "world/placement.h"

#include <math.h>

#define RECORD_TIMER "timer"

/* ---- Saving ---- */

static LoamRecord *
add_record (GPtrArray *records, const char *kind, gint64 id, const char *part, gboolean exists)
{
  g_autofree char *key =
      g_strdup_printf ("%" G_GINT64_FORMAT "%s%s", id, *part != '\0' ? "/" : "", part);
  LoamRecord *record = exists ? loam_record_new (kind, key) : loam_record_new_removed (kind, key);

  g_ptr_array_add (records, record);
  return record;
}

static StValue
loads_of (const Card *card)
{
  return card->loads ? st_root_get (card->loads) : ST_NONE;
}

static void
save_place (GPtrArray *records, StVm *vm, const Card *card)
{
  LoamRecord *record = add_record (records, LOAM_RECORD_CARD, card->id, "", TRUE);

  loam_record_set_value (record, "object", vm, st_root_get (card->object));
  loam_record_set_double (record, "x", card->x);
  loam_record_set_double (record, "y", card->y);
  if (card->width > 0)
    loam_record_set_double (record, "width", card->width);
  if (card->height > 0)
    loam_record_set_double (record, "height", card->height);
  if (card->name)
    loam_record_set_text (record, "name", card->name);
  if (card->grouping.group != 0)
    loam_record_set_int (record, "group", card->grouping.group);
  if (card->grouping.pinned)
    loam_record_set_boolean (record, "pinned", TRUE);
  if (card->grouping.collapsed)
    loam_record_set_boolean (record, "collapsed", TRUE);
}

static void
save_size (LoamRecord *record, const char *width_field, const char *height_field, LoamSize size)
{
  if (size.width != 0)
    loam_record_set_double (record, width_field, size.width);
  if (size.height != 0)
    loam_record_set_double (record, height_field, size.height);
}

static LoamRecord *
save_state (GPtrArray *records, StVm *vm, const Card *card)
{
  LoamRecord *record = add_record (records, LOAM_RECORD_CARD_STATE, card->id, "state", TRUE);

  loam_record_set_int (record, "z", card->z);
  loam_record_set_double (record, "fitWidth", card->fit_width);
  loam_record_set_double (record, "fitHeight", card->fit_height);
  save_size (record, "estimateErrorWidth", "estimateErrorHeight", card->estimate_error);
  save_size (record, "roomWidth", "roomHeight", card->room);
  loam_record_set_value (record, "loads", vm, loads_of (card));
  return record;
}

static void
save_card (GPtrArray *records, StVm *vm, const Card *before, const Card *after)
{
  gboolean was_shown = before && before->on_canvas;

  if (was_shown && after->on_canvas) {
    if (before->name != after->name || before->x != after->x || before->y != after->y
        || before->width != after->width || before->height != after->height
        || !grouping_equal (&before->grouping, &after->grouping))
      save_place (records, vm, after);
    if (before->z != after->z || before->fit_width != after->fit_width
        || before->fit_height != after->fit_height || !loam_size_equal (&before->room, &after->room)
        || !loam_size_equal (&before->estimate_error, &after->estimate_error)
        || loads_of (before) != loads_of (after))
      loam_record_set_quiet (save_state (records, vm, after));
  } else if (after->on_canvas) {
    save_place (records, vm, after);
    save_state (records, vm, after);
  } else if (was_shown) {
    add_record (records, LOAM_RECORD_CARD, after->id, "", FALSE);
    add_record (records, LOAM_RECORD_CARD_STATE, after->id, "state", FALSE);
  }
}

static void
save_trash (GPtrArray *records, StVm *vm, const Card *before, const Card *after)
{
  const StClass *base = card_class (vm, after);

  if (after->on_canvas == (before && before->on_canvas))
    return;
  while (!st_class_is_kernel (base))
    base = st_class_superclass (base);
  if (!loam_trash_takes (st_class_name (base)))
    return;

  LoamRecord *record = loam_trash_record_new (after->id, !after->on_canvas);

  if (after->name && !after->on_canvas)
    loam_record_set_text (record, "name", after->name);
  g_ptr_array_add (records, record);
}

static void
save_timers (GPtrArray *records, StVm *vm, const Card *before, const Card *after)
{
  for (guint i = 0; before && before->timers && i < before->timers->len; i++) {
    const char *selector = g_array_index (before->timers, CardTimer, i).selector;

    if (!card_find_timer (after, selector))
      add_record (records, RECORD_TIMER, after->id, selector, FALSE);
  }
  for (guint i = 0; after->timers && i < after->timers->len; i++) {
    const CardTimer *timer = &g_array_index (after->timers, CardTimer, i);
    const CardTimer *old = card_find_timer (before, timer->selector);

    if (!old || old->due != timer->due) {
      LoamRecord *record = add_record (records, RECORD_TIMER, after->id, timer->selector, TRUE);

      loam_record_set_value (record, "object", vm, st_root_get (after->object));
      loam_record_set_int (record, "due", timer->due);
      if (timer->set_at != 0)
        loam_record_set_int (record, "set", timer->set_at);
      if (timer->advance != 0)
        loam_record_set_int (record, "advance", timer->advance);
    }
  }
}

static gboolean
has_plan (const Card *card)
{
  return card && card->on_canvas && card->plan.rule[0] != '\0';
}

static void
save_plan (GPtrArray *records, const Card *before, const Card *after)
{
  if (has_plan (after) && !(has_plan (before) && loam_plan_equal (&before->plan, &after->plan))) {
    LoamRecord *record = add_record (records, LOAM_RECORD_PLAN, after->id, "plan", TRUE);

    loam_record_set_text (record, "rule", after->plan.rule);
    loam_record_set_int (record, "card", after->plan.watched);
    loam_record_set_int (record, "since", after->plan.since);
    loam_record_set_boolean (record, "active", after->plan.is_active);
  } else if (has_plan (before) && !has_plan (after)) {
    add_record (records, LOAM_RECORD_PLAN, after->id, "plan", FALSE);
  }
}

GPtrArray *
card_records_from_changes (StVm *vm, GArray *changes, gboolean is_automatic)
{
  GPtrArray *records = loam_record_array_new ();

  for (guint i = 0; i < changes->len; i++) {
    const CardChange *change = &g_array_index (changes, CardChange, i);

    save_card (records, vm, change->before, change->after);
    save_trash (records, vm, change->before, change->after);

    guint first_timer = records->len;
    gboolean was_shown = change->before && change->before->on_canvas;

    save_timers (records, vm, change->before, change->after);
    if (is_automatic && was_shown == change->after->on_canvas)
      for (guint j = first_timer; j < records->len; j++)
        loam_record_set_quiet (records->pdata[j]);
    save_plan (records, change->before, change->after);
  }
  return records;
}

/* ---- Reading. A record may come from an export that someone edited, so nothing is trusted. ----
 */

static gint64
record_card_id (const LoamRecord *record)
{
  return g_ascii_strtoll (loam_record_get_key (record), NULL, 10);
}

static double
read_number (const LoamRecord *record, const char *field, double least, double most)
{
  double number = loam_record_get_double (record, field, 0);

  return isnan (number) ? 0 : CLAMP (number, least, most);
}

static void
read_size (const LoamRecord *record, const char *width_field, const char *height_field,
           double *width, double *height)
{
  *width = read_number (record, width_field, 0, CARD_SIZE_MAX);
  *height = read_number (record, height_field, 0, CARD_SIZE_MAX);
}

/* The card that a record is about, created if needed; NULL if it cannot be. */
static Card *
card_for_record (Canvas *canvas, const LoamRecord *record)
{
  gint64 id = record_card_id (record);
  StValue object = loam_record_get_value (record, "object");

  if (canvas_lookup (canvas, id))
    return canvas_edit (canvas, id);
  if (id <= 0 || object == ST_NONE || st_kind_of (object) < ST_KIND_OBJECT)
    return NULL;
  return canvas_add (canvas, id, object);
}

static void
adopt_place (Canvas *canvas, Card *card, const LoamRecord *record)
{
  if (loam_record_is_removed (record)) {
    canvas_hide (canvas, card);
    return;
  }
  card->x = read_number (record, "x", -CARD_POSITION_MAX, CARD_POSITION_MAX);
  card->y = read_number (record, "y", -CARD_POSITION_MAX, CARD_POSITION_MAX);
  read_size (record, "width", "height", &card->width, &card->height);
  canvas_set_name (card, loam_record_get_text (record, "name"));
  card->grouping = (LoamGrouping){
    .group = card->is_group ? 0 : CLAMP (loam_record_get_int (record, "group", 0), 0, ST_INT_MAX),
    .pinned = loam_record_get_boolean (record, "pinned", FALSE),
    .collapsed = card->is_group && loam_record_get_boolean (record, "collapsed", FALSE),
  };
  canvas_show (canvas, card);
}

static void
adopt_state (Canvas *canvas, Card *card, const LoamRecord *record)
{
  if (loam_record_is_removed (record) || !card->on_canvas)
    return;
  card->z = CLAMP (loam_record_get_int (record, "z", 0), 0, ST_INT_MAX);
  read_size (record, "fitWidth", "fitHeight", &card->fit_width, &card->fit_height);
  read_size (record, "roomWidth", "roomHeight", &card->room.width, &card->room.height);
  card->estimate_error =
      (LoamSize){ read_number (record, "estimateErrorWidth", -CARD_SIZE_MAX, CARD_SIZE_MAX),
                  read_number (record, "estimateErrorHeight", -CARD_SIZE_MAX, CARD_SIZE_MAX) };
  canvas_set_loads (canvas, card, loam_record_get_value (record, "loads"));
  canvas_show (canvas, card);
}

/* Small enough that sums of them cannot overflow. */
static gint64
read_time (const LoamRecord *record, const char *field)
{
  return CLAMP (loam_record_get_int (record, field, 0), 0, G_MAXINT64 / 8);
}

static void
adopt_timer (Canvas *canvas, Card *card, const LoamRecord *record)
{
  const char *slash = strchr (loam_record_get_key (record), '/');

  if (!slash || strchr (slash, ':'))
    return;
  if (loam_record_is_removed (record))
    canvas_cancel_timer (canvas, card, slash + 1);
  else
    canvas_set_timer (canvas, card,
                      (CardTimer){ slash + 1, MAX (read_time (record, "due"), 1),
                                   read_time (record, "set"), read_time (record, "advance") });
}

static void
adopt_plan (Canvas *canvas, Card *card, const LoamRecord *record)
{
  const char *rule = loam_record_get_text (record, "rule");

  card->plan = (LoamPlan){ 0 };
  if (loam_record_is_removed (record) || !rule)
    return;
  g_strlcpy (card->plan.rule, rule, sizeof card->plan.rule);
  card->plan.watched = CLAMP (loam_record_get_int (record, "card", 0), 0, ST_INT_MAX);
  card->plan.since = loam_record_get_int (record, "since", 0);
  card->plan.is_active = card->on_canvas && loam_record_get_boolean (record, "active", FALSE);
}

/* In this order, because the others need their card. */
static const struct {
  const char *kind;
  void (*adopt) (Canvas *canvas, Card *card, const LoamRecord *record);
} kinds[] = {
  { LOAM_RECORD_CARD, adopt_place },
  { LOAM_RECORD_CARD_STATE, adopt_state },
  { RECORD_TIMER, adopt_timer },
  { LOAM_RECORD_PLAN, adopt_plan },
};

void
card_records_adopt (Canvas *canvas, GPtrArray *records)
{
  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (guint i = 0; i < records->len; i++) {
      const LoamRecord *record = records->pdata[i];
      Card *card =
          loam_record_is_kind (record, kinds[k].kind) ? card_for_record (canvas, record) : NULL;

      if (card)
        kinds[k].adopt (canvas, card, record);
    }
}

gboolean
card_records_load (Canvas *canvas, LoamStore *store, GError **error)
{
  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++) {
    g_autoptr (GPtrArray) records = loam_store_read_records (store, kinds[k].kind, error);

    if (!records)
      return FALSE;
    card_records_adopt (canvas, records);
  }
  groups_follow_cards (canvas);
  canvas_clear_journal (canvas);
  return TRUE;
}

void
card_records_make_room (Canvas *canvas, GPtrArray *records)
{
  g_autoptr (GArray) ids = canvas_list (canvas, NULL);
  double right = -INFINITY;
  double top = INFINITY;
  double new_left = INFINITY;
  double new_top = INFINITY;

  for (guint i = 0; i < ids->len; i++) {
    LoamRect frame = card_frame (canvas_lookup (canvas, g_array_index (ids, gint64, i)));

    right = MAX (right, frame.x + frame.width);
    top = MIN (top, frame.y);
  }
  for (guint i = 0; i < records->len; i++)
    if (loam_record_is_kind (records->pdata[i], LOAM_RECORD_CARD)) {
      new_left = fmin (new_left, loam_record_get_double (records->pdata[i], "x", 0));
      new_top = fmin (new_top, loam_record_get_double (records->pdata[i], "y", 0));
    }
  for (guint i = 0; ids->len > 0 && i < records->len; i++) {
    LoamRecord *record = records->pdata[i];

    if (loam_record_is_kind (record, LOAM_RECORD_CARD)) {
      double x = loam_record_get_double (record, "x", 0) - new_left + right + 2 * CARD_GAP;

      loam_record_set_double (record, "x", x);
      loam_record_set_double (record, "y", loam_record_get_double (record, "y", 0) - new_top + top);
    }
  }
}

void
card_records_pause_routines (GPtrArray *records)
{
  for (guint i = 0; i < records->len; i++)
    if (loam_record_is_kind (records->pdata[i], LOAM_RECORD_PLAN))
      loam_record_set_boolean (records->pdata[i], "active", FALSE);
}

void
card_records_leave_absent_groups (GPtrArray *records)
{
  g_autoptr (GHashTable) present = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < records->len; i++)
    if (loam_record_is_kind (records->pdata[i], LOAM_RECORD_CARD))
      loam_id_set_add (present, record_card_id (records->pdata[i]));
  for (guint i = 0; i < records->len; i++)
    if (loam_record_is_kind (records->pdata[i], LOAM_RECORD_CARD)
        && !loam_id_set_has (present, loam_record_get_int (records->pdata[i], "group", 0)))
      loam_record_set_text (records->pdata[i], "group", NULL);
}

GArray *
card_records_list_cards (GPtrArray *records)
{
  GArray *ids = loam_ids_new ();

  for (guint i = 0; i < records->len; i++) {
    gint64 id = record_card_id (records->pdata[i]);

    if (loam_record_is_kind (records->pdata[i], LOAM_RECORD_CARD))
      g_array_append_val (ids, id);
  }
  return ids;
}
