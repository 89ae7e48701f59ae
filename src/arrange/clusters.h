/* Which cards belong together. A pure function of their words and links, and never of their places,
 * so that moving cards cannot change the answer. */
#pragma once

#include <glib.h>

typedef struct {
  const char *title;
  const char *description;
  /* A fact, tool or routine. It supports other cards, so it never names a cluster. */
  gboolean is_minor;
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
