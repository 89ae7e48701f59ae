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

static void
lost_source_clear (gpointer lost)
{
  g_free (((LoamLostSource *) lost)->title);
}

GArray *
loam_find_lost_sources (LoamWorld *world)
{
  g_autoptr (GArray) deleted = list_deleted (world);
  g_autoptr (GArray) wires = loam_find_broken_wires (world, deleted);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GHashTable) titles = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  GArray *all = loam_array_new (sizeof (LoamLostSource), lost_source_clear);

  for (guint i = 0; i < deleted->len; i++)
    g_hash_table_add (by_id, &g_array_index (deleted, LoamDeletedCard, i).card);
  for (guint i = 0; i < wires->len; i++) {
    const LoamWire *wire = &g_array_index (wires, LoamWire, i);
    LoamDeletedCard *card = g_hash_table_lookup (by_id, &wire->object);
    LoamLostSource lost = { wire->subject, card->card, NULL, card->is_in_trash };

    if (!is_reading (world, wire))
      continue;
    if (!g_hash_table_contains (titles, card))
      g_hash_table_insert (titles, card,
                           loam_world_deleted_card_title (world, card->card, card->object));
    lost.title = loam_text_shorten_line (g_hash_table_lookup (titles, card), MAX_TITLE_CHARS);
    g_array_append_val (all, lost);
  }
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
