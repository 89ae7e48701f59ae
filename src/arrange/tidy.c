#include "arrange/tidy.h"

#include "arrange/clusters.h"
#include "arrange/grouping.h"
#include "arrange/wires.h"

/* After one card has taken this long to name itself, those of its class go by the class's name. */
#define SLOW_CARD (G_TIME_SPAN_SECOND / 4)

/* A card that holds more cards than this is an index of them, and no reason to put them together.
 */
#define MAX_HELD 24

/* ---- The census ---- */

LoamCensus *
loam_census_new (GArray *cards)
{
  LoamCensus census = { cards, g_ptr_array_new_with_free_func (g_free),
                        g_ptr_array_new_with_free_func (g_free) };

  return g_memdup2 (&census, sizeof census);
}

LoamCensus *
loam_census_take (LoamWorld *world, GArray *cards)
{
  LoamCensus *census = loam_census_new (cards);
  g_autoptr (GHashTable) slow = g_hash_table_new (NULL, NULL);

  loam_world_begin_trial (world);
  for (guint i = 0; i < cards->len; i++) {
    gint64 id = g_array_index (cards, gint64, i), began = g_get_monotonic_time ();
    StClass *klass = loam_card_class (world, id);
    gboolean is_slow = g_hash_table_contains (slow, klass);

    g_ptr_array_add (census->titles, is_slow ? loam_world_card_default_title (world, id)
                                             : loam_world_card_title (world, id));
    g_ptr_array_add (census->descriptions,
                     is_slow ? g_strdup ("") : loam_world_card_description (world, id));
    if (g_get_monotonic_time () - began > SLOW_CARD)
      g_hash_table_add (slow, klass);
  }
  loam_world_end_trial (world);
  return census;
}

void
loam_census_free (LoamCensus *census)
{
  g_array_unref (census->cards);
  g_ptr_array_unref (census->titles);
  g_ptr_array_unref (census->descriptions);
  g_free (census);
}

static LoamTopicRank
rank_of (LoamCardKind kind)
{
  if (kind == LOAM_CARD_WIDGET)
    return LOAM_RANK_WIDGET;
  if (kind == LOAM_CARD_FILE)
    return LOAM_RANK_FILE;
  if (kind == LOAM_CARD_NOTE)
    return LOAM_RANK_NOTE;
  return kind == LOAM_CARD_MESSAGE ? LOAM_RANK_MESSAGE : LOAM_RANK_SUPPORT;
}

static LoamTopic *
list_topics (LoamWorld *world, const LoamCensus *census)
{
  LoamTopic *topics = g_new (LoamTopic, census->cards->len + 1);

  for (guint i = 0; i < census->cards->len; i++) {
    LoamCardInfo card = { 0 };

    loam_world_get_card (world, g_array_index (census->cards, gint64, i), &card);
    topics[i] = (LoamTopic){ census->titles->pdata[i], census->descriptions->pdata[i],
                             rank_of (card.kind) };
  }
  return topics;
}

char *
loam_census_suggest_title (LoamWorld *world, const LoamCensus *census)
{
  g_autofree LoamTopic *topics = list_topics (world, census);

  return loam_name_topics (topics, census->cards->len);
}

/* ---- Which cards belong together ---- */

GArray *
loam_tidy_list_free_cards (LoamWorld *world)
{
  g_autoptr (GArray) all = loam_world_list_cards (world);
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  GArray *cards = loam_ids_new ();
  LoamCardInfo card;

  for (guint i = 0; i < all->len; i++) {
    loam_world_get_card (world, g_array_index (all, gint64, i), &card);

    LoamGrouping grouping = loam_world_get_grouping (world, card.id);

    if (card.kind == LOAM_CARD_GROUP
        && (grouping.pinned || grouping.collapsed || !loam_group_is_tidys (world, card.id)))
      loam_id_set_add (kept, card.id);
    else if (grouping.pinned && loam_world_get_group (world, card.id) != 0)
      loam_id_set_add (kept, grouping.group);
    else if (!grouping.pinned && card.kind != LOAM_CARD_GROUP)
      g_array_append_val (cards, card.id);
  }

  guint count = 0;

  for (guint i = 0; i < cards->len; i++) {
    gint64 id = g_array_index (cards, gint64, i);

    if (!loam_id_set_has (kept, loam_world_get_group (world, id)))
      g_array_index (cards, gint64, count++) = id;
  }
  return g_array_set_size (cards, count);
}

/* From an id to its position, plus one. */
static GHashTable *
index_cards (GArray *cards)
{
  GHashTable *positions = g_hash_table_new (NULL, NULL);

  for (guint i = 0; cards && i < cards->len; i++)
    g_hash_table_insert (positions, GSIZE_TO_POINTER (g_array_index (cards, gint64, i)),
                         GUINT_TO_POINTER (i + 1));
  return positions;
}

static guint
look_up (GHashTable *table, gint64 id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (table, GSIZE_TO_POINTER (id)));
}

static guint
count_up (GHashTable *counts, gint64 id)
{
  guint count = look_up (counts, id) + 1;

  g_hash_table_insert (counts, GSIZE_TO_POINTER (id), GUINT_TO_POINTER (count));
  return count;
}

