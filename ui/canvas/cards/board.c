#include "canvas/cards/board.h"

#include <math.h>

#include "base/util.h"
#include "canvas/cards/groups.h"

struct _LoamBoard {
  GObject parent_instance;
  GHashTable *by_id; /* Keyed by the id inside the item's snapshot. */
  GPtrArray *items;
  GPtrArray *nearby; /* The items that reach into the area below; or NULL. */
  LoamRect nearby_area;
  GHashTable *selection; /* A set of LoamItem, so that no frame has to search all of them. */
  guint last_selected;
  gboolean is_unchosen;                            /* The selection. */
  gboolean has_moved, has_reshaped, has_regrouped; /* In the update that is under way. */
};

G_DEFINE_FINAL_TYPE (LoamBoard, loam_board, G_TYPE_OBJECT)

enum { CHANGED, ITEM_CHANGED, ITEM_REMOVED, SELECTION_CHANGED, MOVED, RESHAPED, N_SIGNALS };
static guint signals[N_SIGNALS];

static gboolean mark (LoamBoard *self, LoamItem *item, gboolean selected);

static void
item_free (gpointer data)
{
  LoamItem *item = data;

  loam_card_unref (item->card);
  g_clear_pointer (&item->lettering, loam_lettering_free);
  loam_picture_clear (&item->picture);
  loam_sprite_clear (&item->sprite);
  g_free (item);
}

static int
compare_depth (gconstpointer a, gconstpointer b)
{
  const LoamCard *first = (*(LoamItem **) a)->card, *second = (*(LoamItem **) b)->card;

  if ((first->kind == LOAM_CARD_GROUP) != (second->kind == LOAM_CARD_GROUP))
    return first->kind == LOAM_CARD_GROUP ? -1 : 1;
  if (first->z != second->z)
    return first->z < second->z ? -1 : 1;
  return first->id < second->id ? -1 : 1;
}

static gboolean
have_same_origin (const LoamRect *a, const LoamRect *b)
{
  return a->x == b->x && a->y == b->y;
}

static void
take_frame (LoamBoard *self, LoamItem *item, const LoamCard *old)
{
  const LoamRect *frame = &item->card->frame;

  if (old && !item->is_group && !have_same_origin (frame, &old->frame)
      && !have_same_origin (frame, &item->rect))
    item->gliding = self->has_moved = TRUE;
  item->rect = item->gliding ? (LoamRect){ item->rect.x, item->rect.y, frame->width, frame->height }
                             : *frame;
  item->sized = item->card->sized;
  self->has_reshaped = TRUE;
}

/* Answers whether the stacking order may have changed. */
static gboolean
take_snapshot (LoamBoard *self, LoamCard *card)
{
  LoamItem *item = loam_board_lookup (self, card->id);
  g_autoptr (LoamCard) old = item ? item->card : NULL;

  if (!item) {
    item = g_new0 (LoamItem, 1);
    g_ptr_array_add (self->items, item);
  } else if (!g_str_equal (old->title, card->title))
    g_clear_pointer (&item->lettering, loam_lettering_free);
  item->card = loam_card_ref (card);
  g_hash_table_replace (self->by_id, &card->id, item);
  item->is_group = card->kind == LOAM_CARD_GROUP;
  self->has_regrouped |= !old || old->grouping.group != card->grouping.group
                         || old->grouping.collapsed != card->grouping.collapsed;

  /* Ignore an unchanged position, since the snapshot may be older than the user's last move. */
  if (!item->held
      && (!old || old->sized != card->sized || !loam_rect_equal (&old->frame, &card->frame)))
    take_frame (self, item, old);
  if (item->frame)
    g_signal_emit (self, signals[ITEM_CHANGED], 0, item);
  return !old || old->z != card->z;
}

