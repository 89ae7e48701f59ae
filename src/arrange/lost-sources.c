#include "arrange/lost-sources.h"

#include "arrange/wires.h"
#include "loam-text.h"
#include "store/trash.h"
#include "world/restore.h"

#include <glib/gi18n.h>

#define MAX_NAMED 3
#define MAX_TITLE_CHARS 40

/* A note or a message may refer to a card, but says the same without it. */
static gboolean
is_reading (LoamWorld *world, const LoamWire *wire)
{
  return wire->kind != LOAM_WIRE_UPDATES
         && (loam_world_card_is (world, wire->subject, LOAM_CARD_WIDGET)
             || loam_world_card_is (world, wire->subject, LOAM_CARD_TOOL)
             || loam_world_card_is (world, wire->subject, LOAM_CARD_AUTOMATION));
}

static GArray *
list_deleted (LoamWorld *world)
{
  GArray *deleted = loam_trash_list_deleted (loam_world_get_store (world), NULL);

  return deleted ? deleted : g_array_new (FALSE, FALSE, sizeof (LoamDeletedCard));
}

/* ---- The records that outlive a card ---- */

static const char *
intern_field (const LoamRecord *record, const char *field)
{
  const char *text = loam_record_get_text (record, field);

  return g_intern_string (text ? text : "");
}

/* Adds the cards that only their records still know, and notes their titles. */
static void
add_remembered (LoamWorld *world, GPtrArray *records, GArray *deleted, GHashTable *titles)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < deleted->len; i++)
    loam_id_set_add (known, g_array_index (deleted, LoamDeletedCard, i).card);
  for (guint i = 0; i < records->len; i++) {
    const LoamRecord *record = records->pdata[i];
    const char *key = loam_record_get_text (record, "key");
    LoamDeletedCard card = { .card = loam_record_get_card (record),
                             .object = g_ascii_strtoull (intern_field (record, "object"), NULL, 10),
                             .class_name = intern_field (record, "class"),
                             .base = intern_field (record, "base"),
                             .key = g_intern_string (key) };

    if (card.object == 0 || loam_id_set_has (known, card.card)
        || loam_world_get_card (world, card.card, NULL))
      continue;
    /* First, since a later deletion under the same key or class counts instead. */
    g_array_prepend_val (deleted, card);
    g_hash_table_insert (titles, GSIZE_TO_POINTER (card.card),
                         g_utf8_make_valid (intern_field (record, "title"), -1));
  }
}

static LoamRecord *
new_record (LoamWorld *world, const LoamDeletedCard *card, const char *title)
{
  g_autofree char *name = g_strdup_printf ("%" G_GINT64_FORMAT "/" LOAM_RECORD_LOST, card->card);
  g_autofree char *object = g_strdup_printf ("%" G_GUINT64_FORMAT, card->object);
  g_autofree char *key = loam_deleted_fact_key (world, card);
  LoamRecord *record = loam_record_new (LOAM_RECORD_LOST, name);

  loam_record_set_text (record, "title", title);
  loam_record_set_text (record, "object", object);
  loam_record_set_text (record, "class", card->class_name);
  loam_record_set_text (record, "base", card->base);
  if (key)
    loam_record_set_text (record, "key", key);
  return record;
}

/* What cannot be saved now is tried again at the next look. */
static void
update_records (LoamWorld *world, GPtrArray *records, GArray *lost, GHashTable *deleted_by_id)
{
  g_autoptr (GPtrArray) changes = loam_record_array_new ();
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < records->len; i++)
    loam_id_set_add (kept, loam_record_get_card (records->pdata[i]));
  for (guint i = 0; i < lost->len; i++) {
    const LoamLostSource *each = &g_array_index (lost, LoamLostSource, i);

    if (!each->is_in_trash && loam_id_set_add (wanted, each->source)
        && !loam_id_set_has (kept, each->source))
      g_ptr_array_add (
          changes,
          new_record (world, g_hash_table_lookup (deleted_by_id, &each->source), each->title));
  }
  for (guint i = 0; i < records->len; i++)
    if (!loam_id_set_has (wanted, loam_record_get_card (records->pdata[i])))
      g_ptr_array_add (changes, loam_record_new_removed (LOAM_RECORD_LOST,
                                                         loam_record_get_key (records->pdata[i])));
  if (changes->len > 0)
    loam_store_commit_texts (loam_world_get_store (world), changes, NULL);
}

