/* Which cards belong together. A pure function of their words and links, and never of their places,
 * so that moving cards cannot change the answer. */
#pragma once

#include <glib.h>

/* A cluster has the title of its main card: of those with the highest rank, the most linked. */
typedef enum {
  LOAM_RANK_MESSAGE,
  LOAM_RANK_SUPPORT, /* A fact, tool or routine. */
  LOAM_RANK_NOTE,
  LOAM_RANK_FILE,
  LOAM_RANK_WIDGET,
} LoamTopicRank;

typedef struct {
  const char *title;
  const char *description;
  LoamTopicRank rank;
} LoamTopic;

/* Both are indices of topics. */
typedef struct {
  guint user;
  guint used;
  gboolean is_weak; /* What is used, such as a fact or a tool, may serve unrelated cards. */
} LoamLink;

typedef struct {
  GArray *members; /* Of guint, ascending; at least two. */
  char *title;
} LoamCluster;

/* An array that owns its LoamClusters. */
GPtrArray *loam_find_clusters (const LoamTopic *topics, guint n_topics, const LoamLink *links,
                               guint n_links);
/* A title for all of the topics together. There must be one at least. */
char *loam_name_topics (const LoamTopic *topics, guint n_topics);
