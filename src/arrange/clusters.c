/* Links join cards first, and then words. One shared fact or one chain of words must not join the
 * whole canvas, so weak links stop at a size, and each cluster is joined by one word only. */
#include "arrange/clusters.h"

#include "arrange/words.h"
#include "loam-text.h"

#define MAX_JOINED_WEAKLY 12
/* A fact or tool with more users than this is generic, and only joins cards that are otherwise
 * alone. */
#define MAX_USERS 4
/* Among fewer cards than this, a word that most of them share is still a topic. */
#define MANY_TOPICS 8
#define MAX_DESCRIPTION_CHARS 200
#define MAX_TITLE_CHARS 40

typedef struct {
  const char *text;
  GArray *topics; /* Of guint: those with it in their title. */
  gboolean is_common;
} Word;

typedef struct {
  const LoamTopic *topics;
  guint count;
  GHashTable *filler;
  GPtrArray *title_words; /* An array of strings for each topic. */
  GHashTable *words;      /* Owns each Word, by its text. */

  /* For each topic. The size of a cluster is kept at its root. */
  guint *parent;
  guint *size;
  guint *n_users;
  guint *n_links;
} Finder;

static void
word_free (gpointer word)
{
  g_array_unref (((Word *) word)->topics);
  g_free (word);
}

static void
index_title (Finder *finder, guint topic)
{
  GPtrArray *texts = loam_words_of (finder->topics[topic].title, finder->filler);

  g_ptr_array_add (finder->title_words, texts);
  for (guint i = 0; i < texts->len; i++) {
    Word *word = g_hash_table_lookup (finder->words, texts->pdata[i]);

    if (!word) {
      word = g_new (Word, 1);
      *word = (Word){ texts->pdata[i], g_array_new (FALSE, FALSE, sizeof (guint)) };
      g_hash_table_insert (finder->words, texts->pdata[i], word);
    }
    g_array_append_val (word->topics, topic);
    word->is_common = finder->count >= MANY_TOPICS && word->topics->len > finder->count * 2 / 3;
  }
}

static void
finder_init (Finder *finder, const LoamTopic *topics, guint count)
{
  *finder = (Finder){
    .topics = topics,
    .count = count,
    .filler = loam_words_list_filler (),
    .title_words = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
    .words = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, word_free),
    .parent = g_new (guint, count + 1),
    .size = g_new (guint, count + 1),
    .n_users = g_new0 (guint, count + 1),
    .n_links = g_new0 (guint, count + 1),
  };
  for (guint i = 0; i < count; i++) {
    finder->parent[i] = i;
    finder->size[i] = 1;
    index_title (finder, i);
  }
}

static void
finder_clear (Finder *finder)
{
  g_hash_table_unref (finder->words);
  g_hash_table_unref (finder->filler);
  g_ptr_array_unref (finder->title_words);
  g_free (finder->parent);
  g_free (finder->size);
  g_free (finder->n_users);
  g_free (finder->n_links);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Finder, finder_clear)

static guint
root_of (Finder *finder, guint topic)
{
  while (finder->parent[topic] != topic)
    topic = finder->parent[topic] = finder->parent[finder->parent[topic]];
  return topic;
}

static guint
size_of (Finder *finder, guint topic)
{
  return finder->size[root_of (finder, topic)];
}

/* The first one's root stays the root. */
static void
unite (Finder *finder, guint topic, guint other)
{
  guint root = root_of (finder, topic), other_root = root_of (finder, other);

  if (root == other_root)
    return;
  finder->parent[other_root] = root;
  finder->size[root] += finder->size[other_root];
}

/* ---- By links ---- */

static void
join_by_links (Finder *finder, const LoamLink *links, guint n_links)
{
  for (const LoamLink *link = links; link < links + n_links; link++) {
    finder->n_users[link->used]++;
    finder->n_links[link->used]++;
    finder->n_links[link->user]++;
    if (!link->is_weak)
      unite (finder, link->used, link->user);
  }
  for (guint users = 1; users <= MAX_USERS; users++)
    for (const LoamLink *link = links; link < links + n_links; link++)
      if (finder->n_users[link->used] == users
          && size_of (finder, link->used) + size_of (finder, link->user) <= MAX_JOINED_WEAKLY)
        unite (finder, link->used, link->user);
}

static void
join_rest_by_links (Finder *finder, const LoamLink *links, guint n_links)
{
  for (const LoamLink *link = links; link < links + n_links; link++)
    if (size_of (finder, link->user) == 1)
      unite (finder, link->used, link->user);
  for (const LoamLink *link = links; link < links + n_links; link++)
    if (size_of (finder, link->used) == 1 && finder->n_users[link->used] <= MAX_USERS)
      unite (finder, link->user, link->used);
}

/* ---- By words ---- */