static void
remove_items (LoamBoard *self, GArray *ids)
{
  g_autoptr (GHashTable) gone = g_hash_table_new_full (NULL, NULL, item_free, NULL);
  guint kept = 0;

  for (guint i = 0; i < ids->len; i++) {
    LoamItem *item = loam_board_lookup (self, g_array_index (ids, gint64, i));

    if (!item)
      continue;
    g_signal_emit (self, signals[ITEM_REMOVED], 0, item);
    g_hash_table_remove (self->selection, item);
    g_hash_table_remove (self->by_id, &item->card->id);
    g_hash_table_add (gone, item);
  }
  for (guint i = 0; i < self->items->len; i++)
    if (!g_hash_table_contains (gone, self->items->pdata[i]))
      self->items->pdata[kept++] = self->items->pdata[i];
  g_ptr_array_set_size (self->items, (int) kept);
  loam_board_note_reshaping (self);
}

static void
regroup (LoamBoard *self)
{
  loam_groups_link (self);
  for (guint i = 0; i < self->items->len && loam_board_count_selected (self) > 0; i++)
    if (((LoamItem *) self->items->pdata[i])->folded)
      mark (self, self->items->pdata[i], FALSE);
}

/* Cards that are still gliding restart from where they are, along with the others. */
static void
begin_glide (LoamBoard *self)
{
  for (guint i = 0; i < self->items->len; i++) {
    LoamItem *item = self->items->pdata[i];

    item->glide_start = (LoamPoint){ item->rect.x, item->rect.y };
  }
  g_signal_emit (self, signals[MOVED], 0);
}

