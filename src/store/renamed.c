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
