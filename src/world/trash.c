/* Listing and emptying the Trash. */
#include "store/trash.h"
#include "world/restore.h"
#include "world/world-private.h"

#include <glib/gi18n.h>

/* The time for naming the whole list. After that, cards are named after their classes. */
#define NAMING_TIME G_TIME_SPAN_SECOND

static void
item_free (gpointer data)
{
  LoamTrashItem *item = data;

  g_free (item->title);
  g_free (item->description);
  g_free (item);
}

static void
read_title_and_description (LoamWorld *world, gint64 id, LoamTrashItem *item)
{
  loam_take_string (&item->title, loam_world_card_title (world, id));
  item->description = loam_world_card_description (world, id);
}

static void
add_with_name (LoamWorld *world, gint64 id, StValue object)
{
  Card *card = canvas_add (world->canvas, id, object);
  g_autoptr (LoamRecord) record = loam_trash_read_record (world->store, id);

  canvas_set_name (card, record ? loam_record_get_text (record, "name") : NULL);
}

/* Use today's class unless it has changed, since opening the past takes much longer. */
static void
name_item (LoamWorld *world, const LoamTrashEntry *entry, StValue object, LoamTrashItem *item)
{
  g_autoptr (LoamWorld) past =
      entry->class_has_changed ? loam_world_open_past (world, &entry->moment, NULL) : NULL;

  if (entry->class_has_changed && !past)
    return;

  LoamWorld *home = past ? past : world;

  loam_world_begin_trial (home);
  if (!past && !canvas_lookup (world->canvas, entry->card))
    add_with_name (world, entry->card, object);
  read_title_and_description (home, entry->card, item);
  loam_world_end_trial (home);
}

static LoamTrashItem *
new_item (LoamWorld *world, const LoamTrashEntry *entry, gboolean has_time, GError **error)
{
  StValue object = loam_store_read_object (world->store, entry->object, error);

  if (object == ST_NONE)
    return NULL;

  g_autoptr (StRoot) root = st_root_new (world->vm, object);
  LoamTrashItem item = { entry->card, entry->moment.time,
                         card_kind (world->vm, &(Card){ .object = root }),
                         world_class_title (st_class_of (world->vm, object)) };

  item.is_named = has_time;
  if (has_time)
    name_item (world, entry, object, &item);
  if (!item.description)
    item.description = g_strdup (item.title);
  return g_memdup2 (&item, sizeof item);
}

char *
loam_world_deleted_card_title (LoamWorld *world, gint64 card, guint64 object)
{
  LoamTrashItem *item = new_item (world, &(LoamTrashEntry){ card, object }, TRUE, NULL);
  char *title = item ? g_steal_pointer (&item->title) : g_strdup ("");

  g_clear_pointer (&item, item_free);
  return title;
}

static LoamTrashItem *
copy_item (const LoamTrashItem *item)
{
  LoamTrashItem *copy = g_memdup2 (item, sizeof *item);

  copy->title = g_strdup (item->title);
  copy->description = g_strdup (item->description);
  return copy;
}

GPtrArray *
loam_world_list_trash (LoamWorld *world, GPtrArray *last, GError **error)
{
  g_autoptr (GArray) entries = loam_trash_list (world->store, error);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (item_free);
  g_autoptr (GHashTable) known = g_hash_table_new (g_int64_hash, g_int64_equal);
  gint64 until = g_get_monotonic_time () + NAMING_TIME;

  for (guint i = 0; last && i < last->len; i++)
    g_hash_table_insert (known, &((LoamTrashItem *) last->pdata[i])->card, last->pdata[i]);
  for (guint i = 0; entries && i < entries->len; i++) {
    const LoamTrashEntry *entry = &g_array_index (entries, LoamTrashEntry, i);
    const LoamTrashItem *old = g_hash_table_lookup (known, &entry->card);
    gboolean has_time = g_get_monotonic_time () < until;
    LoamTrashItem *item = old && old->time == entry->moment.time && (old->is_named || !has_time)
                              ? copy_item (old)
                              : new_item (world, entry, has_time, error);

    if (!item)
      return NULL;
    g_ptr_array_add (items, item);
  }
  return entries ? g_steal_pointer (&items) : NULL;
}

int
loam_world_empty_trash (LoamWorld *world, LoamAction *action, GError **error)
{
  g_autoptr (GArray) entries = loam_trash_list (world->store, error);
  g_autoptr (GPtrArray) records =
      entries ? loam_store_read_records (world->store, LOAM_RECORD_TRASH, error) : NULL;
  g_autoptr (GPtrArray) removed = loam_record_array_new ();

  if (!records)
    return -1;
  for (guint i = 0; entries->len > 0 && i < records->len; i++)
    g_ptr_array_add (removed, loam_record_new_removed (LOAM_RECORD_TRASH,
                                                       loam_record_get_key (records->pdata[i])));
  loam_action_set_summary (action, _ ("Emptied the Trash"));
  if (!loam_store_commit (world->store, action, removed, error))
    return -1;
  world_adopt (world, action, NULL);
  return (int) entries->len;
}