static GArray *
list_links (LoamWorld *world, GArray *cards)
{
  g_autoptr (GArray) wires = loam_find_wires (world, NULL);
  g_autoptr (GHashTable) positions = index_cards (cards);
  g_autoptr (GHashTable) n_wires = g_hash_table_new (NULL, NULL);
  GArray *links = g_array_new (FALSE, FALSE, sizeof (LoamLink));

  for (guint i = 0; i < wires->len; i++)
    count_up (n_wires, g_array_index (wires, LoamWire, i).subject);
  for (guint i = 0; i < wires->len; i++) {
    const LoamWire *wire = &g_array_index (wires, LoamWire, i);
    guint user = look_up (positions, wire->subject), used = look_up (positions, wire->object);
    LoamLink link = { user - 1, used - 1,
                      wire->kind == LOAM_WIRE_READS || wire->kind == LOAM_WIRE_CALLS };

    if (user != 0 && used != 0 && look_up (n_wires, wire->subject) <= MAX_HELD)
      g_array_append_val (links, link);
  }
  return links;
}

/* ---- Turning clusters into groups ---- */

typedef struct {
  LoamWorld *world;
  GArray *cards;
  GHashTable *newcomers; /* NULL when everything is tidied. */
  GHashTable *claimed;   /* The groups that a cluster has taken, and the cards in clusters. */
  GArray *arriving;      /* The cards that are to go to their groups. */
  gboolean has_changed;
} Sorter;

static gint64
member_at (const Sorter *sorter, const LoamCluster *cluster, guint i)
{
  return g_array_index (sorter->cards, gint64, g_array_index (cluster->members, guint, i));
}

static gboolean
is_newcomer (const Sorter *sorter, gint64 id)
{
  return sorter->newcomers && look_up (sorter->newcomers, id) != 0;
}

static gboolean
is_concerned (const Sorter *sorter, const LoamCluster *cluster)
{
  for (guint i = 0; i < cluster->members->len; i++)
    if (is_newcomer (sorter, member_at (sorter, cluster, i)))
      return TRUE;
  return !sorter->newcomers;
}

/* The group that most of a cluster is in already, or 0. */
static gint64
find_home (const Sorter *sorter, const LoamCluster *cluster)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  gint64 home = 0;

  for (guint i = 0; i < cluster->members->len; i++) {
    gint64 group = loam_world_get_group (sorter->world, member_at (sorter, cluster, i));

    if (group != 0 && look_up (sorter->claimed, group) == 0
        && count_up (counts, group) > look_up (counts, home))
      home = group;
  }
  return home;
}

static void
house_cluster (Sorter *sorter, const LoamCluster *cluster)
{
  LoamWorld *world = sorter->world;
  gint64 home = find_home (sorter, cluster);
  gboolean is_new = home == 0;

  if (is_new)
    home = loam_group_summon (world, member_at (sorter, cluster, 0), cluster->title, TRUE);
  count_up (sorter->claimed, home);
  for (guint i = 0; i < cluster->members->len; i++) {
    gint64 id = member_at (sorter, cluster, i), old = loam_world_get_group (world, id);

    count_up (sorter->claimed, id);
    /* A new card is no reason to take an old one out of its group. */
    if (old == home || (sorter->newcomers && old != 0))
      continue;
    loam_card_set_group (world, id, home);
    sorter->has_changed = TRUE;
    /* If a new card causes a new group, only that card moves. */
    if (!sorter->newcomers || !is_new || is_newcomer (sorter, id))
      g_array_append_val (sorter->arriving, id);
  }
}

static void
release_strays (Sorter *sorter)
{
  for (guint i = 0; i < sorter->cards->len; i++) {
    gint64 id = g_array_index (sorter->cards, gint64, i);

    if (look_up (sorter->claimed, id) == 0 && loam_world_get_group (sorter->world, id) != 0) {
      loam_card_set_group (sorter->world, id, 0);
      sorter->has_changed = TRUE;
    }
  }
}

gboolean
loam_tidy (LoamWorld *world, const LoamCensus *census, GArray *newcomers)
{
  g_autofree LoamTopic *topics = list_topics (world, census);
  g_autoptr (GArray) links = list_links (world, census->cards);
  g_autoptr (GPtrArray) clusters =
      loam_find_clusters (topics, census->cards->len, (gpointer) links->data, links->len);
  g_autoptr (GHashTable) new_cards = newcomers ? index_cards (newcomers) : NULL;
  g_autoptr (GHashTable) claimed = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) arriving = loam_ids_new ();
  Sorter sorter = { world, census->cards, new_cards, claimed, arriving };

  for (guint i = 0; i < clusters->len; i++)
    if (is_concerned (&sorter, clusters->pdata[i]))
      house_cluster (&sorter, clusters->pdata[i]);
  if (!newcomers)
    release_strays (&sorter);
  return loam_arrange (world, arriving, !newcomers ? LOAM_LAYOUT_EVERYTHING : LOAM_LAYOUT_CHANGES)
             > 0
         || sorter.has_changed;
}
