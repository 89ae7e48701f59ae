#include "sidebar/card-list.h"

#include "base/kinds.h"

G_DEFINE_FINAL_TYPE (LoamListedCard, loam_listed_card, G_TYPE_OBJECT)

struct _LoamCardList {
  GObject parent_instance;
  LoamBoard *board;
  GPtrArray *cards;  /* Owns its LoamListedCards. */
  GHashTable *by_id; /* Keyed by the id inside each. */
};

static void list_model_init (GListModelInterface *interface);
static void selection_model_init (GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LoamCardList, loam_card_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                          selection_model_init))

/* ---- One card ---- */

static void
loam_listed_card_finalize (GObject *object)
{
  g_free (LOAM_LISTED_CARD (object)->title);
  g_free (LOAM_LISTED_CARD (object)->sort_key);
  G_OBJECT_CLASS (loam_listed_card_parent_class)->finalize (object);
}

static void
loam_listed_card_class_init (LoamListedCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = loam_listed_card_finalize;
}

static void
loam_listed_card_init (LoamListedCard *self)
{
}

static gint64
group_of (const LoamItem *item)
{
  return item->group ? item->group->card->id : 0;
}

/* The order of file names puts "Invoice 9" before "Invoice 10". */
static LoamListedCard *
listed_card_new (const LoamItem *item)
{
  LoamListedCard *self = g_object_new (LOAM_TYPE_LISTED_CARD, NULL);
  g_autofree char *folded = g_utf8_casefold (loam_card_get_shown_title (item->card), -1);

  self->id = item->card->id;
  self->kind = item->card->kind;
  self->group = group_of (item);
  self->title = g_strdup (loam_card_get_shown_title (item->card));
  self->sort_key = g_utf8_collate_key_for_filename (folded, -1);
  return self;
}

/* Either may be NULL. */
static gboolean
is_current (const LoamListedCard *card, const LoamItem *item)
{
  return card && item && card->kind == item->card->kind && card->group == group_of (item)
         && g_str_equal (card->title, loam_card_get_shown_title (item->card));
}

static int
compare_names (const LoamListedCard *a, const LoamListedCard *b)
{
  gboolean is_group = a->kind == LOAM_CARD_GROUP;
  int order;

  if (is_group != (b->kind == LOAM_CARD_GROUP))
    return is_group ? -1 : 1;
  order = strcmp (a->sort_key, b->sort_key);
  return order != 0 ? order : (a->id > b->id) - (a->id < b->id);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const LoamListedCard *first = *(LoamListedCard **) a, *second = *(LoamListedCard **) b;

  return first->head == second->head ? compare_names (first, second)
                                     : compare_names (first->head, second->head);
}

/* ---- Following the board ---- */

LoamListedCard *
loam_card_list_lookup (LoamCardList *self, gint64 id)
{
  return g_hash_table_lookup (self->by_id, &id);
}

gboolean
loam_card_list_is_affected (LoamCardList *self, GPtrArray *changed)
{
  for (guint i = 0; changed && i < changed->len; i++) {
    gint64 id = ((LoamCard *) changed->pdata[i])->id;

    if (!is_current (loam_card_list_lookup (self, id), loam_board_lookup (self->board, id)))
      return TRUE;
  }
  return FALSE;
}

/* Those that stay keep their order, which leaves the sort little to do. */
static GPtrArray *
gather_cards (LoamCardList *self)
{
  GPtrArray *items = loam_board_get_items (self->board);
  GPtrArray *cards = g_ptr_array_new_full (items->len, g_object_unref);

  for (guint i = 0; i < self->cards->len; i++) {
    LoamListedCard *card = self->cards->pdata[i];

    if (is_current (card, loam_board_lookup (self->board, card->id)))
      g_ptr_array_add (cards, g_object_ref (card));
    else
      g_hash_table_remove (self->by_id, &card->id);
  }
  for (guint i = 0; cards->len < items->len; i++) {
    const LoamItem *item = items->pdata[i];
    LoamListedCard *card;

    if (loam_card_list_lookup (self, item->card->id))
      continue;
    card = listed_card_new (item);
    g_hash_table_insert (self->by_id, &card->id, card);
    g_ptr_array_add (cards, card);
  }
  return cards;
}

static void
sort_cards (LoamCardList *self, GPtrArray *cards)
{
  for (guint i = 0; i < cards->len; i++) {
    LoamListedCard *card = cards->pdata[i];

    card->head = card->group != 0 ? loam_card_list_lookup (self, card->group) : card;
  }
  g_ptr_array_sort (cards, compare_places);
  for (guint i = 0; i < cards->len; i++)
    ((LoamListedCard *) cards->pdata[i])->position = i;
}

void
loam_card_list_refresh (LoamCardList *self)
{
  GPtrArray *cards = gather_cards (self);
  g_autoptr (GPtrArray) old = self->cards;
  guint start = 0, removed = old->len, added = cards->len;

  sort_cards (self, cards);
  self->cards = cards;
  while (removed > 0 && added > 0 && old->pdata[removed - 1] == cards->pdata[added - 1]) {
    removed--;
    added--;
  }
  while (start < MIN (removed, added) && old->pdata[start] == cards->pdata[start])
    start++;
  if (removed > start || added > start)
    g_list_model_items_changed (G_LIST_MODEL (self), start, removed - start, added - start);
}

/* ---- As a model ---- */

static GType
get_item_type (GListModel *model)
{
  return LOAM_TYPE_LISTED_CARD;
}

static guint
get_n_items (GListModel *model)
{
  return LOAM_CARD_LIST (model)->cards->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *cards = LOAM_CARD_LIST (model)->cards;

  return position < cards->len ? g_object_ref (cards->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  g_autoptr (LoamListedCard) card = get_item (G_LIST_MODEL (model), position);
  LoamItem *item = card ? loam_board_lookup (LOAM_CARD_LIST (model)->board, card->id) : NULL;

  return item && item->selected;
}

typedef struct {
  LoamCardList *list;
  GtkBitset *selected, *mask;
} Choice;

static gboolean
is_chosen (LoamItem *item, gpointer data)
{
  const Choice *choice = data;
  const LoamListedCard *card = loam_card_list_lookup (choice->list, item->card->id);

  if (!card || !gtk_bitset_contains (choice->mask, card->position))
    return item->selected != 0;
  return gtk_bitset_contains (choice->selected, card->position);
}

static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  LoamCardList *self = LOAM_CARD_LIST (model);

  loam_board_select_where (self->board, is_chosen, &(Choice){ self, selected, mask });
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *interface)
{
  interface->is_selected = is_selected;
  interface->set_selection = set_selection;
}

/* ---- Life ---- */

static void
loam_card_list_finalize (GObject *object)
{
  LoamCardList *self = LOAM_CARD_LIST (object);

  g_hash_table_unref (self->by_id);
  g_ptr_array_unref (self->cards);
  g_object_unref (self->board);
  G_OBJECT_CLASS (loam_card_list_parent_class)->finalize (object);
}

static void
loam_card_list_class_init (LoamCardListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = loam_card_list_finalize;
}

static void
loam_card_list_init (LoamCardList *self)
{
  self->cards = g_ptr_array_new ();
  self->by_id = g_hash_table_new (g_int64_hash, g_int64_equal);
}

LoamCardList *
loam_card_list_new (LoamBoard *board)
{
  LoamCardList *self = g_object_new (LOAM_TYPE_CARD_LIST, NULL);

  self->board = g_object_ref (board);
  return self;
}
