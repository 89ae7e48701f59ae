#include "store/renamed.h"

#include "store/binding.h"
#include "store/row.h"

LoamPlace *
loam_renamed_place_new (const StClass *klass, const char *from, const char *to)
{
  g_autofree char *names = g_strconcat (from, " ", to, NULL);
  return loam_place_copy (&(LoamPlace){ LOAM_PLACE_USE, 0, st_class_name (klass), names });
}

typedef struct {
  const char *class_name;
  const char *from;
  const char *to;
} Move;

/* By name, since the class may be one that this very redo brings back. */
static gboolean
has_old_slot (const LoamShape *shape, gpointer data)
{
  const Move *move = data;
  const StClass *klass = shape->klass;
  while (klass && !g_str_equal (st_class_name (klass), move->class_name))
    klass = st_class_superclass (klass);
  return klass && loam_shape_slot_index (shape, move->from) >= 0;
}

static void
write_slot (LoamTimeline *timeline, LoamSwap *swap, gint64 entry, const LoamPlace *place,
            LoamSpan old_value, LoamSpan value)
{
  loam_timeline_append (timeline, entry, place, old_value);
  loam_swap_write (swap, place, value);
}

/* The newest or the oldest change that an entry made to a place, or NULL. */
static const LoamChange *
find_change (LoamTimeline *timeline, const LoamPlace *place, gint64 entry, gboolean newest)
{
  LoamLaterChanges all = loam_timeline_list_later (timeline, place, 0);
  for (guint i = 0; i < all.count; i++) {
    const LoamChange *change = all.first[newest ? all.count - 1 - i : i];
    if (change->entry == entry)
      return change;
  }
  return NULL;
}

/* The reversal has emptied one place, and given the other the value that was moved. If an automatic
 * action had replaced that value since, its successor belongs there instead. History has the
 * entry's change to that place already, so this adds none. */
static void
carry_successor (LoamTimeline *timeline, LoamSwap *swap, const LoamChange *moved, const char *to,
                 gint64 entry)
{
  LoamPlace target = *moved->place;
  target.name = to;
  const LoamChange *emptied = find_change (timeline, moved->place, entry, TRUE);
  if (!emptied || !find_change (timeline, &target, entry, TRUE))
    return;

  g_autoptr (GBytes) original = loam_timeline_read_after (timeline, moved->place, moved->seq);
  g_autoptr (GBytes) restored = loam_place_read (timeline->file, &target);
  g_autoptr (GBytes) present = loam_timeline_read_before (timeline, emptied);
  if (original && restored && present && g_bytes_equal (original, restored)
      && !g_bytes_equal (present, restored))
    loam_swap_write (swap, &target, loam_span_of_bytes (present));
}

static void
carry_successors (LoamTimeline *timeline, LoamSwap *swap, const LoamChange *note, const Move *move,
                  gint64 entry)
{
  for (guint i = 0; i < timeline->changes->len; i++) {
    const LoamChange *change = timeline->changes->pdata[i];
    const LoamPlace *place = change->place;
    if (change->entry == note->entry
        && (place->kind == LOAM_PLACE_SLOT || place->kind == LOAM_PLACE_VARIABLE)
        && g_str_equal (place->name, move->from)
        && change == find_change (timeline, place, note->entry, FALSE))
      carry_successor (timeline, swap, change, move->to, entry);
  }
}

void
loam_renamed_carry (LoamStore *store, LoamTimeline *timeline, LoamSwap *swap,
                    const LoamChange *change, gint64 entry)
{
  g_auto (GStrv) names =
      change->place->kind == LOAM_PLACE_USE ? loam_split_names (change->place->name) : NULL;
  if (!names || g_strv_length (names) != 2)
    return;

  gboolean is_redo = change->kind == LOAM_ENTRY_UNDO;
  Move move = { change->place->owner, names[is_redo ? 0 : 1], names[is_redo ? 1 : 0] };
  carry_successors (timeline, swap, change, &move, entry);
  g_autoptr (GArray) ids = loam_bind_find_rows (store, has_old_slot, &move);
  for (guint i = 0; i < ids->len; i++) {
    LoamRow row;
    g_autoptr (GBytes) body = loam_row_read (store->file, g_array_index (ids, gint64, i), &row);
    if (!body)
      return;
    LoamSpan value = loam_row_slot (&row, move.from);
    if (loam_span_equal (value, loam_nil_span)
        || !loam_span_equal (loam_row_slot (&row, move.to), loam_nil_span))
      continue;
    write_slot (timeline, swap, entry, &(LoamPlace){ LOAM_PLACE_SLOT, row.id, "", move.to },
                loam_nil_span, value);
    write_slot (timeline, swap, entry, &(LoamPlace){ LOAM_PLACE_SLOT, row.id, "", move.from },
                value, loam_nil_span);
  }
}