void
loam_board_update (LoamBoard *self, GPtrArray *cards, GArray *removed)
{
  guint n_selected = loam_board_count_selected (self);
  gboolean reorder = FALSE;

  self->has_moved = self->has_reshaped = FALSE;
  self->has_regrouped = removed && removed->len > 0;
  if (self->has_regrouped)
    remove_items (self, removed);
  for (guint i = 0; cards && i < cards->len; i++)
    reorder |= take_snapshot (self, cards->pdata[i]);
  if (reorder)
    g_ptr_array_sort (self->items, compare_depth);
  if (reorder || self->has_reshaped || self->has_regrouped)
    loam_board_note_reshaping (self);
  if (self->has_regrouped)
    regroup (self);
  if (self->has_moved)
    begin_glide (self);
  if (self->has_reshaped || self->has_regrouped)
    g_signal_emit (self, signals[RESHAPED], 0);
  if (n_selected != loam_board_count_selected (self))
    g_signal_emit (self, signals[SELECTION_CHANGED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
loam_board_glide (LoamBoard *self, double fraction)
{
  for (guint i = 0; i < self->items->len; i++) {
    LoamItem *item = self->items->pdata[i];

    if (!item->gliding)
      continue;
    item->rect.x =
        item->card->frame.x + (item->glide_start.x - item->card->frame.x) * (1 - fraction);
    item->rect.y =
        item->card->frame.y + (item->glide_start.y - item->card->frame.y) * (1 - fraction);
    item->gliding = fraction < 1;
  }
  loam_board_note_reshaping (self);
  g_signal_emit (self, signals[RESHAPED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

LoamRect
loam_item_get_destination (const LoamItem *item)
{
  if (item->folded)
    item = item->group;
  return item->gliding || item->is_group ? item->card->frame : item->rect;
}

LoamPoint
loam_item_get_center (const LoamItem *item)
{
  LoamRect rect = loam_item_get_frame_rect (item);

  return loam_rect_center (&rect);
}

GPtrArray *
loam_board_get_items (LoamBoard *self)
{
  return self->items;
}

void
loam_board_note_reshaping (LoamBoard *self)
{
  g_clear_pointer (&self->nearby, g_ptr_array_unref);
}

/* The margin lets one list serve for many frames of a pan or a zoom. */
GPtrArray *
loam_board_dup_items_near (LoamBoard *self, const LoamRect *area)
{
  LoamRect both = loam_rect_union (&self->nearby_area, area);

  if (self->nearby && both.width <= self->nearby_area.width + 1
      && both.height <= self->nearby_area.height + 1 && both.width < 3 * area->width)
    return g_ptr_array_ref (self->nearby);
  loam_board_note_reshaping (self);
  self->nearby = g_ptr_array_new ();
  self->nearby_area = loam_rect_grow (area, MAX (area->width, area->height) / 4);

  LoamRect reach = loam_rect_grow (&self->nearby_area, 1);

  for (guint i = 0; i < self->items->len; i++)
    if (loam_rect_intersects (&((LoamItem *) self->items->pdata[i])->rect, &reach))
      g_ptr_array_add (self->nearby, self->items->pdata[i]);
  return g_ptr_array_ref (self->nearby);
}

LoamItem *
loam_board_lookup (LoamBoard *self, gint64 id)
{
  return g_hash_table_lookup (self->by_id, &id);
}

LoamItem *
loam_board_get_item_at (LoamBoard *self, LoamPoint point)
{
  for (guint i = self->items->len; i-- > 0;) {
    LoamItem *item = self->items->pdata[i];

    if (loam_rect_contains (&item->rect, point) && !item->folded)
      return item;
  }
  return NULL;
}

LoamItem *
loam_board_get_neighbour (LoamBoard *self, LoamPoint from, LoamPoint direction)
{
  LoamItem *nearest = NULL;
  double least = INFINITY;

  for (guint i = 0; i < self->items->len; i++) {
    LoamItem *item = self->items->pdata[i];
    LoamPoint center = loam_item_get_center (item);
    double ahead = (center.x - from.x) * direction.x + (center.y - from.y) * direction.y;
    double aside = fabs ((center.x - from.x) * direction.y + (center.y - from.y) * direction.x);
    /* A card that lies more to the side than ahead belongs to another arrow key, and comes last. */
    double cost = (ahead + 2 * aside) * (aside > ahead ? 4 : 1);

    if (ahead > 0 && cost < least && !item->folded) {
      least = cost;
      nearest = item;
    }
  }
  return nearest;
}

gboolean
loam_board_get_bounds (LoamBoard *self, GArray *ids, LoamRect *bounds)
{
  guint count = ids ? ids->len : self->items->len;
  gboolean found = FALSE;

  for (guint i = 0; i < count; i++) {
    LoamItem *item =
        ids ? loam_board_lookup (self, g_array_index (ids, gint64, i)) : self->items->pdata[i];

    if (!item)
      continue;

    LoamRect rect = loam_item_get_destination (item);

    *bounds = found ? loam_rect_union (bounds, &rect) : rect;
    found = TRUE;
  }
  return found;
}

/* The selection */

static int
compare_selected (gconstpointer a, gconstpointer b, gpointer self)
{
  guint first = loam_board_lookup (self, *(gint64 *) a)->selected;

  return first < loam_board_lookup (self, *(gint64 *) b)->selected ? -1 : 1;
}

GList *
loam_board_list_selected (LoamBoard *self)
{
  return g_hash_table_get_keys (self->selection);
}

GArray *
loam_board_dup_selection (LoamBoard *self)
{
  g_autoptr (GList) items = loam_board_list_selected (self);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (GList *link = items; link; link = link->next)
    g_array_append_val (ids, ((LoamItem *) link->data)->card->id);
  g_array_sort_with_data (ids, compare_selected, self);
  return ids;
}

guint
loam_board_count_selected (LoamBoard *self)
{
  return g_hash_table_size (self->selection);
}

LoamItem *
loam_board_get_only_selected (LoamBoard *self)
{
  g_autoptr (GList) items =
      loam_board_count_selected (self) == 1 ? loam_board_list_selected (self) : NULL;

  return items ? items->data : NULL;
}

static gboolean
mark (LoamBoard *self, LoamItem *item, gboolean selected)
{
  selected = selected && !item->folded;
  if (!item->selected == !selected)
    return FALSE;
  item->selected = selected ? ++self->last_selected : 0;
  if (selected)
    g_hash_table_add (self->selection, item);
  else
    g_hash_table_remove (self->selection, item);
  return TRUE;
}

static void
announce_selection (LoamBoard *self)
{
  g_signal_emit (self, signals[SELECTION_CHANGED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
loam_board_set_selected (LoamBoard *self, LoamItem *item, gboolean selected)
{
  gboolean changed = mark (self, item, selected) || self->is_unchosen;

  self->is_unchosen = FALSE;
  if (changed)
    announce_selection (self);
}

void
loam_board_select_where (LoamBoard *self, LoamItemTest test, gpointer data)
{
  gboolean changed = self->is_unchosen;

  self->is_unchosen = FALSE;
  for (guint i = 0; i < self->items->len; i++)
    changed |= mark (self, self->items->pdata[i], test (self->items->pdata[i], data));
  if (changed)
    announce_selection (self);
}

static gboolean
is_same (LoamItem *item, gpointer other)
{
  return item == other;
}

static gboolean
is_other (LoamItem *item, gpointer other)
{
  return item != other;
}

void
loam_board_select_only (LoamBoard *self, LoamItem *item)
{
  loam_board_select_where (self, is_same, item && item->folded ? item->group : item);
}

void
loam_board_select_all (LoamBoard *self)
{
  loam_board_select_where (self, is_other, NULL);
}

void
loam_board_select_ids (LoamBoard *self, GArray *ids, gboolean is_chosen)
{
  for (guint i = 0; i < self->items->len; i++)
    mark (self, self->items->pdata[i], FALSE);
  for (guint i = 0; i < ids->len; i++) {
    LoamItem *item = loam_board_lookup (self, g_array_index (ids, gint64, i));

    if (item)
      mark (self, item->folded ? item->group : item, TRUE);
  }
  self->is_unchosen = !is_chosen;
  announce_selection (self);
}

gboolean
loam_board_is_selection_chosen (LoamBoard *self)
{
  return !self->is_unchosen;
}

void
loam_board_choose_selection (LoamBoard *self)
{
  if (!self->is_unchosen)
    return;
  self->is_unchosen = FALSE;
  announce_selection (self);
}

static void
loam_board_finalize (GObject *object)
{
  LoamBoard *self = LOAM_BOARD (object);

  g_clear_pointer (&self->nearby, g_ptr_array_unref);
  g_hash_table_unref (self->selection);
  g_hash_table_unref (self->by_id);
  g_ptr_array_set_free_func (self->items, item_free);
  g_ptr_array_unref (self->items);
  G_OBJECT_CLASS (loam_board_parent_class)->finalize (object);
}

static void
loam_board_class_init (LoamBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = loam_board_finalize;
  signals[CHANGED] = loam_signal_new (klass, "changed", G_TYPE_NONE);
  signals[ITEM_CHANGED] = loam_signal_new (klass, "item-changed", G_TYPE_POINTER);
  signals[ITEM_REMOVED] = loam_signal_new (klass, "item-removed", G_TYPE_POINTER);
  signals[RESHAPED] = loam_signal_new (klass, "reshaped", G_TYPE_NONE);
  signals[MOVED] = loam_signal_new (klass, "moved", G_TYPE_NONE);
  signals[SELECTION_CHANGED] = loam_signal_new (klass, "selection-changed", G_TYPE_NONE);
}

static void
loam_board_init (LoamBoard *self)
{
  self->by_id = g_hash_table_new (g_int64_hash, g_int64_equal);
  self->items = g_ptr_array_new ();
  self->selection = g_hash_table_new (NULL, NULL);
}

LoamBoard *
loam_board_new (void)
{
  return g_object_new (LOAM_TYPE_BOARD, NULL);
}
