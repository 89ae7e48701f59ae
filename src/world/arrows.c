#include "world/arrows.h"

#include "loam-text.h"
#include "store/arrow-keys.h"
#include "world/card-records.h"
#include "world/world-private.h"

#include <glib/gi18n.h>

/* ---- Records ---- */

static gint64
get_target (const LoamRecord *record)
{
  return loam_arrow_target (loam_record_get_kind (record), loam_record_get_key (record));
}

/* The record may come from an export that someone edited. */
static char *
dup_label (const LoamRecord *record)
{
  const char *text = loam_record_get_text (record, "label");
  g_autofree char *valid = g_utf8_make_valid (text ? text : "", -1);

  return loam_text_shorten_line (valid, LOAM_ARROW_MAX_LABEL);
}

static void
add_record (GPtrArray *records, gint64 from, gint64 to, const char *label)
{
  g_autofree char *key = loam_arrow_key (from, to);
  LoamRecord *record = label ? loam_record_new (LOAM_RECORD_ARROW, key)
                             : loam_record_new_removed (LOAM_RECORD_ARROW, key);

  if (label)
    loam_record_set_text (record, "label", label);
  g_ptr_array_add (records, record);
}

static gboolean
commit (LoamWorld *world, LoamAction *action, GPtrArray *records, GError **error)
{
  if (!loam_store_commit (world->store, action, records, error))
    return FALSE;
  world_adopt (world, action, NULL);
  return TRUE;
}

/* ---- Reading ---- */

static void
arrow_clear (gpointer arrow)
{
  g_free (((LoamArrow *) arrow)->label);
}

GArray *
loam_world_list_arrows (LoamWorld *world)
{
  g_autoptr (GPtrArray) records = loam_store_read_records (world->store, LOAM_RECORD_ARROW, NULL);
  GArray *arrows = loam_array_new (sizeof (LoamArrow), arrow_clear);

  for (guint i = 0; records && i < records->len; i++) {
    LoamArrow arrow = { loam_record_get_card (records->pdata[i]), get_target (records->pdata[i]) };

    if (!canvas_lookup_shown (world->canvas, arrow.from)
        || !canvas_lookup_shown (world->canvas, arrow.to))
      continue;
    arrow.label = dup_label (records->pdata[i]);
    g_array_append_val (arrows, arrow);
  }
  return arrows;
}

char *
loam_world_dup_arrow_label (LoamWorld *world, gint64 from, gint64 to)
{
  g_autofree char *key = loam_arrow_key (from, to);
  g_autoptr (LoamRecord) record =
      loam_store_read_record (world->store, LOAM_RECORD_ARROW, key, NULL);

  return record ? dup_label (record) : NULL;
}

/* ---- Actions ---- */

static gboolean
check_arrow (LoamWorld *world, gint64 from, gint64 to, const char *label, GError **error)
{
  if (!canvas_lookup_shown (world->canvas, from) || !canvas_lookup_shown (world->canvas, to)
      || from == to)
    return loam_fail (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_NO_CARD,
                      _ ("An arrow needs two different cards that are on the canvas."));
  if (label && g_utf8_strlen (label, -1) > LOAM_ARROW_MAX_LABEL)
    return loam_fail (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                      _ ("An arrow’s label can have up to %d characters."), LOAM_ARROW_MAX_LABEL);
  return TRUE;
}

gboolean
loam_world_set_arrow (LoamWorld *world, LoamAction *action, gint64 from, gint64 to,
                      const char *label, GError **error)
{
  g_autoptr (GPtrArray) records = loam_record_array_new ();

  add_record (records, from, to, label);
  return check_arrow (world, from, to, label, error) && commit (world, action, records, error);
}

gboolean
loam_world_reverse_arrow (LoamWorld *world, LoamAction *action, gint64 from, gint64 to,
                          GError **error)
{
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  g_autofree char *there = loam_world_dup_arrow_label (world, from, to);
  g_autofree char *back = loam_world_dup_arrow_label (world, to, from);

  add_record (records, from, to, back);
  add_record (records, to, from, there);
  return check_arrow (world, from, to, NULL, error) && commit (world, action, records, error);
}

/* ---- Travelling with cards ---- */

static gint64
find_copy (GHashTable *copies, gint64 card)
{
  return (gint64) GPOINTER_TO_SIZE (g_hash_table_lookup (copies, GSIZE_TO_POINTER (card)));
}

void
arrows_follow_copies (LoamWorld *world, GArray *originals, GArray *copies, gboolean replace,
                      GPtrArray *records)
{
  g_autoptr (GPtrArray) old = loam_store_read_records (world->store, LOAM_RECORD_ARROW, NULL);
  g_autoptr (GHashTable) map = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < originals->len; i++)
    g_hash_table_insert (map, GSIZE_TO_POINTER (g_array_index (originals, gint64, i)),
                         GSIZE_TO_POINTER (g_array_index (copies, gint64, i)));
  for (guint i = 0; old && i < old->len; i++) {
    gint64 from = loam_record_get_card (old->pdata[i]), to = get_target (old->pdata[i]);
    gint64 new_from = find_copy (map, from), new_to = find_copy (map, to);

    if ((new_from != 0) + (new_to != 0) >= (replace ? 1 : 2)) {
      g_autofree char *label = dup_label (old->pdata[i]);

      add_record (records, new_from != 0 ? new_from : from, new_to != 0 ? new_to : to, label);
    }
  }
}

void
arrows_drop_loose (GPtrArray *records)
{
  g_autoptr (GArray) ids = card_records_list_cards (records);
  g_autoptr (GHashTable) cards = g_hash_table_new (NULL, NULL);

  loam_id_set_add_all (cards, ids);
  for (guint i = records->len; i-- > 0;) {
    gint64 from = loam_record_get_card (records->pdata[i]), to = get_target (records->pdata[i]);

    if (loam_record_is_kind (records->pdata[i], LOAM_RECORD_ARROW)
        && (from == to || !loam_id_set_has (cards, from) || !loam_id_set_has (cards, to)))
      g_ptr_array_remove_index (records, i);
  }
}

void
arrows_redirect (GPtrArray *records, GHashTable *replacements)
{
  for (guint i = records->len; i-- > 0;) {
    gint64 from = loam_record_get_card (records->pdata[i]), to = get_target (records->pdata[i]);
    gboolean moves_from = loam_id_set_has (replacements, from);
    gboolean moves_to = loam_id_set_has (replacements, to);

    if (to == 0 || (!moves_from && !moves_to))
      continue;

    gint64 end = find_copy (replacements, moves_from ? from : to);
    g_autofree char *key = moves_from ? loam_arrow_key (end, to) : loam_arrow_key (from, end);

    if (end == 0 || (moves_from && moves_to))
      g_ptr_array_remove_index (records, i);
    else
      loam_record_set_key (records->pdata[i], key);
  }
}