/* The more cards have a word the better, unless nearly all do. */
static int
compare_words (gconstpointer a, gconstpointer b)
{
  const Word *first = a, *second = b;

  if (first->is_common != second->is_common)
    return first->is_common - second->is_common;
  if (first->topics->len != second->topics->len)
    return first->topics->len > second->topics->len ? -1 : 1;
  return strcmp (first->text, second->text);
}

static void
join_by_titles (Finder *finder)
{
  g_autoptr (GList) words = g_list_sort (g_hash_table_get_values (finder->words), compare_words);
  g_autofree gboolean *is_taken = g_new0 (gboolean, finder->count + 1);

  for (GList *each = words; each; each = each->next) {
    const Word *word = each->data;
    GArray *topics = word->topics;
    guint first = G_MAXUINT;

    for (guint i = 0; i < topics->len; i++) {
      guint root = root_of (finder, g_array_index (topics, guint, i));

      /* A word that nearly all cards have joins only cards that are still alone. */
      if (is_taken[root] || root == first || (word->is_common && finder->size[root] > 1))
        continue;
      if (first == G_MAXUINT) {
        first = root;
      } else {
        unite (finder, first, root);
        is_taken[first] = TRUE;
      }
    }
  }
}

/* Joins a card that is alone to the first other that has one of the words in its title. */
static void
join_by_any_of (Finder *finder, guint topic, GPtrArray *texts)
{
  for (guint i = 0; i < texts->len && size_of (finder, topic) == 1; i++) {
    const Word *word = g_hash_table_lookup (finder->words, texts->pdata[i]);

    for (guint j = 0; word && j < word->topics->len && size_of (finder, topic) == 1; j++)
      unite (finder, g_array_index (word->topics, guint, j), topic);
  }
}

static void
join_rest_by_words (Finder *finder)
{
  for (guint i = 0; i < finder->count; i++)
    join_by_any_of (finder, i, finder->title_words->pdata[i]);
  for (guint i = 0; i < finder->count; i++)
    if (size_of (finder, i) == 1) {
      const char *text = finder->topics[i].description;
      g_autofree char *start = loam_text_start (text, MAX_DESCRIPTION_CHARS);
      g_autoptr (GPtrArray) texts = loam_words_of (start, finder->filler);

      join_by_any_of (finder, i, texts);
    }
}

/* ---- Titles ---- */

/* Among equals the oldest wins. In a thread of notes that is the first question, although the
 * replies in the middle have more links. */
static gboolean
outranks (Finder *finder, guint topic, guint other)
{
  LoamTopicRank rank = finder->topics[topic].rank;

  if (rank != finder->topics[other].rank)
    return rank > finder->topics[other].rank;
  return rank != LOAM_RANK_NOTE && finder->n_links[topic] > finder->n_links[other];
}

static char *
name (Finder *finder, GArray *members)
{
  guint chief = g_array_index (members, guint, 0);

  for (guint i = 1; i < members->len; i++)
    if (outranks (finder, g_array_index (members, guint, i), chief))
      chief = g_array_index (members, guint, i);
  return loam_text_fit (finder->topics[chief].title, MAX_TITLE_CHARS);
}

char *
loam_name_topics (const LoamTopic *topics, guint n_topics)
{
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (guint));
  g_auto (Finder) finder = { 0 };

  finder_init (&finder, topics, n_topics);
  for (guint i = 0; i < n_topics; i++)
    g_array_append_val (members, i);
  return name (&finder, members);
}

/* ---- The result ---- */

static void
cluster_free (gpointer data)
{
  LoamCluster *cluster = data;

  g_array_unref (cluster->members);
  g_free (cluster->title);
  g_free (cluster);
}

static GPtrArray *
list_clusters (Finder *finder)
{
  GPtrArray *clusters = g_ptr_array_new_with_free_func (cluster_free);
  g_autofree LoamCluster **by_root = g_new0 (LoamCluster *, finder->count + 1);

  for (guint i = 0; i < finder->count; i++) {
    LoamCluster **cluster = &by_root[root_of (finder, i)];

    if (size_of (finder, i) == 1)
      continue;
    if (!*cluster) {
      *cluster = g_new0 (LoamCluster, 1);
      (*cluster)->members = g_array_new (FALSE, FALSE, sizeof (guint));
      g_ptr_array_add (clusters, *cluster);
    }
    g_array_append_val ((*cluster)->members, i);
  }
  for (guint i = 0; i < clusters->len; i++) {
    LoamCluster *cluster = clusters->pdata[i];

    cluster->title = name (finder, cluster->members);
  }
  return clusters;
}

GPtrArray *
loam_find_clusters (const LoamTopic *topics, guint n_topics, const LoamLink *links, guint n_links)
{
  g_auto (Finder) finder = { 0 };

  finder_init (&finder, topics, n_topics);
  join_by_links (&finder, links, n_links);
  join_by_titles (&finder);
  join_rest_by_links (&finder, links, n_links);
  join_rest_by_words (&finder);
  return list_clusters (&finder);
}
