/* The board's cards as a list: the groups by name, each followed by its cards, and then the cards
 * that are in none. Its selection is the board's.
 *
 * It changes only when it is refreshed, and then reports just the stretch that differs. */
#pragma once

#include "canvas/cards/board.h"

#define LOAM_TYPE_LISTED_CARD (loam_listed_card_get_type ())
G_DECLARE_FINAL_TYPE (LoamListedCard, loam_listed_card, LOAM, LISTED_CARD, GObject)

/* An item of the list. When one of the first four fields would change, the item is replaced. */
struct _LoamListedCard {
  GObject parent_instance;
  gint64 id;
  LoamCardKind kind;
  gint64 group; /* Or 0. */
  char *title;

  char *sort_key;
  LoamListedCard *head; /* Its group, or else itself. */
  guint position;
};

#define LOAM_TYPE_CARD_LIST (loam_card_list_get_type ())
G_DECLARE_FINAL_TYPE (LoamCardList, loam_card_list, LOAM, CARD_LIST, GObject)

LoamCardList *loam_card_list_new (LoamBoard *board); /* It is empty until it is refreshed. */
void loam_card_list_refresh (LoamCardList *self);

/* Whether these snapshots (of LoamCard), which the board has taken in, call for a refresh. */
gboolean loam_card_list_is_affected (LoamCardList *self, GPtrArray *changed);

LoamListedCard *loam_card_list_lookup (LoamCardList *self, gint64 id); /* Or NULL. */