/* ---- Finding ---- */

static void
lost_source_clear (gpointer lost)
{
  g_free (((LoamLostSource *) lost)->title);
}

GArray *
loam_find_lost_sources (LoamWorld *world)
{
  g_autoptr (GArray) deleted = list_deleted (world);
  g_autoptr (GHashTable) titles = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) records =
      loam_store_read_records (loam_world_get_store (world), LOAM_RECORD_LOST, NULL);

  if (records)
    add_remembered (world, records, deleted, titles);

  g_autoptr (GArray) wires = loam_find_broken_wires (world, deleted);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_int64_hash, g_int64_equal);
  GArray *all = loam_array_new (sizeof (LoamLostSource), lost_source_clear);

  for (guint i = 0; i < deleted->len; i++)
    g_hash_table_add (by_id, &g_array_index (deleted, LoamDeletedCard, i).card);
  for (guint i = 0; i < wires->len; i++) {
    const LoamWire *wire = &g_array_index (wires, LoamWire, i);
    LoamDeletedCard *card = g_hash_table_lookup (by_id, &wire->object);
    LoamLostSource lost = { wire->subject, card->card, NULL, card->is_in_trash };
    gpointer id = GSIZE_TO_POINTER (card->card);

    if (!is_reading (world, wire))
      continue;
    if (!g_hash_table_contains (titles, id))
      g_hash_table_insert (titles, id,
                           loam_world_deleted_card_title (world, card->card, card->object));
    lost.title = loam_text_shorten_line (g_hash_table_lookup (titles, id), MAX_TITLE_CHARS);
    g_array_append_val (all, lost);
  }
  if (records)
    update_records (world, records, all, by_id);
  return all;
}

static char *
name_cards (LoamWorld *world, GArray *cards)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);
  guint rest = cards->len - 2;

  for (guint i = 0; i < MIN (cards->len, MAX_NAMED); i++) {
    g_autofree char *title = loam_world_card_title (world, g_array_index (cards, gint64, i));

    g_ptr_array_add (titles, loam_text_shorten_line (title, MAX_TITLE_CHARS));
  }

  char **names = (char **) titles->pdata;

  if (cards->len == 1)
    return g_strdup_printf (_ ("“%s”"), names[0]);
  if (cards->len == 2)
    return g_strdup_printf (_ ("“%s” and “%s”"), names[0], names[1]);
  if (cards->len == MAX_NAMED)
    return g_strdup_printf (_ ("“%s”, “%s” and “%s”"), names[0], names[1], names[2]);
  return g_strdup_printf (
      ngettext ("“%s”, “%s” and %u more card", "“%s”, “%s” and %u more cards", rest), names[0],
      names[1], rest);
}

char *
loam_name_readers_of_deleted (LoamWorld *world, GArray *cards)
{
  g_autoptr (GArray) deleted = list_deleted (world);
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) readers = loam_ids_new ();

  loam_id_set_add_all (wanted, cards);
  for (guint i = deleted->len; i-- > 0;)
    if (!loam_id_set_has (wanted, g_array_index (deleted, LoamDeletedCard, i).card))
      g_array_remove_index (deleted, i);

  g_autoptr (GArray) wires = loam_find_broken_wires (world, deleted);

  for (guint i = 0; i < wires->len; i++) {
    const LoamWire *wire = &g_array_index (wires, LoamWire, i);

    if (is_reading (world, wire) && loam_id_set_add (seen, wire->subject))
      g_array_append_vals (readers, &wire->subject, 1);
  }
  return readers->len > 0 ? name_cards (world, readers) : NULL;
}
